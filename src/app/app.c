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
    const Intent intent = controls_read(app->controls, messages);
    if (intent.pressed & BIT(ACTION_FULL_SCREEN)) {
        (void)dx_SetFullScreen(app->window, !dx_IsFullScreen(app->window));
    }
    int32_t x = 0;
    int32_t y = 0;
    dx_GetCursorPos(app->window, &x, &y);
    screens_handle(app, &intent, (FramePoint){(float)x, (float)y});
    dx_ShowCursor(app->screen != SCREEN_PLAY);
}

static void step_run(App *app, PlayerInput input)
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
    const Ship *ship = &run->world->ships[0];
    PlayerInput input = helm_input(&app->helm, ship, &run->content->ships[ship->def]);
    input.request = app->continuing ? REQUEST_CONTINUE : REQUEST_NONE;
    if (app->continuing || !run_is_over(run)) {
        app->continuing = false;
        step_run(app, input);
        audio_play(app->audio, &run->scene->sounds);
    }
    if (run_is_over(run)) {
        screens_show(app, world_is_over(run->world) ? screen_for(run->world) : SCREEN_PAUSED);
        screens_save_recording(app);
    }
}

static void tick_title(App *app)
{
    step_run(app, (PlayerInput){0});
    if (run_is_over(&app->run)) {
        const int32_t selected = app->selected;
        screens_go_to_title(app);
        app->selected = selected;
    }
}

static void tick(App *app)
{
    app->screen_ticks++;
    if (app->screen == SCREEN_PLAY) {
        tick_play(app);
    } else if (app->screen == SCREEN_TITLE) {
        tick_title(app);
    }
    app->quitting |= option_given(&app->options, OPTION_QUIT_AFTER) && ++app->ticks >= app->options.ticks;
}

static bool is_moving(const App *app)
{
    return app->screen == SCREEN_PLAY || app->screen == SCREEN_TITLE;
}

static void draw(App *app, const DisplayInfo *info, Beat beat)
{
    const Run *run = &app->run;
    const KeyNames keys = controls_key_names();
    const Frame frame = {
        .world = run->world,
        .content = run->content,
        .scene = run->scene,
        .lag = is_moving(app) ? beat.lag : 0,
        .screen = app->screen,
        .menu = screens_menu(app),
        .keys = &keys,
        .badge = run->replay_content ? "REPLAY"
                 : run->pilot        ? "AUTOPILOT"
                                     : NULL,
        .message = notices_advance(&app->notices, beat.ticks),
        .has_crosshair = app->helm.follows_mouse && run_is_flown_by_player(run),
        .crosshair = app->helm.crosshair,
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
    audio_music(app->audio, app->screen == SCREEN_TITLE ? "title" : app->run.scene->sounds.music,
                app->screen == SCREEN_PAUSED, beat.ticks);
    if (!messages.minimised) {
        draw(app, &info, beat);
    }
    if (option_given(&app->options, OPTION_STATS)) {
        stats_add(&app->stats, began, clock_now());
    }
    return app->pacer.deadline;
}
