// The panel in which a boss or a ship speaks: a portrait, a name, and a line that is written out letter by letter.
//
// It lies between the boss and the ship, and under the bullets. The players' side speaks from the left.
#include "hud.h"

#include <string.h>

enum {
    LEFT = 12,
    WIDTH = FIELD_WIDTH - 2 * LEFT,
    BOTTOM = 500,
    INSET = 18,
    NAME_HEIGHT = 26,
    LINE_PITCH = 22,
    FEWEST_LINES = 3, // that it has room for, so that it seldom changes size between two speakers
    PORTRAIT_WIDTH = 124,
    PORTRAIT_HEIGHT = 186, // a tall one stands up out of the panel
    ENTRANCE_TICKS = 10,
};

static const float LARGEST_PORTRAIT = 1.3f; // field pixels for a pixel of its picture, past which it would blur

typedef struct Talker {
    const Model *portrait; // may be null
    int32_t frame;
    const char *name;
    Colour colour;
} Talker;

// What the script leaves out is taken from the enemy that speaks, or for a reply from the first ship.
static Talker speaker_of(const Painter *painter, const Speech *speech)
{
    const Content *content = painter->frame->content;
    const ShipDef *ship = &content->ships[painter->frame->world->ships[0].def];
    Talker speaker = {art_installed(painter->art, content, speech->portrait), 0,
                      speech->enemy == NOT_FOUND ? "" : content->enemies[speech->enemy].title, COLOUR_ENEMY};
    if (speech->reply) {
        speaker.name = ship->title;
        speaker.colour = COLOUR_ACCENT;
    }
    if (speech->reply && !speaker.portrait) {
        speaker.portrait = art_installed(painter->art, content, ship->model);
        speaker.frame = speaker.portrait ? speaker.portrait->layout.frames / 2 : 0; // flying level
    }
    speaker.name = speech->speaker == NOT_FOUND ? speaker.name : content->program.strings.items[speech->speaker];
    return speaker;
}

// `x` is the middle of its place.
static void paint_portrait(const Painter *painter, const Talker *speaker, float x, float room, float opacity)
{
    const Model *model = speaker->portrait;
    const float width = (float)model->cell_width, height = (float)model->cell_height;
    const float size = fminf(LARGEST_PORTRAIT, fminf(PORTRAIT_WIDTH / width, PORTRAIT_HEIGHT / height));
    const float y = BOTTOM - fmaxf(room, height * size + 2) / 2;
    paint_glow(painter, x, BOTTOM - room / 2, 170, colour_faded(speaker->colour, 0.45f * opacity));
    paint_sprite(painter, art_sprite(painter->art, model, speaker->frame, size * painter->unit),
                 x + (fixed_to_float(model->layout.pivot.x) - width / 2) * size,
                 y + (fixed_to_float(model->layout.pivot.y) - height / 2) * size, colour_faded(COLOUR_WHITE, opacity));
}

// The first `share` of the text.
static void paint_lines(const Painter *painter, const Wrapped *wrapped, float x, float y, TextStyle style, float share)
{
    size_t left = 0;
    for (int32_t i = 0; i < wrapped->count; i++) {
        left += strlen(wrapped->lines[i].text);
    }
    left = (size_t)((float)left * share);
    for (int32_t i = 0; i < wrapped->count && left > 0; i++) {
        Words line = wrapped->lines[i];
        size_t length = left < strlen(line.text) ? left : strlen(line.text);
        left -= length;
        while (length > 0 && utf8_is_continuation(line.text[length])) {
            length--;
        }
        line.text[length] = '\0';
        paint_text(painter, x, y + (float)(i * LINE_PITCH), style, line.text);
    }
}

// In smaller letters, if it would otherwise run past the last line.
static Wrapped wrap_whole(const Painter *painter, TextStyle *style, float room, const char *text)
{
    Wrapped wrapped = text_wrap(painter, *style, room, text);
    while (wrapped.count == COUNT_OF(wrapped.lines) && style->size > 8) {
        style->size -= 2;
        wrapped = text_wrap(painter, *style, room, text);
    }
    return wrapped;
}

void dialogue_paint(const Painter *painter)
{
    const Frame *frame = painter->frame;
    const Speech *speech = &frame->world->progress.speech;
    if (speech->script == 0 || frame->world->progress.phase != PHASE_PLAYING) {
        return;
    }
    const Talker speaker = speaker_of(painter, speech);
    const float arrived = unit_clamp((float)(speech->elapsed + 1) / ENTRANCE_TICKS);
    const float opacity = speech->follows ? 1 : arrived;
    const float beside = speaker.portrait ? PORTRAIT_WIDTH : 0;
    const float x = LEFT + INSET + (speech->reply ? beside : 0), room = WIDTH - 2 * INSET - beside;
    TextStyle style = {.size = 16, .colour = colour_faded(COLOUR_TEXT, opacity)};
    const Wrapped wrapped =
        wrap_whole(painter, &style, room, tr(painter, frame->content->program.strings.items[speech->text]));
    const float heading = speaker.name[0] ? NAME_HEIGHT : 0;
    const float height = heading + (float)(int_max(wrapped.count, FEWEST_LINES) * LINE_PITCH) + 22,
                top = BOTTOM - height;

    paint_plate(painter, LEFT, top, WIDTH, height, colour_faded(0xE4050B16U, opacity),
                colour_faded(speaker.colour, opacity));
    if (speaker.portrait) {
        const float from_edge = 8 + PORTRAIT_WIDTH / 2.0f - 24 * (1 - arrived) * (1 - arrived);
        paint_portrait(painter, &speaker, speech->reply ? LEFT + from_edge : LEFT + WIDTH - from_edge, height, arrived);
    }
    if (heading > 0) {
        const Colour bright = colour_mixed(speaker.colour, COLOUR_WHITE, 0.3f);
        paint_text_within(painter, x, top + 17, room, (TextStyle){14, colour_faded(bright, opacity), .spacing = 2},
                          capitals(painter, tr(painter, speaker.name)).text);
        paint_rect(painter, x, top + 29, room, 1, colour_faded(speaker.colour, 0.4f * opacity));
    }
    const bool written = speech->elapsed >= speech->writing_ticks;
    paint_lines(painter, &wrapped, x, top + heading + 20, style,
                written ? 1 : (float)speech->elapsed / (float)speech->writing_ticks);
    if (written) { // it now waits for time to pass, or for fire
        paint_figure(painter, FIGURE_RIGHT, x + room - 8 + 2 * sinf((float)speech->elapsed / 8), BOTTOM - 16, 8, 10,
                     colour_faded(speaker.colour, opacity));
    }
}
