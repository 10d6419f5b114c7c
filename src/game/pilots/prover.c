// The bot with hindsight. When its ship is hit it goes back and flies somewhere else for a while, further back the
// more often it fails at one place.
#include "bot.h"
#include "ionwake/game/proof.h"

#include <stdlib.h>

enum {
    SAVE_EVERY = 30, // ticks
    SAVES = 32,
    PATIENCE = 400,             // tries at one place
    NEW_PLACE = 2 * SAVE_EVERY, // ticks past the furthest hit
    LONGEST_STAGE = 10 * 60 * TICKS_PER_SECOND,
};

typedef struct Save {
    World *world;
    Bot bot;
} Save;

typedef struct Prover {
    World *world;
    Bot bot;
    Save saves[SAVES];
    int32_t oldest; // the number of the earliest save that is still there
    int32_t furthest, tries;
    Random random;
    int32_t first_tick;
} Prover;

static void save(Prover *prover)
{
    const int32_t number = (prover->world->progress.tick - prover->first_tick) / SAVE_EVERY;
    world_copy(prover->saves[number % SAVES].world, prover->world);
    prover->saves[number % SAVES].bot = prover->bot;
    prover->oldest = int_max(prover->oldest, number - SAVES + 1);
}

static void go_back(Prover *prover)
{
    const int32_t tick = prover->world->progress.tick;
    prover->tries = tick > prover->furthest + NEW_PLACE ? 1 : prover->tries + 1;
    prover->furthest = int_max(prover->furthest, tick);
    const int32_t back = random_between(&prover->random, 1, 2 + prover->tries / 6);
    const Save *earlier =
        &prover->saves[int_max(prover->oldest, (tick - prover->first_tick - 1) / SAVE_EVERY - back) % SAVES];
    world_copy(prover->world, earlier->world);
    prover->bot = earlier->bot;
    prover->bot.whim.goal.x = fixed_from_int(random_between(&prover->random, 0, FIELD_WIDTH));
    prover->bot.whim.goal.y = fixed_from_int(random_between(&prover->random, FIELD_HEIGHT / 2, FIELD_HEIGHT));
    prover->bot.whim_until =
        prover->world->progress.tick + random_between(&prover->random, SAVE_EVERY, (back + 2) * SAVE_EVERY);
}

static bool give_up(const World *world, const Content *content, const char *why, Error *error)
{
    const Declaration *checkpoint = content_declaration(content, KIND_CHECKPOINT, world->progress.checkpoint);
    program_error(&content->program, checkpoint->place, error, "%s at tick %d, with the ship at %d, %d", why,
                  world->progress.tick, fixed_floor(world->ships[0].position.x),
                  fixed_floor(world->ships[0].position.y));
    return false;
}

static int32_t hits_in(const World *world)
{
    return world->ships[0].tally.hits + world->ships[1].tally.hits;
}

// Flies on until the game is over or the tick is reached, with way[0] the input for the first tick. Returns false if
// it gives up, at the hit that it could not avoid.
static bool search(Prover *prover, const Content *content, int32_t until, TickInput *way)
{
    World *world = prover->world;
    const int32_t hits = hits_in(world);
    prover->first_tick = prover->furthest = world->progress.tick;
    while (!world_is_over(world) && world->progress.tick < until) {
        const int32_t elapsed = world->progress.tick - prover->first_tick;
        if (elapsed % SAVE_EVERY == 0) {
            save(prover);
        }
        way[elapsed] = bot_input(&prover->bot, world, content);
        world_step(world, content, way[elapsed], NULL);
        if (bot_is_late(&prover->bot) || (hits_in(world) > hits && prover->tries == PATIENCE)) {
            return false;
        }
        if (hits_in(world) > hits) {
            go_back(prover);
        }
    }
    return true;
}

static Prover prover_create(uint64_t seed)
{
    Prover prover = {world_create(), {.scratch = world_create()}, .random = {seed}};
    for (int32_t i = 0; i < SAVES; i++) {
        prover.saves[i].world = world_create();
    }
    return prover;
}

static void prover_free(Prover *prover)
{
    for (int32_t i = 0; i < SAVES; i++) {
        free(prover->saves[i].world);
    }
    free(prover->bot.scratch);
    free(prover->world);
}

static bool prove(Prover *prover, Replay *proof, const Content *content, Error *error)
{
    const World *world = prover->world;
    proof->inputs.items = memory_alloc(LONGEST_STAGE, sizeof(TickInput));
    proof->inputs.capacity = LONGEST_STAGE;
    const bool passed = search(prover, content, LONGEST_STAGE, proof->inputs.items);
    proof->inputs.count = world->progress.tick;
    if (!passed || !world_is_over(world)) {
        return give_up(world, content,
                       passed                      ? "the stage has still not ended"
                       : bot_is_late(&prover->bot) ? "the search ran out of time"
                                                   : "no way through was found",
                       error);
    }
    *error = world->fault;
    return world->progress.phase == PHASE_WON;
}

bool proof_search(Replay *proof, const Content *content, Deadline deadline, Error *error)
{
    Prover prover = prover_create(proof->start.seed);
    prover.bot.deadline = deadline;
    const bool found =
        world_start(prover.world, content, &proof->start, error) && prove(&prover, proof, content, error);
    prover_free(&prover);
    return found;
}

bool proof_find_way(const World *world, const Content *content, int32_t until, Deadline deadline, TickInput *way)
{
    Prover prover = prover_create(world->progress.random.state);
    prover.bot.deadline = deadline;
    world_copy(prover.world, world);
    const bool found = search(&prover, content, until, way);
    prover_free(&prover);
    return found;
}
