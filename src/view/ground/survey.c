#include "survey.h"

#include "ionwake/view/ground.h"

enum { SHADOW_ROWS = 48 }; // the longest shadow

static SurveyRow *measured_row(Survey *survey, int32_t number)
{
    SurveyRow *row = &survey->rows[(uint32_t)number % SURVEY_RING];
    if (row->state != ROW_EMPTY && row->number == number) {
        return row;
    }
    row->number = number;
    row->state = ROW_MEASURED;
    shapes_near(&survey->terrain, number * SURVEY_STEP, &survey->near);
    for (int32_t i = 0; i < SURVEY_COLUMNS; i++) {
        Site *site = &row->sites[i];
        *site = relief_site(&survey->near, SURVEY_LEFT + i * SURVEY_STEP, number * SURVEY_STEP);
        const float height = site->field[FIELD_INLAND] > 0 ? relief_height(site, 0) : 0;
        row->heights[i] = lesser(height, SHADOW_ROWS * SURVEY_STEP / SHADOW_RUN);
    }
    return row;
}

// The sun's rays run along the grid's diagonals.
static void cast_shadows(Survey *survey, SurveyRow *row)
{
    float ceiling[SURVEY_COLUMNS];
    for (int32_t i = 0; i < SURVEY_COLUMNS; i++) {
        ceiling[i] = -SURVEY_STEP / SHADOW_RUN;
    }
    for (int32_t away = 1; away <= SHADOW_ROWS; away++) {
        const float *heights = measured_row(survey, row->number + away)->heights;
        const float drop = (float)away * SURVEY_STEP / SHADOW_RUN;
        for (int32_t i = away; i < SURVEY_COLUMNS; i++) {
            ceiling[i] = greater(ceiling[i], heights[i - away] - drop);
        }
    }
    for (int32_t i = 0; i < SURVEY_COLUMNS; i++) {
        row->sites[i].field[FIELD_CEILING] = ceiling[i];
    }
}

static void place_props(Survey *survey, SurveyRow *row)
{
    const int32_t y = row->number * SURVEY_STEP;
    shapes_near(&survey->terrain, y, &survey->near);
    row->prop_count = 0;
    for (int32_t i = (GROUND_LEFT - PROP_REACH - SURVEY_LEFT) / SURVEY_STEP; i < SURVEY_COLUMNS - 1; i++) {
        const Spot slope = {(row->heights[i + 1] - row->heights[i]) / SURVEY_STEP,
                            (measured_row(survey, row->number + 1)->heights[i] - row->heights[i]) / SURVEY_STEP};
        const PropPlace place = {SURVEY_LEFT + i * SURVEY_STEP, y, SURVEY_STEP, spot_length(slope), &row->sites[i]};
        row->prop_count += prop_choose(&survey->near, &place, &row->props[row->prop_count]);
    }
}

const SurveyRow *survey_row(Survey *survey, int32_t number)
{
    SurveyRow *row = measured_row(survey, number);
    if (row->state != ROW_COMPLETE) {
        cast_shadows(survey, row);
        place_props(survey, row);
        row->state = ROW_COMPLETE;
    }
    return row;
}

// A cubic B-spline between b and c. Anything less smooth shows as facets once it is lit.
static inline Site spline(const Site *a, const Site *b, const Site *c, const Site *d, float t)
{
    const float s = 1 - t;
    const float weight_a = s * s * s * (1.0F / 6);
    const float weight_b = 2.0F / 3 + t * t * (t / 2 - 1);
    const float weight_d = t * t * t * (1.0F / 6);
    const float weight_c = 1 - weight_a - weight_b - weight_d;
    Site site;
    for (int32_t i = 0; i < FIELD_COUNT; i++) {
        site.field[i] = weight_a * a->field[i] + weight_b * b->field[i] + weight_c * c->field[i] + weight_d * d->field[i];
    }
    return site;
}

void survey_sample(Survey *survey, double y, float x, float step, Site *sites, int32_t count)
{
    const double below = floor(y / SURVEY_STEP);
    const Site *rows[4];
    for (int32_t i = 0; i < 4; i++) {
        rows[i] = survey_row(survey, (int32_t)below - 1 + i)->sites;
    }
    Site line[SURVEY_COLUMNS];
    for (int32_t i = 0; i < SURVEY_COLUMNS; i++) {
        line[i] = spline(&rows[0][i], &rows[1][i], &rows[2][i], &rows[3][i], (float)(y / SURVEY_STEP - below));
    }
    for (int32_t i = 0; i < count; i++) {
        const float at = (x - SURVEY_LEFT + (float)i * step) / SURVEY_STEP;
        const int32_t left = (int32_t)at;
        sites[i] = spline(&line[left - 1], &line[left], &line[left + 1], &line[left + 2], at - (float)left);
    }
}
