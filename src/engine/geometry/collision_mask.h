// collision.h's functions, for pairs in which at least one shape is a mask.
#pragma once

#include "ionwake/engine/geometry/collision.h"

bool pixels_overlap(const Shape *a, const Shape *b, Work *work);
Contact pixels_contact(const Shape *a, const Shape *b);
Work pixels_contact_work(const Shape *a, const Shape *b);
