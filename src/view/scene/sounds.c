// Which events make which sounds, and what hums.
#include "effects.h"

#include <string.h>

enum { HIT_SOUND_GAP = 4, LOW_HULL_PERCENT = 34 };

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
    case EVENT_ALARM:
        return "siren";
    case EVENT_SAY:
        return "alert";
    default:
        return NULL;
    }
}

static void hear(Scene *scene, const World *world, const Content *content, const Event *event)
{
    Sounds *sounds = &scene->sounds;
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
        if (def->boss && enemy->state == ENEMY_COLLAPSING && enemy->collapse_ticks % 14 == 0) {
            sounds_cue(sounds, (Cue){"explode_medium", true, spot_of(enemy->position, (Vec2){0})});
        }
    }
}

static const char *music_of(const World *world, const Content *content)
{
    switch (world->progress.phase) {
    case PHASE_RESULTS:
    case PHASE_CHOOSING:
        return "won";
    case PHASE_WON:
        return world->progress.campaign ? "ending" : "won";
    case PHASE_LOST:
        return "lost";
    default:
        return world->progress.music == NOT_FOUND ? NULL : content_name(content, KIND_MUSIC, world->progress.music);
    }
}

void sounds_compose(Scene *scene, const World *world, const Content *content, const EventList *events)
{
    Sounds *sounds = &scene->sounds;
    sounds->cue_count = sounds->hum_count = 0;
    // A ship starts and stops at once, and its own speed would make every pitch jump with each key.
    sounds->listener = spot_of(
        world->ships[world->ships[0].state == SHIP_OUT && world->ships[1].state != SHIP_ABSENT].position, (Vec2){0});
    sounds->music = music_of(world, content);
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        hear(scene, world, content, event);
    }
    if (!world_is_over(world)) {
        listen(sounds, world, content);
    }
}
