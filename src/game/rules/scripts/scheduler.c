// Most turns are those of scripts that only wait or ease. They are taken here, and host.c is called for the rest.
#include "scheduler.h"

#include "../enemies/enemies.h"
#include "eases.h"
#include "host.h"

static inline void begin_turn(ScriptTurn *turn, Script *script, int32_t bullet)
{
    turn->script = script;
    turn->enemy = NULL;
    turn->shot = NULL;
    turn->bullet = bullet;
}

// Looks up the owner of a script that is not a bullet's. Returns false if that is gone, or has moved on to another form
// or phase.
static bool find_owner(ScriptTurn *turn, World *world, Script *script)
{
    const int32_t kind = script->task.kind;
    begin_turn(turn, script, NOT_FOUND);
    if (kind == KIND_SHOT) {
        const int32_t shot = pool_find(world->shots.pool, script->owner);
        turn->shot = shot == NOT_FOUND ? NULL : &world->shots.items[shot];
        return turn->shot != NULL;
    }
    if (kind == KIND_WEAPON) {
        return ship_is_present(&world->ships[script->index]);
    }
    if (kind == KIND_CHECKPOINT) {
        return world->progress.phase == PHASE_PLAYING;
    }
    const Enemy *enemy = turn->enemy = enemy_find(world, script->owner);
    return enemy &&
           (kind == KIND_ON || (enemy->state == ENEMY_ALIVE && (kind == KIND_ENEMY || enemy->form == script->index)));
}

// Returns false, and counts nothing, if the script has more to do in this tick than wait.
static inline bool count_wait(Script *script)
{
    if (script->task.wait <= 1 || script->moving) {
        return false;
    }
    script->task.wait--;
    return true;
}

// The steers that have yet to reach their bullets.
typedef struct Backlog {
    Steers *steers;
    ptrdiff_t count;
} Backlog;

static inline void settle(Backlog *backlog, const ScriptTurn *turn, World *world)
{
    if (backlog->count > 0) {
        eases_steer_bullets(world, backlog->steers, (int32_t)backlog->count, turn->bullet_top_speed);
        backlog->count = 0;
    }
}

// A field may hold thousands of these, so `turn` is filled in only if the host needs it. This and the next return
// whether the script goes on.
static inline bool take_bullet_turn(ScriptTurn *turn, World *world, Script *script, Backlog *backlog)
{
    if (!pool_still_has(world->bullets.pool, script->owner)) {
        return false;
    }
    const int32_t bullet = pool_index(world->bullets.pool, script->owner);
    if (script->easing & EASED_COURSE) {
        eases_note_steer(script, bullet, turn->bullet_top_speed, backlog->steers, backlog->count++);
        if (backlog->count == MAX_STEERS) {
            settle(backlog, turn, world);
        }
    }
    if (script->easing & ~EASED_COURSE) {
        settle(backlog, turn, world);
        eases_push_bullet(&world->bullets, script, bullet, turn->bullet_top_speed);
    }
    if (script->ended || count_wait(script)) {
        return !script->ended || script->easing;
    }
    begin_turn(turn, script, bullet);
    settle(backlog, turn, world);
    return host_act(turn);
}

static inline bool take_other_turn(ScriptTurn *turn, World *world, Script *script, Backlog *backlog)
{
    if (!find_owner(turn, world, script)) {
        return false;
    }
    if (script->easing) {
        eases_advance(turn);
    }
    if (script->ended || count_wait(script)) {
        return !script->ended || script->easing;
    }
    settle(backlog, turn, world);
    return host_act(turn);
}

static inline Script *script_at(Scripts *scripts, const Handle *place)
{
    return &scripts->items[pool_index(scripts->pool, *place)];
}

// A script that another starts joins the end of the queue, so it still runs in this tick. Each is looked up a turn
// ahead, so that the processor need not wait for it.
void scripts_run(const Sim *sim, const StageDef *stage)
{
    World *world = sim->world;
    Enemies *enemies = &world->enemies;
    for (int32_t i = 0; i < pool_count(enemies->pool); i++) {
        enemies->items[i].travel = (Vec2){0}; // glides add to it
    }
    Scripts *scripts = &world->scripts;
    budget_spend(sim, (Work)scripts->queued * WORK_SCRIPT);
    Interpreter interpreter;
    Words cause;
    ScriptTurn turn = {.sim = sim, .interpreter = &interpreter, .cause = &cause};
    turn.bullet_top_speed = sim->content->rules.free_bullets && stage->exact_speeds ? EXACT_TOP_SPEED : TOP_SPEED;
    host_connect(&turn);
    Steers steers;
    Backlog backlog = {&steers, 0};
    Handle *kept = scripts->queue;
    Script *next = NULL;
    for (const Handle *place = scripts->queue; place < scripts->queue + scripts->queued; place++) {
        Script *script = next ? next : script_at(scripts, place);
        next = place + 1 < scripts->queue + scripts->queued ? script_at(scripts, place + 1) : NULL;
        if (world->progress.phase != PHASE_FAULT &&
            (script->task.kind == KIND_BULLET ? take_bullet_turn(&turn, world, script, &backlog)
                                              : take_other_turn(&turn, world, script, &backlog))) {
            *kept++ = *place;
        } else {
            *script = scripts->items[pool_destroy(scripts->pool, pool_index(scripts->pool, *place))];
            next = NULL; // it may be the one that has just moved
        }
    }
    settle(&backlog, &turn, world);
    scripts->queued = (int32_t)(kept - scripts->queue);
}
