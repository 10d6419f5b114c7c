// Runs the World's scripts, each on behalf of its owner: an enemy, a bullet, a ship or the stage.
#include "rules.h"

#include <string.h>

enum { STEPS_A_TICK = 2000000 }; // of all scripts together

// Its task is for the caller to fill.
static Runner *append(Runners *runners, Handle owner)
{
    if (runners->count == MAX_RUNNERS) {
        runners->refused++;
        return NULL;
    }
    const int32_t index = pool_spawn(runners->pool);
    runners->queue[runners->count++] = pool_handle(runners->pool, index);
    Runner *runner = memset(&runners->items[index], 0, offsetof(Runner, eases));
    runner->owner = owner;
    return runner;
}

Runner *runner_start(const Sim *sim, ContentKind kind, int32_t def, Handle owner, const Value *passed)
{
    const bool has_script = content_declaration(sim->content, kind, def)->entry != NO_SCRIPT;
    Runner *runner = has_script ? append(&sim->world->runners, owner) : NULL;
    if (runner) {
        task_start(&runner->task, &sim->content->program, (int32_t)kind, def, passed);
    }
    return runner;
}

static void fork_runner(void *context, const Task *task)
{
    const Call *call = context;
    Runner *runner = append(&call->sim->world->runners, call->runner->owner);
    if (runner) {
        runner->index = call->runner->index;
        runner->task = *task;
    } else {
        call_refuse(call, "too many scripts; the limit is 18432 at once");
    }
}

Enemy *runner_enemy(const Call *call)
{
    const int32_t kind = call->runner->task.kind;
    const bool owned = kind == KIND_ENEMY || kind == KIND_FORM || kind == KIND_ON;
    return owned ? enemy_find(call->sim->world, call->runner->owner) : NULL;
}

static bool owner_lives(const Call *call)
{
    const Runner *runner = call->runner;
    const World *world = call->sim->world;
    const Enemy *enemy = runner_enemy(call);
    switch (runner->task.kind) {
    case KIND_BULLET:
        return pool_find(world->bullets.pool, runner->owner) != NOT_FOUND;
    case KIND_ENEMY:
        return enemy && enemy->state == ENEMY_ALIVE;
    case KIND_FORM:
        return enemy && enemy->state == ENEMY_ALIVE && enemy->form == runner->index;
    case KIND_ON:
        return enemy != NULL;
    case KIND_WEAPON:
        return ship_is_present(&world->ships[runner->index]);
    default:
        return world->progress.phase == PHASE_PLAYING;
    }
}

// The stage's own body is the middle of the field's top edge. So is that of a bullet that its script just swept away.
Body runner_body(const Call *call)
{
    World *world = call->sim->world;
    const Runner *runner = call->runner;
    const Enemy *enemy = runner_enemy(call);
    if (enemy) {
        return (Body){enemy->position, enemy->direction, enemy->speed};
    }
    if (runner->task.kind == KIND_WEAPON) {
        return (Body){world->ships[runner->index].position, 0, 0};
    }
    Bullets *bullets = &world->bullets;
    const int32_t i = pool_find(bullets->pool, runner->owner);
    if (i != NOT_FOUND && bullets->speed[i] == UNKNOWN_SPEED) {
        bullets->direction[i] = vec2_angle((Vec2){bullets->vx[i], bullets->vy[i]});
        bullets->speed[i] = vec2_length((Vec2){bullets->vx[i], bullets->vy[i]});
    }
    if (i != NOT_FOUND) {
        return (Body){{bullets->x[i], bullets->y[i]}, bullets->direction[i], bullets->speed[i]};
    }
    return (Body){vec2_from_ints(FIELD_WIDTH / 2, 0), ANGLE_HALF, 0};
}

void runner_steer(const Call *call, Angle direction, Fixed speed)
{
    speed = int_clamp(speed, -TOP_SPEED, TOP_SPEED); // several scripts may be speeding it up at once
    Enemy *enemy = runner_enemy(call);
    if (enemy) {
        enemy->direction = direction;
        enemy->speed = speed;
        return;
    }
    Bullets *bullets = &call->sim->world->bullets;
    const int32_t index = pool_find(bullets->pool, call->runner->owner);
    if (index != NOT_FOUND) {
        bullet_steer(bullets, index, direction, speed);
    }
}

Vec2 runner_velocity(const Call *call)
{
    const Bullets *bullets = &call->sim->world->bullets;
    const int32_t index = runner_bullet(call);
    if (index != NOT_FOUND) {
        return (Vec2){bullets->vx[index], bullets->vy[index]};
    }
    const Body body = runner_body(call);
    return vec2_polar(body.direction, body.speed);
}

void runner_set_velocity(const Call *call, Vec2 velocity)
{
    Bullets *bullets = &call->sim->world->bullets;
    const int32_t index = runner_bullet(call);
    if (index == NOT_FOUND) {
        runner_steer(call, vec2_angle(velocity), vec2_length(velocity));
        return;
    }
    bullets->vx[index] = velocity.x;
    bullets->vy[index] = velocity.y;
    bullets->speed[index] = UNKNOWN_SPEED;
}

// Returns whether the runner goes on.
static bool run_one(Call *call)
{
    World *world = call->sim->world;
    Runner *runner = call->runner;
    if (world->progress.phase == PHASE_FAULT || !owner_lives(call)) {
        return false;
    }
    if (runner->easing) {
        eases_advance(call);
    }
    call->stop = call->expires = false;
    if (runner->task.wait <= 1) {
        call->rested = !runner->slipped;
        runner->slipped = false;
    }
    const TaskStatus status = runner->ended ? TASK_ENDED : task_run(&runner->task, call->interpreter);
    runner->ended = status == TASK_ENDED;
    if (status == TASK_FAILED) {
        world->progress.phase = PHASE_FAULT;
        world->fault = call->interpreter->error;
    } else if (call->expires && runner_bullet(call) != NOT_FOUND) {
        bullet_destroy(&world->bullets, runner_bullet(call));
    } else if (status == TASK_ENDED && runner->leads) {
        stage_pass_checkpoint(call->sim);
    } else if (status == TASK_WAITING && !call->stop) {
        motion_advance(call);
        return true;
    }
    return runner->ended && runner->easing;
}

// The commonest case by far is a live bullet's script that only waits, or has ended and left an ease going. Returns the
// bullet's index if this is one, or else NOT_FOUND.
static int32_t waiting_bullet(const Call *call)
{
    const Runner *runner = call->runner;
    const bool waits = runner->ended || (runner->task.wait > 1 && runner->motion.elapsed == runner->motion.ticks);
    return waits && call->sim->world->progress.phase != PHASE_FAULT ? runner_bullet(call) : NOT_FOUND;
}

// As run_one, for that case.
static bool wait_one(const Call *call, int32_t bullet)
{
    Runner *runner = call->runner;
    runner->task.wait -= !runner->ended;
    if (runner->easing && !eases_steer_bullet(runner, &call->sim->world->bullets, bullet)) {
        eases_advance(call);
    }
    return !runner->ended || runner->easing;
}

// A script that another starts joins the end of the list, so it still runs in this tick.
void runners_run(const Sim *sim)
{
    Enemies *enemies = &sim->world->enemies;
    for (int32_t i = 0; i < pool_count(enemies->pool); i++) {
        enemies->items[i].travel = (Vec2){0}; // glides add to it
    }
    Runners *runners = &sim->world->runners;
    Interpreter interpreter;
    Call call = {.sim = sim, .interpreter = &interpreter};
    interpreter.program = &sim->content->program;
    interpreter.host = (ScriptHost){&call, command_run, query_answer, fork_runner};
    interpreter.steps_left = STEPS_A_TICK;
    interpreter.refusal = NULL;
    int32_t kept = 0;
    for (int32_t i = 0; i < runners->count; i++) {
        const int32_t index = pool_find(runners->pool, runners->queue[i]);
        call.runner = &runners->items[index];
        const int32_t bullet = waiting_bullet(&call);
        if (bullet == NOT_FOUND ? run_one(&call) : wait_one(&call, bullet)) {
            runners->queue[kept++] = runners->queue[i];
        } else {
            runners->items[index] = runners->items[pool_destroy(runners->pool, index)];
        }
    }
    runners->count = kept;
}
