#include "ionwake/engine/geometry/blast.h"

bool blast_reach(const Blast *blast, const Shape *shape, Blow *blow)
{
    // The distance that counts is to a circle's rim, or to the bounds of any other shape.
    const bool round = shape->kind == SHAPE_CIRCLE;
    const Vec2 nearest = round ? shape->position : bounds_nearest(shape_bounds(shape), blast->centre);
    const Fixed rim = round ? shape->half.x : 0;
    if (blast->radius <= 0 || !vec2_within(nearest, blast->centre, blast->radius + rim)) {
        return false;
    }
    const int64_t left = blast->radius - int_max(0, vec2_length(vec2_sub(nearest, blast->centre)) - rim);
    blow->damage = (int32_t)(blast->damage * left / blast->radius);
    blow->push =
        vec2_polar(vec2_angle(vec2_sub(shape->position, blast->centre)), (Fixed)(blast->push * left / blast->radius));
    return true;
}
