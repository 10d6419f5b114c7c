// Screens and their menus, as the view is told of them. All words here are in the player's language already.
#pragma once

#include "ionwake/engine/text/words.h"
#include "ionwake/game/content.h"
#include "ionwake/view/challenges.h"
#include "ionwake/view/keys.h"
#include "ionwake/view/showcase.h"

enum { MENU_MAX_ITEMS = 48, CONSOLE_LINES = 128 };

typedef enum Screen {
    SCREEN_PLAY,
    SCREEN_TITLE,
    SCREEN_HANGAR, // where ships are chosen
    SCREEN_PAUSED,
    SCREEN_RESTART, // asks before a ranked run is given up
    SCREEN_ENDING,
    SCREEN_WON,
    SCREEN_LOST,
    SCREEN_ONLINE, // host or join; from here to SCREEN_PARTED, all are of online play
    SCREEN_JOIN,
    SCREEN_RELAY,
    SCREEN_LOBBY,
    SCREEN_OWN_NAME,   // that the partner sees
    SCREEN_PARTED,     // the online partner has gone
    SCREEN_CHALLENGES, // the modes, and the way to the missions
    SCREEN_MISSIONS,
    SCREEN_BRIEFING, // before a mission
    SCREEN_RESULTS,  // of a mode or a mission, won or lost
    SCREEN_RECORDS,
    SCREEN_NAME,
    SCREEN_HOW_TO_PLAY,
    SCREEN_CREDITS,
    SCREEN_OPTIONS,
    SCREEN_DISPLAY,
    SCREEN_COMFORT,
    SCREEN_KEYS,
    SCREEN_SCORES,
    SCREEN_REPLAYS,
    SCREEN_CAMPAIGNS,
    SCREEN_FILE,    // one replay or campaign
    SCREEN_DROPPED, // a replay that was dropped on the window
    SCREEN_RESUMING,
    SCREEN_VIEWER,
    SCREEN_PRACTICE,
    SCREEN_CONSOLE,
    SCREEN_PACKS,
    SCREEN_INSTALL, // a pack that was dropped on the window
    SCREEN_FAULTS,  // of a pack
    SCREEN_COUNT,
} Screen;

typedef enum GuidePage {
    GUIDE_WAKE,
    GUIDE_DANGERS,
    GUIDE_CONTROLS,
    GUIDE_PICKUPS,
    GUIDE_ADVICE,
    GUIDE_PRACTICE,
    GUIDE_SECOND_PLAYER,
    GUIDE_PAGES
} GuidePage;

typedef enum ItemKind {
    ITEM_BUTTON,
    ITEM_CHOICE,
    ITEM_SLIDER,
    ITEM_KEYS,
    ITEM_ROW,  // of a table
    ITEM_CELL, // a small button; those that follow each other make a grid
    ITEM_TIMELINE,
    ITEM_CARD, // of a challenge
    ITEM_MISSION,
} ItemKind;

typedef struct MenuItem {
    ItemKind kind;
    Words label, value, detail;
    float share;      // of a slider or a timeline, 0 to 1
    const Caps *caps; // null while a key is awaited
    bool lit;         // a row that is news
    bool pinned;      // the last item, which stays in sight while a finger scrolls the rest
    bool crowned;     // a row of the true clear
    bool wide;        // a choice among long values; a cell that holds a word, among some that hold signs
    Words legend;     // on a card's emblem; a mission's number
    Words aside;      // in a card's corner
    Emblem emblem;
    Medal medal; // that a mission has won
} MenuItem;

// The latest lines of a long text.
typedef struct Transcript {
    Words lines[CONSOLE_LINES]; // a ring
    int32_t count;              // ever written
    int32_t scrolled;           // lines back
} Transcript;

static inline void transcript_add(Transcript *transcript, const char *line)
{
    transcript->lines[transcript->count++ % CONSOLE_LINES] = words_format("%s", line);
    transcript->scrolled = 0;
}

#define DETAIL_DOT " \xC2\xB7 "

// Adds a detail to a line of them, unless it is empty.
static inline void add_detail(Words *line, const char *detail)
{
    if (*detail) {
        *line = words_format("%s%s%s", line->text, line->text[0] ? DETAIL_DOT : "", detail);
    }
}

typedef struct LobbySeat {
    bool taken;
    bool own; // by the player at this computer
    bool ready;
    bool flying;  // in the game that the other has left
    int32_t ship; // among the catalogue's
    Words name;
} LobbySeat;

// What the screens of online play show besides their menus.
typedef struct Lobby {
    LobbySeat seats[MAX_PLAYERS];
    Words invitation;
    Words status; // what is going on or has gone wrong, and what to do
    bool warns;
} Lobby;

typedef struct Menu {
    Words heading, note;
    Words aside; // beside the hangar's heading
    Words hint;  // about the selected item
    bool warns;
    int32_t count, selected;
    int32_t columns;              // of its cells
    bool scrolled;                // a finger has put a long menu where it is; until then it shows its selected item
    float scroll;                 // by how many field pixels
    const Content *catalogue;     // that the hangar and the guide show things from
    int32_t ship;                 // in the hangar, where a note says that it is locked, and what earns it
    const Transcript *transcript; // of the console, or of faults
    GuidePage page;               // of how to play
    float progress;               // of resuming, 0 to 1
    Words typed;                  // a name, or the console's line
    const ModeDef *mission;       // that is described, among the catalogue's
    Attainment best;              // in that
    const RecordSheet *records;
    const Showcase *showcase;
    Lobby lobby;
    MenuItem items[MENU_MAX_ITEMS]; // last, so that those not in use are easily left out
} Menu;

// Whether it has a picture that moves even while the game is stopped.
static inline bool screen_is_animated(Screen screen, const Menu *menu)
{
    return screen == SCREEN_ENDING || (screen == SCREEN_HOW_TO_PLAY && menu->page == GUIDE_WAKE);
}

// What the pointer is over.
typedef struct MenuSpot {
    int32_t item; // or NOT_FOUND
    float along;  // the item's value, from 0 at its left end to 1 at its right; beyond those, it is beside it
} MenuSpot;
