// Roads, bridges, bases, piers and runways.
#include "landscape.h"

#define MARGIN 14.0F // map pixels around a road or pad that its shadow can reach
#define PILE_GAP 16.0F
#define RIM 2.8F
#define BRIDGE_SPAN 36.0F

// Each layer of every road and pad is painted before the next layer of any, so that they merge where they meet.
typedef enum RoadLayer { LAYER_SHADOW, LAYER_KERB, LAYER_ROAD, LAYER_DECK, LAYER_RUNWAY, LAYER_COUNT } RoadLayer;

// Nothing may cover a peak: a road goes into a tunnel.
static float cover_of(const Scanline *line, const GroundSample *at, float outside)
{
    return scanline_cover(line, outside) * ramp(-14, -22, at->field[FIELD_PEAK]);
}

// Gravel beside a road or pad on land; `shadow` is how far outside its shadow the pixel lies.
static void paint_surroundings(const Scanline *line, const GroundSample *at, float outside, float shadow, Texel *texel)
{
    const float verge = ramp(4.5F, 0, outside + 4 * at->grain) * (1 - sample_afloat(at));
    const float clear = cover_of(line, at, -MARGIN);
    texel_tint(texel, line->palette->gravel, 0.6F * verge * clear);
    texel->facing *= 1 - 0.9F * clear * ramp(0.8F, -0.8F, shadow + at->grain * sample_afloat(at));
}

// How far outside the kerb, which on a bridge widens into a parapet with a pillar at the end of each span.
static float outside_kerb(const Road *road, Spot local, float bridge)
{
    const float outside = road_outside(road, local);
    const float parapet = lesser(outside - 1, greater(outside - 4, off_beat(local.x, BRIDGE_SPAN) - 2.5F));
    return blend(outside, parapet, only_if(bridge > 0.5F));
}

// `origin` is where map x 0 of this row lies from the road's start.
static void paint_road(const Scanline *line, Patch *patch, Road road, Spot origin, RoadLayer layer)
{
    if (layer == LAYER_SHADOW) {
        FOR_LANES (i) {
            const GroundSample at = patch_sample(line, patch, i);
            const Spot from = {origin.x + at.place.x, origin.y};
            const float bridge = sample_afloat(&at);
            const Spot sunward = spot_into(spot_sunward(from, 6.5F * bridge), road.axis);
            Texel texel = patch_texel(patch, i);
            paint_surroundings(line, &at, road_outside(&road, spot_into(from, road.axis)),
                               outside_kerb(&road, sunward, bridge) + 1 - bridge, &texel);
            patch_put(patch, i, texel);
        }
    } else if (layer == LAYER_KERB) {
        FOR_LANES (i) {
            const GroundSample at = patch_sample(line, patch, i);
            const Spot local = spot_into((Spot){origin.x + at.place.x, origin.y}, road.axis);
            const float bridge = sample_afloat(&at);
            const Rgb kerb =
                rgb_mix(line->palette->concrete, line->palette->white_paint, 0.15F + 0.3F * only_if(bridge > 0.5F));
            Texel texel = patch_texel(patch, i);
            texel_paint(&texel, kerb, 1, cover_of(line, &at, outside_kerb(&road, local, bridge)));
            patch_put(patch, i, texel);
        }
    } else {
        const Spot half = {road.length / 2, road.half_width};
        Parts parts;
        FOR_LANES (i) {
            const GroundSample at = patch_sample(line, patch, i);
            const Spot local = spot_into((Spot){origin.x + at.place.x, origin.y}, road.axis);
            const Part part = {{local.x - half.x, local.y}, half, road.axis, road_outside(&road, local), 0};
            parts_put(&parts, i, part, cover_of(line, &at, part.outside + 1));
        }
        patch_paint_parts(line, patch, line->landscape->road, &parts);
    }
}

static VECTORISED(paint_road_row, (const Scanline *line, const TerrainFeature *feature, RoadLayer layer),
                  (line, feature, layer))
{
    const float reach = (float)feature->width / 2 + MARGIN;
    if (feature->width == 0 || line->y < (double)int_min(feature->y, feature->end_y) - reach ||
        line->y > (double)int_max(feature->y, feature->end_y) + reach) {
        return;
    }
    const Road road = road_of(feature);
    const Spot origin = shape_offset(feature, 0, line->y);
    const Span span =
        fabsf(road.axis.y) > 0.1F
            ? scanline_span(line, origin.y * road.axis.x / road.axis.y - origin.x, reach / fabsf(road.axis.y))
            : scanline_span(line, (float)(feature->x + feature->end_x) / 2, road.length / 2 + reach);
    for (Patch *patch = span.begin; patch < span.end; patch++) {
        paint_road(line, patch, road, origin, layer);
    }
}

// A box with its corners cut off.
static float outside_pad(Spot at, Spot half)
{
    return outside_octagon(at, half, lesser(0.2F * lesser(half.x, half.y), 9));
}

// The deck's shadow, and over water the piles that carry it.
static void paint_footing(const Scanline *line, const GroundSample *at, Spot from, Spot half, Texel *texel)
{
    const float outside = outside_pad(from, half);
    const float pier = sample_afloat(at);
    const float height = 2 + 3 * pier;
    const float shadow =
        lesser(outside_pad(spot_sunward(from, height), half), outside_pad(spot_sunward(from, height / 2), half));
    paint_surroundings(line, at, outside, shadow, texel);
    const float along = half.x - fabsf(from.x) < half.y - fabsf(from.y) ? from.y : from.x;
    const float pile = greater(outside - 1.8F, off_beat(along, PILE_GAP) - 1.5F);
    texel_paint(texel, line->palette->asphalt, 1, only_if(pier > 0.5F) * cover_of(line, at, pile));
}

static void paint_rim(const Scanline *line, const GroundSample *at, Spot from, Spot half, Texel *texel)
{
    const float outside = outside_pad(from, half);
    const float towards_sun = outside_pad(spot_sunward(from, 1), half) - outside;
    const float facing = 1 + 0.65F * towards_sun * blend(-0.8F, 1, ramp(-RIM + 0.6F, -1, outside));
    const Rgb colour = rgb_scale(line->palette->concrete, 1.12F * sample_weathering(at));
    texel_paint(texel, colour, facing, cover_of(line, at, outside));
}

// Paints the rim of a pad, or else its footing. Neither reaches far within it.
static void paint_edge(const Scanline *line, Patch *patch, Spot origin, Spot half, bool rim)
{
    const float inset = rim ? RIM + 2 : 1;
    float cover[LANES];
    FOR_LANES (i) {
        cover[i] = only_if(outside_pad((Spot){origin.x + patch->x[i], origin.y}, half) > -inset);
    }
    if (any_above(cover, 0)) {
        FOR_LANES (i) {
            const GroundSample at = patch_sample(line, patch, i);
            Texel texel = patch_texel(patch, i);
            const Spot from = {origin.x + at.place.x, origin.y};
            if (rim) {
                paint_rim(line, &at, from, half, &texel);
            } else {
                paint_footing(line, &at, from, half, &texel);
            }
            patch_cover(patch, i, texel, cover[i]);
        }
    }
}

static VECTORISED(paint_pad_row, (const Scanline *line, const TerrainFeature *pad, RoadLayer layer), (line, pad, layer))
{
    const Spot half = pad_half(pad);
    const Spot origin = shape_offset(pad, 0, line->y);
    if (pad->width == 0 || pad->length == 0 || fabsf(origin.y) > half.y + MARGIN) {
        return;
    }
    const Part middle = part_of_pad(pad);
    const Span span = scanline_span(line, (float)pad->x, half.x + MARGIN);
    for (Patch *patch = span.begin; patch < span.end; patch++) {
        if (layer == LAYER_SHADOW) {
            paint_edge(line, patch, origin, half, false);
        } else if (layer == LAYER_KERB) {
            paint_edge(line, patch, origin, half, true);
        } else {
            Parts parts;
            FOR_LANES (i) {
                const GroundSample at = patch_sample(line, patch, i);
                const Spot from = {origin.x + at.place.x, origin.y};
                const float outside = outside_pad(from, half);
                parts_put(&parts, i, part_point(middle, from, outside), cover_of(line, &at, outside + RIM));
            }
            patch_paint_parts(line, patch, layer == LAYER_DECK ? line->landscape->base : line->landscape->runway,
                              &parts);
        }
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
