// What scripts say: advice and dialogue to the players, and prints to their author.
#include "speech.h"

#include "turn.h"

enum {
    BYTES_A_TICK = 2, // at which a line is written out
    PAUSE_TICKS = 30, // after it has been read
    DEAF_TICKS = 12,  // at its start, so that a press that was meant for something else does not lose it
};

int32_t command_say(ScriptTurn *turn, const Arguments *arguments)
{
    World *world = turn->sim->world;
    const int32_t text = argument_int(arguments, CLAUSE_SUBJECT, 0);
    if (arguments->given == BIT(CLAUSE_SUBJECT)) {
        report(turn->sim, (Event){EVENT_SAY, .subject = text, .position = owner_body(turn).position});
        return 0;
    }
    const char *words = turn->sim->content->program.strings.items[text];
    const int32_t ticks = int_max(1, argument_int(arguments, CLAUSE_OVER, reading_ticks(words) + PAUSE_TICKS));
    Speech *speech = &world->progress.speech;
    budget_spend(turn->sim, WORK_SPAWN);
    *speech = (Speech){
        .ticks = ticks,
        .writing_ticks = int_min((int32_t)strlen(words) / BYTES_A_TICK, ticks / 3),
        .text = text,
        .speaker = argument_int(arguments, CLAUSE_SPEAKER, NOT_FOUND),
        .portrait = argument_int(arguments, CLAUSE_PORTRAIT, NOT_FOUND),
        .enemy = turn->enemy ? turn->enemy->def : NOT_FOUND,
        .reply = argument_given(arguments, CLAUSE_REPLY),
        .follows = speech->script != 0,
        .script = pool_handle(world->scripts.pool, (int32_t)(turn->script - world->scripts.items)),
    };
    return ticks;
}

static bool fire_is_pressed(const World *world, TickInput input)
{
    bool pressed = false;
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        const Ship *ship = &world->ships[player];
        pressed |= ship->state != SHIP_ABSENT && (input.players[player].buttons & ~ship->buttons & BUTTON_FIRE);
    }
    return pressed;
}

// The first press writes the rest of the line, and the next ends it.
void speech_advance(const Sim *sim, TickInput input)
{
    Speech *speech = &sim->world->progress.speech;
    if (speech->elapsed == speech->ticks) {
        speech->script = 0;
        return;
    }
    speech->elapsed++;
    if (speech->elapsed <= DEAF_TICKS || !fire_is_pressed(sim->world, input)) {
        return;
    }
    if (speech->elapsed < speech->writing_ticks) {
        speech->writing_ticks = 0;
        return;
    }
    speech->elapsed = speech->ticks;
    const int32_t waiting = pool_find(sim->world->scripts.pool, speech->script);
    if (waiting != NOT_FOUND) {
        sim->world->scripts.items[waiting].task.wait = 1;
    }
}

int32_t command_print(ScriptTurn *turn, const Arguments *arguments)
{
    const Sim *sim = turn->sim;
    if (!sim->events) {
        return 0;
    }
    Printout *printout = &sim->events->printout;
    printout->tick = sim->world->progress.tick;
    if (printout->count < PRINTS_A_TICK) {
        const Value *list = arguments->values[CLAUSE_SUBJECT];
        Print *print = &printout->prints[printout->count];
        print->place = task_place(&turn->script->task, &sim->content->program);
        print->count = value_to_int(list[0]);
        print->texts = (uint32_t)value_to_int(list[1]);
        memcpy(print->items, arguments->passed, (size_t)print->count * sizeof print->items[0]);
    }
    printout->count++;
    return 0;
}
