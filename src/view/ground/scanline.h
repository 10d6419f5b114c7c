// One row of window pixels on its way to the screen. The landscape fills it, buildings and props paint over that,
// and only then is it lit, so that a mountain's shadow falls across all of them alike.
#pragma once

#include "ionwake/view/ground.h"
#include "site.h"

enum { PALETTE_CROPS = 6, PALETTE_ROOFS = 4 };

// The colours that a landscape lends to the shared painters and the chart. The rest it keeps to itself.
typedef struct Palette {
    Rgb sun, sky, haze; // sun and sky add up to about white on level ground
    Rgb shallows, deep, shore, lowland, upland, crag, summit;
    Rgb dark_leaves, light_leaves;
    Rgb concrete, asphalt, gravel, white_paint, yellow_paint, lamp;
    Rgb crops[PALETTE_CROPS];
    Rgb roofs[PALETTE_ROOFS];
} Palette;

// The seam on the edge of what is solid, in every landscape. Nothing else may come near this colour.
static const Rgb warning_orange = HEX(0xf89838);

// The repeating noises. The first two are the same in every landscape.
typedef enum Detail { DETAIL_GRAIN, DETAIL_ROCK, DETAIL_BROAD, DETAIL_FINE, DETAIL_COUNT } Detail;

// What lies under a pixel before anything is painted.
typedef struct GroundSample {
    const float *field;             // of its Site, with the rock's depth made exact
    Spot place;                     // on the map
    float grain, rock, broad, fine; // the value of each Detail here
    float solid;                    // the depth within rock or a wall
    float height;
    Spot slope; // not known while the height is worked out
} GroundSample;

// A pixel's surface, before it is lit.
typedef struct Texel {
    Rgb colour;
    float facing; // how much sun its slope catches (see facing_of), less the shadows of small things
    Rgb glow;     // its own light, which no shadow dims
    float top;    // how far above the ground whatever stands here catches the sun
} Texel;

typedef struct Scanline {
    const Landscape *landscape;
    const Palette *palette;
    const Terrain *near; // only the features that can matter on this row
    const Solids *solids;
    const GroundSample *samples;
    Texel *texels;
    int32_t width;
    float scale, step; // window pixels per map pixel, and the reverse
    double y;          // the map's row
} Scanline;

typedef struct Span {
    int32_t begin, end; // columns
} Span;

// A point of something built: a road, a pad, a wall, a field, a prop. Lengths are in its own frame.
typedef struct Part {
    Spot at;       // from its middle
    Spot half;     // of its size
    Spot axis;     // its x on the map; along it, if it has a direction
    float outside; // the distance from its outline; below 0 within it
    uint32_t bits; // its own random number
} Part;

// Changes `texel`, which holds what lies beneath. The caller cuts the result to the part's outline.
typedef void PartPainter(const Scanline *line, const GroundSample *at, const Part *part, Texel *texel);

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

static inline Texel texel_of(Rgb colour, float facing)
{
    return (Texel){.colour = colour, .facing = facing};
}

static inline void texel_cover(Texel *texel, Texel over, float cover)
{
    *texel = (Texel){rgb_mix(texel->colour, over.colour, cover), blend(texel->facing, over.facing, cover),
                     rgb_mix(texel->glow, over.glow, cover), blend(texel->top, over.top, cover)};
}

static inline void texel_paint(Texel *texel, Rgb colour, float facing, float cover)
{
    texel_cover(texel, (Texel){.colour = colour, .facing = facing, .top = texel->top}, cover);
}

static inline void texel_tint(Texel *texel, Rgb colour, float share)
{
    texel->colour = rgb_mix(texel->colour, colour, share);
}

static inline void texel_dim(Texel *texel, float gain)
{
    texel->colour = rgb_scale(texel->colour, gain);
}

static inline void texel_light(Texel *texel, Rgb colour, float strength)
{
    texel->glow = rgb_add(texel->glow, rgb_scale(colour, strength));
}

// Lit by its slope. More of the sky's light comes from the north, which keeps some relief in the shadows.
static inline Texel texel_of_ground(Rgb colour, const GroundSample *at)
{
    const float facing = facing_of(at->slope);
    const float shade = ramp(0.7F, 0, facing) + 0.6F * ramp(-1, 3, at->field[FIELD_CEILING] - at->height);
    if (shade > 0) {
        const float skyward = (0.4F * at->slope.x - at->slope.y) / (1 + fabsf(at->slope.x) + fabsf(at->slope.y));
        colour = rgb_scale(colour, 1 + 0.55F * skyward * lesser(shade, 1));
    }
    return texel_of(colour, facing);
}

// Stains and wear on anything built: a gain of about 1.
static inline float sample_weathering(const GroundSample *at)
{
    return 1 + 0.09F * at->grain + 0.06F * at->rock + 0.16F * at->field[FIELD_SWAY_Y];
}

// 1 over water, where a road is a bridge and a base a pier.
static inline float sample_afloat(const GroundSample *at)
{
    return smooth(14, -2, at->field[FIELD_INLAND]);
}

// A base, runway or wall, along its longer side; `from` is from its middle on the map.
static inline Part part_of_pad(const TerrainFeature *pad, Spot from, float outside)
{
    const Spot half = pad_half(pad);
    const uint32_t bits = (uint32_t)pad->y;
    return half.x >= half.y ? (Part){from, half, {1, 0}, outside, bits}
                            : (Part){{from.y, -from.x}, {half.y, half.x}, {0, 1}, outside, bits};
}

// facing_of_ball, for a normal in the part's frame.
static inline float part_facing(const Part *part, Spot normal)
{
    return facing_of_ball(spot_out_of(normal, part->axis));
}

// spot_sunward, in the part's frame.
static inline Spot part_sunward(const Part *part, float height)
{
    return spot_add(part->at, spot_into(spot_sunward((Spot){0, 0}, height), part->axis));
}

// Darkens the texel if it lies in the shadow of something round that stands in the middle of the part.
static inline void part_cast_round_shadow(const Part *part, float radius, float height, Texel *texel)
{
    texel->facing *= ramp(radius - 2, radius + 2, spot_length(part_sunward(part, height)));
}

static inline void scanline_paint_part(const Scanline *line, int32_t x, PartPainter *painter, const Part *part,
                                       float cover)
{
    if (cover >= 1) {
        painter(line, &line->samples[x], part, &line->texels[x]);
    } else if (cover > 0) {
        Texel over = line->texels[x];
        painter(line, &line->samples[x], part, &over);
        texel_cover(&line->texels[x], over, cover);
    }
}

// The painters that follow the landscape's own, in the order of their work. Props come before the last.
void settlements_paint(const Scanline *line);
void roads_paint(const Scanline *line);
void walls_paint(const Scanline *line);
