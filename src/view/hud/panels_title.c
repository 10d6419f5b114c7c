// What a newcomer needs to know, beside the title and in how to play.
#include "hud.h"

enum { RIGHT = PANEL_WIDTH - PANEL_INSET, LABEL_WIDTH = 150 };

static const float CAP_SIZE = 1.3f;

static const char *const GIFT_EFFECTS[] = {
    [GIFT_SCORE] = PHRASE("Points, times your multiplier"),
    [GIFT_POWER] = PHRASE("A stronger gun"),
    [GIFT_MISSILES] = PHRASE("Missiles of the kind shown"),
    [GIFT_BOMB] = PHRASE("One more bomb"),
    [GIFT_REPAIR] = PHRASE("Mends your hull"),
    [GIFT_SHIP] = PHRASE("One more ship"),
};

static const char *const ADVICE[][2] = {
    {PHRASE("Only the cockpit can be shot."), PHRASE("Focus shows it, and slows you down.")},
    {PHRASE("Peaks and large craft are fatal."), PHRASE("Keep clear of the orange line.")},
    {PHRASE("Kill quickly to build a chain."), PHRASE("A hit ends it, and empties the gauge.")},
    {PHRASE("A bomb can undo a fatal hit."), PHRASE("You have to be very quick.")},
};

// Its origin is the right end of the row at `y`.
static Painter keys_painter(const Painter *painter, float y)
{
    Painter keys = painter_at(painter, RIGHT, y);
    keys.unit *= CAP_SIZE;
    return keys;
}

// A ruled row of a panel, with its keys drawn large at its right end. There may be none.
static void paint_row(const Painter *painter, float y, bool first, const char *label, const Caps *caps, CapKinds kinds)
{
    const TextStyle style = {17, player_colour(painter->player), .spacing = 2};
    const Words name = capitals(painter, tr(painter, label));
    const float used = fminf(text_width(painter, style, name.text), LABEL_WIDTH);
    paint_block(painter, PANEL_INSET, y, LABEL_WIDTH, 38, style, name.text);
    if (!first) {
        paint_rect(painter, PANEL_INSET, y - 23, RIGHT - PANEL_INSET, 1, COLOUR_WELL);
    }
    const Painter keys = keys_painter(painter, y);
    paint_caps(&keys, 0, 0, (RIGHT - PANEL_INSET - used - 6) / CAP_SIZE, caps, kinds);
}

static Caps flying_caps(const Painter *painter)
{
    static const Action ORDER[] = {ACTION_UP, ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT};
    Caps caps = {0};
    for (int32_t i = 0; i < COUNT_OF(ORDER); i++) {
        const Caps *own = &painter->frame->keys->bindings[binding_of(painter->player, ORDER[i])];
        caps.items[caps.count] = own->items[0];
        caps.count += own->count > 0;
    }
    return caps;
}

static void paint_touch_controls(const Painter *painter)
{
    static const char *const ROWS[][2] = {
        {PHRASE("Fly"), PHRASE("Drag from anywhere. The ship moves as your finger does.")},
        {PHRASE("Fire"), PHRASE("It fires by itself. Tap the screen to choose a new lock.")},
        {PHRASE("Charge"), PHRASE("Tap its button to discharge. Hold it for a charge shot.")},
        {PHRASE("Bomb"), PHRASE("Its button shows how many you have.")},
        {PHRASE("Focus"), PHRASE("Hold its button, or tap it to leave focus on.")},
    };
    paint_panel(painter, 500, tr(painter, "CONTROLS"), "", COLOUR_ACCENT);
    for (int32_t i = 0; i < COUNT_OF(ROWS); i++) {
        const float y = 54 + 92 * (float)i;
        paint_row(painter, y, i == 0, ROWS[i][0], &(Caps){0}, CAPS_OF_KEYS);
        paint_paragraph(painter, PANEL_INSET, y + 25, RIGHT - PANEL_INSET, 2, (TextStyle){.size = 19, COLOUR_TEXT},
                        tr(painter, ROWS[i][1]));
    }
}

void panel_controls(const Painter *painter)
{
    static const struct {
        Action action;
        const char *also;
    } ROWS[] = {
        {ACTION_UP, PHRASE("Stick, D-pad or mouse")}, {ACTION_FIRE, PHRASE("Left click")},
        {ACTION_BOMB, PHRASE("Right click")},         {ACTION_CHARGE, PHRASE("Wheel or middle click")},
        {ACTION_FOCUS, PHRASE("Side button")},        {ACTION_PAUSE, ""},
    };
    if (painter->frame->touch.shown && painter->player == 0) {
        paint_touch_controls(painter);
        return;
    }
    const Caps flying = flying_caps(painter);
    paint_panel(painter, 500, painter->player ? tr(painter, "PLAYER 2") : tr(painter, "CONTROLS"),
                tr(painter, "PAD IN GREEN"), player_colour(painter->player));
    for (int32_t i = 0; i < COUNT_OF(ROWS); i++) {
        const float y = 56 + 77 * (float)i;
        const Painter row = keys_painter(painter, y);
        const Caps *caps =
            i == 0 ? &flying : &painter->frame->keys->bindings[binding_of(painter->player, ROWS[i].action)];
        paint_row(painter, y, i == 0, i == 0 ? PHRASE("Fly") : action_label(ROWS[i].action), caps, CAPS_OF_KEYS);
        const float used = paint_caps(&row, 0, 25, 150, i == 0 ? &(Caps){0} : caps, CAPS_OF_PADS);
        const char *also = painter->player == 0 ? ROWS[i].also : i == 0 ? PHRASE("Stick or D-pad") : "";
        const float right = used > 0 ? -used - 10 : 0;
        paint_text_within(&row, right, 25, (RIGHT - PANEL_INSET) / CAP_SIZE + right,
                          (TextStyle){.size = 13, COLOUR_LABEL, TEXT_RIGHT}, tr(painter, also));
    }
}

void panel_practice(const Painter *painter)
{
    static const struct {
        Action action;
        const char *use;
    } ROWS[] = {
        {ACTION_REWIND, PHRASE("Hold it to fly backwards in time.")},
        {ACTION_HINT, PHRASE("After a hit, the bot flies it for you.")},
        {ACTION_SLOW, PHRASE("Half speed, quarter speed, and back.")},
        {ACTION_SHAPES, PHRASE("See what really collides.")},
        {ACTION_RESTART, PHRASE("At once, in any game.")},
        {ACTION_CONSOLE, PHRASE("Type help to see its commands.")},
    };
    paint_panel(painter, 500, tr(painter, "PRACTICE"), "", COLOUR_ACCENT);
    for (int32_t i = 0; i < COUNT_OF(ROWS); i++) {
        const float y = 56 + 77 * (float)i;
        paint_row(painter, y, i == 0, action_label(ROWS[i].action),
                  &painter->frame->keys->bindings[binding_of(0, ROWS[i].action)], CAPS_OF_BOTH);
        paint_block(painter, PANEL_INSET, y + 34, RIGHT - PANEL_INSET, 34, (TextStyle){.size = 17, COLOUR_TEXT},
                    tr(painter, ROWS[i].use));
    }
}

void panel_second_player(const Painter *painter)
{
    const KeyCaps *keys = painter->frame->keys;
    const Caps flying = flying_caps(&(Painter){.frame = painter->frame, .player = 1});
    Painter second = *painter;
    second.player = 1;
    paint_panel(painter, 220, tr(painter, "PLAYER 2"), tr(painter, "JOINS AT ANY TIME"), player_colour(1));
    paint_row(&second, 58, true, PHRASE("With keys"), &keys->bindings[binding_of(1, ACTION_FIRE)], CAPS_OF_KEYS);
    paint_row(&second, 105, false, PHRASE("With a pad"), &keys->bindings[binding_of(1, ACTION_JOIN)], CAPS_OF_PADS);
    paint_row(&second, 152, false, PHRASE("Fly"), &flying, CAPS_OF_KEYS);
    paint_block(painter, PANEL_INSET, 194, RIGHT - PANEL_INSET, 40, (TextStyle){.size = 17, COLOUR_LABEL},
                WORDS_FILL(tr(painter, "{1} bombs, {2} charges, {3} focuses."), key_cap(keys, 1, ACTION_BOMB),
                           key_cap(keys, 1, ACTION_CHARGE), key_cap(keys, 1, ACTION_FOCUS))
                    .text);
}

void panel_pickups(const Painter *painter)
{
    const Content *content = painter->frame->content;
    paint_panel(painter, 380, tr(painter, "PICK-UPS"), "", COLOUR_GREEN);
    for (int32_t i = 0; i < int_min(content_count(content, KIND_PICKUP), COUNT_OF(GIFT_EFFECTS)); i++) {
        const float y = 64 + 56 * (float)i;
        paint_model(painter, art_model(painter->art, content, content->pickups[i].model),
                    content->pickups[i].offer_count ? painter->frame->screen_ticks / TICKS_PER_SECOND : 0, 50, y, 1.7f,
                    COLOUR_WHITE);
        paint_block(painter, 96, y, RIGHT - 96, 48, (TextStyle){.size = 19, COLOUR_TEXT},
                    tr(painter, GIFT_EFFECTS[content->pickups[i].gift]));
    }
}

static void paint_explanation(const Painter *painter, float y, Colour colour, const char *name, const char *use)
{
    paint_text_within(painter, 112, y - 14, RIGHT - 112, (TextStyle){.size = 18, colour}, tr(painter, name));
    paint_block(painter, 112, y + 13, RIGHT - 112, 34, (TextStyle){.size = 15, COLOUR_TEXT}, tr(painter, use));
}

void panel_dangers(const Painter *painter)
{
    static const struct {
        const char *models[2];
        Colour colour;
        const char *name, *use;
    } FAMILIES[] = {
        {{"orb", "needle"}, 0xFFFF78B8U, PHRASE("Slow curtains"), PHRASE("The food of your Wake.")},
        {{"orb_big", "hoop"}, 0xFFC090FFU, PHRASE("Heavy shots"), PHRASE("Larger, and they hurt most.")},
        {{"tracer", ""}, 0xFFFF8050U, PHRASE("Fast aimed shots"), PHRASE("A muzzle glints first: step aside.")},
        {{"slug", ""}, 0xFFB8C4D0U, PHRASE("Slugs"), PHRASE("They do not conduct. Dodge them.")},
    };
    paint_panel(painter, 380, tr(painter, "ENEMY FIRE"), "", COLOUR_ENEMY);
    for (int32_t i = 0; i < COUNT_OF(FAMILIES); i++) {
        const float y = 66 + 66 * (float)i;
        const bool pair = *FAMILIES[i].models[1];
        paint_plate(painter, 14, y - 27, 86, 54, COLOUR_WELL, COLOUR_EDGE);
        paint_named_model(painter, FAMILIES[i].models[0], 0, pair ? 35 : 57, y, 1.25f);
        paint_named_model(painter, FAMILIES[i].models[1], 0, 73, y, 1.25f);
        paint_explanation(painter, y, FAMILIES[i].colour, FAMILIES[i].name, FAMILIES[i].use);
    }
    paint_rect(painter, PANEL_INSET, 301, RIGHT - PANEL_INSET, 1, COLOUR_EDGE);
    paint_sprite(painter, figure_sprite(painter, FIGURE_ARC, 54, 54, 70), 30, 312, COLOUR_GOLD);
    paint_text(painter, 57, 339, (TextStyle){.size = 22, COLOUR_GOLD, TEXT_CENTRE}, "21");
    paint_explanation(painter, 339, COLOUR_GOLD, PHRASE("A boss's attack has a clock"),
                      PHRASE("Time left pays. At 0, nothing does."));
}

void panel_advice(const Painter *painter)
{
    paint_panel(painter, 340, tr(painter, "BRIEFING"), "", COLOUR_GOLD);
    for (int32_t i = 0; i < COUNT_OF(ADVICE); i++) {
        const float y = 62 + 72 * (float)i;
        paint_block(painter, PANEL_INSET, y - 3, RIGHT - PANEL_INSET, 36, (TextStyle){.size = 19, COLOUR_TEXT},
                    tr(painter, ADVICE[i][0]));
        paint_block(painter, PANEL_INSET, y + 27, RIGHT - PANEL_INSET, 32, (TextStyle){.size = 17, COLOUR_LABEL},
                    tr(painter, ADVICE[i][1]));
    }
}
