// A coarse grid of Sites over the map, with the trees and houses that stand on it. Rows are worked out when they are
// needed and kept in a ring; each is a pure function of its number, so what the ring holds changes only the speed.
#pragma once

#include "landscape.h"

enum {
    SITE_STEP = 4,   // map pixels between sites
    SITE_LEFT = -96, // far enough out for peaks beyond the edge to cast shadows in
    SITE_COLUMNS = 160,
    SITE_MOST_ROWS = 68,   // that can be ready at once
    SITE_SHADOW_ROWS = 48, // the longest shadow
    SITE_RING = SITE_MOST_ROWS + SITE_SHADOW_ROWS,
};

typedef struct SiteRow {
    int32_t number; // it lies at map y = number * SITE_STEP
    // A measured row has its fields and heights; a complete one also its shadows and props, which need its neighbours.
    enum { ROW_EMPTY, ROW_MEASURED, ROW_COMPLETE } state;
    Site sites[SITE_COLUMNS];
    float heights[SITE_COLUMNS];
    int32_t prop_count;
    float prop_extent; // the greatest of theirs
    GroundProp *props;
} SiteRow;

// Ready once zeroed and given its terrain and landscape.
typedef struct SiteGrid {
    const Landscape *landscape;
    Terrain terrain;
    PeakOutline outlines[TERRAIN_MAX_FEATURES];
    SiteRow rows[SITE_RING];
} SiteGrid;

// Frees what it holds.
void site_grid_clear(SiteGrid *grid);
// Makes rows `south` to `north` ready, in place of any others.
void site_grid_prepare(SiteGrid *grid, int32_t south, int32_t north);
// One of those. Any number of threads may read them.
const SiteRow *site_grid_row(const SiteGrid *grid, int32_t number);
