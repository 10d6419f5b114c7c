#include "ionwake/engine/text/words.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Words words_format(const char *format, ...)
{
    char whole[WORDS_SIZE + 1] = {0}; // a byte more, which tells whether the cut falls inside a character
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(whole, sizeof whole, format, arguments);
    va_end(arguments);
    size_t length = WORDS_SIZE - 1;
    while (length > 0 && utf8_is_continuation(whole[length])) {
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

Words words_list(const char *list, const char *item, int32_t index, int32_t count)
{
    const char *joint = index + 1 < count ? ", " : " or ";
    return words_format("%s%s%s", list, index == 0 ? "" : joint, item);
}

static char capital(char letter)
{
    return (char)(letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter);
}

int text_compare_folded(const char *a, const char *b)
{
    for (; *a && capital(*a) == capital(*b); a++) {
        b++;
    }
    return (uint8_t)capital(*a) - (uint8_t)capital(*b);
}

bool text_to_number(const char *what, const char *text, int32_t low, int32_t high, int32_t *number, Error *error)
{
    char *end = NULL;
    const long long parsed = strtoll(text, &end, 10); // one that is too long for this is out of range too
    if (end == text || end[strspn(end, " ")] || parsed < low || parsed > high) {
        return error_set(error, "%s takes a whole number from %d to %d, not \"%s\"", what, low, high, text);
    }
    *number = (int32_t)parsed;
    return true;
}
