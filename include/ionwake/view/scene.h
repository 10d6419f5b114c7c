// The scene: all that is seen and heard but has no say in the game, such as particles, the camera and banners.
//
// It steps once after each tick of the World, from that tick's events. Its random numbers are seeded from the tick, so
// a replay looks as it did in play.
#pragma once

#include "ionwake/engine/graphics/camera.h"
#include "ionwake/engine/graphics/image.h"
#include "ionwake/engine/graphics/particle.h"
#include "ionwake/game/mode.h"
#include "ionwake/view/decor.h"
#include "ionwake/view/lightning.h"
#include "ionwake/view/sounds.h"

enum { MAX_POPUPS = 16, MAX_MARKS = 16, POPUP_TICKS = 50, SAYING_TICKS = 240, ALARM_TICKS = 200 };

enum { PAYOUT_TICKS = 170, URGENT_TICKS = 5 * TICKS_PER_SECOND /* left on an attack's clock */ };

enum { LAST_SECONDS_TICKS = 10 * TICKS_PER_SECOND }; // of the clock of a mode or mission

// Something that shows on the field for a while: a score, a hint, an alarm or a warning sign. It is over when `left` is
// 0.
typedef struct Notice {
    float x, y;
    int32_t left; // ticks
    int64_t score;
    const char *text;
} Notice;

// What a player was paid for breaking a boss's attack. It is shown until `left` is 0.
typedef struct Payout {
    int32_t left; // ticks
    int32_t form;
    int32_t clock; // the ticks that were left on it
    bool unhit;
    int64_t score;
} Payout;

typedef struct ShipLook {
    float bank;       // -1, hard left, to 1
    float focus;      // fades from 0 to 1 while focus is held
    float hull_trail; // the hull as its bar last showed it; it follows a loss slowly
    int32_t hurt;     // ticks left of its flash
    int32_t last_damage;
} ShipLook;

// The enemy on the panel. It stays there for a moment after its end.
typedef struct Target {
    Handle handle;
    int32_t def;            // NOT_FOUND for none
    float hull, hull_trail; // 0 to 1
    int32_t gone;           // ticks since it was destroyed or left
} Target;

enum { BACKGROUND_FADE_TICKS = 45 };

typedef struct Backgrounds {
    bool begun;
    Background last;   // of the latest tick
    Background before; // which is fading out for `left` more ticks
    int32_t left;
} Backgrounds;

typedef struct Scene {
    Random random;
    Camera camera;
    float last_camera_x, last_camera_y;
    Colour flash_colour;
    int32_t stage;
    ShipLook ships[MAX_PLAYERS];
    Target target;
    Notice saying, alarm;                        // from the commands "say" and "alarm"
    Notice popups[MAX_POPUPS], marks[MAX_MARKS]; // scores and gifts; the signs of "warn ... at"
    Payout payouts[MAX_PLAYERS];
    Notice lapse; // of an attack whose clock ran out
    Backgrounds backgrounds;
    Decor decor;
    Lightning lightning;
    int32_t last_hit_sound, last_ionise_sound, last_jump_sound; // ticks
    Sounds sounds;                                              // of the last tick
    Particles particles;
} Scene;

// That of a boss's form, or else of the latest checkpoint to have one, or else of the stage.
Background background_now(const World *world, const Content *content);

static inline int32_t saying_ticks(const char *text)
{
    return int_max(SAYING_TICKS, reading_ticks(text));
}

// Free it with free().
Scene *scene_create(void);
void scene_reset(Scene *scene);
void scene_step(Scene *scene, const World *world, const Content *content, const EventList *events);
