// The queue of running scripts. Anything may add a script to it; scheduler.c gives each its turn, once a tick.
#pragma once

#include "../sim.h"

// Queues the script of a declaration, with the parameters in `passed`. Null if it has no script, or the queue is full.
Script *script_start(const Sim *sim, ContentKind kind, int32_t def, Handle owner, const Value *passed);
// Queues a copy of a task to run beside `parent`, for the same owner. Returns false if the queue is full.
bool script_fork(const Sim *sim, Script *parent, const Task *task);
