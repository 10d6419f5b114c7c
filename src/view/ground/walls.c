// What is built at flight level: whatever crowns a peak, and walls.
#include "landscape.h"

#define BEVEL 6.0F

static VECTORISED(paint_summit, (const Scanline *line, const TerrainFeature *peak), (line, peak))
{
    const float radius = (float)peak->radius;
    const Spot origin = shape_offset(peak, 0, line->y);
    if (fabsf(origin.y) >= radius) {
        return;
    }
    const Span span = scanline_span(line, (float)peak->x, radius);
    for (Patch *patch = span.begin; patch < span.end; patch++) {
        Parts parts;
        FOR_LANES (i) {
            const Spot from = {origin.x + patch->x[i], origin.y};
            const Part part = {from, {radius, radius}, {1, 0}, spot_length(from) - radius, (uint32_t)peak->y};
            parts_put(&parts, i, part, ramp(2, 6, patch->solid[i]));
        }
        patch_paint_parts(line, patch, line->landscape->summit, &parts);
    }
}

// Where walls overlap, the one that a pixel lies deepest in is painted.
static VECTORISED(paint_wall, (const Scanline *line, const TerrainFeature *feature), (line, feature))
{
    const Wall wall = wall_of(feature);
    const Part middle = part_of_pad(feature);
    const Spot origin = shape_offset(feature, 0, line->y);
    const Span span = scanline_span(line, (float)feature->x, wall.half.x + 8);
    for (Patch *patch = span.begin; patch < span.end; patch++) {
        float deepest[LANES];
        solids_wall_depth(line->solids, patch->x, deepest);
        Patch top = *patch; // of the wall, which is painted whole and then cut to shape
        Parts parts;
        float cover[LANES];
        FOR_LANES (i) {
            const Spot from = {origin.x + patch->x[i], origin.y};
            const float depth = wall_depth(wall, from);
            const float own = only_if(depth >= deepest[i]);
            Texel texel = patch_texel(patch, i);
            texel_dim(&texel, 1 - 0.5F * own * smooth(-8, 1, depth));
            patch_put(patch, i, texel);
            patch_put(&top, i, texel_of(line->palette->concrete, 1));
            parts_put(&parts, i, part_point(middle, from, -depth), 1);
            cover[i] = own * scanline_cover(line, -depth);
        }
        if (!any_above(cover, 0)) {
            continue;
        }
        line->landscape->wall(line, &top, &parts);
        FOR_LANES (i) {
            const float depth = -parts.outside[i];
            const float rise = depth - wall_depth(wall, spot_sunward((Spot){origin.x + patch->x[i], origin.y}, 0.5F));
            Texel texel = patch_texel(&top, i);
            texel.facing = blend(texel.facing, greater(0.75F + 1.5F * rise, 0), scanline_cover(line, depth - BEVEL));
            texel.top = greater(WALL_HEIGHT - patch->height[i], 0) + 4;
            patch_cover(patch, i, texel, cover[i]);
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
