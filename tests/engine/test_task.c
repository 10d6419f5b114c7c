#include "support/test.h"
#include "toy_dialect.h"

// Runs the first actor and its forks, and notes what they do as "tick:deed ".
typedef struct Theatre {
    Task tasks[8];
    int32_t count, tick;
    char log[1024];
} Theatre;

static int32_t command(void *context, int32_t verb, const Arguments *arguments)
{
    Theatre *theatre = context;
    char *end = theatre->log + strlen(theatre->log);
    const size_t room = sizeof theatre->log - strlen(theatre->log);
    const Value *subject = arguments->values[CLAUSE_SUBJECT];
    if (verb == TOY_PRINT) {
        (void)snprintf(end, room, "%d:%.10g ", theatre->tick, (double)*subject / FIXED_ONE);
    } else if (verb == TOY_WALK) {
        (void)snprintf(end, room, "%d:walk(%d,%d,%d) ", theatre->tick, value_to_int(arguments->values[TOY_AT][0]),
                       value_to_int(arguments->values[TOY_AT][1]), argument_int(arguments, TOY_MOOD, -1));
    } else {
        (void)snprintf(end, room, "%d:cue%d(%d,%d) ", theatre->tick, value_to_int(*subject),
                       value_to_int(arguments->passed[0]), value_to_int(arguments->passed[1]));
    }
    return argument_int(arguments, TOY_OVER, 0);
}

static Value query(void *context, int32_t word, const Value *arguments)
{
    return word == TOY_NOW ? value_from_int(((const Theatre *)context)->tick) : arguments[0] - arguments[1];
}

static void fork_task(void *context, const Task *task)
{
    Theatre *theatre = context;
    theatre->tasks[theatre->count++] = *task;
}

// The log of 100 ticks, or else the error. An actor's parameters are 7 and 8.
static const char *perform_within(const char *text, int32_t steps_a_tick)
{
    static Theatre theatre;
    static Interpreter interpreter;
    Program program;
    theatre = (Theatre){.count = 1};
    interpreter = (Interpreter){.program = &program, .host = {&theatre, command, query, fork_task, NULL}};
    bool ok = toy_compile(&program, text, &interpreter.error);
    if (ok) {
        task_start(&theatre.tasks[0], &program, TOY_ACTOR, 0, (const Value[]){7 << 16, 8 << 16});
    }
    bool ended[COUNT_OF(theatre.tasks)] = {false};
    for (; ok && theatre.tick < 100; theatre.tick++) {
        interpreter.steps_left = steps_a_tick;
        for (int32_t i = 0; ok && i < theatre.count; i++) {
            const TaskStatus status = ended[i] ? TASK_ENDED : task_run(&theatre.tasks[i], &interpreter);
            ended[i] = status == TASK_ENDED;
            ok = status != TASK_FAILED;
        }
    }
    program_free(&program);
    interpreter.program = NULL;
    return ok ? theatre.log : interpreter.error.text;
}

static const char *perform(const char *text)
{
    return perform_within(text, INT32_MAX);
}

TEST(expressions_follow_the_manual)
{
    const char *const cases[][2] = {
        {"2 + 3 * 4", "14"},
        {"(2 + 3) * -4", "-20"},
        {"10 - 3 - 2", "5"},
        {"12 / 8 / 2", "0.75"},
        {"-1 mod 360", "359"},
        {"7.5 mod -2", "-0.5"},
        {"1 + 7 mod 4", "4"},
        {"40000 * 25000", "1000000000"},
        {"-1000000000 / 4", "-250000000"},
        {"abs(-2.5)", "2.5"},
        {"floor(-2.5)", "-3"},
        {"sin(30)", "0.5"},
        {"cos(-540)", "-1"},
        {"min(3, -4) + max(10, 20)", "16"},
        {"minus(9, minus(3, 1))", "7"},
        {"(1 < 2) + (2 < 2) * 10", "1"},
        {"(2 <= 2) + (3 <= 2) * 10", "1"},
        {"(3 > 2) + (2 > 2) * 10", "1"},
        {"(2 >= 2) + (1 >= 2) * 10", "1"},
        {"(2 == 1 + 1) + (2 != 2) * 10", "1"},
        {"5 and 7", "1"},
        {"0 or -3", "1"},
        {"1 or 1 and 0", "1"},
        {"not 1 == 2", "1"},
        {"not 0 and 0", "0"},
        {"0 and 1 / 0", "0"},
        {"4 or 1 / 0", "1"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        char text[128];
        char expected[32];
        (void)snprintf(text, sizeof text, "actor a { print %s }", cases[i][0]);
        (void)snprintf(expected, sizeof expected, "0:%s ", cases[i][1]);
        assert_string_equal(perform(text), expected);
    }
}

TEST(a_wait_takes_its_whole_ticks)
{
    assert_string_equal(
        perform("actor a { wait 0; wait -5; print 1; wait 1; print 2; wait 2.9; print 3; wait 0.5s; print 4 }"),
        "0:1 1:2 3:3 33:4 ");
    assert_string_equal(perform("actor a { wait until 1; print 1; wait until now >= 12; print 2 }"), "0:1 12:2 ");
}

TEST(a_command_gets_only_its_own_clauses_and_takes_the_time_that_the_host_says)
{
    assert_string_equal(perform("actor a { walk over 5 mood glad,\n at 1, -2; walk at 3,\n 4; print 0 }"),
                        "0:walk(1,-2,1) 5:walk(3,4,-1) 5:0 ");
}

TEST(parameters_arrive_in_order)
{
    assert_string_equal(perform("actor a(p, q) { cue b(q, p - 1) }  actor b(m, n) {}"), "0:cue1(8,6) ");
}

TEST(one_branch_of_an_if_runs)
{
    assert_string_equal(perform("actor a { repeat 3 as i { if i == 0 { print 10 } else if i == 1 { print 11 }\n"
                                "\n else { print 12 }\n if i { print i } } }"),
                        "0:10 0:11 0:1 0:12 0:2 ");
}

TEST(loops_run_as_often_as_they_say)
{
    assert_string_equal(perform("actor a { repeat 0 { print 9 }; repeat -1 { print 9 }; repeat 2.9 as i { print i } }"),
                        "0:0 0:1 ");
    assert_string_equal(perform("actor a { var n = 2; repeat n { n = n + 1 }; print n }"), "0:4 ");
    assert_string_equal(perform("actor a { var n = 1; while n < 5 { print n; n = n * 2 } }"), "0:1 0:2 0:4 ");
    assert_string_equal(perform("actor a { loop { print 1; wait 40 } }"), "0:1 40:1 80:1 ");
}

TEST(meanwhile_runs_beside_the_rest_with_copies_of_the_variables)
{
    assert_string_equal(
        perform("actor a { var n = 1; meanwhile { wait 2; print n; n = 5 }; n = 2; print n; wait 3; print n }"),
        "0:2 2:1 3:2 ");
    assert_string_equal(perform("routine r(n) { meanwhile { wait 1; print n } }  actor a { r(4); print 0 }"),
                        "0:0 1:4 ");
}

TEST(routines_wait_recurse_and_leave_their_callers_variables_alone)
{
    assert_string_equal(perform("actor a { var k = 9; down(2, 10); print k }\n"
                                "routine down(n, k) { if n { wait 1; down(n - 1, k + 1) }; print k }"),
                        "2:12 2:11 2:10 2:9 ");
}

TEST(contents_own_names_hide_the_games_and_case_does_not_matter)
{
    assert_string_equal(perform("Routine Bow { PRINT 1 }  actor a { BOW; Var Now = 5; print nOW }"), "0:1 0:5 ");
}

TEST(an_inner_declarations_script_is_not_part_of_its_parents)
{
    assert_string_equal(perform("actor a { print 1; scene s { print 2 }; print 3 }"), "0:1 0:3 ");
}

TEST(a_fault_in_play_gives_its_file_line_column_and_cause)
{
    const char *const cases[][2] = {
        {"actor a { wait 3\n print 1 / (now - 3) }", "a.wake:2:10: division by zero"},
        {"actor a { print 1 mod now }", "a.wake:1:19: division by zero"},
        {"actor a { print 1000000000 + 1 }", "a.wake:1:28: the result is too large"},
        {"actor a { print -1000000000 * 1000000000 }", "a.wake:1:29: the result is too large"},
        {"actor a { print 1000000000 / 0.00002 }", "a.wake:1:28: the result is too large"},
        {"actor a { walk at 0, 100.5 }", "a.wake:1:19: \"at\" takes -100 to 100, not 100.5"},
        {"actor a { r }\nroutine r { bow }", "a.wake:2:13: \"bow\" cannot be used in the actor that called"},
        {"actor a { r }\nroutine r { print lines }", "a.wake:2:19: \"lines\" cannot be used in the actor that called"},
        {"actor a { r }\nroutine r { r; bow }", "a.wake:2:13: routines are nested too deeply"},
        {"actor a { r }\nroutine r { r }", "a.wake:2:13: this script runs on and on"},
        {"actor a {\n loop {} }", "a.wake:2:2: this script runs on and on"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(perform(cases[i][0]), cases[i][1]);
    }
}

TEST(a_call_takes_one_of_the_32_variables)
{
    const Pattern caller = {"routine r(n) { print n }  actor a {", "var v@ = 1;", "", "", "r(5) }"};
    assert_string_equal(perform(pattern_text(caller, 30)), "0:5 ");
    assert_contains(perform(pattern_text(caller, 31)), "nested too deeply");
}

TEST(steps_are_limited_between_waits_and_for_all_tasks_in_a_tick)
{
    // A turn of an empty repeat is two steps.
    assert_string_equal(perform("actor a { repeat 49000 {}; wait 1; repeat 49000 {}; print 1 }"), "1:1 ");
    assert_contains(perform("actor a { repeat 50000 {} }"), "runs on and on");
    const char *const pair = "actor a { meanwhile { repeat 300 {} }; repeat 300 {}; print 1 }";
    assert_string_equal(perform_within(pair, 1300), "0:1 ");
    assert_contains(perform_within(pair, 1100), "the scripts do too much in one tick");
}

TEST(the_deepest_expression_that_compiles_fits_the_stack)
{
    // Each level leaves the most that it can waiting: three operands and an argument.
    assert_string_equal(
        perform(pattern_text((Pattern){"actor a { print ", "1 == 0 + 1 * minus(2, ", "1", ")", "}"}, 30)), "0:1 ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(expressions_follow_the_manual),
        cmocka_unit_test(a_wait_takes_its_whole_ticks),
        cmocka_unit_test(a_command_gets_only_its_own_clauses_and_takes_the_time_that_the_host_says),
        cmocka_unit_test(parameters_arrive_in_order),
        cmocka_unit_test(one_branch_of_an_if_runs),
        cmocka_unit_test(loops_run_as_often_as_they_say),
        cmocka_unit_test(meanwhile_runs_beside_the_rest_with_copies_of_the_variables),
        cmocka_unit_test(routines_wait_recurse_and_leave_their_callers_variables_alone),
        cmocka_unit_test(contents_own_names_hide_the_games_and_case_does_not_matter),
        cmocka_unit_test(an_inner_declarations_script_is_not_part_of_its_parents),
        cmocka_unit_test(a_fault_in_play_gives_its_file_line_column_and_cause),
        cmocka_unit_test(a_call_takes_one_of_the_32_variables),
        cmocka_unit_test(steps_are_limited_between_waits_and_for_all_tasks_in_a_tick),
        cmocka_unit_test(the_deepest_expression_that_compiles_fits_the_stack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
