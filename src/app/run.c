#include "run.h"

#include "ionwake/storage/replays.h"

#include <stdlib.h>

void run_init(Run *run)
{
    *run = (Run){world_create(), scene_create(), .events = memory_alloc(1, sizeof(EventList))};
}

static void clear(Run *run)
{
    replay_free(&run->replay);
    content_free(run->replay_content);
    pilot_free(run->pilot);
    scene_reset(run->scene);
    *run = (Run){run->world, run->scene, .events = run->events};
}

void run_free(Run *run)
{
    clear(run);
    free(run->world);
    free(run->scene);
    free(run->events);
}

bool run_start(Run *run, const Content *content, const Start *start, Pilot *pilot, Error *error)
{
    clear(run);
    run->content = content;
    run->pilot = pilot;
    run->replay.start = *start;
    return world_start(run->world, content, start, error);
}

bool run_watch(Run *run, const char *path, Error *error)
{
    clear(run);
    run->content = run->replay_content = replay_load(path, &run->replay, run->world, error);
    return run->content != NULL;
}

bool run_is_over(const Run *run)
{
    return run->replay_content ? !replay_has_more(&run->replay, run->world) : world_is_over(run->world);
}

bool run_step(Run *run, TickInput players, Error *error)
{
    if (run->replay_content) {
        if (!replay_step(&run->replay, run->world, run->content, run->events, error)) {
            return false;
        }
    } else {
        const TickInput input = run->pilot ? pilot_input(run->pilot, run->world, run->content) : players;
        world_step(run->world, run->content, input, run->events);
        replay_record(&run->replay, input, run->world);
    }
    scene_step(run->scene, run->world, run->content, run->events);
    if (run->world->progress.phase == PHASE_FAULT) {
        *error = run->world->fault;
        return false;
    }
    return true;
}
