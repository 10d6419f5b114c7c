#include "ionwake/engine/core/random.h"
#include "ionwake/engine/geometry/collision.h"
#include "support/test.h"

#include <math.h>

#define PX(pixels) ((Fixed)((pixels)*FIXED_ONE))

// In pixels.
typedef struct Expected {
    double x, y, normal_x, normal_y, depth;
} Expected;

static Shape box(double x, double y, double half_x, double half_y)
{
    return shape_box((Vec2){PX(x), PX(y)}, (Vec2){PX(half_x), PX(half_y)});
}

static Shape circle(double x, double y, double radius)
{
    return shape_circle((Vec2){PX(x), PX(y)}, PX(radius));
}

// With its pivot at its centre.
static Mask solid_mask(int32_t width, int32_t height)
{
    Mask mask = mask_create(width, height);
    mask.pivot_x = width / 2;
    mask.pivot_y = height / 2;
    for (int32_t i = 0; i < width * height; i++) {
        mask_set(&mask, i % width, i / width);
    }
    return mask;
}

static bool collide(Shape a, Shape b)
{
    Work work = 0;
    return collision_test(&a, &b, &work);
}

// Both ways round: swapping the shapes only turns the normal.
static void assert_contact(Shape a, Shape b, Expected expected)
{
    for (int32_t sign = 1; sign >= -1; sign -= 2) {
        assert_true(sign > 0 ? collide(a, b) : collide(b, a));
        const Contact contact = collision_contact(sign > 0 ? &a : &b, sign > 0 ? &b : &a);
        assert_near(contact.point.x, PX(expected.x), 8);
        assert_near(contact.point.y, PX(expected.y), 8);
        assert_near(contact.normal.x, PX(expected.normal_x * sign), 8);
        assert_near(contact.normal.y, PX(expected.normal_y * sign), 8);
        assert_near(contact.depth, PX(expected.depth), 8);
    }
}

TEST(boxes_part_along_the_axis_of_least_overlap)
{
    assert_contact(box(13, 2, 5, 5), box(0, 0, 10, 10), (Expected){9, 2, 1, 0, 2});
    assert_contact(box(1, -12, 5, 5), box(0, 0, 10, 10), (Expected){1, -8.5, 0, -1, 3});
}

TEST(circles_part_along_the_line_of_their_centres)
{
    assert_contact(circle(6, 8, 5), circle(0, 0, 7), (Expected){3.6, 4.8, 0.6, 0.8, 2});
    assert_contact(circle(3, 0, 1), circle(0, 0, 10), (Expected){3, 0, 1, 0, 8});
}

TEST(a_circle_meets_a_box_on_a_side_at_a_corner_or_from_within)
{
    assert_contact(circle(-13, 4, 5), box(0, 0, 10, 10), (Expected){-10, 4, -1, 0, 2});
    assert_contact(circle(13, 14, 6), box(0, 0, 10, 10), (Expected){10, 10, 0.6, 0.8, 1});
    assert_contact(circle(1, 7, 2), box(0, 0, 10, 10), (Expected){1, 7, 0, 1, 5});
    assert_false(collide(circle(14, 14, 5), box(0, 0, 10, 10))); // only its bounds reach the corner
}

TEST(a_mask_meets_a_box_a_circle_and_a_mask)
{
    Mask wide = solid_mask(200, 20);
    Mask small = solid_mask(10, 10);
    const Shape slab = shape_mask((Vec2){0, 0}, &wide);
    assert_contact(box(30, 12, 5, 5), slab, (Expected){30, 8.5, 0, 1, 3});
    assert_contact(circle(-103, 0, 4), slab, (Expected){-99.5, 0, -1, 0, 1});
    assert_contact(shape_mask(vec2_from_ints(103, 1), &small), slab, (Expected){99, 1, 1, 0, 2});
    mask_free(&wide);
    mask_free(&small);
}

TEST(shapes_that_only_touch_do_not_collide)
{
    Mask mask = solid_mask(10, 10);
    const Shape left[] = {box(0, 0, 5, 5), circle(0, 0, 5), shape_mask((Vec2){0, 0}, &mask)};
    for (int32_t pairing = 0; pairing < 9; pairing++) {
        Shape right = left[pairing / 3];
        right.position.x = PX(10);
        assert_false(collide(left[pairing % 3], right));
        right.position.x--;
        assert_true(collide(left[pairing % 3], right));
    }
    assert_false(collide(circle(0, 0, 3), circle(3, 4, 2)));
    mask_free(&mask);
}

// The brute force: a shape is a heap of rectangles, each grown by a radius. On quarter pixels, doubles are exact.
typedef struct Piece {
    double x, y, half_x, half_y, radius;
} Piece;

enum { MOST_PIECES = 150 * 6 };

static int32_t cut_up(const Shape *shape, Piece *pieces)
{
    const double x = shape->position.x / 65536.0;
    const double y = shape->position.y / 65536.0;
    if (shape->kind != SHAPE_MASK) {
        const double half = shape->half.x / 65536.0;
        pieces[0] =
            shape->kind == SHAPE_BOX ? (Piece){x, y, half, shape->half.y / 65536.0, 0} : (Piece){x, y, 0, 0, half};
        return 1;
    }
    const Mask *mask = shape->mask;
    int32_t count = 0;
    for (int32_t v = 0; v < mask->height; v++) {
        for (int32_t u = 0; u < mask->width; u++) {
            if (mask->words[v * ((mask->width + 63) / 64) + u / 64] >> (u % 64) & 1) {
                pieces[count++] =
                    (Piece){floor(x) - mask->pivot_x + u + 0.5, floor(y) - mask->pivot_y + v + 0.5, 0.5, 0.5, 0};
            }
        }
    }
    return count;
}

static bool overlap_by_brute_force(const Shape *a, const Shape *b)
{
    static Piece of_a[MOST_PIECES], of_b[MOST_PIECES];
    const Piece *a_end = of_a + cut_up(a, of_a);
    const Piece *b_end = of_b + cut_up(b, of_b);
    for (const Piece *p = of_a; p < a_end; p++) {
        for (const Piece *q = of_b; q < b_end; q++) {
            const double gap_x = fabs(p->x - q->x) - p->half_x - q->half_x;
            const double gap_y = fabs(p->y - q->y) - p->half_y - q->half_y;
            const double apart = fmax(gap_x, 0) * fmax(gap_x, 0) + fmax(gap_y, 0) * fmax(gap_y, 0);
            if ((gap_x < 0 && gap_y < 0) || apart < (p->radius + q->radius) * (p->radius + q->radius)) {
                return true;
            }
        }
    }
    return false;
}

static Fixed quarters(Random *random, int32_t low, int32_t high)
{
    return random_between(random, low, high) * (FIXED_ONE / 4);
}

// Fills *mask whatever the kind. Masks are speckled, and up to three words wide.
static Shape random_shape(Random *random, ShapeKind kind, Mask *mask)
{
    const int32_t width = random_between(random, 1, 150);
    *mask = mask_create(width, random_between(random, 1, 6));
    mask->pivot_x = random_between(random, 0, width);
    mask->pivot_y = random_between(random, -2, 6);
    for (int32_t i = 0; i < width * mask->height; i += random_between(random, 1, 12)) {
        mask_set(mask, i % width, i / width);
    }
    Shape shape = {.kind = kind, .mask = mask};
    shape.position.x = quarters(random, -60, 60);
    shape.position.y = quarters(random, -24, 24);
    shape.half.x = quarters(random, 1, 40);
    shape.half.y = kind == SHAPE_CIRCLE ? shape.half.x : quarters(random, 1, 24);
    return shape;
}

static Shape moved(Shape shape, Vec2 direction, Fixed distance)
{
    shape.position = vec2_add(shape.position, vec2_scale(direction, distance));
    return shape;
}

static void assert_contact_is_sound(Shape a, Shape b, Contact contact)
{
    assert_near(vec2_length(contact.normal), FIXED_ONE, 3);
    assert_true(contact.depth > 0);
    const Shape point = shape_circle(contact.point, PX(0.5) + 1);
    assert_true(bounds_overlap(shape_bounds(&point), shape_bounds(&a)));
    assert_true(bounds_overlap(shape_bounds(&point), shape_bounds(&b)));
    if (a.kind != SHAPE_MASK && b.kind != SHAPE_MASK) {
        const Shape dot = shape_circle(contact.point, 64);
        assert_true(overlap_by_brute_force(&dot, &a) && overlap_by_brute_force(&dot, &b));
        const Shape parted = moved(a, contact.normal, contact.depth + 64);
        const Shape nearly = moved(a, contact.normal, contact.depth - 64);
        assert_false(overlap_by_brute_force(&parted, &b));
        assert_true(overlap_by_brute_force(&nearly, &b));
    }
}

TEST(every_pairing_agrees_with_brute_force)
{
    enum { TRIALS = 1000 };
    Random random = {1};
    for (int32_t pairing = 0; pairing < 9; pairing++) {
        int32_t hits = 0;
        for (int32_t i = 0; i < TRIALS; i++) {
            Mask masks[2];
            const Shape a = random_shape(&random, (ShapeKind)(pairing / 3), &masks[0]);
            const Shape b = random_shape(&random, (ShapeKind)(pairing % 3), &masks[1]);
            const bool expected = overlap_by_brute_force(&a, &b);
            assert_int_equal(collide(a, b), expected);
            if (expected) {
                assert_contact_is_sound(a, b, collision_contact(&a, &b));
                hits++;
            }
            mask_free(&masks[0]);
            mask_free(&masks[1]);
        }
        assert_between(hits, TRIALS / 10, TRIALS * 9 / 10);
    }
}

TEST(a_fast_shot_cannot_jump_over_a_thin_target)
{
    Mask wire = solid_mask(40, 1);
    const Shape targets[] = {box(0, 0, 20, 0), circle(0, 0, 0.01), shape_mask((Vec2){0, 0}, &wire)};
    Random random = {2};
    for (int32_t i = 0; i < 1500; i++) {
        const Vec2 direction = vec2_polar(random_next(&random), FIXED_ONE);
        const Fixed before = random_between(&random, PX(30), PX(100));
        const Shape shot = moved(circle(0, 0, 1 + i % 5), direction, -before);
        const Shape *target = &targets[i % 3];
        SweepHit hit = {0};
        Work work = 0;
        assert_true(collision_sweep(&shot, vec2_scale(direction, PX(130)), target, &hit, &work));
        const Fixed fraction = hit.fraction;
        assert_true(collide(hit.circle, *target));
        assert_true(fraction * 130 <= before);
        // It is the first contact, to within the radius.
        assert_true(collide(moved(shot, direction, fraction * 130 + 256), *target));
        assert_false(collide(moved(shot, direction, fraction * 130 - shot.half.x - 256), *target));
    }
    mask_free(&wire);
}

TEST(a_sweep_misses_what_is_beside_behind_or_beyond_its_way)
{
    const Shape shot = circle(0, 0, 2);
    const Shape targets[] = {circle(50, -40, 4), box(-8, 8, 5, 5), circle(104, -104, 3)};
    SweepHit hit = {.fraction = -1};
    Work work = 0;
    for (int32_t i = 0; i < COUNT_OF(targets); i++) {
        assert_false(collision_sweep(&shot, vec2_from_ints(100, -100), &targets[i], &hit, &work));
    }
    assert_true(collision_sweep(&shot, (Vec2){0, 0}, &shot, &hit, &work));
    assert_int_equal(hit.fraction, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boxes_part_along_the_axis_of_least_overlap),
        cmocka_unit_test(circles_part_along_the_line_of_their_centres),
        cmocka_unit_test(a_circle_meets_a_box_on_a_side_at_a_corner_or_from_within),
        cmocka_unit_test(a_mask_meets_a_box_a_circle_and_a_mask),
        cmocka_unit_test(shapes_that_only_touch_do_not_collide),
        cmocka_unit_test(every_pairing_agrees_with_brute_force),
        cmocka_unit_test(a_fast_shot_cannot_jump_over_a_thin_target),
        cmocka_unit_test(a_sweep_misses_what_is_beside_behind_or_beyond_its_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
