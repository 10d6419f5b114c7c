// The tables of scores.
#include "ui.h"

#include "ionwake/game/date.h"

#include <string.h>

enum { MOST_DATES = 3660 }; // that can be chosen: the latest

// The true clear is a win in a stage that has to be earned.
bool ui_is_true_clear(const Ui *ui, bool won, int32_t stage)
{
    const int32_t index = content_stage(ui->content, stage);
    return won && index != NOT_FOUND && ui->content->stages[index].earned_on != NOT_FOUND;
}

// How far its game came, where games differ in that.
static Words outcome_of(const Ui *ui, const ModeDef *mode, const Score *score)
{
    const char *outcome = NULL;
    if (!mode) {
        outcome = ui_is_true_clear(ui, score->won, score->stage) ? PHRASE("True clear")
                  : score->won                                   ? PHRASE("Won")
                                                                 : PHRASE("Stage {1}");
    } else if (mode->endless) {
        return WORDS_FILL(ui_tr(ui, "Leg {1}"), words_number(score->stage + 1).text);
    } else {
        outcome = mode->leg_count > 1 ? (score->won ? PHRASE("All clear") : PHRASE("{a count}{1} cleared"))
                  : score->won        ? ""
                                      : PHRASE("unfinished");
    }
    return WORDS_FILL(ui_tr(ui, outcome), words_number(score->stage).text);
}

static Words describe(const Ui *ui, const ModeDef *mode, const Score *score)
{
    Words words = outcome_of(ui, mode, score);
    add_detail(&words, score->with_partner ? "2P" : "");
    add_detail(&words, score->continues > 0 ? ui_tr(ui, "continued") : "");
    ui_add_marks(ui, &words, score->slowdown, score->retries, score->chosen_seed, score->aids);
    return words;
}

// Watching would end a game that can still be continued, so it waits until there is none.
static void offer_score(Ui *ui, const ModeDef *mode, const Score *score, int32_t rank)
{
    MenuItem *item = ui_item(ui, ITEM_ROW, words_format("%d.  %s", rank, score->name.text).text);
    item->detail = describe(ui, mode, score);
    item->value = words_of_figure(mode ? mode->measure : MEASURE_SCORE, score->points);
    item->crowned = !mode && ui_is_true_clear(ui, score->won, score->stage);
    item->lit = strcmp(score->run.text, ui->session->recorder.replay.stamp.text) == 0;
    if (ui_is_selected(ui)) {
        ui->menu->hint = words_format(
            "%.10s   %s", score->run.text,
            session_is_demonstrating(ui->session) ? ui_tr(ui, "Choose it to watch or race its replay.") : "");
    }
    if (session_is_demonstrating(ui->session) && ui_is_chosen(ui)) {
        FilePath path;
        Error error;
        error_set(&error, "%s", ui_tr(ui, "The replay of this score is gone."));
        ui_report(ui,
                  library_find(ui->profile->folder.text, score->run, &path) &&
                      screens_offer_replay(ui->screens, path.text, &error),
                  &error);
    }
}

static League league_of(const Ui *ui, TableChoice choice)
{
    return (League){ui->resources->assets.pack.name,
                    content_declaration(ui->content, KIND_DIFFICULTY, choice.difficulty)->name,
                    content_declaration(ui->content, KIND_SHIP, choice.ship)->name,
                    choice.edition,
                    choice.mode,
                    choice.date,
                    choice.pair};
}

League ui_league_of_launch(const Ui *ui, const ModeDef *mode, int32_t date)
{
    const Launch *launch = &ui->session->launch;
    return mode ? league_of_mode(ui->resources->assets.pack.name, ui->content, mode, launch->difficulty,
                                 launch->ships[0], date, launch->ships[1] != NOT_FOUND)
                : league_of(ui,
                            (TableChoice){launch->difficulty, launch->ships[0], .edition = ui->content->rules.edition});
}

void ui_show_table(Ui *ui, const League *league)
{
    const Program *program = &ui->content->program;
    ui->screens->scores = (TableChoice){int_max(0, program_find(program, KIND_DIFFICULTY, league->difficulty.text)),
                                        int_max(0, program_find(program, KIND_SHIP, league->ship.text)),
                                        league->edition,
                                        league->mode,
                                        league->date,
                                        .pair = league->pair};
    screens_push(ui->screens, SCREEN_SCORES);
}

// Today's, and any in which some table has a score.
static uint64_t find_editions(const Ui *ui)
{
    uint64_t editions = BIT(ui->content->rules.edition);
    TableChoice each = ui->screens->scores;
    for (each.difficulty = 0; each.difficulty < content_count(ui->content, KIND_DIFFICULTY); each.difficulty++) {
        for (each.ship = 0; each.ship < content_count(ui->content, KIND_SHIP); each.ship++) {
            const League league = league_of(ui, each);
            editions |= scores_editions(&ui->profile->scores, &league);
        }
    }
    return editions;
}

static void choose_edition(Ui *ui, TableChoice *choice)
{
    const int32_t today = ui->content->rules.edition;
    int32_t editions[EDITION_COUNT];
    int32_t count = 0;
    int32_t index = 0;
    for (int32_t edition = 0; edition < EDITION_COUNT; edition++) {
        index = edition == choice->edition ? count : index;
        editions[count] = edition;
        count += (choice->editions & BIT(edition)) != 0;
    }
    const char *title = choice->edition == today ? PHRASE("Today's")
                        : choice->edition == 0   ? PHRASE("Before the Wake")
                                                 : PHRASE("Edition {1}");
    if (count > 1) {
        if (ui_choice(ui, "Scoring", WORDS_FILL(ui_tr(ui, title), words_number(choice->edition).text).text, &index,
                      count)) {
            choice->edition = editions[index];
        }
        ui_hint(ui, "Scores that were made under other rules have tables of their own.");
    }
}

// Among those that have a table, and the one that is shown. Left is earlier.
static void choose_date(Ui *ui, TableChoice *choice)
{
    const League league = league_of(ui, *choice);
    int32_t step = 1;
    if (!ui_choice(ui, "Date", date_words(choice->date).text, &step, 3)) {
        return;
    }
    int32_t dates[MOST_DATES]; // the latest first
    const int32_t count = scores_dates(&ui->profile->scores, &league, dates, MOST_DATES);
    const int32_t shown = choice->date;
    for (int32_t i = 0; i < count; i++) {
        const int32_t date = dates[step == 0 ? i : count - 1 - i];
        const bool beyond = step == 0 ? date < shown : date > shown;
        choice->date = i == 0 || beyond ? date : choice->date; // past the last, it comes round to the first
        if (beyond) {
            break;
        }
    }
}

static void choose_table(Ui *ui, const ModeDef *mode, TableChoice *choice)
{
    if (mode && mode->dated) {
        choose_date(ui, choice);
    }
    if (!mode || mode->difficulty == NOT_FOUND) {
        ui_choose_difficulty(ui, &choice->difficulty);
    }
    if (!mode || mode->ship == NOT_FOUND) {
        ui_choose_ship(ui, &choice->ship);
    }
    if (mode) {
        int32_t pair = choice->pair;
        ui_choice(ui, "Players", words_number(1 + pair).text, &pair, 2);
        choice->pair = pair;
    }
    choose_edition(ui, choice);
}

static Words words_of_progress(const Ui *ui, const League *league)
{
    const Best best = progress_best(&ui->profile->progress, league);
    const char *note = ui_is_true_clear(ui, best.won, best.stage) ? PHRASE("You have made the true clear.")
                       : best.won                                 ? PHRASE("You have won this campaign.")
                       : best.stage > 0                           ? PHRASE("You have come as far as stage {1}.")
                                                                  : PHRASE("Not flown yet.");
    return WORDS_FILL(ui_tr(ui, note), words_number(best.stage).text);
}

void scores_screen(Ui *ui)
{
    TableChoice *choice = &ui->screens->scores;
    const ModeDef *mode = ui_mode_named(ui, &choice->mode);
    choice->editions = ui->opening ? find_editions(ui) : choice->editions;
    ui_heading(ui, mode                                           ? mode->title
                   : choice->edition < ui->content->rules.edition ? PHRASE("Earlier scores")
                                                                  : PHRASE("Scores"));
    choose_table(ui, mode, choice);
    const League league = league_of(ui, *choice);
    const ScoreTable table = scores_table(&ui->profile->scores, &league);
    ui->menu->note =
        mode ? words_format("%s", table.count > 0 ? "" : ui_tr(ui, "Not flown yet.")) : words_of_progress(ui, &league);
    for (int32_t i = 0; i < table.count; i++) {
        offer_score(ui, mode, &table.rows[i], i + 1);
    }
    ui_back(ui);
}
