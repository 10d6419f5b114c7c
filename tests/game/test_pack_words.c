// What packs need beyond the campaign: bullets that breed, scripted shots, dialogue, a form's events, and prints.
#include "arena.h"

#include "ionwake/engine/text/words.h"

#define FREE "rules free { free_bullets }  difficulty fast { bullet_speed 1.2 }\n"
#define FROM_ABOVE STAGE("", "spawn e, at 240, 100")
#define BULLET(name, script) "bullet " name " { colour \"red\"\n" script "\n}\n"

static void open_pack(const char *text)
{
    arena_open_pack(text, (Start){0});
}

static int32_t bullet_count(void)
{
    return pool_count(world.bullets.pool);
}

static float bullet_speed(void)
{
    assert_int_equal(bullet_count(), 1);
    return fixed_to_float(vec2_length((Vec2){world.bullets.vx[0], world.bullets.vy[0]})) * TICKS_PER_SECOND;
}

TEST(a_speed_that_bullets_hand_on_is_scaled_by_the_difficulty_once)
{
    const char *const heirs[] = {
        "fire b(n - 1), angle direction, speed speed",
        "var kept = speed; fire b(n - 1), angle direction, speed kept",
        "fire b(n - 1), angle direction, speed abs(speed_x)",
        "fire b(n - 1), angle direction, speed 0, inherit 100%",
        "move speed speed * 2; speed /= 2; fire b(n - 1), angle direction, speed speed",
        "ease speed 100, over 1; wait 2; fire b(n - 1), angle direction, speed speed",
    };
    for (int32_t i = 0; i < COUNT_OF(heirs); i++) {
        char text[512];
        (void)snprintf(text, sizeof text,
                       FREE FROM_ABOVE "enemy e { fire b(20), angle 270, speed 100 }\n" BULLET(
                           "b(n)", "if n > 0 { %s; vanish }; if abs(speed - 100) < 0.01 { show 1 }"),
                       heirs[i]);
        arena_open_pack(text, (Start){.difficulty = {"fast"}});
        rest(70);
        assert_float_equal(bullet_speed(), 120, 0.05f);
        assert_int_equal(world.bullets.look[0].frame, 1);
    }
}

// More bullets than are steered in one batch. Each has an angle eased by one script and a speed by another, and a third
// reads its velocity in the same tick.
TEST(eases_of_one_bullet_combine_and_are_seen_by_the_next_script)
{
    open_pack(FREE FROM_ABOVE "enemy e { repeat 300 as k { fire b(k mod 150), angle 180, speed 30 } }" BULLET(
        "b(k)", "meanwhile { ease speed 60, over 10 }\n"
                "if k == 149 { meanwhile { wait 10; if abs(speed_x - 60) < 0.01 { show 1 } } }\n"
                "ease angle 90, over 10"));
    rest(20);
    assert_int_equal(bullet_count(), 300);
    for (int32_t i = 0; i < bullet_count(); i++) {
        assert_float_equal(fixed_to_float(world.bullets.vx[i]), 1, 0.001f);
        assert_float_equal(fixed_to_float(world.bullets.vy[i]), 0, 0.001f);
        assert_int_equal(world.bullets.look[i].frame, i % 150 == 149);
    }
}

#define NEAR_SHIP                                                                                                      \
    FROM_ABOVE "enemy e { fire b, speed 300 }" BULLET("b", "wait until y > 500; fire orb, speed 9; vanish")
#define PAST_EDGE                                                                                                      \
    FROM_ABOVE "enemy e { fire b, angle 270, speed 300 }" BULLET(                                                      \
        "b", "wait until x < 0; fire orb, angle 90, speed 9; vanish")

TEST(fair_fire_binds_enemies_and_not_bullets_if_the_rules_say_so)
{
    const struct {
        const char *pack;
        int32_t bullets;
    } cases[] = {{FREE NEAR_SHIP, 1},
                 {FREE PAST_EDGE, 1},
                 {NEAR_SHIP, 0},
                 {PAST_EDGE, 0},
                 {FREE STAGE("", "spawn e, at 240, 520") "enemy e { fire orb, speed 0 }", 0}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        open_pack(cases[i].pack);
        rest(100);
        assert_int_equal(bullet_count(), cases[i].bullets);
    }
}

TEST(only_a_stage_of_exact_speeds_takes_any_speed)
{
    open_pack(FREE FROM_ABOVE "enemy e { fire orb, speed 6001 }");
    rest(1);
    assert_contains(world.fault.text, "\"speed\" takes -6000 to 6000, not 6001");
    open_pack(FREE STAGE("exact_speeds", "spawn e, at 240, 100") "enemy e { fire orb, angle 180, speed 12000 }");
    rest(2);
    assert_int_equal(fixed_floor(world.bullets.y[0] + FIXED_ONE / 2), 300);
}

TEST(a_script_sets_its_owners_place_and_course)
{
    open_pack(FROM_ABOVE
              "enemy p { wait 1; y += 7 }\n"
              "enemy e { part p at 10, 0; fire b, speed 0; wait 1; x += 2; x += 3; y = x; wait 1; x = 2001 }" BULLET(
                  "b", "x = 50; direction = 90; speed = 60"));
    rest(2);
    assert_true(enemy_at(0)->position.x == fixed_from_int(245) && enemy_at(0)->position.y == fixed_from_int(245));
    assert_int_equal(enemy_at(0)->travel.x, 0); // it has jumped
    assert_true(enemy_at(1)->position.x == fixed_from_int(255) && enemy_at(1)->position.y == fixed_from_int(252));
    assert_int_equal(enemy_at(1)->travel.y, fixed_from_int(7));
    assert_float_equal(fixed_to_float(world.bullets.x[0]), 51, 0.01f);
    rest(1);
    assert_contains(world.fault.text, "\"x\" takes -2000 to 2000, not 2001");
}

#define ARMED(script, shooting)                                                                                        \
    "shot s(n) { sprite m  damage 10  radius 4  speed 600\n" script " }\n"                                             \
    "replace weapon gun { role gun  reload 99; " shooting " }\n"

TEST(a_shot_has_a_script_that_steers_splits_and_ends_it)
{
    open_pack(STAGE("", "") ARMED("wait 10; turn n", "shoot s(90), speed 300"));
    hold(1, BUTTON_FIRE);
    rest(20);
    assert_float_equal(fixed_to_float(world.shots.items[0].position.y), 560 - 11 * 5, 0.01f);
    assert_float_equal(fixed_to_float(world.shots.items[0].position.x), 240 + 10 * 5, 0.01f);

    open_pack(STAGE("", "") ARMED("if n > 0 { shoot s(n - 1), count 2, spread 9; vanish }", "shoot s(3)"));
    hold(1, BUTTON_FIRE);
    rest(9);
    assert_int_equal(pool_count(world.shots.pool), 8);

    open_pack(STAGE("", "spawn block, at 40, 400") ARMED("move angle aim", "shoot s(0)"));
    rest(SETTLING_TICKS);
    shoot_once();
    assert_int_equal(enemy_at(0)->hull.points, 990);
}

TEST(a_form_tells_whether_it_was_broken_or_ran_out)
{
    for (int32_t shoots = 0; shoots <= 1; shoots++) {
        open_pack(STAGE("", "spawn b, at 240, 300") "enemy b { sprite m  boss; fight\n"
                                                    "on timeout { fire orb, count 4, speed 0 }\n"
                                                    "form one { hull 10  clock 2s\n"
                                                    "on timeout { fire orb, speed 0 }\n"
                                                    "on broken { fire orb, count 2, speed 0 } }\n"
                                                    "form two { hull 99 } }");
        rest(SETTLING_TICKS);
        hold(1, shoots ? BUTTON_FIRE : 0);
        rest(2 * TICKS_PER_SECOND);
        assert_int_equal(bullet_count(), shoots ? 2 : 5);
    }
}

#define SIXTY "123456789 123456789 123456789 123456789 123456789 1234567890"
#define TALK STAGE("", "say \"" SIXTY "\", portrait m; say \"No\", reply, over 1s; spawn drone, at 9, 9")

// For how many ticks the talk lasts, with fire pressed in every so many.
static int32_t talk_ticks(int32_t press_every)
{
    open_pack(TALK);
    while (pool_count(world.enemies.pool) == 0) {
        hold(1, world.progress.tick % press_every == 0 ? BUTTON_FIRE : 0);
    }
    return world.progress.tick - 1;
}

TEST(dialogue_waits_to_be_read_and_only_a_fresh_press_hurries_it)
{
    assert_int_equal(talk_ticks(1), 90 + 3 * 60 + 60);
    assert_int_equal(talk_ticks(20), 60); // one press writes the first line out, one ends it, and one the second
    open_pack(TALK);
    rest(280);
    assert_true(world.progress.speech.reply && world.progress.speech.follows && event_count[EVENT_SAY] == 0);
}

TEST(a_file_in_quotes_declares_its_model_sound_or_music_once)
{
    open_pack(STAGE("background \"a.jpg\"", "theme \"t.ogg\"; play \"s.wav\"") "enemy e { sprite \"a.jpg\" }");
    assert_int_equal(content_count(content, KIND_MODEL), 2);
    assert_string_equal(content->models[content->stages[0].background.model].image, "a.jpg");
    assert_string_equal(content->music[content->checkpoints[0].music].file, "t.ogg");
    assert_string_equal(content->sounds[0].file, "s.wav");
}

#define NOISY(print) FROM_ABOVE "enemy e { loop { " print "; fire orb, speed random(9, 99); wait 9 } }"

TEST(prints_are_bounded_and_change_nothing)
{
    static EventList events;
    open_pack(NOISY("wait 0"));
    rest(50);
    const uint64_t quiet = world_hash(&world);
    open_pack(NOISY("repeat 11 as i { print \"%s\", i / 10, aim }"));
    world_step(&world, content, (TickInput){0}, &events);
    assert_int_equal(printout_line_count(&events.printout), 9);
    assert_string_equal(printout_line(&events.printout, &content->program, 1).text, "test:5: tick 0: %s 0.1 180");
    assert_string_equal(printout_line(&events.printout, &content->program, 8).text, "and 3 more in tick 0");
    world_step(&world, content, (TickInput){0}, &events);
    assert_int_equal(printout_line_count(&events.printout), 0);
    rest(48);
    assert_int_equal(world_hash(&world), quiet);
}

// Were it to have a fault, the fuzzer would spend its time on the compiler's errors alone.
TEST(the_fuzzers_pack_compiles_and_plays)
{
    const ByteWriter base = whole_file(SOURCE_DIR "/tests/support/everything.wake");
    const ByteWriter pack = whole_file(SOURCE_DIR "/tests/fuzz/pack.wake");
    const Source sources[] = {{"base", (const char *)base.bytes, .size = base.size},
                              {"pack", (const char *)pack.bytes, pack.size, .overlay = true}};
    Error error = {""};
    arena_close(NULL);
    content = content_draft(sources, COUNT_OF(sources));
    free(base.bytes);
    free(pack.bytes);
    if (!program_is_sound(&content->program, &error)) {
        fail_msg("%s", error.text);
    }
    give_goalpost_masks(content);
    assert_true(world_start(&world, content, &(Start){.stage = 1, .players = 1}, &error));
    hold(150, BUTTON_FIRE);
    assert_string_equal(world.progress.phase == PHASE_FAULT ? world.fault.text : "", "");
    assert_true(world.progress.bullets_fired > 10 && world.progress.speech.ticks > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_speed_that_bullets_hand_on_is_scaled_by_the_difficulty_once),
        cmocka_unit_test(eases_of_one_bullet_combine_and_are_seen_by_the_next_script),
        cmocka_unit_test(fair_fire_binds_enemies_and_not_bullets_if_the_rules_say_so),
        cmocka_unit_test(only_a_stage_of_exact_speeds_takes_any_speed),
        cmocka_unit_test(a_script_sets_its_owners_place_and_course),
        cmocka_unit_test(a_shot_has_a_script_that_steers_splits_and_ends_it),
        cmocka_unit_test(a_form_tells_whether_it_was_broken_or_ran_out),
        cmocka_unit_test(dialogue_waits_to_be_read_and_only_a_fresh_press_hurries_it),
        cmocka_unit_test(a_file_in_quotes_declares_its_model_sound_or_music_once),
        cmocka_unit_test(prints_are_bounded_and_change_nothing),
        cmocka_unit_test(the_fuzzers_pack_compiles_and_plays),
    };
    return cmocka_run_group_tests(tests, NULL, arena_close);
}
