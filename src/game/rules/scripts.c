// Runs the World's scripts, each on behalf of its owner: an enemy, a bullet, a ship or the stage.
#include "rules.h"

#include <string.h>

enum { STEPS_A_TICK = 2000000 }; // of all scripts together

// Its task is for the caller to fill.
static Script *append(Scripts *scripts, Handle owner)
{
    if (scripts->count == MAX_SCRIPTS) {
        scripts->refused++;
        return NULL;
    }
    const int32_t index = pool_spawn(scripts->pool);
    scripts->queue[scripts->count++] = pool_handle(scripts->pool, index);
    Script *script = memset(&scripts->items[index], 0, offsetof(Script, eases));
    script->owner = owner;
    return script;
}

Script *script_start(const Sim *sim, ContentKind kind, int32_t def, Handle owner, const Value *passed)
{
    const bool has_script = content_declaration(sim->content, kind, def)->entry != NO_SCRIPT;
    Script *script = has_script ? append(&sim->world->scripts, owner) : NULL;
    if (script) {
        task_start(&script->task, &sim->content->program, (int32_t)kind, def, passed);
    }
    return script;
}

static void fork_script(void *context, const Task *task)
{
    const Call *call = context;
    Script *script = append(&call->sim->world->scripts, call->script->owner);
    if (script) {
        script->index = call->script->index;
        script->task = *task;
    } else {
        call_refuse(call, "too many scripts; the limit is 18432 at once");
    }
}

Enemy *script_enemy(const Call *call)
{
    const int32_t kind = call->script->task.kind;
    const bool owned = kind == KIND_ENEMY || kind == KIND_FORM || kind == KIND_ON;
    return owned ? enemy_find(call->sim->world, call->script->owner) : NULL;
}

static bool owner_lives(const Call *call)
{
    const Script *script = call->script;
    const World *world = call->sim->world;
    const Enemy *enemy = script_enemy(call);
    switch (script->task.kind) {
    case KIND_BULLET:
        return pool_find(world->bullets.pool, script->owner) != NOT_FOUND;
    case KIND_ENEMY:
        return enemy && enemy->state == ENEMY_ALIVE;
    case KIND_FORM:
        return enemy && enemy->state == ENEMY_ALIVE && enemy->form == script->index;
    case KIND_ON:
        return enemy != NULL;
    case KIND_WEAPON:
        return ship_is_present(&world->ships[script->index]);
    default:
        return world->progress.phase == PHASE_PLAYING;
    }
}

// The stage's own body is the middle of the field's top edge. So is that of a bullet that its script just swept away.
Body script_body(const Call *call)
{
    World *world = call->sim->world;
    const Script *script = call->script;
    const Enemy *enemy = script_enemy(call);
    if (enemy) {
        return (Body){enemy->position, enemy->direction, enemy->speed};
    }
    if (script->task.kind == KIND_WEAPON) {
        return (Body){world->ships[script->index].position, 0, 0};
    }
    Bullets *bullets = &world->bullets;
    const int32_t i = pool_find(bullets->pool, script->owner);
    if (i != NOT_FOUND && bullets->speed[i] == UNKNOWN_SPEED) {
        bullets->direction[i] = vec2_angle((Vec2){bullets->vx[i], bullets->vy[i]});
        bullets->speed[i] = vec2_length((Vec2){bullets->vx[i], bullets->vy[i]});
    }
    if (i != NOT_FOUND) {
        return (Body){{bullets->x[i], bullets->y[i]}, bullets->direction[i], bullets->speed[i]};
    }
    return (Body){vec2_from_ints(FIELD_WIDTH / 2, 0), ANGLE_HALF, 0};
}

void script_steer(const Call *call, Angle direction, Fixed speed)
{
    speed = int_clamp(speed, -TOP_SPEED, TOP_SPEED); // several scripts may be speeding it up at once
    Enemy *enemy = script_enemy(call);
    if (enemy) {
        enemy->direction = direction;
        enemy->speed = speed;
        return;
    }
    Bullets *bullets = &call->sim->world->bullets;
    const int32_t index = pool_find(bullets->pool, call->script->owner);
    if (index != NOT_FOUND) {
        bullet_steer(bullets, index, direction, speed);
    }
}

Vec2 script_velocity(const Call *call)
{
    const Bullets *bullets = &call->sim->world->bullets;
    const int32_t index = script_bullet(call);
    if (index != NOT_FOUND) {
        return (Vec2){bullets->vx[index], bullets->vy[index]};
    }
    const Body body = script_body(call);
    return vec2_polar(body.direction, body.speed);
}

void script_set_velocity(const Call *call, Vec2 velocity)
{
    Bullets *bullets = &call->sim->world->bullets;
    const int32_t index = script_bullet(call);
    if (index == NOT_FOUND) {
        script_steer(call, vec2_angle(velocity), vec2_length(velocity));
        return;
    }
    bullets->vx[index] = velocity.x;
    bullets->vy[index] = velocity.y;
    bullets->speed[index] = UNKNOWN_SPEED;
}

// Returns whether the script goes on.
static bool run_one(Call *call)
{
    World *world = call->sim->world;
    Script *script = call->script;
    if (world->progress.phase == PHASE_FAULT || !owner_lives(call)) {
        return false;
    }
    if (script->easing) {
        eases_advance(call);
    }
    call->stop = call->expires = false;
    if (script->task.wait <= 1) {
        call->rested = !script->slipped;
        script->slipped = false;
    }
    const TaskStatus status = script->ended ? TASK_ENDED : task_run(&script->task, call->interpreter);
    script->ended = status == TASK_ENDED;
    if (status == TASK_FAILED) {
        world->progress.phase = PHASE_FAULT;
        world->fault = call->interpreter->error;
    } else if (call->expires && script_bullet(call) != NOT_FOUND) {
        bullet_destroy(&world->bullets, script_bullet(call));
    } else if (status == TASK_ENDED && script->leads) {
        stage_pass_checkpoint(call->sim);
    } else if (status == TASK_WAITING && !call->stop) {
        motion_advance(call);
        return true;
    }
    return script->ended && script->easing;
}

// The commonest case by far is a live bullet's script that only waits, or has ended and left an ease going. Returns the
// bullet's index if this is one, or else NOT_FOUND.
static int32_t waiting_bullet(const Call *call)
{
    const Script *script = call->script;
    const bool waits = script->ended || (script->task.wait > 1 && script->motion.elapsed == script->motion.ticks);
    return waits && call->sim->world->progress.phase != PHASE_FAULT ? script_bullet(call) : NOT_FOUND;
}

// As run_one, for that case.
static bool wait_one(const Call *call, int32_t bullet)
{
    Script *script = call->script;
    script->task.wait -= !script->ended;
    if (script->easing && !eases_steer_bullet(script, &call->sim->world->bullets, bullet)) {
        eases_advance(call);
    }
    return !script->ended || script->easing;
}

// A script that another starts joins the end of the list, so it still runs in this tick.
void scripts_run(const Sim *sim)
{
    Enemies *enemies = &sim->world->enemies;
    for (int32_t i = 0; i < pool_count(enemies->pool); i++) {
        enemies->items[i].travel = (Vec2){0}; // glides add to it
    }
    Scripts *scripts = &sim->world->scripts;
    Interpreter interpreter;
    Call call = {.sim = sim, .interpreter = &interpreter};
    interpreter.program = &sim->content->program;
    interpreter.host = (ScriptHost){&call, command_run, query_answer, fork_script};
    interpreter.steps_left = STEPS_A_TICK;
    interpreter.refusal = NULL;
    int32_t kept = 0;
    for (int32_t i = 0; i < scripts->count; i++) {
        const int32_t index = pool_find(scripts->pool, scripts->queue[i]);
        call.script = &scripts->items[index];
        const int32_t bullet = waiting_bullet(&call);
        if (bullet == NOT_FOUND ? run_one(&call) : wait_one(&call, bullet)) {
            scripts->queue[kept++] = scripts->queue[i];
        } else {
            scripts->items[index] = scripts->items[pool_destroy(scripts->pool, index)];
        }
    }
    scripts->count = kept;
}
