// Roads, bridges, bases, piers and runways.
#include "ionwake/engine/noise.h"
#include "scanline.h"

#define MARGIN 14.0F // map pixels around a work that its shadow can reach
#define SLAB 16.0F
#define RIM 2.8F
#define BRIDGE_SPAN 36.0F

// Each layer of every work is painted before the next layer of any, so that works merge where they meet.
typedef enum Layer { LAYER_SHADOW, LAYER_KERB, LAYER_ROAD, LAYER_DECK, LAYER_RUNWAY, LAYER_COUNT } Layer;

// Nothing may cover a peak: a road goes into a tunnel.
static float cover_of(const Scanline *line, int32_t x, float outside)
{
    return scanline_cover(line, outside) * ramp(-14, -22, line->surface->sites[x].field[FIELD_PEAK]);
}

static float afloat(const Scanline *line, int32_t x)
{
    return smooth(14, -2, line->surface->sites[x].field[FIELD_INLAND]);
}

static float weathering(const Scanline *line, int32_t x)
{
    return 1 + 0.09F * line->surface->detail[DETAIL_GRAIN][x] + 0.06F * line->surface->detail[DETAIL_ROCK][x] +
           0.16F * line->surface->sites[x].field[FIELD_SWAY_Y];
}

// Gravel beside a work on land; `shadow` is how far outside its shadow the pixel lies.
static void paint_surroundings(const Scanline *line, int32_t x, float outside, float shadow)
{
    Texel *texel = &line->texels[x];
    const float verge = ramp(4.5F, 0, outside + 4 * line->surface->detail[DETAIL_GRAIN][x]) * (1 - afloat(line, x));
    const float clear = cover_of(line, x, -MARGIN);
    texel->colour = rgb_mix(texel->colour, line->palette->gravel, 0.6F * verge * clear);
    texel->facing *=
        1 - 0.9F * clear * ramp(0.8F, -0.8F, shadow + line->surface->detail[DETAIL_SWELL][x] * afloat(line, x));
}

// How far outside the kerb, which on a bridge widens into a parapet with a pillar at the end of each span.
static float outside_kerb(const Road *road, Spot local, float bridge)
{
    const float outside = road_outside(road, local);
    return bridge > 0.5F ? lesser(outside - 1, greater(outside - 4, off_beat(local.x, BRIDGE_SPAN) - 2.5F)) : outside;
}

static void paint_road(const Scanline *line, int32_t x, const Road *road, Spot from, Layer layer)
{
    const Palette *palette = line->palette;
    const Spot local = spot_into(from, road->axis);
    const float outside = road_outside(road, local);
    if (outside > (layer == LAYER_SHADOW ? MARGIN : 5)) {
        return;
    }
    const float bridge = afloat(line, x);
    if (layer == LAYER_SHADOW) {
        const Spot sunward = spot_into(spot_sunward(from, 6.5F * bridge), road->axis);
        paint_surroundings(line, x, outside, outside_kerb(road, sunward, bridge) + 1 - bridge);
    } else if (layer == LAYER_KERB) {
        const Rgb kerb = rgb_mix(palette->concrete, palette->white_paint, bridge > 0.5F ? 0.45F : 0.15F);
        texel_paint(&line->texels[x], kerb, 1, cover_of(line, x, outside_kerb(road, local, bridge)));
    } else {
        const float dash = greater(fabsf(local.y) - 0.45F, off_beat(local.x, 13) - 3.2F);
        const float tracks = ramp(road->half_width / 3, 0, fabsf(fabsf(local.y) - road->half_width / 2));
        const float joint = bridge > 0.5F ? scanline_cover(line, off_beat(local.x, BRIDGE_SPAN) - 0.4F) : 0;
        Rgb colour = rgb_scale(palette->asphalt, 1 + 0.1F * tracks - 0.3F * joint);
        colour = rgb_mix(colour, palette->white_paint,
                         local.x > 0 && local.x < road->length ? 0.7F * scanline_cover(line, dash) : 0);
        texel_paint(&line->texels[x], rgb_scale(colour, weathering(line, x)), 1, cover_of(line, x, outside + 1));
    }
}

static void paint_road_row(const Scanline *line, const TerrainFeature *feature, Layer layer)
{
    const Road road = road_of(feature);
    const float reach = road.half_width + MARGIN;
    if (feature->width == 0 || line->y < (double)int_min(feature->y, feature->end_y) - reach ||
        line->y > (double)int_max(feature->y, feature->end_y) + reach) {
        return;
    }
    Span span = {0, line->width};
    if (fabsf(road.axis.y) > 0.1F) {
        const float crossing = (float)feature->x + (float)(line->y - feature->y) * road.axis.x / road.axis.y;
        span = scanline_span(line, crossing, reach / fabsf(road.axis.y));
    }
    for (int32_t x = span.begin; x < span.end; x++) {
        paint_road(line, x, &road, shape_offset(feature, scanline_x(line, x), line->y), layer);
    }
}

// A box with its corners cut off.
static float outside_pad(Spot at, Spot half)
{
    const float cut = lesser(0.2F * lesser(half.x, half.y), 9);
    return greater(outside_box(at, half), (fabsf(at.x) + fabsf(at.y) - half.x - half.y + cut) * 0.707F);
}

static Rgb slabs_colour(const Scanline *line, const TerrainFeature *pad, Spot at)
{
    const uint32_t bits = noise_hash((uint32_t)pad->y, floor_of(at.x / SLAB), floor_of(at.y / SLAB));
    const float joint = scanline_cover(line, lesser(off_beat(at.x, SLAB), off_beat(at.y, SLAB)) - 0.3F);
    const Spot in_slab = {off_beat(at.x - SLAB / 2, SLAB), off_beat(at.y - SLAB / 2, SLAB)};
    const float grating = dice(bits, 1) < 0.025F ? scanline_cover(line, outside_box(in_slab, (Spot){4, 3})) : 0;
    const float tone = 0.9F + 0.15F * dice(bits, 0) - 0.24F * joint - grating * (0.15F + 0.35F * off_beat(at.x, 2));
    return rgb_scale(line->palette->concrete, tone);
}

static Rgb base_colour(const Scanline *line, const TerrainFeature *base, Spot at, float outside)
{
    const Spot half = pad_half(base);
    const bool at_corner = fabsf(at.x) > 0.62F * half.x && fabsf(at.y) > half.y - 0.38F * half.x;
    const float hazard =
        greater(fabsf(outside + 6.5F) - 1.6F, (off_beat(fabsf(at.x) - fabsf(at.y), 7) - 1.75F) * 0.707F);
    float paint = at_corner ? hazard : fabsf(outside + 6.5F) - 0.35F;
    const float ring = 0.45F * lesser(half.x, half.y);
    if (ring > 15) {
        paint = lesser(paint, greater(fabsf(spot_length(at) - ring) - 0.5F, 3 - lesser(fabsf(at.x), fabsf(at.y))));
    }
    const Rgb slabs = rgb_scale(slabs_colour(line, base, at), 1 - 0.14F * ramp(-14, -RIM, outside)); // dirt gathers
    return rgb_mix(slabs, line->palette->yellow_paint, 0.7F * scanline_cover(line, paint));
}

// How far outside the nearest white marking; y runs along the runway.
static float outside_markings(Spot at, Spot half)
{
    const float from_end = half.y - fabsf(at.y);
    const float side = fabsf(at.x);
    const float edge_line = greater(fabsf(side - half.x + 2.5F) - 0.5F, 3 - from_end);
    const float keys = greater(greater(fabsf(from_end - 17) - 10, 1.5F - off_beat(side, 5.5F)), side - half.x + 6);
    const float centre_line = greater(greater(side - 0.8F, off_beat(at.y, 26) - 7.5F), 38 - from_end);
    const float aim = outside_box((Spot){side - 0.5F * half.x, from_end - 66}, (Spot){0.1F * half.x, 11});
    return lesser(lesser(edge_line, keys), lesser(centre_line, aim));
}

static Rgb runway_colour(const Scanline *line, const TerrainFeature *runway, Spot at, float outside)
{
    const Rgb shoulder = slabs_colour(line, runway, at);
    Spot half = pad_half(runway);
    if (half.x > half.y) {
        half = (Spot){half.y, half.x};
        at = (Spot){at.y, at.x};
    }
    half = (Spot){half.x - 6, half.y - 6};
    const float streak = dice(noise_hash(0, floor_of(at.x * 0.8F), 0), 0);
    const float rubber =
        streak * ramp(0.6F * half.x + 7, 0, fabsf(at.x)) * ramp(90, 10, fabsf(half.y - fabsf(at.y) - 90));
    const Rgb tarmac = rgb_mix(rgb_scale(line->palette->asphalt, 1.12F), line->palette->white_paint,
                               0.75F * scanline_cover(line, outside_markings(at, half)));
    const float lamp = ramp(1.4F, 0.4F, spot_length((Spot){outside + 4, off_beat(at.y, 26)}));
    const Rgb colour =
        rgb_mix(shoulder, rgb_scale(tarmac, 1 - 0.45F * rubber), scanline_cover(line, outside_box(at, half)));
    return rgb_mix(colour, line->palette->yellow_paint, lamp);
}

// The deck's shadow, and over water the piles that carry it.
static void paint_pad_footing(const Scanline *line, int32_t x, Spot at, Spot half)
{
    const float outside = outside_pad(at, half);
    const float pier = afloat(line, x);
    const float height = 2 + 3 * pier;
    const float shadow =
        lesser(outside_pad(spot_sunward(at, height), half), outside_pad(spot_sunward(at, height / 2), half));
    paint_surroundings(line, x, outside, shadow);
    const float along = half.x - fabsf(at.x) < half.y - fabsf(at.y) ? at.y : at.x;
    const float pile = greater(outside - 1.8F, off_beat(along, SLAB) - 1.5F);
    texel_paint(&line->texels[x], line->palette->asphalt, 1, pier > 0.5F ? cover_of(line, x, pile) : 0);
}

static void paint_pad(const Scanline *line, int32_t x, const TerrainFeature *pad, Layer layer)
{
    const Spot half = pad_half(pad);
    const Spot at = shape_offset(pad, scanline_x(line, x), line->y);
    const float outside = outside_pad(at, half);
    if (layer == LAYER_SHADOW && outside > -1) {
        paint_pad_footing(line, x, at, half);
    } else if (layer == LAYER_KERB && outside > -RIM - 2) {
        const float towards_sun = outside_pad(spot_sunward(at, 1), half) - outside;
        const float facing = 1 + 0.65F * towards_sun * blend(-0.8F, 1, ramp(-RIM + 0.6F, -1, outside));
        const Rgb colour = rgb_scale(line->palette->concrete, 1.12F * weathering(line, x));
        texel_paint(&line->texels[x], colour, facing, cover_of(line, x, outside));
    } else if (layer >= LAYER_DECK && outside < 0) {
        const Rgb colour =
            layer == LAYER_DECK ? base_colour(line, pad, at, outside) : runway_colour(line, pad, at, outside);
        texel_paint(&line->texels[x], rgb_scale(colour, weathering(line, x)), 1, cover_of(line, x, outside + RIM));
    }
}

static void paint_pad_row(const Scanline *line, const TerrainFeature *pad, Layer layer)
{
    const Spot half = pad_half(pad);
    if (pad->width == 0 || pad->length == 0 || fabs(line->y - pad->y) > half.y + MARGIN) {
        return;
    }
    const Span span = scanline_span(line, (float)pad->x, half.x + MARGIN);
    for (int32_t x = span.begin; x < span.end; x++) {
        paint_pad(line, x, pad, layer);
    }
}

void works_paint(const Scanline *line)
{
    for (Layer layer = LAYER_SHADOW; layer < LAYER_COUNT; layer++) {
        for (int32_t i = 0; i < line->near->feature_count; i++) {
            const TerrainFeature *feature = &line->near->features[i];
            const bool footing = layer <= LAYER_KERB;
            if (feature->kind == TERRAIN_ROAD && layer <= LAYER_ROAD) {
                paint_road_row(line, feature, layer);
            } else if ((feature->kind == TERRAIN_BASE && (footing || layer == LAYER_DECK)) ||
                       (feature->kind == TERRAIN_RUNWAY && (footing || layer == LAYER_RUNWAY))) {
                paint_pad_row(line, feature, layer);
            }
        }
    }
}
