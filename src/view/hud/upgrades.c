// The choice between stages: a card for each offer, over the third of the field that chooses it.
#include "hud.h"

enum { PITCH = FIELD_WIDTH / UPGRADE_CHOICES, CARD_WIDTH = PITCH - 14, CARD_HEIGHT = 150, ROW_PITCH = 166 };

static void paint_card(const Painter *card, const UpgradeDef *def, bool chosen, Colour colour)
{
    const float left = -CARD_WIDTH / 2.0f;
    paint_plate(card, left, 0, CARD_WIDTH, CARD_HEIGHT, chosen ? 0xF0103458U : COLOUR_PANEL,
                chosen ? colour : COLOUR_EDGE);
    if (chosen) {
        paint_glow(card, 0, 50, 150, colour_faded(colour, 0.5f));
    }
    paint_model(card, art_model(card->art, card->frame->content, def->model), 0, 0, 50, chosen ? 1.15f : 1,
                chosen ? COLOUR_WHITE : 0xFFA0A8B8U);
    paint_block(card, 0, 101, CARD_WIDTH - 14, 30,
                (TextStyle){16, chosen ? COLOUR_WHITE : 0xFFA0B8D0U, TEXT_CENTRE, .spacing = 1},
                capitals(card, tr(card, def->title)).text);
    paint_block(card, 0, 131, CARD_WIDTH - 12, 30,
                (TextStyle){.size = 12, chosen ? COLOUR_GOLD : COLOUR_LABEL, TEXT_CENTRE}, tr(card, def->briefing));
}

static void paint_offers(const Painter *painter, int32_t player, float top)
{
    const Ship *ship = &painter->frame->world->ships[player];
    for (int32_t i = 0; i < UPGRADE_CHOICES && ship->choosing; i++) {
        const Painter card = painter_at(painter, PITCH * ((float)i + 0.5f), top);
        if (ship->offers[i] != NOT_FOUND) {
            paint_card(&card, &painter->frame->content->upgrades[ship->offers[i]], i == ship_upgrade_choice(ship),
                       player_colour(player));
        }
    }
    if (ship->choosing && has_two_players(painter->frame)) {
        paint_text(painter, 16, top + 14, (TextStyle){13, player_colour(player), .spacing = 1},
                   seat_label(painter, player).text);
    }
}

void upgrades_paint(const Painter *painter)
{
    const Painter under_ships = painter_on(painter, DEPTH_BOARD);
    const bool two = has_two_players(painter->frame);
    const float top = two ? 150 : 260;
    paint_rect(&under_ships, 0, 0, FIELD_WIDTH + 1, FIELD_HEIGHT + 1, 0xA0030814U);
    paint_line(painter, top - 70, 30, 4, COLOUR_TEXT, tr(painter, "CHOOSE AN UPGRADE"));
    paint_line(painter, top - 32, 15, 1, COLOUR_GOLD, tr(painter, "Fly under one, and fire"));
    for (int32_t player = 0; player <= two; player++) {
        paint_offers(&under_ships, player, top + ROW_PITCH * (float)player);
    }
}
