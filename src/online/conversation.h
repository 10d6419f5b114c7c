// The part of a match that only this layer sees.
#pragma once

#include "channel.h"
#include "flight.h"
#include "relay_client.h"

// What lasts for as long as one partner does. It starts zeroed.
typedef struct Partnership {
    bool accepted;     // we have the partner's identity, and it is the same as ours
    bool was_accepted; // they have said the same of ours
    uint8_t game;      // counts the launches
    bool was_ready;    // a guest has been, since the last launch; a launch may cross its change of mind
    Seat launch_seat;  // the host's at the latest launch, with what it fixed for both
    Terms launch_terms;
    bool launch_unheard; // by the guest
    FlightState flight;

    int64_t heard_at, sent_at;
    bool has_clock;
    uint16_t clock;     // the partner's, at `heard_at`
    int32_t round_trip; // sixteenths of a millisecond, smoothed

    TroubleKind ending; // what we are telling them, until `parting_ends`
    int64_t parting_ends;
} Partnership;

struct Conversation {
    const Content *content;
    Identity identity;
    Channel channel;
    RelayClient relay;
    Partnership partner;
    int64_t now;
    int64_t patience_ends; // of a guest that is calling, or a host that has no place at its relay
    int64_t next_call;
    bool taken; // the host has said that it has a guest
};

// lobby.c

// Takes the lobby's part of a message, and with it a guest learns of a launch.
void lobby_hear(Match *match, const Message *message);
// Call once a frame. A host launches if both are ready.
void lobby_watch(Match *match);
void lobby_tell(const Match *match, Message *message);
