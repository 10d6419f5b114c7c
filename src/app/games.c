// How games begin and end.
#include "app.h"

#include "ionwake/platform/clock.h"
#include "ionwake/storage/replays.h"

#include <stdlib.h>

enum {
    DEMONSTRATED_STAGES = 3, // the rest are not given away

    RESUME_SECONDS = 20, // of the machine's time; a whole campaign takes under one
};

void games_save(App *app)
{
    Run *run = &app->run;
    Error error;
    if (app->demonstrating || run->watching || !run->content) {
        return;
    }
    run_settle(run);
    keeper_save_run(&app->keeper, run);
    if (app->options.record && !replay_save(app->options.record, &run->replay, run->world, run->content, &error)) {
        app_fail(app, &error);
    }
}

static uint64_t fresh_seed(void)
{
    return hash_scramble((uint64_t)clock_now());
}

static Name name_of(const App *app, ContentKind kind, int32_t index)
{
    return name_from(index == NOT_FOUND ? "" : content_name(app->studio.content, kind, index));
}

void games_demonstrate(App *app)
{
    const Content *content = app->studio.own;
    const int32_t turn = app->demonstrations++;
    const Start start = {
        fresh_seed(), .stage = 1 + turn % int_min(DEMONSTRATED_STAGES, content_count(content, KIND_STAGE)),
        .players = 1, .ships = {name_from(content_name(content, KIND_SHIP, turn % content_count(content, KIND_SHIP)))},
        .power = 5,
    };
    games_save(app);
    app->demonstrating = true;
    app->tempo = (Tempo){0};
    Error error;
    if (!run_start(&app->run, content, &start, RUN_AUTOPILOT, pilot_create(PILOT_BOT), &error)) {
        app_fail(app, &error);
    }
}

void games_leave(App *app)
{
    games_demonstrate(app);
    screens_reset(app, SCREEN_TITLE);
}

static void enter_play(App *app, const Shelved *campaign)
{
    Run *run = &app->run;
    app->demonstrating = false;
    app->tempo = (Tempo){.hold = run_tick(run) > 0 ? READY_TICKS : 0};
    keeper_begin(&app->keeper, run, campaign);
    screens_reset(app, SCREEN_PLAY);
    if (app->controls) {
        controls_seat(app->controls, 1 + (run->world->ships[1].state != SHIP_ABSENT));
    }
}

static Start start_of(const App *app)
{
    const Launch *launch = &app->launch;
    Start start = launch->start;
    start.seed = option_given(&app->options, OPTION_SEED) ? app->options.start.seed : fresh_seed();
    start.difficulty = name_of(app, KIND_DIFFICULTY, launch->difficulty);
    start.players = launch->ships[1] == NOT_FOUND ? 1 : 2;
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        start.ships[player] = name_of(app, KIND_SHIP, launch->ships[player]);
    }
    return start;
}

bool games_launch(App *app, Error *error)
{
    const Launch *launch = &app->launch;
    const Content *content = app->studio.content;
    const Start start = start_of(app);
    World *trial = world_create();
    const bool possible = startup_finish(app, error) && world_start(trial, content, &start, error);
    free(trial);
    if (!possible) {
        return false;
    }
    games_save(app);
    Run *run = &app->run;
    (void)run_start(run, content, &start, launch->kind,
                    launch->kind == RUN_AUTOPILOT ? pilot_create(app->options.pilot) : NULL, error);
    Error cause;
    if (launch->form != NOT_FOUND && !run_lead_in(run, launch->form, run->world->ships[0].power, &cause)) {
        notices_post(&app->notices, "%s", cause.text);
        (void)run_start(run, content, &start, launch->kind, NULL, error);
    }
    run->replay.label.pack = app->studio.pack.name;
    enter_play(app, NULL);
    return true;
}

bool games_restart(App *app, Error *error)
{
    Run *run = &app->run;
    if (run->home == NOT_FOUND) {
        return games_launch(app, error);
    }
    const int32_t slowings = app->tempo.slowings;
    games_save(app);
    run_seek(run, run->home);
    enter_play(app, NULL);
    app->tempo.slowings = slowings;
    return true;
}

bool games_watch(App *app, const char *path, Error *error)
{
    Replay replay;
    World *world = world_create();
    Content *content = startup_finish(app, error) ? replay_load(path, &replay, world, error) : NULL;
    if (!content) {
        free(world);
        return false;
    }
    games_save(app);
    if (!app->demonstrating) { // else the viewer leads back to the menu that it came from
        screens_reset(app, SCREEN_TITLE);
    }
    run_watch(&app->run, &replay, content, world);
    run_scout(&app->run, 0); // so that the first tick can be played
    workshop_follow(app, &replay.label.pack);
    app->demonstrating = false;
    app->watched = file_path_join("", path);
    app->tempo = (Tempo){0};
    screens_push(app, SCREEN_VIEWER);
    return true;
}

static bool play_through(const Replay *replay, World *world, const Content *content, Error *error)
{
    const int64_t deadline = clock_now() + RESUME_SECONDS * NANOSECONDS_PER_SECOND;
    while (replay_has_more(replay, world)) {
        if (!replay_step(replay, world, content, NULL, error)) {
            return false;
        }
        if (clock_now() > deadline) {
            return error_set(error, "this campaign takes too long to play through");
        }
    }
    return true;
}

// A restart then begins a new campaign like it, if today's content has its ships and difficulty.
static void launch_like(App *app, const Start *start)
{
    const Program *program = &app->studio.content->program;
    Launch *launch = &app->launch;
    launch->difficulty = int_max(0, program_find(program, KIND_DIFFICULTY, start->difficulty.text));
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        launch->ships[player] = player < start->players
                                    ? int_max(0, program_find(program, KIND_SHIP, start->ships[player].text))
                                    : NOT_FOUND;
    }
    launch_campaign(launch);
}

bool games_resume(App *app, const Shelved *campaign, Error *error)
{
    const FilePath path = shelved_path(app->keeper.folder.text, campaign);
    Replay replay = {0};
    World *world = world_create();
    Content *content = startup_finish(app, error) ? replay_load(path.text, &replay, world, error) : NULL;
    Error cause;
    if (!content ||
        !(play_through(&replay, world, content, &cause) || error_set(error, "%s: %s", path.text, cause.text))) {
        replay_free(&replay);
        content_free(content);
        free(world);
        return false;
    }
    games_save(app);
    run_resume(&app->run, &replay, content, world);
    if (replay.label.kind != RUN_RANKED) {
        app->run.replay.label.kind = RUN_UNKNOWN; // a practice replay that was put there has no timeline yet
        run_make_practice(&app->run);
    }
    workshop_follow(app, &replay.label.pack);
    launch_like(app, &replay.start);
    enter_play(app, campaign);
    return true;
}

void games_take_over(App *app)
{
    run_make_practice(&app->run);
    enter_play(app, NULL);
}
