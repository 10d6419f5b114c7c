// A player's ship: how it flies, is hurt, is lost and comes back.
#include "ships.h"

#include "../budget.h"
#include "../enemies/bullets.h"
#include "../stage/odds.h"
#include "../wake/wake.h"
#include "ionwake/game/mode.h"

#include <string.h>

_Static_assert(REQUEST_POWER_TOP - REQUEST_POWER + 1 == MAX_POWER, "each level needs a request of its own");

enum {
    EDGE_X = 16, // pixels that a ship's centre keeps from the field's edges
    EDGE_Y = 28,
    WRECK_TICKS = 80,
    SCATTER_THROW = 200, // pixels
    LASTING_SHIELD_TICKS = 3600 * TICKS_PER_SECOND,
    MENDING_TICKS = 2 * TICKS_PER_SECOND,
};

static void launch(const Sim *sim, Ship *ship)
{
    const ShipDef *def = &sim->content->ships[ship->def];
    ship->state = SHIP_FLYING;
    ship->position = vec2_from_ints(FIELD_WIDTH / 2, SHIP_HOME_Y);
    ship->hull = hull_full(ship_raised(ship, BOOST_HULL, def->hull));
    ship->bombs = int_clamp(def->bombs + ship->boosts[BOOST_BOMBS], ship->bombs, MAX_STOCK);
    ship->safe_ticks = sim->content->rules.safe_ticks;
    ship->mercy_ticks = 0;
}

void ship_enter(const Sim *sim, int32_t player)
{
    Ship *ship = &sim->world->ships[player];
    ship->reserve = sim->content->rules.reserve;
    ship->score = ship->wake_score = 0;
    memset(ship->earned, 0, sizeof ship->earned);
    ship->extra_ships_won = 0;
    launch(sim, ship);
}

static void grant_practice_request(const Sim *sim, Ship *ship, uint8_t request)
{
    if (request == REQUEST_REFILL) {
        ship->hull.points = ship->hull.full;
        ship->bombs = int_max(ship->bombs, sim->content->ships[ship->def].bombs);
        ship->reserve = int_max(ship->reserve, sim->content->rules.reserve);
    } else if (request == REQUEST_SHIELD_ON || request == REQUEST_SHIELD_OFF) {
        ship->safe_ticks = request == REQUEST_SHIELD_ON ? LASTING_SHIELD_TICKS : 0;
    } else if (request >= REQUEST_POWER && request <= REQUEST_POWER_TOP) {
        ship->power = request - REQUEST_POWER + 1;
    }
}

void ships_take_requests(const Sim *sim, TickInput input)
{
    Progress *progress = &sim->world->progress;
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        Ship *ship = &sim->world->ships[player];
        const uint8_t request = input.players[player].request;
        const bool joins = request == REQUEST_JOIN && ship->state == SHIP_ABSENT;
        const bool continues = request == REQUEST_CONTINUE && ship->state == SHIP_OUT;
        if ((joins || continues) && world_can_continue(sim->world) &&
            (progress->phase == PHASE_LOST || !world_is_over(sim->world))) {
            ship->tally.continues += continues;
            if (joins || sim->content->rules.continue_restores) { // at a strength that suits the stage
                ship->power = int_max(ship->power, current_stage(sim)->power);
                ship->missiles = int_max(ship->missiles, current_stage(sim)->missiles);
            }
            progress->phase = progress->phase == PHASE_LOST ? PHASE_PLAYING : progress->phase;
            ship_enter(sim, player);
        } else if (request == REQUEST_LEAVE && ship->state != SHIP_ABSENT) {
            ship->state = SHIP_OUT;
            ship->choosing = false;
            ship->charge = ship->reserve = ship->hull.points = ship->wake.gauge = 0;
        } else if (ship->state == SHIP_FLYING && request_is_for_practice(request)) {
            grant_practice_request(sim, ship, request);
        }
    }
}

static void steer(const Sim *sim, Ship *ship, PlayerInput input)
{
    if (input.move_x == 0 && input.move_y == 0 && on_field(ship->position, -fixed_from_int(EDGE_X + EDGE_Y))) {
        return;
    }
    const ShipDef *def = &sim->content->ships[ship->def];
    Vec2 wish = {input.move_x * (FIXED_ONE / MOVE_FULL), input.move_y * (FIXED_ONE / MOVE_FULL)};
    if (input.move_x * input.move_x + input.move_y * input.move_y > MOVE_FULL * MOVE_FULL) {
        wish = vec2_unit(wish);
    }
    const Vec2 step = vec2_scale(wish, input.buttons & BUTTON_FOCUS ? def->focus_speed : def->speed);
    const Vec2 next = {
        int_clamp(ship->position.x + step.x, fixed_from_int(EDGE_X), fixed_from_int(FIELD_WIDTH - EDGE_X)),
        int_clamp(ship->position.y + step.y, fixed_from_int(EDGE_Y), fixed_from_int(FIELD_HEIGHT - EDGE_Y)),
    };
    ship->travel = vec2_sub(next, ship->position);
    ship->position = next;
}

// The lost levels are thrown well up the field, so that they are still there when the next ship comes.
static void lose_levels(const Sim *sim, const Ship *ship, int32_t *level, int32_t least, int32_t pickup)
{
    const int32_t kept = int_max(least, fixed_floor(*level * sim->content->rules.power_kept + FIXED_ONE / 2));
    if (pickup != NOT_FOUND) {
        const Fixed y = int_clamp(ship->position.y - fixed_from_int(SCATTER_THROW), fixed_from_int(EDGE_Y),
                                  fixed_from_int(FIELD_HEIGHT / 2));
        pickups_drop(sim, pickup, (Vec2){ship->position.x, y}, *level - kept);
    }
    *level = kept;
}

static void wreck(const Sim *sim, int32_t player)
{
    Ship *ship = &sim->world->ships[player];
    ship->state = SHIP_WRECKED;
    ship->timer = WRECK_TICKS;
    lose_levels(sim, ship, &ship->power, 1, sim->content->rules.scattered_power);
    lose_levels(sim, ship, &ship->missiles, 0, sim->content->rules.scattered_missiles);
    ship->charge = 0;
    ship->tally.deaths++;
    bullets_sweep_all(sim);
    report(sim, (Event){EVENT_SHIP_DESTROYED, .player = player, .position = ship->position});
}

static void replace(const Sim *sim, Ship *ship)
{
    const ModeDef *mode = world_mode(sim->world, sim->content);
    if (mode && mode->respawns) {
        launch(sim, ship);
    } else if (ship->reserve == 0) {
        ship->state = SHIP_OUT;
    } else {
        ship->reserve--;
        launch(sim, ship);
    }
}

static void fly(const Sim *sim, Ship *ship, int32_t player, PlayerInput input)
{
    const Progress *progress = &sim->world->progress;
    if (ship->chain_ticks > 0) {
        score_drain_chain(sim, ship);
    }
    if (ship->state == SHIP_FLYING) {
        steer(sim, ship, input);
        if (ship->boosts[BOOST_MENDING] > 0 && progress->tick % MENDING_TICKS == 0) {
            hull_repair(&ship->hull, ship->boosts[BOOST_MENDING]);
        }
    }
    if (progress->phase == PHASE_CHOOSING) {
        upgrades_choose(sim, player, (uint8_t)(input.buttons & ~ship->buttons));
    } else if (ship_is_present(ship)) {
        weapons_work(sim, ship, player, input.buttons);
    }
    if (ship->state == SHIP_DOOMED && --ship->timer <= 0) {
        wreck(sim, player);
    } else if (ship->state == SHIP_WRECKED && --ship->timer <= 0) {
        replace(sim, ship);
    }
}

void ships_fly(const Sim *sim, TickInput input)
{
    Ship *ship = sim->world->ships;
    for (int32_t player = 0; player < MAX_PLAYERS; player++, ship++) {
        ship->travel = (Vec2){0};
        if (ship->safe_ticks > 0) {
            ship->safe_ticks--;
        }
        if (ship->mercy_ticks > 0) {
            ship->mercy_ticks--;
        }
        if (ship->state != SHIP_ABSENT) {
            fly(sim, ship, player, input.players[player]);
        }
        ship->buttons = input.players[player].buttons;
    }
}

Vec2 ships_nearest(const World *world, Vec2 point)
{
    const Ship *first = &world->ships[0];
    const Ship *second = &world->ships[1];
    const bool nearer =
        vec2_length_squared(vec2_sub(second->position, point)) < vec2_length_squared(vec2_sub(first->position, point));
    return ship_is_present(second) && (nearer || !ship_is_present(first)) ? second->position : first->position;
}

Angle ships_bearing(const Sim *sim, Vec2 from)
{
    const Vec2 way = vec2_sub(ships_nearest(sim->world, from), from);
    budget_spend(sim, angle_work(way));
    return vec2_angle(way);
}

static void suffer(const Sim *sim, EventKind kind, int32_t player, int32_t strength, int32_t points,
                   const Contact *contact)
{
    Ship *ship = &sim->world->ships[player];
    const int32_t damage = hull_damage(&ship->hull, points);
    ship->tally.hits++;
    ship->tally.damage = int_min(ship->tally.damage + damage, VALUE_LIMIT);
    ship->chain = ship->chain_ticks = 0;
    ship->mercy_ticks = sim->content->rules.mercy_ticks;
    if (ship->boosts[BOOST_EARTHING] > 0) {
        arc_begin(sim, player);
    }
    if (ship->wake.gauge > 0) {
        report(sim,
               (Event){EVENT_GAUGE_LOST, .player = player, .position = ship->position, .strength = ship->wake.gauge});
        ship->wake.gauge = 0;
    }
    if (ship->hull.points == 0) {
        ship->state = SHIP_DOOMED;
        ship->timer = sim->content->rules.grace_ticks;
    }
    report(sim, (Event){kind, .player = player, .position = contact->point, .normal = contact->normal,
                        .strength = strength, .damage = damage});
}

void ship_hit(const Sim *sim, int32_t player, int32_t strength, const Contact *contact)
{
    const int32_t points = value_to_int((Value)strength * odds_harm(sim) + FIXED_ONE / 2);
    suffer(sim, EVENT_SHIP_HIT, player, strength, points, contact);
}

void ship_crash(const Sim *sim, int32_t player, const Contact *contact)
{
    const int32_t all = sim->world->ships[player].hull.full;
    suffer(sim, EVENT_SHIP_CRASHED, player, all, all, contact);
}
