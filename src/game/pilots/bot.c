#include "bot.h"

enum {
    THINK_EVERY = 6, // ticks
    HORIZON = 54,    // ticks that a plan must survive
};

typedef struct Dodge {
    int32_t ticks;
    bool focus, then_pursue;
} Dodge;

// Each is tried in every direction. The small ones come first, so that the bot leaves its post as little as it can.
static const Dodge DODGES[] = {
    {6, true, true},    {6, false, false},  {3, true, false},       {14, false, true},
    {14, false, false}, {28, false, false}, {HORIZON, true, false}, {HORIZON, false, false},
};

// One player's search for a plan.
typedef struct Search {
    Bot *bot;
    const World *world;
    const Content *content;
    int32_t player;
    Plan best;
    int32_t longest; // ticks that the best survives
} Search;

static TickInput follow(const Plan *plans, const World *world, const Content *content)
{
    TickInput input = {0};
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        const Plan *plan = &plans[player];
        if (!ship_is_present(&world->ships[player])) {
            continue;
        }
        if (world->progress.tick < plan->until) {
            input.players[player] = plan->dodge;
            input.players[player].buttons |= tactics_buttons(world, content, player, plan->aim);
        } else if (plan->then_pursue) {
            input.players[player] = tactics_pursue(world, content, player, plan->aim);
        } else {
            input.players[player].buttons = tactics_buttons(world, content, player, plan->aim);
        }
    }
    return input;
}

// Returns whether the plan survives, and keeps it if none so far lasted as long.
static bool try_plan(Search *search, Plan plan)
{
    World *world = search->bot->scratch;
    Plan plans[MAX_PLAYERS] = {search->bot->plans[0], search->bot->plans[1]};
    plans[search->player] = plan;
    world_copy(world, search->world);
    const Ship *ship = &world->ships[search->player];
    const int32_t hits = ship->tally.hits;
    int32_t ticks = 0;
    for (; ticks < HORIZON && !bot_is_late(search->bot); ticks++) {
        world_step(world, search->content, follow(plans, world, search->content), NULL);
        if (ship->tally.hits > hits) {
            break;
        }
    }
    if (ticks > search->longest) {
        search->longest = ticks;
        search->best = plan;
    }
    return ticks == HORIZON;
}

static bool try_dodges(Search *search, Aim aim)
{
    const Vec2 way = vec2_sub(aim.goal, search->world->ships[search->player].position);
    const int32_t nearest = heading_frame(vec2_angle(way), DIRECTIONS);
    for (int32_t i = 0; i < COUNT_OF(DODGES); i++) {
        const Dodge *dodge = &DODGES[i];
        for (int32_t k = 0; k < DIRECTIONS; k++) { // fanning out from the way to the goal
            const int32_t direction = (nearest + DIRECTIONS + (k % 2 ? (k + 1) / 2 : -k / 2)) % DIRECTIONS;
            const PlayerInput input = tactics_push(direction, dodge->focus ? BUTTON_FOCUS : 0);
            if (try_plan(search, (Plan){input, search->world->progress.tick + dodge->ticks, dodge->then_pursue, aim})) {
                return true;
            }
        }
    }
    return false;
}

static Plan think(Bot *bot, const World *world, const Content *content, int32_t player)
{
    Search search = {bot, world, content, player, bot->plans[player], -1};
    const Aim aim = world->progress.tick < bot->whim_until ? bot->whim : tactics_aim(world, content, player);
    if (!try_plan(&search, (Plan){.then_pursue = true, .aim = aim}) && !try_plan(&search, bot->plans[player]) &&
        !try_plan(&search, (Plan){.aim = aim})) {
        try_dodges(&search, aim);
    }
    return search.best;
}

TickInput bot_input(Bot *bot, const World *world, const Content *content)
{
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        if (world->ships[player].state == SHIP_FLYING && world->progress.tick % THINK_EVERY == 0) {
            bot->plans[player] = think(bot, world, content, player);
        }
    }
    TickInput input = follow(bot->plans, world, content);
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        if (world->ships[player].state == SHIP_DOOMED) {
            input.players[player].buttons |= BUTTON_BOMB;
        }
    }
    return input;
}
