// The player's side of online co-op, from Host or Join until they leave: the match, the router that may forward its
// port, and what the lobby has to say. The session flies the match's games.
#pragma once

#include "ionwake/engine/text/phrasebook.h"
#include "ionwake/online/online.h"
#include "ionwake/platform/router.h"
#include "ionwake/storage/settings.h"

// Starts zeroed, which is closed.
typedef struct Coop {
    Online online;
    AddressLookup *lookup; // of the relay at which the player wants to host; null unless that is under way
    Router *router;        // null until the player first asks for it
    RouterAnswer forwarding;
    Words copied;       // the invitation, as it was last put on the clipboard
    PlayerName partner; // as last heard, and fit to be shown
    Words trouble;      // why the last match failed or ended, in the player's language; or empty
    bool hasty;         // the command line chose the game, so this side is ready for the first without being asked
    bool continuing;    // the player has chosen to, and their ship is not back yet
    bool moved;         // a tick was shown in the last sixtieth of a second
} Coop;

static inline bool coop_is_open(const Coop *coop)
{
    return coop->online.match != NULL;
}

// Of the game that is flown with the partner just now; null if there is none.
static inline Rollback *coop_rollback(const Coop *coop)
{
    return coop_is_open(coop) && coop->online.match->rollback.run ? &coop->online.match->rollback : NULL;
}

static inline Seat *coop_own_seat(const Coop *coop)
{
    return &coop->online.match->seats[coop->online.match->player];
}

// Call once a frame, open or not.
void coop_exchange(Coop *coop);
void coop_end_lookup(Coop *coop);
// Leaves the match, and begins to take back the forwarding. A game that it was flying can be flown on alone.
void coop_close(Coop *coop);
// The same as the program ends, so it waits for the router.
void coop_finish(Coop *coop);

// Whether it hosts on a port that a router could forward.
bool coop_can_ask_router(const Coop *coop);
void coop_ask_router(Coop *coop);

// What has gone wrong with the match and what to try; empty if nothing has.
Words coop_words_of_trouble(const Coop *coop, const Phrasebook *phrases);
