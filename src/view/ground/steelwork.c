// Painters for steel: decks, launch lanes, trusses and bulkheads.
#include "shared_painters.h"

// Plain, so that a maze or a gun reads well on it.
PAINTER(paint_deck)
{
    const float seam = scanline_cover(line, lesser(off_beat(part->at.x, 22), off_beat(part->at.y, 22)) - 0.3F);
    const float tone = dice(noise_hash(part->bits, floor_of(part->at.x / 22), floor_of(part->at.y / 22)), 0);
    const float lamp =
        ramp(2.2F, 0.6F, spot_length((Spot){part->outside + 11, from_beat(part->at.x + part->at.y, 30)}));
    *texel = texel_of(rgb_scale(line->palette->concrete, 0.8F + 0.1F * tone - 0.25F * seam), 1);
    texel_tint(texel, line->palette->yellow_paint, 0.75F * scanline_cover(line, outside_hazard_band(part, 6, 1.8F)));
    texel_dim(texel, sample_weathering(at));
    texel_light(texel, line->palette->lamp, 0.7F * lamp);
}

// Two guide rails, with lit chevrons between them.
PAINTER(paint_launch_lane)
{
    const float side = fabsf(part->at.y);
    const float chevron = greater(off_beat(part->at.x + 0.7F * side, 44) - 1.6F, side - 0.3F * part->half.y);
    const float sleeper = scanline_cover(line, off_beat(part->at.x, 11) - 0.6F);
    *texel = texel_of(rgb_scale(line->palette->asphalt, sample_weathering(at) * (1.1F - 0.3F * sleeper)), 1);
    texel_light(texel, line->palette->lamp, 0.4F * scanline_cover(line, chevron));
    paint_pipe(line, (Spot){part->at.x, part->at.y - copysignf(0.6F * part->half.y, part->at.y)}, part->axis, 2.6F,
               line->palette->concrete, texel);
    texel_tint(texel, line->palette->yellow_paint, 0.7F * scanline_cover(line, outside_hazard_band(part, 6, 1.6F)));
}

// Two booms and their bracing; what lies beneath shows through.
PAINTER(paint_truss)
{
    const float boom = greater(part->half.y - 3.5F, 0.5F);
    const Rgb steel = rgb_scale(line->palette->concrete, sample_weathering(at));
    const float brace = 0.707F * (off_beat(part->at.x, 4 * boom) - boom - part->at.y);
    const float outside = lesser(fabsf(brace), off_beat(part->at.x, 2 * boom)) - 0.9F;
    texel_cover(texel, texel_of(rgb_scale(steel, 0.8F), 1 - 0.4F * saturate(brace)),
                scanline_cover(line, greater(outside, fabsf(part->at.y) - boom)));
    paint_pipe(line, (Spot){part->at.x, part->at.y - copysignf(boom, part->at.y)}, part->axis, 2, steel, texel);
}

PAINTER(paint_bulkhead)
{
    const Spot size = {36, 24};
    const Part plate = plate_at(at->place, size);
    *texel = plate_texel(line, &plate, at->place, size, rgb_scale(line->palette->summit, sample_weathering(at)));
    const float band = scanline_cover(line, -part->outside - 14);
    texel_paint(texel, line->palette->asphalt, 1, band);
    texel_tint(texel, line->palette->yellow_paint, scanline_cover(line, outside_hazard_band(part, 10, 3)));
}
