#include "ionwake/game/pilot.h"

#include "bot.h"

#include <stdlib.h>
#include <string.h>

struct Pilot {
    PilotKind kind;
    Bot bot;
};

static const char *const NAMES[] = {[PILOT_IDLE] = "idle", [PILOT_BOT] = "bot"};

bool pilot_kind_from_name(const char *name, PilotKind *kind, Error *error)
{
    const Name wanted = name_from(name);
    for (int32_t i = 0; i < COUNT_OF(NAMES); i++) {
        if (strcmp(wanted.text, NAMES[i]) == 0) {
            *kind = (PilotKind)i;
            return true;
        }
    }
    return error_set(error, "no pilot named \"%s\"; the choices are bot, idle", name);
}

Pilot *pilot_create(PilotKind kind)
{
    Pilot *pilot = memory_alloc(1, sizeof *pilot);
    *pilot = (Pilot){kind, {.scratch = world_create()}};
    return pilot;
}

void pilot_free(Pilot *pilot)
{
    if (pilot) {
        free(pilot->bot.scratch);
        free(pilot);
    }
}

TickInput pilot_input(Pilot *pilot, const World *world, const Content *content)
{
    return pilot->kind == PILOT_BOT ? bot_input(&pilot->bot, world, content) : (TickInput){0};
}
