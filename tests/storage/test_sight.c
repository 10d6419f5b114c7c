// What the player sees, measured on whole frames of the real art.
#include "ionwake/engine/graphics/blitter.h"
#include "ionwake/game/pilot.h"
#include "real_art.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 720, HEIGHT = 960, SPOT = 200 /* field pixels */, PATCH = 41 };

static void begin(const Content *content, int32_t stage, const char *checkpoint)
{
    shown_game_begin(content,
                     &(Start){1, stage, .checkpoint = name_from(checkpoint), .players = 1, .power = MAX_POWER});
}

static const DrawList *draw(const Content *content, Looks looks)
{
    return view_draw(view, &(Frame){&world, content, &scene, .looks = looks}, WIDTH, HEIGHT);
}

static Image picture(Looks looks)
{
    return blit_screenshot(draw(assets.content, looks));
}

static bool look_the_same(Image a, Image b)
{
    const bool same = memcmp(a.pixels, b.pixels, sizeof(Pixel) * WIDTH * HEIGHT) == 0;
    image_free(&a);
    image_free(&b);
    return same;
}

// As WCAG has it. It is all that an eye with no colour vision has to go by.
static double luminance(Pixel pixel)
{
    return 0.2126 * pow((pixel >> 16 & 255) / 255.0, 2.2) + 0.7152 * pow((pixel >> 8 & 255) / 255.0, 2.2) +
           0.0722 * pow((pixel & 255) / 255.0, 2.2);
}

// The picture round one bullet, on a ground of pure white or pure black.
static Image glimpse(int32_t def, bool marked, bool on_white)
{
    Bullets *bullets = &world.bullets;
    pool_clear(bullets->pool);
    pool_spawn(bullets->pool);
    bullets->x[0] = bullets->y[0] = fixed_from_int(SPOT);
    bullets->direction[0] = 0;
    bullets->def[0] = def;
    scene.camera.flash = on_white;
    scene.flash_colour = COLOUR_WHITE;
    Image whole = picture((Looks){.dimming = 1, .marked_bullets = marked});
    const int32_t corner = SPOT * WIDTH / FIELD_WIDTH - PATCH / 2;
    const Image patch = image_cropped(&whole, (PixelRect){corner, corner, PATCH, PATCH});
    image_free(&whole);
    return patch;
}

// Between its brightest part and its rim, where that is weakest of eight ways out from its centre.
static double contrast_of(int32_t def, bool marked)
{
    static const int32_t WAYS[] = {1, -1, PATCH, -PATCH, PATCH + 1, PATCH - 1, 1 - PATCH, -1 - PATCH};
    Image on_black = glimpse(def, marked, false);
    Image on_white = glimpse(def, marked, true);
    double core = 0;
    double rim = 0;
    for (int32_t i = 0; i < PATCH * PATCH; i++) {
        core = fmax(core, luminance(on_black.pixels[i]));
    }
    for (int32_t way = 0; way < COUNT_OF(WAYS); way++) {
        double darkest = 1;
        for (int32_t out = 0; out <= PATCH / 2; out++) {
            darkest = fmin(darkest, luminance(on_white.pixels[PATCH * PATCH / 2 + WAYS[way] * out]));
        }
        rim = fmax(rim, darkest);
    }
    image_free(&on_black);
    image_free(&on_white);
    return (core + 0.05) / (rim + 0.05);
}

// A full white flash is brighter than any explosion or ground.
TEST(every_bullet_has_a_bright_core_in_a_dark_outline_whatever_its_colour)
{
    const Content *content = assets.content;
    begin(content, 1, "");
    for (int32_t def = 0; def < content_count(content, KIND_BULLET); def++) {
        bool is_new = true;
        for (int32_t other = 0; other < def; other++) {
            is_new &= content->bullets[other].model != content->bullets[def].model;
        }
        if (is_new) {
            assert_in_range((int32_t)contrast_of(def, false), 3, 21);
            assert_in_range((int32_t)contrast_of(def, true), 15, 21);
        }
    }
}

TEST(bombs_and_a_bosss_death_flash_at_most_three_times_a_second)
{
    begin(assets.content, 1, "morrigan");
    Pilot *bot = pilot_create(PILOT_BOT);
    int32_t flashes[3] = {-TICKS_PER_SECOND, -TICKS_PER_SECOND, -TICKS_PER_SECOND};
    int32_t count = 0;
    while (!world_is_over(&world)) {
        const float before = scene.camera.flash;
        TickInput input = pilot_input(bot, &world, assets.content);
        input.players[0].buttons |= world.progress.tick % 2 ? BUTTON_BOMB : 0;
        input.players[0].request = REQUEST_REFILL;
        shown_game_step(assets.content, input);
        if (scene.camera.flash > before) {
            assert_true(world.progress.tick - flashes[count % 3] >= TICKS_PER_SECOND);
            flashes[count++ % 3] = world.progress.tick;
        }
    }
    assert_true(count > 6);
    pilot_free(bot);
}

TEST(flashes_and_shake_can_be_turned_wholly_off)
{
    const Looks calm = {.no_flashes = true, .steadiness = 1};
    begin(assets.content, 1, "");
    const Image still = picture(calm);
    scene.camera.flash = 0.5f;
    scene.flash_colour = COLOUR_WHITE;
    scene.camera.x = scene.camera.y = 5;
    assert_true(look_the_same(picture(calm), still));
    assert_false(look_the_same(picture(calm), picture((Looks){.no_flashes = true})));
    assert_false(look_the_same(picture(calm), picture((Looks){.steadiness = 1})));
}

TEST(dimming_darkens_the_ground_and_not_the_ship_and_hit_shapes_show)
{
    begin(assets.content, 1, "");
    Image plain = picture((Looks){0});
    Image dim = picture((Looks){.dimming = 0.5f});
    const int32_t sea = HEIGHT * 3 / 4 * WIDTH + WIDTH / 2;
    const int32_t ship = SHIP_HOME_Y * HEIGHT / FIELD_HEIGHT * WIDTH + WIDTH / 2;
    assert_near((int32_t)(dim.pixels[sea] & 255), (int32_t)(plain.pixels[sea] & 255) / 2, 1);
    assert_int_equal(dim.pixels[ship], plain.pixels[ship]);
    image_free(&dim);
    assert_false(look_the_same(plain, picture((Looks){.hit_shapes = true})));
}

// Such content can come in anybody's replay.
TEST(thousands_of_screen_sized_bullets_cost_a_bounded_amount_to_draw)
{
    static const char HOSTILE[] =
        "bullet wall { sprite backdrop radius 1 strength 1 }\n"
        "enemy flood { fire wall, count 1000, ring, speed 1 }\n"
        "stage flood { number 8\n checkpoint flood { repeat 16 { spawn flood, at 240, 300 }\n wait 9s } }";
    Source sources[SOURCE_MAX_FILES];
    memcpy(sources, assets.content->sources, (size_t)assets.content->source_count * sizeof *sources);
    sources[assets.content->source_count] = (Source){"hostile", HOSTILE, .size = sizeof HOSTILE - 1};
    Error error = {""};
    Content *content = content_compile(sources, assets.content->source_count + 1, &error);
    assert_string_equal(error.text, "");
    begin(content, 8, "");
    shown_game_step(content, (TickInput){0});
    assert_int_equal(pool_count(world.bullets.pool), 16000);
    const DrawList *list = draw(content, (Looks){0});
    int64_t pixels = 0;
    for (int32_t i = 0; i < list->count; i++) {
        pixels += list->commands[i].bounds.width * list->commands[i].bounds.height;
    }
    assert_in_range(pixels / (WIDTH * HEIGHT), DRAW_MAX_COVER / 2, DRAW_MAX_COVER + 8);
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_bullet_has_a_bright_core_in_a_dark_outline_whatever_its_colour),
        cmocka_unit_test(bombs_and_a_bosss_death_flash_at_most_three_times_a_second),
        cmocka_unit_test(flashes_and_shake_can_be_turned_wholly_off),
        cmocka_unit_test(dimming_darkens_the_ground_and_not_the_ship_and_hit_shapes_show),
        cmocka_unit_test(thousands_of_screen_sized_bullets_cost_a_bounded_amount_to_draw),
    };
    return cmocka_run_group_tests(tests, real_art_set_up, real_art_tear_down);
}
