// The screens that cover the field: where each has its heading and its menu, and what else it shows.
#include "menus.h"

#include <math.h>

enum { ROW_PITCH = 23 };

static const float MIDDLE = FIELD_WIDTH / 2.0f;

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): its fields go from the top of the screen down
typedef struct Page {
    float heading_y;
    int32_t heading_size;
    MenuLayout menu;
    void (*paint)(const Painter *painter); // may be null
    Colour colour;                         // of the heading's light; 0 is the usual
} Page;

static void paint_logo(const Painter *painter)
{
    const Model *logo = painter->art->props[PROP_LOGO];
    paint_sprite(painter, art_sprite(painter->art, logo, 0, painter->unit * 500 / (float)logo->cell_width), MIDDLE, 116,
                 COLOUR_WHITE);
}

// A column of figures, which ends at x.
static void paint_figures(const Painter *painter, const Ship *ship, float x, float top, Colour colour)
{
    const int32_t seconds = painter->frame->world->progress.tick / TICKS_PER_SECOND;
    const Words figures[] = {
        words_number(ship->tally.kills), words_number(ship->tally.best_chain), words_number(ship->tally.longest_arc),
        words_number(ship->tally.hits),  words_number(ship->tally.deaths),     words_duration(seconds),
    };
    for (int32_t i = 0; i < COUNT_OF(figures); i++) {
        paint_text(painter, x, top + ROW_PITCH * (float)i, (TextStyle){.size = 18, colour, TEXT_RIGHT},
                   figures[i].text);
    }
}

static void paint_tally(const Painter *painter)
{
    const float top = 176;
    static const char *const LABELS[] = {PHRASE("ENEMIES DOWN"), PHRASE("BEST CHAIN"), PHRASE("LONGEST ARC"),
                                         PHRASE("HITS TAKEN"),   PHRASE("SHIPS LOST"), PHRASE("TIME")};
    const Ship *ships = painter->frame->world->ships;
    const float half = has_two_players(painter->frame) ? 170 : 130;
    paint_line(painter, top, 36, 2, COLOUR_GOLD, words_number(ships[0].score + ships[1].score).text);
    for (int32_t i = 0; i < COUNT_OF(LABELS); i++) {
        paint_text_within(painter, MIDDLE - half, top + 44 + ROW_PITCH * (float)i, 190,
                          (TextStyle){14, 0xFFA0B8D0U, .spacing = 2}, tr(painter, LABELS[i]));
    }
    if (has_two_players(painter->frame)) {
        paint_figures(painter, &ships[0], MIDDLE + half - 76, top + 44, player_colour(0));
        paint_figures(painter, &ships[1], MIDDLE + half, top + 44, player_colour(1));
    } else {
        paint_figures(painter, &ships[0], MIDDLE + half, top + 44, COLOUR_TEXT);
    }
}

static void paint_name(const Painter *painter)
{
    const bool caret = painter->frame->screen_ticks / 30 % 2 == 0;
    const TextStyle style = {.size = 28, COLOUR_WHITE, TEXT_CENTRE};
    const char *name = painter->frame->menu->typed.text;
    paint_plate(painter, 40, 196, FIELD_WIDTH - 80, 60, COLOUR_PANEL, COLOUR_GOLD);
    paint_text_within(painter, MIDDLE, 226, FIELD_WIDTH - 110, style, name);
    if (caret) {
        paint_rect(painter, MIDDLE + fminf(text_width(painter, style, name), FIELD_WIDTH - 110) / 2 + 3, 211, 2, 30,
                   COLOUR_ACCENT);
    }
}

static void paint_guide(const Painter *painter)
{
    static void (*const PANELS[GUIDE_PAGES])(const Painter *painter) = {
        panel_lesson, panel_dangers, panel_controls, panel_pickups, panel_advice, panel_practice, panel_controls};
    const GuidePage page = painter->frame->menu->page;
    const float size = page == GUIDE_CONTROLS || page >= GUIDE_PRACTICE ? 0.9f : 1.15f;
    Painter panel = painter_at(painter, MIDDLE - PANEL_WIDTH * size / 2, 86);
    panel.unit *= size;
    panel.player = page == GUIDE_SECOND_PLAYER;
    PANELS[page](&panel);
}

// While its buttons are put away, only the timeline stays.
static void paint_transport(const Painter *painter)
{
    const Menu *menu = painter->frame->menu;
    if (menu->count == 0) {
        const Painter line = painter_at(painter, 14, FIELD_HEIGHT - 4);
        timeline_paint(&line, FIELD_WIDTH - 28, false);
        return;
    }
    paint_rect(painter, 0, VIEWER_TOP, FIELD_WIDTH + 1, FIELD_HEIGHT, 0xB8050B16U);
    paint_text(painter, 14, VIEWER_TOP + 13, (TextStyle){.size = 14, COLOUR_TEXT}, menu->items[0].value.text);
    paint_block(painter, FIELD_WIDTH - 14, VIEWER_TOP + 13, 320, 24, (TextStyle){.size = 12, 0xFFA0B8D0U, TEXT_RIGHT},
                menu->hint.text);
}

static void paint_progress(const Painter *painter)
{
    paint_gauge(painter, (Gauge){MIDDLE - 170, 284, 340, 16, 24, painter->frame->menu->progress, 0, COLOUR_ACCENT});
}

// The seconds that are left, each fading as it passes. It is high on the field, where it hides little that matters; but
// between stages it is higher still, above the results and the upgrades.
static void paint_countdown(const Painter *painter, int32_t ticks)
{
    const float left = (float)((ticks - 1) % TICKS_PER_SECOND + 1) / TICKS_PER_SECOND;
    const float y = painter->frame->world->progress.phase == PHASE_PLAYING ? 190 : 35;
    paint_glow(painter, MIDDLE, y, 150, colour_faded(COLOUR_ACCENT, 0.5f * left));
    paint_line(painter, y, 72, 0, colour_faded(COLOUR_WHITE, 0.4f + 0.6f * left),
               words_number((ticks - 1) / TICKS_PER_SECOND + 1).text);
}

static const Page PAGES[SCREEN_COUNT] = {
    [SCREEN_TITLE] = {.menu = {200, 260, 39, 0, .bottom = 0}, paint_logo},
    [SCREEN_HANGAR] = {.menu = {388, 380, 44, 0, .bottom = 0}, hangar_paint},
    [SCREEN_PAUSED] = {110, 42, {176, 320, 41, 0, .bottom = 0}, NULL, 0},
    [SCREEN_RESTART] = {200, 36, {290, 320, 44, 0, .bottom = 0}, NULL, 0},
    [SCREEN_WON] = {100, 42, {366, 280, 42, 0, .bottom = 0}, paint_tally, COLOUR_GOLD},
    [SCREEN_LOST] = {100, 42, {362, 280, 40, 0, .bottom = 0}, paint_tally, COLOUR_DANGER},
    [SCREEN_ONLINE] = {100, 36, {300, 340, 44, 0, .bottom = 0}, explanation_paint, 0},
    [SCREEN_JOIN] = {70, 32, {372, 300, 44, 0, .bottom = 0}, entry_paint, 0},
    [SCREEN_RELAY] = {70, 32, {372, 300, 44, 0, .bottom = 0}, entry_paint, 0},
    [SCREEN_LOBBY] = {.menu = {400, 380, 41, 0, .bottom = 0}, lobby_paint},
    [SCREEN_OWN_NAME] = {100, 36, {282, 400, 42, 0, .bottom = 0}, paint_name, 0},
    [SCREEN_PARTED] = {100, 36, {300, 320, 44, 0, .bottom = 0}, explanation_paint, COLOUR_AMBER},
    [SCREEN_CHALLENGES] = {40, 28, {84, 448, 42, 0, .bottom = 0}, NULL, 0},
    [SCREEN_MISSIONS] = {36, 28, {72, 448, 38, 35, .bottom = 450}, missions_paint, COLOUR_GREEN},
    [SCREEN_BRIEFING] = {42, 32, {400, 380, 40, 0, .bottom = 0}, briefing_paint, COLOUR_GREEN},
    [SCREEN_RESULTS] = {.menu = {432, 300, 42, 0, .bottom = 0}, outcome_paint},
    [SCREEN_RECORDS] = {36, 28, {382, 448, 40, 45, .bottom = 0}, records_paint, COLOUR_GOLD},
    [SCREEN_NAME] = {100, 36, {282, 400, 42, 0, .bottom = 0}, paint_name, COLOUR_GOLD},
    [SCREEN_HOW_TO_PLAY] = {42, 28, {548, 336, 39, 0, .bottom = 0}, paint_guide, 0},
    [SCREEN_CREDITS] = {52, 28, {566, 260, 41, 0, .bottom = 0}, credits_paint, 0},
    [SCREEN_OPTIONS] = {84, 32, {134, 420, 42, 0, .bottom = 0}, NULL, 0},
    [SCREEN_DISPLAY] = {84, 32, {146, 420, 44, 0, .bottom = 0}, NULL, 0},
    [SCREEN_COMFORT] = {84, 32, {146, 420, 44, 0, .bottom = 0}, NULL, 0},
    [SCREEN_KEYS] = {42, 28, {88, 448, 36, 0, .bottom = 0}, NULL, 0},
    [SCREEN_SCORES] = {36, 28, {98, 448, 36, 36, .bottom = 0}, NULL, COLOUR_GOLD},
    [SCREEN_REPLAYS] = {36, 28, {100, 448, 40, 50, .bottom = 0}, NULL, 0},
    [SCREEN_CAMPAIGNS] = {36, 28, {100, 448, 40, 50, .bottom = 0}, NULL, 0},
    [SCREEN_FILE] = {150, 28, {230, 448, 44, 56, .bottom = 0}, NULL, 0},
    [SCREEN_DROPPED] = {150, 28, {230, 448, 44, 56, .bottom = 0}, NULL, 0},
    [SCREEN_RESUMING] = {220, 32, {340, 260, 44, 0, .bottom = 0}, paint_progress, 0},
    [SCREEN_VIEWER] = {.menu = {VIEWER_TOP + 24, FIELD_WIDTH - 28, 30, 0, .bottom = FIELD_HEIGHT + 1}, paint_transport},
    [SCREEN_PRACTICE] = {84, 32, {146, 448, 44, 0, .bottom = 0}, NULL, 0},
    [SCREEN_CONSOLE] = {.paint = console_paint},
    [SCREEN_PACKS] = {36, 28, {254, 448, 38, 44, .bottom = 0}, showcase_paint, 0},
    [SCREEN_INSTALL] = {120, 28, {366, 320, 44, 0, .bottom = 0}, showcase_paint, 0},
    [SCREEN_FAULTS] = {42, 28, {500, 280, 42, 0, .bottom = 0}, faults_paint, COLOUR_DANGER},
};

static void paint_hint(const Sheet *sheet, Colour colour, const char *text)
{

    const bool on_phone = sheet->rows.least_pitch > 0;
    paint_sentence(&sheet->hint, on_phone ? 0 : 2, on_phone ? 48 : 34, on_phone ? 16 : 14, colour, text);
}

static void paint_page(const Sheet *sheet, MenuPlaces *places)
{
    const Painter *painter = &sheet->page;
    const Frame *frame = painter->frame;
    const Page *page = &PAGES[frame->screen];
    const Menu *menu = frame->menu;
    const bool covers = frame->screen != SCREEN_VIEWER && frame->screen != SCREEN_CONSOLE;
    const bool shows_field =
        frame->screen == SCREEN_TITLE || frame->screen == SCREEN_HANGAR || frame->screen == SCREEN_COMFORT;
    if (covers && (!menu || menu->count > 0)) {
        draw_rect(painter->list, DEPTH_SCREENS, sheet->veiled, shows_field ? 0x70030814U : COLOUR_VEIL, BLEND_OVER);
    }
    if (page->heading_size > 0) {
        const char *outcome = frame->screen != SCREEN_WON                        ? tr(painter, "GAME OVER")
                              : is_in_earned_stage(frame->world, frame->content) ? tr(painter, "TRUE CLEAR")
                                                                                 : tr(painter, "VICTORY");
        const float rule =
            paint_heading(painter, page->heading_y, page->heading_size, page->colour ? page->colour : COLOUR_ACCENT,
                          page->paint == paint_tally ? outcome : menu->heading.text);
        paint_sentence(painter, rule + 22, 32, 15, COLOUR_GOLD, menu ? menu->note.text : "");
    }
    if (page->paint) {
        Frame shown = *frame;
        shown.content = menu && menu->catalogue ? menu->catalogue : frame->content; // the game behind may have another
        Painter own = painter_at(painter, 0, menu && menu->count > 0 ? sheet->drop : 0);
        own.frame = &shown;
        page->paint(&own);
    }
    if (menu) {
        menu_paint(sheet, places);
    }
    if (menu && covers && !frame->message) {
        if (menu->hint.text[0] && !frame->demonstration && !frame->touch.shown) { // the ship's gauges may lie under it
            paint_rect(painter, 0, HINT_Y - 14, FIELD_WIDTH + 1, FIELD_HEIGHT - HINT_Y + 15, 0xFF030814U);
        }
        paint_hint(sheet, menu->warns ? COLOUR_DANGER : 0xFFC8D8E8U, menu->hint.text);
    }
}

// In a game it is far from the ship, and under the bullets. On a menu it takes the hint's place, which has room
// for two lines; a longer one covers the heading, so that it hides no row.
static void paint_message(const Painter *over_field, const Sheet *sheet, const char *text)
{
    const float pitch = 18;
    const bool in_game = field_is_uncovered(over_field->frame);
    const TextStyle style = {.size = 14};
    const Wrapped wrapped = text_wrap(in_game ? over_field : &sheet->hint, style, FIELD_WIDTH - 2 * FIELD_MARGIN, text);
    const float more = pitch * (float)(wrapped.count - 1);
    const Painter band = in_game             ? painter_at(over_field, 0, 142)
                         : wrapped.count > 2 ? painter_at(&sheet->page, 0, 13)
                                             : painter_at(&sheet->hint, 0, 8 - more);
    paint_rect(&band, 0, -13, FIELD_WIDTH + 1, 26 + more, in_game ? COLOUR_PANEL : 0xFF050B16U);
    for (int32_t i = 0; i < wrapped.count; i++) {
        paint_line(&band, pitch * (float)i, style.size, 0, COLOUR_AMBER, wrapped.lines[i].text);
    }
}

void screens_paint(const Painter *over_field, const Layout *layout, MenuPlaces *places)
{
    const Painter painter = painter_on(over_field, DEPTH_SCREENS);
    const Frame *frame = painter.frame;
    const Sheet sheet = sheet_for(&painter, layout, PAGES[frame->screen].menu);
    places->count = 0;
    if (frame->screen != SCREEN_PLAY && frame->screen != SCREEN_ENDING) {
        paint_page(&sheet, places);
    }
    if (frame->screen == SCREEN_PLAY && frame->countdown > 0) {
        paint_countdown(over_field, frame->countdown);
    }
    if (frame->times) {
        graph_paint(&painter);
    }
    if (frame->message) {
        paint_message(over_field, &sheet, frame->message);
    }
}
