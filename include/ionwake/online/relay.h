// A relay: it passes sealed datagrams between two players who can both reach it, but not each other.
//
// It has no key to what it passes. It passes only to an address that has shown that it gets what is sent there, and
// never sends more than it was sent. Like a match, it has no socket or clock of its own; its memory never grows.
#pragma once

#include "ionwake/platform/network.h"

enum {
    RELAY_MAX_GAMES = 256,
    RELAY_GAMES_AN_ADDRESS = 8,       // that are hosted from one IPv4 address, or one IPv6 network of 64 bits
    RELAY_BYTES_A_SECOND = 24000,     // from each player, who may save up for a second
    RELAY_LEAST_CHARGE = 200,         // the bytes that a shorter datagram counts as, which makes 120 a second
    RELAY_SECONDS_WITHOUT_ASKING = 6, // after which a player's place is free
};

typedef struct Relay Relay;

// cipher_start must have succeeded. Free it with free().
Relay *relay_create(void);
// Takes any datagram at all. Returns whether it has made it into one to send. `now` is in nanoseconds, from 0 up.
bool relay_pass(Relay *relay, Datagram *datagram, int64_t now);
