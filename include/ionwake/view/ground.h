// The picture of a Terrain, shaded at the window's resolution in horizontal strips.
//
// A pixel depends only on its place, so strips, and the rows within them, may be shaded in any order and any cuts.
// Working northwards is fastest: a Ground remembers its coarse grid of the last few hundred map rows.
//
// With h the strip height, strip n covers map y from n * h / scale (its bottom edge) to (n + 1) * h / scale. Its left
// edge is at map x GROUND_LEFT, and its right edge less than a window pixel beyond GROUND_RIGHT.
#pragma once

#include "ionwake/engine/graphics/image.h"
#include "ionwake/engine/terrain/terrain.h"

// Map pixels.
enum {
    GROUND_LEFT = -24,
    GROUND_RIGHT = 504,
    GROUND_BORDER = 96, // to either side of the row at which one landscape takes over from another, in which both show
    SHORE_RANGE = 160,  // ground_inland measures no further
    SHORE_PLAY = 30,    // no shore strays further from where its feature puts it
};

typedef struct Ground Ground;
typedef struct Landscape Landscape; // the colours and painters of one kind of ground

// All that makes one scenery look unlike another. A stage names one; it has no say in the game.
typedef struct Scenery {
    const char *name;
    const Landscape *landscape;
    Colour clouds;   // of the layer that drifts over the ground; 0 for none
    bool bottomless; // it is mostly empty space, so what flies casts no shadow
    bool splashes;   // its channel is water
} Scenery;

extern const Scenery SCENERIES[]; // ends with one whose name is null

// Every name that content can give is in the table.
const Scenery *scenery_named(const char *name);

// `scale` is window pixels per map pixel, from 0.1 to 16. Keeps a copy of the terrain.
Ground *ground_create(const Terrain *terrain, const Landscape *landscape, float scale);
void ground_free(Ground *ground);
// Makes it begin at a map row. Within GROUND_BORDER of that, it is then shaded over what the images already hold, which
// must be the landscape `before`.
void ground_begin_at(Ground *ground, int32_t row, const Landscape *before);

// In window pixels. A strip is about 32 map pixels tall.
int32_t ground_strip_width(const Ground *ground);
int32_t ground_strip_height(const Ground *ground);

// Both images are of a strip's size.
typedef struct GroundStrip {
    int32_t number;
    Image picture;
    Image glow; // the part of each pixel that shines by itself, such as lava, lamps and the edge of what is solid; its
                // alpha is 0
} GroundStrip;

enum { GROUND_MOST_STRIPS = 6 };

// Shades the same rows, counted from the top and ending before `end_row`, of up to GROUND_MOST_STRIPS strips, which
// follow each other northwards. The processor's cores take a strip each.
void ground_shade(Ground *ground, const GroundStrip *strips, int32_t count, int32_t first_row, int32_t end_row);

// About how far a map pixel is from the shore of a wild landscape; below 0 in water.
float ground_inland(const Terrain *terrain, int32_t x, int32_t y);

// Fills an image of any size with a chart of map rows `south` (at the bottom) to `north`, GROUND_LEFT to GROUND_RIGHT.
// It paints only the image's rows from `first_row`, counted from the top, to just before `end_row`.
// Features are symbols: their centres are in place, but they are not squeezed as the rows are.
void ground_paint_overview(const Terrain *terrain, const Landscape *landscape, int32_t south, int32_t north,
                           Image *image, int32_t first_row, int32_t end_row);
