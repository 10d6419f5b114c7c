#include "ionwake/game/pilot.h"

#include "bot.h"
#include "novice.h"

#include <stdlib.h>
#include <string.h>

struct Pilot {
    PilotKind kind;
    Bot bot;
    Novice novice;
};

static const char *const NAMES[] = {[PILOT_IDLE] = "idle", [PILOT_NOVICE] = "novice", [PILOT_BOT] = "bot"};

bool pilot_kind_from_name(const char *name, PilotKind *kind, Error *error)
{
    const Name wanted = name_from(name);
    for (int32_t i = 0; i < COUNT_OF(NAMES); i++) {
        if (strcmp(wanted.text, NAMES[i]) == 0) {
            *kind = (PilotKind)i;
            return true;
        }
    }
    return error_set(error, "no pilot named \"%s\"; the choices are bot, novice, idle", name);
}

Pilot *pilot_create(PilotKind kind)
{
    Pilot *pilot = memory_alloc(1, sizeof *pilot);
    pilot->kind = kind;
    pilot->bot.scratch = kind == PILOT_BOT ? world_create() : NULL;
    for (int32_t i = 0; i < NOVICE_GLANCES && kind == PILOT_NOVICE; i++) {
        pilot->novice.seen[i] = world_create();
    }
    return pilot;
}

void pilot_free(Pilot *pilot)
{
    if (pilot) {
        for (int32_t i = 0; i < NOVICE_GLANCES; i++) {
            free(pilot->novice.seen[i]);
        }
        free(pilot->bot.scratch);
        free(pilot);
    }
}

// It takes the upgrade that it starts on, after a pause in which whoever is watching can read the others.
static TickInput choose_upgrade(const World *world)
{
    const int32_t ticks = world->progress.phase_ticks;
    const PlayerInput tap = {.buttons = ticks > 2 * TICKS_PER_SECOND && ticks % 2 ? BUTTON_FIRE : 0};
    return (TickInput){{tap, tap}};
}

TickInput pilot_input(Pilot *pilot, const World *world, const Content *content)
{
    if (pilot->kind == PILOT_IDLE) {
        return (TickInput){0};
    }
    if (world->progress.phase == PHASE_CHOOSING) {
        pilot->novice.glances = 0; // what it saw was another stage
        return choose_upgrade(world);
    }
    if (pilot->kind == PILOT_NOVICE) {
        return novice_input(&pilot->novice, world, content);
    }
    TickInput input;
    (void)bot_decide(&pilot->bot, world, content, NO_DEADLINE, &input);
    return input;
}
