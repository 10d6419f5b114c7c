// The walls of a stage's mazes, which stand on the ground.
#include "field.h"

// A frame for each way in which a wall can join its four neighbours.
static int32_t wall_frame(const Grid *grid, int32_t column, int32_t row)
{
    return grid_is_wall(grid, (Cell){column, row - 1}) + 2 * grid_is_wall(grid, (Cell){column + 1, row}) +
           4 * grid_is_wall(grid, (Cell){column, row + 1}) + 8 * grid_is_wall(grid, (Cell){column - 1, row});
}

static void paint_maze(const Painter *painter, const MazeDef *maze, float top)
{
    const Model *model = art_model(painter->art, painter->frame->content, maze->model);
    const float side = (float)maze->cell;
    for (int32_t row = 0; row < maze->grid.height; row++) {
        for (int32_t column = 0; column < maze->grid.width; column++) {
            if (grid_is_wall(&maze->grid, (Cell){column, row})) {
                paint_model(painter, model, wall_frame(&maze->grid, column, row),
                            (float)maze->x + side * ((float)column + 0.5f), top + side * ((float)row + 0.5f), 1,
                            sky_light_on_units(painter->frame));
            }
        }
    }
}

void mazes_paint(const Painter *ground)
{
    const Painter painter = painter_on(ground, DEPTH_MAZES);
    const Content *content = painter.frame->content;
    const StageDef *stage = &content->stages[painter.frame->world->progress.stage];
    for (int32_t i = stage->first_maze; i < stage->first_maze + stage->maze_count; i++) {
        const MazeDef *maze = &content->mazes[i];
        const double top = field_distance(painter.frame) + FIELD_HEIGHT - maze->row;
        if (top < FIELD_HEIGHT + maze->cell && top > -(maze->grid.height + 1) * maze->cell) {
            paint_maze(&painter, maze, (float)top);
        }
    }
}
