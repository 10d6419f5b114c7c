// Collision between the three shapes that entities wear: box, circle and pixel mask.
//
// Shapes that only touch do not collide. Every test starts with the bounds, so a miss costs four comparisons. A mask
// stands on whole pixels, at its position rounded down, and each of its pixels is a solid square.
#pragma once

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

// The point itself, if it is inside.
static inline Vec2 bounds_nearest(Bounds bounds, Vec2 point)
{
    return (Vec2){int_clamp(point.x, bounds.low.x, bounds.high.x), int_clamp(point.y, bounds.low.y, bounds.high.y)};
}

// Of a ray from 0, 0.
static inline Vec2 ray_nearest(Angle direction, Vec2 point)
{
    const Vec2 along = vec2_polar(direction, FIXED_ONE);
    return vec2_scale(along, int_max(0, fixed_mul(point.x, along.x) + fixed_mul(point.y, along.y)));
}

Bounds shape_bounds(const Shape *shape);
// All that the bounds cover as they move by `travel`.
Bounds bounds_swept(Bounds bounds, Vec2 travel);

// Returns whether a and b overlap; if so, fills *contact, unless that is null.
bool collision_test(const Shape *a, const Shape *b, Contact *contact);

// The same for a circle that moves by `travel`, so that a fast shot cannot jump over a thin target. The contact is the
// first on the way, found to within the circle's radius, and *fraction is how much of the way it had gone.
bool collision_sweep(const Shape *circle, Vec2 travel, const Shape *target, Contact *contact, Fixed *fraction);
