// Particle effects: which events throw what, and how each kind of particle is drawn.
#pragma once

#include "../painter.h"

void effects_for_event(Scene *scene, const World *world, const Content *content, const Event *event);
// Smoke, wakes and fires, which come from how things are rather than from what happened.
void effects_for_state(Scene *scene, const World *world, const Content *content);
void effects_paint(const Painter *painter);

void decor_step(Scene *scene, const World *world, const Content *content, const EventList *events);
void lightning_step(Lightning *lightning, const World *world, const Content *content, const EventList *events);

// Fills scene->sounds.
void sounds_compose(Scene *scene, const World *world, const Content *content, const EventList *events);

// The kinds of particle. field/particles.c says how each is drawn.
typedef enum Look {
    LOOK_FIREBALL,
    LOOK_FIRE,
    LOOK_FIRE_GLOW,
    LOOK_EMBER,
    LOOK_SMOKE,
    LOOK_TRAIL,
    LOOK_DEBRIS,
    LOOK_SHOCK,
    LOOK_SPLASH,
    LOOK_FOAM,
    LOOK_ION_SPARK,
    LOOK_ION_FLARE,
    LOOK_ION_GLOW,
    LOOK_ION_WAVE,
    LOOK_DULL_SPARK,
    LOOK_MUZZLE,
    LOOK_GLITTER,
    LOOK_GIFT_WAVE,
    LOOK_COUNT,
} Look;

// backgrounds.c
void backgrounds_step(Backgrounds *backgrounds, const World *world, const Content *content);
