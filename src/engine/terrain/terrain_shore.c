// Where the water is: the distance to the exact shapes that the features describe, seen through a rippled lens.
#include "ionwake/engine/terrain/terrain.h"

#include "ionwake/engine/core/noise.h"
#include "terrain_root.h"

#include <stdlib.h>

enum {
    FINE = 16, // this file works in sixteenths of a pixel, so that products of two coordinates fit
    RANGE = TERRAIN_SHORE_RANGE * FINE,
    MAP_END = 2 * TERRAIN_MAX_COORDINATE, // pixels
    BANK_PIECES = 8,                      // straight ones, from one channel to the next
};

typedef struct Point {
    int64_t x, y;
} Point;

// One cut across a channel.
typedef struct Section {
    int64_t y, left, right;
} Section;

// What the banks seen so far say about a point.
typedef struct ShoreScan {
    Point at;
    int64_t distance;
    bool wet;
} ShoreScan;

static int64_t length_of(int64_t dx, int64_t dy)
{
    return terrain_root((uint64_t)(dx * dx + dy * dy));
}

// The distance from p to the segment from a to b, or `limit` if that is less.
static int64_t segment_distance(Point p, Point a, Point b, int64_t limit)
{
    const Point run = {b.x - a.x, b.y - a.y};
    const Point from = {p.x - a.x, p.y - a.y};
    const int64_t along = from.x * run.x + from.y * run.y;
    if (along <= 0 || along >= run.x * run.x + run.y * run.y) {
        const Point end = along <= 0 ? from : (Point){p.x - b.x, p.y - b.y};
        return end.x * end.x + end.y * end.y < limit * limit ? length_of(end.x, end.y) : limit;
    }
    const int64_t across = llabs(from.x * run.y - from.y * run.x);
    if (across >= limit * (llabs(run.x) + llabs(run.y))) {
        return limit;
    }
    const int64_t distance = across / length_of(run.x, run.y);
    return distance < limit ? distance : limit;
}

static void scan_piece(ShoreScan *scan, Section a, Section b)
{
    const Point p = scan->at;
    if (p.y < a.y - scan->distance || p.y > b.y + scan->distance || (a.left == a.right && b.left == b.right)) {
        return;
    }
    if (p.y >= a.y && p.y < b.y) {
        scan->wet = (p.x - a.left) * (b.y - a.y) > (b.left - a.left) * (p.y - a.y) &&
                    (p.x - a.right) * (b.y - a.y) < (b.right - a.right) * (p.y - a.y);
    }
    scan->distance = segment_distance(p, (Point){a.left, a.y}, (Point){b.left, b.y}, scan->distance);
    scan->distance = segment_distance(p, (Point){a.right, a.y}, (Point){b.right, b.y}, scan->distance);
}

static void scan_reach(ShoreScan *scan, Section from, Section to)
{
    if (scan->at.y < from.y - scan->distance || scan->at.y > to.y + scan->distance) {
        return;
    }
    const int64_t whole = BANK_PIECES * BANK_PIECES * BANK_PIECES;
    Section last = from;
    for (int64_t i = 1; i <= BANK_PIECES; i++) {
        const int64_t eased = i * i * (3 * BANK_PIECES - 2 * i);
        const Section next = {from.y + (to.y - from.y) * i / BANK_PIECES,
                              from.left + (to.left - from.left) * eased / whole,
                              from.right + (to.right - from.right) * eased / whole};
        scan_piece(scan, last, next);
        last = next;
    }
}

static Section section_of(const TerrainFeature *channel, int32_t y)
{
    return (Section){y * FINE, channel->x * FINE - channel->width * FINE / 2,
                     channel->x * FINE + channel->width * FINE / 2};
}

static int64_t inland_of_channels(const Terrain *terrain, Point at)
{
    ShoreScan scan = {at, RANGE, false};
    const TerrainFeature *last = NULL;
    for (int32_t i = 0; i < terrain->feature_count; i++) {
        const TerrainFeature *next = &terrain->features[i];
        if (next->kind == TERRAIN_CHANNEL) {
            scan_reach(&scan, last ? section_of(last, last->y) : section_of(next, -2 * MAP_END),
                       section_of(next, next->y));
            last = next;
        }
    }
    if (!last) {
        return -RANGE;
    }
    scan_reach(&scan, section_of(last, last->y), section_of(last, 2 * MAP_END));
    return scan.wet ? -scan.distance : scan.distance;
}

// Bays, coves and nicks: up to 21 pixels along one axis, so up to TERRAIN_SHORE_PLAY in all.
static int32_t ripple(uint32_t seed, int32_t x, int32_t y)
{
    const int32_t sum = 38 * noise_smooth(seed, x, y, 131) + 28 * noise_smooth(seed + 1, y, x, 56) +
                        13 * noise_smooth(seed + 2, x, y, 23);
    const int32_t most = 21 * FINE;
    const int32_t raw = int_clamp(sum * FINE / NOISE_ONE, -2 * most, 2 * most);
    return raw - raw * abs(raw) / (4 * most); // levels off gently
}

int32_t terrain_land_radius(const TerrainFeature *feature)
{
    if (feature->kind == TERRAIN_PEAK && feature->radius > 0) {
        return feature->radius + feature->radius / 4 + TERRAIN_SHORE_PLAY + 2;
    }
    return feature->kind == TERRAIN_ISLAND ? feature->radius : 0;
}

int32_t terrain_inland(const Terrain *terrain, int32_t x, int32_t y)
{
    x = int_clamp(x, -MAP_END, MAP_END);
    y = int_clamp(y, -MAP_END, MAP_END);
    const Point at = {x * FINE + ripple(terrain->seed, x, y), y * FINE + ripple(terrain->seed + 3, x, y)};
    int64_t inland = inland_of_channels(terrain, at);
    for (int32_t i = 0; i < terrain->feature_count; i++) {
        const TerrainFeature *feature = &terrain->features[i];
        const int64_t radius = terrain_land_radius(feature) * FINE;
        const Point from = {at.x - feature->x * FINE, at.y - feature->y * FINE};
        const int64_t gain = radius - inland;
        if (radius > 0 && gain > 0 && from.x * from.x + from.y * from.y < gain * gain) {
            inland = radius - length_of(from.x, from.y);
        }
    }
    return int_min((int32_t)inland, RANGE) * (TERRAIN_UNIT / FINE);
}
