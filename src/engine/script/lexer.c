#include "ionwake/engine/script/lexer.h"

#include <string.h>

enum { END_OF_TEXT = -1, MAX_DECIMALS = 9 };

static int32_t peek(const Lexer *lexer, size_t ahead)
{
    const size_t at = lexer->at + ahead;
    return at < lexer->source->size ? (uint8_t)lexer->source->text[at] : END_OF_TEXT;
}

static void advance(Lexer *lexer)
{
    lexer->at++;
    const bool inside_character = peek(lexer, 0) >= 0x80 && peek(lexer, 0) < 0xC0;
    lexer->column += !inside_character;
}

static bool is_digit(int32_t c)
{
    return c >= '0' && c <= '9';
}

static bool is_letter(int32_t c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

static bool ends_line(int32_t c)
{
    return c == '\n' || c == '\r' || c == END_OF_TEXT;
}

static bool fail(const Lexer *lexer, const Token *token, Error *error, const char *cause)
{
    return error_set(error, "%s:%d:%d: %s", lexer->source->name, token->line, token->column, cause);
}

static void pass_line_end(Lexer *lexer)
{
    lexer->at += peek(lexer, 0) == '\r' && peek(lexer, 1) == '\n' ? 2 : 1;
    lexer->line++;
    lexer->column = 1;
}

static void skip_space(Lexer *lexer)
{
    for (;;) {
        const int32_t c = peek(lexer, 0);
        if (c == ' ' || c == '\t') {
            advance(lexer);
        } else if (c == '#') {
            while (!ends_line(peek(lexer, 0))) {
                advance(lexer);
            }
        } else if ((c == '\n' || c == '\r') && lexer->brackets > 0) {
            pass_line_end(lexer);
        } else {
            return;
        }
    }
}

static size_t pass_word(Lexer *lexer)
{
    const size_t start = lexer->at;
    while (is_letter(peek(lexer, 0)) || is_digit(peek(lexer, 0))) {
        advance(lexer);
    }
    return lexer->at - start;
}

// A number's unit, as the fraction that it multiplies by.
static bool read_unit(Lexer *lexer, int64_t *numerator, int64_t *denominator)
{
    if (peek(lexer, 0) == '%') {
        advance(lexer);
        *denominator = 100;
        return true;
    }
    const char *start = lexer->source->text + lexer->at;
    const Name unit = name_from_span(start, pass_word(lexer));
    if (strcmp(unit.text, "s") == 0) {
        *numerator = TICKS_PER_SECOND;
        return true;
    }
    return unit.text[0] == '\0' || strcmp(unit.text, "deg") == 0;
}

static bool read_number(Lexer *lexer, Token *token, Error *error)
{
    int64_t whole = 0;
    for (; is_digit(peek(lexer, 0)); advance(lexer)) {
        whole = whole > VALUE_LIMIT ? whole : whole * 10 + peek(lexer, 0) - '0';
    }
    int64_t decimals = 0;
    int64_t scale = 1;
    if (peek(lexer, 0) == '.') {
        advance(lexer);
        for (int32_t i = 0; is_digit(peek(lexer, 0)); i++, advance(lexer)) {
            if (i < MAX_DECIMALS) {
                decimals = decimals * 10 + peek(lexer, 0) - '0';
                scale *= 10;
            }
        }
    }
    int64_t numerator = 1;
    int64_t denominator = 1;
    if (!read_unit(lexer, &numerator, &denominator)) {
        return fail(lexer, token, error, "unknown unit; a number may end in s, deg or %");
    }
    const Value fraction = (value_from_int(decimals * numerator) + scale / 2) / scale;
    token->number = (value_from_int(whole * numerator) + fraction + denominator / 2) / denominator;
    if (whole > VALUE_LIMIT || token->number > value_from_int(VALUE_LIMIT)) {
        return fail(lexer, token, error, "this number is too large; the limit is 1000000000");
    }
    return true;
}

static bool read_text(Lexer *lexer, Token *token, Error *error)
{
    advance(lexer);
    token->text++;
    bool plain = true;
    for (; peek(lexer, 0) != '"'; advance(lexer), token->length++) {
        if (ends_line(peek(lexer, 0))) {
            return fail(lexer, token, error, "this text has no closing quote on its line");
        }
        plain &= peek(lexer, 0) >= ' ';
    }
    advance(lexer);
    if (!plain) {
        return fail(lexer, token, error, "this text holds a tab or another control character");
    }
    return token->length <= TEXT_MAX_LENGTH ||
           fail(lexer, token, error, "this text is too long; the limit is 255 bytes");
}

static bool read_symbol(Lexer *lexer, const Token *token, Error *error)
{
    const int32_t c = peek(lexer, 0);
    advance(lexer);
    if (c == 0 || c >= 0xFE) {
        return fail(lexer, token, error, "this is not UTF-8 text; save the file as UTF-8");
    }
    if (c >= 0x80) {
        return fail(lexer, token, error,
                    "only plain ASCII may stand outside comments and straight quotes; is this a curly quote, a long "
                    "dash or a no-break space?");
    }
    if (strchr("=!<>", c) && peek(lexer, 0) == '=') {
        advance(lexer);
    } else if (!strchr("{}(),+-*/=<>", c)) {
        return fail(lexer, token, error, "this character has no meaning here");
    }
    lexer->brackets = c == '{' || c == '}' ? 0 : int_max(0, lexer->brackets + (c == '(') - (c == ')'));
    return true;
}

Lexer lexer_start(const Source *source)
{
    const bool marked = source->size >= 3 && memcmp(source->text, "\xEF\xBB\xBF", 3) == 0;
    return (Lexer){.source = source, .at = marked ? 3 : 0, .line = 1, .column = 1};
}

bool lexer_next(Lexer *lexer, Token *token, Error *error)
{
    skip_space(lexer);
    const size_t start = lexer->at;
    const int32_t c = peek(lexer, 0);
    *token = (Token){.line = lexer->line, .column = lexer->column, .text = lexer->source->text + start};
    if (c == END_OF_TEXT) {
        return true;
    }
    if (c == '"') {
        token->kind = TOKEN_TEXT;
        return read_text(lexer, token, error);
    }
    bool ok = true;
    if (c == ';') {
        token->kind = TOKEN_BREAK;
        advance(lexer);
    } else if (ends_line(c)) {
        token->kind = TOKEN_BREAK;
        pass_line_end(lexer);
    } else if (is_letter(c)) {
        token->kind = TOKEN_WORD;
        ok = pass_word(lexer) <= NAME_MAX_LENGTH ||
             fail(lexer, token, error, "this name is too long; the limit is 47 characters");
    } else if (is_digit(c) || (c == '.' && is_digit(peek(lexer, 1)))) {
        token->kind = TOKEN_NUMBER;
        ok = read_number(lexer, token, error);
    } else {
        token->kind = TOKEN_SYMBOL;
        ok = read_symbol(lexer, token, error);
    }
    token->word = name_from_span(token->text, lexer->at - start);
    return ok;
}
