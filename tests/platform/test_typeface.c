#include "ionwake/platform/typeface.h"
#include "support/test.h"

static Error error;

// Where a glyph's ink is, from the pen on the baseline.
static PixelRect ink_of(Typeface *typeface, uint32_t code_point, int32_t size)
{
    const Rasteriser rasteriser = typeface_rasteriser(typeface);
    GlyphImage glyph = rasteriser.rasterise(rasteriser.context, code_point, size);
    const PixelRect ink = image_visible_rect(&glyph.image);
    image_free(&glyph.image);
    return (PixelRect){glyph.left + ink.x, glyph.top + ink.y, ink.width, ink.height};
}

TEST(capitals_stand_on_the_baseline_at_every_size)
{
    Typeface *typeface = typeface_open(SOURCE_DIR "/assets/fonts/Play-Bold.ttf", &error);
    assert_non_null(typeface);
    for (int32_t size = 8; size <= FONT_MAX_SIZE; size += 1 + size / 4) {
        const PixelRect plain = ink_of(typeface, 'H', size);
        const PixelRect accented = ink_of(typeface, 0xC5, size); // A with a ring
        assert_int_equal(plain.y + plain.height, 0);
        assert_near(plain.height, size * 649 / 1000, 2); // the font's own figure for its capitals
        assert_near(accented.y + accented.height, 0, 1);
    }
    const PixelRect hook = ink_of(typeface, 'j', 100);
    assert_true(hook.x < 0 && hook.y + hook.height > 10);
    assert_true(pixel_rect_is_empty(ink_of(typeface, ' ', 100)));
    typeface_close(typeface);
}

TEST(a_file_that_is_no_font_is_an_error)
{
    assert_null(typeface_open(SOURCE_DIR "/LICENSE", &error));
    assert_string_equal(error.text, SOURCE_DIR "/LICENSE: is not a font that can be read");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(capitals_stand_on_the_baseline_at_every_size),
        cmocka_unit_test(a_file_that_is_no_font_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
