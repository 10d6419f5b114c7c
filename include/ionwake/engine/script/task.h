// Tasks: scripts in the middle of running.
//
// A task is a small flat value with no pointers and no native stack, so a game keeps its tasks inside its own state,
// and copies and hashes them with the rest. It runs until it waits or ends, and reaches the game through a host.
#pragma once

#include "ionwake/engine/script/program.h"

enum {
    TASK_SLOTS = 32,         // for its variables, and those of the routines that it is inside
    TASK_MAX_STEPS = 100000, // without waiting
    EXPRESSION_STACK = PROGRAM_MAX_NESTING * 8,
};

typedef struct Task {
    int32_t next;   // instruction
    int32_t wait;   // ticks until it goes on
    int32_t behind; // ticks that its host has held it up by, which come off its next waits
    int32_t kind;   // of the declaration that it began in, which decides the words that its routines may use
    int32_t base;   // the first slot of the routine that it is in
    Value slots[TASK_SLOTS];
} Task;

// None of these may run a task.
typedef struct ScriptHost {
    void *context;
    // Returns how many ticks the command takes.
    int32_t (*command)(void *context, int32_t command, const Arguments *arguments);
    Value (*query)(void *context, int32_t query, const Value *arguments);
    // The script asks for this task to run beside it.
    void (*fork)(void *context, const Task *task);
    // The script assigns to a query that is settable.
    void (*set)(void *context, int32_t query, Value value);
} ScriptHost;

// Set the first four fields; one interpreter then serves any number of tasks.
typedef struct Interpreter {
    const Program *program;
    ScriptHost host;
    int32_t steps_left;  // for all the tasks that it runs
    const char *refusal; // null; the host sets it to fail the task, for this cause
    Error error;         // after TASK_FAILED
    Arguments arguments;
    Value stack[EXPRESSION_STACK];
} Interpreter;

typedef enum TaskStatus { TASK_WAITING, TASK_ENDED, TASK_FAILED } TaskStatus;

// The declaration must have a script. `passed` holds its parameters, if it has any.
void task_start(Task *task, const Program *program, int32_t kind, int32_t index, const Value *passed);
// Call once a tick.
TaskStatus task_run(Task *task, Interpreter *interpreter);
// Where in the source it last did something. It must have run.
SourcePlace task_place(const Task *task, const Program *program);
