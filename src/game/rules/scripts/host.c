#include "host.h"

#include "../enemies/enemies.h"
#include "../stage/stage.h"
#include "queue.h"
#include "turn.h"

enum { STEPS_A_TICK = 2000000 }; // instructions of all scripts together

static void check_budget(const ScriptTurn *turn)
{
    budget_spend(turn->sim, WORK_CALL);
    if (budget_is_spent(turn->sim)) {
        turn->interpreter->refusal = BUDGET_FAULT;
    }
}

static int32_t host_command(void *context, int32_t command, const Arguments *arguments)
{
    ScriptTurn *turn = context;
    const int32_t ticks = command_run(turn, (CommandId)command, arguments);
    turn->rested &= command == COMMAND_PRINT;
    check_budget(turn);
    return ticks;
}

static Value host_query(void *context, int32_t query, const Value *arguments)
{
    const ScriptTurn *turn = context;
    const Value answer = query_answer(turn, (QueryId)query, arguments);
    check_budget(turn);
    return answer;
}

static void host_set(void *context, int32_t query, Value value)
{
    ScriptTurn *turn = context;
    query_set(turn, (QueryId)query, value);
    check_budget(turn);
}

static void host_fork(void *context, const Task *task)
{
    const ScriptTurn *turn = context;
    if (!script_fork(turn->sim, turn->script, task)) {
        turn_refuse(turn, "too many scripts; the limit is 18432 at once");
    }
}

// Looks up the script's owner. Returns false if that is gone, or has moved on to another form or phase.
static bool find_owner(ScriptTurn *turn)
{
    const Script *script = turn->script;
    World *world = turn->sim->world;
    const int32_t kind = script->task.kind;
    turn->enemy = NULL;
    turn->shot = NULL;
    if (kind == KIND_BULLET) {
        turn->bullet = pool_find(world->bullets.pool, script->owner);
        return turn->bullet != NOT_FOUND;
    }
    turn->bullet = NOT_FOUND;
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

// Runs the task from the end of its wait. Returns whether it now waits again.
static bool resume(ScriptTurn *turn)
{
    World *world = turn->sim->world;
    Script *script = turn->script;
    turn->stop = turn->expires = false;
    turn->rested = !script->slipped;
    script->slipped = false;
    const int32_t steps_before = turn->interpreter->steps_left;
    const TaskStatus status = task_run(&script->task, turn->interpreter);
    budget_spend(turn->sim, (Work)(steps_before - turn->interpreter->steps_left) * WORK_STEP);
    script->ended = status == TASK_ENDED;
    if (status == TASK_FAILED) {
        world->progress.phase = PHASE_FAULT;
        world->fault = turn->interpreter->error;
    } else if (turn->expires && (turn->bullet != NOT_FOUND || turn->shot)) {
        owner_remove(turn);
    } else if (status == TASK_ENDED && script->leads) {
        stage_pass_checkpoint(turn->sim);
    } else {
        return status == TASK_WAITING && !turn->stop;
    }
    return false;
}

// Stops the game at the script's latest statement if the tick's budget is spent.
static void stop_if_spent(const ScriptTurn *turn)
{
    World *world = turn->sim->world;
    const Program *program = &turn->sim->content->program;
    if (budget_is_spent(turn->sim) && world->progress.phase != PHASE_FAULT) {
        program_error(program, task_place(&turn->script->task, program), &world->fault, "%s", BUDGET_FAULT);
        world->progress.phase = PHASE_FAULT;
    }
}

// Returns whether the script goes on.
static bool take_turn(ScriptTurn *turn)
{
    Script *script = turn->script;
    if (turn->sim->world->progress.phase == PHASE_FAULT || !find_owner(turn)) {
        return false;
    }
    if (script->easing) {
        eases_advance(turn);
    }
    if (script->ended) {
        return script->easing;
    }
    bool waits = true;
    if (script->task.wait <= 1) {
        waits = resume(turn);
    } else {
        script->task.wait--;
        if (script->motion.elapsed == script->motion.ticks) {
            return true; // by far the commonest turn
        }
    }
    if (waits) {
        motion_advance(turn);
    }
    stop_if_spent(turn);
    return waits || (script->ended && script->easing);
}

// A script that another starts joins the end of the queue, so it still runs in this tick.
void scripts_run(const Sim *sim)
{
    Enemies *enemies = &sim->world->enemies;
    for (int32_t i = 0; i < pool_count(enemies->pool); i++) {
        enemies->items[i].travel = (Vec2){0}; // glides add to it
    }
    Scripts *scripts = &sim->world->scripts;
    budget_spend(sim, (Work)scripts->queued * WORK_SCRIPT);
    Interpreter interpreter;
    ScriptTurn turn = {.sim = sim, .interpreter = &interpreter};
    turn.bullet_top_speed =
        sim->content->rules.free_bullets && current_stage(sim)->exact_speeds ? EXACT_TOP_SPEED : TOP_SPEED;
    interpreter.program = &sim->content->program;
    interpreter.host = (ScriptHost){&turn, host_command, host_query, host_fork, host_set};
    interpreter.steps_left = STEPS_A_TICK;
    interpreter.refusal = NULL;
    int32_t kept = 0;
    for (int32_t i = 0; i < scripts->queued; i++) {
        const int32_t index = pool_find(scripts->pool, scripts->queue[i]);
        turn.script = &scripts->items[index];
        if (take_turn(&turn)) {
            scripts->queue[kept++] = scripts->queue[i];
        } else {
            scripts->items[index] = scripts->items[pool_destroy(scripts->pool, index)];
        }
    }
    scripts->queued = kept;
}
