// One tick of the game. `play` is the table of contents of the rules.
#include "budget.h"
#include "enemies/bullets.h"
#include "enemies/enemies.h"
#include "scripts/scheduler.h"
#include "scripts/speech.h"
#include "ships/ships.h"
#include "stage/course.h"
#include "stage/stage.h"
#include "wake/wake.h"

static bool any(const PoolCell *pool)
{
    return pool_count(pool) > 0;
}

// Autopilots play many ticks for each that is seen, so a part that has nothing to work on is not even called.
static void play(const Sim *sim, TickInput input)
{
    const World *world = sim->world;
    const Progress *progress = &world->progress;
    const StageDef *stage = current_stage(sim);
    stage_advance(sim, stage);
    if (progress->course.on) {
        input = course_take_input(sim, input);
    }
    if (speech_is_on(&progress->speech)) {
        speech_advance(sim, input);
    }
    ships_fly(sim, input);
    scripts_run(sim, stage);
    enemies_move(sim);
    if (any(world->bullets.pool)) {
        bullets_move(sim, stage);
    }
    if (progress->has_wake) {
        ribbons_trail(sim);
        arcs_run(sim);
    }
    if (any(world->beams.pool)) {
        beams_move(sim);
    }
    if (any(world->shots.pool)) {
        shots_move(sim);
        shots_strike(sim);
    }
    impacts_strike(sim);
    forms_count_down(sim);
    ship_collisions_resolve(sim);
    if (progress->board.challenger) {
        board_play(sim);
    }
    if (any(world->pickups.pool)) {
        pickups_collect(sim);
    }
    enemies_retire(sim);
    if (budget_allows(sim, KIND_CHECKPOINT, progress->checkpoint)) {
        stage_judge(sim);
    }
}

void world_step(World *world, const Content *content, TickInput input, EventList *events)
{
    const Sim sim = {world, content, events};
    if (events) {
        events->count = events->printout.count = 0;
        events->printout.has_stray_muzzle = false;
    }
    world->work = 0;
    if (input.players[0].request != REQUEST_NONE || input.players[1].request != REQUEST_NONE) {
        ships_take_requests(&sim, input);
    }
    if (!world_is_over(world)) {
        play(&sim, input);
    }
    world->progress.tick++;
}

World *world_create(void)
{
    return memory_alloc(1, sizeof(World));
}
