// What the bot does for a player who practises. It flies by input alone, so the run's replay still holds.
#include "run.h"

#include "ionwake/game/proof.h"
#include "ionwake/platform/clock.h"

enum {
    RUN_UP = 3 * TICKS_PER_SECOND, // of a lesson, before the hit
    RECENT = 10 * TICKS_PER_SECOND,
    LEAD_IN_SECONDS = 20, // of the machine's time; these two only stop content that is too heavy for it
    SEARCH_SECONDS = 3,
};

static bool ask(Run *run, TickInput input, int32_t request, Error *error)
{
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        input.players[player].request = (uint8_t)request;
    }
    return run_step(run, input, error);
}

static bool fly_to_form(Run *run, Pilot *bot, int32_t form, Error *error)
{
    const World *world = run->world;
    const int32_t checkpoint = world->progress.checkpoint;
    const int64_t deadline = clock_now() + LEAD_IN_SECONDS * NANOSECONDS_PER_SECOND;
    while (world_milestone(world, run->content).form != form) {
        if (world->progress.checkpoint != checkpoint || world_is_over(world) || clock_now() > deadline) {
            return error_set(error, "the bot did not come to that form from its checkpoint");
        }
        if (!ask(run, pilot_input(bot, world, run->content), REQUEST_NONE, error)) {
            return false;
        }
    }
    return true;
}

bool run_lead_in(Run *run, int32_t form, int32_t power, Error *error)
{
    const TickInput still = {0};
    Pilot *bot = pilot_create(PILOT_BOT);
    const bool ok = ask(run, still, REQUEST_SHIELD_ON, error) &&
                    ask(run, still, REQUEST_POWER + MAX_POWER - 1, error) && fly_to_form(run, bot, form, error) &&
                    ask(run, still, REQUEST_POWER + power - 1, error) && ask(run, still, REQUEST_REFILL, error) &&
                    ask(run, still, REQUEST_SHIELD_OFF, error);
    pilot_free(bot);
    run->home = run->earliest = run->world->progress.tick;
    return ok;
}

bool run_teach(Run *run)
{
    const Deadline deadline = {clock_now, clock_now() + SEARCH_SECONDS * NANOSECONDS_PER_SECOND};
    const int32_t now = run->lesson.until ? run->lesson.from : run_tick(run);
    const int32_t hit = timeline_last_hit(&run->timeline, now);
    run_seek(run, hit != NOT_FOUND && now - hit < RECENT ? hit - RUN_UP : now);
    run_approach(run, deadline.at);
    const int32_t from = run->world->progress.tick;
    const bool found = !run_is_seeking(run) && !world_is_over(run->world) &&
                       proof_find_way(run->world, run->content, from + LESSON_TICKS, deadline, run->lesson.way);
    run->lesson.from = from;
    run->lesson.until = found ? from + LESSON_TICKS : 0;
    return found;
}
