// The search for a mission's gold. The ace has the first try, and then comes a beam search over copies of the World.
//
// Every few ticks, each game that it still holds is flown on in several ways, and the most promising of those are kept.
// Promise is the mission's own figure, and after that whatever tends to lead to a figure: damage done, bullets ionised,
// pick-ups caught. The rules apply the mission's restrictions; the search reads them only to spare itself vain tries.
//
// A figure often has to wait, as a long arc does for a full gauge. So games compete for room only within a group: with
// those whose gauge is about as full and that have as many bombs, or that began a charge shot at the same time. A place
// on the field holds only the best of a group, which also leaves some out of any one danger.
//
// The moves of a stride are flown on all cores, and then judged in the order in which they were listed.
#include "gold_search.h"

#include "ionwake/game/hand_worlds.h"
#include "ionwake/game/pilot.h"
#include "tactics.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    STRIDE = 8,          // ticks for which a move is held
    GAUGE_CLASSES = 5,   // four quarters of the gauge, and an arc that is running
    PURSUE = DIRECTIONS, // as a heading: where the bot would go
    STAY,
    HEADINGS,
    TURNS_TRIED = 4,    // of the headings, at each stride
    FLIGHT_STRIDES = 4, // in which a charge shot crosses the field
};

// What things are worth.
enum {
    WORTH_OF_GOLD = 1000000, // for the figure that gold needs
    WORTH_OF_CHECKPOINT = 100000,
    COST_OF_HIT = 250000,
    WORTH_OF_KILL = 4000, // and of as much damage
    WORTH_OF_FORM = 20000,
    HARM_IN_A_RACE = 10, // times as much, since there the figure says nothing of progress
    WORTH_OF_PICKUP = 3000,
    WORTH_OF_TALLY = 3000,
    WORTH_OF_JUMP = 400, // in the gauge
    WORTH_OF_BULLET = 300,
    COST_OF_BOMB = 20000,
    COST_OF_PIXEL = 4,   // from where the bot would be
    COST_OF_CHANGE = 60, // of move, so that the way looks flown and is small to store
};

typedef struct Effort {
    int32_t width;     // how many games of each group are kept
    int32_t cell;      // pixels a side, of a place
    int32_t foresight; // ticks for which a game is let run before it is judged, so that bullets can reach its ribbon
} Effort;

// Of one try after another.
static const Effort EFFORTS[] = {{16, 40, 0}, {12, 40, 24}, {48, 30, 0}};

typedef struct Manoeuvre {
    uint8_t heading; // a direction, PURSUE or STAY
    uint8_t buttons; // Bomb and Charge are only tapped
    uint8_t windup;  // which stride of a charge shot this is, from 1 until it has flown; else 0
} Manoeuvre;

// A move that some kept game has made, and the one before it.
typedef struct Stride {
    int32_t before; // NOT_FOUND for the first
    PlayerInput inputs[STRIDE];
} Stride;

// What has come of a move.
typedef enum Outcome {
    OUTCOME_NONE, // the game is lost, or there was no time to fly it
    OUTCOME_GOES_ON,
    OUTCOME_DECISIVE, // the mission is cleared, or a script has gone wrong
} Outcome;

typedef struct Contender {
    void *pack; // of the World; null until it is kept
    int32_t parent;
    Manoeuvre move;
    Outcome outcome;
    int32_t stride; // its latest, or NOT_FOUND
    int64_t toll;   // for its changes of move
    int64_t promise;
    int32_t group, cell, order;
} Contender;

typedef ARRAY(Contender) Contenders;

typedef struct GoldSearch {
    const Content *content;
    const ModeDef *mission;
    World *world;
    HandWorlds hands;
    Deadline deadline;
    Random random;
    Effort effort;
    ARRAY(Stride) strides;
    Contenders kept, tried, chosen; // the last is what `kept` will be after this stride
    Replay *best;                   // the way to the best clear so far
    bool cleared;
    int64_t figure; // of that
    int32_t hits;
    Error fault; // empty, unless a script has gone wrong in some game
} GoldSearch;

static int32_t strides_to_charge(const Ship *ship, const Content *content)
{
    return (ship_reload_ticks(ship, content, ROLE_CHARGE) + STRIDE - 1) / STRIDE;
}

// Makes the World the contender's, by flying its move on from its parent's.
static void fly(const GoldSearch *search, const Contender *contender, World *world, PlayerInput inputs[STRIDE])
{
    const Manoeuvre move = contender->move;
    world_unpack(world, search->kept.items[contender->parent].pack);
    const Aim aim = move.heading == PURSUE ? tactics_aim(world, search->content, 0) : (Aim){0};
    const bool charges = move.windup > 0 && move.windup <= strides_to_charge(&world->ships[0], search->content);
    for (int32_t i = 0; i < STRIDE; i++) {
        PlayerInput input = move.heading == PURSUE ? tactics_pursue(world, search->content, 0, aim)
                            : move.heading == STAY ? (PlayerInput){0}
                                                   : tactics_push(move.heading, 0);
        input.buttons = i == 0 ? move.buttons : move.buttons & (BUTTON_FIRE | BUTTON_FOCUS);
        input.buttons |= charges ? BUTTON_CHARGE : 0;
        inputs[i] = input;
        world_step(world, search->content, (TickInput){{input}}, NULL);
    }
}

static int64_t worth_of_damage(const World *world)
{
    int64_t worth = 0;
    for (int32_t i = 0; i < pool_count(world->enemies.pool); i++) {
        const Enemy *enemy = &world->enemies.items[i];
        const int64_t whole = enemy->form > 0 ? WORTH_OF_FORM : WORTH_OF_KILL;
        if (enemy->hull.full > 0 && (enemy->state == ENEMY_ALIVE || enemy->form > 0)) {
            worth += whole * (enemy->hull.full - enemy->hull.points) / enemy->hull.full + whole * enemy->form;
        }
    }
    return worth;
}

static bool courts_hits(const ModeDef *mission)
{
    return mission->measure == MEASURE_HITS && !mission->least;
}

static bool can_discharge(const GoldSearch *search, const Ship *ship)
{
    return ship_wake(ship, search->content) && !(search->mission->without & BIT(WITHOUT_LIGHTNING));
}

// About what a gauge would add to the figure if it were well spent. It may leave the longest arc as it is, but more is
// still better.
static int64_t figure_in_gauge(const GoldSearch *search, const Ship *ship)
{
    const WakeDef *wake = ship_wake(ship, search->content);
    const Measure measure = search->mission->measure;
    const int64_t jumps = ship->wake.gauge * 3 / 4;
    if (!can_discharge(search, ship) || search->mission->least) {
        return 0;
    }
    return measure == MEASURE_SCORE                                      ? jumps * jumps / 2 * wake->score
           : measure == MEASURE_LONGEST_ARC || measure == MEASURE_STRUCK ? jumps
                                                                         : 0;
}

// Lets an arc run out first, or one that has only begun would always lose to one that is ending. That time is not
// counted.
static int64_t promise_of(const GoldSearch *search, World *world)
{
    const ModeDef *mission = search->mission;
    Ship *ship = &world->ships[0];
    const Tally *tally = &ship->tally;
    const int32_t time = world->progress.course.time;
    const int32_t until = world->progress.tick + search->effort.foresight;
    while ((ship->wake.arc.running || world->progress.tick < until) && world->progress.phase == PHASE_PLAYING) {
        ship->safe_ticks = TICKS_PER_SECOND;
        world_step(world, search->content, (TickInput){0}, NULL);
    }
    const int64_t scale = mission->medals[mission->least ? MEDAL_BRONZE : MEDAL_GOLD];
    const int64_t measured = mission->measure == MEASURE_TIME
                                 ? time
                                 : world_measure(world, mission->measure) + figure_in_gauge(search, ship);
    const int64_t figure = measured < VALUE_LIMIT ? measured : VALUE_LIMIT;
    const Vec2 astray = vec2_sub(tactics_aim(world, search->content, 0).goal, ship->position);
    const int64_t worth_of_wake = (int64_t)ship->wake.gauge * WORTH_OF_JUMP +
                                  ((int64_t)tally->ionised + tally->struck + tally->longest_arc) * WORTH_OF_BULLET;
    const int64_t worth_of_harm = ((int64_t)tally->kills * WORTH_OF_KILL + worth_of_damage(world)) *
                                  (mission->measure == MEASURE_TIME ? HARM_IN_A_RACE : 1);
    const bool shuns_tally = mission->measure == MEASURE_TALLY && mission->least;
    return (mission->least ? -figure : figure) * WORTH_OF_GOLD / scale +
           ((int64_t)world->progress.course.leg * PROGRAM_MAX_DECLARATIONS + world->progress.checkpoint -
            search->content->stages[world->progress.stage].first_checkpoint) *
               WORTH_OF_CHECKPOINT +
           worth_of_harm + (int64_t)tally->pickups * WORTH_OF_PICKUP +
           (shuns_tally ? 0 : world_measure(world, MEASURE_TALLY) * WORTH_OF_TALLY) +
           (can_discharge(search, ship) ? worth_of_wake : 0) -
           (courts_hits(mission) ? 0 : (int64_t)tally->hits * COST_OF_HIT) - (int64_t)tally->bombs * COST_OF_BOMB -
           (int64_t)fixed_floor(fixed_abs(astray.x) + fixed_abs(astray.y) / 2) * COST_OF_PIXEL;
}

static bool has_gold(const GoldSearch *search)
{
    return search->cleared && mode_medal(search->mission, search->figure) == MEDAL_GOLD;
}

// If the game that has just been flown is the best clear so far, makes room for its way and returns true.
static bool beats_best(GoldSearch *search)
{
    const World *world = search->world;
    if (world->progress.phase == PHASE_FAULT) {
        search->fault = world->fault;
    }
    const int64_t figure = world_figure(world, search->content);
    const int32_t hits = world->ships[0].tally.hits;
    const bool both_gold = has_gold(search) && mode_medal(search->mission, figure) == MEDAL_GOLD;
    const bool hits_decide = figure == search->figure || (both_gold && hits != search->hits);
    const bool better = hits_decide ? hits < search->hits : (figure < search->figure) == search->mission->least;
    if (!world_is_cleared(world, search->content) || (search->cleared && !better)) {
        return false;
    }
    search->cleared = true;
    search->figure = figure;
    search->hits = hits;
    Replay *best = search->best;
    best->inputs.count = best->inputs.capacity = world->progress.tick;
    free(best->inputs.items);
    best->inputs.items = memory_alloc((size_t)best->inputs.count, sizeof(TickInput));
    return true;
}

static void try_ace(GoldSearch *search, const World *start)
{
    World *world = search->world;
    Pilot *ace = pilot_create(PILOT_ACE);
    TickInput *way = memory_alloc(LONGEST_MISSION, sizeof *way);
    world_copy(world, start);
    while (!world_is_over(world) && world->progress.tick < LONGEST_MISSION && !deadline_has_passed(search->deadline)) {
        TickInput *input = &way[world->progress.tick];
        input->players[0] = pilot_input(ace, world, search->content).players[0];
        world_step(world, search->content, *input, NULL);
    }
    if (beats_best(search)) {
        memcpy(search->best->inputs.items, way, (size_t)world->progress.tick * sizeof *way);
    }
    free(way);
    pilot_free(ace);
}

// Writes out the way that ends with these inputs, after that stride.
static void trace_way(GoldSearch *search, int32_t stride, const PlayerInput *inputs)
{
    Replay *best = search->best;
    for (int32_t tick = best->inputs.count - 1; tick >= 0; tick--) {
        best->inputs.items[tick].players[0] = inputs[tick % STRIDE];
        if (tick % STRIDE == 0 && tick > 0) {
            inputs = search->strides.items[stride].inputs;
            stride = search->strides.items[stride].before;
        }
    }
}

// Games that are waiting for the same thing have the same group.
static int32_t group_of(const GoldSearch *search, const Ship *ship, Manoeuvre move)
{
    const WakeDef *wake = ship_wake(ship, search->content);
    const int32_t gauge_class = ship->wake.arc.running ? GAUGE_CLASSES - 1
                                : can_discharge(search, ship)
                                    ? ship->wake.gauge * (GAUGE_CLASSES - 1) / (wake->gauge + 1)
                                    : 0;
    return move.windup > 0 ? -move.windup : ship->bombs * GAUGE_CLASSES + gauge_class;
}

static void try_move(void *context, int32_t index, int32_t hand)
{
    GoldSearch *search = context;
    if (deadline_has_passed(search->deadline)) {
        return;
    }
    Contender *tried = &search->tried.items[index];
    const Contender *parent = &search->kept.items[tried->parent];
    World *world = hand_world(&search->hands, hand);
    const Ship *ship = &world->ships[0];
    PlayerInput inputs[STRIDE];
    fly(search, tried, world, inputs);
    const bool wrecked = ship->state != SHIP_FLYING && ship->reserve == 0 && !search->mission->respawns;
    if (world->progress.phase == PHASE_FAULT || world_is_cleared(world, search->content)) {
        tried->outcome = OUTCOME_DECISIVE;
    } else if (!wrecked && !world_is_over(world)) {
        tried->outcome = OUTCOME_GOES_ON;
        tried->toll =
            parent->toll + (memcmp(&tried->move, &parent->move, sizeof tried->move) != 0 ? COST_OF_CHANGE : 0);
        tried->group = group_of(search, ship, tried->move);
        tried->cell = fixed_floor(ship->position.y) / search->effort.cell * FIELD_WIDTH +
                      fixed_floor(ship->position.x) / search->effort.cell;
        tried->promise = promise_of(search, world) - tried->toll;
    }
}

// Notes the clears and the first fault, and leaves in `tried` only the games that go on.
static void judge_moves(GoldSearch *search)
{
    int32_t going = 0;
    for (int32_t i = 0; i < search->tried.count && !search->fault.text[0]; i++) {
        const Contender *tried = &search->tried.items[i];
        if (tried->outcome == OUTCOME_GOES_ON) {
            search->tried.items[going++] = *tried;
        } else if (tried->outcome == OUTCOME_DECISIVE) {
            PlayerInput inputs[STRIDE];
            fly(search, tried, search->world, inputs);
            if (beats_best(search)) {
                trace_way(search, search->kept.items[tried->parent].stride, inputs);
            }
        }
    }
    search->tried.count = search->fault.text[0] ? 0 : going;
}

static void list_move(GoldSearch *search, int32_t parent, Manoeuvre move)
{
    const Contender tried = {.parent = parent, .move = move, .order = search->tried.count};
    ARRAY_PUSH(search->tried, tried);
}

// Its last heading and some others with the buttons as they were, one heading with each change of button, and
// the start of a charge shot.
static void list_moves(GoldSearch *search, int32_t index)
{
    const Contender *parent = &search->kept.items[index];
    world_unpack(search->world, parent->pack);
    const Ship *ship = &search->world->ships[0];
    const uint8_t held = parent->move.buttons & (BUTTON_FIRE | BUTTON_FOCUS);
    const int32_t first = random_between(&search->random, 0, HEADINGS - 1);
    const bool winds_on =
        parent->move.windup > 0 && parent->move.windup < strides_to_charge(ship, search->content) + FLIGHT_STRIDES;
    const uint8_t windup = winds_on ? (uint8_t)(parent->move.windup + 1) : 0;
    list_move(search, index, (Manoeuvre){parent->move.heading, held, windup});
    for (int32_t i = 0; i < TURNS_TRIED; i++) {
        const int32_t heading = (first + 3 * i) % HEADINGS;
        if (heading != parent->move.heading) {
            list_move(search, index, (Manoeuvre){(uint8_t)heading, held, windup});
        }
    }
    const uint8_t changes[] = {BUTTON_FOCUS, BUTTON_FIRE,
                               ship->wake.gauge > 0 && can_discharge(search, ship) ? BUTTON_CHARGE : 0,
                               ship->bombs > 0 ? BUTTON_BOMB : 0};
    for (int32_t i = 0; i < COUNT_OF(changes); i++) {
        const int32_t heading = random_between(&search->random, 0, HEADINGS - 1);
        if (changes[i]) {
            list_move(search, index, (Manoeuvre){(uint8_t)heading, held ^ changes[i], windup});
        }
    }
    if (!winds_on && !(search->mission->without & BIT(WITHOUT_SHOTS))) {
        list_move(search, index, (Manoeuvre){parent->move.heading, held, 1});
    }
}

// A total order, so that every qsort gives the same result.
static int compare_promise(const void *first, const void *second)
{
    const Contender *a = first;
    const Contender *b = second;
    return a->promise != b->promise ? (a->promise < b->promise ? 1 : -1) : a->order - b->order;
}

static void forget(Contenders *contenders)
{
    for (int32_t i = 0; i < contenders->count; i++) {
        free(contenders->items[i].pack);
    }
    contenders->count = 0;
}

static bool has_room(const Contenders *chosen, const Contender *tried, int32_t width)
{
    int32_t rivals = 0;
    for (int32_t i = 0; i < chosen->count; i++) {
        if (chosen->items[i].group == tried->group) {
            rivals += chosen->items[i].cell == tried->cell ? width : 1;
        }
    }
    return rivals < width;
}

// Those that are kept are flown again, which costs less than packing every one that is tried.
static void pack_chosen(void *context, int32_t index, int32_t hand)
{
    GoldSearch *search = context;
    Contender *chosen = &search->chosen.items[index];
    World *world = hand_world(&search->hands, hand);
    size_t size = 0;
    fly(search, chosen, world, search->strides.items[chosen->stride].inputs);
    chosen->pack = world_pack(world, &size);
}

static void keep_the_best(GoldSearch *search)
{
    if (search->tried.count > 0) {
        qsort(search->tried.items, (size_t)search->tried.count, sizeof(Contender), compare_promise);
    }
    for (int32_t i = 0; i < search->tried.count; i++) {
        Contender tried = search->tried.items[i];
        if (has_room(&search->chosen, &tried,
                     tried.move.windup > 0 ? search->effort.width / 4 : search->effort.width)) {
            const Stride stride = {.before = search->kept.items[tried.parent].stride};
            tried.stride = search->strides.count;
            ARRAY_PUSH(search->strides, stride);
            ARRAY_PUSH(search->chosen, tried);
        }
    }
    parallel_for(search->chosen.count, pack_chosen, search);
    forget(&search->kept);
    free(search->kept.items);
    search->kept = search->chosen;
    search->chosen = (Contenders){0};
    search->tried.count = 0;
}

// The way is shown to players, so gold with a hit will do only if nothing cleaner is found.
static bool is_done(const GoldSearch *search)
{
    return has_gold(search) && (search->hits == 0 || courts_hits(search->mission));
}

static void search_once(GoldSearch *search, const World *start, Effort effort)
{
    search->effort = effort;
    search->random = (Random){0};
    size_t size = 0;
    const Contender first = {world_pack(start, &size), .move = {STAY, BUTTON_FIRE, 0}, .stride = NOT_FOUND};
    ARRAY_PUSH(search->kept, first);
    for (int32_t tick = 0; tick < LONGEST_MISSION && search->kept.count > 0 && !is_done(search); tick += STRIDE) {
        for (int32_t i = 0; i < search->kept.count && !search->fault.text[0]; i++) {
            list_moves(search, i);
        }
        parallel_for(search->tried.count, try_move, search);
        judge_moves(search);
        keep_the_best(search);
    }
    forget(&search->kept);
    search->strides.count = 0;
}

// Cuts the way at the mission's end, or leads it on through the results.
static void finish_way(GoldSearch *search, const World *start)
{
    Replay *way = search->best;
    World *world = search->world;
    world_copy(world, start);
    while (search->cleared && !world_is_over(world)) {
        if (!replay_has_more(way, world)) {
            ARRAY_PUSH(way->inputs, (TickInput){0});
        }
        world_step(world, search->content, way->inputs.items[world->progress.tick], NULL);
    }
    way->inputs.count = world->progress.tick;
}

bool gold_search(Replay *proof, const World *start, const Content *content, Deadline deadline, Error *error)
{
    GoldSearch search = {content, &content->modes[start->progress.course.mode], world_create(), .deadline = deadline,
                         .best = proof};
    try_ace(&search, start);
    for (int32_t i = 0; i < COUNT_OF(EFFORTS) && !is_done(&search); i++) {
        search_once(&search, start, EFFORTS[i]);
    }
    finish_way(&search, start);
    free(search.kept.items);
    free(search.tried.items);
    free(search.strides.items);
    hand_worlds_free(&search.hands);
    free(search.world);
    const char *why = deadline_has_passed(deadline) ? "the search ran out of time" : "no way to gold was found";
    if (search.fault.text[0]) {
        *error = search.fault;
    } else if (!search.cleared) {
        error_set(error, "mission \"%s\": %s, nor any way to clear it", search.mission->name.text, why);
    } else {
        error_set(error, "mission \"%s\": %s; gold is %" PRId64 ", and the best figure found is %" PRId64,
                  search.mission->name.text, why, search.mission->medals[MEDAL_GOLD], search.figure);
    }
    return has_gold(&search) && !search.fault.text[0];
}
