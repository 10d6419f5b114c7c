// The program as a whole. Only the few files that tie its modules together see this; each module takes what it uses.
//
// app.c opens and closes it, and frame.c runs one frame. requests.c carries out what screens and commands ask for,
// pack_switch.c changes the pack under a running game, online_play.c follows an online match, and picture.c tells the
// view what to draw.
#pragma once

#include "input/touch.h"
#include "ionwake/storage/options.h"
#include "pacer.h"
#include "pack_reload.h"
#include "screens/screens.h"
#include "stats.h"

// A menu over a stopped game, which need not be drawn again while it stays the same.
typedef struct StillPicture {
    uint64_t hash;
    int64_t frames; // for which it has had that hash
} StillPicture;

typedef struct App {
    Options options;
    Notices notices;
    Resources resources;
    Profile profile;
    Session session;
    Screens screens;
    PackReload reload;

    DX_HWND window;
    Display *display;
    Controls *controls;
    Touch touch;
    KeyCaps caps;
    bool uses_pad;     // the last key or button to be pressed was a pad's
    Settings applied;  // the settings as the window and the language last followed them
    bool settings_due; // some have changed, and no save has been tried since
    bool rewinding;    // the key for that is held

    bool has_settled; // see app_settle_in
    Pacer pacer;
    int32_t ticks;  // since all was loaded
    float curtain;  // how far the first demonstration is still faded out, 0 to 1
    bool waiting;   // the run cannot go on until more has been loaded or downloaded
    bool has_shown; // any picture yet
    StillPicture still;
    bool screenshot_due;
    Stats stats;
    FrameTimes times;

    bool quitting;
    bool failed; // then `error` says why, and the program ends
    Error error;
} App;

// app.c

// Takes an App that is zeroed but for its options, and returns the exit status so far. Close it either way.
int app_open(App *app);
// Call after the first frame, which does not wait for this: the window's icon, and a first file of settings.
void app_settle_in(App *app);
// Saves everything and leaves any online match, and waits for that. It uses neither the window nor sound.
void app_save(App *app);
void app_close(App *app);

// Ends the program with this error unless `ok`, which it returns.
static inline bool app_require(App *app, bool ok, const Error *error)
{
    if (!ok && !app->failed) {
        app->error = *error;
        app->failed = app->quitting = true;
    }
    return ok;
}

static inline const char *app_tr(const App *app, const char *english)
{
    return phrasebook_find(&app->resources.languages.phrases, app->touch.on ? touch_wording(english) : english);
}

static inline int32_t app_setting(const App *app, SettingId id)
{
    return app->profile.settings.numbers[id];
}

static inline ScreenContext app_screen_context(App *app)
{
    return (ScreenContext){&app->screens,   &app->session, &app->profile,
                           &app->resources, &app->caps,    &app->reload.faults};
}

static inline bool app_is_sharing(const App *app)
{
    return coop_rollback(&app->session.coop) != NULL;
}

// Whether time passes for the run: no menu stands in front of it, or it is only the demonstration.
static inline bool app_game_moves(const App *app)
{
    const Screen screen = screens_top(&app->screens);
    return screen == SCREEN_PLAY || screen == SCREEN_VIEWER ||
           (session_is_demonstrating(&app->session) && screen != SCREEN_RESUMING);
}

// frame.c

// Runs the frame that begins at `began`, and returns the time until which to sleep.
int64_t app_frame(App *app, int64_t began, const DxMessages *messages);

// requests.c

// On failure, the game and the screens stay as they were.
bool app_carry_out(App *app, const AppRequest *request, Error *error);
// Does what the keys of these actions do. Returns whether any did something, other than take a screenshot.
bool app_take_actions(App *app, uint64_t actions);
// Call once the campaign that is being resumed has been played through.
void app_finish_resuming(App *app);

// pack_switch.c

// From a menu; an empty folder is none. On failure it shows the faults.
bool pack_switch_to(App *app, const char *folder);
// Leaves any game for the hangar of the pack at `place`.
bool pack_switch_and_play(App *app, const char *place, Error *error);
// Installs a pack that was dropped on the window and offers to play it; or shows its faults; or, if one of its name is
// installed already, asks whether to replace that.
void pack_switch_take_drop(App *app, const char *place);
void pack_switch_replace_namesake(App *app);
// Those two only begin to copy the pack. This goes on from there, if the copy is done or it may `wait` for that.
bool pack_switch_follow_copy(App *app, bool wait, Error *error);
// Takes up the installed pack that a replay names. The name is only compared with those that are there, and becomes
// that of the pack which is found.
void pack_switch_for_replay(App *app, Name *name);
// Loads the pack in use again, and restarts the checkpoint or the boss's form that is being flown.
void pack_switch_to_edited(App *app);
void pack_switch_show_faults(App *app);

// online_play.c

// For ASK_HOST or ASK_JOIN. On failure the screens say why.
bool online_play_open(App *app, const AppRequest *request, Error *error);
// As the command line says. If `hasty`, the first game waits for no Ready on this side.
bool online_play_open_by_options(App *app, bool hasty, Error *error);
bool online_play_return_to_lobby(App *app, Error *error);
// Call once a frame, before its ticks.
void online_play_follow(App *app);
Crew online_play_crew(const App *app);
// These three are only for a shared game. The first is to be called sixty times a second, on every screen.
void online_play_pass_time(App *app);
Words online_play_prompt(const App *app);
// Ticks until it moves again after a pause, or 0.
int32_t online_play_countdown(const App *app);

// picture.c

// A picture that is not ready by the deadline is put off, and the window keeps its last.
void picture_show(App *app, const DisplayInfo *info, Beat beat, Deadline deadline);
