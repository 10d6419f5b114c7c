// No more than three flashes in any second, by the general flash rule of WCAG 2, on frames of the real art.
//
// A flash is a pair of opposite changes in relative luminance, each of at least 0.1, of which the darker end is below
// 0.8. Flashes count when those that happen together cover more than a quarter of any 341 by 256 part of a 1024 by 768
// screen. Changes are together if they come in one frame. Those of a fade come in several, so changes within three
// frames count too, less those that go the other way: otherwise each moving shot would count its whole path.
#include "ionwake/engine/graphics/blitter.h"
#include "ionwake/game/pilot.h"
#include "real_art.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// The field, at the screen's full height.
enum { WIDTH = 96, HEIGHT = 128, PART_WIDTH = 341 * HEIGHT / 768, PART_HEIGHT = 256 * HEIGHT / 768 };
enum { MOST_CHANGES = 6, FADE_TICKS = 3, LONGEST_RUN = 90 * TICKS_PER_SECOND };

// One pixel. The way of a change is 1 for up and -1 for down.
typedef struct Spot {
    float darkest, brightest; // since its last change
    int32_t way, tick;        // of that
} Spot;

// One part of the screen, and the changes that have covered enough of it.
typedef struct Part {
    int32_t way, changes;
    int32_t ticks[TICKS_PER_SECOND]; // a ring: when the latest were
} Part;

static float linear[256];
static Spot spots[WIDTH * HEIGHT];
static Part parts[HEIGHT + 1][WIDTH + 1]; // by their bottom right corners

static int set_up(void **state)
{
    for (int32_t i = 0; i < COUNT_OF(linear); i++) {
        const float level = (float)i / 255;
        linear[i] = level <= 0.04045f ? level / 12.92f : powf((level + 0.055f) / 1.055f, 2.4f);
    }
    return real_art_set_up(state);
}

static void watch_spot(Spot *spot, Pixel pixel, int32_t tick)
{
    const float now =
        0.2126f * linear[pixel >> 16 & 255] + 0.7152f * linear[pixel >> 8 & 255] + 0.0722f * linear[pixel & 255];
    spot->darkest = tick == 0 || now < spot->darkest ? now : spot->darkest;
    spot->brightest = tick == 0 || now > spot->brightest ? now : spot->brightest;
    const bool rose = spot->way <= 0 && now - spot->darkest >= 0.1f && spot->darkest < 0.8f;
    const bool fell = spot->way >= 0 && spot->brightest - now >= 0.1f && now < 0.8f;
    if (rose || fell) {
        *spot = (Spot){now, now, rose ? 1 : -1, tick};
    }
}

// Returns how many changes it has had in the last second, each opposite to the one before.
static int32_t change_part(Part *part, int32_t way, int32_t tick)
{
    int32_t count = 0;
    part->way = way;
    part->ticks[part->changes++ % TICKS_PER_SECOND] = tick;
    for (int32_t i = 0; i < int_min(part->changes, TICKS_PER_SECOND); i++) {
        count += tick - part->ticks[i] < TICKS_PER_SECOND;
    }
    return count;
}

// What a spot adds to the area that has changed this way, in this frame or as a fade.
static int32_t share_of(const Spot *spot, int32_t way, bool fading, int32_t tick)
{
    return !fading ? spot->way == way && spot->tick == tick : tick - spot->tick < FADE_TICKS ? spot->way * way : 0;
}

static int32_t watch_parts(int32_t way, bool fading, int32_t tick)
{
    static int32_t sums[HEIGHT + 1][WIDTH + 1]; // of the spots above and to the left
    int32_t most = 0;
    for (int32_t y = 1; y <= HEIGHT; y++) {
        for (int32_t x = 1; x <= WIDTH; x++) {
            const int32_t top = int_max(y - PART_HEIGHT, 0);
            const int32_t left = int_max(x - PART_WIDTH, 0);
            sums[y][x] = share_of(&spots[(y - 1) * WIDTH + x - 1], way, fading, tick) + sums[y - 1][x] +
                         sums[y][x - 1] - sums[y - 1][x - 1];
            const int32_t covered = sums[y][x] - sums[top][x] - sums[y][left] + sums[top][left];
            if (4 * covered > PART_WIDTH * PART_HEIGHT && parts[y][x].way != way) {
                most = int_max(most, change_part(&parts[y][x], way, tick));
            }
        }
    }
    return most;
}

// Draws a frame. Returns the most changes in the last second of any part that changes in it.
static int32_t watch_frame(int32_t tick)
{
    const Frame frame = {&world, assets.content, &scene, .screen = SCREEN_PLAY};
    Image image = blit_screenshot(view_draw(view, &frame, WIDTH, HEIGHT));
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        watch_spot(&spots[i], image.pixels[i], tick);
    }
    image_free(&image);
    int32_t most = 0;
    for (int32_t way = -1; way <= 1; way += 2) {
        most = int_max(most, watch_parts(way, true, tick));
        most = int_max(most, watch_parts(way, false, tick));
    }
    return most;
}

static void begin(const char *checkpoint)
{
    shown_game_begin(assets.content, &(Start){1, 1, .checkpoint = name_from(checkpoint), .players = 1, .power = 5});
    memset(spots, 0, sizeof spots);
    memset(parts, 0, sizeof parts);
}

static int32_t watch_strobe(int32_t period, bool smooth)
{
    int32_t most = 0;
    begin("");
    scene.flash_colour = COLOUR_WHITE;
    for (int32_t tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        const float swell = 0.25f - 0.25f * cosf(6.2831853f * (float)tick / (float)period);
        scene.camera.flash = smooth ? swell : tick % period < period / 2 ? 0 : 0.4f;
        most = int_max(most, watch_frame(tick));
    }
    return most;
}

TEST(the_meter_passes_three_flashes_a_second_and_fails_four)
{
    for (int32_t smooth = 0; smooth < 2; smooth++) {
        assert_int_equal(watch_strobe(TICKS_PER_SECOND / 3, smooth), MOST_CHANGES);
        assert_int_equal(watch_strobe(TICKS_PER_SECOND / 4, smooth), 8);
    }
}

TEST(a_boss_fought_with_long_arcs_never_flashes_more_than_three_times_a_second)
{
    Pilot *pilot = pilot_create(PILOT_ACE);
    begin("morrigan");
    for (int32_t tick = 0; tick < LONGEST_RUN && world.progress.phase == PHASE_PLAYING; tick++) {
        shown_game_step(assets.content, pilot_input(pilot, &world, assets.content));
        const int32_t changes = watch_frame(tick);
        if (changes > MOST_CHANGES) {
            fail_msg("a part of the screen changes %d times in the second up to tick %d", changes, tick);
        }
    }
    pilot_free(pilot);
    assert_int_equal(world.progress.phase, PHASE_RESULTS);
    assert_true(world.ships[0].tally.arcs >= 2);
    assert_true(world.ships[0].tally.longest_arc >= 80);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_meter_passes_three_flashes_a_second_and_fails_four),
        cmocka_unit_test(a_boss_fought_with_long_arcs_never_flashes_more_than_three_times_a_second),
    };
    return cmocka_run_group_tests(tests, set_up, real_art_tear_down);
}
