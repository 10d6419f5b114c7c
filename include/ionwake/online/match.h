// A match: two players' time together, from the invitation through the lobby to as many games as they like.
//
// It is a pure state machine: time and datagrams go in, and datagrams come out. online.h ties one to a socket and the
// clock. The host flies the first ship and the guest the second. docs/protocol.md describes what passes between them.
#pragma once

#include "ionwake/online/invitation.h"
#include "ionwake/online/trouble.h"
#include "ionwake/run/rollback.h"

enum { HOST = 0, GUEST = 1 };

typedef enum MatchStage {
    MATCH_CALLING,  // the host waits for a guest, or the guest for an answer
    MATCH_LOBBY,    // they have the same rules and content, and choose
    MATCH_LAUNCHED, // both were ready: call match_begin_game
    MATCH_FLYING,   // until match_end_game
    MATCH_ENDED,    // for good; `trouble` says why. A host whose guest goes outside a game is calling again instead
} MatchStage;

// What each player chooses alone.
typedef struct Seat {
    char name[64];      // the player's; any text without control codes
    Name ship;          // empty leaves it to the host's terms. A ship that the mode fixes comes before both
    bool ready;         // cleared at each launch, and when the partner goes
    bool autopilot;     // a program flies, so the game counts for neither
    uint32_t aids;      // the set of BIT(Aid) that are on; it may change in flight, and marks both replays
    int32_t tick_limit; // at which the game is cut short for both; 0 for none
} Seat;

// What the host chooses for both.
typedef struct Terms {
    Start start;      // it always has two players
    bool chosen_seed; // else the launch draws a new one
} Terms;

typedef struct Conversation Conversation;

// Others read it. The owner sets seats[player] and, if it is the host, `terms`, at any time.
typedef struct Match {
    int32_t player; // HOST or GUEST
    MatchStage stage;
    Trouble trouble; // the latest, also while a host goes on calling; cleared when a guest reaches the lobby
    Invitation invitation;
    Seat seats[MAX_PLAYERS];
    Terms terms; // a guest's are the host's words, so look its names up before trusting them
    bool
        partner_flying; // the partner is in the latest game. If not while this side is, they have left it for the lobby
    int32_t ping;       // the round trip in milliseconds, smoothed
    int32_t silence;    // milliseconds since the partner was last heard; at 30 seconds the match ends
    Rollback rollback;  // its `run` is null outside a game
    Conversation *conversation;
} Match;

// The content must outlast the match, and `pack` is its pack's name or empty. A host draws a new secret for its
// invitation. `now` is in nanoseconds, on any steady clock. cipher_start must have succeeded.
Match *match_create(int32_t player, const Invitation *invitation, const Content *content, Name pack, int64_t now);
void match_free(Match *match);

// Takes any datagram at all.
void match_receive(Match *match, const Datagram *datagram, int64_t now);
// Lets time pass, and returns whether there is a datagram to send. Call it until it returns false, once a frame.
bool match_send(Match *match, Datagram *datagram, int64_t now);

// The launched game, which the caller owns and flies through `rollback`. It is ranked if its start can be and no
// autopilot flies. Null if the content has no such start; the players are then back in the lobby.
Run *match_begin_game(Match *match, Error *error);
// Call before freeing that run, or flying it on alone. Unless the match has ended, this side is then in the lobby.
void match_end_game(Match *match);
// Whether the partner has all the moves that led to the confirmed World, so that leaving now takes nothing from them.
bool match_is_delivered(const Match *match);
// Ends the match. For a moment match_send goes on telling the partner, as it does after any other end.
void match_leave(Match *match);
bool match_is_parting(const Match *match);
