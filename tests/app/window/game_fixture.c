#include "game_fixture.h"

#include "ionwake/platform/clock.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// X's code for the Mute key, which the game ignores. X keeps events in order, so once it arrives, all before it have.
#define MARKER_KEY "121"

App *app;
bool game_never_waits;

static char command_line[2048];
static Words user_folder;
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

const char *game_user_folder(void)
{
    if (!user_folder.text[0]) {
        user_folder = words_format("user-%s", stamp_now().text);
        shell("mkdir", user_folder.text, "");
    }
    return user_folder.text;
}

void game_write(const char *name, const char *text)
{
    Error error;
    assert_true(file_write(file_path_join(game_user_folder(), name).text, text, strlen(text), &error));
}

void game_open(const char *arguments)
{
    game_open_unready(arguments);
    assert_true(resources_prepare_to_play(&app->resources, &app->error));
    app->curtain = 0;
}

void game_open_unready(const char *arguments)
{
    game_open_at_own_size(words_format("--size 480x640 %s", arguments).text);
}

void game_open_at_own_size(const char *arguments)
{
    (void)snprintf(command_line, sizeof command_line, "--renderer software --seed 1 %s", arguments);
    char *words[32];
    int count = 0;
    for (char *word = strtok(command_line, " "); word; word = strtok(NULL, " ")) {
        words[count++] = word;
    }
    SDL_setenv("SDL_VIDEODRIVER", "x11", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    SDL_setenv("LANG", "C", 0);
    SDL_setenv("LANGUAGE", "", 1);
    SDL_setenv("LC_ALL", "", 1);
    SDL_setenv("LC_MESSAGES", "", 1);
    shell("xdotool", "mousemove 0 0", "");
    app = memory_alloc(1, sizeof *app);
    assert_true(options_parse(&app->options, count, words, UINT64_MAX, &app->error));
    app->options.user_dir = game_user_folder();
    if (app_open(app) != EXIT_SUCCESS) {
        fail_msg("%s", app->error.text);
    }
    SDL_AddEventWatch(watch, NULL);
    now = 0;
    app->pacer = pacer_start(now);
    game_focus(true);
}

void game_quit(void)
{
    app_save(app);
    const bool failed = app->failed;
    SDL_DelEventWatch(watch, NULL);
    app_close(app);
    free(app);
    app = NULL;
    assert_false(failed);
}

int game_close(void **state)
{
    (void)state;
    if (app) {
        game_quit();
    }
    shell("rm -rf", game_user_folder(), "");
    user_folder = (Words){""};
    game_never_waits = false;
    return 0;
}

static void step_frame(int64_t nanoseconds, const DxMessages *messages)
{
    now += nanoseconds;
    app->pacer.deadline = now;          // as a display of that rate would have planned it
    app->has_shown &= game_never_waits; // a first frame is never put off, however slow the machine is
    (void)app_frame(app, now, messages);
}

static void run_frame(int64_t nanoseconds, const DxMessages *messages)
{
    step_frame(nanoseconds, messages);
    if (game_never_waits) {
        return;
    }
    profile_wait(&app->profile);
    if (app->reload.worker) {
        worker_wait(app->reload.worker);
    }
    if (app->reload.copying) { // which the next frame takes up
        step_frame(0, &(DxMessages){.has_focus = messages->has_focus});
    }
}

void game_frame_after(int64_t nanoseconds)
{
    DxMessages messages;
    dx_PumpMessages(&messages);
    run_frame(nanoseconds, &messages);
}

void game_frame_with(const char *text, const char *composition, const char *dropped_file)
{
    DxMessages messages;
    dx_PumpMessages(&messages);
    SDL_strlcpy(messages.text, text, sizeof messages.text);
    SDL_strlcpy(messages.composition, composition, sizeof messages.composition);
    SDL_strlcpy(messages.dropped_file, dropped_file, sizeof messages.dropped_file);
    run_frame(NANOSECONDS_PER_SECOND / TICKS_PER_SECOND, &messages);
}

void game_save(void)
{
    session_save(&app->session);
    profile_wait(&app->profile);
}

const Menu *game_menu(void)
{
    return screens_menu(app_screen_context(app));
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

void game_capture(const char *path)
{
    game_frames(1);
    game_send("");
    shell("import -window", "$(xdotool " THE_WINDOW ")", path);
}

Screen game_screen(void)
{
    return screens_top(&app->screens);
}

int32_t game_item(const char *label)
{
    const Menu *menu = game_menu();
    for (int32_t i = 0; i < menu->count; i++) {
        if (strcmp(menu->items[i].label.text, app_tr(app, label)) == 0) {
            return i;
        }
    }
    fail_msg("screen %d has no item \"%s\"", (int)game_screen(), label);
    return NOT_FOUND;
}

void game_select(int32_t item)
{
    for (int32_t tries = 0; game_menu()->selected != item; tries++) {
        const Menu *menu = game_menu();
        assert_true(tries < MENU_MAX_ITEMS);
        game_press(menu_step_is_sideways(menu, item) ? "Right" : item < menu->selected ? "Up" : "Down");
    }
}

void game_choose(const char *label)
{
    game_select(game_item(label));
    game_press("Return");
}

void game_point_at(int32_t item, float along)
{
    const DisplayInfo info = display_info(app->display);
    FramePoint best = {-1, -1};
    float nearest = 1;
    for (int32_t i = 0; i < info.width * info.height; i += 7) {
        const FramePoint pixel = {(float)(i % info.width), floorf((float)i / (float)info.width)};
        const MenuSpot spot = view_menu_spot(app->resources.view, pixel, NOT_FOUND);
        if (spot.item == item && fabsf(spot.along - along) < nearest) {
            nearest = fabsf(spot.along - along);
            best = pixel;
        }
    }
    assert_true(best.x >= 0);
    game_point((int32_t)best.x, (int32_t)best.y);
}

void game_command(const char *line)
{
    game_press("grave");
    assert_int_equal(game_screen(), SCREEN_CONSOLE);
    game_type(line);
    game_press("Return");
    if (game_screen() == SCREEN_CONSOLE) {
        game_press("Escape");
    }
}

void game_type(const char *text)
{
    shell("xdotool type --delay 1", words_format("'%s'", text).text, "");
    game_send("");
    game_frames(1);
}

void game_wait_on_screen(int32_t ticks)
{
    app->screens.stack[app->screens.depth - 1].ticks += ticks;
    game_frames(1);
}

void game_idle(int32_t ticks)
{
    for (int32_t i = 0; i < ticks; i++) {
        session_pass_time(&app->session, app->resources.audio);
        (void)session_work(&app->session);
    }
}

void game_fly(PilotKind kind, bool (*condition)(void))
{
    Pilot *pilot = pilot_create(kind);
    Run *run = app->session.run;
    run_hold(run, 0);
    while (run_status(run) == RUN_GOING && !(condition && condition())) {
        assert_true(run->world->progress.tick < 10 * 60 * TICKS_PER_SECOND);
        const RunTick tick = run_step(run, pilot_input(pilot, run->world, run->content));
        scene_step(app->session.scene, tick.shown, run->content, tick.events);
        recorder_follow(&app->session.recorder, run, tick.final);
    }
    assert_int_not_equal(run_status(run), RUN_BROKEN);
    profile_wait(&app->profile);
    pilot_free(pilot);
}

Ship *game_ship(void)
{
    return &app->session.run->world->ships[0];
}

int32_t ship_x(void)
{
    return fixed_floor(game_ship()->position.x);
}

int32_t ship_y(void)
{
    return fixed_floor(game_ship()->position.y);
}
