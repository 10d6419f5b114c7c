// When a ship's four weapons go off. What each then does is its script's business.
#include "../scripts/queue.h"
#include "ships.h"

int32_t ship_reload_ticks(const Ship *ship, const Content *content, WeaponRole role)
{
    const int32_t boost = role == ROLE_MISSILES ? ship->boosts[BOOST_RELOAD]
                          : role == ROLE_CHARGE ? ship->boosts[BOOST_CHARGE]
                                                : 0;
    return int_max(1, content->weapons[ship->weapons[role]].reload * 100 / (100 + boost));
}

static void discharge(const Sim *sim, int32_t player, WeaponRole role)
{
    Ship *ship = &sim->world->ships[player];
    const int32_t weapon = ship->weapons[role];
    ship->reload[role] = ship_reload_ticks(ship, sim->content, role);
    Script *script = script_start(sim, KIND_WEAPON, weapon, 0, NULL);
    if (script) {
        script->index = player;
    }
    report(sim, (Event){EVENT_WEAPON_FIRED, .subject = weapon, .player = player, .position = ship->position});
}

static void work_bomb(const Sim *sim, int32_t player, bool pressed)
{
    Ship *ship = &sim->world->ships[player];
    if (!pressed || ship->bombs == 0 || ship->reload[ROLE_BOMB] > 0 || sim->world->progress.phase != PHASE_PLAYING) {
        return;
    }
    ship->bombs--;
    ship->tally.bombs++;
    if (ship->state == SHIP_DOOMED) {
        ship->state = SHIP_FLYING;
        hull_repair(&ship->hull, 1);
    }
    discharge(sim, player, ROLE_BOMB);
}

// The shot goes when the button is let go, if it was held for long enough.
static void work_charge(const Sim *sim, int32_t player, bool held)
{
    Ship *ship = &sim->world->ships[player];
    const int32_t full = ship_reload_ticks(ship, sim->content, ROLE_CHARGE);
    if (!held) {
        if (ship->charge >= full) {
            discharge(sim, player, ROLE_CHARGE);
        }
        ship->charge = 0;
    } else if (ship->charge < full && (++ship->charge == 1 || ship->charge == full)) {
        const EventKind kind = ship->charge == full ? EVENT_CHARGE_READY : EVENT_CHARGE_BEGUN;
        report(sim, (Event){kind, .player = player, .position = ship->position});
    }
}

void weapons_work(const Sim *sim, int32_t player, uint8_t buttons)
{
    Ship *ship = &sim->world->ships[player];
    for (int32_t role = 0; role < ROLE_COUNT; role++) {
        ship->reload[role] = int_max(0, ship->reload[role] - 1);
    }
    work_bomb(sim, player, buttons & ~ship->buttons & BUTTON_BOMB);
    if (ship->state != SHIP_FLYING) {
        return;
    }
    ship->lock = buttons & BUTTON_FIRE ? ship->lock : 0;
    if ((buttons & BUTTON_CHARGE) || ship->charge > 0) {
        work_charge(sim, player, buttons & BUTTON_CHARGE);
    }
    if ((buttons & BUTTON_FIRE) && ship->charge == 0 && ship->reload[ROLE_GUN] == 0) {
        discharge(sim, player, ROLE_GUN);
    }
    if ((buttons & BUTTON_FIRE) && ship->missiles > 0 && ship->reload[ROLE_MISSILES] == 0) {
        discharge(sim, player, ROLE_MISSILES);
    }
}
