#include "ionwake/view/ground.h"

#include "../../src/game/vocabulary.h"
#include "../../src/view/ground/shading.h"
#include "sample_coast.h"
#include "support/test.h"

#include <math.h>
#include <stdlib.h>

// Consecutive strips, joined.
typedef struct Picture {
    Image image;
    float scale;
    int32_t top; // window pixels north of map y 0
} Picture;

#define COAST (scenery_named("coast")->landscape)

static Picture picture_of(const Terrain *terrain, const Landscape *landscape, float scale, int32_t first, int32_t count)
{
    Ground *ground = ground_create(terrain, landscape, scale);
    const int32_t width = ground_strip_width(ground);
    const int32_t height = ground_strip_height(ground);
    const Picture picture = {image_create(width, count * height), scale, (first + count) * height};
    Image glow = image_create(width, height);
    for (int32_t i = 0; i < count; i += GROUND_MOST_STRIPS) {
        GroundStrip strips[GROUND_MOST_STRIPS];
        const int32_t together = int_min(count - i, GROUND_MOST_STRIPS);
        for (int32_t j = 0; j < together; j++) {
            strips[j] = (GroundStrip){
                first + i + j, {width, height, &picture.image.pixels[(count - 1 - i - j) * height * width]}, glow};
        }
        ground_shade(ground, strips, together, 0, height);
    }
    image_free(&glow);
    ground_free(ground);
    return picture;
}

// The window pixel at the centre of a map pixel.
static Pixel pixel_at(const Picture *picture, int32_t x, int32_t y)
{
    const int32_t column = (int32_t)((x - GROUND_LEFT + 0.5) * picture->scale);
    const int32_t row = picture->top - 1 - (int32_t)floor((y + 0.5) * picture->scale);
    assert_between(row, 0, picture->image.height - 1);
    return picture->image.pixels[row * picture->image.width + column];
}

static int32_t red(Pixel pixel)
{
    return (int32_t)(pixel >> 16 & 255);
}

static int32_t green(Pixel pixel)
{
    return (int32_t)(pixel >> 8 & 255);
}

static int32_t blue(Pixel pixel)
{
    return (int32_t)(pixel & 255);
}

static bool looks_wet(Pixel pixel)
{
    return 2 * blue(pixel) > 3 * red(pixel) && 6 * blue(pixel) > 5 * green(pixel);
}

static bool looks_deadly(Pixel pixel)
{
    return red(pixel) > 100 && 10 * red(pixel) > 22 * blue(pixel);
}

static int32_t brightness_around(const Picture *picture, int32_t x, int32_t y)
{
    int32_t sum = 0;
    for (int32_t i = 0; i < 100; i++) {
        sum += green(pixel_at(picture, x + i % 10 - 5, y + i / 10 - 5));
    }
    return sum / 100;
}

TEST(a_strip_is_32_map_rows_tall_and_spans_the_field)
{
    const Terrain terrain = {0};
    Ground *ground = ground_create(&terrain, COAST, 1.125F);
    assert_int_equal(ground_strip_width(ground), 594);
    assert_int_equal(ground_strip_height(ground), 36);
    ground_free(ground);
}

TEST(pixels_depend_on_neither_the_order_nor_the_cuts)
{
    const Terrain terrain = sample_coast();
    Picture whole = picture_of(&terrain, COAST, 0.7F, -4, 128);
    Ground *ground = ground_create(&terrain, COAST, 0.7F);
    Image strip = image_create(ground_strip_width(ground), ground_strip_height(ground));
    Image glow = image_create(strip.width, strip.height);
    int32_t number = 0;
    for (int32_t i = 0; i < 120; i++) {
        const uint32_t bits = noise_hash(1, i, 0);
        number = (number + (i % 4 ? 126 + (int32_t)(bits % 5) : (int32_t)(bits % 128))) % 128;
        const int32_t first = (int32_t)(bits >> 8 & 255) % strip.height;
        const int32_t budget = 1 + (int32_t)(bits >> 16) % 9;
        const int32_t end = int_min(first + budget, strip.height);
        ground_shade(ground, &(GroundStrip){number - 4, strip, glow}, 1, first, end);
        assert_memory_equal(&strip.pixels[first * strip.width],
                            &whole.image.pixels[((127 - number) * strip.height + first) * strip.width],
                            (size_t)((end - first) * strip.width) * sizeof(Pixel));
    }
    image_free(&glow);
    image_free(&strip);
    ground_free(ground);
    image_free(&whole.image);
}

TEST(rows_differ_no_more_across_a_join_than_within_a_strip)
{
    const Terrain terrain = sample_coast();
    Picture picture = picture_of(&terrain, COAST, 1, 24, 50);
    const Image *image = &picture.image;
    int64_t change[32] = {0};
    for (int32_t i = image->width; i < image->width * image->height; i++) {
        change[i / image->width % 32] += abs(green(image->pixels[i]) - green(image->pixels[i - image->width]));
    }
    assert_true(change[0] * 100 < (change[1] + change[31]) / 2 * 110);
    image_free(&picture.image);
}

TEST(the_warning_contour_is_the_edge_of_what_is_solid)
{
    const Terrain terrain = {11,
                             4,
                             {{TERRAIN_PEAK, .x = 100, .y = 0, .radius = 80},
                              {TERRAIN_PEAK, .x = 200, .y = 30, .radius = 45},
                              {TERRAIN_PEAK, .x = 400, .y = -40, .radius = 20},
                              {TERRAIN_ROAD, .end_x = 480, .width = 30}}};
    const float scales[] = {1, 1.6875F, 3};
    for (int32_t i = 0; i < COUNT_OF(scales); i++) {
        Picture picture = picture_of(&terrain, COAST, scales[i], -4, 8);
        for (int32_t y = -120; y < 120; y++) {
            for (int32_t x = -10; x < 480; x++) {
                int32_t solid = 0;
                int32_t warned = 0;
                for (int32_t j = 0; j < 9; j++) {
                    solid += terrain_is_solid(&terrain, x + j % 3 - 1, y + j / 3 - 1);
                    warned += looks_deadly(pixel_at(&picture, x + j % 3 - 1, y + j / 3 - 1));
                }
                assert_false(solid == 0 && looks_deadly(pixel_at(&picture, x, y)));
                assert_false(solid < 9 && warned == 0 && terrain_is_solid(&terrain, x, y));
            }
        }
        image_free(&picture.image);
    }
}

TEST(the_sceneries_are_those_that_content_can_name)
{
    const char *const *names = IONWAKE_DIALECT.properties[PROPERTY_SCENERY].subject.choices;
    for (const Scenery *scenery = SCENERIES; scenery->name; scenery++, names++) {
        assert_non_null(*names);
        assert_ptr_equal(scenery_named(*names), scenery);
    }
    assert_null(*names);
}

// Some sceneries are warm all over, so this asks only that the edge is drawn wherever there is one.
TEST(in_every_scenery_peaks_walls_and_gorges_have_the_warning_contour)
{
    for (const Scenery *scenery = SCENERIES; scenery->name; scenery++) {
        const Terrain terrain = {3,
                                 5,
                                 {{TERRAIN_CHANNEL, .x = 240, .width = 60},
                                  {TERRAIN_PEAK, .x = 160, .radius = 40},
                                  {TERRAIN_WALL, .x = 310, .y = 20, .width = 70, .length = 40},
                                  {TERRAIN_GORGE, .x = 240, .y = -400, .width = 380},
                                  {TERRAIN_GORGE, .x = 240, .y = 400, .width = 380}}};
        Picture picture = picture_of(&terrain, scenery->landscape, 1.125F, -3, 6);
        int32_t edges = 0;
        int32_t unmarked = 0;
        for (int32_t y = -80; y < 80; y++) {
            for (int32_t x = 0; x < 480; x++) {
                if (terrain_is_solid(&terrain, x, y) == terrain_is_solid(&terrain, x + 1, y)) {
                    continue;
                }
                bool warned = false;
                for (int32_t j = 0; j < 12; j++) {
                    warned |= looks_deadly(pixel_at(&picture, x + j % 4 - 1, y + j / 4 - 1));
                }
                unmarked += !warned;
                edges++;
            }
        }
        assert_true(edges > 2 * 160 + 2 * 40);
        assert_true(unmarked * 200 < edges);
        image_free(&picture.image);
    }
}

TEST(a_peak_shades_the_ground_to_its_south_east)
{
    const Terrain open = {3, 1, {{TERRAIN_BASE, .x = 300, .y = -80, .width = 200, .length = 200}}};
    Terrain shaded = open;
    shaded.features[shaded.feature_count++] = (TerrainFeature){TERRAIN_PEAK, .x = 200, .y = 0, .radius = 80};
    Picture before = picture_of(&open, COAST, 1, -5, 5);
    Picture after = picture_of(&shaded, COAST, 1, -5, 5);
    assert_true(brightness_around(&after, 298, -98) * 4 < brightness_around(&before, 298, -98) * 3);
    assert_near(brightness_around(&after, 360, -10), brightness_around(&before, 360, -10), 2);
    image_free(&before.image);
    image_free(&after.image);
}

TEST(water_is_where_the_terrain_says_and_all_is_opaque_and_dim)
{
    const Terrain terrain = sample_coast();
    Picture picture = picture_of(&terrain, COAST, 0.5F, 0, SAMPLE_COAST_ROWS / 32);
    int32_t counts[2][2] = {{0}}; // by whether it is water, then whether it looks it
    int32_t bright = 0;
    for (int32_t y = 0; y < SAMPLE_COAST_ROWS; y += 7) {
        for (int32_t x = 0; x < 480; x += 7) {
            const Pixel pixel = pixel_at(&picture, x, y);
            assert_int_equal(pixel >> 24, 255);
            if (!terrain_may_be_solid(&terrain, x, y, 0)) {
                counts[ground_inland(&terrain, x, y) < 0][looks_wet(pixel)]++;
                bright += green(pixel) > 140;
            }
        }
    }
    assert_true(counts[1][0] * 20 < counts[1][1]);
    assert_true(counts[0][1] * 8 < counts[0][0]);
    assert_true(bright * 200 < counts[0][0] + counts[1][1]);
    image_free(&picture.image);
}

// Under the sanitize preset this also finds any overflow or stray access.
TEST(features_at_the_limits_shade_opaque_at_any_scale)
{
    const int32_t places[] = {-TERRAIN_MAX_COORDINATE, 0, 240, TERRAIN_MAX_COORDINATE};
    const int32_t sizes[] = {0, 1, 60, TERRAIN_MAX_SIZE};
    const float scales[] = {0.1F, 0.4F, 0.401F, 0.77F};
    for (uint32_t seed = 0; seed < 32; seed++) {
        Terrain terrain = {.seed = seed, .feature_count = 24};
        for (int32_t i = 0; i < terrain.feature_count; i++) {
            const uint32_t bits = noise_hash(seed, i, 0);
            terrain.features[i] = (TerrainFeature){
                (TerrainFeatureKind)(i % 8), places[bits & 3],     places[i / 6],        places[bits >> 2 & 3],
                places[bits >> 4 & 3],       sizes[bits >> 6 & 3], sizes[bits >> 8 & 3], sizes[bits >> 10 & 3]};
        }
        const float scale = seed ? scales[seed / 4 % 4] : 3.5F;
        Picture picture = picture_of(&terrain, SCENERIES[seed % 7].landscape, scale,
                                     (int32_t)((float)places[seed % 4] * scale / roundf(32 * scale)), 1);
        for (int32_t i = 0; i < picture.image.width * picture.image.height; i++) {
            assert_int_equal(picture.image.pixels[i] >> 24, 255);
        }
        assert_true(fabsf(ground_inland(&terrain, INT32_MIN, places[seed % 4])) <= SHORE_RANGE);
        assert_true(fabsf(ground_inland(&terrain, places[seed % 4], INT32_MAX)) <= SHORE_RANGE);
        ground_paint_overview(&terrain, COAST, -TERRAIN_MAX_COORDINATE, TERRAIN_MAX_COORDINATE,
                              &(Image){5, 3, picture.image.pixels}, 0, 3);
        image_free(&picture.image);
    }
}

TEST(the_overview_has_north_at_the_top)
{
    const Terrain terrain = {1,
                             3,
                             {{TERRAIN_CHANNEL, .x = 240, .y = 5000, .width = 2000},
                              {TERRAIN_CHANNEL, .x = 240, .y = 6000},
                              {TERRAIN_PEAK, .x = 108, .y = 9000, .radius = 100}}};
    Image image = image_create(200, 400);
    ground_paint_overview(&terrain, COAST, 0, 12000, &image, 0, 400);
    assert_true(looks_wet(image.pixels[300 * 200 + 50]));
    assert_false(looks_wet(image.pixels[150 * 200 + 50]));
    assert_true(green(image.pixels[99 * 200 + 49]) > 110); // snow
    assert_true(green(image.pixels[100 * 200 + 150]) < 100);
    image_free(&image);
}

TEST(an_overview_is_the_same_wherever_its_rows_are_cut)
{
    const Terrain terrain = sample_coast();
    Image whole = image_create(120, 200);
    Image pieces = image_create(120, 200);
    ground_paint_overview(&terrain, COAST, 0, SAMPLE_COAST_ROWS, &whole, 0, 200);
    for (int32_t row = 0; row < 200; row += 25) {
        ground_paint_overview(&terrain, COAST, 0, SAMPLE_COAST_ROWS, &pieces, row, row + 25);
    }
    for (int32_t i = 0; i < 120 * 200; i++) {
        assert_near(green(pieces.pixels[i]), green(whole.pixels[i]), 1);
    }
    image_free(&pieces);
    image_free(&whole);
}

static bool is_water(const Terrain *terrain, int32_t x, int32_t y)
{
    return ground_inland(terrain, x, y) < 0;
}

TEST(a_peak_stands_on_land)
{
    const Terrain terrain = {2, 1, {{TERRAIN_PEAK, .x = 200, .y = -900, .radius = 60}}};
    for (int32_t y = -980; y < -820; y++) {
        for (int32_t x = 120; x < 280; x++) {
            assert_false(terrain_is_solid(&terrain, x, y) && is_water(&terrain, x, y));
        }
    }
}

TEST(with_no_channel_all_is_water_and_with_no_width_all_is_land)
{
    const Terrain sea = {.seed = 1};
    const Terrain land = {1, 1, {{TERRAIN_CHANNEL, .x = 240}}};
    for (int32_t x = 0; x < 480; x++) {
        assert_true(ground_inland(&sea, x, 7 * x) == -SHORE_RANGE);
        assert_true(ground_inland(&land, x, 7 * x) == SHORE_RANGE);
    }
}

TEST(shores_stay_near_where_the_features_put_them)
{
    for (uint32_t seed = 0; seed < 6; seed++) {
        const Terrain terrain = {
            seed, 2, {{TERRAIN_CHANNEL, .x = 240, .width = 400}, {TERRAIN_ISLAND, .x = 240, .y = 100, .radius = 70}}};
        for (int32_t y = -300; y < 500; y += 5) {
            for (int32_t x = -30; x < 510; x += 5) {
                const double inland = fmax(fmax(abs(x - 240) - 200, 70 - hypot(x - 240, y - 100)), -SHORE_RANGE);
                assert_true(fabs(ground_inland(&terrain, x, y) - inland) <= SHORE_PLAY);
            }
        }
    }
}

TEST(banks_ease_from_one_channel_to_the_next)
{
    const Terrain terrain = {
        3, 2, {{TERRAIN_CHANNEL, .x = 100, .width = 100}, {TERRAIN_CHANNEL, .x = 380, .y = 1000, .width = 100}}};
    const int32_t centres[][2] = {{100, -5000}, {100, 0}, {144, 250}, {240, 500}, {336, 750}, {380, 1000}, {380, 9000}};
    for (int32_t i = 0; i < COUNT_OF(centres); i++) {
        assert_true(is_water(&terrain, centres[i][0], centres[i][1]));
        assert_false(is_water(&terrain, centres[i][0] - 90, centres[i][1]));
        assert_false(is_water(&terrain, centres[i][0] + 90, centres[i][1]));
    }
}

TEST(noise_is_smooth_and_bounded_on_both_sides_of_zero)
{
    float highest = 0;
    for (int32_t y = -200; y < 200; y++) {
        for (int32_t x = -200; x < 200; x++) {
            const float value = noise_smooth(9, x, y, 50);
            assert_true(fabsf(value) <= 1);
            assert_true(fabsf(noise_smooth(9, x + 1, y + 1, 50) - value) <= 1.0F / 12);
            highest = greater(highest, value);
        }
    }
    assert_true(highest > 0.25F);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_strip_is_32_map_rows_tall_and_spans_the_field),
        cmocka_unit_test(pixels_depend_on_neither_the_order_nor_the_cuts),
        cmocka_unit_test(rows_differ_no_more_across_a_join_than_within_a_strip),
        cmocka_unit_test(the_warning_contour_is_the_edge_of_what_is_solid),
        cmocka_unit_test(the_sceneries_are_those_that_content_can_name),
        cmocka_unit_test(in_every_scenery_peaks_walls_and_gorges_have_the_warning_contour),
        cmocka_unit_test(a_peak_shades_the_ground_to_its_south_east),
        cmocka_unit_test(water_is_where_the_terrain_says_and_all_is_opaque_and_dim),
        cmocka_unit_test(features_at_the_limits_shade_opaque_at_any_scale),
        cmocka_unit_test(the_overview_has_north_at_the_top),
        cmocka_unit_test(an_overview_is_the_same_wherever_its_rows_are_cut),
        cmocka_unit_test(a_peak_stands_on_land),
        cmocka_unit_test(with_no_channel_all_is_water_and_with_no_width_all_is_land),
        cmocka_unit_test(shores_stay_near_where_the_features_put_them),
        cmocka_unit_test(banks_ease_from_one_channel_to_the_next),
        cmocka_unit_test(noise_is_smooth_and_bounded_on_both_sides_of_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
