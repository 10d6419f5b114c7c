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

static inline const Clause *verb_clause(const Dialect *dialect, const Verb *verb, int32_t clause)
{
    return clause == CLAUSE_SUBJECT ? &verb->subject : &dialect->clauses[clause];
}

static inline int32_t clause_value_count(const Clause *clause)
{
    return (clause->type != TAKES_NOTHING) + (clause->type == TAKES_PAIR || clause->type == TAKES_LIST);
}

static inline bool clause_allows(const Clause *rule, Value value)
{
    return (value >= value_from_int(rule->low) && value <= value_from_int(rule->high)) ||
           (rule->type != TAKES_NUMBER && rule->type != TAKES_PAIR);
}

// Stores what the clause takes, from `values`. Fails on a number outside the clause's range.
static inline bool arguments_give(Arguments *arguments, int32_t clause, const Clause *rule, const Value *values)
{
    for (int32_t i = 0, count = clause_value_count(rule); i < count; i++) {
        if (!clause_allows(rule, values[i])) {
            return false;
        }
        arguments->values[clause][i] = values[i];
    }
    arguments->given |= BIT(clause);
    return true;
}

// Writes the error for values that arguments_give has refused.
void clause_explain_range(const Program *program, const Verb *verb, int32_t clause, const Value *values,
                          SourcePlace place, Error *error);
