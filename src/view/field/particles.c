// How each kind of particle is drawn.
#include "../scene/effects.h"
#include "field.h"

#include <math.h>

enum { STREAK_ANGLES = 64 };

typedef enum Frames { FRAME_ANY, FRAMES_IN_TURN } Frames;
typedef enum Fit {
    FIT_STEPPED, // upright, in one of a few sizes: the quickest
    FIT_STREAK,  // small and quick: in one of a few sizes and angles
    FIT_TURNED,
    FIT_SMOOTH, // for a size that the eye follows
} Fit;

typedef struct Style {
    Prop prop;
    Depth depth;
    Blend blend;
    Colour colour;
    Frames frames;
    Fit fit;
    float first_size, last_size; // factors
    float fade_from;             // the share of its life after which it fades
} Style;

// clang-format off
static const Style STYLES[LOOK_COUNT] = {
    [LOOK_FIREBALL]   = {PROP_EXPLOSION, DEPTH_FIRE,   BLEND_OVER, 0xFFFFFFFF, FRAMES_IN_TURN, FIT_TURNED,  1,    1,    0.9f},
    [LOOK_FIRE]       = {PROP_EXPLOSION, DEPTH_FIRE,   BLEND_OVER, 0xFFFFFFFF, FRAMES_IN_TURN, FIT_STEPPED, 1,    1,    0.9f},
    [LOOK_FIRE_GLOW]  = {PROP_GLOW,      DEPTH_SPARKS, BLEND_ADD,  0xC0FF7A20, FRAME_ANY,      FIT_STEPPED, 1,    1,    0},
    [LOOK_EMBER]      = {PROP_SPARK,     DEPTH_SPARKS, BLEND_ADD,  0xFFFFC070, FRAME_ANY,      FIT_STREAK,  1.2f, 0.6f, 0.5f},
    [LOOK_SMOKE]      = {PROP_SMOKE,     DEPTH_SMOKE,  BLEND_OVER, 0x98585050, FRAME_ANY,      FIT_STEPPED, 0.7f, 1.5f, 0.2f},
    [LOOK_TRAIL]      = {PROP_SMOKE,     DEPTH_SMOKE,  BLEND_OVER, 0x70E0E8F0, FRAME_ANY,      FIT_STEPPED, 0.6f, 1.4f, 0},
    [LOOK_DEBRIS]     = {PROP_DEBRIS,    DEPTH_FIRE,   BLEND_OVER, 0xFFFFFFFF, FRAME_ANY,      FIT_TURNED,  1,    0.5f, 0.7f},
    [LOOK_SHOCK]      = {PROP_RING,      DEPTH_SPARKS, BLEND_ADD,  0x90FFD8A8, FRAME_ANY,      FIT_SMOOTH,  0.2f, 1,    0},
    [LOOK_SPLASH]     = {PROP_SPLASH,    DEPTH_WAKES,  BLEND_OVER, 0xD0FFFFFF, FRAMES_IN_TURN, FIT_STEPPED, 1,    1,    0.7f},
    [LOOK_FOAM]       = {PROP_FOAM,      DEPTH_WAKES,  BLEND_OVER, 0x70D8F0F0, FRAME_ANY,      FIT_STEPPED, 0.8f, 1.7f, 0},
    [LOOK_ION_SPARK]  = {PROP_SPARK,     DEPTH_SPARKS, BLEND_ADD,  0xFF70E0FF, FRAME_ANY,      FIT_STREAK,  1.2f, 0.7f, 0.4f},
    [LOOK_ION_FLARE]  = {PROP_FLARE,     DEPTH_SPARKS, BLEND_ADD,  0xE060D8FF, FRAME_ANY,      FIT_STEPPED, 1.1f, 0.7f, 0.3f},
    [LOOK_ION_GLOW]   = {PROP_GLOW,      DEPTH_SPARKS, BLEND_ADD,  0xE040A0FF, FRAME_ANY,      FIT_STEPPED, 1,    1,    0},
    [LOOK_ION_WAVE]   = {PROP_RING,      DEPTH_SPARKS, BLEND_ADD,  0xF060C8FF, FRAME_ANY,      FIT_SMOOTH,  0.1f, 1,    0.2f},
    [LOOK_DULL_SPARK] = {PROP_SPARK,     DEPTH_SPARKS, BLEND_ADD,  0xC0B0B8C0, FRAME_ANY,      FIT_STREAK,  1,    0.6f, 0.3f},
    [LOOK_MUZZLE]     = {PROP_FLARE,     DEPTH_SPARKS, BLEND_ADD,  0xFFFFC080, FRAME_ANY,      FIT_STEPPED, 1.1f, 0.6f, 0.3f},
    [LOOK_GLITTER]    = {PROP_FLARE,     DEPTH_SPARKS, BLEND_ADD,  0xFFFFE890, FRAME_ANY,      FIT_STEPPED, 1,    0.3f, 0.5f},
    [LOOK_GIFT_WAVE]  = {PROP_RING,      DEPTH_SPARKS, BLEND_ADD,  0xE090FFC8, FRAME_ANY,      FIT_SMOOTH,  0.2f, 1,    0.2f},
};
// clang-format on

static Sprite fitted(Art *art, Fit fit, const Model *model, int32_t frame, float scale, float angle)
{
    if (fit == FIT_STEPPED) {
        return art_stepped(art, model, frame, scale);
    }
    if (fit == FIT_STREAK) {
        const float coarse = rintf(angle * (STREAK_ANGLES / TAU)) * (TAU / STREAK_ANGLES);
        return art_turned(art, art_stepped(art, model, frame, scale), coarse);
    }
    Sprite sprite = art_stretched(art, model, frame, scale);
    sprite.angle = fit == FIT_TURNED ? angle : 0;
    return sprite;
}

static void paint_particle(const Painter *field, const Particle *particle)
{
    const Style *style = &STYLES[particle->look];
    const Painter painter = painter_on(field, style->depth);
    const Model *model = painter.art->props[style->prop];
    const float lag = painter.frame->lag;
    const float spent = unit_clamp((particle->age - lag) / particle->life);
    const float grown = 1 - (1 - spent) * (1 - spent);
    const float size = particle->size * (style->first_size + (style->last_size - style->first_size) * grown);
    const float scale = painter_art_scale(&painter, size);
    const int32_t frame = style->frames == FRAMES_IN_TURN ? (int32_t)(spent * ((float)model->layout.frames - 0.01f))
                                                          : (int32_t)(particle->variant >> 8);
    Sprite sprite = fitted(painter.art, style->fit, model, frame, scale, particle->angle);
    sprite.blend = style->blend;
    const Colour colour = style->depth == DEPTH_WAKES ? sky_lit(painter.frame, style->colour) : style->colour;
    paint_sprite(&painter, sprite, particle->x - particle->vx * lag,
                 particle->y - (particle->vy + particle->drift_y) * lag,
                 colour_faded(colour, unit_clamp((1 - spent) / (1 - style->fade_from))));
}

void effects_paint(const Painter *painter)
{
    const Particles *particles = &painter->frame->scene->particles;
    for (int32_t i = 0; i < particles->count; i++) {
        if (particles->items[i].age >= 0) {
            paint_particle(painter, &particles->items[i]);
        }
    }
}
