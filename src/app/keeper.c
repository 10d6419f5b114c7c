#include "keeper.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

static void post_fault(void *context, const Error *fault)
{
    notices_post(context, "%s", fault->text);
}

static void post_unsaved(const Keeper *keeper, const char *what, const Error *error)
{
    notices_post(keeper->notices, "%s %s", phrasebook_find(keeper->phrases, what), error->text);
}

void keeper_open(Keeper *keeper, const char *folder, Notices *notices, const Phrasebook *phrases)
{
    *keeper = (Keeper){file_path_join("", folder), notices, phrases, .settings = settings_default()};
    if (!*folder) {
        return;
    }
    Error error;
    (void)settings_load(&keeper->settings, folder, (Reporter){post_fault, notices});
    if (!scores_load(&keeper->scores, folder, &error)) {
        post_fault(notices, &error);
    }
    if (!progress_load(&keeper->progress, folder, &error)) {
        post_fault(notices, &error);
    }
}

void keeper_close(Keeper *keeper)
{
    free(keeper->scores.items);
    progress_free(&keeper->progress);
}

void keeper_flush(Keeper *keeper)
{
    const char *folder = keeper->folder.text;
    Error error;
    if (!*folder) {
        return;
    }
    if (keeper->settings.unsaved && !settings_save(&keeper->settings, folder, &error)) {
        post_unsaved(keeper, PHRASE("The settings are not saved."), &error);
    }
    keeper->scores_unsaved = keeper->scores_unsaved && !scores_save(&keeper->scores, folder, &error);
    if (keeper->scores_unsaved) {
        post_unsaved(keeper, PHRASE("The scores are not saved."), &error);
    }
    keeper->progress_unsaved = keeper->progress_unsaved && !progress_save(&keeper->progress, folder, &error);
    if (keeper->progress_unsaved) {
        post_unsaved(keeper, PHRASE("Your progress is not saved."), &error);
    }
}

static void shelve(const Keeper *keeper, const Shelved *item, Run *run)
{
    Error error;
    if (keeper->folder.text[0] &&
        !shelf_save(keeper->folder.text, item, &run->replay, run->world, run->content, &error)) {
        post_unsaved(keeper,
                     item->shelf == SHELF_CAMPAIGNS ? PHRASE("Your progress is not saved.")
                                                    : PHRASE("The replay is not saved."),
                     &error);
    }
}

void keeper_save_run(Keeper *keeper, Run *run)
{
    if (run->replay.inputs.count > 0) {
        shelve(keeper, &keeper->replay, run);
    }
    keeper_flush(keeper);
}

static bool has_finished(const World *world, int32_t player)
{
    const ShipState state = world->ships[player].state;
    return state == SHIP_OUT || (state != SHIP_ABSENT && world->progress.phase == PHASE_WON);
}

void keeper_begin(Keeper *keeper, Run *run, const Shelved *campaign)
{
    keeper->replay = shelved_as(SHELF_AUTOMATIC, stamp_now());
    keeper->campaign = campaign ? *campaign : shelved_as(SHELF_CAMPAIGNS, keeper->replay.stamp);
    keeper->milestone = (Milestone){run->world->progress.stage, NOT_FOUND, NOT_FOUND};
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        keeper->finished[player] = has_finished(run->world, player);
    }
    run->replay.label.date = time(NULL);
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

static League league_of(const Run *run, int32_t player)
{
    return (League){run->replay.label.pack,
                    content_declaration(run->content, KIND_DIFFICULTY, run->world->progress.difficulty)->name,
                    content_declaration(run->content, KIND_SHIP, run->world->ships[player].def)->name, 0};
}

static void note_best(Keeper *keeper, const Run *run)
{
    const World *world = run->world;
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        const Best best = {league_of(run, player), run->content->stages[world->progress.stage].number,
                           world->progress.phase == PHASE_WON};
        keeper->progress_unsaved |=
            world->ships[player].state != SHIP_ABSENT && progress_add_best(&keeper->progress, &best);
    }
}

// At once, under the last name, so that it outlasts whatever happens before the player types another.
static void enter_score(Keeper *keeper, Run *run, int32_t player)
{
    const World *world = run->world;
    const Score score = {
        league_of(run, player),
        keeper->replay.stamp,
        player,
        world->ships[player].tally.continues,
        world->ships[player].score,
        run->content->stages[world->progress.stage].number,
        world->progress.phase == PHASE_WON,
        world->ships[1].state != SHIP_ABSENT,
        run->replay.label.slowdown,
        .name = keeper->settings.names[player],
    };
    if (score.points == 0 || !scores_add(&keeper->scores, &score)) {
        return;
    }
    keeper->scores_unsaved = true;
    Error unread; // it has no file yet, or else the save below will fail too and say why
    (void)shelf_move(keeper->folder.text, &keeper->replay, SHELF_SCORED, &unread);
    keeper->replay = shelved_as(SHELF_SCORED, keeper->replay.stamp);
    keeper_save_run(keeper, run);
}

static void follow_campaign(Keeper *keeper, Run *run, bool new_stage)
{
    const World *world = run->world;
    note_best(keeper, run);
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        if (has_finished(world, player) && !keeper->finished[player]) {
            enter_score(keeper, run, player);
        }
        keeper->finished[player] = has_finished(world, player);
    }
    Error unread; // most campaigns of one stage have no file
    if (world->progress.phase == PHASE_WON && keeper->folder.text[0]) {
        (void)file_remove(shelved_path(keeper->folder.text, &keeper->campaign).text, &unread);
    } else if (new_stage) {
        shelve(keeper, &keeper->campaign, run);
        keeper_save_run(keeper, run);
    }
}

void keeper_follow(Keeper *keeper, Run *run)
{
    const Milestone before = keeper->milestone;
    const Milestone now = keeper->milestone = world_milestone(run->world, run->content);
    if (!run->pilot && (now.checkpoint != before.checkpoint || now.form != before.form)) {
        const Reach checkpoint =
            reach_of(run->content, run->replay.label.pack, (Milestone){now.stage, now.checkpoint, NOT_FOUND});
        const Reach form = reach_of(run->content, run->replay.label.pack, now);
        keeper->progress_unsaved |= progress_add_reach(&keeper->progress, &checkpoint);
        keeper->progress_unsaved |= progress_add_reach(&keeper->progress, &form);
    }
    if (run->replay.label.kind == RUN_RANKED) {
        follow_campaign(keeper, run, now.stage != before.stage);
    }
}

const Score *keeper_unnamed(const Keeper *keeper)
{
    for (int32_t i = 0; i < keeper->scores.count; i++) {
        const Score *score = &keeper->scores.items[i];
        if (!score->named && strcmp(score->run.text, keeper->replay.stamp.text) == 0) {
            return score;
        }
    }
    return NULL;
}

bool keeper_name(Keeper *keeper, int32_t player, const char *name, Error *error)
{
    if (!settings_set(&keeper->settings, player ? SETTING_SECOND_NAME : SETTING_NAME, name, error)) {
        return false;
    }
    for (int32_t i = 0; i < keeper->scores.count; i++) {
        Score *score = &keeper->scores.items[i];
        if (!score->named && score->player == player && strcmp(score->run.text, keeper->replay.stamp.text) == 0) {
            score->name = keeper->settings.names[player];
            score->named = keeper->scores_unsaved = true;
        }
    }
    keeper_flush(keeper);
    return true;
}
