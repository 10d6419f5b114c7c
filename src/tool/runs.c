// How the commands begin and end the runs that they play.
#include "tool.h"

#include "ionwake/storage/replays.h"

Run *tool_begin_run(const Options *options, const Content *content, Pilot *pilot, Error *error)
{
    Run *run = run_begin(MODE_AUTOPILOT, content, &options->start, pilot, error);
    if (run && options->pack) {
        run->replay.label.pack = pack_name(options->pack);
    }
    return run;
}

Run *tool_play_replay(const char *path, Error *error)
{
    Replay replay;
    Content *content = replay_load(path, &replay, error);
    Error cause;
    Run *run = content ? run_play(&replay, content, &cause) : NULL;
    if (content && !run) {
        error_set(error, "%s: %s", path, cause.text);
    }
    return run;
}

bool tool_check_run(const Run *run, const char *path, Error *error)
{
    return run_status(run) != RUN_BROKEN ||
           error_set(error, "%s%s%s", path ? path : "", path ? ": " : "", run->fault.text);
}

bool tool_record(const Options *options, Run *run, Error *error)
{
    replay_finish(&run->replay, run->world, run->content);
    return !options->record || replay_save(options->record, &run->replay, run->content, error);
}
