// The host of the content's scripts: it runs them, and does in the World what their words say.
#pragma once

#include "../sim.h"

// Gives each script its turn in this tick, in the order in which they began.
void scripts_run(const Sim *sim);
