// The line of dialogue that is being spoken. ionwake/game/speech.h has its state.
#pragma once

#include "../sim.h"

// Whether a line is being spoken, or has only just ended.
static inline bool speech_is_on(const Speech *speech)
{
    return speech->script != 0;
}

// Lets its time pass, and lets a press of fire hurry it. Call it before the ships take the input as their own.
void speech_advance(const Sim *sim, TickInput input);
