// Enemies that walk a stage's mazes, one cell at a time.
#include "../budget.h"
#include "../ships/ships.h"
#include "../stage/stage.h"
#include "enemies.h"

static int32_t divide_down(int32_t value, int32_t by)
{
    return (value - (value < 0 ? by - 1 : 0)) / by;
}

// It may lie outside the maze.
static Cell cell_under(const World *world, const MazeDef *maze, Vec2 point)
{
    return (Cell){divide_down(fixed_floor(point.x) - maze->x, maze->cell),
                  divide_down(maze->row - map_row(world, point.y), maze->cell)};
}

// The cell must be near the field.
static Vec2 centre_of(const World *world, const MazeDef *maze, Cell cell)
{
    const int32_t row = maze->row - cell.row * maze->cell - maze->cell / 2;
    return (Vec2){fixed_from_int(maze->x + cell.column * maze->cell + maze->cell / 2),
                  (Fixed)(world->progress.distance + value_from_int(FIELD_HEIGHT - row))};
}

static const MazeDef *maze_under(const Sim *sim, Vec2 point)
{
    const StageDef *stage = current_stage(sim);
    for (int32_t i = stage->first_maze; i < stage->first_maze + stage->maze_count; i++) {
        budget_spend(sim, WORK_LOOK);
        const MazeDef *maze = &sim->content->mazes[i];
        if (grid_contains(&maze->grid, cell_under(sim->world, maze, point))) {
            return maze;
        }
    }
    return NULL;
}

// The maze's walls, and the cells that living gates close.
static Grid with_gates(const Sim *sim, const MazeDef *maze)
{
    Grid grid = maze->grid;
    const Enemies *enemies = &sim->world->enemies;
    budget_spend(sim, (Work)pool_count(enemies->pool) * WORK_GLANCE);
    for (int32_t i = 0; i < pool_count(enemies->pool); i++) {
        const Enemy *enemy = &enemies->items[i];
        if (sim->content->enemies[enemy->def].gate && enemy->state == ENEMY_ALIVE) {
            budget_spend(sim, WORK_LOOK);
            const Cell cell = cell_under(sim->world, maze, enemy->position);
            if (grid_contains(&grid, cell)) {
                cell_set_add(&grid.walls, cell);
            }
        }
    }
    return grid;
}

bool enemy_choose_cell(const Sim *sim, Enemy *enemy, bool hunting, Vec2 *way)
{
    World *world = sim->world;
    const MazeDef *maze = maze_under(sim, enemy->position);
    if (!maze) {
        return false;
    }
    const Grid grid = with_gates(sim, maze);
    budget_spend(sim, 2 * WORK_ANGLE + (hunting ? grid.width * grid.height * WORK_MAZE_CELL : 0));
    const Cell here = cell_under(world, maze, enemy->position);
    const Cell next =
        hunting ? path_step_towards(&grid, here, cell_under(world, maze, ships_nearest(world, enemy->position)))
                : explorer_step(&enemy->explorer, &grid, here, &world->progress.random);
    enemy->speed = 0;
    if (cell_equal(next, here)) {
        return false;
    }
    *way = vec2_sub(centre_of(world, maze, next), enemy->position);
    enemy->direction = vec2_angle(*way);
    return true;
}
