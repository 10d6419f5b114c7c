// The ribbon that a ship trails, and the bullets that it ionises.
#include "../budget.h"
#include "../enemies/bullets.h"
#include "wake.h"

#include <string.h>

enum { POD_EASING = 4 }; // each tick a pod comes this part of the way to its place

const WakeDef *ship_wake(const Ship *ship, const Content *content)
{
    const int32_t wake = content->ships[ship->def].wake;
    return wake == NOT_FOUND ? NULL : &content->wakes[wake];
}

// Returns whether they have moved.
static bool move_pods(Ship *ship, const PodsDef *pods)
{
    const Vec2 way = vec2_sub(ship->buttons & BUTTON_FOCUS ? pods->focused : pods->spread, ship->pod);
    ship->pod = vec2_add(ship->pod, (Vec2){way.x / POD_EASING, way.y / POD_EASING});
    return !vec2_within(way, (Vec2){0}, fixed_from_int(POD_EASING));
}

static void fade(Wake *wake, const WakeDef *def, int32_t tick)
{
    const bool lingers = wake->still_ticks > 0 && wake->still_ticks <= def->linger_ticks;
    for (int32_t i = 0; lingers && i < wake->point_count; i++) {
        wake->points[i].expires++;
    }
    if (wake->points[0].expires <= tick) {
        memmove(wake->points, wake->points + 1, (size_t)--wake->point_count * sizeof wake->points[0]);
    }
}

static void ionise(const Sim *sim, int32_t player, int32_t bullet, int32_t gain)
{
    Bullets *bullets = &sim->world->bullets;
    Ship *ship = &sim->world->ships[player];
    const int32_t full = ship_wake(ship, sim->content)->gauge;
    const int32_t before = ship->wake.gauge;
    bullets->ionised[bullet] |= (uint8_t)BIT(player);
    ship->wake.gauge = int_min(before + gain, full);
    ship->tally.ionised++;
    report(sim, (Event){EVENT_IONISED,
                        bullets->def[bullet],
                        player,
                        {bullets->x[bullet], bullets->y[bullet]},
                        .strength = ship->wake.gauge,
                        .damage = gain});
    if (before < full && ship->wake.gauge == full) {
        report(sim, (Event){EVENT_GAUGE_FULL, .player = player, .position = ship->position});
    }
}

static bool can_be_ionised(const Sim *sim, int32_t player, int32_t bullet)
{
    const Bullets *bullets = &sim->world->bullets;
    return !(bullets->ionised[bullet] & BIT(player)) && !sim->content->bullets[bullets->def[bullet]].inert;
}

// One strand of a ribbon, the newest point first.
typedef struct Strand {
    int32_t count;
    Vec2 places[MAX_RIBBON_TICKS];
    Vec2 least, most; // the corners of a box round them
    Fixed stride;     // no place is further than this from the next, on either axis
} Strand;

static Fixed axis_distance(Vec2 a, Vec2 b)
{
    return int_max(fixed_abs(a.x - b.x), fixed_abs(a.y - b.y));
}

static void trace_strand(Strand *strand, const Wake *wake, int32_t which)
{
    const int32_t count = wake->point_count;
    Vec2 newer = ribbon_place(&wake->points[count - 1], which);
    Vec2 least = newer, most = newer;
    Fixed stride = FIXED_ONE;
    for (int32_t i = 0; i < count; i++) {
        const Vec2 place = ribbon_place(&wake->points[count - 1 - i], which);
        least = (Vec2){int_min(least.x, place.x), int_min(least.y, place.y)};
        most = (Vec2){int_max(most.x, place.x), int_max(most.y, place.y)};
        stride = int_max(stride, axis_distance(place, newer));
        strand->places[i] = newer = place;
    }
    strand->count = count;
    strand->least = least;
    strand->most = most;
    strand->stride = stride;
}

// The newest place within reach of a point, or NOT_FOUND. A place that is far off rules out the next few as well.
static int32_t newest_within(const Strand *strand, Vec2 point, Fixed reach)
{
    for (int32_t i = 0; i < strand->count;) {
        if (vec2_within(strand->places[i], point, reach)) {
            return i;
        }
        i += 1 + int_max(0, axis_distance(strand->places[i], point) - reach) / strand->stride;
    }
    return NOT_FOUND;
}

static void ionise_along(const Sim *sim, int32_t player, const WakeDef *def, const Strand *strand)
{
    Bullets *bullets = &sim->world->bullets;
    const Wake *wake = &sim->world->ships[player].wake;
    const Swarm swarm = bullets_swarm(bullets);
    const Fixed margin = def->width / 2 + sim->content->largest_bullet;
    const Vec2 half = vec2_scale(vec2_sub(strand->most, strand->least), FIXED_ONE / 2);
    const Vec2 centre = vec2_add(strand->least, half);
    const Fixed extent = int_max(half.x, half.y) + margin;
    budget_spend(sim, swarm.count + (Work)strand->count * WORK_LOOK);
    for (int32_t i = swarm_find(&swarm, 0, centre, extent); i < swarm.count;
         i = swarm_find(&swarm, i + 1, centre, extent)) {
        const Vec2 point = {bullets->x[i], bullets->y[i]};
        budget_spend(sim, WORK_LOOK);
        if (fixed_abs(point.x - centre.x) > half.x + margin || fixed_abs(point.y - centre.y) > half.y + margin ||
            !can_be_ionised(sim, player, i)) {
            continue;
        }
        budget_spend(sim, strand->count);
        const int32_t age =
            newest_within(strand, point, def->width / 2 + sim->content->bullets[bullets->def[i]].radius);
        if (age != NOT_FOUND) {
            const int32_t laid = wake->points[wake->point_count - 1 - age].laid;
            ionise(sim, player, i,
                   sim->world->progress.tick - laid < def->fresh_ticks ? def->fresh_gain : def->stale_gain);
        }
    }
}

static inline void lay(Ship *ship, const ShipDef *ship_def, const WakeDef *def, int32_t tick)
{
    Wake *wake = &ship->wake;
    const bool moved =
        (ribbon_strands(ship_def) > 1 && move_pods(ship, &ship_def->pods)) || ship->travel.x || ship->travel.y;
    wake->still_ticks = moved ? 0 : wake->still_ticks + 1;
    if (wake->point_count > 0) {
        fade(wake, def, tick);
    }
    if (moved && wake->point_count < MAX_RIBBON_TICKS) {
        wake->points[wake->point_count++] = (RibbonPoint){ship->position, ship->pod, tick, tick + def->ribbon_ticks};
    }
}

void ribbon_trail(const Sim *sim, Ship *ship, int32_t player)
{
    const WakeDef *def = ship_wake(ship, sim->content);
    if (!def) {
        return;
    }
    const ShipDef *ship_def = &sim->content->ships[ship->def];
    lay(ship, ship_def, def, sim->world->progress.tick);
    if (ship->wake.point_count == 0 || pool_count(sim->world->bullets.pool) == 0) {
        return;
    }
    for (int32_t which = 0; which < ribbon_strands(ship_def); which++) {
        Strand strand;
        trace_strand(&strand, &ship->wake, which);
        ionise_along(sim, player, def, &strand);
    }
}

void ribbon_ionise_circle(const Sim *sim, int32_t player, Vec2 centre, Fixed radius)
{
    const Bullets *bullets = &sim->world->bullets;
    const WakeDef *def = ship_wake(&sim->world->ships[player], sim->content);
    budget_spend(sim, (Work)pool_count(bullets->pool) * WORK_LOOK);
    for (int32_t i = 0; def && i < pool_count(bullets->pool); i++) {
        if (vec2_within((Vec2){bullets->x[i], bullets->y[i]}, centre, radius) && can_be_ionised(sim, player, i)) {
            ionise(sim, player, i, def->stale_gain);
        }
    }
}
