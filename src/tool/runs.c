// How the commands begin and end the runs that they play.
#include "tool.h"

#include "ionwake/platform/stop_requests.h"
#include "ionwake/storage/replays.h"

Run *tool_begin_run(const Options *options, const Content *content, Pilot *pilot, Error *error)
{
    Start start;
    if (!options_start(options, content, &start, error)) {
        pilot_free(pilot);
        return NULL;
    }
    Run *run = run_begin(MODE_AUTOPILOT, content, &start, pilot, error);
    if (run) {
        run->replay.label.pack = options->pack ? pack_name(options->pack) : (Name){0};
        run->replay.label.chosen_seed =
            option_given(options, OPTION_SEED) && !mode_has_own_seed(world_mode(run->world, content));
    }
    return run;
}

int32_t tool_tick_limit(const Options *options)
{
    return option_given(options, OPTION_TICKS) ? options->ticks : REPLAY_MAX_TICKS;
}

bool tool_can_start(const Options *options, const Content *content, Error *error)
{
    Run *run = tool_begin_run(options, content, NULL, error);
    const bool can = run != NULL;
    run_free(run);
    return can;
}

Run *tool_play_replay(const char *path, Error *error)
{
    Replay replay;
    return run_play(&replay, replay_load(path, &replay, error), path, error);
}

bool tool_check_run(const Run *run, const char *path, Error *error)
{
    return run_status(run) != RUN_BROKEN ||
           error_set(error, "%s%s%s", path ? path : "", path ? ": " : "", run->fault.text);
}

bool tool_prepare_to_record(const Options *options, Error *error)
{
    if (options->record || options->piped) {
        stop_requests_catch();
    }
    return !options->record || replay_can_be_saved(options->record, error);
}

bool tool_record(const Options *options, Run *run, Error *error)
{
    replay_finish(&run->replay, run->world, run->content);
    return !options->record || replay_save(options->record, &run->replay, run->content, error);
}
