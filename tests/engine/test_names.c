#include "ionwake/engine/text/names.h"
#include "support/test.h"

#include <stdio.h>

#define LONGEST "a234567890123456789012345678901234567890_234567"

static const char *meant(const char *word)
{
    static const char *const KNOWN[] = {"gunboat", "gunboats", "orb", "tank"};
    Suggestion suggestion = {.word = word};
    for (int32_t i = 0; i < COUNT_OF(KNOWN); i++) {
        suggestion_consider(&suggestion, KNOWN[i]);
    }
    return suggestion.best ? suggestion.best : "nothing";
}

TEST(a_name_is_in_lower_case_and_cut_to_47_characters)
{
    const Name names[] = {name_from("Gun_Boat@[Z"), name_from(LONGEST "more"), name_from_span("ORBIT", 3)};
    assert_string_equal(names[0].text, "gun_boat@[z");
    assert_string_equal(names[1].text, LONGEST);
    assert_string_equal(names[2].text, "orb");
}

TEST(a_name_stands_once_in_each_scope_whatever_its_case)
{
    NameTable table = {0};
    assert_int_equal(name_table_find(&table, 0, "orb"), NOT_FOUND);
    assert_true(name_table_add(&table, 0, "Orb", 10));
    assert_false(name_table_add(&table, 0, "ORB", 11));
    assert_true(name_table_add(&table, 1, "orb", 12));
    assert_int_equal(name_table_find(&table, 0, "oRb"), 10);
    assert_int_equal(name_table_find(&table, 1, "orb"), 12);
    assert_int_equal(name_table_find(&table, 2, "orb"), NOT_FOUND);
    name_table_free(&table);
}

TEST(a_name_that_is_too_long_does_not_find_its_beginning)
{
    NameTable table = {0};
    name_table_add(&table, 0, LONGEST, 1);
    assert_int_equal(name_table_find(&table, 0, LONGEST), 1);
    assert_int_equal(name_table_find(&table, 0, LONGEST "x"), NOT_FOUND);
    name_table_free(&table);
}

TEST(a_table_keeps_every_name_as_it_grows)
{
    NameTable table = {0};
    char name[16];
    for (int32_t i = 0; i < 5000; i++) {
        (void)snprintf(name, sizeof name, "n%d", i);
        assert_true(name_table_add(&table, i % 3, name, i));
        assert_int_equal(name_table_find(&table, 0, "absent"), NOT_FOUND);
    }
    for (int32_t i = 0; i < 5000; i++) {
        (void)snprintf(name, sizeof name, "n%d", i);
        assert_int_equal(name_table_find(&table, i % 3, name), i);
    }
    name_table_free(&table);
}

TEST(a_slip_suggests_the_nearest_name_and_a_strange_word_none)
{
    assert_string_equal(meant("gunbaot"), "gunboat");
    assert_string_equal(meant("GUNBOATSS"), "gunboats");
    assert_string_equal(meant("obr"), "orb");
    assert_string_equal(meant("tnk"), "tank");
    assert_string_equal(meant("frigate"), "nothing");
    assert_string_equal(meant("x"), "nothing");
}

TEST(suggestions_come_from_one_scope)
{
    NameTable table = {0};
    name_table_add(&table, 0, "needle", 0);
    name_table_add(&table, 1, "noodle", 0);
    Suggestion suggestion = {.word = "neodle"};
    name_table_suggest(&table, 1, &suggestion);
    assert_string_equal(suggestion.best, "noodle");
    name_table_free(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_is_in_lower_case_and_cut_to_47_characters),
        cmocka_unit_test(a_name_stands_once_in_each_scope_whatever_its_case),
        cmocka_unit_test(a_name_that_is_too_long_does_not_find_its_beginning),
        cmocka_unit_test(a_table_keeps_every_name_as_it_grows),
        cmocka_unit_test(a_slip_suggests_the_nearest_name_and_a_strange_word_none),
        cmocka_unit_test(suggestions_come_from_one_scope),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
