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
} Prover;

static void save(Prover *prover)
{
    const int32_t number = prover->world->progress.tick / SAVE_EVERY;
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
    const Save *earlier = &prover->saves[int_max(prover->oldest, (tick - 1) / SAVE_EVERY - back) % SAVES];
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

static bool search(Prover *prover, Replay *proof, const Content *content, Error *error)
{
    World *world = prover->world;
    while (!world_is_over(world)) {
        if (world->progress.tick % SAVE_EVERY == 0) {
            save(prover);
        }
        const TickInput input = bot_input(&prover->bot, world, content);
        proof->inputs.count = world->progress.tick;
        ARRAY_PUSH(proof->inputs, input);
        world_step(world, content, input, NULL);
        if (world->progress.tick == LONGEST_STAGE) {
            return give_up(world, content, "the stage has still not ended", error);
        }
        if (world->ships[0].tally.hits > 0) {
            if (prover->tries == PATIENCE) {
                return give_up(world, content, "no way through was found", error);
            }
            go_back(prover);
        }
    }
    *error = world->fault;
    return world->progress.phase == PHASE_WON;
}

bool proof_search(Replay *proof, const Content *content, Error *error)
{
    Prover prover = {world_create(), {.scratch = world_create()}, .random = {proof->start.seed}};
    for (int32_t i = 0; i < SAVES; i++) {
        prover.saves[i].world = world_create();
    }
    const bool found =
        world_start(prover.world, content, &proof->start, error) && search(&prover, proof, content, error);
    for (int32_t i = 0; i < SAVES; i++) {
        free(prover.saves[i].world);
    }
    free(prover.bot.scratch);
    free(prover.world);
    return found;
}
