// Bands across the field: a stage's card, hints and alarms.
#include "hud.h"

#include <math.h>

enum { CARD_TICKS = 210, FADE_TICKS = 20 };

float presence(int32_t elapsed, int32_t span)
{
    return unit_clamp((float)int_min(elapsed, span - elapsed) / FADE_TICKS);
}

void paint_banner(const Painter *painter, float y, float height, Colour edge, float opacity)
{
    paint_rect(painter, 0, y, FIELD_WIDTH, height, colour_faded(0xB0050B16U, opacity));
    paint_rect(painter, 0, y, FIELD_WIDTH, 1.5f, colour_faded(edge, opacity));
    paint_rect(painter, 0, y + height - 1.5f, FIELD_WIDTH, 1.5f, colour_faded(edge, opacity));
}

static Words words_over_title(const Painter *painter, const StageDef *stage)
{
    const ModeDef *mode = frame_mode(painter->frame);
    if (!mode) {
        return WORDS_FILL(tr(painter, "STAGE {1}"), words_number(stage->number).text);
    }
    return mode->endless || mode->leg_count > 1 ? words_of_leg(painter) : capitals(painter, tr(painter, mode->title));
}

// A mission has been briefed already, and is retried too often for a card. A leg among many has a short one.
static int32_t card_ticks(const ModeDef *mode)
{
    return !mode ? CARD_TICKS : mode->mission ? 0 : mode->leg_count > 1 ? CARD_TICKS / 2 : CARD_TICKS;
}

// The card would hide a fight that is already on, as it is each time that an author saves a stage of one boss.
static bool is_card_in_the_way(const Frame *frame)
{
    const Enemy *target = world_enemy(frame->world, frame->scene->target.handle);
    return frame->scene->alarm.left > 0 || (target && enemy_boss_form(target, frame->content) != NOT_FOUND);
}

static void paint_card(const Painter *painter)
{
    const Progress *progress = &painter->frame->world->progress;
    const StageDef *stage = &painter->frame->content->stages[progress->stage];
    const float opacity = presence(progress->stage_ticks, card_ticks(frame_mode(painter->frame)));
    if (opacity > 0 && progress->checkpoint == stage->first_checkpoint && !is_card_in_the_way(painter->frame)) {
        paint_banner(painter, 226, stage->briefing[0] ? 108 : 84, COLOUR_ACCENT, opacity);
        paint_line(painter, 247, 13, 6, colour_faded(COLOUR_ACCENT, opacity), words_over_title(painter, stage).text);
        paint_line(painter, 279, 36, 5, colour_faded(COLOUR_TEXT, opacity),
                   capitals(painter, tr(painter, stage->title)).text);
        paint_sentence(painter, 314, 34, 14, colour_faded(0xFFB8CCE0U, opacity), tr(painter, stage->briefing));
    }
}

static void paint_alarm(const Painter *painter, const Notice *alarm)
{
    const float opacity = presence(ALARM_TICKS - alarm->left, ALARM_TICKS);
    const float throb = 0.75f + 0.25f * cosf((float)alarm->left * (TAU / 40));
    paint_banner(painter, 250, 100, COLOUR_DANGER, opacity);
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

// Advice that would have to be drawn much smaller to fit on one line is wrapped instead.
static void paint_saying(const Painter *painter, const Notice *saying)
{
    const float room = FIELD_WIDTH - 2 * FIELD_MARGIN, pitch = 22;
    const TextStyle style = {16, COLOUR_AMBER, .spacing = 1, .outline = true};
    const char *text = tr(painter, saying->text);
    const float opacity = presence(saying_ticks(saying->text) - saying->left, saying_ticks(saying->text));
    Wrapped wrapped = {.count = 1, .lines = {words_format("%s", text)}};
    if (line_with_keys_width(painter, style, text) > 1.15f * room) {
        wrapped = text_wrap(painter, style, room, text);
    }
    paint_banner(painter, 92, 12 + pitch * (float)wrapped.count, COLOUR_AMBER, opacity);
    for (int32_t i = 0; i < wrapped.count; i++) {
        paint_line_with_keys(painter, 109 + pitch * (float)i, style, opacity, wrapped.lines[i].text);
    }
}

void banners_paint(const Painter *painter)
{
    const Scene *scene = painter->frame->scene;
    paint_card(painter);
    if (scene->saying.left > 0) {
        paint_saying(painter, &scene->saying);
    }
    dialogue_paint(painter);
    if (scene->alarm.left > 0) {
        paint_alarm(painter, &scene->alarm);
    }
    if (painter->frame->world->progress.phase == PHASE_RESULTS) {
        (frame_mode(painter->frame) ? rest_paint : results_paint)(painter);
    }
}
