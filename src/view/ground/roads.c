// Roads, bridges, bases, piers and runways.
#include "landscape.h"

#define MARGIN 14.0F // map pixels around a road or pad that its shadow can reach
#define PILE_GAP 16.0F
#define RIM 2.8F
#define BRIDGE_SPAN 36.0F

// Each layer of every road and pad is painted before the next layer of any, so that they merge where they meet.
typedef enum RoadLayer { LAYER_SHADOW, LAYER_KERB, LAYER_ROAD, LAYER_DECK, LAYER_RUNWAY, LAYER_COUNT } RoadLayer;

// Nothing may cover a peak: a road goes into a tunnel.
static float cover_of(const Scanline *line, int32_t x, float outside)
{
    return scanline_cover(line, outside) * ramp(-14, -22, line->samples[x].field[FIELD_PEAK]);
}

// Gravel beside a road or pad on land; `shadow` is how far outside its shadow the pixel lies.
static void paint_surroundings(const Scanline *line, int32_t x, float outside, float shadow)
{
    Texel *texel = &line->texels[x];
    const float verge = ramp(4.5F, 0, outside + 4 * line->samples[x].grain) * (1 - sample_afloat(&line->samples[x]));
    const float clear = cover_of(line, x, -MARGIN);
    texel->colour = rgb_mix(texel->colour, line->palette->gravel, 0.6F * verge * clear);
    texel->facing *=
        1 - 0.9F * clear * ramp(0.8F, -0.8F, shadow + line->samples[x].grain * sample_afloat(&line->samples[x]));
}

// How far outside the kerb, which on a bridge widens into a parapet with a pillar at the end of each span.
static float outside_kerb(const Road *road, Spot local, float bridge)
{
    const float outside = road_outside(road, local);
    return bridge > 0.5F ? lesser(outside - 1, greater(outside - 4, off_beat(local.x, BRIDGE_SPAN) - 2.5F)) : outside;
}

static void paint_road(const Scanline *line, int32_t x, const Road *road, Spot from, RoadLayer layer)
{
    const Palette *palette = line->palette;
    const Spot local = spot_into(from, road->axis);
    const float outside = road_outside(road, local);
    if (outside > (layer == LAYER_SHADOW ? MARGIN : 5)) {
        return;
    }
    const float bridge = sample_afloat(&line->samples[x]);
    if (layer == LAYER_SHADOW) {
        const Spot sunward = spot_into(spot_sunward(from, 6.5F * bridge), road->axis);
        paint_surroundings(line, x, outside, outside_kerb(road, sunward, bridge) + 1 - bridge);
    } else if (layer == LAYER_KERB) {
        const Rgb kerb = rgb_mix(palette->concrete, palette->white_paint, bridge > 0.5F ? 0.45F : 0.15F);
        texel_paint(&line->texels[x], kerb, 1, cover_of(line, x, outside_kerb(road, local, bridge)));
    } else {
        const Spot half = {road->length / 2, road->half_width};
        const Part part = {{local.x - half.x, local.y}, half, road->axis, outside, 0};
        scanline_paint_part(line, x, line->landscape->road, &part, cover_of(line, x, outside + 1));
    }
}

static void paint_road_row(const Scanline *line, const TerrainFeature *feature, RoadLayer layer)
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
    return outside_octagon(at, half, lesser(0.2F * lesser(half.x, half.y), 9));
}

// The deck's shadow, and over water the piles that carry it.
static void paint_pad_footing(const Scanline *line, int32_t x, Spot at, Spot half)
{
    const float outside = outside_pad(at, half);
    const float pier = sample_afloat(&line->samples[x]);
    const float height = 2 + 3 * pier;
    const float shadow =
        lesser(outside_pad(spot_sunward(at, height), half), outside_pad(spot_sunward(at, height / 2), half));
    paint_surroundings(line, x, outside, shadow);
    const float along = half.x - fabsf(at.x) < half.y - fabsf(at.y) ? at.y : at.x;
    const float pile = greater(outside - 1.8F, off_beat(along, PILE_GAP) - 1.5F);
    texel_paint(&line->texels[x], line->palette->asphalt, 1, pier > 0.5F ? cover_of(line, x, pile) : 0);
}

static void paint_pad(const Scanline *line, int32_t x, const TerrainFeature *pad, RoadLayer layer)
{
    const Spot half = pad_half(pad);
    const Spot at = shape_offset(pad, scanline_x(line, x), line->y);
    const float outside = outside_pad(at, half);
    if (layer == LAYER_SHADOW && outside > -1) {
        paint_pad_footing(line, x, at, half);
    } else if (layer == LAYER_KERB && outside > -RIM - 2) {
        const float towards_sun = outside_pad(spot_sunward(at, 1), half) - outside;
        const float facing = 1 + 0.65F * towards_sun * blend(-0.8F, 1, ramp(-RIM + 0.6F, -1, outside));
        const Rgb colour = rgb_scale(line->palette->concrete, 1.12F * sample_weathering(&line->samples[x]));
        texel_paint(&line->texels[x], colour, facing, cover_of(line, x, outside));
    } else if (layer >= LAYER_DECK && outside < 0) {
        const Part part = part_of_pad(pad, at, outside);
        PartPainter *painter = layer == LAYER_DECK ? line->landscape->base : line->landscape->runway;
        scanline_paint_part(line, x, painter, &part, cover_of(line, x, outside + RIM));
    }
}

static void paint_pad_row(const Scanline *line, const TerrainFeature *pad, RoadLayer layer)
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

void roads_paint(const Scanline *line)
{
    for (RoadLayer layer = LAYER_SHADOW; layer < LAYER_COUNT; layer++) {
        for (int32_t i = 0; i < line->near->feature_count; i++) {
            const TerrainFeature *feature = &line->near->features[i];
            const bool footing = layer <= LAYER_KERB;
            if (feature->kind == TERRAIN_ROAD && layer <= LAYER_ROAD &&
                (layer != LAYER_KERB || line->landscape->kerbs)) {
                paint_road_row(line, feature, layer);
            } else if ((feature->kind == TERRAIN_BASE && (footing || layer == LAYER_DECK)) ||
                       (feature->kind == TERRAIN_RUNWAY && (footing || layer == LAYER_RUNWAY))) {
                paint_pad_row(line, feature, layer);
            }
        }
    }
}
