// Pick-ups: tossed up from where they drop, they sink down the field until a ship comes near enough to draw them in.
#include "../budget.h"
#include "ships.h"

enum {
    GRAB_RADIUS = 26,
    PULL_RADIUS = 76,
    CHOOSY_PULL_RADIUS = 48,
    PULL_SPEED = 8, // pixels a tick: faster than any ship
    TOSS_SPEED = 2,
    SETTLE_TICKS = 20, // in which most of the toss dies away
    SIDE_EDGE = 24,
};

int32_t pickup_offer(const Pickup *pickup, const Content *content)
{
    const PickupDef *def = &content->pickups[pickup->def];
    return (pickup->first_offer + pickup->age / def->cycle_ticks) % int_max(def->offer_count, 1);
}

// Which of its offers this weapon is, or NOT_FOUND.
static int32_t find_offer(const PickupDef *def, int32_t weapon)
{
    for (int32_t i = 0; i < def->offer_count; i++) {
        if (def->offers[i] == weapon) {
            return i;
        }
    }
    return NOT_FOUND;
}

// A pack's pick-up does as its author says. One of the game's knows nothing of a pack's ships, so it leaves them a
// weapon of their own that it could never give back.
static bool may_swap(const Content *content, const Ship *ship, int32_t pickup, WeaponRole role)
{
    const int32_t own = content->ships[ship->def].weapons[role];
    return !content->rules.keeps_weapons || content_declaration(content, KIND_PICKUP, pickup)->overlay ||
           ship->weapons[role] != own || find_offer(&content->pickups[pickup], own) != NOT_FOUND;
}

// It starts on the weapon that the first ship has, so a player who grabs it at once keeps theirs.
static int32_t first_offer(const Sim *sim, const PickupDef *def)
{
    const Ship *ship = &sim->world->ships[ship_is_present(&sim->world->ships[0]) ? 0 : 1];
    for (int32_t i = 0; i < def->offer_count; i++) {
        if (ship->weapons[sim->content->weapons[def->offers[i]].role] == def->offers[i]) {
            return i;
        }
    }
    return 0;
}

void pickups_drop(const Sim *sim, int32_t def, Vec2 position, int32_t count)
{
    Pickups *pickups = &sim->world->pickups;
    for (int32_t i = 0; i < count; i++) {
        const int32_t index = pool_spawn(pickups->pool);
        budget_spend(sim, index == NOT_FOUND ? WORK_LOOK : WORK_SPAWN);
        if (index != NOT_FOUND) {
            const Angle bearing = (Angle)(((uint64_t)i << 32) / (uint64_t)count);
            const Fixed toss = fixed_from_int(TOSS_SPEED) + (i % 2) * FIXED_ONE;
            pickups->items[index] =
                (Pickup){def, position, vec2_polar(bearing, toss), 0, first_offer(sim, &sim->content->pickups[def])};
        }
    }
}

static void give(const Sim *sim, int32_t player, const Pickup *pickup)
{
    Ship *ship = &sim->world->ships[player];
    const PickupDef *def = &sim->content->pickups[pickup->def];
    if (def->offer_count > 0) {
        const int32_t weapon = def->offers[pickup_offer(pickup, sim->content)];
        const WeaponRole role = sim->content->weapons[weapon].role;
        ship->weapons[role] = may_swap(sim->content, ship, pickup->def, role) ? weapon : ship->weapons[role];
    }
    ship->tally.pickups++;
    switch (def->gift) {
    case GIFT_POWER:
        ship->power = int_min(ship->power + def->amount, MAX_POWER);
        break;
    case GIFT_MISSILES:
        ship->missiles = int_min(ship->missiles + def->amount, MAX_POWER);
        break;
    case GIFT_BOMB:
        ship->bombs = int_min(ship->bombs + def->amount, MAX_STOCK);
        break;
    case GIFT_REPAIR:
        hull_repair(&ship->hull, def->amount);
        break;
    case GIFT_SHIP:
        ship->reserve = int_min(ship->reserve + def->amount, MAX_STOCK);
        break;
    case GIFT_SCORE:
        break;
    }
    const int64_t score =
        score_add(sim, player, EARNED_PICKUPS, (int64_t)def->score * ship_multiplier(ship, sim->content));
    report(sim, (Event){EVENT_PICKED_UP, .subject = pickup->def, .player = player, .position = pickup->position,
                        .score = score});
}

// The nearest player whose ship draws it in, or NOT_FOUND. Once the stage is cleared, ships draw from anywhere. One
// that changes weapons must be flown to, or the player could not wait for the one that they want.
static int32_t attractor(const Sim *sim, const Pickup *pickup)
{
    const bool choosy = sim->content->pickups[pickup->def].offer_count > 0;
    int32_t nearest = NOT_FOUND;
    int64_t least = INT64_MAX;
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        const Ship *ship = &sim->world->ships[player];
        const int32_t reach = sim->world->progress.phase == PHASE_RESULTS ? OUTER_LIMIT
                              : choosy                                    ? CHOOSY_PULL_RADIUS
                                       : int_min(ship_raised(ship, BOOST_MAGNET, PULL_RADIUS), OUTER_LIMIT);
        const int64_t distance = vec2_length_squared(vec2_sub(ship->position, pickup->position));
        if (ship->state == SHIP_FLYING && distance < least &&
            vec2_within(ship->position, pickup->position, fixed_from_int(reach))) {
            nearest = player;
            least = distance;
        }
    }
    return nearest;
}

// Returns whether it is gone.
static bool drift(const Sim *sim, Pickup *pickup)
{
    const int32_t player = attractor(sim, pickup);
    if (player == NOT_FOUND) {
        const Vec2 sinking = {0, sim->content->pickups[pickup->def].speed};
        pickup->travel =
            vec2_add(pickup->travel, vec2_scale(vec2_sub(sinking, pickup->travel), FIXED_ONE / SETTLE_TICKS));
    } else if (vec2_within(sim->world->ships[player].position, pickup->position, fixed_from_int(GRAB_RADIUS))) {
        give(sim, player, pickup);
        return true;
    } else {
        const Vec2 towards = vec2_unit(vec2_sub(sim->world->ships[player].position, pickup->position));
        pickup->travel = vec2_scale(towards, fixed_from_int(PULL_SPEED));
    }
    pickup->position = vec2_add(pickup->position, pickup->travel);
    pickup->position.x =
        int_clamp(pickup->position.x, fixed_from_int(SIDE_EDGE), fixed_from_int(FIELD_WIDTH - SIDE_EDGE));
    pickup->age++;
    return pickup->position.y > fixed_from_int(FIELD_HEIGHT + GRAB_RADIUS);
}

void pickups_collect(const Sim *sim)
{
    Pickups *pickups = &sim->world->pickups;
    budget_spend(sim, (Work)pool_count(pickups->pool) * WORK_MOVE);
    for (int32_t i = pool_count(pickups->pool) - 1; i >= 0; i--) {
        if (drift(sim, &pickups->items[i])) {
            pickups->items[i] = pickups->items[pool_destroy(pickups->pool, i)];
        }
    }
}
