#include "ionwake/game/stage_metrics.h"

enum { AMBUSH_Y = FIELD_HEIGHT / 2, WARNING_MEMORY = 2 * TICKS_PER_SECOND };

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
        metrics->hidden_shots += event->kind == EVENT_BULLET_FIRED && !on_field(event->position, 0);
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
        if (def->layer == LAYER_AIR && (def->ram > 0 || def->large)) {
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
}

int32_t stage_metrics_lane_count(const StageMetrics *metrics)
{
    int32_t count = 0;
    for (int32_t lane = 0; lane < ENTRY_LANES; lane++) {
        count += (metrics->lanes >> lane & 1) != 0;
    }
    return count;
}
