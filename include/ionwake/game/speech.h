// Dialogue: the line that a boss or a ship is speaking. It is part of the World because its script waits for it, and a
// player can cut that wait short.
#pragma once

#include "ionwake/engine/core/entity.h"

#include <string.h>

typedef struct Speech {
    int32_t elapsed, ticks; // it is over when they are equal; both are 0 until a stage has had one
    int32_t writing_ticks;  // in which its letters appear
    int32_t text, speaker;  // strings of the program; with NOT_FOUND, the speaker is the enemy or the ship
    int32_t portrait;       // a model, or NOT_FOUND
    int32_t enemy;          // the definition of the one whose script spoke, or NOT_FOUND
    bool reply;             // it comes from the players' side
    bool follows;           // straight on from another line, so its panel is already there
    Handle script;          // which is waiting for it
} Speech;

// For how long a text must be shown to be read. It goes by bytes, so a Chinese character gets three times a letter's.
static inline int32_t reading_ticks(const char *text)
{
    return 60 + 3 * (int32_t)strlen(text);
}
