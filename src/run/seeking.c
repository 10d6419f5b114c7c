// Moving a run to another tick. The rules only run forwards, so it restores a snapshot and plays its input on.
#include "parts.h"

#include <stdlib.h>

// The ticks before a goal that are shown, so that the explosions that were burning there are made again.
enum { SHOWN_BEFORE_GOAL = 2 * TICKS_PER_SECOND };

static Passage *last_passage(const Run *run)
{
    return run->passages.count > 0 ? &run->passages.items[run->passages.count - 1] : NULL;
}

void seeking_note_place(Run *run, const World *world)
{
    const Progress *progress = &world->progress;
    if (!last_passage(run) || last_passage(run)->checkpoint != progress->checkpoint) {
        Passage passage = {.tick = progress->tick, progress->stage, progress->checkpoint};
        for (int32_t player = 0; player < MAX_PLAYERS; player++) {
            passage.scores[player] = world->ships[player].score;
            passage.continues[player] = world->ships[player].tally.continues;
        }
        ARRAY_PUSH(run->passages, passage);
    }
    if (progress->stage_ticks == 0 && progress->campaign) {
        size_t size = 0;
        free(run->stage_start);
        run->stage_start = world_pack(world, &size);
    }
}

void run_index(Run *run)
{
    run->scout = world_create();
    world_copy(run->scout, run->world);
    timeline_note(&run->timeline, run->scout, run->content);
}

// Returns whether it got one tick further.
static bool scout_on(Run *run)
{
    World *scout = run->scout;
    if (!replay_has_more(&run->replay, scout) || !replay_step(&run->replay, scout, run->content, NULL, &run->fault)) {
        return false;
    }
    if (scout->progress.phase == PHASE_FAULT) {
        run->fault = scout->fault;
        return false;
    }
    seeking_note_place(run, scout);
    itinerary_note(&run->itinerary, scout, run->content);
    timeline_note(&run->timeline, scout, run->content);
    return true;
}

static void dismiss_scout(Run *run)
{
    free(run->scout);
    run->scout = NULL;
}

void run_seek(Run *run, int32_t tick)
{
    const int32_t now = run->world->progress.tick;
    hint_cancel(&run->hint);
    run->goal = int_clamp(tick, run->earliest, run->timeline.end);
    const Snapshot *snapshot = timeline_snapshot(&run->timeline, run->goal - SHOWN_BEFORE_GOAL);
    if (run->goal < now || snapshot->tick > now) {
        snapshot_restore(snapshot, run->world);
        run->jumped = true;
    }
}

static void arrive(Run *run)
{
    run->goal = NOT_FOUND;
    if (run->mode == MODE_PRACTICE) {
        replay_cut(&run->replay, run->world);
        timeline_cut(&run->timeline, run->world, run->content);
        run->home = int_min(run->home, run->world->progress.tick);
    }
}

// The scout has checked this input against its hashes, or else it is the players' own.
static void play_recorded_tick(Run *run, EventList *events)
{
    world_step(run->world, run->content, run->replay.inputs.items[run->world->progress.tick], events);
}

bool seeking_approach(Run *run, Deadline deadline, RunTick *tick)
{
    const World *world = run->world;
    while (world->progress.tick < run->goal && !tick->shown) {
        if (deadline_has_passed(deadline)) {
            return false;
        }
        const bool shown = run->events && run->goal - world->progress.tick <= SHOWN_BEFORE_GOAL;
        play_recorded_tick(run, shown ? run->events : NULL);
        *tick = (RunTick){.shown = shown ? world : NULL, .events = run->events};
    }
    if (world->progress.tick == run->goal) {
        arrive(run);
    }
    return true;
}

void run_settle(Run *run)
{
    if (run->goal != NOT_FOUND) {
        while (run->world->progress.tick < run->goal) {
            play_recorded_tick(run, NULL);
        }
        arrive(run);
    }
}

void run_make_practice(Run *run)
{
    if (run->mode == MODE_PRACTICE) {
        return;
    }
    if (run->mode == MODE_PLAYBACK) {
        run->home = run_tick(run);
        run->pace = (Pace){.percent = run->pace.percent};
    } else { // what was flown for a score, or by an autopilot, cannot be wound back into
        run_settle(run);
        timeline_note(&run->timeline, run->world, run->content);
        run->earliest = run->world->progress.tick;
    }
    run->mode = MODE_PRACTICE;
    run->replay.label.kind = REPLAY_PRACTICE;
    run->fault = (Error){""};
    pilot_free(run->pilot);
    run->pilot = NULL;
    dismiss_scout(run);
    if (run->goal == NOT_FOUND) {
        arrive(run);
    }
}

void run_resume(Run *run)
{
    run_index(run);
    run->resuming = true;
}

// The scout stands where the replay ends, or where it went wrong.
static void finish_resuming(Run *run)
{
    world_copy(run->world, run->scout);
    run->resuming = false;
    run->jumped = true;
    if (run->fault.text[0]) {
        return;
    }
    if (run->replay.label.kind == REPLAY_RANKED) {
        run->mode = MODE_RANKED;
        timeline_free(&run->timeline);
    } else {
        run_make_practice(run);
    }
    run_count_down(run);
}

void seeking_index(Run *run, Deadline deadline)
{
    while (run->scout && scout_on(run)) {
        if (deadline_has_passed(deadline)) {
            return;
        }
    }
    if (run->resuming) {
        finish_resuming(run);
    }
    dismiss_scout(run);
}

void run_retry_stage(Run *run)
{
    world_unpack(run->world, run->stage_start);
    replay_cut(&run->replay, run->world);
    while (last_passage(run) && last_passage(run)->tick > run->world->progress.tick) {
        run->passages.count--;
    }
    run->replay.label.retries++;
    run->replay.label.score = 0;
    run->jumped = true;
    run_count_down(run);
}
