// A tour of all that the game ever writes on the screen, in the language that it speaks, with no frames run.
#pragma once

#include "app.h"
#include "ruler.h"

typedef struct Tour {
    App *app;
    Ruler *ruler;
    const char *pictures; // a folder to save them in, instead of measuring; or null
    const char *only;     // which scenes to save
    uint64_t screens;     // BIT(Screen) for each that it has seen
    ARRAY(uint64_t) seen; // a hash of each menu
} Tour;

// With the app's game, its top screen and its keys. The caller may change it before looking.
Frame tour_frame(const Tour *tour);
void tour_look(Tour *tour, Frame frame, Windows windows, const char *scene);
// In the app's language. When every language is measured, it fails if one has no such phrase, which keeps the tour's
// English in step with the game's.
const char *tour_phrase(const Tour *tour, const char *english);

void tour_the_menus(Tour *tour);
void tour_the_field(Tour *tour);
