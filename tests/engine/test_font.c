#include "ionwake/engine/graphics/blitter.h"
#include "ionwake/engine/text/font.h"
#include "support/baked.h"
#include "support/pixels.h"
#include "support/test.h"

static PictureStore *store;
static DrawList *list;
static Font *font;
static Image shot;
static uint32_t last_asked;
static int32_t times_asked;

// Every glyph is a block on the baseline, half an em square, one pixel right of the pen. The pen moves a whole em.
static GlyphImage rasterise_block(void *context, uint32_t code_point, int32_t size)
{
    (void)context;
    last_asked = code_point;
    times_asked++;
    const int32_t side = code_point == ' ' || size > 100 ? 0 : size / 2;
    return (GlyphImage){solid_image(side, side, COLOUR_WHITE), 1, -side, (float)size};
}

static int set_up(void **state)
{
    (void)state;
    store = picture_store_create();
    list = draw_list_create(store);
    font = font_create((Rasteriser){rasterise_block, NULL}, store);
    times_asked = 0;
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    image_free(&shot);
    font_destroy(font);
    draw_list_destroy(list);
    picture_store_destroy(store);
    return 0;
}

// Draws at 100, 50, and returns where the ink is.
static PixelRect ink_of(const TextStyle *style, const char *text)
{
    draw_list_begin(list, 200, 100, FRAME_UPRIGHT);
    draw_pane(list, (PixelRect){0, 0, 200, 100});
    draw_text(list, 0, font, 100, 50, style, text);
    draw_list_end(list);
    image_free(&shot);
    shot = blit_baked(list);
    return image_visible_rect(&shot);
}

TEST(text_hangs_from_its_anchor_by_the_middle_of_its_capitals)
{
    assert_rect_equal(ink_of(&(TextStyle){.size = 20}, "A B"), 101, 45, 50, 10);
    assert_rect_equal(ink_of(&(TextStyle){.size = 20, .align = TEXT_CENTRE}, "A B"), 71, 45, 50, 10);
    assert_rect_equal(ink_of(&(TextStyle){.size = 20, .align = TEXT_RIGHT, .spacing = 3}, "A B"), 35, 45, 56, 10);
}

TEST(spacing_goes_between_letters_and_scale_stretches_everything)
{
    assert_true(font_text_width(font, &(TextStyle){.size = 10, .spacing = 2}, "") == 0);
    assert_true(font_text_width(font, &(TextStyle){.size = 10, .spacing = 2}, "%s%n") == 46);
    assert_true(font_text_width(font, &(TextStyle){.size = 10, .spacing = 2, .scale = 2}, "ab") == 44);
    assert_rect_equal(ink_of(&(TextStyle){.size = 20, .scale = 2}, "A"), 101, 39, 22, 22); // with its soft edge
}

TEST(an_outline_is_dark_and_covers_no_letter)
{
    assert_rect_equal(ink_of(&(TextStyle){.size = 20, .colour = 0xFFFF0000, .spacing = -10, .outline = true}, "AB"), 99,
                      43, 24, 14);
    for (int32_t x = 101; x < 121; x++) {
        assert_int_equal(pixel_at(&shot, x, 50), 0xFFFF0000);
    }
    assert_int_equal(pixel_at(&shot, 100, 50) & 0xFFFFFF, 0);
}

TEST(a_glyph_is_rasterised_once_until_the_store_is_cleared)
{
    ink_of(&(TextStyle){.size = 20}, "HA HA");
    ink_of(&(TextStyle){.size = 20, .outline = true}, "AH AH");
    assert_int_equal(times_asked, 3);
    picture_store_clear(store);
    assert_rect_equal(ink_of(&(TextStyle){.size = 20, .outline = true}, "H"), 99, 43, 14, 14);
    assert_int_equal(times_asked, 4);
}

TEST(endless_new_glyphs_fill_neither_the_cache_nor_the_store)
{
    for (int32_t size = 101; size < FONT_MAX_SIZE; size++) {
        for (char text[2] = "!"; text[0] < '~'; text[0]++) {
            font_text_width(font, &(TextStyle){.size = size}, text);
        }
    }
    assert_true(times_asked > PICTURE_CAPACITY);
    assert_rect_equal(ink_of(&(TextStyle){.size = 20}, "H"), 101, 45, 10, 10);
}

TEST(utf8_is_decoded_and_bad_bytes_are_replaced)
{
    const struct {
        const char *text;
        int32_t glyphs;
        uint32_t last;
    } cases[] = {
        {"\xC3\x97", 1, 0xD7},   {"\xE2\x82\xAC", 1, 0x20AC}, {"\xF0\x9F\x9A\x80", 1, 0x1F680},
        {"\xE2\x82", 1, 0xFFFD}, {"\xE2z", 2, 'z'},           {"\x80\xFF", 2, 0xFFFD},
        {"\xC0\xAF", 1, 0xFFFD}, {"\xED\xA0\x80", 1, 0xFFFD}, {"\xF4\x90\x80\x80", 1, 0xFFFD},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        picture_store_clear(store);
        assert_true(font_text_width(font, &(TextStyle){.size = 1}, cases[i].text) == (float)cases[i].glyphs);
        assert_int_equal(last_asked, cases[i].last);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(text_hangs_from_its_anchor_by_the_middle_of_its_capitals, set_up, tear_down),
        cmocka_unit_test_setup_teardown(spacing_goes_between_letters_and_scale_stretches_everything, set_up, tear_down),
        cmocka_unit_test_setup_teardown(an_outline_is_dark_and_covers_no_letter, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_glyph_is_rasterised_once_until_the_store_is_cleared, set_up, tear_down),
        cmocka_unit_test_setup_teardown(endless_new_glyphs_fill_neither_the_cache_nor_the_store, set_up, tear_down),
        cmocka_unit_test_setup_teardown(utf8_is_decoded_and_bad_bytes_are_replaced, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
