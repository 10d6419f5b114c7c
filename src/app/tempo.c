// Moves the game on. The program ticks 60 times a second, whatever the game does: that may be slowed, held or sought.
#include "app.h"

#include "ionwake/platform/clock.h"

#include <string.h>

// Of a frame. Seeking may cost frames, since there is nothing right to show until it ends; scouting must not.
#define SEEKING_TIME (NANOSECONDS_PER_SECOND / 20)
#define SCOUTING_TIME (NANOSECONDS_PER_SECOND / 200)

int32_t tempo_speed(const App *app)
{
    const Run *run = &app->run;
    const Tempo *tempo = &app->tempo;
    if (app->demonstrating) {
        return 100;
    }
    if (screens_top(app) == SCREEN_VIEWER) {
        return tempo->stopped ? 0 : tempo->pace < 0 ? 100 >> -tempo->pace : 100 << tempo->pace;
    }
    if (screens_top(app) != SCREEN_PLAY || tempo->hold > 0 || run_is_seeking(run)) {
        return 0;
    }
    return (run->pilot ? 100 : app_setting(app, SETTING_SPEED)) >> tempo->slowings;
}

static TickInput take_helms(App *app)
{
    const Run *run = &app->run;
    Tempo *tempo = &app->tempo;
    TickInput input;
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        const Ship *ship = &run->world->ships[player];
        PlayerInput *own = &input.players[player];
        *own = ship_input_take(&app->ship_inputs[player], ship, &run->content->ships[ship->def],
                               app_setting(app, SETTING_AUTO_FIRE));
        if (tempo->continuing && ship->state == SHIP_OUT) {
            own->request = REQUEST_CONTINUE;
        } else if (tempo->favour_count > 0 && ship->state == SHIP_FLYING) {
            own->request = tempo->favours[0];
        }
    }
    if (tempo->favour_count > 0 &&
        (run->world->ships[0].state == SHIP_FLYING || run->world->ships[1].state == SHIP_FLYING)) {
        memmove(tempo->favours, tempo->favours + 1, (size_t)--tempo->favour_count);
    }
    tempo->continuing = false;
    return input;
}

// The game's own content must not go wrong. A pack's or a replay's is somebody else's.
static void meet_fault(App *app, const Error *fault)
{
    if (app->run.content == app->studio.own) {
        app_fail(app, fault);
    } else {
        games_save(app);
        workshop_meet_fault(app, fault);
    }
}

static void step_game(App *app)
{
    Run *run = &app->run;
    const bool taught = run->lesson.until;
    ReplayLabel *label = &run->replay.label;
    label->slowdown = int_max(label->slowdown, 100 - tempo_speed(app));
    Error fault;
    if (!run_step(run, take_helms(app), &fault)) {
        meet_fault(app, &fault);
        return;
    }
    audio_play(app->audio, &run->scene->sounds);
    if (!taught) {
        keeper_follow(&app->keeper, run);
    } else if (!run->lesson.until) {
        app->tempo.hold = READY_TICKS;
    }
}

static void tick_play(App *app)
{
    Run *run = &app->run;
    Tempo *tempo = &app->tempo;
    if (tempo->hold > 0 || run_is_seeking(run)) {
        tempo->hold = int_max(0, tempo->hold - 1);
        audio_hush(app->audio);
        return;
    }
    tempo->credit += tempo_speed(app);
    if (tempo->credit > 0) {
        tempo->credit -= 100;
        if (tempo->continuing || !run_is_over(run)) {
            step_game(app);
        }
    }
    if (screens_top(app) == SCREEN_PLAY && !tempo->continuing && run_is_over(run) && !app->failed) {
        games_save(app);
        screens_push(app, screen_for(run->world, run->content));
    }
}

static void end_viewing(App *app)
{
    const Run *run = &app->run;
    app->tempo.stopped = true;
    if (!run->flaw.text[0]) {
        return;
    }
    Error error;
    error_set(&error, "%s: %s", app->watched.text, run->flaw.text);
    if (app->options.replay && strcmp(app->options.replay, app->watched.text) == 0) {
        app_fail(app, &error);
    } else {
        notices_post(&app->notices, "%s", error.text);
    }
}

// A replay is heard unless it is hurried.
static void tick_viewer(App *app)
{
    Run *run = &app->run;
    Tempo *tempo = &app->tempo;
    tempo->credit += tempo_speed(app);
    const int32_t ticks = (tempo->credit + 99) / 100;
    tempo->credit -= 100 * ticks;
    if (ticks > 0 && run_is_over(run) && !run_is_seeking(run)) {
        end_viewing(app);
    } else if (ticks == 1 && !run_is_seeking(run) && run_tick(run) < run->timeline.end) {
        run_seek(run, run_tick(run) + 1);
        run_approach(run, 0);
        audio_play(app->audio, &run->scene->sounds);
    } else if (ticks > 1) {
        run_seek(run, run_tick(run) + ticks);
    }
    if (tempo->stopped || ticks > 1) {
        audio_hush(app->audio);
    }
}

static void tick_demonstration(App *app)
{
    Error fault;
    if (!run_step(&app->run, (TickInput){0}, &fault)) {
        meet_fault(app, &fault);
    } else if (run_is_over(&app->run)) {
        games_demonstrate(app);
    }
}

void tempo_tick(App *app)
{
    const Screen screen = screens_top(app);
    if (app->demonstrating) {
        tick_demonstration(app);
    } else if (screen == SCREEN_PLAY) {
        tick_play(app);
    } else if (screen == SCREEN_VIEWER) {
        tick_viewer(app);
    } else if (screen == SCREEN_ENDING && app->screens.stack[app->screens.depth - 1].ticks > ENDING_TICKS) {
        screens_pop(app);
        screens_push(app, SCREEN_WON);
    }
}

void tempo_work(App *app)
{
    Run *run = &app->run;
    if (run_is_seeking(run)) {
        run_approach(run, clock_now() + SEEKING_TIME);
    }
    run_scout(run, clock_now() + SCOUTING_TIME);
}
