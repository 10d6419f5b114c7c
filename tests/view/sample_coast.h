// 4,000 rows of map with every kind of feature, for the ground's tests and benchmark.
#pragma once

#include "ionwake/engine/terrain/terrain.h"

enum { SAMPLE_COAST_ROWS = 4000 };

static inline Terrain sample_coast(void)
{
    static const TerrainFeature features[] = {
        // Open sea with islands.
        {TERRAIN_CHANNEL, .x = 240, .y = 500, .width = 1000},
        {TERRAIN_ISLAND, .x = 110, .y = 330, .radius = 70},
        {TERRAIN_ISLAND, .x = 165, .y = 395, .radius = 40},
        {TERRAIN_ISLAND, .x = 390, .y = 520, .radius = 34},
        // A strait between two peaks.
        {TERRAIN_CHANNEL, .x = 250, .y = 900, .width = 260},
        {TERRAIN_CHANNEL, .x = 220, .y = 1250, .width = 170},
        {TERRAIN_PEAK, .x = 50, .y = 1130, .radius = 85},
        {TERRAIN_PEAK, .x = 430, .y = 940, .radius = 65},
        {TERRAIN_BASE, .x = 400, .y = 1240, .width = 96, .length = 110},
        // A harbour.
        {TERRAIN_CHANNEL, .x = 150, .y = 1600, .width = 330},
        {TERRAIN_CHANNEL, .x = 150, .y = 1850, .width = 330},
        {TERRAIN_BASE, .x = 335, .y = 1700, .width = 90, .length = 220},
        {TERRAIN_BASE, .x = 235, .y = 1650, .width = 130, .length = 30},
        {TERRAIN_BASE, .x = 235, .y = 1750, .width = 130, .length = 30},
        {TERRAIN_TOWN, .x = 420, .y = 1880, .radius = 110},
        {TERRAIN_ROAD, .x = 400, .y = 1280, .end_x = 420, .end_y = 1700, .width = 16},
        {TERRAIN_ROAD, .x = 420, .y = 1700, .end_x = 400, .end_y = 2300, .width = 16},
        // A river through farmland.
        {TERRAIN_CHANNEL, .x = 220, .y = 2150, .width = 100},
        {TERRAIN_CHANNEL, .x = 280, .y = 2450, .width = 80},
        {TERRAIN_CHANNEL, .x = 140, .y = 2800, .width = 70},
        {TERRAIN_ROAD, .x = 520, .y = 2330, .end_x = -40, .end_y = 2200, .width = 20},
        {TERRAIN_FARM, .x = 90, .y = 2400, .radius = 170},
        {TERRAIN_FARM, .x = 400, .y = 2580, .radius = 150},
        {TERRAIN_TOWN, .x = 90, .y = 2240, .radius = 60},
        // An airfield, then hills.
        {TERRAIN_CHANNEL, .x = -100, .y = 3150, .width = 0},
        {TERRAIN_RUNWAY, .x = 250, .y = 3150, .width = 76, .length = 460},
        {TERRAIN_BASE, .x = 380, .y = 3100, .width = 110, .length = 170},
        {TERRAIN_ROAD, .x = 280, .y = 3060, .end_x = 520, .end_y = 3060, .width = 22},
        {TERRAIN_PEAK, .x = 150, .y = 3760, .radius = 60},
        {TERRAIN_PEAK, .x = 215, .y = 3690, .radius = 36},
    };
    Terrain terrain = {.seed = 7, .feature_count = COUNT_OF(features)};
    for (int32_t i = 0; i < terrain.feature_count; i++) {
        terrain.features[i] = features[i];
    }
    return terrain;
}
