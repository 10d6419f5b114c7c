// Opens all that the program needs, and saves and closes it again.
#include "app.h"

#include "ionwake/platform/desktop.h"
#include "ionwake/platform/heap.h"
#include "ionwake/platform/png.h"
#include "ionwake/storage/replays.h"
#include "ionwake/storage/window_place.h"

#include <stdlib.h>

enum { MIN_WINDOW_SIDE = 240 };

static bool open_window(App *app, Error *error)
{
    const Options *options = &app->options;
    const bool sized = option_given(options, OPTION_SIZE);
    const DxWindowDesc desc = {"Ionwake", options->width, options->height, MIN_WINDOW_SIDE, MIN_WINDOW_SIDE, !sized};
    const DxWindowPlace place = sized ? (DxWindowPlace){0} : window_place_load(app->profile.folder.text);
    Error cause;
    if (DX_SUCCEEDED(dx_CreateWindowAt(&desc, place, &app->window, &cause))) {
        app->display = display_create(app->window, options->renderer, &cause);
    }
    return app->display || error_set(error, "ionwake: %s", cause.text);
}

static bool open_devices(App *app, Error *error)
{
    Settings *settings = &app->profile.settings;
    app->controls = open_window(app, error) ? controls_open(app->window, settings, error) : NULL;
    if (!app->controls) {
        return false;
    }
    dx_RegisterTouchWindow(app->window);
    Error cause;
    notices_report(&app->notices, controls_load_pad_mappings(app->controls, app->profile.folder.text, &cause), &cause);
    controls_seat(app->controls, app->options.start.players);
    app->touch.on = browser_prefers_touch();
    settings->numbers[SETTING_FULL_SCREEN] &= !option_given(&app->options, OPTION_SIZE);
    (void)dx_SetFullScreen(app->window, settings->numbers[SETTING_FULL_SCREEN]);
    display_set_vsync(app->display, settings->numbers[SETTING_VSYNC]);
    app->applied = *settings;
    return true;
}

// A player whose home cannot be written to can still play.
static FilePath find_user_folder(App *app)
{
    FilePath folder = file_path_join("", app->options.user_dir ? app->options.user_dir : "");
    Error error;
    notices_report(&app->notices, app->options.user_dir || folder_of_user(&folder, &error), &error);
    return folder;
}

static bool open_pack(App *app, const char *folder, Error *error)
{
    Assets *assets = &app->resources.assets;
    Pack pack;
    return pack_reload_read(&app->reload, assets, folder, &pack, error) &&
           resources_use_pack(&app->resources, &pack, error);
}

static bool begins_a_game(const Options *options)
{
    return options->given &
           (BIT(OPTION_STAGE) | BIT(OPTION_CHECKPOINT) | BIT(OPTION_PILOT) | BIT(OPTION_GHOST) | OPTIONS_OF_MODE);
}

// What the command line leaves open is as it was last time, unless the command line itself begins a game.
static int32_t remembered(const App *app, OptionId option, ContentKind kind, const Name *last, int32_t given)
{
    const int32_t index = program_find(&app->resources.assets.content->program, (int32_t)kind, last->text);
    return begins_a_game(&app->options) || option_given(&app->options, option) || index == NOT_FOUND ? given : index;
}

// Fails if the content has no such start.
static bool prepare_launch(App *app, Error *error)
{
    const Options *options = &app->options;
    const Settings *settings = &app->profile.settings;
    Launch *launch = &app->session.launch;
    Start start;
    if (!options_start(options, app->resources.assets.content, &start, error)) {
        return false;
    }
    Error note;
    notices_report(&app->notices, options_seed_is_used(options, app->resources.assets.content, &note), &note);
    *launch = (Launch){.start = start,
                       .pilot = options->pilot,
                       .fixed_seed = option_given(options, OPTION_SEED),
                       .seed = options->start.seed,
                       .lent = {options->start.ships[0], options->start.ships[1]}};
    launch->mode = option_given(options, OPTION_PILOT)   ? MODE_AUTOPILOT
                   : start_can_be_ranked(&launch->start) ? MODE_RANKED
                                                         : MODE_PRACTICE;
    World *world = world_create();
    const bool ok = world_start(world, app->resources.assets.content, &start, error);
    launch->difficulty =
        remembered(app, OPTION_DIFFICULTY, KIND_DIFFICULTY, &settings->difficulty, world->progress.difficulty);
    const bool pack_brings_ship = app->resources.assets.content->default_ship > 0;
    const int32_t ship = pack_brings_ship
                             ? world->ships[0].def
                             : remembered(app, OPTION_SHIP, KIND_SHIP, &settings->ship, world->ships[0].def);
    launch->ships[0] = ok && session_may_fly(&app->session, &app->resources.assets, ship) ? ship : world->ships[0].def;
    launch->ships[1] = options->start.players > 1 ? world->ships[1].def : NOT_FOUND;
    free(world);
    return ok;
}

static bool begin(App *app, Error *error)
{
    const Options *options = &app->options;
    if (options_are_online(options)) {
        app->curtain = 1;
        return app_carry_out(app, &(AppRequest){.kind = ASK_TITLE}, error) &&
               online_play_open_by_options(app, begins_a_game(options), error);
    }
    if (options->replay) {
        return app_carry_out(app, &(AppRequest){ASK_WATCH, .path = file_path_join("", options->replay)}, error);
    }
    if (options->ghost &&
        !app_carry_out(app, &(AppRequest){ASK_RACE, .path = file_path_join("", options->ghost)}, error)) {
        return false;
    }
    app->curtain = begins_a_game(options) ? 0 : 1;
    return app_carry_out(app, &(AppRequest){.kind = begins_a_game(options) ? ASK_LAUNCH : ASK_TITLE}, error);
}

static int open_game(App *app)
{
    const Options *options = &app->options;
    Resources *resources = &app->resources;
    Error *error = &app->error;
    if (!resources_finish_opening(resources, error) || (options->pack && !open_pack(app, options->pack, error)) ||
        (options->record && !replay_can_be_saved(options->record, error))) {
        return EXIT_FAILURE;
    }
    session_open(&app->session, &app->profile, options->record);
    app->session.installed = resources->assets.own;
    resources_speak(resources, app->profile.settings.language.text);
    if (!prepare_launch(app, error)) {
        return EXIT_USAGE;
    }
    return begin(app, error) && (app->window || open_devices(app, error)) ? EXIT_SUCCESS : EXIT_FAILURE;
}

// A page has an icon of its own.
static FilePath icon_path(const App *app)
{
    return file_path_join(app->resources.folder.text, "icon.png");
}

// Another thread loads the content, while this one does all that has no need of it. That includes opening the window,
// unless there are arguments that may yet prove to be wrong.
int app_open(App *app)
{
    const uint64_t never_wrong =
        BIT(OPTION_SIZE) | BIT(OPTION_RENDERER) | BIT(OPTION_USER_DIR) | BIT(OPTION_QUIT_AFTER) | BIT(OPTION_STATS);
    const Options *options = &app->options;
    Resources *resources = &app->resources;
    Error *error = &app->error;
    heap_map_large_blocks();
    const FilePath user_folder = find_user_folder(app);
    const bool with_masks = begins_a_game(options) || options->pack || options->replay || options_are_online(options);
    if (!resources_open(resources, user_folder.text, with_masks, &app->notices, error) ||
        (!IN_BROWSER && !png_measure_file(icon_path(app).text, &(int32_t){0}, &(int32_t){0}, error))) {
        return EXIT_FAILURE;
    }
    profile_open(&app->profile, user_folder.text, &app->notices, &resources->languages.phrases);
    const bool connected = desktop_connect();
    const int status = (options->given & ~never_wrong) || open_devices(app, error) ? open_game(app) : EXIT_FAILURE;
    if (connected) {
        desktop_disconnect();
    }
    return status;
}

void app_settle_in(App *app)
{
    Image icon;
    Error error;
    if (!IN_BROWSER && notices_report(&app->notices, png_load(icon_path(app).text, &icon, &error), &error)) {
        (void)dx_SetWindowIcon(app->window, &icon);
        image_free(&icon);
    }
    profile_save_settings(&app->profile);
    app->has_settled = true;
}

void app_save(App *app)
{
    screens_keep_typed_name(app_screen_context(app));
    session_save(&app->session);
    profile_wait(&app->profile);
    profile_save_records(&app->profile); // again, if the last try failed
    profile_save_settings(&app->profile);
    profile_wait(&app->profile);
    if (!option_given(&app->options, OPTION_SIZE)) {
        window_place_save(app->profile.folder.text, dx_GetWindowPlace(app->window));
    }
    coop_finish(&app->session.coop);
    app_require(app, !app->session.recorder.record_failed, &(Error){"ionwake: the game was not recorded"});
}

void app_close(App *app)
{
    session_close(&app->session);
    profile_close(&app->profile);
    screens_free(&app->screens);
    pack_reload_close(&app->reload);
    controls_close(app->controls);
    if (app->display) {
        display_destroy(app->display);
    }
    resources_close(&app->resources);
    if (app->window) {
        dx_DestroyWindow(app->window);
    }
    free(app->stats.work.items);
}
