// Painters for what lies flat on the ground: roads, pads, airfields, yards and solar panels.
#include "shared_painters.h"

PAINTER(paint_paved_road)
{
    const float dash = greater(fabsf(part->at.y) - 0.45F, off_beat(part->at.x, 13) - 3.2F);
    const float tracks = ramp(part->half.y / 3, 0, fabsf(fabsf(part->at.y) - part->half.y / 2));
    const float joint =
        only_if(sample_afloat(at) > 0.5F) * scanline_cover(line, off_beat(part->at.x + part->half.x, 36) - 0.4F);
    *texel = texel_of(rgb_scale(line->palette->asphalt, 1 + 0.1F * tracks - 0.3F * joint), 1);
    texel_tint(texel, line->palette->white_paint,
               only_if(fabsf(part->at.x) < part->half.x) * 0.7F * scanline_cover(line, dash));
    texel_dim(texel, sample_weathering(at));
}

PAINTER(paint_concrete_pad)
{
    const Spot away = {fabsf(part->at.x), fabsf(part->at.y)};
    const float at_corner =
        only_if(lesser(away.y - 0.62F * part->half.y, away.x - part->half.x + 0.38F * part->half.y) > 0);
    const float border = blend(fabsf(part->outside + 6.5F) - 0.35F, outside_hazard_band(part, 6.5F, 1.6F), at_corner);
    const float ring = 0.45F * part->half.y;
    const float circle = greater(fabsf(spot_length(away) - ring) - 0.5F, 3 - lesser(away.x, away.y));
    const float paint = lesser(border, ring > 15 ? circle : border);
    const float dirt = 0.14F * ramp(-14, -3, part->outside);
    *texel = texel_of(rgb_scale(slabs_colour(line, part->at, part->bits), 1 - dirt), 1);
    texel_tint(texel, line->palette->yellow_paint, 0.7F * scanline_cover(line, paint));
    texel_dim(texel, sample_weathering(at));
}

// How far outside the nearest white marking.
static float outside_markings(Spot at, Spot half)
{
    const float from_end = half.x - fabsf(at.x);
    const float side = fabsf(at.y);
    const float edge_line = greater(fabsf(side - half.y + 2.5F) - 0.5F, 3 - from_end);
    const float keys = greater(greater(fabsf(from_end - 17) - 10, 1.5F - off_beat(side, 5.5F)), side - half.y + 6);
    const float centre_line = greater(greater(side - 0.8F, off_beat(at.x, 26) - 7.5F), 38 - from_end);
    const float aim = outside_box((Spot){side - 0.5F * half.y, from_end - 66}, (Spot){0.1F * half.y, 11});
    return lesser(lesser(edge_line, keys), lesser(centre_line, aim));
}

PAINTER(paint_airfield)
{
    const Spot half = {part->half.x - 6, part->half.y - 6};
    const float streak = dice(noise_hash(0, floor_of(part->at.y * 0.8F), 0), 0);
    const float rubber =
        streak * ramp(0.6F * half.y + 7, 0, fabsf(part->at.y)) * ramp(90, 10, fabsf(half.x - fabsf(part->at.x) - 90));
    const Rgb tarmac = rgb_mix(rgb_scale(line->palette->asphalt, 1.12F), line->palette->white_paint,
                               0.75F * scanline_cover(line, outside_markings(part->at, half)));
    const float lamp = ramp(1.4F, 0.4F, spot_length((Spot){part->outside + 4, off_beat(part->at.x, 26)}));
    *texel = texel_of(slabs_colour(line, part->at, part->bits), 1);
    texel_tint(texel, rgb_scale(tarmac, 1 - 0.45F * rubber), scanline_cover(line, outside_box(part->at, half)));
    texel_tint(texel, line->palette->yellow_paint, lamp);
    texel_dim(texel, sample_weathering(at));
}

// A lot of a town, and the street around it.
PAINTER(paint_yard)
{
    const Palette *palette = line->palette;
    const Rgb street = rgb_mix(palette->gravel, palette->asphalt, scanline_cover(line, 0.9F - part->outside) * 0.8F);
    const Rgb yard = rgb_mix(palette->lowland, palette->gravel, 0.15F + 0.7F * dice(part->bits, 2));
    const Rgb colour = rgb_mix(yard, street, saturate(part->outside * line->scale));
    texel_paint(texel, rgb_scale(colour, 1 + 0.2F * at->grain), blend(texel->facing, 1, 0.7F), 1);
}

// Two racks to a field, each with its shadow; the ground shows between them.
static float outside_racks(Spot at, Spot half)
{
    return outside_box((Spot){at.x, fabsf(at.y) - half.y / 2}, (Spot){half.x - 2.5F, half.y / 2 - 2.5F});
}

PAINTER(paint_solar_panels)
{
    const float outside = outside_racks(part->at, part->half);
    texel->facing *= ramp(-0.6F, 0.6F, outside_racks(part_sunward(part, 2.4F), part->half));
    const float across = from_beat(part->at.y - part->half.y / 2, part->half.y);
    const float wires = scanline_cover(line, lesser(off_beat(part->at.x, 5), fabsf(across)) - 0.1F);
    const float sheen = 1 + 0.035F * across + 0.7F * at->field[FIELD_LUSH] + 0.3F * at->field[FIELD_SWAY_X];
    const Rgb cells = rgb_scale(rgb_choose(line->palette->crops, PALETTE_CROPS, part->bits), sheen);
    const float frame = greater(0.22F * wires, 0.55F * scanline_cover(line, -outside - 0.6F));
    texel_paint(texel, rgb_mix(cells, line->palette->white_paint, frame), 1, scanline_cover(line, outside));
}
