// Patterns of our own, run in the real simulation. Every position is worked out by hand from BulletML's rules: the
// emitter is at (240, 160), the target straight below it, and a bullet first moves in the tick after it is fired.
#include "bulletml/bulletml.h"
#include "support/test.h"
#include "tool.h"

#include <string.h>

#define TOP(body) "<action label='top'>" body "</action>"
#define DIRECTION(type, value) "<direction type='" type "'>" value "</direction>"
#define SPEED(type, value) "<speed type='" type "'>" value "</speed>"
#define FIRE(body) "<fire>" body "<bullet/></fire>"
#define STILL(actions) TOP("<fire><speed>0</speed><bullet>" actions "</bullet></fire>")

static World world;
static Error failure;

static Content *import_whole(const char *xml)
{
    ByteWriter source;
    Content *content = bulletml_translate("p.xml", xml, strlen(xml), NULL, &source, &failure)
                           ? tool_content_with("p", (const char *)source.bytes, &failure)
                           : NULL;
    free(source.bytes);
    return content;
}

static void run_as(const char *type, const char *body, int32_t ticks)
{
    char xml[2048];
    (void)snprintf(xml, sizeof xml, "<bulletml type='%s'>%s</bulletml>", type, body);
    Content *content = import_whole(xml);
    if (!content) {
        fail_msg("%s", failure.text);
    }
    pattern_start(&world, content);
    while (world.progress.tick < ticks) {
        assert_true(pattern_step(&world, content));
    }
    content_free(content);
}

static void run(const char *body, int32_t ticks)
{
    run_as("vertical", body, ticks);
}

// From the emitter.
static void assert_at(uint32_t number, double x, double y)
{
    for (int32_t i = 0; i < pool_count(world.bullets.pool); i++) {
        if (world.bullets.number[i] == number) {
            assert_float_equal(fixed_to_float(world.bullets.x[i]) - 240, (float)x, 0.02f);
            assert_float_equal(fixed_to_float(world.bullets.y[i]) - 160, (float)y, 0.02f);
            return;
        }
    }
    fail_msg("there is no bullet %u", (unsigned)number);
}

static void assert_refused(const char *xml, const char *cause)
{
    assert_null(import_whole(xml));
    assert_contains(failure.text, cause);
}

TEST(every_type_of_direction_and_speed)
{
    run(TOP(FIRE("") FIRE(DIRECTION("aim", "90") SPEED("absolute", "2"))
                FIRE(DIRECTION("sequence", "90") SPEED("sequence", "1"))
                    FIRE(DIRECTION("absolute", "90") SPEED("relative", "0.5")) FIRE(DIRECTION("relative", "-180"))),
        11);
    assert_at(1, 0, 10);
    assert_at(2, -20, 0);
    assert_at(3, 0, -30);
    assert_at(4, 5, 0);
    assert_at(5, 0, -10);
}

TEST(a_sequence_with_nothing_before_it_is_aimed_at_speed_one)
{
    run(TOP(FIRE(DIRECTION("sequence", "45") SPEED("sequence", "3"))), 11);
    assert_at(1, 0, 10);
}

TEST(references_pass_parameters_and_a_missing_one_is_one)
{
    run(TOP("<actionRef label='a'><param>1 + $rank * 4</param><param>$rand * 180</param></actionRef>") "<action "
                                                                                                       "label='a'><"
                                                                                                       "fireRef "
                                                                                                       "label='f'><"
                                                                                                       "param>$2</"
                                                                                                       "param><param>$"
                                                                                                       "1</param></"
                                                                                                       "fireRef></"
                                                                                                       "action>"
                                                                                                       "<fire "
                                                                                                       "label='f'"
                                                                                                       ">" DIRECTION(
                                                                                                           "absolute",
                                                                                                           "$1") "<bull"
                                                                                                                 "etRef"
                                                                                                                 " labe"
                                                                                                                 "l='b'"
                                                                                                                 "><"
                                                                                                                 "param"
                                                                                                                 ">$2 "
                                                                                                                 "% 2 "
                                                                                                                 "+ "
                                                                                                                 "$2</"
                                                                                                                 "param"
                                                                                                                 "></"
                                                                                                                 "bulle"
                                                                                                                 "tRef>"
                                                                                                                 "</"
                                                                                                                 "fire>"
                                                                                                                 "<bull"
                                                                                                                 "et "
                                                                                                                 "label"
                                                                                                                 "='b'>"
                                                                                                                 "<spee"
                                                                                                                 "d>$1 "
                                                                                                                 "* "
                                                                                                                 "$2</"
                                                                                                                 "speed"
                                                                                                                 "></"
                                                                                                                 "bulle"
                                                                                                                 "t>",
        11);
    assert_at(1, 40, 0);
}

// 1 + 0.2 * 10 must be 3, though a fifth is not exact in binary.
TEST(counts_and_waits_are_cut_to_whole_numbers_and_a_repeat_goes_round_at_least_once)
{
    run(TOP("<actionRef label='a'><param>0.2</param></actionRef><repeat><times>0</times><action>" FIRE(
            "") "</action></repeat>") "<action label='a'><repeat><times>1 + $1 * 10</times><action>" FIRE("") "<wait>2."
                                                                                                              "9</"
                                                                                                              "wait></"
                                                                                                              "action><"
                                                                                                              "/repeat>"
                                                                                                              "</"
                                                                                                              "action>",
        11);
    assert_int_equal(world.progress.bullets_fired, 4);
    assert_at(4, 0, 4);
}

// It moves 0, 1, 2, 3, and then the second change takes over: 2, 1, 1.
TEST(a_change_begins_in_the_next_tick_and_a_later_one_replaces_it)
{
    run(STILL("<action><changeSpeed><speed>10</speed><term>10</term></changeSpeed><wait>3</wait>"
              "<changeSpeed><speed>1</speed><term>2</term></changeSpeed></action>"),
        8);
    assert_at(1, 0, 10);
}

// Down, left, up, right, right.
TEST(a_sequence_turns_by_so_much_each_tick)
{
    run(TOP("<fire><bullet><action><changeDirection>" DIRECTION(
            "sequence", "90") "<term>3</term></changeDirection></action></bullet></fire>"),
        6);
    assert_at(1, 1, 0);
}

// Over 200 ticks of 0.001 more each, it goes 0.001 * (1 + 2 + ... + 200).
TEST(accel_keeps_the_precision_of_small_numbers_and_turns_with_a_horizontal_pattern)
{
    static const char ACCEL[] =
        STILL("<action><accel><horizontal "
              "type='sequence'>0.001</horizontal><vertical>0.5</vertical><term>200</term></accel></action>");
    run(ACCEL, 202);
    assert_at(1, 20.1, 50.25);
    run_as("horizontal", ACCEL, 202);
    assert_at(1, 50.25, -20.1);
    run_as("horizontal", TOP(FIRE(DIRECTION("absolute", "270"))), 11);
    assert_at(1, 0, 10);
}

TEST(what_follows_a_vanish_in_the_same_tick_still_happens)
{
    run(STILL("<action><vanish/>" FIRE("") "<wait>1</wait>" FIRE("") "</action>"), 12);
    assert_int_equal(pool_count(world.bullets.pool), 1);
    assert_at(2, 0, 10);
}

TEST(a_bullets_second_action_begins_a_tick_late_and_makes_it_up)
{
    run(STILL("<action>" FIRE("") "</action><action>" FIRE("") "<wait>5</wait>" FIRE("") "</action>"), 12);
    assert_at(2, 0, 10);
    assert_at(3, 0, 9);
    assert_at(4, 0, 5);
}

TEST(top_actions_run_side_by_side_and_one_may_call_itself_for_ever)
{
    run("<action label='top1'><actionRef label='again'/></action><action label='top2'><wait>50</wait>" FIRE(
            "") "</action>"
                "<action label='again'>" FIRE("") "<wait>1</wait><actionRef label='again'/></action>",
        200);
    assert_int_equal(world.progress.bullets_fired, 201);
}

TEST(a_file_as_people_save_it_is_read_and_its_dtd_is_not)
{
    Content *content = import_whole(
        "\xEF\xBB\xBF<?xml version='1.0' encoding='Shift_JIS'?>\r\n<!DOCTYPE bulletml SYSTEM 'missing.dtd'>\r\n"
        "<b:bulletml xmlns:b='x'>" TOP("<Wait>\r\n1\r\n</Wait>") "</b:bulletml>");
    assert_non_null(content);
    content_free(content);
    content = import_whole("\n\n<?xml version='1.0'?><!-- \x92\x65\x96\x8B --><bulletml>" TOP("") "</bulletml>");
    assert_non_null(content);
    content_free(content);
}

TEST(a_bad_pattern_is_refused_with_its_place)
{
    assert_refused("<!DOCTYPE b [<!ENTITY e SYSTEM 'other.xml'>]><bulletml>&e;</bulletml>", "entities are not read");
    assert_refused("<!DOCTYPE b SYSTEM 'x.dtd'><bulletml>\n&e;</bulletml>", "p.xml:2:1: entities are not read");
    assert_refused("<bulletml>\n<action>", "p.xml:2:9: this cannot be read as XML: no element found");
    assert_refused("<bulletml/>", "p.xml:1:1: there is no <action> whose label begins with \"top\"");
    assert_refused("<bulletml>\n" TOP("<wiat/>") "</bulletml>",
                   "p.xml:2:21: no BulletML element named \"wiat\"; did you mean \"wait\"?");
    assert_refused("<bulletml>" TOP("<fire/>") "</bulletml>", "<fire> needs one <bullet> or <bulletRef>");
    assert_refused("<bulletml>" TOP("<actionRef label='tpo'/>") "</bulletml>",
                   "no action named \"tpo\"; did you mean \"top\"?");
    assert_refused("<bulletml>" TOP("<wait>1 +</wait>") "</bulletml>", "expected a number");
    assert_refused("<bulletml>" TOP("<wait>1 / (2 - 2)</wait>") "</bulletml>", "divides by zero");
    char deep[1024] = "<bulletml>";
    for (int32_t i = 0; i < BULLETML_MAX_DEPTH; i++) {
        memcpy(deep + strlen(deep), "<action>", 9);
    }
    assert_refused(deep, "nested too deeply");
}

TEST(a_speed_may_be_huge)
{
    run(STILL("<action><changeSpeed><speed>50000</speed><term>1</term></changeSpeed></action>"), 3);
    assert_int_equal(pool_count(world.bullets.pool), 0);
    run(TOP(FIRE("<speed>200</speed>") FIRE("<speed>90000</speed>")), 2);
    assert_int_equal(pool_count(world.bullets.pool), 1);
    assert_at(1, 0, 200);
}

// A repeat begins at its first <action>, so the reference before that is passed over.
TEST(a_repeat_runs_several_actions_and_a_fire_several_bullets_by_its_first_direction)
{
    run(TOP("<repeat><times>3</times><actionRef label='a'/><action/><actionRef label='a'/><actionRef label='a'/>"
            "</repeat>") "<action label='a'><fire><bullet/></fire></action>",
        1);
    assert_int_equal(pool_count(world.bullets.pool), 6);
    run(TOP(FIRE("<direction>90</direction><direction>9</direction><bullet><speed>2</speed></bullet>")), 11);
    assert_at(1, -20, 0);
    assert_at(2, -20, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_type_of_direction_and_speed),
        cmocka_unit_test(a_sequence_with_nothing_before_it_is_aimed_at_speed_one),
        cmocka_unit_test(references_pass_parameters_and_a_missing_one_is_one),
        cmocka_unit_test(counts_and_waits_are_cut_to_whole_numbers_and_a_repeat_goes_round_at_least_once),
        cmocka_unit_test(a_change_begins_in_the_next_tick_and_a_later_one_replaces_it),
        cmocka_unit_test(a_sequence_turns_by_so_much_each_tick),
        cmocka_unit_test(accel_keeps_the_precision_of_small_numbers_and_turns_with_a_horizontal_pattern),
        cmocka_unit_test(what_follows_a_vanish_in_the_same_tick_still_happens),
        cmocka_unit_test(a_bullets_second_action_begins_a_tick_late_and_makes_it_up),
        cmocka_unit_test(top_actions_run_side_by_side_and_one_may_call_itself_for_ever),
        cmocka_unit_test(a_file_as_people_save_it_is_read_and_its_dtd_is_not),
        cmocka_unit_test(a_bad_pattern_is_refused_with_its_place),
        cmocka_unit_test(a_speed_may_be_huge),
        cmocka_unit_test(a_repeat_runs_several_actions_and_a_fire_several_bullets_by_its_first_direction),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
