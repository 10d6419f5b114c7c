// A coarse grid of Sites over the map, with the trees and houses that stand on it. Rows are worked out when first asked
// for and kept in a ring; each is a pure function of its number, so what the ring holds changes only the speed.
#pragma once

#include "landscape.h"

enum {
    SURVEY_STEP = 4,   // map pixels between sites
    SURVEY_LEFT = -96, // far enough out for peaks beyond the edge to cast shadows in
    SURVEY_COLUMNS = 158,
    SURVEY_RING = 128,
};

typedef struct SurveyRow {
    int32_t number; // it lies at map y = number * SURVEY_STEP
    enum { ROW_EMPTY, ROW_MEASURED, ROW_COMPLETE } state;
    Site sites[SURVEY_COLUMNS];
    float heights[SURVEY_COLUMNS];
    int32_t prop_count;
    GroundProp props[SURVEY_COLUMNS];
} SurveyRow;

// Ready once zeroed and given its terrain and landscape.
typedef struct Survey {
    const Landscape *landscape;
    Terrain terrain;
    Terrain near;
    Solids solids;
    SurveyRow rows[SURVEY_RING];
} Survey;

// The result holds until a row more than 64 away is asked for.
const SurveyRow *survey_row(Survey *survey, int32_t number);
// Fills `sites` with a smooth curve through the grid at map row y, starting from x and `step` apart.
void survey_sample(Survey *survey, double y, float x, float step, Site *sites, int32_t count);
