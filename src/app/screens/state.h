// What the screens remember. All of it starts zeroed.
#pragma once

#include "ionwake/storage/records.h"
#include "ionwake/storage/replay_library.h"
#include "ionwake/view/menu.h"

enum { SCREENS_DEEPEST = 8, FILES_A_PAGE = 8, CONSOLE_HISTORY = 32 };

typedef struct OpenScreen {
    Screen screen;
    int32_t selected;
    int32_t ticks; // for which it has been on top
} OpenScreen;

// What a list says of a file.
typedef struct FileRow {
    Words label, detail, score;
} FileRow;

// Replays or campaigns. Only one page's files are read.
typedef struct Files {
    ShelfList list;
    int32_t page, chosen; // in the page
    FileRow rows[FILES_A_PAGE];
    bool sure; // of discarding it
} Files;

typedef struct Console {
    Transcript transcript;
    Words line;
    Words history[CONSOLE_HISTORY]; // a ring
    int32_t entered, recalled;      // lines ever; lines back
} Console;

typedef struct PracticePlan {
    int32_t stage, place; // among those that are open
    int32_t power;        // 0: the stage's own
    int32_t gun;          // among the guns, from 1; 0: the ship's own
} PracticePlan;

typedef struct Screens {
    OpenScreen stack[SCREENS_DEEPEST];
    int32_t depth;
    Menu menu;
    int32_t held_ticks, repeats; // since anything was pressed
    int32_t dragged;             // the item, while the mouse's button is down
    bool dragging;
    bool busy; // something is held down
    bool save_due;
    Words composition; // what an input method is still composing

    bool has_campaigns;
    GuidePage guide_page;
    int32_t keys_page;
    int32_t awaited_until;    // in the screen's ticks; 0 unless a key is awaited for the selected item
    int32_t difficulty, ship; // whose scores are shown
    PlayerName name;
    bool name_touched;
    Files files;
    PracticePlan practice;
    Console console;
    FolderList packs;
    int32_t packs_page;
} Screens;
