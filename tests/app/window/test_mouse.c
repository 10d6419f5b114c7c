// The mouse. The field is 480x640, and the camera pans across it a little with the ship.
#include "game_fixture.h"

#include <math.h>
#include <stdlib.h>

static const float TOP_SPEED = 320.0f / 60; // pixels a tick

static int32_t ship_x_as_seen(void)
{
    return (int32_t)lroundf(fixed_to_float(game_ship()->position.x) - app->session.scene->camera.pan);
}

// Returns the longest step.
static float fly(int32_t ticks)
{
    float longest = 0;
    for (int32_t i = 0; i < ticks; i++) {
        const Vec2 from = game_ship()->position;
        game_frames(1);
        const Vec2 to = game_ship()->position;
        longest = fmaxf(longest, hypotf(fixed_to_float(to.x - from.x), fixed_to_float(to.y - from.y)));
    }
    return longest;
}

TEST(the_ship_flies_to_the_crosshair_at_its_top_speed_and_no_faster)
{
    game_open("--stage 1");
    game_point(240, 560);
    game_point(350, 400);
    assert_float_equal(fly(70), TOP_SPEED, 0.01f);
    assert_near(ship_x_as_seen(), 350, 1);
    assert_near(ship_y(), 400, 1);
    assert_true(fly(5) < 1);
}

TEST(the_left_button_fires_and_the_right_one_bombs)
{
    game_open("--stage 1");
    game_point(240, 560);
    game_send("mousedown 1");
    game_frames(12);
    game_send("mouseup 1 click 3");
    game_frames(1);
    assert_true(game_ship()->tally.shots > 2);
    assert_int_equal(game_ship()->tally.bombs, 1);
}

TEST(a_knock_on_the_desk_does_not_take_the_ship_from_the_keys)
{
    game_open("--stage 1");
    game_point(300, 300);
    game_press("Left");
    game_point(310, 305);
    assert_true(fly(10) == 0);
}

TEST(the_mouse_points_true_in_a_window_of_any_shape)
{
    // The field is centred, and as large as fits. Each pixel is its point (300, 500).
    static const struct {
        const char *resize;
        int32_t width, x, y;
    } windows[] = {
        {THE_WINDOW "windowsize 360 800", 360, 225, 160 + 375},
        {THE_WINDOW "windowsize 900 480", 900, 270 + 225, 375},
    };
    game_open("--stage 1");
    for (int32_t i = 0; i < COUNT_OF(windows); i++) {
        game_send(windows[i].resize);
        AWAIT(display_info(app->display).width == windows[i].width);
        game_point(20, 20);
        game_frames(5);
        game_point(windows[i].x, windows[i].y);
        game_frames(50);
        assert_near(ship_x_as_seen(), 300, 2);
        assert_near(ship_y(), 500, 2);
    }
}

TEST(a_menu_follows_the_pointer_and_takes_a_click_only_on_an_item)
{
    game_open("--stage 1");
    game_press("Escape");
    game_point(20, 20);
    game_send("click 1");
    game_frames(1);
    assert_int_equal(game_screen(), SCREEN_PAUSED);

    int32_t y = 0;
    while (y < FIELD_HEIGHT && view_menu_spot(app->resources.view, (FramePoint){240, (float)y}, NOT_FOUND).item != 1) {
        y++;
    }
    game_point(240, y + 5);
    game_frames(1);
    assert_int_equal(game_menu()->selected, 1);
    game_point(240, y - 25);
    game_send("click 1");
    game_frames(1);
    assert_int_equal(game_screen(), SCREEN_PLAY);
}

// The window is 480 wide, in the middle of a screen of 1280.
static bool pointer_can_leave(void)
{
    game_send("mousemove_relative -- -600 0");
    const bool left = system("eval $(xdotool getmouselocation --shell); [ $X -lt 400 ]") == 0;
    game_point(240, 560);
    return left;
}

TEST(the_pointer_is_kept_in_the_window_only_while_it_flies_the_ship)
{
    game_open("--stage 1");
    game_point(240, 560);
    game_send("click 1");
    game_frames(1);
    assert_false(pointer_can_leave());
    game_press("Escape");
    assert_true(pointer_can_leave());
    game_press("Escape");
    game_send("click 1");
    game_frames(1);
    assert_false(pointer_can_leave());
    game_press("Left");
    assert_true(pointer_can_leave());
}

static void assert_window_at(int32_t x, int32_t y, int32_t width, int32_t height)
{
    const DxWindowPlace place = dx_GetWindowPlace(app->window);
    assert_true(place.x == x && place.y == y && place.width == width && place.height == height);
}

TEST(the_window_opens_where_it_was_left_but_a_given_size_wins_and_is_not_remembered)
{
    game_write("window.ini", "x = \xFF");
    game_open_at_own_size("");
    game_send(THE_WINDOW "windowsize --sync %1 500 400 windowmove --sync %1 70 90");
    game_frames(1);
    game_quit();
    game_open("");
    assert_window_at(400, 192, 480, 640);
    game_quit();
    game_open_at_own_size("");
    assert_window_at(70, 90, 500, 400);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_ship_flies_to_the_crosshair_at_its_top_speed_and_no_faster),
        GAME_TEST(the_left_button_fires_and_the_right_one_bombs),
        GAME_TEST(a_knock_on_the_desk_does_not_take_the_ship_from_the_keys),
        GAME_TEST(the_mouse_points_true_in_a_window_of_any_shape),
        GAME_TEST(a_menu_follows_the_pointer_and_takes_a_click_only_on_an_item),
        GAME_TEST(the_pointer_is_kept_in_the_window_only_while_it_flies_the_ship),
        GAME_TEST(the_window_opens_where_it_was_left_but_a_given_size_wins_and_is_not_remembered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
