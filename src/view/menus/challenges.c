// The cards from which a challenge is chosen, a mission's briefing, and the sheet of records.
#include "menus.h"

#include <math.h>
#include <string.h>

enum { LEFT = 16, WIDTH = FIELD_WIDTH - 2 * LEFT, INSET = 16, EMBLEM_SIZE = 64, ASIDE_WIDTH = 150 };

static const float MIDDLE = FIELD_WIDTH / 2.0f;

static void paint_ring(const Painter *painter, int32_t percent, Colour colour)
{
    const float half = EMBLEM_SIZE / 2.0f;
    paint_figure(painter, FIGURE_CIRCLE, 5 - half, 5 - half, EMBLEM_SIZE - 10, EMBLEM_SIZE - 10,
                 colour_faded(colour, 0.4f));
    paint_sprite(painter, figure_sprite(painter, FIGURE_ARC, EMBLEM_SIZE, EMBLEM_SIZE, percent), -half, -half, colour);
}

// The first that has a schematic, which marks a stage's great one, or else the first of all.
static void paint_a_boss(const Painter *painter)
{
    const Content *content = painter->frame->content;
    const EnemyDef *chosen = NULL;
    for (const EnemyDef *def = content->enemies; def < content->enemies + content_count(content, KIND_ENEMY); def++) {
        const bool better = !chosen || (chosen->schematic_model == NOT_FOUND && def->schematic_model != NOT_FOUND);
        chosen = def->boss && def->model != NOT_FOUND && better ? def : chosen;
    }
    const Model *model = art_model(painter->art, content, chosen ? chosen->model : NOT_FOUND);
    if (model) {
        const float scale = painter->unit * (EMBLEM_SIZE + 16) / (float)int_max(model->cell_width, model->cell_height);
        paint_sprite(painter, art_sprite(painter->art, model, 0, scale), 0, 0, COLOUR_WHITE);
    }
}

// About the painter's origin.
static void paint_emblem(const Painter *painter, const MenuItem *item, Colour colour)
{
    switch (item->emblem) {
    case EMBLEM_CLOCK:
        paint_ring(painter, 75, colour);
        paint_text_within(painter, 0, 0, 44, (TextStyle){.size = 19, COLOUR_TEXT, TEXT_CENTRE}, item->legend.text);
        break;
    case EMBLEM_BOSS:
        paint_ring(painter, 100, colour_faded(colour, 0.6f));
        paint_a_boss(painter);
        break;
    case EMBLEM_MEDALS:
        paint_medal(painter, -22, 12, 32, MEDAL_BRONZE, true);
        paint_medal(painter, 22, 12, 32, MEDAL_SILVER, true);
        paint_medal(painter, 0, -6, 46, MEDAL_GOLD, true);
        break;
    case EMBLEM_CALENDAR:
        paint_plate(painter, -28, -28, 56, 58, COLOUR_WELL, colour);
        paint_rect(painter, -28, -17, 56, 2, colour);
        paint_rect(painter, -16, -33, 4, 11, COLOUR_TEXT);
        paint_rect(painter, 6, -33, 4, 11, COLOUR_TEXT);
        paint_text_within(painter, 0, 7, 48, (TextStyle){.size = 32, COLOUR_TEXT, TEXT_CENTRE}, item->legend.text);
        break;
    case EMBLEM_SHIP:
        paint_ring(painter, 100, colour_faded(colour, 0.6f));
        paint_ship_portrait(painter, &painter->frame->content->ships[0], 0, -4, 0.8f);
        break;
    }
}

// A second detail goes under the first. Returns the width.
static float paint_aside(const Painter *painter, float right, float y, Colour colour, const char *text)
{
    const TextStyle style = {.size = 13, colour, TEXT_RIGHT};
    const char *dot = strstr(text, DETAIL_DOT);
    if (!dot) {
        return paint_text_within(painter, right, y, ASIDE_WIDTH, style, text);
    }
    const Words first = words_format("%.*s", (int)(dot - text), text);
    return fmaxf(paint_text_within(painter, right, y - 8, ASIDE_WIDTH, style, first.text),
                 paint_text_within(painter, right, y + 6, ASIDE_WIDTH, style, dot + strlen(DETAIL_DOT)));
}

void card_paint(const Painter *painter, const MenuItem *item, float width, float height, bool selected)
{
    const Colour colour = emblem_colour(item->emblem);
    const Painter emblem = painter_at(painter, 54, 0);
    const float x = 108;
    const float right = width - INSET;
    const float top = -height / 2;
    paint_plate(painter, 0, top, width, height, selected ? colour_mixed(0xF0050B16U, colour, 0.2f) : COLOUR_PANEL,
                selected ? colour : COLOUR_EDGE);
    paint_glow(&emblem, 0, 0, 130, colour_faded(colour, selected ? 0.55f : 0.22f));
    paint_emblem(&emblem, item, colour);
    const float used = paint_aside(painter, right - 6, top + 21, colour, item->aside.text);
    paint_text_within(painter, x, top + 20, right - x - used - 16,
                      (TextStyle){21, selected ? COLOUR_WHITE : COLOUR_TEXT, .spacing = 3},
                      capitals(painter, item->label.text).text);
    paint_paragraph(painter, x, top + 44, right - x, 2, (TextStyle){.size = 14, selected ? COLOUR_TEXT : COLOUR_QUIET},
                    item->detail.text);
    paint_text_within(painter, x, top + height - 16, right - x,
                      (TextStyle){.size = 14, item->lit ? COLOUR_GOLD : COLOUR_LABEL}, item->value.text);
}

static Words words_of_terms(const Painter *painter, const ModeDef *mission)
{
    static const char *const RESTRICTIONS[] = {[WITHOUT_SHOTS] = PHRASE("No shots"),
                                               [WITHOUT_BOMBS] = PHRASE("No bombs"),
                                               [WITHOUT_LIGHTNING] = PHRASE("No lightning"),
                                               [WITHOUT_FOCUS] = PHRASE("No focus")};
    Words terms = words_format("%s", tr(painter, painter->frame->content->ships[mission->ship].title));
    add_detail(&terms, mission->clock > 0 ? words_duration(mission->clock / TICKS_PER_SECOND).text : "");
    for (int32_t i = 0; i < COUNT_OF(RESTRICTIONS); i++) {
        add_detail(&terms, mission->without & BIT(i) ? tr(painter, RESTRICTIONS[i]) : "");
    }
    return terms;
}

// What is counted, the player's best, and under them the three medals.
static void paint_goal(const Painter *painter, float y, float medal_size)
{
    const Menu *menu = painter->frame->menu;
    const ModeDef *mission = menu->mission;
    const Painter marks = painter_at(painter, LEFT + INSET, y + 16 + medal_size / 2);
    const Words best = words_of_figure(mission->measure, menu->best.figure);
    const Words goal =
        WORDS_FILL(mission->least ? tr(painter, "{1}, at most") : "{1}", tr(painter, figure_title(mission)));
    paint_rect(painter, LEFT + INSET, y - 15, WIDTH - 2 * INSET, 1, COLOUR_EDGE);
    paint_text_within(painter, LEFT + INSET, y, 240, (TextStyle){12, COLOUR_GREEN, .spacing = 2},
                      capitals(painter, goal.text).text);
    paint_text_within(painter, LEFT + WIDTH - INSET, y, 160, (TextStyle){12, COLOUR_GOLD, TEXT_RIGHT, .spacing = 1},
                      menu->best.any ? WORDS_FILL(tr(painter, "BEST {1}"), best.text).text : "");
    paint_medal_marks(&marks, WIDTH - 2 * INSET, medal_size, mission, menu->best.medal);
}

void missions_paint(const Painter *painter)
{
    const ModeDef *mission = painter->frame->menu->mission;
    if (mission) {
        paint_plate(painter, LEFT, 452, WIDTH, 148, COLOUR_PANEL, COLOUR_EDGE);
        paint_paragraph(painter, LEFT + INSET, 472, WIDTH - 2 * INSET, 3, (TextStyle){.size = 15, COLOUR_TEXT},
                        tr(painter, mission->briefing));
        paint_goal(painter, 544, 28);
    }
}

void briefing_paint(const Painter *painter)
{
    const ModeDef *mission = painter->frame->menu->mission;
    paint_plate(painter, LEFT, 112, WIDTH, 276, COLOUR_PANEL, COLOUR_EDGE);
    paint_glow(painter, 76, 176, 150, 0xA01450FFU);
    paint_ship_portrait(painter, &painter->frame->content->ships[mission->ship], 76, 168, 1.2f);
    paint_paragraph(painter, 136, 138, LEFT + WIDTH - INSET - 136, 4, (TextStyle){.size = 17, COLOUR_TEXT},
                    tr(painter, mission->briefing));
    paint_block(painter, 136, 238, LEFT + WIDTH - INSET - 136, 34, (TextStyle){.size = 14, COLOUR_AMBER},
                words_of_terms(painter, mission).text);
    paint_line_with_keys(painter, 272, (TextStyle){.size = 14, COLOUR_QUIET}, 1,
                         tr(painter, "Fire {fire}     Bomb {bomb}     Charge {charge}     Focus {focus}"));
    paint_goal(painter, 310, 40);
}

// A plate with a title, and a note at the title's right.
static void paint_section(const Painter *painter, float y, float height, Colour colour, const char *title,
                          const char *note)
{
    paint_plate(painter, LEFT, y, WIDTH, height, COLOUR_PANEL, COLOUR_EDGE);
    paint_text_within(painter, LEFT + INSET, y + 16, *note ? 110 : 90, (TextStyle){13, colour, .spacing = 2}, title);
    paint_text_within(painter, LEFT + WIDTH - INSET - 4, y + 16, 290, (TextStyle){.size = 13, COLOUR_QUIET, TEXT_RIGHT},
                      note);
}

static void paint_clears(const Painter *painter, const RecordSheet *sheet, float top)
{
    const Content *content = painter->frame->content;
    const int32_t ships = int_min(content_count(content, KIND_SHIP), SHEET_SIDE);
    const int32_t difficulties = int_min(content_count(content, KIND_DIFFICULTY), SHEET_SIDE);
    const float across = (WIDTH - 110) / (float)ships;
    const float down = 96 / (float)int_max(difficulties, 4);
    paint_section(painter, top, 132, COLOUR_ACCENT, tr(painter, "CLEARS"), "");
    for (int32_t ship = 0; ship < ships; ship++) {
        const float x = LEFT + 102 + across * ((float)ship + 0.5f);
        paint_text_within(painter, x, top + 16, across - 8, (TextStyle){.size = 13, COLOUR_QUIET, TEXT_CENTRE},
                          tr(painter, content->ships[ship].title));
        for (int32_t difficulty = 0; difficulty < difficulties; difficulty++) {
            const float y = top + 30 + down * ((float)difficulty + 0.5f);
            const int32_t stage = sheet->campaigns[difficulty][ship].stage;
            const Clear clear = sheet->campaigns[difficulty][ship].clear;
            const Colour colour = clear == CLEAR_TRUE ? COLOUR_GOLD : clear == CLEAR_WON ? COLOUR_GREEN : COLOUR_QUIET;
            const char *text = clear == CLEAR_TRUE  ? PHRASE("True clear")
                               : clear == CLEAR_WON ? PHRASE("Won")
                                                    : PHRASE("Stage {1}");
            paint_figure(painter, FIGURE_PLATE, x - across / 2 + 2, y - down / 2 + 2, across - 4, down - 4,
                         clear == CLEAR_NONE ? COLOUR_WELL : colour_faded(colour, 0.25f));
            paint_text_within(painter, x, y, across - 7, (TextStyle){.size = 12, colour, TEXT_CENTRE},
                              stage > 0 ? WORDS_FILL(tr(painter, text), words_number(stage).text).text : "");
            paint_text_within(painter, LEFT + INSET, y, 84, (TextStyle){.size = 14, COLOUR_TEXT},
                              ship == 0 ? tr(painter, content->difficulties[difficulty].title) : "");
        }
    }
}

static void paint_medal_wall(const Painter *painter, const RecordSheet *sheet, float top)
{
    const int32_t count = int_min(sheet->mission_count, SHEET_MEDALS);
    const int32_t rows = count > 40 ? 4 : 2;
    const int32_t columns = int_max(15, (count + rows - 1) / rows);
    const float pitch = (WIDTH - 2 * INSET) / (float)columns;
    const float down = 60 / (float)rows;
    paint_section(painter, top, 98, COLOUR_GREEN, tr(painter, "MEDALS"),
                  words_of_medals(sheet, painter->frame->phrases).text);
    for (int32_t i = 0; i < count; i++) {
        const int32_t row = i / columns;
        paint_medal(painter, LEFT + INSET + pitch * ((float)(i % columns) + 0.5f),
                    top + 30 + down * ((float)row + 0.5f), floorf(fminf(pitch, down)) - 3, sheet->medals[i], true);
    }
}

void records_paint(const Painter *painter)
{
    const RecordSheet *sheet = painter->frame->menu->records;
    paint_plate(painter, LEFT, 74, WIDTH, 56, COLOUR_PANEL, COLOUR_EDGE);
    paint_glow(painter, MIDDLE, 102, 170, colour_faded(COLOUR_GOLD, sheet->longest_arc > 0 ? 0.35f : 0));
    paint_text_within(painter, LEFT + INSET, 102, 150, (TextStyle){13, COLOUR_GOLD, .spacing = 2},
                      tr(painter, "LONGEST ARC"));
    paint_text_within(painter, MIDDLE, 102, 110, (TextStyle){38, COLOUR_TEXT, TEXT_CENTRE, .spacing = 2},
                      words_number(sheet->longest_arc).text);
    paint_text_within(painter, LEFT + WIDTH - INSET - 4, 102, 140, (TextStyle){.size = 13, COLOUR_QUIET, TEXT_RIGHT},
                      sheet->arc_set_in.text);
    paint_clears(painter, sheet, 136);
    paint_medal_wall(painter, sheet, 274);
}
