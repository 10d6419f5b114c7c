#include "bytecode.h"

#include <assert.h>

#define LIMIT value_from_int(VALUE_LIMIT)

enum { SLOW_FUNCTION_STEPS = 8 }; // as many ordinary instructions take as long

// What running one instruction leads to.
typedef enum Step { STEP_WAIT = TASK_WAITING, STEP_END = TASK_ENDED, STEP_FAIL = TASK_FAILED, STEP_ON } Step;

void task_start(Task *task, const Program *program, int32_t kind, int32_t index, const Value *passed)
{
    const Declaration *declaration = &program->declarations[kind].items[index];
    assert(declaration->entry != NO_SCRIPT && kind != KIND_ROUTINE);
    *task = (Task){.next = declaration->entry, .kind = kind};
    for (int32_t i = 0; i < declaration->parameters; i++) {
        task->slots[i] = passed[i];
    }
}

SourcePlace task_place(const Task *task, const Program *program)
{
    return program->places.items[task->next - 1];
}

// A task while it runs. Every function that takes one is inlined into task_run, so that its fields stay in registers.
typedef struct Machine {
    Task *task;
    Interpreter *interpreter;
    Value *top;         // of the stack: where the next value goes
    int32_t next;       // instruction
    int32_t steps_left; // the interpreter's
    int32_t runaway;    // what steps_left will be when the task has gone on for too long
} Machine;

static Step fail(const Task *task, Interpreter *interpreter, const char *cause)
{
    program_error(interpreter->program, task_place(task, interpreter->program), &interpreter->error, "%s", cause);
    return STEP_FAIL;
}

static Step fail_misplaced(const Task *task, Interpreter *interpreter, const char *word)
{
    program_error(interpreter->program, task_place(task, interpreter->program), &interpreter->error,
                  "\"%s\" cannot be used in the %s that called this routine", word,
                  interpreter->program->dialect->kinds[task->kind].word);
    return STEP_FAIL;
}

// After a call of the host, which may have refused.
static inline Step unless_refused(const Machine *m, Step step)
{
    return m->interpreter->refusal ? fail(m->task, m->interpreter, m->interpreter->refusal) : step;
}

static inline Value pop(Machine *m)
{
    return *--m->top;
}

// Takes two values off the stack, and gives where they are.
static inline const Value *pop_two(Machine *m)
{
    m->top -= 2;
    return m->top;
}

// The first of two values less the second, which is also how they are compared.
static inline Value pop_difference(Machine *m)
{
    const Value *two = pop_two(m);
    return two[0] - two[1];
}

static inline Step push(Machine *m, Value value)
{
    if (value > LIMIT || value < -LIMIT) {
        return fail(m->task, m->interpreter, "the result is too large; the limit is 1000000000");
    }
    *m->top++ = value;
    return STEP_ON;
}

static inline Step push_whole(Machine *m, int32_t whole)
{
    return push(m, value_from_int(whole));
}

static Value magnitude(Value value)
{
    return value < 0 ? -value : value;
}

// A product that would not fit in 64 bits is far over the limit, so any result over the limit will do for it.
static Value multiply(const Value *two)
{
    const Value a = two[0], b = two[1];
    const bool small = magnitude(a) <= INT32_MAX && magnitude(b) <= INT32_MAX;
    return small || b == 0 || magnitude(a) <= INT64_MAX / magnitude(b) ? a * b / FIXED_ONE : INT64_MAX;
}

static Value bearing(Value x, Value y)
{
    while (magnitude(x) > INT32_MAX / 4 || magnitude(y) > INT32_MAX / 4) {
        x /= 2;
        y /= 2;
    }
    return angle_to_degrees(vec2_angle((Vec2){(Fixed)x, (Fixed)y}));
}

static inline void count_slow_function(Machine *m)
{
    m->steps_left -= SLOW_FUNCTION_STEPS;
    m->runaway -= SLOW_FUNCTION_STEPS;
}

static inline Step take_root(Machine *m, Value a)
{
    count_slow_function(m);
    return a < 0 ? fail(m->task, m->interpreter, "a negative number has no square root")
                 : push(m, (Value)square_root((uint64_t)a * FIXED_ONE));
}

static inline Step take_bearing(Machine *m, const Value *two)
{
    count_slow_function(m);
    return push(m, bearing(two[0], two[1]));
}

static inline Step add(Machine *m, const Value *two)
{
    return push(m, two[0] + two[1]);
}

static inline Step choose(Machine *m, const Value *two, bool greater)
{
    return push(m, two[(two[1] > two[0]) == greater]);
}

// A remainder takes the divisor's sign, so that -1 mod 360 is 359.
static inline Step divide(Machine *m, const Value *two, bool for_remainder)
{
    const Value a = two[0], b = two[1];
    if (b == 0) {
        return fail(m->task, m->interpreter, "division by zero");
    }
    return push(m, for_remainder ? (a % b + b) % b : a * FIXED_ONE / b);
}

static inline Step ask(Machine *m, int32_t index)
{
    const Query *query = &m->interpreter->program->dialect->queries[index];
    if (!(query->kinds & BIT(m->task->kind))) {
        return fail_misplaced(m->task, m->interpreter, query->word);
    }
    const ScriptHost *host = &m->interpreter->host;
    m->top -= query->arguments;
    const Value answer = host->query(host->context, index, m->top);
    return unless_refused(m, STEP_ON) == STEP_ON ? push(m, answer) : STEP_FAIL;
}

static inline Step set(Machine *m, int32_t index)
{
    const Query *query = &m->interpreter->program->dialect->queries[index];
    if (!(query->settable & BIT(m->task->kind))) {
        return fail_misplaced(m->task, m->interpreter, query->word);
    }
    m->interpreter->host.set(m->interpreter->host.context, index, pop(m));
    return unless_refused(m, STEP_ON);
}

// The slot below a routine's own holds the way back. A call that is the last thing in a routine takes over its slots
// and its way back, so one can call itself there without end.
static inline Step call(Machine *m, const Instruction *instruction)
{
    Task *task = m->task;
    const Declaration *routine = &m->interpreter->program->declarations[KIND_ROUTINE].items[instruction->operand];
    const bool is_last = instruction[1].op == OP_RETURN;
    const int32_t base = is_last ? task->base : task->base + instruction->a + 1;
    if (base + routine->slots > TASK_SLOTS) {
        return fail(task, m->interpreter, "routines are nested too deeply; does one call itself without end?");
    }
    if (!is_last) {
        task->slots[base - 1] = (Value)m->next * TASK_SLOTS + task->base;
    }
    for (int32_t i = routine->parameters - 1; i >= 0; i--) {
        task->slots[base + i] = pop(m);
    }
    task->base = base;
    m->next = routine->entry;
    return STEP_ON;
}

static inline Step give_clause(Machine *m, int32_t clause, int32_t command)
{
    Interpreter *interpreter = m->interpreter;
    const Program *program = interpreter->program;
    const Verb *verb = &program->dialect->commands[command];
    const Clause *rule = verb_clause(program->dialect, verb, clause);
    if (clause == CLAUSE_SUBJECT) {
        interpreter->arguments.given = 0;
    }
    m->top -= clause_value_count(rule);
    if (!arguments_give(&interpreter->arguments, clause, rule, m->top)) {
        clause_explain_range(program, verb, clause, m->top, task_place(m->task, program), &interpreter->error);
        return STEP_FAIL;
    }
    return STEP_ON;
}

static Step wait_for(Task *task, int32_t ticks)
{
    task->wait = int_max(ticks, 0);
    return ticks > 0 ? STEP_WAIT : STEP_ON;
}

static int32_t catch_up(Task *task, int32_t ticks)
{
    const int32_t saved = int_clamp(ticks, 0, task->behind);
    task->behind -= saved;
    return ticks - saved;
}

static inline Step command(Machine *m, int32_t index)
{
    Interpreter *interpreter = m->interpreter;
    const Verb *verb = &interpreter->program->dialect->commands[index];
    if (!(verb->kinds & BIT(m->task->kind))) {
        return fail_misplaced(m->task, interpreter, verb->word);
    }
    const int32_t ticks = interpreter->host.command(interpreter->host.context, index, &interpreter->arguments);
    return unless_refused(m, STEP_ON) == STEP_ON ? wait_for(m->task, ticks) : STEP_FAIL;
}

static inline Step jump_if(Machine *m, const Instruction *instruction, bool condition)
{
    if (condition) {
        m->next = (int32_t)instruction->operand;
    }
    return STEP_ON;
}

static inline Value *variable(const Machine *m, int32_t slot)
{
    return &m->task->slots[m->task->base + slot];
}

static inline Step count_round(Machine *m, const Instruction *instruction)
{
    Value *count = variable(m, instruction->a);
    count[0] += FIXED_ONE;
    return jump_if(m, instruction, count[0] + FIXED_ONE > count[1]);
}

// From a routine, by the way that `call` noted.
static inline Step go_back(Machine *m)
{
    const Value way = *variable(m, -1);
    m->next = (int32_t)(way / TASK_SLOTS);
    m->task->base = (int32_t)(way % TASK_SLOTS);
    return STEP_ON;
}

// One switch for all, so that an instruction costs one jump.
static inline Step execute(Machine *m, const Instruction *instruction)
{
    switch (instruction->op) {
    case OP_NUMBER:
        return push(m, instruction->operand);
    case OP_LOAD:
        return push(m, *variable(m, instruction->a));
    case OP_QUERY:
        return ask(m, instruction->a);

    case OP_NEGATE:
        return push(m, -pop(m));
    case OP_NOT:
        return push_whole(m, pop(m) == 0);
    case OP_ABS:
        return push(m, magnitude(pop(m)));
    case OP_FLOOR:
        return push_whole(m, value_to_int(pop(m)));
    case OP_WHOLE:
        return push_whole(m, value_to_int(pop(m) + FIXED_ONE / 512));
    case OP_CEIL:
        return push_whole(m, -value_to_int(-pop(m)));
    case OP_ROUND:
        return push_whole(m, value_to_int(pop(m) + FIXED_ONE / 2));
    case OP_SQRT:
        return take_root(m, pop(m));
    case OP_SIN:
        return push(m, vec2_polar(angle_from_degrees(pop(m)), FIXED_ONE).x);
    case OP_COS:
        return push(m, -vec2_polar(angle_from_degrees(pop(m)), FIXED_ONE).y);

    case OP_ADD:
        return add(m, pop_two(m));
    case OP_SUBTRACT:
        return push(m, pop_difference(m));
    case OP_MULTIPLY:
        return push(m, multiply(pop_two(m)));
    case OP_DIVIDE:
    case OP_MOD:
        return divide(m, pop_two(m), instruction->op == OP_MOD);
    case OP_MIN:
    case OP_MAX:
        return choose(m, pop_two(m), instruction->op == OP_MAX);
    case OP_BEARING:
        return take_bearing(m, pop_two(m));
    case OP_EQUAL:
        return push_whole(m, pop_difference(m) == 0);
    case OP_UNEQUAL:
        return push_whole(m, pop_difference(m) != 0);
    case OP_LESS:
        return push_whole(m, pop_difference(m) < 0);
    case OP_AT_MOST:
        return push_whole(m, pop_difference(m) <= 0);
    case OP_GREATER:
        return push_whole(m, pop_difference(m) > 0);
    case OP_AT_LEAST:
        return push_whole(m, pop_difference(m) >= 0);

    case OP_STORE:
        *variable(m, instruction->a) = pop(m);
        return STEP_ON;
    case OP_SET:
        return set(m, instruction->a);
    case OP_JUMP:
        return jump_if(m, instruction, true);
    case OP_JUMP_UNLESS:
        return jump_if(m, instruction, pop(m) == 0);
    case OP_COUNT:
        return count_round(m, instruction);
    case OP_FORK:
        m->interpreter->host.fork(m->interpreter->host.context, m->task);
        return unless_refused(m, jump_if(m, instruction, true));
    case OP_CALL:
        return call(m, instruction);
    case OP_RETURN:
        return go_back(m);
    case OP_WAIT:
        return wait_for(m->task, catch_up(m->task, value_to_int(pop(m))));
    case OP_PASS:
        m->interpreter->arguments.passed[instruction->a] = pop(m);
        return STEP_ON;
    case OP_CLAUSE:
        return give_clause(m, instruction->a, (int32_t)instruction->operand);
    case OP_COMMAND:
        return command(m, instruction->a);
    case OP_END:
        break;
    }
    return STEP_END;
}

TaskStatus task_run(Task *task, Interpreter *interpreter)
{
    if (task->wait > 0 && --task->wait > 0) {
        return TASK_WAITING;
    }
    const Instruction *code = interpreter->program->code.items;
    const int32_t steps = interpreter->steps_left;
    Machine m = {task, interpreter, interpreter->stack, task->next, steps, steps - TASK_MAX_STEPS};
    Step step = STEP_ON;
    while (step == STEP_ON) {
        const Instruction *instruction = &code[m.next];
        task->next = ++m.next; // for the host, and for the place of a fault
        if (m.steps_left == m.runaway) {
            step = fail(task, interpreter,
                        "this script runs on and on; does a loop lack a \"wait\", or a routine call itself?");
        } else if (m.steps_left-- <= 0) {
            step = fail(task, interpreter, "the scripts do too much in one tick");
        } else {
            step = execute(&m, instruction);
        }
    }
    interpreter->steps_left = m.steps_left;
    return (TaskStatus)step;
}
