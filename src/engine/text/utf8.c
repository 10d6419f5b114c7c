#include "ionwake/engine/text/utf8.h"

#include <string.h>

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
    while (length > 0 && utf8_is_continuation(text[--length])) {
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

bool utf8_is_blank(const char *text)
{
    // The ranges of Unicode's spaces, joiners, marks of direction, fillers and variation selectors.
    static const uint16_t BLANKS[][2] = {{0x20, 0x20},     {0xA0, 0xA0},     {0xAD, 0xAD},     {0x115F, 0x1160},
                                         {0x1680, 0x1680}, {0x2000, 0x200F}, {0x2028, 0x202F}, {0x205F, 0x206F},
                                         {0x2800, 0x2800}, {0x3000, 0x3000}, {0x3164, 0x3164}, {0xFE00, 0xFE0F},
                                         {0xFEFF, 0xFEFF}, {0xFFA0, 0xFFA0}};
    bool blank = true;
    while (*text && blank) {
        const uint32_t code = utf8_next(&text);
        blank = false;
        for (int32_t i = 0; i < COUNT_OF(BLANKS); i++) {
            blank |= code >= BLANKS[i][0] && code <= BLANKS[i][1];
        }
    }
    return blank;
}
