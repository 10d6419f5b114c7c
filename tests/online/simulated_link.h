// A host and a guest, each with a frame clock of its own, on a bad network in simulated time. Nothing is really sent.
#pragma once

#include "ionwake/online/match.h"
#include "ionwake/online/relay.h"

enum { SECOND = 1000 }; // of the link's time, which counts milliseconds

typedef struct Conditions {
    int32_t round_trip, jitter; // jitter: more or less, each way
    int32_t loss, repeats;      // percent
    bool down;
} Conditions;

typedef struct Parcel {
    int32_t due;
    NetAddress from;
    Datagram datagram;
} Parcel;

typedef struct SimulatedLink SimulatedLink;

typedef struct Side {
    Match *match; // null while nobody is there
    Run *run;
    NetAddress address;
    int64_t frame_time, next_frame; // nanoseconds
    bool frozen;                    // it still talks, but takes no beats
    PlayerMove move;                // what it gives, unless the link has a `choose`
    int64_t bytes_sent;             // with the headers of IPv6 and UDP
} Side;

struct SimulatedLink {
    int32_t now;
    Conditions conditions;
    Random random;
    Side sides[MAX_PLAYERS];
    Relay *relay; // or null
    ARRAY(Parcel) under_way;
    bool recording;
    ARRAY(Parcel) record; // all that the sides have sent while it was

    void (*choose)(SimulatedLink *link, int32_t player, PlayerMove *move);
    void (*watch)(SimulatedLink *link, int32_t player, const RunTick *tick);
    void *context;
};

// With a host that is waiting.
SimulatedLink *link_create(const Content *content, Conditions conditions, bool relayed);
void link_free(SimulatedLink *link);
// Puts a new guest in the place of any other, at a new address.
void link_add_guest(SimulatedLink *link, const Content *content, const char *pack);
// A side begins each game that is launched.
void link_pass(SimulatedLink *link, int32_t milliseconds);
// Makes both ready, and passes time until both fly. Returns false if they do not within twenty seconds.
bool link_launch(SimulatedLink *link, Start start, int32_t tick_limit);
// Passes time until the game is over for both, or a match has ended. Returns whether it is over and delivered.
bool link_finish(SimulatedLink *link);
void link_end_game(SimulatedLink *link, int32_t player);
// A `choose` that changes course and buttons several times a second, so that guesses are often wrong.
void link_fidget(SimulatedLink *link, int32_t player, PlayerMove *move);
int64_t link_nanoseconds(const SimulatedLink *link);
