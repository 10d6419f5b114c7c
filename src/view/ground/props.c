#include "props.h"

#include "landscape.h"

#define CROWN 0.4F // the share of a tree's height that lifts it out of the ground's shadows

static GroundProp tree_at(const PropPlace *place, Spot shift, float radius, uint32_t bits)
{
    return (GroundProp){PROP_TREE, NULL, {(float)place->x + shift.x, shift.y}, {radius, radius}, {1, 0}, radius, bits};
}

static bool is_within(const PropPlace *place, Spot shift)
{
    const float half = (float)place->size / 2;
    return shift.x >= -half && shift.x < half && shift.y >= -half && shift.y < half;
}

// The one place that holds a lot's centre builds on it.
static bool choose_building(const Landscape *landscape, const PropPlace *place, const Parcel *lot, GroundProp *prop)
{
    const Spot shift = spot_out_of(spot_scale(lot->from_centre, -1), lot->axis);
    const uint32_t bits = noise_hash(lot->bits, 0, 0);
    if (!is_within(place, shift) || settlement_room(place->site->field) < 0.36F * landscape->plan.lot) {
        return false;
    }
    *prop = tree_at(place, shift, 3 + 1.5F * dice(bits, 0), bits);
    prop->axis = bits & 0x10000 ? lot->axis : (Spot){-lot->axis.y, lot->axis.x};
    landscape->build(lot, prop);
    return true;
}

// Bushes move to the nearest edge of their field.
static bool choose_hedge(const PropPlace *place, const Parcel *field, uint32_t bits, GroundProp *prop)
{
    const Spot gap = {field->half.x - fabsf(field->from_centre.x), field->half.y - fabsf(field->from_centre.y)};
    const Spot move = gap.x < gap.y ? (Spot){copysignf(gap.x, field->from_centre.x), 0}
                                    : (Spot){0, copysignf(gap.y, field->from_centre.y)};
    const float radius = dice(bits, 3) < 0.07F ? 3.4F : 1.5F + 0.8F * dice(bits, 2);
    *prop = tree_at(place, spot_out_of(move, field->axis), radius, bits);
    return lesser(gap.x, gap.y) < 2.2F && settlement_room(place->site->field) > 0;
}

static bool choose_stray(const Landscape *landscape, const PropPlace *place, uint32_t bits, GroundProp *prop)
{
    const Spot shift = spot_scale((Spot){dice(bits, 0) - 0.5F, dice(bits, 1) - 0.5F}, (float)place->size);
    *prop = tree_at(place, shift, 0, noise_hash(bits, 0, 0));
    return landscape->bare.scatter && landscape->bare.scatter(place, noise_hash(bits, 1, 0), prop);
}

// The parcel that is painted on top at this place.
static Parcel find_parcel(const TownPlan *plan, const Terrain *near, const PropPlace *place, TerrainFeatureKind kind)
{
    Parcel parcel = {.used = false};
    for (int32_t i = near->feature_count - 1; i >= 0 && !parcel.used; i--) {
        const TerrainFeature *feature = &near->features[i];
        if (feature->kind == kind) {
            parcel = parcel_at(plan, near->seed, feature, shape_offset(feature, (float)place->x, place->y));
        }
    }
    return parcel;
}

static bool is_in_the_way(const Terrain *near, const GroundProp *prop, int32_t row_y)
{
    for (int32_t i = 0; i < near->feature_count; i++) {
        const TerrainFeature *feature = &near->features[i];
        const bool paved =
            feature->kind == TERRAIN_ROAD || feature->kind == TERRAIN_BASE || feature->kind == TERRAIN_RUNWAY;
        float outside = PROP_REACH;
        if (paved) {
            shape_outside(feature, &prop->at.x, (double)row_y + prop->at.y, &outside, 1);
        }
        if (outside < prop->half.x + 2) {
            return true;
        }
    }
    return false;
}

bool prop_choose(const Landscape *landscape, const Terrain *near, const PropPlace *place, GroundProp *prop)
{
    if (place->site->field[FIELD_INLAND] < 0) {
        return false;
    }
    const uint32_t bits = noise_hash(near->seed, place->x, place->y);
    const Parcel lot = find_parcel(&landscape->plan, near, place, TERRAIN_TOWN);
    if (lot.used) {
        return choose_building(landscape, place, &lot, prop) && !is_in_the_way(near, prop, place->y);
    }
    const Parcel field = find_parcel(&landscape->plan, near, place, TERRAIN_FARM);
    const bool chosen = field.used ? landscape->hedges && choose_hedge(place, &field, bits, prop)
                                   : choose_stray(landscape, place, bits, prop);
    return chosen && !is_in_the_way(near, prop, place->y);
}

static void cast_tree_shadow(const Scanline *line, const GroundProp *tree, float dy)
{
    const float radius = tree->half.x + 0.6F;
    const Spot sunward = spot_sunward((Spot){-tree->at.x, dy}, 0.75F * tree->height);
    if (fabsf(sunward.y) >= 1.2F * radius) {
        return;
    }
    const Span span = scanline_span(line, -sunward.x, 1.2F * radius);
    const float shrink = 1 / (radius * radius);
    for (Patch *patch = span.begin; patch < span.end; patch++) {
        FOR_LANES (i) {
            const float dx = patch->x[i] + sunward.x;
            const float ellipse =
                (dx * dx + sunward.y * sunward.y + 0.6F * dx * sunward.y) * shrink; // long away from the sun
            patch->facing[i] *= 0.25F + 0.75F * ramp(0.55F, 1.1F, ellipse);
        }
    }
}

static void paint_tree(const Scanline *line, const GroundProp *tree, float dy)
{
    const float radius = tree->half.x;
    if (fabsf(dy) >= radius + 1) {
        return;
    }
    const Span span = scanline_span(line, tree->at.x, radius + 1);
    const float shrink = 1 / radius;
    const float kind = 0.65F * dice(tree->bits, 1) + 0.2F;
    for (Patch *patch = span.begin; patch < span.end; patch++) {
        FOR_LANES (i) {
            const float grain = patch->details[DETAIL_GRAIN][i];
            const Spot at = {(patch->x[i] - tree->at.x) * shrink, dy * shrink};
            const float dome = 1 - at.x * at.x - at.y * at.y + 0.45F * grain;
            const float top = CROWN * radius * (0.6F + dome);
            Texel texel = patch_texel(patch, i);
            const float cover = scanline_cover(line, -dome * radius / 2) *
                                saturate(0.5F + (top - texel.top) * line->scale * (1 / CROWN));
            const Rgb leaves = rgb_mix(line->palette->dark_leaves, line->palette->light_leaves,
                                       saturate(kind - 0.7F * patch->field[FIELD_LUSH][i]));
            const float facing = greater(0.5F + 0.6F * dome + 0.7F * (at.y - at.x) + 0.5F * grain, 0);
            texel_paint(&texel, rgb_scale(leaves, 0.8F + 0.28F * dome), facing, cover);
            texel.top = greater(texel.top, only_if(cover > 0) * top);
            patch_put(patch, i, texel);
        }
    }
}

static float outside_prop(const GroundProp *prop, Spot from)
{
    return blend(spot_length(from) - prop->half.x, outside_box(spot_into(from, prop->axis), prop->half),
                 only_if(prop->shape == PROP_BOX));
}

static float reach_of(const GroundProp *prop)
{
    return (prop->shape == PROP_BOX ? spot_length(prop->half) : prop->half.x) + 1;
}

float prop_extent(const GroundProp *prop)
{
    return fabsf(prop->at.y) + reach_of(prop) + prop->height;
}

static void cast_shadow(const Scanline *line, const GroundProp *prop, float dy)
{
    const float reach = reach_of(prop) + prop->height / 2;
    if (prop->height == 0 || fabsf(dy + prop->height / 2) >= reach) {
        return;
    }
    const Span span = scanline_span(line, prop->at.x + prop->height / 2, reach);
    for (Patch *patch = span.begin; patch < span.end; patch++) {
        FOR_LANES (i) {
            const Spot from = {patch->x[i] - prop->at.x, dy};
            const float outside =
                lesser(lesser(outside_prop(prop, from), outside_prop(prop, spot_sunward(from, prop->height / 2))),
                       outside_prop(prop, spot_sunward(from, prop->height)));
            Texel texel = patch_texel(patch, i);
            texel.facing *= ramp(-0.5F, 0.7F, outside);
            texel_dim(&texel, 0.8F + 0.2F * ramp(-1, 1, outside));
            patch_put(patch, i, texel);
        }
    }
}

static void paint_prop(const Scanline *line, const GroundProp *prop, float dy)
{
    const float reach = reach_of(prop);
    if (fabsf(dy) >= reach) {
        return;
    }
    const Part middle = {{0, 0}, prop->half, prop->axis, 0, prop->bits};
    const Span span = scanline_span(line, prop->at.x, reach);
    for (Patch *patch = span.begin; patch < span.end; patch++) {
        Parts parts;
        FOR_LANES (i) {
            const Spot from = {patch->x[i] - prop->at.x, dy};
            const float outside = outside_prop(prop, from);
            parts_put(&parts, i, part_point(middle, from, outside), scanline_cover(line, outside));
        }
        patch_paint_parts(line, patch, prop->painter, &parts);
    }
}

VECTORISED(props_cast_shadows, (const Scanline *line, const GroundProp *props, int32_t count, float y),
           (line, props, count, y))
{
    for (const GroundProp *prop = props; prop < props + count; prop++) {
        if (prop->shape == PROP_TREE) {
            cast_tree_shadow(line, prop, y - prop->at.y);
        } else {
            cast_shadow(line, prop, y - prop->at.y);
        }
    }
}

VECTORISED(props_paint, (const Scanline *line, const GroundProp *props, int32_t count, float y),
           (line, props, count, y))
{
    for (const GroundProp *prop = props; prop < props + count; prop++) {
        if (prop->shape == PROP_TREE) {
            paint_tree(line, prop, y - prop->at.y);
        } else {
            paint_prop(line, prop, y - prop->at.y);
        }
    }
}
