// When a ship's four weapons go off. What each then does is its script's business.
#include "rules.h"

static const WeaponDef *weapon_of(const Sim *sim, const Ship *ship, WeaponRole role)
{
    return &sim->content->weapons[sim->content->ships[ship->def].weapons[role]];
}

static void discharge(const Sim *sim, int32_t player, WeaponRole role)
{
    Ship *ship = &sim->world->ships[player];
    const int32_t weapon = sim->content->ships[ship->def].weapons[role];
    ship->reload[role] = sim->content->weapons[weapon].reload;
    Runner *runner = runner_start(sim, KIND_WEAPON, weapon, 0, NULL);
    if (runner) {
        runner->index = player;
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
    const int32_t full = weapon_of(sim, ship, ROLE_CHARGE)->reload;
    if (!held) {
        if (ship->charge == full) {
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
    work_charge(sim, player, buttons & BUTTON_CHARGE);
    if ((buttons & BUTTON_FIRE) && ship->charge == 0 && ship->reload[ROLE_GUN] == 0) {
        discharge(sim, player, ROLE_GUN);
    }
    if ((buttons & BUTTON_FIRE) && ship->missiles > 0 && ship->reload[ROLE_MISSILES] == 0) {
        discharge(sim, player, ROLE_MISSILES);
    }
}
