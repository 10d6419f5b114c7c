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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_part_comes_back_unchanged_and_only_256_colours_or_fewer_are_indexed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
