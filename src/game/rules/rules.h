// What the parts of the rules call in each other. world.c has the order in which they run.
#pragma once

#include "../vocabulary.h"
#include "ionwake/engine/geometry/swarm.h"
#include "ionwake/game/world.h"

// One tick's work in hand.
typedef struct Sim {
    World *world;
    const Content *content;
    EventList *events; // null when nobody is watching
} Sim;

// Something on the field that scripts can steer or fire from.
typedef struct Body {
    Vec2 position;
    Angle direction;
    Fixed speed;
} Body;

// A script's call into the game.
typedef struct Call {
    const Sim *sim;
    Script *script;
    Interpreter *interpreter;
    bool rested;  // it has just waited, and done nothing since
    bool stop;    // the script ends here
    bool expires; // and its bullet, once it next waits
} Call;

// A call takes a step of the tick's budget for each thing that it makes or looks through.
static inline void call_spend(const Call *call, int32_t steps)
{
    call->interpreter->steps_left -= steps;
}

// A pool is full. The game's own content, and the replays of it, go on without; a pack's author is told.
static inline void call_refuse(const Call *call, const char *cause)
{
    call->interpreter->refusal = call->sim->content->has_pack ? cause : NULL;
}

// How far from the field anything may stray. With the vocabulary's ranges, it keeps every sum inside a Fixed.
enum { OUTER_LIMIT = 2500, TOP_SPEED = 100 * FIXED_ONE /* of anything, a tick */ };

static inline void report(const Sim *sim, Event event)
{
    if (sim->events && sim->events->count < MAX_EVENTS) {
        sim->events->items[sim->events->count++] = event;
    }
}

static inline const StageDef *current_stage(const Sim *sim)
{
    return &sim->content->stages[sim->world->progress.stage];
}

// The map's row under a point of the field.
static inline int32_t map_row(const World *world, Fixed y)
{
    return value_to_int(world->progress.distance - y) + FIELD_HEIGHT;
}

// Returns whether the enemy is new to it.
static inline bool struck_add(Struck *struck, Handle enemy)
{
    for (int32_t i = 0; i < int_min(struck->count, COUNT_OF(struck->handles)); i++) {
        if (struck->handles[i] == enemy) {
            return false;
        }
    }
    struck->handles[struck->count++ % COUNT_OF(struck->handles)] = enemy;
    return true;
}

static inline void bullet_steer(Bullets *bullets, int32_t index, Angle direction, Fixed speed)
{
    const Vec2 velocity = vec2_polar(direction, speed);
    bullets->direction[index] = direction;
    bullets->speed[index] = speed;
    bullets->vx[index] = velocity.x;
    bullets->vy[index] = velocity.y;
}

static inline Swarm bullets_swarm(Bullets *bullets)
{
    return (Swarm){bullets->x, bullets->y, bullets->vx, bullets->vy, pool_count(bullets->pool)};
}

// The index of the bullet that owns the script, or NOT_FOUND.
static inline int32_t script_bullet(const Call *call)
{
    const Script *script = call->script;
    return script->task.kind == KIND_BULLET ? pool_find(call->sim->world->bullets.pool, script->owner) : NOT_FOUND;
}

// stage.c
void stage_begin(const Sim *sim, int32_t stage, int32_t checkpoint);
void stage_advance(const Sim *sim);
void stage_pass_checkpoint(const Sim *sim);
void stage_judge(const Sim *sim);

// ships.c
void ship_enter(const Sim *sim, int32_t player);
void ships_take_requests(const Sim *sim, TickInput input);
void ships_fly(const Sim *sim, TickInput input);
// Where the ship nearest to a point is, or last was.
Vec2 ships_nearest(const World *world, Vec2 point);
Angle ships_bearing(const World *world, Vec2 from);
void ship_hit(const Sim *sim, int32_t player, int32_t strength, const Contact *contact);
void ship_crash(const Sim *sim, int32_t player, const Contact *contact);

// weapons.c
void weapons_work(const Sim *sim, int32_t player, uint8_t buttons);

// upgrades.c
void upgrades_offer(const Sim *sim);
void upgrades_choose(const Sim *sim, int32_t player, uint8_t pressed);

// board.c
void board_begin(const Sim *sim, const Enemy *challenger, bool players_first, int32_t plies);
void board_play(const Sim *sim);

// mazes.c: sets off towards the next cell, and returns the ticks that it takes
int32_t maze_walk(const Call *call, bool hunting, Fixed speed);

// roaming.c: turns the enemy, and returns its step
Vec2 enemy_roam(const Sim *sim, Enemy *enemy, Motion *motion);

// score.c; score_add returns the points, for reporting
int64_t score_add(const Sim *sim, int32_t player, int64_t points);
int64_t score_kill(const Sim *sim, int32_t player, int32_t value);
void score_hit(const Sim *sim, int32_t player);
void score_drain_chain(Ship *ship);
void score_stage_bonus(const Sim *sim, int32_t player);

// enemies.c
Enemy *enemy_find(World *world, Handle handle);
// Off the field, or only just on it: nothing can hurt it.
bool enemy_is_sheltered(const Enemy *enemy);
Handle enemy_handle(const World *world, const Enemy *enemy);

Enemy *enemy_spawn(const Sim *sim, int32_t def, Body body, const Value *passed); // null if refused
void enemy_attach(const World *world, Enemy *part, const Enemy *parent);
void enemies_move(const Sim *sim);
void enemies_retire(const Sim *sim);

// damage.c; `player` is NOT_FOUND where nobody earns the kill
void enemy_next_form(const Sim *sim, Enemy *enemy);
void enemy_damage(const Sim *sim, Enemy *enemy, int32_t player, int32_t strength, const Contact *contact);
void enemy_shed_parts(const Sim *sim, const Enemy *enemy);

// blasts.c; `spared` may be null
void blast_strike(const Sim *sim, int32_t player, const Blast *blast, const Enemy *spared);
void impacts_strike(const Sim *sim);

// bullets.c
bool bullet_spawn(const Sim *sim, int32_t def, Body body, const Value *passed);

void bullet_destroy(Bullets *bullets, int32_t index);
void bullets_move(const Sim *sim);
void bullets_sweep(const Sim *sim, Vec2 centre, Fixed radius);
void bullets_sweep_all(const Sim *sim);

// beams.c
void beam_spawn(const Sim *sim, Beam beam);
void beams_move(const Sim *sim);
bool beam_touches(const Beam *beam, const Shape *circle, Contact *contact);

// shots.c
void shot_spawn(const Sim *sim, int32_t def, int32_t player, Vec2 position, Angle direction);
void shots_move(const Sim *sim);
void shots_strike(const Sim *sim);

// perils.c
void perils_strike(const Sim *sim);

// pickups.c
void pickups_drop(const Sim *sim, int32_t def, Vec2 position, int32_t count);
void pickups_collect(const Sim *sim);

// scripts.c; script_start returns null if the declaration has no script, or there is no room
Script *script_start(const Sim *sim, ContentKind kind, int32_t def, Handle owner, const Value *passed);
void scripts_run(const Sim *sim);
// Null unless an enemy owns it.
Enemy *script_enemy(const Call *call);
Body script_body(const Call *call);
void script_steer(const Call *call, Angle direction, Fixed speed);
Vec2 script_velocity(const Call *call);
void script_set_velocity(const Call *call, Vec2 velocity);

// eases.c
void eases_begin(const Call *call, const Arguments *arguments);
void eases_advance(const Call *call);
// The same for a bullet whose script has nothing else to do, and quicker. Returns false if it is not that simple.
bool eases_steer_bullet(Script *script, Bullets *bullets, int32_t index);

// motion.c; motion_begin returns its ticks
int32_t motion_begin(const Call *call, Motion motion);
void motion_advance(const Call *call);

// commands.c and queries.c, whose context is a Call
int32_t command_run(void *context, int32_t command, const Arguments *arguments);
Value query_answer(void *context, int32_t query, const Value *arguments);
