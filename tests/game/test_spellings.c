// What someone from C, Lua, Python or another shooter types first either works, or gets one fault that shows our way.
#include "arena.h"

#include "ionwake/engine/text/words.h"

#include <stdio.h>

// What the script prints in its first ticks, with a bar after each line.
static const char *printed_by(const char *declarations, const char *script)
{
    static Words all;
    static EventList events;
    char text[2048];
    (void)snprintf(text, sizeof text, "%s\n" STAGE("", "meanwhile {\n%s\n}"), declarations, script);
    arena_open_pack(text, (Start){0});
    all = (Words){""};
    for (int32_t tick = 0; tick < 10; tick++) {
        world_step(&world, content, (TickInput){0}, &events);
        for (int32_t i = 0; i < printout_line_count(&events.printout); i++) {
            const Words line = printout_line(&events.printout, &content->program, i);
            all = words_format("%s%s|", all.text, strchr(strstr(line.text, "tick"), ':') + 2);
        }
    }
    return world.progress.phase == PHASE_FAULT ? world.fault.text : all.text;
}

static void assert_one_fault(const char *text, const char *cause)
{
    const ByteWriter common = whole_file(SOURCE_DIR "/tests/game/arena.wake");
    const Words whole = words_format("%s\nstage s { number 1 checkpoint c { wait 1 } }", text);
    const Source sources[] = {{"arena", (const char *)common.bytes, .size = common.size},
                              {"p", whole.text, strlen(whole.text), .overlay = true}};
    Content *draft = content_draft(sources, COUNT_OF(sources));
    const Program *program = &draft->program;
    if (program->faults.count != 1 || !strstr(program->faults.items[0].error.text, cause)) {
        fail_msg("%s\nhas %d faults, of which the last is: %s", text, program->faults.count,
                 program->faults.count ? program->faults.items[program->faults.count - 1].error.text : "");
    }
    content_free(draft);
    free(common.bytes);
}

TEST(the_operators_and_statements_of_other_languages_work)
{
    const char *const cases[][2] = {
        {"var n = 7; n += 3; n -= 1; n *= 2 + 2; n /= 8; print n; n %= 2; print n", "4.5|0.5|"},
        {"var n = 0; n++; n++; if 1 { n-- }; print n", "1|"},
        {"var n = 7; print n % 4, n%4, 7%4, 7%(4), -1 % 360, 50%, 7 % 50%", "3 3 3 3 359 0.5 0|"},
        {"print 1 && 0, 1 || 0, 0 && 1 || 1, !0, !2, !1 == 2, not 1 == 2, 1 ~= 2", "0 1 1 1 0 0 1 1|"},
        {"print true, false, sqrt(81), sqrt(2), sqrt(1000000000), ceil(-1.5), round(2.5)",
         "1 0 9 1.414 31622.777 -1 3|"},
        {"print round(bearing(5, 0)), round(bearing(0, 900000)), round(bearing(-1, -1)) mod 360", "90 180 315|"},
        {"if (1) { wait(1); print(1, \"a\"); print (1 + 2) * 2; };", "1 a|6|"},
        {"var n = 3; print --n, 1--n, 1 - -n", "3 4 4|"},
        {"repeat 9 as i { if i == 1 { continue }; if i == 3 { break }; print i }; print 9", "0|2|9|"},
        {"repeat 2 as i { loop { while true { break }; print i; if 0 { break }; break } }", "0|1|"},
        {"var n = 0; while n < 3 { n++; if n == 2 { continue }; print n }", "1|3|"},
        {"print 1; if 1 { return }; print 2", "1|"},
        {"early(1); early(0); print 9", "5|9|"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(printed_by("routine early(n) { loop { if n { return }; break }; print 5 }", cases[i][0]),
                            cases[i][1]);
    }
    assert_string_equal(printed_by("routine r { meanwhile { print 1; return } }", "r; wait 1; print 2"), "1|2|");
    assert_contains(printed_by("", "print sqrt(-1)"), "no square root");
}

TEST(an_input_method_or_a_word_processor_changes_nothing)
{
    // Full-width brackets, comma, semicolon, letters and digits; ideographic and no-break spaces; an en dash.
    assert_string_equal(printed_by("", "print\xE3\x80\x80min\xEF\xBC\x88\xEF\xBC\x91\xEF\xBC\x8C"
                                       "2\xEF\xBC\x89\xEF\xBC\x9B\xEF\xBC\xB0rint\xC2\xA0\xE2\x80\x93"
                                       "4\xE3\x80\x81 5"),
                        "1|-4 5|");
    // Curly quotes enclose text, and may stand inside straight ones. Text keeps its full-width comma.
    assert_string_equal(printed_by("", "print \xE2\x80\x9C"
                                       "a\xEF\xBC\x8C\xE2\x80\x9D, \"\xE2\x80\x9Cq\xE2\x80\x9D\""),
                        "a\xEF\xBC\x8C \xE2\x80\x9Cq\xE2\x80\x9D|");
}

TEST(a_packs_own_names_hide_the_new_words)
{
    assert_string_equal(printed_by("const true = 5  routine break { print 1 }  routine return(n) { print n }\n"
                                   "routine damage {}  shot s { sprite m  damage 1  radius 1  speed 99 }",
                                   "var continue = true; continue += 1; loop { break; return(continue); wait 99 }"),
                        "1|6|");
}

TEST(a_spelling_that_does_not_work_gets_one_fault_that_shows_ours)
{
    const char *const in_scripts[][2] = {
        {"wait 30 // half { a second", "comment begins with \"#\""},
        {"// alone\nwait 1", "comment begins with \"#\""},
        {"var n = 7 // 2", "floor(a / b)"},
        {"/* two\nlines } */ wait 1", "comment begins with \"#\""},
        {"wait 3 -- difficulty", "comment begins with \"#\""},
        {"wait 3 --difficulty", "comment begins with \"#\""},
        {"wait rank -- and more", "comment begins with \"#\""},
        {"--alone\nwait 1", "comment begins with \"#\""},
        {"if 1 { } elseif 2 { }", "\"else if\""},
        {"if 1 { }\nelif 2 { }", "\"else if\""},
        {"if 1 then wait 1 end", "goes in braces"},
        {"if 1: wait 1", "goes in braces"},
        {"if rank = 1 { }", "\"==\""},
        {"for (int i = 0; i < 3; i++) { wait 1 }", "repeat 8 as i"},
        {"for i = 1, 9 do", "repeat 8 as i"},
        {"ascent(i in 0..9) { }", "repeat 8 as i"},
        {"loop(9) { wait 1 }", "repeat 8"},
        {"repeat { }", "needs a count"},
        {"let hull = 1", "var n = 1"},
        {"local n = 1", "var n = 1"},
        {"const n = 1", "var n = 1"},
        {"yield;", "wait 1"},
        {"task.Wait(9)", "meanwhile"},
        {"self.x = 3", "\"x\" for \"self.x\""},
        {"wait math.sin(3)", "sin(a)"},
        {"wait 2 ^ 3", "sqrt(a)"},
        {"wait 2 ** 3", "sqrt(a)"},
        {"wait 1 & 3", "\"and\""},
        {"wait rank ? 1 : 2", "else"},
        {"wait 360%rank", "7 mod n"},
        {"wait rand(1, 2)", "random(LOW, HIGH)"},
        {"wait atan2(1, 2)", "bearing(dx, dy)"},
        {"say 'hi'", "double quotes"},
        {"var \xE9\x80\x9F = 1", "English letters"},
        {"turn 90\xC2\xB0", "90deg"},
        {"fire(orb, 100)", "take brackets"},
        {"fire orb, speed = 100", "no \"=\""},
        {"fire orb, speed 9, direction 90", "\"angle\""},
        {"hull = 100", "no \"=\""},
        {"aim = 3", "cannot be set"},
        {"sprite \"m\"", "no quotes"},
        {"hp 100", "hull 100"},
        {"break", "needs a loop"},
        {"loop { meanwhile { continue } }", "needs a loop"},
        {"return 3", "gives no value"},
        {"print random(0, 1)", "would change the game"},
        {"print 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13", "the limit is 12"},
        {"form f { hull 9; on timeout { } }", "no \"clock\""},
        {"form f { hull 9; on death { } }", "\"broken\" and \"timeout\""},
    };
    for (int32_t i = 0; i < COUNT_OF(in_scripts); i++) {
        assert_one_fault(words_format("enemy e {\n%s\n}", in_scripts[i][0]).text, in_scripts[i][1]);
    }
    const char *const in_files[][2] = {
        {"// a pack", "comment begins with \"#\""},
        {"function f(a)\n  wait(a)\nend", "routine name(a, b)"},
        {"def f(a):\n  wait(a)", "routine name(a, b)"},
        {"task t { yield; }", "meanwhile"},
        {"var n = 1", "const n = 1"},
        {"import math", "leave this line out"},
        {"boss b { }", "\"enemy\""},
        {"stage t { number 2  peak 9, 9 radius 9  checkpoint c { background m } }", "would hide"},
    };
    for (int32_t i = 0; i < COUNT_OF(in_files); i++) {
        assert_one_fault(in_files[i][0], in_files[i][1]);
    }
}

TEST(a_replays_dashes_are_still_two_minus_signs)
{
    assert_string_equal(printed_by("", "print 3 -- 2"), "5|");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_operators_and_statements_of_other_languages_work),
        cmocka_unit_test(an_input_method_or_a_word_processor_changes_nothing),
        cmocka_unit_test(a_packs_own_names_hide_the_new_words),
        cmocka_unit_test(a_spelling_that_does_not_work_gets_one_fault_that_shows_ours),
        cmocka_unit_test(a_replays_dashes_are_still_two_minus_signs),
    };
    return cmocka_run_group_tests(tests, NULL, arena_close);
}
