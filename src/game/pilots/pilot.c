#include "ionwake/game/pilot.h"

#include "ace.h"
#include "ionwake/engine/text/words.h"
#include "novice.h"

#include <stdlib.h>
#include <string.h>

enum { SWAY_TICKS = 70, TIMER_TICKS = 8 * TICKS_PER_SECOND };

struct Pilot {
    PilotKind kind;
    Ace ace; // or only its bot
    Novice novice;
    TickInput *way; // that an idle pilot follows first
    int32_t way_ticks;
};

static const char *const NAMES[] = {
    [PILOT_IDLE] = "idle", [PILOT_NOVICE] = "novice", [PILOT_BOT] = "bot",    [PILOT_ACE] = "ace",
    [PILOT_SWAY] = "sway", [PILOT_TIMER] = "timer",   [PILOT_EAGER] = "eager"};

bool pilot_kind_from_name(const char *name, PilotKind *kind, Error *error)
{
    const Name wanted = name_from(name);
    Words choices = {""};
    for (int32_t i = 0; i < COUNT_OF(NAMES); i++) {
        if (strcmp(wanted.text, NAMES[i]) == 0) {
            *kind = (PilotKind)i;
            return true;
        }
        choices = words_format("%s%s%s", choices.text, i > 0 ? ", " : "", NAMES[i]);
    }
    return error_set(error, "no pilot named \"%s\"; the choices are %s", name, choices.text);
}

Pilot *pilot_create(PilotKind kind)
{
    Pilot *pilot = memory_alloc(1, sizeof *pilot);
    pilot->kind = kind;
    pilot->ace.bot.scratch = kind >= PILOT_BOT ? world_create() : NULL;
    for (int32_t i = 0; i < NOVICE_GLANCES && kind == PILOT_NOVICE; i++) {
        pilot->novice.seen[i] = world_create();
    }
    return pilot;
}

Pilot *pilot_follow(const TickInput *way, int32_t ticks)
{
    Pilot *pilot = pilot_create(PILOT_IDLE);
    pilot->way = memory_alloc((size_t)ticks, sizeof *way);
    pilot->way_ticks = ticks;
    memcpy(pilot->way, way, (size_t)ticks * sizeof *way);
    return pilot;
}

void pilot_free(Pilot *pilot)
{
    if (pilot) {
        for (int32_t i = 0; i < NOVICE_GLANCES; i++) {
            free(pilot->novice.seen[i]);
        }
        free(pilot->ace.bot.scratch);
        hand_worlds_free(&pilot->ace.helpers);
        free(pilot->way);
        free(pilot);
    }
}

TickInput pilot_input(Pilot *pilot, const World *world, const Content *content)
{
    if (pilot->kind == PILOT_IDLE) {
        return world->progress.tick < pilot->way_ticks ? pilot->way[world->progress.tick] : (TickInput){0};
    }
    if (world->progress.phase == PHASE_CHOOSING) {
        pilot->novice.glances = 0; // what it saw was another stage
        return tactics_choose_upgrade(world);
    }
    if (pilot->kind == PILOT_NOVICE) {
        return novice_input(&pilot->novice, world, content);
    }
    if (pilot->kind == PILOT_ACE) {
        return ace_input(&pilot->ace, world, content);
    }
    const int32_t tick = world->progress.tick;
    const PlayerInput sway = {(tick + SWAY_TICKS / 2) / SWAY_TICKS % 2 ? MOVE_FULL : -MOVE_FULL,
                              .buttons = BUTTON_FIRE};
    TickInput input = {{sway, sway}};
    if (pilot->kind != PILOT_SWAY) {
        (void)bot_decide(&pilot->ace.bot, world, content, NO_DEADLINE, &input);
    }
    for (int32_t player = 0; player < MAX_PLAYERS && pilot->kind != PILOT_BOT; player++) {
        const bool taps =
            pilot->kind == PILOT_EAGER ? world->ships[player].wake.gauge > 0 && tick % 2 : tick % TIMER_TICKS == 0;
        input.players[player].buttons |= taps ? BUTTON_CHARGE : 0;
    }
    return input;
}
