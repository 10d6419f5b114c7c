// Sets a game up as its Start says: at a checkpoint, or at a form of a boss.
#include "../vocabulary.h"
#include "ionwake/game/date.h"
#include "ionwake/game/form_search.h"
#include "lead_in.h"
#include "pools.h"
#include "ships/ships.h"
#include "stage/course.h"
#include "stage/stage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FORMS_NAMED = 32 }; // in an error

// Finds a name among `count` declarations. An empty one leaves *index as it is.
static bool choose(const Content *content, ContentKind kind, int32_t first, int32_t count, const Name *name,
                   int32_t *index, Error *error)
{
    if (name->text[0] == '\0') {
        return true;
    }
    char choices[512] = "";
    for (int32_t i = first; i < first + count; i++) {
        const char *candidate = content_name(content, kind, i);
        if (strcmp(candidate, name->text) == 0) {
            *index = i;
            return true;
        }
        const size_t used = strlen(choices);
        (void)snprintf(choices + used, sizeof choices - used, "%s%s", used ? ", " : "", candidate);
    }
    return error_set(error, "no %s named \"%s\"; the choices are %s", IONWAKE_DIALECT.kinds[kind].word, name->text,
                     choices);
}

static bool start_ships(const Sim *sim, const Start *start, const StageDef *stage, Error *error)
{
    if (start->players < 1 || start->players > MAX_PLAYERS) {
        return error_set(error, "there can be 1 or 2 players, not %d", start->players);
    }
    if (start->power < 0 || start->power > MAX_POWER) {
        return error_set(error, "power runs from 1 to %d, not %d", MAX_POWER, start->power);
    }
    int32_t weapon = NOT_FOUND;
    if (!choose(sim->content, KIND_WEAPON, 0, content_count(sim->content, KIND_WEAPON), &start->weapon, &weapon,
                error)) {
        return false;
    }
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        Ship *ship = &sim->world->ships[player];
        *ship = (Ship){.power = start->power ? start->power : stage->power, .missiles = stage->missiles};
        ship->def = player ? (sim->world->ships[0].def + 1) % content_count(sim->content, KIND_SHIP)
                           : sim->content->default_ship;
        if (!choose(sim->content, KIND_SHIP, 0, content_count(sim->content, KIND_SHIP), &start->ships[player],
                    &ship->def, error)) {
            return false;
        }
        memcpy(ship->weapons, sim->content->ships[ship->def].weapons, sizeof ship->weapons);
        if (weapon != NOT_FOUND) {
            ship->weapons[sim->content->weapons[weapon].role] = weapon;
        }
    }
    for (int32_t player = 0; player < start->players; player++) {
        ship_enter(sim, player);
        sim->world->ships[player].safe_ticks = 0;
        sim->world->ships[player].position.x = fixed_from_int(FIELD_WIDTH * (player + 1) / (start->players + 1));
    }
    return true;
}

// Puts the name of what a mode fixes into `name`, which may hold that already but no other.
static bool take_fixed(const Content *content, const ModeDef *mode, ContentKind kind, int32_t fixed, Name *name,
                       Error *error)
{
    const Name wanted = *name;
    if (fixed != NOT_FOUND) {
        *name = content_declaration(content, kind, fixed)->name;
    }
    return !wanted.text[0] || strcmp(wanted.text, name->text) == 0 ||
           error_set(error, "the %s of \"%s\" is always %s, so it cannot be %s", IONWAKE_DIALECT.kinds[kind].word,
                     mode->name.text, name->text, wanted.text);
}

// Finds the start's mode, and fills in what that fixes.
static bool settle_mode(const Content *content, Start *start, int32_t *index, Error *error)
{
    *index = content_mode(content, start->mode.text);
    if (*index == NOT_FOUND) {
        return error_set(error, "no mode or mission named \"%s\"", start->mode.text);
    }
    const ModeDef *mode = &content->modes[*index];
    if (start->campaign || start->form.text[0] || start->boss.text[0]) {
        return error_set(error, "\"%s\" cannot be part of a campaign, or begin at a boss's form", mode->name.text);
    }
    if (mode->dated && !date_is_real(start->date)) {
        return error_set(error, "\"%s\" needs a date, and %s is none", mode->name.text, date_words(start->date).text);
    }
    return take_fixed(content, mode, KIND_DIFFICULTY, mode->difficulty, &start->difficulty, error) &&
           take_fixed(content, mode, KIND_SHIP, mode->ship, &start->ships[0], error) &&
           take_fixed(content, mode, KIND_SHIP, mode->ship, &start->ships[1], error);
}

// `leg` is as for course_begin.
static bool start_at_checkpoint(World *world, const Content *content, const Start *given, int32_t leg, Error *error)
{
    const Sim sim = {world, content, NULL};
    Start settled = *given;
    const Start *start = &settled;
    int32_t mode = NOT_FOUND;
    if (start->mode.text[0] && !settle_mode(content, &settled, &mode, error)) {
        return false;
    }
    if (mode == NOT_FOUND && content_stage(content, start->stage) == NOT_FOUND) {
        return error_set(error, "there is no stage %d", start->stage);
    }
    world_reset(world);
    Progress *progress = &world->progress;
    *progress = (Progress){
        .random = {start->seed},
        .campaign = start->campaign,
        .difficulty = content->default_difficulty,
        .music = NOT_FOUND,
        .has_wake = content_count(content, KIND_WAKE) > 0,
        .course.seed = start->seed,
    };
    if (!choose(content, KIND_DIFFICULTY, 0, content_count(content, KIND_DIFFICULTY), &start->difficulty,
                &progress->difficulty, error)) {
        return false;
    }
    const int32_t stage =
        mode == NOT_FOUND ? content_stage(content, start->stage) : course_begin(&sim, mode, start, leg);
    int32_t checkpoint = content->stages[stage].first_checkpoint;
    if (!choose(content, KIND_CHECKPOINT, checkpoint, content->stages[stage].checkpoint_count, &start->checkpoint,
                &checkpoint, error) ||
        !start_ships(&sim, start, &content->stages[stage], error)) {
        return false;
    }
    course_equip(&sim);
    stage_begin(&sim, stage, checkpoint);
    return true;
}

void form_search_free(FormSearch *search)
{
    free(search->world);
    search->world = NULL;
}

static bool begin_difficulty(FormSearch *search, const Content *content)
{
    Start start = search->start;
    start.difficulty = content_declaration(content, KIND_DIFFICULTY, search->difficulty)->name;
    start.players = 1;
    Error unread;
    search->world = world_create();
    return start_at_checkpoint(search->world, content, &start, start.stage - 1, &unread);
}

bool form_search_go_on(FormSearch *search, const Content *content, Deadline deadline)
{
    LeadIn lead_in = {.forms = search->forms,
                      .checkpoints = search->checkpoints,
                      .count = search->count,
                      .capacity = search->capacity,
                      .deadline = deadline,
                      .work = search->work};
    while (!lead_in.stopped && search->difficulty < content_count(content, KIND_DIFFICULTY)) {
        if (lead_in.work < LEAD_IN_MAX_WORK && (search->world || begin_difficulty(search, content))) {
            lead_in_play(&lead_in, search->world, content);
        }
        if (!lead_in.stopped) {
            form_search_free(search);
            search->difficulty++;
        }
    }
    search->count = lead_in.count;
    search->work = lead_in.work;
    return !lead_in.stopped;
}

int32_t stage_list_forms(const Content *content, int32_t stage_number, int32_t *forms, int32_t capacity)
{
    FormSearch search = {{.stage = stage_number}, .capacity = capacity};
    search.forms = forms;
    (void)form_search_go_on(&search, content, NO_DEADLINE);
    return search.count;
}

static bool fail_to_find_form(const Content *content, const Start *start, Error *error)
{
    int32_t forms[FORMS_NAMED];
    const int32_t count = stage_list_forms(content, start->stage, forms, COUNT_OF(forms));
    char choices[512] = "";
    for (int32_t i = 0; i < count; i++) {
        const Declaration *form = content_declaration(content, KIND_FORM, forms[i]);
        if (form_is_named(content, forms[i], start)) {
            return error_set(error,
                             "stage %d never comes to the form \"%s.%s\" from this checkpoint on this difficulty",
                             start->stage, start->boss.text, start->form.text);
        }
        const size_t used = strlen(choices);
        (void)snprintf(choices + used, sizeof choices - used, "%s%s.%s", used ? ", " : "; the choices are ",
                       content_name(content, KIND_ENEMY, form->parent), form->name.text);
    }
    return error_set(error, "stage %d never comes to a form \"%s.%s\"%s", start->stage, start->boss.text,
                     start->form.text, count > 0 ? choices : "; it has no boss");
}

// Plays on to the start's form, if it has one.
static bool come_to_form(World *world, const Content *content, const Start *start, Error *error)
{
    LeadIn lead_in = {.goal = start};
    if ((start->boss.text[0] == '\0' && start->form.text[0] == '\0') || lead_in_play(&lead_in, world, content)) {
        return true;
    }
    if (world->progress.phase == PHASE_FAULT) {
        *error = world->fault;
        return false;
    }
    if (lead_in.work >= LEAD_IN_MAX_WORK) {
        return error_set(error,
                         "stage %d takes too long to play through to the form \"%s.%s\"; start from a later checkpoint",
                         start->stage, start->boss.text, start->form.text);
    }
    return fail_to_find_form(content, start, error);
}

bool world_start(World *world, const Content *content, const Start *start, Error *error)
{
    return start_at_checkpoint(world, content, start, NOT_FOUND, error) && come_to_form(world, content, start, error);
}

bool world_start_for_trial(World *world, const Content *content, const Start *start, Error *error)
{
    Start before = *start;
    before.boss = before.form = (Name){""};
    return start_at_checkpoint(world, content, &before, start->stage - 1, error) &&
           come_to_form(world, content, start, error);
}
