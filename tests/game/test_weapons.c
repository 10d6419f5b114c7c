// The players' weapons, and what they do to enemies.
#include "arena.h"

static int32_t damage_to(int32_t index)
{
    return enemy_at(index)->hull.full - enemy_at(index)->hull.points;
}

TEST(a_shot_stops_at_the_first_enemy_and_does_double_at_point_blank)
{
    arena_open(STAGE("", "spawn block, at 240, 300; spawn block, at 240, 200"));
    rest(SETTLING_TICKS);
    shoot_once();
    assert_int_equal(damage_to(0), 10);
    assert_int_equal(damage_to(1), 0);
    assert_true(last_event[EVENT_ENEMY_HIT].normal.y > 0);
    ship->position.y = fixed_from_int(360);
    shoot_once();
    assert_int_equal(damage_to(0), 30);
}

TEST(a_charge_shot_needs_its_whole_time_and_pierces_each_enemy_once)
{
    arena_open(STAGE("", "spawn block, at 240, 300; spawn block, at 240, 200"));
    hold(19, BUTTON_CHARGE);
    rest(SETTLING_TICKS);
    assert_int_equal(ship->tally.shots, 0);
    hold(20, BUTTON_CHARGE);
    rest(40);
    assert_int_equal(damage_to(0), 30);
    assert_int_equal(damage_to(1), 30);
}

TEST(a_seeker_picks_a_new_target_when_its_own_dies)
{
    arena_open(STAGE("power 1, 1", "spawn drone, at 240, 300; spawn block, at 60, 120"));
    rest(SETTLING_TICKS);
    hold(2, BUTTON_FIRE);
    assert_ptr_equal(world_enemy(&world, ship->quarry), enemy_at(0));
    rest(2 * TICKS_PER_SECOND); // the gun's bolt gets there first
    assert_int_equal(pool_count(world.enemies.pool), 1);
    assert_int_equal(damage_to(0), 10);
    assert_int_equal(ship->tally.hits, 0);
}

TEST(the_tracker_holds_its_lock_until_fire_is_let_go)
{
    arena_open_with(STAGE("", "spawn block, at 150, 200; spawn block, at 400, 200"), (Start){.weapon = {"tracker"}});
    rest(SETTLING_TICKS);
    hold(10, BUTTON_FIRE);
    ship->position.x = fixed_from_int(400);
    hold(60, BUTTON_FIRE);
    assert_ptr_equal(world_enemy(&world, ship->lock), enemy_at(0));
    assert_true(damage_to(0) > 50);
    assert_int_equal(damage_to(1), 0);
    rest(5);
    shoot_once();
    assert_int_equal(damage_to(1), 10);
}

TEST(a_burst_falls_off_with_distance)
{
    arena_open_with(STAGE("", "repeat 5 as i { spawn block, at 240 + 35 * i, 300 }"), (Start){.weapon = {"hammers"}});
    rest(SETTLING_TICKS);
    shoot_once();
    for (int32_t i = 0; i < 4; i++) {
        assert_true(damage_to(i) > damage_to(i + 1));
    }
    assert_int_equal(damage_to(4), 0);
}

TEST(a_burst_throws_a_rock_into_an_enemy_and_the_kill_is_the_players)
{
    arena_open_with("enemy rock { sprite m hull 900 circle 16 weight 1 impact 40 }\n" STAGE(
                        "", "spawn rock, at 240, 400; spawn drone, at 240, 250"),
                    (Start){.weapon = {"hammers"}});
    rest(SETTLING_TICKS);
    shoot_once();
    rest(TICKS_PER_SECOND);
    assert_int_equal(last_event[EVENT_ENEMY_HIT].strength, 40);
    assert_int_equal(ship->score, 100);
}

TEST(a_shot_passes_through_the_gap_in_a_mask)
{
    arena_open("enemy arch { sprite m hull 100 mask }\n" STAGE("", "spawn arch, at 240, 300"));
    rest(SETTLING_TICKS);
    shoot_once();
    assert_int_equal(damage_to(0), 0);
    ship->position.x = fixed_from_int(265);
    shoot_once();
    assert_int_equal(damage_to(0), 10);
}

TEST(a_pickup_raises_the_power_to_its_cap_and_gives_the_weapon_that_it_shows)
{
    arena_open_with("pickup p { sprite m gives power speed 10 offers gun offers tracker cycle 1s }\n" STAGE(
                        "", "drop p, at 240, 300, count 3"),
                    (Start){.power = MAX_POWER - 1});
    rest(70);
    ship->position = vec2_from_ints(240, 300);
    rest(20);
    assert_true(event_count[EVENT_PICKED_UP] >= 2);
    assert_int_equal(ship->power, MAX_POWER);
    assert_string_equal(content_name(content, KIND_WEAPON, ship->weapons[ROLE_GUN]), "tracker");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shot_stops_at_the_first_enemy_and_does_double_at_point_blank),
        cmocka_unit_test(a_charge_shot_needs_its_whole_time_and_pierces_each_enemy_once),
        cmocka_unit_test(a_seeker_picks_a_new_target_when_its_own_dies),
        cmocka_unit_test(the_tracker_holds_its_lock_until_fire_is_let_go),
        cmocka_unit_test(a_burst_falls_off_with_distance),
        cmocka_unit_test(a_burst_throws_a_rock_into_an_enemy_and_the_kill_is_the_players),
        cmocka_unit_test(a_shot_passes_through_the_gap_in_a_mask),
        cmocka_unit_test(a_pickup_raises_the_power_to_its_cap_and_gives_the_weapon_that_it_shows),
    };
    return cmocka_run_group_tests(tests, NULL, arena_close);
}
