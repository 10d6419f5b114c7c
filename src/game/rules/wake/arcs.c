// A discharge's lightning. It grows as a shortest tree does, always by the least jump, and a few jumps in each tick.
#include "../budget.h"
#include "../enemies/bullets.h"
#include "../enemies/enemies.h"
#include "../ships/ships.h"
#include "../stage/course.h"
#include "wake.h"

enum {
    PATIENCE = 8,      // ticks for which an arc waits for a bullet to come in reach, so that a tap need not be exact
    LONGEST_RUN = 40,  // ticks; a gauge too large to be spent in these at the usual rate is spent faster
    SOURCE_STRIDE = 3, // of the ribbon's points, every so many is a place to jump from
    MAX_SOURCES = MAX_PLAYERS * (1 + 3 * (MAX_RIBBON_TICKS / SOURCE_STRIDE + 1)) + ARC_TIPS,
    STRUCK = INT32_MAX, // in place of a conductor's gap
};

// The places from which an arc can jump.
typedef struct Sources {
    int32_t count;
    Vec2 places[MAX_SOURCES];
} Sources;

// The bullets that it can jump to, in whole pixels and an array for each field, so that the loops over them vectorise.
typedef struct Conductors {
    int32_t count;
    int16_t x[MAX_BULLETS], y[MAX_BULLETS];
    uint16_t bullet[MAX_BULLETS];
    int32_t gap[MAX_BULLETS]; // the square of the distance to the nearest source
} Conductors;

void arc_begin(const Sim *sim, int32_t player)
{
    Ship *ship = &sim->world->ships[player];
    Wake *wake = &ship->wake;
    if (wake->gauge == 0 || wake->arc.running || sim->world->progress.phase != PHASE_PLAYING ||
        course_forbids(sim, WITHOUT_LIGHTNING)) {
        return;
    }
    wake->arc = (Arc){.running = true, .number = wake->arc.number + 1, .spent = wake->gauge};
    wake->gauge = 0;
    report(sim, (Event){EVENT_DISCHARGED, .player = player, .position = ship->position, .strength = wake->arc.spent});
}

static int32_t jump_of(const Sim *sim, const Ship *ship)
{
    return int_min(ship_raised(ship, BOOST_JUMP, ship_wake(ship, sim->content)->jump), FIELD_WIDTH + FIELD_HEIGHT);
}

static void add_ribbon(Sources *sources, const Sim *sim, const Ship *ship)
{
    if (!ship_is_present(ship)) {
        return;
    }
    sources->places[sources->count++] = ship->position;
    for (int32_t strand = 0; strand < ribbon_strands(&sim->content->ships[ship->def]); strand++) {
        for (int32_t i = 0; i < ship->wake.point_count; i += SOURCE_STRIDE) {
            const Vec2 place = ribbon_place(&ship->wake.points[i], strand);
            sources->places[sources->count] = place;
            sources->count += on_field(place, fixed_from_int(FIELD_WIDTH));
        }
    }
}

static void list_sources(Sources *sources, const Sim *sim, int32_t player)
{
    const Arc *arc = &sim->world->ships[player].wake.arc;
    sources->count = 0;
    add_ribbon(sources, sim, &sim->world->ships[player]);
    if (arc->joined) {
        add_ribbon(sources, sim, &sim->world->ships[1 - player]);
    }
    for (int32_t i = 0; i < int_min(arc->tip_count, ARC_TIPS); i++) {
        sources->places[sources->count++] = arc->tips[i];
    }
}

// There must be at least one.
static Vec2 nearest_source(const Sources *sources, Vec2 point)
{
    Vec2 nearest = sources->places[0];
    for (int32_t i = 1; i < sources->count; i++) {
        const bool nearer =
            vec2_length_squared(vec2_sub(sources->places[i], point)) < vec2_length_squared(vec2_sub(nearest, point));
        nearest = nearer ? sources->places[i] : nearest;
    }
    return nearest;
}

static void join_partner(const Sim *sim, int32_t player)
{
    Ship *ship = &sim->world->ships[player];
    Sources own;
    Sources partners;
    partners.count = 0;
    add_ribbon(&partners, sim, &sim->world->ships[1 - player]);
    list_sources(&own, sim, player);
    budget_spend(sim, (Work)own.count * partners.count * WORK_LOOK);
    for (int32_t i = 0; i < partners.count && own.count > 0 && !ship->wake.arc.joined; i++) {
        const Vec2 origin = nearest_source(&own, partners.places[i]);
        if (vec2_within(origin, partners.places[i], fixed_from_int(jump_of(sim, ship)))) {
            ship->wake.arc.joined = true;
            report(sim, (Event){EVENT_ARC_JOINED, .player = player, .position = partners.places[i], .origin = origin});
        }
    }
}

static void list_conductors(Conductors *conductors, const Sim *sim)
{
    const Bullets *bullets = &sim->world->bullets;
    int32_t count = 0;
    for (int32_t i = 0; i < pool_count(bullets->pool); i++) {
        if (on_field((Vec2){bullets->x[i], bullets->y[i]}, 0) && !sim->content->bullets[bullets->def[i]].inert) {
            conductors->x[count] = (int16_t)fixed_floor(bullets->x[i]);
            conductors->y[count] = (int16_t)fixed_floor(bullets->y[i]);
            conductors->bullet[count] = (uint16_t)i;
            conductors->gap[count++] = STRUCK - 1;
        }
    }
    conductors->count = count;
    budget_spend(sim, (Work)pool_count(bullets->pool) * WORK_LOOK);
}

// Counts one more place as a source. Returns the least gap of the conductors that are not struck.
static int32_t narrow_gaps(Conductors *conductors, const Sim *sim, Vec2 source)
{
    const int16_t x = (int16_t)fixed_floor(source.x);
    const int16_t y = (int16_t)fixed_floor(source.y);
    const int32_t count = conductors->count;
    int32_t least = STRUCK;
    for (int32_t i = 0; i < count; i++) {
        const int16_t dx = (int16_t)(conductors->x[i] - x);
        const int16_t dy = (int16_t)(conductors->y[i] - y);
        const int32_t gap = conductors->gap[i];
        conductors->gap[i] = gap == STRUCK ? STRUCK : int_min(gap, dx * dx + dy * dy);
        least = int_min(least, conductors->gap[i]);
    }
    budget_spend(sim, count);
    return least;
}

static void add_tip(Arc *arc, Vec2 place)
{
    arc->tips[arc->tip_count++ % ARC_TIPS] = place;
}

static void pay(const Sim *sim, int32_t player, int64_t points)
{
    Ship *ship = &sim->world->ships[player];
    ship->wake_score += score_add(sim, player, EARNED_WAKE, points);
    score_renew_chain(sim, ship);
    ship->wake.siphoned += ship->boosts[BOOST_SIPHON];
    if (ship->state == SHIP_FLYING) {
        hull_repair(&ship->hull, ship->wake.siphoned / 100);
    }
    ship->wake.siphoned %= 100;
}

static void strike_bullet(const Sim *sim, int32_t player, int32_t bullet)
{
    const Bullets *bullets = &sim->world->bullets;
    Ship *ship = &sim->world->ships[player];
    Arc *arc = &ship->wake.arc;
    const Vec2 place = {bullets->x[bullet], bullets->y[bullet]};
    const int64_t points = (int64_t)++arc->length * ship_wake(ship, sim->content)->score;
    ship->tally.struck++;
    ship->tally.arcs += arc->length == 1;
    ship->tally.longest_arc = int_max(ship->tally.longest_arc, arc->length);
    arc->score += points;
    arc->idle_ticks = 0;
    pay(sim, player, points);
    if (arc->joined && ship_is_present(&sim->world->ships[1 - player])) {
        pay(sim, 1 - player, points);
    }
    if (can_report(sim)) {
        Sources sources;
        list_sources(&sources, sim, player);
        report(sim, (Event){EVENT_ARC_JUMPED, bullets->def[bullet], player, place, .strength = arc->length,
                            .score = points, .origin = sources.count > 0 ? nearest_source(&sources, place) : place});
    }
    add_tip(arc, place);
}

// This tick's jumps. The bullets are removed only afterwards, since removing one renumbers another.
static void jump_to_bullets(const Sim *sim, int32_t player)
{
    const Ship *ship = &sim->world->ships[player];
    const Arc *arc = &ship->wake.arc;
    Sources sources;
    Conductors conductors;
    list_sources(&sources, sim, player);
    list_conductors(&conductors, sim);
    if (conductors.count == 0) {
        return;
    }
    int32_t least = STRUCK;
    for (int32_t i = 0; i < sources.count; i++) {
        least = narrow_gaps(&conductors, sim, sources.places[i]);
    }
    const int32_t jump = jump_of(sim, ship);
    const int32_t leaps = int_max(ship_wake(ship, sim->content)->leaps, arc->spent / LONGEST_RUN);
    for (int32_t left = int_min(leaps, arc->spent - arc->length); left > 0 && least <= jump * jump; left--) {
        int32_t nearest = 0;
        while (conductors.gap[nearest] != least) {
            nearest++;
        }
        conductors.gap[nearest] = STRUCK;
        strike_bullet(sim, player, conductors.bullet[nearest]);
        least = narrow_gaps(&conductors, sim, vec2_from_ints(conductors.x[nearest], conductors.y[nearest]));
    }
    for (int32_t i = conductors.count - 1; i >= 0; i--) {
        if (conductors.gap[i] == STRUCK) {
            bullet_destroy(&sim->world->bullets, conductors.bullet[i]);
        }
    }
}

// The bolt lands between the enemy's edge and its middle, so that on a large one it is seen to hit where it came in.
static void strike_enemies_near(const Sim *sim, int32_t player, Vec2 tip)
{
    Enemies *enemies = &sim->world->enemies;
    Ship *ship = &sim->world->ships[player];
    const WakeDef *def = ship_wake(ship, sim->content);
    Arc *arc = &ship->wake.arc;
    budget_spend(sim, (Work)pool_count(enemies->pool) * WORK_SHAPE);
    for (Enemy *enemy = enemies->items; enemy < enemies->items + pool_count(enemies->pool); enemy++) {
        if (enemy->last_arc[player] == arc->number || !enemy_is_vulnerable(sim->world, enemy)) {
            continue;
        }
        const Vec2 edge = bounds_nearest(enemy_bounds(enemy, sim->content), tip);
        if (vec2_within(edge, tip, fixed_from_int(jump_of(sim, ship)))) {
            const Vec2 place = vec2_add(edge, vec2_scale(vec2_sub(enemy->position, edge), FIXED_ONE / 2));
            enemy->last_arc[player] = arc->number;
            add_tip(arc, place);
            report(sim, (Event){EVENT_ARC_STRUCK, enemy->def, player, place, .strength = arc->length, .origin = tip});
            enemy_damage(sim, enemy, player, def->strike + def->strike_a_jump * arc->spent,
                         &(Contact){.point = place, .normal = {0, FIXED_ONE}});
        }
    }
}

// Lightning does not jump to an enemy from the ribbon: it has to climb the fire. From an enemy it goes on a tick later.
void arc_run(const Sim *sim, int32_t player)
{
    Ship *ship = &sim->world->ships[player];
    Arc *arc = &ship->wake.arc;
    if (!arc->joined && ship_is_present(&sim->world->ships[1 - player])) {
        join_partner(sim, player);
    }
    arc->idle_ticks++;
    if (arc->length < arc->spent) {
        jump_to_bullets(sim, player);
    }
    const int32_t last = arc->tip_count;
    for (arc->probed = int_max(arc->probed, last - ARC_TIPS / 2); arc->probed < last; arc->probed++) {
        strike_enemies_near(sim, player, arc->tips[arc->probed % ARC_TIPS]);
    }
    if (arc->probed == arc->tip_count && (arc->length == arc->spent || arc->idle_ticks >= PATIENCE)) {
        arc->running = false;
        report(sim, (Event){EVENT_ARC_ENDED, .player = player, .position = ship->position, .strength = arc->length,
                            .score = arc->score});
    }
}
