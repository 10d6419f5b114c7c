#include "ionwake/engine/search/paths.h"
#include "support/test.h"

#include <stdlib.h>

typedef struct Path {
    int32_t moves;
    Cell cells[GRID_MAX_CELLS]; // moves + 1 of them, from the start
} Path;

// Follows path_step_towards for as far as it leads. Returns false if that is not to the goal.
static bool path_shortest(const Grid *grid, Cell from, Cell to, Path *path)
{
    path->moves = 0;
    path->cells[0] = from;
    for (Cell next = path_step_towards(grid, from, to); !cell_equal(next, path->cells[path->moves]);
         next = path_step_towards(grid, next, to)) {
        assert_true(path->moves + 1 < GRID_MAX_CELLS);
        path->cells[++path->moves] = next;
    }
    return cell_equal(path->cells[path->moves], to);
}

// The path is the explorer's trail, less the dead ends that it backed out of.
static bool path_depth_first(const Grid *grid, Cell from, Cell to, Path *path)
{
    Explorer explorer = {0};
    path->moves = 0;
    path->cells[0] = from;
    while (!cell_equal(path->cells[path->moves], to)) {
        const Cell next = explorer_step(&explorer, grid, path->cells[path->moves], NULL);
        if (!explorer.begun) {
            return false;
        }
        if (path->moves > 0 && cell_equal(next, path->cells[path->moves - 1])) {
            path->moves--;
        } else {
            path->cells[++path->moves] = next;
        }
    }
    return true;
}

static const char *const FOUNDRY[] = {
    "0100000000", "0110111000", "0000000000", "1110100010", "0100101110",
    "0100111110", "0001100010", "0100001010", "0111011011", "0000001000",
};

static Grid grid_of(const char *const *rows, int32_t height)
{
    Grid grid = {.width = (int32_t)strlen(rows[0]), .height = height};
    for (int32_t i = 0; i < grid.width * height; i++) {
        if (rows[i / grid.width][i % grid.width] == '1') {
            cell_set_add(&grid.walls, (Cell){i % grid.width, i / grid.width});
        }
    }
    return grid;
}

static void assert_step(const Grid *grid, Cell from, Cell to)
{
    assert_int_equal(abs(from.column - to.column) + abs(from.row - to.row), 1);
    assert_true(grid_contains(grid, to) && !grid_is_wall(grid, to));
}

// It joins its ends by open cells, and visits none twice.
static void assert_route(const Grid *grid, const Path *path, Cell from, Cell to)
{
    assert_true(cell_equal(path->cells[0], from) && cell_equal(path->cells[path->moves], to));
    bool visited[GRID_MAX_SIDE][GRID_MAX_SIDE] = {{false}};
    visited[from.row][from.column] = true;
    for (const Cell *cell = path->cells + 1; cell <= path->cells + path->moves; cell++) {
        assert_step(grid, cell[-1], *cell);
        assert_false(visited[cell->row][cell->column]);
        visited[cell->row][cell->column] = true;
    }
}

TEST(the_foundrys_maze_takes_22_moves_breadth_first_and_has_a_route_depth_first)
{
    const Grid grid = grid_of(FOUNDRY, 10);
    Path path;
    assert_true(path_shortest(&grid, (Cell){0, 0}, (Cell){9, 9}, &path));
    assert_int_equal(path.moves, 22);
    assert_route(&grid, &path, (Cell){0, 0}, (Cell){9, 9});
    assert_true(path_depth_first(&grid, (Cell){0, 0}, (Cell){9, 9}, &path));
    assert_route(&grid, &path, (Cell){0, 0}, (Cell){9, 9});
}

TEST(there_is_no_way_to_a_walled_in_goal_a_wall_or_the_outside)
{
    Grid grid = grid_of(FOUNDRY, 10);
    cell_set_add(&grid.walls, (Cell){8, 9});
    const Cell goals[] = {{9, 9}, {1, 0}, {10, 0}, {-1, 0}};
    for (int32_t i = 0; i < COUNT_OF(goals); i++) {
        Path path;
        assert_false(path_shortest(&grid, (Cell){0, 0}, goals[i], &path));
        assert_false(path_depth_first(&grid, (Cell){0, 0}, goals[i], &path));
    }
}

TEST(a_hunter_takes_the_shortest_way_to_the_cell_nearest_its_goal_and_stays)
{
    const Grid grid = grid_of(FOUNDRY, 10);
    Cell at = {0, 0};
    for (int32_t move = 0; move < 22; move++) {
        const Cell next = path_step_towards(&grid, at, (Cell){12, 11});
        assert_step(&grid, at, next);
        at = next;
    }
    assert_true(cell_equal(at, (Cell){9, 9}));
    assert_true(cell_equal(path_step_towards(&grid, at, (Cell){12, 11}), at));
}

enum { FAR = 1000 };

// The brute force: shortens distances until none changes. Returns how many cells can be reached.
static int32_t relax(const Grid *grid, Cell from, int32_t distances[GRID_MAX_CELLS])
{
    for (int32_t i = 0; i < GRID_MAX_CELLS; i++) {
        distances[i] = i == from.row * 16 + from.column ? 0 : FAR;
    }
    int32_t reached = 1;
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t i = 0; i < GRID_MAX_CELLS; i++) {
            const int32_t across = int_min(i % 16 > 0 ? distances[i - 1] : FAR, i % 16 < 15 ? distances[i + 1] : FAR);
            const int32_t down = int_min(i >= 16 ? distances[i - 16] : FAR, i < 240 ? distances[i + 16] : FAR);
            if (!(grid->walls.rows[i / 16] >> (i % 16) & 1) && int_min(across, down) + 1 < distances[i]) {
                reached += distances[i] == FAR;
                distances[i] = int_min(across, down) + 1;
                changed = true;
            }
        }
    }
    return reached;
}

// From open to mostly shut, as the number rises.
static Grid random_grid(Random *random, int32_t number, Cell open)
{
    Grid grid = {.width = 16, .height = 16};
    for (int32_t i = 0; i < GRID_MAX_CELLS; i++) {
        if (random_between(random, 0, 99) < number % 50 && !cell_equal((Cell){i % 16, i / 16}, open)) {
            cell_set_add(&grid.walls, (Cell){i % 16, i / 16});
        }
    }
    return grid;
}

TEST(both_searches_agree_with_brute_force_on_random_grids)
{
    Random random = {1};
    int32_t found = 0;
    for (int32_t i = 0; i < 500; i++) {
        const Cell from = {i % 16, i / 16 % 16};
        const Grid grid = random_grid(&random, i, from);
        const int32_t goal = random_between(&random, 0, GRID_MAX_CELLS - 1);
        const Cell to = {goal % 16, goal / 16};
        int32_t distances[GRID_MAX_CELLS];
        relax(&grid, from, distances);
        Path shortest;
        Path deep;
        assert_int_equal(path_shortest(&grid, from, to, &shortest), distances[goal] < FAR);
        assert_int_equal(path_depth_first(&grid, from, to, &deep), distances[goal] < FAR);
        if (distances[goal] < FAR) {
            assert_int_equal(shortest.moves, distances[goal]);
            assert_route(&grid, &shortest, from, to);
            assert_route(&grid, &deep, from, to);
            found++;
        }
    }
    assert_between(found, 200, 400);
}

TEST(an_explorer_enters_each_cell_and_backs_out_of_it_once_then_starts_again)
{
    Random random = {2};
    for (int32_t i = 0; i < 100; i++) {
        const Cell origin = {7, 7};
        const Grid grid = random_grid(&random, i, origin);
        int32_t distances[GRID_MAX_CELLS];
        const int32_t cells = relax(&grid, origin, distances);
        Explorer explorer = {0};
        for (int32_t tour = 0; tour < 2; tour++) {
            bool visited[GRID_MAX_CELLS] = {[7 * 16 + 7] = true};
            int32_t count = 1;
            Cell at = origin;
            for (int32_t move = 0; move < 2 * (cells - 1); move++) {
                const Cell next = explorer_step(&explorer, &grid, at, &random);
                assert_step(&grid, at, next);
                count += !visited[next.row * 16 + next.column];
                visited[next.row * 16 + next.column] = true;
                at = next;
            }
            assert_int_equal(count, cells);
            assert_true(cell_equal(explorer_step(&explorer, &grid, at, &random), origin));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_foundrys_maze_takes_22_moves_breadth_first_and_has_a_route_depth_first),
        cmocka_unit_test(there_is_no_way_to_a_walled_in_goal_a_wall_or_the_outside),
        cmocka_unit_test(a_hunter_takes_the_shortest_way_to_the_cell_nearest_its_goal_and_stays),
        cmocka_unit_test(both_searches_agree_with_brute_force_on_random_grids),
        cmocka_unit_test(an_explorer_enters_each_cell_and_backs_out_of_it_once_then_starts_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
