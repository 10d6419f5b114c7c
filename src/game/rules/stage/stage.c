// The course of a stage: its scroll, the enemies that wait on its map, its checkpoints, and how it ends.
#include "stage.h"

#include "../budget.h"
#include "../enemies/bullets.h"
#include "../enemies/enemies.h"
#include "../pools.h"
#include "../scripts/queue.h"
#include "../ships/ships.h"
#include "course.h"

#include <string.h>

enum {
    PLACEMENT_LEAD = 100,                    // pixels above the field at which a placed enemy comes to life
    SKY_CHANGE_TICKS = 3 * TICKS_PER_SECOND, // to a checkpoint's sky
};

static void set_phase(Progress *progress, Phase phase)
{
    progress->phase = phase;
    progress->phase_ticks = 0;
}

void stage_change_sky(Progress *progress, int32_t sky, int32_t ticks)
{
    progress->sky = (SkyChange){progress->sky.to, sky, 0, ticks};
}

static void take_settings(Progress *progress, const CheckpointDef *checkpoint)
{
    progress->music = checkpoint->music != NOT_FOUND ? checkpoint->music : progress->music;
    if (checkpoint->sky != NOT_FOUND && checkpoint->sky != progress->sky.to) {
        stage_change_sky(progress, checkpoint->sky, progress->stage_ticks > 0 ? SKY_CHANGE_TICKS : 0);
    }
    progress->scroll = checkpoint->scroll >= 0 ? checkpoint->scroll : progress->scroll;
}

void stage_fail(const Sim *sim, int32_t reason)
{
    Progress *progress = &sim->world->progress;
    progress->course.failed = true;
    progress->course.reason = reason;
    set_phase(progress, PHASE_LOST);
}

void stage_clear(const Sim *sim)
{
    Progress *progress = &sim->world->progress;
    if (!course_has_survivor(sim)) {
        set_phase(progress, PHASE_LOST);
        return;
    }
    set_phase(progress, PHASE_RESULTS);
    bullets_sweep_all(sim);
    if (progress->course.on) {
        enemies_dismiss(sim);
        return;
    }
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        score_stage_bonus(sim, player);
    }
}

// A checkpoint with no script is passed at once.
static void run_checkpoint(const Sim *sim, int32_t checkpoint)
{
    Progress *progress = &sim->world->progress;
    const StageDef *stage = current_stage(sim);
    for (; checkpoint < stage->first_checkpoint + stage->checkpoint_count; checkpoint++) {
        progress->checkpoint = checkpoint;
        take_settings(progress, &sim->content->checkpoints[checkpoint]);
        Script *script = script_start(sim, KIND_CHECKPOINT, checkpoint, 0, NULL);
        if (script) {
            script->leads = true;
            script->stream = course_stream(sim->world, checkpoint - stage->first_checkpoint);
            return;
        }
        const Declaration *declaration = content_declaration(sim->content, KIND_CHECKPOINT, checkpoint);
        if (declaration->entry != NO_SCRIPT) {
            program_error(&sim->content->program, declaration->place, &sim->world->fault,
                          "this checkpoint cannot begin: %d scripts are running, which is the limit", MAX_SCRIPTS);
            set_phase(progress, PHASE_FAULT);
            return;
        }
    }
    stage_clear(sim);
}

void stage_pass_checkpoint(const Sim *sim)
{
    run_checkpoint(sim, sim->world->progress.checkpoint + 1);
}

static void place_enemy(const Sim *sim, const Placement *placement)
{
    const Value y = sim->world->progress.distance + value_from_int(FIELD_HEIGHT - placement->row);
    const Body body = {{fixed_from_int(placement->x), (Fixed)y}, placement->direction, placement->speed};
    enemy_spawn(sim, placement->enemy, body, NULL);
}

void stage_begin(const Sim *sim, int32_t stage, int32_t checkpoint)
{
    World *world = sim->world;
    Progress *progress = &world->progress;
    const StageDef *def = &sim->content->stages[stage];
    world_clear_pools(world);
    set_phase(progress, PHASE_PLAYING);
    progress->stage = stage;
    progress->stage_ticks = 0;
    progress->scroll = 0;
    progress->quiet_ticks = 0;
    progress->odds = (Odds){.haste = FIXED_ONE, .harm = FIXED_ONE, .toughness = FIXED_ONE};
    progress->board = (Board){0};
    progress->speech = (Speech){0};
    progress->sky = (SkyChange){NOT_FOUND, NOT_FOUND, 0, 0};
    const int32_t distance = sim->content->checkpoints[checkpoint].distance;
    progress->distance = value_from_int(distance);
    progress->next_placement = 0;
    while (progress->next_placement < def->placements.count &&
           def->placements.items[progress->next_placement].wake_row < distance + FIELD_HEIGHT / 2) {
        const Placement *passed = &def->placements.items[progress->next_placement++];
        const int32_t length = sim->content->enemies[passed->enemy].structure;
        if (length > 0 && passed->wake_row + length > distance) { // it is still underfoot
            place_enemy(sim, passed);
        }
    }
    for (int32_t earlier = def->first_checkpoint; earlier < checkpoint; earlier++) {
        take_settings(progress, &sim->content->checkpoints[earlier]);
    }
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        Ship *ship = &world->ships[player];
        ship->hits_before_stage = ship->tally.hits;
        ship->wake.point_count = 0;
        memset(ship->earned, 0, sizeof ship->earned);
    }
    run_checkpoint(sim, checkpoint);
}

void stage_advance(const Sim *sim, const StageDef *stage)
{
    Progress *progress = &sim->world->progress;
    const Value top = progress->distance + value_from_int(FIELD_HEIGHT);
    for (; progress->next_placement < stage->placements.count; progress->next_placement++) {
        const Placement *placement = &stage->placements.items[progress->next_placement];
        if (value_from_int(placement->wake_row - PLACEMENT_LEAD) > top) {
            break;
        }
        place_enemy(sim, placement);
    }
    progress->sky.elapsed += progress->sky.elapsed < progress->sky.ticks;
    progress->stage_ticks++;
    progress->phase_ticks++;
}

static bool everyone_is_out(const World *world)
{
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        if (world->ships[player].state != SHIP_ABSENT && world->ships[player].state != SHIP_OUT) {
            return false;
        }
    }
    return true;
}

static bool field_is_empty(const Sim *sim)
{
    if (pool_count(sim->world->bullets.pool) > 0) {
        return false;
    }
    const Enemies *enemies = &sim->world->enemies;
    for (int32_t i = 0; i < pool_count(enemies->pool); i++) {
        const Enemy *enemy = &enemies->items[i];
        const EnemyDef *def = &sim->content->enemies[enemy->def];
        if (on_field(enemy->position, 0) && def->model != NOT_FOUND && !def->structure) {
            return false;
        }
    }
    return true;
}

static bool anyone_is_choosing(const World *world)
{
    return world->ships[0].choosing || world->ships[1].choosing;
}

int32_t world_next_stage(const World *world, const Content *content)
{
    const Progress *progress = &world->progress;
    const ModeDef *mode = world_mode(world, content);
    if (mode) {
        return progress->course.next == NOT_FOUND ? NOT_FOUND : mode->legs[progress->course.next].stage;
    }
    const int32_t next =
        progress->campaign ? content_stage(content, content->stages[progress->stage].number + 1) : NOT_FOUND;
    if (next == NOT_FOUND || content->stages[next].earned_on == NOT_FOUND) {
        return next;
    }
    const bool continued = world->ships[0].tally.continues > 0 || world->ships[1].tally.continues > 0;
    return continued || progress->difficulty < content->stages[next].earned_on ? NOT_FOUND : next;
}

const Epilogue *world_epilogue(const World *world, const Content *content)
{
    const Epilogue *own = &content->stages[world->progress.stage].epilogue;
    return own->count > 0 ? own : &content->rules.epilogue;
}

static void judge_play(const Sim *sim)
{
    const ModeDef *mode = world_mode(sim->world, sim->content);
    const bool out_of_time = mode && course_count_tick(sim);
    if (everyone_is_out(sim->world) || (out_of_time && mode->least && mode->measure == MEASURE_TIME)) {
        set_phase(&sim->world->progress, PHASE_LOST);
    } else if (out_of_time) {
        stage_clear(sim);
    }
}

// Hulls are mended along with the choice of upgrades, and not without.
static void begin_next_stage(const Sim *sim)
{
    const bool mends = sim->world->progress.phase == PHASE_CHOOSING;
    const int32_t next = world_next_stage(sim->world, sim->content);
    course_begin_leg(sim);
    stage_begin(sim, next, sim->content->stages[next].first_checkpoint);
    for (Ship *ship = sim->world->ships; ship < sim->world->ships + MAX_PLAYERS; ship++) {
        ship->hull.points = mends && ship->state == SHIP_FLYING ? ship->hull.full : ship->hull.points;
        ship->safe_ticks = TICKS_PER_SECOND; // in case it stands where the new map is solid
    }
}

static void judge_results(const Sim *sim)
{
    Progress *progress = &sim->world->progress;
    const ModeDef *mode = world_mode(sim->world, sim->content);
    course_close_leg(sim);
    if (progress->phase_ticks < (mode ? mode->rest : RESULTS_TICKS)) {
        return;
    }
    if (world_next_stage(sim->world, sim->content) == NOT_FOUND) {
        set_phase(progress, PHASE_WON);
    } else if (mode && !mode->upgrades) {
        begin_next_stage(sim);
    } else {
        set_phase(progress, PHASE_CHOOSING);
        course_prepare_upgrades(sim);
        upgrades_offer(sim);
    }
}

void stage_judge(const Sim *sim)
{
    Progress *progress = &sim->world->progress;
    progress->peak_bullets = int_max(progress->peak_bullets, pool_count(sim->world->bullets.pool));
    progress->quiet_ticks = field_is_empty(sim) ? progress->quiet_ticks + 1 : 0;
    if (progress->phase == PHASE_PLAYING) {
        judge_play(sim);
    }
    if (progress->phase == PHASE_RESULTS) {
        judge_results(sim);
    } else if (progress->phase == PHASE_CHOOSING && !anyone_is_choosing(sim->world)) {
        begin_next_stage(sim);
    }
}

bool world_is_solid(const World *world, const Content *content, Vec2 point)
{
    return terrain_is_solid(&content->stages[world->progress.stage].solids, fixed_floor(point.x),
                            map_row(world, point.y));
}

bool stage_is_solid(const Sim *sim, Vec2 point)
{
    const TerrainProbe probe =
        terrain_probe(&current_stage(sim)->solids, fixed_floor(point.x), map_row(sim->world, point.y));
    budget_spend(sim, probe.visited * WORK_FEATURE + probe.measured * WORK_FEATURE_NEAR);
    return probe.solid;
}
