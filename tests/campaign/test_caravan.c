// Caravan pays for skill: a quick pilot is sent more to destroy, and one who does not aim gets nowhere.
#include "campaign.h"
#include "ionwake/game/mode.h"
#include "ionwake/game/pilot.h"

enum { TALLY_OF_WAVE = 100 }; // what the stage tallies for each formation bonus

static World world;

// The first ship at the end of a game on Normal.
static Ship fly(PilotKind kind, uint32_t seed)
{
    Start start = {.seed = seed, .players = 1};
    start_choose_mode(&start, &campaign->modes[content_mode(campaign, "caravan")], 0);
    Error error;
    assert_true(world_start(&world, campaign, &start, &error));
    Pilot *pilot = pilot_create(kind);
    while (!world_is_over(&world)) {
        world_step(&world, campaign, pilot_input(pilot, &world, campaign), NULL);
    }
    pilot_free(pilot);
    assert_int_equal(world.progress.phase, PHASE_WON);
    assert_in_range(world.progress.tick, 180 * TICKS_PER_SECOND, 200 * TICKS_PER_SECOND);
    return world.ships[0];
}

static const char *last_checkpoint(void)
{
    return content_name(campaign, KIND_CHECKPOINT, world.progress.checkpoint);
}

TEST(the_ace_gets_past_the_boss_and_destroys_a_fifth_more_than_the_novice)
{
    const Ship ace = fly(PILOT_ACE, 1);
    assert_string_equal(last_checkpoint(), "sunrise");
    assert_true(world_measure(&world, MEASURE_TALLY) >= 15 * TALLY_OF_WAVE);
    for (uint32_t seed = 1; seed <= 3; seed++) {
        assert_true(ace.tally.kills * 10 >= fly(PILOT_NOVICE, seed).tally.kills * 12);
    }
    assert_true(fly(PILOT_SWAY, 1).score < ace.score * 15 / 100);
    assert_true(fly(PILOT_IDLE, 1).score < ace.score / 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ace_gets_past_the_boss_and_destroys_a_fifth_more_than_the_novice),
    };
    return cmocka_run_group_tests(tests, campaign_open, campaign_close);
}
