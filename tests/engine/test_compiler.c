#include "support/test.h"
#include "toy_dialect.h"

#include <stdlib.h>

static const char *fault_in_files(const Source *sources, int32_t count)
{
    static Error error;
    Program program;
    program_compile(&program, toy_dialect(), sources, count);
    const bool ok = program_is_sound(&program, &error);
    program_free(&program);
    return ok ? "none" : error.text;
}

static const char *fault_in(const char *text)
{
    return fault_in_files(&(Source){"a.wake", text, .size = strlen(text)}, 1);
}

static void assert_limit(Pattern pattern, int32_t most, const char *cause)
{
    assert_string_equal(fault_in(pattern_text(pattern, most)), "none");
    const char *fault = fault_in(pattern_text(pattern, most + 1));
    assert_contains(fault, cause);
}

TEST(properties_are_worked_out_and_kept_in_order)
{
    Program program;
    Error error;
    assert_true(toy_compile(&program,
                            "const two = 2\n"
                            "actor a { size two * 3 + 0.5  title \"Lead\"  holds hat mood grim,\n"
                            "          at -1, two  holds cane }\n"
                            "prop cane {}  prop hat {}",
                            &error));
    const Declaration *actor = &program.declarations[TOY_ACTOR].items[0];
    assert_int_equal(actor->entry, NO_SCRIPT);
    assert_int_equal(ARGUMENTS_OF(program_property(&program, actor->first_property, TOY_SIZE))->values[0][0], 0x68000);
    const Property *title = program_property(&program, actor->first_property, TOY_TITLE);
    assert_string_equal(program.strings.items[argument_int(ARGUMENTS_OF(title), CLAUSE_SUBJECT, 0)], "Lead");

    const Property *hat = program_property(&program, actor->first_property, TOY_HOLDS);
    assert_int_equal(argument_int(ARGUMENTS_OF(hat), CLAUSE_SUBJECT, -1), 1);
    assert_int_equal(argument_int(ARGUMENTS_OF(hat), TOY_MOOD, -1), 2);
    assert_int_equal(argument_pair(ARGUMENTS_OF(hat), TOY_AT, (Vec2){0}).x, -FIXED_ONE);
    const Property *cane = program_property(&program, hat->next, TOY_HOLDS);
    assert_int_equal(argument_int(ARGUMENTS_OF(cane), CLAUSE_SUBJECT, -1), 0);
    assert_false(argument_given(ARGUMENTS_OF(cane), TOY_AT));
    assert_null(program_property(&program, cane->next, TOY_HOLDS));
    program_free(&program);
}

TEST(an_inner_declaration_knows_its_parent_and_is_named_within_it)
{
    Program program;
    Error error;
    assert_true(toy_compile(&program, "actor a { scene one {} }\nACTOR B\n{ Scene One { print 1 } }", &error));
    assert_int_equal(program_find(&program, TOY_ACTOR, "b"), 1);
    assert_int_equal(program_find(&program, TOY_SCENE, "one"), NOT_FOUND);
    assert_int_equal(program.declarations[TOY_SCENE].count, 2);
    assert_int_equal(program.declarations[TOY_SCENE].items[1].parent, 1);
    program_free(&program);
}

TEST(files_refer_to_each_other_in_any_order_and_a_fault_names_its_own)
{
    const char *const uses = "actor a { size big; holds hat; greet(1) }";
    const char *const declares = "\xEF\xBB\xBF\r\nprop hat {}\r\nconst big = 9\r\nroutine greet(n) { cue a }\r\n";
    const Source sources[] = {{"a.wake", uses, .size = strlen(uses)},
                              {"b.wake", declares, .size = strlen(declares)},
                              {"c.wake", uses, .size = strlen(uses)},
                              {"d.wake", "\r\nprop p { size 0 }", .size = 19}};
    assert_string_equal(fault_in_files(sources, 2), "none");
    assert_string_equal(fault_in_files(sources + 1, 2), "none");
    assert_string_equal(fault_in_files(sources, 3), "c.wake:1:7: actor \"a\" is already declared, at a.wake:1");
    assert_string_equal(fault_in_files(sources + 1, 3), "d.wake:2:15: \"size\" takes 1 to 9, not 0");
}

TEST(a_fault_gives_its_file_line_column_and_cause)
{
    const char *const cases[][2] = {
        {"actr a {}", "1:1: no kind of declaration named \"actr\"; did you mean \"actor\"?"},
        {"}", "1:1: expected a declaration, not \"}\""},
        {"actor {}", "1:7: expected a name, not \"{\""},
        {"actor a", "1:8: expected \"{\", but the file ends"},
        {"actor a {\n loop {\n wait 1\n}", "1:9: this \"{\" is never closed"},
        {"actor a {\n prnit 1 }", "2:2: no command or property named \"prnit\"; did you mean \"print\"?"},
        {"prop p { print 1 }", "1:10: \"print\" cannot stand here; it belongs in \"actor\", \"scene\" or \"extra\""},
        {"actor a { size 1\n size 2 }", "2:2: \"size\" is already set, on line 1"},
        {"actor a { size now }", "1:16: \"now\" is only known during play; a constant is needed here"},
        {"actor a { size 1 / 0 }", "1:18: division by zero"},
        {"actor a { title Lead }", "1:17: expected text in quotes, not \"lead\""},
        {"actor a { loop { size 1 } }", "1:18: \"size\" is a property, and cannot stand inside a block or a routine"},
        {"prop hat {}\nactor a { holds hta }", "2:17: no prop named \"hta\"; did you mean \"hat\"?"},
        {"actor a { bow }", "1:11: \"bow\" cannot be used in this actor; it belongs in \"extra\""},
        {"actor a { print lines }", "1:17: \"lines\" cannot be used in this actor; it belongs in \"extra\""},
        {"actor a { walk over 3 }", "1:11: \"walk\" needs \"at\""},
        {"actor a { walk at 1 2 }", "1:21: expected \",\", not \"2\""},
        {"actor a { walk at 1, 2, at 3, 4 }", "1:25: \"at\" is given twice"},
        {"actor a { walk at 1, 2, fast }", "1:25: \"walk\" has no \"fast\"; it has at, over, mood"},
        {"actor a { walk mood sad }", "1:21: expected calm, glad or grim, not \"sad\""},
        {"actor a { wait 1 wait 2 }", "1:18: expected the end of the line, not \"wait\""},
        {"actor a { print 1 +\n 2 }", "1:20: expected a value, but the line ends"},
        {"actor a { print min(1) }", "1:20: \"min\" takes 2 values in brackets, not 1"},
        {"actor a(n) { cue a }", "1:20: \"a\" takes 1 value in brackets, not 0"},
        {"actor a { n = 1 }", "1:11: no variable named \"n\"; declare it with \"var\""},
        {"actor a(n) { var n = 1 }", "1:14: there is already a variable named \"n\" here"},
        {"actor a { if 1 { var k = 1 }\n print k }", "2:8: no value named \"k\""},
        {"const k = 1\nconst K = 2", "2:7: there is already a constant named \"k\""},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        char expected[256];
        (void)snprintf(expected, sizeof expected, "a.wake:%s", cases[i][1]);
        assert_string_equal(fault_in(cases[i][0]), expected);
    }
}

// How many properties and inner declarations the files have, or -1 after a fault. A second file is an overlay.
static int32_t words_used(const char *base, const char *overlay)
{
    const Source sources[] = {{"a.wake", base, .size = strlen(base)},
                              {"b.wake", overlay, .size = strlen(overlay), .overlay = true}};
    Program program;
    program_compile(&program, toy_dialect(), sources, COUNT_OF(sources));
    const int32_t count = program.faults.count ? -1 : program.properties.count + program.declarations[TOY_SCENE].count;
    program_free(&program);
    return count;
}

TEST(a_name_hides_a_word_only_where_the_name_could_stand)
{
    assert_int_equal(words_used("actor a(size) { size = 2; scene }  routine scene {}", ""), 0);
    assert_int_equal(words_used("prop p {}  actor a { holds p mood }  routine mood {}", ""), 1);
    assert_int_equal(words_used("prop p {}  actor a { holds p, mood glad }  routine mood {}", ""), 1);
    assert_int_equal(words_used("const size = 2  actor a { var scene = 1; size size; scene s {} }", ""), 2);
    assert_int_equal(words_used("routine size {}  prop p { size 2 }", ""), 1);
    assert_int_equal(words_used("routine title {}  actor a { title \"Reserved\" }", ""), 1);
    assert_string_equal(
        fault_in("actor a { size 2 }\nroutine size {}"),
        "a.wake:1:11: the routine \"size\", at a.wake:2, hides the word of that name; rename the routine");
}

TEST(an_overlays_name_hides_a_word_in_the_overlay_alone)
{
    assert_int_equal(
        words_used("actor a { size 2; scene s {} }", "actor b { size; scene }  routine size {}  routine scene {}"), 2);
    assert_int_equal(words_used("routine size {}", "actor b { size }"), 0);
}

TEST(source_is_limited_to_1024_files_and_16_mib)
{
    Source sources[1025];
    for (int32_t i = 0; i < COUNT_OF(sources); i++) {
        sources[i] = (Source){"a.wake", " ", .size = 1};
    }
    assert_string_equal(fault_in_files(sources, 1024), "none");
    assert_contains(fault_in_files(sources, 1025), "the limit is 1024 files");

    enum { SIZE = 16 * 1024 * 1024 };
    char *comment = memory_alloc(SIZE, 1);
    memset(comment, '#', SIZE);
    sources[0] = (Source){"a.wake", comment, .size = SIZE};
    assert_string_equal(fault_in_files(sources, 1), "none");
    assert_contains(fault_in_files(sources, 2), "16 MiB in all");
    free(comment);
}

TEST(nesting_is_limited_to_32_levels)
{
    // The statement is a level, and so is the value in the middle.
    assert_limit((Pattern){"actor a { print ", "(", "1", ")", "}"}, 30, "nested too deeply; the limit is 32");
    assert_limit((Pattern){"extra e { ", "loop {", "bow", "}", "}"}, 31, "nested too deeply; the limit is 32");
    const Pattern abysses[] = {{"const k = ", "-", "1", "", ""},
                               {"const k = ", "not ", "1", "", ""},
                               {"actor a { if 1 {} ", "else if 1 {} ", "", "", "}"}};
    for (int32_t i = 0; i < COUNT_OF(abysses); i++) {
        assert_contains(fault_in(pattern_text(abysses[i], 20000)), "nested too deeply");
    }
}

TEST(a_script_has_32_variables_and_a_repeat_takes_two)
{
    assert_limit((Pattern){"actor a {", "var v@ = 1\n", "", "", "}"}, 32, "a.wake:33:1: too many variables");
    assert_limit((Pattern){"actor a {", "repeat 1 {", "", "}", "}"}, 16, "too many variables");
    assert_limit((Pattern){"actor a(p", ", p@", "", "", ") {}"}, 11, "too many parameters; the limit is 12");
}

TEST(declarations_properties_and_instructions_are_limited)
{
    assert_limit((Pattern){"", "prop p@ {}\n", "", "", ""}, 4096, "a.wake:4097:6: too many of \"prop\"");
    assert_limit((Pattern){"prop p {} actor a {", " holds p", "", "", "}"}, 131072, "too many properties");
    assert_contains(fault_in(pattern_text((Pattern){"actor a { wait 1", " or 1", "", "", "}"}, 300000)), "too long");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(properties_are_worked_out_and_kept_in_order),
        cmocka_unit_test(an_inner_declaration_knows_its_parent_and_is_named_within_it),
        cmocka_unit_test(files_refer_to_each_other_in_any_order_and_a_fault_names_its_own),
        cmocka_unit_test(a_fault_gives_its_file_line_column_and_cause),
        cmocka_unit_test(a_name_hides_a_word_only_where_the_name_could_stand),
        cmocka_unit_test(an_overlays_name_hides_a_word_in_the_overlay_alone),
        cmocka_unit_test(source_is_limited_to_1024_files_and_16_mib),
        cmocka_unit_test(nesting_is_limited_to_32_levels),
        cmocka_unit_test(a_script_has_32_variables_and_a_repeat_takes_two),
        cmocka_unit_test(declarations_properties_and_instructions_are_limited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
