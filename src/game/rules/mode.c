#include "ionwake/game/mode.h"

void start_choose_mode(Start *start, const ModeDef *mode, int32_t date)
{
    const Start chosen = *start;
    *start = (Start){
        .seed = mode_has_own_seed(mode) ? 0 : chosen.seed,
        .players = chosen.players,
        .mode = mode->name,
        .date = mode->dated ? date : 0,
    };
    if (mode->difficulty == NOT_FOUND) {
        start->difficulty = chosen.difficulty;
    }
    for (int32_t player = 0; player < MAX_PLAYERS && mode->ship == NOT_FOUND; player++) {
        start->ships[player] = chosen.ships[player];
    }
}

int64_t world_measure(const World *world, Measure measure)
{
    const Tally *a = &world->ships[0].tally;
    const Tally *b = &world->ships[1].tally;
    switch (measure) {
    case MEASURE_TIME:
        return world->progress.course.time;
    case MEASURE_KILLS:
        return (int64_t)a->kills + b->kills;
    case MEASURE_HITS:
        return (int64_t)a->hits + b->hits;
    case MEASURE_LONGEST_ARC:
        return int_max(a->longest_arc, b->longest_arc);
    case MEASURE_IONISED:
        return (int64_t)a->ionised + b->ionised;
    case MEASURE_STRUCK:
        return (int64_t)a->struck + b->struck;
    case MEASURE_ARCS:
        return (int64_t)a->arcs + b->arcs;
    case MEASURE_PICKUPS:
        return (int64_t)a->pickups + b->pickups;
    case MEASURE_TALLY:
        return value_to_int(world->progress.course.tally);
    default:
        return world->ships[0].score + world->ships[1].score;
    }
}

int64_t world_figure(const World *world, const Content *content)
{
    const ModeDef *mode = world_mode(world, content);
    const int64_t figure = world->progress.course.finished ? world->progress.course.figure
                                                           : world_measure(world, mode ? mode->measure : MEASURE_SCORE);
    return figure < 0 ? 0 : figure;
}

bool world_is_cleared(const World *world, const Content *content)
{
    const Progress *progress = &world->progress;
    return progress->phase == PHASE_WON ||
           (progress->phase == PHASE_RESULTS &&
            (progress->course.on ? progress->course.finished : world_next_stage(world, content) == NOT_FOUND));
}

int32_t world_clock(const World *world, const Content *content)
{
    const ModeDef *mode = world_mode(world, content);
    return mode ? int_max(0, mode->clock - world->progress.course.time) : 0;
}

const char *world_failure(const World *world, const Content *content)
{
    const ModeCourse *course = &world->progress.course;
    return course->failed ? content->program.strings.items[course->reason] : NULL;
}

Medal mode_medal(const ModeDef *mode, int64_t figure)
{
    int32_t medal = mode->mission ? MEDAL_GOLD : MEDAL_NONE;
    while (medal > MEDAL_NONE && (mode->least ? figure > mode->medals[medal] : figure < mode->medals[medal])) {
        medal--;
    }
    return (Medal)medal;
}

Medal world_medal(const World *world, const Content *content)
{
    const ModeDef *mode = world_mode(world, content);
    return mode && world_is_cleared(world, content) ? mode_medal(mode, world_figure(world, content)) : MEDAL_NONE;
}

const char *medal_name(Medal medal)
{
    static const char *const NAMES[] = {"none", "bronze", "silver", "gold"};
    return NAMES[medal];
}
