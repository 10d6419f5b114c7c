// What a screen or a command asks the frame to do for it: whatever changes the game, the pack or the window.
#pragma once

#include "ionwake/game/actions.h"
#include "ionwake/storage/replay_library.h"

typedef enum AskKind {
    ASK_NOTHING,
    ASK_LAUNCH,   // the game that the session's Launch describes
    ASK_PRACTICE, // from `start`, with the ships and difficulty of that Launch
    ASK_RESTART,
    ASK_RETRY_STAGE,
    ASK_RESUME, // `campaign`
    ASK_WATCH,  // the replay at `path`
    ASK_TAKE_OVER,
    ASK_STOP_WATCHING,
    ASK_TITLE,
    ASK_PACK,    // the one at `path`; if that is empty, none
    ASK_ACTION,  // as if the key of `action` were pressed
    ASK_COMMAND, // a `line` of the console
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
        Words line;
    };
} AppRequest;
