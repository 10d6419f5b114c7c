// Every screen, in a real window, by each kind of device.
//
// With IONWAKE_SHOTS naming a folder, it walks at every size, and saves a picture of each stop there.
#include "partner_fixture.h"

#include <stdlib.h>

typedef enum Hand { HAND_KEYS, HAND_MOUSE, HAND_PAD } Hand;

static const char *const LANGUAGES[] = {"english", "chinese_simplified", "chinese_traditional"};
static const char *const SIZES[] = {"1280x720", "800x600", "576x1024"};

static struct {
    Hand hand;
    Words name;
    int32_t stops;
    uint64_t seen; // Screens
} walk;

static void select_by_pad(int32_t item)
{
    for (int32_t tries = 0; game_menu()->selected != item; tries++) {
        const Menu *menu = game_menu();
        assert_true(tries < MENU_MAX_ITEMS);
        pad_hold(menu_step_is_sideways(menu, item) ? SDL_CONTROLLER_BUTTON_DPAD_RIGHT
                 : item < menu->selected           ? SDL_CONTROLLER_BUTTON_DPAD_UP
                                                   : SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                 1);
    }
}

static void choose_item(int32_t item)
{
    if (walk.hand == HAND_KEYS) {
        game_select(item);
        game_press("Return");
    } else if (walk.hand == HAND_PAD) {
        select_by_pad(item);
        pad_hold(SDL_CONTROLLER_BUTTON_A, 1);
    } else {
        game_point_at(item, 0.6f);
        game_send("click 1");
        game_frames(1);
    }
}

static void choose(const char *label)
{
    choose_item(game_item(label));
}

static void stop_at(Screen screen)
{
    assert_int_equal(game_screen(), screen);
    walk.seen |= BIT(screen);
    const char *folder = getenv("IONWAKE_SHOTS");
    if (folder) {
        game_capture(file_path_join(folder, words_format("%s-%02d.png", walk.name.text, walk.stops++).text).text);
    }
}

static void visit(const char *label, Screen screen)
{
    choose(label);
    stop_at(screen);
}

// The widest that a table can be.
static void fill_table(void)
{
    static const char *const NAMES[] = {"WWWWWWWWWWWW", "\xE7\x8E\x8B\xE5\xB0\x8F\xE6\x98\x8E", "Zo\xC3\xAB", "%s %n"};
    for (int32_t i = 0; i < TABLE_ROWS - 1; i++) {
        Score score = {{{""}, {"normal"}, {"kestrel"}, .edition = i > 0},
                       stamp_now(),
                       .continues = i % 3 == 2,
                       .points = 98765432 >> 2 * i,
                       .stage = i == 0 ? 6 : 7 - i / 2,
                       .won = i < 3,
                       .aids = (uint32_t)i / 2 % 4,
                       .with_partner = i % 4 == 2,
                       .slowdown = i % 2 ? 0 : 5 * i,
                       .named = true};
        (void)snprintf(score.name.text, sizeof score.name.text, "%s", NAMES[i % COUNT_OF(NAMES)]);
        scores_add(&app->profile.scores, &score);
    }
}

static void walk_the_options(void)
{
    visit("Options", SCREEN_OPTIONS);
    visit("Keys and buttons", SCREEN_KEYS);
    visit("For", SCREEN_KEYS);
    visit("For", SCREEN_KEYS);
    choose("Back");
    visit("Display", SCREEN_DISPLAY);
    choose("Back");
    visit("Comfort", SCREEN_COMFORT);
    choose("Back");
    visit("Credits", SCREEN_CREDITS);
    choose("Back");
    choose("Back");
    visit("How to play", SCREEN_HOW_TO_PLAY);
    for (int32_t page = 1; page < GUIDE_PAGES; page++) {
        visit("Page", SCREEN_HOW_TO_PLAY);
    }
    choose("Back");
    assert_true(folder_create(file_path_join(game_user_folder(), "packs/Moon").text, &app->error));
    game_write("packs/Moon/stage.wake", "enemy moth { sprite hornit  hul 5\n fier orb }\nstage moon { number 2 }");
    visit("Packs", SCREEN_PACKS);
    visit("Moon", SCREEN_FAULTS);
    choose("Back");
    game_frame_with("", "", SOURCE_DIR "/assets/new-pack");
    stop_at(SCREEN_INSTALL);
    choose("Back");
    choose("Back");
}

static bool is_in_the_fight(void)
{
    return app->session.run->world->progress.tick >= 14 * TICKS_PER_SECOND;
}

// Games are cut short by hand here; test_keeping.c plays them out.
static void walk_a_game(void)
{
    visit("Start", SCREEN_HANGAR);
    choose("Launch");
    game_fly(PILOT_BOT, is_in_the_fight);
    game_press("Escape");
    choose("Title"); // which leaves a campaign to resume
    choose("Start");
    choose("Launch");
    game_fly(PILOT_BOT, is_in_the_fight);
    game_frames(1);
    stop_at(SCREEN_PLAY);
    game_press("F2");
    stop_at(SCREEN_RESTART);
    choose("Go on");
    game_press("Escape");
    stop_at(SCREEN_PAUSED);
    choose("Go on");
    *game_ship() = (Ship){SHIP_WRECKED, .hull = {0, 100}, .score = 1234567, .tally = game_ship()->tally};
    game_frames(2);
    game_wait_on_screen(TICKS_PER_SECOND);
    stop_at(SCREEN_LOST);
    choose("Enter your name");
    choose("B");
    visit("O", SCREEN_NAME);
    visit("Done", SCREEN_SCORES);
    assert_string_equal(app->profile.settings.names[0].text, "BO");
    choose("Back");
    choose("Continue");
    app->session.run->world->progress.phase = PHASE_WON;
    game_frames(1);
    game_wait_on_screen(ENDING_TICKS - 10);
    stop_at(SCREEN_ENDING);
    game_frames(12);
    game_wait_on_screen(TICKS_PER_SECOND);
    stop_at(SCREEN_WON);
    choose("Title");
}

// The pack gives the list a mission that is over at once, with as much to say as any has.
static void walk_the_challenges(void)
{
    assert_true(folder_create(file_path_join(game_user_folder(), "packs/Lesson").text, &app->error));
    game_write(
        "packs/Lesson/lesson.wake",
        "mission walk { title \"A lesson with a rather long title\"  chapter \"A chapter with a long title too\"\n"
        "briefing \"Fly across in front of the fire until the gauge is full, wait for the thickest wave of all, and "
        "only then let the lightning go, as near to its guns as you dare.\"\n"
        "most score  bronze 1000000  silver 20000000  gold 300000000  clock 45s  without shots  without bombs }\n"
        "stage walk { checkpoint c { award 23456789; wait 5 } }");
    choose("Packs");
    choose("Lesson");
    visit("Challenges", SCREEN_CHALLENGES);
    app->screens.mission = (Name){"walk"};
    screens_push(&app->screens, SCREEN_MISSIONS);
    stop_at(SCREEN_MISSIONS);
    choose_item(game_menu()->selected);
    stop_at(SCREEN_BRIEFING);
    choose("Launch");
    game_fly(PILOT_IDLE, NULL);
    game_frames(1);
    game_wait_on_screen(TICKS_PER_SECOND);
    stop_at(SCREEN_RESULTS);
    choose("Missions");
    choose("Back");
    choose("Back");
    visit("Records", SCREEN_RECORDS);
    choose("Back");
    game_frame_with("", "", SOURCE_DIR "/tests/samples/replay-3.replay");
    game_frames(1);
    stop_at(SCREEN_DROPPED);
    choose("Back");
    assert_true(app_carry_out(app, &(AppRequest){ASK_PACK, .path = {""}}, &app->error));
    game_frames(1);
}

// It hosts on loopback, where the router is not offered.
static void walk_online(void)
{
    app->options.host = LOOPBACK;
    visit("Online", SCREEN_ONLINE);
    visit("Host through a relay", SCREEN_RELAY);
    choose("Back");
    visit("Join", SCREEN_JOIN);
    choose("Clear");
    visit("Join", SCREEN_JOIN);
    choose("Back");
    visit("Host", SCREEN_LOBBY);
    partner_join("WWWWWWWWWWWW");
    AWAIT_BOTH(game_menu()->lobby.seats[GUEST].ready);
    game_frames(1);
    stop_at(SCREEN_LOBBY);
    visit("Change my name", SCREEN_OWN_NAME);
    choose("Done");
    choose("Ready");
    AWAIT_BOTH(game_screen() == SCREEN_PLAY);
    stop_at(SCREEN_PLAY);
    partner_quit();
    AWAIT(game_screen() == SCREEN_PARTED);
    game_wait_on_screen(TICKS_PER_SECOND);
    stop_at(SCREEN_PARTED);
    choose("Keep the campaign");
}

static void walk_the_rest(void)
{
    visit("Resume", SCREEN_CAMPAIGNS);
    choose_item(0);
    stop_at(SCREEN_FILE);
    assert_true(
        app_carry_out(app, &(AppRequest){ASK_RESUME, .campaign = app->screens.files.list.items[0]}, &app->error));
    stop_at(SCREEN_RESUMING); // it is over in a frame or two, so no hand is quick enough to choose it and look
    AWAIT(game_screen() == SCREEN_PLAY);
    game_press("Escape");
    choose("Title");
    visit("Practice", SCREEN_PRACTICE);
    choose("Launch");
    game_fly(PILOT_BOT, is_in_the_fight);
    game_press("Escape");
    stop_at(SCREEN_PAUSED);
    choose("Title");
    visit("Replays", SCREEN_REPLAYS);
    choose_item(0);
    stop_at(SCREEN_FILE);
    choose("Watch");
    choose("Pause");
    AWAIT(!app->session.run->scout);
    run_seek(app->session.run, 13 * TICKS_PER_SECOND);
    AWAIT(run_status(app->session.run) != RUN_SEEKING);
    stop_at(SCREEN_VIEWER);
    choose("Take over");
    game_press("grave");
    game_type("help");
    game_press("Return");
    game_type("graph");
    game_press("Return");
    stop_at(SCREEN_CONSOLE);
}

static void walk_in(int32_t language, int32_t size, Hand hand)
{
    walk.hand = hand;
    walk.name = words_format("%s-%s", LANGUAGES[language], SIZES[size]);
    walk.stops = 0;
    walk.seen = 0;
    game_write("settings.ini", words_format("language = %s", LANGUAGES[language]).text);
    game_open(words_format("--size %s", SIZES[size]).text);
    assert_int_equal(app->resources.languages.spoken,
                     languages_find(&app->resources.languages, LANGUAGES[language], &app->error));
    fill_table();
    stop_at(SCREEN_TITLE);
    walk_the_options();
    walk_the_challenges();
    walk_online();
    walk_a_game();
    walk_the_rest();
    assert_int_equal(walk.seen, BIT(SCREEN_COUNT) - 1);
    game_close(NULL);
}

static void walk_by(Hand hand)
{
    for (int32_t size = 0; size < COUNT_OF(SIZES); size++) {
        if (size == (int32_t)hand || getenv("IONWAKE_SHOTS")) {
            walk_in((int32_t)hand, size, hand);
        }
    }
}

TEST(the_keyboard_reaches_every_screen)
{
    walk_by(HAND_KEYS);
}

TEST(the_mouse_works_every_menu)
{
    walk_by(HAND_MOUSE);
}

TEST(a_pad_works_every_menu)
{
    pad_plug_in();
    walk_by(HAND_PAD);
    pad_pull_out();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_keyboard_reaches_every_screen),
        cmocka_unit_test(the_mouse_works_every_menu),
        cmocka_unit_test(a_pad_works_every_menu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
