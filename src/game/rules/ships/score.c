// Score and chain. Kills in quick succession make a chain, whose length sets the multiplier; a hit on the ship ends it.
#include "ships.h"

int32_t ship_multiplier(const Ship *ship, const Content *content)
{
    return int_min(1 + ship->chain / content->rules.chain_step, content->rules.chain_cap);
}

int64_t score_add(const Sim *sim, int32_t player, int64_t points)
{
    Ship *ship = &sim->world->ships[player];
    const RulesDef *rules = &sim->content->rules;
    ship->score += points;
    while (ship->extra_ships_won < COUNT_OF(rules->extra_ships) && rules->extra_ships[ship->extra_ships_won] > 0 &&
           ship->score >= rules->extra_ships[ship->extra_ships_won]) {
        ship->extra_ships_won++;
        ship->reserve = int_min(ship->reserve + 1, MAX_STOCK);
        report(sim, (Event){EVENT_EXTRA_SHIP, .player = player, .position = ship->position});
    }
    return points;
}

int64_t score_kill(const Sim *sim, int32_t player, int32_t value)
{
    Ship *ship = &sim->world->ships[player];
    const int32_t before = ship_multiplier(ship, sim->content);
    ship->chain++;
    ship->chain_ticks = ship_raised(ship, BOOST_CHAIN, sim->content->rules.chain_ticks);
    ship->tally.kills++;
    ship->tally.best_chain = int_max(ship->tally.best_chain, ship->chain);
    const int32_t multiplier = ship_multiplier(ship, sim->content);
    if (multiplier > before) {
        report(sim, (Event){EVENT_MULTIPLIER_RAISED, .player = player, .position = ship->position});
    }
    return score_add(sim, player, (int64_t)value * multiplier);
}

// Hits keep a chain half alive, so that it can last through a boss.
void score_hit(const Sim *sim, int32_t player)
{
    Ship *ship = &sim->world->ships[player];
    if (ship->chain > 0) {
        ship->chain_ticks = int_max(ship->chain_ticks, sim->content->rules.chain_ticks / 2);
    }
}

void score_drain_chain(Ship *ship)
{
    if (ship->chain_ticks > 0 && --ship->chain_ticks == 0) {
        ship->chain = 0;
    }
}

void score_stage_bonus(const Sim *sim, int32_t player)
{
    Ship *ship = &sim->world->ships[player];
    const RulesDef *rules = &sim->content->rules;
    ship->bonus = 0;
    if (ship_is_present(ship)) {
        const bool unhit = ship->tally.hits == ship->hits_before_stage;
        ship->bonus = score_add(sim, player,
                                (int64_t)rules->hull_bonus * ship->hull.points / ship->hull.full +
                                    (int64_t)rules->bomb_bonus * ship->bombs + (unhit ? rules->unhit_bonus : 0));
    }
}
