// Shows a roaming enemy its surroundings: the field's edges, solid terrain, and the other enemies of its layer.
#include "../budget.h"
#include "../stage/stage.h"
#include "enemies.h"

#include "ionwake/engine/geometry/steering.h"

enum { NEIGHBOURHOOD = 160 }; // pixels

// The foot of the field is open: that is where the scroll takes them.
static bool is_blocked(const void *context, Vec2 point)
{
    const Sim *sim = context;
    budget_spend(sim, WORK_CALL);
    return point.x < 0 || point.x >= fixed_from_int(FIELD_WIDTH) || point.y < 0 || stage_is_solid(sim, point);
}

static Fixed radius_of(const EnemyDef *def)
{
    return int_max(def->half.x, def->half.y);
}

Vec2 enemy_roam(const Sim *sim, Enemy *enemy, Motion *motion)
{
    const Enemies *enemies = &sim->world->enemies;
    const EnemyDef *def = &sim->content->enemies[enemy->def];
    Neighbour neighbours[MAX_ENEMIES];
    Surroundings surroundings = {is_blocked, sim, neighbours, 0, &sim->world->work};
    budget_spend(sim, (Work)pool_count(enemies->pool) * WORK_LOOK);
    for (const Enemy *other = enemies->items; other < enemies->items + pool_count(enemies->pool); other++) {
        const EnemyDef *its = &sim->content->enemies[other->def];
        if (other != enemy && other->hull.points > 0 && its->layer == def->layer &&
            vec2_within(other->position, enemy->position, fixed_from_int(NEIGHBOURHOOD))) {
            neighbours[surroundings.neighbour_count++] = (Neighbour){other->position, radius_of(its)};
        }
    }
    Roamer roamer = {enemy->position, enemy->direction, motion->curl, motion->pace, radius_of(def)};
    Vec2 step = steering_roam(&roamer, &surroundings, &sim->world->progress.random);
    enemy->direction = roamer.heading;
    motion->curl = roamer.curl;
    step.y += def->layer == LAYER_AIR ? sim->world->progress.scroll : 0; // the others scroll anyway
    return step;
}
