// The game as the host of the language's tasks: it runs a task, and does what the task asks.
#pragma once

#include "turn.h"

// Readies the turn's interpreter for a tick, in which it serves every script.
void host_connect(ScriptTurn *turn);
// The turn of a script that has work to do: its wait is over, or it is in a motion. Returns whether it goes on.
bool host_act(ScriptTurn *turn);
