// A challenge's panels, which stand in for the stage's chart: what it asks for, and what there is to beat.
#include "hud.h"

#include "ionwake/game/date.h"

#include <math.h>

enum { RIGHT = PANEL_WIDTH - PANEL_INSET, INNER = RIGHT - PANEL_INSET, HEIGHT = 262, DIAL = 176, SPLITS = 9 };

int32_t first_split_shown(const Frame *frame, int32_t rows)
{
    return int_max(0,
                   int_min(frame->world->progress.course.leg + 3, legs_in_reach(frame->world, frame->content)) - rows);
}

void paint_splits(const Painter *painter, float width, float pitch, int32_t size, int32_t first, int32_t rows)
{
    const Frame *frame = painter->frame;
    const ModeDef *mode = frame_mode(frame);
    const ModeCourse *course = &frame->world->progress.course;
    for (int32_t leg = first; leg < int_min(first + rows, legs_in_reach(frame->world, frame->content)); leg++) {
        const float y = pitch * ((float)(leg - first) + 0.5f);
        const bool done = leg < course->cleared;
        const bool current = !done && leg == course->leg;
        const bool known = leg < frame->ranking.split_count;
        const int64_t figure = done ? course->splits[leg] : world_figure(frame->world, frame->content);
        const int64_t difference = known ? figure - frame->ranking.splits[leg] : 0;
        const int64_t lead = mode->least ? -difference : difference;
        const Colour colour = current ? COLOUR_WHITE : done ? COLOUR_TEXT : COLOUR_LABEL;
        if (current) {
            paint_rect(painter, -8, y - pitch / 2, width + 16, pitch, colour_faded(COLOUR_ENEMY, 0.22f));
        }
        paint_text_within(painter, 0, y, width * (known ? 0.48f : 0.69f), (TextStyle){size, colour, .spacing = 1},
                          capitals(painter, tr(painter, frame->content->stages[mode->legs[leg].stage].title)).text);
        if (known && (done || (current && mode->least && lead < 0))) {
            paint_text_within(painter, width * 0.71f, y, width * 0.22f,
                              (TextStyle){.size = size, lead_colour(lead), TEXT_RIGHT},
                              words_of_difference(mode->measure, difference).text);
        }
        const Words shown = done || current ? words_of_figure(mode->measure, figure)
                            : known         ? words_of_figure(mode->measure, frame->ranking.splits[leg])
                                            : (Words){"-"};
        paint_text_within(painter, width, y, width * 0.28f, (TextStyle){.size = size, colour, TEXT_RIGHT}, shown.text);
    }
}

static void paint_mission(const Painter *painter, const ModeDef *mission)
{
    const int64_t figure = world_figure(painter->frame->world, painter->frame->content);
    const Medal reached = mode_medal(mission, figure);
    const Painter marks = painter_at(painter, PANEL_INSET, 228);
    paint_paragraph(painter, PANEL_INSET, 50, INNER, 4, (TextStyle){.size = 18, COLOUR_TEXT},
                    tr(painter, mission->briefing));
    paint_rect(painter, PANEL_INSET, 142, INNER, 1, COLOUR_EDGE);
    paint_text_within(painter, PANEL_INSET, 176, 160, style_label(COLOUR_LABEL, TEXT_LEFT),
                      capitals(painter, tr(painter, figure_title(mission))).text);
    paint_text_within(
        painter, RIGHT, 174, INNER - 168,
        (TextStyle){44, reached == MEDAL_NONE ? COLOUR_TEXT : medal_colour(reached), TEXT_RIGHT, .spacing = 1},
        words_of_figure(mission->measure, figure).text);
    paint_medal_marks(&marks, INNER + 8, 30, mission, reached);
}

static void paint_count(const Painter *painter, float y, const char *label, Words value)
{
    paint_text_within(painter, RIGHT, y, 140, (TextStyle){13, COLOUR_LABEL, TEXT_RIGHT, .spacing = 1.5f}, label);
    paint_text_within(painter, RIGHT, y + 26, 140, (TextStyle){28, COLOUR_TEXT, TEXT_RIGHT, .spacing = 1}, value.text);
}

// The clock in a ring, which is the time that is left or the way through the leg.
static void paint_dial(const Painter *painter, const ModeDef *mode)
{
    const Frame *frame = painter->frame;
    const Colour colour = clock_is_urgent(frame) ? COLOUR_DANGER : emblem_colour(mode_emblem(mode));
    const float x = PANEL_INSET + 4 + DIAL / 2.0f;
    const float y = 144;
    paint_glow(painter, x, y, DIAL + 40, colour_faded(colour, 0.25f));
    paint_figure(painter, FIGURE_CIRCLE, x - DIAL / 2.0f + 9, y - DIAL / 2.0f + 9, DIAL - 18, DIAL - 18,
                 colour_faded(colour, 0.35f));
    paint_sprite(painter, figure_sprite(painter, FIGURE_ARC, DIAL, DIAL, 2 * (int32_t)ceilf(mode_progress(frame) * 50)),
                 x - DIAL / 2.0f, y - DIAL / 2.0f, colour);
    paint_text_within(painter, x, y - 2, DIAL - 40,
                      (TextStyle){.size = 50, clock_is_urgent(frame) ? COLOUR_DANGER : COLOUR_TEXT, TEXT_CENTRE},
                      words_of_clock(frame).text);
    paint_text_within(painter, x, y + 38, DIAL - 70, (TextStyle){13, colour, TEXT_CENTRE, .spacing = 2},
                      mode->clock > 0 ? tr(painter, "TIME LEFT") : words_of_leg(painter).text);
    paint_count(painter, 60, tr(painter, "ENEMIES DOWN"), words_number(world_measure(frame->world, MEASURE_KILLS)));
    paint_count(painter, 126, tr(painter, "HITS TAKEN"), words_number(world_measure(frame->world, MEASURE_HITS)));
    const Measure last = mode->measure == MEASURE_SCORE ? MEASURE_STRUCK : mode->measure;
    paint_count(
        painter, 192,
        capitals(painter, tr(painter, last == mode->measure ? figure_title(mode) : PHRASE("Bullets struck"))).text,
        words_of_figure(last, world_measure(frame->world, last)));
}

void panel_mode(const Painter *painter)
{
    const ModeDef *mode = frame_mode(painter->frame);
    const Emblem emblem = mode_emblem(mode);
    const Words title = capitals(painter, tr(painter, mode->title));
    const Words note = mode->mission           ? title
                       : mode->dated           ? date_words(painter->frame->world->progress.course.date)
                       : emblem == EMBLEM_BOSS ? words_of_leg(painter)
                                               : (Words){""};
    paint_panel(painter, HEIGHT, mode->mission ? tr(painter, "MISSION") : title.text, note.text, emblem_colour(emblem));
    if (mode->mission) {
        paint_mission(painter, mode);
    } else if (shows_splits(mode)) {
        const Painter table = painter_at(painter, PANEL_INSET, 36);
        paint_splits(&table, INNER, 24, 16, first_split_shown(painter->frame, SPLITS), SPLITS);
    } else {
        paint_dial(painter, mode);
    }
}

static void paint_entry(const Painter *painter, float y, const char *label, Words value, Colour colour)
{
    paint_text_within(painter, PANEL_INSET, y, 170, style_label(COLOUR_LABEL, TEXT_LEFT), label);
    paint_text_within(painter, RIGHT, y, INNER - 180, (TextStyle){22, colour, TEXT_RIGHT, .spacing = 1}, value.text);
}

void panel_race(const Painter *painter)
{
    const Frame *frame = painter->frame;
    const ModeDef *mode = frame_mode(frame);
    if (!frame->takes_input && frame->race.state == RACE_NONE) { // it is only being watched
        return;
    }
    const Attainment *best = &frame->ranking.best;
    const Readout ghost = ghost_reading(painter);
    paint_panel(painter, frame->retry_keys.count > 0 ? 156 : 119, tr(painter, "TO BEAT"), "", COLOUR_GHOST);
    paint_entry(painter, 53, tr(painter, "YOUR BEST"),
                best->any ? words_of_figure(mode->measure, best->figure) : (Words){"-"},
                !best->any                  ? COLOUR_LABEL
                : best->medal == MEDAL_NONE ? COLOUR_TEXT
                                            : medal_colour(best->medal));
    paint_entry(painter, 90, ghost.label.text, ghost.value, ghost.colour);
    if (frame->retry_keys.count > 0) {
        Painter caps = painter_at(painter, RIGHT, 127);
        caps.unit *= 1.2f;
        paint_entry(painter, 127, tr(painter, "RETRY"), (Words){""}, 0);
        paint_caps(&caps, 0, 0, 170, &frame->retry_keys, CAPS_OF_BOTH);
    }
}
