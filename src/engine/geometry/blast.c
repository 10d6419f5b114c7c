#include "ionwake/engine/geometry/blast.h"

static Fixed distance_to(const Shape *shape, Vec2 point)
{
    if (shape->kind == SHAPE_CIRCLE) {
        return int_max(0, vec2_length(vec2_sub(shape->position, point)) - shape->half.x);
    }
    return vec2_length(vec2_sub(bounds_nearest(shape_bounds(shape), point), point));
}

bool blast_reach(const Blast *blast, const Shape *shape, Blow *blow)
{
    const Shape reach = shape_circle(blast->centre, blast->radius);
    if (!bounds_overlap(shape_bounds(&reach), shape_bounds(shape))) {
        return false;
    }
    const int64_t left = blast->radius - distance_to(shape, blast->centre);
    if (left <= 0) {
        return false;
    }
    blow->damage = (int32_t)(blast->damage * left / blast->radius);
    blow->push =
        vec2_polar(vec2_angle(vec2_sub(shape->position, blast->centre)), (Fixed)(blast->push * left / blast->radius));
    return true;
}
