#include "ionwake/storage/window_place.h"
#include "scratch.h"

static DxWindowPlace place_of(const char *text)
{
    scratch_write("window.ini", text, strlen(text));
    return window_place_load(scratch.text);
}

TEST(a_saved_place_is_found_again)
{
    assert_int_equal(window_place_load(scratch.text).width, 0);
    window_place_save(scratch.text, (DxWindowPlace){-1900, 40, 800, 600, true});
    window_place_save(scratch.text, (DxWindowPlace){0}); // as when no window could be opened
    const DxWindowPlace place = window_place_load(scratch.text);
    assert_true(place.x == -1900 && place.y == 40 && place.width == 800 && place.height == 600 && place.maximised);
}

TEST(the_file_may_be_edited_in_any_editor)
{
    const DxWindowPlace place = place_of("\xEF\xBB\xBFWidth=3\r\n\r\nheight = 4 # low\r\nX=1\r\ny=2\r\nmaximised=0");
    assert_true(place.x == 1 && place.y == 2 && place.width == 3 && place.height == 4 && !place.maximised);
}

TEST(a_damaged_file_is_no_place_and_is_replaced)
{
    static const char *const widths[] = {"", "wide", "0", "-5", "80x", "99999999999999999999", "\xFF\xFE"};
    for (int32_t i = 0; i < COUNT_OF(widths); i++) {
        assert_int_equal(place_of(words_format("x=1\ny=2\nwidth=%s\nheight=4\nmaximised=0", widths[i]).text).width, 0);
    }
    assert_int_equal(place_of("x=1\ny=2\nwidth=800\nhei").width, 0);
    window_place_save(scratch.text, (DxWindowPlace){1, 2, 3, 4, false});
    assert_int_equal(window_place_load(scratch.text).width, 3);
}

TEST(with_no_user_folder_nothing_is_written)
{
    window_place_save("", (DxWindowPlace){1, 2, 3, 4, false});
    assert_false(file_exists("window.ini"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_saved_place_is_found_again),
        SCRATCH_TEST(the_file_may_be_edited_in_any_editor),
        SCRATCH_TEST(a_damaged_file_is_no_place_and_is_replaced),
        cmocka_unit_test(with_no_user_folder_nothing_is_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
