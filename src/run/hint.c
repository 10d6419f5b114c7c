// Practice's hint. The bot flies by input alone, so the run's replay holds throughout.
#include "parts.h"

enum {
    RUN_UP = 3 * TICKS_PER_SECOND,  // of a lesson, before the hit
    RECENT = 10 * TICKS_PER_SECOND, // an older hit is not what the player is asking about
    PATIENCE = 8 * TICKS_PER_SECOND,
};

void run_ask_for_hint(Run *run)
{
    run_make_practice(run);
    const int32_t now = run->hint.state == HINT_NONE ? run_tick(run) : run->hint.from;
    const int32_t hit = timeline_last_hit(&run->timeline, now);
    run_seek(run, hit != NOT_FOUND && now - hit < RECENT ? hit - RUN_UP : now);
    run->hint = (Hint){HINT_SEARCHING, .from = run->goal, .patience = PATIENCE};
    run_hold(run, 0);
}

bool hint_search(Run *run, Deadline deadline)
{
    Hint *hint = &run->hint;
    if (!hint->search) {
        hint->search = way_search_begin(run->world, run->content, LESSON_TICKS, hint->way);
    }
    const SearchState state =
        hint->patience > 0 && !world_is_over(run->world) ? way_search_work(hint->search, deadline) : SEARCH_FAILED;
    if (state == SEARCH_GOING) {
        return true;
    }
    hint_cancel(hint);
    hint->state = state == SEARCH_FOUND ? HINT_SHOWING : HINT_NONE;
    run_hold(run, state == SEARCH_FOUND ? 0 : READY_TICKS);
    return state == SEARCH_FOUND;
}

void hint_follow_lesson(Run *run)
{
    const bool ended = run->world->progress.tick == run->hint.from + LESSON_TICKS || world_is_over(run->world);
    if (ended && !run->fault.text[0]) {
        run_seek(run, run->hint.from);
        run_hold(run, READY_TICKS);
    }
}
