// Stars and nebulae, for landscapes that have space where others have water.
#include "shared_painters.h"

// At most one to a square of this side. Stars stay small, dim and white, unlike any bullet.
static float star_at(const Scanline *line, Spot place, float side, float radius)
{
    const MapSquare square = square_at(place, side);
    const Spot from = {place.x - side * (square.cell.x + 0.2F + 0.6F * dice(square.bits, 0)),
                       place.y - side * (square.cell.y + 0.2F + 0.6F * dice(square.bits, 1))};
    const float reach = radius + 0.5F * line->step;
    const float core = greater(1 - (from.x * from.x + from.y * from.y) / (reach * reach), 0);
    return core * dice(square.bits, 2) * dice(square.bits, 2) * dice(square.bits, 3);
}

Texel space_texel(const Scanline *line, const GroundSample *at, float cloud, Rgb first, Rgb second)
{
    static const Rgb night = HEX(0x04060e);
    static const Rgb starlight = HEX(0xc8d8f0);
    const float *field = at->field;
    const float gas = ramp(-0.35F, 0.6F, cloud + 0.16F * field[FIELD_SWAY_X] + 0.035F * at->rock + 0.02F * at->grain);
    const Rgb hue = rgb_mix(first, second, smooth(-0.3F, 0.3F, field[FIELD_LUSH] + 0.25F * field[FIELD_SWAY_Y]));
    Texel texel = {.glow = rgb_add(night, rgb_scale(hue, gas * gas))};
    texel_light(&texel, starlight,
                (0.25F + 0.5F * gas) * star_at(line, at->place, 9, 0.5F) + 0.9F * star_at(line, at->place, 37, 0.9F));
    return texel;
}
