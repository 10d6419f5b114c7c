// The top of the field in a challenge: how far it has come, its clock, the lead over the ghost, and a mission's medals.
// It holds all that matters of the challenge, since two players or a narrow window leave no room for its panels.
#include "hud.h"

#include "ionwake/game/date.h"

#include <math.h>

enum {
    HEIGHT = 30,
    TEXT_Y = 14,
    MARKS_HEIGHT = 20, // a mission's, below the rest
    GHOST_HEIGHT = 20, // in the campaign, where the lead is all that it has
    SIDE_ROOM = 182,
    WIDTH = FIELD_WIDTH - 2 * FIELD_MARGIN,
};

static const float MIDDLE = FIELD_WIDTH / 2.0f;

float mode_bar_height(const Frame *frame)
{
    const ModeDef *mode = frame_mode(frame);
    return !mode ? (frame->race.state == RACE_NONE ? 0 : GHOST_HEIGHT) : mode->mission ? HEIGHT + MARKS_HEIGHT : HEIGHT;
}

Colour lead_colour(int64_t lead)
{
    return lead > 0 ? COLOUR_GREEN : lead < 0 ? COLOUR_BEHIND : COLOUR_TEXT;
}

Readout ghost_reading(const Painter *painter)
{
    const Race *race = &painter->frame->race;
    const ModeDef *mode = frame_mode(painter->frame);
    const Measure measure = mode ? mode->measure : MEASURE_SCORE;
    if (race->state != RACE_ON || race->lead == 0) {
        const char *state = race->state == RACE_NONE ? "-"
                            : race->state == RACE_ON ? tr(painter, "LEVEL")
                                                     : tr(painter, "OUTLASTED");
        return (Readout){words_format("%s", tr(painter, "GHOST")), words_format("%s", state),
                         race->state == RACE_NONE ? COLOUR_LABEL : lead_colour(race->state == RACE_OUTLASTED)};
    }
    const Words gap = words_of_figure(measure, race->lead < 0 ? -race->lead : race->lead);
    return (Readout){words_format("%s", race->lead > 0 ? tr(painter, "YOU LEAD BY") : tr(painter, "GHOST LEADS BY")),
                     measure == MEASURE_TIME ? WORDS_FILL(tr(painter, "{1} s"), gap.text) : gap,
                     lead_colour(race->lead)};
}

Words words_of_leg(const Painter *painter)
{
    const ModeDef *mode = frame_mode(painter->frame);
    const int32_t leg = painter->frame->world->progress.course.leg + 1;
    const Words number =
        mode->endless ? words_number(leg)
                      : words_format("%d / %d", leg, legs_in_reach(painter->frame->world, painter->frame->content));
    return WORDS_FILL(mode_emblem(mode) == EMBLEM_BOSS ? tr(painter, "BOSS {1}") : tr(painter, "LEG {1}"), number.text);
}

bool clock_is_urgent(const Frame *frame)
{
    return frame_mode(frame)->clock > 0 && frame->world->progress.phase == PHASE_PLAYING &&
           world_clock(frame->world, frame->content) <= LAST_SECONDS_TICKS;
}

// A clock that runs down shows whole seconds until it is urgent, and reads 0 only when it has run out.
Words words_of_clock(const Frame *frame)
{
    const ModeDef *mode = frame_mode(frame);
    const int32_t time = frame->world->progress.course.time;
    const int32_t left = world_clock(frame->world, frame->content);
    if (mode->clock == 0 || (mode_emblem(mode) == EMBLEM_BOSS && !clock_is_urgent(frame))) {
        return mode->measure == MEASURE_TIME ? words_of_figure(MEASURE_TIME, time)
                                             : words_duration(time / TICKS_PER_SECOND);
    }
    const int32_t tenths = (left * 10 + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    return clock_is_urgent(frame) ? words_format("%d.%d", tenths / 10, tenths % 10)
                                  : words_duration((left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
}

float mode_progress(const Frame *frame)
{
    const ModeDef *mode = frame_mode(frame);
    const Progress *progress = &frame->world->progress;
    const StageDef *stage = &frame->content->stages[progress->stage];
    if (mode->clock > 0) {
        return (float)world_clock(frame->world, frame->content) / (float)mode->clock;
    }
    if (!mode->endless) {
        return (float)progress->course.cleared / (float)legs_in_reach(frame->world, frame->content);
    }
    // As on a stage's chart, the way is measured up to the last checkpoint, which is then the last tenth.
    const int32_t last = stage->first_checkpoint + stage->checkpoint_count - 1;
    const int32_t from = frame->content->checkpoints[stage->first_checkpoint].distance;
    const float way = (float)(value_to_int(progress->distance) - from) /
                      (float)int_max(1, frame->content->checkpoints[last].distance - from);
    return progress->course.cleared > progress->course.leg
               ? 1
               : 0.9f * (progress->checkpoint == last ? 1 : unit_clamp(way));
}

// In the bar's left or right corner.
static void paint_reading(const Painter *painter, TextAlign side, Colour label_colour, Readout reading)
{
    const TextStyle small = {11, label_colour, side, 1, .outline = true};
    const TextStyle large = {15, reading.colour, side, .outline = true};
    const float value_width = fminf(text_width(painter, large, reading.value.text), SIDE_ROOM - 50);
    const float label_width = fminf(text_width(painter, small, reading.label.text), SIDE_ROOM - value_width - 7);
    const bool left = side == TEXT_LEFT;
    const float x = left ? FIELD_MARGIN : FIELD_WIDTH - FIELD_MARGIN;
    paint_text_within(painter, left ? x : x - value_width - 7, TEXT_Y + 1, label_width + 1, small, reading.label.text);
    paint_text_within(painter, left ? x + label_width + 7 : x, TEXT_Y, value_width + 1, large, reading.value.text);
}

static void paint_course(const Painter *painter, const ModeDef *mode)
{
    const Frame *frame = painter->frame;
    const int64_t figure = world_figure(frame->world, frame->content);
    Words label = capitals(painter, tr(painter, figure_title(mode)));
    Words value = words_of_figure(mode->measure, figure);
    if (!mode->mission && (mode->leg_count > 1 || mode->endless)) {
        label = mode->dated
                    ? date_words(frame->world->progress.course.date)
                    : capitals(painter, tr(painter, frame->content->stages[frame->world->progress.stage].title));
        value = words_of_leg(painter);
    } else if (!mode->mission && mode->measure == MEASURE_SCORE) { // which is shown elsewhere
        label = words_format("%s", tr(painter, "ENEMIES DOWN"));
        value = words_number(world_measure(frame->world, MEASURE_KILLS));
    }
    const Medal medal = mode_medal(mode, figure);
    paint_reading(painter, TEXT_LEFT, COLOUR_QUIET,
                  (Readout){label, value, medal == MEDAL_NONE ? COLOUR_TEXT : medal_colour(medal)});
}

// With no ghost, the last split stands in for it.
static void paint_lead(const Painter *painter)
{
    const Frame *frame = painter->frame;
    const ModeDef *mode = frame_mode(frame);
    const int32_t leg = frame->world->progress.course.cleared - 1;
    if (frame->race.state != RACE_NONE) {
        paint_reading(painter, TEXT_RIGHT, COLOUR_GHOST, ghost_reading(painter));
    } else if (mode && leg >= 0 && leg < frame->ranking.split_count) {
        const int64_t difference = frame->world->progress.course.splits[leg] - frame->ranking.splits[leg];
        paint_reading(painter, TEXT_RIGHT, COLOUR_QUIET,
                      (Readout){words_format("%s", tr(painter, "SPLIT")),
                                words_of_difference(mode->measure, difference),
                                lead_colour(mode->least ? -difference : difference)});
    }
}

// Each of the last seconds also swells and fades behind the fight, where the eyes are.
static void paint_clock(const Painter *painter)
{
    const Frame *frame = painter->frame;
    const bool urgent = clock_is_urgent(frame);
    const int32_t left = world_clock(frame->world, frame->content);
    const float beat = urgent ? unit_clamp((float)((left - 1) % TICKS_PER_SECOND - 30) / 30) : 0;
    if (urgent) {
        paint_glow(painter, MIDDLE, TEXT_Y, 150, colour_faded(COLOUR_DANGER, 0.3f + 0.4f * beat));
    }
    if (urgent && !frame_mode(frame)->mission && field_is_uncovered(frame)) {
        const Painter behind = painter_on(painter, DEPTH_AIR_SHADOWS);
        paint_text(&behind, MIDDLE, 230,
                   (TextStyle){.size = 150, colour_faded(COLOUR_WHITE, 0.34f * beat), TEXT_CENTRE},
                   words_number((left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND).text);
    }
    // Its left end stays put, or it would shiver as the digits change.
    const TextStyle style = {urgent ? 25 : 22, urgent ? colour_mixed(COLOUR_DANGER, COLOUR_WHITE, beat) : COLOUR_TEXT,
                             .outline = true};
    const Words clock = words_of_clock(frame);
    Words blank = clock;
    for (char *c = blank.text; *c; c++) {
        *c = *c >= '0' && *c <= '9' ? '0' : *c;
    }
    paint_text(painter, MIDDLE - text_width(painter, style, blank.text) / 2, TEXT_Y, style, clock.text);
}

// The marks stand evenly along the gauge, however their figures are spaced. Where less is better it starts full, with
// gold nearest its right end, and runs down.
static float gauge_share(const ModeDef *mission, int64_t figure)
{
    const int64_t *marks = mission->medals;
    const int64_t step = mission->least ? marks[MEDAL_BRONZE] - marks[MEDAL_SILVER] + 1 : 1;
    const double stops[] = {mission->least ? (double)(marks[MEDAL_BRONZE] + step) : 0, (double)marks[MEDAL_BRONZE],
                            (double)marks[MEDAL_SILVER], (double)marks[MEDAL_GOLD],
                            mission->least ? 0 : (double)marks[MEDAL_GOLD] * 1.25};
    const int32_t passed = (int32_t)mode_medal(mission, figure);
    const double span = stops[passed + 1] - stops[passed];
    return ((float)passed + (span == 0 ? 1 : unit_clamp((float)(((double)figure - stops[passed]) / span)))) / 4;
}

static void paint_marks(const Painter *painter, const ModeDef *mission)
{
    const int64_t figure = world_figure(painter->frame->world, painter->frame->content);
    const Medal reached = mode_medal(mission, figure);
    const float y = HEIGHT + MARKS_HEIGHT / 2.0f - 3;
    paint_rect(painter, FIELD_MARGIN, y + 6, WIDTH, 4, COLOUR_WELL);
    paint_rect(painter, FIELD_MARGIN, y + 6, WIDTH * gauge_share(mission, figure), 4,
               reached == MEDAL_NONE ? COLOUR_ACCENT : medal_colour(reached));
    for (int32_t medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++) {
        const float x = FIELD_MARGIN + WIDTH * (float)medal / 4;
        paint_medal(painter, x, y + 3, 18, (Medal)medal, medal <= (int32_t)reached);
        paint_text_within(painter, x + 13, y - 2, WIDTH / 4.0f - 26,
                          (TextStyle){.size = 12, medal_colour((Medal)medal), .outline = true},
                          words_of_figure(mission->measure, mission->medals[medal]).text);
    }
}

void mode_bar_paint(const Painter *painter)
{
    const Frame *frame = painter->frame;
    const ModeDef *mode = frame_mode(frame);
    if (!mode) {
        paint_lead(painter);
        return;
    }
    paint_rect(painter, 0, 0, FIELD_WIDTH + 1, mode_bar_height(frame), 0xA0050B16U);
    paint_course(painter, mode);
    paint_clock(painter);
    paint_lead(painter);
    if (mode->mission) {
        paint_marks(painter, mode);
        return;
    }
    paint_rect(painter, 0, HEIGHT - 2, FIELD_WIDTH + 1, 2, COLOUR_WELL);
    paint_rect(painter, 0, HEIGHT - 2, FIELD_WIDTH * mode_progress(frame), 2,
               clock_is_urgent(frame) ? COLOUR_DANGER : emblem_colour(mode_emblem(mode)));
}
