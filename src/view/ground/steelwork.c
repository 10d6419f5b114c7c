// Painters for steel: floors of plates, decks, trusses, bulkheads and pipes.
#include "shared_painters.h"

// Courses of staggered plates, each of which may be cut in two, and in two again.
Part plate_at(Spot place, Spot size)
{
    const int32_t course = floor_of(place.y / size.y);
    const float across = place.x / size.x + dice(noise_hash(1, course, 0), 0);
    Part plate = {{size.x * (across - (float)floor_of(across) - 0.5F), place.y - size.y * ((float)course + 0.5F)},
                  spot_scale(size, 0.5F),
                  {1, 0},
                  .bits = noise_hash(2, floor_of(across), course)};
    for (int32_t cuts = 0; cuts < 2 && dice(plate.bits, 3) < 0.62F; cuts++) {
        float *at = plate.half.x > plate.half.y ? &plate.at.x : &plate.at.y;
        float *half = plate.half.x > plate.half.y ? &plate.half.x : &plate.half.y;
        plate.bits = noise_hash(plate.bits, *at > 0, 0);
        *half /= 2;
        *at -= copysignf(*half, *at);
    }
    plate.outside = outside_box(plate.at, plate.half);
    return plate;
}

static bool is_proud(const Part *plate)
{
    return dice(plate->bits, 2) > 0.68F;
}

Texel plate_texel(const Scanline *line, const Part *plate, Spot place, Spot size, Rgb colour)
{
    const float sunward = outside_box(part_sunward(plate, 1), plate->half) - plate->outside;
    const float bevel = scanline_cover(line, -plate->outside - (is_proud(plate) ? 2.2F : 1.4F));
    const float gap = scanline_cover(line, -plate->outside - 0.45F);
    const Spot corner = {plate->half.x - fabsf(plate->at.x) - 3.5F, plate->half.y - fabsf(plate->at.y) - 3.5F};
    const float rivet = scanline_cover(line, outside_box(corner, (Spot){0.5F, 0.5F}));
    Texel texel = texel_of(rgb_scale(colour, (0.84F + 0.3F * dice(plate->bits, 0)) * (1 - 0.62F * gap + 0.3F * rivet)),
                           1 + 0.7F * sunward * bevel);
    if (plate->outside > -4 && !is_proud(plate)) {
        const Part neighbour = plate_at(spot_sunward(place, 3.5F), size);
        texel.facing *= is_proud(&neighbour) ? ramp(-1.2F, 0, neighbour.outside) : 1;
    }
    return texel;
}

void paint_pipe(const Scanline *line, Spot at, Spot axis, float radius, Rgb colour, Texel *texel)
{
    const float flange = scanline_cover(line, off_beat(at.x, 9 * radius) - 0.3F * radius);
    const float shadow = at.y + spot_into(spot_sunward((Spot){0, 0}, 1.3F * radius), axis).y;
    texel->facing *= ramp(radius - 0.8F, radius + 0.8F, fabsf(shadow));
    texel_cover(texel,
                texel_of(rgb_scale(colour, 1 + 0.35F * flange),
                         facing_of_ball(spot_out_of((Spot){0, 0.85F * at.y / radius}, axis))),
                scanline_cover(line, fabsf(at.y) - radius * (1 + 0.2F * flange)));
}

// Plain, so that a maze or a gun reads well on it.
void paint_deck(const Scanline *line, const GroundSample *at, const Part *part, Texel *texel)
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
void paint_launch_lane(const Scanline *line, const GroundSample *at, const Part *part, Texel *texel)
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
void paint_truss(const Scanline *line, const GroundSample *at, const Part *part, Texel *texel)
{
    const float boom = part->half.y - 3.5F;
    const Rgb steel = rgb_scale(line->palette->concrete, sample_weathering(at));
    const float brace = 0.707F * (off_beat(part->at.x, 4 * boom) - boom - part->at.y);
    const float outside = lesser(fabsf(brace), off_beat(part->at.x, 2 * boom)) - 0.9F;
    texel_cover(texel, texel_of(rgb_scale(steel, 0.8F), 1 - 0.4F * saturate(brace)),
                scanline_cover(line, greater(outside, fabsf(part->at.y) - boom)));
    paint_pipe(line, (Spot){part->at.x, part->at.y - copysignf(boom, part->at.y)}, part->axis, 2, steel, texel);
}

void paint_bulkhead(const Scanline *line, const GroundSample *at, const Part *part, Texel *texel)
{
    const Spot size = {36, 24};
    const Part plate = plate_at(at->place, size);
    *texel = plate_texel(line, &plate, at->place, size, rgb_scale(line->palette->summit, sample_weathering(at)));
    const float band = scanline_cover(line, -part->outside - 14);
    texel_paint(texel, line->palette->asphalt, 1, band);
    texel_tint(texel, line->palette->yellow_paint, scanline_cover(line, outside_hazard_band(part, 10, 3)));
}
