// The statements of a script: assignments, control flow, and calls of routines. Commands are in verbs.c.
#include "compiler.h"

#include "ionwake/engine/text/words.h"

#include <string.h>

typedef struct Keyword {
    const char *word;
    void (*compile)(Compiler *compiler, SourcePlace place);
    bool reserved; // no routine hides it; a new keyword must leave this false
} Keyword;

int32_t body_find_variable(const BodyScope *body, const char *name)
{
    for (int32_t slot = 0; body && slot < body->count; slot++) {
        if (strcmp(body->variables[slot].text, name) == 0) {
            return slot;
        }
    }
    return NOT_FOUND;
}

int32_t compile_variable(Compiler *compiler, SourcePlace place, Name name)
{
    BodyScope *body = compiler->body;
    if (name.text[0] && body_find_variable(body, name.text) != NOT_FOUND) {
        parser_complain(compiler, place, "there is already a variable named \"%s\" here", name.text);
    }
    if (body->count == TASK_SLOTS) {
        parser_give_up(compiler, place, "too many variables; the limit is %d, and each \"repeat\" takes two",
                       TASK_SLOTS);
        return 0;
    }
    body->variables[body->count++] = name;
    body->most = int_max(body->most, body->count);
    return body->count - 1;
}

bool compile_allows(const Compiler *compiler, uint64_t kinds)
{
    return compiler->body->kind == KIND_ROUTINE || (kinds & BIT(compiler->body->kind));
}

static void compile_block(Compiler *compiler)
{
    parser_skip_breaks(compiler);
    const SourcePlace opening = parser_place(compiler);
    const int32_t outer_variables = compiler->body->count;
    parser_expect(compiler, "{");
    while (parser_block_goes_on(compiler, opening)) {
        compile_statement(compiler);
    }
    compiler->body->count = outer_variables;
}

// The block of a loop whose rounds begin at the instruction `again`.
static void compile_rounds(Compiler *compiler, SourcePlace place, int32_t again)
{
    Loop *outer = compiler->body->loop;
    Loop loop = {again, NOT_FOUND};
    compiler->body->loop = &loop;
    compile_block(compiler);
    compiler->body->loop = outer;
    emit(compiler, place, OP_JUMP, 0, again);
    for (int32_t jump = loop.last_break, earlier; jump != NOT_FOUND; jump = earlier) {
        earlier = (int32_t)compiler->program->code.items[jump].operand;
        emit_landing(compiler, jump);
    }
}

static void compile_var(Compiler *compiler, SourcePlace place)
{
    const Name name = parser_name(compiler);
    parser_expect(compiler, "=");
    compile_expression(compiler);
    emit(compiler, place, OP_STORE, compile_variable(compiler, place, name), 0);
}

static void compile_wait(Compiler *compiler, SourcePlace place)
{
    if (!parser_accept(compiler, "until")) {
        compile_expression(compiler);
        emit(compiler, place, OP_WAIT, 0, 0);
        return;
    }
    const int32_t test = compiler->program->code.count;
    compile_expression(compiler);
    emit(compiler, place, OP_NOT, 0, 0);
    const int32_t done = emit(compiler, place, OP_JUMP_UNLESS, 0, 0);
    emit(compiler, place, OP_NUMBER, 0, value_from_int(1));
    emit(compiler, place, OP_WAIT, 0, 0);
    emit(compiler, place, OP_JUMP, 0, test);
    emit_landing(compiler, done);
}

// "else" may stand on a later line. If it does not come, nothing is read.
static bool accept_else(Compiler *compiler)
{
    const Lexer lexer = compiler->lexer;
    const Token token = compiler->token;
    parser_skip_breaks(compiler);
    if (parser_accept(compiler, "else")) {
        return true;
    }
    if (!compiler->failed) {
        compiler->lexer = lexer;
        compiler->token = token;
    }
    return false;
}

static void compile_if(Compiler *compiler, SourcePlace place)
{
    compile_expression(compiler);
    int32_t jump = emit(compiler, place, OP_JUMP_UNLESS, 0, 0);
    compile_block(compiler);
    if (accept_else(compiler)) {
        const int32_t to_else = jump;
        jump = emit(compiler, place, OP_JUMP, 0, 0);
        emit_landing(compiler, to_else);
        if (parser_at(compiler, "if")) {
            compile_statement(compiler);
        } else {
            compile_block(compiler);
        }
    }
    emit_landing(compiler, jump);
}

static void compile_while(Compiler *compiler, SourcePlace place)
{
    const int32_t test = compiler->program->code.count;
    compile_expression(compiler);
    const int32_t done = emit(compiler, place, OP_JUMP_UNLESS, 0, 0);
    compile_rounds(compiler, place, test);
    emit_landing(compiler, done);
}

static void compile_loop(Compiler *compiler, SourcePlace place)
{
    if (parser_at(compiler, "(") || compiler->token.kind == TOKEN_NUMBER) {
        parser_fail(compiler, place, "\"loop\" goes on for ever; to count the rounds, write \"repeat 8 { }\"");
    }
    compile_rounds(compiler, place, compiler->program->code.count);
}

static void compile_repeat(Compiler *compiler, SourcePlace place)
{
    const int32_t outer_variables = compiler->body->count;
    if (parser_at(compiler, "{") || compiler->token.kind == TOKEN_BREAK) {
        parser_fail(compiler, place, "\"repeat\" needs a count, as in \"repeat 8 { }\"; or write \"while TEST { }\"");
    }
    compile_expression(compiler);
    const Name name = parser_accept(compiler, "as") ? parser_name(compiler) : (Name){0};
    const int32_t count = compile_variable(compiler, place, name);
    emit(compiler, place, OP_STORE, compile_variable(compiler, place, (Name){0}), 0);
    emit(compiler, place, OP_NUMBER, 0, value_from_int(-1));
    emit(compiler, place, OP_STORE, count, 0);
    const int32_t test = emit(compiler, place, OP_COUNT, count, 0);
    compile_rounds(compiler, place, test);
    emit_landing(compiler, test);
    compiler->body->count = outer_variables;
}

static void compile_meanwhile(Compiler *compiler, SourcePlace place)
{
    BodyScope *body = compiler->body;
    Loop *const loop = body->loop;
    const bool forked = body->forked;
    const int32_t fork = emit(compiler, place, OP_FORK, 0, 0);
    body->loop = NULL;
    body->forked = true;
    compile_block(compiler);
    body->loop = loop;
    body->forked = forked;
    emit(compiler, place, OP_END, 0, 0);
    emit_landing(compiler, fork);
}

static Loop *loop_for(Compiler *compiler, SourcePlace place, const char *word)
{
    if (!compiler->body->loop) {
        parser_complain(compiler, place, "\"%s\" needs a loop round it, in the same routine or \"meanwhile\"", word);
    }
    return compiler->body->loop;
}

static void compile_break(Compiler *compiler, SourcePlace place)
{
    Loop *loop = loop_for(compiler, place, "break");
    if (loop) {
        loop->last_break = emit(compiler, place, OP_JUMP, 0, loop->last_break);
    }
}

static void compile_continue(Compiler *compiler, SourcePlace place)
{
    const Loop *loop = loop_for(compiler, place, "continue");
    if (loop) {
        emit(compiler, place, OP_JUMP, 0, loop->again);
    }
}

static void compile_return(Compiler *compiler, SourcePlace place)
{
    if (!parser_at_statement_end(compiler)) {
        parser_fail(compiler, place, "\"return\" stands alone, since a routine gives no value");
    }
    const bool has_caller = compiler->body->kind == KIND_ROUTINE && !compiler->body->forked;
    emit(compiler, place, has_caller ? OP_RETURN : OP_END, 0, 0);
}

static const Keyword KEYWORDS[] = {
    {"var", compile_var, .reserved = true},
    {"wait", compile_wait, .reserved = true},
    {"if", compile_if, .reserved = true},
    {"while", compile_while, .reserved = true},
    {"loop", compile_loop, .reserved = true},
    {"repeat", compile_repeat, .reserved = true},
    {"meanwhile", compile_meanwhile, .reserved = true},
    {"break", compile_break, .reserved = false},
    {"continue", compile_continue, .reserved = false},
    {"return", compile_return, .reserved = false},
};

bool is_keyword(const char *word)
{
    for (int32_t i = 0; i < COUNT_OF(KEYWORDS); i++) {
        if (strcmp(KEYWORDS[i].word, word) == 0) {
            return true;
        }
    }
    return false;
}

// How the token after the next makes an assignment of it.
typedef struct Assignment {
    int32_t signs; // tokens: 0 if it is no assignment, and 2 for "++" and "--"
    Opcode op;     // that joins the old value with the new; OP_STORE for a plain "="
} Assignment;

static Assignment assignment_at(const Compiler *compiler)
{
    static const char SIGNS[] = "+-*/%";
    static const Opcode OPS[] = {OP_ADD, OP_SUBTRACT, OP_MULTIPLY, OP_DIVIDE, OP_MOD};
    Lexer ahead = compiler->lexer;
    const Token sign = parser_peek(&ahead);
    const char *text = sign.word.text;
    if (strcmp(text, "=") == 0) {
        return (Assignment){1, OP_STORE};
    }
    const char *found = text[0] ? strchr(SIGNS, text[0]) : NULL;
    if (!found || text[1] == '=') {
        return found ? (Assignment){1, OPS[found - SIGNS]} : (Assignment){0};
    }
    const Token second = parser_peek(&ahead);
    const Token after = parser_peek(&ahead);
    const bool steps = found < SIGNS + 2 && strcmp(second.word.text, text) == 0 &&
                       (after.kind == TOKEN_BREAK || after.word.text[0] == '}');
    return steps ? (Assignment){2, OPS[found - SIGNS]} : (Assignment){0};
}

static int32_t routine_at(const Compiler *compiler)
{
    return compiler_find(compiler, KIND_ROUTINE, compiler->token.word.text);
}

bool word_is_hidden(const Compiler *compiler, const Verb *property)
{
    const Kind *kind = &compiler->dialect->kinds[compiler->body->kind];
    if (!kind->scripted || (routine_at(compiler) == NOT_FOUND && assignment_at(compiler).signs == 0)) {
        return false;
    }
    const char *word = compiler->token.word.text;
    const Words use =
        property ? words_format("%s %s %s", kind->word, property->word, word) : words_format("%s %s", kind->word, word);
    for (const char *const *reserved = compiler->dialect->reserved; reserved && *reserved; reserved++) {
        if (strcmp(*reserved, use.text) == 0) {
            return false;
        }
    }
    return true;
}

static bool compile_keyword(Compiler *compiler, SourcePlace place)
{
    for (const Keyword *keyword = KEYWORDS; keyword < KEYWORDS + COUNT_OF(KEYWORDS); keyword++) {
        if (parser_at(compiler, keyword->word) && (keyword->reserved || routine_at(compiler) == NOT_FOUND)) {
            parser_advance(compiler);
            keyword->compile(compiler, place);
            return true;
        }
    }
    return false;
}

static void consider_verbs(const Compiler *compiler, Suggestion *suggestion, const Verb *verbs, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        if (compile_allows(compiler, verbs[i].kinds)) {
            suggestion_consider(suggestion, verbs[i].word);
        }
    }
}

static bool is_verb_here(const Compiler *compiler, const char *word)
{
    const Dialect *dialect = compiler->dialect;
    Suggestion nearest = {.word = word};
    consider_verbs(compiler, &nearest, dialect->properties, dialect->property_count);
    consider_verbs(compiler, &nearest, dialect->commands, dialect->command_count);
    return nearest.best && nearest.distance == 0;
}

// The query that an assignment to this name sets, or else NOT_FOUND after a complaint.
static int32_t query_to_set(Compiler *compiler, SourcePlace place, const char *name)
{
    const int32_t query = query_named(compiler, name);
    const uint64_t settable = query == NOT_FOUND ? 0 : compiler->dialect->queries[query].settable;
    if (settable && compile_allows(compiler, settable)) {
        return query;
    }
    if (is_verb_here(compiler, name)) {
        parser_complain(compiler, place, "\"%s\" is followed by its value, with no \"=\"", name);
    } else if (query != NOT_FOUND) {
        parser_complain(compiler, place, "\"%s\" cannot be set in this %s", name,
                        compiler->dialect->kinds[compiler->body->kind].word);
    } else {
        parser_complain(compiler, place, "no variable named \"%s\"; declare it with \"var\"", name);
    }
    return NOT_FOUND;
}

static bool compile_assignment(Compiler *compiler, SourcePlace place)
{
    const Assignment assignment = assignment_at(compiler);
    if (assignment.signs == 0) {
        return false;
    }
    const Name name = parser_name(compiler);
    const int32_t slot = body_find_variable(compiler->body, name.text);
    const bool is_variable = slot != NOT_FOUND;
    const int32_t target = is_variable ? slot : query_to_set(compiler, place, name.text);
    if (assignment.op != OP_STORE) {
        emit(compiler, place, is_variable ? OP_LOAD : OP_QUERY, target, 0);
    }
    parser_advance(compiler);
    if (assignment.signs == 2) {
        parser_advance(compiler);
        emit(compiler, place, OP_NUMBER, 0, value_from_int(1));
    } else {
        compile_expression(compiler);
    }
    if (assignment.op != OP_STORE) {
        emit(compiler, place, assignment.op, 0, 0);
    }
    emit(compiler, place, is_variable ? OP_STORE : OP_SET, target, 0);
    return true;
}

static bool compile_call(Compiler *compiler, SourcePlace place)
{
    const int32_t index = routine_at(compiler);
    if (index == NOT_FOUND) {
        return false;
    }
    const Declaration *routine = &compiler->program->declarations[KIND_ROUTINE].items[index];
    const Name name = parser_name(compiler);
    if (!parser_at_statement_end(compiler) && !parser_at(compiler, "(") && is_verb_here(compiler, name.text)) {
        parser_fail(compiler, place, "the routine \"%s\", at %s:%d, hides the word of that name; rename the routine",
                    name.text, compiler->program->strings.items[routine->place.file], routine->place.line);
    }
    compile_call_arguments(compiler, name.text, routine->parameters);
    note_reference(compiler, KIND_ROUTINE, index);
    emit(compiler, place, OP_CALL, compiler->body->count, index);
    return true;
}

static void fail_unknown_word(Compiler *compiler, SourcePlace place)
{
    const Dialect *dialect = compiler->dialect;
    const Kind *kind = &dialect->kinds[compiler->body->kind];
    const Name word = compiler->token.word;
    Suggestion suggestion = {.word = word.text};
    consider_verbs(compiler, &suggestion, dialect->properties, dialect->property_count);
    if (suggestion.best && suggestion.distance == 0) {
        parser_fail(compiler, place, "\"%s\" is a property, and cannot stand inside a block or a routine", word.text);
    }
    if (kind->scripted) {
        consider_verbs(compiler, &suggestion, dialect->commands, dialect->command_count);
        compiler_suggest(compiler, KIND_ROUTINE, &suggestion);
        for (int32_t i = 0; i < COUNT_OF(KEYWORDS); i++) {
            suggestion_consider(&suggestion, KEYWORDS[i].word);
        }
    }
    parser_complain_first_word(compiler, place, kind->scripted ? "command or property" : "property", &suggestion);
    parser_stop(compiler);
}

static bool opens_block(const Compiler *compiler)
{
    return parser_at(compiler, "if") || parser_at(compiler, "while") || parser_at(compiler, "repeat") ||
           parser_at(compiler, "loop");
}

void compile_statement(Compiler *compiler)
{
    const SourcePlace place = parser_place(compiler);
    const bool scripted = compiler->dialect->kinds[compiler->body->kind].scripted;
    const bool has_block = scripted && opens_block(compiler);
    if (parser_nest(compiler) && compiler->token.kind != TOKEN_WORD) {
        parser_fail_expecting(compiler, "a word to begin the line");
    }
    const bool known = !compiler->failed && scripted &&
                       (compile_assignment(compiler, place) || compile_keyword(compiler, place) ||
                        compile_call(compiler, place) || compile_command(compiler));
    // A misspelt property may have others after it on its line.
    const bool may_be_property =
        !known && compiler->nesting == 1 && !advice_on_word(compiler->dialect, compiler->token.word.text);
    if (!known && !compiler->failed) {
        fail_unknown_word(compiler, place);
    } else if (!parser_at_statement_end(compiler)) {
        parser_fail_expecting(compiler, "the end of the line");
    }
    while (parser_resume(compiler)) {
        if (!known && !parser_at(compiler, "{")) {
            parser_pass(compiler);
        }
        parser_recover(compiler, has_block, may_be_property);
        if (has_block && parser_at(compiler, "{")) {
            compile_block(compiler);
            parser_recover(compiler, false, false);
        }
    }
    compiler->nesting--;
}
