// The commands that act on a game.
#include "command.h"

#include <stdlib.h>

enum {
    REWIND_A_TICK = 2,
    REWIND_SECONDS = 5,
    AFTER_REWIND = 24, // ticks to get ready

};

static bool take_number(const CommandCall *call, int32_t low, int32_t high, int32_t *number)
{
    char *end = NULL;
    const long parsed = strtol(call->first.text, &end, 10);
    if (end == call->first.text || *end || parsed < low || parsed > high) {
        return error_set(call->error, "expected a whole number from %d to %d, not \"%s\"", low, high, call->first.text);
    }
    *number = (int32_t)parsed;
    return true;
}

bool command_pause(const CommandCall *call)
{
    App *app = call->app;
    if (call->by_key ? screens_top(app) != SCREEN_PLAY : run_is_over(&app->run)) {
        return error_set(call->error, "the game has stopped already");
    }
    screens_reset(app, SCREEN_PLAY);
    screens_push(app, SCREEN_PAUSED);
    audio_cue(app->audio, "pause");
    games_save(app); // a game that is left paused may never be quit
    return true;
}

bool command_restart(const CommandCall *call)
{
    return games_restart(call->app, call->error);
}

bool command_stage(const CommandCall *call)
{
    App *app = call->app;
    const Launch before = app->launch;
    launch_campaign(&app->launch);
    app->launch.kind = RUN_PRACTICE;
    app->launch.start.checkpoint = name_from(call->rest);
    const bool ok = take_number(call, 1, MAX_STAGES, &app->launch.start.stage) && games_launch(app, call->error);
    app->launch = ok ? app->launch : before;
    return ok;
}

bool command_rewind(const CommandCall *call)
{
    App *app = call->app;
    int32_t seconds = REWIND_SECONDS;
    if (call->first.text[0] && !take_number(call, 1, REPLAY_MAX_TICKS / TICKS_PER_SECOND, &seconds)) {
        return false;
    }
    const bool held = call->by_key && (app->held & BIT(ACTION_REWIND));
    const int32_t tick = run_tick(&app->run);
    run_make_practice(&app->run);
    run_seek(&app->run, tick - (held ? REWIND_A_TICK : seconds * TICKS_PER_SECOND));
    app->tempo.hold = held ? AFTER_REWIND : READY_TICKS;
    app->tempo.credit = 0;
    screens_reset(app, SCREEN_PLAY);
    return true;
}

bool command_slow(const CommandCall *call)
{
    Tempo *tempo = &call->app->tempo;
    tempo->slowings = (tempo->slowings + 1) % (MOST_SLOWINGS + 1);
    return true;
}

bool command_shapes(const CommandCall *call)
{
    call->app->hit_shapes = !call->app->hit_shapes;
    return true;
}

bool command_hint(const CommandCall *call)
{
    App *app = call->app;
    run_make_practice(&app->run);
    const bool found = run_teach(&app->run);
    if (!found) {
        notices_post(&app->notices, "%s", app_tr(app, "The bot found no way from here. Rewind a little further."));
    }
    app->tempo.hold = found ? 0 : READY_TICKS;
    screens_reset(app, SCREEN_PLAY);
    return true;
}

static bool ask_favour(const CommandCall *call, int32_t request)
{
    Tempo *tempo = &call->app->tempo;
    if (tempo->favour_count == COUNT_OF(tempo->favours)) {
        return error_set(call->error, "let the game go on first; it takes one such command in each tick");
    }
    tempo->favours[tempo->favour_count++] = (uint8_t)request;
    return true;
}

bool command_power(const CommandCall *call)
{
    int32_t level = 0;
    return take_number(call, 1, MAX_POWER, &level) && ask_favour(call, REQUEST_POWER + level - 1);
}

bool command_refill(const CommandCall *call)
{
    return ask_favour(call, REQUEST_REFILL);
}

bool command_shield(const CommandCall *call)
{
    const bool off = text_compare_folded(call->first.text, "off") == 0;
    if (!off && call->first.text[0] && text_compare_folded(call->first.text, "on") != 0) {
        return error_set(call->error, "expected on or off, not \"%s\"", call->first.text);
    }
    return ask_favour(call, off ? REQUEST_SHIELD_OFF : REQUEST_SHIELD_ON);
}
