// Steps the decor: the effects that scripts show, and craters.
#include "effects.h"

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

static void scar(Decor *decor, const World *world, const Content *content, const Enemy *victim)
{
    const EnemyDef *def = &content->enemies[victim->def];
    const Enemy *body = world_enemy(world, victim->parent);
    Crater crater = {0, fixed_to_float(victim->position.x), 0.85f * sqrtf((float)def->size / 100),
                     value_to_int(world->progress.distance - victim->position.y) + FIELD_HEIGHT};
    if (body && content->enemies[body->def].structure) {
        crater = (Crater){victim->parent, fixed_to_float(victim->offset.x), fminf(crater.size, 1.2f),
                          -value_to_int(victim->offset.y)};
    }
    if (def->size > 0 && !def->structure && (crater.deck || def->layer == LAYER_GROUND)) {
        decor->craters[decor->craters_made++ % MAX_CRATERS] = crater;
    }
}

void decor_step(Scene *scene, const World *world, const Content *content, const EventList *events)
{
    step_showings(&scene->decor, world, content);
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->kind == EVENT_EFFECT) {
            show(scene, &content->effects[event->subject], event);
        }
    }
    const Enemies *enemies = &world->enemies;
    for (const Enemy *enemy = enemies->items; enemy < enemies->items + pool_count(enemies->pool); enemy++) {
        if (enemy->state == ENEMY_COLLAPSING && enemy->collapse_ticks == 0) { // its last tick
            scar(&scene->decor, world, content, enemy);
        }
    }
}
