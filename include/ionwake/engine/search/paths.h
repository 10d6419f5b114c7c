// Ways through a grid of walls, moving in four directions: the shortest by breadth-first search, and a wanderer's by
// depth-first search.
#pragma once

#include "ionwake/engine/core/random.h"

enum { GRID_MAX_SIDE = 16, GRID_MAX_CELLS = GRID_MAX_SIDE * GRID_MAX_SIDE };

typedef struct Cell {
    int32_t column, row;
} Cell;

// A bit for each cell. Starts zeroed.
typedef struct CellSet {
    uint16_t rows[GRID_MAX_SIDE];
} CellSet;

typedef struct Grid {
    int32_t width, height;
    CellSet walls;
} Grid;

// A depth-first search that goes one step at a time. Starts zeroed.
typedef struct Explorer {
    CellSet seen;
    CellSet entered_across, entered_backwards; // the way into each cell that it has seen, for backing out
    bool begun;
    Cell origin;
} Explorer;

static inline bool cell_equal(Cell a, Cell b)
{
    return a.column == b.column && a.row == b.row;
}

void cell_set_add(CellSet *set, Cell cell);
bool grid_contains(const Grid *grid, Cell cell);
// Outside the grid counts as no wall, though no path goes there.
bool grid_is_wall(const Grid *grid, Cell cell);

// The next cell on the shortest way to the goal or, if that cannot be reached, to the nearest cell that can. The goal
// may lie outside the grid, but `from` may not. Gives `from` once there.
Cell path_step_towards(const Grid *grid, Cell from, Cell goal);

// A neighbour that it has not seen, or else the cell that it came from. Having seen all that it can reach, it stays
// where it began, forgets, and starts again. With no `random` it tries north, east, south and west in turn.
Cell explorer_step(Explorer *explorer, const Grid *grid, Cell at, Random *random);
