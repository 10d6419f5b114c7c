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

static Value pop(Interpreter *interpreter)
{
    return interpreter->stack[--interpreter->depth];
}

static const Value *pop_many(Interpreter *interpreter, int32_t count)
{
    interpreter->depth -= count;
    return &interpreter->stack[interpreter->depth];
}

static Step push(const Task *task, Interpreter *interpreter, Value value)
{
    if (value > LIMIT || value < -LIMIT) {
        return fail(task, interpreter, "the result is too large; the limit is 1000000000");
    }
    interpreter->stack[interpreter->depth++] = value;
    return STEP_ON;
}

static Value magnitude(Value value)
{
    return value < 0 ? -value : value;
}

// A product that would not fit in 64 bits is far over the limit, so any result over the limit will do for it.
static Value multiply(Value a, Value b)
{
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

static Value apply_to_one(Opcode op, Value a)
{
    switch (op) {
    case OP_NEGATE:
        return -a;
    case OP_NOT:
        return value_from_int(a == 0);
    case OP_ABS:
        return magnitude(a);
    case OP_FLOOR:
        return value_from_int(value_to_int(a));
    case OP_WHOLE:
        return value_from_int(value_to_int(a + FIXED_ONE / 512));
    case OP_CEIL:
        return -value_from_int(value_to_int(-a));
    case OP_ROUND:
        return value_from_int(value_to_int(a + FIXED_ONE / 2));
    case OP_SQRT:
        return (Value)square_root((uint64_t)a * FIXED_ONE);
    case OP_SIN:
        return vec2_polar(angle_from_degrees(a), FIXED_ONE).x;
    default:
        return -vec2_polar(angle_from_degrees(a), FIXED_ONE).y;
    }
}

static Value apply_to_two(Opcode op, Value a, Value b)
{
    switch (op) {
    case OP_ADD:
        return a + b;
    case OP_SUBTRACT:
        return a - b;
    case OP_MULTIPLY:
        return multiply(a, b);
    case OP_DIVIDE:
        return a * FIXED_ONE / b;
    case OP_MOD:
        return (a % b + b) % b; // takes the divisor's sign, so that -1 mod 360 is 359
    case OP_MIN:
        return a < b ? a : b;
    case OP_MAX:
        return a > b ? a : b;
    case OP_BEARING:
        return bearing(a, b);
    case OP_EQUAL:
        return value_from_int(a == b);
    case OP_UNEQUAL:
        return value_from_int(a != b);
    case OP_LESS:
        return value_from_int(a < b);
    case OP_AT_MOST:
        return value_from_int(a <= b);
    case OP_GREATER:
        return value_from_int(a > b);
    default:
        return value_from_int(a >= b);
    }
}

static Step calculate(const Task *task, Interpreter *interpreter, Opcode op)
{
    const Value last = pop(interpreter);
    if (op == OP_SQRT || op == OP_BEARING) {
        interpreter->steps_left -= SLOW_FUNCTION_STEPS;
        if (op == OP_SQRT && last < 0) {
            return fail(task, interpreter, "a negative number has no square root");
        }
    }
    if (op < OP_ADD) {
        return push(task, interpreter, apply_to_one(op, last));
    }
    if (last == 0 && (op == OP_DIVIDE || op == OP_MOD)) {
        return fail(task, interpreter, "division by zero");
    }
    return push(task, interpreter, apply_to_two(op, pop(interpreter), last));
}

static Step ask(const Task *task, Interpreter *interpreter, int32_t index)
{
    const Query *query = &interpreter->program->dialect->queries[index];
    if (!(query->kinds & BIT(task->kind))) {
        return fail_misplaced(task, interpreter, query->word);
    }
    const ScriptHost *host = &interpreter->host;
    const Value answer = host->query(host->context, index, pop_many(interpreter, query->arguments));
    return interpreter->refusal ? fail(task, interpreter, interpreter->refusal) : push(task, interpreter, answer);
}

static Step set(const Task *task, Interpreter *interpreter, int32_t index)
{
    const Query *query = &interpreter->program->dialect->queries[index];
    if (!(query->settable & BIT(task->kind))) {
        return fail_misplaced(task, interpreter, query->word);
    }
    interpreter->host.set(interpreter->host.context, index, pop(interpreter));
    return interpreter->refusal ? fail(task, interpreter, interpreter->refusal) : STEP_ON;
}

// The slot below a routine's own holds the way back. A call that is the last thing in a routine takes over its slots
// and its way back, so one can call itself there without end.
static Step call(Task *task, Interpreter *interpreter, const Instruction *instruction)
{
    const Declaration *routine = &interpreter->program->declarations[KIND_ROUTINE].items[instruction->operand];
    const bool is_last = instruction[1].op == OP_RETURN;
    const int32_t base = is_last ? task->base : task->base + instruction->a + 1;
    if (base + routine->slots > TASK_SLOTS) {
        return fail(task, interpreter, "routines are nested too deeply; does one call itself without end?");
    }
    if (!is_last) {
        task->slots[base - 1] = (Value)task->next * TASK_SLOTS + task->base;
    }
    for (int32_t i = routine->parameters - 1; i >= 0; i--) {
        task->slots[base + i] = pop(interpreter);
    }
    task->base = base;
    task->next = routine->entry;
    return STEP_ON;
}

static Step give_clause(const Task *task, Interpreter *interpreter, const Instruction *instruction)
{
    const Dialect *dialect = interpreter->program->dialect;
    const Verb *verb = &dialect->commands[instruction->operand];
    if (instruction->a == CLAUSE_SUBJECT) {
        interpreter->arguments.given = 0;
    }
    const Value *values = pop_many(interpreter, clause_value_count(verb_clause(dialect, verb, instruction->a)));
    return arguments_give(&interpreter->arguments, interpreter->program, verb, instruction->a, values,
                          task_place(task, interpreter->program), &interpreter->error)
               ? STEP_ON
               : STEP_FAIL;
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

static Step command(Task *task, Interpreter *interpreter, int32_t index)
{
    const Verb *verb = &interpreter->program->dialect->commands[index];
    if (!(verb->kinds & BIT(task->kind))) {
        return fail_misplaced(task, interpreter, verb->word);
    }
    const int32_t ticks = interpreter->host.command(interpreter->host.context, index, &interpreter->arguments);
    return interpreter->refusal ? fail(task, interpreter, interpreter->refusal) : wait_for(task, ticks);
}

static Step jump_if(Task *task, const Instruction *instruction, bool condition)
{
    task->next = condition ? (int32_t)instruction->operand : task->next;
    return STEP_ON;
}

static Step execute(Task *task, Interpreter *interpreter, const Instruction *instruction)
{
    Value *slots = task->slots + task->base;
    switch (instruction->op) {
    case OP_NUMBER:
        return push(task, interpreter, instruction->operand);
    case OP_LOAD:
        return push(task, interpreter, slots[instruction->a]);
    case OP_QUERY:
        return ask(task, interpreter, instruction->a);
    case OP_STORE:
        slots[instruction->a] = pop(interpreter);
        return STEP_ON;
    case OP_SET:
        return set(task, interpreter, instruction->a);
    case OP_JUMP:
        return jump_if(task, instruction, true);
    case OP_JUMP_UNLESS:
        return jump_if(task, instruction, pop(interpreter) == 0);
    case OP_COUNT:
        slots[instruction->a] += FIXED_ONE;
        return jump_if(task, instruction, slots[instruction->a] + FIXED_ONE > slots[instruction->a + 1]);
    case OP_FORK:
        interpreter->host.fork(interpreter->host.context, task);
        return interpreter->refusal ? fail(task, interpreter, interpreter->refusal) : jump_if(task, instruction, true);
    case OP_CALL:
        return call(task, interpreter, instruction);
    case OP_RETURN:
        task->next = (int32_t)(slots[-1] / TASK_SLOTS);
        task->base = (int32_t)(slots[-1] % TASK_SLOTS);
        return STEP_ON;
    case OP_WAIT:
        return wait_for(task, catch_up(task, value_to_int(pop(interpreter))));
    case OP_PASS:
        interpreter->arguments.passed[instruction->a] = pop(interpreter);
        return STEP_ON;
    case OP_CLAUSE:
        return give_clause(task, interpreter, instruction);
    case OP_COMMAND:
        return command(task, interpreter, instruction->a);
    case OP_END:
        return STEP_END;
    default:
        return calculate(task, interpreter, instruction->op);
    }
}

TaskStatus task_run(Task *task, Interpreter *interpreter)
{
    if (task->wait > 0 && --task->wait > 0) {
        return TASK_WAITING;
    }
    interpreter->depth = 0;
    Step step = STEP_ON;
    for (int32_t steps = 0; step == STEP_ON; steps++) {
        const Instruction *instruction = &interpreter->program->code.items[task->next++];
        if (steps == TASK_MAX_STEPS) {
            step = fail(task, interpreter,
                        "this script runs on and on; does a loop lack a \"wait\", or a routine call itself?");
        } else if (interpreter->steps_left-- <= 0) {
            step = fail(task, interpreter, "the scripts do too much in one tick");
        } else {
            step = execute(task, interpreter, instruction);
        }
    }
    return (TaskStatus)step;
}
