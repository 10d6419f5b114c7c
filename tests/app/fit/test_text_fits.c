// In every language, no text is cut off, overlaps other text, leaves its panel or is shrunk past easy reading.
//
//     test_text_fits                            measures every language
//     test_text_fits LANGUAGE                   measures one
//     test_text_fits LANGUAGE SCENE FOLDER      saves pictures of a scene, such as hangar; * in its name stands for
//     anything
#include "input/bindings.h"
#include "support/test.h"
#include "tour.h"

#include <SDL.h>

#include <stdlib.h>
#include <string.h>

static Tour the_tour = {.only = ""};
static const char *only_language;
static Words user_folder;

Frame tour_frame(const Tour *tour)
{
    App *app = tour->app;
    const Run *run = app->session.run;
    const Menu *menu = screens_menu(app_screen_context(app));
    return (Frame){
        run->world,
        run->content,
        app->session.scene,
        .demonstration = session_is_demonstrating(&app->session),
        .phrases = &app->resources.languages.phrases,
        .screen = screens_top(&app->screens),
        .screen_ticks = 10 * TICKS_PER_SECOND,
        .menu = menu,
        .keys = &app->caps,
        .timeline = &run->timeline,
        .length = run->replay.inputs.count,
        .touch = {app->touch.on, .density = 2, .offered = UINT64_MAX},
    };
}

// In the pattern, * stands for anything.
static bool matches(const char *pattern, const char *name)
{
    if (*pattern == '*') {
        return matches(pattern + 1, name) || (*name && matches(pattern, name + 1));
    }
    return *pattern == *name && (!*name || matches(pattern + 1, name + 1));
}

void tour_look(Tour *tour, Frame frame, Windows windows, const char *scene)
{
    tour->screens |= BIT(frame.screen);
    if (!tour->pictures) {
        ruler_measure(tour->ruler, frame, windows, scene);
    } else if (matches(tour->only, scene)) {
        ruler_save_pictures(tour->ruler, frame, windows, scene, tour->pictures);
    }
}

const char *tour_phrase(const Tour *tour, const char *english)
{
    const Phrasebook *book = &tour->app->resources.languages.phrases;
    if (!only_language && book->phrases.count > 0 && phrasebook_find(book, english) == phrasebook_find(NULL, english)) {
        fail_msg("the language has no such phrase: %s", english);
    }
    return app_tr(tour->app, english);
}

static void copy_to_user_folder(const char *sample, const char *folder, const char *name)
{
    const FilePath place = file_path_join(user_folder.text, folder);
    FileData file;
    Error error;
    assert_true(folder_create(place.text, &error) &&
                file_read(file_path_join(SOURCE_DIR "/tests/samples", sample).text, 1 << 24, &file, &error) &&
                file_write(file_path_join(place.text, name).text, file.bytes, file.size, &error));
    file_data_free(&file);
}

// In each table, rows with every mark that a score can have, two at a time.
static void add_scores(App *app)
{
    const Content *content = app->resources.assets.content;
    for (int32_t game = NOT_FOUND; game < content->mode_count && (game < 0 || !content->modes[game].mission); game++) {
        const ModeDef *mode = game < 0 ? NULL : &content->modes[game];
        for (int32_t i = 0; i < 5; i++) {
            Score score = {{{""}, {"normal"}, {"kestrel"}, .edition = i < 4 ? content->rules.edition : 0},
                           stamp_now(),
                           .continues = i == 0,
                           .points = 9876543 >> i,
                           .stage = 7 - i,
                           .won = i < 2,
                           .slowdown = i == 1 ? 30 : 0,
                           .named = true,
                           .name = {"Player"},
                           .retries = i == 0,
                           .chosen_seed = i == 1,
                           .aids = i == 2 ? BIT(AID_AUTO_BOMB) | BIT(AID_AUTO_DISCHARGE) : 0};
            if (mode) {
                score.league =
                    league_of_mode((Name){""}, content, mode, content->default_difficulty, 0, 20270131, false);
                score.least = mode->least;
                score.points >>= mode->least ? 8 : 0;
            }
            scores_add(&app->profile.scores, &score);
        }
    }
}

static int open_game(void **state)
{
    (void)state;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    user_folder = words_format("user-%s", stamp_now().text);
    copy_to_user_folder("replay-3.replay", "replays", "2027-01-31_12-00-00_abcdef.replay");
    copy_to_user_folder("replay-3.replay", "campaigns", "2027-01-31_12-00-00_abcdef.replay");
    App *app = the_tour.app = memory_alloc(1, sizeof *app);
    char renderer[] = "--renderer=software";
    assert_true(options_parse(&app->options, 1, (char *[]){renderer}, UINT64_MAX, &app->error));
    app->options.user_dir = user_folder.text;
    app->options.host = "127.0.0.1:0";
    if (app_open(app) != EXIT_SUCCESS) {
        fail_msg("%s", app->error.text);
    }
    add_scores(app);
    the_tour.ruler = ruler_create(&app->resources.assets, &app->resources.languages);
    return 0;
}

static int close_game(void **state)
{
    (void)state;
    ruler_free(the_tour.ruler);
    app_close(the_tour.app);
    free(the_tour.app);
    free(the_tour.seen.items);
    return system(words_format("rm -rf %s", user_folder.text).text);
}

static void speak(const char *language)
{
    Error error;
    if (!languages_choose(&the_tour.app->resources.languages, language, &error)) {
        fail_msg("%s", error.text);
    }
    ruler_begin(the_tour.ruler, language);
}

static void take_in_hand(bool by_touch)
{
    App *app = the_tour.app;
    app->touch.on = app->screens.by_touch = app->screens.touched = by_touch;
    bindings_caps(&app->profile.settings, &app->resources.languages.phrases, &app->caps);
    if (by_touch) {
        bindings_keep_touch(&app->caps, &app->resources.languages.phrases);
    }
}

TEST(all_text_fits_in_every_language)
{
    const Languages *languages = &the_tour.app->resources.languages;
    int32_t faults = 0;
    for (int32_t i = 0; i < (only_language ? 1 : languages_count(languages)); i++) {
        speak(only_language ? only_language : languages_name(languages, i));
        the_tour.seen.count = 0;
        for (int32_t by_touch = 0; by_touch <= 1; by_touch++) {
            take_in_hand(by_touch);
            tour_the_menus(&the_tour);
            tour_the_field(&the_tour);
        }
        faults += ruler_faults(the_tour.ruler);
    }
    assert_int_equal(the_tour.screens | BIT(SCREEN_NAME),
                     BIT(SCREEN_COUNT) - 1); // it is laid out as SCREEN_OWN_NAME is
    assert_int_equal(faults, 0);
}

static void assert_fault(const char *line, Screen screen, const char *fault)
{
    Phrasebook *book = &the_tour.app->resources.languages.phrases;
    Error error;
    speak("english");
    take_in_hand(false);
    assert_true(phrasebook_read(book, "long.ini", line, strlen(line), &error));
    screens_reset(&the_tour.app->screens, screen);
    Frame frame = tour_frame(&the_tour);
    frame.demonstration = false;
    ruler_measure(the_tour.ruler, frame, WIDE_WINDOW, "on purpose");
    assert_true(ruler_faults(the_tour.ruler) > 0);
    assert_contains(ruler_report(the_tour.ruler), fault);
}

TEST(an_overlong_phrase_is_named)
{
    assert_fault("Quit = Donaudampfschifffahrtsgesellschaftskapitän", SCREEN_TITLE,
                 "english, on purpose, wide: \"DONAUDAMPFSCHIFFFAHRTSGESELLSCHAFTSKAPITÄN\" is shrunk to");
    assert_fault("Chain = Donaudampfschifffahrtsgesell", SCREEN_PLAY, "GESELL\" overlaps");
    assert_fault("Bombs = Donaudampfschiff", SCREEN_PLAY, "SCHIFF\" crosses the edge of a panel");
    assert_fault("Bombs = Donaudampfschifffahrtsgesellschaft", SCREEN_PLAY, "SCHAFT\" is cut off");
}

int main(int argc, char **argv)
{
    only_language = argc > 1 ? argv[1] : NULL;
    the_tour.only = argc > 3 ? argv[2] : "";
    the_tour.pictures = argc > 3 ? argv[3] : NULL;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_text_fits_in_every_language),
        cmocka_unit_test(an_overlong_phrase_is_named),
    };
    return cmocka_run_group_tests(tests, open_game, close_game);
}
