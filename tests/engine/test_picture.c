#include "ionwake/engine/graphics/picture.h"
#include "support/pixels.h"
#include "support/test.h"

TEST(a_handle_dies_with_its_picture_even_when_the_slot_is_used_again)
{
    PictureStore *store = picture_store_create();
    assert_null(picture_get(store, 0));
    const PictureId first = picture_add(store, solid_image(2, 2, COLOUR_WHITE), 0, 0);
    picture_remove(store, first);
    assert_null(picture_get(store, 0));
    const PictureId second = picture_add(store, solid_image(3, 3, COLOUR_WHITE), 0, 0);
    assert_int_equal(picture_slot(second), picture_slot(first));
    picture_remove(store, first);
    assert_null(picture_get(store, first));
    assert_int_equal(picture_get(store, second)->width, 3);
    picture_store_clear(store);
    assert_null(picture_get(store, second));
    picture_store_destroy(store);
}

TEST(only_a_picture_with_no_hole_is_opaque)
{
    PictureStore *store = picture_store_create();
    const PictureId id = picture_add(store, solid_image(4, 4, COLOUR_BLACK), 0, 0);
    assert_true(picture_get(store, id)->opaque);
    const Image holed = solid_image(4, 4, COLOUR_BLACK);
    holed.pixels[5] = 0xFE000000;
    assert_false(picture_get(store, picture_add(store, holed, 0, 0))->opaque);
    picture_store_destroy(store);
}

TEST(a_picture_with_equal_channels_is_kept_as_a_stencil_and_reads_back_the_same)
{
    PictureStore *store = picture_store_create();
    const Pixel lasts[] = {0x40404040, 0x41404040, 0x40403F40, 0x4040403F};
    for (int32_t i = 0; i < COUNT_OF(lasts); i++) {
        const Image image = solid_image(5, 3, 0x90909090);
        image.pixels[14] = lasts[i];
        const Picture *picture = picture_get(store, picture_add(store, image, 0, 0));
        assert_int_equal(picture->depth, i == 0 ? PICTURE_STENCIL : PICTURE_COLOURED);
        assert_int_equal(picture_pixel(picture, 0, 0), 0x90909090);
        assert_int_equal(picture_pixel(picture, 4, 2), lasts[i]);
        assert_int_equal(picture_pixel(picture, 5, 2), 0);
    }
    picture_store_destroy(store);
}

TEST(whatever_its_margins_a_picture_keeps_its_pixels_within_a_clear_border)
{
    PictureStore *store = picture_store_create();
    uint32_t seed = 3;
    for (int32_t round = 0; round < 300; round++) {
        PixelRect seen = {.x = round % 3, .y = round / 3 % 4};
        seen.width = noise_between(&seed, 1, 30);
        seen.height = noise_between(&seed, 1, 30);
        const Image image = image_create(seen.x + seen.width + round % 5 * 3, seen.y + seen.height + round % 2);
        for (int32_t i = 0; i < seen.width * seen.height; i++) {
            image.pixels[(seen.y + i / seen.width) * image.width + seen.x + i % seen.width] = COLOUR_BLACK + (Pixel)i;
        }
        const Picture *picture = picture_get(store, picture_add(store, image, 0, 0));
        assert_true(pixel_rect_equal(picture->visible, seen));
        for (int32_t y = -1; y <= seen.height; y++) {
            for (int32_t x = -1; x <= seen.width; x++) {
                const bool within = x >= 0 && x < seen.width && y >= 0 && y < seen.height;
                assert_int_equal(picture_pixel(picture, x, y), within ? COLOUR_BLACK + (Pixel)(y * seen.width + x) : 0);
            }
        }
    }
    picture_store_destroy(store);
}

TEST(a_full_store_and_an_oversized_image_give_the_null_handle)
{
    PictureStore *store = picture_store_create();
    assert_int_equal(picture_add(store, image_create(PICTURE_MAX_SIDE + 1, 1), 0, 0), 0);
    for (int32_t i = 0; i < PICTURE_CAPACITY; i++) {
        assert_int_not_equal(picture_add(store, (Image){0}, 0, 0), 0);
    }
    assert_int_equal(picture_add(store, image_create(1, 1), 0, 0), 0);
    picture_store_destroy(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_handle_dies_with_its_picture_even_when_the_slot_is_used_again),
        cmocka_unit_test(only_a_picture_with_no_hole_is_opaque),
        cmocka_unit_test(a_picture_with_equal_channels_is_kept_as_a_stencil_and_reads_back_the_same),
        cmocka_unit_test(whatever_its_margins_a_picture_keeps_its_pixels_within_a_clear_border),
        cmocka_unit_test(a_full_store_and_an_oversized_image_give_the_null_handle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
