// ionwake: reads its command line, opens what it needs, and runs frames until it is told to stop.
#include "app.h"

#include "ionwake/platform/clock.h"
#include "ionwake/platform/console.h"
#include "ionwake/platform/entry.h"
#include "ionwake/platform/main_loop.h"
#include "ionwake/view/messages.h"

#include <stdlib.h>
#include <string.h>

#define ACCEPTED                                                                                                       \
    (OPTIONS_OF_PLAY | OPTIONS_OF_ONLINE | BIT(OPTION_RECORD) | BIT(OPTION_REPLAY) | BIT(OPTION_GHOST) |               \
     BIT(OPTION_SIZE) | BIT(OPTION_RENDERER) | BIT(OPTION_USER_DIR) | BIT(OPTION_QUIT_AFTER) | BIT(OPTION_STATS) |     \
     BIT(OPTION_HELP) | BIT(OPTION_VERSION))

static void print_help(void)
{
    puts("Usage: ionwake [OPTIONS]\n\n"
         "A vertical space shooter. Arrows fly, Space or Z fires, X bombs, C charges, Left Shift focuses and Esc\n"
         "pauses. With --stage, --checkpoint, --mode, --mission, --pilot, --ghost or --replay it goes straight\n"
         "into play.\n");
    options_print_help(stdout, ACCEPTED);
}

static bool check_usage(const Options *options, Error *error)
{
    if (options->file) {
        return error_set(error, "unexpected argument \"%s\"; to watch a replay, use --replay FILE", options->file);
    }
    const uint64_t of_the_racer =
        BIT(OPTION_SHIP) | BIT(OPTION_PLAYERS) | BIT(OPTION_PILOT) | BIT(OPTION_SEED) | BIT(OPTION_PACK);
    if (options->ghost && (options->replay || (options->given & OPTIONS_OF_PLAY & ~of_the_racer))) {
        return error_set(error, "--ghost chooses the game, so of the options that set one up it goes only with --ship, "
                                "--players, --pilot, --seed and --pack");
    }
    return !options->replay || !(options->given & ((OPTIONS_OF_PLAY & ~BIT(OPTION_PACK)) | BIT(OPTION_RECORD))) ||
           error_set(error, "--replay holds a whole game, so it goes with no option that sets one up or records it");
}

static int64_t run_frame(void *context, int64_t began)
{
    App *app = context;
    DxMessages messages;
    dx_PumpMessages(&messages);
    const int64_t next = app_frame(app, began, &messages);
    return app->quitting ? LOOP_END : next;
}

static void save(void *app)
{
    app_save(app);
}

static const Error *finish(void *context)
{
    App *app = context;
    app_save(app);
    const World *world = app->session.run->world;
    app_require(app, world->progress.phase != PHASE_FAULT, &world->fault);
    stats_print(&app->stats, display_info(app->display).renderer);
    return app->failed ? &app->error : NULL;
}

static int play(App *app)
{
    app->pacer = pacer_start(clock_now());
    return main_loop_run((MainLoop){run_frame, save, finish, app}) ? EXIT_FAILURE : EXIT_SUCCESS;
}

// Sets *translation, for an error, while the languages are still open.
static int run(App *app, int argc, char **argv, Error *translation)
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
    int status = app_open(app);
    status = status == EXIT_SUCCESS ? play(app) : status;
    const Error told = message_translated(&app->resources.languages.phrases, app->error.text);
    error_set(translation, "%s", strcmp(told.text, app->error.text) == 0 ? "" : told.text);
    app_close(app);
    return status;
}

int program_main(int argc, char **argv)
{
    App *app = memory_alloc(1, sizeof *app);
    Error translation = {""};
    const int status = run(app, argc, argv, &translation);
    if (status == EXIT_USAGE) {
        (void)fprintf(stderr, "ionwake: %s\nSee ionwake --help.\n", app->error.text);
    } else if (status != EXIT_SUCCESS) {
        (void)fprintf(stderr, "%s\n", app->error.text);
    }
    if (status != EXIT_SUCCESS && !console_exists()) { // the English stays, in case the box lacks the font
        Error both;
        error_set(&both, "%s%s%s", translation.text, translation.text[0] ? "\n\n" : "", app->error.text);
        (void)dx_MessageBox(NULL, both.text, "Ionwake");
    }
    free(app);
    return status;
}
