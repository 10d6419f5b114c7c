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
    solids_find(&survey->near, number * SURVEY_STEP, &survey->solids);
    const Landscape *landscape = survey->landscape;
    for (int32_t i = 0; i < SURVEY_COLUMNS; i++) {
        const Place place = {&survey->near, &survey->solids, SURVEY_LEFT + i * SURVEY_STEP, number * SURVEY_STEP};
        Site *site = &row->sites[i];
        *site = site_measure(&place, landscape->built_shores);
        landscape->survey(&place, site->field);
        const GroundSample bare = {.field = site->field, .place = {(float)place.x, (float)place.y}};
        const float wall = solids_wall_depth(&survey->solids, bare.place.x);
        const float height = wall > 0 ? greater(landscape->height(&bare), WALL_HEIGHT) : landscape->height(&bare);
        row->heights[i] = lesser(height, SHADOW_ROWS * SURVEY_STEP / SHADOW_RUN);
    }
    return row;
}

// The sun's rays run along the grid's diagonals.
static void cast_shadows(Survey *survey, SurveyRow *row)
{
    float ceiling[SURVEY_COLUMNS];
    for (int32_t i = 0; i < SURVEY_COLUMNS; i++) {
        ceiling[i] = -WALL_HEIGHT;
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
        row->prop_count += prop_choose(survey->landscape, &survey->near, &place, &row->props[row->prop_count]);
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

// One piece of a cubic B-spline, as a polynomial. Anything less smooth shows as facets once it is lit.
typedef struct Curve {
    Site terms[4];
} Curve;

// The piece between b and c.
static inline Curve curve_through(const Site *a, const Site *b, const Site *c, const Site *d)
{
    Curve curve;
    for (int32_t i = 0; i < FIELD_COUNT; i++) {
        const float bend = (a->field[i] - b->field[i]) + (c->field[i] - b->field[i]);
        curve.terms[0].field[i] = b->field[i] + bend * (1.0F / 6);
        curve.terms[1].field[i] = (c->field[i] - a->field[i]) * 0.5F;
        curve.terms[2].field[i] = bend * 0.5F;
        curve.terms[3].field[i] = (d->field[i] - a->field[i] + 3 * (b->field[i] - c->field[i])) * (1.0F / 6);
    }
    return curve;
}

static inline void curve_at(const Curve *curve, float t, Site *site)
{
    const Site *terms = curve->terms;
    for (int32_t i = 0; i < FIELD_COUNT; i++) {
        site->field[i] = terms[0].field[i] + t * (terms[1].field[i] + t * (terms[2].field[i] + t * terms[3].field[i]));
    }
}

void survey_sample(Survey *survey, double y, float x, float step, Site *sites, int32_t count)
{
    const double below = floor(y / SURVEY_STEP);
    const Site *rows[4];
    for (int32_t i = 0; i < 4; i++) {
        rows[i] = survey_row(survey, (int32_t)below - 1 + i)->sites;
    }
    const float first = (x - SURVEY_LEFT) / SURVEY_STEP;
    Site line[SURVEY_COLUMNS];
    for (int32_t i = (int32_t)first - 1; i < SURVEY_COLUMNS; i++) {
        const Curve curve = curve_through(&rows[0][i], &rows[1][i], &rows[2][i], &rows[3][i]);
        curve_at(&curve, (float)(y / SURVEY_STEP - below), &line[i]);
    }
    int32_t done = 0;
    for (int32_t left = (int32_t)first; done < count; left++) {
        const Curve curve = curve_through(&line[left - 1], &line[left], &line[left + 1], &line[left + 2]);
        const int32_t end = int_min((int32_t)(((float)(left + 1) - first) * (SURVEY_STEP / step)) + 1, count);
        for (; done < end; done++) {
            curve_at(&curve, first + (float)done * (step / SURVEY_STEP) - (float)left, &sites[done]);
        }
    }
}
