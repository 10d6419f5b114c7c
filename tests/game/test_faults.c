// A pack over other content: what its names mean, and how all its faults are found in one reading.
#include "ionwake/engine/text/words.h"
#include "ionwake/game/world.h"
#include "support/test.h"
#include "support/whole_file.h"

#include <stdlib.h>
#include <string.h>

#define BASE                                                                                                           \
    "const many = 3\n"                                                                                                 \
    "model dot { image \"dot.png\" }\n"                                                                                \
    "bullet pip { sprite dot  radius 1  strength 1 }\n"                                                                \
    "routine salvo { fire pip, count many, speed 1 }\n"                                                                \
    "enemy gun { salvo }\n"                                                                                            \
    "stage own { number 1  checkpoint c { spawn gun, at 240, 100; wait 1s } }\n"

static Content *content;

static const char *faults_in(const char *pack)
{
    static char all[8192];
    const ByteWriter arena = whole_file(SOURCE_DIR "/tests/game/arena.wake");
    const Source sources[] = {{"arena", (const char *)arena.bytes, .size = arena.size},
                              {"base", BASE, .size = strlen(BASE)},
                              {"p", pack, strlen(pack), .overlay = true}};
    content_free(content);
    content = content_draft(sources, COUNT_OF(sources));
    free(arena.bytes);
    all[0] = '\0';
    for (int32_t i = 0; i < content->program.faults.count; i++) {
        (void)snprintf(all + strlen(all), sizeof all - strlen(all), "%s\n",
                       content->program.faults.items[i].error.text);
    }
    return all;
}

static int32_t bullets_fired_with(const char *pack)
{
    static World world;
    Error error;
    assert_string_equal(faults_in(pack), "");
    assert_true(world_start(&world, content, &(Start){.stage = 1, .players = 1}, &error));
    world_step(&world, content, (TickInput){0}, NULL);
    return pool_count(world.bullets.pool);
}

static int forget(void **state)
{
    (void)state;
    content_free(content);
    return 0;
}

TEST(every_fault_is_found_once_in_the_order_of_the_file)
{
    assert_string_equal(faults_in("enemy a {\n"
                                  "    sprite dott  hul 5  score -1\n"
                                  "    fier pip, speed 1\n"
                                  "    repeat meny as i {\n"
                                  "        fire pip, sped i\n"
                                  "        wait (1 +\n"
                                  "    }\n"
                                  "    if 1 @ 2 { salvo(1) }\n"
                                  "    form f { }\n"
                                  "}\n"
                                  "enmy b { wait 1 }\n"
                                  "bullet c { sprite dot  radius 1 }\n"),
                        "p:2:12: no model named \"dott\"; did you mean \"dot\"?\n"
                        "p:2:18: no command or property named \"hul\"; did you mean \"hull\"?\n"
                        "p:2:31: \"score\" takes 0 to 100000000, not -1\n"
                        "p:3:5: no command or property named \"fier\"; did you mean \"fire\"?\n"
                        "p:4:12: no value named \"meny\"; did you mean \"many\"?\n"
                        "p:5:19: \"fire\" has no \"sped\"; did you mean \"speed\"?\n"
                        "p:7:5: expected a value, not \"}\"\n"
                        "p:8:10: this character has no meaning here\n"
                        "p:8:21: \"salvo\" takes 0 values in brackets, not 1\n"
                        "p:9:10: form \"f\" needs \"hull\"\n"
                        "p:11:1: no kind of declaration named \"enmy\"; did you mean \"enemy\"?\n"
                        "p:12:8: bullet \"c\" needs \"strength\"\n");
}

TEST(a_missing_or_extra_brace_is_one_fault_and_hides_no_other_declaration)
{
    assert_string_equal(faults_in("enemy a {\n  loop {\n    spawn b\n}\nenemy b { spawn a; spawn d }"),
                        "p:1:9: this \"{\" is never closed\np:5:26: no enemy named \"d\"\n");
    assert_string_equal(faults_in("enemy a {\n  spawn b }\n  wait 1\n  wait 2\n}\nenemy b { spawn d }"),
                        "p:3:3: \"wait\" cannot stand here; it belongs in \"routine\", \"weapon\", \"shot\", "
                        "\"bullet\", \"enemy\", \"form\", \"on\" or \"checkpoint\"\n"
                        "p:6:17: no enemy named \"d\"\n");
}

TEST(a_word_in_the_wrong_place_is_told_where_it_belongs)
{
    const char *const cases[][2] = {
        {"stage s { theme t }", "\"theme\" cannot stand here; it belongs in \"checkpoint\"\n"},
        {"stage s { escalate 1 }", "\"escalate\" cannot stand here; it belongs in \"checkpoint\"\n"},
        {"scenery belt", "\"scenery\" cannot stand here; it belongs in \"stage\"\n"},
        {"checkpoint c { }", "\"checkpoint\" cannot stand here; it belongs in \"stage\"\n"},
        {"stage s { checkpoint c { place gun at 1, 1 } }", "it belongs in \"stage\"; or did you mean \"pace\"?\n"},
        {"stage s { checkpoint c { shield 1s } }", "cannot be used in this checkpoint; it belongs in \"weapon\"\n"},
        {"enemy e { wait pod_x }", "\"pod_x\" cannot be used in this enemy; it belongs in \"weapon\"\n"},
        {"enemy e { routine r { } }", "it belongs outside any other declaration\n"},
        {"enemy e { loop { form f { } } }", "it belongs directly in \"enemy\""},
        {"enemy e { fire pip, speed 1\n spread 3 }", "it belongs after a command such as \"fire\""},
        {"enemy e { speed 100 }", "in \"ship\", \"shot\" or \"pickup\", or after a command such as \"move\"\n"},
        {"enemy e { else { } }", "after the block of an \"if\"\n"},
        {"enemy e { spawn salvo }", "no enemy named \"salvo\"; that name is declared only as \"routine\"\n"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(faults_in(cases[i][0]), cases[i][1]);
    }
}

TEST(a_newcomers_slip_is_told_what_to_write)
{
    const char *const cases[][2] = {
        {"enemy e { wait 2 seconds }", "a unit is joined to its number"},
        {"enemy e { move angle 90 deg }", "a unit is joined to its number"},
        {"enemy e { glide 240, 100 }", "or a clause (to, over), not \"240\"\n"},
        {"enemy e { play screech.wav }", "put a file's name in quotes"},
        {"enemy e { alarm Boss }", "expected text in quotes, not \"boss\"\n"},
        {"enemy my-boss { }", "a name has no dashes"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(faults_in(cases[i][0]), cases[i][1]);
    }
}

TEST(reading_stops_at_a_hundred_faults)
{
    static char pack[4096] = "enemy a {";
    for (int32_t i = 0; i < 150; i++) {
        memcpy(pack + strlen(pack), "\nzz", 4);
    }
    memcpy(pack + strlen(pack), "}", 2);
    faults_in(pack);
    assert_int_equal(content->program.faults.count, PROGRAM_MAX_FAULTS);
    assert_true(content->program.abandoned);
}

TEST(a_packs_name_hides_the_games_only_from_the_pack)
{
    assert_int_equal(bullets_fired_with("const many = 7\nroutine salvo(n) { }"), 3);
    assert_int_equal(bullets_fired_with("const many = 7\nenemy gun { fire pip, count many, speed 1; salvo }\n"
                                        "stage s { number 1  checkpoint c { spawn gun, at 240, 100; wait 1s } }"),
                     10);
}

TEST(replace_changes_the_games_own_use_of_a_name)
{
    assert_int_equal(bullets_fired_with("replace routine salvo { fire pip, count 5, speed 1 }"), 5);
    assert_string_equal(faults_in("replace routine salvo(n) { }\nreplace enemy gnu { }"),
                        "p:1:17: this must have 0 parameters, as the routine that it replaces has\n"
                        "p:2:15: no built-in enemy named \"gnu\"; did you mean \"gun\"?\n");
}

TEST(a_packs_rules_change_only_what_they_name)
{
    faults_in("");
    const RulesDef before = content->rules;
    assert_string_equal(faults_in("rules mine { reserve 9 }"), "");
    assert_int_equal(content->rules.reserve, 9);
    assert_int_equal(content->rules.chain_ticks, before.chain_ticks);
    assert_int_equal(content->rules.power_kept, before.power_kept);
}

TEST(a_packs_stages_count_from_one)
{
    assert_string_equal(faults_in("stage s { number 2  checkpoint c { } }"),
                        "p:1:11: stage \"s\" is number 2, but there is no number 1; a pack's stages count from 1\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_fault_is_found_once_in_the_order_of_the_file),
        cmocka_unit_test(a_missing_or_extra_brace_is_one_fault_and_hides_no_other_declaration),
        cmocka_unit_test(a_word_in_the_wrong_place_is_told_where_it_belongs),
        cmocka_unit_test(a_newcomers_slip_is_told_what_to_write),
        cmocka_unit_test(reading_stops_at_a_hundred_faults),
        cmocka_unit_test(a_packs_name_hides_the_games_only_from_the_pack),
        cmocka_unit_test(replace_changes_the_games_own_use_of_a_name),
        cmocka_unit_test(a_packs_rules_change_only_what_they_name),
        cmocka_unit_test(a_packs_stages_count_from_one),
    };
    return cmocka_run_group_tests(tests, NULL, forget);
}
