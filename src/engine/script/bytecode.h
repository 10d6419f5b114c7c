// The instructions that the compiler writes and tasks run. They work on a stack that is empty between statements.
// Bytecode is never stored, so it can change freely.
#pragma once

#include "ionwake/engine/script/task.h"

typedef enum Opcode {
    // Push a value.
    OP_NUMBER,
    OP_LOAD,  // a: slot
    OP_QUERY, // a: query; replaces its arguments

    // Replace one value.
    OP_NEGATE,
    OP_NOT,
    OP_ABS,
    OP_FLOOR,
    OP_WHOLE,
    OP_CEIL,
    OP_ROUND,
    OP_SQRT,
    OP_SIN,
    OP_COS,

    // Replace two values.
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_MOD,
    OP_MIN,
    OP_MAX,
    OP_BEARING,
    OP_EQUAL,
    OP_UNEQUAL,
    OP_LESS,
    OP_AT_MOST,
    OP_GREATER,
    OP_AT_LEAST,

    OP_STORE,       // a: slot
    OP_SET,         // a: query
    OP_JUMP,        // operand: instruction, here and in the next three
    OP_JUMP_UNLESS, // pops the condition
    OP_COUNT,       // a: the slot of a count, with its limit in the next; jumps once the count has reached it
    OP_FORK,        // a copy of the task goes on from here, while the task itself jumps
    OP_CALL,        // a: slots in use, operand: routine; pops its parameters
    OP_RETURN,
    OP_WAIT,
    OP_PASS,    // a: parameter
    OP_CLAUSE,  // a: clause, operand: command; pops what the clause takes
    OP_COMMAND, // a: command
    OP_END,
} Opcode;

struct Instruction {
    Opcode op;
    int32_t a;
    Value operand;
};

// A function of the language itself, such as "abs": one instruction that replaces its arguments.
typedef struct Function {
    const char *word;
    int32_t arguments;
    Opcode op;
    Value operand;
} Function;

extern const Function FUNCTIONS[]; // ends with one whose word is null

const Clause *verb_clause(const Dialect *dialect, const Verb *verb, int32_t clause);
int32_t clause_value_count(const Clause *clause);
// Stores what the clause takes, from `values`. Fails on a number outside the clause's range.
bool arguments_give(Arguments *arguments, const Program *program, const Verb *verb, int32_t clause, const Value *values,
                    SourcePlace place, Error *error);
