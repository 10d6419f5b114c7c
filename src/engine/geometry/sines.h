// The table behind vec2_polar and swarm_polar.
#pragma once

#include <stdint.h>

// round(sin(i * pi / 512) * 2^30): a quarter turn, and one entry more to interpolate towards. Between entries the
// error stays under 5e-6, a third of a Fixed's last bit.
extern const int32_t QUARTER_SINE[258];
