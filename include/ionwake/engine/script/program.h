// A program: content source, compiled. It holds declarations, their properties, and the bytecode of their scripts.
//
// Files may refer to each other's declarations in any order. docs/language.md describes the language.
//
// The last files may be an overlay, as a pack is on the game's own content. The overlay sees the names of the files
// under it, but they do not see its names. If both declare a name, each side means its own, so neither can break the
// other by gaining one. Only a declaration that the overlay marks "replace" takes its namesake's place for both.
#pragma once

#include "ionwake/engine/core/array.h"
#include "ionwake/engine/script/dialect.h"
#include "ionwake/engine/script/lexer.h"

enum {
    SOURCE_MAX_FILES = 1024,
    SOURCE_MAX_BYTES = 16 << 20, // of all files together
    PROGRAM_MAX_NESTING = 32,
    PROGRAM_MAX_DECLARATIONS = 4096, // of each kind
    PROGRAM_MAX_PROPERTIES = 131072,
    PROGRAM_MAX_FAULTS = 100,
    PROGRAM_MAX_INSTRUCTIONS = 2000000,
    NO_SCRIPT = -1,
    SCOPE_CONSTANT = DIALECT_MAX_KINDS, // what constants have in place of a kind
};

typedef struct SourcePlace {
    int32_t file, line, column;
} SourcePlace;

typedef struct Declaration {
    Name name;
    SourcePlace place;
    int32_t parent; // the declaration that it is inside, by index among that one's kind; or NOT_FOUND
    int32_t parent_kind;
    int32_t parameters;
    int32_t entry;                         // the first instruction, or NO_SCRIPT
    int32_t slots;                         // that its variables need
    int32_t first_property, last_property; // or NOT_FOUND
    int32_t last_reference;                // or NOT_FOUND
    bool overlay;
    bool faulty; // a fault was found in it, so some of it may be missing
} Declaration;

typedef struct Property {
    int32_t verb;
    int32_t next; // of the same declaration, or NOT_FOUND
    SourcePlace place;
    // Arguments has room for every clause, and a program has thousands of properties, so this keeps only what was
    // given. Read it through ARGUMENTS_OF.
    uint64_t given;
    Value (*values)[2]; // in the order of the clauses
} Property;

// A declaration that another names, calls or holds. reachable.h follows them.
typedef struct Reference {
    int32_t kind, index;
    int32_t earlier; // in the same declaration, or NOT_FOUND
} Reference;

typedef struct Fault {
    SourcePlace place;
    Error error;
} Fault;

typedef struct Instruction Instruction;

typedef struct Program {
    const Dialect *dialect;
    ARRAY(Declaration) declarations[DIALECT_MAX_KINDS];
    ARRAY(Property) properties;
    ARRAY(Reference) references;
    ARRAY(char *) strings; // the files' names, by file number, and then every text in quotes
    ARRAY(Instruction) code;
    ARRAY(SourcePlace) places; // of each instruction
    NameTable names;
    ARRAY(Fault) faults;    // in the order of the source; a program that has any must not be run
    uint64_t commands_used; // a bit for each that any script has
    bool abandoned;         // compiling stopped at a limit, and the rest is unread
} Program;

// Goes on after a fault, to find the rest. Free the program either way.
void program_compile(Program *program, const Dialect *dialect, const Source *sources, int32_t count);
// The same for source that someone is still writing, in which what is legal but surely a slip is a fault too: text in
// quotes that is not UTF-8, and "--" that is meant to begin a comment.
void program_draft(Program *program, const Dialect *dialect, const Source *sources, int32_t count);
// Returns whether the program has no faults; if it has some, gives the first.
bool program_is_sound(const Program *program, Error *error);
// Takes a whole message, as program_error writes them.
void program_add_fault(Program *program, SourcePlace place, const Error *error);
// Frees the properties alone, for an owner who has read them all and will not look for one again.
void program_drop_properties(Program *program);
void program_free(Program *program);
// Keeps a copy, and returns its index.
int32_t program_add_string(Program *program, const char *text, size_t length);

// Of a declaration at the top of a file: its index among its kind, or NOT_FOUND. The overlay's comes first.
int32_t program_find(const Program *program, int32_t kind, const char *name);
// The first property with this verb, starting from the property at `from`; null if there is none.
const Property *program_property(const Program *program, int32_t from, int32_t verb);
// Fills in `room`, and returns it.
const Arguments *property_arguments(const Property *property, Arguments *room);
// The same, in room that lasts until the end of the block that it is used in.
#define ARGUMENTS_OF(property) property_arguments(property, &(Arguments){0})
// Writes "file:line:column: cause" and returns false.
bool program_error(const Program *program, SourcePlace place, Error *error, const char *format, ...) PRINTF_LIKE(4, 5);
