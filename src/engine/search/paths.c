#include "ionwake/engine/search/paths.h"

#include <assert.h>

static const Cell STEPS[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

// The cells that a breadth-first search reached, nearest first.
typedef struct Flood {
    int32_t count;
    struct {
        Cell cell;
        int32_t from; // the index of the cell before it on the way
    } reached[GRID_MAX_CELLS];
} Flood;

static bool cell_set_has(const CellSet *set, Cell cell)
{
    return set->rows[cell.row] >> cell.column & 1;
}

void cell_set_add(CellSet *set, Cell cell)
{
    set->rows[cell.row] |= (uint16_t)(1U << cell.column);
}

bool grid_contains(const Grid *grid, Cell cell)
{
    return cell.column >= 0 && cell.column < grid->width && cell.row >= 0 && cell.row < grid->height;
}

bool grid_is_wall(const Grid *grid, Cell cell)
{
    return grid_contains(grid, cell) && cell_set_has(&grid->walls, cell);
}

static Cell beside(Cell cell, Cell step)
{
    return (Cell){cell.column + step.column, cell.row + step.row};
}

static bool is_new(const Grid *grid, const CellSet *seen, Cell cell)
{
    return grid_contains(grid, cell) && !cell_set_has(&grid->walls, cell) && !cell_set_has(seen, cell);
}

static void flood_from(const Grid *grid, Cell from, Flood *flood)
{
    assert(grid_contains(grid, from));
    CellSet seen = {0};
    cell_set_add(&seen, from);
    flood->count = 1;
    flood->reached[0].cell = from;
    flood->reached[0].from = 0;
    for (int32_t head = 0; head < flood->count; head++) {
        for (int32_t way = 0; way < COUNT_OF(STEPS); way++) {
            const Cell next = beside(flood->reached[head].cell, STEPS[way]);
            if (is_new(grid, &seen, next)) {
                cell_set_add(&seen, next);
                flood->reached[flood->count].cell = next;
                flood->reached[flood->count++].from = head;
            }
        }
    }
}

static int64_t distance_squared(Cell a, Cell b)
{
    const int64_t across = (int64_t)a.column - b.column;
    const int64_t down = (int64_t)a.row - b.row;
    return across * across + down * down;
}

Cell path_step_towards(const Grid *grid, Cell from, Cell goal)
{
    Flood flood;
    flood_from(grid, from, &flood);
    int32_t best = 0;
    for (int32_t i = 1; i < flood.count; i++) {
        best =
            distance_squared(flood.reached[i].cell, goal) < distance_squared(flood.reached[best].cell, goal) ? i : best;
    }
    while (flood.reached[best].from != 0) {
        best = flood.reached[best].from;
    }
    return flood.reached[best].cell;
}

static Cell way_back(const Explorer *explorer, Cell at)
{
    const int32_t back = cell_set_has(&explorer->entered_backwards, at) ? 1 : -1;
    return beside(at, cell_set_has(&explorer->entered_across, at) ? (Cell){back, 0} : (Cell){0, back});
}

Cell explorer_step(Explorer *explorer, const Grid *grid, Cell at, Random *random)
{
    assert(grid_contains(grid, at));
    if (!explorer->begun || !cell_set_has(&explorer->seen, at)) { // new here, or moved by something else
        *explorer = (Explorer){.begun = true, .origin = at};
        cell_set_add(&explorer->seen, at);
    }
    const int32_t first = random ? random_between(random, 0, COUNT_OF(STEPS) - 1) : 0;
    for (int32_t i = 0; i < COUNT_OF(STEPS); i++) {
        const Cell step = STEPS[(first + i) % COUNT_OF(STEPS)];
        const Cell next = beside(at, step);
        if (is_new(grid, &explorer->seen, next)) {
            cell_set_add(&explorer->seen, next);
            if (step.column != 0) {
                cell_set_add(&explorer->entered_across, next);
            }
            if (step.column + step.row < 0) {
                cell_set_add(&explorer->entered_backwards, next);
            }
            return next;
        }
    }
    explorer->begun = !cell_equal(at, explorer->origin);
    return explorer->begun ? way_back(explorer, at) : at;
}
