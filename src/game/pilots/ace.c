#include "ace.h"

enum {
    THINK_EVERY = 6, // ticks
    HORIZON = 42,    // ticks that a plan is played for
    STATION_Y = 470, // higher than the bot's, to have room for a ribbon on every side
    // What a plan is worth, in pixels of being away from its aim at the end.
    WORTH_OF_JUMP = 22,
    WORTH_OF_BULLET = 6, // on top of its jumps, so that with a full gauge the ace still keeps close to the fire
    WORTH_OF_HABIT = 10, // for keeping to the last plan
    UNSAFE = INT32_MIN,
    // When to discharge.
    FULL_PERCENT = 92,   // of the gauge
    WANTED_PERCENT = 97, // of its jumps that an arc must use; this falls as the ace waits
    LEAST_PERCENT = 45,
    TICKS_A_PERCENT = 8,
    LAST_HULL_PERCENT = 7, // of a stage's last form, at which it spends whatever it has
};

// For how many ticks a cut goes straight before the ship makes for its aim again. Each thought tries one such length.
static const int32_t CUTS[] = {9, 30, 18};

// The plans of one thought for one ship, in the order in which they are preferred, and what each proves to be worth.
typedef struct Choices {
    Ace *ace;
    const World *world;
    const Content *content;
    int32_t player, count;
    Plan plans[2 + DIRECTIONS];
    int32_t worths[2 + DIRECTIONS];
} Choices;

static int32_t worth_of(const Choices *choices, Plan plan, World *trial)
{
    const World *world = choices->world;
    const Content *content = choices->content;
    const int32_t player = choices->player;
    Plan plans[MAX_PLAYERS] = {choices->ace->bot.plans[0], choices->ace->bot.plans[1]};
    plans[player] = plan;
    world_copy(trial, world);
    const Ship *before = &world->ships[player];
    const Ship *ship = &trial->ships[player];
    for (int32_t tick = 0; tick < HORIZON; tick++) {
        world_step(trial, content, bot_follow(plans, trial, content), NULL);
        if (ship->tally.hits > before->tally.hits) {
            return UNSAFE;
        }
    }
    const Vec2 astray = vec2_sub(plan.aim.goal, ship->position);
    return (ship->wake.gauge - before->wake.gauge) * WORTH_OF_JUMP +
           (ship->tally.ionised - before->tally.ionised) * WORTH_OF_BULLET -
           fixed_floor(fixed_abs(astray.x) + fixed_abs(astray.y) / 2);
}

static void weigh_plan(void *context, int32_t index, int32_t hand)
{
    Choices *choices = context;
    World *trial = hand == 0 ? choices->ace->bot.scratch : hand_world(&choices->ace->helpers, hand);
    choices->worths[index] = worth_of(choices, choices->plans[index], trial);
}

static Aim choose_aim(const World *world, const Content *content, int32_t player)
{
    Aim aim = tactics_aim(world, content, player);
    if (aim.errand != ERRAND_CLAIM && aim.goal.y == fixed_from_int(TACTICS_STATION_Y)) {
        aim.goal.y = fixed_from_int(STATION_Y);
    }
    return aim;
}

// It may go for its aim, keep to a cut that it has begun, or cut in any direction. With no fire to cut across, it takes
// the first of those that is safe. Returns whether any is.
static bool choose_plan(Ace *ace, const World *world, const Content *content, int32_t player)
{
    const int32_t tick = world->progress.tick;
    const Aim aim = choose_aim(world, content, player);
    Choices choices = {ace, world, content, player, .count = 1, .plans = {{.then_pursue = true, .aim = aim}}};
    Plan habit = ace->bot.plans[player];
    habit.aim = aim;
    if (habit.until > tick) {
        choices.plans[choices.count++] = habit;
    }
    for (int32_t direction = 0; direction < DIRECTIONS; direction++) {
        choices.plans[choices.count++] =
            (Plan){tactics_push(direction, 0), tick + CUTS[tick / THINK_EVERY % COUNT_OF(CUTS)], true, aim};
    }
    const bool worth_a_cut = pool_count(world->bullets.pool) > 0 && aim.errand != ERRAND_CLAIM;
    if (worth_a_cut) {
        parallel_for(choices.count, weigh_plan, &choices);
    }
    int32_t best = 0;
    int32_t most = UNSAFE;
    for (int32_t i = 0; i < choices.count && (worth_a_cut || most == UNSAFE); i++) {
        if (!worth_a_cut) {
            weigh_plan(&choices, i, 0);
        }
        const int32_t bonus = i == 1 && habit.until > tick ? WORTH_OF_HABIT : 0;
        if (choices.worths[i] != UNSAFE && choices.worths[i] + bonus > most) {
            most = choices.worths[i] + bonus;
            best = i;
        }
    }
    if (most != UNSAFE) {
        ace->bot.plans[player] = choices.plans[best];
    }
    return most != UNSAFE;
}

// The length of the arc that a tap in this tick would make; 0 if the ship would be hit meanwhile.
static int32_t try_arc(Ace *ace, const World *world, const Content *content, int32_t player)
{
    World *trial = ace->bot.scratch;
    const Ship *ship = &trial->ships[player];
    world_copy(trial, world);
    for (int32_t tick = 0; (tick < 2 || ship->wake.arc.running) && !world_is_over(trial); tick++) {
        TickInput input = bot_follow(ace->bot.plans, trial, content);
        input.players[player].buttons |= tick == 0 ? BUTTON_CHARGE : 0;
        world_step(trial, content, input, NULL);
    }
    return ship->tally.hits > world->ships[player].tally.hits ? 0 : ship->wake.arc.length;
}

static bool is_last_chance(const World *world, const Content *content)
{
    const StageDef *stage = &content->stages[world->progress.stage];
    for (const Enemy *enemy = world->enemies.items; enemy < world->enemies.items + pool_count(world->enemies.pool);
         enemy++) {
        const EnemyDef *def = &content->enemies[enemy->def];
        if (def->boss && enemy->form > 0 && enemy->form == def->form_count &&
            world->progress.checkpoint == stage->first_checkpoint + stage->checkpoint_count - 1) {
            return enemy->hull.points < enemy->hull.full / 100 * LAST_HULL_PERCENT;
        }
    }
    return false;
}

static bool should_discharge(Ace *ace, const World *world, const Content *content, int32_t player)
{
    const Ship *ship = &world->ships[player];
    const WakeDef *def = ship_wake(ship, content);
    if (!def || ship->wake.gauge == 0 || ship->wake.arc.running) {
        return false;
    }
    const bool full = ship->wake.gauge * 100 >= def->gauge * FULL_PERCENT;
    ace->full_ticks[player] = full ? ace->full_ticks[player] + THINK_EVERY : 0;
    const int32_t percent = is_last_chance(world, content) ? LEAST_PERCENT
                            : full ? int_max(LEAST_PERCENT, WANTED_PERCENT - ace->full_ticks[player] / TICKS_A_PERCENT)
                                   : INT16_MAX;
    const int32_t wanted = int_max(1, ship->wake.gauge * percent / 100);
    return pool_count(world->bullets.pool) * 2 >= wanted && try_arc(ace, world, content, player) >= wanted;
}

TickInput ace_input(Ace *ace, const World *world, const Content *content)
{
    bool taps[MAX_PLAYERS] = {false};
    for (int32_t player = 0; player < MAX_PLAYERS && world->progress.tick % THINK_EVERY == 0; player++) {
        if (world->ships[player].state == SHIP_FLYING) {
            if (!choose_plan(ace, world, content, player)) {
                bot_rescue(&ace->bot, world, content, player);
            }
            taps[player] = should_discharge(ace, world, content, player);
        }
    }
    TickInput input = bot_fly(&ace->bot, world, content);
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        input.players[player].buttons |= taps[player] ? BUTTON_CHARGE : 0;
    }
    return input;
}
