// When a ship's four weapons go off. What each then does is its script's business.
#include "../scripts/queue.h"
#include "../stage/course.h"
#include "../wake/wake.h"
#include "ships.h"

int32_t ship_reload_ticks(const Ship *ship, const Content *content, WeaponRole role)
{
    const int32_t boost = role == ROLE_MISSILES ? ship->boosts[BOOST_RELOAD]
                          : role == ROLE_CHARGE ? ship->boosts[BOOST_CHARGE]
                                                : 0;
    return int_max(1, content->weapons[ship->weapons[role]].reload * 100 / (100 + boost));
}

static void run_weapon(const Sim *sim, int32_t player, int32_t weapon)
{
    Script *script = script_start(sim, KIND_WEAPON, weapon, 0, NULL);
    if (script) {
        script->index = player;
    }
    report(sim, (Event){EVENT_WEAPON_FIRED, weapon, player, .position = sim->world->ships[player].position});
}

// An upgrade's gun or missiles keep their own time. Its charge shot or bomb goes off with the ship's.
static void run_added_weapons(const Sim *sim, int32_t player, WeaponRole role)
{
    uint32_t upgrades = sim->world->ships[player].upgrades;
    for (const UpgradeDef *upgrade = sim->content->upgrades; upgrades; upgrades >>= 1, upgrade++) {
        const WeaponDef *def =
            upgrades & 1 && upgrade->weapon != NOT_FOUND ? &sim->content->weapons[upgrade->weapon] : NULL;
        if (def && def->role == role && (role > ROLE_MISSILES || sim->world->progress.tick % def->reload == 0)) {
            run_weapon(sim, player, upgrade->weapon);
        }
    }
}

static void set_off(const Sim *sim, int32_t player, WeaponRole role)
{
    Ship *ship = &sim->world->ships[player];
    const int32_t weapon = ship->weapons[role];
    ship->reload[role] = ship_reload_ticks(ship, sim->content, role);
    run_weapon(sim, player, weapon);
    if (role == ROLE_CHARGE || role == ROLE_BOMB) {
        run_added_weapons(sim, player, role);
    }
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
    set_off(sim, player, ROLE_BOMB);
}

// Letting go of the button discharges the Wake, and fires the shot too if it was held for long enough.
static void work_charge(const Sim *sim, int32_t player, bool held)
{
    Ship *ship = &sim->world->ships[player];
    const int32_t full = ship_reload_ticks(ship, sim->content, ROLE_CHARGE);
    if (!held) {
        arc_begin(sim, player);
        if (ship->charge >= full && !course_forbids(sim, WITHOUT_SHOTS)) {
            set_off(sim, player, ROLE_CHARGE);
        }
        ship->charge = 0;
    } else if (ship->charge < full && (++ship->charge == 1 || ship->charge == full)) {
        const EventKind kind = ship->charge == full ? EVENT_CHARGE_READY : EVENT_CHARGE_BEGUN;
        report(sim, (Event){kind, .player = player, .position = ship->position});
    }
}

void weapons_work(const Sim *sim, Ship *ship, int32_t player, uint8_t buttons)
{
    for (int32_t role = 0; role < ROLE_COUNT; role++) {
        ship->reload[role] = int_max(0, ship->reload[role] - 1);
    }
    if (buttons == 0 && ship->charge == 0 && ship->lock == 0) {
        return;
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
        set_off(sim, player, ROLE_GUN);
    }
    if ((buttons & BUTTON_FIRE) && ship->missiles > 0 && ship->reload[ROLE_MISSILES] == 0) {
        set_off(sim, player, ROLE_MISSILES);
    }
    if (buttons & BUTTON_FIRE) {
        run_added_weapons(sim, player, ROLE_GUN);
        run_added_weapons(sim, player, ROLE_MISSILES);
    }
}
