// The two doors of the rules: world_start sets a game up, and world_step takes it one tick on.
#include "../vocabulary.h"
#include "budget.h"
#include "enemies/bullets.h"
#include "enemies/enemies.h"
#include "pools.h"
#include "scripts/host.h"
#include "ships/ships.h"
#include "stage/stage.h"

#include <stdio.h>
#include <string.h>

void world_step(World *world, const Content *content, TickInput input, EventList *events)
{
    const Sim sim = {world, content, events};
    if (events) {
        events->count = 0;
    }
    world->work = 0;
    ships_take_requests(&sim, input);
    if (!world_is_over(world)) {
        stage_advance(&sim);
        ships_fly(&sim, input);
        scripts_run(&sim);
        enemies_move(&sim);
        bullets_move(&sim);
        beams_move(&sim);
        shots_move(&sim);
        shots_strike(&sim);
        impacts_strike(&sim);
        ship_collisions_resolve(&sim);
        board_play(&sim);
        pickups_collect(&sim);
        enemies_retire(&sim);
        if (budget_allows(&sim, KIND_CHECKPOINT, world->progress.checkpoint)) {
            stage_judge(&sim);
        }
    }
    world->progress.tick++;
}

World *world_create(void)
{
    return memory_alloc(1, sizeof(World));
}

// Finds a name among `count` declarations. An empty one leaves *index as it is.
static bool choose(const Content *content, ContentKind kind, int32_t first, int32_t count, const Name *name,
                   int32_t *index, Error *error)
{
    char choices[512] = "";
    for (int32_t i = first; i < first + count; i++) {
        const char *candidate = content_name(content, kind, i);
        if (strcmp(candidate, name->text) == 0) {
            *index = i;
            return true;
        }
        const size_t used = strlen(choices);
        (void)snprintf(choices + used, sizeof choices - used, "%s%s", used ? ", " : "", candidate);
    }
    return name->text[0] == '\0' || error_set(error, "no %s named \"%s\"; the choices are %s",
                                              IONWAKE_DIALECT.kinds[kind].word, name->text, choices);
}

static bool start_ships(const Sim *sim, const Start *start, const StageDef *stage, Error *error)
{
    if (start->players < 1 || start->players > MAX_PLAYERS) {
        return error_set(error, "there can be 1 or 2 players, not %d", start->players);
    }
    if (start->power < 0 || start->power > MAX_POWER) {
        return error_set(error, "power runs from 1 to %d, not %d", MAX_POWER, start->power);
    }
    int32_t weapon = NOT_FOUND;
    if (!choose(sim->content, KIND_WEAPON, 0, content_count(sim->content, KIND_WEAPON), &start->weapon, &weapon,
                error)) {
        return false;
    }
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        Ship *ship = &sim->world->ships[player];
        *ship = (Ship){.power = start->power ? start->power : stage->power, .missiles = stage->missiles};
        ship->def = player ? (sim->world->ships[0].def + 1) % content_count(sim->content, KIND_SHIP) : 0;
        if (!choose(sim->content, KIND_SHIP, 0, content_count(sim->content, KIND_SHIP), &start->ships[player],
                    &ship->def, error)) {
            return false;
        }
        memcpy(ship->weapons, sim->content->ships[ship->def].weapons, sizeof ship->weapons);
        if (weapon != NOT_FOUND) {
            ship->weapons[sim->content->weapons[weapon].role] = weapon;
        }
    }
    for (int32_t player = 0; player < start->players; player++) {
        ship_enter(sim, player);
        sim->world->ships[player].safe_ticks = 0;
        sim->world->ships[player].position.x = fixed_from_int(FIELD_WIDTH * (player + 1) / (start->players + 1));
    }
    return true;
}

bool world_start(World *world, const Content *content, const Start *start, Error *error)
{
    const Sim sim = {world, content, NULL};
    const int32_t stage = content_stage(content, start->stage);
    if (stage == NOT_FOUND) {
        return error_set(error, "there is no stage %d", start->stage);
    }
    world_reset(world);
    Progress *progress = &world->progress;
    *progress = (Progress){
        .random = {start->seed},
        .campaign = start->campaign,
        .difficulty = content->default_difficulty,
        .music = NOT_FOUND,
    };
    int32_t checkpoint = content->stages[stage].first_checkpoint;
    if (!choose(content, KIND_DIFFICULTY, 0, content_count(content, KIND_DIFFICULTY), &start->difficulty,
                &progress->difficulty, error) ||
        !choose(content, KIND_CHECKPOINT, checkpoint, content->stages[stage].checkpoint_count, &start->checkpoint,
                &checkpoint, error) ||
        !start_ships(&sim, start, &content->stages[stage], error)) {
        return false;
    }
    stage_begin(&sim, stage, checkpoint);
    return true;
}
