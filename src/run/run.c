// A run's life, and its ordinary tick.
#include "parts.h"

#include <stdlib.h>
#include <string.h>

static Run *create(RunMode mode, const Content *content, const Replay *replay)
{
    Run *run = memory_alloc(1, sizeof *run);
    run->mode = mode;
    run->world = world_create();
    run->events = memory_alloc(1, sizeof *run->events);
    run->content = content;
    run->replay = *replay;
    run->pace.percent = 100;
    run->goal = run->home = NOT_FOUND;
    return run;
}

static Run *set_out(Run *run, Error *error)
{
    if (!world_start(run->world, run->content, &run->replay.start, error)) {
        run_free(run);
        return NULL;
    }
    itinerary_note(&run->itinerary, run->world, run->content);
    if (run->mode == MODE_PRACTICE) {
        timeline_note(&run->timeline, run->world, run->content);
    }
    return run;
}

Run *run_begin(RunMode mode, const Content *content, const Start *start, Pilot *pilot, Error *error)
{
    const ReplayKind kind = mode == MODE_RANKED     ? REPLAY_RANKED
                            : mode == MODE_PRACTICE ? REPLAY_PRACTICE
                                                    : REPLAY_AUTOPILOT;
    Run *run = create(mode, content, &(Replay){*start, .label = {.kind = kind}});
    run->pilot = pilot;
    return set_out(run, error);
}

Run *run_play(const Replay *replay, Content *content, const char *name, Error *error)
{
    if (!content) {
        return NULL;
    }
    Error cause;
    Run *run = create(MODE_PLAYBACK, content, replay);
    run->own_content = content;
    run = set_out(run, &cause);
    if (!run) {
        error_set(error, "%s: %s", name, cause.text);
    }
    return run;
}

void run_free(Run *run)
{
    if (!run) {
        return;
    }
    hint_cancel(&run->hint);
    free(run->stage_start);
    free(run->passages.items);
    free(run->scout);
    timeline_free(&run->timeline);
    pilot_free(run->pilot);
    replay_free(&run->replay);
    content_free(run->own_content);
    free(run->events);
    free(run->world);
    free(run);
}

void run_show_nothing(Run *run)
{
    free(run->events);
    run->events = NULL;
}

RunStatus run_status(const Run *run)
{
    if (run->goal != NOT_FOUND || run->resuming) {
        return RUN_SEEKING;
    }
    if (run->hint.state == HINT_SEARCHING) {
        return RUN_THINKING;
    }
    if (run->fault.text[0] && run->world->progress.tick >= run->timeline.end) {
        return RUN_BROKEN;
    }
    const bool over = run->mode == MODE_PLAYBACK ? !replay_has_more(&run->replay, run->world)
                                                 : world_is_over(run->world) && !run->continuing;
    return over ? RUN_OVER : RUN_GOING;
}

void run_continue(Run *run)
{
    run->continuing = run->world->progress.phase == PHASE_LOST;
}

bool run_request(Run *run, Request request)
{
    if (run->request_count == COUNT_OF(run->requests)) {
        return false;
    }
    run_make_practice(run);
    run->requests[run->request_count++] = (uint8_t)request;
    return true;
}

// A practice request waits until a ship is flying, since only such a ship takes one.
static TickInput with_requests(Run *run, TickInput input)
{
    bool taken = false;
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        const ShipState state = run->world->ships[player].state;
        if (run->continuing && state == SHIP_OUT && run_is_own_ship(run, player)) {
            input.players[player].request = REQUEST_CONTINUE;
        } else if (run->request_count > 0 && state == SHIP_FLYING) {
            input.players[player].request = run->requests[0];
            taken = true;
        }
    }
    if (taken) {
        memmove(run->requests, run->requests + 1, (size_t)--run->request_count);
    }
    run->continuing = false;
    return input;
}

static void fly(Run *run, TickInput input)
{
    World *world = run->world;
    ReplayLabel *label = &run->replay.label;
    label->slowdown = int_max(label->slowdown, 100 - run_chosen_speed(run));
    world_step(world, run->content, input, run->events);
    replay_record(&run->replay, input, world);
    if (run->events) {
        itinerary_note(&run->itinerary, world, run->content);
    }
    if (run->mode == MODE_RANKED) {
        seeking_note_place(run, world);
    }
    const bool recorded = world->progress.tick == run->replay.inputs.count; // it is not, past a replay's limit
    if (run->mode == MODE_PRACTICE && recorded) {
        timeline_note(&run->timeline, world, run->content);
    }
}

RunTick run_step(Run *run, TickInput input)
{
    World *world = run->world;
    const bool lesson = run->hint.state == HINT_SHOWING;
    if (run->mode == MODE_PLAYBACK) {
        (void)replay_step(&run->replay, world, run->content, run->events, &run->fault);
    } else if (lesson) {
        fly(run, run->hint.way[world->progress.tick - run->hint.from]);
    } else {
        fly(run, run->pilot ? pilot_input(run->pilot, world, run->content) : with_requests(run, input));
    }
    if (world->progress.phase == PHASE_FAULT && !run->fault.text[0]) {
        run->fault = world->fault;
    }
    const RunTick tick = {
        .jumped = run->jumped,
        .shown = run->events ? world : NULL,
        .events = run->events,
        .audible = run->mode != MODE_DEMONSTRATION,
        .final = run->mode == MODE_PLAYBACK || lesson ? NULL : world,
    };
    run->jumped = false;
    return tick;
}

bool run_work(Run *run, Deadline deadline, RunTick *tick)
{
    *tick = (RunTick){0};
    if (run->hint.state == HINT_SHOWING) {
        hint_follow_lesson(run);
    }
    if (run->jumped) {
        run->jumped = false;
        tick->jumped = true;
        return true;
    }
    if (run->goal != NOT_FOUND) {
        return seeking_approach(run, deadline, tick);
    }
    if (run->hint.state == HINT_SEARCHING) {
        tick->hint_failed = !hint_search(run, deadline);
        return tick->hint_failed;
    }
    seeking_index(run, deadline);
    return false;
}
