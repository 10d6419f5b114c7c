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
// Unless a test sets this, each frame is drawn however long that takes, and ends by waiting for the saves that it began
// and for its work on a pack's files.
extern bool game_never_waits;

#define PAD_TEST(test) cmocka_unit_test_teardown(test, pad_tear_down)

// It is made when first asked for, and lasts to the end of the test, however often the game is opened.
const char *game_user_folder(void);

// A file in it.
void game_write(const char *name, const char *text);

// Takes a command line. The window gets the focus, and is 480x640: the size of the field.
void game_open(const char *arguments);
// The same, but the title has yet to load the rest, as when the program really starts.
void game_open_unready(const char *arguments);
// The same, with no --size.
void game_open_at_own_size(const char *arguments);
// Saves the run as a pause does, and waits for that.
void game_save(void);
// As the program ends.
void game_quit(void);
int game_close(void **state);
void game_frames(int32_t count);
// Runs one frame that begins this long after the last.
void game_frame_after(int64_t nanoseconds);
// Runs one frame with what an input method or a file manager would have sent. Any of these may be empty.
void game_frame_with(const char *text, const char *composition, const char *dropped_file);

// Runs xdotool and waits for its events, so that the next frame is sure to get them all.
void game_send(const char *commands);
// Down and up, then one frame.
void game_press(const char *key);
// To a pixel of the window.
void game_point(int32_t x, int32_t y);
void game_focus(bool focused);
void game_layout(const char *xkb_name);

// What the X server shows, as a PNG. It needs ImageMagick.
void game_capture(const char *path);

Screen game_screen(void);
const Menu *game_menu(void);
// The place in the menu of the item with this English label.
int32_t game_item(const char *label);
// Moves the selection there with the arrows; game_choose then presses Enter.
void game_select(int32_t item);
void game_choose(const char *label);
// Moves the mouse on to an item, at a share of the way along its value.
void game_point_at(int32_t item, float along);
void game_type(const char *text);
// Opens the console, enters a line, and closes it again if it is still open.
void game_command(const char *line);
// As if the top screen had been there for so many ticks longer; then one frame.
void game_wait_on_screen(int32_t ticks);
// Lets so many sixtieths of a second pass for the game, with nothing read or drawn.
void game_idle(int32_t ticks);
// Lets an autopilot stand in for the player, with nothing drawn, until the condition holds or the game is over.
void game_fly(PilotKind kind, bool (*condition)(void));

void pad_plug_in(void);
// A stick that SDL has no mapping for. Its buttons go by their numbers.
enum { UNMAPPED_BUTTONS = 16 };
SDL_JoystickGUID pad_plug_in_unmapped(void);
void pad_pull_out(void);
int pad_tear_down(void **state);
void pad_hold(int button, int32_t frames);
void pad_pull_right_trigger(Sint16 how_far);
void pad_lean(Sint16 x, Sint16 y, int32_t frames);
// Whether the way from the selected cell to another item begins to the right.
static inline bool menu_step_is_sideways(const Menu *menu, int32_t item)
{
    return menu->items[item].kind == ITEM_CELL && menu->items[menu->selected].kind == ITEM_CELL &&
           (item - menu->selected) % menu->columns != 0;
}

Ship *game_ship(void);
// Whole field pixels.
int32_t ship_x(void);
int32_t ship_y(void);
