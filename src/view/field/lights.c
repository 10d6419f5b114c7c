// The light that explosions throw on the ground and on what stands there.
#include "field.h"

#include "../light.h"
#include "../scene/effects.h"

#include <math.h>

// Fires are gathered into the squares of a coarse grid, each of which lights one lamp, so the cost has a limit.
enum {
    SQUARE = 160, // field pixels a side
    COLUMNS = FIELD_WIDTH / SQUARE,
    ROWS = FIELD_HEIGHT / SQUARE,
    LAMP_ACROSS = 270,
    MOST_LAMPS = COLUMNS * ROWS,
};

typedef struct Blaze {
    float heat;
    float x, y; // sums, weighted by heat
} Blaze;

static const Colour FIRELIGHT = 0xFFFFB868U;

static float darkness(const Frame *frame)
{
    const Colour light = sky_light(frame);
    return 1 - (float)((light >> 16 & 255) + 2 * (light >> 8 & 255) + (light & 255)) / (4 * 255);
}

// Returns how many squares have any.
static int32_t gather_fires(const Particles *particles, Blaze *blazes)
{
    int32_t lit = 0;
    for (const Particle *fire = particles->items; fire < particles->items + particles->count; fire++) {
        const bool flames = fire->look == LOOK_FIREBALL || fire->look == LOOK_FIRE;
        if ((!flames && fire->look != LOOK_FIRE_GLOW) || fire->age < 0) {
            continue;
        }
        const float heat = fire->size * (flames ? 0.4f : 0.3f) * (1 - fire->age / fire->life);
        Blaze *blaze = &blazes[int_clamp((int32_t)fire->y / SQUARE, 0, ROWS - 1) * COLUMNS +
                               int_clamp((int32_t)fire->x / SQUARE, 0, COLUMNS - 1)];
        lit += blaze->heat == 0 && heat > 0;
        *blaze = (Blaze){blaze->heat + heat, blaze->x + heat * fire->x, blaze->y + heat * fire->y};
    }
    return lit;
}

void lights_paint(const Painter *field)
{
    const Painter painter = painter_on(field, DEPTH_GROUND_LIGHTS);
    Blaze blazes[COLUMNS * ROWS] = {0};
    const int32_t lit = gather_fires(&painter.frame->scene->particles, blazes);
    // A lamp at most doubles what it falls on, so a dark night takes several on one spot.
    const float doublings = (0.8f + 3 * darkness(painter.frame)) * (painter.frame->looks.no_flashes ? 0.4f : 1);
    for (const Blaze *blaze = blazes; blaze < blazes + COUNT_OF(blazes); blaze++) {
        const float strength = doublings * fminf(blaze->heat, 1);
        for (int32_t pass = 0; (float)pass < strength && (pass + 1) * lit <= MOST_LAMPS; pass++) {
            paint_lamp(&painter, (FramePoint){blaze->x / blaze->heat, blaze->y / blaze->heat}, LAMP_ACROSS,
                       colour_faded(FIRELIGHT, unit_clamp(strength - (float)pass)));
        }
    }
}
