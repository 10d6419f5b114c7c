// Both shapes are read as rows of pixels, 64 to a word, so one loop serves a mask against any shape.
#include "collision_mask.h"

enum {
    WORK_SCAN = 10,       // setting out
    WORK_EMPTY_WORD = 2,  // reading 64 pixels of a mask, and finding none set
    WORK_WORD = 6,        // the same when some are, and the other shape is read too
    WORK_CIRCLE_ROW = 40, // finding how wide a circle is in a row
    WORK_MEASURE = 25,    // summing the places of 64 shared pixels
    CONTACT_SCANS = 5,    // that pixels_contact makes
};

// A walk over the pixels that a mask shares with another shape.
typedef struct PixelScan {
    const Shape *masked, *other;
    int32_t mask_x, mask_y, other_x, other_y; // their top left pixels
    int32_t x0, y0, x1, y1;                   // their bounds share the pixels x0 <= x < x1, y0 <= y < y1
    int32_t span_y, span_x0, span_x1;         // the row of a box or circle that was last worked out
    Work work;
} PixelScan;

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

static int64_t count_bits(uint64_t bits)
{
    bits -= bits >> 1 & UINT64_C(0x5555555555555555);
    bits = (bits & UINT64_C(0x3333333333333333)) + (bits >> 2 & UINT64_C(0x3333333333333333));
    return (int64_t)(((bits + (bits >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F)) * UINT64_C(0x0101010101010101) >> 56);
}

static PixelScan scan_begin(const Shape *a, const Shape *b)
{
    const Shape *masked = a->kind == SHAPE_MASK ? a : b;
    const Shape *other = a->kind == SHAPE_MASK ? b : a;
    const Bounds p = shape_bounds(masked);
    const Bounds q = shape_bounds(other);
    return (PixelScan){
        .masked = masked,
        .other = other,
        .mask_x = fixed_floor(p.low.x),
        .mask_y = fixed_floor(p.low.y),
        .other_x = fixed_floor(q.low.x),
        .other_y = fixed_floor(q.low.y),
        .x0 = fixed_floor(int_max(p.low.x, q.low.x)),
        .y0 = fixed_floor(int_max(p.low.y, q.low.y)),
        .x1 = fixed_ceil(int_min(p.high.x, q.high.x)),
        .y1 = fixed_ceil(int_min(p.high.y, q.high.y)),
        .span_y = INT32_MIN,
        .work = WORK_SCAN,
    };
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

static void scan_find_span(PixelScan *scan, int32_t y)
{
    const Shape *shape = scan->other;
    const Fixed reach = reach_in_row(shape, y);
    scan->span_y = y;
    scan->span_x0 = fixed_floor(shape->position.x - reach);
    scan->span_x1 = reach == 0 ? scan->span_x0 : fixed_ceil(shape->position.x + reach);
    scan->work += shape->kind == SHAPE_CIRCLE ? WORK_CIRCLE_ROW : WORK_WORD;
}

// The shared pixels among the 64 from (x, y) rightwards. The mask is read first: most of it is empty where it is asked,
// and a circle's row costs a square root.
static inline uint64_t scan_word(PixelScan *scan, int32_t x, int32_t y)
{
    const uint64_t word = mask_row(scan->masked->mask, x - scan->mask_x, y - scan->mask_y);
    scan->work += word ? WORK_WORD : WORK_EMPTY_WORD;
    if (!word) {
        return 0;
    }
    if (scan->other->kind == SHAPE_MASK) {
        return word & mask_row(scan->other->mask, x - scan->other_x, y - scan->other_y);
    }
    if (scan->span_y != y) {
        scan_find_span(scan, y);
    }
    return word & lowest_bits(scan->span_x1 - x) & ~lowest_bits(scan->span_x0 - x);
}

bool pixels_overlap(const Shape *a, const Shape *b, Work *work)
{
    PixelScan scan = scan_begin(a, b);
    bool shared = false;
    for (int32_t y = scan.y0; y < scan.y1 && !shared; y++) {
        for (int32_t x = scan.x0; x < scan.x1 && !shared; x += 64) {
            shared = scan_word(&scan, x, y) != 0;
        }
    }
    *work += scan.work;
    return shared;
}

// Adds the pixels of a word that is not empty, and whose lowest bit is the pixel (x, y).
static void overlap_add(Overlap *overlap, uint64_t word, int64_t x, int64_t y, Vec2 direction)
{
    // The k-th of these holds the bits whose own number has bit k set.
    static const uint64_t PLACES[] = {UINT64_C(0xAAAAAAAAAAAAAAAA), UINT64_C(0xCCCCCCCCCCCCCCCC),
                                      UINT64_C(0xF0F0F0F0F0F0F0F0), UINT64_C(0xFF00FF00FF00FF00),
                                      UINT64_C(0xFFFF0000FFFF0000), UINT64_C(0xFFFFFFFF00000000)};
    const int64_t count = count_bits(word);
    overlap->count += count;
    overlap->sum_x += count * x;
    overlap->sum_y += count * y;
    uint64_t up_to_last = word;
    for (int32_t k = 0; k < COUNT_OF(PLACES); k++) {
        overlap->sum_x += count_bits(word & PLACES[k]) << k;
        up_to_last |= up_to_last >> (1 << k);
    }
    const int64_t ends[] = {x + count_bits(~word & (word - 1)), x + count_bits(up_to_last) - 1};
    for (int32_t i = 0; i < COUNT_OF(ends); i++) {
        const int64_t along = ends[i] * direction.x + y * direction.y;
        overlap->nearest = along < overlap->nearest ? along : overlap->nearest;
        overlap->farthest = along > overlap->farthest ? along : overlap->farthest;
    }
}

static Overlap measure(const Shape *a, const Shape *b, Vec2 direction)
{
    Overlap overlap = {.nearest = INT64_MAX, .farthest = INT64_MIN};
    PixelScan scan = scan_begin(a, b);
    for (int32_t y = scan.y0; y < scan.y1; y++) {
        for (int32_t x = scan.x0; x < scan.x1; x += 64) {
            const uint64_t word = scan_word(&scan, x, y);
            if (word) {
                overlap_add(&overlap, word, x, y, direction);
            }
        }
    }
    return overlap;
}

// How many pixels are shared once a has moved by `step`.
static int64_t shared_after(const Shape *a, const Shape *b, Vec2 step)
{
    Shape moved = *a;
    moved.position = vec2_add(a->position, step);
    PixelScan scan = scan_begin(&moved, b);
    int64_t count = 0;
    for (int32_t y = scan.y0; y < scan.y1; y++) {
        for (int32_t x = scan.x0; x < scan.x1; x += 64) {
            const uint64_t word = scan_word(&scan, x, y);
            count += word ? count_bits(word) : 0;
        }
    }
    return count;
}

// How many fewer pixels are shared when a moves by `step` than when it moves the other way.
static int32_t relief(const Shape *a, const Shape *b, Vec2 step)
{
    return (int32_t)(shared_after(a, b, (Vec2){-step.x, -step.y}) - shared_after(a, b, step));
}

Contact pixels_contact(const Shape *a, const Shape *b)
{
    const Vec2 slope = {relief(a, b, (Vec2){FIXED_ONE, 0}), relief(a, b, (Vec2){0, FIXED_ONE})};
    const bool buried = slope.x == 0 && slope.y == 0;
    const Vec2 normal = vec2_unit(buried ? vec2_sub(a->position, b->position) : slope);
    const Overlap overlap = measure(a, b, normal);
    const int64_t count = overlap.count > 0 ? overlap.count : 1;
    const Vec2 centre = {(Fixed)(overlap.sum_x * FIXED_ONE / count) + FIXED_ONE / 2,
                         (Fixed)(overlap.sum_y * FIXED_ONE / count) + FIXED_ONE / 2};
    return (Contact){centre, normal, (Fixed)(overlap.farthest - overlap.nearest) + FIXED_ONE};
}

Work pixels_contact_work(const Shape *a, const Shape *b)
{
    PixelScan scan = scan_begin(a, b);
    Work measuring = 0;
    for (int32_t y = scan.y0; y < scan.y1; y++) {
        for (int32_t x = scan.x0; x < scan.x1; x += 64) {
            measuring += scan_word(&scan, x, y) ? WORK_MEASURE : 0;
        }
    }
    return (CONTACT_SCANS + 1) * scan.work + measuring; // one more for this scan
}
