// The autopilots, the prover, and the metrics that watches them.

#include "ionwake/game/pilot.h"
#include "ionwake/game/proof.h"
#include "ionwake/game/stage_metrics.h"

#include "arena.h"
#include "support/backwards.h"

#define ENDING_STAGE(script) "stage s { number 1\ncheckpoint c {\n" script "\n} }\n"
#define DUEL                                                                                                           \
    "enemy duellist { sprite m hull 200 circle 10; loop { fire orb, speed 400; wait 20 } }\n" ENDING_STAGE(            \
        "spawn duellist, at 120, 100; wait 1; wait until enemies == 0")

static StageMetrics fly(const char *text, PilotKind kind)
{
    static EventList events;
    StageMetrics metrics = {0};
    arena_open(text);
    Pilot *pilot = pilot_create(kind);
    while (!world_is_over(&world) && world.progress.tick < 90 * TICKS_PER_SECOND) {
        const uint64_t before = world_hash(&world);
        const TickInput input = pilot_input(pilot, &world, content);
        assert_int_equal(world_hash(&world), before);
        world_step(&world, content, input, &events);
        stage_metrics_watch(&metrics, &world, content, &events);
    }
    pilot_free(pilot);
    return metrics;
}

TEST(the_bot_wins_a_duel_that_idle_loses)
{
    fly(DUEL, PILOT_BOT);
    assert_int_equal(world.progress.phase, PHASE_WON);
    fly(DUEL, PILOT_IDLE);
    assert_int_equal(world.progress.phase, PHASE_LOST);
    assert_int_equal(ship->tally.shots, 0);
}

TEST(the_ace_flies_the_same_however_its_plans_are_shared_out)
{
    fly(DUEL, PILOT_ACE);
    const uint64_t alone = world_hash(&world);
    parallel_use(run_backwards);
    fly(DUEL, PILOT_ACE);
    parallel_use(NULL);
    assert_int_equal(world.progress.phase, PHASE_WON);
    assert_true(parts_shared > 0);
    assert_int_equal(world_hash(&world), alone);
}

// It crosses to the ship in a fifth of a second.
#define SNIPER                                                                                                         \
    "enemy sniper { sprite m; repeat 5 { wait 1s; fire orb, speed 2400 } }\n" ENDING_STAGE(                            \
        "spawn sniper, at 240, 100; wait 6s")

TEST(the_novice_is_too_late_for_a_shot_that_the_bot_dodges)
{
    fly(SNIPER, PILOT_BOT);
    assert_int_equal(ship->tally.hits, 0);
    fly(SNIPER, PILOT_NOVICE);
    assert_true(ship->tally.hits > 0);
}

TEST(the_prover_names_the_checkpoint_that_cannot_be_passed)
{
    arena_open("enemy sun { sprite m; beam width 600, strength 1, angle 180, over 9 }\n" ENDING_STAGE(
        "spawn sun, at 240, 10; wait 2s"));
    Replay proof = {.start = {.stage = 1, .players = 1}};
    Error error;
    assert_false(proof_search(&proof, content, (Deadline){0}, &error));
    assert_contains(error.text, "test:3:");
    assert_contains(error.text, "no way through");
    replay_free(&proof);
}

TEST(the_survey_measures_lulls_lanes_and_ambushes)
{
    const StageMetrics metrics = fly("enemy dart { sprite m hull 9 circle 9 ram 9; wait 30; vanish }\n" ENDING_STAGE(
                                         "wait 3s; spawn dart, at 20, -2, speed 200\n"
                                         "wait 90; spawn dart, at -2, 400, angle 90, speed 200; wait 5\n"
                                         "warn 40, at 9, 400; spawn dart, at -2, 400, angle 90, speed 200; wait 30"),
                                     PILOT_IDLE);
    assert_near(metrics.lull, 180, 3);
    assert_near(metrics.next_lull, 60, 3);
    assert_int_equal(metrics.lanes, BIT(0));
    assert_int_equal(metrics.ambushes, 1);
    assert_int_equal(metrics.shortest_warning, 40);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_wins_a_duel_that_idle_loses),
        cmocka_unit_test(the_ace_flies_the_same_however_its_plans_are_shared_out),
        cmocka_unit_test(the_novice_is_too_late_for_a_shot_that_the_bot_dodges),
        cmocka_unit_test(the_prover_names_the_checkpoint_that_cannot_be_passed),
        cmocka_unit_test(the_survey_measures_lulls_lanes_and_ambushes),
    };
    return cmocka_run_group_tests(tests, NULL, arena_close);
}
