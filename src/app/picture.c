// Tells the view what to draw, and shows the result.
#include "app.h"

#include "ionwake/engine/graphics/blitter.h"
#include "ionwake/platform/png.h"

enum {
    OFFER_TICKS = 4 * TICKS_PER_SECOND, // for which practice offers its help, after a hit
    STILL_FRAMES = 5,                   // of which one is drawn, while nothing is seen to change
};

static Looks looks_of(const App *app)
{
    static const FrameTurn TURNS[] = {
        [ROTATION_NONE] = FRAME_UPRIGHT, [ROTATION_90] = FRAME_TURN_90, [ROTATION_270] = FRAME_TURN_270};
    return (Looks){
        .turn = TURNS[app_setting(app, SETTING_ROTATION)],
        .bare_when_tall = !app_setting(app, SETTING_TALL_PANELS),
        .steadiness = 1 - (float)app_setting(app, SETTING_SHAKE) / 100,
        .no_flashes = !app_setting(app, SETTING_FLASHES),
        .dimming = (float)app_setting(app, SETTING_DIMMING) / 100,
        .marked_bullets = app_setting(app, SETTING_COLOUR_BLIND),
        .hit_shapes = app->hit_shapes && (app->run.watching || run_is_practice(&app->run)),
    };
}

static Words badge_of(const App *app)
{
    const Run *run = &app->run;
    const char *kind = run->watching                     ? app_tr(app, "REPLAY")
                       : run->pilot || run->lesson.until ? app_tr(app, "AUTOPILOT")
                       : run_is_practice(run)            ? app_tr(app, "PRACTICE")
                                                         : "";
    const int32_t speed = tempo_speed(app);
    return speed == 0 || speed == 100 ? words_format("%s", kind) : words_format("%s %d%%", kind, speed);
}

static Words prompt_of(const App *app)
{
    const Run *run = &app->run;
    if (screens_top(app) != SCREEN_PLAY) {
        return (Words){""};
    }
    if (run->lesson.until) {
        return words_format("%s", app_tr(app, "Watch the bot, and then try it yourself."));
    }
    if (app->tempo.hold > 0) {
        return words_format("%s", app->held & BIT(ACTION_REWIND) ? app_tr(app, "Rewind") : app_tr(app, "Get ready"));
    }
    const int32_t hit = run_is_practice(run) ? timeline_last_hit(&run->timeline, run_tick(run)) : NOT_FOUND;
    return hit == NOT_FOUND || run_tick(run) - hit > OFFER_TICKS
               ? (Words){""}
               : WORDS_FILL(app_tr(app, "Hold {1} to rewind, or press {2} to be shown a way."),
                            key_cap(&app->caps, 0, ACTION_REWIND), key_cap(&app->caps, 0, ACTION_HINT));
}

static void save_screenshot(App *app, const DrawList *list)
{
    const FilePath folder = file_path_join(app->keeper.folder.text, "screenshots");
    const FilePath path = file_path_join(folder.text, words_format("%s.png", stamp_now().text).text);
    Image image = blit_screenshot(list);
    Error error = {"there is no user folder to keep a screenshot in"};
    if (app->keeper.folder.text[0] && folder_create(folder.text, &error) && png_save(path.text, &image, &error)) {
        notices_post(&app->notices, "%s", WORDS_FILL(app_tr(app, "Saved {1}"), path.text).text);
    } else {
        notices_post(&app->notices, "%s", error.text);
    }
    image_free(&image);
}

static uint64_t menu_hash(const Menu *menu)
{
    return hash_bytes(menu, offsetof(Menu, items) + (size_t)menu->count * sizeof(MenuItem));
}

// A menu over a stopped game changes only when it is used, or as a caret blinks.
static bool is_as_shown(App *app, const Frame *frame, const DisplayInfo *info)
{
    Shown *shown = &app->shown;
    const bool still = tempo_speed(app) == 0 && frame->screen != SCREEN_PLAY && frame->screen != SCREEN_VIEWER &&
                       frame->screen != SCREEN_ENDING && frame->menu && frame->screen_ticks > TICKS_PER_SECOND &&
                       !frame->message && !frame->times && !app->screenshot_due;
    const uint64_t hash = still ? hash_add(hash_add(menu_hash(frame->menu), info->width), info->height) : 0;
    *shown = (Shown){hash, still && hash == shown->hash ? shown->frames + 1 : 0};
    return shown->frames % STILL_FRAMES != 0;
}

void picture_show(App *app, const DisplayInfo *info, Beat beat)
{
    const Run *run = &app->run;
    const Words badge = badge_of(app);
    const Words prompt = prompt_of(app);
    const char *notice = notices_advance(&app->notices, beat.ticks);
    const float speed = (float)tempo_speed(app) / 100;
    const Frame frame = {
        .world = run->world,
        .content = run->content,
        .scene = run->scene,
        .lag = speed > 0 && speed <= 1 ? beat.lag * speed - (float)app->tempo.credit / 100 : 0,
        .demonstration = app->demonstrating,
        .curtain = app->demonstrating ? app->curtain : 0,
        .looks = looks_of(app),
        .phrases = &app->studio.phrases,
        .screen = screens_top(app),
        .screen_ticks = app->screens.stack[app->screens.depth - 1].ticks,
        .menu = screens_menu(app),
        .takes_players = run_is_flown_by_player(run),
        .keys = &app->caps,
        .badge = badge.text,
        .message = notice           ? notice
                   : prompt.text[0] ? prompt.text
                                    : NULL,
        .has_crosshair = app->ship_inputs[0].follows_mouse && run_is_flown_by_player(run),
        .crosshair = app->ship_inputs[0].crosshair,
        .timeline = &run->timeline,
        .length = run->replay.inputs.count,

        .times = app->graph ? &app->times : NULL,
    };
    if (is_as_shown(app, &frame, info)) {
        return;
    }
    const DrawList *list = view_draw(app->studio.view, &frame, info->width, info->height);
    display_present(app->display, list);
    if (app->screenshot_due) {
        app->screenshot_due = false;
        save_screenshot(app, list);
    }
}
