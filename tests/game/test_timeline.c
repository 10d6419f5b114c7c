#include "ionwake/game/timeline.h"
#include "support/stand_ins.h"
#include "support/test.h"

static World world, copy;

static Content *begin(Timeline *timeline)
{
    Error error;
    Content *content = everything_content(&error);
    assert_true(content && world_start(&world, content, &(Start){3, 1, true, .players = 2}, &error));
    timeline_note(timeline, &world, content);
    return content;
}

TEST(a_snapshot_plays_on_as_the_game_did_even_in_a_dirty_world)
{
    enum { TICKS = 1500 };
    static uint64_t hashes[TICKS + 1];
    Timeline timeline = {0};
    Content *content = begin(&timeline);
    while (world.progress.tick < TICKS) {
        world_step(&world, content, mashed_input(&world, 3), NULL);
        timeline_note(&timeline, &world, content);
        hashes[world.progress.tick] = world_hash(&world);
    }
    for (int32_t goal = TICKS; goal > 0; goal -= 97) {
        memset(&copy, 0xA5, sizeof copy);
        snapshot_restore(timeline_snapshot(&timeline, goal - 1), &copy);
        while (copy.progress.tick < goal) {
            world_step(&copy, content, mashed_input(&copy, 3), NULL);
        }
        assert_int_equal(world_hash(&copy), hashes[goal]);
    }
    timeline_free(&timeline);
    content_free(content);
}

TEST(hours_of_the_fullest_world_stay_within_the_limits)
{
    Timeline timeline = {0};
    Content *content = begin(&timeline);
    while (pool_count(world.scripts.pool) < MAX_SCRIPTS / 4) {
        pool_spawn(world.scripts.pool);
    }
    for (int32_t tick = 1; tick < 3600 * TICKS_PER_SECOND; tick++) {
        world.progress.tick = world.ships[0].tally.hits = tick;
        timeline_note(&timeline, &world, content);
        assert_true(timeline.bytes <= TIMELINE_MAX_BYTES && timeline.marks.count <= TIMELINE_MAX_MARKS);
    }
    assert_true(timeline.snapshots.count > 2);
    assert_int_equal(timeline.snapshots.items[0].tick, 0);
    timeline_free(&timeline);
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_snapshot_plays_on_as_the_game_did_even_in_a_dirty_world),
        cmocka_unit_test(hours_of_the_fullest_world_stay_within_the_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
