// Every stage can be passed, and keeps the rules of feel while it is. After a change to the content or the rules, run
// scripts/prove.
#include "campaign.h"
#include "ionwake/game/proof.h"
#include "ionwake/game/stage_metrics.h"
#include "support/whole_file.h"

#include <stdlib.h>

enum { SECOND = TICKS_PER_SECOND };

static World world;
static char proof_name[64];

#define EXPECT(value, low, high) expect(#value, value, low, high)

static void expect(const char *what, int64_t value, int64_t low, int64_t high)
{
    if (value < low || value > high) {
        fail_msg("%s: %s is %d, not %d to %d", proof_name, what, (int)value, (int)low, (int)high);
    }
}

static StageMetrics play_proof(int32_t stage, int32_t difficulty)
{
    static EventList events;
    (void)snprintf(proof_name, sizeof proof_name, "%d-%s.proof", stage,
                   content_name(campaign, KIND_DIFFICULTY, difficulty));
    const ByteWriter file = whole_file(file_path_join(SOURCE_DIR "/tests/campaign/proofs", proof_name).text);
    Replay proof;
    Error error;
    if (!proof_decode(&proof, file.bytes, file.size, &error) || !world_start(&world, campaign, &proof.start, &error)) {
        fail_msg("%s: %s", proof_name, error.text);
    }
    free(file.bytes);
    assert_true(proof.start.stage == stage && world.progress.difficulty == difficulty);
    assert_true(proof.start.checkpoint.text[0] == '\0' && proof.start.power == 0 && proof.start.players == 1);
    StageMetrics metrics = {0};
    while (replay_has_more(&proof, &world)) {
        world_step(&world, campaign, proof.inputs.items[world.progress.tick], &events);
        EXPECT(world_tick_work(&world), 0, TICK_WORK_LIMIT / 50);
        stage_metrics_watch(&metrics, &world, campaign, &events);
    }
    replay_free(&proof);
    return metrics;
}

static void expect_good_feel(StageMetrics metrics, int32_t stage)
{
    const int32_t finale = stage == STAGES ? 45 * SECOND : 0; // the true last boss has five forms
    EXPECT(metrics.length, 150 * SECOND, 240 * SECOND + finale);
    EXPECT(metrics.boss, 45 * SECOND, 90 * SECOND + finale);
    EXPECT(metrics.mid_boss, 10 * SECOND, 45 * SECOND);
    EXPECT(metrics.next_lull, 0, 2 * SECOND);
    EXPECT(metrics.shortest_warning, 30, 60);
    if (metrics.ambushes > 0) {
        fail_msg("%s: a %s came in low with no warning", proof_name,
                 content_name(campaign, KIND_ENEMY, metrics.ambusher));
    }
    EXPECT((int64_t)(100 * ratio(metrics.high_kills, metrics.kills)), 0, 45);
    int32_t lanes = 0;
    for (int32_t lane = 0; lane < ENTRY_LANES; lane++) {
        lanes += (metrics.lanes >> lane & 1) != 0;
    }
    EXPECT(lanes, 5, ENTRY_LANES);
}

TEST(each_stage_is_won_on_each_difficulty_with_no_hit_bomb_or_arc_and_by_each_ship)
{
    for (int32_t stage = 1; stage <= STAGES; stage++) {
        uint64_t ships = 0;
        for (int32_t difficulty = 0; difficulty < DIFFICULTIES; difficulty++) {
            const StageMetrics metrics = play_proof(stage, difficulty);
            EXPECT(world.ships[0].tally.hits, 0, 0);
            EXPECT(world.ships[0].tally.bombs, 0, 0);
            EXPECT(world.ships[0].tally.arcs, 0, 0);
            EXPECT(world.progress.phase, PHASE_WON, PHASE_WON);
            EXPECT(world_refused_spawns(&world), 0, 0);
            EXPECT(world.progress.peak_bullets, difficulty == DIFFICULTIES - 1 ? 201 : 61, MAX_BULLETS);
            expect_good_feel(metrics, stage);
            if (difficulty == campaign->default_difficulty) {
                EXPECT((int64_t)(100 * ratio(metrics.fast_bullets, metrics.bullets)), 4, 100);
                EXPECT((int64_t)ratio(metrics.open_bullets, metrics.open_ticks), stage < 6 ? 18 : 60, MAX_BULLETS);
            }
            ships |= BIT(world.ships[0].def);
        }
        assert_int_equal(ships, BIT(SHIPS) - 1);
    }
}

TEST(a_parked_ship_loses_each_stage_on_each_difficulty)
{
    for (int32_t pair = 0; pair < STAGES * DIFFICULTIES; pair++) {
        const Start start = {
            .seed = (uint64_t)pair,
            .stage = 1 + pair / DIFFICULTIES,
            .players = 1,
            .difficulty = name_from(content_name(campaign, KIND_DIFFICULTY, pair % DIFFICULTIES)),
            .ships = {name_from(content_name(campaign, KIND_SHIP, pair % SHIPS))},
        };
        Error error;
        assert_true(world_start(&world, campaign, &start, &error));
        while (!world_is_over(&world) && world.progress.tick < 600 * SECOND) {
            world_step(&world, campaign, (TickInput){0}, NULL);
        }
        assert_int_equal(world.progress.phase, PHASE_LOST);
        assert_int_equal(world_refused_spawns(&world), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_stage_is_won_on_each_difficulty_with_no_hit_bomb_or_arc_and_by_each_ship),
        cmocka_unit_test(a_parked_ship_loses_each_stage_on_each_difficulty),
    };
    return cmocka_run_group_tests(tests, campaign_open, campaign_close);
}
