#include "lighting.h"

#include <string.h>

#define HAZE 0.2F
#define OWN_GLOW 0.8F   // the share of a texel's glow that no night dims
#define GLOW_REACH 9.0F // map pixels to each side of the edge of what is solid

// The seam at flight level shines, so that it shows in shadow too. Its glow creeps up the cracks in the rock.
static Rgb add_warning(const Scanline *line, const GroundSample *at, Rgb colour)
{
    const float depth = at->solid;
    const float crack = saturate(0.45F - 1.5F * at->rock + 0.9F * at->grain);
    const float edge = ramp(2.2F + line->step, 1.2F, depth);
    const float veins = ramp(GLOW_REACH, 0, depth) * (0.15F + crack * crack);
    const float spill = ramp(-GLOW_REACH, 0, depth);
    const float glow = blend(0.12F * spill * spill * crack, blend(0.36F * veins, 0.72F + 0.2F * crack, edge),
                             scanline_cover(line, -depth));
    return rgb_mix(rgb_scale(colour, 1 - only_if(depth < 0) * 0.45F * spill * spill), warning_orange,
                   glow * only_if(depth < GLOW_REACH));
}

static Rgb lit_colour(const Palette *palette, const GroundSample *at, Texel texel)
{
    const float sun = texel.facing * ramp(2.5F, -1.5F, at->field[FIELD_CEILING] - at->height - texel.top);
    const Rgb light = rgb_add(palette->sky, rgb_scale(palette->sun, sun));
    const Rgb colour = {texel.colour.r * light.r, texel.colour.g * light.g, texel.colour.b * light.b};
    const float haze = HAZE * ramp(0, -10, at->solid); // it ends at flight level
    return rgb_add(rgb_mix(colour, palette->haze, haze), texel.glow);
}

static void light_patch(const Scanline *line, const Patch *patch, bool has_seam, Pixel *pixels, Pixel *glow)
{
    FOR_LANES (i) {
        const GroundSample at = patch_sample(line, patch, i);
        const Texel texel = patch_texel(patch, i);
        const Rgb colour = lit_colour(line->palette, &at, texel);
        const Rgb own = rgb_scale(texel.glow, OWN_GLOW);
        pixels[i] = rgb_pixel(has_seam ? add_warning(line, &at, colour) : colour);
        glow[i] = rgb_pixel(has_seam ? add_warning(line, &at, own) : own) & ~COLOUR_BLACK;
    }
}

VECTORISED(lighting_shine, (const Scanline *line, Pixel *restrict pixels, Pixel *restrict glow), (line, pixels, glow))
{
    for (int32_t p = 0; p < line->patch_count; p++) {
        const Patch *patch = &line->patches[p];
        float seam[LANES];
        FOR_LANES (i) {
            seam[i] = GLOW_REACH - fabsf(patch->solid[i]);
        }
        if (any_above(seam, 0)) {
            light_patch(line, patch, true, &pixels[p * LANES], &glow[p * LANES]);
        } else {
            light_patch(line, patch, false, &pixels[p * LANES], &glow[p * LANES]);
        }
    }
}

VECTORISED(lighting_lay_over,
           (const Scanline *line, const Border *border, const Pixel *under, Pixel *pixels, bool shaded),
           (line, border, under, pixels, shaded))
{
    const float beyond = (float)(line->y - border->row);
    const float built = only_if(line->landscape->built_shores || border->before->built_shores);
    const float inward = line->landscape->built_shores ? beyond : -beyond; // from the lip
    const float lip = inward < 0       ? 1 - 0.75F * smooth(-26, -2, inward)
                      : inward < 2.5F  ? 1.5F
                      : inward < 9     ? 0.62F
                      : inward < 10.5F ? 0.3F
                                       : 1;
    const float gain = shaded ? blend(1, lip, built) : 1;
    const float fraying = 1.6F * ramp(GROUND_BORDER - 22, 0, fabsf(beyond));
    for (int32_t p = 0; p < line->patch_count; p++) {
        Pixel earlier[LANES] = {0};
        memcpy(earlier, &under[p * LANES], (size_t)int_min(LANES, border->width - p * LANES) * sizeof(Pixel));
        FOR_LANES (i) {
            const GroundSample at = patch_sample(line, &line->patches[p], i);
            const float stray = 70 * at.field[FIELD_LUSH] + 50 * at.field[FIELD_SWAY_X] + 26 * at.rock + 14 * at.grain;
            const float share = blend(smooth(-22, 22, beyond + stray * fraying), scanline_cover(line, -beyond), built);
            const Pixel own = pixels[p * LANES + i];
            const Rgb colour = rgb_mix(rgb_of(earlier[i]), rgb_of(own), share);
            pixels[p * LANES + i] =
                rgb_pixel(rgb_scale(colour, blend(1, gain, only_if(at.solid < -GLOW_REACH)))) & (own | ~COLOUR_BLACK);
        }
    }
}
