// What is solid. Replays depend on every bit of this file.
#include "ionwake/engine/terrain/terrain.h"

#include "ionwake/engine/core/noise.h"

#include <stdlib.h>

enum {
    TURN = 1 << 16,
    WHOLE = 1 << 16,  // a share of the radius
    MIN_SIDE = 7,     // pixels; corners any closer would make spikes
    MAX_CHAMFER = 12, // pixels
};

// The outline is a circle plus three random polygons. Their shares of the radius add up to just under a quarter.
static const struct {
    int32_t corners, share;
} ridges[] = {{10, WHOLE * 14 / 100}, {24, WHOLE * 8 / 100}, {54, WHOLE * 5 / 200}};

// A gorge's side zigzags at three sizes, in pixels. The depths add up to TERRAIN_GORGE_PLAY.
static const struct {
    int32_t length, depth;
} crags[] = {{83, 8}, {31, 4}, {13, 2}};

// The square root, rounded down; for values below 2^62.
static int64_t square_root(uint64_t value)
{
    uint64_t bit = (uint64_t)1 << (value >> 32 ? 60 : 30);
    while (bit > value) {
        bit >>= 2;
    }
    uint64_t root = 0;
    for (; bit; bit >>= 2) {
        const uint64_t trial = root + bit;
        const uint64_t fits = 0 - (uint64_t)(value >= trial); // a mask, since a branch here is a coin toss
        value -= trial & fits;
        root = (root >> 1) + (bit & fits);
    }
    return (int64_t)root;
}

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
    const int64_t distance = square_root((uint64_t)((int64_t)dx * dx + (int64_t)dy * dy));
    const int32_t outline = outline_at(noise_hash(seed, peak->x, peak->y), peak->radius, bearing_of(dx, dy));
    return peak->radius * TERRAIN_UNIT - (int32_t)(distance * WHOLE / outline);
}

int32_t terrain_wall_chamfer(const TerrainFeature *wall)
{
    return int_min(int_min(wall->width, wall->length) / 4, MAX_CHAMFER);
}

// The distance to the nearest face, from (dx, dy) off its centre; all in TERRAIN_UNITs.
static int32_t wall_depth(const TerrainFeature *wall, int32_t dx, int32_t dy)
{
    const int32_t across = wall->width * (TERRAIN_UNIT / 2) - abs(dx);
    const int32_t along = wall->length * (TERRAIN_UNIT / 2) - abs(dy);
    const int32_t chamfer = terrain_wall_chamfer(wall) * TERRAIN_UNIT;
    const int32_t corner = (int32_t)((int64_t)(across + along - chamfer) * 181 / 256); // over the root of 2
    return int_min(int_min(across, along), corner);
}

// Within +-TERRAIN_GORGE_PLAY pixels; y and the result are in TERRAIN_UNITs.
static int32_t crag_at(uint32_t seed, int32_t y)
{
    const int32_t row = y + TERRAIN_MAX_COORDINATE * TERRAIN_UNIT; // never negative
    int32_t offset = 0;
    for (int32_t i = 0; i < COUNT_OF(crags); i++) {
        const int32_t length = crags[i].length * TERRAIN_UNIT;
        const int32_t from = (int32_t)(noise_hash(seed, i, row / length) % (2 * TERRAIN_UNIT)) - TERRAIN_UNIT;
        const int32_t to = (int32_t)(noise_hash(seed, i, row / length + 1) % (2 * TERRAIN_UNIT)) - TERRAIN_UNIT;
        offset += (from * length + (to - from) * (row % length)) * crags[i].depth / length;
    }
    return offset;
}

static int32_t eased_side(const TerrainFeature *south, const TerrainFeature *north, int32_t sign, int64_t share)
{
    const int64_t from = south->x * TERRAIN_UNIT + sign * south->width * (TERRAIN_UNIT / 2);
    const int64_t to = north->x * TERRAIN_UNIT + sign * north->width * (TERRAIN_UNIT / 2);
    return (int32_t)(from + (to - from) * share / WHOLE);
}

// Before the crags. Each side moves one way only from one gorge to the next.
static TerrainSides smooth_sides(const TerrainFeature *south, const TerrainFeature *north, int32_t y)
{
    const int64_t part = (int64_t)(y - south->y * TERRAIN_UNIT) * (WHOLE / TERRAIN_UNIT) / (north->y - south->y);
    const int64_t share = part * part * (3 * WHOLE - 2 * part) / WHOLE / WHOLE;
    return (TerrainSides){eased_side(south, north, -1, share), eased_side(south, north, 1, share)};
}

TerrainSides terrain_gorge_sides(uint32_t seed, const TerrainFeature *south, const TerrainFeature *north, int32_t y)
{
    const TerrainSides sides = smooth_sides(south, north, y);
    return (TerrainSides){sides.left + crag_at(seed + 1, y), sides.right + crag_at(seed + 2, y)};
}

static bool is_between(TerrainSides sides, int32_t x, int64_t margin)
{
    return (x - margin) * TERRAIN_UNIT >= sides.left && (x + margin) * TERRAIN_UNIT <= sides.right;
}

static bool is_gorge_near(const TerrainFeature *south, const TerrainFeature *north, int32_t x, int32_t y, int64_t reach)
{
    if (y + reach < south->y || y - reach >= north->y || south->y >= north->y) {
        return false;
    }
    const int32_t first = y - reach > south->y ? (int32_t)(y - reach) : south->y;
    const int32_t last = y + reach < north->y ? (int32_t)(y + reach) : north->y;
    const int64_t margin = reach + TERRAIN_GORGE_PLAY;
    return !is_between(smooth_sides(south, north, first * TERRAIN_UNIT), x, margin) ||
           (last > first && !is_between(smooth_sides(south, north, last * TERRAIN_UNIT), x, margin));
}

static bool is_within(const TerrainFeature *feature, int32_t x, int32_t y, int64_t across, int64_t along)
{
    return llabs((int64_t)y - feature->y) <= along && llabs((int64_t)x - feature->x) <= across;
}

// `gorge` is the last one listed before the feature, if there is one.
static inline bool is_near(const TerrainFeature *feature, const TerrainFeature *gorge, int32_t x, int32_t y,
                           int64_t reach)
{
    if (feature->kind == TERRAIN_PEAK) {
        const int64_t limit = reach + feature->radius + feature->radius / 4 + 1;
        return is_within(feature, x, y, limit, limit);
    }
    if (feature->kind == TERRAIN_WALL) {
        return is_within(feature, x, y, reach + feature->width / 2, reach + feature->length / 2);
    }
    return feature->kind == TERRAIN_GORGE && gorge && is_gorge_near(gorge, feature, x, y, reach);
}

// For a pixel that is near the feature.
static bool is_inside(uint32_t seed, const TerrainFeature *feature, const TerrainFeature *gorge, int32_t x, int32_t y)
{
    if (feature->kind == TERRAIN_GORGE) {
        return !is_between(terrain_gorge_sides(seed, gorge, feature, y * TERRAIN_UNIT), x, 0);
    }
    const int32_t dx = (x - feature->x) * TERRAIN_UNIT;
    const int32_t dy = (y - feature->y) * TERRAIN_UNIT;
    return (feature->kind == TERRAIN_PEAK ? terrain_peak_depth(seed, feature, dx, dy) : wall_depth(feature, dx, dy)) >
           0;
}

bool terrain_feature_is_solid(TerrainFeatureKind kind)
{
    return kind == TERRAIN_PEAK || kind == TERRAIN_GORGE || kind == TERRAIN_WALL;
}

TerrainProbe terrain_probe(const Terrain *terrain, int32_t x, int32_t y)
{
    const TerrainFeature *gorge = NULL;
    int32_t measured = 0;
    for (int32_t i = 0; i < terrain->feature_count; i++) {
        const TerrainFeature *feature = &terrain->features[i];
        if (is_near(feature, gorge, x, y, 0)) {
            measured++;
            if (is_inside(terrain->seed, feature, gorge, x, y)) {
                return (TerrainProbe){true, i + 1, measured};
            }
        }
        gorge = feature->kind == TERRAIN_GORGE ? feature : gorge;
    }
    return (TerrainProbe){false, terrain->feature_count, measured};
}

bool terrain_is_solid(const Terrain *terrain, int32_t x, int32_t y)
{
    return terrain_probe(terrain, x, y).solid;
}

bool terrain_may_be_solid(const Terrain *terrain, int32_t x, int32_t y, int32_t reach)
{
    const TerrainFeature *gorge = NULL;
    for (int32_t i = 0; i < terrain->feature_count; i++) {
        const TerrainFeature *feature = &terrain->features[i];
        if (is_near(feature, gorge, x, y, reach)) {
            return true;
        }
        gorge = feature->kind == TERRAIN_GORGE ? feature : gorge;
    }
    return false;
}
