// Both shapes are read as rows of pixels, 64 at a time, so one loop serves a mask against any shape.
#include "collision_mask.h"

// Pixels x0 <= x < x1, y0 <= y < y1.
typedef struct PixelRange {
    int32_t x0, y0, x1, y1;
} PixelRange;

// Sums over the pixels that two shapes share.
typedef struct Overlap {
    int64_t count, sum_x, sum_y;
    int64_t nearest, farthest; // along the direction that was asked for, in Fixed
} Overlap;

static int32_t fixed_ceil(Fixed value)
{
    return -fixed_floor(-value);
}

static uint64_t lowest_bits(int32_t count)
{
    return count >= 64 ? UINT64_MAX : ((uint64_t)1 << int_max(count, 0)) - 1;
}

// How far to either side of its centre a box or circle reaches within a row of pixels.
static Fixed reach_in_row(const Shape *shape, int32_t y)
{
    const Fixed top = fixed_from_int(y);
    const int64_t gap = fixed_abs(shape->position.y - int_clamp(shape->position.y, top, top + FIXED_ONE));
    if (gap >= shape->half.y) {
        return 0;
    }
    if (shape->kind == SHAPE_BOX) {
        return shape->half.x;
    }
    return (Fixed)square_root((uint64_t)((int64_t)shape->half.x * shape->half.x - gap * gap - 1)) + 1; // rounded up
}

static uint64_t shape_row(const Shape *shape, int32_t x, int32_t y)
{
    if (shape->kind == SHAPE_MASK) {
        const Vec2 corner = shape_bounds(shape).low;
        return mask_row(shape->mask, x - fixed_floor(corner.x), y - fixed_floor(corner.y));
    }
    const Fixed reach = reach_in_row(shape, y);
    if (reach == 0) {
        return 0;
    }
    return lowest_bits(fixed_ceil(shape->position.x + reach) - x) &
           ~lowest_bits(fixed_floor(shape->position.x - reach) - x);
}

static PixelRange shared_range(const Shape *a, const Shape *b)
{
    const Bounds p = shape_bounds(a);
    const Bounds q = shape_bounds(b);
    return (PixelRange){fixed_floor(int_max(p.low.x, q.low.x)), fixed_floor(int_max(p.low.y, q.low.y)),
                        fixed_ceil(int_min(p.high.x, q.high.x)), fixed_ceil(int_min(p.high.y, q.high.y))};
}

// The mask is read first: most of its rows are empty where it is asked, and a circle's row costs a square root.
static uint64_t shared_row(const Shape *a, const Shape *b, int32_t x, int32_t y)
{
    const bool a_first = a->kind == SHAPE_MASK;
    const uint64_t row = shape_row(a_first ? a : b, x, y);
    return row ? row & shape_row(a_first ? b : a, x, y) : 0;
}

static bool share_a_pixel(const Shape *a, const Shape *b)
{
    const PixelRange range = shared_range(a, b);
    for (int32_t y = range.y0; y < range.y1; y++) {
        for (int32_t x = range.x0; x < range.x1; x += 64) {
            if (shared_row(a, b, x, y)) {
                return true;
            }
        }
    }
    return false;
}

static Overlap measure(const Shape *a, const Shape *b, Vec2 direction)
{
    Overlap overlap = {.nearest = INT64_MAX, .farthest = INT64_MIN};
    const PixelRange range = shared_range(a, b);
    for (int32_t y = range.y0; y < range.y1; y++) {
        for (int32_t left = range.x0; left < range.x1; left += 64) {
            int64_t x = left;
            for (uint64_t bits = shared_row(a, b, left, y); bits; bits >>= 1, x++) {
                if (bits & 1) {
                    const int64_t along = x * direction.x + (int64_t)y * direction.y;
                    overlap.nearest = along < overlap.nearest ? along : overlap.nearest;
                    overlap.farthest = along > overlap.farthest ? along : overlap.farthest;
                    overlap.sum_x += x;
                    overlap.sum_y += y;
                    overlap.count++;
                }
            }
        }
    }
    return overlap;
}

// How many fewer pixels are shared when a moves by `step` than when it moves the other way.
static int32_t relief(const Shape *a, const Shape *b, Vec2 step)
{
    Shape forward = *a;
    Shape back = *a;
    forward.position = vec2_add(a->position, step);
    back.position = vec2_sub(a->position, step);
    return (int32_t)(measure(&back, b, step).count - measure(&forward, b, step).count);
}

bool collision_test_pixels(const Shape *a, const Shape *b, Contact *contact)
{
    if (!share_a_pixel(a, b)) {
        return false;
    }
    if (contact) {
        const Vec2 slope = {relief(a, b, (Vec2){FIXED_ONE, 0}), relief(a, b, (Vec2){0, FIXED_ONE})};
        const bool buried = slope.x == 0 && slope.y == 0;
        const Vec2 normal = vec2_unit(buried ? vec2_sub(a->position, b->position) : slope);
        const Overlap overlap = measure(a, b, normal);
        const int64_t count = overlap.count > 0 ? overlap.count : 1;
        const Vec2 centre = {(Fixed)(overlap.sum_x * FIXED_ONE / count) + FIXED_ONE / 2,
                             (Fixed)(overlap.sum_y * FIXED_ONE / count) + FIXED_ONE / 2};
        *contact = (Contact){centre, normal, (Fixed)(overlap.farthest - overlap.nearest) + FIXED_ONE};
    }
    return true;
}
