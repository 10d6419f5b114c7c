// Keys and a pad's buttons, drawn as such.
#include "hud.h"

#include <math.h>
#include <string.h>

enum { CAP_HEIGHT = 21, CAP_GAP = 4, CAP_PADDING = 13 };

static const TextStyle LETTERING = {.size = 13, COLOUR_TEXT, TEXT_CENTRE};

const char *action_label(Action action)
{
    static const char *const LABELS[ACTION_ACCEPT] = {
        [ACTION_UP] = PHRASE("Up"),
        [ACTION_DOWN] = PHRASE("Down"),
        [ACTION_LEFT] = PHRASE("Left"),
        [ACTION_RIGHT] = PHRASE("Right"),
        [ACTION_FIRE] = PHRASE("Fire"),
        [ACTION_BOMB] = PHRASE("Bomb"),
        [ACTION_CHARGE] = PHRASE("Charge"),
        [ACTION_FOCUS] = PHRASE("Focus"),
        [ACTION_PAUSE] = PHRASE("Pause"),
        [ACTION_RESTART] = PHRASE("Restart"),
        [ACTION_REWIND] = PHRASE("Rewind"),
        [ACTION_SLOW] = PHRASE("Slow motion"),
        [ACTION_SHAPES] = PHRASE("Hit shapes"),
        [ACTION_HINT] = PHRASE("Show me a way"),
        [ACTION_JOIN] = PHRASE("Player 2 joins"),
        [ACTION_FULL_SCREEN] = PHRASE("Full screen"),
        [ACTION_SCREENSHOT] = PHRASE("Screenshot"),
        [ACTION_GRAPH] = PHRASE("Frame times"),
        [ACTION_CONSOLE] = PHRASE("Console"),
    };
    return LABELS[action];
}

// 0 for one that is not shown.
static float cap_width(const Painter *painter, const Cap *cap, CapKinds kinds)
{
    const bool shown = kinds & (cap->on_pad ? CAPS_OF_PADS : CAPS_OF_KEYS);
    return shown ? fmaxf(CAP_HEIGHT + 2, ceilf(text_width(painter, LETTERING, cap->text)) + CAP_PADDING) + CAP_GAP : 0;
}

static void paint_cap(const Painter *painter, float x, float width, const Cap *cap, float opacity)
{
    const Colour fill = cap->clashes ? 0xFF701810U : cap->on_pad ? 0xFF0E3428U : 0xFF1C3452U;
    const Colour edge = cap->clashes ? COLOUR_DANGER : cap->on_pad ? 0xFF40A070U : COLOUR_LABEL;
    TextStyle lettering = LETTERING;
    lettering.colour = colour_faded(lettering.colour, opacity);
    paint_plate(painter, x, -CAP_HEIGHT / 2.0f, width - CAP_GAP, CAP_HEIGHT, colour_faded(fill, opacity),
                colour_faded(edge, opacity));
    paint_text(painter, x + (width - CAP_GAP) / 2, 0, lettering, cap->text);
}

float paint_caps(const Painter *painter, float right, float y, float room, const Caps *caps, CapKinds kinds)
{
    float whole = 0;
    for (int32_t i = 0; i < caps->count; i++) {
        whole += cap_width(painter, &caps->items[i], kinds);
    }
    Painter row = painter_at(painter, right, y);
    const float share = fminf(1, room / fmaxf(whole, 1));
    row.unit *= share;
    watch_shrinking(painter, caps->items[0].text, share);
    float x = CAP_GAP;
    for (int32_t i = caps->count - 1; i >= 0; i--) {
        const Cap *cap = &caps->items[i];
        const float width = cap_width(&row, cap, kinds);
        if (width > 0) {
            x -= width;
            paint_cap(&row, x, width, cap, 1);
        }
    }
    return fminf(whole, room);
}

typedef struct Mention {
    const char *word;
    Action action;
} Mention;

// The first in the text, which is moved on to it, or else to its end. Null if there is none.
static const Mention *next_mention(const char **text)
{
    static const Mention MENTIONS[] = {
        {"{fire}", ACTION_FIRE}, {"{bomb}", ACTION_BOMB}, {"{charge}", ACTION_CHARGE}, {"{focus}", ACTION_FOCUS}};
    for (; **text; ++*text) {
        for (int32_t i = 0; **text == '{' && i < COUNT_OF(MENTIONS); i++) {
            if (strncmp(*text, MENTIONS[i].word, strlen(MENTIONS[i].word)) == 0) {
                return &MENTIONS[i];
            }
        }
    }
    return NULL;
}

// With no key to show, it bears the action's name.
static Cap cap_for(const Painter *painter, int32_t player, Action action)
{
    const KeyCaps *keys = painter->frame->keys;
    const Caps *caps = keys ? &keys->bindings[binding_of(player, action)] : NULL;
    Cap cap = {0};
    if (caps && caps->count > 0) {
        return caps->items[0];
    }
    const char *label = tr(painter, action_label(action));
    const char *end = label;
    while (*end && end - label < (int32_t)sizeof cap.text - 4) {
        utf8_next(&end);
    }
    memcpy(cap.text, label, (size_t)(end - label));
    return cap;
}

// From the painter's origin. Returns its width; at an opacity of 0 it only measures.
static float lay_line(const Painter *painter, TextStyle style, float opacity, const char *text)
{
    const int32_t players =
        painter->frame->keys && has_two_players(painter->frame) && !painter->frame->crew.online ? 2 : 1;
    float x = 0;
    style.colour = colour_faded(style.colour, opacity);
    while (*text) {
        const char *begin = text;
        const Mention *mention = next_mention(&text);
        const Words words = words_format("%.*s", (int)(text - begin), begin);
        x += opacity > 0 ? paint_text(painter, x, 0, style, words.text) : text_width(painter, style, words.text);
        for (int32_t player = 0; mention && player < players; player++) {
            const Cap cap = cap_for(painter, player, mention->action);
            const float width = cap_width(painter, &cap, CAPS_OF_BOTH);
            if (opacity > 0) {
                paint_cap(painter, x + CAP_GAP / 2.0f, width, &cap, opacity);
            }
            x += width;
        }
        text += mention ? strlen(mention->word) : 0;
    }
    return x;
}

float line_with_keys_width(const Painter *painter, TextStyle style, const char *text)
{
    return lay_line(painter, style, 0, text);
}

void paint_line_with_keys(const Painter *painter, float y, TextStyle style, float opacity, const char *text)
{
    const char *rest = text;
    if (!next_mention(&rest)) {
        paint_line(painter, y, style.size, style.spacing, colour_faded(style.colour, opacity), text);
        return;
    }
    // Letters come in whole sizes, so it is measured again each time that it is made smaller.
    const float room = (FIELD_WIDTH - 2 * FIELD_MARGIN) * painter->unit;
    Painter line = painter_at(painter, FIELD_WIDTH / 2.0f, y);
    float width = lay_line(&line, style, 0, text) * line.unit;
    for (int32_t tries = 0; tries < 4 && width > room; tries++) {
        line.unit *= 0.97f * room / width;
        width = lay_line(&line, style, 0, text) * line.unit;
    }
    watch_shrinking(painter, text, line.unit / painter->unit);
    line.x -= width / 2;
    lay_line(&line, style, opacity, text);
}
