// Which events make which sounds, and what hums.
#include "effects.h"

#include <string.h>

enum { HIT_SOUND_GAP = 4, NOTE_GAP = 3, MEDAL_GAP = 6, TAP_TICKS = 10 }; // ticks
enum { LOW_HULL_PERCENT = 34, GREAT_SIZE = 400 /* of an enemy */ };
enum { FAIR_ARC = 12, LONG_ARC = 60 }; // bullets

// Each of these climbs a scale.
static const char *const IONISE_NOTES[] = {"ionise_1", "ionise_2", "ionise_3", "ionise_4",
                                           "ionise_5", "ionise_6", "ionise_7", "ionise_8"};
static const char *const JUMP_NOTES[] = {"arc_1", "arc_2", "arc_3", "arc_4", "arc_5", "arc_6"};

#define BEAM_KEY ((uint64_t)1 << 32) // apart from the enemies' handles

void sounds_cue(Sounds *sounds, Cue cue)
{
    for (int32_t i = 0; i < sounds->cue_count; i++) {
        if (strcmp(sounds->cues[i].sound, cue.sound) == 0) {
            return;
        }
    }
    if (sounds->cue_count < MAX_CUES) {
        sounds->cues[sounds->cue_count++] = cue;
    }
}

static SoundPlace spot_of(Vec2 position, Vec2 travel)
{
    return (SoundPlace){fixed_to_float(position.x), fixed_to_float(position.y),
                        fixed_to_float(travel.x) * TICKS_PER_SECOND, fixed_to_float(travel.y) * TICKS_PER_SECOND};
}

static const char *sound_name(const Content *content, int32_t sound)
{
    return sound == NOT_FOUND ? NULL : content_name(content, KIND_SOUND, sound);
}

static const char *explosion_of(const EnemyDef *def)
{
    return def->size >= 1000  ? "explode_boss"
           : def->size >= 400 ? "explode_large"
           : def->size >= 140 ? "explode_medium"
                              : "explode_small";
}

// Heard from where it happened.
static const char *field_sound(const Content *content, const Event *event)
{
    switch (event->kind) {
    case EVENT_BULLET_FIRED:
        return sound_name(content, content->bullets[event->subject].sound);
    case EVENT_WARNING:
    case EVENT_SPOT_MARKED:
        return "alert";
    case EVENT_MUZZLE_FLASH:
        return "glint";
    case EVENT_ENEMY_HIT:
        return "hit";
    case EVENT_ENEMY_DEFLECTED:
        return "deflect";
    case EVENT_ENEMY_DESTROYED:
        return content->enemies[event->subject].collapse_ticks > 0 ? "form_break"
                                                                   : explosion_of(&content->enemies[event->subject]);
    case EVENT_ENEMY_COLLAPSED:
        return explosion_of(&content->enemies[event->subject]);
    case EVENT_FORM_BROKEN:
        return "form_break";
    case EVENT_BURST:
        return event->strength >= 100 ? "explode_medium" : "burst";
    case EVENT_SOUND:
        return sound_name(content, event->subject);
    default:
        return NULL;
    }
}

static const char *cockpit_sound(const Content *content, const Event *event)
{
    switch (event->kind) {
    case EVENT_WEAPON_FIRED:
        return sound_name(content, content->weapons[event->subject].sound);
    case EVENT_PICKED_UP:
        return sound_name(content, content->pickups[event->subject].sound);
    case EVENT_CHARGE_BEGUN:
        return "charge";
    case EVENT_CHARGE_READY:
        return "charge_ready";
    case EVENT_SHIP_HIT:
        return "ship_hit";
    case EVENT_SHIP_CRASHED:
        return "crash";
    case EVENT_SHIP_DESTROYED:
        return "ship_lost";
    case EVENT_EXTRA_SHIP:
        return "extra_ship";
    case EVENT_MULTIPLIER_RAISED:
        return "chain_up";
    case EVENT_UPGRADED:
        return "upgrade";
    case EVENT_CELL_CLAIMED:
        return event->player == NOT_FOUND ? "cell_answered" : "cell_claimed";
    case EVENT_VERDICT:
        return event->subject == VERDICT_LOST ? "board_lost" : "board_won";
    case EVENT_GAUGE_FULL:
        return "gauge_full";
    case EVENT_GAUGE_LOST:
        return "gauge_lost";
    case EVENT_DISCHARGED:
        return event->strength >= FAIR_ARC ? "discharge" : JUMP_NOTES[0];
    case EVENT_ARC_STRUCK:
        return "arc_strike";
    case EVENT_ARC_ENDED:
        return event->strength >= LONG_ARC ? "arc_paid" : NULL;
    case EVENT_ATTACK_PAID:
        return "attack_paid";
    case EVENT_ATTACK_LAPSED:
        return "attack_lapsed";
    case EVENT_ALARM:
        return "siren";
    case EVENT_SAY:
        return "alert";
    default:
        return NULL;
    }
}

// For how many ticks the music gives way to it.
static int32_t greatness(const Content *content, const Event *event)
{
    switch (event->kind) {
    case EVENT_ARC_JUMPED:
        return event->strength >= FAIR_ARC ? 12 : 0;
    case EVENT_ARC_ENDED:
        return event->strength >= LONG_ARC ? 30 : 0;
    case EVENT_WEAPON_FIRED:
        return content->weapons[event->subject].role == ROLE_BOMB ? 70 : 0;
    case EVENT_ENEMY_DESTROYED:
    case EVENT_ENEMY_COLLAPSED:
        return content->enemies[event->subject].boss                 ? 100
               : content->enemies[event->subject].size >= GREAT_SIZE ? 20
                                                                     : 0;
    case EVENT_FORM_BROKEN:
    case EVENT_SHIP_DESTROYED:
        return 45;
    default:
        return 0;
    }
}

// The note rises with the gauge, or with the arc's length. Bullets come too fast for each to have one.
static void hear_note(Scene *scene, const World *world, const Content *content, const Event *event)
{
    const bool jump = event->kind == EVENT_ARC_JUMPED;
    const Ship *ship = &world->ships[event->player];
    const int32_t full = ship_wake(ship, content)->gauge;
    const int32_t notes = jump ? COUNT_OF(JUMP_NOTES) : COUNT_OF(IONISE_NOTES);
    int32_t *last = jump ? &scene->last_jump_sound : &scene->last_ionise_sound;
    if (world->progress.tick - *last >= NOTE_GAP && (jump || event->strength < full)) {
        *last = world->progress.tick;
        const int32_t note = int_min((int32_t)((int64_t)event->strength * notes / int_max(full, 1)), notes - 1);
        sounds_cue(&scene->sounds, (Cue){.sound = (jump ? JUMP_NOTES : IONISE_NOTES)[note]});
    }
}

static void hear(Scene *scene, const World *world, const Content *content, const Event *event)
{
    Sounds *sounds = &scene->sounds;
    sounds->duck_ticks = int_max(sounds->duck_ticks, greatness(content, event));
    if (event->kind == EVENT_IONISED || event->kind == EVENT_ARC_JUMPED) {
        hear_note(scene, world, content, event);
    }
    if (event->kind == EVENT_CHARGE_BEGUN && world->progress.has_wake) {
        return; // it may be only a tap, to discharge, so listen() waits a little
    }
    if (event->kind == EVENT_ENEMY_HIT || event->kind == EVENT_ENEMY_DEFLECTED) {
        if (world->progress.tick - scene->last_hit_sound < HIT_SOUND_GAP) {
            return;
        }
        scene->last_hit_sound = world->progress.tick;
    }
    const SoundPlace spot = spot_of(event->position, (Vec2){0});
    const char *placed = field_sound(content, event);
    const char *sound = placed ? placed : cockpit_sound(content, event);
    if (sound) {
        sounds_cue(sounds, (Cue){sound, placed != NULL, spot});
    }
    if (event->kind == EVENT_ENEMY_DESTROYED && content->enemies[event->subject].layer == LAYER_SEA) {
        sounds_cue(sounds, (Cue){"splash", true, spot});
    }
    if (event->kind == EVENT_SHIP_HIT) {
        const Hull hull = world->ships[event->player].hull;
        if (hull.points > 0 && hull.points * 100 < hull.full * LOW_HULL_PERCENT) {
            sounds_cue(sounds, (Cue){.sound = "hull_low"});
        }
    }
}

static void hum(Sounds *sounds, Hum added)
{
    if (sounds->hum_count < MAX_HUMS) {
        sounds->hums[sounds->hum_count++] = added;
    }
}

// Beams come first, so that there is always room for them.
static void listen(Sounds *sounds, const World *world, const Content *content)
{
    for (const Ship *ship = world->ships; world->progress.has_wake && ship < world->ships + MAX_PLAYERS; ship++) {
        if (ship->state == SHIP_FLYING && ship->charge == TAP_TICKS &&
            ship_reload_ticks(ship, content, ROLE_CHARGE) > TAP_TICKS) {
            sounds_cue(sounds, (Cue){.sound = "charge"});
        }
    }
    for (int32_t i = 0; i < pool_count(world->beams.pool); i++) {
        const Beam *beam = &world->beams.items[i];
        if (beam->age >= BEAM_WARNING_TICKS) {
            hum(sounds, (Hum){BEAM_KEY | pool_handle(world->beams.pool, i), "beam_loop",
                              spot_of(beam->position, (Vec2){0}), true, radians(beam->direction)});
        }
    }
    for (int32_t i = 0; i < pool_count(world->enemies.pool); i++) {
        const Enemy *enemy = &world->enemies.items[i];
        const EnemyDef *def = &content->enemies[enemy->def];
        if (def->hum != NOT_FOUND && enemy->shown_ticks > 0 && enemy->state == ENEMY_ALIVE) {
            hum(sounds, (Hum){pool_handle(world->enemies.pool, i), sound_name(content, def->hum),
                              .spot = spot_of(enemy->position, enemy->travel)});
        }
        if (enemy_boss_form(enemy, content) != NOT_FOUND && enemy->clock > 0 && enemy->clock <= URGENT_TICKS &&
            enemy->clock % TICKS_PER_SECOND == 0) {
            sounds_cue(sounds, (Cue){.sound = "clock_tick"});
        }
        if (def->boss && enemy->state == ENEMY_COLLAPSING && enemy->collapse_ticks % 14 == 0) {
            sounds_cue(sounds, (Cue){"explode_medium", true, spot_of(enemy->position, (Vec2){0})});
        }
    }
}

static void hear_clock(Sounds *sounds, const World *world, const Content *content)
{
    const int32_t left = world_clock(world, content);
    if (world->progress.phase == PHASE_PLAYING && left > 0 && left <= LAST_SECONDS_TICKS &&
        left % TICKS_PER_SECOND == 0 && world->progress.stage_ticks > world_mode(world, content)->opening) {
        sounds_cue(sounds, (Cue){.sound = "clock_tick"});
    }
}

static void hear_medals(Sounds *sounds, const Lightning *lightning)
{
    for (const ArcMedal *medal = lightning->medals; medal < lightning->medals + MAX_MEDALS; medal++) {
        if (medal->left > 0 && medal->left <= MEDAL_GAP) {
            sounds_cue(sounds, (Cue){.sound = "medal"});
        }
    }
}

static const char *ending_music(const World *world, const Content *content)
{
    const bool earned = content->stages[world->progress.stage].earned_on != NOT_FOUND;
    return earned && program_find(&content->program, KIND_MUSIC, "homecoming") != NOT_FOUND ? "homecoming" : "ending";
}

static const char *music_of(const World *world, const Content *content)
{
    const char *theme =
        world->progress.music == NOT_FOUND ? NULL : content_name(content, KIND_MUSIC, world->progress.music);
    switch (world->progress.phase) {
    case PHASE_RESULTS:
    case PHASE_CHOOSING: // a mode's legs follow each other too closely for a fanfare
        return world_mode(world, content) && !world_is_cleared(world, content) ? theme : "won";
    case PHASE_WON:
        return world->progress.campaign ? ending_music(world, content) : "won";
    case PHASE_LOST:
        return "lost";
    default:
        return theme;
    }
}

void sounds_compose(Scene *scene, const World *world, const Content *content, const EventList *events)
{
    Sounds *sounds = &scene->sounds;
    sounds->cue_count = sounds->hum_count = sounds->duck_ticks = 0;
    // A ship starts and stops at once, and its own speed would make every pitch jump with each key.
    sounds->listener = spot_of(
        world->ships[world->ships[0].state == SHIP_OUT && world->ships[1].state != SHIP_ABSENT].position, (Vec2){0});
    sounds->music = music_of(world, content);
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        hear(scene, world, content, event);
    }
    if (world->progress.tick % MEDAL_GAP == 0) {
        hear_medals(sounds, &scene->lightning);
    }
    if (!world_is_over(world)) {
        listen(sounds, world, content);
        hear_clock(sounds, world, content);
    }
}
