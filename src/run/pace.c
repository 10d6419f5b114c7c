// Turns the owner's steady time into the game's: slowed, hurried or held.
#include "parts.h"

int32_t run_chosen_speed(const Run *run)
{
    const Pace *pace = &run->pace;
    const int32_t percent = run_is_flown_by_players(run) ? pace->percent : 100;
    return pace->doublings < 0 ? percent >> -pace->doublings : percent << pace->doublings;
}

int32_t run_speed(const Run *run)
{
    const bool seeking = run->mode == MODE_PLAYBACK ? run->resuming : run->goal != NOT_FOUND;
    const bool still = run->pace.stopped || run->pace.hold > 0 || seeking || run->hint.state == HINT_SEARCHING;
    return still ? 0 : run_chosen_speed(run);
}

void run_hold(Run *run, int32_t ticks)
{
    run->pace.hold = ticks;
    run->pace.counted = false;
    run->pace.credit = 0;
}

void run_count_down(Run *run)
{
    run_hold(run, COUNTDOWN_TICKS);
    run->pace.counted = true;
}

// A replay that is hurried seeks ahead, and one that reaches its end stops. Neither passes its scout.
static bool pass_in_playback(Run *run, int32_t ticks)
{
    const RunStatus status = run_status(run);
    if (status == RUN_OVER || status == RUN_BROKEN) {
        run->pace.stopped = true;
    } else if (ticks > 1) {
        run_seek(run, run_tick(run) + ticks);
    }
    return ticks == 1 && status == RUN_GOING && run_tick(run) < run->timeline.end;
}

bool run_pass_time(Run *run)
{
    Pace *pace = &run->pace;
    Hint *hint = &run->hint;
    hint->patience -= hint->state == HINT_SEARCHING;
    pace->credit += run_speed(run);
    pace->hold = int_max(0, pace->hold - 1);
    const int32_t ticks = (pace->credit + 99) / 100;
    pace->credit -= 100 * ticks;
    if (ticks == 0) {
        return false;
    }
    if (run->mode == MODE_PLAYBACK) {
        return pass_in_playback(run, ticks);
    }
    if (hint->state == HINT_SHOWING) {
        hint_follow_lesson(run);
    }
    return run_speed(run) > 0 && run_status(run) == RUN_GOING;
}
