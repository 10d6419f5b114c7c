// One tick of the game. This is the table of contents of the rules.
#include "budget.h"
#include "enemies/bullets.h"
#include "enemies/enemies.h"
#include "scripts/host.h"
#include "scripts/speech.h"
#include "ships/ships.h"
#include "stage/course.h"
#include "stage/stage.h"
#include "wake/wake.h"

void world_step(World *world, const Content *content, TickInput input, EventList *events)
{
    const Sim sim = {world, content, events};
    if (events) {
        events->count = events->printout.count = 0;
        events->printout.has_stray_muzzle = false;
    }
    world->work = 0;
    ships_take_requests(&sim, input);
    if (!world_is_over(world)) {
        stage_advance(&sim);
        input = course_take_input(&sim, input);
        speech_advance(&sim, input);
        ships_fly(&sim, input);
        scripts_run(&sim);
        enemies_move(&sim);
        bullets_move(&sim);
        if (world->progress.has_wake) {
            ribbons_trail(&sim);
            arcs_run(&sim);
        }
        beams_move(&sim);
        shots_move(&sim);
        shots_strike(&sim);
        impacts_strike(&sim);
        forms_count_down(&sim);
        ship_collisions_resolve(&sim);
        board_play(&sim);
        pickups_collect(&sim);
        enemies_retire(&sim);
        if (budget_allows(&sim, KIND_CHECKPOINT, world->progress.checkpoint)) {
            stage_judge(&sim);
        }
    }
    world->progress.tick++;
}

World *world_create(void)
{
    return memory_alloc(1, sizeof(World));
}
