#include "ionwake/game/printout.h"

#include <string.h>

int32_t printout_line_count(const Printout *printout)
{
    return int_min(printout->count, PRINTS_A_TICK + 1);
}

// To three decimals, so that 0.1, which is not exact, reads as it was written.
static Words number_words(Value value)
{
    Words words = words_format("%.3f", (double)value / FIXED_ONE);
    size_t length = strlen(words.text);
    while (words.text[length - 1] == '0') {
        length--;
    }
    words.text[length - (words.text[length - 1] == '.')] = '\0';
    return strcmp(words.text, "-0") == 0 ? words_format("0") : words;
}

static void append(Words *line, const char *text)
{
    utf8_append(line->text, sizeof line->text, WORDS_SIZE, text);
}

Words printout_line(const Printout *printout, const Program *program, int32_t line)
{
    if (line == PRINTS_A_TICK) {
        return words_format("and %d more in tick %d", printout->count - PRINTS_A_TICK, printout->tick);
    }
    const Print *print = &printout->prints[line];
    const char *file = program->strings.items[print->place.file];
    const char *slash = strrchr(file, '/');
    Words words = {""};
    append(&words, words_format("%s:%d: tick %d:", slash ? slash + 1 : file, print->place.line, printout->tick).text);
    for (int32_t i = 0; i < print->count; i++) {
        const Words number = number_words(print->items[i]);
        append(&words, " ");
        append(&words, print->texts & BIT(i) ? program->strings.items[value_to_int(print->items[i])] : number.text);
    }
    return words;
}
