// Which particles, flashes and shakes each event makes. field/particles.c draws the particles.
#include "effects.h"

#include <math.h>

#define ALL_ROUND (TAU / 2)

enum { CROWD = 500 }; // among more particles than this, nobody sees a fireball spin, so it is drawn upright

// Sizes are multiples of the art's own.
// clang-format off
static const Emitter FIREBALL   = {LOOK_FIREBALL,   1,   0,   0, ALL_ROUND, 0,     0.01f, {0, 0.2f},    {0.75f, 0.9f}, {26, 32}};
static const Emitter FIRES      = {LOOK_FIRE,       1.5f, 13, 9, ALL_ROUND, 0.05f, 0.02f, {0.2f, 0.7f}, {0.4f, 0.7f},  {24, 38}};
static const Emitter FIRE_GLOW  = {LOOK_FIRE_GLOW,  1,   0,   0, 0,         0,     0,     {0, 0},       {2.0f, 2.2f},  {18, 20}};
static const Emitter EMBERS     = {LOOK_EMBER,      9,   4,   3, ALL_ROUND, 0.07f, 0,     {2, 5},       {0.5f, 0.9f},  {14, 30}};
static const Emitter SMOKE      = {LOOK_SMOKE,      2,   10, 16, ALL_ROUND, 0.04f, 0,     {0.1f, 0.6f}, {0.9f, 1.4f},  {45, 70}};
static const Emitter DEBRIS     = {LOOK_DEBRIS,     4,   5,   0, ALL_ROUND, 0.04f, 0.3f,  {1, 2.8f},    {0.6f, 1},     {28, 50}};
static const Emitter SHOCK      = {LOOK_SHOCK,      1,   0,   0, 0,         0,     0,     {0, 0},       {1, 1},        {20, 20}};
static const Emitter SPLASH     = {LOOK_SPLASH,     1,   8,   6, 0,         0,     0,     {0, 0},       {1.1f, 1.5f},  {36, 46}};
static const Emitter ION_SPARKS = {LOOK_ION_SPARK,  2,   1,   0, 1.1f,      0.12f, 0,     {3, 6},       {0.4f, 0.7f},  {6, 12}};
static const Emitter ION_FLARE  = {LOOK_ION_FLARE,  1,   2,   0, 0,         0,     0,     {0, 0},       {0.7f, 1},     {4, 6}};
static const Emitter ION_GLOW   = {LOOK_ION_GLOW,   1,   0,   0, 0,         0,     0,     {0, 0},       {1.4f, 1.4f},  {16, 16}};
static const Emitter ION_WAVE   = {LOOK_ION_WAVE,   1,   0,   0, 0,         0,     0,     {0, 0},       {1, 1},        {30, 30}};
static const Emitter ION_STORM  = {LOOK_ION_SPARK,  10,  8,   3, ALL_ROUND, 0.03f, 0,     {2, 6},       {0.6f, 1.1f},  {18, 36}};
static const Emitter RICOCHET   = {LOOK_DULL_SPARK, 1,   1,   0, 1.3f,      0.1f,  0,     {3, 5},       {0.4f, 0.6f},  {6, 10}};
static const Emitter MUZZLE     = {LOOK_MUZZLE,     1,   0,   0, 0,         0,     0,     {0, 0},       {0.9f, 1.1f},  {7, 7}};
static const Emitter GLITTER    = {LOOK_GLITTER,    1,   2,   0, ALL_ROUND, 0.06f, 0,     {0.3f, 1.2f}, {0.5f, 0.8f},  {16, 28}};
static const Emitter GIFT_WAVE  = {LOOK_GIFT_WAVE,  1,   0,   0, 0,         0,     0,     {0, 0},       {0.9f, 0.9f},  {20, 20}};
static const Emitter TRAIL      = {LOOK_TRAIL,      1,   1,   0, ALL_ROUND, 0.1f,  0,     {0, 0.3f},    {0.3f, 0.4f},  {16, 22}};
static const Emitter FOAM       = {LOOK_FOAM,       1,   3,   0, ALL_ROUND, 0.02f, 0,     {0, 0.2f},    {0.6f, 0.9f},  {70, 90}};
// clang-format on

static Burst burst_at(Vec2 position, float strength)
{
    return (Burst){.x = fixed_to_float(position.x), .y = fixed_to_float(position.y), .strength = strength};
}

static void emit(Scene *scene, const Emitter *emitter, Burst burst)
{
    particles_emit(&scene->particles, emitter, burst, &scene->random);
}

// One particle, however strong: only its size follows.
static void emit_one(Scene *scene, const Emitter *emitter, Burst burst, float size)
{
    Emitter single = *emitter;
    single.size = (Range){emitter->size.low * size, emitter->size.high * size};
    burst.strength = 1;
    emit(scene, &single, burst);
}

static void explode(Scene *scene, Burst burst)
{
    const float size = sqrtf(burst.strength);
    emit(scene, &SMOKE, burst);
    emit(scene, &FIRES, burst);
    Emitter ball = FIREBALL;
    ball.look = scene->particles.count < CROWD ? LOOK_FIREBALL : LOOK_FIRE;
    emit_one(scene, &ball, burst, sqrtf(size));
    emit_one(scene, &FIRE_GLOW, burst, fminf(size, 2));
    emit(scene, &EMBERS, burst);
    emit(scene, &DEBRIS, burst);
    if (burst.strength >= 2) {
        emit_one(scene, &SHOCK, burst, size * 0.7f);
    }
    camera_shake(&scene->camera, fminf(1, 0.16f * size + 0.02f * burst.strength));
}

static void flash(Scene *scene, Colour colour, float strength)
{
    if (scene->camera.flash_wait == 0) {
        scene->flash_colour = colour;
    }
    camera_flash(&scene->camera, strength);
}

static void wreck_enemy(Scene *scene, const World *world, const EnemyDef *def, Vec2 position, float share)
{
    Burst burst = burst_at(position, (float)def->size / 100 * share);
    burst.drift_y = fixed_to_float(world->progress.scroll) * (def->layer == LAYER_AIR ? 0.4f : 1);
    if (def->size == 0) {
        return;
    }
    explode(scene, burst);
    if (def->layer == LAYER_SEA) {
        emit(scene, &SPLASH, burst);
    }
    if (def->boss && share == 1) {
        flash(scene, 0xFFFFE8C8U, 0.8f);
    }
}

static void strike(Scene *scene, const Event *event, const Emitter *sparks, float strength)
{
    Burst burst = burst_at(event->position, strength);
    burst.direction = radians(vec2_angle(event->normal));
    emit(scene, sparks, burst);
}

static void effects_for_ship(Scene *scene, const Event *event)
{
    const Burst burst = burst_at(event->position, 1);
    if (event->kind == EVENT_SHIP_DESTROYED) {
        explode(scene, burst_at(event->position, 6));
        emit(scene, &ION_STORM, burst_at(event->position, 3));
        emit_one(scene, &ION_WAVE, burst, 3);
        flash(scene, 0xFFC8D4E0U, 0.4f);
        return;
    }
    const float strength = fminf((float)event->strength / 20, 5);
    strike(scene, event, &EMBERS, strength);
    emit(scene, &DEBRIS, burst_at(event->position, strength));
    emit_one(scene, &FIREBALL, burst, 0.4f * sqrtf(strength));
    emit_one(scene, &SHOCK, burst, 0.7f);
    camera_shake(&scene->camera, 0.45f + strength * 0.1f);
    flash(scene, 0xFFC8D4E0U, 0.2f); // grey, since every warm colour is some bullet's
}

static void effects_for_weapon(Scene *scene, const WeaponDef *weapon, const Event *event)
{
    const Burst burst = burst_at(event->position, 1);
    if (weapon->role == ROLE_CHARGE) {
        emit(scene, &ION_STORM, burst);
        emit_one(scene, &ION_WAVE, burst, 1);
        camera_shake(&scene->camera, 0.35f);
    } else if (weapon->role == ROLE_BOMB) {
        flash(scene, 0xFF90E0FFU, 0.7f);
    }
}

static void effects_for_blast(Scene *scene, const Event *event)
{
    const float radius = (float)event->strength;
    const Burst burst = burst_at(event->position, fminf(radius / 100, 8));
    emit_one(scene, &ION_WAVE, burst, fminf(radius, 560) / 60);
    emit_one(scene, &ION_GLOW, burst, fminf(radius / 100, 4));
    emit(scene, &ION_STORM, burst);
    camera_shake(&scene->camera, fminf(radius / 900, 0.8f));
}

// Its ring shows how far it reaches. Missiles burst all the time, so only a large one shakes the camera.
static void effects_for_burst(Scene *scene, const Event *event)
{
    const float radius = fminf((float)event->strength, 400);
    const Burst burst = burst_at(event->position, radius / 100);
    emit_one(scene, &SHOCK, burst, radius / 64);
    emit_one(scene, &FIREBALL, burst, sqrtf(radius / 200));
    emit(scene, &EMBERS, burst);
    if (radius >= 100) {
        camera_shake(&scene->camera, radius / 500);
    }
}

void effects_for_event(Scene *scene, const World *world, const Content *content, const Event *event)
{
    const Burst burst = burst_at(event->position, 1);
    switch (event->kind) {
    case EVENT_WEAPON_FIRED:
        effects_for_weapon(scene, &content->weapons[event->subject], event);
        break;
    case EVENT_BLAST:
        effects_for_blast(scene, event);
        break;
    case EVENT_BURST:
        effects_for_burst(scene, event);
        break;
    case EVENT_CELL_CLAIMED:
        emit_one(scene, event->player == NOT_FOUND ? &SHOCK : &ION_WAVE, burst, 0.9f);
        break;
    case EVENT_VERDICT:
        emit_one(scene, event->subject == VERDICT_LOST ? &SHOCK : &ION_WAVE, burst, 4);
        break;
    case EVENT_BULLET_FIRED:
        emit(scene, &MUZZLE, burst);
        break;
    case EVENT_BULLET_SWEPT:
        emit(scene, &GLITTER, burst);
        break;
    case EVENT_BEAM_FIRED:
        camera_shake(&scene->camera, 0.5f);
        break;
    case EVENT_ENEMY_HIT:
        strike(scene, event, &ION_SPARKS, fminf((float)event->strength / 8, 4));
        emit_one(scene, &ION_FLARE, burst, fminf(sqrtf((float)event->strength / 8), 2));
        break;
    case EVENT_ENEMY_DEFLECTED:
        strike(scene, event, &RICOCHET, 1);
        break;
    case EVENT_ENEMY_DESTROYED:
        wreck_enemy(scene, world, &content->enemies[event->subject], event->position,
                    content->enemies[event->subject].collapse_ticks > 0 ? 0.25f : 1);
        break;
    case EVENT_ENEMY_COLLAPSED:
        wreck_enemy(scene, world, &content->enemies[event->subject], event->position, 1);
        break;
    case EVENT_FORM_BROKEN:
        wreck_enemy(scene, world, &content->enemies[event->subject], event->position, 0.3f);
        flash(scene, 0xFFFFE8C8U, 0.4f);
        break;
    case EVENT_SHIP_HIT:
    case EVENT_SHIP_CRASHED:
    case EVENT_SHIP_DESTROYED:
        effects_for_ship(scene, event);
        break;
    case EVENT_PICKED_UP:
        emit(scene, &GLITTER, burst_at(event->position, 3));
        if (content->pickups[event->subject].gift != GIFT_SCORE) {
            emit(scene, &GIFT_WAVE, burst);
        }
        break;
    case EVENT_IONISED:
        emit_one(scene, &GLITTER, burst,
                 event->damage > ship_wake(&world->ships[event->player], content)->stale_gain ? 1.7f : 0.9f);
        break;
    case EVENT_GAUGE_FULL:
        emit(scene, &GLITTER, burst_at(event->position, 6));
        emit_one(scene, &SHOCK, burst, 1.3f);
        break;
    case EVENT_DISCHARGED:
        emit_one(scene, &ION_WAVE, burst, 0.9f);
        camera_shake(&scene->camera, fminf((float)event->strength / 400, 0.35f));
        break;
    case EVENT_ARC_STRUCK:
        emit(scene, &ION_STORM, burst);
        emit(scene, &EMBERS, burst);
        emit_one(scene, &FIREBALL, burst, 0.75f);
        camera_shake(&scene->camera, 0.25f);
        break;
    case EVENT_CHARGE_READY:
    case EVENT_EXTRA_SHIP:
    case EVENT_UPGRADED:
        emit(scene, &GIFT_WAVE, burst);
        break;
    default:
        break;
    }
}

// A random place on an enemy, whose size is guessed from its explosion's.
static Burst somewhere_on(Scene *scene, const Enemy *enemy, const EnemyDef *def, float strength)
{
    const float reach = 1.5f * sqrtf((float)def->size);
    Burst burst = burst_at(enemy->position, strength);
    burst.x += random_float(&scene->random, -reach, reach);
    burst.y += random_float(&scene->random, -reach, reach) * 0.8f;
    burst.drift_y = 0.8f;
    return burst;
}

static void effects_for_enemy(Scene *scene, const World *world, const Enemy *enemy, const EnemyDef *def)
{
    // Rules with a Wake have hulls that fill the field. Their collapse rumbles, or the whole picture would flicker.
    const bool calm = world->progress.has_wake;
    const bool last_form = enemy->form == def->form_count;
    if (enemy->state == ENEMY_COLLAPSING && def->collapse_ticks > 0 && enemy->collapse_ticks % (calm ? 11 : 7) == 0) {
        const float unrest = scene->camera.unrest;
        explode(scene, somewhere_on(scene, enemy, def, def->boss ? 1.9f : 1));
        scene->camera.unrest = calm ? fmaxf(unrest, 0.35f) : scene->camera.unrest;
    } else if (def->size >= 300 && last_form && enemy->hull.points * 3 < enemy->hull.full && enemy->age % 9 == 0) {
        const Burst burst = somewhere_on(scene, enemy, def, 0.5f);
        emit(scene, &SMOKE, burst);
        emit(scene, &FIRES, burst);
    }
    if (def->layer == LAYER_SEA && enemy->speed != 0 && enemy->age % 5 == 0) {
        const Fixed stern = def->structure ? fixed_from_int(def->structure / 2)
                            : def->round   ? def->half.y * 5 / 4
                                           : def->half.y * 5 / 2;
        Burst burst = burst_at(vec2_sub(enemy->position, vec2_polar(enemy->facing, stern)), 1);
        burst.drift_y = fixed_to_float(world->progress.scroll);
        emit(scene, &FOAM, burst);
    }
}

void effects_for_state(Scene *scene, const World *world, const Content *content)
{
    for (int32_t i = 0; i < pool_count(world->enemies.pool); i++) {
        const Enemy *enemy = &world->enemies.items[i];
        effects_for_enemy(scene, world, enemy, &content->enemies[enemy->def]);
    }
    for (int32_t i = 0; i < pool_count(world->shots.pool); i++) {
        const Shot *shot = &world->shots.items[i];
        if (content->shots[shot->def].smokes) {
            emit(scene, &TRAIL, burst_at(vec2_sub(shot->position, shot->travel), 1));
        }
    }
    for (const Ship *ship = world->ships; ship < world->ships + MAX_PLAYERS; ship++) {
        if (ship_is_present(ship) && ship->hull.points * 3 <= ship->hull.full && world->progress.tick % 2 == 0) {
            Burst burst = burst_at(ship->position, 2);
            burst.drift_y = 3;
            emit(scene, &TRAIL, burst);
        }
    }
}
