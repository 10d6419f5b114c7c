// Working the Wake with real fingers, and with the aids.
#include "input/aids.h"
#include "input/ship_input.h"
#include "support/test.h"
#include "support/whole_file.h"

#include <stdlib.h>

#define FIRE BIT(ACTION_FIRE)
#define CHARGE BIT(ACTION_CHARGE)

static Content *content;
static World *world;
static World *scratch;
static Ship *ship;
static ShipInput steering;
static uint32_t aids;

// Stage 1 is empty. In stage 2 a bullet is aimed at the ship, and in stage 3 they never stop.
static int set_up(void **state)
{
    static const char MORE[] =
        "wake w { ribbon 30, width 20  linger 1s  fresh 10  gain 2, 1  gauge 50  jump 64  score 10 }\n"
        "ship waker { sprite m  hull 100  bombs 2  speed 300  focus_speed 180  radius 3  body 8  wake w\n"
        "    carries gun  carries seekers  carries lance  carries nova }\n"
        "enemy sniper { sprite m  hull 1000  circle 10;  wait 4s; fire orb, speed 300; wait 60s }\n"
        "stage empty { number 1;  checkpoint a { wait 60s } }\n"
        "stage once { number 2;  checkpoint b { spawn sniper, at 100, 100; wait 60s } }\n"
        "stage ever { number 3;  checkpoint c { spawn gunner, at 100, 100; wait 60s } }\n";
    const ByteWriter common = whole_file(SOURCE_DIR "/tests/game/arena.wake");
    const Source sources[] = {{"arena.wake", (const char *)common.bytes, .size = common.size},
                              {"more.wake", MORE, .size = sizeof MORE - 1}};
    Error error;
    (void)state;
    content = content_compile(sources, COUNT_OF(sources), &error);
    free(common.bytes);
    if (!content) {
        fail_msg("%s", error.text);
    }
    world = world_create();
    scratch = world_create();
    ship = &world->ships[0];
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    free(world);
    free(scratch);
    content_free(content);
    return 0;
}

static void begin(int32_t stage, uint32_t with_aids, int32_t gauge)
{
    Error error;
    assert_true(world_start(world, content, &(Start){.stage = stage, .players = 1, .ships = {{"waker"}}}, &error));
    steering = (ShipInput){0};
    aids = with_aids;
    ship->wake.gauge = gauge;
}

static void step(void)
{
    const TickInput input = {{ship_input_take(&steering, ship, content, false)}};
    world_step(world, content, aids_apply(aids, input, world, content, scratch), NULL);
}

// The first frame has the press.
static void hold(uint64_t held, uint64_t pressed, int32_t ticks)
{
    for (int32_t i = 0; i < ticks; i++) {
        ship_input_listen(&steering, &(Intent){.held = held, .pressed = i == 0 ? pressed : 0}, (FramePoint){0});
        step();
    }
}

TEST(a_tap_of_any_length_discharges_as_it_ends_and_holds_the_gun_up_for_one_tick_at_most)
{
    for (int32_t length = 0; length <= 9; length++) {
        begin(1, 0, 10);
        hold(FIRE | CHARGE, CHARGE, length);
        assert_true(ship->wake.gauge == 10 && ship->charge == 0);
        hold(FIRE, length == 0 ? CHARGE : 0, 2);
        assert_true(ship->wake.arc.number == 1 && ship->charge == 0);
    }
}

TEST(a_tap_between_two_ticks_discharges)
{
    begin(1, 0, 10);
    ship_input_listen(&steering, &(Intent){.held = CHARGE, .pressed = CHARGE}, (FramePoint){0});
    hold(0, 0, 2);
    assert_int_equal(ship->wake.arc.number, 1);
}

TEST(a_long_press_charges_the_shot_and_discharges_only_when_it_is_let_go)
{
    begin(1, 0, 10);
    hold(FIRE | CHARGE, CHARGE, 9 + 20);
    assert_true(ship->charge == 20 && ship->wake.gauge == 10);
    hold(FIRE, 0, 1);
    assert_true(ship->reload[ROLE_CHARGE] > 0 && ship->wake.arc.number == 1);
    hold(CHARGE, CHARGE, 5); // with no fire to hold up, it counts at once
    assert_int_equal(ship->charge, 5);
}

static void tremble(FramePoint about, int32_t ticks)
{
    for (int32_t i = 0; i < ticks; i++) {
        ship_input_listen(&steering, &(Intent){.mouse_travel = 2}, (FramePoint){about.x + (float)(i % 2) * 2, about.y});
        step();
    }
}

TEST(a_trembling_mouse_neither_takes_the_ship_from_the_keys_nor_ends_a_lingering_ribbon)
{
    const FramePoint rest = {100, 300};
    begin(1, 0, 0);
    ship_input_listen(&steering, &(Intent){.pressed = BIT(ACTION_LEFT)}, rest);
    tremble(rest, 200);
    assert_false(steering.follows_mouse);

    const FramePoint goal = {300, 400};
    for (ship_input_listen(&steering, &(Intent){.mouse_travel = 300}, goal); ship->wake.still_ticks != 1;) {
        step();
    }
    const int32_t points = ship->wake.point_count;
    tremble(goal, 50);
    assert_true(points > 20 && ship->wake.point_count == points && ship->wake.still_ticks == 51);
    tremble((FramePoint){goal.x + 5, goal.y}, 1);
    assert_int_equal(ship->wake.still_ticks, 0);
}

TEST(auto_discharge_spends_a_full_gauge_and_keeps_one_that_is_not)
{
    begin(1, BIT(AID_AUTO_DISCHARGE), 49);
    hold(FIRE, 0, 60);
    assert_int_equal(ship->wake.gauge, 49);
    ship->wake.gauge = 50;
    hold(FIRE, 0, 2);
    assert_int_equal(ship->wake.arc.spent, 50);
}

TEST(auto_discharge_strikes_the_bullet_that_would_have_hit_even_under_a_held_charge)
{
    for (int32_t i = 0; i < 3; i++) {
        begin(2, i > 0 ? BIT(AID_AUTO_DISCHARGE) : 0, 3);
        hold(i == 2 ? CHARGE : 0, 0, 7 * TICKS_PER_SECOND);
        assert_int_equal(ship->tally.hits, i == 0);
        assert_int_equal(ship->tally.longest_arc, i > 0);
    }
}

TEST(auto_bomb_spends_every_bomb_on_a_fatal_hit_before_a_ship_is_lost_even_if_the_button_is_stuck)
{
    for (int32_t stuck = 0; stuck < 2; stuck++) {
        begin(3, BIT(AID_AUTO_BOMB), 0);
        ship->buttons = stuck ? BUTTON_BOMB : 0;
        while (ship->tally.deaths == 0) {
            assert_true(world->progress.tick < 50 * TICKS_PER_SECOND);
            assert_true(ship->tally.bombs == 0 || ship->tally.hits >= 4); // of 30, on a hull of 100
            hold(stuck ? BIT(ACTION_BOMB) : 0, 0, 1);
        }
        assert_int_equal(ship->tally.bombs, 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_of_any_length_discharges_as_it_ends_and_holds_the_gun_up_for_one_tick_at_most),
        cmocka_unit_test(a_tap_between_two_ticks_discharges),
        cmocka_unit_test(a_long_press_charges_the_shot_and_discharges_only_when_it_is_let_go),
        cmocka_unit_test(a_trembling_mouse_neither_takes_the_ship_from_the_keys_nor_ends_a_lingering_ribbon),
        cmocka_unit_test(auto_discharge_spends_a_full_gauge_and_keeps_one_that_is_not),
        cmocka_unit_test(auto_discharge_strikes_the_bullet_that_would_have_hit_even_under_a_held_charge),
        cmocka_unit_test(auto_bomb_spends_every_bomb_on_a_fatal_hit_before_a_ship_is_lost_even_if_the_button_is_stuck),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
