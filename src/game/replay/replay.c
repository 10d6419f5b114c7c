#include "ionwake/game/replay.h"

#include <assert.h>
#include <stdlib.h>

bool start_can_be_ranked(const Start *start)
{
    return (start->mode.text[0] || (start->campaign && start->stage == 1)) && start->power == 0 &&
           !start->checkpoint.text[0] && !start->form.text[0] && !start->weapon.text[0];
}

static void note_score(ReplayLabel *label, const World *world)
{
    const int64_t score = world->ships[0].score + world->ships[1].score;
    label->score = label->kind == REPLAY_RANKED && label->score > score ? label->score : score;
}

void replay_record(Replay *replay, TickInput input, const World *world)
{
    if (replay->inputs.count == REPLAY_MAX_TICKS) {
        return;
    }
    ARRAY_PUSH(replay->inputs, input);
    note_score(&replay->label, world);
    if (replay->inputs.count % TICKS_PER_SECOND == 0) {
        replay->final_hash = world_hash(world);
        ARRAY_PUSH(replay->hashes, replay->final_hash);
    }
}

void replay_cut(Replay *replay, const World *world)
{
    replay->inputs.count = int_min(replay->inputs.count, world->progress.tick);
    replay->hashes.count = replay->inputs.count / TICKS_PER_SECOND;
}

void replay_finish(Replay *replay, const World *world, const Content *content)
{
    note_score(&replay->label, world);
    replay->label.stage = content->stages[world->progress.stage].number;
    replay->label.won = world->progress.phase == PHASE_WON;
    const ModeDef *mode = world_mode(world, content);
    if (mode) {
        replay->label.score = world_figure(world, content);
        replay->label.stage = int_min(world->progress.course.cleared, UINT8_MAX);
        replay->label.won = world_is_cleared(world, content);
        replay->label.measure = mode->measure;
        replay->label.medal = world_medal(world, content);
        replay->label.mission = mode->mission;
    }
    if (world->progress.tick == replay->inputs.count) { // else it was cut at the limit, which is a whole second
        replay->final_hash = world_hash(world);
    }
}

void replay_free(Replay *replay)
{
    free(replay->inputs.items);
    free(replay->hashes.items);
    *replay = (Replay){0};
}

bool replay_step(const Replay *replay, World *world, const Content *content, EventList *events, Error *error)
{
    assert(replay_has_more(replay, world));
    world_step(world, content, replay->inputs.items[world->progress.tick], events);
    const int32_t tick = world->progress.tick;
    const bool whole_second = tick % TICKS_PER_SECOND == 0;
    if ((whole_second && world_hash(world) != replay->hashes.items[tick / TICKS_PER_SECOND - 1]) ||
        (tick == replay->inputs.count && world_hash(world) != replay->final_hash)) {
        return error_set(error, "the game stops matching its recording in second %d, by tick %d",
                         (tick + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND, tick);
    }
    return true;
}
