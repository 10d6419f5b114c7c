// Two bots fly the whole campaign online, in simulated time: how often it stalls, how much is sent, and what a rollback
// costs in the heaviest scene.
//
//     bench_online [ROUND_TRIP JITTER LOSS [DIFFICULTY]]      milliseconds and percent; 100 15 2 normal unless given
#include "ionwake/platform/clock.h"
#include "ionwake/storage/assets.h"
#include "simulated_link.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { TIMED_DEPTH = 8, TIMINGS = 200 };

typedef struct Campaign {
    Pilot *pilots[MAX_PLAYERS];
    World *foreseen;
    Work recent[TIMED_DEPTH], most; // of the host's latest final ticks, and the highest sum of those
    int32_t heaviest;               // the tick at which that ended
    int32_t kills_shown, kills;
} Campaign;

static void choose(SimulatedLink *link, int32_t player, PlayerMove *move)
{
    Campaign *campaign = link->context;
    const Rollback *rollback = &link->sides[player].match->rollback;
    World *world = campaign->foreseen;
    rollback_foresee(rollback, world);
    move->input = world_is_over(world)
                      ? (PlayerInput){0}
                      : pilot_input(campaign->pilots[player], world, rollback->run->content).players[player];
}

static int32_t count_kills(const EventList *events)
{
    int32_t count = 0;
    for (int32_t i = 0; i < events->count; i++) {
        count += events->items[i].kind == EVENT_ENEMY_DESTROYED;
    }
    return count;
}

static void watch(SimulatedLink *link, int32_t player, const RunTick *tick)
{
    Campaign *campaign = link->context;
    if (player == HOST && tick->shown) {
        campaign->kills_shown += count_kills(tick->events);
    } else if (player == HOST) {
        campaign->kills += count_kills(link->sides[HOST].run->events);
        campaign->recent[tick->final->progress.tick % TIMED_DEPTH] = world_tick_work(tick->final);
        Work sum = 0;
        for (int32_t i = 0; i < TIMED_DEPTH; i++) {
            sum += campaign->recent[i];
        }
        campaign->heaviest = sum > campaign->most ? tick->final->progress.tick : campaign->heaviest;
        campaign->most = sum > campaign->most ? sum : campaign->most;
    }
}

// Flies the replay's input again with the partner's always TIMED_DEPTH beats late, and times the frame that shows
// `tick`.
static void time_rollback(const Replay *replay, const Content *content, int32_t tick)
{
    Error error;
    Run *run = run_begin(MODE_AUTOPILOT, content, &replay->start, NULL, &error);
    while (run_tick(run) < tick - 4 * TIMED_DEPTH) {
        (void)run_step(run, replay->inputs.items[run_tick(run)]);
    }
    World *before = world_create();
    world_copy(before, run->world);
    int64_t times[TIMINGS];
    for (int32_t i = 0; i < TIMINGS; i++) {
        Rollback rollback;
        world_copy(run->world, before);
        replay_cut(&run->replay, before);
        rollback_begin(&rollback, run, HOST, REPLAY_MAX_TICKS);
        rollback.confirmed.hold = rollback.moves[HOST].count = rollback.wanted_delay = 0;
        const TickInput *inputs = replay->inputs.items + before->progress.tick;
        for (int32_t beat = 0; beat < 4 * TIMED_DEPTH; beat++) {
            const int32_t late = int_max(0, beat - TIMED_DEPTH);
            rollback_receive(&rollback, late, (PlayerMove){inputs[late].players[GUEST], false});
            rollback_give(&rollback, (PlayerMove){inputs[beat].players[HOST], false});
            const int64_t start = clock_thread_time();
            for (RunTick handed; rollback_work(&rollback, &handed);) {
            }
            times[i] = clock_thread_time() - start;
        }
        rollback_end(&rollback);
    }
    const TimeSummary summary = times_summarise(times, TIMINGS);
    printf("a rollback of %d ticks at tick %d, with %d bullets: median %.3f ms, worst %.3f ms\n", TIMED_DEPTH, tick,
           pool_count(run->world->bullets.pool), (double)summary.median / 1e6, (double)summary.worst / 1e6);
    free(before);
    run_free(run);
}

static void report(const SimulatedLink *link, const Campaign *campaign)
{
    for (const Side *side = link->sides; side < link->sides + MAX_PLAYERS; side++) {
        const World *world = side->run->world;
        const Rollback *rollback = &side->match->rollback;
        printf("%s at tick %d, hash %016" PRIx64 "; %d of %d frames stalled; delay %d; %" PRId64 " bytes a second\n",
               world->progress.phase == PHASE_WON ? "won" : "lost", world->progress.tick, world_hash(world),
               rollback->stats.stalls, rollback->stats.frames, rollback_delay(rollback),
               side->bytes_sent * SECOND / link->now);
    }
    printf("the host was shown %d explosions of %d enemies\n", campaign->kills_shown, campaign->kills);
}

int main(int argc, char **argv)
{
    Error error;
    Conditions conditions = {100, 15, 2, .repeats = 2};
    const bool understood =
        argc < 4 || (text_to_number("ROUND_TRIP", argv[1], 0, 2000, &conditions.round_trip, &error) &&
                     text_to_number("JITTER", argv[2], 0, 1000, &conditions.jitter, &error) &&
                     text_to_number("LOSS", argv[3], 0, 90, &conditions.loss, &error));
    Content *content = understood ? assets_load_content(SOURCE_DIR "/assets", &error) : NULL;
    if (!content) {
        (void)fprintf(stderr, "%s\n", error.text);
        return EXIT_FAILURE;
    }
    Campaign campaign = {.pilots = {pilot_create(PILOT_BOT), pilot_create(PILOT_BOT)}, world_create()};
    SimulatedLink *link = link_create(content, conditions, false);
    link->choose = choose;
    link->watch = watch;
    link->context = &campaign;
    link_add_guest(link, content, "");
    const Start start = {.seed = 1, .stage = 1, .campaign = true, .difficulty = name_from(argc > 4 ? argv[4] : "")};
    const bool ok = link_launch(link, start, 0) && link_finish(link);
    if (ok) {
        report(link, &campaign);
        time_rollback(&link->sides[HOST].run->replay, content, campaign.heaviest);
    } else {
        (void)fprintf(stderr, "the game was not finished. %s\n", trouble_words(&link->sides[HOST].match->trouble).text);
    }
    link_free(link);
    pilot_free(campaign.pilots[HOST]);
    pilot_free(campaign.pilots[GUEST]);
    free(campaign.foreseen);
    content_free(content);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
