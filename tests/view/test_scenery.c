// Skies, effects, structures, limbs, wrecks and the rest of docs/scenery.md, judged by the pixels of rendered frames.
#include "support/stand_ins.h"

#include "plain_art.h"

#include <stdio.h>
#include <string.h>

#define RED 0xFFFF0000U
#define GREEN 0xFF00FF00U
#define BLUE 0xFF0000FFU

// Each model is a plain block, so that a pixel tells what is on top. Sizes are field pixels; the ship starts at 240,
// 560.
static const char COMMON[] = "model red { image \"a.png\" }  model green { image \"a.png\" }\n" // 40 a side
                             "model blue { image \"a.png\" }\n"                                 // 200 a side
                             "model arm { image \"a.png\" pivot 10, 0 }\n"                      // 10 by 100, green
                             "model speck { image \"a.png\" }\n"                                // 8 a side, green
                             "bullet dot { sprite green  radius 1  strength 1 }\n"
                             "enemy post { sprite red  layer ground }\n";

static const DrawList *list;

static void add_model(const char *name, int32_t width, int32_t height, Pixel pixel, SheetLayout layout)
{
    Error error;
    layout.frames = 1;
    assert_true(model_library_add(&library, name, solid_image(2 * width, 2 * height, pixel), layout, &error));
}

// Only "@" has any ink.
static GlyphImage blank_glyph(void *context, uint32_t code_point, int32_t size)
{
    (void)context;
    return (GlyphImage){code_point == '@' ? solid_image(4, 4, COLOUR_WHITE) : (Image){0}, .advance = (float)size};
}

static int set_up(void **state)
{
    (void)state;
    for (int32_t prop = 0; prop < PROP_COUNT; prop++) {
        const bool seen = prop == PROP_CLOUD || prop == PROP_FLARE || prop == PROP_SPARK || prop == PROP_ORB;
        add_model(PROP_NAMES[prop], 16, 16,
                  prop == PROP_CRATER ? COLOUR_BLACK
                  : seen              ? COLOUR_WHITE
                                      : 0,
                  (SheetLayout){0});
    }
    add_model("m", 4, 4, 0, (SheetLayout){0});
    add_model("red", 40, 40, RED, (SheetLayout){0});
    add_model("green", 40, 40, GREEN, (SheetLayout){0});
    add_model("blue", 200, 200, BLUE, (SheetLayout){0});
    add_model("speck", 8, 8, GREEN, (SheetLayout){0});
    add_model("arm", 10, 100, GREEN, (SheetLayout){.has_pivot = true, .pivot = vec2_from_ints(10, 0)});
    Error error;
    view = view_create(&library, (Rasteriser){blank_glyph, NULL}, &error);
    view_use_pack(view, &library);
    return 0;
}

static Content *compile(const char *declarations, const char *stage, const char *script, Error *error)
{
    static char text[8192];
    const int size = snprintf(text, sizeof text, "%s%s\nstage s { number 1  %s\ncheckpoint a {\n%s\nwait 99s } }",
                              COMMON, declarations, stage, script);
    const ByteWriter common = whole_file(SOURCE_DIR "/tests/support/everything.wake");
    const Source sources[] = {{"game.wake", (const char *)common.bytes, .size = common.size},
                              {"pack.wake", text, .size = (size_t)size, .overlay = true}};
    Content *compiled = content_compile(sources, COUNT_OF(sources), error);
    free(common.bytes);
    return compiled;
}

static void draw(void)
{
    const Frame frame = {&world, content, &scene, .demonstration = true, .looks = looks, .screen = SCREEN_PLAY};
    image_free(&shown);
    list = view_draw(view, &frame, FIELD_WIDTH, FIELD_HEIGHT);
    shown = blit_screenshot(list);
}

static void fly(int32_t ticks, PlayerInput input)
{
    for (int32_t i = 0; i < ticks; i++) {
        shown_game_step(content, (TickInput){{input}});
    }
    draw();
}

static void wait_for(int32_t ticks)
{
    fly(ticks, (PlayerInput){0});
}

// Begins a stage, and draws its second tick.
static void play(const char *declarations, const char *stage, const char *script)
{
    Error error = {""};
    content_free(content);
    content = compile(declarations, stage, script, &error);
    assert_string_equal(error.text, "");
    give_goalpost_masks(content);
    shown_game_begin(content, &(Start){.stage = 1, .players = 1});
    looks = (Looks){.bare_when_tall = true, .steadiness = 1};
    wait_for(2);
}

static Pixel at(int32_t x, int32_t y)
{
    return pixel_at(&shown, x, y);
}

static int32_t channel(Pixel pixel, Pixel which)
{
    const uint32_t shift = which == RED ? 16 : which == GREEN ? 8 : 0;
    return (int32_t)(pixel >> shift & 255);
}

// Of the pixels in which one channel is bright and outshines the others.
static int32_t count_of(Pixel which, PixelRect rect)
{
    int32_t count = 0;
    for (int32_t y = rect.y; y < rect.y + rect.height; y++) {
        for (int32_t x = rect.x; x < rect.x + rect.width; x++) {
            const Pixel pixel = at(x, y);
            const int32_t all = channel(pixel, RED) + channel(pixel, GREEN) + channel(pixel, BLUE);
            count += channel(pixel, which) > 100 && 3 * channel(pixel, which) > 2 * all;
        }
    }
    return count;
}

static const PixelRect FIELD = {0, 0, FIELD_WIDTH, FIELD_HEIGHT};
static const char LAND[] = "scenery station  channel 240, 0 width 0";
static const char BLACK_SKY[] = "sky black { light \"000000\" }";

static uint64_t hash_of_frame(void)
{
    return hash_bytes(shown.pixels, sizeof(Pixel) * FIELD_WIDTH * FIELD_HEIGHT);
}

TEST(a_skys_light_multiplies_the_ground_and_dims_its_units_less_and_fades_in)
{
    play("sky plain { }  sky half { light \"808080\" }", "",
         "under plain\nspawn post, at 100, 100\nwait 10\nsky half, over 20");
    const int32_t sea = channel(at(300, 300), BLUE);
    assert_int_equal(at(100, 100), RED);
    wait_for(19);
    assert_in_range(channel(at(300, 300), BLUE), sea * 6 / 10, sea * 9 / 10);
    wait_for(20);
    assert_in_range(channel(at(300, 300), BLUE), sea / 2 - 1, sea / 2 + 1);
    assert_in_range(channel(at(100, 100), RED), 170, 190);
}

TEST(a_sky_takes_the_place_of_the_scenerys_clouds)
{
    play("sky veil { haze \"0000ff\" }", "", "wait 5\nsky veil, over 0");
    int32_t clouded = 0; // the stand-in for a cloud is white, and no sea is
    for (int32_t i = 0; i < FIELD_WIDTH * FIELD_HEIGHT; i++) {
        clouded += channel(shown.pixels[i], RED) > 140;
    }
    assert_true(clouded > 400);
    wait_for(10);
    assert_int_equal(count_of(BLUE, FIELD), FIELD_WIDTH * FIELD_HEIGHT);
}

TEST(the_edge_of_what_is_solid_shines_in_the_darkest_night_and_the_thickest_haze)
{
    const char *skies[] = {"sky dark { light \"000000\" }", "sky dark { haze \"000000\" }"};
    for (int32_t i = 0; i < COUNT_OF(skies); i++) {
        play(skies[i], "wall 240, 340 width 200 length 100", "under dark");
        int32_t brightest = 0;
        for (int32_t x = 130; x < 150; x++) {
            brightest = int_max(brightest, channel(at(x, 300), RED));
        }
        assert_true(brightest > 150);
        assert_int_equal(at(60, 300), COLOUR_BLACK);
    }
}

TEST(a_backdrop_moves_by_its_parallax_and_drift_and_is_the_same_after_a_seek)
{
    play("sky s { backdrop b { sprite red  parallax 2  drift 0, 60  across 100, 100  spacing 480, 2000 } }", LAND,
         "pace 60  under s");
    wait_for(48);
    assert_in_range(count_of(RED, (PixelRect){80, 450, 40, 40}), 1520, 1600); // 320 + 50 ticks of 2 + 1 pixels
    assert_int_equal(count_of(RED, FIELD), 1600);
    const uint64_t played = hash_of_frame();
    scene_reset(&scene);
    view_forget(view);
    draw();
    assert_int_equal(hash_of_frame(), played);
}

TEST(a_backdrop_that_two_skies_share_stays_through_the_change)
{
    play("sky a { backdrop b { sprite blue  across 240, 240 } }\n"
         "sky c { light \"808080\"  backdrop b { sprite blue  across 240, 240 } }",
         LAND, "under a\nsky c, over 40");
    for (int32_t i = 0; i < 4; i++) {
        wait_for(9);
        assert_int_equal(at(240, 320), BLUE);
    }
}

TEST(a_plane_covers_what_is_under_it_but_no_bullet_and_leaves_units_showing)
{
    const char *gun = "enemy gun { sprite red  layer ground\nfire dot, from 60, 0, speed 0\nwait 9s }";
    char text[256];
    snprintf(text, sizeof text, "%s\nsky s { backdrop b { sprite blue  across 240, 240 } }", gun);
    play(text, LAND, "under s\nspawn gun, at 240, 300");
    assert_int_equal(at(240, 300), RED);
    snprintf(text, sizeof text, "%s\nsky s { backdrop b { sprite blue  plane low  across 240, 240 } }", gun);
    play(text, LAND, "under s\nspawn gun, at 240, 300");
    assert_in_range(channel(at(240, 300), RED), 100, 160);
    assert_in_range(channel(at(240, 300), BLUE), 100, 160);
    assert_int_equal(at(300, 300), GREEN);
}

TEST(no_sky_or_flood_of_effects_can_ask_for_unbounded_drawing)
{
    play("sky s { backdrop a { sprite blue  scale 16  spacing 24, 24  across -900, 900  spin 9 }\n"
         "        backdrop b { sprite blue  spacing 24, 24  drift 50, 50  plane low } }\n"
         "effect e { sprite blue  grows 15, 16  lasts 60s }",
         LAND, "under s\nrepeat 500 { effect e, at 240, 320 }");
    int64_t covered = 0;
    for (int32_t layer = 0; layer < DRAW_LAYERS; layer++) {
        covered += list->covered[layer];
    }
    assert_in_range(covered / (FIELD_WIDTH * FIELD_HEIGHT), 7, 1 + 2 * 12 + 7);
    assert_int_equal(list->refused, 0);
}

TEST(an_effect_grows_drifts_the_way_it_is_turned_and_ends)
{
    play("effect e { sprite red  grows 1, 3  lasts 60  drift 0, -120 }", LAND, "effect e, at 100, 200, angle 90deg");
    assert_in_range(count_of(RED, FIELD), 40 * 40, 52 * 52);
    wait_for(56);
    assert_in_range(count_of(RED, (PixelRect){150, 138, 130, 124}), 116 * 116, 122 * 122);
    wait_for(4);
    assert_int_equal(count_of(RED, FIELD), 0);
}

TEST(an_effect_follows_its_enemy_and_fades)
{
    play("effect e { sprite red  follows  lasts 100  fades 40  tint \"#FFFFFF\" }  sky black { light \"000000\" }\n"
         "enemy f { effect e\nmove angle 90deg, speed 120\nwait 9s }",
         "", "under black\nspawn f, at 100, 200");
    wait_for(48);
    assert_int_equal(at(200, 200), RED);
    wait_for(30);
    assert_in_range(channel(at(260, 200), RED), 110, 145);
}

TEST(glares_are_rationed_and_obey_the_option)
{
    play("effect e { glare \"ff000080\" }  sky black { light \"000000\" }", "",
         "under black\nloop { effect e\nwait 1 }");
    int32_t flashes = 0;
    for (int32_t tick = 0; tick < TICKS_PER_SECOND; tick++) {
        const int32_t before = channel(at(50, 50), RED);
        wait_for(1);
        flashes += channel(at(50, 50), RED) > before;
    }
    assert_in_range(flashes, 2, 3);
    wait_for(4);
    assert_true(channel(at(50, 50), RED) > 60);
    looks.no_flashes = true;
    draw();
    assert_int_equal(at(50, 50), COLOUR_BLACK);
}

static void destroy_enemy(const char *name)
{
    for (Enemy *enemy = world.enemies.items; enemy < world.enemies.items + pool_count(world.enemies.pool); enemy++) {
        if (enemy->def == program_find(&content->program, KIND_ENEMY, name)) {
            enemy->state = ENEMY_COLLAPSING;
            enemy->collapse_ticks = 1;
        }
    }
}

TEST(a_structure_lies_under_units_and_carries_its_craters_with_it)
{
    play("enemy gun { sprite speck  layer ground  explosion 1 }\n"
         "enemy deck { sprite blue  structure 200  layer sea  part gun at 40, 0\nmove angle down, speed 60\nwait 9s }",
         "", "spawn post, at 200, 250\nspawn deck, at 240, 200");
    assert_int_equal(at(200, 250), RED);
    assert_int_equal(at(280, 201), GREEN);
    destroy_enemy("gun");
    wait_for(100);
    assert_true(channel(at(280, 301), BLUE) < 60);
    assert_int_equal(at(280, 225), BLUE);
}

TEST(a_limb_turns_about_its_hinge)
{
    play("enemy l { sprite arm  limb 100  circle 5\nwait 5\nmove angle 90deg, over 5\nwait 9s }", LAND,
         "spawn l, at 200, 200");
    assert_int_equal(at(200, 290), GREEN);
    wait_for(90);
    assert_int_equal(at(290, 200), GREEN);
    assert_int_not_equal(at(200, 290), GREEN);
}

TEST(an_enemy_shatters_into_pieces_of_its_own_picture_that_scatter_shrink_and_go)
{
    play("enemy e { sprite blue  shatters 9  explosion 0 }  sky black { light \"000000\" }", "",
         "under black\nspawn e, at 240, 300");
    destroy_enemy("e");
    wait_for(1);
    const PixelRect whole = {140, 200, 200, 200};
    assert_in_range(count_of(BLUE, whole), 200 * 200 * 9 / 10, 200 * 200);
    wait_for(40);
    assert_in_range(count_of(BLUE, FIELD), 200 * 200 / 4, 200 * 200 * 9 / 10);
    assert_true(count_of(BLUE, FIELD) > count_of(BLUE, whole) + 5000);
    wait_for(WRECK_FALL_TICKS);
    assert_int_equal(count_of(BLUE, FIELD), 0);
}

TEST(the_ground_is_of_one_scenery_before_the_row_and_of_the_other_beyond_it)
{
    const char *stages[] = {"scenery canyon", "scenery ossuary", "scenery canyon  becomes ossuary, beyond 320"};
    uint64_t north[3], south[3];
    for (int32_t i = 0; i < 3; i++) {
        play("sky plain { }", stages[i], "under plain");
        north[i] = hash_bytes(shown.pixels, sizeof(Pixel) * FIELD_WIDTH * 220);
        south[i] = hash_bytes(shown.pixels + FIELD_WIDTH * 420, sizeof(Pixel) * FIELD_WIDTH * 220);
    }
    assert_int_not_equal(north[0], north[1]);
    assert_int_equal(north[2], north[1]);
    assert_int_equal(south[2], south[0]);
}

// How much brighter an explosion makes the ground beside it, in hundredths.
static int32_t firelight_under(const char *sky)
{
    play(sky, LAND, "under s\nspawn e, at 240, 240");
    const int32_t before = channel(at(240, 200), RED);
    events.count = 1;
    events.items[0] = (Event){EVENT_ENEMY_DESTROYED, program_find(&content->program, KIND_ENEMY, "e"),
                              .position = vec2_from_ints(240, 240)};
    scene_step(&scene, &world, content, &events);
    draw();
    return 100 * channel(at(240, 200), RED) / before;
}

TEST(explosions_light_the_ground_and_the_more_so_at_night)
{
    const int32_t day = firelight_under("enemy e { explosion 4 }  sky s { }");
    assert_in_range(day, 120, 200);
    assert_true(firelight_under("enemy e { explosion 4 }  sky s { light \"505050\" }") > day + 50);
}

TEST(a_muzzle_flash_follows_its_enemy_until_the_shot)
{
    play("enemy e { move angle 90deg, speed 120\nflash 30, from 0, 50\nwait 9s }  sky black { light \"000000\" }", "",
         "under black\nspawn e, at 100, 200");
    wait_for(23);
    assert_int_equal(channel(at(150, 250), RED), 255);
    assert_int_equal(at(100, 250), COLOUR_BLACK);
    wait_for(10);
    assert_int_equal(at(170, 250), COLOUR_BLACK);
}

static void fire_while_flying_right(const char *shot)
{
    char text[256];
    snprintf(text, sizeof text,
             "%s\nshot bead { sprite speck  damage 1  radius 1  speed 1200  %s }\nweapon hose { role gun  reload "
             "3\nshoot bead }",
             BLACK_SKY, shot);
    play(text, "", "under black");
    world.ships[0].weapons[ROLE_GUN] = program_find(&content->program, KIND_WEAPON, "hose");
    fly(20, (PlayerInput){.buttons = BUTTON_FIRE});
    fly(14, (PlayerInput){.move_x = MOVE_FULL, .buttons = BUTTON_FIRE});
}

static int32_t rows_with_a_shot(void)
{
    int32_t rows = 0;
    for (int32_t y = 40; y < 520; y++) {
        rows += count_of(GREEN, (PixelRect){0, y, FIELD_WIDTH, 1}) > 0;
    }
    return rows;
}

TEST(a_stream_is_unbroken_while_the_ship_moves_and_the_option_fades_shots)
{
    fire_while_flying_right("");
    assert_in_range(rows_with_a_shot(), 40, 100);
    looks.faint_shots = 1;
    draw();
    assert_int_equal(rows_with_a_shot(), 0);
    fire_while_flying_right("stream");
    assert_int_equal(rows_with_a_shot(), 480);
}

TEST(marked_bullets_keep_their_families_apart)
{
    play("bullet heavy { sprite green  radius 6  strength 1 }  bullet dull { sprite blue  radius 1  strength 1  inert "
         "}\n"
         "bullet fast { sprite speck  radius 1  strength 1 }  sky black { light \"000000\" }\n"
         "enemy e { fire dot, speed 0\nfire heavy, from 60, 0, speed 0\nfire dull, from 250, 0, speed 0\n"
         "fire fast, from 0, 200, angle 90deg, speed 420\nwait 9s }",
         "exact_speeds", "under black\nspawn e, at 60, 150");
    looks.marked_bullets = true;
    wait_for(20);
    assert_int_equal(channel(at(60, 150), RED), 255); // yellow
    assert_int_equal(at(120, 150), COLOUR_BLACK);
    assert_int_equal(channel(at(130, 150), RED), 255);
    assert_int_equal(at(310, 150), BLUE);
    assert_int_equal(channel(at(fixed_floor(world.bullets.x[3]) - 24, 350), RED), 255);
}

TEST(a_colour_may_be_typed_in_any_of_the_usual_ways_and_a_wrong_one_is_named)
{
    const char *const good[] = {"ffcc88", "FFCC88", "#ffcc88", "ffcc88ff", " #FFcc88 ", "#fc8", "fc8f"};
    const char *const bad[] = {"", "ornage", "ffcc8", "ffcc88f", "0xffcc88", "255, 204, 136", "ff cc 88", "##ffcc88"};
    char text[64];
    for (int32_t i = 0; i < COUNT_OF(good) + COUNT_OF(bad); i++) {
        Error error = {""};
        snprintf(text, sizeof text, "sky s { light \"%s\" }", i < COUNT_OF(good) ? good[i] : bad[i - COUNT_OF(good)]);
        Content *compiled = compile(text, "", "", &error);
        if (i < COUNT_OF(good)) {
            assert_string_equal(error.text, "");
            assert_int_equal(compiled->skies[program_find(&compiled->program, KIND_SKY, "s")].light, 0xFFFFCC88U);
        } else {
            assert_non_null(strstr(error.text, "needs a colour"));
        }
        content_free(compiled);
    }
}

TEST(a_background_fills_the_field_as_it_scrolls_and_a_forms_fades_in_over_it)
{
    play("enemy b { boss; wait 60; fight; form f { hull 9  background green, tiled, speed -70 } }",
         "background blue, speed 900", "spawn b, at 240, 100");
    for (int32_t i = 0; i < 5; i++) {
        assert_int_equal(count_of(BLUE, FIELD), FIELD_WIDTH * FIELD_HEIGHT);
        wait_for(11);
    }
    wait_for(25);
    assert_true(channel(at(9, 9), BLUE) > 60 && channel(at(9, 9), GREEN) > 60);
    wait_for(BACKGROUND_FADE_TICKS);
    assert_int_equal(count_of(GREEN, FIELD), FIELD_WIDTH * FIELD_HEIGHT);
}

TEST(a_bullet_has_any_colour_with_or_without_a_picture_and_all_are_marked_alike)
{
    play("bullet ball { colour \"green\"  radius 10 }  bullet dyed { sprite green  colour \"0000ff\" }\n"
         "enemy e { fire ball, speed 0; fire dyed, from 100, 0, speed 0; fire dot, from 200, 0, speed 0, hue 360; wait "
         "9s }"
         "sky black { light \"000000\" }",
         "", "under black\nspawn e, at 60, 150");
    assert_int_equal(at(60, 150), COLOUR_WHITE);
    assert_int_equal(count_of(GREEN, (PixelRect){70, 150, 1, 1}), 1);
    assert_int_equal(at(160, 150), BLUE);
    assert_int_equal(count_of(RED, (PixelRect){260, 150, 1, 1}), 1);
    looks.marked_bullets = true;
    draw();
    assert_int_equal(at(160, 150), at(260, 150));
    assert_int_equal(channel(at(70, 150), RED), 255);
}

TEST(a_boss_speaks_from_the_right_and_the_players_from_the_left)
{
    const PixelRect left = {0, 300, FIELD_WIDTH / 3, 220}, right = {FIELD_WIDTH * 2 / 3, 300, FIELD_WIDTH / 3, 220};
    play(BLACK_SKY, "",
         "under black\nsay \"Halt\", portrait green, over 1s; say \"No\", reply, portrait green, over 1s");
    for (int32_t line = 0; line < 3; line++) {
        wait_for(line == 0 ? 30 : TICKS_PER_SECOND);
        const Frame frame = {&world, content, &scene, .looks = looks, .screen = SCREEN_PLAY};
        image_free(&shown);
        shown = blit_screenshot(view_draw(view, &frame, FIELD_WIDTH, FIELD_HEIGHT));
        assert_int_equal(count_of(GREEN, right) > 5000, line == 0);
        assert_int_equal(count_of(GREEN, left) > 5000, line == 1);
    }
}

// In a window that is wide enough for the side panels.
static Image wide_picture(Screen screen, const Menu *menu)
{
    const Frame frame = {&world, content, &scene, .looks = looks, .screen = screen, .screen_ticks = 99, .menu = menu};
    return blit_screenshot(view_draw(view, &frame, 1280, 720));
}

// Frees both.
static int32_t rows_that_differ(Image a, Image b)
{
    int32_t rows = 0;
    for (size_t y = 0, width = (size_t)a.width; y < (size_t)a.height; y++) {
        rows += memcmp(a.pixels + y * width, b.pixels + y * width, width * sizeof(Pixel)) != 0;
    }
    image_free(&a);
    image_free(&b);
    return rows;
}

TEST(a_schematic_fits_its_panel_however_small_the_bosss_own_sprite_is)
{
    play("enemy e { boss  hull 9  sprite m  schematic blue }", "", "spawn e, at 240, 100");
    const Image large = wide_picture(SCREEN_PLAY, &(Menu){0});
    play("enemy e { boss  hull 9  sprite m  schematic speck }", "", "spawn e, at 240, 100");
    assert_in_range(rows_that_differ(large, wide_picture(SCREEN_PLAY, &(Menu){0})), 100, 222);
}

TEST(a_packs_version_is_shown_after_a_long_author)
{
    play("", "", "");
    Showcase showcase = {.title = {"A"}, .byline = {"by a long name version 1"}};
    const Menu menu = {.showcase = &showcase};
    const Image first = wide_picture(SCREEN_INSTALL, &menu);
    showcase.byline = (Words){"by a long name version @"};
    assert_true(rows_that_differ(first, wide_picture(SCREEN_INSTALL, &menu)) > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_skys_light_multiplies_the_ground_and_dims_its_units_less_and_fades_in),
        cmocka_unit_test(a_sky_takes_the_place_of_the_scenerys_clouds),
        cmocka_unit_test(the_edge_of_what_is_solid_shines_in_the_darkest_night_and_the_thickest_haze),
        cmocka_unit_test(a_backdrop_moves_by_its_parallax_and_drift_and_is_the_same_after_a_seek),
        cmocka_unit_test(a_backdrop_that_two_skies_share_stays_through_the_change),
        cmocka_unit_test(a_plane_covers_what_is_under_it_but_no_bullet_and_leaves_units_showing),
        cmocka_unit_test(no_sky_or_flood_of_effects_can_ask_for_unbounded_drawing),
        cmocka_unit_test(an_effect_grows_drifts_the_way_it_is_turned_and_ends),
        cmocka_unit_test(an_effect_follows_its_enemy_and_fades),
        cmocka_unit_test(glares_are_rationed_and_obey_the_option),
        cmocka_unit_test(a_structure_lies_under_units_and_carries_its_craters_with_it),
        cmocka_unit_test(a_limb_turns_about_its_hinge),
        cmocka_unit_test(an_enemy_shatters_into_pieces_of_its_own_picture_that_scatter_shrink_and_go),
        cmocka_unit_test(the_ground_is_of_one_scenery_before_the_row_and_of_the_other_beyond_it),
        cmocka_unit_test(explosions_light_the_ground_and_the_more_so_at_night),
        cmocka_unit_test(a_muzzle_flash_follows_its_enemy_until_the_shot),
        cmocka_unit_test(a_stream_is_unbroken_while_the_ship_moves_and_the_option_fades_shots),
        cmocka_unit_test(marked_bullets_keep_their_families_apart),
        cmocka_unit_test(a_colour_may_be_typed_in_any_of_the_usual_ways_and_a_wrong_one_is_named),
        cmocka_unit_test(a_background_fills_the_field_as_it_scrolls_and_a_forms_fades_in_over_it),
        cmocka_unit_test(a_bullet_has_any_colour_with_or_without_a_picture_and_all_are_marked_alike),
        cmocka_unit_test(a_boss_speaks_from_the_right_and_the_players_from_the_left),
        cmocka_unit_test(a_schematic_fits_its_panel_however_small_the_bosss_own_sprite_is),
        cmocka_unit_test(a_packs_version_is_shown_after_a_long_author),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
