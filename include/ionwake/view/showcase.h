// A pack as the Packs screen presents it.
#pragma once

#include "ionwake/engine/graphics/image.h"
#include "ionwake/engine/text/words.h"

typedef struct Showcase {
    Words title, byline, about;
    Image picture;   // empty if it has none
    uint32_t number; // changes whenever the picture does
    bool is_campaign;
} Showcase;
