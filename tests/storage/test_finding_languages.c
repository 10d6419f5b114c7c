// Languages are files that are found, installed or in the user folder.
#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier)

#include "ionwake/engine/core/hash.h"
#include "ionwake/storage/languages.h"
#include "scratch.h"

#include <SDL_stdinc.h>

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

static void write_language(const char *file_name, const char *text)
{
    scratch_write(file_path_join("languages", file_name).text, text, strlen(text));
}

static const char *spoken(void)
{
    return languages_name(&languages, languages.spoken);
}

// Through SDL, since SDL3 keeps its own copy of the environment.
static void set_variable(const char *name, const char *value)
{
    assert_int_equal(SDL_setenv(name, value, 1), 0);
}

static void set_environment(const char *language, const char *lc_all, const char *lc_messages, const char *lang)
{
    set_variable("LANGUAGE", language);
    set_variable("LC_ALL", lc_all);
    set_variable("LC_MESSAGES", lc_messages);
    set_variable("LANG", lang);
}

static int set_up(void **state)
{
    set_environment("", "", "", "C");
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

TEST(a_file_in_the_user_folder_is_a_language_however_it_was_saved)
{
    write_language("pt-BR.INI", "\xEF\xBB\xBF[Ionwake]\r\n\r\nlanguage=Idioma\r\nOptions =\r\n@Name = Português\r\n");
    write_language("._pt-BR.ini", "what macOS leaves on a stick");
    write_language("notes.txt", "no language");
    write_language("Klingon.ini", "");
    open_languages();
    const int32_t before = languages_count(&languages);
    assert_int_equal(reports, 0);
    assert_true(languages_choose(&languages, "pt-br", &failure));
    assert_string_equal(languages_title(&languages, languages.spoken), "Português");
    assert_string_equal(phrasebook_find(&languages.phrases, "Language"), "Idioma");
    assert_string_equal(phrasebook_find(&languages.phrases, "Options"), "Options");
    assert_string_equal(languages_title(&languages, languages_find(&languages, "klingon", &failure)), "Klingon");

    write_language("chinese_simplified.ini", "Language = mine");
    open_languages();
    assert_int_equal(languages_count(&languages), before);
    assert_true(languages_choose(&languages, "chinese_simplified", &failure));
    assert_string_equal(phrasebook_find(&languages.phrases, "Language"), "mine");
}

TEST(a_faulty_file_is_named_and_left_out)
{
    static const char *const CASES[][2] = {
        {"Back = Retour\nOptions", "bad.ini:2: expected"},
        {"Forest = For\xEAt", "bad.ini:1: this line has a control code or is not UTF-8"},
        {"@locale = fr", "bad.ini:1: a language has @name, @locales and @font, but no @locale"},
        {"@font = Absent.ttf", "its font, Absent.ttf, is neither beside it nor in"},
        {"@font = ../fonts/Play-Bold.ttf", "bad.ini:1: @font takes a file's name with no folder"},
        {"@font = " ASSETS "/fonts/Play-Bold.ttf", "with no folder"},
        {"@font = a\\..\\b.ttf", "with no folder"},
        {"@font = C:b.ttf", "with no folder"},
        {"@font = ..", "with no folder"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        write_language("bad.ini", CASES[i][0]);
        open_languages();
        assert_int_equal(reports, 1);
        assert_contains(reported.text, CASES[i][1]);
        assert_int_equal(languages_find(&languages, "bad", &failure), NOT_FOUND);
    }
    write_language("bad.ini", "");
    write_language("System.ini", "");
    open_languages();
    assert_contains(reported.text, "System.ini: \"system\" stands for the system's language");
}

TEST(a_language_that_cannot_be_spoken_is_explained_and_gives_way_to_the_systems)
{
    write_language("twice.ini", "Back = a\nBack = a\nOptions = b\nBACK = c");
    write_language("unreadable.ini", "@font = twice.ini");
    open_languages();
    set_environment("", "", "", "zh_TW");
    static const char *const CASES[][2] = {
        {"klingon", "language takes system, english, chinese_simplified, chinese_traditional"},
        {"../english", "twice or unreadable, not \"../english\""},
        {"twice", "twice.ini:4: \"BACK\" has another translation on line 2"},
        {"unreadable", "twice.ini: is not a font that can be read"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_true(languages_choose(&languages, "english", &failure));
        assert_false(languages_choose(&languages, CASES[i][0], &failure));
        assert_contains(failure.text, CASES[i][1]);
        assert_string_equal(spoken(), "chinese_traditional");
    }
}

TEST(the_system_language_is_the_first_in_gettexts_order_that_has_a_file)
{
    write_language("angolan.ini", "@locales = pt-AO");
    write_language("serbian.ini", "@locales = sr@latin bs");
    open_languages();
    static const char *const CASES[][5] = {
        // LANGUAGE, LC_ALL, LC_MESSAGES, LANG
        {"", "", "", "zh_CN.UTF-8", "chinese_simplified"},
        {"", "", "", "zh_SG", "chinese_simplified"},
        {"", "", "", "zh-Hans-HK", "chinese_simplified"},
        {"", "", "", "zh-Hant-CN", "chinese_traditional"},
        {"", "", "", "zh_HK.Big5", "chinese_traditional"},
        {"", "", "", "zh_MO", "chinese_traditional"},
        {"", "", "", "ja_JP.eucJP", "japanese"},
        {"", "", "", "ko_KR.UTF-8", "korean"},
        {"", "", "", "de_AT.UTF-8", "german"},
        {"", "", "", "fr_CA", "french"},
        {"", "", "", "es_419", "spanish"},
        {"", "", "", "it_CH", "italian"},
        {"", "", "", "en_HK", "english"},
        {"", "", "", "zha_CN", "english"},
        {"", "", "", "qq_PT", "english"},
        {"", "", "", "pt_PT.UTF-8@euro", "portuguese_brazil"},
        {"", "", "", "pt_AO.UTF-8", "angolan"},
        {"", "", "", "sr_RS.UTF-8@latin", "serbian"},
        {"", "", "", "sr_RS.UTF-8", "english"},
        {"", "", "zh_TW", "zh_CN", "chinese_traditional"},
        {"", "pt", "zh_TW", "zh_CN", "portuguese_brazil"},
        {"", "qq_QQ", "", "zh_CN", "english"}, // LC_ALL hides LANG, and does not merely come before it
        {"zh_TW", "pt", "", "zh_CN", "chinese_traditional"},
        {"qq::en_GB:zh", "", "", "zh_CN", "english"},
        {":qq:pt:zh_TW", "", "", "zh_CN", "portuguese_brazil"},
        {"qq", "", "", "zh_CN", "chinese_simplified"},
        {"zh", "", "", "", "chinese_simplified"},
        {"zh", "", "", "C.UTF-8", "chinese_simplified"},
        {"zh", "C", "", "zh_CN", "english"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        set_environment(CASES[i][0], CASES[i][1], CASES[i][2], CASES[i][3]);
        assert_true(languages_choose(&languages, "system", &failure));
        assert_string_equal(words_format("%d %s", i, spoken()).text, words_format("%d %s", i, CASES[i][4]).text);
    }
}

TEST(a_turkish_locale_brings_turkish_capitals)
{
    write_language("turkish.ini", "@locales = tr_TR, tr");
    write_language("other.ini", "@locales = trv");
    open_languages();
    assert_true(languages_choose(&languages, "turkish", &failure));
    assert_string_equal(phrasebook_capitals(&languages.phrases, "dil").text, "DİL");
    assert_true(languages_choose(&languages, "other", &failure));
    assert_string_equal(phrasebook_capitals(&languages.phrases, "dil").text, "DIL");
}

static uint64_t look_of(Rasteriser rasteriser, uint32_t code_point)
{
    GlyphImage glyph = rasteriser.rasterise(rasteriser.context, code_point, 40);
    const uint64_t look =
        hash_bytes(glyph.image.pixels, (size_t)(glyph.image.width * glyph.image.height) * sizeof(Pixel));
    image_free(&glyph.image);
    return look;
}

TEST(the_spoken_languages_font_comes_first_and_may_lie_beside_its_file)
{
    enum { SHIP = 0x8239 }; // 船, which Taiwan and the mainland write differently
    FileData font;
    assert_true(file_read(ASSETS "/fonts/Hant-Bold.otf", 1 << 24, &font, &failure));
    scratch_write("languages/Mine.otf", font.bytes, font.size);
    file_data_free(&font);
    write_language("mine.ini", "@font = Mine.otf");
    open_languages();
    const Rasteriser rasteriser = languages_rasteriser(&languages);
    const uint64_t letter = look_of(rasteriser, 'A');
    assert_true(languages_choose(&languages, "chinese_traditional", &failure));
    const uint64_t traditional = look_of(rasteriser, SHIP);
    assert_true(languages_choose(&languages, "chinese_simplified", &failure));
    assert_int_not_equal(look_of(rasteriser, SHIP), traditional);
    assert_true(languages_choose(&languages, "mine", &failure));
    assert_int_equal(look_of(rasteriser, SHIP), traditional);
    assert_int_equal(look_of(rasteriser, 'A'), letter);
}

TEST(a_name_shows_in_any_language_or_its_first_missing_character_is_named)
{
    open_languages();
    assert_true(languages_can_show(&languages, "Zoë Ж Ω 王鑫 陳喆 渡辺さくら 김서준 박하늘", &failure));
    assert_false(languages_can_show(&languages, "王🚀ש", &failure));
    assert_string_equal(failure.text, "no font of the game has \"🚀\" (U+1F680)");
}

#define LANGUAGES_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        LANGUAGES_TEST(the_installed_languages_keep_their_names),
        LANGUAGES_TEST(a_file_in_the_user_folder_is_a_language_however_it_was_saved),
        LANGUAGES_TEST(a_faulty_file_is_named_and_left_out),
        LANGUAGES_TEST(a_language_that_cannot_be_spoken_is_explained_and_gives_way_to_the_systems),
        LANGUAGES_TEST(the_system_language_is_the_first_in_gettexts_order_that_has_a_file),
        LANGUAGES_TEST(a_turkish_locale_brings_turkish_capitals),
        LANGUAGES_TEST(the_spoken_languages_font_comes_first_and_may_lie_beside_its_file),
        LANGUAGES_TEST(a_name_shows_in_any_language_or_its_first_missing_character_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
