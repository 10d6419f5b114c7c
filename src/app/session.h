// The game that is on: its run, the scene and sound that follow the run's shown ticks, and the recorder that follows
// its final ones. There is always a run; behind the menus it is the ace's demonstration.
//
// Whatever begins a game first saves the one that is on, and leaves that as it is if the new one cannot begin.
#pragma once

#include "audio/audio.h"
#include "coop.h"
#include "ghost_loader.h"
#include "input/ship_input.h"
#include "ionwake/storage/assets.h"
#include "recorder.h"

// A replay that the player has chosen to race, in place of their own best.
typedef struct Rival {
    FilePath path; // empty for none
    bool foreign;  // its content is not today's, so the race is flown on its own, as practice
    Name pack;
} Rival;

// What the menus or the command line have chosen for the next game.
typedef struct Launch {
    RunMode mode;
    int32_t difficulty;
    int32_t ships[MAX_PLAYERS]; // the second is NOT_FOUND in a game for one
    Start start;                // its difficulty, ships and players are filled in from the above
    PilotKind pilot;            // who flies, if it is an autopilot's game
    bool fixed_seed;            // every game has `seed`; otherwise each has a new one
    uint64_t seed;
    Name lent[MAX_PLAYERS]; // the ships that the command line named, which need not have been earned
    Rival rival;            // if there is one, `start` is its start, and keeps its difficulty
} Launch;

static inline void launch_choose_campaign(Launch *launch)
{
    launch->mode = MODE_RANKED;
    launch->start = (Start){.stage = 1, .campaign = true};
    launch->rival = (Rival){0};
}

static inline void launch_choose_mode(Launch *launch, const ModeDef *mode, int32_t date)
{
    launch_choose_campaign(launch);
    start_choose_mode(&launch->start, mode, date);
}

typedef struct Session {
    Run *run;
    Scene *scene;
    Recorder recorder;
    ShipInput inputs[MAX_PLAYERS];
    World *foresight;   // in which auto-discharge looks ahead
    Content *installed; // the game's own, which a replay of this release shares; may be null
    Launch launch;
    FilePath watched;       // the replay's file, while one is played; empty for a mission's way to gold
    int32_t demonstrations; // so far; each shows another stage and ship
    Run *resuming;          // a saved campaign that is being played through unseen, or null
    CampaignFile resumed;   // its file
    GhostLoader ghost;
    FilePath ghost_path; // of the replay that the run races, or would if the settings asked for a ghost; or empty
    bool has_rival;      // that replay was chosen, and so is raced whatever the settings
    Name raced_campaign; // the last that was flown against a rival, who is still there when it is resumed
    FilePath its_rival;
    Coop coop;
    World *ahead;      // in which the next input of a shared game will act
    Pilot *seat_pilot; // flies this side's ship in a game that began online; or null
} Session;

// It has no run until one of the functions below gives it one.
void session_open(Session *session, Profile *profile, const char *record_path);
// Call before the profile is closed.
void session_close(Session *session);

static inline bool session_is_demonstrating(const Session *session)
{
    return session->run->mode == MODE_DEMONSTRATION;
}

static inline bool session_is_showing_gold(const Session *session)
{
    return session->run->mode == MODE_PLAYBACK && !session->watched.text[0];
}

// A ranked mission has no use for the key that rewinds, which is nearer to hand than Restart and is on a pad too.
static inline bool rewind_retries(const Run *run)
{
    const ModeDef *mode = world_mode(run->world, run->content);
    return run->mode == MODE_RANKED && mode && mode->mission;
}

// A key can slip, so a run is given up without a question only if little is lost by that.
static inline bool restart_is_instant(const Run *run)
{
    const ModeDef *mode = world_mode(run->world, run->content);
    return run->mode != MODE_RANKED || run->world->progress.phase == PHASE_WON ||
           (mode && (mode->mission || mode->clock > 0 || world_is_over(run->world)));
}

// Whether a ship needs no earning, or has been earned in the game's own campaign or the pack's, or is lent.
bool session_may_fly(const Session *session, const Assets *assets, int32_t ship);

bool session_demonstrate(Session *session, const Content *content, Error *error);
// Begins the game that `launch` describes.
bool session_launch(Session *session, const Assets *assets, Error *error);
// Goes back to where a replay was taken over, or else launches again.
bool session_restart(Session *session, const Assets *assets, Error *error);
bool session_watch(Session *session, const char *path, Error *error);
// Plays a mission's stored way to gold, as a replay.
bool session_show_gold(Session *session, const Assets *assets, const Name *mission, Error *error);
// Makes the next game the one that this replay is of, with the replay as its ghost.
void session_choose_rival(Session *session, const Assets *assets, const char *path, const Replay *replay,
                          const Content *content);
// How the run stands against its ghost.
Race session_race(const Session *session);
// Of a replay, a ranked game or an autopilot's. A ranked campaign can still be resumed from this point.
void session_make_practice(Session *session);
void session_retry_stage(Session *session);

// Tells the open match what this side has chosen: the ship, the aids and, as its host, the game that `launch`
// describes.
void session_take_seat(Session *session, const Content *content);
// Begins the game that the match has launched. It is *shared* for as long as the coop has a rollback.
bool session_begin_shared(Session *session, Error *error);
// In place of session_pass_time, and on every screen.
void session_pass_shared_time(Session *session, Audio *audio, bool pausing);

// The World to draw.
static inline const World *session_shown(const Session *session)
{
    const Rollback *rollback = coop_rollback(&session->coop);
    return rollback ? rollback->shown : session->run->world;
}

// Resuming takes many frames, in each of which session_work moves it on.
bool session_begin_resuming(Session *session, const LibraryEntry *campaign, Error *error);
// Whether it has got as far as it can, and should be finished.
static inline bool session_has_resumed(const Session *session)
{
    return session->resuming && run_status(session->resuming) != RUN_SEEKING;
}
// Today's content is for a restart, which begins a new campaign like the resumed one.
bool session_finish_resuming(Session *session, const Content *today, Error *error);
void session_cancel_resuming(Session *session);

// Begins to save the run, if it is one to keep.
void session_save(Session *session);

// Call sixty times a second while the game moves. With no audio it is silent.
void session_pass_time(Session *session, Audio *audio);
// Call once a frame. Returns whether a search for a hint has just failed.
bool session_work(Session *session);
