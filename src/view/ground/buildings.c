// Painters for the buildings and boulders that landscapes place as props.
#include "shared_painters.h"

static Rgb roof_of(const Scanline *line, const Part *part)
{
    return rgb_scale(rgb_choose(line->palette->roofs, PALETTE_ROOFS, part->bits >> 20),
                     0.85F + 0.25F * dice(part->bits, 1));
}

void build_box(GroundProp *prop, PartPainter *painter, float size)
{
    prop->shape = PROP_BOX;
    prop->painter = painter;
    prop->half = (Spot){size, size * (0.55F + 0.25F * dice(prop->bits, 1))};
    prop->height = size * (0.35F + 0.25F * dice(prop->bits, 2));
}

void build_round(GroundProp *prop, PartPainter *painter, float size)
{
    prop->shape = PROP_ROUND;
    prop->painter = painter;
    prop->half = (Spot){size, size};
    prop->height = 0.65F * size;
}

PAINTER(paint_house)
{
    const float pitch = 0.5F - scanline_cover(line, part->at.y);
    const float tone = (1.12F - 0.22F * fabsf(part->at.y) / part->half.y) * sample_weathering(at);
    *texel = texel_of(rgb_scale(roof_of(line, part), tone), part_facing(part, (Spot){0, pitch}));
}

// A cylinder on its side, with hoops and a lit skylight.
PAINTER(paint_module)
{
    const float end = copysignf(0.6F * ramp(-2, -0.5F, fabsf(part->at.x) - part->half.x), part->at.x);
    const float hoop = scanline_cover(line, off_beat(part->at.x, 0.6F * part->half.x) - 0.3F);
    *texel = texel_of(rgb_scale(roof_of(line, part), sample_weathering(at) - 0.3F * hoop),
                      part_facing(part, (Spot){end, 0.75F * part->at.y / part->half.y}));
    const float skylight = scanline_cover(line, outside_box(part->at, (Spot){0.55F * part->half.x, 0.6F}));
    texel_dim(texel, 1 - 0.7F * skylight);
    texel_light(texel, line->palette->lamp, only_if(part->bits & 0x400) * 0.7F * skylight * (1 - hoop));
}

// A low cone within a rim, with a hatch and a gangway.
PAINTER(paint_tank)
{
    const float distance = part->outside + part->half.x;
    const float lean = part->outside > -1 ? 0.7F : part->outside > -2 ? -0.5F : 0.28F;
    const float gangway = greater(fabsf(part->at.y) - 0.5F, -part->at.x);
    const float marks = scanline_cover(line, lesser(distance - 1.4F, gangway));
    *texel = texel_of(rgb_scale(roof_of(line, part), sample_weathering(at) - 0.4F * marks),
                      part_facing(part, spot_scale(part->at, lean / (distance + 0.1F))));
}

// Ribbed glass on a collar, lit from within.
PAINTER(paint_dome)
{
    const float facing = part_facing(part, spot_scale(part->at, 0.92F / part->half.x));
    const Spot away = {fabsf(part->at.x), fabsf(part->at.y)};
    const float rib = lesser(lesser(away.x, away.y), fabsf(part->outside + 0.55F * part->half.x));
    const float glass = scanline_cover(line, part->outside + 1.4F) * (1 - 0.7F * scanline_cover(line, rib - 0.25F));
    *texel = texel_of(rgb_scale(roof_of(line, part), sample_weathering(at) - 0.6F * glass), facing);
    texel_light(texel, line->palette->lamp, glass * (0.1F + 0.3F * ramp(1.3F, 1.7F, facing)));
}

// Takes the colour of the ground that it lies on.
PAINTER(paint_boulder)
{
    const Spot normal = spot_scale(part->at, 0.85F / part->half.x);
    const Spot chipped = {normal.x + 0.6F * at->grain, normal.y + 0.5F * at->rock};
    const Rgb stone = rgb_mix(texel->colour, line->palette->crag, 0.5F);
    texel_paint(texel, stone, 0.9F * facing_of_ball(chipped), scanline_cover(line, part->outside + 0.4F + at->grain));
}
