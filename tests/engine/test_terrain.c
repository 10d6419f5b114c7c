#include "ionwake/engine/terrain/terrain.h"

#include "ionwake/engine/core/noise.h"
#include "support/test.h"

#include <math.h>
#include <stdlib.h>

static Terrain one_peak(uint32_t seed, int32_t radius)
{
    return (Terrain){seed, 1, {{TERRAIN_PEAK, .x = 200, .y = -900, .radius = radius}}};
}

static const int32_t radii[] = {4, 11, 12, 26, 54, 90};

TEST(a_peak_is_solid_to_within_a_quarter_of_its_radius)
{
    for (int32_t i = 0; i < 8 * COUNT_OF(radii); i++) {
        const int32_t radius = radii[i % COUNT_OF(radii)];
        const Terrain terrain = one_peak((uint32_t)i, radius);
        for (int32_t dy = -2 * radius; dy <= 2 * radius; dy++) {
            for (int32_t dx = -2 * radius; dx <= 2 * radius; dx++) {
                const double share = hypot(dx, dy) / radius;
                if (share < 0.75 || share > 1.25) {
                    assert_int_equal(terrain_is_solid(&terrain, 200 + dx, -900 + dy), share < 1);
                }
            }
        }
    }
}

static int32_t neighbours_alike(const Terrain *terrain, int32_t x, int32_t y)
{
    const bool solid = terrain_is_solid(terrain, x, y);
    int32_t alike = -1;
    for (int32_t i = 0; i < 9; i++) {
        alike += terrain_is_solid(terrain, x + i % 3 - 1, y + i / 3 - 1) == solid;
    }
    return alike;
}

TEST(an_outline_has_no_spike_or_hole_of_one_pixel)
{
    for (int32_t i = 0; i < 10 * COUNT_OF(radii); i++) {
        const int32_t radius = radii[i % COUNT_OF(radii)];
        const Terrain terrain = one_peak((uint32_t)i, radius);
        for (int32_t y = -900 - 2 * radius; y <= -900 + 2 * radius; y++) {
            for (int32_t x = 200 - 2 * radius; x <= 200 + 2 * radius; x++) {
                if (terrain_is_solid(&terrain, x, y) != terrain_is_solid(&terrain, x + 1, y)) {
                    assert_between(neighbours_alike(&terrain, x, y), 2, 8);
                    assert_between(neighbours_alike(&terrain, x + 1, y), 2, 8);
                }
            }
        }
    }
}

TEST(an_outline_is_no_circle)
{
    for (uint32_t seed = 0; seed < 20; seed++) {
        const Terrain terrain = one_peak(seed, 100);
        int32_t spurs = 0;
        int32_t gullies = 0;
        for (int32_t i = 0; i < 63; i++) {
            const double dx = cos(i / 10.0);
            const double dy = sin(i / 10.0);
            spurs += terrain_is_solid(&terrain, 200 + (int32_t)(104 * dx), -900 + (int32_t)(104 * dy));
            gullies += !terrain_is_solid(&terrain, 200 + (int32_t)(96 * dx), -900 + (int32_t)(96 * dy));
        }
        assert_true(spurs > 0 && gullies > 0);
    }
}

TEST(the_quick_check_misses_nothing_solid_and_clears_open_sky)
{
    const Terrain terrain = one_peak(5, 80);
    for (int32_t y = -1010; y < -790; y++) {
        for (int32_t x = 90; x < 310; x++) {
            if (terrain_is_solid(&terrain, x, y)) {
                assert_true(terrain_may_be_solid(&terrain, x, y, 0));
                assert_true(terrain_may_be_solid(&terrain, x + 30, y - 30, 30));
                assert_true(terrain_may_be_solid(&terrain, x - 30, y + 30, 30));
            }
        }
    }
    assert_false(terrain_may_be_solid(&terrain, 200, -760, 30));
    assert_false(terrain_may_be_solid(&terrain, 60, -900, 30));
}

static Terrain gorge_and_walls(uint32_t seed)
{
    return (Terrain){seed,
                     6,
                     {{TERRAIN_GORGE, .x = 240, .y = -400, .width = 700},
                      {TERRAIN_WALL, .x = 150, .y = -50, .width = 41, .length = 90},
                      {TERRAIN_GORGE, .x = 150, .y = -100, .width = 200},
                      {TERRAIN_GORGE, .x = 350, .y = 300, .width = 120},
                      {TERRAIN_GORGE, .x = 240, .y = 500, .width = 700},
                      {TERRAIN_WALL, .x = 300, .y = 560, .width = 200, .length = 20}}};
}

TEST(a_gorge_eases_from_point_to_point_and_is_solid_outside_its_way)
{
    for (uint32_t seed = 0; seed < 8; seed++) {
        const Terrain terrain = gorge_and_walls(seed);
        int32_t strays = 0;
        for (int32_t y = 0; y < 300; y++) {
            const double part = (y + 100) / 400.0;
            const double share = part * part * (3 - 2 * part);
            for (int32_t x = -30; x < 510; x++) {
                const double depth = fabs(x - (150 + 200 * share)) - (100 - 40 * share);
                if (terrain_is_solid(&terrain, x, y) != (depth > 0)) {
                    assert_true(fabs(depth) <= TERRAIN_GORGE_PLAY);
                    strays += fabs(depth) > 4;
                }
            }
        }
        assert_true(strays > 0);
    }
}

TEST(a_gorge_ends_at_its_first_and_last_points)
{
    const Terrain terrain = gorge_and_walls(1);
    const int32_t rows[] = {-401, -400, 499, 500};
    for (int32_t i = 0; i < COUNT_OF(rows); i++) {
        assert_int_equal(terrain_is_solid(&terrain, -500, rows[i]), i == 1 || i == 2);
    }
}

TEST(a_wall_is_a_block_with_its_corners_cut_off)
{
    const Terrain terrain = {1, 1, {{TERRAIN_WALL, .x = 10, .y = -20, .width = 100, .length = 60}}};
    for (int32_t dy = -40; dy <= 40; dy++) {
        for (int32_t dx = -60; dx <= 60; dx++) {
            assert_int_equal(terrain_is_solid(&terrain, 10 + dx, dy - 20),
                             abs(dx) < 50 && abs(dy) < 30 && abs(dx) + abs(dy) < 50 + 30 - 12);
        }
    }
}

TEST(the_quick_check_misses_no_gorge_or_wall_and_clears_the_way)
{
    const Terrain terrain = gorge_and_walls(4);
    for (int32_t y = -450; y < 600; y++) {
        for (int32_t x = -130; x < 610; x += 3) {
            for (int32_t i = 0; i < 9 && terrain_is_solid(&terrain, x, y); i += 2) {
                assert_true(
                    terrain_may_be_solid(&terrain, x + (i % 3 - 1) * 25, y + (i / 3 - 1) * 25, i == 4 ? 0 : 25));
            }
        }
    }
    assert_false(terrain_may_be_solid(&terrain, 250, 100, 25));
    assert_false(terrain_may_be_solid(&terrain, 300, 600, 25));
}

TEST(only_peaks_gorges_and_walls_are_solid)
{
    for (int32_t i = TERRAIN_CHANNEL; i <= TERRAIN_WALL; i++) {
        const TerrainFeatureKind kind = (TerrainFeatureKind)i;
        const Terrain terrain = {1, 2, {{kind, 0, 0, 50, 50, 50, 50, 50}, {kind, 0, 9, 50, 50, 50, 50, 50}}};
        const bool solid = kind == TERRAIN_PEAK || kind == TERRAIN_GORGE || kind == TERRAIN_WALL;
        assert_int_equal(terrain_is_solid(&terrain, 0, 0) || terrain_is_solid(&terrain, 45, 0), solid);
        assert_int_equal(terrain_feature_is_solid(kind), solid);
    }
}

static uint32_t checksum_of_solids(const Terrain *terrain, int32_t west, int32_t east, int32_t south, int32_t north)
{
    uint32_t sum = 2166136261U;
    for (int32_t y = south; y < north; y++) {
        for (int32_t x = west; x < east; x++) {
            sum = (sum ^ terrain_is_solid(terrain, x, y)) * 16777619U;
        }
    }
    return sum;
}

// Recorded, not derived: if this changes, so does every replay that passes a peak.
TEST(solid_ground_is_the_same_on_every_machine)
{
    const Terrain terrain = {2024,
                             4,
                             {{TERRAIN_PEAK, .x = 40, .y = -30, .radius = 110},
                              {TERRAIN_PEAK, .x = 190, .y = 60, .radius = 50},
                              {TERRAIN_PEAK, .x = 330, .y = 0, .radius = 20},
                              {TERRAIN_PEAK, .x = 400, .y = 100, .radius = 9}}};
    assert_int_equal(checksum_of_solids(&terrain, -110, 420, -180, 140), 0x263e4a94U);
}

// Recorded too.
TEST(gorges_and_walls_are_the_same_on_every_machine)
{
    const Terrain terrain = gorge_and_walls(2024);
    assert_int_equal(checksum_of_solids(&terrain, -30, 510, -410, 580), 0x8feb4b15U);
}

// Under the sanitize preset this also finds any overflow.
TEST(the_fields_keep_their_bounds_at_every_limit)
{
    const int32_t places[] = {-TERRAIN_MAX_COORDINATE, 0, 1, TERRAIN_MAX_COORDINATE, INT32_MIN, INT32_MAX};
    const int32_t sizes[] = {0, 1, TERRAIN_MAX_SIZE};
    for (uint32_t seed = 0; seed < 400; seed++) {
        Terrain terrain = {.seed = ~seed, .feature_count = 4};
        for (int32_t i = 0; i < terrain.feature_count; i++) {
            const uint32_t bits = noise_hash(seed, i, 0);
            terrain.features[i] = (TerrainFeature){(TerrainFeatureKind)(seed % 2 ? (bits >> 24) % 10 : seed / 2 % 10),
                                                   places[bits & 3],
                                                   places[bits >> 2 & 3],
                                                   places[bits >> 4 & 3],
                                                   places[bits >> 6 & 3],
                                                   sizes[(bits >> 11) % 3],
                                                   sizes[(bits >> 16) % 3],
                                                   sizes[(bits >> 21) % 3]};
        }
        for (int32_t i = 0; i < 36; i++) {
            const int32_t x = places[i % 6];
            const int32_t y = places[i / 6];
            assert_true(!terrain_is_solid(&terrain, x, y) || terrain_may_be_solid(&terrain, x, y, INT32_MAX));
            assert_true(terrain_peak_depth(seed, terrain.features, x / 256, y / 256) <=
                        terrain.features[0].radius * TERRAIN_UNIT);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_peak_is_solid_to_within_a_quarter_of_its_radius),
        cmocka_unit_test(an_outline_has_no_spike_or_hole_of_one_pixel),
        cmocka_unit_test(an_outline_is_no_circle),
        cmocka_unit_test(the_quick_check_misses_nothing_solid_and_clears_open_sky),
        cmocka_unit_test(a_gorge_eases_from_point_to_point_and_is_solid_outside_its_way),
        cmocka_unit_test(a_gorge_ends_at_its_first_and_last_points),
        cmocka_unit_test(a_wall_is_a_block_with_its_corners_cut_off),
        cmocka_unit_test(the_quick_check_misses_no_gorge_or_wall_and_clears_the_way),
        cmocka_unit_test(only_peaks_gorges_and_walls_are_solid),
        cmocka_unit_test(solid_ground_is_the_same_on_every_machine),
        cmocka_unit_test(gorges_and_walls_are_the_same_on_every_machine),
        cmocka_unit_test(the_fields_keep_their_bounds_at_every_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
