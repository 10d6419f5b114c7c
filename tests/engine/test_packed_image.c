#include "ionwake/engine/graphics/packed_image.h"

#include "support/test.h"

static Pixel pattern(int32_t x, int32_t y, int32_t colours)
{
    return (Pixel)((y * 40 + x) % colours) * 0x01030507U;
}

TEST(any_part_comes_back_unchanged_and_only_256_colours_or_fewer_are_indexed)
{
    const int32_t counts[] = {1, 255, 256, 257, 1200};
    for (int32_t i = 0; i < COUNT_OF(counts); i++) {
        const Image image = image_create(40, 30);
        for (int32_t at = 0; at < 40 * 30; at++) {
            image.pixels[at] = pattern(at % 40, at / 40, counts[i]);
        }
        PackedImage packed = packed_image_from(image);
        assert_int_equal(packed.indices != NULL, counts[i] <= 256);
        Image part = packed_image_cut(&packed, (PixelRect){7, 3, 33, 27});
        for (int32_t at = 0; at < 33 * 27; at++) {
            assert_int_equal(part.pixels[at], pattern(7 + at % 33, 3 + at / 33, counts[i]));
        }
        image_free(&part);
        packed_image_free(&packed);
    }
}

TEST(a_wide_image_that_is_mostly_clear_comes_back_and_takes_little_room)
{
    enum { WIDTH = 3000 };
    Image image = image_create(WIDTH, 2);
    for (int32_t at = 0; at < 2 * WIDTH; at++) {
        image.pixels[at] = at % 1000 < 50 ? 0xFF000000U + (Pixel)at % 7 : 0;
    }
    PackedImage packed = packed_image_from(image_cropped(&image, image_rect(&image)));
    assert_true(packed.rows[2] < WIDTH / 5);
    Image part = packed_image_cut(&packed, (PixelRect){1010, 1, 1500, 1});
    assert_memory_equal(part.pixels, image.pixels + WIDTH + 1010, 1500 * sizeof(Pixel));
    image_free(&part);
    image_free(&image);
    packed_image_free(&packed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_part_comes_back_unchanged_and_only_256_colours_or_fewer_are_indexed),
        cmocka_unit_test(a_wide_image_that_is_mostly_clear_comes_back_and_takes_little_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
