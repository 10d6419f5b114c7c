// What the players and the relay must agree on. docs/protocol.md gives the layouts.
#pragma once

#include "ionwake/platform/cipher.h"
#include "ionwake/platform/clock.h"

#define MILLISECONDS (NANOSECONDS_PER_SECOND / 1000)

// A datagram's first byte.
typedef enum DatagramKind {
    DATAGRAM_HELLO = 0xA1, // between the players, sealed with the invitation's secret
    DATAGRAM_MESSAGE,      // between the players, sealed with the keys that the hellos led to
    DATAGRAM_RELAY_ASK,
    DATAGRAM_RELAY_REPLY,
} DatagramKind;

enum { ROOM_BYTES = 16, COOKIE_BYTES = 16 };

// These two are all bytes, and are sent as they are. A reply is the shorter, so the relay amplifies nothing.
typedef struct RelayAsk {
    uint8_t kind, player;
    uint8_t room[ROOM_BYTES];
    uint8_t cookie[COOKIE_BYTES]; // from the last reply, which shows that the asker gets what is sent to its address
    uint8_t padding[30];
} RelayAsk;

typedef struct RelayReply {
    uint8_t kind, verdict;
    uint8_t room[ROOM_BYTES];
    uint8_t cookie[COOKIE_BYTES];
} RelayReply;

typedef enum RelayVerdict { RELAY_ASK_AGAIN, RELAY_SEATED, RELAY_FULL, RELAY_NO_HOST, RELAY_TAKEN } RelayVerdict;
