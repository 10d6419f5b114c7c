// A dialect: the words that a game adds to the content language.
//
// The language itself knows numbers, variables, control flow, routines and waiting. All else comes from these tables,
// and is reported back by its index in them. In
//
//     enemy gunboat {
//         hull 40
//         fire orb, count 3, angle aim
//     }
//
// `enemy` is a kind, `hull` a property and `fire` a command; `40` and `orb` are their subjects; `count` and `angle`
// are clauses, and `aim` is a query.
//
// A dialect can gain words without breaking content that is already written, because the names that content declares
// come first: wherever a word could be read either as a variable, constant or routine or as one of the dialect's, it is
// content's own. Only the words in `Dialect.reserved` are exempt.
#pragma once

#include "ionwake/engine/script/value.h"

enum {
    DIALECT_MAX_KINDS = 24,
    DIALECT_MAX_CLAUSES = 42,
    MAX_PARAMETERS = 12,
    MAX_QUERY_ARGUMENTS = 3,
    KIND_ROUTINE = 0,   // every dialect's first kind
    CLAUSE_SUBJECT = 0, // every dialect's first clause, which is only a placeholder
};

typedef struct Kind {
    const char *word;
    uint64_t parents; // the kinds that it stands inside, a bit for each; 0 for the top of a file
    bool scripted;    // may hold commands
    bool parameters;  // may have some, in brackets after its name
    bool replaces;    // one in an overlay (see program.h) replaces its namesake even without "replace"
    // If not null: in an overlay, a file's name in quotes may stand where one of this kind is named, and declares one
    // that has only this property.
    const struct Verb *file;
} Kind;

typedef enum ClauseType {
    TAKES_NOTHING,
    TAKES_NUMBER,
    TAKES_PAIR,
    TAKES_TEXT,   // gives the index of a string in the program
    TAKES_NAME,   // gives the index of a declaration among those of its kind
    TAKES_CHOICE, // gives the index of a word
    // Only for a command's subject: numbers and texts, with commas between. It gives how many there are, and a bit for
    // each that is a text; the items themselves are in `passed`. Working them out cannot change the game.
    TAKES_LIST,
} ClauseType;

// A named value of a verb. Numbers outside low to high are refused before the game sees them, so its arithmetic cannot
// overflow.
typedef struct Clause {
    const char *word;
    ClauseType type;
    int32_t low, high;
    int32_t kind;               // for TAKES_NAME: the kind of declaration that it names
    const char *const *choices; // for TAKES_CHOICE: the words, ending with null
} Clause;

// A property or a command. A property's values are constants.
typedef struct Verb {
    const char *word;
    uint64_t kinds;             // the kinds of declaration that it may stand in, a bit for each
    Clause subject;             // the value that comes straight after its word
    uint64_t clauses, required; // those that it may have and must have, a bit for each
    bool repeats;               // a property that may stand more than once
} Verb;

// A value that a script asks the game for.
typedef struct Query {
    const char *word;
    uint64_t kinds;
    int32_t arguments; // how many, in brackets
    bool changes_game; // merely by being asked, as drawing a random number does
    uint64_t settable; // the kinds of declaration in which a script may assign to it, a bit for each
} Query;

// What to tell someone who writes a word of another language or tool.
typedef struct Advice {
    const char *words; // with a space between them
    const char *text;
} Advice;

typedef struct Dialect {
    const Kind *kinds;
    const Clause *clauses;
    const Verb *properties, *commands;
    const Query *queries;
    int32_t kind_count, clause_count, property_count, command_count, query_count;
    // Properties, their clauses and inner kinds that no name hides, each after the words for where it stands, as in
    // "enemy hull" and "enemy engine size". The list ends with null, and may itself be null.
    const char *const *reserved;
    const Advice *advice; // ends with one whose words are null, and may itself be null
} Dialect;

// What was given to a verb. Only the values of `given` clauses mean anything.
typedef struct Arguments {
    uint64_t given; // a bit for each clause
    Value values[DIALECT_MAX_CLAUSES][2];
    Value passed[MAX_PARAMETERS]; // the arguments of the declaration that the subject names: "fire curler(40)"
} Arguments;

static inline bool argument_given(const Arguments *arguments, int32_t clause)
{
    return (arguments->given & BIT(clause)) != 0;
}

static inline Value argument_value(const Arguments *arguments, int32_t clause, Value otherwise)
{
    return argument_given(arguments, clause) ? arguments->values[clause][0] : otherwise;
}

// Also for the index that a text, name or choice gives.
static inline int32_t argument_int(const Arguments *arguments, int32_t clause, int32_t otherwise)
{
    return argument_given(arguments, clause) ? value_to_int(arguments->values[clause][0]) : otherwise;
}

// The clause's range must be within a Fixed's.
static inline Vec2 argument_pair(const Arguments *arguments, int32_t clause, Vec2 otherwise)
{
    const Value *pair = arguments->values[clause];
    return argument_given(arguments, clause) ? (Vec2){(Fixed)pair[0], (Fixed)pair[1]} : otherwise;
}
