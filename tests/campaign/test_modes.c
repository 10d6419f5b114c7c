// The game's own missions and boss rush, against their stored proofs. scripts/prove makes those again.
#include "campaign.h"
#include "ionwake/engine/text/words.h"
#include "ionwake/game/pilot.h"
#include "ionwake/game/proof.h"
#include "ionwake/game/timeline.h"

enum { LONGEST_MISSION = 60 * TICKS_PER_SECOND, LEAST_MISSIONS = 30 };

static World world;

static Replay load_proof(const char *path)
{
    FileData file;
    Replay proof = {0};
    Error error;
    if (!file_read(path, REPLAY_MAX_BYTES, &file, &error) || !proof_decode(&proof, file.bytes, file.size, &error)) {
        fail_msg("%s", error.text);
    }
    file_data_free(&file);
    return proof;
}

static void begin(const ModeDef *mode, int32_t players)
{
    Start start = {.seed = 1, .players = players};
    start_choose_mode(&start, mode, 0);
    Error error;
    assert_true(world_start(&world, campaign, &start, &error));
}

TEST(each_missions_stored_run_wins_gold_unhit_within_a_minute)
{
    for (const ModeDef *mode = campaign->modes; mode < campaign->modes + campaign->mode_count; mode++) {
        if (!mode->mission) {
            continue;
        }
        Replay proof = load_proof(words_format(SOURCE_DIR "/assets/missions/%s.proof", mode->name.text).text);
        Error error;
        if (!proof_wins_gold(&proof, mode, campaign, &world, &error)) {
            fail_msg("%s", error.text);
        }
        assert_true(world.progress.phase == PHASE_WON && world.progress.tick < LONGEST_MISSION);
        assert_int_equal(world.ships[0].tally.hits, 0);
        replay_free(&proof);
    }
}

// With no pilot, the ships are parked and hold these buttons.
static Medal medal_flown(const ModeDef *mode, int32_t players, Pilot *pilot, uint8_t buttons)
{
    const TickInput parked = {{{.buttons = buttons}, {.buttons = buttons}}};
    begin(mode, players);
    while (!world_is_over(&world) && world.progress.tick < LONGEST_MISSION) {
        world_step(&world, campaign, pilot ? pilot_input(pilot, &world, campaign) : parked, NULL);
    }
    if (world.progress.phase != PHASE_LOST && world.progress.phase != PHASE_WON) {
        fail_msg("the mission %s does not end within a minute, for %d ships", mode->name.text, players);
    }
    return world_medal(&world, campaign);
}

TEST(parked_ships_win_no_medal_and_swaying_ones_no_gold)
{
    Pilot *sway = pilot_create(PILOT_SWAY);
    int32_t missions = 0;
    for (const ModeDef *mode = campaign->modes; mode < campaign->modes + campaign->mode_count; mode++) {
        missions += mode->mission;
        for (int32_t players = 1; players <= MAX_PLAYERS && mode->mission; players++) {
            if (medal_flown(mode, players, NULL, 0) != MEDAL_NONE ||
                medal_flown(mode, players, NULL, BUTTON_FIRE) != MEDAL_NONE) {
                fail_msg("%d parked ships win a medal in %s", players, mode->name.text);
            }
            if (medal_flown(mode, players, sway, 0) == MEDAL_GOLD) {
                fail_msg("%d swaying ships win gold in %s", players, mode->name.text);
            }
        }
    }
    pilot_free(sway);
    assert_true(missions >= LEAST_MISSIONS);
}

TEST(boss_rush_can_be_won_unhit_and_meets_every_form_of_the_campaign)
{
    static bool met[PROGRAM_MAX_DECLARATIONS];
    Replay proof = load_proof(SOURCE_DIR "/tests/campaign/proofs/boss-rush.proof");
    begin(&campaign->modes[content_mode(campaign, "boss_rush")], 1);
    for (int32_t tick = 0; tick < proof.inputs.count; tick++) {
        world_step(&world, campaign, proof.inputs.items[tick], NULL);
        const int32_t form = world_milestone(&world, campaign).form;
        if (form != NOT_FOUND) {
            met[form] = true;
        }
    }
    replay_free(&proof);
    assert_true(world.progress.phase == PHASE_WON && world.ships[0].tally.hits == 0);
    for (int32_t stage = 1; stage <= STAGES; stage++) {
        int32_t forms[MOST_FORMS];
        for (int32_t i = stage_list_forms(campaign, stage, forms, COUNT_OF(forms)) - 1; i >= 0; i--) {
            assert_true(met[forms[i]]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_missions_stored_run_wins_gold_unhit_within_a_minute),
        cmocka_unit_test(parked_ships_win_no_medal_and_swaying_ones_no_gold),
        cmocka_unit_test(boss_rush_can_be_won_unhit_and_meets_every_form_of_the_campaign),
    };
    return cmocka_run_group_tests(tests, campaign_open, campaign_close);
}
