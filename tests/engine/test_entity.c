#include "ionwake/engine/core/entity.h"
#include "ionwake/engine/core/random.h"
#include "support/test.h"

#include <string.h>

enum { CAPACITY = 20 };

TEST(a_full_pool_refuses_and_counts_until_there_is_room)
{
    PoolCell pool[POOL_CELLS(CAPACITY)];
    pool_init(pool, CAPACITY);
    for (int32_t i = 0; i < CAPACITY + 3; i++) {
        assert_int_equal(pool_spawn(pool), i < CAPACITY ? i : NOT_FOUND);
    }
    pool_destroy(pool, 4);
    assert_int_equal(pool_spawn(pool), CAPACITY - 1);
    assert_int_equal(pool_count(pool), CAPACITY);
    assert_int_equal(pool_refused(pool), 3);
}

TEST(no_handle_resolves_in_a_new_pool_whatever_its_memory_held)
{
    PoolCell pool[POOL_CELLS(CAPACITY)];
    memset(pool, 1, sizeof pool);
    pool_init(pool, CAPACITY);
    assert_int_equal(pool_find(pool, 0), NOT_FOUND);
    assert_int_equal(pool_find(pool, 0x01010001), NOT_FOUND);
}

TEST(a_handle_follows_its_entity_and_dies_with_it)
{
    enum { SPAWNS = 600 };
    PoolCell pool[POOL_CELLS(CAPACITY)];
    pool_init(pool, CAPACITY);
    int32_t serials[CAPACITY] = {0}; // the entities' data
    Handle handles[SPAWNS];
    bool alive[SPAWNS] = {false};
    Random random = {1};
    for (int32_t spawned = 0; spawned < SPAWNS;) {
        if (random_between(&random, 0, CAPACITY - 1) >= pool_count(pool)) {
            const int32_t index = pool_spawn(pool);
            serials[index] = spawned;
            handles[spawned] = pool_handle(pool, index);
            alive[spawned++] = true;
        } else {
            const int32_t index = random_between(&random, 0, pool_count(pool) - 1);
            alive[serials[index]] = false;
            serials[index] = serials[pool_destroy(pool, index)];
        }
        for (int32_t serial = 0; serial < spawned; serial++) {
            const int32_t index = pool_find(pool, handles[serial]);
            assert_int_equal(index == NOT_FOUND ? NOT_FOUND : serials[index], alive[serial] ? serial : NOT_FOUND);
        }
    }
}

TEST(a_slot_still_works_after_its_generation_wraps)
{
    PoolCell pool[POOL_CELLS(1)];
    pool_init(pool, 1);
    for (int32_t i = 0; i < 70000; i++) {
        const Handle handle = pool_handle(pool, pool_spawn(pool));
        assert_int_equal(pool_find(pool, handle), 0);
        pool_clear(pool);
        assert_int_equal(pool_find(pool, handle), NOT_FOUND);
    }
}

TEST(a_copy_hands_out_the_same_handles_whatever_it_overwrote)
{
    PoolCell pool[POOL_CELLS(CAPACITY)];
    PoolCell copy[POOL_CELLS(CAPACITY)];
    memset(copy, 0x55, sizeof copy);
    pool_init(pool, CAPACITY);
    for (int32_t i = 0; i < 6; i++) {
        pool_spawn(pool);
    }
    pool_destroy(pool, 1);
    pool_destroy(pool, 3);
    memcpy(copy, pool, (size_t)pool_cells_used(pool) * sizeof *pool);
    for (int32_t i = 4; i < CAPACITY; i++) {
        assert_int_equal(pool_handle(copy, pool_spawn(copy)), pool_handle(pool, pool_spawn(pool)));
    }
}

TEST(a_hull_stops_at_empty_and_at_full)
{
    Hull hull = hull_full(100);
    assert_int_equal(hull_damage(&hull, 30), 30);
    assert_int_equal(hull_damage(&hull, -5), 0);
    assert_int_equal(hull_repair(&hull, -5), 0);
    assert_int_equal(hull.points, 70);
    assert_int_equal(hull_repair(&hull, INT32_MAX), 30);
    assert_int_equal(hull_damage(&hull, INT32_MAX), 100);
    assert_int_equal(hull.points, 0);
    assert_int_equal(hull.full, 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_pool_refuses_and_counts_until_there_is_room),
        cmocka_unit_test(no_handle_resolves_in_a_new_pool_whatever_its_memory_held),
        cmocka_unit_test(a_handle_follows_its_entity_and_dies_with_it),
        cmocka_unit_test(a_slot_still_works_after_its_generation_wraps),
        cmocka_unit_test(a_copy_hands_out_the_same_handles_whatever_it_overwrote),
        cmocka_unit_test(a_hull_stops_at_empty_and_at_full),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
