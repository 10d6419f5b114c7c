// Noughts and crosses, played by minimax. Boards that are mirror images or turns of each other are searched once.
//
// Cells run from 0 at the top left to 8 at the bottom right, and a set of them is a bit for each.
#pragma once

#include "ionwake/engine/core/random.h"

enum { BOARD_CELLS = 9, BOARD_FULL = (1 << BOARD_CELLS) - 1, MINIMAX_WIN = 1000 /* or more: as good as infinite */ };

// As seen by the side that is to move, or to be scored.
typedef struct Position {
    uint16_t own, other;
} Position;

typedef struct Move {
    int32_t cell, value;
} Move;

// The cells of a line that these marks complete, or 0.
uint16_t marks_line(uint16_t marks);
bool position_is_over(Position position);
// The lines still open to its own side, less those still open to the other; a win or a loss is +-MINIMAX_WIN.
int32_t position_score(Position position);

// The moves that lead to distinct boards, each valued by looking `plies` ahead, itself included. Returns how many.
int32_t minimax_moves(Position position, int32_t plies, Move moves[BOARD_CELLS]);
// A best cell: any of them, or with no `random` the first. The game must not be over.
int32_t minimax_choose(Position position, int32_t plies, Random *random);
