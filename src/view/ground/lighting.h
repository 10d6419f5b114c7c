// The last steps of a row, which turn its texels into pixels. A row of `pixels` or `glow` has room for all its patches.
#pragma once

#include "landscape.h"

// Where a landscape takes over from another.
typedef struct Border {
    const Landscape *before; // to the south; null if there is none
    int32_t row;             // of the map
    int32_t width;           // of the picture, in window pixels
} Border;

// Adds sun, sky, haze and the seam on the edge of what is solid. `glow` gets the part that shines by itself.
void lighting_shine(const Scanline *line, Pixel *restrict pixels, Pixel *restrict glow);
// Blends a row with that of the landscape before, which is `under` it. Two wild landscapes fray into each other. A
// built one ends in a straight lip, which stands above the other and, if `shaded`, shades it.
void lighting_lay_over(const Scanline *line, const Border *border, const Pixel *under, Pixel *pixels, bool shaded);
