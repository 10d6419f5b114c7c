// A player's score, Wake, hull and weapons.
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
    const float lower = painter->frame->world->progress.has_wake ? 22 : 0; // to make room for the best score
    paint_panel(painter, 160 + lower, tr(painter, "SCORE"), capitals(painter, tr(painter, difficulty)).text,
                player_colour(painter->player));
    paint_text_within(painter, RIGHT, 65, INNER, (TextStyle){52, COLOUR_TEXT, TEXT_RIGHT, .spacing = 2},
                      words_number(ship->score).text);
    if (lower > 0) {
        paint_standing(painter, RIGHT, 103, (TextStyle){.size = 16, COLOUR_LABEL, TEXT_RIGHT}, painter->player);
    }
    paint_text(painter, PANEL_INSET, 115 + lower, style_label(COLOUR_LABEL, TEXT_LEFT), tr(painter, "CHAIN"));
    paint_text(painter, RIGHT, 113 + lower,
               (TextStyle){25, ship->chain ? COLOUR_GOLD : COLOUR_LABEL, TEXT_RIGHT, .spacing = 1},
               words_format("%d   \xC3\x97%d", ship->chain, multiplier).text);
    const float left = (float)ship->chain_ticks / (float)ship_raised(ship, BOOST_CHAIN, content->rules.chain_ticks);
    paint_gauge(painter, (Gauge){PANEL_INSET, 134 + lower, INNER, 9, 24, left, 0, COLOUR_GOLD});
}

static void paint_record(const Painter *painter, float y, const char *label, int64_t number)
{
    paint_text_within(painter, PANEL_INSET, y, 180, style_label(COLOUR_LABEL, TEXT_LEFT), label);
    paint_text_within(painter, RIGHT, y, 150, (TextStyle){19, COLOUR_TEXT, TEXT_RIGHT, .spacing = 1},
                      words_number(number).text);
}

void panel_wake(const Painter *painter)
{
    const Ship *ship = ship_of(painter);
    const WakeDef *def = ship_wake(ship, painter->frame->content);
    const WakeLook *look = &painter->frame->scene->lightning.ships[painter->player];
    const int32_t most = def ? def->gauge : 0;
    const bool full = def && ship->wake.gauge >= most;
    const bool lost = look->loss_left > 0;
    const Colour colour = lost ? COLOUR_DANGER : full ? COLOUR_GOLD : player_colour(painter->player);
    const Words state = lost   ? WORDS_FILL(tr(painter, "{1} LOST"), words_number(look->lost).text)
                        : full ? words_format("%s", tr(painter, "FULL"))
                               : words_format("%d / %d", ship->wake.gauge, most);
    const float share = 1.0f / (float)int_max(most, 1);
    paint_panel(painter, 118, tr(painter, "WAKE"), state.text, colour);
    paint_gauge(painter, (Gauge){PANEL_INSET, 38, INNER - 2, 18, 30, (float)ship->wake.gauge * share,
                                 (float)(look->lost * look->loss_left) / GAUGE_LOSS_TICKS * share, colour});
    paint_record(painter, 75, tr(painter, "LONGEST ARC"), ship->tally.longest_arc);
    paint_record(painter, 99, tr(painter, "WAKE SCORE"), ship->wake_score);
}

// Up to three icons; beyond that, one icon and the number, of which INT32_MAX is no limit.
static void paint_stock(const Painter *painter, FramePoint at, const char *label, const Model *model, float size,
                        int32_t count)
{
    const int32_t frame = model ? model->layout.frames / 2 : 0;
    paint_text(painter, at.x, at.y, style_label(COLOUR_LABEL, TEXT_LEFT), label);
    for (int32_t i = 0; i < (count > ICONS_SHOWN ? 1 : ICONS_SHOWN); i++) {
        paint_model(painter, model, frame, at.x + 22 + (float)i * 52, at.y + 38, size,
                    i < count ? COLOUR_WHITE : 0x80304058U);
    }
    if (count > ICONS_SHOWN) {
        paint_text(painter, at.x + 58, at.y + 38, (TextStyle){.size = count == INT32_MAX ? 20 : 28, COLOUR_TEXT},
                   count == INT32_MAX ? tr(painter, "No limit") : words_format("\xC3\x97 %d", count).text);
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
    const bool compact = painter->frame->world->progress.has_wake; // the Wake's panel takes the portrait's room
    paint_panel(painter, compact ? 146 : 262, tr(painter, "HULL"),
                words_format("%d / %d", ship->hull.points, ship->hull.full).text,
                look->hurt > 0 ? COLOUR_DANGER : player_colour(painter->player));
    if (look->hurt > 0) {
        paint_text(painter, 200, 14, style_label(COLOUR_DANGER, TEXT_CENTRE),
                   words_format("-%d", look->last_damage).text);
    }
    paint_gauge(painter, (Gauge){PANEL_INSET, compact ? 38 : 44, INNER - 4, compact ? 20 : 24, 20, share,
                                 look->hull_trail, hull_colour(share)});
    paint_stock(painter, compact ? (FramePoint){PANEL_INSET, 76} : (FramePoint){206, 98}, tr(painter, "SHIPS"), model,
                0.8f, ships_are_endless(painter->frame) ? INT32_MAX : ship->reserve);
    paint_stock(painter, (FramePoint){206, compact ? 76 : 184}, tr(painter, "BOMBS"), painter->art->props[PROP_BOMB],
                1.55f, ship->bombs);
    if (compact) {
        return;
    }

    const Colour state = share > 0.34f ? COLOUR_ACCENT : COLOUR_DANGER;
    paint_figure(painter, FIGURE_CIRCLE, 26, 96, 144, 144, colour_faded(state, 0.3f));
    paint_figure(painter, FIGURE_CIRCLE, 46, 116, 104, 104, colour_faded(state, 0.3f));
    paint_sprite(painter, figure_sprite(painter, FIGURE_ARC, 158, 158, percent), 19, 89, state);
    paint_glow(painter, 98, 168, 190, share > 0.34f ? 0xA01450FFU : 0xA0FF2010U);
    paint_model(painter, model, model ? model->layout.frames / 2 : 0, 98, 168, 2,
                ship_is_present(ship) ? COLOUR_WHITE : 0xA0404858U);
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

// In the heading, from the right. More than eight overlap, to keep clear of its title.
static void paint_upgrades(const Painter *painter)
{
    const Content *content = painter->frame->content;
    int32_t count = 0;
    for (int32_t i = 0; i < content_count(content, KIND_UPGRADE); i++) {
        count += (ship_of(painter)->upgrades >> i & 1) != 0;
    }
    const float pitch = 28.0f * 7 / (float)int_max(count - 1, 7);
    float x = RIGHT - 14;
    for (int32_t i = 0; i < content_count(content, KIND_UPGRADE); i++) {
        if (ship_of(painter)->upgrades >> i & 1) {
            paint_model(painter, art_model(painter->art, content, content->upgrades[i].model), 0, x, 14, 0.42f,
                        COLOUR_WHITE);
            x -= pitch;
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
                 share < 1 ? words_format("%d%%", (int32_t)(share * 100)).text : tr(painter, "{a weapon}READY"),
                 (Gauge){76, 16, RIGHT - 76, 10, 16, share, 0, share < 1 ? COLOUR_ACCENT : COLOUR_GOLD});
}

void panel_extra_ship(const Painter *painter)
{
    const ModeDef *mode = frame_mode(painter->frame);
    if (mode && (mode->reserve != NOT_FOUND || mode->respawns)) { // no score earns one
        return;
    }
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
