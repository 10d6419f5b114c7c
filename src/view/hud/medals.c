// The medals of missions, and the colours of challenges.
#include "hud.h"

Colour medal_colour(Medal medal)
{
    static const Colour COLOURS[] = {COLOUR_LABEL, 0xFFE8935AU, 0xFFD4E2F0U, 0xFFFFD23CU};
    return COLOURS[medal];
}

Colour emblem_colour(Emblem emblem)
{
    static const Colour COLOURS[] = {
        [EMBLEM_SHIP] = COLOUR_ACCENT,  [EMBLEM_CLOCK] = COLOUR_AMBER,     [EMBLEM_BOSS] = COLOUR_ENEMY,
        [EMBLEM_MEDALS] = COLOUR_GREEN, [EMBLEM_CALENDAR] = COLOUR_ACCENT,
    };
    return COLOURS[emblem];
}

static void paint_centred(const Painter *painter, Figure figure, float x, float y, float size, Colour colour)
{
    paint_figure(painter, figure, x - size / 2, y - size / 2, size, size, colour);
}

// Bronze bears a diamond, silver a star, and gold a star in a ring, so that they differ in more than colour.
void paint_medal(const Painter *painter, float x, float y, float size, Medal medal, bool won)
{
    const Colour metal = medal_colour(medal);
    const Colour shade = colour_mixed(metal, 0xFF140C08U, 0.55f);
    if (won && medal != MEDAL_NONE) {
        paint_glow(painter, x, y, size * 2.4f, colour_faded(metal, medal == MEDAL_GOLD ? 0.5f : 0.25f));
        paint_centred(painter, FIGURE_COIN, x, y, size, metal);
    } else {
        paint_centred(painter, FIGURE_COIN, x, y, size, COLOUR_WELL);
        paint_centred(painter, FIGURE_CIRCLE, x, y, size,
                      medal == MEDAL_NONE ? COLOUR_EDGE : colour_faded(metal, 0.6f));
    }
    const Colour device = won ? shade : colour_faded(metal, 0.4f);
    if (medal != MEDAL_NONE) {
        paint_centred(painter, medal == MEDAL_BRONZE ? FIGURE_DIAMOND : FIGURE_STAR, x, y,
                      size * (medal == MEDAL_BRONZE ? 0.5f : 0.66f), device);
    }
    if (medal == MEDAL_GOLD) {
        paint_centred(painter, FIGURE_CIRCLE, x, y, size * 0.8f, device);
    }
}

void paint_medal_marks(const Painter *painter, float width, float size, const ModeDef *mission, Medal won)
{
    const float pitch = width / MEDAL_GOLD;
    for (int32_t medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++) {
        const float x = pitch * (float)(medal - MEDAL_BRONZE);
        paint_medal(painter, x + size / 2, 0, size, (Medal)medal, medal <= (int32_t)won);
        paint_text_within(painter, x + size + 7, 0, pitch - size - 12,
                          (TextStyle){.size = (int32_t)(size * 0.62f), medal_colour((Medal)medal)},
                          words_of_figure(mission->measure, mission->medals[medal]).text);
    }
}
