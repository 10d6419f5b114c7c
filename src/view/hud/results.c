// What a cleared stage has earned.
#include "hud.h"

enum {
    TOP = 120,
    ROWS_TOP = TOP + 78,
    ROW_PITCH = 21,
    ROW_TICKS = 11, // from one row's appearing to the next's
    TOTAL_Y = ROWS_TOP + EARNING_COUNT * ROW_PITCH + 10,
    GRADE_Y = TOTAL_Y + 58,
    GRADE_TICKS = 20 + (EARNING_COUNT + 3) * ROW_TICKS,
    BOTTOM = GRADE_Y + 72,
};

const char *earning_title(Earning earning)
{
    static const char *const TITLES[EARNING_COUNT] = {
        [EARNED_KILLS] = PHRASE("KILLS"),     [EARNED_PICKUPS] = PHRASE("PICK-UPS"), [EARNED_WAKE] = PHRASE("WAKE"),
        [EARNED_ATTACKS] = PHRASE("ATTACKS"), [EARNED_HULL] = PHRASE("HULL"),        [EARNED_BOMBS] = PHRASE("BOMBS"),
        [EARNED_UNHIT] = PHRASE("NO HITS"),
    };
    return TITLES[earning];
}

static const struct {
    const char *letter;
    Colour colour;
} GRADES[] = {
    [GRADE_D] = {"D", COLOUR_LABEL},  [GRADE_C] = {"C", COLOUR_TEXT}, [GRADE_B] = {"B", COLOUR_GREEN},
    [GRADE_A] = {"A", COLOUR_ACCENT}, [GRADE_S] = {"S", COLOUR_GOLD},
};

static void paint_bonus(const Painter *painter, int32_t player, float x, float opacity)
{
    const World *world = painter->frame->world;
    const Ship *ship = &world->ships[player];
    const int64_t counted = ship->bonus * int_clamp(world->progress.phase_ticks - 40, 0, 60) / 60;
    const Colour label = has_two_players(painter->frame) ? player_colour(player) : COLOUR_LABEL;
    paint_text_within(painter, x, 266, FIELD_WIDTH / 2.0f - FIELD_MARGIN,
                      (TextStyle){12, colour_faded(label, opacity), TEXT_CENTRE, .spacing = 2},
                      ship->bonus > 0 && ship->tally.hits == ship->hits_before_stage
                          ? tr(painter, "HULL, BOMBS, NO HITS")
                          : tr(painter, "HULL AND BOMBS"));
    paint_text(painter, x, 294, (TextStyle){28, colour_faded(COLOUR_GOLD, opacity), TEXT_CENTRE, .spacing = 2},
               words_format("+%s", words_number(counted).text).text);
}

// Rules with no Wake give no grade, and only the bonus is shown.
static void paint_bonuses(const Painter *painter, const StageDef *stage, float opacity)
{
    const int32_t players = 1 + has_two_players(painter->frame);
    paint_banner(painter, 190, 166, COLOUR_GOLD, opacity);
    paint_line(painter, 226, 36, 5, colour_faded(COLOUR_TEXT, opacity), tr(painter, "STAGE CLEAR"));
    for (int32_t player = 0; player < players; player++) {
        paint_bonus(painter, player, FIELD_WIDTH * ((float)player + 0.5f) / (float)players, opacity);
    }
    paint_sentence(painter, 333, 34, 14, colour_faded(0xFFB8CCE0U, opacity), tr(painter, stage->debriefing));
}

// How far a row has been counted up, from 0 to ROW_TICKS.
static int32_t counted(const Painter *painter, int32_t row)
{
    return int_clamp(painter->frame->world->progress.phase_ticks - 20 - row * ROW_TICKS, 0, ROW_TICKS);
}

// It is stamped on, once the rows have been counted.
static void paint_grade(const Painter *painter, Grade grade, float x, float opacity)
{
    const float landed = unit_clamp((float)(painter->frame->world->progress.phase_ticks - GRADE_TICKS) / 10);
    if (grade != GRADE_NONE && landed > 0) {
        paint_glow(painter, x, GRADE_Y, 170, colour_faded(GRADES[grade].colour, 0.55f * opacity * landed));
        paint_text(painter, x, GRADE_Y,
                   (TextStyle){72, colour_faded(GRADES[grade].colour, opacity * landed), TEXT_CENTRE, .outline = true,
                               .scale = 2.2f - 1.2f * landed},
                   GRADES[grade].letter);
    }
}

static void paint_earnings(const Painter *painter, const StageDef *stage, int32_t player, float right, float opacity)
{
    const Ship *ship = &painter->frame->world->ships[player];
    const float room = 124;
    int64_t total = 0;
    if (has_two_players(painter->frame)) {
        paint_text(painter, right, ROWS_TOP - 18,
                   (TextStyle){12, colour_faded(player_colour(player), opacity), TEXT_RIGHT, .spacing = 2},
                   player ? tr(painter, "PLAYER 2") : tr(painter, "PLAYER 1"));
    }
    for (int32_t row = 0; row < EARNING_COUNT && counted(painter, row) > 0; row++) {
        const int64_t points = ship->earned[row] * counted(painter, row) / ROW_TICKS;
        total += points;
        paint_text_within(
            painter, right, (float)(ROWS_TOP + row * ROW_PITCH), room,
            (TextStyle){.size = 16, colour_faded(points > 0 ? COLOUR_TEXT : COLOUR_LABEL, opacity), TEXT_RIGHT},
            words_number(points).text);
    }
    paint_text_within(painter, right, TOTAL_Y, room,
                      (TextStyle){.size = 22, colour_faded(COLOUR_GOLD, opacity), TEXT_RIGHT},
                      words_number(total).text);
    paint_grade(painter, ship_grade(ship, stage), right - 48, opacity);
}

static void paint_account(const Painter *painter, const StageDef *stage, float opacity)
{
    const bool two = has_two_players(painter->frame);
    const float left = two ? 36 : 96;
    const float right = FIELD_WIDTH - left;
    const TextStyle label = {14, colour_faded(0xFFB8CCE0U, opacity), .spacing = 2};
    paint_rect(painter, 0, TOP, FIELD_WIDTH, BOTTOM - TOP, colour_faded(0x70050B16U, opacity));
    paint_banner(painter, TOP, BOTTOM - TOP, COLOUR_GOLD, opacity);
    paint_line(painter, TOP + 32, 34, 5, colour_faded(COLOUR_TEXT, opacity), tr(painter, "STAGE CLEAR"));
    for (int32_t row = 0; row < EARNING_COUNT; row++) {
        paint_text_within(painter, left, (float)(ROWS_TOP + row * ROW_PITCH), 140, label,
                          tr(painter, earning_title((Earning)row)));
    }
    paint_rect(painter, left, TOTAL_Y - 17, right - left, 1, colour_faded(COLOUR_LABEL, opacity));
    paint_text_within(painter, left, TOTAL_Y, 140, label, tr(painter, "TOTAL"));
    if (stage->par > 0) {
        paint_text_within(painter, left, GRADE_Y - 9, 140, label, tr(painter, "GRADE"));
        paint_text_within(painter, left, GRADE_Y + 11, 140,
                          (TextStyle){12, colour_faded(COLOUR_LABEL, opacity), .spacing = 1},
                          WORDS_FILL(tr(painter, "S NEEDS {1}"), words_number(stage->par).text).text);
    }
    paint_earnings(painter, stage, 0, two ? right - 134 : right, opacity);
    if (two) {
        paint_earnings(painter, stage, 1, right, opacity);
    }
    paint_sentence(painter, BOTTOM - 21, 34, 14, label.colour, tr(painter, stage->debriefing));
}

void results_paint(const Painter *painter)
{
    const Progress *progress = &painter->frame->world->progress;
    const StageDef *stage = &painter->frame->content->stages[progress->stage];
    (progress->has_wake ? paint_account : paint_bonuses)(painter, stage,
                                                         presence(progress->phase_ticks, RESULTS_TICKS));
}
