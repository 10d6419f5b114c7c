// The players' shots: their flight, their homing, and what they strike. They are tested against enemies alone, so
// none can hit a ship.
#include "../budget.h"
#include "../enemies/enemies.h"
#include "../scripts/queue.h"
#include "ships.h"

#include "ionwake/engine/geometry/broad_phase.h"

_Static_assert((int32_t)MAX_ENEMIES <= (int32_t)BROAD_PHASE_MAX_ITEMS, "the grid must hold every enemy");

enum {
    SHOT_MARGIN = 40,                    // pixels beyond the field
    SHOT_MAX_AGE = 4 * TICKS_PER_SECOND, // a missile could circle its target for ever
    SPEED_UP_TICKS = 24,                 // from launch speed to full speed
    TRACKING_TICKS = 40,                 // for which an enemy must have been on the field before anything homes on it
    PART_SEARCH = 200,                   // pixels ahead of a shot
};

// The enemies that shots can meet this tick.
typedef struct Targets {
    BroadPhase grid;
    Shape shapes[MAX_ENEMIES];
    bool any_parts;
} Targets;

// As a bullet's, its script begins in the next tick.
Shot *shot_spawn(const Sim *sim, int32_t def, int32_t player, Body body, const Value *passed)
{
    Shots *shots = &sim->world->shots;
    const int32_t index = pool_spawn(shots->pool);
    if (index == NOT_FOUND) {
        return NULL;
    }
    const Fixed speed = sim->content->shots[def].launch_speed;
    shots->items[index] =
        (Shot){def, player, body.position, vec2_polar(body.direction, speed), body.direction, .speed = speed};
    sim->world->ships[player].tally.shots++;
    Script *script = script_start(sim, KIND_SHOT, def, pool_handle(shots->pool, index), passed);
    if (script) {
        script->index = player;
        script->task.wait = 2; // this tick counts one off
    }
    return &shots->items[index];
}

void shot_steer(Shot *shot, Angle direction, Fixed speed)
{
    shot->own_speed |= speed != shot->speed;
    shot->direction = direction;
    shot->speed = speed;
    shot->travel = vec2_polar(direction, speed);
}

static bool is_trackable(const World *world, const Enemy *enemy)
{
    return enemy->shown_ticks >= TRACKING_TICKS && enemy_is_vulnerable(world, enemy);
}

static const Enemy *nearest_target(const Sim *sim, Vec2 from)
{
    const World *world = sim->world;
    budget_spend(sim, (Work)pool_count(world->enemies.pool) * WORK_LOOK);
    const Enemy *nearest = NULL;
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < pool_count(world->enemies.pool); i++) {
        const Enemy *enemy = &world->enemies.items[i];
        const int64_t distance = vec2_length_squared(vec2_sub(enemy->position, from));
        if (distance < least && is_trackable(world, enemy)) {
            nearest = enemy;
            least = distance;
        }
    }
    return nearest;
}

Angle shots_bearing(const Sim *sim, Vec2 from)
{
    const Enemy *target = nearest_target(sim, from);
    budget_spend(sim, WORK_ANGLE);
    return target ? vec2_angle(vec2_sub(enemy_middle(target, sim->content), from)) : 0;
}

// A lock holds for as long as its enemy can be hurt and is ahead. A new one goes to what is most nearly in line.
static const Enemy *locked_target(const Sim *sim, Ship *ship)
{
    const World *world = sim->world;
    const Enemy *held = world_enemy(world, ship->lock);
    if (held && enemy_is_vulnerable(world, held) && held->position.y < ship->position.y) {
        return held;
    }
    budget_spend(sim, (Work)pool_count(world->enemies.pool) * WORK_LOOK);
    const Enemy *best = NULL;
    Fixed least = INT32_MAX;
    for (int32_t i = 0; i < pool_count(world->enemies.pool); i++) {
        const Enemy *enemy = &world->enemies.items[i];
        const Vec2 way = vec2_sub(enemy->position, ship->position);
        if (is_trackable(world, enemy) && fixed_abs(way.x) < -way.y && 3 * fixed_abs(way.x) - way.y < least) {
            best = enemy;
            least = 3 * fixed_abs(way.x) - way.y;
        }
    }
    ship->lock = best ? enemy_handle(world, best) : 0;
    return best;
}

static void home(const Sim *sim, Shot *shot, const ShotDef *def)
{
    World *world = sim->world;
    Ship *ship = &world->ships[shot->player];
    const Enemy *target = world_enemy(world, shot->target);
    if (!target || !enemy_is_vulnerable(world, target)) {
        const bool may_lock = shot->age == 1; // later it only takes up the ship's lock, which is cheaper than a search
        target = !def->locks ? nearest_target(sim, shot->position)
                 : may_lock  ? locked_target(sim, ship)
                             : world_enemy(world, ship->lock);
        shot->target = target ? enemy_handle(world, target) : 0;
        ship->quarry = def->locks ? ship->quarry : shot->target;
    }
    const Angle wanted = target ? vec2_angle(vec2_sub(enemy_middle(target, sim->content), shot->position)) : 0;
    shot->direction = angle_towards(shot->direction, wanted, def->homing);
}

void shots_move(const Sim *sim)
{
    Shots *shots = &sim->world->shots;
    budget_spend(sim, (Work)pool_count(shots->pool) * WORK_MOVE);
    for (int32_t i = pool_count(shots->pool) - 1; i >= 0; i--) {
        Shot *shot = &shots->items[i];
        const ShotDef *def = &sim->content->shots[shot->def];
        if (!on_field(shot->position, fixed_from_int(SHOT_MARGIN)) || ++shot->age > SHOT_MAX_AGE) {
            *shot = shots->items[pool_destroy(shots->pool, i)];
            continue;
        }
        if (def->homing > 0) {
            home(sim, shot, def);
        }
        if (def->homing > 0 || def->follows || shot->speed != def->speed) {
            const int32_t left = int_max(0, SPEED_UP_TICKS - shot->age);
            shot->speed =
                shot->own_speed ? shot->speed : def->speed - (def->speed - def->launch_speed) * left / SPEED_UP_TICKS;
            shot->travel = vec2_polar(shot->direction, shot->speed);
        }
        shot->travel.x += def->follows ? sim->world->ships[shot->player].travel.x : 0;
        shot->position = vec2_add(shot->position, shot->travel);
        shot->flown += shot->speed;
    }
}

static bool stops_shots(const Enemy *enemy)
{
    return enemy->state == ENEMY_ALIVE && (enemy->hull.points > 0 || enemy->armour == ARMOUR_ON) &&
           enemy->shown_ticks > 0;
}

// A part may sit on top of its body. A shot that is lined up with one flies over the body to reach it.
static bool is_bound_for_part(const Sim *sim, const Targets *targets, const Enemy *body, const Shape *tip,
                              Angle direction)
{
    const World *world = sim->world;
    if (body->parent || !targets->any_parts) {
        return false;
    }
    const Handle handle = enemy_handle(world, body);
    const Vec2 ahead = vec2_polar(direction, fixed_from_int(PART_SEARCH));
    budget_spend(sim, (Work)pool_count(world->enemies.pool) * WORK_GLANCE);
    for (int32_t i = 0; i < pool_count(world->enemies.pool); i++) {
        const Enemy *part = &world->enemies.items[i];
        if (part->parent != handle) {
            continue;
        }
        SweepHit hit;
        budget_spend(sim, WORK_SHAPE);
        if (stops_shots(part) && enemy_is_vulnerable(world, part) &&
            collision_sweep(tip, ahead, &targets->shapes[i], &hit, &sim->world->work)) {
            return true;
        }
    }
    return false;
}

static void strike(const Sim *sim, const Shot *shot, Enemy *enemy, const Shape *shape, const SweepHit *hit)
{
    const ShotDef *def = &sim->content->shots[shot->def];
    const Ship *ship = &sim->world->ships[shot->player];
    const Contact contact = contact_to_report(sim, &hit->circle, shape);
    if (enemy_is_vulnerable(sim->world, enemy)) {
        const Fixed factor = shot->flown <= def->close_range ? def->close_damage : FIXED_ONE;
        // Rounded up or down by turns, so that a small boost counts in full even on the weakest shot.
        const int64_t hundredths =
            (int64_t)value_to_int((Value)def->damage * factor) * (100 + ship->boosts[BOOST_DAMAGE]);
        const int64_t damage = (hundredths + sim->world->progress.tick % 100 * 37 % 100) / 100;
        enemy_damage(sim, enemy, shot->player, (int32_t)(damage < VALUE_LIMIT ? damage : VALUE_LIMIT), &contact);
    } else {
        report(sim, (Event){EVENT_ENEMY_DEFLECTED, .position = contact.point, .normal = contact.normal});
    }
    if (def->burst.radius > 0) {
        Blast burst = def->burst;
        burst.centre = vec2_add(vec2_sub(shot->position, shot->travel), vec2_scale(shot->travel, hit->fraction));
        burst.damage = ship_raised(ship, BOOST_DAMAGE, burst.damage);
        report(sim, (Event){EVENT_BURST, .position = burst.centre, .strength = fixed_floor(burst.radius)});
        blast_strike(sim, shot->player, &burst, NULL);
    }
}

// As it stood before this tick's flight.
static inline Shape tip_of(const Sim *sim, const Shot *shot)
{
    return shape_circle(vec2_sub(shot->position, shot->travel), sim->content->shots[shot->def].radius);
}

// All that it has covered in this tick.
static inline Bounds path_of(const Sim *sim, const Shot *shot)
{
    const Shape tip = tip_of(sim, shot);
    return bounds_swept(shape_bounds(&tip), shot->travel);
}

// Returns whether the shot is spent. One that pierces never is.
static bool resolve(const Sim *sim, const Targets *targets, Shot *shot)
{
    const ShotDef *def = &sim->content->shots[shot->def];
    const Shape tip = tip_of(sim, shot);
    int32_t nearby[BROAD_PHASE_MAX_ITEMS];
    const int32_t count = broad_phase_query(&targets->grid, path_of(sim, shot), nearby);
    budget_spend(sim, (Work)count * WORK_SHAPE);
    int32_t first = NOT_FOUND;
    SweepHit earliest = {.fraction = INT32_MAX};
    for (int32_t i = 0; i < count && budget_allows(sim, KIND_SHOT, shot->def); i++) {
        Enemy *enemy = &sim->world->enemies.items[nearby[i]];
        const Shape *shape = &targets->shapes[nearby[i]];
        const bool sheltered = enemy->armour != ARMOUR_ON && enemy_is_sheltered(enemy);
        SweepHit hit;
        if (!stops_shots(enemy) || sheltered || !collision_sweep(&tip, shot->travel, shape, &hit, &sim->world->work)) {
            continue;
        }
        if (def->pierces) {
            if (struck_add(&shot->struck, enemy_handle(sim->world, enemy))) {
                strike(sim, shot, enemy, shape, &hit);
            }
        } else if (hit.fraction < earliest.fraction && !is_bound_for_part(sim, targets, enemy, &tip, shot->direction)) {
            first = nearby[i];
            earliest = hit;
        }
    }
    if (first == NOT_FOUND) {
        return false;
    }
    Enemy *struck = &sim->world->enemies.items[first];
    strike(sim, shot, struck, &targets->shapes[first], &earliest);
    return struck->state == ENEMY_ALIVE || sim->world->ships[shot->player].boosts[BOOST_PIERCING] == 0;
}

void shots_strike(const Sim *sim)
{
    const Enemies *enemies = &sim->world->enemies;
    Shots *shots = &sim->world->shots;
    if (pool_count(shots->pool) == 0) {
        return;
    }
    budget_spend(sim, (Work)pool_count(enemies->pool) * 2 * WORK_SHAPE);
    Targets targets;
    targets.grid.layer_count = 0;
    targets.any_parts = false;
    for (int32_t i = 0; i < pool_count(enemies->pool); i++) {
        targets.shapes[i] = enemy_shape(&enemies->items[i], sim->content);
        if (stops_shots(&enemies->items[i])) {
            broad_phase_add(&targets.grid, i, shape_bounds(&targets.shapes[i]));
            targets.any_parts |= enemies->items[i].parent != 0;
        }
    }
    for (int32_t i = pool_count(shots->pool) - 1; i >= 0; i--) {
        Shot *shot = &shots->items[i];
        if (broad_phase_reaches(&targets.grid, path_of(sim, shot)) && resolve(sim, &targets, shot)) {
            *shot = shots->items[pool_destroy(shots->pool, i)];
        }
    }
}
