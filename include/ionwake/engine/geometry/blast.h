// Blasts: damage and a push that spread from a point, and fall in a straight line to nothing at the rim.
#pragma once

#include "ionwake/engine/geometry/collision.h"

typedef struct Blast {
    Vec2 centre;
    Fixed radius;
    int32_t damage;
    Fixed push;
} Blast;

typedef struct Blow {
    int32_t damage;
    Vec2 push; // from the blast's centre through the shape's position
} Blow;

// Distance counts to the nearest point of a circle, or of another shape's bounds, so a large target is not spared by
// its size. Returns false if the blast does not reach it.
bool blast_reach(const Blast *blast, const Shape *shape, Blow *blow);
