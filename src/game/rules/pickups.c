// Pick-ups: tossed up from where they drop, they sink down the field until a ship comes near enough to draw them in.
#include "rules.h"

enum {
    GRAB_RADIUS = 26,
    PULL_RADIUS = 76,
    PULL_SPEED = 8, // pixels a tick: faster than any ship
    TOSS_SPEED = 2,
    SETTLE_TICKS = 20, // in which most of the toss dies away
    SIDE_EDGE = 24,
};

void pickups_drop(const Sim *sim, int32_t def, Vec2 position, int32_t count)
{
    Pickups *pickups = &sim->world->pickups;
    for (int32_t i = 0; i < count; i++) {
        const int32_t index = pool_spawn(pickups->pool);
        if (index != NOT_FOUND) {
            const Angle bearing = (Angle)(((uint64_t)i << 32) / (uint64_t)count);
            const Fixed toss = fixed_from_int(TOSS_SPEED) + (i % 2) * FIXED_ONE;
            pickups->items[index] = (Pickup){def, position, vec2_polar(bearing, toss), 0};
        }
    }
}

static void give(const Sim *sim, int32_t player, const Pickup *pickup)
{
    Ship *ship = &sim->world->ships[player];
    const PickupDef *def = &sim->content->pickups[pickup->def];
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
    const int64_t score = score_add(sim, player, (int64_t)def->score * ship_multiplier(ship, sim->content));
    report(sim, (Event){EVENT_PICKED_UP, .subject = pickup->def, .player = player, .position = pickup->position,
                        .score = score});
}

// The nearest player whose ship draws it in, or NOT_FOUND. Once the stage is cleared, ships draw from anywhere.
static int32_t attractor(const World *world, const Pickup *pickup)
{
    const Fixed radius = fixed_from_int(world->progress.phase == PHASE_RESULTS ? OUTER_LIMIT : PULL_RADIUS);
    int32_t nearest = NOT_FOUND;
    int64_t least = (int64_t)radius * radius;
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        const int64_t distance = vec2_length_squared(vec2_sub(world->ships[player].position, pickup->position));
        if (world->ships[player].state == SHIP_FLYING && distance < least) {
            nearest = player;
            least = distance;
        }
    }
    return nearest;
}

// Returns whether it is gone.
static bool drift(const Sim *sim, Pickup *pickup)
{
    const int32_t player = attractor(sim->world, pickup);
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
    for (int32_t i = pool_count(pickups->pool) - 1; i >= 0; i--) {
        if (drift(sim, &pickups->items[i])) {
            pickups->items[i] = pickups->items[pool_destroy(pickups->pool, i)];
        }
    }
}
