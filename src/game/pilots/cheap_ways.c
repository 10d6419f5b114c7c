#include "ionwake/game/cheap_ways.h"

#include "ionwake/game/form_search.h"
#include "ionwake/game/timeline.h"

#include <stdlib.h>

enum { LONGEST_FORM = 2 * 60 * TICKS_PER_SECOND }; // a form with no clock counts as survived after this

// The outermost are as far as a ship can fly.
static const int32_t STILL_X[] = {16, 60, 105, 150, 195, 240, 285, 330, 375, 420, 464};
static const int32_t STILL_Y[] = {28, 100, 180, 260, 340, 420, 490, 560, 612};
static const int32_t FOLLOW_X[] = {-160, -110, -60, -30, 0, 30, 60, 110, 160};
static const int32_t FOLLOW_Y[] = {-110, 0, 60, 100, 140, 200, 280, 380};

typedef struct WayTrial {
    const Content *content;
    World *start, *world;
    Handle boss;
    int32_t form; // the boss's own count of it
} WayTrial;

static Vec2 place_of(const CheapWay *way, const Enemy *boss)
{
    const Vec2 place = vec2_add(vec2_from_ints(way->x, way->y), way->follows ? boss->position : (Vec2){0});
    return (Vec2){int_clamp(place.x, fixed_from_int(STILL_X[0]), fixed_from_int(STILL_X[COUNT_OF(STILL_X) - 1])),
                  int_clamp(place.y, fixed_from_int(STILL_Y[0]), fixed_from_int(STILL_Y[COUNT_OF(STILL_Y) - 1]))};
}

static int8_t push_for(Fixed distance, Fixed speed)
{
    return (int8_t)(int_clamp(distance, -speed, speed) / (speed / MOVE_FULL + 1));
}

// Returns whether the ship outlasts the form unhit.
static bool try_way(const WayTrial *trial, CheapWay *way)
{
    World *world = trial->world;
    world_copy(world, trial->start);
    Ship *ship = &world->ships[0];
    const Fixed speed = trial->content->ships[ship->def].speed;
    const Enemy *boss = world_enemy(world, trial->boss);
    ship->position = place_of(way, boss);
    while (boss && boss->state == ENEMY_ALIVE && boss->form == trial->form && way->ticks++ < LONGEST_FORM &&
           ship->tally.hits == 0 && !world_is_over(world)) {
        const Vec2 astray = vec2_sub(place_of(way, boss), ship->position);
        const PlayerInput input = {push_for(astray.x, speed), push_for(astray.y, speed), BUTTON_FIRE, REQUEST_NONE};
        world_step(world, trial->content, (TickInput){{input}}, NULL);
        boss = world_enemy(world, trial->boss);
    }
    return ship->tally.hits == 0;
}

static void try_grid(const WayTrial *trial, bool follows, CheapWays *ways)
{
    const int32_t columns = follows ? COUNT_OF(FOLLOW_X) : COUNT_OF(STILL_X);
    const int32_t rows = follows ? COUNT_OF(FOLLOW_Y) : COUNT_OF(STILL_Y);
    for (int32_t i = 0; i < columns * rows && trial->world->progress.phase != PHASE_FAULT; i++) {
        CheapWay way = {follows, (follows ? FOLLOW_X : STILL_X)[i % columns],
                        (follows ? FOLLOW_Y : STILL_Y)[i / columns], 0};
        if (try_way(trial, &way)) {
            ARRAY_PUSH(*ways, way);
        }
    }
}

static void find_boss(WayTrial *trial)
{
    const Enemies *enemies = &trial->start->enemies;
    const int32_t form = world_milestone(trial->start, trial->content).form;
    for (int32_t i = 0; i < pool_count(enemies->pool); i++) {
        const Enemy *enemy = &enemies->items[i];
        if (enemy_boss_form(enemy, trial->content) == form) {
            trial->boss = pool_handle(enemies->pool, i);
            trial->form = enemy->form;
        }
    }
}

bool cheap_ways_find(const Content *content, const Start *start, CheapWays *ways, Error *error)
{
    WayTrial trial = {content, world_create(), .world = world_create()};
    *ways = (CheapWays){0};
    bool ok = world_start_for_trial(trial.start, content, start, error);
    if (ok) {
        find_boss(&trial);
        try_grid(&trial, false, ways);
        try_grid(&trial, true, ways);
        ok = trial.world->progress.phase != PHASE_FAULT || error_set(error, "%s", trial.world->fault.text);
    }
    free(trial.start);
    free(trial.world);
    return ok;
}
