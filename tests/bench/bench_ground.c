// Times the terrain's collision test and the shading of the ground.
#include "ionwake/view/ground.h"
#include "view/sample_coast.h"

#include <stdio.h>
#include <time.h>

enum { RUNS = 5 }; // the fastest counts

typedef struct Times {
    double create, first_strip, per_pixel, slowest_strip; // seconds
} Times;

static double now(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static double least(double a, double b)
{
    return a < b ? a : b;
}

static Times time_shading(const Terrain *terrain, float scale)
{
    Times times = {0};
    const double start = now();
    Ground *ground = ground_create(terrain, scenery_named("coast")->landscape, scale);
    times.create = now() - start;
    Image strip = image_create(ground_strip_width(ground), ground_strip_height(ground));
    Image glow = image_create(strip.width, strip.height);
    const int32_t count = SAMPLE_COAST_ROWS / 32;
    for (int32_t i = 0; i < count; i++) {
        const double before = now();
        ground_shade(ground, &(GroundStrip){i, strip, glow}, 1, 0, strip.height);
        const double spent = now() - before;
        times.per_pixel += spent / (count * strip.width * strip.height);
        if (i == 0) {
            times.first_strip = spent;
        } else if (spent > times.slowest_strip) {
            times.slowest_strip = spent;
        }
    }
    image_free(&glow);
    image_free(&strip);
    ground_free(ground);
    return times;
}

static void bench_shading(const Terrain *terrain, float scale)
{
    Times best = time_shading(terrain, scale);
    for (int32_t run = 1; run < RUNS; run++) {
        const Times times = time_shading(terrain, scale);
        best = (Times){least(best.create, times.create), least(best.first_strip, times.first_strip),
                       least(best.per_pixel, times.per_pixel), least(best.slowest_strip, times.slowest_strip)};
    }
    printf("scale %.3f: create %.1f ms, %.0f ns a pixel, first strip %.1f ms, slowest other %.1f ms\n", scale,
           best.create * 1e3, best.per_pixel * 1e9, best.first_strip * 1e3, best.slowest_strip * 1e3);
}

static void bench_overview(const Terrain *terrain)
{
    Image image = image_create(210, 370);
    double best = 1e9;
    for (int32_t run = 0; run < RUNS; run++) {
        const double start = now();
        ground_paint_overview(terrain, scenery_named("coast")->landscape, 0, 12000, &image, 0, image.height);
        best = least(best, now() - start);
    }
    printf("overview of 12,000 rows in 210x370: %.1f ms\n", best * 1e3);
    image_free(&image);
}

static void bench_solid(const Terrain *terrain, const char *where, int32_t x, int32_t y)
{
    enum { CALLS = 1000000 };
    int32_t solid = 0;
    const double start = now();
    for (int32_t i = 0; i < CALLS; i++) {
        solid += terrain_is_solid(terrain, x + i % 100 - 50, y + i / 100 % 100 - 50);
    }
    printf("terrain_is_solid %s (%d%% solid, %d features): %.0f ns\n", where, solid / (CALLS / 100),
           terrain->feature_count, (now() - start) / CALLS * 1e9);
}

// The sample coast three times over: about as much as a stage holds.
static Terrain long_coast(void)
{
    Terrain terrain = sample_coast();
    const int32_t count = terrain.feature_count;
    for (; terrain.feature_count < 3 * count; terrain.feature_count++) {
        TerrainFeature *feature = &terrain.features[terrain.feature_count];
        *feature = feature[-count];
        feature->y += SAMPLE_COAST_ROWS;
        feature->end_y += SAMPLE_COAST_ROWS;
    }
    return terrain;
}

int main(void)
{
    const Terrain terrain = long_coast();
    const float scales[] = {0.4F, 1.125F, 1.6875F, 3.5F};
    for (int32_t i = 0; i < COUNT_OF(scales); i++) {
        bench_shading(&terrain, scales[i]);
    }
    bench_overview(&terrain);
    bench_solid(&terrain, "at sea", 240, 100);
    bench_solid(&terrain, "on a peak", 50, 1130);
    return 0;
}
