// The program's state. lifetime.c opens and closes it, app.c runs a frame, screens.c leads between screens, and menus.c
// works their menus.
#pragma once

#include "audio/audio.h"
#include "helm.h"
#include "ionwake/storage/options.h"
#include "ionwake/storage/studio.h"
#include "pacer.h"
#include "run.h"
#include "stats.h"

// What the menus have chosen for the next game.
typedef struct Launch {
    int32_t difficulty;
    int32_t ships[MAX_PLAYERS]; // the second is NOT_FOUND in a game for one
} Launch;

typedef struct App {
    Options options;
    Studio studio;
    DX_HWND window;
    Display *display;
    Controls *controls;
    Audio *audio;

    Run run; // on the title, the bot's demonstration
    Screen screen;
    int32_t screen_ticks;
    int32_t selected; // in the screen's menu
    Launch launch;
    int32_t demonstrations; // so far
    bool continuing;
    Helm helms[MAX_PLAYERS];
    Notices notices;

    Pacer pacer;
    Stats stats;
    int32_t ticks;
    bool quitting;
    bool failed; // then `error` says why, and the program ends
    Error error;
} App;

// Takes an App that is zeroed but for its options, and returns the exit status so far. Close it either way.
int app_open(App *app);
void app_close(App *app);

// Runs the frame that begins at `began`, and returns the time until which to sleep.
int64_t app_frame(App *app, int64_t began);
void app_fail(App *app, const Error *error);

void screens_show(App *app, Screen screen);
// Starts the game that the bot plays behind the title.
void screens_demonstrate(App *app);
// Fails on a start that the content does not have.
bool screens_begin_game(App *app, Error *error);
// Writes the recording, if one was asked for and a game is on.
void screens_save_recording(App *app);
void screens_handle(App *app, const Intents *intents, FramePoint pointer);

Menu menus_current(const App *app);
void menus_handle(App *app, const Intent *intent, FramePoint pointer);
