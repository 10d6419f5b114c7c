#include "ionwake/engine/core/random.h"
#include "ionwake/platform/dx/dinput.h"
#include "ionwake/platform/dx/window.h"
#include "ionwake/storage/settings.h"
#include "scratch.h"

static Words faults;

static void note_fault(void *context, const Error *fault)
{
    (void)context;
    faults = words_format("%s%s\n", faults.text, strstr(fault->text, "settings.ini"));
}

static Settings load(void)
{
    Settings settings;
    faults = (Words){""};
    (void)settings_load(&settings, scratch.text, (Reporter){note_fault, NULL});
    return settings;
}

static Settings load_text(const char *text)
{
    scratch_write("settings.ini", text, strlen(text));
    return load();
}

static void assert_same(const Settings *a, const Settings *b)
{
    for (int32_t id = 0; id < SETTING_COUNT; id++) {
        assert_string_equal(settings_value(a, (SettingId)id).text, settings_value(b, (SettingId)id).text);
    }
}

static void assert_saved_as(Settings *settings, const char *text)
{
    assert_true(settings_save(settings, scratch.text, &failure));
    assert_true(scratch_holds("settings.ini", text, strlen(text)));
}

TEST(an_empty_file_gives_the_defaults_none_of_which_clash)
{
    const Settings settings = load_text("");
    assert_string_equal(faults.text, "");
    for (int32_t id = 0; id < SETTING_COUNT; id++) {
        assert_string_equal(settings_value(&settings, (SettingId)id).text, setting_info((SettingId)id)->initial);
    }
    for (int32_t binding = 0; binding < BINDING_COUNT; binding++) {
        for (int32_t i = 0; i < settings.bindings[binding].count; i++) {
            assert_int_equal(settings_clash(&settings, binding, settings.bindings[binding].controls[i]), NOT_FOUND);
        }
    }
}

TEST(bad_lines_are_named_good_ones_apply_and_saving_drops_nothing)
{
    Settings settings = load_text("music_volume = 30 ; quiet\nshake = lots\nmusic_volum = 1\nhello\nflashes = off");
    assert_string_equal(faults.text,
                        "settings.ini:2: shake takes a whole number from 0 to 100, not \"lots\"\n"
                        "settings.ini:3: no setting named \"music_volum\"; did you mean \"music_volume\"?\n"
                        "settings.ini:4: expected \"name = value\"\n");
    assert_int_equal(settings.numbers[SETTING_MUSIC], 30);
    assert_int_equal(settings.numbers[SETTING_SHAKE], 100);
    assert_false(settings.numbers[SETTING_FLASHES]);
    settings_set_number(&settings, SETTING_MUSIC, 5);
    settings_set_number(&settings, SETTING_SHAKE, 40);
    assert_saved_as(&settings,
                    "music_volume = 5 ; quiet\nshake = lots\nmusic_volum = 1\nhello\nflashes = off\nshake = 40\n");
}

TEST(a_file_from_notepad_reads_the_same_and_stays_as_notepad_likes_it)
{
    const Settings clean = load_text("vsync = off\nplayer1_fire = a pad_x\ngame_speed = 70\nplayer1_name = Al\n");
    Settings settings = load_text("\xEF\xBB\xBFVSync=No\r\n\r\n[Keys]\r\n\tPlayer1_Fire = A,\tPAD_X \r\ngame_speed = "
                                  "70 %\r\nplayer1_name = \"Al\"\r\n");
    assert_string_equal(faults.text, "");
    assert_same(&settings, &clean);
    settings_set_number(&settings, SETTING_VSYNC, 1);
    settings_set_number(&settings, SETTING_SHAKE, 0);
    assert_saved_as(&settings, "\xEF\xBB\xBFVSync=on\r\n\r\n[Keys]\r\n\tPlayer1_Fire = A,\tPAD_X \r\ngame_speed = 70 "
                               "%\r\nplayer1_name = \"Al\"\r\nshake = 0\r\n");
}

TEST(a_setting_with_two_values_is_named)
{
    assert_int_equal(load_text("shake = 10\nshake = 10\nshake = 20").numbers[SETTING_SHAKE], 20);
    assert_string_equal(faults.text, "settings.ini:3: shake has another value on line 2; this one counts\n");
}

TEST(a_file_that_cannot_be_read_is_never_written_over)
{
    static char huge[SETTINGS_MAX_BYTES + 1];
    memset(huge, '#', sizeof huge);
    const struct {
        const char *bytes, *fault;
        size_t size;
    } files[] = {{"\xFF\xFE"
                  "s\0h\0",
                  "save it as UTF-8", 6},
                 {huge, "larger than the limit", sizeof huge}};
    for (int32_t i = 0; i < COUNT_OF(files); i++) {
        scratch_write("settings.ini", files[i].bytes, files[i].size);
        Settings settings = load();
        assert_non_null(strstr(faults.text, files[i].fault));
        settings_set_number(&settings, SETTING_SHAKE, 0);
        assert_false(settings_save(&settings, scratch.text, &failure));
        assert_true(scratch_holds("settings.ini", files[i].bytes, files[i].size));
    }
}

TEST(two_copies_keep_each_others_changes)
{
    Settings first = load();
    Settings second = load();
    settings_set_number(&first, SETTING_MUSIC, 10);
    settings_set_number(&second, SETTING_SHAKE, 20);
    assert_true(settings_save(&first, scratch.text, &failure) && settings_save(&second, scratch.text, &failure));
    assert_int_equal(load().numbers[SETTING_MUSIC], 10);
    assert_int_equal(load().numbers[SETTING_SHAKE], 20);
}

TEST(whatever_is_set_comes_back_after_a_save)
{
    static const char *const NAMES[] = {"a # b", "; c",          " d ",  "e=f",      "[g]",
                                        "%n%s",  "\xE7\x8E\x8B", "../x", "h\xC2\xA0"};
    Random random = {1};
    Settings settings = load();
    for (int32_t round = 0; round < 40; round++) {
        const SettingId id = (SettingId)random_between(&random, 0, SETTING_NAME - 1);
        const Control control = (Control)random_between(&random, 1, CONTROL_COUNT - 1);
        settings_set_number(&settings, id, random_between(&random, 0, setting_info(id)->high));
        if (control_name(control)) {
            settings_bind(&settings, random_between(&random, 0, BINDING_COUNT - 1), control);
        }
        assert_true(settings_set(&settings, SETTING_NAME, NAMES[round % COUNT_OF(NAMES)], &failure));
        assert_true(settings_save(&settings, scratch.text, &failure));
        const Settings again = load();
        assert_string_equal(faults.text, "");
        assert_same(&again, &settings);
    }
}

TEST(a_percentage_is_a_whole_number_in_its_range)
{
    Settings settings = settings_default();
    static const char *const GOOD[] = {"70", "70%", "70 %", "+70", "070"};
    for (int32_t i = 0; i < COUNT_OF(GOOD); i++) {
        settings.numbers[SETTING_SPEED] = 100;
        assert_true(settings_set(&settings, SETTING_SPEED, GOOD[i], &failure));
        assert_int_equal(settings.numbers[SETTING_SPEED], 70);
    }
    static const char *const BAD[] = {"", "%", "49", "101%", "80%%", "80.5", "8 0", "4294967376"};
    for (int32_t i = 0; i < COUNT_OF(BAD); i++) {
        assert_false(settings_set(&settings, SETTING_SPEED, BAD[i], &failure));
        assert_int_equal(settings.numbers[SETTING_SPEED], 70);
    }
}

TEST(a_blank_name_cannot_be_set_but_a_file_that_has_one_opens_whole)
{
    static const char *const BLANKS[] = {"", "   ", "\xE3\x80\x80", "\xC2\xA0 ", "\xE2\x80\x8B"};
    Settings settings = settings_default();
    for (int32_t i = 0; i < 2 * COUNT_OF(BLANKS); i++) {
        assert_false(settings_set(&settings, i % 2 ? SETTING_NAME : SETTING_SECOND_NAME, BLANKS[i / 2], &failure));
        assert_non_null(strstr(failure.text, "not blank"));
    }
    assert_int_equal(settings.unsaved, 0);

    settings = load_text("player1_name = \"   \"\n");
    assert_string_equal(faults.text, "");
    assert_string_equal(settings.names[0].text, "   ");
    assert_true(settings_set(&settings, SETTING_NAME, "Al", &failure));
    assert_saved_as(&settings, "player1_name = Al\n");
}

TEST(a_language_whose_file_is_missing_stays_in_the_file_until_another_is_chosen)
{
    Settings settings = load_text("language = pt-BR\n");
    assert_string_equal(settings.language.text, "pt-br");
    settings_set_number(&settings, SETTING_SHAKE, 0);
    assert_saved_as(&settings, "language = pt-BR\nshake = 0\n");
    assert_false(settings_set(&settings, SETTING_LANGUAGE, "", &failure));
    assert_true(settings_set(&settings, SETTING_LANGUAGE, "English", &failure));
    assert_saved_as(&settings, "language = english\nshake = 0\n");
}

TEST(every_key_that_can_be_pressed_has_a_name)
{
    for (int32_t key = 0; key < PAD_CONTROL; key++) {
        char printed[32];
        assert_true(control_name((Control)key) || DX_FAILED(dx_GetKeyNameText((DX_DWORD)key, printed, sizeof printed)));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(an_empty_file_gives_the_defaults_none_of_which_clash),
        SCRATCH_TEST(bad_lines_are_named_good_ones_apply_and_saving_drops_nothing),
        SCRATCH_TEST(a_file_from_notepad_reads_the_same_and_stays_as_notepad_likes_it),
        SCRATCH_TEST(a_setting_with_two_values_is_named),
        SCRATCH_TEST(a_file_that_cannot_be_read_is_never_written_over),
        SCRATCH_TEST(two_copies_keep_each_others_changes),
        SCRATCH_TEST(whatever_is_set_comes_back_after_a_save),
        SCRATCH_TEST(a_percentage_is_a_whole_number_in_its_range),
        SCRATCH_TEST(a_blank_name_cannot_be_set_but_a_file_that_has_one_opens_whole),
        SCRATCH_TEST(a_language_whose_file_is_missing_stays_in_the_file_until_another_is_chosen),
        SCRATCH_TEST(every_key_that_can_be_pressed_has_a_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
