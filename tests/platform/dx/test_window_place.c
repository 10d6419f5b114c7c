// The window's size, place and first focus on a screen of 1280x1024: first alone, and then under a window manager,
// Openbox.
#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier)

#include "ionwake/platform/dx/dinput.h"
#include "support/test.h"
#include "window_internal.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#define THE_WINDOW "search --onlyvisible --name '^placed$' "

// Pumps until the condition holds; fails after 30 s.
#define AWAIT(condition)                                                                                               \
    for (const Uint64 deadline = SDL_GetTicks64() + 30000; dx_PumpMessages(NULL), !(condition); SDL_Delay(5)) {        \
        assert_true(SDL_GetTicks64() < deadline);                                                                      \
    }

static const DxWindowDesc DESC = {"placed", 1500, 2000, 200, 150, .fit_desktop = true};

static DX_HWND window;
static pid_t window_manager;

// Where the X server has the inside of the window.
static SDL_Rect shown(void)
{
    FILE *answer = popen("xwininfo -name placed | awk '/Absolute|Width|Height/ { print $NF }'", "r");
    assert_non_null(answer);
    int numbers[4] = {0};
    char line[32];
    for (int32_t i = 0; i < COUNT_OF(numbers) && fgets(line, sizeof line, answer); i++) {
        numbers[i] = (int)strtol(line, NULL, 10);
    }
    assert_int_equal(pclose(answer), 0);
    return (SDL_Rect){numbers[0], numbers[1], numbers[2], numbers[3]};
}

static bool is_shown_at(DxWindowPlace place)
{
    const SDL_Rect rect = shown();
    return SDL_RectEquals(&rect, &(SDL_Rect){place.x, place.y, place.width, place.height});
}

static bool is_remembered_at(DxWindowPlace place)
{
    const DxWindowPlace now = dx_GetWindowPlace(window);
    return now.x == place.x && now.y == place.y && now.width == place.width && now.height == place.height &&
           now.maximised == place.maximised;
}

static void reopen_at(DxWindowPlace place)
{
    dx_DestroyWindow(window);
    assert_int_equal(dx_CreateWindowAt(&DESC, place, &window, NULL), DX_S_OK);
}

TEST(a_new_window_too_tall_for_the_desktop_shrinks_in_proportion)
{
    reopen_at((DxWindowPlace){0});
    const SDL_Rect rect = shown();
    assert_between(rect.h, 800, 1024);
    assert_near(rect.w, rect.h * 3 / 4, 1);
    assert_near(rect.x, (1280 - rect.w) / 2, 1);
    assert_int_equal(SDL_GetWindowFlags(dx_window_handle(window)) & SDL_WINDOW_OPENGL, 0);
}

TEST(a_place_that_is_off_the_screen_or_too_large_or_small_is_brought_on_to_it)
{
    static const DxWindowPlace places[] = {
        {3000, 100, 400, 300, false},
        {-3000, -3000, 400, 300, false},
        {1200, 1000, 400, 300, false},
        {0, 0, 3840, 2160, false},
        {100, 100, 1, 1, false},
        {INT32_MAX, INT32_MAX, INT32_MAX, INT32_MAX, false},
        {INT32_MIN, INT32_MIN, 400, 300, false},
    };
    for (int32_t i = 0; i < COUNT_OF(places); i++) {
        reopen_at(places[i]);
        const SDL_Rect rect = shown();
        assert_between(rect.x, 0, 1280 - rect.w);
        assert_between(rect.y, 30, 1024 - rect.h); // with room for a title bar
        assert_true(places[i].width == 400 ? rect.w == 400 && rect.h == 300 : rect.w >= 200 && rect.h >= 150);
    }
}

TEST(a_window_that_was_moved_and_resized_comes_back_there_time_after_time)
{
    reopen_at((DxWindowPlace){0});
    assert_int_equal(system("xdotool " THE_WINDOW "windowsize --sync %1 500 350 windowmove --sync %1 70 90"), 0);
    const SDL_Rect rect = shown();
    const DxWindowPlace moved = {rect.x, rect.y, 500, 350, false};
    assert_between(moved.x, 70, 100);
    for (int32_t i = 0; i < 3; i++) {
        AWAIT(is_shown_at(moved) && is_remembered_at(moved));
        reopen_at(dx_GetWindowPlace(window));
    }
}

TEST(the_full_screen_is_not_remembered_and_ends_where_it_began)
{
    const DxWindowPlace place = {300, 200, 500, 350, false};
    reopen_at(place);
    AWAIT(is_shown_at(place) && is_remembered_at(place));
    assert_int_equal(dx_SetFullScreen(window, true), DX_S_OK);
    AWAIT(shown().w == 1280 && dx_IsFullScreen(window));
    dx_PumpMessages(NULL);
    assert_true(is_remembered_at(place));
    assert_int_equal(dx_SetFullScreen(window, false), DX_S_OK);
    AWAIT(is_shown_at(place) && is_remembered_at(place) && !dx_IsFullScreen(window));
}

TEST(a_maximised_window_comes_back_so_and_keeps_its_smaller_place)
{
    const DxWindowPlace place = {300, 200, 500, 350, true};
    reopen_at(place);
    AWAIT(shown().w == 1280);
    AWAIT(is_remembered_at(place));
    SDL_RestoreWindow(dx_window_handle(window));
    AWAIT(is_shown_at(place) && !dx_GetWindowPlace(window).maximised);
}

static bool is_down(DX_IDirectInputDevice8 *keyboard, DX_DWORD key)
{
    uint8_t keys[256];
    assert_int_equal(dx_IDirectInputDevice8_GetDeviceState(keyboard, sizeof keys, keys), DX_S_OK);
    return keys[key] != 0;
}

TEST(one_acquire_straight_after_making_the_window_gives_a_keyboard_that_works)
{
    DX_IDirectInput8 *input;
    DX_IDirectInputDevice8 *keyboard;
    dx_DirectInput8Create(dx_GetModuleHandle(NULL), 0x800, &DX_IID_IDirectInput8, (void **)&input, NULL);
    dx_IDirectInput8_CreateDevice(input, &DX_GUID_SysKeyboard, &keyboard, NULL);
    dx_IDirectInputDevice8_SetDataFormat(keyboard, &dx_c_dfDIKeyboard);
    dx_DestroyWindow(window);
    assert_int_equal(dx_CreateWindow(&DESC, &window, NULL), DX_S_OK);
    dx_IDirectInputDevice8_SetCooperativeLevel(keyboard, window, DX_DISCL_EXCLUSIVE | DX_DISCL_FOREGROUND);
    assert_int_equal(dx_IDirectInputDevice8_Acquire(keyboard), DX_S_OK);
    AWAIT(dx_window_has_focus(window));
    assert_int_equal(system("xdotool keydown space"), 0);
    AWAIT(is_down(keyboard, DX_DIK_SPACE));
    assert_int_equal(system("xdotool keyup space"), 0);
    dx_IDirectInputDevice8_Release(keyboard);
    dx_IDirectInput8_Release(input);
}

static int close_window(void **state)
{
    (void)state;
    dx_DestroyWindow(window);
    return 0;
}

static int start_window_manager(void **state)
{
    (void)state;
    window_manager = fork();
    if (window_manager == 0) {
        setenv("XDG_CONFIG_HOME", SOURCE_DIR "/tests", 1); // where it finds none of the user's settings
        execlp("openbox", "openbox", "--sm-disable", (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    AWAIT(system("xdotool get_num_desktops >/dev/null 2>&1") == 0);
    return 0;
}

static int stop_window_manager(void **state)
{
    close_window(state);
    return kill(window_manager, SIGTERM) != 0 || waitpid(window_manager, NULL, 0) != window_manager;
}

int main(void)
{
    SDL_setenv("SDL_VIDEODRIVER", "x11", 1);
    const struct CMUnitTest alone[] = {
        cmocka_unit_test(a_new_window_too_tall_for_the_desktop_shrinks_in_proportion),
        cmocka_unit_test(a_place_that_is_off_the_screen_or_too_large_or_small_is_brought_on_to_it),
        cmocka_unit_test(a_window_that_was_moved_and_resized_comes_back_there_time_after_time),
    };
    const struct CMUnitTest managed[] = {
        cmocka_unit_test(a_window_that_was_moved_and_resized_comes_back_there_time_after_time),
        cmocka_unit_test(one_acquire_straight_after_making_the_window_gives_a_keyboard_that_works),
        cmocka_unit_test(the_full_screen_is_not_remembered_and_ends_where_it_began),
        cmocka_unit_test(a_maximised_window_comes_back_so_and_keeps_its_smaller_place),
    };
    const int failures = cmocka_run_group_tests(alone, NULL, close_window);
    return failures + cmocka_run_group_tests(managed, start_window_manager, stop_window_manager);
}
