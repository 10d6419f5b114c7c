// Steps the decor: the effects that scripts show, muzzle flashes, wrecks and craters.
#include "effects.h"

#include "ionwake/view/ground.h"

#include <math.h>
#include <string.h>

static void show(Scene *scene, const EffectDef *def, const Event *event)
{
    Decor *decor = &scene->decor;
    if (def->shake > 0) {
        camera_shake(&scene->camera, fixed_to_float(def->shake));
    }
    if (def->glare >> 24 > 0 && scene->camera.flash_wait == 0) {
        scene->flash_colour = def->glare | COLOUR_BLACK;
        camera_flash(&scene->camera, (float)(def->glare >> 24) / 255);
    }
    if (def->appearance.model == NOT_FOUND) {
        return;
    }
    if (decor->showing_count == MAX_SHOWINGS) {
        memmove(decor->showings, decor->showings + 1, (size_t)--decor->showing_count * sizeof(Showing));
    }
    decor->showings[decor->showing_count++] = (Showing){
        .def = event->subject,
        .x = fixed_to_float(event->position.x),
        .y = fixed_to_float(event->position.y),
        .heading = atan2f((float)event->normal.x, (float)-event->normal.y),
        .enemy = event->owner,
        .player = event->player,
    };
}

static Vec2 travel_of(const Showing *showing, const EffectDef *def, const World *world)
{
    const Enemy *enemy = world_enemy(world, showing->enemy);
    if (def->follows && enemy) {
        return enemy->travel;
    }
    if (def->follows && showing->player != NOT_FOUND) {
        const Ship *ship = &world->ships[showing->player];
        return ship_is_present(ship) ? ship->travel : (Vec2){0};
    }
    return (Vec2){0, def->appearance.plane == PLANE_HIGH ? 0 : world->progress.scroll};
}

static void step_showings(Decor *decor, const World *world, const Content *content)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < decor->showing_count; i++) {
        Showing showing = decor->showings[i];
        const EffectDef *def = &content->effects[showing.def];
        const Vec2 travel = travel_of(&showing, def, world);
        showing.travel_x = fixed_to_float(travel.x);
        showing.travel_y = fixed_to_float(travel.y);
        showing.x += showing.travel_x;
        showing.y += showing.travel_y;
        if (++showing.age < def->ticks) {
            decor->showings[kept++] = showing;
        }
    }
    decor->showing_count = kept;
}

static void add_crater(Decor *decor, const World *world, Crater crater)
{
    crater.tick = world->progress.tick;
    decor->craters[decor->craters_made++ % MAX_CRATERS] = crater;
}

static Crater crater_at(const World *world, const EnemyDef *def, Vec2 place)
{
    return (Crater){0, fixed_to_float(place.x), 0.85f * sqrtf((float)def->size / 100),
                    value_to_int(world->progress.distance - place.y) + FIELD_HEIGHT, .hulk = {.def = NOT_FOUND}};
}

static void leave_remains(Scene *scene, const World *world, const Content *content, const Enemy *victim)
{
    Decor *decor = &scene->decor;
    const EnemyDef *def = &content->enemies[victim->def];
    const Enemy *body = world_enemy(world, victim->parent);
    const Pose pose = {victim->def, enemy_frame(victim, content), victim->facing};
    Crater crater = crater_at(world, def, victim->position);
    if (body && content->enemies[body->def].structure) {
        crater = (Crater){victim->parent, fixed_to_float(victim->offset.x), fminf(crater.size, 1.2f),
                          -value_to_int(victim->offset.y), .hulk = crater.hulk};
    }
    if (def->shards > 0) {
        decor->wrecks[decor->wrecks_made++ % MAX_WRECKS] =
            (Wreck){pose, .x = fixed_to_float(victim->position.x), .y = fixed_to_float(victim->position.y),
                    .seed = random_next(&scene->random)};
    } else if (!def->large && !def->gate && (crater.deck || !victim->parent)) {
        crater.hulk = pose;
    }
    if (def->size > 0 && !def->structure && (crater.deck || def->layer == LAYER_GROUND)) {
        add_crater(decor, world, crater);
    }
}

static void step_wreck(Decor *decor, Wreck *wreck, const World *world, const Content *content)
{
    const EnemyDef *def = &content->enemies[wreck->pose.def];
    const float fallen = def->layer == LAYER_AIR ? unit_clamp((float)wreck->age / (0.65f * WRECK_FALL_TICKS)) : 1;
    wreck->travel = fixed_to_float(world->progress.scroll) * fallen;
    wreck->y += wreck->travel;
    if (++wreck->age == WRECK_FALL_TICKS && def->layer == LAYER_AIR && fabsf(wreck->y) < 2 * FIELD_HEIGHT) {
        const Crater crater = crater_at(world, def, vec2_from_ints((int32_t)wreck->x, (int32_t)wreck->y));
        const Terrain *terrain = &content->stages[world->progress.stage].terrain;
        if (ground_inland(terrain, (int32_t)crater.x, crater.row) > 20 * crater.size) {
            add_crater(decor, world, crater);
        }
    }
}

// Takes the place of the one nearest to its end.
static void add_glint(Decor *decor, const World *world, const Event *event)
{
    const Enemy *enemy = world_enemy(world, event->owner);
    Glint *oldest = decor->glints;
    for (Glint *glint = decor->glints; glint < decor->glints + MAX_GLINTS; glint++) {
        oldest = glint->left < oldest->left ? glint : oldest;
    }
    if (enemy) {
        *oldest = (Glint){event->owner, event->normal, event->strength, event->strength};
    }
}

void decor_step(Scene *scene, const World *world, const Content *content, const EventList *events)
{
    Decor *decor = &scene->decor;
    step_showings(decor, world, content);
    for (int32_t i = 0; i < int_min(decor->wrecks_made, MAX_WRECKS); i++) {
        if (decor->wrecks[i].age < WRECK_FALL_TICKS + WRECK_CRASH_TICKS) {
            step_wreck(decor, &decor->wrecks[i], world, content);
        }
    }
    for (Glint *glint = decor->glints; glint < decor->glints + MAX_GLINTS; glint++) {
        glint->left = int_max(0, glint->left - 1);
    }
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->kind == EVENT_EFFECT) {
            show(scene, &content->effects[event->subject], event);
        } else if (event->kind == EVENT_MUZZLE_FLASH) {
            add_glint(decor, world, event);
        }
    }
    const Enemies *enemies = &world->enemies;
    for (const Enemy *enemy = enemies->items; enemy < enemies->items + pool_count(enemies->pool); enemy++) {
        if (enemy->state == ENEMY_COLLAPSING && enemy->collapse_ticks == 0) { // its last tick
            leave_remains(scene, world, content, enemy);
        }
    }
}
