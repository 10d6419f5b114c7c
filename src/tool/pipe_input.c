// What another program says to `sim --pilot pipe`: for each tick a line of MOVE_X MOVE_Y BUTTONS, or of those for two
// ships.
#include "tool.h"

#include "ionwake/platform/stop_requests.h"

#include <string.h>

enum {
    LONGEST_LINE = 200, // bytes
    NUMBERS_A_SHIP = 3,
    ALL_BUTTONS = BUTTON_FIRE | BUTTON_BOMB | BUTTON_FOCUS | BUTTON_CHARGE,
};

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
static const char BLANKS[] = " \t";

// Reads no further than the line's end, since the pilot is waiting for an answer. That end is LF, CR or CRLF.
static PipeStatus read_line(PipeInput *pipe, char line[LONGEST_LINE + 1], Error *cause)
{
    int c = getc(pipe->stream);
    c = c == '\n' && pipe->after_return ? getc(pipe->stream) : c;
    pipe->line++;
    size_t length = 0;
    for (; c != EOF && c != '\n' && c != '\r'; c = getc(pipe->stream)) {
        if ((c < ' ' && c != '\t') || c == 0x7F) {
            error_set(cause, "has the control code %d; write plain ASCII or UTF-8, not UTF-16", c);
            return PIPE_FAULTY;
        }
        if (length == LONGEST_LINE) {
            error_set(cause, "is longer than the limit of %d bytes; end each tick's numbers with a newline",
                      LONGEST_LINE);
            return PIPE_FAULTY;
        }
        line[length++] = (char)c;
    }
    line[length] = '\0';
    pipe->after_return = c == '\r';
    return c == EOF && (length == 0 || stop_is_requested()) ? PIPE_ENDED : PIPE_READ; // a stop can cut a line short
}

// Ends each word with a 0, and keeps as many as there is room for. Returns how many there are.
static int32_t split(char *text, const char **words, int32_t capacity)
{
    int32_t count = 0;
    for (text += strspn(text, BLANKS); *text; text += strspn(text, BLANKS), count++) {
        if (count < capacity) {
            words[count] = text;
        }
        text += strcspn(text, BLANKS);
        if (*text) {
            *text++ = '\0';
        }
    }
    return count;
}

static bool parse_ship(const char *const *words, PlayerInput *input, Error *cause)
{
    int32_t x = 0;
    int32_t y = 0;
    int32_t buttons = 0;
    const bool ok = text_to_number("MOVE_X", words[0], INT8_MIN, INT8_MAX, &x, cause) &&
                    text_to_number("MOVE_Y", words[1], INT8_MIN, INT8_MAX, &y, cause) &&
                    text_to_number("BUTTONS", words[2], 0, ALL_BUTTONS, &buttons, cause);
    *input = (PlayerInput){(int8_t)x, (int8_t)y, (uint8_t)buttons, REQUEST_NONE};
    return ok;
}

static bool parse_ships(const char *const *words, int32_t count, int32_t players, TickInput *input, Error *cause)
{
    if (count != NUMBERS_A_SHIP && count != NUMBERS_A_SHIP * players) {
        return error_set(cause, "has %d %s where MOVE_X MOVE_Y BUTTONS should be%s", count,
                         count == 1 ? "word" : "words",
                         players > 1                             ? ", for one ship or for both"
                         : count == NUMBERS_A_SHIP * MAX_PLAYERS ? "; a second ship needs --players 2"
                                                                 : "");
    }
    *input = (TickInput){0};
    return parse_ship(words, &input->players[0], cause) &&
           (count == NUMBERS_A_SHIP || parse_ship(words + NUMBERS_A_SHIP, &input->players[1], cause));
}

PipeStatus pipe_input_read(PipeInput *pipe, TickInput *input, Error *error)
{
    char line[LONGEST_LINE + 1];
    const char *words[NUMBERS_A_SHIP * MAX_PLAYERS];
    Error cause;
    int32_t count = 0;
    PipeStatus status = PIPE_READ;
    while (count == 0 && (status = read_line(pipe, line, &cause)) == PIPE_READ) {
        const size_t mark = strlen(BYTE_ORDER_MARK);
        count = split(line + (strncmp(line, BYTE_ORDER_MARK, mark) == 0 ? mark : 0), words, COUNT_OF(words));
    }
    if (status == PIPE_READ && !parse_ships(words, count, pipe->players, input, &cause)) {
        status = PIPE_FAULTY;
    }
    if (status == PIPE_FAULTY) {
        error_set(error, "standard input, line %lld: %s", (long long)pipe->line, cause.text);
    }
    return status;
}
