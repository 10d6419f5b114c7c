// A settings.ini as players keep it: linked from a folder of dotfiles, or made read-only.
#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier)

#include "../no_faults.h"
#include "../scratch.h"
#include "ionwake/storage/settings.h"

#include <sys/stat.h>
#include <unistd.h>

static const char BEFORE[] = "shake = 10 # mine\n";
static const char AFTER[] = "shake = 20 # mine\n";

static Settings load_and_change(void)
{
    Settings settings;
    assert_true(settings_load(&settings, scratch.text, NO_FAULTS));
    assert_int_equal(settings.numbers[SETTING_SHAKE], 10);
    settings_set_number(&settings, SETTING_SHAKE, 20);
    return settings;
}

TEST(a_link_stays_and_its_target_is_saved)
{
    assert_true(folder_create(scratch_path("dotfiles").text, &failure));
    scratch_write("dotfiles/ionwake.ini", BEFORE, strlen(BEFORE));
    assert_int_equal(symlink("dotfiles/ionwake.ini", scratch_path("settings.ini").text), 0);
    Settings settings = load_and_change();
    assert_true(settings_save(&settings, scratch.text, &failure));
    FileFacts facts;
    assert_true(file_facts(scratch_path("settings.ini").text, &facts, &failure) && facts.is_link);
    assert_true(scratch_holds("dotfiles/ionwake.ini", AFTER, strlen(AFTER)));
}

TEST(a_link_to_a_file_that_is_not_there_yet_gets_one)
{
    assert_int_equal(symlink("ionwake.ini", scratch_path("settings.ini").text), 0);
    Settings settings;
    assert_true(settings_load(&settings, scratch.text, NO_FAULTS));
    assert_true(settings_save(&settings, scratch.text, &failure));
    assert_true(file_exists(scratch_path("ionwake.ini").text));
}

TEST(a_read_only_file_is_left_and_the_change_is_not_forgotten)
{
    const FilePath path = scratch_path("settings.ini");
    scratch_write("settings.ini", BEFORE, strlen(BEFORE));
    assert_int_equal(chmod(path.text, 0444), 0);
    Settings settings = load_and_change();
    assert_false(settings_save(&settings, scratch.text, &failure));
    assert_contains(failure.text, "read-only");
    assert_true(scratch_holds("settings.ini", BEFORE, strlen(BEFORE)));

    assert_int_equal(chmod(path.text, 0644), 0);
    assert_true(settings_save(&settings, scratch.text, &failure));
    assert_true(scratch_holds("settings.ini", AFTER, strlen(AFTER)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_link_stays_and_its_target_is_saved),
        SCRATCH_TEST(a_link_to_a_file_that_is_not_there_yet_gets_one),
        SCRATCH_TEST(a_read_only_file_is_left_and_the_change_is_not_forgotten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
