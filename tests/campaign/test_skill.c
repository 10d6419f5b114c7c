// The campaign pays for skill: the Wake is worth far more to a pilot who aims for it, and no boss can be sat out.
#include "campaign.h"
#include "ionwake/game/cheap_ways.h"
#include "ionwake/game/pilot.h"

#include <stdlib.h>

enum { LONGEST_STAGE = 10 * 60 * TICKS_PER_SECOND };

static World world;

// The first ship, as the first stage leaves it.
static Ship fly(PilotKind kind)
{
    Error error;
    assert_true(world_start(&world, campaign, &(Start){.seed = 1, .stage = 1, .players = 1}, &error));
    Pilot *pilot = pilot_create(kind);
    while (!world_is_over(&world) && world.progress.tick < LONGEST_STAGE) {
        world_step(&world, campaign, pilot_input(pilot, &world, campaign), NULL);
    }
    pilot_free(pilot);
    return world.ships[0];
}

TEST(the_ace_far_outscores_pilots_who_ignore_the_wake_or_use_it_blindly)
{
    const Ship ace = fly(PILOT_ACE);
    assert_int_equal(world.progress.phase, PHASE_WON);
    assert_true(ace.wake_score >= ace.score / 2);
    assert_true(ace.tally.longest_arc >= 60);
    assert_true(ace.score >= 3 * fly(PILOT_BOT).score);
    assert_true(fly(PILOT_SWAY).score < ace.score * 15 / 100);
    assert_true(fly(PILOT_TIMER).wake_score < ace.wake_score / 3);
    assert_true(fly(PILOT_EAGER).wake_score < ace.wake_score / 3);
}

static void expect_no_cheap_way(int32_t stage, int32_t form, int32_t difficulty)
{
    Start start = {
        .seed = 1,
        .stage = stage,
        .players = 1,
        .difficulty = content_declaration(campaign, KIND_DIFFICULTY, difficulty)->name,
    };
    start_choose_form(&start, campaign, form);
    CheapWays ways;
    Error error;
    assert_true(cheap_ways_find(campaign, &start, &ways, &error));
    free(ways.items);
    if (ways.count > 0) {
        fail_msg("%s.%s has %d cheap ways; ionwake-tool cheap-ways names them", start.boss.text, start.form.text,
                 ways.count);
    }
}

TEST(no_form_has_a_cheap_way)
{
    for (int32_t stage = 1; stage <= STAGES; stage++) {
        int32_t forms[MOST_FORMS];
        const int32_t count = stage_list_forms(campaign, stage, forms, MOST_FORMS);
        for (int32_t i = 0; i < count; i++) {
            expect_no_cheap_way(stage, forms[i], campaign->default_difficulty);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ace_far_outscores_pilots_who_ignore_the_wake_or_use_it_blindly),
        cmocka_unit_test(no_form_has_a_cheap_way),
    };
    return cmocka_run_group_tests(tests, campaign_open, campaign_close);
}
