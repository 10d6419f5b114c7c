#include "shore.h"

enum {
    BANK_PIECES = 8,                  // straight ones, from one channel to the next
    REACH = SHORE_RANGE + SHORE_PLAY, // rows from which a bank can matter
};

// One cut across a channel. Here and below, y is from the row that is being measured.
typedef struct Section {
    float y, left, right;
} Section;

// The points as the ripples move them, and what the banks seen so far say about each.
typedef struct Survey {
    int32_t count;
    float x[SHORE_MOST_POINTS], y[SHORE_MOST_POINTS];
    float squared[SHORE_MOST_POINTS]; // the square of the distance to the nearest
    float wet[SHORE_MOST_POINTS];     // 1 between two of them
} Survey;

// Bays, coves and nicks: up to 21 pixels along one axis, so up to SHORE_PLAY in all.
static VECTORISED(ripple, (uint32_t seed, PointRow row, float *shifts), (seed, row, shifts))
{
    for (int32_t first = 0; first < row.count; first += LANES) {
        FOR_LANES (i) {
            const int32_t x = row.x + (first + i) * row.step;
            const float sum = 38 * noise_smooth(seed, x, row.y, 131) + 28 * noise_smooth(seed + 1, row.y, x, 56) +
                              13 * noise_smooth(seed + 2, x, row.y, 23);
            const float most = 21;
            const float raw = lesser(greater(sum, -2 * most), 2 * most);
            shifts[first + i] = raw - raw * fabsf(raw) * (1 / (4 * most)); // levels off gently
        }
    }
}

// The square of the distance to a straight line that runs from the origin.
static float squared_from_line(Spot at, Spot run)
{
    const float along = saturate((at.x * run.x + at.y * run.y) * (1 / greater(run.x * run.x + run.y * run.y, 1e-6F)));
    const Spot gap = {at.x - along * run.x, at.y - along * run.y};
    return gap.x * gap.x + gap.y * gap.y;
}

static VECTORISED(survey_piece, (Survey * survey, Section a, Section b), (survey, a, b))
{
    const Spot left_run = {b.left - a.left, b.y - a.y};
    const Spot right_run = {b.right - a.right, b.y - a.y};
    for (int32_t first = 0; first < survey->count; first += LANES) {
        FOR_LANES (lane) {
            const int32_t i = first + lane;
            const Spot left = {survey->x[i] - a.left, survey->y[i] - a.y};
            const Spot right = {survey->x[i] - a.right, left.y};
            const float between =
                lesser(left.x * left_run.y - left_run.x * left.y, right_run.x * right.y - right.x * right_run.y);
            survey->wet[i] += only_if(survey->y[i] >= a.y) * only_if(survey->y[i] < b.y) * only_if(between > 0);
            survey->squared[i] = lesser(survey->squared[i],
                                        lesser(squared_from_line(left, left_run), squared_from_line(right, right_run)));
        }
    }
}

static void survey_reach(Survey *survey, Section from, Section to)
{
    Section last = from;
    for (int32_t i = 1; i <= BANK_PIECES && last.y <= REACH && to.y >= -REACH; i++) {
        const float share = (float)i / BANK_PIECES;
        const float eased = smooth(0, 1, share);
        const Section next = {blend(from.y, to.y, share), blend(from.left, to.left, eased),
                              blend(from.right, to.right, eased)};
        if (next.y >= -REACH && (last.left < last.right || next.left < next.right)) {
            survey_piece(survey, last, next);
        }
        last = next;
    }
}

// The first and last channels go on for ever. Returns whether there is any.
static bool survey_channels(Survey *survey, const Terrain *near, int32_t y)
{
    bool found = false;
    Section last = {0, 0, 0};
    for (const TerrainFeature *channel = near->features; channel < near->features + near->feature_count; channel++) {
        if (channel->kind == TERRAIN_CHANNEL) {
            const float half = (float)channel->width / 2;
            const Section next = {(float)(channel->y - y), (float)channel->x - half, (float)channel->x + half};
            survey_reach(survey, found ? last : (Section){lesser(next.y, -BANK_PIECES * REACH), next.left, next.right},
                         next);
            last = next;
            found = true;
        }
    }
    survey_reach(survey, last, (Section){greater(last.y, BANK_PIECES * REACH), last.left, last.right});
    return found;
}

void shore_natural(const Terrain *near, PointRow row, float *inland)
{
    Survey survey = {.count = row.count};
    ripple(near->seed, row, survey.x);
    ripple(near->seed + 3, row, survey.y);
    for (int32_t i = 0; i < row.count; i++) {
        survey.x[i] += (float)(row.x + i * row.step);
        survey.squared[i] = SHORE_RANGE * SHORE_RANGE;
    }
    const float least_wet = survey_channels(&survey, near, row.y) ? 0.5F : -1;
    for (int32_t i = 0; i < row.count; i++) {
        inland[i] = copysignf(sqrtf(survey.squared[i]), least_wet - survey.wet[i]);
    }
    for (const TerrainFeature *land = near->features; land < near->features + near->feature_count; land++) {
        const float radius = (float)land_radius(land);
        const Spot origin = shape_offset(land, 0, row.y);
        const int32_t count = radius > 0 ? row.count : 0;
        for (int32_t i = 0; i < count; i++) {
            const float within = radius - spot_length(spot_add(origin, (Spot){survey.x[i], survey.y[i]}));
            inland[i] = greater(inland[i], lesser(within, SHORE_RANGE));
        }
    }
}

void shore_built(const Terrain *near, PointRow row, float *inland)
{
    const Stretch stretch = shapes_stretch(near, TERRAIN_CHANNEL, row.y);
    for (int32_t i = 0; i < row.count; i++) {
        inland[i] = -SHORE_RANGE;
    }
    if (stretch.south) {
        const Course course = stretch_course(&stretch, row.y);
        const float closed = ramp(24, 0, course.right - course.left); // or a channel of no width would leave a groove
        for (int32_t i = 0; i < row.count; i++) {
            const float outside = course_outside(&course, (float)(row.x + i * row.step));
            inland[i] = greater(inland[i], lesser(outside + SHORE_RANGE * closed * closed * closed, SHORE_RANGE));
        }
    }
    for (const TerrainFeature *land = near->features; land < near->features + near->feature_count; land++) {
        const float radius = (float)land_radius(land);
        const Spot origin = shape_offset(land, (float)row.x, row.y);
        const int32_t count = radius > 0 ? row.count : 0;
        for (int32_t i = 0; i < count; i++) {
            const Spot from = {origin.x + (float)(i * row.step), origin.y};
            inland[i] = greater(inland[i],
                                lesser(-outside_octagon(from, (Spot){radius, radius}, 0.586F * radius), SHORE_RANGE));
        }
    }
}

float ground_inland(const Terrain *terrain, int32_t x, int32_t y)
{
    const int32_t end = 2 * TERRAIN_MAX_COORDINATE;
    float inland[LANES];
    shore_natural(terrain, (PointRow){int_clamp(x, -end, end), int_clamp(y, -end, end), 0, LANES}, inland);
    return inland[0];
}
