// Upgrades: after each stage but the last, every player takes one of three, by flying to it and firing.
#include "ships.h"

enum { DEAF_TICKS = 40 }; // at first, so that a last tap of fire does not choose

int32_t ship_raised(const Ship *ship, Boost boost, int32_t number)
{
    return (int32_t)((int64_t)number * (100 + ship->boosts[boost]) / 100);
}

int32_t ship_upgrade_choice(const Ship *ship)
{
    return int_clamp(fixed_floor(ship->position.x) * UPGRADE_CHOICES / FIELD_WIDTH, 0, UPGRADE_CHOICES - 1);
}

static void deal(const Sim *sim, Ship *ship)
{
    int32_t deck[MAX_UPGRADES] = {0};
    int32_t count = 0;
    for (int32_t upgrade = 0; upgrade < content_count(sim->content, KIND_UPGRADE); upgrade++) {
        if (!(ship->upgrades >> upgrade & 1)) {
            deck[count++] = upgrade;
        }
    }
    ship->choosing = count > 0;
    for (int32_t i = 0; i < UPGRADE_CHOICES; i++) {
        const int32_t drawn = count > 0 ? random_between(&sim->world->progress.random, 0, count - 1) : NOT_FOUND;
        ship->offers[i] = drawn == NOT_FOUND ? NOT_FOUND : deck[drawn];
        if (drawn != NOT_FOUND) {
            deck[drawn] = deck[--count];
        }
    }
}

void upgrades_offer(const Sim *sim)
{
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        Ship *ship = &sim->world->ships[player];
        if (ship->state == SHIP_FLYING) {
            deal(sim, ship);
            ship->position = vec2_from_ints(FIELD_WIDTH / 2 + 40 * player, SHIP_HOME_Y);
            ship->charge = 0;
        }
    }
}

static void fit(const Sim *sim, int32_t player, int32_t upgrade)
{
    Ship *ship = &sim->world->ships[player];
    const UpgradeDef *def = &sim->content->upgrades[upgrade];
    ship->upgrades |= 1U << upgrade;
    ship->boosts[def->boost] += def->amount;
    ship->bombs = int_min(ship->bombs + (def->boost == BOOST_BOMBS ? def->amount : 0), MAX_STOCK);
    ship->hull = hull_full(ship_raised(ship, BOOST_HULL, sim->content->ships[ship->def].hull));
    report(sim, (Event){EVENT_UPGRADED, .subject = upgrade, .player = player, .position = ship->position});
}

void upgrades_grant(const Sim *sim, int32_t upgrade)
{
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        const Ship *ship = &sim->world->ships[player];
        if (ship->state == SHIP_FLYING && !(ship->upgrades >> upgrade & 1)) {
            fit(sim, player, upgrade);
        }
    }
}

void upgrades_choose(const Sim *sim, int32_t player, uint8_t pressed)
{
    Ship *ship = &sim->world->ships[player];
    const int32_t upgrade = ship->offers[ship_upgrade_choice(ship)];
    if (!ship->choosing || !(pressed & BUTTON_FIRE) || upgrade == NOT_FOUND ||
        sim->world->progress.phase_ticks < DEAF_TICKS) {
        return;
    }
    ship->choosing = false;
    fit(sim, player, upgrade);
}
