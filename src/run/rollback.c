#include "event_ledger.h"

#include <assert.h>
#include <stdlib.h>

enum { LONGEST_GLIDE = 120 }; // pixels; a partner who is further from where they were shown has been put there

#define ERROR_KEPT (FIXED_ONE * 4 / 5) // a tick

static PlayerMove last_move(const MoveRing *moves)
{
    return moves->count > 0 ? moves->items[(moves->count - 1) % MOVES_KEPT] : (PlayerMove){0};
}

// Past the last that is known, that one goes on, but for its request.
static PlayerMove move_at(const MoveRing *moves, int32_t beat)
{
    if (beat < moves->count) {
        return moves->items[beat % MOVES_KEPT];
    }
    PlayerMove guess = last_move(moves);
    guess.input.request = REQUEST_NONE;
    return guess;
}

static void add_move(MoveRing *moves, PlayerMove move)
{
    move.input.buttons &= BUTTON_FIRE | BUTTON_BOMB | BUTTON_FOCUS | BUTTON_CHARGE;
    move.input.request = move.input.request == REQUEST_CONTINUE ? REQUEST_CONTINUE : REQUEST_NONE;
    moves->items[moves->count++ % MOVES_KEPT] = move;
}

static bool moves_equal(PlayerMove a, PlayerMove b)
{
    return a.input.move_x == b.input.move_x && a.input.move_y == b.input.move_y && a.input.buttons == b.input.buttons &&
           a.input.request == b.input.request && a.pausing == b.pausing;
}

static uint32_t short_checksum(const World *world)
{
    return (uint32_t)world_checksum(world);
}

void rollback_begin(Rollback *rollback, Run *run, int32_t player, int32_t last_tick)
{
    assert(!run->pilot && run->events && run->replay.start.players == MAX_PLAYERS);
    *rollback = (Rollback){
        .run = run,
        .player = player,
        .last_tick = last_tick,
        .confirmed.hold = READY_TICKS,
        .predicted.hold = READY_TICKS,
        .shown = world_create(),
        .ledger = ledger_create(),
        .events = memory_alloc(1, sizeof(EventList)),
        .wanted_delay = MIN_INPUT_DELAY,
        .percent = 100,
        .checks = {short_checksum(run->world)},
    };
    rollback->moves[player].count = MIN_INPUT_DELAY;
    world_copy(rollback->shown, run->world);
}

void rollback_end(Rollback *rollback)
{
    free(rollback->shown);
    ledger_free(rollback->ledger);
    free(rollback->events);
    rollback->run = NULL;
    rollback->shown = NULL;
    rollback->ledger = NULL;
    rollback->events = NULL;
}

static const MoveRing *partners_moves(const Rollback *rollback)
{
    return &rollback->moves[1 - rollback->player];
}

bool rollback_pass_time(Rollback *rollback)
{
    const bool stalls = rollback->due - partners_moves(rollback)->count >= MAX_GUESSED;
    rollback->stalled = stalls ? rollback->stalled + 1 : 0;
    rollback->stats.stalls += stalls;
    rollback->stats.frames++;
    if (stalls) {
        return false;
    }
    rollback->credit += rollback->percent;
    const bool due = rollback->credit > 0;
    rollback->credit -= due ? 100 : 0;
    return due;
}

// The delay grows by giving a move twice, and shrinks by leaving out one that is the same as the last.
void rollback_give(Rollback *rollback, PlayerMove move)
{
    MoveRing *own = &rollback->moves[rollback->player];
    const int32_t excess = rollback_delay(rollback) - rollback->wanted_delay;
    if (excess <= 0 || !moves_equal(move, last_move(own))) {
        add_move(own, move);
    }
    if (excess < 0) {
        add_move(own, move_at(own, own->count));
    }
    rollback->due++;
}

void rollback_receive(Rollback *rollback, int32_t beat, PlayerMove move)
{
    if (beat == partners_moves(rollback)->count && beat - rollback->confirmed.beat < MOVES_KEPT) {
        add_move(&rollback->moves[1 - rollback->player], move);
    }
}

// Counts a beat, and returns whether the World is to take a tick in it, with that input. A game that is over cannot be
// paused, so no request to continue it is lost.
static bool take_beat(const Rollback *rollback, BeatCount *count, const World *world, TickInput *input)
{
    bool paused = false;
    bool continued = false;
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        const PlayerMove move = move_at(&rollback->moves[player], count->beat);
        input->players[player] = move.input;
        paused |= move.pausing;
        continued |= move.input.request == REQUEST_CONTINUE && world->ships[player].state == SHIP_OUT;
    }
    count->beat++;
    if (world->progress.tick >= rollback->last_tick) {
        return false;
    }
    if (world_is_over(world)) {
        return continued && world->progress.phase == PHASE_LOST && world_can_continue(world);
    }
    const bool held = paused || count->hold > 0;
    count->hold = paused ? COUNTDOWN_TICKS : int_max(0, count->hold - 1);
    return !held;
}

// Returns whether the run has taken a tick.
static bool confirm_beat(Rollback *rollback)
{
    Run *run = rollback->run;
    TickInput input;
    const bool moves = take_beat(rollback, &rollback->confirmed, run->world, &input);
    const int32_t beats = rollback->confirmed.beat;
    if (moves) {
        ledger_note(rollback->ledger, run_step(run, input).events, run->world->progress.tick, true);
        rollback->decisive = beats;
    }
    if (beats % CHECK_BEATS == 0) {
        rollback->checks[beats / CHECK_BEATS % CHECKS_KEPT] = short_checksum(run->world);
    }
    return moves;
}

// A tick in which the partner cannot be hit, and a doomed ship stays so. Returns false if it would end the game.
static bool guess_tick(Rollback *rollback, TickInput input)
{
    enum { THROUGH_A_TICK = 2 }; // a timer is counted down before it is looked at
    World *world = rollback->shown;
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        Ship *ship = &world->ships[player];
        if (ship->state == SHIP_DOOMED && ship->timer < THROUGH_A_TICK) {
            ship->timer = THROUGH_A_TICK;
            input.players[player].buttons &= (uint8_t)~BUTTON_BOMB; // it is too late for that
        }
    }
    Ship *partner = &world->ships[1 - rollback->player];
    partner->safe_ticks = int_max(partner->safe_ticks, THROUGH_A_TICK);
    const Phase phase = world->progress.phase;
    world_step(world, rollback->run->content, input, rollback->events);
    partner->safe_ticks = partner->safe_ticks <= THROUGH_A_TICK ? 0 : partner->safe_ticks;
    if (world_is_over(world)) {
        world->progress.phase = phase;
        return false;
    }
    ledger_note(rollback->ledger, rollback->events, world->progress.tick, false);
    return true;
}

static void predict(Rollback *rollback)
{
    BeatCount *count = &rollback->predicted;
    world_copy(rollback->shown, rollback->run->world);
    *count = rollback->confirmed;
    rollback->stats.deepest = int_max(rollback->stats.deepest, rollback->due - count->beat);
    while (count->beat < rollback->due) {
        TickInput input;
        if (take_beat(rollback, count, rollback->shown, &input) && !guess_tick(rollback, input)) {
            count->beat = rollback->due;
        }
    }
}

// Moves the partner's ship from where it now seems to be towards where it was last shown.
static void smooth_partner(Rollback *rollback, Vec2 last_shown, bool was_present)
{
    Ship *partner = &rollback->shown->ships[1 - rollback->player];
    const Vec2 came_from = vec2_sub(partner->position, partner->travel);
    if (was_present && ship_is_present(partner) && vec2_within(last_shown, came_from, fixed_from_int(LONGEST_GLIDE))) {
        partner->position = vec2_add(partner->position, vec2_scale(vec2_sub(last_shown, came_from), ERROR_KEPT));
        partner->travel = vec2_sub(partner->position, last_shown);
    }
}

bool rollback_work(Rollback *rollback, RunTick *tick)
{
    *tick = (RunTick){0};
    if (rollback->predicted.beat == rollback->due) {
        return false;
    }
    while (rollback->confirmed.beat < int_min(rollback->due, partners_moves(rollback)->count)) {
        if (confirm_beat(rollback)) {
            tick->final = rollback->run->world;
            return true;
        }
    }
    World *shown = rollback->shown;
    Ship *partner = &shown->ships[1 - rollback->player];
    const Vec2 last_position = partner->position;
    const bool was_present = ship_is_present(partner);
    const int32_t last_tick = shown->progress.tick;
    const int32_t last_stage = shown->progress.stage;
    predict(rollback);
    ledger_settle(rollback->ledger, shown->progress.tick, rollback->events);
    const bool moved_on = shown->progress.tick > last_tick;
    smooth_partner(rollback, last_position, was_present && moved_on && shown->progress.stage == last_stage);
    *tick = (RunTick){.shown = shown, .events = rollback->events, .audible = true};
    return moved_on || rollback->events->count > 0;
}

void rollback_foresee(const Rollback *rollback, World *world)
{
    world_copy(world, rollback->run->world);
    for (BeatCount count = rollback->confirmed; count.beat < rollback->moves[rollback->player].count;) {
        TickInput input;
        if (take_beat(rollback, &count, world, &input)) {
            world_step(world, rollback->run->content, input, NULL);
        }
    }
}

bool rollback_is_pausing(const Rollback *rollback, int32_t player)
{
    return last_move(&rollback->moves[player]).pausing;
}

bool rollback_is_over(const Rollback *rollback)
{
    return world_is_over(rollback->run->world) || rollback->run->world->progress.tick >= rollback->last_tick;
}
