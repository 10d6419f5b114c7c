// From keys and buttons to actions, and from actions to a ship's input, with no window.
#include "input/bindings.h"
#include "input/ship_input.h"
#include "ionwake/platform/dx/dinput_keys.h"
#include "support/test.h"

#define LEFT BIT(ACTION_LEFT)
#define RIGHT BIT(ACTION_RIGHT)
#define UP BIT(ACTION_UP)
#define DOWN BIT(ACTION_DOWN)

// One frame and one tick.
static PlayerInput steer(ShipInput *steering, uint64_t held, uint64_t pressed)
{
    ship_input_listen(steering, &(Intent){.held = held, .pressed = pressed}, (FramePoint){0});
    const Content content = {.ships = &(ShipDef){.wake = NOT_FOUND}};
    return ship_input_take(steering, &(Ship){.state = SHIP_FLYING}, &content, false);
}

TEST(of_two_opposite_directions_the_later_wins_until_it_is_let_go)
{
    ShipInput steering = {0};
    assert_true(steer(&steering, LEFT, LEFT).move_x == -MOVE_FULL);
    assert_true(steer(&steering, LEFT | RIGHT, RIGHT).move_x == MOVE_FULL);
    assert_true(steer(&steering, LEFT | RIGHT | DOWN, DOWN).move_y == MOVE_FULL);
    const PlayerInput all = steer(&steering, DIRECTIONS, UP);
    assert_true(all.move_x == MOVE_FULL && all.move_y == -MOVE_FULL);
    const PlayerInput earlier = steer(&steering, LEFT | DOWN, 0);
    assert_true(earlier.move_x == -MOVE_FULL && earlier.move_y == MOVE_FULL);
}

TEST(a_tap_against_a_held_direction_wins_for_one_tick)
{
    ShipInput steering = {0};
    steer(&steering, RIGHT, RIGHT);
    assert_true(steer(&steering, RIGHT, LEFT).move_x == -MOVE_FULL);
    assert_true(steer(&steering, RIGHT, 0).move_x == MOVE_FULL);
}

TEST(the_order_of_directions_is_kept_through_a_menu)
{
    ShipInput steering = {0};
    ship_input_stand_by(&steering, &(Intent){.held = RIGHT, .pressed = RIGHT});
    ship_input_stand_by(&steering, &(Intent){.held = LEFT | RIGHT, .pressed = LEFT});
    assert_true(steer(&steering, LEFT | RIGHT, 0).move_x == -MOVE_FULL);
}

static Asked ask(Action bound, Control control, ControlsMode mode)
{
    Settings settings = settings_default();
    settings_bind(&settings, binding_of(0, bound), control);
    Asked asked = {0};
    if (control < PAD_CONTROL) {
        bindings_add_key(&asked, &settings, control, mode);
    } else {
        bindings_add_pad(&asked, &settings, control, 0, mode);
    }
    return asked;
}

TEST(whatever_a_menus_own_control_is_bound_to_it_works_the_menu_and_gives_no_command_there)
{
    static const struct {
        Control control;
        Action in_menus;
    } own[] = {{DX_DIK_UP, ACTION_UP},        {DX_DIK_DOWN, ACTION_DOWN},     {DX_DIK_LEFT, ACTION_LEFT},
               {DX_DIK_RIGHT, ACTION_RIGHT},  {DX_DIK_RETURN, ACTION_ACCEPT}, {DX_DIK_NUMPADENTER, ACTION_ACCEPT},
               {DX_DIK_ESCAPE, ACTION_BACK},  {PAD_CONTROL, ACTION_ACCEPT},   {PAD_CONTROL + 1, ACTION_BACK},
               {DX_DIK_PRIOR, ACTION_PAGE_UP}};
    for (int32_t i = 0; i < COUNT_OF(own); i++) {
        for (Action bound = ACTION_UP; bound < ACTION_ACCEPT; bound++) {
            const uint64_t commands = own[i].control == DX_DIK_ESCAPE ? BIT(ACTION_PAUSE) : 0;
            for (ControlsMode mode = CONTROLS_TYPING; mode <= CONTROLS_MENU; mode++) {
                const Asked asked = ask(bound, own[i].control, mode);
                assert_int_equal(asked.menu, BIT(own[i].in_menus));
                assert_int_equal(asked.players[0] & ~(BIT(FLIGHT_ACTIONS) - 1), commands);
            }
            assert_true(ask(bound, own[i].control, CONTROLS_PLAY).players[bound == ACTION_JOIN] & BIT(bound));
        }
    }
}

TEST(a_key_that_edits_text_gives_its_command_only_where_no_text_is_typed)
{
    assert_int_equal(ask(ACTION_CONSOLE, DX_DIK_TAB, CONTROLS_MENU).players[0], BIT(ACTION_CONSOLE));
    assert_int_equal(ask(ACTION_CONSOLE, DX_DIK_TAB, CONTROLS_TYPING).players[0], 0);
    assert_int_equal(ask(ACTION_CONSOLE, DX_DIK_F1, CONTROLS_TYPING).players[0], BIT(ACTION_CONSOLE));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(of_two_opposite_directions_the_later_wins_until_it_is_let_go),
        cmocka_unit_test(a_tap_against_a_held_direction_wins_for_one_tick),
        cmocka_unit_test(the_order_of_directions_is_kept_through_a_menu),
        cmocka_unit_test(whatever_a_menus_own_control_is_bound_to_it_works_the_menu_and_gives_no_command_there),
        cmocka_unit_test(a_key_that_edits_text_gives_its_command_only_where_no_text_is_typed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
