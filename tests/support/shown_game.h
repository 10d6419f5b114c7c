// A game with the scene that follows it, for tests that look at what the view draws. The test creates the view.
#pragma once

#include "ionwake/view/view.h"
#include "test.h"

static World world;
static Scene scene;
static EventList events;
static View *view;

static inline void shown_game_begin(const Content *content, const Start *start)
{
    Error error;
    assert_true(world_start(&world, content, start, &error));
    scene_reset(&scene);
}

static inline void shown_game_step(const Content *content, TickInput input)
{
    world_step(&world, content, input, &events);
    scene_step(&scene, &world, content, &events);
}
