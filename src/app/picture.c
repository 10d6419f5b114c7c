// Tells the view what to draw, and shows the result.
#include "app.h"

#include "ionwake/engine/graphics/blitter.h"
#include "ionwake/platform/png.h"
#include "ionwake/view/messages.h"

#include <string.h>

enum {
    OFFER_TICKS = 4 * TICKS_PER_SECOND, // for which practice offers its help, after a hit
    STILL_FRAMES = 5,                   // of which one is drawn, while nothing is seen to change
};

static Looks looks_of(const App *app)
{
    static const FrameTurn TURNS[] = {
        [ROTATION_NONE] = FRAME_UPRIGHT, [ROTATION_90] = FRAME_TURN_90, [ROTATION_270] = FRAME_TURN_270};
    const RunMode mode = app->session.run->mode;
    return (Looks){
        .turn = TURNS[app_setting(app, SETTING_ROTATION)],
        .bare_when_tall = !app_setting(app, SETTING_TALL_PANELS),
        .steadiness = 1 - (float)app_setting(app, SETTING_SHAKE) / 100,
        .no_flashes = !app_setting(app, SETTING_FLASHES),
        .dimming = (float)app_setting(app, SETTING_DIMMING) / 100,
        .faint_shots = 1 - (float)app_setting(app, SETTING_SHOT_OPACITY) / 100,
        .marked_bullets = app_setting(app, SETTING_COLOUR_BLIND),
        .hit_shapes = app->screens.hit_shapes && (mode == MODE_PLAYBACK || mode == MODE_PRACTICE),
    };
}

static TouchControls touch_controls_of(const App *app)
{
    return !app->touch.on ? (TouchControls){0}
                          : (TouchControls){
                                .shown = true,
                                .on_right = app_setting(app, SETTING_TOUCH_BUTTONS) == THUMB_RIGHT,
                                .density = dx_GetPixelDensity(app->window),
                                .offered = touch_buttons_of(app->session.run),
                                .held = app->touch.held,
                            };
}

// Percent.
static int32_t speed_of(const App *app)
{
    if (app_is_sharing(app)) {
        return app->session.coop.moved ? 100 : 0;
    }
    return app_game_moves(app) ? run_speed(app->session.run) : 0;
}

static Words badge_of(const App *app)
{
    const Run *run = app->session.run;
    const char *kind = session_is_showing_gold(&app->session)          ? app_tr(app, "THE WAY TO GOLD")
                       : run->mode == MODE_PLAYBACK                    ? app_tr(app, "REPLAY")
                       : run->pilot || run->hint.state == HINT_SHOWING ? app_tr(app, "AUTOPILOT")
                       : run->mode == MODE_PRACTICE                    ? app_tr(app, "PRACTICE")
                                                                       : "";
    if (app_is_sharing(app)) {
        Words badge = words_format("%s", app->session.seat_pilot ? app_tr(app, "AUTOPILOT") : kind);
        add_detail(
            &badge,
            WORDS_FILL(app_tr(app, "Ping {1} ms"), words_number(app->session.coop.online.match->ping).text).text);
        return badge;
    }
    const int32_t speed = speed_of(app);
    return speed == 0 || speed == 100 ? words_format("%s", kind) : words_format("%s %d%%", kind, speed);
}

static Words prompt_of(const App *app)
{
    const Run *run = app->session.run;
    if (app_is_sharing(app)) {
        return online_play_prompt(app);
    }
    if (screens_top(&app->screens) != SCREEN_PLAY) {
        return (Words){""};
    }
    if (run->hint.state != HINT_NONE) {
        return words_format("%s", run->hint.state == HINT_SHOWING
                                      ? app_tr(app, "Watch the bot, and then try it yourself.")
                                      : app_tr(app, "The bot is looking for a way."));
    }
    if (run->pace.hold > 0 && run->pace.counted && run->world->progress.phase != PHASE_PLAYING) {
        return (Words){""}; // it would cover the results or the upgrades
    }
    if (run->pace.hold > 0) {
        return words_format("%s", app->rewinding ? app_tr(app, "Rewind") : app_tr(app, "Get ready"));
    }
    if (app->touch.on && !app->touch.has_steered && run_is_flown_by_players(run)) {
        return words_format("%s", app_tr(app, "Drag anywhere to fly. Your ship fires by itself."));
    }
    const int32_t hit = run->mode == MODE_PRACTICE ? timeline_last_hit(&run->timeline, run_tick(run)) : NOT_FOUND;
    return hit == NOT_FOUND || run_tick(run) - hit > OFFER_TICKS
               ? (Words){""}
               : WORDS_FILL(app_tr(app, "Hold {1} to rewind, or press {2} to be shown a way."),
                            key_cap(&app->caps, 0, ACTION_REWIND), key_cap(&app->caps, 0, ACTION_HINT));
}

static void save_screenshot(App *app, const DrawList *list)
{
    const FilePath folder = file_path_join(app->profile.folder.text, "screenshots");
    const FilePath path = file_path_join(folder.text, words_format("%s.png", stamp_now().text).text);
    Image image = blit_screenshot(list);
    Error error = {"there is no user folder to keep a screenshot in"};
    if (profile_has_folder(&app->profile) && folder_create(folder.text, &error) &&
        png_save(path.text, &image, &error)) {
        browser_download(path.text);
        const FilePath shown = IN_BROWSER ? folder_name(path.text) : path;
        notices_answer(&app->notices, WORDS_FILL(app_tr(app, "Saved {1}"), shown.text).text);
    } else {
        notices_answer(&app->notices, error.text);
    }
    image_free(&image);
}

// The run's place in its table is shown only once play has stopped.
static Ranking ranking_of(const Session *session, bool playing)
{
    const Recorder *recorder = &session->recorder;
    const Run *run = session->run;
    const ModeDef *mode = world_mode(run->world, run->content);
    if (!mode || run->mode != MODE_RANKED) {
        return (Ranking){0};
    }
    const Score *best = &recorder->previous_best;
    Ranking ranking = {
        .best = {best->run.text[0] && (best->won || !best->least), best->points,
                 best->won ? mode_medal(mode, best->points) : MEDAL_NONE},
        .new_best = recorder->new_best,
        .split_count = recorder->best_split_count,
    };
    memcpy(ranking.splits, recorder->best_splits, sizeof ranking.splits);
    if (playing) {
        return ranking;
    }
    const League league = league_of_world(run->replay.label.pack, run->world, run->content, 0);
    const ScoreTable table = scores_table(&recorder->profile->scores, &league);
    for (int32_t i = 0; i < table.count; i++) {
        ranking.rank = strcmp(table.rows[i].run.text, recorder->replay.stamp.text) == 0 ? i + 1 : ranking.rank;
    }
    return ranking;
}

static uint64_t menu_hash(const Menu *menu)
{
    return hash_bytes(menu, offsetof(Menu, items) + (size_t)menu->count * sizeof(MenuItem));
}

// A menu over a stopped game changes only when it is used, or as a caret blinks.
static bool is_as_shown(App *app, const Frame *frame, const DisplayInfo *info)
{
    StillPicture *shown = &app->still;
    const bool still = !app_game_moves(app) && frame->menu && !screen_is_animated(frame->screen, frame->menu) &&
                       frame->screen_ticks > TICKS_PER_SECOND && !frame->message && !frame->times &&
                       !app->screenshot_due;
    const uint64_t hash =
        still ? hash_add(hash_add(menu_hash(frame->menu) + frame->touch.shown, info->width), info->height) : 0;
    *shown = (StillPicture){hash, still && hash == shown->hash ? shown->frames + 1 : 0};
    return shown->frames % STILL_FRAMES != 0;
}

// For a screen reader: the menu's heading and its selected item.
static Words description_of(const Menu *menu)
{
    if (!menu || menu->selected < 0 || menu->selected >= menu->count) {
        return words_format("%s", menu ? menu->hint.text : "");
    }
    const MenuItem *item = &menu->items[menu->selected];
    return words_format("%s: %s%s%s", menu->heading.text[0] ? menu->heading.text : "Ionwake", item->label.text,
                        item->value.text[0] ? ", " : "", item->value.text);
}

void picture_show(App *app, const DisplayInfo *info, Beat beat, Deadline deadline)
{
    const Session *session = &app->session;
    const Run *run = session->run;
    const Words badge = badge_of(app);
    const Words prompt = prompt_of(app);
    const char *notice = notices_advance(&app->notices, beat.ticks);
    const Error message = message_translated(&app->resources.languages.phrases, notice ? notice : "");
    const float speed = (float)speed_of(app) / 100;
    const Frame frame = {
        .world = session_shown(session),
        .content = run->content,
        .scene = session->scene,
        .lag = speed > 0 && speed <= 1 ? beat.lag * speed - (float)run->pace.credit / 100 : 0,
        .demonstration = session_is_demonstrating(session),
        .curtain = app->waiting                        ? 1
                   : session_is_demonstrating(session) ? app->curtain
                                                       : 0,
        .looks = looks_of(app),
        .phrases = &app->resources.languages.phrases,
        .screen = screens_top(&app->screens),
        .screen_ticks = screens_top_ticks(&app->screens),
        .menu = screens_menu(app_screen_context(app)),
        .takes_input = run_is_flown_by_players(run),
        .takes_players = (run_is_flown_by_players(run) || app_is_sharing(app)) && world_can_continue(run->world),
        .keys = &app->caps,
        .badge = badge.text,
        .message = notice           ? message.text
                   : prompt.text[0] ? prompt.text
                                    : NULL,
        .has_crosshair = session->inputs[0].follows_mouse && run_is_flown_by_players(run),
        .crosshair = session->inputs[0].crosshair,
        .timeline = &run->timeline,
        .length = run->replay.inputs.count,
        .countdown = app_is_sharing(app) ? online_play_countdown(app)
                     : run->pace.counted ? run->pace.hold
                                         : 0,
        .times = app->screens.graph ? &app->times : NULL,
        .standings = {recorder_standing(&session->recorder, run, 0), recorder_standing(&session->recorder, run, 1)},
        .ranking = ranking_of(session, screens_top(&app->screens) == SCREEN_PLAY),
        .race = session_race(session),
        .touch = touch_controls_of(app),
        .crew = online_play_crew(app),
        .deadline = app->has_shown && !app->screenshot_due ? deadline : NO_DEADLINE,
        .retry_keys = coop_is_open(&session->coop) ? (Caps){0} : screens_retry_keys(run, &app->caps),
    };
    if (IN_BROWSER) {
        browser_describe(description_of(frame.menu).text, frame.screen == SCREEN_PLAY && !app->waiting);
    }
    if (is_as_shown(app, &frame, info)) {
        return;
    }
    const DrawList *list = view_draw(app->resources.view, &frame, info->width, info->height);
    if (!list) {
        app->still = (StillPicture){0};
        return;
    }
    display_present(app->display, list);
    app->has_shown = true;
    if (app->screenshot_due) {
        app->screenshot_due = false;
        save_screenshot(app, list);
    }
}
