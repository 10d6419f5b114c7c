// The definitions of content that is only seen: backgrounds, skies, their backdrops, and effects. No rule reads them.
#pragma once

#include "ionwake/engine/geometry/fixed.h"
#include "ionwake/engine/graphics/image.h"

enum { MAX_BACKDROPS = 12 }; // of a sky

// What a picture is drawn over. Bullets are over all of them.
typedef enum Plane {
    PLANE_GROUND, // the ground, but not what stands on it
    PLANE_LOW,    // ground and sea units
    PLANE_HIGH,   // enemy aircraft too
} Plane;

// A picture in place of the ground.
typedef struct Background {
    int32_t model;  // NOT_FOUND for none
    bool tiled;     // it keeps its own size, and is not made to fill the field
    bool has_speed; // otherwise it moves with the map
    Fixed speed;    // pixels a tick, down the field
} Background;

// How the pictures of a backdrop or an effect are drawn.
typedef struct Appearance {
    int32_t model;
    Plane plane;
    Colour tint;
    bool glows;          // it adds light, and hides nothing
    Vec2 drift;          // pixels a tick
    Fixed spin;          // degrees a tick
    int32_t frame_ticks; // 0: an effect spreads its frames over its life, and a backdrop picks one for each picture
} Appearance;

// A layer of pictures on an endless grid that scrolls at a speed of its own: cloud, rain, smoke, girders.
typedef struct BackdropDef {
    Appearance appearance;
    Fixed parallax; // its share of the ground's speed
    Fixed scale;
    Vec2 spacing;      // of the grid, in pixels
    Fixed jitter;      // how far each picture may stray from its place, as a share of the spacing
    Fixed left, right; // the columns run from the one to no further than the other
} BackdropDef;

// The light and the weather of a stretch of a stage.
typedef struct SkyDef {
    Colour light; // multiplies the ground and what stands on it
    Colour haze;  // veils the ground, by its alpha
    int32_t first_backdrop, backdrop_count;
} SkyDef;

// A picture that a script shows for a while: a bomb's fire, a falling mast, a stroke of lightning.
typedef struct EffectDef {
    Appearance appearance;
    int32_t ticks, fade_ticks; // its life, and the end of that in which it fades
    Fixed first_scale, last_scale;
    bool follows; // the ship or enemy whose script showed it
    Fixed shake;  // of the camera, 0 to 1
    Colour glare; // a flash over the whole field, or 0
} EffectDef;
