#include "menus.h"

static const struct {
    const char *role, *name, *terms;
} CREDITS[] = {
    {PHRASE("Code, art, music and translations"), PHRASE("Written by a language model"), PHRASE("MIT licence")},
    {PHRASE("Lettering"), "Play, Jonas Hecksher", "SIL Open Font License"},
    {PHRASE("East Asian lettering"), "Noto Sans CJK, Adobe, Google", "SIL Open Font License"},
    {PHRASE("Instruments"), "FluidR3, Frank Wen", PHRASE("MIT licence")},
    {PHRASE("Built on"), "SDL, SDL_image, SDL_mixer, SDL_ttf", PHRASE("zlib licence")},
};

void credits_paint(const Painter *painter)
{
    paint_line(painter, 95, 15, 0, COLOUR_GOLD, "Ionwake " IONWAKE_VERSION);
    paint_plate(painter, 30, 114, FIELD_WIDTH - 60, 434, COLOUR_PANEL, COLOUR_EDGE);
    for (int32_t i = 0; i < COUNT_OF(CREDITS); i++) {
        const float y = 140 + 84 * (float)i;
        paint_line(painter, y, 12, 2, COLOUR_ACCENT, capitals(painter, tr(painter, CREDITS[i].role)).text);
        paint_line(painter, y + 24, 19, 0, COLOUR_TEXT, tr(painter, CREDITS[i].name));
        paint_line(painter, y + 46, 13, 0, COLOUR_LABEL, tr(painter, CREDITS[i].terms));
    }
}
