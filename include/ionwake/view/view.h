// The view: turns a World and its scene into a draw list, for a window of any size.
#pragma once

#include "ionwake/engine/font.h"
#include "ionwake/view/scene.h"

enum { MENU_MAX_ITEMS = 4, ENDING_TICKS = 30 * TICKS_PER_SECOND };

typedef enum Screen {
    SCREEN_PLAY,
    SCREEN_TITLE,
    SCREEN_HANGAR, // where ships are chosen
    SCREEN_PAUSED,
    SCREEN_ENDING,
    SCREEN_WON,
    SCREEN_LOST,
    SCREEN_COUNT,
} Screen;

// Then the game on the field is only a demonstration.
static inline bool screen_is_before_play(Screen screen)
{
    return screen == SCREEN_TITLE || screen == SCREEN_HANGAR;
}

static inline Screen screen_for(const World *world, const Content *content)
{
    if (world->progress.phase == PHASE_WON) {
        return world->progress.campaign && content->rules.epilogue_lines > 0 ? SCREEN_ENDING : SCREEN_WON;
    }
    return world_is_over(world) ? SCREEN_LOST : SCREEN_PLAY;
}

typedef struct MenuItem {
    const char *label;
    const char *prefix; // may be null
    bool has_choices;   // left and right change it
} MenuItem;

typedef struct Menu {
    int32_t count, selected;
    MenuItem items[MENU_MAX_ITEMS];
    int32_t ship; // on show in the hangar
} Menu;

typedef struct KeyName {
    char text[48];
} KeyName;

// What the player's own keyboard prints on the keys.
typedef struct KeyNames {
    KeyName fire, bomb, charge, focus, pause;
    KeyName second_fly, second_fire, second_bomb, second_charge, second_focus;
} KeyNames;

// All that one picture shows.
typedef struct Frame {
    const World *world;
    const Content *content;
    const Scene *scene;
    float lag; // how far back towards the tick before to draw things, in ticks
    Screen screen;
    int32_t screen_ticks; // for which it has been shown
    Menu menu;
    bool takes_players;   // they can join and continue
    const KeyNames *keys; // needed then, before play and when paused
    const char *badge;    // a word in the field's corner, such as "REPLAY"; may be null
    const char *message;  // a line at its foot; may be null
    bool has_crosshair;
    FramePoint crosshair; // field pixels
} Frame;

typedef struct View View;

// The library and the rasteriser must outlive the view. Fails if a model that the view itself draws is missing.
//
// A frame's models are looked up in the library by name, so the content of a replay never leads to a file.
View *view_create(const ModelLibrary *library, Rasteriser rasteriser, Error *error);
void view_free(View *view);

// The list is good until the next call.
const DrawList *view_draw(View *view, const Frame *frame, int32_t width, int32_t height);

// Of the last frame drawn: a window pixel as a point of the field; and the menu item there, or NOT_FOUND.
FramePoint view_field_point(const View *view, FramePoint pixel);
int32_t view_menu_item_at(const View *view, FramePoint pixel);
