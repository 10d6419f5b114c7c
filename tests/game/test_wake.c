// The Wake: the ribbon, the gauge and the arc.
#include "arena.h"

// A ship that flies 5 pixels a tick, with a wake of these properties.
#define SHIP(wake, more)                                                                                               \
    "wake w { ribbon 40, width 24  fresh 14  gain 3, 1  jump 64  score 10  strike 20, 2  " wake " }\n"                 \
    "ship a { sprite m  hull 100  bombs 2  speed 300  focus_speed 180  radius 3  body 8  wake w  " more "\n"           \
    "carries gun  carries seekers  carries lance  carries nova }\n"                                                    \
    "bullet slug { sprite m  radius 4  strength 30  inert }\n"                                                         \
    "enemy string(n, gap) { repeat n as i { fire orb, from 0, -i * gap, speed 0 }; vanish }\n"                         \
    "enemy dud { fire slug, speed 0; vanish }\n"

#define GAME(script) SHIP("gauge 100", "") STAGE("sanctuary 0", script)

static void begin(const char *text, int32_t players)
{
    arena_open_with(text, (Start){.players = players, .ships = {{"a"}, {"a"}}});
}

static void fly_right(int32_t ticks)
{
    play(ticks, (PlayerInput){.move_x = MOVE_FULL});
}

static void discharge(int32_t gauge)
{
    ship->wake.gauge = gauge;
    hold(1, BUTTON_CHARGE);
    hold_until(EVENT_ARC_ENDED, 0);
}

static int32_t bullets(void)
{
    return pool_count(world.bullets.pool);
}

// The ship passes x = 260 in its fourth tick, and a bullet appears there so many ticks after that.
static int32_t gauge_for_a_bullet_after(const char *text)
{
    begin(text, 1);
    fly_right(60);
    assert_int_equal(ship->tally.hits, 0);
    assert_int_equal(bullets(), 1);
    return ship->wake.gauge;
}

TEST(a_bullet_adds_to_the_gauge_once_and_more_the_fresher_the_ribbon)
{
    assert_int_equal(gauge_for_a_bullet_after(GAME("wait 10; spawn string(1, 0), at 260, 560")), 3);
    assert_int_equal(gauge_for_a_bullet_after(GAME("wait 30; spawn string(1, 0), at 260, 560")), 1);
    assert_int_equal(gauge_for_a_bullet_after(GAME("wait 50; spawn string(1, 0), at 260, 560")), 0);
}

TEST(the_ribbon_reaches_half_its_width_and_the_bullets_radius)
{
    assert_int_equal(gauge_for_a_bullet_after(GAME("spawn string(1, 0), at 300, 545")), 3);
    assert_int_equal(gauge_for_a_bullet_after(GAME("spawn string(1, 0), at 300, 543")), 0);
}

TEST(a_parked_ship_has_no_ribbon_and_an_inert_bullet_gives_nothing)
{
    begin(GAME("spawn string(1, 0), at 240, 548"), 1);
    rest(60);
    assert_int_equal(ship->wake.point_count, 0);
    assert_int_equal(ship->wake.gauge, 0);
    assert_int_equal(gauge_for_a_bullet_after(GAME("spawn dud, at 300, 548")), 0);
}

TEST(an_ionised_bullet_is_as_deadly_and_its_hit_empties_the_gauge)
{
    begin(GAME("wait 10; spawn string(1, 0), at 260, 560"), 1);
    fly_right(20);
    assert_int_equal(ship->wake.gauge, 3);
    play(20, (PlayerInput){.move_x = -MOVE_FULL});
    assert_int_equal(ship->hull.points, 70);
    assert_int_equal(ship->wake.gauge, 0);
    assert_int_equal(last_event[EVENT_GAUGE_LOST].strength, 3);
}

TEST(the_gauge_holds_no_more_than_its_size)
{
    begin(SHIP("gauge 7", "") STAGE("sanctuary 0", "spawn string(9, 0), at 300, 548"), 1);
    fly_right(30);
    assert_int_equal(ship->wake.gauge, 7);
    assert_int_equal(event_count[EVENT_GAUGE_FULL], 1);
}

TEST(a_ribbon_that_lingers_waits_for_the_ship_and_pods_trail_their_own)
{
    begin(SHIP("gauge 100  linger 60", "") STAGE("", ""), 1);
    fly_right(20);
    rest(75);
    assert_int_equal(ship->wake.point_count, 20);
    rest(25);
    assert_int_equal(ship->wake.point_count, 0);
    assert_int_equal(gauge_for_a_bullet_after(SHIP("gauge 100", "pods m, from 0, -50")
                                                  STAGE("sanctuary 0", "spawn string(1, 0), at 400, 510")),
                     3);
}

TEST(an_arc_climbs_a_string_nearest_first_and_the_nth_bullet_pays_n_times)
{
    begin(GAME("spawn string(10, 30), at 240, 520"), 1);
    rest(2);
    discharge(6);
    assert_int_equal(bullets(), 4);
    assert_int_equal(fixed_floor(last_event[EVENT_ARC_JUMPED].position.y), 520 - 5 * 30);
    assert_int_equal(fixed_floor(last_event[EVENT_ARC_JUMPED].origin.y), 520 - 4 * 30);
    assert_int_equal(ship->score, 10 * (1 + 2 + 3 + 4 + 5 + 6));
    assert_int_equal(ship->wake_score, ship->score);
    assert_true(ship->tally.arcs == 1 && ship->tally.longest_arc == 6);
}

TEST(a_gap_or_an_inert_bullet_breaks_an_arc_and_the_rest_of_the_gauge_is_gone)
{
    begin(GAME("spawn string(3, 64), at 240, 520; spawn dud, at 240, 360; spawn string(3, 30), at 240, 327"), 1);
    rest(2);
    discharge(50);
    assert_int_equal(ship->tally.longest_arc, 3);
    assert_int_equal(ship->wake.gauge, 0);
}

TEST(an_arc_takes_some_ticks_and_begins_anywhere_on_the_ribbon)
{
    begin(GAME("spawn string(15, 30), at 250, 500"), 1);
    fly_right(30);
    const int32_t began = world.progress.tick;
    discharge(15);
    assert_int_equal(bullets(), 0);
    assert_true(world.progress.tick - began >= 15 / 3);
}

TEST(an_arc_strikes_an_enemy_once_by_the_gauge_and_only_by_way_of_bullets)
{
    begin(GAME("spawn block, at 240, 300; spawn block, at 290, 300; spawn block, at 290, 600;"
               "spawn string(7, 30), at 240, 520"),
          1);
    rest(SETTLING_TICKS);
    discharge(40);
    assert_int_equal(enemy_at(0)->hull.points, 1000 - (20 + 2 * 40));
    assert_int_equal(enemy_at(1)->hull.points, 1000 - (20 + 2 * 40));
    assert_int_equal(enemy_at(2)->hull.points, 1000);
}

TEST(a_charge_shot_discharges_too_and_an_empty_gauge_does_not)
{
    begin(GAME("spawn string(3, 30), at 270, 520"), 1);
    hold(1, BUTTON_CHARGE);
    rest(5);
    assert_int_equal(event_count[EVENT_DISCHARGED], 0);
    ship->wake.gauge = 3;
    hold(25, BUTTON_CHARGE);
    assert_int_equal(bullets(), 3);
    rest(5);
    assert_true(bullets() == 0 && ship->tally.shots == 1);
}

// The ships start at x = 160 and 320.
TEST(lightning_crosses_to_the_other_ribbon_and_both_are_paid)
{
    static const char TEXT[] = GAME("spawn string(4, 30), at 320, 520");
    begin(TEXT, 2);
    rest(2);
    discharge(10);
    assert_int_equal(bullets(), 4);

    begin(TEXT, 2);
    fly_right(22);
    play(18, (PlayerInput){.move_x = -MOVE_FULL});
    discharge(10);
    assert_int_equal(bullets(), 0);
    assert_true(ship->score == 100 && world.ships[1].score == 100);
}

TEST(earthing_turns_a_hit_into_a_discharge_and_a_siphon_mends)
{
    begin(GAME("spawn string(6, 30), at 270, 560"), 1);
    ship->boosts[BOOST_EARTHING] = 1;
    ship->boosts[BOOST_SIPHON] = 200;
    ship->wake.gauge = 20;
    fly_right(12);
    rest(10);
    assert_int_equal(ship->tally.longest_arc, 5);
    assert_int_equal(ship->hull.points, 70 + 2 * 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bullet_adds_to_the_gauge_once_and_more_the_fresher_the_ribbon),
        cmocka_unit_test(the_ribbon_reaches_half_its_width_and_the_bullets_radius),
        cmocka_unit_test(a_parked_ship_has_no_ribbon_and_an_inert_bullet_gives_nothing),
        cmocka_unit_test(an_ionised_bullet_is_as_deadly_and_its_hit_empties_the_gauge),
        cmocka_unit_test(the_gauge_holds_no_more_than_its_size),
        cmocka_unit_test(a_ribbon_that_lingers_waits_for_the_ship_and_pods_trail_their_own),
        cmocka_unit_test(an_arc_climbs_a_string_nearest_first_and_the_nth_bullet_pays_n_times),
        cmocka_unit_test(a_gap_or_an_inert_bullet_breaks_an_arc_and_the_rest_of_the_gauge_is_gone),
        cmocka_unit_test(an_arc_takes_some_ticks_and_begins_anywhere_on_the_ribbon),
        cmocka_unit_test(an_arc_strikes_an_enemy_once_by_the_gauge_and_only_by_way_of_bullets),
        cmocka_unit_test(a_charge_shot_discharges_too_and_an_empty_gauge_does_not),
        cmocka_unit_test(lightning_crosses_to_the_other_ribbon_and_both_are_paid),
        cmocka_unit_test(earthing_turns_a_hit_into_a_discharge_and_a_siphon_mends),
    };
    return cmocka_run_group_tests(tests, NULL, arena_close);
}
