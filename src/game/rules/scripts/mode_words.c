// The commands and queries with which a script judges a game, or asks how it stands.
#include "../ships/ships.h"
#include "../stage/course.h"
#include "../stage/stage.h"
#include "turn.h"

_Static_assert(QUERY_TALLIED - QUERY_POINTS == MEASURE_TALLY - MEASURE_SCORE, "the two lists must agree");

static bool is_playing(const ScriptTurn *turn)
{
    return turn->sim->world->progress.phase == PHASE_PLAYING;
}

// This and the next take a tick, by when a checkpoint's script has ended with its stage.
int32_t command_win(ScriptTurn *turn, const Arguments *arguments)
{
    (void)arguments;
    if (is_playing(turn)) {
        stage_clear(turn->sim);
    }
    return 1;
}

int32_t command_fail(ScriptTurn *turn, const Arguments *arguments)
{
    if (is_playing(turn)) {
        stage_fail(turn->sim, argument_int(arguments, CLAUSE_SUBJECT, 0));
    }
    return 1;
}

int32_t command_award(ScriptTurn *turn, const Arguments *arguments)
{
    const Sim *sim = turn->sim;
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        const Ship *ship = &sim->world->ships[player];
        if (ship->state != SHIP_ABSENT && ship->state != SHIP_OUT) {
            const bool has_place = turn->enemy || argument_given(arguments, CLAUSE_AT);
            const int64_t points = score_add(sim, player, EARNED_PICKUPS, argument_int(arguments, CLAUSE_SUBJECT, 0));
            report(sim, (Event){EVENT_AWARDED, .player = player, .score = points,
                                .position = has_place ? command_origin(turn, arguments) : ship->position});
        }
    }
    return 0;
}

int32_t command_tally(ScriptTurn *turn, const Arguments *arguments)
{
    ModeCourse *course = &turn->sim->world->progress.course;
    course->tally =
        value_clamp(course->tally + argument_value(arguments, CLAUSE_SUBJECT, 0), value_from_int(VALUE_LIMIT));
    return 0;
}

static Value deal(const ScriptTurn *turn, int32_t deck, int32_t cards)
{
    _Static_assert(MAX_DECKS == 16 && MAX_CARDS == 256, "the refusal names them");
    if (deck < 0 || deck >= MAX_DECKS || cards < 1 || cards > MAX_CARDS) {
        turn->interpreter->refusal = "\"deal\" takes a deck from 0 to 15, and from 1 to 256 cards";
        return 0;
    }
    return value_from_int(course_deal(turn->sim, deck, cards));
}

static Value measured(const World *world, Measure measure)
{
    const int64_t amount = world_measure(world, measure);
    return value_from_int(amount < VALUE_LIMIT ? amount : VALUE_LIMIT);
}

Value query_mode(const ScriptTurn *turn, QueryId query, const Value *arguments)
{
    const World *world = turn->sim->world;
    switch (query) {
    case QUERY_CLOCK:
        return value_from_int(world_clock(world, turn->sim->content));
    case QUERY_LEG:
        return value_from_int(world->progress.course.leg + 1);
    case QUERY_TALLIED:
        return world->progress.course.tally;
    case QUERY_LOT:
        return course_lot(world, arguments[0]);
    case QUERY_DEAL:
        return deal(turn, value_to_int(arguments[0]), value_to_int(arguments[1]));
    default:
        return measured(world, (Measure)(query - QUERY_POINTS));
    }
}
