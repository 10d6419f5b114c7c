// A replay's length as a bar, with where its stages and bosses begin and where a ship was hit.
#include "menus.h"

void timeline_paint(const Painter *painter, float width, bool selected)
{
    const Frame *frame = painter->frame;
    const Timeline *timeline = frame->timeline;
    const float a_tick = width / (float)int_max(frame->length, 1);
    const float here = a_tick * (float)frame->world->progress.tick;
    paint_rect(painter, 0, -2, width, 4, COLOUR_WELL);
    paint_rect(painter, 0, -2, a_tick * (float)timeline->end, 4, 0xFF4A6888U);
    paint_rect(painter, 0, -2, here, 4, COLOUR_ACCENT);
    for (int32_t i = 0; i < timeline->marks.count; i++) {
        const Mark *mark = &timeline->marks.items[i];
        const float x = a_tick * (float)mark->tick;
        if (mark->kind == MARK_BOSS) {
            paint_figure(painter, FIGURE_DIAMOND, x - 4, -11, 8, 8, COLOUR_ENEMY);
        } else if (mark->kind == MARK_HIT) {
            paint_rect(painter, x - 0.5f, 3, 1.5f, 6, COLOUR_AMBER);
        } else {
            paint_rect(painter, x - 0.5f, -7, 1.5f, 14, COLOUR_TEXT);
        }
    }
    if (selected) {
        paint_glow(painter, here, 0, 44, COLOUR_ACCENT);
    }
    paint_figure(painter, FIGURE_DIAMOND, here - 7, -7, 14, 14, selected ? COLOUR_WHITE : COLOUR_ACCENT);
}
