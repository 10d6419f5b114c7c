#include "ionwake/game/stage_metrics.h"

enum { AMBUSH_Y = FIELD_HEIGHT / 2, WARNING_MEMORY = 2 * TICKS_PER_SECOND, FAST = 300 * FIXED_ONE / TICKS_PER_SECOND };

static void watch_quiet(StageMetrics *metrics, int32_t quiet)
{
    if (quiet == 0) {
        metrics->next_lull = int_max(metrics->next_lull, int_min(metrics->quiet, metrics->lull));
        metrics->lull = int_max(metrics->lull, metrics->quiet);
    }
    metrics->quiet = quiet;
}

static void watch_events(StageMetrics *metrics, const EventList *events)
{
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->kind == EVENT_WARNING || event->kind == EVENT_SPOT_MARKED) {
            metrics->shortest_warning =
                metrics->shortest_warning ? int_min(metrics->shortest_warning, event->strength) : event->strength;
            metrics->last_warning = metrics->length;
        }
        if (event->kind == EVENT_ENEMY_DESTROYED && event->player != NOT_FOUND) {
            metrics->kills++;
            metrics->high_kills += event->position.y < fixed_from_int(FIELD_HEIGHT / 4);
        }
        metrics->struck += event->kind == EVENT_ARC_JUMPED;
    }
}

static void watch_entry(StageMetrics *metrics, const Enemy *enemy)
{
    const Vec2 before = vec2_sub(enemy->position, enemy->travel);
    if (!on_field(enemy->position, 0) || on_field(before, 0)) {
        return;
    }
    if (before.y < 0) {
        metrics->lanes |= 1U << (fixed_floor(enemy->position.x) * ENTRY_LANES / FIELD_WIDTH);
    }
    const bool warned = metrics->last_warning > 0 && metrics->length - metrics->last_warning <= WARNING_MEMORY;
    if (enemy->position.y > fixed_from_int(AMBUSH_Y) && !warned) {
        metrics->ambushes++;
        metrics->ambusher = enemy->def;
    }
}

static void watch_enemies(StageMetrics *metrics, const World *world, const Content *content)
{
    bool present = false;
    bool fighting = false;
    const Enemies *enemies = &world->enemies;
    for (const Enemy *enemy = enemies->items; enemy < enemies->items + pool_count(enemies->pool); enemy++) {
        const EnemyDef *def = &content->enemies[enemy->def];
        present |= def->boss;
        fighting |= def->boss && enemy->state == ENEMY_ALIVE && (enemy->form > 0 || def->form_count == 0);
        if (enemy_can_touch_ships(def)) {
            watch_entry(metrics, enemy);
        }
    }
    if (present && !metrics->boss_present) {
        metrics->mid_boss = metrics->boss;
        metrics->boss = 0;
    }
    metrics->boss += fighting;
    metrics->boss_present = present;
}

static void watch_bullets(StageMetrics *metrics, const Bullets *bullets)
{
    int32_t count = 0;
    for (int32_t i = 0; i < pool_count(bullets->pool); i++) {
        if (on_field((Vec2){bullets->x[i], bullets->y[i]}, 0)) {
            count++;
            metrics->fast_bullets += !vec2_within((Vec2){bullets->vx[i], bullets->vy[i]}, (Vec2){0}, FAST + 1);
        }
    }
    metrics->bullets += count;
    metrics->open_bullets += metrics->boss_present ? 0 : count;
    metrics->open_ticks += !metrics->boss_present;
}

void stage_metrics_watch(StageMetrics *metrics, const World *world, const Content *content, const EventList *events)
{
    if (world->progress.phase != PHASE_PLAYING) {
        watch_quiet(metrics, 0);
        return;
    }
    metrics->length++;
    watch_quiet(metrics, world->progress.quiet_ticks);
    watch_events(metrics, events);
    watch_enemies(metrics, world, content);
    watch_bullets(metrics, &world->bullets);
}
