// Cuts text into the content language's tokens. A byte-order mark and any kind of line ending are accepted.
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
} TokenKind;

typedef struct Token {
    TokenKind kind;
    int32_t line, column; // from 1; columns count characters
    Name word;            // also a symbol's or number's spelling
    Value number;         // with its unit applied: 2s is 120
    const char *text;     // within the source, without its quotes
    size_t length;
} Token;

typedef struct Lexer {
    const Source *source;
    size_t at;
    int32_t line, column;
    int32_t brackets; // round ones that are open
} Lexer;

Lexer lexer_start(const Source *source);
// After a failure it has moved past the bad text, and can go on.
bool lexer_next(Lexer *lexer, Token *token, Error *error);
