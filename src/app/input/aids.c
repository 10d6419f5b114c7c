#include "aids.h"

enum {
    FORESIGHT = 8,            // ticks: two for the tap, and a few for the lightning to reach the bullet
    FORESIGHT_WORK = 2000000, // about two milliseconds; a pack's heavy ticks are looked into less far
};

// If the players go on as they are.
static bool is_about_to_be_hit(TickInput input, const World *world, const Content *content, int32_t player,
                               World *scratch)
{
    world_copy(scratch, world);
    Work work = 0;
    for (int32_t tick = 0; tick < FORESIGHT && work < FORESIGHT_WORK; tick++) {
        world_step(scratch, content, input, NULL);
        work += world_tick_work(scratch);
    }
    return scratch->ships[player].tally.hits > world->ships[player].tally.hits;
}

// A discharge is the letting go of Charge. Whoever holds it for a charge shot loses that only to be saved from a hit.
static uint8_t discharge(TickInput input, const World *world, const Content *content, int32_t player, World *scratch)
{
    const Ship *ship = &world->ships[player];
    const uint8_t buttons = input.players[player].buttons;
    if (ship->state != SHIP_FLYING || ship->wake.gauge == 0 || ship->wake.arc.running) {
        return buttons;
    }
    const bool charging = ship->charge > 0;
    const bool due = (!charging && ship->wake.gauge >= ship_wake(ship, content)->gauge) ||
                     is_about_to_be_hit(input, world, content, player, scratch);
    return (uint8_t)(!due ? buttons : charging ? buttons & ~BUTTON_CHARGE : buttons | BUTTON_CHARGE);
}

// Only a fresh press drops a bomb.
static uint8_t bomb(uint8_t buttons, const Ship *ship)
{
    return (uint8_t)(ship->state == SHIP_DOOMED ? (buttons & ~BUTTON_BOMB) | (~ship->buttons & BUTTON_BOMB) : buttons);
}

TickInput aids_apply(uint32_t aids, TickInput input, const World *world, const Content *content, World *scratch)
{
    for (int32_t player = 0; player < MAX_PLAYERS && world->progress.phase == PHASE_PLAYING; player++) {
        PlayerInput *own = &input.players[player];
        if (aids & BIT(AID_AUTO_DISCHARGE)) {
            own->buttons = discharge(input, world, content, player, scratch);
        }
        if (aids & BIT(AID_AUTO_BOMB)) {
            own->buttons = bomb(own->buttons, &world->ships[player]);
        }
    }
    return input;
}
