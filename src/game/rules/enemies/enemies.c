// Enemies from their spawning to their removal. damage.c has what hurts them.
#include "enemies.h"

#include "../budget.h"
#include "../scripts/queue.h"
#include "../ships/ships.h"
#include "../stage/odds.h"

enum {
    LEAVING_MARGIN = 140, // pixels beyond the field at which an enemy that has been seen is gone
    ENTRANCE_TICKS = 14,  // for which shots pass over a newcomer, so that it is seen before it is killed
    TOP_SHELTER = 6,      // pixels of the field's top that still count as off screen
};

#define FACING_TURN (ANGLE_QUARTER / 15) // a tick
#define SHOVE_KEPT (FIXED_ONE * 985 / 1000)

const Enemy *world_enemy(const World *world, Handle handle)
{
    const int32_t index = pool_find(world->enemies.pool, handle);
    return index == NOT_FOUND ? NULL : &world->enemies.items[index];
}

Handle enemy_handle(const World *world, const Enemy *enemy)
{
    return pool_handle(world->enemies.pool, (int32_t)(enemy - world->enemies.items));
}

Armour enemy_armour(const World *world, const Enemy *enemy)
{
    const Enemy *parent = world_enemy(world, enemy->parent);
    return enemy->armour == ARMOUR_OFF && parent ? parent->armour : enemy->armour;
}

bool enemy_is_sheltered(const Enemy *enemy)
{
    return enemy->shown_ticks < ENTRANCE_TICKS || !on_field(enemy->position, 0) ||
           enemy->position.y < fixed_from_int(TOP_SHELTER);
}

bool enemy_is_vulnerable(const World *world, const Enemy *enemy)
{
    return enemy->state == ENEMY_ALIVE && enemy->hull.points > 0 && enemy_armour(world, enemy) != ARMOUR_ON &&
           !enemy_is_sheltered(enemy);
}

int32_t enemy_frame(const Enemy *enemy, const Content *content)
{
    const EnemyDef *def = &content->enemies[enemy->def];
    if (def->model == NOT_FOUND) {
        return 0;
    }
    const SheetLayout *layout = &content->models[def->model].layout;
    if (layout->headings) {
        return heading_frame(enemy->facing, layout->frames);
    }
    return (def->frame_ticks > 0 ? enemy->age / def->frame_ticks : enemy->frame) % layout->frames;
}

Vec2 enemy_middle(const Enemy *enemy, const Content *content)
{
    const Fixed limb = content->enemies[enemy->def].limb;
    return limb > 0 ? vec2_add(enemy->position, vec2_polar(enemy->facing, limb / 2)) : enemy->position;
}

Shape enemy_shape(const Enemy *enemy, const Content *content)
{
    const EnemyDef *def = &content->enemies[enemy->def];
    if (def->masked) {
        return shape_mask(enemy->position, &content->models[def->model].masks.frames[enemy_frame(enemy, content)]);
    }
    if (def->limb > 0) {
        return shape_circle(enemy_middle(enemy, content), def->half.x);
    }
    return def->round ? shape_circle(enemy->position, def->half.x) : shape_box(enemy->position, def->half);
}

Bounds enemy_bounds(const Enemy *enemy, const Content *content)
{
    const Shape shape = enemy_shape(enemy, content);
    return shape_bounds(&shape);
}

static Enemy *spawn_one(const Sim *sim, int32_t def, Body body, const Value *passed)
{
    Enemies *enemies = &sim->world->enemies;
    const int32_t index = pool_spawn(enemies->pool);
    budget_spend(sim, index == NOT_FOUND ? WORK_LOOK : WORK_SPAWN);
    if (index == NOT_FOUND) {
        return NULL;
    }
    enemies->items[index] = (Enemy){
        .def = def,
        .position = body.position,
        .direction = body.direction,
        .speed = body.speed,
        .facing = body.direction,
        .turret = body.direction,
        .hull = odds_hull(sim, sim->content->enemies[def].hull),
        .armour = sim->content->enemies[def].form_count > 0 ? ARMOUR_ON : ARMOUR_OFF,
        .part = NOT_FOUND,
        .last_hit = -1,
    };
    script_start(sim, KIND_ENEMY, def, pool_handle(enemies->pool, index), passed);
    return &enemies->items[index];
}

// Parts are one level deep, so what a part attaches belongs to the same body.
void enemy_attach(const World *world, Enemy *part, const Enemy *parent)
{
    const Enemy *body = parent->parent ? world_enemy(world, parent->parent) : parent;
    if (body) {
        part->parent = enemy_handle(world, body);
        part->offset = vec2_sub(part->position, body->position);
    }
}

Enemy *enemy_spawn(const Sim *sim, int32_t def, Body body, const Value *passed)
{
    Enemy *enemy = on_field(body.position, fixed_from_int(OUTER_LIMIT)) ? spawn_one(sim, def, body, passed) : NULL;
    const EnemyDef *whole = &sim->content->enemies[def];
    Handle last = 0;
    for (int32_t i = 0; enemy && i < whole->part_count; i++) {
        const Body place = {vec2_add(body.position, whole->parts[i].offset), ANGLE_HALF, 0};
        Enemy *part = spawn_one(sim, whole->parts[i].enemy, place, NULL);
        if (part) {
            enemy_attach(sim->world, part, enemy);
            part->part = i;
            part->joint = whole->parts[i].joined ? last : 0;
            last = enemy_handle(sim->world, part);
        }
    }
    return enemy;
}

static void turn(const Sim *sim, Enemy *enemy, const EnemyDef *def)
{
    const bool watching = enemy->faces_player || def->turret_speed > 0;
    const Angle aim = watching ? ships_bearing(sim, enemy->position) : 0;
    const Angle facing = enemy->faces_player ? aim : enemy->direction;
    if (enemy->facing != facing) {
        enemy->facing = angle_towards(enemy->facing, facing, FACING_TURN);
    }
    if (def->turret_speed > 0) {
        enemy->turret = angle_towards(enemy->turret, aim, def->turret_speed);
    }
}

// What is thrown out at a side keeps going, for it would come back with no warning.
static void keep_out(Enemy *enemy)
{
    if (enemy->position.x < 0) {
        enemy->travel.x = int_min(enemy->travel.x, -FIXED_ONE);
    } else if (enemy->position.x >= fixed_from_int(FIELD_WIDTH)) {
        enemy->travel.x = int_max(enemy->travel.x, FIXED_ONE);
    }
}

// A glide has already put its step into `travel`.
static void move_body(const Sim *sim, Enemy *enemy, const EnemyDef *def)
{
    if (enemy->speed != 0 && !def->anchored) {
        enemy->travel = vec2_add(enemy->travel, vec2_polar(enemy->direction, enemy->speed));
    }
    if (def->layer != LAYER_AIR) {
        enemy->travel.y += sim->world->progress.scroll;
    }
    if (enemy_is_shoved(enemy)) {
        enemy->travel = vec2_add(enemy->travel, enemy->shove);
        enemy->shove = vec2_scale(enemy->shove, SHOVE_KEPT);
    }
    if (def->weight > 0 && enemy->shown_ticks > 0) {
        keep_out(enemy);
    }
    enemy->position = vec2_add(enemy->position, enemy->travel);
}

// A short step that a script made by setting x or y is drawn as a movement, and a long one as a jump.
static void count_placing(Enemy *enemy)
{
    if (enemy->placed.x != 0 || enemy->placed.y != 0) {
        const bool is_step = vec2_within(enemy->placed, (Vec2){0}, TOP_SPEED);
        enemy->travel = is_step ? vec2_add(enemy->travel, enemy->placed) : enemy->travel;
        enemy->placed = (Vec2){0};
    }
}

// Where a part is from its body. A joined one is at the tip of its limb, which may hang on another in turn.
static Vec2 offset_of(const Sim *sim, const Enemy *part)
{
    const Enemy *limb = world_enemy(sim->world, part->joint);
    return limb ? vec2_add(offset_of(sim, limb), vec2_polar(limb->facing, sim->content->enemies[limb->def].limb))
                : part->offset;
}

// After every limb has turned.
static void move_joints(const Sim *sim)
{
    Enemies *enemies = &sim->world->enemies;
    for (Enemy *part = enemies->items; part < enemies->items + pool_count(enemies->pool); part++) {
        if (part->joint) {
            budget_spend(sim, WORK_MOVE);
            const Vec2 step = vec2_sub(offset_of(sim, part), part->offset);
            part->offset = vec2_add(part->offset, step);
            part->position = vec2_add(part->position, step);
            part->travel = vec2_add(part->travel, step);
        }
    }
}

void enemies_move(const Sim *sim)
{
    Enemies *enemies = &sim->world->enemies;
    Enemy *const end = enemies->items + pool_count(enemies->pool);
    budget_spend(sim, (Work)pool_count(enemies->pool) * WORK_MOVE);
    sim->world->progress.distance += sim->world->progress.scroll; // here, so that the ground and its units move as one
    for (Enemy *enemy = enemies->items; enemy < end; enemy++) {
        if (!enemy->parent) {
            move_body(sim, enemy, &sim->content->enemies[enemy->def]);
            count_placing(enemy);
        }
    }
    bool any_joints = false;
    for (Enemy *enemy = enemies->items; enemy < end; enemy++) {
        const Enemy *parent = world_enemy(sim->world, enemy->parent);
        if (parent) {
            const Fixed limit = fixed_from_int(OUTER_LIMIT);
            enemy->offset = (Vec2){int_clamp(enemy->offset.x + enemy->travel.x, -limit, limit),
                                   int_clamp(enemy->offset.y + enemy->travel.y, -limit, limit)};
            enemy->travel = vec2_add(enemy->travel, parent->travel);
            enemy->position = vec2_add(parent->position, enemy->offset);
            count_placing(enemy);
        }
        if (enemy->state == ENEMY_ALIVE) {
            turn(sim, enemy, &sim->content->enemies[enemy->def]);
        }
        enemy->shown_ticks += enemy->shown_ticks > 0 || on_field(enemy->position, 0);
        enemy->warning_ticks = int_max(0, enemy->warning_ticks - 1);
        enemy->age++;
        any_joints |= enemy->joint != 0;
    }
    if (any_joints) {
        move_joints(sim);
    }
}

static bool has_left(const Sim *sim, const Enemy *enemy)
{
    if (enemy->parent) {
        return !world_enemy(sim->world, enemy->parent);
    }
    if (on_field(enemy->position, 0)) {
        return false;
    }
    const int32_t margin = LEAVING_MARGIN + sim->content->enemies[enemy->def].structure / 2;
    return !on_field(enemy->position, fixed_from_int(enemy->shown_ticks > 0 ? margin : OUTER_LIMIT));
}

void enemies_retire(const Sim *sim)
{
    Enemies *enemies = &sim->world->enemies;
    for (int32_t i = pool_count(enemies->pool) - 1; i >= 0; i--) {
        Enemy *enemy = &enemies->items[i];
        if (enemy->state == ENEMY_COLLAPSING && enemy->collapse_ticks-- == 0) {
            enemy->state = ENEMY_GONE;
            if (sim->content->enemies[enemy->def].collapse_ticks > 0) {
                report(sim, (Event){EVENT_ENEMY_COLLAPSED, .subject = enemy->def, .position = enemy->position,
                                    .owner = enemy_handle(sim->world, enemy)});
            }
        }
        if (enemy->state == ENEMY_GONE || (enemy->expiring && enemy->state == ENEMY_ALIVE) || has_left(sim, enemy)) {
            *enemy = enemies->items[pool_destroy(enemies->pool, i)];
        }
    }
}
