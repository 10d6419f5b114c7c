// The whole program in a real X window, with real key and mouse events, but on the test's clock: a frame runs only
// when the test asks for one, and in play it is exactly one tick.
#pragma once

#include "app.h"
#include "support/test.h"

#include <SDL.h>

#define THE_WINDOW "search --onlyvisible --name '^Ionwake$' "

// Runs frames until the condition holds; fails after 60 s.
#define AWAIT(condition)                                                                                               \
    for (const Uint64 deadline = SDL_GetTicks64() + 60000; !(condition); SDL_Delay(1)) {                               \
        assert_true(SDL_GetTicks64() < deadline);                                                                      \
        game_frames(1);                                                                                                \
    }

#define GAME_TEST(test) cmocka_unit_test_teardown(test, game_close)

extern App *app;

// Takes a command line. The window gets the focus, and is 480x640: the size of the field.
void game_open(const char *arguments);
int game_close(void **state);
void game_frames(int32_t count);
// Runs one frame that begins this long after the last.
void game_frame_after(int64_t nanoseconds);

// Runs xdotool and waits for its events, so that the next frame is sure to get them all.
void game_send(const char *commands);
// Down and up, then one frame.
void game_press(const char *key);
// To a pixel of the window.
void game_point(int32_t x, int32_t y);
void game_focus(bool focused);
void game_layout(const char *xkb_name);

// Moves the menu's selection down to this item, and presses Enter.
void game_choose(const char *label);
Ship *game_ship(void);
// Whole field pixels.
int32_t ship_x(void);
int32_t ship_y(void);
