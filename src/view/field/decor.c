// Draws the decor: the effects that scripts show, and craters.
#include "field.h"

#include <math.h>

enum {
    EFFECTS_COVER = 7 * FILTERED_COST, // times over that effects may cover the field; the oldest are left out
    LARGEST_KEPT = 1 << 18,            // pixels; a larger picture is stretched as it is drawn
};

static void paint_craters(const Painter *field)
{
    const Frame *frame = field->frame;
    const Painter ground = field_ground_painter(field);
    const Decor *decor = &frame->scene->decor;
    const double top = field_distance(frame) + FIELD_HEIGHT;
    const Colour light = sky_light(frame);
    for (int32_t i = 0; i < int_min(decor->craters_made, MAX_CRATERS); i++) {
        const Crater *crater = &decor->craters[i];
        const Enemy *deck = world_enemy(frame->world, crater->deck);
        if (crater->deck && !deck) {
            continue;
        }
        const Painter painter = painter_on(&ground, deck ? DEPTH_DECK_CRATERS : DEPTH_CRATERS);
        const FramePoint origin = deck ? field_place(field, deck->position, deck->travel) : (FramePoint){0};
        const Sprite sprite =
            art_stepped(painter.art, painter.art->props[PROP_CRATER], i, painter_art_scale(&painter, crater->size));
        paint_sprite(&painter, sprite, origin.x + crater->x, (float)((deck ? origin.y : top) - crater->row), light);
    }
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
    Sprite sprite = art_sprite(painter->art, model, frame, kept);
    sprite.scale = scale / kept;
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
}
