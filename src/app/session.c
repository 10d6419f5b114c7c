#include "session.h"

#include "input/aids.h"
#include "ionwake/platform/clock.h"
#include "ionwake/storage/gold_runs.h"
#include "ionwake/storage/replays.h"

#include <stdlib.h>
#include <string.h>

enum { DEMONSTRATED_STAGES = 3 }; // the rest are not given away

// Of a frame. Seeking may cost frames, since there is nothing right to show until it ends. Indexing goes on behind a
// replay that is playing, and the rest behind a picture that stands still.
#define SEEKING_TIME (NANOSECONDS_PER_SECOND / 50)
#define INDEXING_TIME (NANOSECONDS_PER_SECOND / 200)
#define WAITING_TIME (NANOSECONDS_PER_SECOND / 100)

void session_open(Session *session, Profile *profile, const char *record_path)
{
    *session = (Session){.scene = scene_create(),
                         .foresight = world_create(),
                         .ahead = world_create(),
                         .recorder = {.profile = profile, .record_path = record_path}};
}

void session_close(Session *session)
{
    if (session->recorder.profile) {
        ghost_loader_clear(&session->ghost, session->recorder.profile->worker);
    }
    coop_finish(&session->coop);
    pilot_free(session->seat_pilot);
    free(session->ahead);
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
    const Rollback *rollback = coop_rollback(&session->coop);
    if (rollback && rollback->run == session->run) {
        match_end_game(session->coop.online.match);
    }
    pilot_free(session->seat_pilot);
    session->seat_pilot = NULL;
    run_free(session->run);
    session->run = run;
    scene_reset(session->scene);
    if (is_recorded(run)) {
        recorder_begin(&session->recorder, run, resumed);
    }
    session->has_rival = false;
    if (run->mode != MODE_RANKED || run->replay.label.online ||
        !recorder_best_replay(&session->recorder, run, &session->ghost_path)) {
        session->ghost_path = (FilePath){""};
    }
    return true;
}

static void take_rival(Session *session, const FilePath *path)
{
    session->has_rival = true;
    session->ghost_path = *path;
    if (session->recorder.has_campaign) {
        session->raced_campaign = session->run->replay.label.campaign;
        session->its_rival = *path;
    }
}

static const char *wanted_ghost(const Session *session)
{
    const SettingId setting =
        world_mode(session->run->world, session->run->content) ? SETTING_GHOST : SETTING_CAMPAIGN_GHOST;
    return session->has_rival || session->recorder.profile->settings.numbers[setting] ? session->ghost_path.text : "";
}

// The player may have removed the replay of their best, which is no fault.
static void follow_ghost(Session *session)
{
    Profile *profile = session->recorder.profile;
    Error error;
    const bool ok = ghost_loader_follow(&session->ghost, profile->worker, wanted_ghost(session), &error);
    notices_report(profile->notices, ok || !session->has_rival, &error);
}

Race session_race(const Session *session)
{
    const Run *run = session->run;
    return strcmp(session->ghost.path.text, wanted_ghost(session)) == 0
               ? ghost_race(&session->ghost.trail, &run->itinerary, run->world, run->content)
               : (Race){.state = RACE_NONE};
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
    const int32_t number = 1 + turn % int_min(DEMONSTRATED_STAGES, content_stage_count(content));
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

// Of a ship or a difficulty.
static int32_t index_or_default(const Content *content, ContentKind kind, const Name *name)
{
    const int32_t index = program_find(&content->program, (int32_t)kind, name->text);
    return index != NOT_FOUND ? index : kind == KIND_SHIP ? content->default_ship : content->default_difficulty;
}

static bool have_same_source(const Content *a, const Content *b)
{
    bool same = a->source_count == b->source_count;
    for (int32_t i = 0; same && i < a->source_count; i++) {
        same = a->sources[i].size == b->sources[i].size &&
               memcmp(a->sources[i].text, b->sources[i].text, a->sources[i].size) == 0;
    }
    return same;
}

void session_choose_rival(Session *session, const Assets *assets, const char *path, const Replay *replay,
                          const Content *content)
{
    Launch *launch = &session->launch;
    launch->start = replay->start;
    launch->rival = (Rival){file_path_join("", path), !have_same_source(content, assets->content), replay->label.pack};
    if (launch->mode != MODE_AUTOPILOT || session->recorder.replay.name.text[0]) { // --pilot lasts for the first game
        launch->mode = start_can_be_ranked(&replay->start) && !launch->rival.foreign ? MODE_RANKED : MODE_PRACTICE;
    }
    const int32_t ship = index_or_default(assets->content, KIND_SHIP, &replay->start.ships[0]);
    if (!launch->lent[0].text[0] && session_may_fly(session, assets, ship)) {
        launch->ships[0] = ship;
    }
    ghost_loader_clear(&session->ghost, session->recorder.profile->worker); // the file may have changed
}

// The menus' choices are indices of `today`. A ship that the content to be flown lacks gives way to the start's own.
static Start start_of_launch(const Launch *launch, const Content *today, const Content *content)
{
    Start start = launch->start;
    start.seed = launch->fixed_seed ? launch->seed : fresh_seed();
    if (!launch->rival.path.text[0]) {
        start.difficulty = name_of(today, KIND_DIFFICULTY, launch->difficulty);
    }
    start.players = launch->ships[1] == NOT_FOUND ? 1 : 2;
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        const Name ship = name_of(today, KIND_SHIP, launch->ships[player]);
        if (!ship.text[0] || program_find(&content->program, KIND_SHIP, ship.text) != NOT_FOUND) {
            start.ships[player] = ship;
        }
    }
    const int32_t mode = content_mode(content, start.mode.text);
    if (mode != NOT_FOUND) { // which keeps only the choices that it leaves open, and practice may begin elsewhere
        Start chosen = start;
        start_choose_mode(&chosen, &content->modes[mode], start.date);
        start.seed = chosen.seed;
        start.difficulty = chosen.difficulty;
        memcpy(start.ships, chosen.ships, sizeof start.ships);
    }
    return start;
}

static Content *load_content(const char *path, Error *error)
{
    Replay replay;
    Content *content = replay_load(path, &replay, error);
    if (content) {
        replay_free(&replay);
    }
    return content;
}

bool session_launch(Session *session, const Assets *assets, Error *error)
{
    const Launch *launch = &session->launch;
    const Rival *rival = &launch->rival;
    Content *foreign = rival->foreign ? load_content(rival->path.text, error) : NULL;
    if (rival->foreign && !foreign) {
        return false;
    }
    const Content *content = foreign ? foreign : assets->content;
    const Start start = start_of_launch(launch, assets->content, content);
    Pilot *pilot = launch->mode == MODE_AUTOPILOT ? pilot_create(launch->pilot) : NULL;
    Run *run = run_begin(launch->mode, content, &start, pilot, error);
    if (!run) {
        content_free(foreign);
        return false;
    }
    run->own_content = foreign;
    run->replay.label.pack = foreign ? rival->pack : assets->pack.name;
    run->replay.label.chosen_seed = launch->fixed_seed && !mode_has_own_seed(world_mode(run->world, content));
    replace_run(session, run, NULL);
    if (rival->path.text[0]) {
        take_rival(session, &rival->path);
    }
    return true;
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

static Run *open_replay(const Session *session, const char *path, void (*prepare)(Run *run), Error *error)
{
    Replay replay;
    Run *run = run_play(&replay, replay_load_beside(path, &replay, session->installed, error), path, error);
    if (run) {
        prepare(run);
    }
    return run;
}

bool session_watch(Session *session, const char *path, Error *error)
{
    const bool ok = replace_run(session, open_replay(session, path, run_index, error), NULL);
    session->watched = ok ? file_path_join("", path) : session->watched;
    return ok;
}

// It is flown unseen and then stored and read back, since a replay has to own its content.
static Run *replay_of(Run *flown, const char *name, Error *error)
{
    run_show_nothing(flown);
    while (run_status(flown) == RUN_GOING) {
        (void)run_step(flown, (TickInput){0});
    }
    replay_finish(&flown->replay, flown->world, flown->content);
    const ByteWriter file = replay_encode(&flown->replay, flown->content);
    Replay replay;
    Run *run = run_play(&replay, replay_decode(&replay, file.bytes, file.size, error), name, error);
    free(file.bytes);
    run_free(flown);
    return run;
}

bool session_show_gold(Session *session, const Assets *assets, const Name *mission, Error *error)
{
    const ModeDef *def = &assets->content->modes[content_mode(assets->content, mission->text)];
    Start start = {.players = 1};
    start_choose_mode(&start, def, 0);
    Pilot *pilot = assets_gold_pilot(assets, def, error);
    Run *run = pilot ? run_begin(MODE_AUTOPILOT, assets->content, &start, pilot, error) : NULL;
    run = run ? replay_of(run, mission->text, error) : NULL;
    if (run) {
        run->replay.label.pack = assets->pack.name;
        run_index(run);
        session->watched = (FilePath){""};
    }
    return replace_run(session, run, NULL);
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
    run_retry_stage(session->run);
    recorder_retry(&session->recorder, session->run);
    session_save(session);
}

bool session_begin_resuming(Session *session, const LibraryEntry *campaign, Error *error)
{
    const char *folder = session->recorder.profile->folder.text;
    session_cancel_resuming(session);
    session->resumed = (CampaignFile){.entry = *campaign};
    if (campaign_note_checksum(folder, &session->resumed, error)) {
        session->resuming = open_replay(session, library_path(folder, campaign).text, run_resume, error);
    }
    return session->resuming != NULL;
}

void session_cancel_resuming(Session *session)
{
    run_free(session->resuming);
    session->resuming = NULL;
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
    launch->difficulty = index_or_default(today, KIND_DIFFICULTY, &start->difficulty);
    launch->ships[0] = index_or_default(today, KIND_SHIP, &start->ships[0]);
    launch->ships[1] = start->players > 1 ? index_or_default(today, KIND_SHIP, &start->ships[1]) : NOT_FOUND;
    session->resuming = NULL;
    replace_run(session, run, &session->resumed);
    if (session->raced_campaign.text[0] && strcmp(session->raced_campaign.text, run->replay.label.campaign.text) == 0) {
        take_rival(session, &session->its_rival);
    }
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

static uint32_t chosen_aids(const Settings *settings, bool has_wake)
{
    return (uint32_t)((settings->numbers[SETTING_AUTO_BOMB] ? BIT(AID_AUTO_BOMB) : 0) |
                      (settings->numbers[SETTING_AUTO_DISCHARGE] && has_wake ? BIT(AID_AUTO_DISCHARGE) : 0));
}

// In a game that began online, the first player's controls fly this side's ship, whichever of the two that is.
static PlayerInput seat_input(Session *session, const World *world, const Settings *settings)
{
    Run *run = session->run;
    const int32_t seat = run->replay.label.seat;
    if (session->seat_pilot) {
        return pilot_input(session->seat_pilot, world, run->content).players[seat];
    }
    const uint32_t aids = chosen_aids(settings, world->progress.has_wake);
    TickInput input = {0};
    input.players[seat] =
        ship_input_take(&session->inputs[0], &world->ships[seat], run->content, settings->numbers[SETTING_AUTO_FIRE]);
    run->replay.label.aids |= aids;
    return aids_apply(aids, input, world, run->content, session->foresight).players[seat];
}

// Once the game is no longer shared, the partner's ship leaves it.
static TickInput lone_input(Session *session, const Settings *settings)
{
    const World *world = session->run->world;
    const int32_t seat = session->run->replay.label.seat;
    TickInput input = {0};
    input.players[seat] = seat_input(session, world, settings);
    input.players[1 - seat].request = world->ships[1 - seat].state == SHIP_OUT ? REQUEST_NONE : REQUEST_LEAVE;
    return input;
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
    const uint32_t aids = chosen_aids(settings, run->world->progress.has_wake);
    run->replay.label.aids |= aids;
    return aids_apply(aids, input, run->world, run->content, session->foresight);
}

void session_pass_time(Session *session, Audio *audio)
{
    Run *run = session->run;
    const Settings *settings = &session->recorder.profile->settings;
    run->pace.percent = settings->numbers[SETTING_SPEED];
    if (run_pass_time(run)) {
        const RunTick tick =
            run_step(run, run->replay.label.online ? lone_input(session, settings) : players_input(session, settings));
        take_tick(session, &tick);
        if (tick.audible && audio) {
            audio_play(audio, &session->scene->sounds);
        }
    } else if (run_speed(run) == 0 || run_speed(run) > 100) {
        audio_hush(audio);
    }
}

void session_take_seat(Session *session, const Content *content)
{
    const Settings *settings = &session->recorder.profile->settings;
    const Launch *launch = &session->launch;
    Coop *coop = &session->coop;
    Match *match = coop->online.match;
    Seat *seat = coop_own_seat(coop);
    seat->aids = chosen_aids(settings, true);
    if (match->stage != MATCH_CALLING && match->stage != MATCH_LOBBY) {
        return;
    }
    seat->name[0] = '\0';
    utf8_append(seat->name, sizeof seat->name, PLAYER_NAME_LENGTH, settings->names[0].text);
    seat->ship = name_of(content, KIND_SHIP, launch->ships[0]);
    seat->autopilot = coop->hasty && launch->mode == MODE_AUTOPILOT;
    seat->ready |= coop->hasty;
    if (match->player == HOST) {
        match->terms = (Terms){start_of_launch(launch, content, content), launch->fixed_seed};
        match->terms.start.players = MAX_PLAYERS;
        match->terms.start.seed = launch->fixed_seed ? match->terms.start.seed : 0;
    }
}

bool session_begin_shared(Session *session, Error *error)
{
    Match *match = session->coop.online.match;
    Launch *launch = &session->launch;
    const bool piloted = coop_own_seat(&session->coop)->autopilot;
    Run *run = match_begin_game(match, error);
    if (!run) {
        return false;
    }
    run->replay.label.online = true;
    run->replay.label.seat = match->player;
    replace_run(session, run, NULL);
    session->seat_pilot = piloted ? pilot_create(launch->pilot) : NULL;
    session->coop.continuing = false;
    // Whoever is left alone plays this game again, not the last that they chose themselves.
    launch->start = run->replay.start;
    launch->mode = start_can_be_ranked(&launch->start) ? MODE_RANKED : MODE_PRACTICE;
    launch->ships[1] = NOT_FOUND;
    return true;
}

// Fire asks for a continue only once the ship is known to be out and the partner to be flying. A press that was meant
// for the guns must not skip Game Over.
static PlayerMove next_move(Session *session, bool pausing)
{
    Coop *coop = &session->coop;
    const Run *run = session->run;
    const bool out = run->world->ships[run->replay.label.seat].state == SHIP_OUT;
    rollback_foresee(coop_rollback(coop), session->ahead);
    PlayerMove move = {seat_input(session, session->ahead, &session->recorder.profile->settings), pausing};
    move.input.request = out && !world_is_over(session->ahead) ? move.input.request : REQUEST_NONE;
    coop->continuing = out && (coop->continuing || move.input.request == REQUEST_CONTINUE);
    move.input.request = coop->continuing ? REQUEST_CONTINUE : REQUEST_NONE;
    return move;
}

void session_pass_shared_time(Session *session, Audio *audio, bool pausing)
{
    Coop *coop = &session->coop;
    Rollback *rollback = coop_rollback(coop);
    if (rollback_pass_time(rollback)) {
        rollback_give(rollback, next_move(session, pausing));
    }
    coop->moved = false;
    for (RunTick tick; rollback_work(rollback, &tick);) {
        take_tick(session, &tick);
        coop->moved |= tick.shown != NULL;
        if (tick.shown && audio) {
            audio_play(audio, &session->scene->sounds);
        }
    }
    if (rollback->predicted.hold > 0 || rollback->stalled > 1 || world_is_over(rollback->shown)) {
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
    follow_ghost(session);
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
