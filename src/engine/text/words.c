#include "ionwake/engine/text/words.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static bool is_continuation(char byte)
{
    return (byte & 0xC0) == 0x80;
}

Words words_format(const char *format, ...)
{
    char whole[WORDS_SIZE + 1] = {0}; // a byte more, which tells whether the cut falls inside a character
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(whole, sizeof whole, format, arguments);
    va_end(arguments);
    size_t length = WORDS_SIZE - 1;
    while (length > 0 && is_continuation(whole[length])) {
        length--;
    }
    Words words = {0};
    memcpy(words.text, whole, length);
    return words;
}

Words words_fill(const char *pattern, const char *const *pieces)
{
    int32_t count = 0;
    while (pieces[count]) {
        count++;
    }
    Words words = {0};
    while (*pattern) {
        const bool is_gap = pattern[0] == '{' && pattern[1] >= '1' && pattern[1] < '1' + count && pattern[2] == '}';
        const size_t length = is_gap ? 3 : 1 + strcspn(pattern + 1, "{");
        words = is_gap ? words_format("%s%s", words.text, pieces[pattern[1] - '1'])
                       : words_format("%s%.*s", words.text, (int)length, pattern);
        pattern += length;
    }
    return words;
}

static char capital(char letter)
{
    return (char)(letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter);
}

Words words_capitals(const char *text)
{
    Words words = words_format("%s", text);
    for (char *c = words.text; *c; c++) {
        *c = capital(*c);
    }
    return words;
}

Words words_character(uint32_t code_point)
{
    static const uint32_t lead_bits[] = {0, 0xC0, 0xE0, 0xF0};
    const int32_t more = (code_point >= 0x80) + (code_point >= 0x800) + (code_point >= 0x10000);
    Words words = {0};
    for (int32_t i = more; i > 0; i--, code_point >>= 6) {
        words.text[i] = (char)(0x80 | (code_point & 0x3F));
    }
    words.text[0] = (char)(lead_bits[more] | code_point);
    return words;
}

Words words_number(int64_t number)
{
    const Words digits = words_format("%" PRId64, number);
    const size_t count = strlen(digits.text);
    Words words = {0};
    for (size_t i = 0, at = 0; i < count; i++) {
        if (i > 0 && (count - i) % 3 == 0) {
            words.text[at++] = ' ';
        }
        words.text[at++] = digits.text[i];
    }
    return words;
}

Words words_duration(int32_t seconds)
{
    return words_format("%d:%02d", seconds / 60, seconds % 60);
}

static uint32_t next_byte(const char **text)
{
    const char byte = *(*text)++;
    return (uint8_t)byte;
}

uint32_t utf8_next(const char **text)
{
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const uint32_t lead = next_byte(text);
    if (lead < 0x80) {
        return lead;
    }
    if (lead < 0xC0 || lead >= 0xF8) {
        return REPLACEMENT_CHARACTER;
    }
    const int32_t more = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    uint32_t code = lead & (0x3FU >> more);
    for (int32_t i = 0; i < more; i++) {
        if ((**text & 0xC0) != 0x80) {
            return REPLACEMENT_CHARACTER;
        }
        code = code << 6 | (next_byte(text) & 0x3F);
    }
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < least[more] || code > 0x10FFFF || surrogate ? REPLACEMENT_CHARACTER : code;
}

int32_t utf8_length(const char *text)
{
    int32_t length = 0;
    for (; *text; length++) {
        utf8_next(&text);
    }
    return length;
}

static bool is_plain(uint32_t code)
{
    return code >= ' ' && (code < 0x7F || code > 0x9F) && code != REPLACEMENT_CHARACTER;
}

void utf8_append(char *text, size_t capacity, int32_t most, const char *more)
{
    size_t used = strlen(text);
    for (int32_t length = utf8_length(text); *more && length < most;) {
        const char *character = more;
        const bool plain = is_plain(utf8_next(&more));
        const size_t size = (size_t)(more - character);
        if (used + size >= capacity) {
            break;
        }
        if (plain) {
            memcpy(text + used, character, size);
            used += size;
            length++;
        }
    }
    text[used] = '\0';
}

void utf8_erase_last(char *text)
{
    size_t length = strlen(text);
    while (length > 0 && is_continuation(text[--length])) {
    }
    text[length] = '\0';
}

bool utf8_is_plain(const char *text)
{
    while (*text) {
        if (!is_plain(utf8_next(&text))) {
            return false;
        }
    }
    return true;
}

int text_compare_folded(const char *a, const char *b)
{
    for (; *a && capital(*a) == capital(*b); a++) {
        b++;
    }
    return (uint8_t)capital(*a) - (uint8_t)capital(*b);
}
