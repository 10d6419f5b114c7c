// What hurts enemies, and what follows: broken forms, lost parts, death.
#include "../budget.h"
#include "../scripts/queue.h"
#include "../ships/ships.h"
#include "../stage/odds.h"
#include "bullets.h"
#include "enemies.h"
#include "ionwake/game/mode.h"

// The index of the form that it is in; it must be in one.
static int32_t form_of(const Sim *sim, const Enemy *enemy)
{
    return sim->content->enemies[enemy->def].first_form + enemy->form - 1;
}

void enemy_next_form(const Sim *sim, Enemy *enemy)
{
    enemy->form++;
    const int32_t form = form_of(sim, enemy);
    enemy->hull = odds_hull(sim, sim->content->forms[form].hull);
    enemy->armour = ARMOUR_OFF;
    enemy->clock = sim->content->forms[form].clock;
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        enemy->hits_before[player] = sim->world->ships[player].tally.hits;
    }
    Script *script = script_start(sim, KIND_FORM, form, enemy_handle(sim->world, enemy), NULL);
    if (script) {
        script->index = enemy->form;
    }
}

// Starts an "on" script for it, unless that is NOT_FOUND.
static void respond(const Sim *sim, const Enemy *enemy, int32_t on)
{
    if (on != NOT_FOUND) {
        script_start(sim, KIND_ON, on, enemy_handle(sim->world, enemy), NULL);
    }
}

static bool is_timed(const Sim *sim, const Enemy *enemy)
{
    return enemy->form > 0 && sim->content->forms[form_of(sim, enemy)].clock > 0;
}

// Of the form that it is in, if any. One with a clock is paid by score_attack instead.
static int32_t untimed_score(const Sim *sim, const Enemy *enemy)
{
    return enemy->form > 0 && !is_timed(sim, enemy) ? sim->content->forms[form_of(sim, enemy)].score : 0;
}

// The chain does not multiply a boss that fights against the clock, or one lapse would outweigh a stage of good play.
static int64_t pay_for_kill(const Sim *sim, const Enemy *enemy, const EnemyDef *def, int32_t player)
{
    if (is_timed(sim, enemy)) {
        score_kill(sim, player, 0);
        return score_add(sim, player, EARNED_KILLS, def->score);
    }
    return score_kill(sim, player, def->score + untimed_score(sim, enemy));
}

// Even one that does not collapse stays for a tick, unseen, in which its "on death" runs. `player` is NOT_FOUND where
// nobody earns the kill.
static void destroy(const Sim *sim, Enemy *enemy, int32_t player)
{
    const EnemyDef *def = &sim->content->enemies[enemy->def];
    enemy->state = ENEMY_COLLAPSING;
    enemy->collapse_ticks = def->collapse_ticks + 1;
    enemy->hull.points = 0;
    enemy->clock = 0;
    const int64_t score = player == NOT_FOUND ? 0 : pay_for_kill(sim, enemy, def, player);
    report(sim, (Event){EVENT_ENEMY_DESTROYED, .subject = enemy->def, .player = player, .position = enemy->position,
                        .strength = def->size, .owner = enemy_handle(sim->world, enemy), .score = score});
    respond(sim, enemy, def->on_death);
    if (player != NOT_FOUND && current_stage(sim)->has_on_kill) {
        respond(sim, enemy, current_stage(sim)->on_kill);
    }
    if (def->boss) {
        bullets_sweep_all(sim);
    }
    enemy_shed_parts(sim, enemy);
}

void enemies_dismiss(const Sim *sim)
{
    Enemies *enemies = &sim->world->enemies;
    for (Enemy *enemy = enemies->items; enemy < enemies->items + pool_count(enemies->pool); enemy++) {
        const EnemyDef *def = &sim->content->enemies[enemy->def];
        if (enemy->state != ENEMY_ALIVE || (def->hull == 0 && def->form_count == 0)) {
            continue;
        }
        enemy->state = ENEMY_GONE;
        if (on_field(enemy->position, 0)) {
            report(sim, (Event){EVENT_ENEMY_DESTROYED, .subject = enemy->def, .player = NOT_FOUND,
                                .position = enemy->position, .strength = def->size,
                                .owner = enemy_handle(sim->world, enemy)});
        }
    }
}

void enemy_shed_parts(const Sim *sim, const Enemy *enemy)
{
    Enemies *enemies = &sim->world->enemies;
    const Handle handle = enemy_handle(sim->world, enemy);
    budget_spend(sim, (Work)pool_count(enemies->pool) * WORK_GLANCE);
    for (int32_t i = 0; i < pool_count(enemies->pool); i++) {
        Enemy *part = &enemies->items[i];
        if ((part->parent == handle || part->joint == handle) && part->state == ENEMY_ALIVE) {
            destroy(sim, part, NOT_FOUND);
        }
    }
}

// It takes its next form, or if it has none is destroyed. `player` is NOT_FOUND if its clock has run out.
static void give_way(const Sim *sim, Enemy *enemy, int32_t player)
{
    const EnemyDef *def = &sim->content->enemies[enemy->def];
    if (enemy->clock > 0) {
        score_attack(sim, enemy, form_of(sim, enemy));
    }
    if (enemy->form > 0 && player != NOT_FOUND) {
        respond(sim, enemy, sim->content->forms[form_of(sim, enemy)].on_broken);
    }
    if (enemy->form == def->form_count) {
        destroy(sim, enemy, player);
        return;
    }
    int64_t score = 0;
    if (player != NOT_FOUND) {
        const int32_t multiplier = ship_multiplier(&sim->world->ships[player], sim->content);
        score = score_add(sim, player, EARNED_ATTACKS, (int64_t)untimed_score(sim, enemy) * multiplier);
    }
    report(sim, (Event){EVENT_FORM_BROKEN, .subject = enemy->def, .player = player, .position = enemy->position,
                        .strength = def->size, .owner = enemy_handle(sim->world, enemy), .score = score});
    bullets_sweep_all(sim);
    enemy_next_form(sim, enemy);
}

void enemy_count_down(const Sim *sim, Enemy *enemy)
{
    if (--enemy->clock == 0 && enemy->state == ENEMY_ALIVE) {
        const ModeDef *mode = world_mode(sim->world, sim->content);
        ModeCourse *course = &sim->world->progress.course;
        course->time = int_min(course->time + (mode ? mode->penalty : 0), VALUE_LIMIT);
        report(sim, (Event){EVENT_ATTACK_LAPSED, .subject = form_of(sim, enemy), .position = enemy->position});
        respond(sim, enemy, sim->content->forms[form_of(sim, enemy)].on_timeout);
        respond(sim, enemy, sim->content->enemies[enemy->def].on_timeout);
        give_way(sim, enemy, NOT_FOUND);
    }
}

void enemy_damage(const Sim *sim, Enemy *enemy, int32_t player, int32_t strength, const Contact *contact)
{
    budget_spend(sim, WORK_DAMAGE);
    const bool cracked = enemy_armour(sim->world, enemy) == ARMOUR_CRACKED;
    const int32_t damage = hull_damage(&enemy->hull, cracked ? (strength + 1) / 2 : strength);
    enemy->attacker = player;
    enemy->last_hit = sim->world->progress.tick;
    sim->world->ships[player].target = enemy_handle(sim->world, enemy);
    score_hit(sim, player);
    report(sim, (Event){EVENT_ENEMY_HIT, .subject = enemy->def, .player = player, .position = contact->point,
                        .normal = contact->normal, .strength = strength, .damage = damage});
    if (enemy->hull.points > 0) {
        return;
    }
    give_way(sim, enemy, player);
    Enemy *parent = enemy_find(sim->world, enemy->parent);
    const int32_t wounds = sim->content->enemies[enemy->def].wounds;
    if (parent && wounds > 0 && enemy_is_vulnerable(sim->world, parent)) {
        enemy_damage(sim, parent, player, wounds, contact);
    }
}
