// Collision between the three shapes that entities wear: box, circle and pixel mask.
//
// Shapes that only touch do not collide. Every test starts with the bounds, so a miss costs four comparisons. A mask
// stands on whole pixels, at its position rounded down, and each of its pixels is a solid square.
//
// A test of two large masks takes thousands of times as long as one of two circles, so each test adds its cost to a
// count of Work that the caller keeps.
#pragma once

#include "ionwake/engine/core/work.h"
#include "ionwake/engine/geometry/fixed.h"
#include "ionwake/engine/geometry/mask.h"

typedef enum ShapeKind { SHAPE_BOX, SHAPE_CIRCLE, SHAPE_MASK } ShapeKind;

typedef struct Shape {
    ShapeKind kind;
    Vec2 position; // the centre, or a mask's pivot
    Vec2 half;     // half the width and height of a box; both are the radius of a circle
    const Mask *mask;
} Shape;

typedef struct Bounds {
    Vec2 low, high;
} Bounds;

// For boxes and circles, moving a by `depth` along `normal` just parts them. With a mask, the normal is the way in
// which the overlap shrinks fastest, and the depth is the overlap's thickness that way.
typedef struct Contact {
    Vec2 point;  // inside the overlap; with a mask, its centre
    Vec2 normal; // unit length, from b towards a
    Fixed depth;
} Contact;

// Where a moving circle first overlaps something.
typedef struct SweepHit {
    Shape circle;   // as it stands there
    Fixed fraction; // how much of its way it has gone
} SweepHit;

static inline Shape shape_box(Vec2 centre, Vec2 half)
{
    return (Shape){SHAPE_BOX, centre, half, NULL};
}

static inline Shape shape_circle(Vec2 centre, Fixed radius)
{
    return (Shape){SHAPE_CIRCLE, centre, {radius, radius}, NULL};
}

static inline Shape shape_mask(Vec2 pivot, const Mask *mask)
{
    return (Shape){SHAPE_MASK, pivot, {0, 0}, mask};
}

static inline bool bounds_overlap(Bounds a, Bounds b)
{
    return a.low.x < b.high.x && b.low.x < a.high.x && a.low.y < b.high.y && b.low.y < a.high.y;
}

// The point of the bounds that is nearest to this one, which is the point itself if it is inside.
static inline Vec2 bounds_nearest(Bounds bounds, Vec2 point)
{
    return (Vec2){int_clamp(point.x, bounds.low.x, bounds.high.x), int_clamp(point.y, bounds.low.y, bounds.high.y)};
}

// The point of a ray from 0, 0 that is nearest to this one.
static inline Vec2 ray_nearest(Angle direction, Vec2 point)
{
    const Vec2 along = vec2_polar(direction, FIXED_ONE);
    return vec2_scale(along, int_max(0, fixed_mul(point.x, along.x) + fixed_mul(point.y, along.y)));
}

static inline Bounds shape_bounds(const Shape *shape)
{
    if (shape->kind != SHAPE_MASK) {
        return (Bounds){vec2_sub(shape->position, shape->half), vec2_add(shape->position, shape->half)};
    }
    const Mask *mask = shape->mask;
    const Vec2 low =
        vec2_from_ints(fixed_floor(shape->position.x) - mask->pivot_x, fixed_floor(shape->position.y) - mask->pivot_y);
    return (Bounds){low, vec2_add(low, vec2_from_ints(mask->width, mask->height))};
}

// All that the bounds cover as they move by `travel`.
static inline Bounds bounds_swept(Bounds bounds, Vec2 travel)
{
    return (Bounds){{bounds.low.x + int_min(travel.x, 0), bounds.low.y + int_min(travel.y, 0)},
                    {bounds.high.x + int_max(travel.x, 0), bounds.high.y + int_max(travel.y, 0)}};
}

// Returns whether a and b overlap.
bool collision_test(const Shape *a, const Shape *b, Work *work);
// The same for a circle that moves by `travel`, so that a fast shot cannot jump over a thin target. The hit is the
// first on the way, found to within the circle's radius.
bool collision_sweep(const Shape *circle, Vec2 travel, const Shape *target, SweepHit *hit, Work *work);

// Where and how two shapes meet. They must overlap.
Contact collision_contact(const Shape *a, const Shape *b);
// What collision_contact costs for these two, found in a fraction of that time. It lets a caller that only sometimes
// needs the contact count the same work either way.
Work collision_contact_work(const Shape *a, const Shape *b);
