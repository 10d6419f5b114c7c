// The ending: the ships cross a dawn, while the epilogue appears a line at a time.
#include "menus.h"

#include <math.h>

enum {
    FIRST_LINE_TICK = 90,
    LINE_TICKS = 200,
    FADE_TICKS = 70,
    WAKE_GLOWS = 36,
    HORIZON_Y = 590,
    PLANET_RADIUS = 1100
};

static float appearance(const Painter *painter, int32_t tick)
{
    return unit_clamp((float)(painter->frame->screen_ticks - tick) / FADE_TICKS);
}

// The planet's limb, in slices, with the sun behind it.
static void paint_dawn(const Painter *painter, float progress)
{
    const Model *backdrop = painter->art->props[PROP_BACKDROP];
    const float cover = painter->unit * FIELD_HEIGHT / (float)backdrop->cell_height;
    paint_sprite(painter, art_sprite(painter->art, backdrop, 0, cover), FIELD_WIDTH / 2.0f, FIELD_HEIGHT / 2.0f,
                 COLOUR_WHITE);
    for (int32_t x = -40; x <= FIELD_WIDTH + 40; x += 40) {
        const float across = (float)x - FIELD_WIDTH / 2.0f;
        const float y = HORIZON_Y + across * across / (2 * PLANET_RADIUS);
        paint_glow(painter, (float)x, y, 260, colour_faded(0xFF2060E0U, 0.3f + 0.3f * progress));
        paint_glow(painter, (float)x, y, 130,
                   colour_faded(0xFFFF7830U, (0.25f + 0.6f * progress) * (1 - fabsf(across) / 300)));
    }
    paint_glow(painter, FIELD_WIDTH / 2.0f, HORIZON_Y + 20 - 26 * progress, 260, 0xFFFFD8A0U);
    paint_glow(painter, FIELD_WIDTH / 2.0f, HORIZON_Y + 20 - 26 * progress, 130, COLOUR_WHITE);
    for (int32_t depth = 0; depth < FIELD_HEIGHT - HORIZON_Y; depth++) {
        const float half = sqrtf(2 * PLANET_RADIUS * ((float)depth + 0.5f));
        paint_rect(painter, FIELD_WIDTH / 2.0f - half, (float)(HORIZON_Y + depth), 2 * half, 1,
                   colour_mixed(0xFF040A18U, 0xFF4890D8U, expf((float)-depth / 7) * (0.4f + 0.6f * progress)));
    }
}

static void paint_voyager(const Painter *painter, const Ship *ship, float x, float y)
{
    for (int32_t i = 0; i < WAKE_GLOWS; i++) {
        const float age = (float)i / WAKE_GLOWS;
        paint_glow(painter, x, y + 44 + 7 * (float)i, 30 + 20 * age, colour_faded(0xFF2890FFU, 0.6f * (1 - age)));
    }
    paint_ship_portrait(painter, &painter->frame->content->ships[ship->def], x, y, 1.4f);
}

void ending_paint(const Painter *painter)
{
    const Frame *frame = painter->frame;
    const Epilogue *epilogue = world_epilogue(frame->world, frame->content);
    const float progress = unit_clamp((float)frame->screen_ticks / ENDING_TICKS);
    const int32_t players = 1 + has_two_players(frame);
    paint_dawn(painter, progress);
    for (int32_t player = 0; player < players; player++) {
        paint_voyager(painter, &frame->world->ships[player],
                      FIELD_WIDTH / 2.0f + 110 * ((float)player - (float)(players - 1) / 2),
                      500 - 130 * sqrtf(progress) + 24 * (float)player);
    }
    for (int32_t line = 0; line < epilogue->count; line++) {
        paint_line(painter, 70 + 38 * (float)line, 15, 0,
                   colour_faded(COLOUR_TEXT, appearance(painter, FIRST_LINE_TICK + LINE_TICKS * line)),
                   tr(painter, epilogue->lines[line]));
    }
    paint_line(painter, 100 + 38 * (float)epilogue->count, 30, 10,
               colour_faded(COLOUR_GOLD, appearance(painter, FIRST_LINE_TICK + LINE_TICKS * epilogue->count)),
               tr(painter, "THE END"));
    paint_rect(painter, 0, 0, FIELD_WIDTH + 1, FIELD_HEIGHT + 1, colour_faded(0xFF000000U, 1 - appearance(painter, 0)));
}
