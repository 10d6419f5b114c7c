#include "compiler.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void parser_open(Compiler *compiler, const Source *source, int32_t file)
{
    compiler->lexer = lexer_start(source);
    compiler->file = file;
    parser_advance(compiler);
}

Place parser_place(const Compiler *compiler)
{
    return (Place){compiler->file, compiler->token.line, compiler->token.column};
}

void parser_advance(Compiler *compiler)
{
    if (!compiler->failed && !lexer_next(&compiler->lexer, &compiler->token, compiler->error)) {
        parser_stop(compiler);
    }
}

bool parser_at(const Compiler *compiler, const char *spelling)
{
    return strcmp(compiler->token.word.text, spelling) == 0;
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

bool parser_block_goes_on(Compiler *compiler, Place opening)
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
        parser_fail(compiler, parser_place(compiler), "this is nested too deeply; the limit is %d levels",
                    PROGRAM_MAX_NESTING);
    }
    return !compiler->failed;
}

void parser_stop(Compiler *compiler)
{
    compiler->failed = true;
    compiler->token = (Token){.kind = TOKEN_END};
}

void parser_fail(Compiler *compiler, Place place, const char *format, ...)
{
    if (compiler->failed) {
        return;
    }
    char cause[512];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    program_error(compiler->program, place, compiler->error, "%s", cause);
    parser_stop(compiler);
}

void parser_fail_expecting(Compiler *compiler, const char *wanted)
{
    const Token *token = &compiler->token;
    const Place place = parser_place(compiler);
    if (token->kind == TOKEN_END) {
        parser_fail(compiler, place, "expected %s, but the file ends", wanted);
    } else if (token->kind == TOKEN_BREAK) {
        parser_fail(compiler, place, "expected %s, but the line ends", wanted);
    } else if (token->kind == TOKEN_TEXT) {
        parser_fail(compiler, place, "expected %s, not text in quotes", wanted);
    } else {
        parser_fail(compiler, place, "expected %s, not \"%s\"", wanted, token->word.text);
    }
}

void parser_fail_unknown(Compiler *compiler, Place place, const char *what, const Suggestion *suggestion)
{
    if (suggestion->best) {
        parser_fail(compiler, place, "no %s named \"%s\"; did you mean \"%s\"?", what, suggestion->word,
                    suggestion->best);
    } else {
        parser_fail(compiler, place, "no %s named \"%s\"", what, suggestion->word);
    }
}
