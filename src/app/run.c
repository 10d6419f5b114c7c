#include "run.h"

#include "ionwake/platform/clock.h"

#include <stdlib.h>

enum { SCENE_MEMORY = 2 * TICKS_PER_SECOND }; // from which particles and the camera are made again after a jump

void run_init(Run *run)
{
    *run = (Run){world_create(), scene_create(), .events = memory_alloc(1, sizeof(EventList))};
}

static void clear(Run *run)
{
    replay_free(&run->replay);
    content_free(run->own_content);
    pilot_free(run->pilot);
    free(run->scout);
    timeline_free(&run->timeline);
    scene_reset(run->scene);
    *run = (Run){run->world, run->scene, run->events, .goal = NOT_FOUND, .home = NOT_FOUND};
}

void run_free(Run *run)
{
    clear(run);
    free(run->world);
    free(run->scene);
    free(run->events);
}

bool run_start(Run *run, const Content *content, const Start *start, RunKind kind, Pilot *pilot, Error *error)
{
    clear(run);
    run->content = content;
    run->pilot = pilot;
    run->replay = (Replay){*start, .label = {.kind = kind}};
    if (!world_start(run->world, content, start, error)) {
        return false;
    }
    if (kind == RUN_PRACTICE) {
        timeline_note(&run->timeline, run->world, content);
    }
    return true;
}

static void adopt(Run *run, const Replay *replay, Content *content, const World *world)
{
    clear(run);
    run->replay = *replay;
    run->content = run->own_content = content;
    world_copy(run->world, world);
}

void run_watch(Run *run, const Replay *replay, Content *content, World *world)
{
    adopt(run, replay, content, world);
    run->watching = true;
    run->scout = world;
    timeline_note(&run->timeline, world, content);
}

void run_resume(Run *run, const Replay *replay, Content *content, World *world)
{
    adopt(run, replay, content, world);
    free(world);
}

void run_settle(Run *run)
{
    run->goal = NOT_FOUND;
    if (run_is_practice(run)) {
        replay_cut(&run->replay, run->world);
        timeline_cut(&run->timeline, run->world, run->content);
        run->home = int_min(run->home, run->world->progress.tick);
    }
}

void run_make_practice(Run *run)
{
    if (run_is_practice(run)) {
        return;
    }
    const int32_t tick = run->world->progress.tick;
    if (run->timeline.snapshots.count == 0) {
        timeline_note(&run->timeline, run->world, run->content);
        run->earliest = tick;
    }
    run->home = run->watching ? tick : run->home;
    run->watching = false;
    run->replay.label.kind = RUN_PRACTICE;
    pilot_free(run->pilot);
    free(run->scout);
    run->pilot = NULL;
    run->scout = NULL;
    run_settle(run);
}

bool run_is_over(const Run *run)
{
    if (run->watching) {
        return !run->scout && run->world->progress.tick == run->timeline.end;
    }
    return !run_is_seeking(run) && world_is_over(run->world);
}

bool run_step(Run *run, TickInput players, Error *error)
{
    World *world = run->world;
    const Lesson *lesson = &run->lesson;
    const TickInput input = run->pilot      ? pilot_input(run->pilot, world, run->content)
                            : lesson->until ? lesson->way[world->progress.tick - lesson->from]
                                            : players;
    world_step(world, run->content, input, run->events);
    replay_record(&run->replay, input, world);
    scene_step(run->scene, world, run->content, run->events);
    if (world->progress.phase == PHASE_FAULT) {
        *error = world->fault;
        return false;
    }
    if (run_is_practice(run) && world->progress.tick == run->replay.inputs.count) { // else it is past the limit
        timeline_note(&run->timeline, world, run->content);
    }
    if (lesson->until && (world->progress.tick == lesson->until || world_is_over(world))) {
        run_seek(run, lesson->from);
    }
    return true;
}

void run_seek(Run *run, int32_t tick)
{
    const int32_t now = run->world->progress.tick;
    run->goal = int_clamp(tick, run->earliest, run->timeline.end);
    run->lesson.until = 0;
    const Snapshot *snapshot = timeline_snapshot(&run->timeline, run->goal - SCENE_MEMORY);
    if (run->goal < now || snapshot->tick > now) {
        world_unpack(run->world, snapshot->pack);
        scene_reset(run->scene);
    }
}

// The input has been checked against the hashes already, if it is not the player's own.
void run_approach(Run *run, int64_t deadline)
{
    World *world = run->world;
    while (world->progress.tick < run->goal) {
        const bool seen = run->goal - world->progress.tick <= SCENE_MEMORY;
        world_step(world, run->content, run->replay.inputs.items[world->progress.tick], seen ? run->events : NULL);
        if (seen) {
            scene_step(run->scene, world, run->content, run->events);
        }
        if (world->progress.tick < run->goal && clock_now() > deadline) {
            return;
        }
    }
    run_settle(run);
}

// Returns whether there is more.
static bool scout_on(Run *run)
{
    World *scout = run->scout;
    if (!replay_has_more(&run->replay, scout) || !replay_step(&run->replay, scout, run->content, NULL, &run->flaw)) {
        return false;
    }
    if (scout->progress.phase == PHASE_FAULT) {
        run->flaw = scout->fault;
        return false;
    }
    timeline_note(&run->timeline, scout, run->content);
    return true;
}

void run_scout(Run *run, int64_t deadline)
{
    while (run->scout) {
        if (!scout_on(run)) {
            free(run->scout);
            run->scout = NULL;
        } else if (clock_now() > deadline) {
            break;
        }
    }
}
