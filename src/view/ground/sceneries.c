// The table of sceneries. To add one, write its Landscape in landscapes/, enter it here, and add its name to the
// choices of "scenery" in game/content/vocabulary.c.
#include "landscape.h"

#include <assert.h>
#include <string.h>

const Scenery SCENERIES[] = {
    {"coast", &coast_landscape, .clouds = 0xA0FFFFFFU, .splashes = true},
    {"canyon", &canyon_landscape, .clouds = 0x50FFD8A8U, .splashes = true}, // dust
    {"foundry", &foundry_landscape, .clouds = 0x70584C48U},                 // soot
    {"belt", &belt_landscape, .bottomless = true},
    {"station", .landscape = &station_landscape},
    {"core", .landscape = &core_landscape},
    {"ossuary", .landscape = &ossuary_landscape, .splashes = true},
    {0},
};

const Scenery *scenery_named(const char *name)
{
    const Scenery *scenery = SCENERIES;
    while (scenery->name && strcmp(scenery->name, name) != 0) {
        scenery++;
    }
    assert(scenery->name);
    return scenery;
}
