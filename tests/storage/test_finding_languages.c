// Languages are files that are found, installed or in the user folder.
#include "ionwake/storage/languages.h"
#include "scratch.h"

#define ASSETS SOURCE_DIR "/assets"

static Languages languages;
static Error reported;
static int32_t reports;

static void report(void *context, const Error *fault)
{
    (void)context;
    reported = *fault;
    reports++;
}

static void open_languages(void)
{
    languages_close(&languages);
    reports = 0;
    assert_true(languages_open(&languages, ASSETS, scratch.text, (Reporter){report, NULL}, &failure));
}

static int set_up(void **state)
{
    return scratch_set_up(state) || !folder_create(scratch_path("languages").text, &failure);
}

static int tear_down(void **state)
{
    languages_close(&languages);
    return scratch_tear_down(state);
}

TEST(the_installed_languages_keep_their_names)
{
    open_languages();
    assert_int_equal(reports, 0);
    assert_string_equal(languages_name(&languages, 0), "english");
    assert_true(languages_choose(&languages, "chinese_traditional", &failure));
    assert_string_equal(languages_title(&languages, languages.spoken), "繁體中文");
    assert_true(languages_choose(&languages, "Chinese_Simplified", &failure));
    assert_string_equal(phrasebook_find(&languages.phrases, "Language"), "语言");
    assert_true(languages_choose(&languages, "english", &failure));
    assert_string_equal(phrasebook_find(&languages.phrases, "Language"), "Language");
}

#define LANGUAGES_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        LANGUAGES_TEST(the_installed_languages_keep_their_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
