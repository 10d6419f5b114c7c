// The compiler's state, shared by its parts: parser.c handles tokens and faults, and declarations.c, statements.c,
// verbs.c and expressions.c each handle one level of the grammar, writing bytecode as they read.
//
// A fault of meaning, such as an unknown name, is noted and reading goes on. After a fault of form every token is the
// end of the file. All loops stop there, so no caller checks for failure; then parser_recover takes up the next line.
#pragma once

#include "bytecode.h"

// Scopes in the program's name table. A kind of declaration at the top of a file is one, as is SCOPE_CONSTANT.
enum {
    SCOPE_OVERLAY = SCOPE_CONSTANT + 1, // is added to all those, for the overlay's own names
    SCOPE_NESTED = 2 * SCOPE_OVERLAY,
};

// Of the declaration being compiled.
typedef struct BodyScope {
    int32_t kind, index;
    Name variables[TASK_SLOTS]; // by slot; the compiler's own have no name
    int32_t count, most;
} BodyScope;

// A point of a file, from which reading can go on.
typedef struct Bookmark {
    Lexer lexer;
    Token token;
} Bookmark;

typedef struct Compiler {
    Program *program;
    const Dialect *dialect;
    bool failed;
    Bookmark failed_at;
    int32_t complaints; // so far, with any past the limit
    Lexer lexer;
    int32_t file;
    Token token; // the next to be read
    int32_t nesting;
    BodyScope *frame; // null where only constants may stand
    ARRAY(Value) constants;
} Compiler;

// As the file in hand sees them.
int32_t compiler_find(const Compiler *compiler, int32_t scope, const char *name);
void compiler_suggest(const Compiler *compiler, int32_t scope, Suggestion *suggestion);
int32_t program_look_up(const Program *program, int32_t scope, const char *name, bool with_overlay);

void parser_open(Compiler *compiler, const Source *source, int32_t file);
SourcePlace parser_place(const Compiler *compiler);
void parser_advance(Compiler *compiler);
// Of a word or a symbol.
bool parser_at(const Compiler *compiler, const char *spelling);
bool parser_accept(Compiler *compiler, const char *spelling);
void parser_expect(Compiler *compiler, const char *spelling);
Name parser_name(Compiler *compiler);
void parser_skip_breaks(Compiler *compiler);
bool parser_at_statement_end(const Compiler *compiler);
// Skips blank lines, and returns whether the block that opened at `opening` has more in it. If not, passes its brace.
bool parser_block_goes_on(Compiler *compiler, SourcePlace opening);
// Fails when nested too deeply. Either way, the caller takes compiler->nesting down again.
bool parser_nest(Compiler *compiler);

// The fault is one of meaning; one of form; or a limit, at which all reading ends.
void parser_complain(Compiler *compiler, SourcePlace place, const char *format, ...) PRINTF_LIKE(3, 4);
void parser_fail(Compiler *compiler, SourcePlace place, const char *format, ...) PRINTF_LIKE(3, 4);
void parser_give_up(Compiler *compiler, SourcePlace place, const char *format, ...) PRINTF_LIKE(3, 4);
void parser_note(Compiler *compiler, SourcePlace place, const Error *fault);
// "expected WANTED, not ...", at the next token.
void parser_fail_expecting(Compiler *compiler, const char *wanted);
// "no WHAT named ...; did you mean ...?"
void parser_complain_unknown(Compiler *compiler, SourcePlace place, const char *what, const Suggestion *suggestion);
// Gives up on the rest of the line.
void parser_stop(Compiler *compiler);
// Goes back to where it stopped, unless it has given up; returns whether it had stopped.
bool parser_resume(Compiler *compiler);
// Passes a token without a word about it, whatever it is.
void parser_pass(Compiler *compiler);
// After parser_resume, passes the rest of the line with any blocks on it. With `to_block`, it stops before a block, and
// with `to_property` before a property.
void parser_recover(Compiler *compiler, bool to_block, bool to_property);

// Returns the instruction's index.
int32_t emit(Compiler *compiler, SourcePlace place, Opcode op, int32_t a, Value operand);
// Makes an earlier jump lead to the next instruction.
void emit_landing(Compiler *compiler, int32_t jump);

int32_t frame_find(const BodyScope *frame, const char *name);
int32_t compile_variable(Compiler *compiler, SourcePlace place, Name name);
// Whether a word for these kinds may stand in the declaration being compiled. A routine's are checked as it runs.
bool compile_allows(const Compiler *compiler, uint64_t kinds);

void compile_expression(Compiler *compiler);
// Works the expression out now, and leaves no bytecode.
Value compile_constant(Compiler *compiler);
// "(1, 2)", or nothing at all if none are wanted. NOT_FOUND wants any number.
void compile_call_arguments(Compiler *compiler, const char *callee, int32_t wanted);

// Whether the next word begins an assignment or a call of one of content's routines, and so is not the dialect's word
// of the same spelling. When asking about a clause, give the property that it would belong to; else null.
bool word_is_hidden(const Compiler *compiler, const Verb *property);
// The property that the next word names, if it may stand here; else NOT_FOUND.
int32_t property_at(const Compiler *compiler);
// Each returns false, and reads nothing, if the next word is not one of its verbs.
bool compile_property(Compiler *compiler);
bool compile_command(Compiler *compiler);

void compile_statement(Compiler *compiler); // and recovers from its faults
