// Reading tokens, reporting faults, and getting over them. compiler.h explains how.
#include "compiler.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void parser_open(Compiler *compiler, const Source *source, int32_t file)
{
    compiler->lexer = lexer_start(source);
    compiler->lexer.draft = compiler->draft;
    compiler->file = file;
    compiler->failed = compiler->program->abandoned;
    compiler->token = (Token){.kind = TOKEN_END};
    parser_advance(compiler);
}

SourcePlace parser_place(const Compiler *compiler)
{
    return (SourcePlace){compiler->file, compiler->token.line, compiler->token.column};
}

// A comment of another language is a fault, but reading goes on behind it.
void parser_advance(Compiler *compiler)
{
    Error fault;
    while (!compiler->failed && !lexer_next(&compiler->lexer, &compiler->token, &fault)) {
        parser_note(compiler, parser_place(compiler), &fault);
        if (compiler->token.kind != TOKEN_COMMENT) {
            parser_stop(compiler);
        }
    }
}

Token parser_peek(Lexer *ahead)
{
    Token token;
    Error unread;
    while (!lexer_next(ahead, &token, &unread) && token.kind == TOKEN_COMMENT) {
    }
    return token;
}

void parser_pass(Compiler *compiler)
{
    compiler->lexer.brackets = 0;
    compiler->token = parser_peek(&compiler->lexer);
}

int32_t compiler_find(const Compiler *compiler, int32_t scope, const char *name)
{
    return program_look_up(compiler->program, scope, name, compiler->lexer.source->overlay);
}

void compiler_suggest(const Compiler *compiler, int32_t scope, Suggestion *suggestion)
{
    if (compiler->lexer.source->overlay) {
        name_table_suggest(&compiler->program->names, scope + SCOPE_OVERLAY, suggestion);
    }
    name_table_suggest(&compiler->program->names, scope, suggestion);
}

bool parser_accept(Compiler *compiler, const char *spelling)
{
    const bool found = parser_at(compiler, spelling);
    if (found) {
        parser_advance(compiler);
    }
    return found;
}

void parser_expect(Compiler *compiler, const char *spelling)
{
    if (!parser_accept(compiler, spelling)) {
        char quoted[16];
        (void)snprintf(quoted, sizeof quoted, "\"%s\"", spelling);
        parser_fail_expecting(compiler, quoted);
    }
}

Name parser_name(Compiler *compiler)
{
    if (compiler->token.kind != TOKEN_WORD) {
        parser_fail_expecting(compiler, "a name");
    }
    const Name name = compiler->token.word;
    parser_advance(compiler);
    return name;
}

void parser_skip_breaks(Compiler *compiler)
{
    while (compiler->token.kind == TOKEN_BREAK) {
        parser_advance(compiler);
    }
}

bool parser_at_statement_end(const Compiler *compiler)
{
    return compiler->token.kind == TOKEN_BREAK || compiler->token.kind == TOKEN_END || parser_at(compiler, "}");
}

bool parser_block_goes_on(Compiler *compiler, SourcePlace opening)
{
    parser_skip_breaks(compiler);
    if (compiler->token.kind == TOKEN_END) {
        parser_fail(compiler, opening, "this \"{\" is never closed");
        return false;
    }
    return !parser_accept(compiler, "}");
}

bool parser_nest(Compiler *compiler)
{
    if (++compiler->nesting > PROGRAM_MAX_NESTING) {
        parser_give_up(compiler, parser_place(compiler), "this is nested too deeply; the limit is %d levels",
                       PROGRAM_MAX_NESTING);
    }
    return !compiler->failed;
}

void parser_stop(Compiler *compiler)
{
    if (!compiler->failed) {
        compiler->failed = true;
        compiler->failed_at = (Bookmark){compiler->lexer, compiler->token};
        compiler->token = (Token){.kind = TOKEN_END};
    }
}

bool parser_resume(Compiler *compiler)
{
    if (!compiler->failed || compiler->program->abandoned) {
        return false;
    }
    compiler->failed = false;
    compiler->lexer = compiler->failed_at.lexer;
    compiler->token = compiler->failed_at.token;
    return true;
}

void parser_recover(Compiler *compiler, bool to_block, bool to_property)
{
    bool goes_on = false; // after a comma
    int32_t brackets = 0; // in which a semicolon ends nothing, as in C's "for"
    for (int32_t depth = 0; compiler->token.kind != TOKEN_END; parser_pass(compiler)) {
        const bool breaks = compiler->token.kind == TOKEN_BREAK && !(brackets > 0 && parser_at(compiler, ";"));
        brackets += parser_at(compiler, "(") - parser_at(compiler, ")");
        if (depth == 0 && ((breaks && !goes_on) || parser_at(compiler, "}") || (to_block && parser_at(compiler, "{")) ||
                           (to_property && !goes_on && property_at(compiler) != NOT_FOUND))) {
            return;
        }
        depth += parser_at(compiler, "{") - parser_at(compiler, "}");
        goes_on = parser_at(compiler, ",") || (goes_on && breaks);
    }
}

void parser_note(Compiler *compiler, SourcePlace place, const Error *fault)
{
    if (!compiler->failed) {
        compiler->complaints++;
        program_add_fault(compiler->program, place, fault);
    }
    if (compiler->program->abandoned) {
        parser_stop(compiler);
    }
}

PRINTF_LIKE(3, 0) static void note_cause(Compiler *compiler, SourcePlace place, const char *format, va_list arguments)
{
    char cause[512];
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    Error fault;
    program_error(compiler->program, place, &fault, "%s", cause);
    parser_note(compiler, place, &fault);
}

void parser_complain(Compiler *compiler, SourcePlace place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    note_cause(compiler, place, format, arguments);
    va_end(arguments);
}

void parser_fail(Compiler *compiler, SourcePlace place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    note_cause(compiler, place, format, arguments);
    va_end(arguments);
    parser_stop(compiler);
}

void parser_give_up(Compiler *compiler, SourcePlace place, const char *format, ...)
{
    (void)parser_resume(compiler); // a limit is told even in the middle of another fault
    va_list arguments;
    va_start(arguments, format);
    note_cause(compiler, place, format, arguments);
    va_end(arguments);
    compiler->program->abandoned = true;
    parser_stop(compiler);
}

void parser_fail_expecting(Compiler *compiler, const char *wanted)
{
    const Token *token = &compiler->token;
    const SourcePlace place = parser_place(compiler);
    if (token->kind == TOKEN_END) {
        parser_fail(compiler, place, "expected %s, but the file ends", wanted);
    } else if (token->kind == TOKEN_BREAK) {
        parser_fail(compiler, place, "expected %s, but the line ends", wanted);
    } else if (token->kind == TOKEN_TEXT) {
        parser_fail(compiler, place, "expected %s, not text in quotes", wanted);
    } else {
        const char *advice = advice_on_token(compiler, wanted);
        parser_fail(compiler, place, "expected %s, not \"%s\"%s%s", wanted, token->word.text, advice ? "; " : "",
                    advice ? advice : "");
    }
}

void parser_complain_unknown(Compiler *compiler, SourcePlace place, const char *what, const Suggestion *suggestion)
{
    Error cause;
    suggestion_fail(suggestion, what, &cause);
    parser_complain(compiler, place, "%s", cause.text);
}

void parser_complain_foreign(Compiler *compiler, SourcePlace place, const char *what, const Suggestion *suggestion)
{
    const char *advice = advice_on_word(compiler->dialect, suggestion->word);
    if (advice) {
        parser_complain(compiler, place, "no %s named \"%s\"; %s", what, suggestion->word, advice);
    } else {
        parser_complain_unknown(compiler, place, what, suggestion);
    }
}

void parser_complain_first_word(Compiler *compiler, SourcePlace place, const char *what, const Suggestion *suggestion)
{
    const char *word = suggestion->word;
    const Words where = advice_on_place(compiler, word);
    if (!where.text[0] || advice_on_word(compiler->dialect, word)) {
        parser_complain_foreign(compiler, place, what, suggestion);
        return;
    }
    const bool may_be_a_slip = suggestion->best && suggestion->distance == 1;
    parser_complain(compiler, place, "\"%s\" cannot stand here; it belongs %s%s", word, where.text,
                    may_be_a_slip ? words_format("; or did you mean \"%s\"?", suggestion->best).text : "");
}

void parser_complain_misplaced(Compiler *compiler, SourcePlace place, const char *word, uint64_t kinds)
{
    const Dialect *dialect = compiler->dialect;
    parser_complain(compiler, place, "\"%s\" cannot be used in this %s; it belongs in %s", word,
                    dialect->kinds[compiler->body->kind].word, advice_on_kinds(dialect, kinds).text);
}
