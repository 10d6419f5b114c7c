// Bands across the field: a stage's card and results, hints and alarms.
#include "hud.h"

#include <math.h>

enum { CARD_TICKS = 210, FADE_TICKS = 20 };

// 0 to 1: it fades in at the start of a span and out at its end.
static float presence(int32_t elapsed, int32_t span)
{
    return unit_clamp((float)int_min(elapsed, span - elapsed) / FADE_TICKS);
}

static void paint_band(const Painter *painter, float y, float height, Colour edge, float opacity)
{
    paint_rect(painter, 0, y, FIELD_WIDTH, height, colour_faded(0xB0050B16U, opacity));
    paint_rect(painter, 0, y, FIELD_WIDTH, 1.5f, colour_faded(edge, opacity));
    paint_rect(painter, 0, y + height - 1.5f, FIELD_WIDTH, 1.5f, colour_faded(edge, opacity));
}

static void paint_card(const Painter *painter)
{
    const Progress *progress = &painter->frame->world->progress;
    const StageDef *stage = &painter->frame->content->stages[progress->stage];
    const float opacity = presence(progress->stage_ticks, CARD_TICKS);
    if (opacity > 0 && progress->checkpoint == stage->first_checkpoint && painter->frame->scene->alarm.left == 0) {
        paint_band(painter, 226, 108, COLOUR_ACCENT, opacity);
        paint_line(painter, 247, 13, 6, colour_faded(COLOUR_ACCENT, opacity),
                   WORDS_FILL(tr(painter, "STAGE {1}"), words_number(stage->number).text).text);
        paint_line(painter, 279, 36, 5, colour_faded(COLOUR_TEXT, opacity),
                   capitals(painter, tr(painter, stage->title)).text);
        paint_line(painter, 313, 14, 0, colour_faded(0xFFB8CCE0U, opacity), tr(painter, stage->briefing));
    }
}

static void paint_alarm(const Painter *painter, const Notice *alarm)
{
    const float opacity = presence(ALARM_TICKS - alarm->left, ALARM_TICKS);
    const float throb = 0.75f + 0.25f * cosf((float)alarm->left * (TAU / 40));
    paint_band(painter, 250, 100, COLOUR_DANGER, opacity);
    for (int32_t i = -1; i < FIELD_WIDTH / 24 + 1; i++) {
        const float shift = (float)(alarm->left % 24);
        const Colour stripe = colour_faded(COLOUR_DANGER, opacity * 0.9f);
        paint_figure(painter, FIGURE_CELL, (float)i * 24 + shift, 255, 16, 8, stripe);
        paint_figure(painter, FIGURE_CELL, (float)i * 24 - shift, 337, 16, 8, stripe);
    }
    paint_line(painter, 290, 38, 12, colour_faded(COLOUR_DANGER, opacity * throb), tr(painter, "WARNING"));
    paint_line(painter, 321, 13, 4, colour_faded(COLOUR_TEXT, opacity),
               capitals(painter, tr(painter, alarm->text)).text);
}

static void paint_bonus(const Painter *painter, int32_t player, float x, float opacity)
{
    const World *world = painter->frame->world;
    const Ship *ship = &world->ships[player];
    const int64_t counted = ship->bonus * int_clamp(world->progress.phase_ticks - 40, 0, 60) / 60;
    const Colour label = has_two_players(painter->frame) ? player_colour(player) : COLOUR_LABEL;
    paint_text(painter, x, 266, (TextStyle){12, colour_faded(label, opacity), TEXT_CENTRE, .spacing = 2},
               ship->bonus > 0 && ship->tally.hits == ship->hits_before_stage ? tr(painter, "HULL, BOMBS, NO HITS")
                                                                              : tr(painter, "HULL AND BOMBS"));
    paint_text(painter, x, 294, (TextStyle){28, colour_faded(COLOUR_GOLD, opacity), TEXT_CENTRE, .spacing = 2},
               words_format("+%s", words_number(counted).text).text);
}

static void paint_results(const Painter *painter)
{
    const Progress *progress = &painter->frame->world->progress;
    const float opacity = presence(progress->phase_ticks, RESULTS_TICKS);
    const int32_t players = 1 + has_two_players(painter->frame);
    paint_band(painter, 190, 166, COLOUR_GOLD, opacity);
    paint_line(painter, 226, 36, 5, colour_faded(COLOUR_TEXT, opacity), tr(painter, "STAGE CLEAR"));
    for (int32_t player = 0; player < players; player++) {
        paint_bonus(painter, player, FIELD_WIDTH * ((float)player + 0.5f) / (float)players, opacity);
    }
    paint_line(painter, 333, 14, 0, colour_faded(0xFFB8CCE0U, opacity),
               tr(painter, painter->frame->content->stages[progress->stage].debriefing));
}

void banners_paint(const Painter *painter)
{
    const Scene *scene = painter->frame->scene;
    paint_card(painter);
    if (scene->saying.left > 0) {
        const float opacity = presence(SAYING_TICKS - scene->saying.left, SAYING_TICKS);
        paint_band(painter, 92, 34, COLOUR_AMBER, opacity);
        paint_line(painter, 109, 16, 1, colour_faded(COLOUR_AMBER, opacity), tr(painter, scene->saying.text));
    }
    if (scene->alarm.left > 0) {
        paint_alarm(painter, &scene->alarm);
    }
    if (painter->frame->world->progress.phase == PHASE_RESULTS) {
        paint_results(painter);
    }
}
