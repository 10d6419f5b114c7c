#include "host.h"

#include "../stage/stage.h"
#include "queue.h"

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

void host_connect(ScriptTurn *turn)
{
    Interpreter *interpreter = turn->interpreter;
    interpreter->program = &turn->sim->content->program;
    interpreter->host = (ScriptHost){turn, host_command, host_query, host_fork, host_set};
    interpreter->steps_left = STEPS_A_TICK;
    interpreter->refusal = NULL;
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

bool host_act(ScriptTurn *turn)
{
    Script *script = turn->script;
    bool waits = true;
    if (script->task.wait <= 1) {
        waits = resume(turn);
    } else {
        script->task.wait--;
    }
    if (waits && script->moving) {
        motion_advance(turn);
    }
    stop_if_spent(turn);
    return waits || (script->ended && script->easing);
}
