// Cuts text into the content language's tokens.
//
// It takes text as people save and type it: with a byte-order mark, any kind of line ending, the full-width characters
// of an input method, or the curly quotes and no-break spaces of a word processor.
#pragma once

#include "ionwake/engine/script/value.h"
#include "ionwake/engine/text/names.h"

enum { TEXT_MAX_LENGTH = 255 /* bytes between quotes */ };

typedef struct Source {
    const char *name; // for messages only
    const char *text;
    size_t size;
    size_t folder_length; // how much of the name is the folder that it is in, which a replay leaves out
    bool overlay;         // see program.h
} Source;

typedef enum TokenKind {
    TOKEN_END,
    TOKEN_BREAK, // a line's end or a semicolon; within brackets, lines run on
    TOKEN_WORD,
    TOKEN_NUMBER,
    TOKEN_TEXT,
    TOKEN_SYMBOL,
    TOKEN_COMMENT, // of another language; only ever given with a failure
} TokenKind;

typedef struct Token {
    TokenKind kind;
    int32_t line, column; // from 1; columns count characters
    Name word;            // also a symbol's or number's spelling, in ASCII
    Value number;         // with its unit applied: 2s is 120
    const char *text;     // within the source, without its quotes
    size_t length;
} Token;

typedef struct Lexer {
    const Source *source;
    size_t at;
    int32_t line, column;
    int32_t brackets; // round ones that are open
    TokenKind last;   // of the token before
    bool draft;       // see program_draft
} Lexer;

Lexer lexer_start(const Source *source);
// After a failure it has moved past the bad text, and can go on.
bool lexer_next(Lexer *lexer, Token *token, Error *error);
// For a reader who only counts braces: moves quickly over text that can neither be one nor hide one. It may stop in the
// middle of any other token.
void lexer_skip_towards_brace(Lexer *lexer);
