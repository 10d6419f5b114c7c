// The program's state. lifetime.c opens and closes it, and app.c runs a frame. games.c begins and ends games, tempo.c
// moves them on, commands/ has what keys and the console can ask for, and screens/ has the menus.
#pragma once

#include "audio/audio.h"
#include "input/ship_input.h"
#include "ionwake/storage/options.h"
#include "ionwake/storage/studio.h"
#include "keeper.h"
#include "pacer.h"
#include "screens/state.h"
#include "stats.h"

enum {
    READY_TICKS = TICKS_PER_SECOND, // for the player to find the ship, in the middle of a fight
    MOST_SLOWINGS = 2,
};

// What the menus or the command line have chosen for the next game.
typedef struct Launch {
    int32_t difficulty;
    int32_t ships[MAX_PLAYERS]; // the second is NOT_FOUND in a game for one
    Start start;                // but for those, and its seed
    RunKind kind;
    int32_t form; // at which practice begins, or NOT_FOUND
} Launch;

static inline void launch_campaign(Launch *launch)
{
    launch->start = (Start){.stage = 1, .campaign = true};
    launch->kind = RUN_RANKED;
    launch->form = NOT_FOUND;
}

// How a game moves on, apart from its players' input. Zeroed as each begins.
typedef struct Tempo {
    int32_t credit;     // hundredths of a tick; it is never above 0 between frames
    int32_t slowings;   // of practice, each by half
    int32_t pace;       // of a replay: doublings of its speed
    bool stopped;       // a replay
    int32_t hold;       // ticks for which the player may get ready
    bool continuing;    // the menu has asked to
    uint8_t favours[8]; // Requests from the console, to be made one a tick
    int32_t favour_count;
} Tempo;

typedef struct Workshop {
    uint64_t fingerprint; // of the pack's files, when they were last read
    int32_t ticks;
    FilePath reading; // the folder whose faults these are
    Transcript faults;
} Workshop;

typedef struct Shown {
    uint64_t hash;  // of the menu over a stopped game
    int64_t frames; // for which it has stayed the same
} Shown;

typedef struct App {
    Options options;
    Studio studio;
    DX_HWND window;
    Display *display;
    Controls *controls;
    Audio *audio; // null until the start-up is over
    Keeper keeper;
    Workshop workshop;
    Settings applied; // as the devices last heard of them

    Run run;
    bool demonstrating;     // the run is only the bot's, behind the menus
    int32_t demonstrations; // so far
    float curtain;          // over the first, as in Frame
    FilePath watched;
    Launch launch;
    Tempo tempo;
    ShipInput ship_inputs[MAX_PLAYERS];
    uint64_t held; // the shared actions

    Screens screens;
    KeyCaps caps;
    bool hit_shapes, graph, screenshot_due;
    Notices notices;
    Shown shown;
    Pacer pacer;
    Stats stats;
    FrameTimes times;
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
// Tells the devices of any setting that has changed, or of all.
void app_apply_settings(App *app, bool all);

// In the player's language. A test finds every phrase that is written as app_tr(app, "...").
static inline const char *app_tr(const App *app, const char *english)
{
    return phrasebook_find(&app->studio.phrases, english);
}

static inline int32_t app_setting(const App *app, SettingId id)
{
    return app->keeper.settings.numbers[id];
}

// startup.c
static inline bool startup_is_over(const App *app)
{
    return app->audio != NULL;
}

// Call once a frame.
void startup_work(App *app);
// A failure also ends the program.
bool startup_finish(App *app, Error *error);

// picture.c
void picture_show(App *app, const DisplayInfo *info, Beat beat);

// games.c. Whatever begins a game first saves the one that is on, and leaves that as it is on a bad file or name.
void games_demonstrate(App *app);
bool games_launch(App *app, Error *error);
bool games_restart(App *app, Error *error);
bool games_watch(App *app, const char *path, Error *error);
bool games_resume(App *app, const Shelved *campaign, Error *error);
void games_take_over(App *app);
// Its replay and records, and the recording if one was asked for.
void games_save(App *app);
void games_leave(App *app);

// workshop.c
bool workshop_open(App *app, const char *folder, Error *error);
bool workshop_open_audio(App *app, Error *error);
// From a menu; an empty folder is none. On failure it shows the faults.
bool workshop_choose(App *app, const char *folder);
// Takes up the installed pack of this name, for a replay of it. The name is only compared with those that are there.
void workshop_follow(App *app, const Name *name);
void workshop_tick(App *app);
// A script of the pack has gone wrong in play.
void workshop_meet_fault(App *app, const Error *fault);

// tempo.c

void tempo_tick(App *app);
// Call once a frame, after its ticks.
void tempo_work(App *app);
// Percent; 0 while nothing moves.
int32_t tempo_speed(const App *app);

// screens/stack.c
static inline Screen screens_top(const App *app)
{
    return app->screens.stack[app->screens.depth - 1].screen;
}

void screens_push(App *app, Screen screen);
void screens_pop(App *app);
// Leaves only this one.
void screens_reset(App *app, Screen screen);
bool screens_are_typing(const App *app);
void screens_handle(App *app, const Intents *intents, const DxMessages *messages, FramePoint pointer);
// Good until the next call.
const Menu *screens_menu(App *app);
