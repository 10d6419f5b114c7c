// Drawing the field. Its painter's units are field pixels, and its origin moves with the camera.
#pragma once

#include "../painter.h"
#include "ionwake/view/ground.h"

enum {
    STRIPS_KEPT = 32,  // the field shows up to 22
    FILTERED_COST = 4, // of a turned or stretched picture in software, against a plain one
};

// What the recipes of ART_DECOR begin with.
enum { DECOR_SHARD = 1, DECOR_STROKE, DECOR_BRIDGE };

typedef struct KeptStrip {
    int32_t number;
    PictureId picture, glow;
} KeptStrip;

// The ground is drawn as horizontal strips, which are shaded once and kept as pictures. Starts zeroed.
typedef struct Strips {
    Ground *grounds[MAX_SCENES + 1]; // for each of the stage's sceneries in turn; made when first needed
    const StageDef *stage;           // in this frame only
    float scale;
    int32_t width, height; // of a strip; 0 until it has a stage
    uint64_t key;          // the ground_key of what it shows
    KeptStrip kept[STRIPS_KEPT];
    GroundStrip work; // the strip that is being shaded
    int32_t work_row; // the row to go on from
} Strips;

// Takes a painter whose origin is the field's corner, and adds the camera's pan and shake.
Painter field_painter(const Painter *over_field);
void field_paint(const Painter *painter, Strips *strips);

// Where something is drawn, given where it is and how far it came in the last tick.
FramePoint field_place(const Painter *painter, Vec2 position, Vec2 travel);
// An offset, turned clockwise by so many radians.
FramePoint field_turned(Vec2 offset, float turn);
// The map's row at the bottom of the field.
double field_distance(const Frame *frame);
// The ground lands on whole window pixels. What stands on it is drawn with this painter, so that the two move as one.
Painter field_ground_painter(const Painter *painter);
// At this height of the field.
const Scenery *field_scenery(const Frame *frame, float y);
// A hash of all that decides how a stage's ground looks. It tells when a kept picture is of another ground, even
// across packs and replays.
uint64_t ground_key(const StageDef *stage);

// As ground_paint_overview, through all of the stage's sceneries.
void ground_paint_chart(const StageDef *stage, int32_t south, int32_t north, Image *image);

void strips_reset(Strips *strips, PictureStore *pictures);
void strips_paint(const Painter *painter, Strips *strips);
// Shades some of the strips that strips_paint would need, and draws nothing.
void strips_prepare(const Painter *painter, Strips *strips);
// Between two stages it shades the start of the second, a little in each frame. Returns true as that takes over.
bool strips_hand_over(const Painter *painter, Strips *strips, Strips *next);
void decor_paint(const Painter *painter);
void wrecks_paint(const Painter *painter);
void lights_paint(const Painter *field);
void bullets_paint(const Painter *field);
void shots_paint(const Painter *field);
void mazes_paint(const Painter *ground);
void board_paint(const Painter *field);
void enemies_paint(const Painter *painter);
void ships_paint(const Painter *field);
void ghosts_paint(const Painter *field);
// How far up the field the ships are drawn from where they are: they roar away at the end of a stage, and fly in again
// for their upgrades.
float ships_departure(const Frame *frame);
void hit_shapes_paint(const Painter *field);

// background.c
void background_paint(const Painter *field);
// How much of the ground a background has taken the place of, from 0 to 1.
float background_cover(const Painter *painter);

// sky.c
void sky_paint(const Painter *painter);
// The tint of the ground, and the paler one of what stands on it.
Colour sky_light(const Frame *frame);
Colour sky_light_on_units(const Frame *frame);
// A colour of something on the ground, such as foam, in that paler light.
Colour sky_lit(const Frame *frame, Colour colour);
Colour sky_haze(const Frame *frame);
// Whether any backdrop is on this plane now.
bool sky_veils(const Frame *frame, Plane plane);

// Of its backdrops. Its effects have the next.
static inline Depth depth_of_plane(Plane plane)
{
    return plane == PLANE_GROUND ? DEPTH_GROUND_BACKDROPS
           : plane == PLANE_LOW  ? DEPTH_LOW_BACKDROPS
                                 : DEPTH_HIGH_BACKDROPS;
}

// craft.c: what ships and enemies share
typedef struct Craft {
    const Model *model;
    int32_t frame;
    FramePoint at;
    float turn; // radians, on top of what the frame shows
} Craft;

// A model with headings shows its nearest frame, turned the rest of the way; any other shows `frame`.
Craft craft_facing(const Model *model, int32_t frame, Angle heading, FramePoint at);
// An enemy's body. Art with headings is drawn nose up, and all the rest nose down; of that, only a limb is turned.
Craft craft_posed(const Painter *painter, const Pose *pose, FramePoint at);
Sprite craft_sprite(const Painter *painter, const Craft *craft, float size);
// `height` is how far the shadow falls to the right and down, in field pixels.
void craft_paint_shadow(const Painter *painter, const Craft *craft, float height);
// Draws engines and lamps. Their offsets from `at` are turned by `turn`, and flames point `flame_turn` away from
// straight down; both are radians. `thrust` stretches the flames.
void craft_paint_fittings(const Painter *painter, const Fittings *fittings, FramePoint at, float turn, float flame_turn,
                          Prop flame, float thrust);
