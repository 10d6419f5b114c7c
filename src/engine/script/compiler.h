// The compiler's state, shared by its parts: parser.c handles tokens and faults, and declarations.c, statements.c,
// verbs.c and expressions.c each handle one level of the grammar, writing bytecode as they read.
//
// After the first fault every token is the end of the file. All loops stop there, so no caller checks for failure.
#pragma once

#include "bytecode.h"

// Scopes in the program's name table. Below these, a scope is the kind of a declaration at the top of a file.
enum { SCOPE_CONSTANT = DIALECT_MAX_KINDS, SCOPE_NESTED };

// Of the declaration being compiled.
typedef struct Frame {
    int32_t kind, index;
    Name variables[TASK_SLOTS]; // by slot; the compiler's own have no name
    int32_t count, most;
} Frame;

typedef struct Compiler {
    Program *program;
    const Dialect *dialect;
    Error *error;
    bool failed;
    Lexer lexer;
    int32_t file;
    Token token; // the next to be read
    int32_t nesting;
    Frame *frame; // null where only constants may stand
    ARRAY(Value) constants;
} Compiler;

void parser_open(Compiler *compiler, const Source *source, int32_t file);
Place parser_place(const Compiler *compiler);
void parser_advance(Compiler *compiler);
// Of a word or a symbol.
bool parser_at(const Compiler *compiler, const char *spelling);
bool parser_accept(Compiler *compiler, const char *spelling);
void parser_expect(Compiler *compiler, const char *spelling);
Name parser_name(Compiler *compiler);
void parser_skip_breaks(Compiler *compiler);
bool parser_at_statement_end(const Compiler *compiler);
// Skips blank lines, and returns whether the block that opened at `opening` has more in it. If not, passes its brace.
bool parser_block_goes_on(Compiler *compiler, Place opening);
// Fails when nested too deeply. Either way, the caller takes compiler->nesting down again.
bool parser_nest(Compiler *compiler);

void parser_stop(Compiler *compiler);
void parser_fail(Compiler *compiler, Place place, const char *format, ...) PRINTF_LIKE(3, 4);
// "expected WANTED, not ...", at the next token.
void parser_fail_expecting(Compiler *compiler, const char *wanted);
// "no WHAT named ...; did you mean ...?"
void parser_fail_unknown(Compiler *compiler, Place place, const char *what, const Suggestion *suggestion);

// Returns the instruction's index.
int32_t emit(Compiler *compiler, Place place, Opcode op, int32_t a, Value operand);
// Makes an earlier jump lead to the next instruction.
void emit_landing(Compiler *compiler, int32_t jump);
int32_t program_add_string(Program *program, const char *text, size_t length);

int32_t frame_find(const Frame *frame, const char *name);
int32_t compile_variable(Compiler *compiler, Place place, Name name);
// Whether a word for these kinds may stand in the declaration being compiled. A routine's are checked as it runs.
bool compile_allows(const Compiler *compiler, uint64_t kinds);

void compile_expression(Compiler *compiler);
// Works the expression out now, and leaves no bytecode.
Value compile_constant(Compiler *compiler);
// "(1, 2)", or nothing at all if none are wanted.
void compile_call_arguments(Compiler *compiler, const char *callee, int32_t wanted);

// Each returns false, and reads nothing, if the next word is not one of its verbs.
bool compile_property(Compiler *compiler);
bool compile_command(Compiler *compiler);

void compile_statement(Compiler *compiler);
