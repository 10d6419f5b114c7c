// The draw list and the blitter together: commands in, pixels out.
#include "ionwake/engine/graphics/blitter.h"
#include "support/baked.h"
#include "support/pixels.h"
#include "support/test.h"

#include <math.h>

enum { WIDTH = 96, HEIGHT = 64 };
static const Pixel RED = 0xFFFF0000, GREEN = 0xFF00FF00, BLUE = 0xFF0000FF;
static const PixelRect ALL = {0, 0, WIDTH, HEIGHT}, LEFT = {0, 0, 40, HEIGHT}, RIGHT = {40, 0, 50, HEIGHT};

static PictureStore *store;
static DrawList *list;
static Image shot;

static int set_up(void **state)
{
    (void)state;
    store = picture_store_create();
    list = draw_list_create(store);
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    image_free(&shot);
    draw_list_destroy(list);
    picture_store_destroy(store);
    return 0;
}

static void begin(PixelRect pane)
{
    draw_list_begin(list, WIDTH, HEIGHT, FRAME_UPRIGHT);
    draw_pane(list, pane);
}

static void shoot(void)
{
    draw_list_end(list);
    image_free(&shot);
    shot = blit_screenshot(list);
}

// Leaves what is not drawn on clear.
static void bake(void)
{
    draw_list_end(list);
    image_free(&shot);
    shot = blit_baked(list);
}

TEST(a_plain_sprite_puts_its_pivot_on_the_nearest_pixel)
{
    const Image image = image_create(8, 8);
    image.pixels[2 * 8 + 5] = RED;
    const PictureId dot = picture_add(store, image, 4, 4);
    begin(ALL);
    draw_sprite(list, 0, &(Sprite){.picture = dot, .x = 20.4F, .y = 29.6F});
    bake();
    assert_rect_equal(image_visible_rect(&shot), 21, 28, 1, 1);
    assert_int_equal(pixel_at(&shot, 21, 28), RED);
}

TEST(higher_layers_cover_lower_ones_and_later_commands_earlier_ones)
{
    begin(LEFT);
    draw_rect(list, DRAW_LAYERS - 1, (PixelRect){0, 0, 1, 1}, RED, BLEND_OVER);
    draw_rect(list, 3, ALL, BLUE, BLEND_OVER);
    draw_pane(list, RIGHT);
    draw_rect(list, 9, ALL, COLOUR_WHITE, BLEND_OVER);
    draw_pane(list, LEFT);
    draw_rect(list, 3, (PixelRect){0, 0, 2, 1}, GREEN, BLEND_OVER);
    shoot();
    assert_int_equal(pixel_at(&shot, 0, 0), RED);
    assert_int_equal(pixel_at(&shot, 1, 0), GREEN);
    assert_int_equal(pixel_at(&shot, 39, 0), BLUE);
    assert_int_equal(pixel_at(&shot, 40, 0), COLOUR_WHITE);
    assert_int_equal(pixel_at(&shot, 90, 0), COLOUR_BLACK); // in no pane
}

TEST(tints_shadows_and_added_light_follow_the_blending_formula)
{
    const PictureId grey = picture_add(store, solid_image(1, 1, 0xFFC8C8C8), 0, 0);
    begin(ALL);
    draw_rect(list, 0, ALL, 0xFF646464, BLEND_OVER);
    draw_sprite(list, 0, &(Sprite){.picture = grey, .x = 0, .tint = 0xFFFF3300});
    draw_sprite(list, 0, &(Sprite){.picture = grey, .x = 1, .tint = 0x66000000});
    draw_sprite(list, 0, &(Sprite){.picture = grey, .x = 2, .tint = 0xFFFF3300, .blend = BLEND_ADD});
    draw_sprite(list, 0, &(Sprite){.picture = grey, .x = 3, .tint = colour_faded(COLOUR_BLACK, 0)});
    draw_rect(list, 0, (PixelRect){4, 0, 1, 1}, 0x33FF0000, BLEND_OVER);
    draw_rect(list, 0, (PixelRect){5, 0, 1, 1}, 0x33FF0000, BLEND_ADD);
    shoot();
    const Pixel expected[] = {0xFFC82800, 0xFF3C3C3C, 0xFFFF8C64, 0xFF646464, 0xFF835050, 0xFF976464};
    assert_memory_equal(shot.pixels, expected, sizeof expected);
}

TEST(a_lamp_multiplies_what_is_under_it_and_leaves_black_alone)
{
    const PictureId lamp = picture_add_lamp(store, solid_image(37, 1, COLOUR_WHITE), 0, 0);
    begin(ALL);
    draw_rect(list, 0, (PixelRect){1, 0, 40, 1}, 0xFFC86464, BLEND_OVER);
    draw_sprite(list, 0, &(Sprite){.picture = lamp, .tint = 0xFFFF8000});
    shoot();
    assert_int_equal(pixel_at(&shot, 0, 0), COLOUR_BLACK);
    for (int32_t x = 1; x < 37; x++) {
        assert_int_equal(pixel_at(&shot, x, 0), 0xFFFF9664);
    }
    assert_int_equal(pixel_at(&shot, 37, 0), 0xFFC86464);
}

TEST(a_sprite_stays_inside_its_pane_and_its_clip)
{
    const PictureId square = picture_add(store, solid_image(200, 200, RED), 100, 100);
    for (int32_t turned = 0; turned < 2; turned++) {
        begin(RIGHT);
        draw_sprite(list, 0, &(Sprite){.picture = square, .x = 48, .angle = (float)turned, .clip = {10, 5, 50, 7}});
        bake();
        assert_rect_equal(image_visible_rect(&shot), 40, 5, 20, 7);
    }
}

TEST(a_positive_angle_turns_clockwise_and_a_negative_scale_mirrors)
{
    const Image image = image_create(20, 2);
    image.pixels[19] = RED; // right of the pivot, and just above it
    const PictureId hand = picture_add(store, image, 0, 1);
    begin(ALL);
    draw_sprite(list, 0, &(Sprite){.picture = hand, .x = 48, .y = 32, .angle = 1.5707963F});
    draw_sprite(list, 0, &(Sprite){.picture = hand, .x = 48, .y = 32, .scale_x = -1});
    shoot();
    assert_int_equal(pixel_at(&shot, 48, 51), RED);
    assert_int_equal(pixel_at(&shot, 28, 31), RED);
}

// The definition of bilinear filtering, with nothing outside the image.
static Pixel ideal_sample(const Image *image, double u, double v)
{
    Pixel result = 0;
    for (uint32_t shift = 0; shift < 32; shift += 8) {
        double sum = 0;
        for (int32_t corner = 0; corner < 4; corner++) {
            const int32_t x = (int32_t)floor(u - 0.5) + (corner & 1), y = (int32_t)floor(v - 0.5) + (corner >> 1);
            if (x >= 0 && y >= 0 && x < image->width && y < image->height) {
                sum += (pixel_at(image, x, y) >> shift & 255) * (1 - fabs(u - 0.5 - x)) * (1 - fabs(v - 0.5 - y));
            }
        }
        result |= (Pixel)lround(sum) << shift;
    }
    return result;
}

static void assert_shot_is_ideal(const Image *image, const Sprite *sprite, int32_t tolerance)
{
    const double cosine = cos((double)sprite->angle), sine = sin((double)sprite->angle);
    for (int32_t y = 0; y < HEIGHT; y++) {
        for (int32_t x = 0; x < WIDTH; x++) {
            const double dx = x + 0.5 - sprite->x, dy = y + 0.5 - sprite->y;
            const double u = (dx * cosine + dy * sine) / sprite->scale_x + 3;
            const double v = (dy * cosine - dx * sine) / sprite->scale_y + 5;
            assert_in_range(pixel_distance(pixel_at(&shot, x, y), ideal_sample(image, u, v)), 0, tolerance);
        }
    }
}

// Noise inside a ragged clear margin.
static Image ragged_image(uint32_t *seed)
{
    const int32_t width = noise_between(seed, 1, 90);
    const Image image = noise_image(seed, width, noise_between(seed, 1, 30), 0);
    for (int32_t y = 0; y < image.height; y++) {
        const int32_t margin = noise_between(seed, 0, width / 2);
        for (int32_t x = 0; x < margin; x++) {
            image.pixels[y * width + x] = image.pixels[y * width + width - 1 - x / 2] = 0;
        }
    }
    return image;
}

TEST(any_sprite_is_within_two_levels_of_ideal_filtering_and_a_plain_one_is_exact)
{
    uint32_t seed = 1;
    for (int32_t round = 0; round < 160; round++) {
        Image image = ragged_image(&seed);
        Sprite sprite = {.picture = picture_add(store, image_cropped(&image, image_rect(&image)), 3, 5)};
        const bool plain = round % 4 == 0;
        sprite.x = plain ? (float)noise_between(&seed, -30, WIDTH) : noise_real(&seed, -10, WIDTH);
        sprite.y = plain ? (float)noise_between(&seed, -10, HEIGHT) : noise_real(&seed, -10, HEIGHT);
        sprite.scale_x = plain ? 1 : noise_real(&seed, 0.1F, 4) * (round % 3 ? 1.0F : -1.0F);
        sprite.scale_y = plain ? 1 : noise_real(&seed, 0.1F, 4);
        sprite.angle = round % 4 < 2 ? 0 : noise_real(&seed, -7, 7);
        begin(ALL);
        draw_sprite(list, 0, &sprite);
        bake();
        assert_shot_is_ideal(&image, &sprite, plain ? 0 : 2);
        image_free(&image);
    }
}

TEST(passing_over_a_sparse_pictures_clear_cells_misses_no_pixel)
{
    uint32_t seed = 2;
    for (int32_t round = 0; round < 80; round++) {
        Image image = image_create(noise_between(&seed, 64, 90), noise_between(&seed, 64, 90));
        const int32_t last = image.width * image.height - 1;
        image.pixels[0] = image.pixels[last] = RED;
        for (int32_t speck = 0; speck < 30; speck++) {
            image.pixels[noise_between(&seed, 0, last)] = GREEN;
        }
        Sprite sprite = {.picture = picture_add(store, image_cropped(&image, image_rect(&image)), 3, 5)};
        assert_non_null(picture_get(store, sprite.picture)->cells);
        sprite.x = noise_real(&seed, 0, WIDTH);
        sprite.y = noise_real(&seed, 0, HEIGHT);
        sprite.scale_x = noise_real(&seed, 0.8F, round % 2 ? 1.1F : 9) * (round % 3 ? 1.0F : -1.0F);
        sprite.scale_y = noise_real(&seed, 0.8F, 1.5F);
        sprite.angle = round % 4 == 0 ? 0 : noise_real(&seed, -7, 7);
        begin(ALL);
        draw_sprite(list, 0, &sprite);
        bake();
        assert_shot_is_ideal(&image, &sprite, 2);
        image_free(&image);
    }
}

TEST(a_turned_copy_looks_like_the_picture_drawn_at_that_angle)
{
    uint32_t seed = 4;
    for (int32_t round = 0; round < 60; round++) {
        Image image = ragged_image(&seed);
        Sprite sprite = {picture_add(store, image_cropped(&image, image_rect(&image)), 3, 5),
                         45,
                         20,
                         .scale_x = 1,
                         .scale_y = 1,
                         .angle = noise_real(&seed, -7, 7)};
        begin(ALL);
        draw_sprite(list, 0, &(Sprite){picture_add_turned(store, sprite.picture, sprite.angle), .x = 45, .y = 20});
        bake();
        assert_shot_is_ideal(&image, &sprite, 2);
        image_free(&image);
    }
    assert_int_equal(picture_add_turned(store, 0, 1), 0);
}

TEST(no_number_however_wild_draws_outside_the_pane)
{
    const float wild[] = {0, 1, -1, 50, 1e-30F, 0.004F, 3e4F, -2e6F, 1e30F, 1.5707964F, INFINITY, NAN};
    const PictureId square = picture_add(store, solid_image(9, 9, RED), 4, 4);
    uint32_t seed = 2;
    begin(RIGHT);
    for (int32_t round = 0; round < 20000; round++) {
        Sprite sprite = {.picture = square};
        float *fields[] = {&sprite.x, &sprite.y, &sprite.scale, &sprite.scale_x, &sprite.scale_y, &sprite.angle};
        for (int32_t i = 0; i < COUNT_OF(fields); i++) {
            *fields[i] = wild[noise_between(&seed, 0, COUNT_OF(wild) - 1)];
        }
        draw_sprite(list, 0, &sprite);
    }
    bake();
    assert_true(pixel_rect_equal(image_visible_rect(&shot), RIGHT));
}

TEST(a_picture_removed_after_it_was_listed_is_not_drawn)
{
    const PictureId removed = picture_add(store, solid_image(9, 9, RED), 0, 0);
    const PictureId kept = picture_add(store, solid_image(2, 3, RED), 0, 0);
    begin(ALL);
    draw_sprite(list, 0, &(Sprite){.picture = removed});
    draw_sprite(list, 0, &(Sprite){.picture = kept, .x = 20});
    picture_remove(store, removed);

    bake();
    assert_rect_equal(image_visible_rect(&shot), 20, 0, 2, 3);
}

TEST(a_full_list_refuses_commands_and_counts_them)
{
    begin(ALL);
    for (int32_t i = 0; i < DRAW_MAX_COMMANDS + 5; i++) {
        draw_rect(list, 0, (PixelRect){0, 0, 1, 1}, i < DRAW_MAX_COMMANDS ? GREEN : RED, BLEND_OVER);
    }
    shoot();
    assert_int_equal(list->refused, 5);
    assert_int_equal(shot.pixels[0], GREEN);
}

TEST(a_turned_frame_moves_clockwise_and_the_mouse_follows)
{
    const FramePoint expected[] = {{2, 1}, {WIDTH - 2, 2}, {WIDTH - 3, HEIGHT - 2}, {1, HEIGHT - 3}};
    for (int32_t turn = FRAME_UPRIGHT; turn <= FRAME_TURN_270; turn++) {
        draw_list_begin(list, WIDTH, HEIGHT, (FrameTurn)turn);
        assert_int_equal(list->width, turn % 2 ? HEIGHT : WIDTH);
        draw_pane(list, (PixelRect){1, 0, 50, 40});
        draw_rect(list, 0, (PixelRect){2, 1, 1, 1}, RED, BLEND_OVER);
        shoot();
        assert_int_equal(pixel_at(&shot, (int32_t)expected[turn].x, (int32_t)expected[turn].y), RED);
        const FramePoint mouse =
            draw_list_from_window(list, (FramePoint){expected[turn].x + 0.5F, expected[turn].y + 0.5F});
        assert_true(mouse.x == 2.5F && mouse.y == 1.5F);
    }
}

TEST(a_pane_painted_in_bands_has_no_seams)
{
    uint32_t seed = 3;
    const PixelRect pane = {0, 0, 700, 500};
    const PictureId picture = picture_add(store, noise_image(&seed, 60, 50, 0), 30, 25);
    draw_list_begin(list, pane.width, pane.height, FRAME_UPRIGHT);
    draw_pane(list, pane);
    draw_rect(list, 0, pane, BLUE, BLEND_OVER);
    for (int32_t i = 0; i < 100; i++) {
        const Sprite sprite = {
            .picture = picture, .x = (float)(i * 70 % 699), .y = (float)i * 5, .angle = (float)(i % 3)};
        draw_sprite(list, i % 5, &sprite);
    }
    shoot();
    Image in_one_piece = blit_baked(list);
    assert_int_equal(image_distance(&shot, &in_one_piece), 0);
    image_free(&in_one_piece);
}

static Damage paint_two_panes(Blitter *blitter, Canvas canvas, PictureId on_the_left, int32_t x_on_the_right)
{
    begin(LEFT);
    draw_sprite(list, 0, &(Sprite){.picture = on_the_left});
    draw_pane(list, RIGHT);
    draw_rect(list, 0, (PixelRect){x_on_the_right, 0, 1, 1}, GREEN, BLEND_OVER);
    draw_list_end(list);
    return blitter_paint(blitter, list, canvas);
}

static void assert_damage(Damage damage, PixelRect expected)
{
    assert_int_equal(damage.count, 1);
    assert_true(pixel_rect_equal(damage.rects[0], expected));
}

TEST(only_panes_whose_commands_or_pictures_changed_are_repainted)
{
    shot = solid_image(WIDTH + 7, HEIGHT, COLOUR_WHITE);
    const Canvas canvas = {shot.pixels, WIDTH, HEIGHT, shot.width};
    PictureId picture = picture_add(store, solid_image(1, 1, RED), 0, 0);
    Blitter *blitter = blitter_create();
    assert_damage(paint_two_panes(blitter, canvas, picture, 50), ALL);
    assert_int_equal(paint_two_panes(blitter, canvas, picture, 50).count, 0);

    assert_damage(paint_two_panes(blitter, canvas, picture, 51), RIGHT);
    assert_int_equal(pixel_at(&shot, 50, 0), COLOUR_BLACK);
    picture_remove(store, picture);
    picture = picture_add(store, solid_image(1, 1, BLUE), 0, 0);
    assert_damage(paint_two_panes(blitter, canvas, picture, 51), LEFT);
    assert_int_equal(pixel_at(&shot, 0, 0), BLUE);
    blitter_forget(blitter);
    assert_damage(paint_two_panes(blitter, canvas, picture, 51), ALL);

    begin(LEFT); // the other pane goes
    draw_list_end(list);
    assert_damage(blitter_paint(blitter, list, canvas), ALL);
    assert_int_equal(pixel_at(&shot, 51, 0), COLOUR_BLACK);
    assert_int_equal(pixel_at(&shot, WIDTH, 9), COLOUR_WHITE); // beyond the canvas's width
    blitter_destroy(blitter);
}

TEST(only_the_changed_rows_of_a_pane_are_repainted_and_none_is_missed)
{
    uint32_t seed = 5;
    const PixelRect pane = {3, 7, 50, 300};
    Image window = image_create(60, 310);
    Pixel *witness = &window.pixels[pane.y * window.width + pane.x]; // no rectangle comes near it
    Blitter *blitter = blitter_create();
    PixelRect rects[6] = {{0}};
    for (int32_t round = 0; round < 100; round++) {
        rects[round % COUNT_OF(rects)] =
            (PixelRect){noise_between(&seed, 0, 50), noise_between(&seed, 40, 310), 20, noise_between(&seed, 0, 40)};
        draw_list_begin(list, window.width, window.height, FRAME_UPRIGHT);
        draw_pane(list, pane);
        for (int32_t i = 0; i < COUNT_OF(rects); i++) {
            draw_rect(list, 0, rects[i], i % 2 ? 0x80FF0000 : 0x8000FF00, BLEND_OVER);
        }
        shoot();
        *witness = BLUE;
        blitter_paint(blitter, list, (Canvas){window.pixels, window.width, window.height, window.width});
        assert_int_equal(*witness, round == 0 ? COLOUR_BLACK : BLUE);
        *witness = COLOUR_BLACK;
        assert_int_equal(image_distance(&window, &shot), 0);
    }
    blitter_destroy(blitter);
    image_free(&window);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_plain_sprite_puts_its_pivot_on_the_nearest_pixel, set_up, tear_down),
        cmocka_unit_test_setup_teardown(higher_layers_cover_lower_ones_and_later_commands_earlier_ones, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(tints_shadows_and_added_light_follow_the_blending_formula, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_lamp_multiplies_what_is_under_it_and_leaves_black_alone, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_sprite_stays_inside_its_pane_and_its_clip, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_positive_angle_turns_clockwise_and_a_negative_scale_mirrors, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(any_sprite_is_within_two_levels_of_ideal_filtering_and_a_plain_one_is_exact,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(passing_over_a_sparse_pictures_clear_cells_misses_no_pixel, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_turned_copy_looks_like_the_picture_drawn_at_that_angle, set_up, tear_down),
        cmocka_unit_test_setup_teardown(no_number_however_wild_draws_outside_the_pane, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_picture_removed_after_it_was_listed_is_not_drawn, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_full_list_refuses_commands_and_counts_them, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_turned_frame_moves_clockwise_and_the_mouse_follows, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_pane_painted_in_bands_has_no_seams, set_up, tear_down),
        cmocka_unit_test_setup_teardown(only_panes_whose_commands_or_pictures_changed_are_repainted, set_up, tear_down),
        cmocka_unit_test_setup_teardown(only_the_changed_rows_of_a_pane_are_repainted_and_none_is_missed, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
