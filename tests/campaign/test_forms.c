// A game can start at every form of every boss of the campaign.
#include "campaign.h"
#include "ionwake/game/timeline.h"

static World world;

static void start_at(int32_t stage, int32_t form, int32_t difficulty)
{
    Start start = {
        .seed = (uint64_t)form,
        .stage = stage,
        .players = 1 + form % 2,
        .difficulty = content_declaration(campaign, KIND_DIFFICULTY, difficulty)->name,
    };
    start_choose_form(&start, campaign, form);
    Error error;
    if (!world_start(&world, campaign, &start, &error)) {
        fail_msg("%s", error.text);
    }
    while (world.progress.tick < TICKS_PER_SECOND / 2) {
        assert_int_equal(world_milestone(&world, campaign).form, form);
        world_step(&world, campaign, (TickInput){0}, NULL);
    }
    if (world.ships[0].tally.hits + world.ships[1].tally.hits > 0) {
        fail_msg("%s.%s hits a ship at once", start.boss.text, start.form.text);
    }
}

TEST(each_form_is_listed_and_starts_safely_on_each_difficulty)
{
    int32_t listed = 0;
    for (int32_t stage = 1; stage <= STAGES; stage++) {
        int32_t forms[MOST_FORMS];
        const int32_t count = stage_list_forms(campaign, stage, forms, COUNT_OF(forms));
        for (int32_t i = 0; i < count * DIFFICULTIES; i++) {
            start_at(stage, forms[i / DIFFICULTIES], i % DIFFICULTIES);
        }
        listed += count;
    }
    for (int32_t form = 0; form < content_count(campaign, KIND_FORM); form++) {
        listed -=
            is_form_of_campaign(form) && campaign->enemies[content_declaration(campaign, KIND_FORM, form)->parent].boss;
    }
    assert_int_equal(listed, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_form_is_listed_and_starts_safely_on_each_difficulty),
    };
    return cmocka_run_group_tests(tests, campaign_open, campaign_close);
}
