#include "ionwake/game/ghost.h"

#include "ionwake/game/mode.h"

#include <stdlib.h>
#include <string.h>

enum {
    PLACE_UNIT = FIXED_ONE / 32, // of a stored position
    ABSENT = INT16_MIN,          // in place of one
};

struct GhostTick {
    int64_t figure;
    int16_t x[MAX_PLAYERS], y[MAX_PLAYERS];
};

struct Ghost {
    Replay replay; // these three are freed once it is whole
    Content *content;
    World *world;
    GhostTick *ticks; // with room for the whole replay, so that they never move
    Itinerary itinerary;
    GhostTrail trail;
};

static uint64_t add_name(uint64_t hash, const Content *content, ContentKind kind, int32_t index)
{
    const char *name = content_name(content, kind, index);
    return hash_add(hash, (int64_t)hash_bytes(name, strlen(name)));
}

static uint64_t place_of(Milestone milestone, Phase phase, const Content *content)
{
    uint64_t place = add_name(phase, content, KIND_STAGE, milestone.stage);
    if (phase == PHASE_PLAYING) {
        place = add_name(place, content, KIND_CHECKPOINT, milestone.checkpoint);
    }
    if (phase == PHASE_PLAYING && milestone.form != NOT_FOUND) {
        place = add_name(place, content, KIND_ENEMY, content_declaration(content, KIND_FORM, milestone.form)->parent);
        place = add_name(place, content, KIND_FORM, milestone.form);
    }
    return place;
}

static bool is_at(const Waypoint *waypoint, Milestone milestone, Phase phase)
{
    return waypoint->phase == phase &&
           (phase != PHASE_PLAYING ||
            (waypoint->milestone.checkpoint == milestone.checkpoint && waypoint->milestone.form == milestone.form));
}

void itinerary_note(Itinerary *itinerary, const World *world, const Content *content)
{
    const Progress *progress = &world->progress;
    while (itinerary->count > 0 && itinerary->items[itinerary->count - 1].tick >= progress->tick) {
        itinerary->count--;
    }
    const Milestone milestone = world_milestone(world, content);
    if (world_is_over(world) || itinerary->count == MAX_WAYPOINTS ||
        (itinerary->count > 0 && is_at(&itinerary->items[itinerary->count - 1], milestone, progress->phase))) {
        return;
    }
    Waypoint waypoint = {milestone, progress->phase, place_of(milestone, progress->phase, content),
                         .tick = progress->tick, .figure = world_figure(world, content)};
    for (int32_t i = 0; i < itinerary->count; i++) {
        waypoint.visits += itinerary->items[i].place == waypoint.place;
    }
    itinerary->items[itinerary->count++] = waypoint;
}

static void note_tick(Ghost *ghost)
{
    const World *world = ghost->world;
    GhostTick *tick = &ghost->ticks[ghost->trail.tick_count++];
    tick->figure = world_figure(world, ghost->content);
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        const Ship *ship = &world->ships[player];
        tick->x[player] = (int16_t)(ship_is_present(ship) ? ship->position.x / PLACE_UNIT : ABSENT);
        tick->y[player] = (int16_t)(ship->position.y / PLACE_UNIT);
    }
    itinerary_note(&ghost->itinerary, world, ghost->content);
    ghost->trail.waypoint_count = ghost->itinerary.count;
}

static void let_go_of_game(Ghost *ghost)
{
    replay_free(&ghost->replay);
    content_free(ghost->content);
    free(ghost->world);
    ghost->content = NULL;
    ghost->world = NULL;
}

Ghost *ghost_create(const Replay *replay, Content *content, Error *error)
{
    Ghost *ghost = memory_alloc(1, sizeof *ghost);
    ghost->replay = *replay;
    ghost->content = content;
    ghost->world = world_create();
    if (!world_start(ghost->world, content, &replay->start, error)) {
        ghost_free(ghost);
        return NULL;
    }
    ghost->ticks = memory_alloc((size_t)replay->inputs.count + 1, sizeof *ghost->ticks);
    ghost->trail = (GhostTrail){.ticks = ghost->ticks, .waypoints = ghost->itinerary.items};
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        ghost->trail.ships[player] = content_declaration(content, KIND_SHIP, ghost->world->ships[player].def)->name;
    }
    note_tick(ghost);
    return ghost;
}

void ghost_free(Ghost *ghost)
{
    if (ghost) {
        let_go_of_game(ghost);
        free(ghost->ticks);
        free(ghost);
    }
}

bool ghost_trace(Ghost *ghost, Deadline deadline, Error *error)
{
    if (ghost->trail.whole) {
        return true;
    }
    bool ok = true;
    while (ok && replay_has_more(&ghost->replay, ghost->world) && ghost->world->progress.phase != PHASE_FAULT) {
        ok = replay_step(&ghost->replay, ghost->world, ghost->content, NULL, error);
        if (ok) {
            note_tick(ghost);
            if (deadline_has_passed(deadline)) {
                return true;
            }
        }
    }
    ghost->trail.whole = true;
    ghost->trail.cleared = ok && world_is_cleared(ghost->world, ghost->content);
    let_go_of_game(ghost);
    return ok;
}

GhostTrail ghost_trail(const Ghost *ghost)
{
    return ghost->trail;
}

// A stretch that both games have flown.
typedef struct SharedStretch {
    const Waypoint *own, *ghosts; // where it begins in each
    int32_t last;                 // the ghost's last tick in it
    bool in_step;                 // the stretch before took both as long, so the ghost came here without a jump
} SharedStretch;

static const Waypoint *find_waypoint(const GhostTrail *trail, const Waypoint *wanted)
{
    for (const Waypoint *each = trail->waypoints; each < trail->waypoints + trail->waypoint_count; each++) {
        if (each->place == wanted->place && each->visits == wanted->visits) {
            return each;
        }
    }
    return NULL;
}

// The latest that the game has come to by this tick. With none in common, it is the start of both.
static SharedStretch find_stretch(const GhostTrail *trail, const Itinerary *itinerary, int32_t now)
{
    SharedStretch stretch = {itinerary->items, trail->waypoints, trail->tick_count - 1, true};
    for (const Waypoint *own = itinerary->items + itinerary->count - 1; own > itinerary->items; own--) {
        const Waypoint *ghosts = own->tick <= now ? find_waypoint(trail, own) : NULL;
        if (ghosts) {
            stretch.own = own;
            stretch.ghosts = ghosts;
            stretch.in_step = ghosts > trail->waypoints && own->tick - own[-1].tick == ghosts->tick - ghosts[-1].tick;
            break;
        }
    }
    if (stretch.ghosts + 1 < trail->waypoints + trail->waypoint_count) {
        stretch.last = stretch.ghosts[1].tick - 1;
    }
    return stretch;
}

static Vec2 position_at(const GhostTick *tick, int32_t player)
{
    return (Vec2){tick->x[player] * PLACE_UNIT, tick->y[player] * PLACE_UNIT};
}

static GhostShip ship_at(const GhostTrail *trail, int32_t tick, int32_t player, bool moving, const Content *content)
{
    const GhostTick *now = &trail->ticks[tick];
    const GhostTick *before = moving && tick > 0 && now[-1].x[player] != ABSENT ? now - 1 : now;
    if (now->x[player] == ABSENT) {
        return (GhostShip){0};
    }
    return (GhostShip){true, int_max(0, program_find(&content->program, KIND_SHIP, trail->ships[player].text)),
                       position_at(now, player), vec2_sub(position_at(now, player), position_at(before, player))};
}

// Where both games have the same time to score in, what counts is how each stood at the same moment.
static bool keeps_time(const ModeDef *mode)
{
    return mode && !(mode->measure == MEASURE_TIME && mode->least) && (mode->clock > 0 || mode->mission);
}

Race ghost_race(const GhostTrail *trail, const Itinerary *itinerary, const World *world, const Content *content)
{
    if (trail->waypoint_count == 0 || itinerary->count == 0) {
        return (Race){.state = RACE_NONE};
    }
    const ModeDef *mode = world_mode(world, content);
    const int32_t now = world->progress.tick;
    const SharedStretch stretch = keeps_time(mode)
                                      ? (SharedStretch){itinerary->items, trail->waypoints, trail->tick_count - 1, true}
                                      : find_stretch(trail, itinerary, now);
    const int32_t flown = now - stretch.own->tick;
    const int32_t due = stretch.ghosts->tick + flown;
    const int32_t tick = int_min(due, stretch.last);
    const bool at_its_end = due > stretch.last && stretch.last == trail->tick_count - 1;
    if (at_its_end && !trail->whole) {
        return (Race){.state = RACE_NONE};
    }
    Race race = {RACE_ON, .settled = due > tick ? tick - due : stretch.in_step ? now : flown};
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        race.ships[player] = ship_at(trail, tick, player, due == tick, content);
    }
    // Against the clock both figures run on together, until the ghost has to wait. A result is set against a result.
    const bool ended = trail->whole && world_is_cleared(world, content);
    const int64_t ahead = world_figure(world, content) - trail->ticks[ended ? trail->tick_count - 1 : tick].figure;
    race.lead = mode && mode->least ? -ahead : ahead;
    if ((at_its_end || ended) && trail->whole && !trail->cleared && mode && mode->least) {
        race.state = RACE_OUTLASTED;
    }
    return race;
}
