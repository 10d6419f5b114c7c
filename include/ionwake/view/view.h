// The view: turns a World and its scene into a draw list, for a window of any size.
#pragma once

#include "ionwake/engine/core/deadline.h"
#include "ionwake/engine/text/font.h"
#include "ionwake/engine/text/phrasebook.h"
#include "ionwake/game/ghost.h"
#include "ionwake/view/menu.h"
#include "ionwake/view/scene.h"
#include "ionwake/view/text_watch.h"
#include "ionwake/view/touch.h"

enum { ENDING_TICKS = 30 * TICKS_PER_SECOND, GRAPH_FRAMES = 120 };

static inline Screen screen_for(const World *world, const Content *content)
{
    if (world_is_over(world) && world_mode(world, content)) {
        return SCREEN_RESULTS;
    }
    if (world->progress.phase == PHASE_WON) {
        return world->progress.campaign && world_epilogue(world, content)->count > 0 ? SCREEN_ENDING : SCREEN_WON;
    }
    return world_is_over(world) ? SCREEN_LOST : SCREEN_PLAY;
}

// A campaign that is won there is the true clear, and has an ending of its own.
static inline bool is_in_earned_stage(const World *world, const Content *content)
{
    return world->progress.campaign && content->stages[world->progress.stage].earned_on != NOT_FOUND;
}

// For a campaign that was won short of a stage that has to be earned, a line that says how. Otherwise empty.
Words words_of_more(const World *world, const Content *content, const Phrasebook *phrases);

// How the player likes the picture. All zero is the standard look.
typedef struct Looks {
    FrameTurn turn;
    bool bare_when_tall;
    float steadiness; // 1 takes all shake away
    bool no_flashes;
    float dimming;     // of the ground, 0 to 1
    float faint_shots; // how far the players' own shots are faded out, 0 to 1
    bool marked_bullets;
    bool hit_shapes;
} Looks;

// The work of the latest frames, in milliseconds.
typedef struct FrameTimes {
    float ring[GRAPH_FRAMES];
    int32_t next;
} FrameTimes;

// How a player's run compares with their best.
typedef struct Standing {
    int64_t best;  // the top of this player's table; 0 if it is empty, or the run is not ranked
    bool compared; // the best run passed the checkpoint that this one last passed
    int64_t lead;  // this run's score there, less the best run's
} Standing;

// Who flies a game that began online. All zero for any other.
typedef struct Crew {
    bool online;
    int32_t own;                    // the player at this computer
    const char *names[MAX_PLAYERS]; // the partner's is empty once they have gone
} Crew;

// All that one picture shows. Any pointer after the first three may be null, unless the screen needs it.
typedef struct Frame {
    const World *world;
    const Content *content;
    const Scene *scene;
    float lag;          // how far back towards the tick before to draw things, in ticks
    bool demonstration; // the game is only there to look at, behind the menus
    float curtain;      // how far the field is faded out. At 1 its ground is only made ready, a strip a frame
    Looks looks;
    const Phrasebook *phrases;
    Screen screen;
    int32_t screen_ticks; // for which it has been shown
    const Menu *menu;
    bool takes_input;   // players are flying it
    bool takes_players; // and can join and continue
    const KeyCaps *keys;
    const char *badge;   // a word in the field's corner, such as "REPLAY"
    const char *message; // a line at its foot
    bool has_crosshair;
    FramePoint crosshair; // field pixels
    const Timeline *timeline;
    int32_t length;    // of the replay, in ticks
    int32_t countdown; // ticks until a resumed game moves, or 0
    const FrameTimes *times;
    Standing standings[MAX_PLAYERS];
    Ranking ranking;
    Race race;
    Crew crew;
    Caps retry_keys; // those that begin a challenge again at once
    TouchControls touch;
    const TextWatch *watch; // with one, the frame is only for measuring: it has no field, and makes no new picture
    Deadline deadline;      // for showing it; see view_draw
} Frame;

// Null in the campaign.
static inline const ModeDef *frame_mode(const Frame *frame)
{
    return world_mode(frame->world, frame->content);
}

typedef struct View View;

// The library and the rasteriser must outlive the view. Fails if a model that the view itself draws is missing.
//
// A frame's models are looked up in the library by name, so the content of a replay never leads to a file.
View *view_create(const ModelLibrary *library, Rasteriser rasteriser, Error *error);
void view_free(View *view);
// Needed only if the library has models that are not filled.
void view_set_filler(View *view, Filler filler);
// Drops every picture that it has made, for when glyphs or models have changed.
void view_forget(View *view);

// Where a pack's models are found from now on; null for nowhere. It must last until the next such call.
void view_use_pack(View *view, const ModelLibrary *models);

// The list is good until the next call. A frame with a deadline may get null instead, if it has too many pictures to
// make, as after a seek or a change of size. The window should then stay as it is; the next call goes on with the work.
// At a change of size, such a frame first gets the last picture, stretched.
const DrawList *view_draw(View *view, const Frame *frame, int32_t width, int32_t height);
// Whether the last call gave null.
bool view_is_behind(const View *view);

// Of the last frame drawn: a window pixel as a point of the field, and as a spot of its menu. With an `item` other
// than NOT_FOUND, the spot is on that one wherever the pixel is, as while a slider is dragged.
FramePoint view_field_point(const View *view, FramePoint pixel);
MenuSpot view_menu_spot(const View *view, FramePoint pixel, int32_t item);
// The BIT(Action) of the touch button that was drawn at or near a window pixel, or 0.
uint64_t view_touch_button(const View *view, FramePoint pixel);
// How far the menu was scrolled, in field pixels; and whether it was too long to be shown whole.
float view_menu_scroll(const View *view);
bool view_menu_scrolls(const View *view);
