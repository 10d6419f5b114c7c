// What a screen or a command asks the frame to do for it: whatever changes the game, the pack or the window.
#pragma once

#include "ionwake/game/actions.h"
#include "ionwake/storage/replay_library.h"
#include "ionwake/view/menu.h"

typedef enum AskKind {
    ASK_NOTHING,
    ASK_LAUNCH,   // the game that the session's Launch describes
    ASK_PRACTICE, // from `start`, with the ships and difficulty of that Launch
    ASK_RESTART,
    ASK_RETRY_STAGE,
    ASK_RESUME,    // `campaign`
    ASK_OPEN,      // the file at `path`, which was dropped on the window
    ASK_WATCH,     // the replay at `path`
    ASK_RACE,      // its ghost, from the hangar
    ASK_SHOW_GOLD, // of the mission that the screens have chosen
    ASK_TAKE_OVER,
    ASK_STOP_WATCHING,
    ASK_TITLE,
    ASK_CHALLENGES,   // leave the game for that `screen` among theirs
    ASK_PACK,         // the one at `path`; if that is empty, none
    ASK_PLAY_PACK,    // the same, leaving any game for its hangar
    ASK_REPLACE_PACK, // install the one that was dropped, in place of its namesake
    ASK_FOLLOW_COPY,  // see whether the pack that is being installed has been copied
    ASK_HOST,         // an online match, through the relay at `line` unless that is empty
    ASK_JOIN,         // by the invitation in `line`
    ASK_LOBBY,        // leave the game, but not the match
    ASK_ACTION,       // as if the key of `action` were pressed
    ASK_COMMAND,      // a `line` of the console
    ASK_FULL_SCREEN,
    ASK_SCREENSHOT,
    ASK_QUIT,
} AskKind;

typedef struct AppRequest {
    AskKind kind;
    union {
        Start start;
        LibraryEntry campaign;
        FilePath path;
        Action action;
        Screen screen;
        Words line;
    };
} AppRequest;
