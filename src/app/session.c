#include "session.h"

#include "input/aids.h"
#include "ionwake/platform/clock.h"
#include "ionwake/storage/replays.h"

#include <stdlib.h>
#include <string.h>

enum { DEMONSTRATED_STAGES = 3 }; // the rest are not given away

// Of a frame. Seeking may cost frames, since there is nothing right to show until it ends. Indexing goes on behind a
// replay that is playing, and the rest behind a picture that stands still.
#define SEEKING_TIME (NANOSECONDS_PER_SECOND / 20)
#define INDEXING_TIME (NANOSECONDS_PER_SECOND / 200)
#define WAITING_TIME (NANOSECONDS_PER_SECOND / 100)

void session_open(Session *session, Profile *profile, const char *record_path)
{
    *session = (Session){.scene = scene_create(),
                         .foresight = world_create(),
                         .recorder = {.profile = profile, .record_path = record_path}};
}

void session_close(Session *session)
{
    run_free(session->resuming);
    run_free(session->run);
    free(session->scene);
    free(session->foresight);
}

static bool is_recorded(const Run *run)
{
    return run && run->mode != MODE_DEMONSTRATION && run->mode != MODE_PLAYBACK;
}

void session_save(Session *session)
{
    if (is_recorded(session->run)) {
        recorder_save(&session->recorder, session->run);
    }
}

// Takes the run, unless it is null.
static bool replace_run(Session *session, Run *run, const CampaignFile *resumed)
{
    if (!run) {
        return false;
    }
    session_save(session);
    run_free(session->run);
    session->run = run;
    scene_reset(session->scene);
    if (is_recorded(run)) {
        recorder_begin(&session->recorder, run, resumed);
    }
    return true;
}

static uint64_t fresh_seed(void)
{
    return hash_scramble((uint64_t)clock_now());
}

static Name name_of(const Content *content, ContentKind kind, int32_t index)
{
    return name_from(index == NOT_FOUND ? "" : content_name(content, kind, index));
}

bool session_may_fly(const Session *session, const Assets *assets, int32_t ship)
{
    const PlayerProgress *progress = &session->recorder.profile->progress;
    const int32_t needed = assets->content->ships[ship].unlocks_at;
    const char *name = content_name(assets->content, KIND_SHIP, ship);
    return needed == 0 || strcmp(name, session->launch.lent[0].text) == 0 ||
           strcmp(name, session->launch.lent[1].text) == 0 || progress_furthest(progress, (Name){""}).stage >= needed ||
           progress_furthest(progress, assets->pack.name).stage >= needed;
}

bool session_demonstrate(Session *session, const Content *content, Error *error)
{
    const int32_t turn = session->demonstrations++;
    const int32_t number = 1 + turn % int_min(DEMONSTRATED_STAGES, content_count(content, KIND_STAGE));
    const StageDef *stage = &content->stages[content_stage(content, number)];
    const Start start = {
        .seed = fresh_seed(),
        .stage = number,
        // A stage opens gently, and the demonstration is there to show an arc.
        .checkpoint = name_of(content, KIND_CHECKPOINT, stage->first_checkpoint + (stage->checkpoint_count > 1)),
        .players = 1,
        .ships = {name_of(content, KIND_SHIP, turn % content_count(content, KIND_SHIP))},
        .power = 2, // so that enemies live to fire
    };
    return replace_run(session, run_begin(MODE_DEMONSTRATION, content, &start, pilot_create(PILOT_ACE), error), NULL);
}

bool session_launch(Session *session, const Assets *assets, Error *error)
{
    const Launch *launch = &session->launch;
    Start start = launch->start;
    start.seed = launch->fixed_seed ? launch->seed : fresh_seed();
    start.difficulty = name_of(assets->content, KIND_DIFFICULTY, launch->difficulty);
    start.players = launch->ships[1] == NOT_FOUND ? 1 : 2;
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        start.ships[player] = name_of(assets->content, KIND_SHIP, launch->ships[player]);
    }
    Pilot *pilot = launch->mode == MODE_AUTOPILOT ? pilot_create(launch->pilot) : NULL;
    Run *run = run_begin(launch->mode, assets->content, &start, pilot, error);
    if (run) {
        run->replay.label.pack = assets->pack.name;
        run->replay.label.chosen_seed = launch->fixed_seed;
    }
    return replace_run(session, run, NULL);
}

bool session_restart(Session *session, const Assets *assets, Error *error)
{
    Run *run = session->run;
    if (run->home == NOT_FOUND) {
        return session_launch(session, assets, error);
    }
    session_save(session);
    run_seek(run, run->home);
    run_hold(run, READY_TICKS);
    recorder_begin(&session->recorder, run, NULL);
    return true;
}

static Run *open_replay(const char *path, void (*prepare)(Run *run), Error *error)
{
    Replay replay;
    Run *run = run_play(&replay, replay_load(path, &replay, error), path, error);
    if (run) {
        prepare(run);
    }
    return run;
}

bool session_watch(Session *session, const char *path, Error *error)
{
    const bool ok = replace_run(session, open_replay(path, run_index, error), NULL);
    session->watched = ok ? file_path_join("", path) : session->watched;
    return ok;
}

void session_make_practice(Session *session)
{
    Run *run = session->run;
    if (run->mode != MODE_PRACTICE) {
        session_save(session);
        run_make_practice(run);
        recorder_begin(&session->recorder, run, NULL);
    }
}

void session_retry_stage(Session *session)
{
    session_save(session);
    profile_wait(session->recorder.profile);
    const CampaignFile file = session->recorder.campaign;
    run_retry_stage(session->run);
    recorder_begin(&session->recorder, session->run, &file);
    session_save(session);
}

bool session_begin_resuming(Session *session, const LibraryEntry *campaign, Error *error)
{
    const char *folder = session->recorder.profile->folder.text;
    session_cancel_resuming(session);
    session->resumed = (CampaignFile){.entry = *campaign};
    if (campaign_note_checksum(folder, &session->resumed, error)) {
        session->resuming = open_replay(library_path(folder, campaign).text, run_resume, error);
    }
    return session->resuming != NULL;
}

void session_cancel_resuming(Session *session)
{
    run_free(session->resuming);
    session->resuming = NULL;
}

static int32_t index_or_first(const Content *content, ContentKind kind, const Name *name)
{
    return int_max(0, program_find(&content->program, (int32_t)kind, name->text));
}

bool session_finish_resuming(Session *session, const Content *today, Error *error)
{
    Run *run = session->resuming;
    if (run->fault.text[0]) {
        error_set(error, "%s: %s", library_path(session->recorder.profile->folder.text, &session->resumed.entry).text,
                  run->fault.text);
        session_cancel_resuming(session);
        return false;
    }
    const Start *start = &run->replay.start;
    Launch *launch = &session->launch;
    launch_choose_campaign(launch);
    launch->difficulty = index_or_first(today, KIND_DIFFICULTY, &start->difficulty);
    launch->ships[0] = index_or_first(today, KIND_SHIP, &start->ships[0]);
    launch->ships[1] = start->players > 1 ? index_or_first(today, KIND_SHIP, &start->ships[1]) : NOT_FOUND;
    session->resuming = NULL;
    replace_run(session, run, &session->resumed);
    scene_step(session->scene, run->world, run->content, run->events); // so that its music plays in the count-down
    return true;
}

static void take_tick(Session *session, const RunTick *tick)
{
    Run *run = session->run;
    if (tick->jumped) {
        scene_reset(session->scene);
    }
    if (tick->shown) {
        scene_step(session->scene, tick->shown, run->content, tick->events);
    }
    if (tick->final && is_recorded(run)) {
        recorder_follow(&session->recorder, run, tick->final);
    }
}

static TickInput players_input(Session *session, const Settings *settings)
{
    Run *run = session->run;
    TickInput input;
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        input.players[player] = ship_input_take(&session->inputs[player], &run->world->ships[player], run->content,
                                                settings->numbers[SETTING_AUTO_FIRE]);
    }
    if (!run_is_flown_by_players(run)) {
        return input;
    }
    const uint32_t aids =
        (uint32_t)((settings->numbers[SETTING_AUTO_BOMB] ? BIT(AID_AUTO_BOMB) : 0) |
                   (settings->numbers[SETTING_AUTO_DISCHARGE] && run->world->progress.has_wake ? BIT(AID_AUTO_DISCHARGE)
                                                                                               : 0));
    run->replay.label.aids |= aids;
    return aids_apply(aids, input, run->world, run->content, session->foresight);
}

void session_pass_time(Session *session, Audio *audio)
{
    Run *run = session->run;
    const Settings *settings = &session->recorder.profile->settings;
    run->pace.percent = settings->numbers[SETTING_SPEED];
    if (run_pass_time(run)) {
        const RunTick tick = run_step(run, players_input(session, settings));
        take_tick(session, &tick);
        if (tick.audible && audio) {
            audio_play(audio, &session->scene->sounds);
        }
    } else if (run_speed(run) == 0 || run_speed(run) > 100) {
        audio_hush(audio);
    }
}

static Deadline in_time(int64_t nanoseconds)
{
    return (Deadline){clock_now, clock_now() + nanoseconds};
}

bool session_work(Session *session)
{
    RunTick tick;
    if (session->resuming) {
        (void)run_work(session->resuming, in_time(WAITING_TIME), &tick); // it hands out nothing on the way
        return false;
    }
    Run *run = session->run;
    for (const Deadline deadline = in_time(SEEKING_TIME);
         run_status(run) == RUN_SEEKING && run->hint.state == HINT_NONE && run_work(run, deadline, &tick);) {
        take_tick(session, &tick);
    }
    bool hint_failed = false;
    for (const Deadline deadline = in_time(run->scout ? INDEXING_TIME : WAITING_TIME);
         run_work(run, deadline, &tick);) {
        take_tick(session, &tick);
        hint_failed |= tick.hint_failed;
    }
    return hint_failed;
}
