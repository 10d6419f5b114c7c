// Pictures at the size at which they are drawn, each made the first time that it is asked for.
#pragma once

#include "ionwake/engine/core/deadline.h"
#include "ionwake/engine/graphics/draw_list.h"
#include "ionwake/game/content.h"

#define TAU 6.2831853f

// The models that the view draws of its own accord.
typedef enum Prop {
    PROP_ALERT,
    PROP_BACKDROP,
    PROP_BEAM,
    PROP_BOMB,
    PROP_CLOUD,
    PROP_CRATER,
    PROP_CROSSHAIR,
    PROP_DEBRIS,
    PROP_EXPLOSION,
    PROP_FLAME,
    PROP_FLARE,
    PROP_FOAM,
    PROP_GLOW,
    PROP_HIT_POINT,
    PROP_JET,
    PROP_LOGO,
    PROP_MEDAL,
    PROP_ORB,
    PROP_RAIL,
    PROP_RING,
    PROP_SMOKE,
    PROP_SPARK,
    PROP_SPLASH,
    PROP_COUNT,
} Prop;

extern const char *const PROP_NAMES[PROP_COUNT];

enum {
    ART_CACHE_SLOTS = 8192,
    ART_MOST_PUT_OFF = 15, // frames in a row; the next is finished, however long that takes
};

typedef struct ArtEntry {
    uint64_t key;
    PictureId picture;
    uint32_t used; // the last frame that asked for it
} ArtEntry;

typedef struct Art {
    const ModelLibrary *library;
    const ModelLibrary *pack; // may be null
    Filler filler;
    PictureStore *pictures;
    const Model *props[PROP_COUNT];
    int32_t cached;
    int64_t window, made;   // pixels: of the window, and of all that is in the cache
    int64_t kept;           // what `made` was when pictures were last dropped
    int64_t allowance;      // pixels that this frame may still make
    uint32_t frame;         // counts them
    Deadline deadline;      // of this frame
    int64_t work;           // what it has made so far, as so many pixels
    bool put_off;           // it lacks something, for want of time
    int32_t frames_put_off; // just before it
    ArtEntry cache[ART_CACHE_SLOTS];
} Art;

bool art_init(Art *art, const ModelLibrary *library, PictureStore *pictures, Error *error);
// Drops all its pictures. Call it only between frames.
void art_forget(Art *art);
// Drops the pictures that the last few seconds did without. Call it only between frames.
void art_tidy(Art *art);
bool art_is_crowded(const Art *art);
// Now and then it drops pictures that have not been used lately, to keep the cache to a few windows' worth of pixels.
void art_begin_frame(Art *art, int32_t window_pixels, Deadline deadline);
// Returns whether the frame is whole, and there is still time to show it.
bool art_end_frame(Art *art);
// Ask before work that takes as long as making so many pixels. If the answer is no, the frame is put off: it is not
// shown, and the next one goes on with what this has made.
bool art_has_time(Art *art, int64_t pixels);
// Ask this instead before making a picture for the cache. A frame may also make only so much of those, so that a
// stranger's content cannot stall the game.
bool art_affords(Art *art, int32_t width, int32_t height);

typedef enum ArtKind { ART_MODEL = 1, ART_FIGURE, ART_MASK, ART_LIGHT, ART_DECOR, ART_TURNED, ART_BULLET } ArtKind;

// `recipe` must pack or hash everything that the picture is made from. Only its low 61 bits count.
static inline uint64_t art_key(ArtKind kind, uint64_t recipe)
{
    return recipe << 3 | (uint64_t)kind;
}

// The cache's place for an art_key. It holds 0 until the caller fills it.
PictureId *art_slot(Art *art, uint64_t key);

// The installed model of the same name as one of the content's, or null for NOT_FOUND, which draws nothing. A replay
// may name one that is not installed; a stand-in then keeps it from being invisible.
const Model *art_model(const Art *art, const Content *content, int32_t model);
const Model *art_bullet(const Art *art, const Content *content, int32_t model);
// The same, but null in place of a stand-in.
const Model *art_installed(const Art *art, const Content *content, int32_t model);

// Ask before reading a model's pixels. It has the sheet decoded if need be, which fails if that is still on its way.
bool art_has_sheet(Art *art, const Model *model);

// In all of these, `scale` is window pixels for each pixel of the art, and the frame wraps round.
// For a size that stays the same.
Sprite art_sprite(Art *art, const Model *model, int32_t frame, float scale);
// The same, in colours and an outline that tell it from everything else without the help of red or green.
Sprite art_marked(Art *art, const Model *model, int32_t frame, float scale);
// The same, with its colours replaced by one, while white and black stay; a picture with no colours is tinted instead.
// A colour of 0 changes nothing.
Sprite art_dyed(Art *art, const Model *model, int32_t frame, float scale, Colour colour);
// For sizes that vary: the nearest of a few, which is as quick to draw.
Sprite art_stepped(Art *art, const Model *model, int32_t frame, float scale);
// For a size that the eye follows as it changes: the same few, stretched.
Sprite art_stretched(Art *art, const Model *model, int32_t frame, float scale);

// For small things that come in crowds: one of the sprites above at the nearest of 128 angles, as quick to draw as an
// upright one. A large or stretched sprite is turned as it is drawn.
Sprite art_turned(Art *art, Sprite upright, float angle);

static inline float radians(Angle angle)
{
    return (float)angle_difference(0, angle) * (TAU / 4294967296.0f);
}

static inline float unit_clamp(float value)
{
    return value < 0 ? 0 : value > 1 ? 1 : value;
}
