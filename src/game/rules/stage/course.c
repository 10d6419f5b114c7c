#include "course.h"

#include "../budget.h"

#include <string.h>

// Keys of course_stream. A checkpoint's script has its place in the stage.
enum { STREAM_PLAY = -1, STREAM_UPGRADES = -2, STREAM_LEGS = -3 };

Random course_stream(const World *world, int64_t key)
{
    const ModeCourse *course = &world->progress.course;
    return (Random){hash_add(hash_add(course->seed, course->leg), key)};
}

Value course_lot(const World *world, Value key)
{
    return (Value)(hash_add(hash_scramble(world->progress.course.seed), key) % FIXED_ONE);
}

static void shuffle(uint8_t order[MAX_CARDS], int32_t cards, Random random)
{
    for (int32_t i = 0; i < cards; i++) {
        const int32_t other = random_between(&random, 0, i);
        order[i] = (uint8_t)i;
        order[i] = order[other];
        order[other] = (uint8_t)i;
    }
}

// Each round through a deck is shuffled anew, and does not begin with the card that ended the last.
int32_t course_deal(const Sim *sim, int32_t deck, int32_t cards)
{
    ModeCourse *course = &sim->world->progress.course;
    const uint32_t dealt = course->dealt[deck]++;
    const int64_t round = cards > 2 ? dealt / (uint32_t)cards : 0;
    const uint64_t seed = hash_add(~course->seed, deck);
    uint8_t order[MAX_CARDS] = {0};
    shuffle(order, cards, (Random){hash_add(seed, round - 1)});
    const int32_t last = round > 0 ? order[cards - 1] : NOT_FOUND;
    shuffle(order, cards, (Random){hash_add(seed, round)});
    budget_spend(sim, (Work)cards * 4 * WORK_LOOK);
    const uint32_t place = dealt % (uint32_t)cards;
    return order[order[0] == last && place < 2 ? 1 - place : place];
}

// The first is always played, so that there is a game at all.
static bool is_in_reach(const Sim *sim, const ModeDef *mode, int32_t entry)
{
    return entry == 0 || (entry < mode->leg_count &&
                          sim->content->stages[mode->legs[entry].stage].earned_on <= sim->world->progress.difficulty);
}

// Of an endless mode's legs: any that may come yet. One that has not had its turn in this round comes before one that
// has, and then one in another scenery than the last before one in the same.
static int32_t draw_leg(const Sim *sim, const ModeDef *mode, int32_t last)
{
    ModeCourse *course = &sim->world->progress.course;
    const StageDef *stages = sim->content->stages;
    Random random = course_stream(sim->world, STREAM_LEGS - course->cleared);
    int32_t best = 0;
    int64_t most = -1;
    for (int32_t i = 0; i < mode->leg_count; i++) {
        const bool fresh = !(course->played & BIT(i));
        const bool elsewhere = last == NOT_FOUND ||
                               strcmp(stages[mode->legs[i].stage].scenery, stages[mode->legs[last].stage].scenery) != 0;
        const int64_t worth = ((int64_t)(4 * fresh + 2 * elsewhere + (i != last)) << 32) + random_next(&random);
        if (mode->legs[i].beyond <= course->cleared && is_in_reach(sim, mode, i) && worth > most) {
            best = i;
            most = worth;
        }
    }
    course->played = (uint32_t)((course->played & BIT(best) ? 0 : course->played) | BIT(best));
    return best;
}

static int32_t find_leg(const Content *content, const ModeDef *mode, const Name *checkpoint)
{
    for (int32_t leg = 0; leg < mode->leg_count && checkpoint->text[0]; leg++) {
        const StageDef *stage = &content->stages[mode->legs[leg].stage];
        for (int32_t i = 0; i < stage->checkpoint_count; i++) {
            if (strcmp(content_name(content, KIND_CHECKPOINT, stage->first_checkpoint + i), checkpoint->text) == 0) {
                return leg;
            }
        }
    }
    return NOT_FOUND;
}

int32_t course_begin(const Sim *sim, int32_t mode_index, const Start *start, int32_t leg)
{
    const ModeDef *mode = &sim->content->modes[mode_index];
    ModeCourse *course = &sim->world->progress.course;
    *course = (ModeCourse){
        .on = true,
        .next = NOT_FOUND,
        .mode = mode_index,
        .date = mode->dated ? start->date : 0,
        .seed = mode->dated               ? hash_scramble((uint64_t)start->date)
                : mode->seed != NOT_FOUND ? (uint64_t)mode->seed
                                          : start->seed,
    };
    const int32_t chosen = leg != NOT_FOUND ? leg : find_leg(sim->content, mode, &start->checkpoint);
    course->entry = chosen != NOT_FOUND ? chosen : mode->endless ? draw_leg(sim, mode, NOT_FOUND) : 0;
    course->leg = mode->endless ? 0 : course->entry;
    sim->world->progress.random = course_stream(sim->world, STREAM_PLAY);
    return mode->legs[course->entry].stage;
}

void course_equip(const Sim *sim)
{
    const ModeDef *mode = world_mode(sim->world, sim->content);
    for (Ship *ship = sim->world->ships; mode && ship < sim->world->ships + MAX_PLAYERS; ship++) {
        const WakeDef *wake = ship_wake(ship, sim->content);
        if (ship->state == SHIP_ABSENT) {
            continue;
        }
        for (int32_t i = 0; i < mode->weapon_count; i++) {
            ship->weapons[sim->content->weapons[mode->weapons[i]].role] = mode->weapons[i];
        }
        if (mode->reserve != NOT_FOUND || mode->respawns) {
            ship->reserve = int_max(mode->reserve, 0);
            ship->extra_ships_won = COUNT_OF(sim->content->rules.extra_ships); // so that a score adds none
        }
        ship->bombs = course_forbids(sim, WITHOUT_BOMBS) ? 0 : mode->bombs != NOT_FOUND ? mode->bombs : ship->bombs;
        ship->wake.gauge = wake ? int_min(mode->gauge, wake->gauge) : 0;
    }
}

void course_begin_leg(const Sim *sim)
{
    const ModeDef *mode = world_mode(sim->world, sim->content);
    ModeCourse *course = &sim->world->progress.course;
    if (!mode) {
        return;
    }
    course->leg++;
    course->entry = course->next;
    course->next = NOT_FOUND;
    sim->world->progress.random = course_stream(sim->world, STREAM_PLAY);
    const StageDef *stage = &sim->content->stages[mode->legs[course->entry].stage];
    const int32_t players = 1 + (sim->world->ships[1].state != SHIP_ABSENT);
    for (int32_t player = 0; player < players; player++) {
        Ship *ship = &sim->world->ships[player];
        ship->position = vec2_from_ints(FIELD_WIDTH * (player + 1) / (players + 1), SHIP_HOME_Y);
        ship->power = int_max(ship->power, stage->power);
        ship->missiles = int_max(ship->missiles, stage->missiles);
    }
}

TickInput course_take_input(const Sim *sim, TickInput input)
{
    const ModeDef *mode = world_mode(sim->world, sim->content);
    Progress *progress = &sim->world->progress;
    if (!mode || progress->phase == PHASE_CHOOSING) {
        return input;
    }
    const uint32_t forbidden = (course_forbids(sim, WITHOUT_SHOTS) ? BUTTON_FIRE : 0U) |
                               (course_forbids(sim, WITHOUT_BOMBS) ? BUTTON_BOMB : 0U) |
                               (course_forbids(sim, WITHOUT_FOCUS) ? BUTTON_FOCUS : 0U);
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        const Ship *ship = &sim->world->ships[player];
        input.players[player].buttons &= (uint8_t)~forbidden;
        const bool pressed = input.players[player].buttons & ~ship->buttons & (BUTTON_FIRE | BUTTON_BOMB);
        if (pressed && progress->phase == PHASE_RESULTS && progress->phase_ticks >= RESULTS_TICKS) {
            progress->phase_ticks = int_max(progress->phase_ticks, mode->rest);
        }
    }
    return input;
}

static bool clock_has_run_out(const ModeCourse *course, const ModeDef *mode)
{
    return mode->clock > 0 && course->time >= mode->clock;
}

bool course_count_tick(const Sim *sim)
{
    const ModeDef *mode = world_mode(sim->world, sim->content);
    Progress *progress = &sim->world->progress;
    if (!mode || progress->stage_ticks <= mode->opening) {
        return false;
    }
    progress->course.time = int_min(progress->course.time + 1, VALUE_LIMIT);
    return clock_has_run_out(&progress->course, mode);
}

bool course_has_survivor(const Sim *sim)
{
    const ModeDef *mode = world_mode(sim->world, sim->content);
    bool found = !mode || mode->respawns;
    for (const Ship *ship = sim->world->ships; ship < sim->world->ships + MAX_PLAYERS; ship++) {
        found |= ship->state == SHIP_FLYING || ship->reserve > 0;
    }
    return found;
}

void course_close_leg(const Sim *sim)
{
    const ModeDef *mode = world_mode(sim->world, sim->content);
    ModeCourse *course = &sim->world->progress.course;
    if (!mode || course->cleared > course->leg) {
        return;
    }
    course->figure = world_figure(sim->world, sim->content);
    if (course->leg < MAX_LEGS) {
        course->splits[course->leg] = course->figure;
    }
    course->cleared = course->leg + 1;
    course->next = clock_has_run_out(course, mode)             ? NOT_FOUND
                   : mode->endless                             ? draw_leg(sim, mode, course->entry)
                   : is_in_reach(sim, mode, course->entry + 1) ? course->entry + 1
                                                               : NOT_FOUND;
    course->finished = course->next == NOT_FOUND;
}

void course_prepare_upgrades(const Sim *sim)
{
    if (sim->world->progress.course.on) {
        sim->world->progress.random = course_stream(sim->world, STREAM_UPGRADES);
    }
}
