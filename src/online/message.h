// What one player tells the other, inside the seal. Each message is all that its sender has to say just then, so none
// is ever sent again, and the newest makes all the earlier ones needless.
#pragma once

#include "identity.h"
#include "ionwake/online/match.h"

enum { MESSAGE_MOVES = 64 }; // an honest partner is never so far from having them all

typedef struct PlayNews {
    int32_t first, count; // the beats of the moves that have not been acknowledged
    PlayerMove moves[MESSAGE_MOVES];
    int32_t received;  // how many of the other's moves the sender has
    int32_t delay;     // the sender shows the beat that is so many before first + count
    int32_t lead;      // how many beats it seemed to be ahead, when it last heard
    int32_t checked;   // it has confirmed so many times CHECK_BEATS beats,
    uint32_t checksum; // with this result
    uint32_t aids;
} PlayNews;

typedef struct Message {
    bool has_echo, has_identity, has_lobby, has_play;
    bool accepts; // the sender has the other's identity, and it is the same
    bool flying;  // in the game of that number
    uint8_t game; // counts the launches
    TroubleKind ending;
    uint16_t clock; // milliseconds
    uint16_t echo;  // the other's latest clock, and the time since that came
    Identity identity;
    Seat seat; // this and the terms are the lobby's part
    Terms terms;
    PlayNews play;
} Message;

ByteWriter message_encode(const Message *message);
// Every number that comes out is in its range, and every text is free of control codes.
bool message_decode(Message *message, const uint8_t *bytes, size_t size);
