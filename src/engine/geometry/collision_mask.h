// The part of collision_test for pairs in which at least one shape is a mask.
#pragma once

#include "ionwake/engine/geometry/collision.h"

bool collision_test_pixels(const Shape *a, const Shape *b, Contact *contact);
