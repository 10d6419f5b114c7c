// How the Wake and a boss's clock are seen and heard. Every model is clear, so a frame holds only what the view adds.
#include "plain_art.h"

#include <stdio.h>
#include <string.h>

#define BULLET_COLOUR 0xFFFF00FFU

enum { DARK = 3 }; // the most light that the bare field has

// The ship starts at 240, 560. A string of 19 bullets hangs still, from 300, 560 up to 300, 200.
static const char CONTENT[] =
    "model m { image \"a.png\" }  model dot { image \"a.png\" }\n"
    "rules r { wake w  reserve 1  time_bonus 100  clean_bonus 500  chain_time 1s  chain_step 2  chain_cap 1\n"
    "    mercy_time 9  grace_time 5  safe_time 20  power_kept 70%  hull_bonus 1  bomb_bonus 1  unhit_bonus 1 }\n"
    "wake w { ribbon 40, width 24  fresh 14  gain 4, 2  gauge 16  jump 64  leaps 1  score 100 }\n"
    "difficulty only { default }\n"
    "shot bolt { sprite m  damage 50  radius 7  speed 1200 }\n"
    "weapon gun { role gun  reload 4; shoot bolt }\n"
    "weapon missiles { role missiles  reload 99 }  weapon lance { role charge  reload 99 }\n"
    "weapon nova { role bomb  reload 99 }\n"
    "ship k { sprite m  hull 50  bombs 1  speed 300  focus_speed 150  radius 1  body 1\n"
    "    carries gun  carries missiles  carries lance  carries nova }\n"
    "bullet bead { sprite dot  radius 3  strength 1 }\n"
    "enemy gun_post(n) { sprite m  relentless; repeat n as i { fire bead, from 0, -20 * i, speed 0 }; vanish }\n"
    "enemy timed { sprite m  boss  circle 9\n"
    "    form one { hull 100  score 1000  clock 7s; wait 99s }\n"
    "    form two { hull 9999; wait 99s }\n"
    "    fight }\n"
    "sky black { light \"000000\" }\n"
    "stage s { number 1  checkpoint a { under black\n";

static KeyCaps keys;
static Words lettered; // each character that the last frame drew, once for each size
static Words heard;    // the sounds since the stage began, with a space after each

static GlyphImage note_glyph(void *context, uint32_t code_point, int32_t size)
{
    (void)context;
    lettered = words_format("%s%s", lettered.text, words_character(code_point).text);
    return (GlyphImage){.advance = (float)size / 2};
}

static int set_up(void **state)
{
    (void)state;
    Error error;
    for (int32_t prop = 0; prop <= PROP_COUNT + 1; prop++) {
        const char *name = prop < PROP_COUNT ? PROP_NAMES[prop] : prop == PROP_COUNT ? "m" : "dot";
        const Image image = solid_image(12, 12, prop > PROP_COUNT ? BULLET_COLOUR : 0);
        assert_true(model_library_add(&library, name, image, (SheetLayout){.frames = 1}, &error));
    }
    view = view_create(&library, (Rasteriser){note_glyph, NULL}, &error);
    return 0;
}

static void draw(void)
{
    const Frame frame = {&world, content, &scene, .looks = looks, .screen = SCREEN_PLAY, .keys = &keys};
    image_free(&shown);
    view_forget(view);
    lettered = (Words){""};
    shown = blit_screenshot(view_draw(view, &frame, FIELD_WIDTH, FIELD_HEIGHT));
}

static void fly(int32_t ticks, PlayerInput input)
{
    for (int32_t i = 0; i < ticks; i++) {
        shown_game_step(content, (TickInput){{input}});
        for (int32_t cue = 0; cue < scene.sounds.cue_count; cue++) {
            heard = words_format("%s%s ", heard.text, scene.sounds.cues[cue].sound);
        }
    }
    draw();
}

static void wait_for(int32_t ticks)
{
    fly(ticks, (PlayerInput){0});
}

static void play(const char *script)
{
    static char text[4096];
    Error error = {""};
    const int size = snprintf(text, sizeof text, "%s%s\nwait 99s } }", CONTENT, script);
    content_free(content);
    content = content_compile(&(Source){"game.wake", text, .size = (size_t)size}, 1, &error);
    assert_string_equal(error.text, "");
    shown_game_begin(content, &(Start){.stage = 1, .players = 1});
    looks = (Looks){.bare_when_tall = true, .steadiness = 1};
    heard = (Words){""};
    wait_for(2);
    world.ships[0].safe_ticks = 0;
}

// Beside the string, where the ribbon touches it and the ship does not.
static void fly_up_the_string(int32_t ticks)
{
    play("spawn gun_post(19), at 300, 560");
    world.ships[0].position = vec2_from_ints(290, 580);
    fly(ticks, (PlayerInput){.move_y = -MOVE_FULL});
}

static void discharge(void)
{
    fly(1, (PlayerInput){.buttons = BUTTON_CHARGE});
    wait_for(1);
}

// The mean of the green channel, of which a bullet has none.
static int32_t light_in(PixelRect rect)
{
    int32_t sum = 0;
    for (int32_t i = 0; i < rect.width * rect.height; i++) {
        sum += (int32_t)(pixel_at(&shown, rect.x + i % rect.width, rect.y + i / rect.width) >> 8 & 255);
    }
    return sum / (rect.width * rect.height);
}

TEST(a_ribbons_fresh_end_is_brighter_than_the_rest_and_all_of_it_fades)
{
    const PixelRect fresh = {230, 400, 20, 20}; // laid 6 to 10 ticks ago
    const PixelRect stale = {230, 470, 20, 20}; // 20 to 24
    play("");
    fly(38, (PlayerInput){.move_y = -MOVE_FULL});
    assert_true(light_in(stale) > 30);
    assert_true(light_in(fresh) > light_in(stale) * 3 / 2);
    wait_for(60);
    assert_true(light_in(fresh) <= DARK);
}

TEST(an_ionised_bullet_has_a_bright_rim_and_others_have_none)
{
    play("spawn gun_post(19), at 300, 560");
    world.bullets.ionised[10] = 1; // at 300, 360
    for (int32_t marked = 0; marked < 2; marked++) {
        looks.marked_bullets = marked;
        draw();
        assert_true(light_in((PixelRect){307, 357, 7, 6}) > 30);
        assert_true(light_in((PixelRect){307, 297, 7, 6}) <= DARK);
    }
}

TEST(the_whole_of_an_arc_shows_as_it_ends_and_then_nothing_of_it_is_left)
{
    fly_up_the_string(20);
    discharge();
    while (world.ships[0].wake.arc.running) {
        wait_for(1);
    }
    assert_int_equal(world.ships[0].wake.arc.length, 16);
    for (int32_t y = 280; y < 540; y += 20) {
        assert_true(light_in((PixelRect){285, y, 30, 20}) > 25);
    }
    wait_for(2 * TICKS_PER_SECOND);
    assert_true(light_in((PixelRect){285, 340, 30, 200}) <= DARK);
}

TEST(bullets_are_drawn_over_all_of_the_wake)
{
    fly_up_the_string(20);
    assert_int_equal(pixel_at(&shown, 300, 500), BULLET_COLOUR);
    discharge();
    const Bullets *bullets = &world.bullets;
    assert_true(pool_count(bullets->pool) > 10);
    for (int32_t i = 0; i < pool_count(bullets->pool); i++) {
        assert_int_equal(pixel_at(&shown, fixed_floor(bullets->x[i]), fixed_floor(bullets->y[i])), BULLET_COLOUR);
    }
}

TEST(with_flashes_off_an_arc_does_not_light_the_ground)
{
    const PixelRect beside = {314, 400, 8, 40};
    fly_up_the_string(20);
    discharge();
    wait_for(14);
    assert_true(light_in(beside) > DARK);
    looks.no_flashes = true;
    draw();
    assert_true(light_in(beside) <= DARK);
    assert_true(light_in((PixelRect){285, 400, 30, 40}) > 20);
}

TEST(the_gauge_closes_over_the_nose_only_when_it_is_full_and_a_hit_shows_it_lost)
{
    const PixelRect nose = {236, 523, 8, 4};
    play("");
    world.ships[0].wake.gauge = 12;
    wait_for(20);
    assert_true(light_in((PixelRect){273, 556, 4, 8}) > 60);
    assert_true(light_in(nose) < 10);
    world.ships[0].wake.gauge = 16;
    wait_for(1);
    assert_true(light_in(nose) > 100);

    play("wait 5; spawn gun_post(1), at 240, 560");
    world.ships[0].wake.gauge = 12;
    wait_for(10);
    assert_int_equal(scene.lightning.ships[0].lost, 12);
    assert_non_null(strstr(heard.text, "gauge_lost"));
}

TEST(the_notes_rise_with_the_gauge_and_with_the_arc_and_the_music_gives_way)
{
    fly_up_the_string(20);
    assert_string_equal(heard.text, "ionise_3 ionise_5 ionise_7 gauge_full ");
    heard = (Words){""};
    discharge();
    assert_int_equal(scene.sounds.duck_ticks, 0);
    wait_for(12);
    assert_true(scene.sounds.duck_ticks > 0);
    assert_string_equal(heard.text, "discharge arc_1 arc_2 arc_3 arc_4 arc_5 ");
}

TEST(a_clock_ticks_through_its_last_five_seconds_and_then_lapses)
{
    play("spawn timed, at 100, 100");
    wait_for(7 * TICKS_PER_SECOND + 10);
    assert_non_null(strstr(heard.text, "clock_tick clock_tick clock_tick clock_tick clock_tick attack_lapsed"));
    assert_null(strstr(heard.text, "clock_tick clock_tick clock_tick clock_tick clock_tick clock_tick"));
    assert_true(scene.lapse.left > 0);
    assert_int_equal(scene.payouts[0].left, 0);
}

TEST(a_broken_attack_shows_what_it_paid)
{
    play("spawn timed, at 240, 400");
    fly(40, (PlayerInput){.buttons = BUTTON_FIRE});
    assert_true(scene.payouts[0].left > 0 && scene.payouts[0].unhit);
    assert_int_equal(scene.payouts[0].score, world.ships[0].earned[EARNED_ATTACKS]);
    assert_in_range(scene.payouts[0].score, 1000 + 500 + 600, 1000 + 500 + 700);
    assert_non_null(strstr(heard.text, "attack_paid"));
}

TEST(a_hint_shows_the_players_own_key_and_other_braces_and_percent_signs_stay_text)
{
    keys.bindings[binding_of(0, ACTION_CHARGE)] = (Caps){1, {{.text = "%n@"}}};
    play("say \"{charge}\"");
    wait_for(30);
    assert_non_null(strstr(lettered.text, "%n@"));
    assert_null(strchr(lettered.text, '{'));

    play("say \"%s{1}{bomb}{charg\"");
    wait_for(30);
    assert_null(strchr(lettered.text, '@'));
    assert_non_null(strstr(lettered.text, "%s{1}ombcharg")); // the B of Bomb has been drawn before
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ribbons_fresh_end_is_brighter_than_the_rest_and_all_of_it_fades),
        cmocka_unit_test(an_ionised_bullet_has_a_bright_rim_and_others_have_none),
        cmocka_unit_test(the_whole_of_an_arc_shows_as_it_ends_and_then_nothing_of_it_is_left),
        cmocka_unit_test(bullets_are_drawn_over_all_of_the_wake),
        cmocka_unit_test(with_flashes_off_an_arc_does_not_light_the_ground),
        cmocka_unit_test(the_gauge_closes_over_the_nose_only_when_it_is_full_and_a_hit_shows_it_lost),
        cmocka_unit_test(the_notes_rise_with_the_gauge_and_with_the_arc_and_the_music_gives_way),
        cmocka_unit_test(a_clock_ticks_through_its_last_five_seconds_and_then_lapses),
        cmocka_unit_test(a_broken_attack_shows_what_it_paid),
        cmocka_unit_test(a_hint_shows_the_players_own_key_and_other_braces_and_percent_signs_stay_text),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
