#include "ionwake/platform/files.h"
#include "ionwake/platform/png.h"
#include "support/pixels.h"
#include "support/test.h"

#include <string.h>

// Three pixels from a palette: clear; 255, 0, 100 with alpha 51; opaque 1, 2, 3.
static const uint8_t PALETTE[] = {
    0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A, 0x00, 0x00, 0x00, 0x0D, 0x49, 0x48, 0x44, 0x52, 0x00, 0x00,
    0x00, 0x03, 0x00, 0x00, 0x00, 0x01, 0x08, 0x03, 0x00, 0x00, 0x00, 0x2C, 0x3E, 0xE4, 0x86, 0x00, 0x00, 0x00,
    0x09, 0x50, 0x4C, 0x54, 0x45, 0x09, 0x09, 0x09, 0xFF, 0x00, 0x64, 0x01, 0x02, 0x03, 0x5F, 0x6A, 0x93, 0xF4,
    0x00, 0x00, 0x00, 0x02, 0x74, 0x52, 0x4E, 0x53, 0x00, 0x33, 0xC9, 0x43, 0xAC, 0x2E, 0x00, 0x00, 0x00, 0x0C,
    0x49, 0x44, 0x41, 0x54, 0x78, 0x9C, 0x63, 0x60, 0x60, 0x64, 0x02, 0x00, 0x00, 0x08, 0x00, 0x04, 0x36, 0xE0,
    0xB0, 0xA6, 0x00, 0x00, 0x00, 0x00, 0x49, 0x45, 0x4E, 0x44, 0xAE, 0x42, 0x60, 0x82};

// Clear, then opaque 255, 0, 100. SDL_image turns a palette with one clear entry into a colour key.
static const uint8_t KEYED[] = {
    0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A, 0x00, 0x00, 0x00, 0x0D, 0x49, 0x48, 0x44, 0x52, 0x00,
    0x00, 0x00, 0x02, 0x00, 0x00, 0x00, 0x01, 0x08, 0x03, 0x00, 0x00, 0x00, 0xC3, 0xFC, 0x8F, 0xB8, 0x00,
    0x00, 0x00, 0x06, 0x50, 0x4C, 0x54, 0x45, 0x09, 0x09, 0x09, 0xFF, 0x00, 0x64, 0x06, 0x37, 0x54, 0x50,
    0x00, 0x00, 0x00, 0x01, 0x74, 0x52, 0x4E, 0x53, 0x00, 0x40, 0xE6, 0xD8, 0x66, 0x00, 0x00, 0x00, 0x0B,
    0x49, 0x44, 0x41, 0x54, 0x78, 0x9C, 0x63, 0x60, 0x60, 0x04, 0x00, 0x00, 0x04, 0x00, 0x02, 0xBF, 0x7A,
    0x3F, 0x4A, 0x00, 0x00, 0x00, 0x00, 0x49, 0x45, 0x4E, 0x44, 0xAE, 0x42, 0x60, 0x82};

static Error error;

TEST(a_palette_with_alpha_decodes_to_premultiplied_pixels)
{
    Image image;
    Pixel three[] = {0, 0x33330014, 0xFF010203};
    assert_true(png_decode(PALETTE, sizeof PALETTE, "a.png", &image, &error));
    assert_int_equal(image_distance(&image, &(Image){3, 1, three}), 0);
    image_free(&image);
    Pixel two[] = {0, 0xFFFF0064};
    assert_true(png_decode(KEYED, sizeof KEYED, "a.png", &image, &error));
    assert_int_equal(image_distance(&image, &(Image){2, 1, two}), 0);
    image_free(&image);
}

TEST(a_saved_image_loads_unchanged_even_if_it_cannot_be_compressed)
{
    uint32_t seed = 1;
    const int32_t sizes[][2] = {{1, 1}, {1, 3000}, {301, 200}};
    assert_true(folder_create(SCRATCH_DIR, &error));
    for (int32_t i = 0; i < COUNT_OF(sizes); i++) {
        Image image = noise_image(&seed, sizes[i][0], sizes[i][1], 0), loaded;
        assert_true(png_save(SCRATCH_DIR "/noise.png", &image, &error));
        assert_true(png_load(SCRATCH_DIR "/noise.png", &loaded, &error));
        assert_int_equal(image_distance(&image, &loaded), 0);
        image_free(&loaded);
        image_free(&image);
    }
}

TEST(a_huge_image_is_refused_by_its_header)
{
    uint8_t bytes[sizeof PALETTE];
    memcpy(bytes, PALETTE, sizeof bytes);
    bytes[22] = 0x20; // in the height
    Image image;
    assert_false(png_decode(bytes, sizeof bytes, "big.png", &image, &error));
    assert_string_equal(error.text, "big.png: is 3x8193 pixels; the limit is 8192 a side");
}

TEST(a_file_that_is_cut_short_or_of_another_kind_is_an_error)
{
    Image image;
    for (size_t size = 0; size < sizeof PALETTE; size++) {
        assert_false(png_decode(PALETTE, size, "cut.png", &image, &error));
        assert_memory_equal(error.text, "cut.png: is ", 12);
        assert_null(image.pixels);
    }
    assert_false(png_load(SOURCE_DIR "/LICENSE", &image, &error));
    assert_string_equal(error.text, SOURCE_DIR "/LICENSE: is not a PNG image");
}

TEST(a_damaged_byte_gives_the_image_or_an_error)
{
    for (size_t at = 0; at < sizeof PALETTE; at++) {
        uint8_t bytes[sizeof PALETTE];
        memcpy(bytes, PALETTE, sizeof bytes);
        bytes[at] ^= 4;
        Image image;
        if (png_decode(bytes, sizeof bytes, "bad.png", &image, &error)) {
            assert_true(image.width > 0 && image.height > 0);
        } else {
            assert_memory_equal(error.text, "bad.png: is ", 12);
        }
        image_free(&image);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_palette_with_alpha_decodes_to_premultiplied_pixels),
        cmocka_unit_test(a_saved_image_loads_unchanged_even_if_it_cannot_be_compressed),
        cmocka_unit_test(a_huge_image_is_refused_by_its_header),
        cmocka_unit_test(a_file_that_is_cut_short_or_of_another_kind_is_an_error),
        cmocka_unit_test(a_damaged_byte_gives_the_image_or_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
