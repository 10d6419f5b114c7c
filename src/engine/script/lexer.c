#include "ionwake/engine/script/lexer.h"

#include "ionwake/engine/text/utf8.h"

#include <string.h>

enum {
    END_OF_TEXT = -1,
    MAX_DECIMALS = 9,
    CURLY_QUOTE = 0x201C,      // what every quote that is not straight is read as
    FIRST_FULL_WIDTH = 0xFF01, // of the wide copies of "!" to "~"
    LAST_FULL_WIDTH = 0xFF5E,
};

typedef struct Character {
    int32_t code; // a code point, or END_OF_TEXT
    size_t size;  // bytes
} Character;

// What a character outside quotes is read as.
static int32_t plain_form(int32_t code)
{
    switch (code) {
    case 0x00A0: // no-break spaces
    case 0x202F:
    case 0x200B: // spaces of no width
    case 0xFEFF:
    case 0x3000: // the ideographic space
        return ' ';
    case 0x3001: // the ideographic comma
        return ',';
    case 0x2013: // the en dash and the minus sign
    case 0x2212:
        return '-';
    case 0x00D7:
        return '*';
    case 0x201D:
    case 0x201E:
    case 0xFF02:
        return CURLY_QUOTE;
    default:
        return code >= FIRST_FULL_WIDTH && code <= LAST_FULL_WIDTH ? code - FIRST_FULL_WIDTH + '!' : code;
    }
}

static Character wide_character_at(const Source *source, size_t at)
{
    char bytes[5] = ""; // the source need not end in a 0
    memcpy(bytes, source->text + at, source->size - at < 4 ? source->size - at : 4);
    const char *end = bytes;
    const int32_t code = plain_form((int32_t)utf8_next(&end));
    return (Character){code, (size_t)(end - bytes)};
}

static inline Character character_at(const Source *source, size_t at)
{
    if (at >= source->size) {
        return (Character){END_OF_TEXT, 0};
    }
    const uint8_t byte = (uint8_t)source->text[at];
    return byte < 0x80 ? (Character){byte, 1} : wide_character_at(source, at);
}

static inline int32_t peek(const Lexer *lexer, int32_t ahead)
{
    size_t at = lexer->at;
    for (; ahead > 0; ahead--) {
        at += character_at(lexer->source, at).size;
    }
    return character_at(lexer->source, at).code;
}

static inline void advance(Lexer *lexer)
{
    lexer->at += character_at(lexer->source, lexer->at).size;
    lexer->column++;
}

static inline Character next_character(const Lexer *lexer)
{
    return character_at(lexer->source, lexer->at);
}

// Passes the next character, which is `c`, and adds it to a spelling if there is room.
static inline void spell(Lexer *lexer, Character c, Name *spelling, size_t *length)
{
    if (*length < NAME_MAX_LENGTH) {
        spelling->text[*length] = (char)(c.code >= 'A' && c.code <= 'Z' ? c.code - 'A' + 'a' : c.code);
    }
    ++*length;
    lexer->at += c.size;
    lexer->column++;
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

static bool is_blank(int32_t c)
{
    return c == ' ' || c == '\t';
}

static bool is_among(int32_t c, const char *characters)
{
    return c > 0 && c < 0x80 && strchr(characters, c);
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

// Much of a file is comments, so this goes by bytes and decodes nothing.
static void pass_rest_of_line(Lexer *lexer)
{
    const Source *source = lexer->source;
    size_t at = lexer->at;
    int32_t characters = 0;
    for (; at < source->size && !ends_line((uint8_t)source->text[at]); at++) {
        characters += !utf8_is_continuation(source->text[at]);
    }
    lexer->at = at;
    lexer->column += characters;
}

static void skip_space(Lexer *lexer)
{
    for (;;) {
        const int32_t c = peek(lexer, 0);
        if (is_blank(c)) {
            advance(lexer);
        } else if (c == '#') {
            pass_rest_of_line(lexer);
        } else if ((c == '\n' || c == '\r') && lexer->brackets > 0) {
            pass_line_end(lexer);
        } else {
            return;
        }
    }
}

static void pass_block_comment(Lexer *lexer)
{
    advance(lexer);
    advance(lexer);
    while (peek(lexer, 0) != END_OF_TEXT && !(peek(lexer, 0) == '*' && peek(lexer, 1) == '/')) {
        (ends_line(peek(lexer, 0)) ? pass_line_end : advance)(lexer);
    }
    advance(lexer);
    advance(lexer);
}

// Two dashes are also two minus signs, as in "angle --n" and "a--b", and count down in "n--".
static bool dashes_begin_comment(const Lexer *lexer, bool spaced)
{
    const bool stand_alone = is_blank(peek(lexer, 2)) || ends_line(peek(lexer, 2));
    if (!lexer->draft) {
        return false;
    }
    if (lexer->last == TOKEN_WORD) {
        return spaced && stand_alone;
    }
    return stand_alone || lexer->last == TOKEN_BREAK || (spaced && lexer->last != TOKEN_SYMBOL);
}

// Passes a comment that is written as in C or Lua, and returns what to say of it; null if there is none.
static const char *pass_foreign_comment(Lexer *lexer, bool spaced)
{
    const int32_t first = peek(lexer, 0);
    const int32_t second = first == '/' || first == '-' ? peek(lexer, 1) : 0;
    if (first == '/' && second == '*') {
        pass_block_comment(lexer);
        return "a comment begins with \"#\", and ends with its line";
    }
    if (first == '/' && second == '/') {
        pass_rest_of_line(lexer);
        return "a comment begins with \"#\"; to divide and round down, write \"floor(a / b)\"";
    }
    if (first == '-' && second == '-' && dashes_begin_comment(lexer, spaced)) {
        pass_rest_of_line(lexer);
        return "a comment begins with \"#\"; to take away a negative number, write \"a - -b\"";
    }
    return NULL;
}

// Returns its length, which may be more than was kept.
static size_t read_word(Lexer *restrict lexer, Name *restrict word)
{
    size_t length = 0;
    for (Character c = next_character(lexer); is_letter(c.code) || is_digit(c.code); c = next_character(lexer)) {
        spell(lexer, c, word, &length);
    }
    return length;
}

// A number's unit, as the fraction that it multiplies by. In "7%2" the sign is not one, but gives a remainder.
static bool read_unit(Lexer *lexer, int64_t *numerator, int64_t *denominator)
{
    if (peek(lexer, 0) == '%' && !is_digit(peek(lexer, 1)) && peek(lexer, 1) != '(') {
        advance(lexer);
        *denominator = 100;
        return true;
    }
    Name unit = {""};
    read_word(lexer, &unit);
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

// Text that opens with a straight quote closes only with one, so that it can hold curly quotes.
static bool read_text(Lexer *lexer, Token *token, Error *error)
{
    const bool curly = peek(lexer, 0) == CURLY_QUOTE;
    advance(lexer);
    const size_t start = lexer->at;
    bool plain = true;
    for (; peek(lexer, 0) != '"' && !(curly && peek(lexer, 0) == CURLY_QUOTE); advance(lexer)) {
        if (ends_line(peek(lexer, 0))) {
            return fail(lexer, token, error, "this text has no closing quote on its line");
        }
        plain &= peek(lexer, 0) >= ' ';
    }
    token->text = lexer->source->text + start;
    token->length = lexer->at - start;
    advance(lexer);
    if (!plain) {
        return fail(lexer, token, error, "this text holds a tab or another control character");
    }
    return token->length <= TEXT_MAX_LENGTH ||
           fail(lexer, token, error, "this text is too long; the limit is 255 bytes");
}

// What to tell someone who has typed a character that the language has no use for.
static const char *stray_cause(int32_t c)
{
    switch (c) {
    case 0:
    case REPLACEMENT_CHARACTER:
        return "this is not UTF-8 text; save the file as UTF-8";
    case '&':
    case '|':
        return "there are no operations on bits; to join tests, write \"and\" or \"or\"";
    case '^':
        return "there is no power operator; write \"a * a\" or \"sqrt(a)\"";
    case '?':
        return "there is no \"? :\"; write \"if TEST { } else { }\"";
    case ':':
        return "a block goes in braces, as in \"if a > 1 { }\", and a value follows its word with no colon";
    case '.':
        return "names have no dots: put a file's name in quotes, and write \"x\" for \"self.x\" or \"sin(a)\" for "
               "\"math.sin(a)\"";
    case '[':
    case ']':
        return "there are no arrays; work each value out from the count of a \"repeat N as i { }\"";
    case '\'':
    case 0x2018: // curly single quotes, and corner brackets
    case 0x2019:
    case 0x300C:
    case 0x300D:
        return "text goes in double quotes, as in \"this\"";
    case 0x00B0:
        return "degrees are written \"90deg\", or just \"90\"";
    case 0x2014:
        return "this is a long dash; a minus is \"-\", and a comment begins with \"#\"";
    case 0x2260:
    case 0x2264:
    case 0x2265:
        return "comparisons are written \"!=\", \"<=\" and \">=\"";
    default:
        return c < 0x80 ? "this character has no meaning here"
                        : "this can stand only in quotes or a comment; a name is made of English letters, digits and _";
    }
}

static bool read_symbol(Lexer *lexer, Token *token, Error *error)
{
    const int32_t c = peek(lexer, 0);
    const int32_t next = peek(lexer, 1);
    const bool is_pair = (next == '=' && is_among(c, "=!~<>+-*/%")) || (next == c && is_among(c, "&|"));
    if (!is_pair && !is_among(c, "{}(),+-*/%=<>!")) {
        advance(lexer);
        return fail(lexer, token, error, stray_cause(c));
    }
    if (c == '*' && next == '*') {
        advance(lexer);
        return fail(lexer, token, error, stray_cause('^'));
    }
    for (size_t length = 0; length < 1U + is_pair;) {
        spell(lexer, next_character(lexer), &token->word, &length);
    }
    lexer->brackets = c == '{' || c == '}' ? 0 : int_max(0, lexer->brackets + (c == '(') - (c == ')'));
    return true;
}

Lexer lexer_start(const Source *source)
{
    const bool marked = source->size >= 3 && memcmp(source->text, "\xEF\xBB\xBF", 3) == 0;
    return (Lexer){.source = source, .at = marked ? 3 : 0, .line = 1, .column = 1, .last = TOKEN_BREAK};
}

void lexer_skip_towards_brace(Lexer *lexer)
{
    const Source *source = lexer->source;
    while (lexer->at < source->size && !lexer->draft) { // in a draft, what dashes mean depends on the token before
        const uint8_t c = (uint8_t)source->text[lexer->at];
        if (c == '{' || c == '}' || c == '"' || c == '/' || c >= 0x80) {
            return;
        }
        if (c == '#') {
            pass_rest_of_line(lexer);
        } else if (ends_line(c)) {
            pass_line_end(lexer);
        } else {
            lexer->at++;
            lexer->column++;
        }
    }
}

static bool read_token(Lexer *lexer, Token *token, Error *error)
{
    const int32_t c = peek(lexer, 0);
    if (c == END_OF_TEXT) {
        return true;
    }
    if (c == '"' || c == CURLY_QUOTE) {
        token->kind = TOKEN_TEXT;
        return read_text(lexer, token, error);
    }
    if (c == ';' || ends_line(c)) {
        token->kind = TOKEN_BREAK;
        token->word.text[0] = (char)c;
        (c == ';' ? advance : pass_line_end)(lexer);
        return true;
    }
    if (is_letter(c)) {
        token->kind = TOKEN_WORD;
        return read_word(lexer, &token->word) <= NAME_MAX_LENGTH ||
               fail(lexer, token, error, "this name is too long; the limit is 47 characters");
    }
    if (is_digit(c) || (c == '.' && is_digit(peek(lexer, 1)))) {
        Lexer start = *lexer;
        token->kind = TOKEN_NUMBER;
        const bool ok = read_number(lexer, token, error);
        for (size_t length = 0; start.at < lexer->at;) {
            spell(&start, next_character(&start), &token->word, &length);
        }
        return ok;
    }
    token->kind = TOKEN_SYMBOL;
    return read_symbol(lexer, token, error);
}

bool lexer_next(Lexer *lexer, Token *token, Error *error)
{
    const size_t end_of_last = lexer->at;
    skip_space(lexer);
    *token = (Token){.line = lexer->line, .column = lexer->column};
    const char *advice = pass_foreign_comment(lexer, lexer->at > end_of_last);
    if (advice) {
        token->kind = TOKEN_COMMENT;
        return fail(lexer, token, error, advice);
    }
    const bool ok = read_token(lexer, token, error);
    lexer->last = token->kind;
    return ok;
}
