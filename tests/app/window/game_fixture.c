#include "game_fixture.h"

#include "ionwake/platform/clock.h"

#include <stdlib.h>
#include <string.h>

// X's code for the Mute key, which the game ignores. X keeps events in order, so once it arrives, all before it have.
#define MARKER_KEY "121"

App *app;

static char command_line[2048];
static int64_t now;
static bool marker_seen;

static int SDLCALL watch(void *context, SDL_Event *event)
{
    (void)context;
    marker_seen |= event->type == SDL_KEYUP && event->key.keysym.scancode == SDL_SCANCODE_MUTE;
    return 0;
}

static void shell(const char *program, const char *arguments, const char *more)
{
    char command[512];
    (void)snprintf(command, sizeof command, "%s %s %s", program, arguments, more);
    assert_int_equal(system(command), 0);
}

void game_open(const char *arguments)
{
    (void)snprintf(command_line, sizeof command_line, "--size 480x640 --renderer software --seed 1 %s", arguments);
    char *words[32];
    int count = 0;
    for (char *word = strtok(command_line, " "); word; word = strtok(NULL, " ")) {
        words[count++] = word;
    }
    SDL_setenv("SDL_VIDEODRIVER", "x11", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    shell("xdotool", "mousemove 0 0", "");
    app = memory_alloc(1, sizeof *app);
    assert_true(options_parse(&app->options, count, words, UINT64_MAX, &app->error));
    app->options.user_dir = "no user folder";
    if (app_open(app) != EXIT_SUCCESS) {
        fail_msg("%s", app->error.text);
    }
    SDL_AddEventWatch(watch, NULL);
    now = 0;
    app->pacer = pacer_start(now);
    game_focus(true);
}

int game_close(void **state)
{
    (void)state;
    const bool failed = app->failed;
    SDL_DelEventWatch(watch, NULL);
    app_close(app);
    free(app);
    return failed;
}

void game_frame_after(int64_t nanoseconds)
{
    now += nanoseconds;
    app->pacer.deadline = now; // as a display of that rate would have planned it
    (void)app_frame(app, now);
}

void game_frames(int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        game_frame_after(NANOSECONDS_PER_SECOND / TICKS_PER_SECOND);
    }
}

// SDL's own pump leaves the events in its queue for the game.
static void pump_until(bool (*condition)(void))
{
    for (const Uint64 deadline = SDL_GetTicks64() + 60000; !condition(); SDL_Delay(1)) {
        assert_true(SDL_GetTicks64() < deadline);
        SDL_PumpEvents();
    }
}

static bool has_marker(void)
{
    return marker_seen;
}

static bool has_focus(void)
{
    return SDL_GetKeyboardFocus() != NULL;
}

static bool lacks_focus(void)
{
    return !has_focus();
}

void game_send(const char *commands)
{
    marker_seen = !has_focus();
    shell("xdotool", commands, has_focus() ? "key " MARKER_KEY : "");
    pump_until(has_marker);
}

void game_press(const char *key)
{
    char commands[64];
    (void)snprintf(commands, sizeof commands, "key %s", key);
    game_send(commands);
    game_frames(1);
}

void game_point(int32_t x, int32_t y)
{
    char commands[128];
    (void)snprintf(commands, sizeof commands, THE_WINDOW "mousemove --window %%1 %d %d", x, y);
    shell("xdotool", commands, "");
    game_send("");
}

// The first frame with the focus acquires the devices, and only the second reads them.
void game_focus(bool focused)
{
    shell("xdotool", focused ? THE_WINDOW : "mousemove 0 0 search --maxdepth 0 --name ''", "windowfocus");
    pump_until(focused ? has_focus : lacks_focus);
    game_frames(2);
}

void game_layout(const char *xkb_name)
{
    shell("setxkbmap", xkb_name, "");
    game_send("");
    game_frames(1);
}

void game_choose(const char *label)
{
    for (int32_t tries = 0; strcmp(menus_current(app).items[menus_current(app).selected].label, label) != 0; tries++) {
        assert_true(tries < MENU_MAX_ITEMS);
        game_press("Down");
    }
    game_press("Return");
}

Ship *game_ship(void)
{
    return &app->run.world->ships[0];
}

int32_t ship_x(void)
{
    return fixed_floor(game_ship()->position.x);
}

int32_t ship_y(void)
{
    return fixed_floor(game_ship()->position.y);
}
