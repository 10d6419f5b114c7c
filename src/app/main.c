// ionwake: reads its command line, opens what it needs, and runs frames until it is told to stop.
#include "app.h"

#include "ionwake/platform/clock.h"
#include "ionwake/platform/entry.h"
#include "ionwake/platform/png.h"

#include <stdlib.h>

#define ACCEPTED                                                                                                       \
    (OPTIONS_OF_PLAY | BIT(OPTION_RECORD) | BIT(OPTION_REPLAY) | BIT(OPTION_SIZE) | BIT(OPTION_RENDERER) |             \
     BIT(OPTION_USER_DIR) | BIT(OPTION_QUIT_AFTER) | BIT(OPTION_STATS) | BIT(OPTION_HELP) | BIT(OPTION_VERSION))

enum { MIN_WINDOW_SIDE = 240 };

static void print_help(void)
{
    puts("Usage: ionwake [OPTIONS]\n\n"
         "A vertical space shooter. Arrows fly, Space or Z fires, X bombs, C charges, Left Shift focuses and Esc\n"
         "pauses. With --stage, --checkpoint, --pilot or --replay it goes straight into play.\n");
    options_print_help(stdout, ACCEPTED);
}

static bool check_usage(const Options *options, Error *error)
{
    if (options->file) {
        return error_set(error, "unexpected argument \"%s\"; to watch a replay, use --replay FILE", options->file);
    }
    return !options->replay || !(options->given & (OPTIONS_OF_PLAY | BIT(OPTION_RECORD))) ||
           error_set(error, "--replay holds a whole game, so it goes with no option that sets one up or records it");
}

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

static bool open_devices(App *app, Error *error)
{
    if (!open_window(app, error)) {
        return false;
    }
    app->controls = controls_open(app->window, error);
    FilePath usual = {""};
    if (!app->controls || (!app->options.user_dir && !folder_of_user(&usual, error))) {
        return false;
    }
    app->audio = audio_open(app->studio.content, app->studio.folder.text,
                            app->options.user_dir ? app->options.user_dir : usual.text, &app->notices, error);
    return app->audio != NULL;
}

// Returns the exit status so far. All that could be wrong with the arguments is found before a window opens.
static int open_app(App *app)
{
    const Options *options = &app->options;
    if (!studio_open(&app->studio, &app->error)) {
        return EXIT_FAILURE;
    }
    if (!world_start(app->run.world, app->studio.content, &options->start, &app->error)) {
        return EXIT_USAGE;
    }
    app->difficulty = app->run.world->progress.difficulty;
    const uint64_t straight = BIT(OPTION_STAGE) | BIT(OPTION_CHECKPOINT) | BIT(OPTION_PILOT) | BIT(OPTION_REPLAY);
    if (!(options->given & straight)) {
        screens_go_to_title(app);
    } else if (!screens_begin_game(app, &app->error)) {
        return EXIT_FAILURE;
    }
    return !app->failed && open_devices(app, &app->error) ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int play(App *app)
{
    app->pacer = pacer_start(clock_now());
    while (!app->quitting) {
        clock_sleep_until(app_frame(app));
    }
    screens_save_recording(app);
    stats_print(&app->stats, display_info(app->display).renderer);
    return app->failed ? EXIT_FAILURE : EXIT_SUCCESS;
}

static void close_app(App *app)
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
    studio_close(&app->studio);
    free(app->stats.work.items);
}

static int run(App *app, int argc, char **argv)
{
    if (!options_parse(&app->options, argc - 1, argv + 1, ACCEPTED, &app->error) ||
        !check_usage(&app->options, &app->error)) {
        return EXIT_USAGE;
    }
    if (option_given(&app->options, OPTION_HELP)) {
        print_help();
        return EXIT_SUCCESS;
    }
    if (option_given(&app->options, OPTION_VERSION)) {
        puts("ionwake " IONWAKE_VERSION);
        return EXIT_SUCCESS;
    }
    run_init(&app->run);
    int status = open_app(app);
    status = status == EXIT_SUCCESS ? play(app) : status;
    close_app(app);
    return status;
}

int program_main(int argc, char **argv)
{
    App *app = memory_alloc(1, sizeof *app);
    const int status = run(app, argc, argv);
    if (status == EXIT_USAGE) {
        (void)fprintf(stderr, "ionwake: %s\nSee ionwake --help.\n", app->error.text);
    } else if (status != EXIT_SUCCESS) {
        (void)fprintf(stderr, "%s\n", app->error.text);
    }
    free(app);
    return status;
}
