// Steps the Wake's part of the scene. The files in wake/ draw it.
#include "effects.h"

#include <math.h>

enum {
    RIBBON_BOLT = 22, // pixels: about how long each bolt along a ribbon is
    RIBBON_BOLTS_A_TICK = 3,
    COOLING_TICKS = 26, // in which a bolt fades once its arc has ended
    GLOOMY_ARC = 30,    // bullets: an arc of so many darkens the ground fully
};

static const float IDLE_HEAT = 0.62f; // of a branch that has stopped growing while its arc runs on

static FramePoint point_of(Vec2 position)
{
    return (FramePoint){fixed_to_float(position.x), fixed_to_float(position.y)};
}

static int32_t find_feeder(const Lightning *lightning, const Bolt *bolt)
{
    for (int32_t i = 0; i < MAX_BOLTS; i++) {
        const Bolt *other = &lightning->bolts[i];
        if (other->heat > 0 && other->player == bolt->player && other->arc == bolt->arc &&
            other->kind != BOLT_ALONG_RIBBON && other->to.x == bolt->from.x && other->to.y == bolt->from.y) {
            return i;
        }
    }
    return NOT_FOUND;
}

// Current runs through all the bolts that lead to the new one, which heats and thickens them.
static void add_bolt(Lightning *lightning, const World *world, Bolt bolt)
{
    const int32_t place = lightning->next_bolt;
    lightning->next_bolt = (place + 1) % MAX_BOLTS;
    lightning->bolts[place].heat = 0;
    for (Bolt *other = lightning->bolts; other < lightning->bolts + MAX_BOLTS; other++) {
        other->parent = other->parent == place ? NOT_FOUND : other->parent;
    }
    bolt.arc = world->ships[bolt.player].wake.arc.number;
    bolt.heat = 1;
    bolt.parent = bolt.kind == BOLT_ALONG_RIBBON ? NOT_FOUND : find_feeder(lightning, &bolt);
    lightning->bolts[place] = bolt;
    for (int32_t i = bolt.parent; i != NOT_FOUND; i = lightning->bolts[i].parent) {
        lightning->bolts[i].load++;
        lightning->bolts[i].heat = 1;
    }
}

// From the ship down to the ribbon's tail.
static void light_ribbon(Lightning *lightning, const World *world, const Content *content, int32_t player)
{
    const Ship *ship = &world->ships[player];
    for (int32_t strand = 0; strand < ribbon_strands(&content->ships[ship->def]); strand++) {
        FramePoint from = point_of(ship->position);
        int32_t count = 0;
        for (int32_t i = ship->wake.point_count - 1; i >= 0; i--) {
            const FramePoint to = point_of(ribbon_place(&ship->wake.points[i], strand));
            if (i == 0 || frame_distance(from, to) >= RIBBON_BOLT) {
                add_bolt(lightning, world,
                         (Bolt){BOLT_ALONG_RIBBON, from, to, player, .load = strand == 0 ? 30 : 4,
                                .age = -count++ / RIBBON_BOLTS_A_TICK});
                from = to;
            }
        }
    }
    lightning->ships[player].lead = point_of(ship->position);
}

// Beside the ship, on the side that its ribbon trails to: the ship is flying away from there.
static FramePoint figure_place(const Ship *ship)
{
    const FramePoint at = point_of(ship->position);
    const bool left = at.x > FIELD_WIDTH - 150 || (at.x > 150 && ship->travel.x > 0);
    return (FramePoint){at.x + (left ? -104.0f : 104.0f), fmaxf(120, fminf(at.y + 16, FIELD_HEIGHT - 84))};
}

static void strike_bullet(Lightning *lightning, const World *world, const Event *event)
{
    WakeLook *look = &lightning->ships[event->player];
    const FramePoint to = point_of(event->position);
    add_bolt(lightning, world, (Bolt){BOLT_TO_BULLET, point_of(event->origin), to, .player = event->player});
    lightning->medals[lightning->next_medal] = (ArcMedal){to, event->player, MEDAL_TICKS};
    lightning->next_medal = (lightning->next_medal + 1) % MAX_MEDALS;
    if (event->strength == 1) {
        look->figure.at = figure_place(&world->ships[event->player]);
    }
    look->figure.length = event->strength;
    look->figure.score = world->ships[event->player].wake.arc.score;
    look->figure.left = ARC_FIGURE_TICKS;
}

static void take_event(Lightning *lightning, const World *world, const Content *content, const Event *event)
{
    const Bolt bolt = {BOLT_TO_ENEMY, point_of(event->origin), point_of(event->position), event->player, .load = 40};
    switch (event->kind) {
    case EVENT_IONISED:
        lightning->ships[event->player].gain = 1;
        break;
    case EVENT_GAUGE_LOST:
        lightning->ships[event->player].lost = event->strength;
        lightning->ships[event->player].loss_left = GAUGE_LOSS_TICKS;
        lightning->ships[event->player].gauge = 0;
        break;
    case EVENT_DISCHARGED:
        light_ribbon(lightning, world, content, event->player);
        break;
    case EVENT_ARC_JUMPED:
        strike_bullet(lightning, world, event);
        break;
    case EVENT_ARC_JOINED:
        light_ribbon(lightning, world, content, 1 - event->player);
        add_bolt(lightning, world, (Bolt){BOLT_TO_BULLET, bolt.from, bolt.to, bolt.player, .load = bolt.load});
        break;
    case EVENT_ARC_STRUCK:
        add_bolt(lightning, world, bolt);
        break;
    default:
        break;
    }
}

static void cool(Lightning *lightning, const World *world)
{
    for (Bolt *bolt = lightning->bolts; bolt < lightning->bolts + MAX_BOLTS; bolt++) {
        const Arc *arc = &world->ships[bolt->player].wake.arc;
        if (bolt->heat > 0) {
            const float fed = bolt->kind == BOLT_TO_BULLET ? IDLE_HEAT : 1;
            const float least = arc->running && arc->number == bolt->arc ? fminf(fed, bolt->heat) : 0;
            bolt->heat = fmaxf(least, bolt->heat - 1.0f / COOLING_TICKS);
            bolt->age++;
        }
    }
    for (ArcMedal *medal = lightning->medals; medal < lightning->medals + MAX_MEDALS; medal++) {
        medal->left = int_max(0, medal->left - 1);
    }
}

static void follow_wake(Lightning *lightning, const World *world, const WakeDef *def, int32_t player)
{
    const Ship *ship = &world->ships[player];
    WakeLook *look = &lightning->ships[player];
    look->gauge += ((float)ship->wake.gauge / (float)int_max(def->gauge, 1) - look->gauge) * 0.3f;
    look->gain = fmaxf(0, look->gain - 0.1f);
    look->heat = ship->wake.arc.running ? 1 : fmaxf(0, look->heat - 1.0f / COOLING_TICKS);
    look->loss_left = int_max(0, look->loss_left - 1);
    look->figure.left = int_max(0, look->figure.left - 1);
    const FramePoint at = point_of(ship->position);
    if (ship->wake.arc.running && ship_is_present(ship) && frame_distance(look->lead, at) >= RIBBON_BOLT) {
        add_bolt(lightning, world, (Bolt){BOLT_ALONG_RIBBON, at, look->lead, player, .load = 30});
        look->lead = at;
    }
}

void lightning_step(Lightning *lightning, const World *world, const Content *content, const EventList *events)
{
    if (!world->progress.has_wake) {
        return;
    }
    cool(lightning, world);
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        take_event(lightning, world, content, event);
    }
    float gloom = 0;
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        const Ship *ship = &world->ships[player];
        const WakeDef *def = ship->state == SHIP_ABSENT ? NULL : ship_wake(ship, content);
        if (def) {
            follow_wake(lightning, world, def, player);
            gloom = fmaxf(gloom, lightning->ships[player].heat * unit_clamp((float)ship->wake.arc.length / GLOOMY_ARC));
        }
    }
    // The light comes back slowly, so that one arc after another cannot make the ground flicker.
    lightning->gloom = fmaxf(lightning->gloom - 0.025f, fminf(gloom, lightning->gloom + 0.15f));
}
