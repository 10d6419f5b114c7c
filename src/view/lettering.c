// Text, and the ways in which it is made to fit: closer letters, smaller letters, and more lines.
#include "painter.h"

#include <string.h>

enum { FIRST_HAN = 0x2E80, SMALLEST_HAN = 11 /* pixels; below that its strokes run together */ };

static const float PARAGRAPH_PITCH = 1.3f, BLOCK_PITCH = 1.15f; // of the letters' size
static const float UNNOTICED = 0.88f; // a line that is shrunk no further than this is better than two

void watch_box(const Painter *painter, PlacedKind kind, float x, float y, float width, float height, const char *text)
{
    const TextWatch *watch = painter->frame->watch;
    if (watch) {
        const float left = painter->x + x * painter->unit, top = painter->y + y * painter->unit;
        watch->placed(watch->context,
                      &(Placed){kind, text, left, top, left + width * painter->unit, top + height * painter->unit,
                                painter->list->clip, painter->depth == DEPTH_SCREENS});
    }
}

void watch_shrinking(const Painter *painter, const char *text, float share)
{
    const TextWatch *watch = painter->frame->watch;
    if (watch && share < 1) {
        watch->shrunk(watch->context, text, share);
    }
}

static TextStyle in_pixels(const Painter *painter, TextStyle style, const char *text)
{
    style.size = (int32_t)roundf((float)style.size * painter->unit);
    style.spacing = roundf(style.spacing * painter->unit);
    while (*text && style.size < SMALLEST_HAN) {
        style.size = utf8_next(&text) >= FIRST_HAN ? SMALLEST_HAN : style.size;
    }
    return style;
}

// The place is in units, and so is the width that it returns.
static float paint_in_pixels(const Painter *painter, float x, float y, const TextStyle *style, const char *text)
{
    const float width = draw_text(painter->list, (int32_t)painter->depth, painter->font, painter->x + x * painter->unit,
                                  painter->y + y * painter->unit, style, text) /
                        painter->unit;
    if (*text && (style->colour >> 24 > 0 || style->colour == 0)) {
        const float height = 0.7f * (float)style->size / painter->unit;
        const float left = x - (style->align == TEXT_RIGHT ? width : style->align == TEXT_CENTRE ? width / 2 : 0);
        watch_box(painter, PLACED_TEXT, left, y - height / 2, width, height, text);
    }
    return width;
}

float paint_text(const Painter *painter, float x, float y, TextStyle style, const char *text)
{
    style = in_pixels(painter, style, text);
    return paint_in_pixels(painter, x, y, &style, text);
}

float text_width(const Painter *painter, TextStyle style, const char *text)
{
    style = in_pixels(painter, style, text);
    return font_text_width(painter->font, &style, text) / painter->unit;
}

// Changes a style, in pixels, until the text fits. Returns the share of its size that there is room for.
static float fit_line(const Painter *painter, float room, TextStyle *style, const char *text)
{
    room = fmaxf(room * painter->unit, 1);
    float width = font_text_width(painter->font, style, text);
    while (width > room && style->spacing > 0) {
        style->spacing--;
        width = font_text_width(painter->font, style, text);
    }
    if (width <= room) {
        return 1;
    }
    style->size = (int32_t)((float)style->size * room / width);
    while (style->size > 1 && font_text_width(painter->font, style, text) > room) { // each letter's width is rounded
        style->size--;
    }
    return room / width;
}

float paint_text_within(const Painter *painter, float x, float y, float room, TextStyle style, const char *text)
{
    style = in_pixels(painter, style, text);
    watch_shrinking(painter, text, fit_line(painter, room, &style, text));
    return paint_in_pixels(painter, x, y, &style, text);
}

// The style and the room are in pixels. Returns the end of the first line.
static const char *end_of_line(Font *font, const TextStyle *style, float room, const char *text, bool *breaks_word)
{
    const char *end = text;
    const char *last_break = NULL;
    float width = -style->spacing;
    uint32_t before = 0;
    for (const char *next = text; *end; end = next) {
        last_break = end > text && line_may_break(before, end) ? end : last_break;
        before = utf8_next(&next);
        char letter[8] = "";
        memcpy(letter, end, (size_t)(next - end));
        width += font_text_width(font, style, letter) + style->spacing;
        if ((width > room && end > text) || next - text >= WORDS_SIZE) {
            *breaks_word |= !last_break;
            return last_break ? last_break : end;
        }
    }
    return end;
}

// The style is in pixels.
static void wrap(const Painter *painter, const TextStyle *style, float room, const char *text, Wrapped *wrapped)
{
    wrapped->count = 0;
    wrapped->breaks_word = false;
    while (*text && wrapped->count < COUNT_OF(wrapped->lines)) {
        const char *end = end_of_line(painter->font, style, room * painter->unit, text, &wrapped->breaks_word);
        wrapped->lines[wrapped->count++] = words_format("%.*s", (int)(end - text), text);
        text = end + strspn(end, " ");
    }
    wrapped->is_cut = *text;
}

Wrapped text_wrap(const Painter *painter, TextStyle style, float room, const char *text)
{
    Wrapped wrapped = {0};
    style = in_pixels(painter, style, text);
    wrap(painter, &style, room, text, &wrapped);
    return wrapped;
}

static void paint_lines(const Painter *painter, float x, float y, float pitch, const TextStyle *style,
                        const Wrapped *wrapped)
{
    for (int32_t i = 0; i < wrapped->count; i++) {
        paint_in_pixels(painter, x, y + (float)(i * style->size) * pitch / painter->unit, style,
                        wrapped->lines[i].text);
    }
}

void paint_paragraph(const Painter *painter, float x, float y, float width, int32_t lines, TextStyle style,
                     const char *text)
{
    style = in_pixels(painter, style, text);
    const int32_t intended = style.size;
    Wrapped wrapped;
    wrap(painter, &style, width, text, &wrapped);
    while ((wrapped.is_cut || wrapped.count * style.size > lines * intended) && style.size * 2 > intended + 1) {
        style.size--;
        wrap(painter, &style, width, text, &wrapped);
    }
    watch_shrinking(painter, text, wrapped.is_cut ? 0 : (float)style.size / (float)intended);
    paint_lines(painter, x, y, PARAGRAPH_PITCH, &style, &wrapped);
}

void paint_block(const Painter *painter, float x, float y, float width, float height, TextStyle style, const char *text)
{
    style = in_pixels(painter, style, text);
    TextStyle on_one_line = style;
    const float share = fit_line(painter, width, &on_one_line, text);
    const int32_t intended = style.size;
    style.spacing = 0;
    for (; share < UNNOTICED && style.size > on_one_line.size; style.size--) {
        Wrapped wrapped;
        wrap(painter, &style, width, text, &wrapped);
        const float pitch = (float)style.size * BLOCK_PITCH / painter->unit;
        if (!wrapped.is_cut && !wrapped.breaks_word && (float)wrapped.count * pitch <= height) {
            watch_shrinking(painter, text, (float)style.size / (float)intended);
            paint_lines(painter, x, y - (float)(wrapped.count - 1) * pitch / 2, BLOCK_PITCH, &style, &wrapped);
            return;
        }
    }
    watch_shrinking(painter, text, share);
    paint_in_pixels(painter, x, y, &on_one_line, text);
}
