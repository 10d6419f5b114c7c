// The compiler's state, shared by its parts: parser.c handles tokens and faults, and declarations.c, statements.c,
// verbs.c and expressions.c each handle one level of the grammar, writing bytecode as they read. advice.c has what to
// say to someone who writes in another language, or puts a word in the wrong place.
//
// There are two kinds of fault. After one of meaning, such as an unknown name, reading simply goes on. After one of
// syntax the parser stops: it pretends that the file has ended, which ends every loop, so no caller need check for
// failure. Further up, parser_resume and parser_recover go back to the fault and carry on from the next line.
#pragma once

#include "bytecode.h"

#include "ionwake/engine/text/words.h"

#include <string.h>

// The program's name table keeps names apart by scope. For a declaration at the top of a file the scope is its kind,
// and for a constant it is SCOPE_CONSTANT.
enum {
    SCOPE_OVERLAY = SCOPE_CONSTANT + 1, // is added to those for the overlay's names
    SCOPE_NESTED = 2 * SCOPE_OVERLAY,   // the first of the scopes for inner declarations: one for each parent and kind
};

// A loop that is being compiled.
typedef struct Loop {
    int32_t again;      // the instruction at which its next round begins
    int32_t last_break; // a jump that is still to be landed, whose operand is the one before it; or NOT_FOUND
} Loop;

// The declaration whose body is being compiled, and the variables that are in scope at this point of it.
typedef struct BodyScope {
    int32_t kind, index;
    Name variables[TASK_SLOTS]; // by slot; those that the compiler adds for itself have no name
    int32_t count, most;        // slots in use now, and the most so far
    Loop *loop;                 // the innermost that this script is in, or null
    bool forked;                // it is inside a "meanwhile"
} BodyScope;

// A point of a file, from which reading can go on.
typedef struct Bookmark {
    Lexer lexer;
    Token token;
} Bookmark;

typedef struct Compiler {
    Program *program;
    const Dialect *dialect;
    bool draft;  // see program_draft
    bool failed; // the parser has stopped, at failed_at
    Bookmark failed_at;
    int32_t complaints; // faults so far, counting those that are past the limit and so not kept
    Lexer lexer;
    int32_t file;
    Token token; // the next to be read
    int32_t nesting;
    BodyScope *body; // null where only constants may stand
    bool looking;    // at values, for a list, so nothing that changes the game may stand here
    ARRAY(Value) constants;
} Compiler;

// Each looks among the names that the file being read can see: an overlay's own, if it is one, and then the rest.
int32_t compiler_find(const Compiler *compiler, int32_t scope, const char *name);
void compiler_suggest(const Compiler *compiler, int32_t scope, Suggestion *suggestion);
int32_t program_look_up(const Program *program, int32_t scope, const char *name, bool with_overlay);

void parser_open(Compiler *compiler, const Source *source, int32_t file);
SourcePlace parser_place(const Compiler *compiler);
void parser_advance(Compiler *compiler);
// Whether the next token is this word or symbol. parser_accept also passes it if so, and parser_expect fails if not.
static inline bool parser_at(const Compiler *compiler, const char *spelling)
{
    const char *word = compiler->token.word.text;
    return word[0] == spelling[0] && strcmp(word, spelling) == 0; // most tries end at the first letter
}

bool parser_accept(Compiler *compiler, const char *spelling);
void parser_expect(Compiler *compiler, const char *spelling);
// Reads on from a copy of the compiler's lexer. Faults are passed over: they come up again when it is really read.
Token parser_peek(Lexer *ahead);
Name parser_name(Compiler *compiler);
void parser_skip_breaks(Compiler *compiler);
bool parser_at_statement_end(const Compiler *compiler);
// Skips blank lines, and returns whether the block that opened at `opening` has more in it. If not, passes its brace.
bool parser_block_goes_on(Compiler *compiler, SourcePlace opening);
// Fails when nested too deeply. Either way, the caller takes compiler->nesting down again.
bool parser_nest(Compiler *compiler);

// These note a fault. parser_complain reads on, parser_fail stops until the next line, and parser_give_up, which is for
// limits, stops for good.
void parser_complain(Compiler *compiler, SourcePlace place, const char *format, ...) PRINTF_LIKE(3, 4);
void parser_fail(Compiler *compiler, SourcePlace place, const char *format, ...) PRINTF_LIKE(3, 4);
void parser_give_up(Compiler *compiler, SourcePlace place, const char *format, ...) PRINTF_LIKE(3, 4);
void parser_note(Compiler *compiler, SourcePlace place, const Error *fault);
// "expected WANTED, not ...", at the next token.
void parser_fail_expecting(Compiler *compiler, const char *wanted);
// "no WHAT named ...; did you mean ...?"
void parser_complain_unknown(Compiler *compiler, SourcePlace place, const char *what, const Suggestion *suggestion);
// The same where a word of the language was wanted: if it is another language's, it says what to write instead.
void parser_complain_foreign(Compiler *compiler, SourcePlace place, const char *what, const Suggestion *suggestion);
// The same for the word that begins a line: if it is one of ours that belongs somewhere else, it says where.
void parser_complain_first_word(Compiler *compiler, SourcePlace place, const char *what, const Suggestion *suggestion);
// For a command or query that may stand only in these kinds of declaration, and so not in this one.
void parser_complain_misplaced(Compiler *compiler, SourcePlace place, const char *word, uint64_t kinds);
// Gives up on the rest of the line.
void parser_stop(Compiler *compiler);
// Goes back to where it stopped, unless it has given up; returns whether it had stopped.
bool parser_resume(Compiler *compiler);
// Passes the next token, and reports nothing even if it is malformed.
void parser_pass(Compiler *compiler);
// After parser_resume, passes the rest of the line with any blocks on it. With `to_block`, it stops before a block, and
// with `to_property` before a property.
void parser_recover(Compiler *compiler, bool to_block, bool to_property);

// What to write in place of a word of another language or tool; null if it is none that we know.
const char *advice_on_word(const Dialect *dialect, const char *word);
// The same for the next token, which stands where something else was wanted.
const char *advice_on_token(const Compiler *compiler, const char *wanted);
// Lists kinds of declaration, as in '"enemy", "form" or "bullet"'.
Words advice_on_kinds(const Dialect *dialect, uint64_t kinds);
// Where a word may stand, as in 'in "stage"'; empty if the language has no such word.
Words advice_on_place(const Compiler *compiler, const char *word);

// Returns the instruction's index.
int32_t emit(Compiler *compiler, SourcePlace place, Opcode op, int32_t a, Value operand);
// Makes an earlier jump lead to the next instruction.
void emit_landing(Compiler *compiler, int32_t jump);
// Notes that the body being compiled leads to this declaration.
void note_reference(Compiler *compiler, int32_t kind, int32_t index);

// Each returns a variable's slot. The first gives NOT_FOUND for an unknown name; the second declares a new one.
int32_t body_find_variable(const BodyScope *body, const char *name);
int32_t compile_variable(Compiler *compiler, SourcePlace place, Name name);
// Whether a word for these kinds may stand in the declaration being compiled. A routine's are checked as it runs.
bool compile_allows(const Compiler *compiler, uint64_t kinds);

// The query of that name, unless a variable or a constant hides it; else NOT_FOUND.
int32_t query_named(const Compiler *compiler, const char *word);
void compile_expression(Compiler *compiler);
// Works the expression out now, and leaves no bytecode.
Value compile_constant(Compiler *compiler);
// "(1, 2)", or nothing at all if none are wanted. NOT_FOUND wants any number.
void compile_call_arguments(Compiler *compiler, const char *callee, int32_t wanted);

// Whether the next word begins an assignment or a call of one of content's routines, and so is not the dialect's word
// of the same spelling. When asking about a clause, give the property that it would belong to; else null.
bool word_is_hidden(const Compiler *compiler, const Verb *property);
// Whether the word begins one of the language's own statements, as "if" and "wait" do.
bool is_keyword(const char *word);
// The verb's clause of that name, or NOT_FOUND.
int32_t verb_find_clause(const Dialect *dialect, const Verb *verb, const char *word);
// The property that the next word names, if it may stand here; else NOT_FOUND.
int32_t property_at(const Compiler *compiler);
// Each returns false, and reads nothing, if the next word is not one of its verbs.
bool compile_property(Compiler *compiler);
bool compile_command(Compiler *compiler);

// A declaration at this place in the file being read, with no name, parent, properties or script.
Declaration declaration_begin(const Compiler *compiler, SourcePlace place);
// Gives up if there are now too many of the kind.
void declaration_check_count(Compiler *compiler, int32_t kind, SourcePlace place);

void compile_statement(Compiler *compiler); // and recovers from its faults
