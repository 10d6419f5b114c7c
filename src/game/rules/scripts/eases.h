// "ease": changes of course and speed that go on beside the script that began them, from the next tick.
//
// Unlike motions they set values rather than add to them, and a script's later ease of the same value takes over.
// Thousands of bullets may be easing at once, so their tick is inline here.
#pragma once

#include "turn.h"

#define EASE_ONE FIXED_ONE // the fraction that an Ease has beyond its value's own
#define EASE_TURN ((int64_t)EASE_ONE << 32)

#define EASED_COURSE (BIT(EASED_ANGLE) | BIT(EASED_SPEED))

enum { MAX_STEERS = 16 * SWARM_STRIDE };

// What a tick of some scripts' eases has made of their bullets' directions and speeds. They are collected and then
// given to the bullets all together, so that the velocities can be worked out with vectors.
typedef struct Steers {
    int32_t bullet[MAX_STEERS];
    int32_t eased[MAX_STEERS]; // the script's `easing`, which says whether each of the next two has been set
    Angle direction[MAX_STEERS];
    Fixed speed[MAX_STEERS];
} Steers;

void eases_begin(const ScriptTurn *turn, const Arguments *arguments);
// A tick of the eases of an enemy's or a shot's script.
void eases_advance(const ScriptTurn *turn);
// Call before anything reads or removes a bullet. `top` is the bullets' top speed, here and below.
void eases_steer_bullets(World *world, Steers *steers, int32_t count, Fixed top);
// A tick of a bullet's speed_x and speed_y.
void eases_push_bullet(Bullets *bullets, Script *script, int32_t bullet, Fixed top);

// Moves one that is going on by a tick, and gives its value. A speed stays within `top`; an angle wraps round.
static inline int64_t ease_step(Script *script, Eased which, Fixed top)
{
    Ease *ease = &script->eases[which];
    const int64_t sum = ease->value + ease->step;
    ease->value = which == EASED_ANGLE ? sum & (EASE_TURN - 1) : value_clamp(sum, (int64_t)top * EASE_ONE);
    const int64_t value = ease->value >> 16;
    if (--ease->left <= 0) {
        script->easing &= (uint8_t)~BIT(which);
    }
    return value;
}

// A tick of a bullet's angle and speed, which becomes the steer at this place.
static inline void eases_note_steer(Script *script, int32_t bullet, Fixed top, Steers *steers, ptrdiff_t place)
{
    const uint8_t easing = script->easing;
    steers->bullet[place] = bullet;
    steers->eased[place] = easing;
    if (easing & BIT(EASED_ANGLE)) {
        steers->direction[place] = (Angle)ease_step(script, EASED_ANGLE, top);
    }
    if (easing & BIT(EASED_SPEED)) {
        steers->speed[place] = (Fixed)ease_step(script, EASED_SPEED, top);
    }
}
