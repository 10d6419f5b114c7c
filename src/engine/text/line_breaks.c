// Where a line of text may end: the part of Unicode's rules that the game's languages need.
#include "ionwake/engine/text/words.h"

#include <string.h>

// Chinese and Japanese, with their punctuation. Korean has spaces, and is broken only at those.
static bool is_unspaced(uint32_t code)
{
    return (code >= 0x3000 && code <= 0x30FF) || (code >= 0x3400 && code <= 0x9FFF) ||
           (code >= 0xFF00 && code <= 0xFF9F);
}

static bool is_among(uint32_t code, const char *characters)
{
    while (*characters) {
        if (utf8_next(&characters) == code) {
            return true;
        }
    }
    return false;
}

static bool is_small_letter(uint32_t code)
{
    return (code >= 'a' && code <= 'z') || (code >= 0xDF && code <= 0x45F);
}

bool line_may_break(uint32_t before, const char *rest)
{
    static const char OPENING[] = "([«“‘「『（《〈【";
    static const char CLOSING[] =
        ",.:;?!%)]»”’…·、。，．：；？！％」』）》〉】ー・々〜～ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮ";
    const uint32_t code = utf8_next(&rest);
    if (code == ' ') { // French has spaces inside its quotes, and before its taller marks
        rest += strspn(rest, " ");
        const uint32_t next = *rest ? utf8_next(&rest) : 0;
        return before != ' ' && before != 0xAB && !is_among(next, ":;?!%»·");
    }
    if (before == '-') {
        return is_small_letter(code) || (code >= 'A' && code <= 'Z');
    }
    return before != ' ' && (is_unspaced(before) || is_unspaced(code)) && !is_among(before, OPENING) &&
           !is_among(code, CLOSING);
}
