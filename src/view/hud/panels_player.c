// A player's score, hull and weapons.
#include "hud.h"

#include <math.h>

enum { RIGHT = PANEL_WIDTH - PANEL_INSET, INNER = RIGHT - PANEL_INSET, ICONS_SHOWN = 3 };

static const Ship *ship_of(const Painter *painter)
{
    return &painter->frame->world->ships[painter->player];
}

void panel_score(const Painter *painter)
{
    const Content *content = painter->frame->content;
    const Ship *ship = ship_of(painter);
    const int32_t multiplier = ship_multiplier(ship, content);
    const char *difficulty = content->difficulties[painter->frame->world->progress.difficulty].title;
    paint_panel(painter, 160, tr(painter, "SCORE"), capitals(painter, tr(painter, difficulty)).text,
                player_colour(painter->player));
    paint_text_within(painter, RIGHT, 65, INNER, (TextStyle){52, COLOUR_TEXT, TEXT_RIGHT, .spacing = 2},
                      words_number(ship->score).text);
    paint_text(painter, PANEL_INSET, 115, style_label(COLOUR_LABEL, TEXT_LEFT), tr(painter, "CHAIN"));
    paint_text(painter, RIGHT, 113, (TextStyle){25, ship->chain ? COLOUR_GOLD : COLOUR_LABEL, TEXT_RIGHT, .spacing = 1},
               words_format("%d   \xC3\x97%d", ship->chain, multiplier).text);
    const float left = (float)ship->chain_ticks / (float)ship_raised(ship, BOOST_CHAIN, content->rules.chain_ticks);
    paint_gauge(painter, (Gauge){PANEL_INSET, 134, INNER, 9, 24, left, 0, COLOUR_GOLD});
}

// Up to three icons; beyond that, one icon and the number.
static void paint_stock(const Painter *painter, float y, const char *label, const Model *model, float size,
                        int32_t count)
{
    const int32_t frame = model ? model->layout.frames / 2 : 0;
    paint_text(painter, 206, y, style_label(COLOUR_LABEL, TEXT_LEFT), label);
    for (int32_t i = 0; i < (count > ICONS_SHOWN ? 1 : ICONS_SHOWN); i++) {
        paint_model(painter, model, frame, 228 + (float)i * 52, y + 38, size, i < count ? COLOUR_WHITE : 0x80304058U);
    }
    if (count > ICONS_SHOWN) {
        paint_text(painter, 264, y + 38, (TextStyle){.size = 28, COLOUR_TEXT}, words_format("\xC3\x97 %d", count).text);
    }
}

void panel_hull(const Painter *painter)
{
    const Ship *ship = ship_of(painter);
    const ShipLook *look = &painter->frame->scene->ships[painter->player];
    const Model *model =
        art_model(painter->art, painter->frame->content, painter->frame->content->ships[ship->def].model);
    const float share = (float)ship->hull.points / (float)ship->hull.full;
    const int32_t percent = (int32_t)ceilf(share * 100 - 0.001f);
    paint_panel(painter, 262, tr(painter, "HULL"), words_format("%d / %d", ship->hull.points, ship->hull.full).text,
                look->hurt > 0 ? COLOUR_DANGER : player_colour(painter->player));
    if (look->hurt > 0) {
        paint_text(painter, 200, 14, style_label(COLOUR_DANGER, TEXT_CENTRE),
                   words_format("-%d", look->last_damage).text);
    }
    paint_gauge(painter, (Gauge){PANEL_INSET, 44, INNER - 4, 24, 20, share, look->hull_trail, hull_colour(share)});

    const Colour state = share > 0.34f ? COLOUR_ACCENT : COLOUR_DANGER;
    paint_figure(painter, FIGURE_CIRCLE, 26, 96, 144, 144, colour_faded(state, 0.3f));
    paint_figure(painter, FIGURE_CIRCLE, 46, 116, 104, 104, colour_faded(state, 0.3f));
    paint_sprite(painter, figure_sprite(painter, FIGURE_ARC, 158, 158, percent), 19, 89, state);
    paint_glow(painter, 98, 168, 190, share > 0.34f ? 0xA01450FFU : 0xA0FF2010U);
    paint_model(painter, model, model ? model->layout.frames / 2 : 0, 98, 168, 2,
                ship_is_present(ship) ? COLOUR_WHITE : 0xA0404858U);
    paint_stock(painter, 98, tr(painter, "SHIPS"), model, 0.8f, ship->reserve);
    paint_stock(painter, 184, tr(painter, "BOMBS"), painter->art->props[PROP_BOMB], 1.55f, ship->bombs);
}

static void paint_weapon(const Painter *painter, WeaponRole role, const char *state, Gauge gauge)
{
    const Content *content = painter->frame->content;
    const WeaponDef *weapon = &content->weapons[ship_of(painter)->weapons[role]];
    const bool armed = gauge.value > 0;
    paint_rect(painter, PANEL_INSET, -12, 42, 42, armed ? COLOUR_ACCENT : COLOUR_EDGE);
    paint_rect(painter, PANEL_INSET + 1.25f, -10.75f, 39.5f, 39.5f, 0xFF0C1A2EU);
    const Model *icon = art_model(painter->art, content, weapon->icon);
    if (icon) {
        const Sprite sprite = art_sprite(painter->art, icon, 0, painter->unit * 34 / (float)icon->cell_height);
        paint_sprite(painter, sprite, PANEL_INSET + 21, 9, armed ? COLOUR_WHITE : 0x80FFFFFFU);
    }
    paint_text_within(painter, 76, 0, 200, (TextStyle){17, armed ? COLOUR_TEXT : COLOUR_LABEL, .spacing = 1},
                      capitals(painter, tr(painter, weapon->title)).text);
    paint_text(painter, RIGHT, 0, (TextStyle){.size = 17, armed ? COLOUR_ACCENT : COLOUR_LABEL, TEXT_RIGHT}, state);
    paint_gauge(painter, gauge);
}

static void paint_level(const Painter *painter, WeaponRole role, int32_t level)
{
    const Words state = level == 0           ? words_format("%s", tr(painter, "NONE"))
                        : level == MAX_POWER ? words_format("%s", tr(painter, "MAX"))
                                             : WORDS_FILL(tr(painter, "LV {1}"), words_number(level).text);
    paint_weapon(painter, role, state.text,
                 (Gauge){76, 16, RIGHT - 76, 10, MAX_POWER, (float)level / MAX_POWER, 0, COLOUR_ACCENT});
}

static float charge_share(const Painter *painter)
{
    const Content *content = painter->frame->content;
    const Ship *ship = ship_of(painter);
    return (float)ship->charge / (float)ship_reload_ticks(ship, content, ROLE_CHARGE);
}

// In the heading, from the right.
static void paint_upgrades(const Painter *painter)
{
    const Content *content = painter->frame->content;
    float x = RIGHT - 14;
    for (int32_t i = 0; i < content_count(content, KIND_UPGRADE); i++) {
        if (ship_of(painter)->upgrades >> i & 1) {
            paint_model(painter, art_model(painter->art, content, content->upgrades[i].model), 0, x, 14, 0.42f,
                        COLOUR_WHITE);
            x -= 28;
        }
    }
}

void panel_weapons(const Painter *painter)
{
    paint_panel(painter, 208, tr(painter, "WEAPONS"), "", player_colour(painter->player));
    paint_upgrades(painter);
    const Painter gun = painter_at(painter, 0, 52);
    const Painter missiles = painter_at(painter, 0, 106);
    const Painter charge = painter_at(painter, 0, 160);
    const float share = charge_share(painter);
    paint_level(&gun, ROLE_GUN, ship_of(painter)->power);
    paint_level(&missiles, ROLE_MISSILES, ship_of(painter)->missiles);
    paint_weapon(&charge, ROLE_CHARGE,
                 share < 1 ? words_format("%d%%", (int32_t)(share * 100)).text : tr(painter, "READY"),
                 (Gauge){76, 16, RIGHT - 76, 10, 16, share, 0, share < 1 ? COLOUR_ACCENT : COLOUR_GOLD});
}

void panel_extra_ship(const Painter *painter)
{
    const RulesDef *rules = &painter->frame->content->rules;
    const Ship *ship = ship_of(painter);
    const int32_t won = ship->extra_ships_won;
    const int64_t next = won < COUNT_OF(rules->extra_ships) ? rules->extra_ships[won] : 0;
    const int64_t last = won > 0 ? rules->extra_ships[won - 1] : 0;
    const float share = next > last ? (float)(ship->score - last) / (float)(next - last) : 1;
    paint_panel(painter, 60, tr(painter, "EXTRA SHIP"), next > 0 ? words_number(next).text : tr(painter, "ALL WON"),
                player_colour(painter->player));
    paint_gauge(painter, (Gauge){PANEL_INSET, 38, INNER, 12, 12, floorf(share * 12) / 12, 0, COLOUR_ACCENT});
}
