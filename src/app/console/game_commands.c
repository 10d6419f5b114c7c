// The commands that act on a game.
#include "command.h"

#include "ionwake/storage/options.h"

#include <string.h>

enum {
    REWIND_A_TICK = 2,
    REWIND_SECONDS = 5,
    AFTER_REWIND = 24, // ticks to get ready
};

static bool take_number(const CommandCall *call, const char *command, int32_t highest, int32_t *number)
{
    return text_to_number(command, call->first.text, 1, highest, number, call->error);
}

bool command_pause(const CommandCall *call)
{
    Screens *screens = call->context.screens;
    Session *session = call->context.session;
    if (call->by_key ? screens_top(screens) != SCREEN_PLAY : run_status(session->run) == RUN_OVER) {
        return error_set(call->error, "the game has stopped already");
    }
    screens_reset(screens, SCREEN_PLAY);
    screens_push(screens, SCREEN_PAUSED);
    audio_cue(call->context.resources->audio, "pause");
    session_save(session); // a game that is left paused may never be quit
    return true;
}

// A key may only ask. A line that was typed is meant.
bool command_restart(const CommandCall *call)
{
    Session *session = call->context.session;
    const Run *run = session->run;
    if (!call->by_key) {
        recorder_dismiss(&session->recorder, run);
    } else if (!restart_is_instant(run)) {
        screens_push(call->context.screens, SCREEN_RESTART);
        return true;
    }
    call->request->kind = ASK_RESTART;
    return true;
}

bool command_stage(const CommandCall *call)
{
    const bool is_form = strchr(call->rest, '.');
    *call->request =
        (AppRequest){ASK_PRACTICE, .start = {.campaign = true, .checkpoint = name_from(is_form ? "" : call->rest)}};
    return take_number(call, "stage", MAX_STAGES, &call->request->start.stage) &&
           (!is_form || options_parse_form(&call->request->start, call->rest, call->error));
}

static Run *practice_run(const CommandCall *call)
{
    session_make_practice(call->context.session);
    return call->context.session->run;
}

bool command_rewind(const CommandCall *call)
{
    int32_t seconds = REWIND_SECONDS;
    if (call->first.text[0] && !take_number(call, "rewind", REPLAY_MAX_TICKS / TICKS_PER_SECOND, &seconds)) {
        return false;
    }
    const bool held = call->by_key && call->context.rewinding;
    Run *run = practice_run(call);
    run_seek(run, run_tick(run) - (held ? REWIND_A_TICK : seconds * TICKS_PER_SECOND));
    run_hold(run, held ? AFTER_REWIND : READY_TICKS);
    screens_reset(call->context.screens, SCREEN_PLAY);
    return true;
}

bool command_slow(const CommandCall *call)
{
    Pace *pace = &practice_run(call)->pace;
    pace->doublings = pace->doublings > SLOWEST_DOUBLINGS ? pace->doublings - 1 : 0;
    return true;
}

bool command_shapes(const CommandCall *call)
{
    if (call->context.session->run->mode != MODE_PLAYBACK) {
        session_make_practice(call->context.session);
    }
    call->context.screens->hit_shapes = !call->context.screens->hit_shapes;
    return true;
}

bool command_hint(const CommandCall *call)
{
    run_ask_for_hint(practice_run(call));
    screens_reset(call->context.screens, SCREEN_PLAY);
    return true;
}

static bool make_request(const CommandCall *call, int32_t request)
{
    return run_request(practice_run(call), (Request)request) ||
           error_set(call->error, "let the game go on first; it takes one such command in each tick");
}

bool command_power(const CommandCall *call)
{
    int32_t level = 0;
    return take_number(call, "power", MAX_POWER, &level) && make_request(call, REQUEST_POWER + level - 1);
}

bool command_refill(const CommandCall *call)
{
    return make_request(call, REQUEST_REFILL);
}

bool command_shield(const CommandCall *call)
{
    const bool off = text_compare_folded(call->first.text, "off") == 0;
    if (!off && call->first.text[0] && text_compare_folded(call->first.text, "on") != 0) {
        return error_set(call->error, "expected on or off, not \"%s\"", call->first.text);
    }
    return make_request(call, off ? REQUEST_SHIELD_OFF : REQUEST_SHIELD_ON);
}
