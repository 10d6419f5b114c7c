// The console, the list of a pack's faults, and the graph of frame times.
#include "menus.h"

#include "ionwake/view/messages.h"

#include <math.h>

enum { MARGIN = 10, LINE_PITCH = 16, HEIGHT = 400, GRAPH_HEIGHT = 60, BAR_PITCH = 2 };

void console_paint(const Painter *painter)
{
    const Transcript *transcript = painter->frame->menu->transcript;
    const float room = FIELD_WIDTH - 2 * MARGIN;
    paint_rect(painter, 0, 0, FIELD_WIDTH + 1, HEIGHT, 0xF0050B16U);
    paint_rect(painter, 0, HEIGHT - 28, FIELD_WIDTH + 1, 28, COLOUR_WELL);
    paint_rect(painter, 0, HEIGHT, FIELD_WIDTH + 1, 2, COLOUR_ACCENT);
    paint_text_within(painter, MARGIN, HEIGHT - 14, room, (TextStyle){.size = 14, COLOUR_WHITE},
                      words_format("> %s_", painter->frame->menu->typed.text).text);
    float y = HEIGHT - 42;
    for (int32_t i = transcript->count - 1 - transcript->scrolled;
         i >= int_max(0, transcript->count - CONSOLE_LINES) && y > MARGIN; i--) {
        const char *text = transcript->lines[i % CONSOLE_LINES].text;
        const TextStyle style = {.size = 13, *text == '>' ? COLOUR_ACCENT : 0xFFC8D8E8U};
        const Wrapped wrapped = text_wrap(painter, style, room, text);
        for (int32_t line = wrapped.count - 1; line >= 0 && y > MARGIN; line--) {
            paint_text(painter, MARGIN, y, style, wrapped.lines[line].text);
            y -= LINE_PITCH;
        }
    }
}

// From the first, for as long as there is room.
void faults_paint(const Painter *painter)
{
    const Transcript *faults = painter->frame->menu->transcript;
    const float bottom = 478;
    const TextStyle style = {.size = 14, .colour = COLOUR_TEXT};
    paint_plate(painter, 16, 104, FIELD_WIDTH - 32, bottom - 96, COLOUR_PANEL, COLOUR_DANGER);
    float y = 126;
    for (int32_t i = 0; i < int_min(faults->count, CONSOLE_LINES); i++) {
        const Error fault = message_translated(painter->frame->phrases, faults->lines[i].text);
        const Wrapped wrapped = text_wrap(painter, style, FIELD_WIDTH - 64, fault.text);
        if (y + 19 * (float)wrapped.count > bottom) {
            paint_line(painter, bottom - 6, 13, 0, COLOUR_AMBER,
                       WORDS_FILL(tr(painter, "and {1} more"), words_number(faults->count - i).text).text);
            return;
        }
        for (int32_t line = 0; line < wrapped.count; line++) {
            paint_text(painter, 32, y + 19 * (float)line, style, wrapped.lines[line].text);
        }
        y += 19 * (float)wrapped.count + 10;
    }
}

// Its full height is a frame at 60 Hz.
void graph_paint(const Painter *painter)
{
    const float budget = 1000.0f / TICKS_PER_SECOND;
    const FrameTimes *times = painter->frame->times;
    const Painter graph = painter_at(painter, FIELD_WIDTH - MARGIN - BAR_PITCH * GRAPH_FRAMES, 430);
    paint_rect(&graph, 0, -20, BAR_PITCH * GRAPH_FRAMES, GRAPH_HEIGHT + 20, COLOUR_PANEL);
    float sum = 0;
    float worst = 0;
    for (int32_t i = 0; i < GRAPH_FRAMES; i++) {
        const float time = times->ring[(times->next + i) % GRAPH_FRAMES];
        const float height = GRAPH_HEIGHT * unit_clamp(time / budget);
        paint_rect(&graph, (float)(BAR_PITCH * i), GRAPH_HEIGHT - height, BAR_PITCH, height,
                   time > budget ? COLOUR_DANGER : COLOUR_GREEN);
        sum += time;
        worst = fmaxf(worst, time);
    }
    paint_text(&graph, 6, -10, (TextStyle){12, COLOUR_TEXT, .outline = true},
               WORDS_FILL(tr(painter, "mean {1} ms, worst {2} ms"),
                          words_format("%.1f", (double)(sum / GRAPH_FRAMES)).text,
                          words_format("%.1f", (double)worst).text)
                   .text);
}
