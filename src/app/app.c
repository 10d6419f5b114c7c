// One frame: devices, then ticks, then sound and picture.
#include "app.h"

#include "commands.h"
#include "input/bindings.h"
#include "ionwake/platform/clock.h"

#include <math.h>
#include <string.h>

enum {
    RESTING_RATE = 30, // frames a second, while nothing moves
    DOZING_RATE = 20,  // once nobody has touched the menu for a second; the fewest that keep up with the ticks
    CURTAIN_TICKS = 20,
};

void app_fail(App *app, const Error *error)
{
    if (!app->failed) {
        app->error = *error;
    }
    app->failed = app->quitting = true;
}

void app_apply_settings(App *app, bool all)
{
    const Settings *settings = &app->keeper.settings;
    const int32_t *now = settings->numbers;
    const int32_t *before = app->applied.numbers;
    Error error;
    if ((all || now[SETTING_LANGUAGE] != before[SETTING_LANGUAGE]) &&
        !studio_speak(&app->studio, (Language)now[SETTING_LANGUAGE], &error)) {
        notices_post(&app->notices, "%s", error.text);
    }
    if (all || now[SETTING_FULL_SCREEN] != before[SETTING_FULL_SCREEN]) {
        (void)dx_SetFullScreen(app->window, now[SETTING_FULL_SCREEN]);
    }
    if (all || memcmp(now, before, sizeof settings->numbers) != 0) {
        display_set_vsync(app->display, now[SETTING_VSYNC]);
        audio_set_volumes(app->audio, now[SETTING_MUSIC], now[SETTING_EFFECTS]);
    }
    app->applied = *settings;
}

static void take_input(App *app, const DxMessages *messages)
{
    Error error;
    app->quitting |= messages->quit;
    if (messages->sound_lost) {
        notices_post(&app->notices, "%s",
                     app_tr(app, "There is no sound device, so the game is silent until one appears."));
    }
    if (messages->dropped_file[0] && !games_watch(app, messages->dropped_file, &error)) {
        notices_post(&app->notices, "%s", error.text);
    }
    const Intents intents = controls_read(app->controls, messages, screens_are_typing(app));
    int32_t x = 0;
    int32_t y = 0;
    dx_GetCursorPos(app->window, &x, &y);
    screens_handle(app, &intents, messages, (FramePoint){(float)x, (float)y});
    dx_ShowCursor(screens_top(app) != SCREEN_PLAY);
    dx_SetTextInput(app->window, screens_are_typing(app));
    bindings_caps(&app->keeper.settings, &app->caps);

    // A save that fails is not tried again until the next change, and none is made while a slider is dragged.
    Settings *settings = &app->keeper.settings;
    const bool changed = memcmp(settings, &app->applied, offsetof(Settings, unsaved)) != 0;
    app->screens.save_due |= changed;
    app_apply_settings(app, false);
    if (app->screens.save_due && !(intents.menu.held & BIT(ACTION_CLICK))) {
        app->screens.save_due = false;
        keeper_flush(&app->keeper);
    }
}

static void tick(App *app)
{
    app->screens.stack[app->screens.depth - 1].ticks++;
    app->screens.held_ticks++;
    if (!startup_is_over(app)) {
        return;
    }
    app->curtain = app->demonstrating ? fmaxf(0, app->curtain - 1.0f / CURTAIN_TICKS) : 0;
    commands_take_held(app);
    workshop_tick(app);
    if (!app->failed) {
        tempo_tick(app);
    }
    app->quitting |= option_given(&app->options, OPTION_QUIT_AFTER) && ++app->ticks >= app->options.ticks;
}

static bool is_moving(const App *app)
{
    const Screen screen = screens_top(app);
    return app->demonstrating || screen == SCREEN_PLAY || screen == SCREEN_VIEWER || screen == SCREEN_ENDING;
}

static void note_time(App *app, int64_t began, int64_t ended)
{
    app->times.ring[app->times.next] = (float)(ended - began) / 1e6f;
    app->times.next = (app->times.next + 1) % GRAPH_FRAMES;
    if (option_given(&app->options, OPTION_STATS)) {
        stats_add(&app->stats, began, ended);
        app->stats.most_draw_calls = int_max(app->stats.most_draw_calls, display_info(app->display).draw_calls);
    }
}

int64_t app_frame(App *app, int64_t began)
{
    const int64_t woke = clock_now();
    DxMessages messages;
    dx_PumpMessages(&messages);
    take_input(app, &messages);

    const DisplayInfo info = display_info(app->display);
    const bool resting = messages.minimised || !is_moving(app);
    const bool dozing = messages.minimised || (resting && app->shown.frames > RESTING_RATE);
    const Beat beat = pacer_beat(&app->pacer, began,
                                 dozing    ? DOZING_RATE
                                 : resting ? RESTING_RATE
                                           : info.refresh_rate,
                                 info.vsync && !resting);
    for (int32_t i = 0; i < beat.ticks && !app->quitting; i++) {
        tick(app);
    }
    tempo_work(app);
    if (app->quitting) {
        return began;
    }

    const bool quiet = !is_moving(app) && !world_is_over(app->run.world);
    audio_music(app->audio, app->demonstrating ? "title" : app->run.scene->sounds.music, quiet, beat.ticks);
    if (!messages.minimised) {
        picture_show(app, &info, beat);
    }
    startup_work(app);
    note_time(app, woke, clock_now());
    return app->pacer.deadline;
}
