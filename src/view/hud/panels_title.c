// What a newcomer needs to know, beside the title.
#include "hud.h"

enum { RIGHT = PANEL_WIDTH - PANEL_INSET };

static const char *const GIFT_EFFECTS[] = {
    [GIFT_SCORE] = "Points, times your multiplier",
    [GIFT_POWER] = "Power, and the gun shown",
    [GIFT_MISSILES] = "Missiles of the kind shown",
    [GIFT_BOMB] = "One more bomb",
    [GIFT_REPAIR] = "Mends your hull",
    [GIFT_SHIP] = "One more ship",
};

static const char *const ADVICE[][2] = {
    {"Only the cockpit can be shot.", "Focus shows it, and slows you down."},
    {"Peaks and large craft are fatal.", "Keep clear of the orange line."},
    {"Kill quickly to build a chain.", "It multiplies your score, until a hit."},
    {"A bomb can undo a fatal hit,", "if you are very quick."},
};

void panel_controls(const Painter *painter)
{
    const KeyNames *keys = painter->frame->keys;
    const char *const rows[][3] = {
        {"FLY", "Arrows", "Stick, D-pad or mouse"},           {"FIRE", keys->fire.text, "A, or the left button"},
        {"BOMB", keys->bomb.text, "B, or the right button"},  {"CHARGE", keys->charge.text, "X, or the middle button"},
        {"FOCUS", keys->focus.text, "A shoulder or trigger"}, {"PAUSE", keys->pause.text, "Start"},
    };
    paint_panel(painter, 500, "CONTROLS", "", COLOUR_ACCENT);
    for (int32_t i = 0; i < COUNT_OF(rows); i++) {
        const float y = 62 + 75 * (float)i;
        paint_text(painter, PANEL_INSET, y, (TextStyle){17, COLOUR_ACCENT, .spacing = 3}, rows[i][0]);
        paint_text_within(painter, RIGHT, y, 220, (TextStyle){.size = 24, COLOUR_TEXT, TEXT_RIGHT}, rows[i][1]);
        paint_text(painter, RIGHT, y + 25, (TextStyle){.size = 16, COLOUR_LABEL, TEXT_RIGHT}, rows[i][2]);
        if (i > 0) {
            paint_rect(painter, PANEL_INSET, y - 26, RIGHT - PANEL_INSET, 1, COLOUR_WELL);
        }
    }
}

void panel_second_player(const Painter *painter)
{
    const KeyNames *keys = painter->frame->keys;
    const Words lines[] = {
        words_format("%s joins at any time, and fires.", keys->second_fire.text),
        words_format("%s fly; %s focuses.", keys->second_fly.text, keys->second_focus.text),
        words_format("%s bombs; %s charges.", keys->second_bomb.text, keys->second_charge.text),
        words_format("Or press Y on a spare pad."),
    };
    paint_panel(painter, 220, "PLAYER 2", "", player_colour(1));
    for (int32_t i = 0; i < COUNT_OF(lines); i++) {
        paint_text_within(painter, PANEL_INSET, 62 + 41 * (float)i, RIGHT - PANEL_INSET,
                          (TextStyle){.size = 19, COLOUR_TEXT}, lines[i].text);
    }
}

void panel_pickups(const Painter *painter)
{
    const Content *content = painter->frame->content;
    paint_panel(painter, 380, "PICK-UPS", "", COLOUR_GREEN);
    for (int32_t i = 0; i < int_min(content_count(content, KIND_PICKUP), COUNT_OF(GIFT_EFFECTS)); i++) {
        const float y = 64 + 56 * (float)i;
        paint_model(painter, art_model(painter->art, content, content->pickups[i].model),
                    content->pickups[i].offer_count ? painter->frame->screen_ticks / TICKS_PER_SECOND : 0, 50, y, 1.7f,
                    COLOUR_WHITE);
        paint_text_within(painter, 96, y, RIGHT - 96, (TextStyle){.size = 19, COLOUR_TEXT},
                          GIFT_EFFECTS[content->pickups[i].gift]);
    }
}

void panel_advice(const Painter *painter)
{
    paint_panel(painter, 340, "BRIEFING", "", COLOUR_GOLD);
    for (int32_t i = 0; i < COUNT_OF(ADVICE); i++) {
        const float y = 62 + 72 * (float)i;
        paint_text_within(painter, PANEL_INSET, y, RIGHT - PANEL_INSET, (TextStyle){.size = 19, COLOUR_TEXT},
                          ADVICE[i][0]);
        paint_text_within(painter, PANEL_INSET, y + 24, RIGHT - PANEL_INSET, (TextStyle){.size = 17, COLOUR_LABEL},
                          ADVICE[i][1]);
    }
}
