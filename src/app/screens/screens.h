// The screens: a stack of them, of which the top one takes the frame's input and is drawn, and what they remember.
//
// A screen changes only its own state, the settings and the choices for the next game. For anything more it returns an
// AppRequest. ui.h says how to write one.
#pragma once

#include "../request.h"
#include "../resources.h"
#include "../session.h"
#include "ionwake/game/form_search.h"
#include "pack_choice.h"

enum { SCREENS_DEEPEST = 8, FILES_A_PAGE = 8, CONSOLE_HISTORY = 32, MOST_PLACES = 128 };

typedef struct OpenScreen {
    Screen screen;
    int32_t selected;
    int32_t ticks; // for which it has been on top
    bool has_run;  // since it was pushed
    bool scrolled; // by a finger
    float scroll;  // field pixels
} OpenScreen;

// What a finger has hold of in a menu. Until it has strayed, it may still be a tap.
typedef enum Grip { GRIP_NONE, GRIP_TAP, GRIP_VALUE, GRIP_LIST } Grip;

typedef struct MenuFinger {
    Grip grip;
    MenuSpot spot;     // where it landed
    FramePoint travel; // since then, in field pixels
} MenuFinger;

// What a list says of a file.
typedef struct FileRow {
    Words label, detail, score;
    bool is_unreadable;
} FileRow;

// Replays or campaigns. Only one page's files are read.
typedef struct FileList {
    LibraryList list;
    int32_t page;
    int32_t chosen; // in the page
    FileRow rows[FILES_A_PAGE];
    int32_t checked;    // rows whose files have been read whole; the others show what their labels claim
    int32_t checked_at; // the screen's tick in which the last was
    bool discarding;    // the player has asked once, and must ask again
} FileList;

typedef struct Console {
    Transcript transcript;
    Words line;
    Words history[CONSOLE_HISTORY]; // a ring
    int32_t entered;                // lines, ever
    int32_t recalled;               // how many lines back the one in `line` is; 0 for a new one
} Console;

typedef struct Places {
    int32_t count;
    Milestone items[MOST_PLACES];
} Places;

typedef struct PracticePlan {
    int32_t stage, place; // among those that are open
    int32_t power;        // 0: the stage's own
    int32_t gun;          // among the guns, from 1; 0: the ship's own
    Places places;        // those that are open in the stage, as far as is known. Empty it when the content changes
    FormSearch search;    // for the stage's bosses, which takes some frames
    int32_t forms[MOST_PLACES], checkpoints[MOST_PLACES]; // that it finds
} PracticePlan;

// Whose table of scores is shown.
typedef struct TableChoice {
    int32_t difficulty, ship, edition;
    Name mode; // empty for the campaign
    int32_t date;
    bool pair;
    uint64_t editions; // BIT(edition) for each that can be chosen
} TableChoice;

typedef struct TypedName {
    PlayerName name;
    bool edited;     // until then, typing replaces the name that is there
    Words objection; // to what was last typed or entered
} TypedName;

// Starts zeroed.
typedef struct Screens {
    OpenScreen stack[SCREENS_DEEPEST];
    int32_t depth;
    Menu menu;
    int32_t idle_ticks;     // since anything was pressed or the mouse moved
    int32_t repeats;        // of a key that has been held since then
    bool held;              // some key or button is down
    bool dragging;          // the mouse has hold of a slider or the timeline
    int32_t dragged;        // which item that is
    bool by_touch, touched; // fingers are in use; they have been at some time
    MenuFinger finger;
    Words composition; // what an input method is still composing

    bool hit_shapes, graph;              // whether those are drawn
    bool has_campaigns, knows_campaigns; // as the title last found; and whether it has looked since it opened
    GuidePage guide_page;
    int32_t keys_page;
    int32_t awaited_until; // in the screen's ticks; 0 unless a key is awaited for the selected item
    TableChoice scores;
    TypedName name;
    FileList files;
    FilePath dropped; // a replay, and what a list would say of it
    FileRow dropped_row;
    int32_t challenges_page; // of those, or of the records
    Name mission;            // the one that is selected, briefed or being shown; empty until there is one
    RecordSheet records;
    PracticePlan practice;
    Console console;
    PackChoice packs;
    Words invitation, relay; // as typed or pasted
    bool was_calling;        // when the lobby last ran, it had no partner
    Words parting;           // why the partner has gone
} Screens;

// All that screens look at.
typedef struct ScreenContext {
    Screens *screens;
    Session *session;
    Profile *profile;
    const Resources *resources;
    const KeyCaps *caps;
    const Transcript *pack_faults;
} ScreenContext;

// stack.c

static inline Screen screens_top(const Screens *screens)
{
    return screens->stack[screens->depth - 1].screen;
}

static inline int32_t screens_top_ticks(const Screens *screens)
{
    return screens->stack[screens->depth - 1].ticks;
}

static inline bool screens_are_typing(const Screens *screens)
{
    const Screen top = screens_top(screens);
    return top == SCREEN_NAME || top == SCREEN_OWN_NAME || top == SCREEN_CONSOLE || top == SCREEN_JOIN ||
           top == SCREEN_RELAY;
}

void screens_push(Screens *screens, Screen screen);
void screens_pop(Screens *screens);
// For what was dropped on the window. A game that is being flown is paused under it, and an earlier drop gives way.
void screens_interrupt(Screens *screens, Screen screen);
// Leaves only this one.
void screens_reset(Screens *screens, Screen screen);
// Leaves the screens that lead from the title to this one, which is the challenges, the missions or a briefing.
void screens_open_challenges(Screens *screens, Screen screen);
// Call sixty times a second.
void screens_tick(Screens *screens);
void screens_free(Screens *screens);

// navigation.c

// Gives a frame's input to the top screen. `pointer` is in pixels of the window.
AppRequest screens_take_input(ScreenContext context, const Intents *intents, const char *text, FramePoint pointer);
// The top screen as it should be drawn. Good until the next call.
const Menu *screens_menu(ScreenContext context);

// stopped.c

// The keys and buttons that begin this run of a challenge again at once.
Caps screens_retry_keys(const Run *run, const KeyCaps *caps);

// files.c

// Offers to watch or race the replay, unless it cannot be read. A game that is being flown is paused under it.
bool screens_offer_replay(Screens *screens, const char *path, Error *error);

// name.c

// As the program ends: a name that was being typed is entered as far as it got.
void screens_keep_typed_name(ScreenContext context);
