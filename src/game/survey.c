#include "ionwake/game/survey.h"

enum { AMBUSH_Y = FIELD_HEIGHT / 2, WARNING_MEMORY = 2 * TICKS_PER_SECOND };

static void watch_quiet(Survey *survey, int32_t quiet)
{
    if (quiet == 0) {
        survey->next_lull = int_max(survey->next_lull, int_min(survey->quiet, survey->lull));
        survey->lull = int_max(survey->lull, survey->quiet);
    }
    survey->quiet = quiet;
}

static void watch_events(Survey *survey, const EventList *events)
{
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->kind == EVENT_WARNING || event->kind == EVENT_SPOT_MARKED) {
            survey->shortest_warning =
                survey->shortest_warning ? int_min(survey->shortest_warning, event->strength) : event->strength;
            survey->last_warning = survey->length;
        }
        survey->hidden_shots += event->kind == EVENT_BULLET_FIRED && !on_field(event->position, 0);
    }
}

static void watch_entry(Survey *survey, const Enemy *enemy)
{
    const Vec2 before = vec2_sub(enemy->position, enemy->travel);
    if (!on_field(enemy->position, 0) || on_field(before, 0)) {
        return;
    }
    if (before.y < 0) {
        survey->lanes |= 1U << (fixed_floor(enemy->position.x) * SURVEY_LANES / FIELD_WIDTH);
    }
    const bool warned = survey->last_warning > 0 && survey->length - survey->last_warning <= WARNING_MEMORY;
    if (enemy->position.y > fixed_from_int(AMBUSH_Y) && !warned) {
        survey->ambushes++;
        survey->ambusher = enemy->def;
    }
}

static void watch_enemies(Survey *survey, const World *world, const Content *content)
{
    bool present = false;
    bool fighting = false;
    const Enemies *enemies = &world->enemies;
    for (const Enemy *enemy = enemies->items; enemy < enemies->items + pool_count(enemies->pool); enemy++) {
        const EnemyDef *def = &content->enemies[enemy->def];
        present |= def->boss;
        fighting |= def->boss && enemy->state == ENEMY_ALIVE && (enemy->form > 0 || def->form_count == 0);
        if (def->layer == LAYER_AIR && (def->ram > 0 || def->large)) {
            watch_entry(survey, enemy);
        }
    }
    if (present && !survey->boss_present) {
        survey->mid_boss = survey->boss;
        survey->boss = 0;
    }
    survey->boss += fighting;
    survey->boss_present = present;
}

void survey_watch(Survey *survey, const World *world, const Content *content, const EventList *events)
{
    if (world->progress.phase != PHASE_PLAYING) {
        watch_quiet(survey, 0);
        return;
    }
    survey->length++;
    watch_quiet(survey, world->progress.quiet_ticks);
    watch_events(survey, events);
    watch_enemies(survey, world, content);
}

int32_t survey_lane_count(const Survey *survey)
{
    int32_t count = 0;
    for (int32_t lane = 0; lane < SURVEY_LANES; lane++) {
        count += (survey->lanes >> lane & 1) != 0;
    }
    return count;
}
