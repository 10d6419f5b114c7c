#include "landscape.h"

const Landscape *landscape_of(Scenery scenery)
{
    static const Landscape *const all[] = {
        [SCENERY_COAST] = &coast_landscape,     [SCENERY_CANYON] = &canyon_landscape,
        [SCENERY_FOUNDRY] = &foundry_landscape, [SCENERY_BELT] = &belt_landscape,
        [SCENERY_STATION] = &station_landscape, [SCENERY_CORE] = &core_landscape,
    };
    return all[scenery];
}
