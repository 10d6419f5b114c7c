// A program: content source, compiled. It holds declarations, their properties, and the bytecode of their scripts.
//
// Files may refer to each other's declarations in any order. docs/language.md describes the language.
#pragma once

#include "ionwake/engine/array.h"
#include "ionwake/engine/script/dialect.h"
#include "ionwake/engine/script/lexer.h"

enum {
    SOURCE_MAX_FILES = 256,
    SOURCE_MAX_BYTES = 4 << 20, // of all files together
    PROGRAM_MAX_NESTING = 32,
    PROGRAM_MAX_DECLARATIONS = 4096, // of each kind
    PROGRAM_MAX_PROPERTIES = 32768,
    PROGRAM_MAX_INSTRUCTIONS = 1000000,
    NO_SCRIPT = -1,
};

typedef struct Place {
    int32_t file, line, column;
} Place;

typedef struct Declaration {
    Name name;
    Place place;
    int32_t parent; // its index among its own kind, or NOT_FOUND at the top of a file
    int32_t parameters;
    int32_t entry;                         // the first instruction, or NO_SCRIPT
    int32_t slots;                         // that its variables need
    int32_t first_property, last_property; // or NOT_FOUND
} Declaration;

typedef struct Property {
    int32_t verb;
    int32_t next; // of the same declaration, or NOT_FOUND
    Place place;
    Arguments arguments;
} Property;

typedef struct Instruction Instruction;

typedef struct Program {
    const Dialect *dialect;
    ARRAY(Declaration) declarations[DIALECT_MAX_KINDS];
    ARRAY(Property) properties;
    ARRAY(char *) strings; // first the files' names
    ARRAY(Instruction) code;
    ARRAY(Place) places; // of each instruction
    NameTable names;
} Program;

// Stops at the first fault. Free the program either way.
bool program_compile(Program *program, const Dialect *dialect, const Source *sources, int32_t count, Error *error);
void program_free(Program *program);

// Of a declaration at the top of a file: its index among its kind, or NOT_FOUND.
int32_t program_find(const Program *program, int32_t kind, const char *name);
// The first property with this verb, starting from the property at `from`; null if there is none.
const Property *program_property(const Program *program, int32_t from, int32_t verb);
// Writes "file:line:column: cause" and returns false.
bool program_error(const Program *program, Place place, Error *error, const char *format, ...) PRINTF_LIKE(4, 5);
