// The stage's chart: the whole map squeezed small, with its checkpoints and the ship's place among them.
#include "../field/field.h"
#include "hud.h"

#include <math.h>

enum {
    HEIGHT = 428,
    CHART_X = 17,
    CHART_Y = 43,
    CHART_WIDTH = 190,
    CHART_HEIGHT = 370,
    END_ROOM = 34,
    LABEL_PITCH = 42,
    LOWEST_LABEL = HEIGHT - 24,
};

static const CheckpointDef *checkpoints_of(const Painter *painter, const StageDef *stage)
{
    return &painter->frame->content->checkpoints[stage->first_checkpoint];
}

static float last_distance(const Painter *painter, const StageDef *stage)
{
    return fmaxf(FIELD_HEIGHT, (float)checkpoints_of(painter, stage)[stage->checkpoint_count - 1].distance);
}

static float chart_y(const Painter *painter, const StageDef *stage, float distance)
{
    return CHART_Y + CHART_HEIGHT - END_ROOM -
           unit_clamp(distance / last_distance(painter, stage)) * (CHART_HEIGHT - 2 * END_ROOM);
}

enum { CHART_PIXEL_WORK = 4 }; // one takes as long to paint as so many of a sprite's

static void paint_chart(const Painter *painter, const StageDef *stage, Chart *chart)
{
    const PixelRect size = painter_rect(painter, 0, 0, CHART_WIDTH, CHART_HEIGHT);
    const float last = last_distance(painter, stage);
    const uint64_t key = hash_add(hash_add(hash_add(ground_key(stage), (int64_t)last), size.width), size.height);
    PictureStore *pictures = painter->art->pictures;
    const int64_t work = (int64_t)size.width * size.height * CHART_PIXEL_WORK;
    if ((chart->key != key || !picture_get(pictures, chart->picture)) && art_has_time(painter->art, work)) {
        const float room = last * END_ROOM / (CHART_HEIGHT - 2 * END_ROOM);
        Image image = image_create(size.width, size.height);
        ground_paint_chart(stage, FIELD_HEIGHT / 2 - (int32_t)room, FIELD_HEIGHT / 2 + (int32_t)(last + room), &image);
        picture_remove(pictures, chart->picture);
        *chart = (Chart){key, picture_add(pictures, image, 0, 0)};
    }
    paint_rect(painter, CHART_X - 1, CHART_Y - 1, CHART_WIDTH + 2.5f, CHART_HEIGHT + 2.5f, COLOUR_EDGE);
    paint_sprite(painter, (Sprite){.picture = chart->picture}, CHART_X, CHART_Y, 0xFFA8D0F0U);
}

static void paint_checkpoint(const Painter *painter, float y, float label_y, const char *title, const char *state,
                             Colour colour)
{
    const float x = CHART_X + CHART_WIDTH / 2.0f;
    const float text = CHART_X + CHART_WIDTH + 18;
    paint_rect(painter, x, y, text - x - 6, 1, colour_faded(colour, 0.45f));
    paint_glow(painter, x, y, 52, colour_faded(colour, 0.7f));
    paint_figure(painter, FIGURE_DIAMOND, x - 9, y - 9, 18, 18, COLOUR_TEXT);
    paint_figure(painter, FIGURE_DIAMOND, x - 6.5f, y - 6.5f, 13, 13, colour);
    paint_block(painter, text, label_y - 10, PANEL_WIDTH - text - 10, 30, (TextStyle){.size = 15, COLOUR_TEXT},
                capitals(painter, tr(painter, title)).text);
    paint_text_within(painter, text, label_y + 10, PANEL_WIDTH - text - 10, (TextStyle){12, colour, .spacing = 2},
                      tr(painter, state));
}

void panel_stage(const Painter *painter, Chart *chart)
{
    const World *world = painter->frame->world;
    const Content *content = painter->frame->content;
    const StageDef *stage = &content->stages[world->progress.stage];
    paint_panel(painter, HEIGHT, WORDS_FILL(tr(painter, "STAGE {1}"), words_number(stage->number).text).text,
                capitals(painter, tr(painter, stage->title)).text, COLOUR_ACCENT);
    if (!painter->frame->watch) {
        paint_chart(painter, stage, chart);
    }

    const float x = CHART_X + CHART_WIDTH / 2.0f;
    const float start = chart_y(painter, stage, 0);
    const float end = CHART_Y + END_ROOM;
    const float here = roundf(chart_y(painter, stage, (float)value_to_int(world->progress.distance)));
    paint_rect(painter, x - 1, end, 2, start - end, 0x607F9DB8U);
    paint_rect(painter, x - 1, here, 2, start - here, COLOUR_ACCENT);
    const bool cleared = world->progress.phase >= PHASE_RESULTS && world->progress.phase <= PHASE_WON;
    const int32_t current = cleared ? stage->checkpoint_count : world->progress.checkpoint - stage->first_checkpoint;
    int32_t labels = 0; // that are still to come
    for (int32_t i = 0; i < stage->checkpoint_count; i++) {
        labels += checkpoints_of(painter, stage)[i].title[0] != '\0';
    }
    const float pitch = fminf(LABEL_PITCH, (float)(LOWEST_LABEL - CHART_Y) / (float)int_max(labels, 1));
    float label_y = 0; // of the one above, which the next keeps clear of
    for (int32_t i = stage->checkpoint_count - 1; i >= 0; i--) {
        const CheckpointDef *checkpoint = &checkpoints_of(painter, stage)[i];
        const float y = chart_y(painter, stage, (float)checkpoint->distance);
        if (checkpoint->title[0]) {
            label_y = fminf(fmaxf(y, label_y + pitch), LOWEST_LABEL - pitch * (float)--labels);
            paint_checkpoint(painter, y, label_y, checkpoint->title,
                             i < current    ? PHRASE("CLEARED")
                             : i == current ? PHRASE("ENGAGED")
                                            : PHRASE("AHEAD"),
                             i < current    ? COLOUR_ACCENT
                             : i == current ? COLOUR_ENEMY
                                            : COLOUR_LABEL);
        }
    }
    const Model *ship = art_model(painter->art, content, content->ships[world->ships[0].def].model);
    paint_model(painter, ship, ship ? ship->layout.frames / 2 : 0, x, here, 0.55f, COLOUR_WHITE);
}
