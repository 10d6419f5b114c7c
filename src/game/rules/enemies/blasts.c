// What blasts do to enemies, and what the enemies that they throw do to others.
#include "../budget.h"
#include "enemies.h"

enum { MAX_SHOVE = 14 }; // pixels a tick

#define HARMFUL_SHOVE (FIXED_ONE * 3 / 4) // below this, it is only drifting

static void shove(Enemy *enemy, const EnemyDef *def, Vec2 push)
{
    const Fixed limit = fixed_from_int(MAX_SHOVE);
    const Value strength = (Value)vec2_length(push) * FIXED_ONE / def->weight;
    const Vec2 sum = vec2_add(enemy->shove, vec2_polar(vec2_angle(push), strength < limit ? (Fixed)strength : limit));
    enemy->shove = vec2_length(sum) > limit ? vec2_polar(vec2_angle(sum), limit) : sum;
    enemy->struck.count = 0;
}

void blast_strike(const Sim *sim, int32_t player, const Blast *blast, const Enemy *spared)
{
    Enemies *enemies = &sim->world->enemies;
    for (Enemy *enemy = enemies->items; enemy < enemies->items + pool_count(enemies->pool); enemy++) {
        const EnemyDef *def = &sim->content->enemies[enemy->def];
        const Shape shape = enemy_shape(enemy, sim->content);
        budget_spend(sim, WORK_SHAPE + (def->masked ? WORK_LOOK : 0));
        Blow blow;
        if (enemy == spared || enemy->state != ENEMY_ALIVE || !blast_reach(blast, &shape, &blow)) {
            continue;
        }
        const Vec2 apart = vec2_sub(blast->centre, enemy->position);
        budget_spend(sim, WORK_CALL + angle_work(apart) * 2);
        if (def->weight > 0 && !enemy->parent) {
            budget_spend(sim, WORK_CALL + angle_work(blow.push) + angle_work(enemy->shove));
            shove(enemy, def, blow.push);
            enemy->attacker = player;
        }
        if (blow.damage > 0 && enemy_is_vulnerable(sim->world, enemy)) {
            budget_spend(sim, angle_work(apart));
            const Vec2 inward = vec2_unit(apart);
            enemy_damage(sim, enemy, player, blow.damage, &(Contact){enemy->position, inward, 0});
        }
    }
}

void enemy_strike_in_flight(const Sim *sim, Enemy *rock)
{
    const int32_t impact = sim->content->enemies[rock->def].impact;
    if (impact <= 0 || vec2_within(rock->shove, (Vec2){0}, HARMFUL_SHOVE)) {
        return;
    }
    Enemies *enemies = &sim->world->enemies;
    const Shape own = enemy_shape(rock, sim->content);
    budget_spend(sim, (Work)pool_count(enemies->pool) * WORK_LOOK);
    for (int32_t i = 0; i < pool_count(enemies->pool) && rock->state == ENEMY_ALIVE; i++) {
        Enemy *other = &enemies->items[i];
        if (other == rock || sim->content->enemies[other->def].impact > 0 || !enemy_is_vulnerable(sim->world, other)) {
            continue;
        }
        if (!budget_allows(sim, KIND_ENEMY, rock->def)) {
            return;
        }
        const Shape shape = enemy_shape(other, sim->content);
        if (shapes_overlap(sim, &own, &shape) && struck_add(&rock->struck, pool_handle(enemies->pool, i))) {
            const Contact contact = contact_to_report(sim, &own, &shape);
            enemy_damage(sim, other, rock->attacker, impact, &contact);
            if (other->state == ENEMY_ALIVE && enemy_is_vulnerable(sim->world, rock)) {
                enemy_damage(sim, rock, rock->attacker, impact, &contact);
            }
        }
    }
}
