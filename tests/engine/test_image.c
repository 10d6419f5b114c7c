#include "support/pixels.h"
#include "support/test.h"

#include <math.h>

TEST(a_pixel_is_its_colour_times_its_alpha_rounded)
{
    for (uint32_t alpha = 0; alpha < 256; alpha++) {
        for (uint32_t level = 0; level < 256; level++) {
            const uint32_t product = (uint32_t)lround(alpha * level / 255.0);
            assert_int_equal(pixel_from_colour(alpha << 24 | level * 0x010101), alpha << 24 | product * 0x010101);
        }
    }
}

TEST(a_pixel_survives_the_trip_to_a_colour_and_back)
{
    for (uint32_t alpha = 0; alpha < 256; alpha++) {
        for (uint32_t level = 0; level <= alpha; level++) {
            const Pixel pixel = alpha << 24 | level << 16 | (alpha - level);
            assert_int_equal(pixel_from_colour(colour_from_pixel(pixel)), pixel);
        }
    }
}

TEST(black_that_has_faded_away_is_not_mistaken_for_no_tint)
{
    assert_int_equal(colour_faded(0xC8102030, 0.5F), 0x64102030);
    assert_int_equal(colour_faded(0xC8102030, 7), 0xC8102030);
    assert_int_equal(colour_faded(COLOUR_BLACK, 0), 0x00FFFFFF);
    assert_int_equal(colour_faded(COLOUR_BLACK, NAN), 0x00FFFFFF);
}

TEST(a_mix_runs_from_one_colour_to_the_other)
{
    assert_int_equal(colour_mixed(0xFF0064C8, 0x01FF0000, 0), 0xFF0064C8);
    assert_int_equal(colour_mixed(0xFF0064C8, 0x01FF0000, 0.5F), 0x80803264);
    assert_int_equal(colour_mixed(0xFF0064C8, 0x01FF0000, 1), 0x01FF0000);
}

TEST(the_visible_rectangle_hugs_the_pixels_that_are_set)
{
    Image image = image_create(9, 7);
    assert_true(pixel_rect_is_empty(image_visible_rect(&image)));
    image.pixels[1 * 9 + 6] = 1;
    image.pixels[4 * 9 + 2] = 2;
    assert_rect_equal(image_visible_rect(&image), 2, 1, 5, 4);
    Image part = image_cropped(&image, image_visible_rect(&image));
    assert_int_equal(pixel_at(&part, 4, 0), 1);
    assert_int_equal(pixel_at(&part, 0, 3), 2);
    image_free(&part);
    image_free(&image);
}

TEST(scaling_to_the_same_size_changes_nothing)
{
    uint32_t seed = 1;
    Image image = noise_image(&seed, 23, 17, 0);
    Image same = image_scaled(&image, image_rect(&image), 23, 17);
    assert_int_equal(image_distance(&image, &same), 0);
    image_free(&same);
    image_free(&image);
}

TEST(a_flat_frame_of_a_sheet_stays_flat_at_any_size)
{
    uint32_t seed = 2;
    for (int32_t round = 0; round < 200; round++) {
        Image sheet = solid_image(50, 50, COLOUR_WHITE);
        PixelRect frame = {.x = 5, .y = 7};
        frame.width = noise_between(&seed, 1, 40);
        frame.height = noise_between(&seed, 1, 40);
        for (int32_t i = 0; i < frame.width * frame.height; i++) {
            sheet.pixels[(frame.y + i / frame.width) * 50 + frame.x + i % frame.width] = 0xFF204060;
        }
        Image expected = solid_image(1 + round % 61, 1 + round % 47, 0xFF204060);
        Image scaled = image_scaled(&sheet, frame, expected.width, expected.height);
        assert_int_equal(image_distance(&scaled, &expected), 0);
        image_free(&scaled);
        image_free(&expected);
        image_free(&sheet);
    }
}

TEST(fine_stripes_shrink_to_grey)
{
    Image stripes = image_create(300, 4);
    for (int32_t i = 0; i < 300 * 4; i++) {
        stripes.pixels[i] = i % 2 ? COLOUR_WHITE : COLOUR_BLACK;
    }
    for (int32_t width = 7; width < 140; width += 11) {
        Image small = image_scaled(&stripes, image_rect(&stripes), width, 1);
        for (int32_t x = 2; x < width - 2; x++) {
            assert_between(pixel_distance(small.pixels[x], 0xFF808080), 0, 3);
        }
        image_free(&small);
    }
    image_free(&stripes);
}

TEST(an_enlarged_ramp_stays_straight_and_in_place)
{
    Image ramp = image_create(1, 16);
    for (uint32_t y = 0; y < 16; y++) {
        ramp.pixels[y] = COLOUR_BLACK | y * 16;
    }
    Image large = image_scaled(&ramp, image_rect(&ramp), 1, 64);
    for (int32_t y = 8; y < 56; y++) {
        assert_int_equal(large.pixels[y] & 255, 4 * y - 6); // 16 * ((y + 0.5) / 4 - 0.5)
    }
    image_free(&large);
    image_free(&ramp);
}

// Each column of the wide image is the narrow one, which is too small to be cut into bands.
TEST(a_large_image_that_is_scaled_in_bands_has_no_joins)
{
    enum { WIDE = 600, TALL = 301 };
    uint32_t seed = 4;
    Image narrow = image_create(1, TALL);
    Image wide = image_create(WIDE, TALL);
    for (int32_t i = 0; i < WIDE * TALL; i++) {
        if (i % WIDE == 0) {
            narrow.pixels[i / WIDE] = COLOUR_BLACK | (Pixel)noise_between(&seed, 0, 255);
        }
        wide.pixels[i] = narrow.pixels[i / WIDE];
    }
    const int32_t heights[] = {97, 290, 701};
    for (int32_t i = 0; i < COUNT_OF(heights); i++) {
        Image expected = image_scaled(&narrow, image_rect(&narrow), 1, heights[i]);
        Image scaled = image_scaled(&wide, image_rect(&wide), WIDE, heights[i]);
        for (int32_t y = 0; y < heights[i]; y++) {
            assert_int_equal(scaled.pixels[y * WIDE + y % WIDE], expected.pixels[y]);
        }
        image_free(&scaled);
        image_free(&expected);
    }
    image_free(&wide);
    image_free(&narrow);
}

TEST(scaling_leaves_no_channel_above_its_alpha)
{
    uint32_t seed = 3;
    Image image = noise_image(&seed, 20, 20, 0xFF0000);
    Image large = image_scaled(&image, image_rect(&image), 53, 47);
    for (int32_t i = 0; i < 53 * 47; i++) {
        assert_in_range(large.pixels[i] >> 16 & 255, 0, large.pixels[i] >> 24);
    }
    image_free(&large);
    image_free(&image);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pixel_is_its_colour_times_its_alpha_rounded),
        cmocka_unit_test(a_pixel_survives_the_trip_to_a_colour_and_back),
        cmocka_unit_test(black_that_has_faded_away_is_not_mistaken_for_no_tint),
        cmocka_unit_test(a_mix_runs_from_one_colour_to_the_other),
        cmocka_unit_test(the_visible_rectangle_hugs_the_pixels_that_are_set),
        cmocka_unit_test(scaling_to_the_same_size_changes_nothing),
        cmocka_unit_test(a_flat_frame_of_a_sheet_stays_flat_at_any_size),
        cmocka_unit_test(fine_stripes_shrink_to_grey),
        cmocka_unit_test(an_enlarged_ramp_stays_straight_and_in_place),
        cmocka_unit_test(a_large_image_that_is_scaled_in_bands_has_no_joins),
        cmocka_unit_test(scaling_leaves_no_channel_above_its_alpha),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
