// One frame: input, then ticks, then a slice of long work, then sound and picture.
#include "app.h"

#include "input/bindings.h"
#include "ionwake/platform/clock.h"

#include <math.h>
#include <string.h>

enum {
    RESTING_RATE = 30, // frames a second, while nothing moves
    DOZING_RATE = 20,  // once nobody has touched the menu for a second; the fewest that keep up with the ticks
    CURTAIN_TICKS = 20,
};

#define LONGEST_FRAME (NANOSECONDS_PER_SECOND / 45) // that is planned, which leaves room within two sixtieths

static void carry_out(App *app, const AppRequest *request)
{
    Error error;
    notices_answer_unless(&app->notices, app_carry_out(app, request, &error) || app->failed, &error);
}

// Until there is a second player, their directions steer the first, who may well prefer them to the arrows.
static void listen_to_players(Session *session, const Intents *intents, FramePoint on_field)
{
    Intent first = intents->players[0];
    const Intent *second = &intents->players[1];
    if (session->run->world->ships[1].state == SHIP_ABSENT || session->run->replay.label.online) {
        first.held |= second->held & DIRECTIONS;
        first.pressed |= second->pressed & DIRECTIONS;
    }
    first.pressed |= second->pressed & BIT(ACTION_FIRE) ? 0 : intents->menu.pressed & BIT(ACTION_ACCEPT);
    ship_input_listen(&session->inputs[0], &first, on_field);
    ship_input_listen(&session->inputs[1], second, (FramePoint){0});
    const Rollback *rollback = coop_rollback(&session->coop);
    if (rollback ? rollback->predicted.hold > 0 : session->run->pace.hold > 0) {
        ship_input_drop_course(&session->inputs[0]);
    }
}

// A press goes to the commands first, and then to the ships or to the menu.
static void route_input(App *app, const Intents *intents, const DxMessages *messages)
{
    Screens *screens = &app->screens;
    int32_t x = 0;
    int32_t y = 0;
    dx_GetCursorPos(app->window, &x, &y);
    const FramePoint pointer = {(float)x, (float)y};
    // An input method has the keys from the start of a composition to the frame that ends it.
    const bool composing = screens->composition.text[0] || messages->composition[0];
    screens->composition = words_format("%s", messages->composition);
    const Intents *heard = composing ? &(Intents){0} : intents;
    uint64_t pressed = screens->awaited_until ? 0 : heard->players[0].pressed;
    pressed |= (pressed & BIT(ACTION_REWIND)) && rewind_retries(app->session.run) ? BIT(ACTION_RESTART) : 0;
    // A partner would be left waiting for someone who is not looking, so a shared game goes on without the focus.
    const bool interrupted = intents->interrupted && run_is_flown_by_players(app->session.run) &&
                             (!app_is_sharing(app) || messages->has_focus);
    app->rewinding = (heard->players[0].held | pressed) & BIT(ACTION_REWIND);
    const bool commanded =
        app_take_actions(app, (pressed & ~BIT(ACTION_REWIND)) | (interrupted ? BIT(ACTION_PAUSE) : 0));
    if (screens_top(screens) == SCREEN_PLAY) {
        listen_to_players(&app->session, heard, view_field_point(app->resources.view, pointer));
        return;
    }
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        ship_input_stand_by(&app->session.inputs[player], &heard->players[player]);
    }
    if (!commanded) {
        const AppRequest request = screens_take_input(app_screen_context(app), heard, messages->text, pointer);
        carry_out(app, &request);
    }
}

// A save that fails is not tried again until the next change, and none is made while a slider is dragged.
static void follow_settings(App *app, bool dragging)
{
    const Settings *settings = &app->profile.settings;
    if (languages_have_new_fonts(&app->resources.languages) ||
        strcmp(settings->language.text, app->applied.language.text) != 0) {
        resources_speak(&app->resources, settings->language.text);
    }
    if (settings->numbers[SETTING_FULL_SCREEN] != app->applied.numbers[SETTING_FULL_SCREEN]) {
        (void)dx_SetFullScreen(app->window, settings->numbers[SETTING_FULL_SCREEN]);
    }
    if (settings->numbers[SETTING_VSYNC] != app->applied.numbers[SETTING_VSYNC]) {
        display_set_vsync(app->display, settings->numbers[SETTING_VSYNC]);
    }
    audio_set_volumes(app->resources.audio, settings->numbers[SETTING_MUSIC], settings->numbers[SETTING_EFFECTS]);
    app->settings_due |= memcmp(settings, &app->applied, offsetof(Settings, unsaved)) != 0;
    app->applied = *settings;
    if (app->settings_due && !dragging) {
        app->settings_due = false;
        profile_save_settings(&app->profile);
    }
}

// In play, hints name the buttons of the device that is in use.
static void name_controls(App *app, Control fresh, bool playing)
{
    const Phrasebook *phrases = &app->resources.languages.phrases;
    app->uses_pad = fresh ? fresh >= PAD_CONTROL : app->uses_pad;
    bindings_caps(&app->profile.settings, phrases, &app->caps);
    if (app->touch.on && screens_top(&app->screens) != SCREEN_KEYS) {
        bindings_keep_touch(&app->caps, phrases);
    } else if (playing && app->session.inputs[0].follows_mouse) {
        bindings_put_mouse_first(&app->caps, phrases);
    } else if (playing && app->uses_pad) {
        bindings_put_pad_first(&app->caps);
    }
}

static void read_fingers(App *app, const DxMessages *messages, int64_t now, Intents *intents)
{
    const TouchContext context = {
        .view = app->resources.view,
        .run = app->session.run,
        .playing = screens_top(&app->screens) == SCREEN_PLAY,
        .gain = (float)app_setting(app, SETTING_TOUCH_SENSITIVITY) / 100,
        .now = now,
    };
    touch_read(&app->touch, messages, context, intents);
    app->screens.by_touch = app->touch.on;
    app->screens.touched |= app->touch.on;
}

static void take_input(App *app, const DxMessages *messages, int64_t now)
{
    const Screens *screens = &app->screens;
    app->quitting |= messages->quit;
    if (messages->sound_lost) {
        notices_post(&app->notices, "%s",
                     app_tr(app, "There is no sound device, so the game is silent until one appears."));
    }
    if (messages->dropped_file[0]) {
        carry_out(app, &(AppRequest){ASK_OPEN, .path = file_path_join("", messages->dropped_file)});
    }
    const ControlsMode mode = screens_are_typing(screens)           ? CONTROLS_TYPING
                              : screens_top(screens) == SCREEN_PLAY ? CONTROLS_PLAY
                                                                    : CONTROLS_MENU;
    Intents intents = controls_read(app->controls, messages, mode);
    read_fingers(app, messages, now, &intents);
    route_input(app, &intents, messages);
    const bool playing = screens_top(screens) == SCREEN_PLAY;
    dx_ShowCursor(!playing && !app->touch.on);
    dx_ConfineCursor(app->window,
                     playing && run_is_flown_by_players(app->session.run) && app->session.inputs[0].follows_mouse);
    dx_SetTextInput(app->window, screens_are_typing(screens));
    name_controls(app, intents.fresh, playing);
    follow_settings(app, intents.menu.held & BIT(ACTION_CLICK));
}

// A replay that was named on the command line is what the program is there for.
static void report_broken_replay(App *app)
{
    const Session *session = &app->session;
    Error error;
    error_set(&error, "%s: %s", session->watched.text, session->run->fault.text);
    if (app->options.replay && strcmp(app->options.replay, session->watched.text) == 0) {
        app_require(app, false, &error);
    } else {
        notices_post(&app->notices, "%s", error.text);
    }
}

// The game's own content must not go wrong. A pack's or a replay's is somebody else's.
static void report_broken_script(App *app)
{
    const Run *run = app->session.run;
    if (app_require(app, run->content != app->resources.assets.own, &run->fault)) {
        session_save(&app->session);
        pack_reload_note_fault(&app->reload, &app->resources.assets, &run->fault);
        pack_switch_show_faults(app);
    }
}

// Only ticks that are played at their own pace come here, so seeking and looking ahead print nothing.
static void show_prints(App *app)
{
    const Run *run = app->session.run;
    for (int32_t i = 0; i < printout_line_count(&run->events->printout); i++) {
        const Words line = printout_line(&run->events->printout, &run->content->program, i);
        transcript_add(&app->screens.console.transcript, line.text);
        (void)fprintf(stderr, "%s\n", line.text); // the console cannot be read while the game moves
    }
}

static void move_game(App *app)
{
    Session *session = &app->session;
    const Run *run = session->run;
    const bool was_stopped = run->pace.stopped;
    const int32_t tick = run->world->progress.tick;
    session_pass_time(session, app->resources.audio);
    if (run->world->progress.tick > tick) {
        show_prints(app);
    }
    const RunStatus status = run_status(run);
    Error error;
    if (run->mode == MODE_PLAYBACK) {
        if (status == RUN_BROKEN && run->pace.stopped && !was_stopped) {
            report_broken_replay(app);
        }
    } else if (status == RUN_BROKEN) {
        report_broken_script(app);
    } else if (status == RUN_OVER && run->mode == MODE_DEMONSTRATION) {
        app_require(app, session_demonstrate(session, app->resources.assets.own, &error), &error);
    } else if (status == RUN_OVER && run->hint.state == HINT_NONE) {
        run_hold(session->run, 0);
        session_save(session);
        screens_push(&app->screens, screen_for(run->world, run->content));
    }
}

// Holds the run until the files that it needs have arrived. The first demonstration also waits for the masks.
static void follow_stage(App *app)
{
    Run *run = app->session.run;
    Resources *resources = &app->resources;
    const bool demonstrating = session_is_demonstrating(&app->session);
    if (!demonstrating || resources_are_loaded(resources)) {
        const Urgency urgency = !demonstrating && app_game_moves(app) ? WANTED_NOW : WANTED_SOON;
        Error error;
        app_require(app, resources_ask_for(resources, run, urgency, &error), &error);
    }
    app->waiting = !resources_are_ready_for(resources, run);
    if (app->waiting && demonstrating) {
        app->curtain = 1;
    } else if (app->waiting && run_is_flown_by_players(run) && run->pace.hold < READY_TICKS) {
        run_hold(run, READY_TICKS);
    }
}

static void load_more(App *app)
{
    Error error;
    app_require(app, resources_load_some(&app->resources, app->session.run, &error), &error);
}

static void tick(App *app)
{
    screens_tick(&app->screens);
    follow_stage(app);
    if (app->waiting) {
        return;
    }
    app->curtain = session_is_demonstrating(&app->session) ? fmaxf(0, app->curtain - 1.0f / CURTAIN_TICKS) : 0;
    app_take_actions(app, app->rewinding ? BIT(ACTION_REWIND) : 0);
    if (!coop_is_open(&app->session.coop) && pack_reload_is_due(&app->reload, &app->resources.assets)) {
        pack_switch_to_edited(app);
    }
    if (app_is_sharing(app)) {
        online_play_pass_time(app);
        if (run_status(app->session.run) == RUN_BROKEN) {
            report_broken_script(app);
        }
    } else if (!app->failed && app_game_moves(app)) {
        move_game(app);
    }
    app->quitting |= option_given(&app->options, OPTION_QUIT_AFTER) && ++app->ticks >= app->options.ticks;
}

static void do_long_work(App *app)
{
    Session *session = &app->session;
    profile_poll(&app->profile);
    if (browser_take_clash()) {
        app->profile.scores_unsaved = app->profile.progress_unsaved = true;
        profile_save_records(&app->profile);
    }
    if (screens_top(&app->screens) != SCREEN_RESUMING) {
        session_cancel_resuming(session);
    }
    if (session_work(session)) {
        notices_answer(&app->notices, app_tr(app, "The bot found no way from here. Rewind a little further."));
    }
    if (session_has_resumed(session)) {
        app_finish_resuming(app);
    }
}

static bool is_animated(const App *app)
{
    const Screen screen = screens_top(&app->screens);
    return app_game_moves(app) || screen_is_animated(screen, &app->screens.menu) || screen == SCREEN_RESUMING ||
           app->screens.finger.grip != GRIP_NONE;
}

static void play_music(App *app, int32_t ticks)
{
    const Session *session = &app->session;
    const bool demonstrating = session_is_demonstrating(session);
    const bool quiet =
        !app_game_moves(app) && screens_top(&app->screens) != SCREEN_RESUMING && !world_is_over(session->run->world);
    audio_music(app->resources.audio, demonstrating ? "title" : session->scene->sounds.music, quiet, ticks);
    if (demonstrating || !app_game_moves(app)) {
        audio_hush(app->resources.audio);
    }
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

int64_t app_frame(App *app, int64_t began, const DxMessages *messages)
{
    const int64_t woke = clock_now();
    const bool was_full = app->applied.numbers[SETTING_FULL_SCREEN];
    take_input(app, messages, began);
    // That waits for the window manager, which leaves no time for a picture.
    const bool switched = app->has_shown && app->applied.numbers[SETTING_FULL_SCREEN] != was_full;
    online_play_follow(app);

    const DisplayInfo info = display_info(app->display);
    const bool resting = messages->minimised || !is_animated(app);
    const bool dozing = messages->minimised || (resting && app->still.frames > RESTING_RATE);
    const int32_t rate = resting && app_is_sharing(app) ? TICKS_PER_SECOND
                         : dozing                       ? DOZING_RATE
                         : resting                      ? RESTING_RATE
                                                        : info.refresh_rate;
    const Beat beat = pacer_beat(&app->pacer, began, rate, info.vsync && !resting);
    for (int32_t i = 0; i < beat.ticks && !app->quitting; i++) {
        tick(app);
    }
    coop_exchange(&app->session.coop);
    if (app->quitting) {
        return began;
    }
    do_long_work(app);
    follow_stage(app);

    play_music(app, beat.ticks);
    if (!messages->minimised && !switched) {
        picture_show(app, &info, beat, (Deadline){clock_now, woke + LONGEST_FRAME});
    }
    (app->has_settled ? load_more : app_settle_in)(app);
    note_time(app, woke, clock_now());
    return app->pacer.deadline;
}
