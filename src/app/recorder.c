#include "recorder.h"

#include "ionwake/storage/replays.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

static const ModeDef *mode_of(const Run *run)
{
    return world_mode(run->world, run->content);
}

static League league_of(const Run *run, const World *world, int32_t player)
{
    return league_of_world(run->replay.label.pack, world, run->content, player);
}

static int32_t name_index(const Run *run, int32_t player)
{
    return run->replay.label.online ? 0 : player;
}

static bool has_finished(const World *world, const Content *content, int32_t player)
{
    const ShipState state = world->ships[player].state;
    return state == SHIP_OUT ||
           (state != SHIP_ABSENT && (world_is_cleared(world, content) || world->progress.course.failed));
}

static bool is_of_campaign(const Score *score, const Run *run)
{
    return score->campaign.text[0] && strcmp(score->campaign.text, run->replay.label.campaign.text) == 0;
}

// Version 0.2 stored no campaign with a score, but named a campaign's file after its first run. Each player's best
// score of that run becomes the campaign's row.
static void adopt_old_scores(Profile *profile, const Run *run)
{
    uint64_t players = 0; // who have a row
    for (int32_t i = 0; i < profile->scores.count; i++) {
        Score *score = &profile->scores.items[i];
        const bool old = !score->campaign.text[0] && strcmp(score->run.text, run->replay.label.campaign.text) == 0;
        if (old && !(players & BIT(score->player != 0))) {
            score->campaign = score->run;
            profile->scores_unsaved = true;
        }
        players |= is_of_campaign(score, run) ? BIT(score->player != 0) : 0;
    }
}

// A ship that is still flying, and whose score is in the table already, has been taken back to before its end: by
// another copy of the game, or from a copy of the file.
static void count_retries(const Recorder *recorder, Run *run)
{
    const Scores *scores = &recorder->profile->scores;
    ReplayLabel *label = &run->replay.label;
    for (int32_t i = 0; i < scores->count; i++) {
        const Score *score = &scores->items[i];
        if (is_of_campaign(score, run) && score->player < MAX_PLAYERS && !recorder->finished[score->player] &&
            score->continues >= run->world->ships[score->player].tally.continues) {
            label->retries = int_max(label->retries, score->retries + 1);
        }
    }
}

static Split leg_split(const Score *score, int32_t leg, int64_t figure)
{
    return (Split){score->league, score_merit(score), leg + 1, .points = figure};
}

static void note_best(Recorder *recorder, const Run *run)
{
    const League league = league_of(run, run->world, 0);
    const ScoreTable table = scores_table(&recorder->profile->scores, &league);
    const bool has_best = run->mode == MODE_RANKED && mode_of(run) && table.count > 0;
    recorder->previous_best = has_best ? table.rows[0] : (Score){0};
    recorder->new_best = false;
    recorder->best_split_count = 0;
    for (int32_t leg = 0; has_best && leg < MAX_LEGS; leg++) {
        const Split wanted = leg_split(&recorder->previous_best, leg, 0);
        const Split *split = progress_find_split(&recorder->profile->progress, &wanted);
        if (!split) {
            break;
        }
        recorder->best_splits[recorder->best_split_count++] = split->points;
    }
}

static void take_up(Recorder *recorder, Run *run)
{
    const World *world = run->world;
    profile_forget_failures(recorder->profile);
    recorder->replay = library_entry(SECTION_AUTOMATIC, stamp_now());
    recorder->has_campaign = run->mode == MODE_RANKED && !mode_of(run);
    note_best(recorder, run);
    recorder->flown = 0;
    recorder->milestone = (Milestone){world->progress.stage, NOT_FOUND, NOT_FOUND};
    recorder->phase = world->progress.phase;
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        recorder->finished[player] = has_finished(world, run->content, player);
    }
    run->replay.label.date = time(NULL);
}

void recorder_begin(Recorder *recorder, Run *run, const CampaignFile *resumed)
{
    take_up(recorder, run);
    const Stamp stamp = recorder->replay.stamp;
    const CampaignFile file = resumed ? *resumed : (CampaignFile){.entry = library_entry(SECTION_CAMPAIGNS, stamp)};
    ReplayLabel *label = &run->replay.label;
    Stamp identity;
    if (run->mode != MODE_RANKED) {
        label->campaign = (Name){""};
    } else if (!stamp_parse(label->campaign.text, &identity)) {
        label->campaign = name_from(file.entry.stamp.text[0] ? file.entry.stamp.text : stamp.text);
    }
    if (recorder->has_campaign) {
        profile_choose_campaign(recorder->profile, &file);
    }
    if (resumed && recorder->has_campaign) {
        adopt_old_scores(recorder->profile, run);
        count_retries(recorder, run);
    }
}

void recorder_retry(Recorder *recorder, Run *run)
{
    take_up(recorder, run);
    count_retries(recorder, run);
}

static ByteWriter encode(Run *run, const World *final)
{
    replay_finish(&run->replay, final, run->content);
    return replay_encode(&run->replay, run->content);
}

static ByteWriter copy_of(const ByteWriter *original)
{
    ByteWriter copy = {0};
    write_bytes(&copy, original->bytes, original->size);
    return copy;
}

// A campaign whose script has gone wrong stays as it was at its last checkpoint.
static void save_to_user_folder(Recorder *recorder, Run *run, const World *final)
{
    Profile *profile = recorder->profile;
    const int32_t tick = final->progress.tick;
    const bool as_campaign = recorder->has_campaign && tick > 0 && final->progress.phase != PHASE_FAULT;
    const bool as_replay =
        int_min(recorder->flown, tick) >= SHORTEST_REPLAY || recorder->replay.section != SECTION_AUTOMATIC;
    const Stamp beaten = recorder->new_best ? recorder->previous_best.run : (Stamp){""};
    profile_save_records(profile);
    if (as_campaign) {
        const ByteWriter bytes = encode(run, final);
        if (as_replay) {
            profile_save_replay(profile, &recorder->replay, copy_of(&bytes), beaten);
        }
        profile_save_campaign(profile, bytes);
    } else if (as_replay) {
        profile_save_replay(profile, &recorder->replay, encode(run, final), beaten);
    }
}

void recorder_keep_replay(Recorder *recorder)
{
    if (recorder->replay.section == SECTION_AUTOMATIC) {
        recorder->replay = library_entry(SECTION_KEPT, recorder->replay.stamp);
    }
}

void recorder_dismiss(Recorder *recorder, const Run *run)
{
    if (run->mode != MODE_RANKED || mode_of(run) || (run->stage_start && !world_is_cleared(run->world, run->content))) {
        return;
    }
    profile_remove_campaign(recorder->profile);
    recorder->has_campaign = false;
}

Reach reach_of(const Content *content, Name pack, Milestone milestone)
{
    Reach reach = {pack, content->stages[milestone.stage].number,
                   .checkpoint = content_declaration(content, KIND_CHECKPOINT, milestone.checkpoint)->name};
    if (milestone.form != NOT_FOUND) {
        const Declaration *form = content_declaration(content, KIND_FORM, milestone.form);
        reach.boss = content_declaration(content, KIND_ENEMY, form->parent)->name;
        reach.form = form->name;
    }
    return reach;
}

static void open_for_practice(Profile *profile, const Run *run, Milestone milestone)
{
    const Name pack = run->replay.label.pack;
    const Reach checkpoint =
        reach_of(run->content, pack, (Milestone){milestone.stage, milestone.checkpoint, NOT_FOUND});
    const Reach form = reach_of(run->content, pack, milestone);
    profile->progress_unsaved |= progress_add_reach(&profile->progress, &checkpoint);
    profile->progress_unsaved |= progress_add_reach(&profile->progress, &form);
}

static Split split_of(const Run *run, const Passage *passage, const Score *score)
{
    const Reach place =
        reach_of(run->content, score->league.pack, (Milestone){passage->stage, passage->checkpoint, NOT_FOUND});
    return (Split){score->league, score->points, place.stage, place.checkpoint, passage->scores[score->player]};
}

// What was passed before a continue belongs to another score.
static void keep_splits(Profile *profile, const Run *run, const Score *score)
{
    ARRAY(Split) splits = {0};
    for (int32_t i = 0; i < run->passages.count; i++) {
        const Passage *passage = &run->passages.items[i];
        if (passage->continues[score->player] == score->continues) {
            ARRAY_PUSH(splits, split_of(run, passage, score));
        }
    }
    progress_add_splits(&profile->progress, splits.items, splits.count);
    profile->progress_unsaved = true;
    free(splits.items);
}

bool recorder_best_replay(const Recorder *recorder, const Run *run, FilePath *path)
{
    const Profile *profile = recorder->profile;
    const League league = league_of(run, run->world, 0);
    const ScoreTable table = scores_table(&profile->scores, &league);
    if (table.count == 0 || !profile_has_folder(profile)) {
        return false;
    }
    if (!library_find(profile->folder.text, table.rows[0].run, path)) {
        const LibraryEntry coming = library_entry(SECTION_SCORED, table.rows[0].run);
        *path = library_path(profile->folder.text, &coming);
    }
    return true;
}

static bool best_split(const Recorder *recorder, const Run *run, int32_t leg, int64_t *figure)
{
    const bool known = run->mode == MODE_RANKED && leg >= 0 && leg < recorder->best_split_count;
    *figure = known ? recorder->best_splits[leg] : 0;
    return known;
}

// A time counts as the best only if its game was finished.
static Standing standing_in_mode(const Recorder *recorder, const Run *run)
{
    const ModeCourse *course = &run->world->progress.course;
    const Score *best = &recorder->previous_best;
    Standing standing = {.best = best->won || !best->least ? best->points : 0};
    int64_t theirs = 0;
    standing.compared = best_split(recorder, run, course->cleared - 1, &theirs);
    standing.lead = !standing.compared ? 0 : best->least ? theirs - course->figure : course->figure - theirs;
    return standing;
}

Standing recorder_standing(const Recorder *recorder, const Run *run, int32_t player)
{
    const Profile *profile = recorder->profile;
    const Ship *ship = &run->world->ships[player];
    if (run->mode != MODE_RANKED || ship->state == SHIP_ABSENT) {
        return (Standing){0};
    }
    if (mode_of(run)) {
        return standing_in_mode(recorder, run);
    }
    if (!run_is_own_ship(run, player)) {
        return (Standing){0};
    }
    const League league = league_of(run, run->world, player);
    const ScoreTable table = scores_table(&profile->scores, &league);
    Standing standing = {.best = table.count > 0 ? table.rows[0].points : 0};
    if (run->passages.count < 2 || recorder->finished[player]) { // at the first, every game has 0
        return standing;
    }
    const Passage *last = &run->passages.items[run->passages.count - 1];
    const Split own = split_of(run, last, &(Score){league, .player = player, .points = standing.best});
    const Split *best = progress_find_split(&profile->progress, &own);
    if (best && last->continues[player] == ship->tally.continues) {
        standing.compared = true;
        standing.lead = own.points - best->points;
    }
    return standing;
}

// How far a game has come: the number of its stage, or how many legs it has cleared.
static int32_t stage_reached(const Run *run, const World *world)
{
    return mode_of(run) ? int_min(world->progress.course.cleared, UINT8_MAX)
                        : run->content->stages[world->progress.stage].number;
}

// It goes under the last name, so that it can be entered at once, and outlasts whatever happens before the player types
// another.
static Score score_of(const Recorder *recorder, const Run *run, const World *world, int32_t player)
{
    const ReplayLabel *label = &run->replay.label;
    Score score = {
        .league = league_of(run, world, player),
        .run = recorder->replay.stamp,
        .player = player,
        .continues = world->ships[player].tally.continues,
        .points = world->ships[player].score,
        .stage = stage_reached(run, world),
        .won = world_is_cleared(world, run->content),
        .with_partner = world->ships[1].state != SHIP_ABSENT,
        .slowdown = label->slowdown,
        .retries = label->retries,
        .chosen_seed = label->chosen_seed,
        .aids = label->aids,
        .name = recorder->profile->settings.names[name_index(run, player)],
    };
    (void)stamp_parse(label->campaign.text, &score.campaign);
    return score;
}

static void enter_score(Recorder *recorder, const Run *run, const World *world, int32_t player)
{
    Profile *profile = recorder->profile;
    const Score score = score_of(recorder, run, world, player);
    if (score.points > 0 && scores_add(&profile->scores, &score)) {
        profile->scores_unsaved = true;
        recorder->replay = library_entry(SECTION_SCORED, recorder->replay.stamp);
        keep_splits(profile, run, &score);
    }
}

// The players share one row. A mission has one only if it is cleared, and a race only once a leg is.
static void enter_figure(Recorder *recorder, const Run *run, const World *world)
{
    Profile *profile = recorder->profile;
    const ModeDef *mode = mode_of(run);
    Score score = score_of(recorder, run, world, 0);
    // A race that was lost stands at its last split, or else dying sooner would rank higher.
    score.points = mode->least && !score.won ? world->progress.course.figure : world_figure(world, run->content);
    score.least = mode->least;
    score.named = mode->mission;
    const bool counts = mode->mission ? score.won : mode->least ? score.stage > 0 : score.points > 0;
    if (!counts || !scores_add(&profile->scores, &score)) {
        return;
    }
    profile->scores_unsaved = true;
    const ScoreTable table = scores_table(&profile->scores, &score.league);
    if (score_is_same(&table.rows[0], &score)) {
        Split splits[MAX_LEGS];
        const int32_t count = int_min(score.stage, MAX_LEGS);
        for (int32_t leg = 0; leg < count; leg++) {
            splits[leg] = leg_split(&score, leg, world->progress.course.splits[leg]);
        }
        progress_add_splits(&profile->progress, splits, count);
        profile->progress_unsaved = recorder->new_best = true;
        recorder->replay = library_entry(SECTION_SCORED, recorder->replay.stamp);
    }
}

static void note_progress(Profile *profile, const Run *run, const World *world)
{
    for (int32_t player = 0; player < MAX_PLAYERS && world->ships[player].state != SHIP_ABSENT; player++) {
        Best best = {league_of(run, world, player), stage_reached(run, world), world_is_cleared(world, run->content),
                     world_medal(world, run->content), world->ships[player].tally.longest_arc};
        best.league.date = 0;
        profile->progress_unsaved |=
            (mode_of(run) || run_is_own_ship(run, player)) && progress_add_best(&profile->progress, &best);
    }
}

// Returns whether the game has just ended.
static bool follow_figure(Recorder *recorder, const Run *run, const World *world)
{
    const bool ends =
        !recorder->finished[0] && (world->progress.course.finished || world->progress.phase == PHASE_LOST);
    if (ends) {
        recorder->finished[0] = true;
        enter_figure(recorder, run, world);
    }
    return ends;
}

// Returns whether a player's game has just ended. A win is entered again after its tally, in which points may be added.
static bool follow_scores(Recorder *recorder, const Run *run, const World *world, bool moved_on)
{
    bool ended = false;
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        const bool finished = has_finished(world, run->content, player);
        if (finished && run_is_own_ship(run, player) &&
            (!recorder->finished[player] || (moved_on && world->progress.phase == PHASE_WON))) {
            enter_score(recorder, run, world, player);
            ended = true;
        }
        recorder->finished[player] = finished;
    }
    return ended;
}

void recorder_follow(Recorder *recorder, Run *run, const World *final)
{
    const Milestone before = recorder->milestone;
    const Milestone now = recorder->milestone = world_milestone(final, run->content);
    const bool moved_on = now.checkpoint != before.checkpoint || final->progress.phase != recorder->phase;
    const bool new_place = now.checkpoint != before.checkpoint || now.form != before.form;
    recorder->phase = final->progress.phase;
    recorder->flown++;
    if (new_place && run_is_flown_by_players(run) && !mode_of(run)) {
        open_for_practice(recorder->profile, run, now);
    }
    const bool ranked = run->mode == MODE_RANKED;
    const bool ended =
        ranked && (mode_of(run) ? follow_figure(recorder, run, final) : follow_scores(recorder, run, final, moved_on));
    if (ranked && (moved_on || ended)) {
        note_progress(recorder->profile, run, final);
    }
    if (ended || (moved_on && run_is_flown_by_players(run))) {
        save_to_user_folder(recorder, run, final);
    } else if (new_place) {
        profile_save_records(recorder->profile);
    }
}

void recorder_save(Recorder *recorder, Run *run)
{
    run_settle(run);
    if (run->mode == MODE_RANKED && recorder->flown > 0) {
        note_progress(recorder->profile, run, run->world);
        if (mode_of(run) && mode_of(run)->endless) { // leaving is one of the ways in which it ends
            enter_figure(recorder, run, run->world);
        }
    }
    save_to_user_folder(recorder, run, run->world);
    if (recorder->record_path) {
        Error error;
        replay_finish(&run->replay, run->world, run->content);
        recorder->record_failed = !replay_save(recorder->record_path, &run->replay, run->content, &error);
        notices_report(recorder->profile->notices, !recorder->record_failed, &error);
    }
}

static Score *unnamed_score(const Scores *scores, const Run *run, int32_t player)
{
    for (int32_t i = 0; i < scores->count; i++) {
        Score *score = &scores->items[i];
        if (!score->named && (player == NOT_FOUND || score->player == player) && is_of_campaign(score, run)) {
            return score;
        }
    }
    return NULL;
}

const Score *recorder_unnamed_score(const Recorder *recorder, const Run *run)
{
    return unnamed_score(&recorder->profile->scores, run, NOT_FOUND);
}

bool recorder_name_score(Recorder *recorder, const Run *run, int32_t player, const char *name, Error *error)
{
    Profile *profile = recorder->profile;
    const int32_t index = name_index(run, player);
    if (!settings_set(&profile->settings, index ? SETTING_SECOND_NAME : SETTING_NAME, name, error)) {
        return false;
    }
    for (Score *score; (score = unnamed_score(&profile->scores, run, player));) {
        score->name = profile->settings.names[index];
        score->named = profile->scores_unsaved = true;
    }
    profile_save_records(profile);
    return true;
}
