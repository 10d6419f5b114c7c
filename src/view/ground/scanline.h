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
    const void *own; // more colours, where two landscapes share their painters
} Palette;

// The seam on the edge of what is solid, in every landscape. Nothing else may come near this colour.
static const Rgb warning_orange = HEX(0xf89838);

// The repeating noises. The first two are the same in every landscape.
typedef enum Detail { DETAIL_GRAIN, DETAIL_ROCK, DETAIL_BROAD, DETAIL_FINE, DETAIL_COUNT } Detail;

// What lies under a pixel before anything is painted.
typedef struct GroundSample {
    float field[FIELD_COUNT];       // of its Site, with the rock's depth made exact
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

// The samples and texels of LANES neighbouring pixels, with an array for each of their numbers.
typedef struct Patch {
    float field[FIELD_COUNT][LANES];
    float details[DETAIL_COUNT][LANES];
    float x[LANES], solid[LANES], height[LANES], slope_x[LANES], slope_y[LANES];
    float red[LANES], green[LANES], blue[LANES], facing[LANES];
    float glow_red[LANES], glow_green[LANES], glow_blue[LANES], top[LANES];
} Patch;

typedef struct Scanline {
    const Landscape *landscape;
    const Palette *palette;
    const Terrain *near; // only the features that can matter on this row
    const Solids *solids;
    Patch *patches;
    int32_t patch_count;
    float scale, step; // window pixels per map pixel, and the reverse
    double y;          // the map's row
    float rough_y;     // the same, for vector code; far up the map it loses the fractions
} Scanline;

typedef struct Span {
    Patch *begin, *end;
} Span;

// A point of something built: a road, a pad, a wall, a field, a prop. Lengths are in its own frame.
typedef struct Part {
    Spot at;       // from its middle
    Spot half;     // of its size
    Spot axis;     // its x on the map; along it, if it has a direction
    float outside; // the distance from its outline; below 0 within it
    uint32_t bits; // its own random number
} Part;

// What a painter is told of each pixel of a patch: a Part, and how much of the pixel that covers.
typedef struct Parts {
    float x[LANES], y[LANES], half_x[LANES], half_y[LANES], axis_x[LANES], axis_y[LANES], outside[LANES];
    uint32_t bits[LANES];
    float cover[LANES];
} Parts;

// Paints something built over what the patch holds. PAINTER, below, defines one.
typedef void PartPainter(const Scanline *line, Patch *patch, const Parts *parts);

// The patches that hold the pixels within `reach` of a map x.
static inline Span scanline_span(const Scanline *line, float centre, float reach)
{
    const float middle = (centre - GROUND_LEFT + 0.5F) * line->scale;
    const int32_t width = line->patch_count * LANES;
    const int32_t begin = int_clamp((int32_t)(middle - reach * line->scale), 0, width);
    const int32_t end = int_clamp((int32_t)(middle + reach * line->scale) + 1, 0, width);
    return (Span){line->patches + begin / LANES, line->patches + (end + LANES - 1) / LANES};
}

static inline GroundSample patch_sample(const Scanline *line, const Patch *patch, int32_t i)
{
    GroundSample at;
    UNROLLED
    for (int32_t field = 0; field < FIELD_COUNT; field++) {
        at.field[field] = patch->field[field][i];
    }
    at.place = (Spot){patch->x[i], line->rough_y};
    at.grain = patch->details[DETAIL_GRAIN][i];
    at.rock = patch->details[DETAIL_ROCK][i];
    at.broad = patch->details[DETAIL_BROAD][i];
    at.fine = patch->details[DETAIL_FINE][i];
    at.solid = patch->solid[i];
    at.height = patch->height[i];
    at.slope = (Spot){patch->slope_x[i], patch->slope_y[i]};
    return at;
}

static inline Texel patch_texel(const Patch *patch, int32_t i)
{
    return (Texel){{patch->red[i], patch->green[i], patch->blue[i]},
                   patch->facing[i],
                   {patch->glow_red[i], patch->glow_green[i], patch->glow_blue[i]},
                   patch->top[i]};
}

static inline void patch_put(Patch *patch, int32_t i, Texel texel)
{
    patch->red[i] = texel.colour.r;
    patch->green[i] = texel.colour.g;
    patch->blue[i] = texel.colour.b;
    patch->facing[i] = texel.facing;
    patch->glow_red[i] = texel.glow.r;
    patch->glow_green[i] = texel.glow.g;
    patch->glow_blue[i] = texel.glow.b;
    patch->top[i] = texel.top;
}

static inline Part parts_get(const Parts *parts, int32_t i)
{
    return (Part){{parts->x[i], parts->y[i]},
                  {parts->half_x[i], parts->half_y[i]},
                  {parts->axis_x[i], parts->axis_y[i]},
                  parts->outside[i],
                  parts->bits[i]};
}

static inline void parts_put(Parts *parts, int32_t i, Part part, float cover)
{
    parts->x[i] = part.at.x;
    parts->y[i] = part.at.y;
    parts->half_x[i] = part.half.x;
    parts->half_y[i] = part.half.y;
    parts->axis_x[i] = part.axis.x;
    parts->axis_y[i] = part.axis.y;
    parts->outside[i] = part.outside;
    parts->bits[i] = part.bits;
    parts->cover[i] = cover;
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
    const float skyward = (0.4F * at->slope.x - at->slope.y) / (1 + fabsf(at->slope.x) + fabsf(at->slope.y));
    return texel_of(rgb_scale(colour, 1 + 0.55F * skyward * lesser(shade, 1)), facing);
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

// The middle of a base, runway or wall, with its axis along its longer side.
static inline Part part_of_pad(const TerrainFeature *pad)
{
    const Spot half = pad_half(pad);
    const uint32_t bits = (uint32_t)pad->y;
    return half.x >= half.y ? (Part){{0, 0}, half, {1, 0}, 0, bits} : (Part){{0, 0}, {half.y, half.x}, {0, 1}, 0, bits};
}

// The point of a part that lies `from` its middle on the map.
static inline Part part_point(Part middle, Spot from, float outside)
{
    return (Part){spot_into(from, middle.axis), middle.half, middle.axis, outside, middle.bits};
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

// 0 in the shadow of something round that stands in the middle of the part, and 1 out of it.
static inline float part_round_shadow(const Part *part, float radius, float height)
{
    return ramp(-2, 2, spot_length(part_sunward(part, height)) - radius);
}

// Lays a texel over one of a patch's.
static inline void patch_cover(Patch *patch, int32_t i, Texel over, float cover)
{
    Texel texel = patch_texel(patch, i);
    texel_cover(&texel, over, cover);
    patch_put(patch, i, texel);
}

static inline void patch_paint_parts(const Scanline *line, Patch *patch, PartPainter *painter, const Parts *parts)
{
    if (any_above(parts->cover, 0)) {
        painter(line, patch, parts);
    }
}

// Stands for the head of a function that paints one pixel, and makes a PartPainter of it. The function has
//
//     const Scanline *line, const GroundSample *at, const Part *part, Texel *texel
//
// and changes `texel`, which holds what lies beneath. The result is cut to the part's outline, but pixels beyond that
// are painted too, and must come out as numbers.
#define PAINTER(name)                                                                                                  \
    void name(const Scanline *line, Patch *patch, const Parts *parts);                                                 \
    static inline void name##_pixel(const Scanline *line, const GroundSample *at, const Part *part, Texel *texel);     \
    VECTORISED(name, (const Scanline *line, Patch *restrict patch, const Parts *parts), (line, patch, parts))          \
    {                                                                                                                  \
        FOR_LANES (i) {                                                                                                \
            const GroundSample at = patch_sample(line, patch, i);                                                      \
            const Part part = parts_get(parts, i);                                                                     \
            Texel texel = patch_texel(patch, i);                                                                       \
            name##_pixel(line, &at, &part, &texel);                                                                    \
            patch_cover(patch, i, texel, parts->cover[i]);                                                             \
        }                                                                                                              \
    }                                                                                                                  \
    static inline void name##_pixel(const Scanline *line, const GroundSample *at, const Part *part, Texel *texel)

// The painters that follow the landscape's own, in the order of their work. Props come before the last.
void settlements_paint(const Scanline *line);
void roads_paint(const Scanline *line);
void walls_paint(const Scanline *line);
