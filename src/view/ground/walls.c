// What is built at flight level: whatever crowns a peak, and walls.
#include "landscape.h"

#define BEVEL 6.0F

static void paint_summit(const Scanline *line, const TerrainFeature *peak)
{
    const float radius = (float)peak->radius;
    const Span span = fabs(line->y - peak->y) < radius ? scanline_span(line, (float)peak->x, radius) : (Span){0};
    for (int32_t x = span.begin; x < span.end; x++) {
        const Spot from = shape_offset(peak, scanline_x(line, x), line->y);
        const Part part = {from, {radius, radius}, {1, 0}, spot_length(from) - radius, (uint32_t)peak->y};
        scanline_paint_part(line, x, line->landscape->summit, &part, ramp(2, 6, line->samples[x].solid));
    }
}

// Where walls overlap, the one that a pixel lies deepest in is painted.
static void paint_wall(const Scanline *line, const TerrainFeature *wall)
{
    const Span span = scanline_span(line, (float)wall->x, pad_half(wall).x + 8);
    for (int32_t x = span.begin; x < span.end; x++) {
        const GroundSample *at = &line->samples[x];
        const Spot from = shape_offset(wall, at->place.x, line->y);
        const float depth = wall_depth(wall, from);
        if (depth < -8 || depth < solids_wall_depth(line->solids, at->place.x)) {
            continue;
        }
        Texel *texel = &line->texels[x];
        texel_dim(texel, 1 - 0.5F * smooth(-8, 1, depth));
        const float cover = scanline_cover(line, -depth);
        if (cover > 0) {
            const Part part = part_of_pad(wall, from, -depth);
            Texel top = texel_of(line->palette->concrete, 1);
            line->landscape->wall(line, at, &part, &top);
            const float rise = depth - wall_depth(wall, spot_sunward(from, 0.5F));
            top.facing = blend(top.facing, greater(0.75F + 1.5F * rise, 0), scanline_cover(line, depth - BEVEL));
            top.top = greater(WALL_HEIGHT - at->height, 0) + 4;
            texel_cover(texel, top, cover);
        }
    }
}

void walls_paint(const Scanline *line)
{
    for (int32_t i = 0; i < line->solids->peak_count && line->landscape->summit; i++) {
        paint_summit(line, line->solids->peaks[i]);
    }
    for (int32_t i = 0; i < line->solids->wall_count; i++) {
        paint_wall(line, line->solids->walls[i]);
    }
}
