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

TickInput bot_follow(const Plan *plans, const World *world, const Content *content)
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

// In the order in which they are tried: go for the aim, keep to the last plan, stand still, and then each dodge.
enum { FIRST_DODGE = 3, CANDIDATES = FIRST_DODGE + COUNT_OF(DODGES) * DIRECTIONS };

static Plan candidate_plan(const Bot *bot, const World *world)
{
    const Thought *thought = &bot->thought;
    if (thought->candidate < FIRST_DODGE) {
        return thought->candidate == 1 ? bot->plans[thought->player]
                                       : (Plan){.then_pursue = thought->candidate == 0, .aim = thought->aim};
    }
    const Dodge *dodge = &DODGES[(thought->candidate - FIRST_DODGE) / DIRECTIONS];
    const int32_t k = (thought->candidate - FIRST_DODGE) % DIRECTIONS; // fanning out from the way to the goal
    const Vec2 way = vec2_sub(thought->aim.goal, world->ships[thought->player].position);
    const int32_t nearest = heading_frame(vec2_angle(way), DIRECTIONS);
    const int32_t direction = (nearest + DIRECTIONS + (k % 2 ? (k + 1) / 2 : -k / 2)) % DIRECTIONS;
    return (Plan){tactics_push(direction, dodge->focus ? BUTTON_FOCUS : 0), world->progress.tick + dodge->ticks,
                  dodge->then_pursue, thought->aim};
}

// Plays the candidate until its ship is hit or reaches the horizon, and keeps it if none so far lasted as long. Returns
// false if the deadline came first.
static bool try_candidate(Bot *bot, const World *world, const Content *content, Deadline deadline)
{
    Thought *thought = &bot->thought;
    Plan plans[MAX_PLAYERS] = {bot->plans[0], bot->plans[1]};
    plans[thought->player] = candidate_plan(bot, world);
    if (thought->survived == 0) {
        world_copy(bot->scratch, world);
    }
    while (thought->survived < HORIZON) {
        world_step(bot->scratch, content, bot_follow(plans, bot->scratch, content), NULL);
        if (bot->scratch->ships[thought->player].tally.hits > world->ships[thought->player].tally.hits) {
            break;
        }
        thought->survived++;
        if (deadline_has_passed(deadline)) {
            return false;
        }
    }
    if (thought->candidate == 0 || thought->survived > thought->longest) {
        thought->longest = thought->survived;
        thought->best = plans[thought->player];
    }
    return true;
}

static bool choose_plan(Bot *bot, const World *world, const Content *content, Deadline deadline)
{
    Thought *thought = &bot->thought;
    if (thought->candidate == 0 && thought->survived == 0) {
        const bool whimsical = world->progress.tick < bot->whim_until;
        thought->aim = whimsical ? bot->whim : tactics_aim(world, content, thought->player);
    }
    for (; thought->candidate < CANDIDATES && thought->longest < HORIZON; thought->candidate++) {
        if (!try_candidate(bot, world, content, deadline)) {
            return false;
        }
        thought->survived = 0;
    }
    bot->plans[thought->player] = thought->best;
    return true;
}

bool bot_decide(Bot *bot, const World *world, const Content *content, Deadline deadline, TickInput *input)
{
    Thought *thought = &bot->thought;
    while (world->progress.tick % THINK_EVERY == 0 && thought->player < MAX_PLAYERS) {
        if (world->ships[thought->player].state == SHIP_FLYING && !choose_plan(bot, world, content, deadline)) {
            return false;
        }
        *thought = (Thought){.player = thought->player + 1};
    }
    thought->player = 0;
    *input = bot_fly(bot, world, content);
    return true;
}

void bot_rescue(Bot *bot, const World *world, const Content *content, int32_t player)
{
    bot->thought = (Thought){.player = player};
    (void)choose_plan(bot, world, content, NO_DEADLINE);
}

TickInput bot_fly(const Bot *bot, const World *world, const Content *content)
{
    TickInput input = bot_follow(bot->plans, world, content);
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        if (world->ships[player].state == SHIP_DOOMED) {
            input.players[player].buttons |= BUTTON_BOMB;
        }
    }
    return input;
}
