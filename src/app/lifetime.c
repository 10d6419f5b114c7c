// Opens all that the program needs, and closes it again.
#include "app.h"

#include "ionwake/platform/clock.h"
#include "ionwake/platform/heap.h"
#include "ionwake/platform/png.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MIN_WINDOW_SIDE = 240 };

static bool open_window(App *app, Error *error)
{
    const Options *options = &app->options;
    const DxWindowDesc desc = {
        "Ionwake",       options->width,  options->height,
        MIN_WINDOW_SIDE, MIN_WINDOW_SIDE, !option_given(options, OPTION_SIZE),
    };
    Image icon;
    if (!png_load(file_path_join(app->studio.folder.text, "icon.png").text, &icon, error)) {
        return false;
    }
    Error cause;
    if (DX_SUCCEEDED(dx_CreateWindow(&desc, &app->window, &cause))) {
        (void)dx_SetWindowIcon(app->window, &icon);
        app->display = display_create(app->window, options->renderer, &cause);
    }
    image_free(&icon);
    return app->display || error_set(error, "ionwake: %s", cause.text);
}

// A player whose home cannot be written to can still play.
static FilePath find_user_folder(App *app)
{
    FilePath folder = {""};
    Error error;
    if (app->options.user_dir) {
        folder = file_path_join("", app->options.user_dir);
    } else if (!folder_of_user(&folder, &error)) {
        notices_post(&app->notices, "%s", error.text);
    }
    return folder;
}

static bool open_devices(App *app, Error *error)
{
    if (!open_window(app, error)) {
        return false;
    }
    app->controls = controls_open(app->window, &app->keeper.settings, error);
    if (!app->controls) {
        return false;
    }
    controls_seat(app->controls, app->options.start.players);

    app->keeper.settings.numbers[SETTING_FULL_SCREEN] &= !option_given(&app->options, OPTION_SIZE);
    app_apply_settings(app, true);
    keeper_flush(&app->keeper);
    return true;
}

// Tries it now, rather than after minutes of play. A file that is there already stays until a game replaces it.
static bool can_record_to(const char *path, Error *error)
{
    if (!file_exists(path)) {
        return file_write(path, "", 0, error) && file_remove(path, error);
    }
    FilePath trial;
    Error cause;
    (void)snprintf(trial.text, sizeof trial.text, "%s.%" PRId64, path, clock_now());
    return (file_write(trial.text, "", 0, &cause) && file_remove(trial.text, &cause)) ||
           error_set(error, "%s: cannot be replaced (%s)", path, cause.text);
}

// What the command line leaves open is as it was last time, unless the command line itself begins a game.
static void prepare_launch(App *app, bool straight)
{
    const Options *options = &app->options;
    const World *world = app->run.world;
    const Program *program = &app->studio.content->program;
    const int32_t difficulty = program_find(program, KIND_DIFFICULTY, app->keeper.settings.difficulty.text);
    const int32_t ship = program_find(program, KIND_SHIP, app->keeper.settings.ship.text);
    const uint64_t aids = BIT(OPTION_STAGE) | BIT(OPTION_CHECKPOINT) | BIT(OPTION_POWER) | BIT(OPTION_WEAPON);
    Launch *launch = &app->launch;
    *launch = (Launch){
        straight || option_given(options, OPTION_DIFFICULTY) || difficulty == NOT_FOUND ? world->progress.difficulty
                                                                                        : difficulty,
        {straight || option_given(options, OPTION_SHIP) || ship == NOT_FOUND ? world->ships[0].def : ship,
         options->start.players > 1 ? world->ships[1].def : NOT_FOUND},
        options->start,
        option_given(options, OPTION_PILOT) ? RUN_AUTOPILOT
        : options->given & aids             ? RUN_PRACTICE
                                            : RUN_RANKED,
        NOT_FOUND,
    };
    launch->start.campaign = !option_given(options, OPTION_STAGE);
}

static bool begin(App *app, Error *error)
{
    const Options *options = &app->options;
    const bool straight = options->given & (BIT(OPTION_STAGE) | BIT(OPTION_CHECKPOINT) | BIT(OPTION_PILOT));
    prepare_launch(app, straight);
    if (options->replay) {
        return games_watch(app, options->replay, error);
    }
    if (straight) {
        return games_launch(app, error);
    }
    app->curtain = 1;
    games_leave(app);
    return !app->failed;
}

// All that could be wrong with the arguments is found before a window opens.
int app_open(App *app)
{
    const Options *options = &app->options;
    heap_map_large_blocks();
    run_init(&app->run);
    if (!studio_begin(&app->studio, &app->error) ||
        (options->pack &&
         !(studio_load_more(&app->studio, INT32_MAX, &app->error) && workshop_open(app, options->pack, &app->error)))) {
        return EXIT_FAILURE;
    }
    if (!world_start(app->run.world, app->studio.content, &options->start, &app->error)) {
        return EXIT_USAGE;
    }
    if (options->record && !can_record_to(options->record, &app->error)) {
        return EXIT_FAILURE;
    }
    keeper_open(&app->keeper, find_user_folder(app).text, &app->notices, &app->studio.phrases);
    return begin(app, &app->error) && open_devices(app, &app->error) ? EXIT_SUCCESS : EXIT_FAILURE;
}

void app_close(App *app)
{
    audio_close(app->audio);
    controls_close(app->controls);
    if (app->display) {
        display_destroy(app->display);
    }
    if (app->window) {
        dx_DestroyWindow(app->window);
    }
    run_free(&app->run);
    keeper_close(&app->keeper);
    free(app->screens.files.list.items);
    folder_list_free(&app->screens.packs);
    studio_close(&app->studio);
    free(app->stats.work.items);
}
