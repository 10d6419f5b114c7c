// One row of window pixels on its way to the screen. Nature fills it, people's works and props paint over that, and
// only then is it lit, so that a mountain's shadow falls across all of them alike.
#pragma once

#include "ionwake/view/ground.h"
#include "palette.h"
#include "relief.h"

typedef enum Detail { DETAIL_GRAIN, DETAIL_ROCK, DETAIL_SWELL, DETAIL_RIPPLE, DETAIL_COUNT } Detail;

// What lies under each pixel before anything is painted. One entry wider than the picture, for the slope at its edge.
typedef struct Surface {
    Site *sites; // with the peak's depth made exact
    float *heights;
    float *detail[DETAIL_COUNT];
} Surface;

typedef struct Texel {
    Rgb colour;
    float facing; // facing_of its slope, dimmed by the shadows of small things
    float top;    // of the highest prop so far
} Texel;

typedef struct Scanline {
    const Palette *palette;
    const Terrain *near;
    const Surface *surface;
    const float *heights_below; // of the next row down the screen
    Texel *texels;
    int32_t width;
    float scale, step; // window pixels per map pixel, and the reverse
    double y;          // map
} Scanline;

typedef struct Span {
    int32_t begin, end; // columns
} Span;

// The map x of a column's centre. The terrain's whole coordinates are the centres of map pixels.
static inline float scanline_x(const Scanline *line, int32_t column)
{
    return GROUND_LEFT - 0.5F + ((float)column + 0.5F) * line->step;
}

static inline Span scanline_span(const Scanline *line, float centre, float reach)
{
    const float middle = (centre - GROUND_LEFT + 0.5F) * line->scale;
    return (Span){int_max((int32_t)(middle - reach * line->scale), 0),
                  int_min((int32_t)(middle + reach * line->scale) + 1, line->width)};
}

// How much of a pixel a shape covers, when the pixel's centre is this far outside it.
static inline float scanline_cover(const Scanline *line, float outside)
{
    return saturate(0.5F - outside * line->scale);
}

static inline void texel_paint(Texel *texel, Rgb colour, float facing, float cover)
{
    texel->colour = rgb_mix(texel->colour, colour, cover);
    texel->facing = blend(texel->facing, facing, cover);
}

// The painters, in the order of their work. Props come last.
void nature_paint(const Scanline *line);
void settlements_paint(const Scanline *line);
void works_paint(const Scanline *line);
