#include "tactics.h"

enum {
    STATION_Y = 530,  // where it waits, and from where it shoots
    CLEARANCE = 110,  // an enemy must be this far above the ship to be worth aiming at
    HIGHEST_Y = 250,  // it lets pick-ups sink to here
    LEAD_TICKS = 14,  // about how long a shot takes
    TOUGH_HULL = 150, // worth focusing on
    SIDE_EDGE = 30,
};

// In pixels of flying: the lower, the more it wants to go there.
typedef struct Choice {
    Aim aim;
    int32_t cost;
} Choice;

static int32_t gap(Fixed a, Fixed b)
{
    return fixed_floor(fixed_abs(a - b));
}

static void consider(Choice *best, Aim aim, int32_t cost)
{
    if (cost < best->cost) {
        *best = (Choice){aim, cost};
    }
}

static void consider_pickups(Choice *best, const World *world, const Content *content, const Ship *ship)
{
    for (int32_t i = 0; i < pool_count(world->pickups.pool); i++) {
        const Pickup *pickup = &world->pickups.items[i];
        if (pickup->position.y > fixed_from_int(HIGHEST_Y)) {
            const int32_t worth = content->pickups[pickup->def].gift == GIFT_SCORE ? 60 : 600;
            const Vec2 goal = {pickup->position.x, pickup->position.y + fixed_from_int(40)};
            consider(best, (Aim){goal, false}, gap(goal.x, ship->position.x) + gap(goal.y, ship->position.y) - worth);
        }
    }
}

static void consider_enemies(Choice *best, const World *world, const Ship *ship)
{
    for (int32_t i = 0; i < pool_count(world->enemies.pool); i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy_is_vulnerable(world, enemy) && enemy->position.y < fixed_from_int(STATION_Y - CLEARANCE)) {
            const Fixed x = enemy->position.x + int_clamp(enemy->travel.x, -8 * FIXED_ONE, 8 * FIXED_ONE) * LEAD_TICKS;
            const Vec2 goal = {int_clamp(x, fixed_from_int(SIDE_EDGE), fixed_from_int(FIELD_WIDTH - SIDE_EDGE)),
                               fixed_from_int(STATION_Y)};
            const bool tough = enemy->hull.full >= TOUGH_HULL;
            const int32_t worth = fixed_floor(enemy->position.y) / 4 + (tough ? 60 : 0) + (enemy->parent ? 90 : 0);
            consider(best, (Aim){goal, tough}, gap(goal.x, ship->position.x) - worth);
        }
    }
}

Aim tactics_aim(const World *world, const Content *content, int32_t player)
{
    const Ship *ship = &world->ships[player];
    Choice best = {{vec2_from_ints(FIELD_WIDTH / 2, STATION_Y), false}, FIELD_WIDTH};
    consider_pickups(&best, world, content, ship);
    consider_enemies(&best, world, ship);
    return best.aim;
}

static int8_t push_towards(Fixed distance, Fixed speed)
{
    return (int8_t)(fixed_abs(distance) < speed ? 0 : distance < 0 ? -MOVE_FULL : MOVE_FULL);
}

// It flies as with keys, all or nothing in each direction, which also keeps its replays small.
PlayerInput tactics_pursue(const Ship *ship, const Content *content, Aim aim)
{
    const Vec2 way = vec2_sub(aim.goal, ship->position);
    const bool focus = aim.focus && fixed_abs(way.x) < fixed_from_int(SIDE_EDGE);
    const Fixed slack = 2 * content->ships[ship->def].speed;
    return (PlayerInput){push_towards(way.x, slack), push_towards(way.y, slack),
                         (uint8_t)(BUTTON_FIRE | (focus ? BUTTON_FOCUS : 0)), REQUEST_NONE};
}
