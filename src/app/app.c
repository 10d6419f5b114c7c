// One frame: devices, then ticks, then sound and picture.
#include "app.h"

#include "ionwake/platform/clock.h"

enum { RESTING_RATE = 30 }; // frames a second, while nothing moves

void app_fail(App *app, const Error *error)
{
    if (!app->failed) {
        app->error = *error;
    }
    app->failed = app->quitting = true;
}

static void take_input(App *app, const DxMessages *messages)
{
    app->quitting |= messages->quit;
    if (messages->sound_lost) {
        notices_post(&app->notices, "There is no sound device, so the game is silent until one appears.");
    }
    const Intents intents = controls_read(app->controls, messages);
    if (intents.players[0].pressed & BIT(ACTION_FULL_SCREEN)) {
        (void)dx_SetFullScreen(app->window, !dx_IsFullScreen(app->window));
    }
    int32_t x = 0;
    int32_t y = 0;
    dx_GetCursorPos(app->window, &x, &y);
    screens_handle(app, &intents, (FramePoint){(float)x, (float)y});
    dx_ShowCursor(app->screen != SCREEN_PLAY);
}

static void step_run(App *app, TickInput input)
{
    Error cause;
    if (!run_step(&app->run, input, &cause)) {
        Error error;
        error_set(&error, "%s: %s", app->run.replay_content ? app->options.replay : "ionwake", cause.text);
        app_fail(app, &error);
    }
}

static void tick_play(App *app)
{
    Run *run = &app->run;
    TickInput input;
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        const Ship *ship = &run->world->ships[player];
        input.players[player] = helm_input(&app->helms[player], ship, &run->content->ships[ship->def]);
        if (app->continuing && ship->state == SHIP_OUT) {
            input.players[player].request = REQUEST_CONTINUE;
        }
    }
    if (app->continuing || !run_is_over(run)) {
        app->continuing = false;
        step_run(app, input);
        audio_play(app->audio, &run->scene->sounds);
    }
    if (run_is_over(run)) {
        screens_show(app, world_is_over(run->world) ? screen_for(run->world, run->content) : SCREEN_PAUSED);
        screens_save_recording(app);
    }
}

static void tick_demonstration(App *app)
{
    step_run(app, (TickInput){0});
    if (run_is_over(&app->run)) {
        screens_demonstrate(app);
    }
}

static void tick(App *app)
{
    app->screen_ticks++;
    if (app->screen == SCREEN_PLAY) {
        tick_play(app);
    } else if (screen_is_before_play(app->screen)) {
        tick_demonstration(app);
    } else if (app->screen == SCREEN_ENDING && app->screen_ticks > ENDING_TICKS) {
        screens_show(app, SCREEN_WON);
    }
    app->quitting |= option_given(&app->options, OPTION_QUIT_AFTER) && ++app->ticks >= app->options.ticks;
}

static bool is_moving(const App *app)
{
    return app->screen == SCREEN_PLAY || app->screen == SCREEN_ENDING || screen_is_before_play(app->screen);
}

static void draw(App *app, const DisplayInfo *info, Beat beat)
{
    const Run *run = &app->run;
    const KeyNames keys = controls_key_names();
    const Frame frame = {
        .world = run->world,
        .content = run->content,
        .scene = run->scene,
        .lag = is_moving(app) && app->screen != SCREEN_ENDING ? beat.lag : 0,
        .screen = app->screen,
        .screen_ticks = app->screen_ticks,
        .menu = menus_current(app),
        .takes_players = run_is_flown_by_player(run),
        .keys = &keys,
        .badge = run->replay_content ? "REPLAY"
                 : run->pilot        ? "AUTOPILOT"
                                     : NULL,
        .message = notices_advance(&app->notices, beat.ticks),
        .has_crosshair = app->helms[0].follows_mouse && run_is_flown_by_player(run),
        .crosshair = app->helms[0].crosshair,
    };
    display_present(app->display, view_draw(app->studio.view, &frame, info->width, info->height));
}

int64_t app_frame(App *app, int64_t began)
{
    DxMessages messages;
    dx_PumpMessages(&messages);
    take_input(app, &messages);

    const DisplayInfo info = display_info(app->display);
    const bool resting = messages.minimised || !is_moving(app);
    const Beat beat =
        pacer_beat(&app->pacer, began, resting ? RESTING_RATE : info.refresh_rate, info.vsync && !resting);
    for (int32_t i = 0; i < beat.ticks && !app->quitting; i++) {
        tick(app);
    }
    if (app->quitting) {
        return began;
    }
    audio_music(app->audio, screen_is_before_play(app->screen) ? "title" : app->run.scene->sounds.music,
                app->screen == SCREEN_PAUSED, beat.ticks);
    if (!messages.minimised) {
        draw(app, &info, beat);
    }
    if (option_given(&app->options, OPTION_STATS)) {
        stats_add(&app->stats, began, clock_now());
    }
    return app->pacer.deadline;
}
