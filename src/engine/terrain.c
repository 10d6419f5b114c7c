// What is solid. Replays depend on every bit of this file; the shores, which no ship can hit, are in terrain_shore.c.
#include "ionwake/engine/terrain.h"

#include "ionwake/engine/noise.h"
#include "terrain_root.h"

#include <stdlib.h>

enum {
    TURN = 1 << 16,
    WHOLE = 1 << 16, // a share of the radius
    MIN_SIDE = 7,    // pixels; corners any closer would make spikes
};

// The outline is a circle plus three random polygons. Their shares of the radius add up to just under a quarter.
static const struct {
    int32_t corners, share;
} ridges[] = {{10, WHOLE * 14 / 100}, {24, WHOLE * 8 / 100}, {54, WHOLE * 5 / 200}};

// Grows with the angle of (dx, dy) from 0 to TURN, though not evenly, which only makes the ridges less regular.
static int32_t bearing_of(int32_t dx, int32_t dy)
{
    const int32_t rise = (int32_t)((int64_t)dy * (TURN / 4) / int_max(abs(dx) + abs(dy), 1));
    return (dx < 0 ? TURN / 2 - rise : TURN + rise) % TURN;
}

// Spurs and gullies take turns. Within +-share.
static int32_t corner_offset(uint32_t seed, int32_t ridge, int32_t corner)
{
    const int32_t size = (int32_t)(noise_hash(seed, ridge, corner % ridges[ridge].corners) % 225) + 32;
    return (corner % 2 ? size : -size) * ridges[ridge].share / 256;
}

// The distance from the summit to the outline, as a share of the radius.
static int32_t outline_at(uint32_t seed, int32_t radius, int32_t bearing)
{
    int32_t outline = WHOLE;
    for (int32_t i = 0; i < COUNT_OF(ridges) && ridges[i].corners * MIN_SIDE <= 6 * radius; i++) {
        const int32_t along = (bearing + (int32_t)(noise_hash(seed, i, -1) % TURN)) * ridges[i].corners;
        const int32_t from = corner_offset(seed, i, along / TURN);
        const int32_t to = corner_offset(seed, i, along / TURN + 1);
        outline += from + (to - from) * (along % TURN) / TURN;
    }
    return outline;
}

int32_t terrain_peak_depth(uint32_t seed, const TerrainFeature *peak, int32_t dx, int32_t dy)
{
    const int64_t distance = terrain_root((uint64_t)((int64_t)dx * dx + (int64_t)dy * dy));
    const int32_t outline = outline_at(noise_hash(seed, peak->x, peak->y), peak->radius, bearing_of(dx, dy));
    return peak->radius * TERRAIN_UNIT - (int32_t)(distance * WHOLE / outline);
}

static bool is_peak_near(const TerrainFeature *feature, int32_t x, int32_t y, int32_t reach)
{
    if (feature->kind != TERRAIN_PEAK) {
        return false;
    }
    const int64_t limit = (int64_t)reach + feature->radius + feature->radius / 4 + 1;
    return llabs((int64_t)y - feature->y) <= limit && llabs((int64_t)x - feature->x) <= limit;
}

bool terrain_is_solid(const Terrain *terrain, int32_t x, int32_t y)
{
    for (int32_t i = 0; i < terrain->feature_count; i++) {
        const TerrainFeature *feature = &terrain->features[i];
        if (is_peak_near(feature, x, y, 0) &&
            terrain_peak_depth(terrain->seed, feature, (x - feature->x) * TERRAIN_UNIT,
                               (y - feature->y) * TERRAIN_UNIT) > 0) {
            return true;
        }
    }
    return false;
}

bool terrain_may_be_solid(const Terrain *terrain, int32_t x, int32_t y, int32_t reach)
{
    for (int32_t i = 0; i < terrain->feature_count; i++) {
        if (is_peak_near(&terrain->features[i], x, y, reach)) {
            return true;
        }
    }
    return false;
}
