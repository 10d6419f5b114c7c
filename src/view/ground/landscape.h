// A landscape: the colours and painters of one kind of ground. Each file in landscapes/ defines one.
#pragma once

#include "props.h"
#include "settlements.h"
#include "tile.h"

typedef void PatchStep(const Scanline *line, Patch *patch);
// Stands for the head of one. The three macros below go in its body; they are not functions, since compilers do not
// reliably inline what a pointer calls.
#define PATCH_STEP(name) VECTORISED(name, (const Scanline *line, Patch *restrict patch), (line, patch))

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and statements

// Calls `void measure(const Place *, float *field)`, which fills in the fields from FIELD_OWN on, at each site.
#define MEASURE(measure)                                                                                               \
    const Place first = {line->near->seed, 0, (int32_t)line->y};                                                       \
    FOR_LANES (i) {                                                                                                    \
        GroundSample at = patch_sample(line, patch, i);                                                                \
        measure(&(Place){first.seed, (int32_t)at.place.x, first.y}, at.field);                                         \
        UNROLLED                                                                                                       \
        for (int32_t field = FIELD_OWN; field < FIELD_COUNT; field++) {                                                \
            patch->field[field][i] = at.field[field];                                                                  \
        }                                                                                                              \
    }

// Bare ground is built in layers, such as the sea and then the land. Each has an expression of `line` and the
// GroundSample `at`, which gives its share of a pixel from 0 to 1, and is skipped in a patch where it has none.
#define LAYER(share, statement)                                                                                        \
    do {                                                                                                               \
        float shares[LANES];                                                                                           \
        FOR_LANES (i) {                                                                                                \
            const GroundSample sample = patch_sample(line, patch, i), *at = &sample;                                   \
            shares[i] = (share);                                                                                       \
        }                                                                                                              \
        if (any_above(shares, 0)) {                                                                                    \
            FOR_LANES (i) {                                                                                            \
                const GroundSample sample = patch_sample(line, patch, i), *at = &sample;                               \
                statement;                                                                                             \
            }                                                                                                          \
        }                                                                                                              \
    } while (0)
// Adds that share of a height, which is another such expression.
#define RAISE(share, rise) LAYER(share, patch->height[i] += shares[i] * (rise))
// Lays that share of a Texel over what is there.
#define COAT(share, texel) LAYER(share, patch_cover(patch, i, texel, shares[i]))

// NOLINTEND(bugprone-macro-parentheses)

// The ground before anything is built on it. Heights and texels start at 0.
typedef struct BareGround {
    PatchStep *measure, *raise, *coat; // with MEASURE, RAISE and COAT
    // Returns whether a tree or a rock stands there, given a random number, and if so fills it in. May be null.
    bool (*scatter)(const PropPlace *place, uint32_t bits, GroundProp *prop);
} BareGround;

struct Landscape {
    Palette palette;
    TileRecipe broad, fine; // the two noises that it chooses for itself; see GroundSample
    bool built_shores;      // they run as the map lays them down, with no bays or coves
    float ridge_sway;       // map pixels that the ridges of solid rock wander
    BareGround bare;

    // The painters of the map's features.
    PartPainter *summit; // over the square around each peak; may be null
    PartPainter *wall, *base, *runway, *road;
    PartPainter *field, *yard; // one parcel of a farm, and the ground of one lot of a town
    bool kerbs;                // along roads on land
    bool hedges;               // round fields
    TownPlan plan;
    // Makes the building on a town's lot. The prop comes as a tree, with its place and random number.
    void (*build)(const Parcel *lot, GroundProp *prop);
};

extern const Landscape coast_landscape, canyon_landscape, foundry_landscape, belt_landscape, station_landscape,
    core_landscape, ossuary_landscape;
