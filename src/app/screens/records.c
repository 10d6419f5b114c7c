// The player's records: the longest arc, clears and medals, and the best of each game, which leads to its tables.
#include "ui.h"

#include "ionwake/game/date.h"

#include <time.h>

enum { GAMES_A_PAGE = 4 };

static const Name CAMPAIGN = {""};

const Score *ui_best_score(const Ui *ui, const Name *mode, int32_t date)
{
    const League like = {ui->resources->assets.pack.name, .edition = ui->content->rules.edition, .mode = *mode,
                         .date = date};
    return scores_best(&ui->profile->scores, &like);
}

Words ui_words_of_league(const Ui *ui, const Score *score)
{
    Words words = score->least && !score->won
                      ? WORDS_FILL(ui_tr(ui, "{a count}{1} cleared"), words_number(score->stage).text)
                      : (Words){""};
    add_detail(&words, ui_title_of(ui, KIND_DIFFICULTY, &score->league.difficulty));
    add_detail(&words, ui_title_of(ui, KIND_SHIP, &score->league.ship));
    add_detail(&words, score->with_partner ? "2P" : "");
    return words;
}

static void note_arc(const Ui *ui, RecordSheet *sheet, const Name *mode, const char *title)
{
    const int32_t arc = progress_summary(&ui->profile->progress, ui->resources->assets.pack.name, *mode).longest_arc;
    if (arc > sheet->longest_arc) {
        sheet->longest_arc = arc;
        sheet->arc_set_in = words_format("%s", ui_tr(ui, title));
    }
}

// A clear stays a clear, whatever the rules of scoring were.
static void note_campaign(const Ui *ui, RecordSheet *sheet, int32_t difficulty, int32_t ship)
{
    League league = {ui->resources->assets.pack.name,
                     content_declaration(ui->content, KIND_DIFFICULTY, difficulty)->name,
                     .ship = content_declaration(ui->content, KIND_SHIP, ship)->name};
    CampaignRecord *record = &sheet->campaigns[difficulty][ship];
    for (; league.edition <= ui->content->rules.edition; league.edition++) {
        const Best best = progress_best(&ui->profile->progress, &league);
        const Clear clear = ui_is_true_clear(ui, best.won, best.stage) ? CLEAR_TRUE : best.won ? CLEAR_WON : CLEAR_NONE;
        record->stage = int_max(record->stage, best.stage);
        record->clear = clear > record->clear ? clear : record->clear;
    }
}

static void fill_sheet(const Ui *ui, RecordSheet *sheet)
{
    const Content *content = ui->content;
    *sheet = (RecordSheet){0};
    ui_count_medals(ui, sheet);
    note_arc(ui, sheet, &CAMPAIGN, PHRASE("Campaign"));
    for (int32_t i = 0; i < content->mode_count; i++) {
        note_arc(ui, sheet, &content->modes[i].name, content->modes[i].title);
    }
    for (int32_t difficulty = 0; difficulty < int_min(content_count(content, KIND_DIFFICULTY), SHEET_SIDE);
         difficulty++) {
        for (int32_t ship = 0; ship < int_min(content_count(content, KIND_SHIP), SHEET_SIDE); ship++) {
            note_campaign(ui, sheet, difficulty, ship);
        }
    }
}

// The campaign has no mode.
static void offer_game(Ui *ui, const ModeDef *mode)
{
    const Score *best = ui_best_score(ui, mode ? &mode->name : &CAMPAIGN, 0);
    MenuItem *row = ui_item(ui, ITEM_ROW, ui_tr(ui, mode ? mode->title : PHRASE("Campaign")));
    row->detail = best ? ui_words_of_league(ui, best) : words_format("%s", ui_tr(ui, "Not flown yet."));
    if (best) {
        add_detail(&row->detail, best->league.date ? date_words(best->league.date).text : "");
        row->value = words_of_figure(mode ? mode->measure : MEASURE_SCORE, best->points);
    }
    ui_hint(ui, "Choose it to see its tables of scores.");
    if (ui_is_chosen(ui)) {
        const League league = best ? best->league : ui_league_of_launch(ui, mode, date_of_time(time(NULL)));
        ui_show_table(ui, &league);
    }
}

void records_screen(Ui *ui)
{
    const int32_t games = 1 + ui_mode_count(ui);
    const int32_t pages = (games + GAMES_A_PAGE - 1) / GAMES_A_PAGE;
    int32_t *page = &ui->screens->challenges_page;
    if (ui->opening) {
        fill_sheet(ui, &ui->screens->records);
    }
    *page = ui->opening ? 0 : int_min(*page, pages - 1);
    ui_heading(ui, "Records");
    ui->menu->catalogue = ui->content;
    ui->menu->records = &ui->screens->records;
    for (int32_t game = *page * GAMES_A_PAGE; game < int_min(games, (*page + 1) * GAMES_A_PAGE); game++) {
        offer_game(ui, game == 0 ? NULL : &ui->content->modes[game - 1]);
    }
    if (ui_choose_page(ui, page, pages)) {
        ui_screen(ui)->selected = int_min(GAMES_A_PAGE, games - *page * GAMES_A_PAGE);
    }
    ui_back(ui);
}
