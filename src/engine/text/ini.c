#include "ionwake/engine/text/ini.h"

#include <string.h>

bool ini_start(IniReader *reader, const char *text, size_t size, Error *error)
{
    *reader = (IniReader){text, size, .at = size >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0};
    return size == 0 || !memchr(text, '\0', size) || error_set(error, "this is not UTF-8 text; save it as UTF-8");
}

static const char NO_BREAK_SPACE[] = "\xC2\xA0"; // comes with text that is copied from a web page

static bool is_blank(char character)
{
    return character == ' ' || character == '\t';
}

// The bytes of the blank that begins at `at`, or 0 if none does.
static size_t blank_at(const char *text, size_t at, size_t end)
{
    if (at < end && is_blank(text[at])) {
        return 1;
    }
    return at + 1 < end && memcmp(text + at, NO_BREAK_SPACE, 2) == 0 ? 2 : 0;
}

static bool opens_comment(char character)
{
    return character == '#' || character == ';';
}

static size_t skip_blanks(const char *text, size_t at, size_t end)
{
    while (blank_at(text, at, end)) {
        at += blank_at(text, at, end);
    }
    return at;
}

static size_t drop_blanks(const char *text, size_t start, size_t end)
{
    while (end > start && (is_blank(text[end - 1]) || (end - start >= 2 && blank_at(text, end - 2, end) == 2))) {
        end -= is_blank(text[end - 1]) ? 1 : 2;
    }
    return end;
}

static void take_span(IniLine *line, Words *words, const char *text, size_t length)
{
    if (length >= sizeof words->text) {
        line->fault = "this line is too long";
        return;
    }
    for (size_t i = 0; i < length; i++) {
        words->text[i] = (char)(is_blank(text[i]) ? ' ' : text[i]);
    }
    if (!utf8_is_plain(words->text)) {
        *words = (Words){0};
        line->fault = "this line has a control code or is not UTF-8; save the file as UTF-8";
    }
}

static void read_value(IniLine *line, const char *text, size_t start, size_t end)
{
    const char *closing = start < end && text[start] == '"' ? memchr(text + start + 1, '"', end - start - 1) : NULL;
    size_t at = closing ? (size_t)(closing - text) : start;
    while (at < end && !(opens_comment(text[at]) && is_blank(text[at - 1]))) {
        at++;
    }
    line->value_start = start;
    line->value_end = drop_blanks(text, start, at);
    const size_t quote = closing && text[line->value_end - 1] == '"';
    take_span(line, &line->value, text + start + quote, line->value_end - start - 2 * quote);
}

// Steps past the next line, and returns where its text ends.
static size_t pass_line(IniReader *reader)
{
    const char *text = reader->text;
    size_t end = reader->at;
    while (end < reader->size && text[end] != '\n' && text[end] != '\r') {
        end++;
    }
    reader->at = end + 1 + (end + 1 < reader->size && text[end] == '\r' && text[end + 1] == '\n');
    reader->line++;
    return end;
}

bool ini_next(IniReader *reader, IniLine *line)
{
    const char *text = reader->text;
    while (reader->at < reader->size) {
        const size_t start = skip_blanks(text, reader->at, reader->size);
        const size_t end = pass_line(reader);
        const char *equals = memchr(text + start, '=', end - start);
        if (start == end || opens_comment(text[start]) || (text[start] == '[' && !equals)) {
            continue;
        }
        *line = (IniLine){.number = reader->line};
        if (equals) {
            const size_t middle = (size_t)(equals - text);
            take_span(line, &line->key, text + start, drop_blanks(text, start, middle) - start);
            read_value(line, text, skip_blanks(text, middle + 1, end), end);
        } else {
            line->fault = "expected \"name = value\"";
        }
        return true;
    }
    return false;
}

Words ini_quoted(const char *value)
{
    const size_t length = strlen(value);
    const bool padded = skip_blanks(value, 0, length) > 0 || drop_blanks(value, 0, length) < length;
    const bool bare = length > 0 && !padded && !strpbrk(value, "#;\"");
    return words_format(bare ? "%s" : "\"%s\"", value);
}
