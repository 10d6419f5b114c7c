// Enemies, with their turrets, overlays and bubbles, and the flashes that show hits and warnings.
#include "field.h"

#include <math.h>

enum {
    HIT_FLASH_TICKS = 5,
    GROUND_HEIGHT = 3,
    STRUCTURE_HEIGHT = 9,
    AIR_HEIGHT = 28,
    LARGE_HEIGHT = 42,
    FOAM_STEP = 10
};

static const float GHOST_OPACITY = 0.55f;

static Depth depth_of(const Enemy *enemy, const EnemyDef *def)
{
    if (def->structure) {
        return enemy->parent && !def->beneath ? DEPTH_STRUCTURE_PARTS : DEPTH_STRUCTURES;
    }
    if (def->layer != LAYER_AIR) {
        return enemy->parent ? DEPTH_GROUND_TURRETS : DEPTH_GROUND_UNITS;
    }
    if (enemy->parent) {
        return def->beneath ? DEPTH_PARTS_BENEATH : DEPTH_PARTS;
    }
    return def->large ? DEPTH_LARGE_CRAFT : DEPTH_SMALL_CRAFT;
}

// The light that is added to it. A large enemy is hit all the time, so it only glows, and never strobes.
static Colour flash_of(const Painter *painter, const Enemy *enemy, const EnemyDef *def)
{
    if (enemy->state == ENEMY_COLLAPSING) {
        return colour_faded(0xFFFF7030U, 1 - (float)enemy->collapse_ticks / (float)(def->collapse_ticks + 1));
    }
    if (enemy->warning_ticks > 0) {
        return colour_faded(0xFFFF6040U, 0.7f + 0.3f * sinf((float)enemy->warning_ticks / 2));
    }
    const int32_t since = painter->frame->world->progress.tick - 1 - enemy->last_hit;
    if (enemy->last_hit < 0 || since >= HIT_FLASH_TICKS) {
        return 0;
    }
    return def->large || def->boss || enemy->parent || painter->frame->looks.no_flashes
               ? 0x5080C0FFU
               : colour_faded(COLOUR_WHITE, 1 - (float)since / HIT_FLASH_TICKS);
}

// Where a unit is drawn a second time so that no backdrop can hide it, or DEPTH_GROUND for nowhere. A body with parts
// is not, since it would show through them.
static Depth ghost_depth(const Frame *frame, const Enemy *enemy, const EnemyDef *def)
{
    if (def->structure || def->part_count > 0 || def->beneath) {
        return DEPTH_GROUND;
    }
    if (def->layer != LAYER_AIR) {
        return sky_veils(frame, PLANE_LOW) ? DEPTH_GROUND_GHOSTS : DEPTH_GROUND;
    }
    return !def->large && !enemy->parent && sky_veils(frame, PLANE_HIGH) ? DEPTH_AIR_GHOSTS : DEPTH_GROUND;
}

// How the pictures of one enemy are drawn.
typedef struct Finish {
    Colour light, flash;
    Depth ghost;
} Finish;

static Finish finish_of(const Painter *painter, const Enemy *enemy, const EnemyDef *def)
{
    const Frame *frame = painter->frame;
    const Colour on_ground = sky_light_on_units(frame);
    const Colour light = def->structure            ? colour_mixed(sky_light(frame), on_ground, 0.5f)
                         : def->layer == LAYER_AIR ? COLOUR_WHITE
                                                   : on_ground;
    return (Finish){light, flash_of(painter, enemy, def), ghost_depth(frame, enemy, def)};
}

static void paint_piece(const Painter *painter, const Craft *craft, Finish finish)
{
    const Sprite sprite = craft_sprite(painter, craft, 1);
    const Painter top = finish.ghost != DEPTH_GROUND ? painter_on(painter, finish.ghost) : *painter;
    paint_sprite(painter, sprite, craft->at.x, craft->at.y, finish.light);
    if (finish.ghost != DEPTH_GROUND) {
        paint_sprite(&top, sprite, craft->at.x, craft->at.y, colour_faded(finish.light, GHOST_OPACITY));
    }
    if (finish.flash) {
        paint_light(&top, sprite, craft->at.x, craft->at.y, finish.flash);
    }
}

// A flying part's shadow must shrink towards its body's, or the two would come apart.
static void paint_shadow(const Painter *painter, const Enemy *enemy, const EnemyDef *def, Craft craft)
{
    if (def->structure) {
        const Painter below = painter_on(painter, DEPTH_STRUCTURE_SHADOWS);
        paint_sprite(&below, craft_sprite(painter, &craft, 1), craft.at.x + STRUCTURE_HEIGHT,
                     craft.at.y + STRUCTURE_HEIGHT, 0x8802060EU);
        return;
    }
    if (def->layer != LAYER_AIR) {
        craft_paint_shadow(painter, &craft, GROUND_HEIGHT);
        return;
    }
    craft.at.x -= fixed_to_float(enemy->offset.x) / 4;
    craft.at.y -= fixed_to_float(enemy->offset.y) / 4;
    craft_paint_shadow(painter, &craft, def->large || def->boss || enemy->parent ? LARGE_HEIGHT : AIR_HEIGHT);
}

// White water along both sides of a hull. It keeps its place on the sea, so it streams astern of a ship under way.
static void paint_waterline(const Painter *field, const Enemy *enemy, const Craft *hull)
{
    const Painter painter = painter_on(field, DEPTH_WAKES);
    const Picture *picture = picture_get(field->art->pictures, craft_sprite(field, hull, 1).picture);
    if (!picture || hull->turn != 0) {
        return;
    }
    const Progress *progress = &field->frame->world->progress;
    const float way = unit_clamp(fabsf(fixed_to_float(enemy->travel.y - progress->scroll)) * 2);
    const double top = field_distance(field->frame) + FIELD_HEIGHT;
    const float left = hull->at.x + ((float)picture->visible.x - picture->pivot_x) / field->unit;
    for (int64_t patch = (int64_t)(top / FOAM_STEP) + 2; top - (double)patch * FOAM_STEP < FIELD_HEIGHT + 2 * FOAM_STEP;
         patch--) {
        const float y = (float)(top - (double)patch * FOAM_STEP);
        const float row = (y - hull->at.y) * field->unit + picture->pivot_y - (float)picture->visible.y;
        const RowSpan span =
            row >= 0 && row < (float)picture->visible.height ? picture->spans[(int32_t)row] : (RowSpan){0};
        for (int32_t side = 0; side < 2 && span.start < span.end; side++) {
            const uint64_t bits = hash_scramble(hash_add((uint64_t)patch, side));
            const float swell = 0.75f + 0.25f * sinf((float)(progress->tick % 3600) * (TAU / 100) + (float)(bits % 64));
            const float size = (0.9f + 0.5f * way) * (1 + (float)(bits >> 8 & 3) * 0.15f);
            const Sprite foam =
                art_stepped(field->art, field->art->props[PROP_FOAM], 0, painter_art_scale(field, size));
            paint_sprite(&painter, foam,
                         left + (float)(side ? span.end : span.start) / field->unit + (side ? 6.0f : -2.0f), y,
                         colour_faded(sky_lit(field->frame, 0xFFE0F4F8U), swell * (0.6f + 0.4f * way)));
        }
    }
}

static void paint_bubble(const Painter *field, const Enemy *enemy, const EnemyDef *def, FramePoint at)
{
    if (enemy->state == ENEMY_ALIVE && enemy->armour != ARMOUR_OFF) {
        const Painter above = painter_on(field, DEPTH_LAMPS);
        const float shimmer = 0.85f + 0.15f * sinf((float)(enemy->age % 90) * (TAU / 90));
        paint_model(&above, art_model(field->art, field->frame->content, def->bubble_model),
                    enemy->armour == ARMOUR_CRACKED, at.x, at.y, 1, colour_faded(COLOUR_WHITE, shimmer));
    }
}

static void paint_enemy(const Painter *field, const Enemy *enemy, const EnemyDef *def)
{
    const Content *content = field->frame->content;
    const Painter painter = painter_on(field, depth_of(enemy, def));
    const FramePoint at = field_place(field, enemy->position, enemy->travel);
    const Finish finish = finish_of(field, enemy, def);
    const Craft body = craft_posed(field, &(Pose){enemy->def, enemy_frame(enemy, content), enemy->facing}, at);
    const bool headings = body.model && body.model->layout.headings;
    const float turn = headings ? radians(enemy->facing) : body.turn;
    if (body.model) {
        paint_shadow(field, enemy, def, body);
        paint_piece(&painter, &body, finish);
    }
    if (def->structure && def->layer == LAYER_SEA && !enemy->parent) {
        paint_waterline(field, enemy, &body);
    }
    craft_paint_fittings(&painter, &def->fittings, at, turn, headings ? turn : turn + TAU / 2, PROP_FLAME, 1);

    const Craft turret = craft_facing(art_model(field->art, content, def->turret_model), 0, enemy->turret, at);
    paint_sprite(&painter, craft_sprite(field, &turret, 1), at.x + 2, at.y + 2, 0x8002060EU);
    paint_piece(&painter, &turret, finish);
    const Craft overlay = {art_model(field->art, content, def->overlay_model), enemy->age, at, headings ? 0 : turn};
    paint_piece(&painter, &overlay, (Finish){finish.light, 0, finish.ghost});
    paint_bubble(field, enemy, def, at);
    if (enemy->warning_ticks > 0) {
        const Painter above = painter_on(field, DEPTH_NOTICES);
        paint_glow(&above, at.x, at.y, 80, 0xA0FF3010U);
        paint_model(&above, field->art->props[PROP_ALERT], 0, at.x, at.y - 30, 0.8f, COLOUR_WHITE);
    }
}

void enemies_paint(const Painter *painter)
{
    const Enemies *enemies = &painter->frame->world->enemies;
    const Painter ground = field_ground_painter(painter);
    for (int32_t i = 0; i < pool_count(enemies->pool); i++) {
        const Enemy *enemy = &enemies->items[i];
        const EnemyDef *def = &painter->frame->content->enemies[enemy->def];
        if (enemy->state == ENEMY_ALIVE || def->collapse_ticks > 0) {
            paint_enemy(def->layer == LAYER_AIR ? painter : &ground, enemy, def);
        }
    }
}
