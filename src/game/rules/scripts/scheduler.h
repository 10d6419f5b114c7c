// Gives each running script its turn, once a tick, and removes those that have ended or lost their owners.
#pragma once

#include "../sim.h"

void scripts_run(const Sim *sim, const StageDef *stage);
