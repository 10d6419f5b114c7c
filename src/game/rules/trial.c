#include "ionwake/game/trial.h"

#include "enemies/enemies.h"
#include "ionwake/game/mode.h"
#include "lead_in.h"

#include <stdlib.h>

enum {
    SECOND = TICKS_PER_SECOND,
    WEARING_TICKS = 3 * SECOND, // that a hull lasts once it begins to wear
    GESTURE_TICKS = 6 * SECOND, // in which every button is used
    LONGEST_CLOCK = 120 * SECOND,
    LONGEST_SCENE = 5 * 60 * SECOND,
    LONGEST_TRIAL = 30 * 60 * SECOND,
    FORM_WORK = 100000000,  // after which a form has shown enough, however soon that is
    SCENE_WORK = 500000000, // about half a second
    TRIAL_WORK = 2000000000,
};

// How long something has been going on.
typedef struct Stint {
    int32_t ticks;
    Work work;
} Stint;

typedef struct TrialRun {
    Sim sim;
    const Trial *trial;
    const TrialWatcher *watcher;
    Stint whole;
    Stint scene; // since a checkpoint began, or a boss's form began or ended
    int32_t checkpoint;
    int64_t forms;         // as meet_forms last gave it
    int32_t said, said_at; // the latest plain "say", among the program's strings, and its tick; or NOT_FOUND
    uint64_t told;         // BIT(kind) for each kind of thing that has been reported as left out
} TrialRun;

// Up and down in one rhythm and across in another, so that it comes near every part of the field. It first fires, then
// fires in focus, lets go, holds the charge shot, and bombs.
static PlayerInput gesture(int32_t tick, bool armed)
{
    static const uint8_t BUTTONS[] = {BUTTON_FIRE,   BUTTON_FIRE,   BUTTON_FIRE | BUTTON_FOCUS,   0,
                                      BUTTON_CHARGE, BUTTON_CHARGE, BUTTON_CHARGE | BUTTON_FOCUS, BUTTON_CHARGE,
                                      BUTTON_CHARGE, BUTTON_FOCUS,  BUTTON_FIRE | BUTTON_BOMB,    BUTTON_FIRE};
    const uint8_t buttons = BUTTONS[tick % GESTURE_TICKS * COUNT_OF(BUTTONS) / GESTURE_TICKS];
    return (PlayerInput){(int8_t)((tick + 50) / 101 % 2 ? MOVE_FULL : -MOVE_FULL),
                         (int8_t)(tick / 173 % 2 ? MOVE_FULL / 2 : -MOVE_FULL / 2),
                         (uint8_t)(armed ? buttons : buttons & BUTTON_FOCUS), REQUEST_NONE};
}

static bool has_shown_enough(const TrialRun *run, const Enemy *enemy)
{
    const bool patient = run->trial->kind == TRIAL_PATIENT;
    if (enemy->form == 0) { // a part has longer, since its body may be still arriving
        return enemy->shown_ticks > (patient ? 15 : 2) * SECOND * (enemy->parent ? 3 : 1);
    }
    const int32_t patience = !patient ? SECOND : enemy->clock > 0 ? LONGEST_CLOCK : 30 * SECOND;
    return run->scene.ticks > patience || run->scene.work > FORM_WORK;
}

static void wear_enemies(const TrialRun *run)
{
    Enemies *enemies = &run->sim.world->enemies;
    for (Enemy *enemy = enemies->items; enemy < enemies->items + pool_count(enemies->pool); enemy++) {
        if (has_shown_enough(run, enemy)) {
            lead_in_wear(&run->sim, enemy, WEARING_TICKS);
        }
    }
}

// Returns a number that changes when a form begins or ends.
static int64_t meet_forms(const TrialRun *run)
{
    const Enemies *enemies = &run->sim.world->enemies;
    int64_t sum = 0;
    for (const Enemy *enemy = enemies->items; enemy < enemies->items + pool_count(enemies->pool); enemy++) {
        const EnemyDef *def = &run->sim.content->enemies[enemy->def];
        if (enemy->form > 0) {
            run->watcher->forms_met[def->first_form + enemy->form - 1] = true;
            sum += def->boss ? def->first_form + enemy->form : 0;
        }
    }
    return sum;
}

// The place is that of a declaration whose things fill the pool.
static void tell_of_lack(TrialRun *run, ContentKind kind, int32_t index, int32_t limit, const char *things)
{
    const Content *content = run->sim.content;
    Error problem;
    program_error(&content->program, content_declaration(content, kind, index)->place, &problem,
                  "more than %d %s at once, so some are left out", limit, things);
    if (!(run->told & BIT(kind))) {
        run->watcher->problems.report(run->watcher->problems.context, &problem);
    }
    run->told |= BIT(kind);
}

static void look_for_lacks(TrialRun *run)
{
    const World *world = run->sim.world;
    const int32_t beams = pool_count(world->beams.pool);
    const int32_t shots = pool_count(world->shots.pool);
    const int32_t pickups = pool_count(world->pickups.pool);
    const Enemy *gunner = beams > 0 ? world_enemy(world, world->beams.items[beams - 1].owner) : NULL;
    if (gunner && pool_refused(world->beams.pool) > 0) {
        tell_of_lack(run, KIND_ENEMY, gunner->def, MAX_BEAMS, "beams");
    }
    if (shots > 0 && pool_refused(world->shots.pool) > 0) {
        tell_of_lack(run, KIND_SHIP, world->ships[world->shots.items[shots - 1].player].def, MAX_SHOTS, "shots");
    }
    if (pickups > 0 && pool_refused(world->pickups.pool) > 0) {
        tell_of_lack(run, KIND_CHECKPOINT, world->progress.checkpoint, MAX_PICKUPS, "pick-ups");
    }
}

// The field has room for one plain "say". In a patient trial the game goes no faster than a player could make it.
static void look_for_haste(TrialRun *run)
{
    const Program *program = &run->sim.content->program;
    const Declaration *checkpoint = content_declaration(run->sim.content, KIND_CHECKPOINT, run->checkpoint);
    const EventList *events = run->sim.events;
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->kind != EVENT_SAY || event->subject == run->said) {
            continue;
        }
        const char *before = run->said == NOT_FOUND ? "" : program->strings.items[run->said];
        if (*before && checkpoint->overlay && run->whole.ticks - run->said_at < reading_ticks(before) / 3) {
            Error note;
            program_error(program, checkpoint->place, &note, "the next \"say\" comes before \"%s\" can be read",
                          before);
            run->watcher->notes.report(run->watcher->notes.context, &note);
        }
        run->said = event->subject;
        run->said_at = run->whole.ticks;
    }
}

static void look_for_stray_muzzle(const TrialRun *run)
{
    const Printout *printout = &run->sim.events->printout;
    if (printout->has_stray_muzzle) {
        Error note;
        program_error(&run->sim.content->program, printout->stray_muzzle, &note,
                      "nothing is fired from off the field, or from within 8 pixels of its edge; move the muzzle in");
        run->watcher->notes.report(run->watcher->notes.context, &note);
    }
}

// Call after whatever may have begun a form or a checkpoint.
static void keep_time(TrialRun *run)
{
    const int64_t forms = meet_forms(run);
    const int32_t checkpoint = run->sim.world->progress.checkpoint;
    if (forms != run->forms || checkpoint != run->checkpoint) {
        run->scene = (Stint){0};
    }
    run->forms = forms;
    run->checkpoint = checkpoint;
}

static void pass_on_prints(const TrialRun *run)
{
    const Printout *printout = &run->sim.events->printout;
    for (int32_t i = 0; run->watcher->prints.report && i < printout_line_count(printout); i++) {
        Error line;
        error_set(&line, "%s", printout_line(printout, &run->sim.content->program, i).text);
        run->watcher->prints.report(run->watcher->prints.context, &line);
    }
}

static void play_tick(TrialRun *run)
{
    World *world = run->sim.world;
    const TrialKind kind = run->trial->kind;
    const int32_t tick = run->whole.ticks;
    TickInput input = {0};
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        Ship *ship = &world->ships[player];
        ship->safe_ticks = SECOND;
        ship->upgrades |= run->trial->upgrades;
        if (kind == TRIAL_WEAPONS) {
            ship->power = ship->missiles = 1 + tick / GESTURE_TICKS;
            ship->bombs = 1;
        }
        input.players[player] =
            gesture(tick + player * SECOND, kind != TRIAL_PATIENT || world->progress.phase == PHASE_CHOOSING);
    }
    world_step(world, run->sim.content, input, run->sim.events);
    keep_time(run);
    if (run->sim.events) {
        pass_on_prints(run);
    }
    if (kind == TRIAL_PATIENT) {
        look_for_haste(run);
        look_for_stray_muzzle(run);
    }
    if (world->progress.phase == PHASE_PLAYING) {
        wear_enemies(run);
        keep_time(run);
    }
    look_for_lacks(run);
    run->scene = (Stint){run->scene.ticks + 1, run->scene.work + world_tick_work(world)};
    run->whole = (Stint){tick + 1, run->whole.work + world_tick_work(world)};
}

// An endless mode has shown all its legs long before it has played twice as many.
static bool is_over(const TrialRun *run)
{
    const World *world = run->sim.world;
    const ModeDef *mode = world_mode(world, run->sim.content);
    return world_is_over(world) || (mode && world->progress.course.cleared > 2 * mode->leg_count) ||
           run->whole.ticks >= (run->trial->kind == TRIAL_WEAPONS ? MAX_POWER * GESTURE_TICKS : LONGEST_TRIAL) ||
           run->whole.work > TRIAL_WORK || run->scene.ticks > LONGEST_SCENE || run->scene.work > SCENE_WORK;
}

void trial_play(World *world, const Content *content, const Trial *trial, const TrialWatcher *watcher)
{
    Error error;
    if (!world_start(world, content, &trial->start, &error)) {
        watcher->problems.report(watcher->problems.context, &error);
        return;
    }
    const int32_t first = world->progress.checkpoint;
    EventList *events =
        trial->kind == TRIAL_PATIENT || content_prints(content) ? memory_alloc(1, sizeof *events) : NULL;
    TrialRun run = {{world, content, events}, trial, watcher, .checkpoint = first, .said = NOT_FOUND};
    while (!is_over(&run) && (run.checkpoint == first || !trial->start.checkpoint.text[0])) {
        play_tick(&run);
        if (trial->kind == TRIAL_WEAPONS && world->progress.phase == PHASE_RESULTS) {
            world->progress.phase = PHASE_PLAYING; // the stage is shorter than the trial
        }
    }
    if (world->progress.phase == PHASE_FAULT) {
        watcher->problems.report(watcher->problems.context, &world->fault);
    }
    free(events);
}
