// Painters that several landscapes use, and the materials that they and the landscapes are made of. Each takes its
// colours from the landscape's palette.
#pragma once

#include "props.h"

// paving.c: flat on the ground.
PartPainter paint_paved_road, paint_concrete_pad, paint_airfield, paint_yard, paint_solar_panels;

// buildings.c: props.
PartPainter paint_house, paint_module, paint_tank, paint_dome, paint_boulder;
// Makes a prop one of the first four, `size` from its middle to its longer end.
void build_box(GroundProp *prop, PartPainter *painter, float size);
void build_round(GroundProp *prop, PartPainter *painter, float size);

// steelwork.c: decks, and what is bolted to them.
PartPainter paint_deck, paint_launch_lane, paint_truss, paint_bulkhead;

#define SLAB 16.0F // map pixels

// Concrete slabs, with a drain here and there.
static inline Rgb slabs_colour(const Scanline *line, Spot at, uint32_t seed)
{
    const uint32_t bits = noise_hash(seed, floor_of(at.x / SLAB), floor_of(at.y / SLAB));
    const float joint = scanline_cover(line, lesser(off_beat(at.x, SLAB), off_beat(at.y, SLAB)) - 0.3F);
    const Spot in_slab = {off_beat(at.x - SLAB / 2, SLAB), off_beat(at.y - SLAB / 2, SLAB)};
    const float grating = only_if(dice(bits, 1) < 0.025F) * scanline_cover(line, outside_box(in_slab, (Spot){4, 3}));
    const float tone = 0.9F + 0.15F * dice(bits, 0) - 0.24F * joint - grating * (0.15F + 0.35F * off_beat(at.x, 2));
    return rgb_scale(line->palette->concrete, tone);
}

// How far outside the stripes of a warning band, which runs `inset` within a part's outline.
static inline float outside_hazard_band(const Part *part, float inset, float half_width)
{
    const float stripes = (off_beat(fabsf(part->at.x) - fabsf(part->at.y), 7) - 1.75F) * 0.707F;
    return greater(fabsf(part->outside + inset) - half_width, stripes);
}

// The plate that a point lies on, in a floor of staggered courses. Each plate of this size may be cut in two, and in
// two again.
static inline Part plate_at(Spot place, Spot size)
{
    const int32_t course = floor_of(place.y / size.y);
    const float across = place.x / size.x + dice(noise_hash(1, course, 0), 0);
    Part plate = {{size.x * (across - (float)floor_of(across) - 0.5F), place.y - size.y * ((float)course + 0.5F)},
                  spot_scale(size, 0.5F),
                  {1, 0},
                  .bits = noise_hash(2, floor_of(across), course)};
    UNROLLED
    for (int32_t cuts = 0; cuts < 2; cuts++) {
        const bool is_cut = dice(plate.bits, 3) < 0.62F;
        const float wide = only_if(plate.half.x > plate.half.y);
        const Spot lost = spot_scale((Spot){wide * plate.half.x, (1 - wide) * plate.half.y}, only_if(is_cut) / 2);
        const uint32_t bits = noise_hash(plate.bits, wide * plate.at.x + (1 - wide) * plate.at.y > 0, 0);
        plate.bits = is_cut ? bits : plate.bits;
        plate.half = (Spot){plate.half.x - lost.x, plate.half.y - lost.y};
        plate.at = (Spot){plate.at.x - copysignf(lost.x, plate.at.x), plate.at.y - copysignf(lost.y, plate.at.y)};
    }
    plate.outside = outside_box(plate.at, plate.half);
    return plate;
}

// 1 for one that stands above the rest.
static inline float plate_pride(const Part *plate)
{
    return only_if(dice(plate->bits, 2) > 0.68F);
}

// Bevelled, and shaded by any neighbour that stands proud of it.
static inline Texel plate_texel(const Scanline *line, const Part *plate, Spot place, Spot size, Rgb colour)
{
    const float sunward = outside_box(part_sunward(plate, 1), plate->half) - plate->outside;
    const float bevel = scanline_cover(line, -plate->outside - 1.4F - 0.8F * plate_pride(plate));
    const float gap = scanline_cover(line, -plate->outside - 0.45F);
    const Spot corner = {plate->half.x - fabsf(plate->at.x) - 3.5F, plate->half.y - fabsf(plate->at.y) - 3.5F};
    const float rivet = scanline_cover(line, outside_box(corner, (Spot){0.5F, 0.5F}));
    Texel texel = texel_of(rgb_scale(colour, (0.84F + 0.3F * dice(plate->bits, 0)) * (1 - 0.62F * gap + 0.3F * rivet)),
                           1 + 0.7F * sunward * bevel);
    const Part neighbour = plate_at(spot_sunward(place, 3.5F), size);
    const float overlooked = only_if(plate->outside > -4) * (1 - plate_pride(plate)) * plate_pride(&neighbour);
    texel.facing *= 1 - overlooked * ramp(0, -1.2F, neighbour.outside);
    return texel;
}

// A pipe with flanges; `at` is along it, and across it from its middle.
static inline void paint_pipe(const Scanline *line, Spot at, Spot axis, float radius, Rgb colour, Texel *texel)
{
    const float flange = scanline_cover(line, off_beat(at.x, 9 * radius) - 0.3F * radius);
    const float shadow = at.y + spot_into(spot_sunward((Spot){0, 0}, 1.3F * radius), axis).y;
    texel->facing *= ramp(radius - 0.8F, radius + 0.8F, fabsf(shadow));
    texel_cover(texel,
                texel_of(rgb_scale(colour, 1 + 0.35F * flange),
                         facing_of_ball(spot_out_of((Spot){0, 0.85F * at.y / radius}, axis))),
                scanline_cover(line, fabsf(at.y) - radius * (1 + 0.2F * flange)));
}

// At most one to a square of this side. Stars stay small, dim and white, unlike any bullet.
static inline float star_at(const Scanline *line, Spot place, float side, float radius)
{
    const MapSquare square = square_at(place, side);
    const Spot from = {place.x - side * (square.cell.x + 0.2F + 0.6F * dice(square.bits, 0)),
                       place.y - side * (square.cell.y + 0.2F + 0.6F * dice(square.bits, 1))};
    const float reach = radius + 0.5F * line->step;
    const float core = greater(1 - (from.x * from.x + from.y * from.y) / (reach * reach), 0);
    return core * dice(square.bits, 2) * dice(square.bits, 2) * dice(square.bits, 3);
}

// Stars and a nebula of two colours, which no light or shadow changes. `cloud` is a broad noise.
static inline Texel space_texel(const Scanline *line, const GroundSample *at, float cloud, Rgb first, Rgb second)
{
    const Rgb night = HEX(0x04060e);
    const Rgb starlight = HEX(0xc8d8f0);
    const float *field = at->field;
    const float gas = ramp(-0.35F, 0.6F, cloud + 0.16F * field[FIELD_SWAY_X] + 0.035F * at->rock + 0.02F * at->grain);
    const Rgb hue = rgb_mix(first, second, smooth(-0.3F, 0.3F, field[FIELD_LUSH] + 0.25F * field[FIELD_SWAY_Y]));
    Texel texel = {.glow = rgb_add(night, rgb_scale(hue, gas * gas))};
    texel_light(&texel, starlight,
                (0.25F + 0.5F * gas) * star_at(line, at->place, 9, 0.5F) + 0.9F * star_at(line, at->place, 37, 0.9F));
    return texel;
}
