// Draws the decor: the effects that scripts show, muzzle flashes and craters. wrecks.c has the rest.
#include "field.h"

#include <math.h>

enum {
    SMOULDER_TICKS = 4 * TICKS_PER_SECOND,
    EFFECTS_COVER = 7 * FILTERED_COST, // times over that effects may cover the field; the oldest are left out
    LARGEST_KEPT = 1 << 18,            // pixels; a larger picture is stretched as it is drawn
    LARGEST_IN_STEPS = 256,            // pixels a side; a larger one that grows is made in only one size
};

static void paint_smoulder(const Painter *painter, const Crater *crater, FramePoint at, int32_t age)
{
    const float heat = 1 - (float)age / SMOULDER_TICKS;
    const Painter above = painter_on(painter, DEPTH_SMOKE);
    paint_glow(painter, at.x, at.y, 46 * fminf(crater->size, 2),
               colour_faded(0xFFFF5010U, heat * (0.7f + 0.15f * sinf((float)age / 4))));
    for (int32_t puff = 0; puff < 3; puff++) {
        const float spent = (float)((age + puff * 24) % 72) / 72;
        const Sprite smoke = art_stepped(painter->art, painter->art->props[PROP_SMOKE], puff,
                                         painter_art_scale(painter, fminf(crater->size, 1.2f) * (0.4f + 0.8f * spent)));
        paint_sprite(&above, smoke, at.x + 22 * spent, at.y + 12 * spent,
                     colour_faded(0xFF383434U, heat * 2 * spent * (1 - spent)));
    }
}

static void paint_crater(const Painter *painter, const Crater *crater, int32_t number, FramePoint at)
{
    const Colour light = sky_light(painter->frame);
    const Sprite sprite =
        art_stepped(painter->art, painter->art->props[PROP_CRATER], number, painter_art_scale(painter, crater->size));
    paint_sprite(painter, sprite, at.x, at.y, light);
    if (crater->hulk.def != NOT_FOUND) {
        Craft hulk = craft_posed(painter, &crater->hulk, at);
        hulk.turn += (float)(number % 5 - 2) * 0.2f + 0.1f;
        paint_sprite(painter, craft_sprite(painter, &hulk, 0.85f), at.x, at.y,
                     colour_faded(colour_mixed(light, COLOUR_BLACK, 0.68f), 0.8f));
    }
    const int32_t age = painter->frame->world->progress.tick - crater->tick;
    if (age >= 0 && age < SMOULDER_TICKS) {
        paint_smoulder(painter, crater, at, age);
    }
}

static void paint_craters(const Painter *field)
{
    const Frame *frame = field->frame;
    const Painter ground = field_ground_painter(field);
    const Decor *decor = &frame->scene->decor;
    const double top = field_distance(frame) + FIELD_HEIGHT;
    for (int32_t i = 0; i < int_min(decor->craters_made, MAX_CRATERS); i++) {
        const Crater *crater = &decor->craters[i];
        const Enemy *deck = world_enemy(frame->world, crater->deck);
        const Painter painter = painter_on(&ground, deck ? DEPTH_DECK_CRATERS : DEPTH_CRATERS);
        const FramePoint origin = deck ? field_place(field, deck->position, deck->travel) : (FramePoint){0};
        const FramePoint at = {origin.x + crater->x, (float)((deck ? origin.y : top) - crater->row)};
        if ((deck || !crater->deck) && at.y < FIELD_HEIGHT + 40 * crater->size + 60) {
            paint_crater(&painter, crater, i, at);
        }
    }
}

// A ring closes on the muzzle while a star there turns upright and hardens. The shot comes as they meet.
static void paint_glint(const Painter *field, const Glint *glint, const Enemy *enemy)
{
    const Painter painter = painter_on(field, DEPTH_GLINTS);
    Art *art = painter.art;
    const FramePoint at = field_place(field, vec2_add(enemy->position, glint->offset), enemy->travel);
    const float left = unit_clamp(((float)glint->left - 1 + field->frame->lag) / (float)glint->ticks);
    const Sprite shade = art_stepped(art, art->props[PROP_GLOW], 0, painter_art_scale(&painter, 0.9f));
    const Sprite ring = art_stretched(art, art->props[PROP_RING], 0, painter_art_scale(&painter, 0.08f + 0.42f * left));
    Sprite star = art_stretched(art, art->props[PROP_FLARE], 0, painter_art_scale(&painter, 2.1f - 0.7f * left));
    star.angle = left * left * (TAU / 5);
    paint_sprite(&painter, shade, at.x, at.y, 0xE0200400U);
    paint_sprite(&painter, ring, at.x, at.y, colour_faded(0xFFFF6018U, unit_clamp(2.6f - 2.2f * left)));
    paint_sprite(&painter, star, at.x, at.y, 0xFFFF5410U);
    star.scale *= 0.62f;
    paint_light(&painter, star, at.x, at.y, colour_faded(0xFFFFF0C0U, 1 - 0.6f * left));
}

// Ticks, between two of them.
static float age_of(const Painter *painter, const Showing *showing)
{
    return fmaxf(0, (float)showing->age + 1 - painter->frame->lag);
}

// It grows quickly at first, as a blast does.
static float size_of(const EffectDef *def, float age)
{
    const float left = unit_clamp(1 - age / (float)def->ticks);
    const float last = fixed_to_float(def->last_scale);
    return last + (fixed_to_float(def->first_scale) - last) * left * left;
}

static bool is_steady(const Showing *showing, const EffectDef *def)
{
    return def->first_scale == def->last_scale && def->appearance.spin == 0 && showing->heading == 0;
}

// In fields of plain pictures.
static float cost_of(const Painter *painter, const Showing *showing)
{
    const EffectDef *def = &painter->frame->content->effects[showing->def];
    const Model *model = art_model(painter->art, painter->frame->content, def->appearance.model);
    const float size = size_of(def, age_of(painter, showing)) / MODEL_PIXELS_PER_FIELD_PIXEL;
    const float area = (float)model->cell_width * size * (float)model->cell_height * size;
    return fminf(1, area / (FIELD_WIDTH * FIELD_HEIGHT)) * FILTERED_COST;
}

static Sprite effect_sprite(const Painter *painter, const Showing *showing, const EffectDef *def, float age)
{
    const Model *model = art_model(painter->art, painter->frame->content, def->appearance.model);
    const int32_t frame = def->appearance.frame_ticks > 0 ? showing->age / def->appearance.frame_ticks
                                                          : showing->age * model->layout.frames / def->ticks;
    const float scale = painter_art_scale(painter, size_of(def, age));
    const float largest = painter_art_scale(painter, fixed_to_float(int_max(def->first_scale, def->last_scale)));
    const bool whole =
        is_steady(showing, def) && (float)model->cell_width * (float)model->cell_height * scale * scale <= LARGEST_KEPT;
    const float kept = whole ? scale : fminf(largest, 1);
    if (scale <= 0) {
        return (Sprite){0};
    }
    Sprite sprite;
    if (!whole && int_max(model->cell_width, model->cell_height) <= LARGEST_IN_STEPS) {
        sprite = art_stretched(painter->art, model, frame, scale);
    } else {
        sprite = art_sprite(painter->art, model, frame, kept);
        sprite.scale = scale / kept;
    }
    sprite.angle = showing->heading + fixed_to_float(def->appearance.spin) * age * (TAU / 360);
    sprite.blend = def->appearance.glows ? BLEND_ADD : BLEND_OVER;
    return sprite;
}

static void paint_showing(const Painter *field, const Showing *showing)
{
    const EffectDef *def = &field->frame->content->effects[showing->def];
    const Painter painter = painter_on(field, (Depth)(depth_of_plane(def->appearance.plane) + 1));
    const float age = age_of(field, showing), lag = field->frame->lag;
    const FramePoint drift = field_turned(def->appearance.drift, showing->heading);
    const float opacity = def->fade_ticks > 0 ? unit_clamp(((float)def->ticks - age) / (float)def->fade_ticks) : 1;
    paint_sprite(&painter, effect_sprite(field, showing, def, age),
                 showing->x - showing->travel_x * lag + drift.x * age,
                 showing->y - showing->travel_y * lag + drift.y * age, colour_faded(def->appearance.tint, opacity));
}

static void paint_showings(const Painter *painter)
{
    const Decor *decor = &painter->frame->scene->decor;
    int32_t first = decor->showing_count;
    float cover = 0;
    while (first > 0 && cover < EFFECTS_COVER) {
        cover += cost_of(painter, &decor->showings[--first]);
    }
    for (int32_t i = first; i < decor->showing_count; i++) {
        paint_showing(painter, &decor->showings[i]);
    }
}

void decor_paint(const Painter *painter)
{
    paint_craters(painter);
    paint_showings(painter);
    wrecks_paint(painter);
    lights_paint(painter);
    const Glint *glints = painter->frame->scene->decor.glints;
    for (const Glint *glint = glints; glint < glints + MAX_GLINTS; glint++) {
        const Enemy *enemy = world_enemy(painter->frame->world, glint->enemy);
        if (glint->left > 0 && enemy && enemy->state == ENEMY_ALIVE) {
            paint_glint(painter, glint, enemy);
        }
    }
}
