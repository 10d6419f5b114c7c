#include "ionwake/engine/search/minimax.h"

#include <assert.h>

// In octal, a digit is a row of the board.
static const uint16_t LINES[] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

enum { BEYOND_ANY_VALUE = 2 * MINIMAX_WIN };

uint16_t marks_line(uint16_t marks)
{
    for (int32_t i = 0; i < COUNT_OF(LINES); i++) {
        if ((marks & LINES[i]) == LINES[i]) {
            return LINES[i];
        }
    }
    return 0;
}

bool position_is_over(Position position)
{
    return marks_line(position.own) || marks_line(position.other) || (position.own | position.other) == BOARD_FULL;
}

int32_t position_score(Position position)
{
    if (marks_line(position.own) || marks_line(position.other)) {
        return marks_line(position.own) ? MINIMAX_WIN : -MINIMAX_WIN;
    }
    int32_t score = 0;
    for (int32_t i = 0; i < COUNT_OF(LINES); i++) {
        score += !(position.other & LINES[i]) - !(position.own & LINES[i]);
    }
    return score;
}

// These two work on both sides' marks at once, nine bits each.
static uint32_t mirrored(uint32_t marks)
{
    return (marks & 0111111) << 2 | (marks & 0222222) | (marks & 0444444) >> 2;
}

static uint32_t transposed(uint32_t marks)
{
    return (marks & 0421421) | (marks & 0042042) << 2 | (marks & 0210210) >> 2 | (marks & 0004004) << 4 |
           (marks & 0100100) >> 4;
}

// The same number for all eight images of a board. Mirroring and transposing by turns visits each.
static uint32_t identity_of(Position position)
{
    uint32_t image = (uint32_t)position.own << BOARD_CELLS | position.other;
    uint32_t least = image;
    for (int32_t i = 1; i < 8; i++) {
        image = i % 2 ? mirrored(image) : transposed(image);
        least = image < least ? image : least;
    }
    return least;
}

static bool is_free(Position position, int32_t cell)
{
    return !((position.own | position.other) >> cell & 1);
}

// As the other side then sees it.
static Position after(Position position, int32_t cell)
{
    return (Position){position.other, (uint16_t)(position.own | 1U << cell)};
}

static int32_t distinct_moves(Position position, Move moves[BOARD_CELLS])
{
    uint32_t identities[BOARD_CELLS];
    int32_t count = 0;
    for (int32_t cell = 0; cell < BOARD_CELLS; cell++) {
        if (is_free(position, cell)) {
            identities[count] = identity_of(after(position, cell));
            int32_t first = 0;
            while (identities[first] != identities[count]) {
                first++;
            }
            if (first == count) {
                moves[count++] = (Move){cell, 0};
            }
        }
    }
    return count;
}

// With alpha-beta pruning: a value outside (floor, ceiling) only says which side of them it is on.
static int32_t search(Position position, int32_t plies, int32_t floor, int32_t ceiling)
{
    if (plies == 0 || position_is_over(position)) {
        const int32_t score = position_score(position);
        return score <= -MINIMAX_WIN ? score - plies : score; // a sooner end counts for more
    }
    Move moves[BOARD_CELLS];
    const int32_t count = distinct_moves(position, moves);
    for (int32_t i = 0; i < count && floor < ceiling; i++) {
        floor = int_max(floor, -search(after(position, moves[i].cell), plies - 1, -ceiling, -floor));
    }
    return floor;
}

int32_t minimax_moves(Position position, int32_t plies, Move moves[BOARD_CELLS])
{
    assert(plies > 0);
    const int32_t count = distinct_moves(position, moves);
    for (int32_t i = 0; i < count; i++) {
        moves[i].value = -search(after(position, moves[i].cell), plies - 1, -BEYOND_ANY_VALUE, BEYOND_ANY_VALUE);
    }
    return count;
}

int32_t minimax_choose(Position position, int32_t plies, Random *random)
{
    assert(!position_is_over(position));
    Move moves[BOARD_CELLS];
    const int32_t count = minimax_moves(position, plies, moves);
    int32_t best = -BEYOND_ANY_VALUE;
    for (int32_t i = 0; i < count; i++) {
        best = int_max(best, moves[i].value);
    }
    int32_t cells[BOARD_CELLS] = {0};
    int32_t choices = 0;
    for (int32_t cell = 0; cell < BOARD_CELLS; cell++) {
        for (int32_t i = 0; i < count && is_free(position, cell); i++) {
            if (moves[i].value == best &&
                identity_of(after(position, moves[i].cell)) == identity_of(after(position, cell))) {
                cells[choices++] = cell;
            }
        }
    }
    return cells[random ? random_between(random, 0, choices - 1) : 0];
}
