#include "ionwake/engine/geometry/collision.h"

#include "collision_mask.h"

#include <assert.h>

enum { WORK_BOUNDS = 3, WORK_SWEEP_STEP = 2, WORK_OUTLINES = 7, WORK_CONTACT = 80 };

// The way out is along the axis on which they overlap least.
static Contact box_in_box(const Shape *a, const Shape *b)
{
    const Bounds p = shape_bounds(a);
    const Bounds q = shape_bounds(b);
    const Vec2 apart = vec2_sub(a->position, b->position);
    const Fixed depth_x = a->half.x + b->half.x - fixed_abs(apart.x);
    const Fixed depth_y = a->half.y + b->half.y - fixed_abs(apart.y);
    const Vec2 point = {(int_max(p.low.x, q.low.x) + int_min(p.high.x, q.high.x)) / 2,
                        (int_max(p.low.y, q.low.y) + int_min(p.high.y, q.high.y)) / 2};
    if (depth_x < depth_y) {
        return (Contact){point, {apart.x < 0 ? -FIXED_ONE : FIXED_ONE, 0}, depth_x};
    }
    return (Contact){point, {0, apart.y < 0 ? -FIXED_ONE : FIXED_ONE}, depth_y};
}

static Contact circle_in_circle(const Shape *a, const Shape *b)
{
    const Vec2 apart = vec2_sub(a->position, b->position);
    const Fixed distance = vec2_length(apart);
    const Fixed near_side = int_max(distance - a->half.x, -b->half.x);
    const Fixed far_side = int_min(distance + a->half.x, b->half.x);
    const Vec2 normal = vec2_unit(apart);
    return (Contact){vec2_add(b->position, vec2_scale(normal, (near_side + far_side) / 2)), normal,
                     a->half.x + b->half.x - distance};
}

static Contact circle_in_box(const Shape *circle, const Shape *box)
{
    const Vec2 nearest = bounds_nearest(shape_bounds(box), circle->position);
    const Vec2 apart = vec2_sub(circle->position, nearest);
    if (apart.x == 0 && apart.y == 0) {
        Contact contact = box_in_box(circle, box); // with its centre inside, a circle leaves as its bounds would
        contact.point = circle->position;
        return contact;
    }
    return (Contact){nearest, vec2_unit(apart), circle->half.x - vec2_length(apart)};
}

static bool has_mask(const Shape *a, const Shape *b)
{
    return a->kind == SHAPE_MASK || b->kind == SHAPE_MASK;
}

// The other shape is a circle or a box.
static bool circle_overlaps(const Shape *circle, const Shape *other)
{
    if (other->kind == SHAPE_CIRCLE) {
        return vec2_within(circle->position, other->position, circle->half.x + other->half.x);
    }
    return vec2_within(circle->position, bounds_nearest(shape_bounds(other), circle->position), circle->half.x);
}

bool collision_test(const Shape *a, const Shape *b, Work *work)
{
    *work += WORK_BOUNDS;
    if (!bounds_overlap(shape_bounds(a), shape_bounds(b))) {
        return false;
    }
    *work += WORK_OUTLINES;
    if (has_mask(a, b)) {
        return pixels_overlap(a, b, work);
    }
    return a->kind == SHAPE_CIRCLE ? circle_overlaps(a, b) : b->kind == SHAPE_BOX || circle_overlaps(b, a);
}

bool collision_sweep(const Shape *circle, Vec2 travel, const Shape *target, SweepHit *hit, Work *work)
{
    assert(circle->kind == SHAPE_CIRCLE && circle->half.x > 0);
    *work += WORK_SWEEP_STEP;
    if (!bounds_overlap(bounds_swept(shape_bounds(circle), travel), shape_bounds(target))) {
        return false;
    }
    // Steps shorter than the radius leave no gap, even for a target with no thickness.
    const int32_t steps = (fixed_abs(travel.x) + fixed_abs(travel.y)) / circle->half.x + 1;
    Shape moved = *circle;
    for (int64_t step = 0; step <= steps; step++) {
        *work += WORK_SWEEP_STEP;
        moved.position =
            vec2_add(circle->position, (Vec2){(Fixed)(travel.x * step / steps), (Fixed)(travel.y * step / steps)});
        if (collision_test(&moved, target, work)) {
            *hit = (SweepHit){moved, (Fixed)(FIXED_ONE * step / steps)};
            return true;
        }
    }
    return false;
}

Contact collision_contact(const Shape *a, const Shape *b)
{
    if (has_mask(a, b)) {
        return pixels_contact(a, b);
    }
    if (a->kind == SHAPE_CIRCLE) {
        return b->kind == SHAPE_CIRCLE ? circle_in_circle(a, b) : circle_in_box(a, b);
    }
    if (b->kind == SHAPE_BOX) {
        return box_in_box(a, b);
    }
    Contact contact = circle_in_box(b, a);
    contact.normal = vec2_scale(contact.normal, -FIXED_ONE);
    return contact;
}

Work collision_contact_work(const Shape *a, const Shape *b)
{
    return WORK_CONTACT + (has_mask(a, b) ? pixels_contact_work(a, b) : 0);
}
