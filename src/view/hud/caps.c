// Keys and a pad's buttons, drawn as such.
#include "hud.h"

#include <math.h>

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

float paint_caps(const Painter *painter, float right, float y, float room, const Caps *caps, CapKinds kinds)
{
    float whole = 0;
    for (int32_t i = 0; i < caps->count; i++) {
        whole += cap_width(painter, &caps->items[i], kinds);
    }
    Painter row = painter_at(painter, right, y);
    row.unit *= fminf(1, room / fmaxf(whole, 1));
    float x = CAP_GAP;
    for (int32_t i = caps->count - 1; i >= 0; i--) {
        const Cap *cap = &caps->items[i];
        const float width = cap_width(&row, cap, kinds);
        if (width > 0) {
            x -= width;
            paint_plate(&row, x, -CAP_HEIGHT / 2.0f, width - CAP_GAP, CAP_HEIGHT,
                        cap->clashes  ? 0xFF701810U
                        : cap->on_pad ? 0xFF0E3428U
                                      : 0xFF1C3452U,
                        cap->clashes  ? COLOUR_DANGER
                        : cap->on_pad ? 0xFF40A070U
                                      : COLOUR_LABEL);
            paint_text(&row, x + (width - CAP_GAP) / 2, 0, LETTERING, cap->text);
        }
    }
    return fminf(whole, room);
}
