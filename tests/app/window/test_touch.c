// The whole game by touch alone, in a window of a phone's size. The fingers are pushed SDL events.
#include "game_fixture.h"

#include <math.h>

enum { TOUCH_DEVICE = 7, LEFT_THUMB = 1, RIGHT_THUMB = 2, PALM = 3 };

static const FramePoint DECK = {300, 740}; // free glass under the field
static const float SCALE = 390.0f / FIELD_WIDTH;

static void push(Uint32 type, int32_t finger, FramePoint at)
{
    const DisplayInfo info = display_info(app->display);
    SDL_Event event = {.tfinger = {.type = type,
                                   .touchId = TOUCH_DEVICE,
                                   .fingerId = finger,
                                   .x = at.x / (float)info.width,
                                   .y = at.y / (float)info.height}};
    assert_int_equal(SDL_PushEvent(&event), 1);
}

static void act(Uint32 type, int32_t finger, FramePoint at)
{
    push(type, finger, at);
    game_frames(1);
}

static FramePoint beside(FramePoint at, float x, float y)
{
    return (FramePoint){at.x + x, at.y + y};
}

static void tap(FramePoint at)
{
    act(SDL_FINGERDOWN, LEFT_THUMB, at);
    act(SDL_FINGERUP, LEFT_THUMB, at);
}

static void stroke(FramePoint from, float x, float y, int32_t frames)
{
    act(SDL_FINGERDOWN, RIGHT_THUMB, from);
    for (int32_t i = 1; i <= frames; i++) {
        act(SDL_FINGERMOTION, RIGHT_THUMB, beside(from, x * (float)i / (float)frames, y * (float)i / (float)frames));
    }
    act(SDL_FINGERUP, RIGHT_THUMB, beside(from, x, y));
}

// With IONWAKE_SHOTS naming a folder, the tests leave pictures there.
static void shoot(const char *name)
{
    const char *folder = SDL_getenv("IONWAKE_SHOTS");
    const DisplayInfo info = display_info(app->display);
    if (folder) {
        game_capture(words_format("%s/%dx%d-%s.png", folder, info.width, info.height, name).text);
    }
}

static void open_phone(const char *arguments)
{
    game_open(words_format("--size 390x844 %s", arguments).text);
    stroke((FramePoint){2, 2}, 0, 0, 0);
}

static void open_in_play(const char *arguments)
{
    open_phone(arguments);
    run_hold(app->session.run, 0);
    game_frames(1);
}

// The least rectangle round the pixels that work a button, or else a menu's item.
static PixelRect extent_of(uint64_t button, int32_t item)
{
    const DisplayInfo info = display_info(app->display);
    int32_t left = INT32_MAX, top = INT32_MAX, right = -1, bottom = -1;
    for (int32_t y = 0; y < info.height; y += 2) {
        for (int32_t x = 0; x < info.width; x += 4) {
            const FramePoint pixel = {(float)x, (float)y};
            if (button ? view_touch_button(app->resources.view, pixel) == button
                       : view_menu_spot(app->resources.view, pixel, NOT_FOUND).item == item) {
                left = int_min(left, x), right = int_max(right, x), top = int_min(top, y), bottom = y;
            }
        }
    }
    return right < 0 ? (PixelRect){0} : (PixelRect){left, top, right - left + 4, bottom - top + 2};
}

static FramePoint middle_of(PixelRect rect)
{
    assert_false(pixel_rect_is_empty(rect));
    return (FramePoint){(float)rect.x + (float)rect.width / 2, (float)rect.y + (float)rect.height / 2};
}

static FramePoint button(Action action)
{
    return middle_of(extent_of(BIT(action), 0));
}

// Drags the list until a fingertip's worth of the item shows.
static FramePoint find(int32_t item)
{
    for (int32_t tries = 0; extent_of(0, item).height < 42; tries++) {
        assert_true(tries < 12);
        int32_t shown = 0;
        while (extent_of(0, shown).height < 42) {
            assert_true(++shown < game_menu()->count);
        }
        const PixelRect row = extent_of(0, shown);
        stroke((FramePoint){(float)row.x + 8, middle_of(row).y}, 0, item < shown ? 90.0f : -90.0f, 2);
    }
    return middle_of(extent_of(0, item));
}

static FramePoint along_value(int32_t item, float along)
{
    FramePoint at = {0, find(item).y};
    while (view_menu_spot(app->resources.view, at, item).along < along) {
        at.x++;
    }
    return at;
}

static void choose(const char *label, Screen then)
{
    tap(find(game_item(label)));
    assert_int_equal(game_screen(), then);
    static const char *const KEYS[] = {"Enter ", "Esc", "Left and Right", "Type ", "?"};
    for (int32_t i = 0; i < COUNT_OF(KEYS); i++) {
        assert_null(strstr(game_menu()->hint.text, KEYS[i]));
    }
    shoot(words_format("%02d", (int)then).text);
}

static void assert_ship_moved(Vec2 from, float x, float y)
{
    assert_float_equal(fixed_to_float(game_ship()->position.x - from.x), x / SCALE, 0.6);
    assert_float_equal(fixed_to_float(game_ship()->position.y - from.y), y / SCALE, 0.6);
}

TEST(the_ship_moves_as_far_as_the_finger_and_fires_by_itself)
{
    open_in_play("--stage 2");
    const Vec2 from = game_ship()->position;
    act(SDL_FINGERDOWN, RIGHT_THUMB, DECK);
    assert_ship_moved(from, 0, 0);
    assert_true(game_ship()->buttons & BUTTON_FIRE);
    for (int32_t i = 1; i <= 10; i++) { // within its speed, it is there in the same frame
        act(SDL_FINGERMOTION, RIGHT_THUMB, beside(DECK, 2.0f * (float)i, -3.0f * (float)i));
        assert_ship_moved(from, 2.0f * (float)i, -3.0f * (float)i);
    }
    act(SDL_FINGERMOTION, RIGHT_THUMB, beside(DECK, -40, -30)); // a flick
    act(SDL_FINGERUP, RIGHT_THUMB, (FramePoint){0, 0});         // cancelled
    for (int32_t i = 0; i < 20; i++) {
        game_frames(1);
        assert_true(game_ship()->travel.x <= 0);
    }
    assert_ship_moved(from, -40, -30);

    settings_set_number(&app->profile.settings, SETTING_TOUCH_SENSITIVITY, 200);
    stroke((FramePoint){100, 200}, 20, 0, 10);
    assert_ship_moved(from, 0, -30);
    stroke((FramePoint){100, 200}, 0, 300, 20); // far past the edge, which owes it nothing
    const Vec2 edge = game_ship()->position;
    stroke(DECK, 0, -10, 5);
    assert_ship_moved(edge, 0, -20);
}

TEST(a_ship_climbs_out_from_under_a_finger_only_as_that_moves)
{
    open_in_play("--stage 2");
    const Vec2 from = game_ship()->position;
    FramePoint at = {195, 0};
    while (view_field_point(app->resources.view, at).y < (float)ship_y()) {
        at.y++;
    }
    tap(at);
    game_frames(3);
    assert_ship_moved(from, 0, 0);
    stroke(at, 70, 0, 25);
    assert_true(view_field_point(app->resources.view, at).y - (float)ship_y() > 70);
}

TEST(other_fingers_and_the_made_up_mouse_leave_the_ship_alone)
{
    open_in_play("--stage 2");
    const Vec2 from = game_ship()->position;
    const int32_t bombs = game_ship()->bombs;
    act(SDL_FINGERDOWN, PALM, (FramePoint){380, 830});
    act(SDL_FINGERDOWN, RIGHT_THUMB, DECK);
    act(SDL_FINGERMOTION, RIGHT_THUMB, beside(DECK, 0, -12));
    push(SDL_FINGERMOTION, PALM, (FramePoint){376, 830});
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .which = SDL_TOUCH_MOUSEID, .xrel = 200}});
    SDL_PushEvent(&(SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN, .which = SDL_TOUCH_MOUSEID, .button = 1}});
    game_frames(3);
    assert_true(app->touch.on && app->touch.held == 0);

    const FramePoint bomb = button(ACTION_BOMB);
    act(SDL_FINGERDOWN, LEFT_THUMB, bomb);
    act(SDL_FINGERMOTION, LEFT_THUMB, beside(bomb, 100, 0));
    act(SDL_FINGERUP, LEFT_THUMB, beside(bomb, 100, 0));
    assert_int_equal(game_ship()->bombs, bombs - 1);
    assert_ship_moved(from, 0, -12);

    tap(button(ACTION_PAUSE));
    assert_int_equal(game_screen(), SCREEN_PAUSED);
    const FramePoint title = find(game_item("Title"));
    act(SDL_FINGERMOTION, RIGHT_THUMB, title); // it is still down from the game
    act(SDL_FINGERUP, RIGHT_THUMB, title);
    act(SDL_FINGERDOWN, LEFT_THUMB, title);
    act(SDL_FINGERUP, LEFT_THUMB, (FramePoint){0, 0}); // cancelled
    choose("Go on", SCREEN_PLAY);
    game_frames(3);
    assert_ship_moved(from, 0, -12);

    game_press("Left");
    assert_int_equal(view_touch_button(app->resources.view, bomb), 0);
    assert_false(game_ship()->buttons & BUTTON_FIRE);
}

TEST(charge_is_tapped_or_held_and_focus_held_or_left_on)
{
    open_in_play("--stage 2");
    const FramePoint charge = button(ACTION_CHARGE);
    game_ship()->wake.gauge = 20;
    const int32_t discharges = game_ship()->wake.arc.number;
    tap(charge);
    game_frames(2);
    assert_int_equal(game_ship()->wake.arc.number, discharges + 1);
    act(SDL_FINGERDOWN, LEFT_THUMB, charge);
    game_frames(20);
    assert_true(game_ship()->charge > 5);
    act(SDL_FINGERUP, LEFT_THUMB, charge);
    assert_int_equal(game_ship()->charge, 0);

    const FramePoint focus = button(ACTION_FOCUS);
    tap(focus);
    assert_true(game_ship()->buttons & BUTTON_FOCUS);
    tap(focus);
    assert_false(game_ship()->buttons & BUTTON_FOCUS);
    act(SDL_FINGERDOWN, LEFT_THUMB, focus);
    game_frames(20);
    assert_true(game_ship()->buttons & BUTTON_FOCUS);
    act(SDL_FINGERUP, LEFT_THUMB, focus);
    assert_false(game_ship()->buttons & BUTTON_FOCUS);

    const int32_t tick = run_tick(app->session.run);
    tap(button(ACTION_REWIND));
    assert_true(run_tick(app->session.run) < tick);
}

static bool has_a_good_gauge(void)
{
    return game_ship()->wake.gauge > 90;
}

TEST(buttons_and_rows_are_large_enough_on_any_screen)
{
    static const char *const SIZES[] = {"390x844", "360x640", "375x553", "844x390", "768x1024", "1180x820"};
    for (int32_t i = 0; i < COUNT_OF(SIZES); i++) {
        open_in_play(words_format("--size %s --stage 1 --checkpoint harbour", SIZES[i]).text);
        const DisplayInfo info = display_info(app->display);
        if (SDL_getenv("IONWAKE_SHOTS")) {
            stroke((FramePoint){(float)info.width / 2, 200}, 30, 0, 10);
            game_fly(PILOT_ACE, has_a_good_gauge);
            game_frames(3);
            shoot("play");
        }
        const float across = view_field_point(app->resources.view, (FramePoint){(float)info.width, 0}).x -
                             view_field_point(app->resources.view, (FramePoint){0, 0}).x;
        assert_true(i > 2 || fabsf(across - FIELD_WIDTH) < 1);
        for (int32_t action = ACTION_BOMB; action <= ACTION_FOCUS; action++) {
            const PixelRect reach = extent_of(BIT(action), 0);
            assert_true(reach.width >= 64 && reach.height >= 64);
        }
        assert_true(button(ACTION_CHARGE).x < (float)info.width * 0.25f);
        tap(button(ACTION_PAUSE));
        choose("Options", SCREEN_OPTIONS);
        tap(along_value(game_item("Touch buttons"), 0.9f));
        choose("Back", SCREEN_PAUSED);
        choose("Go on", SCREEN_PLAY);
        assert_true(button(ACTION_CHARGE).x > (float)info.width * 0.75f);
        game_close(NULL);
    }
}

TEST(a_dense_screen_has_the_same_buttons_in_more_pixels)
{
    open_in_play("--stage 1");
    const FramePoint bomb = button(ACTION_BOMB);
    const Run *run = app->session.run;
    const Frame frame = {run->world, run->content, app->session.scene, .keys = &app->caps,
                         .touch = {.shown = true, .density = 2, .offered = BIT(ACTION_BOMB)}};
    (void)view_draw(app->resources.view, &frame, 780, 1688);
    for (int32_t away = -70; away <= 70; away += 70) {
        assert_int_equal(view_touch_button(app->resources.view, (FramePoint){2 * bomb.x + (float)away, 2 * bomb.y}),
                         BIT(ACTION_BOMB));
    }
}

static void visit(const char *label, Screen screen)
{
    const Screen from = game_screen();
    choose(label, screen);
    choose("Back", from);
}

TEST(the_menus_work_by_touch_alone)
{
    open_phone("--size 360x640");
    assert_string_equal(game_menu()->hint.text, "Tap to begin");
    game_frames(30);
    app->screens.idle_ticks = 60 * TICKS_PER_SECOND; // the tap that brings the menu back chooses nothing
    game_frames(1);
    tap((FramePoint){180, 180});
    assert_int_equal(game_screen(), SCREEN_TITLE);

    choose("Options", SCREEN_OPTIONS);
    const int32_t *numbers = app->profile.settings.numbers;
    stroke(along_value(game_item("Music"), 0.9f), -200, 0, 2);
    assert_int_equal(numbers[SETTING_MUSIC], 0);
    tap(along_value(game_item("Music"), 0.5f));
    assert_int_equal(numbers[SETTING_MUSIC], 50);
    stroke(along_value(game_item("Effects"), 0.2f), 4, -60, 3);
    assert_int_equal(numbers[SETTING_EFFECTS], 100);
    assert_float_equal(view_menu_scroll(app->resources.view), 80, 2);
    visit("Keys and buttons", SCREEN_KEYS);
    visit("Display", SCREEN_DISPLAY);
    visit("Comfort", SCREEN_COMFORT);
    visit("Credits", SCREEN_CREDITS);
    choose("Back", SCREEN_TITLE);
    visit("Practice", SCREEN_PRACTICE);
    visit("Online", SCREEN_ONLINE);
    visit("Packs", SCREEN_PACKS);
    visit("Records", SCREEN_RECORDS);
    choose("How to play", SCREEN_HOW_TO_PLAY);
    tap(along_value(0, 0.1f));
    assert_int_equal(game_menu()->page, GUIDE_PAGES - 1);
    for (int32_t i = 0; i <= GUIDE_CONTROLS; i++) {
        tap(along_value(0, 0.9f));
    }
    assert_int_equal(game_menu()->page, GUIDE_CONTROLS);
    shoot("controls");
    choose("Back", SCREEN_TITLE);

    choose("Challenges", SCREEN_CHALLENGES);
    visit("Caravan", SCREEN_HANGAR);
    choose("Missions", SCREEN_MISSIONS);
    tap(find(1));
    shoot("briefing");
    choose("Launch", SCREEN_PLAY);
    game_fly(PILOT_IDLE, NULL);
    game_frames(2);
    game_wait_on_screen(5 * TICKS_PER_SECOND);
    shoot("results");
    choose("Retry", SCREEN_PLAY);
    tap(button(ACTION_PAUSE));
    choose("Missions", SCREEN_MISSIONS);
    choose("Back", SCREEN_CHALLENGES);
    choose("Back", SCREEN_TITLE);
}

TEST(a_campaign_is_lost_named_continued_and_watched_by_touch_alone)
{
    open_phone("");
    choose("Start", SCREEN_HANGAR);
    tap(along_value(game_item("Difficulty"), 0.9f));
    tap(along_value(game_item("Difficulty"), 0.9f));
    choose("Launch", SCREEN_PLAY);
    game_fly(PILOT_SWAY, NULL);
    game_frames(2);
    game_wait_on_screen(TICKS_PER_SECOND);
    shoot("lost");
    choose("Enter your name", SCREEN_NAME);
    static const char *const TYPED[] = {"A", "D", "X", "\xC2\xAB", "A"};
    for (int32_t i = 0; i < COUNT_OF(TYPED); i++) {
        choose(TYPED[i], SCREEN_NAME);
    }
    choose("Done", SCREEN_SCORES);
    assert_string_equal(app->profile.settings.names[0].text, "ADA");
    choose("Back", SCREEN_LOST);
    choose("Continue", SCREEN_PLAY);
    tap(button(ACTION_PAUSE));
    choose("Title", SCREEN_TITLE);
    visit("Resume", SCREEN_CAMPAIGNS);

    choose("Replays", SCREEN_REPLAYS);
    tap(find(0));
    choose("Watch", SCREEN_VIEWER);
    choose("Pause", SCREEN_VIEWER);
    const int32_t length = app->session.run->replay.inputs.count;
    AWAIT(app->session.run->timeline.end == length);
    const FramePoint start = along_value(0, 0.05f);
    stroke(start, along_value(0, 0.25f).x - start.x, 20, 2);
    AWAIT(abs(run_tick(app->session.run) * 100 / length - 25) <= 1);
    tap(find(game_item("Back")));
    assert_int_not_equal(game_screen(), SCREEN_VIEWER);
}

static bool is_choosing(void)
{
    return game_ship()->choosing;
}

TEST(an_upgrade_is_taken_by_tapping_its_card_and_a_tap_ends_the_ending)
{
    open_phone("");
    choose("Start", SCREEN_HANGAR);
    choose("Launch", SCREEN_PLAY);
    game_ship()->safe_ticks = 600 * TICKS_PER_SECOND;
    game_fly(PILOT_SWAY, is_choosing);
    assert_true(is_choosing());
    game_frames(1);
    game_idle(TICKS_PER_SECOND);
    tap(DECK);
    shoot("upgrades");
    assert_true(is_choosing());
    const int32_t card = ship_x() < FIELD_WIDTH / 2 ? 2 : 0;
    const int32_t offer = game_ship()->offers[card];
    tap((FramePoint){65 + 130 * (float)card, 330});
    game_idle(2 * TICKS_PER_SECOND);
    assert_int_equal(game_ship()->upgrades, 1U << offer);

    screens_push(&app->screens, SCREEN_ENDING);
    game_wait_on_screen(5 * TICKS_PER_SECOND);
    tap(DECK);
    assert_int_equal(game_screen(), SCREEN_WON);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_ship_moves_as_far_as_the_finger_and_fires_by_itself),
        GAME_TEST(a_ship_climbs_out_from_under_a_finger_only_as_that_moves),
        GAME_TEST(other_fingers_and_the_made_up_mouse_leave_the_ship_alone),
        GAME_TEST(charge_is_tapped_or_held_and_focus_held_or_left_on),
        GAME_TEST(buttons_and_rows_are_large_enough_on_any_screen),
        GAME_TEST(a_dense_screen_has_the_same_buttons_in_more_pixels),
        GAME_TEST(the_menus_work_by_touch_alone),
        GAME_TEST(a_campaign_is_lost_named_continued_and_watched_by_touch_alone),
        GAME_TEST(an_upgrade_is_taken_by_tapping_its_card_and_a_tap_ends_the_ending),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
