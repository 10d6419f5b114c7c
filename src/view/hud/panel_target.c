// The enemy's state: a schematic of a boss with a bar for each of its parts, or the last enemy that was hit.
#include "hud.h"

#include <math.h>

enum { HEIGHT = 396, GRID_TOP = 38, GRID_HEIGHT = 222, GRID_PITCH = 24, ROWS_TOP = 282, ROWS_SHOWN = 5 };

typedef struct Piece {
    const EnemyDef *def;
    const char *title;
    Vec2 offset;
    float hull, trail; // 0 to 1
} Piece;

static Colour colour_of(const Piece *piece)
{
    return piece->hull <= 0 ? 0xFF46506AU : piece->hull < 0.3f ? COLOUR_AMBER : COLOUR_ENEMY;
}

static float part_hull(const World *world, Handle body, int32_t part)
{
    for (int32_t i = 0; i < pool_count(world->enemies.pool); i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy->parent == body && enemy->part == part) {
            return (float)enemy->hull.points / (float)int_max(enemy->hull.full, 1);
        }
    }
    return 0;
}

// The body, then each part that can be shot off.
static int32_t list_pieces(const Frame *frame, Piece pieces[MAX_PARTS + 1])
{
    const Target *target = &frame->scene->target;
    const EnemyDef *def = &frame->content->enemies[target->def];
    const Enemy *enemy = world_enemy(frame->world, target->handle);
    const int32_t form = def->first_form + (enemy ? int_max(enemy->form, 1) : def->form_count) - 1;
    int32_t count = 0;
    pieces[count++] = (Piece){def,
                              def->form_count ? frame->content->forms[form].title : PHRASE("Hull"),
                              {0, 0},
                              target->hull,
                              target->hull_trail};
    for (const PartDef *part = def->parts; part < def->parts + def->part_count; part++) {
        const EnemyDef *own = &frame->content->enemies[part->enemy];
        if (own->hull > 0) {
            pieces[count++] = (Piece){own, own->title, part->offset,
                                      part_hull(frame->world, target->handle, (int32_t)(part - def->parts)), 0};
        }
    }
    return count;
}

static void paint_grid(const Painter *painter)
{
    for (int32_t x = PANEL_INSET; x < PANEL_WIDTH; x += GRID_PITCH) {
        paint_rect(painter, (float)x, GRID_TOP, 1, GRID_HEIGHT, 0x1CFF3D8EU);
    }
    for (int32_t y = GRID_TOP + 3; y < GRID_TOP + GRID_HEIGHT; y += GRID_PITCH) {
        paint_rect(painter, 10, (float)y, PANEL_WIDTH - 20, 1, 0x1CFF3D8EU);
    }
}

static void paint_piece(const Painter *centre, const Piece *piece, float size)
{
    const Content *content = centre->frame->content;
    const EnemyDef *def = piece->def;
    const float x = fixed_to_float(piece->offset.x) * size;
    const float y = fixed_to_float(piece->offset.y) * size;
    const Model *schematic = art_model(centre->art, content, def->schematic_model);
    if (schematic) {
        const Sprite lines = art_sprite(centre->art, schematic, 0, painter_art_scale(centre, size));
        paint_light(centre, lines, x, y, colour_mixed(colour_of(piece), COLOUR_WHITE, 0.12f));
    }
    const int32_t models[] = {schematic ? NOT_FOUND : def->model, def->turret_model};
    for (int32_t i = 0; i < COUNT_OF(models); i++) {
        const Model *model = art_model(centre->art, content, models[i]);
        const int32_t nose_down = model && model->layout.headings ? model->layout.frames / 2 : 0;
        paint_model(centre, model, nose_down, x, y, size, piece->hull > 0 ? 0xFFFFD0DCU : 0xA0506080U);
    }
    if (schematic && piece->hull > 0) {
        paint_glow(centre, x, y, 60, colour_faded(colour_of(piece), 0.7f));
        paint_model(centre, centre->art->props[PROP_CROSSHAIR], 0, x, y, 1.7f,
                    piece->hull < 0.3f ? COLOUR_AMBER : COLOUR_TEXT);
    }
}

// As large as the grid allows, but small craft are not blown up into a blur.
static float fitting_size(const Painter *painter, const EnemyDef *def)
{
    const int32_t drawing = def->schematic_model == NOT_FOUND ? def->model : def->schematic_model;
    const Model *model = art_model(painter->art, painter->frame->content, drawing);
    const float height = model ? (float)model->cell_height / MODEL_PIXELS_PER_FIELD_PIXEL : 1;
    const float width = model ? (float)model->cell_width / MODEL_PIXELS_PER_FIELD_PIXEL : 1;
    return fminf(fminf((GRID_HEIGHT - 4) / height, (PANEL_WIDTH - 20) / width), def->part_count > 0 ? 1.3f : 2.5f);
}

void panel_target(const Painter *painter)
{
    const Target *target = &painter->frame->scene->target;
    const EnemyDef *def = target->def == NOT_FOUND ? NULL : &painter->frame->content->enemies[target->def];
    const Painter centre = painter_at(painter, PANEL_WIDTH / 2.0f, GRID_TOP + GRID_HEIGHT / 2.0f);
    paint_panel(painter, HEIGHT, tr(painter, "TARGET"), def ? capitals(painter, tr(painter, def->title)).text : "",
                COLOUR_ENEMY);
    paint_grid(painter);
    if (!def || !def->boss) {
        paint_figure(&centre, FIGURE_CIRCLE, -96, -96, 192, 192, 0x50FF3D8EU);
        paint_figure(&centre, FIGURE_CIRCLE, -72, -72, 144, 144, 0x30FF3D8EU);
    }
    if (!def) {
        paint_model(&centre, painter->art->props[PROP_CROSSHAIR], 0, 0, 0, 2, 0x80FF3D8EU);
        paint_text(painter, PANEL_WIDTH / 2.0f, 324, style_label(COLOUR_LABEL, TEXT_CENTRE), tr(painter, "NO LOCK"));
        return;
    }
    Piece pieces[MAX_PARTS + 1];
    const int32_t count = list_pieces(painter->frame, pieces);
    for (int32_t i = 0; i < count; i++) {
        const Piece *piece = &pieces[i];
        const float y = ROWS_TOP + 23 * ((float)i + (float)(ROWS_SHOWN - int_min(count, ROWS_SHOWN)) / 2);
        paint_piece(&centre, piece, fitting_size(painter, def));
        if (i < ROWS_SHOWN) {
            const Colour colour = colour_of(piece);
            paint_text_within(painter, PANEL_INSET, y, 190,
                              (TextStyle){14, colour == COLOUR_ENEMY ? COLOUR_LABEL : colour, .spacing = 1},
                              capitals(painter, tr(painter, piece->title)).text);
            paint_gauge(painter, (Gauge){214, y - 6, 140, 12, 14, piece->hull, piece->trail, colour});
        }
    }
    if (target->hull <= 0) {
        paint_text(&centre, 0, 0, (TextStyle){24, COLOUR_GOLD, TEXT_CENTRE, .spacing = 4, .outline = true},
                   tr(painter, "DESTROYED"));
    }
}
