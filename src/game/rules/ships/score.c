// Score and chain. Kills in quick succession make a chain, whose length sets the multiplier; a hit on the ship ends it.
#include "../budget.h"
#include "ships.h"

int32_t ship_multiplier(const Ship *ship, const Content *content)
{
    return int_min(1 + ship->chain / content->rules.chain_step, content->rules.chain_cap);
}

int64_t score_add(const Sim *sim, int32_t player, Earning earning, int64_t points)
{
    Ship *ship = &sim->world->ships[player];
    const RulesDef *rules = &sim->content->rules;
    if (sim->world->progress.course.finished) {
        return 0;
    }
    ship->score += points;
    ship->earned[earning] += points;
    while (ship->extra_ships_won < COUNT_OF(rules->extra_ships) && rules->extra_ships[ship->extra_ships_won] > 0 &&
           ship->score >= rules->extra_ships[ship->extra_ships_won]) {
        ship->extra_ships_won++;
        ship->reserve = int_min(ship->reserve + 1, MAX_STOCK);
        report(sim, (Event){EVENT_EXTRA_SHIP, .player = player, .position = ship->position});
    }
    return points;
}

void score_renew_chain(const Sim *sim, Ship *ship)
{
    if (ship->chain > 0) {
        ship->chain_ticks = ship_raised(ship, BOOST_CHAIN, sim->content->rules.chain_ticks);
    }
}

int64_t score_kill(const Sim *sim, int32_t player, int32_t value)
{
    Ship *ship = &sim->world->ships[player];
    const int32_t before = ship_multiplier(ship, sim->content);
    ship->chain++;
    score_renew_chain(sim, ship);
    ship->tally.kills++;
    ship->tally.best_chain = int_max(ship->tally.best_chain, ship->chain);
    const int32_t multiplier = ship_multiplier(ship, sim->content);
    if (multiplier > before) {
        report(sim, (Event){EVENT_MULTIPLIER_RAISED, .player = player, .position = ship->position});
    }
    return score_add(sim, player, EARNED_KILLS, (int64_t)value * multiplier);
}

// Hits keep a chain half alive, so that it can last through a boss.
void score_hit(const Sim *sim, int32_t player)
{
    Ship *ship = &sim->world->ships[player];
    if (ship->chain > 0) {
        ship->chain_ticks = int_max(ship->chain_ticks, sim->content->rules.chain_ticks / 2);
    }
}

static bool anything_can_be_hurt(const Sim *sim)
{
    const Enemies *enemies = &sim->world->enemies;
    budget_spend(sim, (Work)pool_count(enemies->pool) * WORK_LOOK);
    for (int32_t i = 0; i < pool_count(enemies->pool); i++) {
        if (enemy_is_vulnerable(sim->world, &enemies->items[i])) {
            return true;
        }
    }
    return false;
}

void score_drain_chain(const Sim *sim, Ship *ship)
{
    const RulesDef *rules = &sim->content->rules;
    if ((rules->chain_holds && !anything_can_be_hurt(sim)) || --ship->chain_ticks > 0) {
        return;
    }
    ship->chain = rules->chain_holds ? (ship_multiplier(ship, sim->content) - 1) * rules->chain_step : 0;
    ship->chain = int_max(0, ship->chain - 1); // just short of the step that it had reached
    score_renew_chain(sim, ship);
}

// Each ship is paid alike and with no multiplier, so that who fires the last shot, or a lapsed chain, decides nothing.
void score_attack(const Sim *sim, const Enemy *enemy, int32_t form)
{
    const RulesDef *rules = &sim->content->rules;
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        const Ship *ship = &sim->world->ships[player];
        const int32_t hits = ship->tally.hits - enemy->hits_before[player];
        if (ship->state != SHIP_ABSENT && ship->state != SHIP_OUT) {
            const int64_t points = sim->content->forms[form].score + (hits == 0 ? rules->clean_bonus : 0) +
                                   (int64_t)rules->time_bonus * (enemy->clock * 10 / TICKS_PER_SECOND) / 10;
            report(sim, (Event){EVENT_ATTACK_PAID, form, player, enemy->position, .strength = enemy->clock,
                                .damage = hits, .score = score_add(sim, player, EARNED_ATTACKS, points)});
        }
    }
}

void score_stage_bonus(const Sim *sim, int32_t player)
{
    Ship *ship = &sim->world->ships[player];
    const RulesDef *rules = &sim->content->rules;
    ship->bonus = 0;
    if (ship_is_present(ship)) {
        const bool unhit = ship->tally.hits == ship->hits_before_stage;
        ship->bonus +=
            score_add(sim, player, EARNED_HULL, (int64_t)rules->hull_bonus * ship->hull.points / ship->hull.full);
        ship->bonus += score_add(sim, player, EARNED_BOMBS, (int64_t)rules->bomb_bonus * ship->bombs);
        ship->bonus += score_add(sim, player, EARNED_UNHIT, unhit ? rules->unhit_bonus : 0);
    }
}

Grade ship_grade(const Ship *ship, const StageDef *stage)
{
    static const int32_t PERCENT_OF_PAR[] = {
        [GRADE_D] = 0, [GRADE_C] = 10, [GRADE_B] = 25, [GRADE_A] = 55, [GRADE_S] = 100};
    int64_t earned = 0;
    for (int32_t i = 0; i < EARNING_COUNT; i++) {
        earned += ship->earned[i];
    }
    int32_t grade = stage->par > 0 ? GRADE_S : GRADE_NONE;
    while (grade > GRADE_D && earned < (int64_t)stage->par * PERCENT_OF_PAR[grade] / 100) {
        grade--;
    }
    return (Grade)grade;
}
