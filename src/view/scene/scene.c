// Steps the scene: notices, how each ship looks, the enemy on the panel, and the camera.
#include "effects.h"

#include "ionwake/engine/text/phrasebook.h"

#include <math.h>
#include <string.h>

enum {
    NOTABLE_SCORE = 1500, // shown where it was earned
    TARGET_LINGER = 120,  // ticks
    TARGET_HULL = 40,     // anything weaker is gone before the panel could be read
    HURT_TICKS = 45,
};

static const float SHAKE_KEPT = 0.85f, SHAKE_TAKEN = 0.3f; // of the last tick's shake, and of the new jolt

static const char *const GIFT_NAMES[] = {
    [GIFT_POWER] = PHRASE("POWER UP"), [GIFT_MISSILES] = PHRASE("MISSILES"), [GIFT_BOMB] = PHRASE("BOMB"),
    [GIFT_REPAIR] = PHRASE("REPAIR"),  [GIFT_SHIP] = PHRASE("EXTRA SHIP"),
};

Scene *scene_create(void)
{
    Scene *scene = memory_alloc(1, sizeof *scene);
    scene_reset(scene);
    return scene;
}

void scene_reset(Scene *scene)
{
    memset(scene, 0, offsetof(Scene, particles));
    scene->particles.count = 0;
    scene->target.def = NOT_FOUND;
    scene->stage = NOT_FOUND;
}

// Takes the place of the one nearest to its end.
static void post(Notice *notices, int32_t count, Vec2 position, Notice notice)
{
    Notice *oldest = notices;
    for (Notice *other = notices; other < notices + count; other++) {
        oldest = other->left < oldest->left ? other : oldest;
    }
    notice.x = fixed_to_float(position.x);
    notice.y = fixed_to_float(position.y);
    *oldest = notice;
}

static void age(Notice *notices, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        notices[i].left = int_max(0, notices[i].left - 1);
    }
}

static void note(Scene *scene, const Content *content, const Event *event)
{
    const char *gift = event->kind == EVENT_PICKED_UP    ? GIFT_NAMES[content->pickups[event->subject].gift]
                       : event->kind == EVENT_EXTRA_SHIP ? GIFT_NAMES[GIFT_SHIP]
                                                         : NULL;
    const bool shown_elsewhere =
        event->kind == EVENT_PICKED_UP || event->kind == EVENT_ARC_JUMPED || event->kind == EVENT_ARC_ENDED;
    if (event->kind == EVENT_ATTACK_PAID) {
        scene->payouts[event->player] =
            (Payout){PAYOUT_TICKS, event->subject, event->strength, event->damage == 0, event->score};
    } else if (event->kind == EVENT_ATTACK_LAPSED) {
        scene->lapse = (Notice){.left = PAYOUT_TICKS};
    } else if (gift || (event->score >= NOTABLE_SCORE && !shown_elsewhere)) {
        post(scene->popups, MAX_POPUPS, event->position,
             (Notice){.left = POPUP_TICKS, .score = event->score, .text = gift});
    } else if (event->kind == EVENT_SPOT_MARKED) {
        post(scene->marks, MAX_MARKS, event->position, (Notice){.left = event->strength});
    } else if (event->kind == EVENT_SAY) {
        const char *text = content->program.strings.items[event->subject];
        scene->saying = (Notice){.left = saying_ticks(text), .text = text};
    } else if (event->kind == EVENT_ALARM) {
        scene->alarm = (Notice){.left = ALARM_TICKS, .text = content->program.strings.items[event->subject]};
    } else if (event->kind == EVENT_SHIP_HIT || event->kind == EVENT_SHIP_CRASHED) {
        scene->ships[event->player].hurt = HURT_TICKS;
        scene->ships[event->player].last_damage = event->damage;
    }
}

static float share_of(Hull hull)
{
    return (float)hull.points / (float)int_max(hull.full, 1);
}

static float trail(float shown, float now)
{
    return fmaxf(now, shown - 0.002f - (shown - now) * 0.03f);
}

static void follow_ship(ShipLook *look, const Ship *ship)
{
    const float lean = fmaxf(-1, fminf(fixed_to_float(ship->travel.x) / 4, 1));
    look->bank += (lean - look->bank) * 0.22f;
    look->focus = unit_clamp(look->focus + (ship->buttons & BUTTON_FOCUS ? 0.2f : -0.2f));
    look->hurt = int_max(0, look->hurt - 1);
    look->hull_trail = trail(look->hull_trail, share_of(ship->hull));
}

// A boss if there is one, else what the first player last hit.
static Handle choose_target(const World *world, const Content *content)
{
    for (int32_t i = 0; i < pool_count(world->enemies.pool); i++) {
        if (content->enemies[world->enemies.items[i].def].boss) {
            return pool_handle(world->enemies.pool, i);
        }
    }
    const Enemy *enemy = world_enemy(world, world->ships[0].target);
    const Enemy *parent = enemy ? world_enemy(world, enemy->parent) : NULL;
    if (parent && content->enemies[parent->def].model != NOT_FOUND) { // a parent with no picture only holds its parts
        return enemy->parent;
    }
    return enemy && enemy->hull.full >= TARGET_HULL ? world->ships[0].target : 0;
}

static void follow_target(Target *target, const World *world, const Content *content)
{
    const Handle chosen = choose_target(world, content);
    if (chosen != target->handle && world_enemy(world, chosen)) {
        *target = (Target){chosen, world_enemy(world, chosen)->def, .hull_trail = 1};
    }
    const Enemy *enemy = world_enemy(world, target->handle);
    if (enemy) {
        target->hull = enemy->hull.full > 0 ? share_of(enemy->hull) : 1;
    } else if (++target->gone > TARGET_LINGER) {
        *target = (Target){.def = NOT_FOUND};
    }
    target->hull_trail = trail(target->hull_trail, target->hull);
}

static float camera_lean(const World *world)
{
    float sum = 0;
    float count = 0;
    for (const Ship *ship = world->ships; ship < world->ships + MAX_PLAYERS; ship++) {
        if (ship_is_present(ship)) {
            sum += fixed_to_float(ship->position.x) * 2 / FIELD_WIDTH - 1;
            count++;
        }
    }
    return sum / fmaxf(count, 1);
}

// A bright, detailed hull that jumps about in every tick flickers like a strobe. Rules with a Wake have such hulls, so
// there the camera only leans towards each jolt.
static void step_camera(Scene *scene, const World *world)
{
    Camera *camera = &scene->camera;
    const float last_shake = camera->x - camera->pan;
    scene->last_camera_x = camera->x;
    scene->last_camera_y = camera->y;
    camera_step(camera, camera_lean(world), &scene->random);
    if (world->progress.has_wake) {
        camera->x = camera->pan + last_shake * SHAKE_KEPT + (camera->x - camera->pan) * SHAKE_TAKEN;
        camera->y = scene->last_camera_y * SHAKE_KEPT + camera->y * SHAKE_TAKEN;
    }
}

void scene_step(Scene *scene, const World *world, const Content *content, const EventList *events)
{
    if (scene->stage != world->progress.stage) {
        scene_reset(scene);
        scene->stage = world->progress.stage;
    }
    scene->random = (Random){hash_scramble((uint64_t)world->progress.tick)};
    particles_step(&scene->particles);
    age(scene->popups, MAX_POPUPS);
    age(scene->marks, MAX_MARKS);
    age(&scene->saying, 1);
    age(&scene->alarm, 1);
    age(&scene->lapse, 1);
    decor_step(scene, world, content, events); // first, so that a bomb's own glare is the flash that is seen
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        effects_for_event(scene, world, content, event);
        note(scene, content, event);
    }
    lightning_step(&scene->lightning, world, content, events);
    effects_for_state(scene, world, content);
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        scene->payouts[player].left = int_max(0, scene->payouts[player].left - 1);
        follow_ship(&scene->ships[player], &world->ships[player]);
    }
    follow_target(&scene->target, world, content);
    backgrounds_step(&scene->backgrounds, world, content);
    step_camera(scene, world);
    sounds_compose(scene, world, content, events);
}
