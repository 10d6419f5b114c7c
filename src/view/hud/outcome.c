// How a leg of a challenge ended, and how the whole did. The outcome comes up over the field as the last leg's rest
// goes on, and stays as it is when the menu joins it.
#include "hud.h"

#include "ionwake/game/date.h"

#include <math.h>

enum {
    BANNER_TICKS = 90, // of the last rest, before the outcome
    COUNT_TICKS = 40,  // in which its figures are counted up
    BODY_TOP = 206,
    BODY_HEIGHT = 196,
    SPLIT_ROWS = 8,
    LINE_Y = 412,
};

static const float MIDDLE = FIELD_WIDTH / 2.0f;

static const char *verdict_of(const Frame *frame)
{
    const ModeDef *mode = frame_mode(frame);
    const bool timed_out = mode->clock > 0 && world_clock(frame->world, frame->content) == 0;
    if (!world_is_cleared(frame->world, frame->content)) {
        return timed_out ? PHRASE("TIME UP") : mode->mission ? PHRASE("MISSION FAILED") : PHRASE("GAME OVER");
    }
    if (mode->mission) {
        return world_medal(frame->world, frame->content) == MEDAL_NONE ? PHRASE("NO MEDAL") : PHRASE("MISSION CLEAR");
    }
    return timed_out ? PHRASE("TIME UP") : PHRASE("ALL CLEAR");
}

// How far the outcome has been counted up, from 0 to 1.
static float counted(const Frame *frame)
{
    const Progress *progress = &frame->world->progress;
    const bool shown_in_rest = progress->phase == PHASE_WON && frame_mode(frame)->rest > BANNER_TICKS + COUNT_TICKS;
    const int32_t ticks = frame->screen == SCREEN_RESULTS ? frame->screen_ticks : progress->phase_ticks - BANNER_TICKS;
    return shown_in_rest ? 1 : unit_clamp((float)ticks / COUNT_TICKS);
}

static void paint_next_medal(const Painter *painter, const ModeDef *mission, Medal won)
{
    const Frame *frame = painter->frame;
    const int64_t figure = world_figure(frame->world, frame->content);
    const char *failure = world_failure(frame->world, frame->content);
    const int64_t needed = mission->medals[won == MEDAL_GOLD ? won : won + 1];
    const Words gap = words_of_figure(mission->measure, mission->least ? figure - needed : needed - figure);
    const char *next = tr(painter, medal_title(won == MEDAL_GOLD ? won : (Medal)(won + 1)));
    const char *advice = failure ? failure
                         : !world_is_cleared(frame->world, frame->content)
                             ? PHRASE("A medal needs you to come through to the end.")
                         : won == MEDAL_GOLD                                  ? PHRASE("There is no better medal.")
                         : mission->measure == MEASURE_TIME && mission->least ? PHRASE("{1} needs {2} seconds less.")
                         : mission->least                                     ? PHRASE("{1} needs {2} fewer.")
                                                                              : PHRASE("{1} needs {2} more.");
    paint_sentence(painter, BODY_TOP + 171, 40, 17, failure ? COLOUR_AMBER : COLOUR_TEXT,
                   failure ? tr(painter, advice) : WORDS_FILL(tr(painter, advice), next, gap.text).text);
}

// They light up in turn, and the best is the largest.
static void paint_medals(const Painter *painter, const ModeDef *mission)
{
    const Medal won = world_medal(painter->frame->world, painter->frame->content);
    for (int32_t medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++) {
        const float x = MIDDLE + 132 * (float)(medal - MEDAL_SILVER);
        const bool lit = medal <= (int32_t)won && counted(painter->frame) * (float)won >= (float)medal - 0.5f;
        const Colour colour = lit ? medal_colour((Medal)medal) : COLOUR_LABEL;
        paint_medal(painter, x, BODY_TOP + 54, lit && medal == (int32_t)won ? 88 : 60, (Medal)medal, lit);
        paint_text_within(painter, x, BODY_TOP + 113, 120, (TextStyle){12, colour, TEXT_CENTRE, .spacing = 3},
                          capitals(painter, tr(painter, medal_title((Medal)medal))).text);
        paint_text_within(painter, x, BODY_TOP + 133, 120, (TextStyle){.size = 19, colour, TEXT_CENTRE},
                          words_of_figure(mission->measure, mission->medals[medal]).text);
    }
    paint_next_medal(painter, mission, won);
}

typedef struct Account {
    Painter painter;
    float y;
} Account;

// With two players, each has a column.
static void add_row(Account *account, const char *label, int64_t first, int64_t second)
{
    const Painter *painter = &account->painter;
    const bool two = has_two_players(painter->frame);
    const float half = two ? 190 : 140;
    const float share = counted(painter->frame);
    paint_text_within(painter, MIDDLE - half, account->y, 160, (TextStyle){14, COLOUR_QUIET, .spacing = 2},
                      tr(painter, label));
    for (int32_t player = 0; player <= two; player++) {
        const int64_t number = player ? second : first;
        paint_text_within(painter, MIDDLE + half - (two && player == 0 ? 112.0f : 0), account->y, 104,
                          (TextStyle){.size = 17, two ? player_colour(player) : COLOUR_TEXT, TEXT_RIGHT},
                          words_number(share < 1 ? (int64_t)((float)number * share) : number).text);
    }
    account->y += 23;
}

// What each source paid is known only for the last leg, so a longer game shows how far it came instead.
static void paint_tally(const Painter *painter, const ModeDef *mode)
{
    const World *world = painter->frame->world;
    const Ship *a = &world->ships[0];
    const Ship *b = &world->ships[1];
    Account account = {*painter, BODY_TOP + 12};
    if (mode->endless || mode->leg_count > 1) {
        const char *place = painter->frame->content->stages[world->progress.stage].title;
        paint_line(painter, account.y, 12, 3, COLOUR_QUIET, tr(painter, "DISTANCE"));
        paint_line(painter, account.y + 26, 22, 1, COLOUR_TEXT,
                   words_format("%s \xC2\xB7 %s \xC2\xB7 %s", words_of_leg(painter).text,
                                capitals(painter, tr(painter, place)).text,
                                words_duration(world->progress.course.time / TICKS_PER_SECOND).text)
                       .text);
        account.y += 69;
        add_row(&account, PHRASE("WAKE SCORE"), a->wake_score, b->wake_score);
    } else {
        for (int32_t earning = 0; earning <= EARNED_ATTACKS; earning++) {
            add_row(&account, earning_title((Earning)earning), a->earned[earning], b->earned[earning]);
        }
        paint_rect(painter, MIDDLE - 140, account.y - 8, 280, 1, COLOUR_EDGE);
        account.y += 7;
    }
    add_row(&account, PHRASE("ENEMIES DOWN"), a->tally.kills, b->tally.kills);
    add_row(&account, PHRASE("BEST CHAIN"), a->tally.best_chain, b->tally.best_chain);
    add_row(&account, PHRASE("LONGEST ARC"), a->tally.longest_arc, b->tally.longest_arc);
    add_row(&account, PHRASE("HITS TAKEN"), a->tally.hits, b->tally.hits);
}

// More than fit in one column go in two.
static void paint_all_splits(const Painter *painter)
{
    const int32_t legs = legs_in_reach(painter->frame->world, painter->frame->content);
    const int32_t columns = legs > SPLIT_ROWS ? 2 : 1;
    const int32_t rows = int_min(SPLIT_ROWS, (legs + columns - 1) / columns);
    const float width = columns == 1 ? 320 : 214;
    for (int32_t column = 0; column < columns; column++) {
        const Painter table = painter_at(painter,
                                         columns == 1 ? MIDDLE - width / 2
                                         : column     ? MIDDLE + 10
                                                      : 16,
                                         BODY_TOP);
        paint_splits(&table, width, (float)BODY_HEIGHT / (float)int_max(rows, 7), columns == 1 ? 16 : 13,
                     first_split_shown(painter->frame, rows * columns) + column * rows, rows);
    }
}

static void paint_standing_line(const Painter *painter, const ModeDef *mode)
{
    const Ranking *ranking = &painter->frame->ranking;
    const Words before = words_of_figure(mode->measure, ranking->best.figure);
    Words line = ranking->new_best   ? words_format("%s", tr(painter, "NEW BEST"))
                 : ranking->best.any ? WORDS_FILL(tr(painter, "BEST {1}"), before.text)
                                     : (Words){""};
    if (ranking->rank > 0 && !mode->mission) {
        line = words_format("%s%s%s", WORDS_FILL(tr(painter, "RANK {1}"), words_number(ranking->rank).text).text,
                            line.text[0] ? "  \xC2\xB7  " : "", line.text);
    }
    paint_line(painter, 184, 14, 2, ranking->new_best ? COLOUR_GOLD : COLOUR_QUIET, line.text);
}

void outcome_paint(const Painter *painter)
{
    const Frame *frame = painter->frame;
    const ModeDef *mode = frame_mode(frame);
    const bool cleared = world_is_cleared(frame->world, frame->content);
    const Words title = capitals(painter, tr(painter, mode->title));
    const Words about = mode->dated ? date_words(frame->world->progress.course.date)
                                    : capitals(painter, tr(painter, figure_title(mode)));
    const int64_t figure = world_figure(frame->world, frame->content);
    paint_heading(painter, 58, 36, cleared ? COLOUR_GOLD : COLOUR_DANGER, tr(painter, verdict_of(frame)));
    paint_line(painter, 106, 14, 2, emblem_colour(mode_emblem(mode)),
               words_format("%s  \xC2\xB7  %s", title.text, about.text).text);
    paint_line(
        painter, 147, 48, 2, cleared || mode->endless ? COLOUR_GOLD : COLOUR_QUIET,
        words_of_figure(mode->measure, counted(frame) < 1 ? (int64_t)((float)figure * counted(frame)) : figure).text);
    paint_standing_line(painter, mode);
    if (mode->mission) {
        paint_medals(painter, mode);
    } else if (shows_splits(mode)) {
        paint_all_splits(painter);
    } else {
        paint_tally(painter, mode);
    }
    const char *failure = mode->mission ? NULL : world_failure(frame->world, frame->content);
    if (failure) {
        paint_sentence(painter, LINE_Y, 32, 14, COLOUR_AMBER, tr(painter, failure));
    } else if (frame->race.state != RACE_NONE && cleared) {
        const Readout ghost = ghost_reading(painter);
        paint_line(painter, LINE_Y, 14, 1, COLOUR_GHOST,
                   words_format("%s %s", ghost.label.text, ghost.value.text).text);
    }
}

static void paint_split(const Painter *painter, const ModeDef *mode, float opacity)
{
    const Frame *frame = painter->frame;
    const int32_t leg = frame->world->progress.course.leg;
    const int64_t figure = frame->world->progress.course.figure;
    paint_banner(painter, 214, 104, COLOUR_GOLD, opacity);
    paint_line(painter, 235, 14, 4, colour_faded(COLOUR_GOLD, opacity),
               WORDS_FILL(tr(painter, "{1} CLEARED"), words_of_leg(painter).text).text);
    paint_line(painter, 268, 36, 2, colour_faded(COLOUR_TEXT, opacity), words_of_figure(mode->measure, figure).text);
    if (leg < frame->ranking.split_count) {
        const int64_t difference = figure - frame->ranking.splits[leg];
        paint_line(
            painter, 300, 15, 1, colour_faded(lead_colour(mode->least ? -difference : difference), opacity),
            WORDS_FILL(tr(painter, "{1} ON YOUR BEST"), words_of_difference(mode->measure, difference).text).text);
    }
}

void rest_paint(const Painter *painter)
{
    const Frame *frame = painter->frame;
    const ModeDef *mode = frame_mode(frame);
    const int32_t ticks = frame->world->progress.phase_ticks;
    if (!world_is_cleared(frame->world, frame->content)) {
        paint_split(painter, mode, presence(ticks, mode->rest));
    } else if (ticks < BANNER_TICKS || mode->rest <= BANNER_TICKS + COUNT_TICKS) {
        const float opacity = presence(ticks, INT32_MAX);
        paint_banner(painter, 236, 72, COLOUR_GOLD, opacity);
        paint_line(painter, 272, 38, 6, colour_faded(COLOUR_TEXT, opacity), tr(painter, verdict_of(frame)));
    } else {
        const Painter over = painter_on(painter, DEPTH_SCREENS);
        paint_rect(&over, 0, 0, FIELD_WIDTH + 1, FIELD_HEIGHT + 1,
                   colour_faded(COLOUR_VEIL, presence(ticks - BANNER_TICKS, INT32_MAX)));
        outcome_paint(&over);
        paint_line_with_keys(&over, 480, (TextStyle){.size = 16, COLOUR_TEXT},
                             frame->takes_input ? presence(ticks - RESULTS_TICKS, INT32_MAX) : 0,
                             tr(painter, "Press {fire} to go on."));
    }
}
