// A coarse grid of Sites over the map, with the trees and houses that stand on it. Rows are worked out when first asked
// for and kept in a ring; each is a pure function of its number, so what the ring holds changes only the speed.
#pragma once

#include "landscape.h"

enum {
    SITE_STEP = 4,   // map pixels between sites
    SITE_LEFT = -96, // far enough out for peaks beyond the edge to cast shadows in
    SITE_COLUMNS = 158,
    SITE_RING = 128,
};

typedef struct SiteRow {
    int32_t number; // it lies at map y = number * SITE_STEP
    // A measured row has its fields and heights; a complete one also its shadows and props, which need its neighbours.
    enum { ROW_EMPTY, ROW_MEASURED, ROW_COMPLETE } state;
    Site sites[SITE_COLUMNS];
    float heights[SITE_COLUMNS];
    int32_t prop_count;
    GroundProp props[SITE_COLUMNS];
} SiteRow;

// Ready once zeroed and given its terrain and landscape.
typedef struct SiteGrid {
    const Landscape *landscape;
    Terrain terrain;
    Terrain near;
    Solids solids;
    SiteRow rows[SITE_RING];
} SiteGrid;

// The result holds until a row more than 64 away is asked for.
const SiteRow *site_grid_row(SiteGrid *grid, int32_t number);
// Fills `sites` with a smooth curve through the grid at map row y, starting from x and `step` apart.
void site_grid_sample(SiteGrid *grid, double y, float x, float step, Site *sites, int32_t count);
