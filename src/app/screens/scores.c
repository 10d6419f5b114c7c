// The tables of scores.
#include "ui.h"

#include <string.h>

static Words describe(const Ui *ui, const Score *score)
{
    Words words = score->won ? words_format("%s", ui_tr(ui, "Won"))
                             : WORDS_FILL(ui_tr(ui, "Stage {1}"), words_number(score->stage).text);
    add_detail(&words, score->with_partner ? "2P" : "");
    add_detail(&words, score->continues > 0 ? ui_tr(ui, "continued") : "");
    ui_add_marks(ui, &words, score->slowdown, score->retries, score->chosen_seed);
    return words;
}

// Watching would end a game that can still be continued, so it waits until there is none.
static void offer_score(Ui *ui, const Score *score, int32_t rank)
{
    MenuItem *item = ui_item(ui, ITEM_ROW, words_format("%d.  %s", rank, score->name.text).text);
    item->detail = describe(ui, score);
    item->value = words_number(score->points);
    item->lit = strcmp(score->run.text, ui->session->recorder.replay.stamp.text) == 0;
    if (ui_is_selected(ui)) {
        ui->menu->hint =
            words_format("%.10s   %s", score->run.text,
                         session_is_demonstrating(ui->session) ? ui_tr(ui, "Choose it to watch its replay.") : "");
    }
    if (session_is_demonstrating(ui->session) && ui_is_chosen(ui)) {
        const LibraryEntry replay = library_entry(SECTION_SCORED, score->run);
        ui->request = (AppRequest){ASK_WATCH, .path = library_path(ui->profile->folder.text, &replay)};
    }
}

void scores_screen(Ui *ui)
{
    const Content *content = ui->content;
    TableChoice *choice = &ui->screens->scores;
    if (ui->opening && session_is_demonstrating(ui->session)) { // after a game, the name's screen has chosen the table
        *choice = (TableChoice){ui->session->launch.difficulty, ui->session->launch.ships[0]};
    }
    ui_heading(ui, "Scores");
    ui_choose_difficulty(ui, &choice->difficulty);
    ui_choose_ship(ui, &choice->ship);
    const League league = {.pack = ui->resources->assets.pack.name,
                           content_declaration(content, KIND_DIFFICULTY, choice->difficulty)->name,
                           content_declaration(content, KIND_SHIP, choice->ship)->name};
    const Best best = progress_best(&ui->profile->progress, &league);
    const char *note = best.won         ? PHRASE("You have won this campaign.")
                       : best.stage > 0 ? PHRASE("You have come as far as stage {1}.")
                                        : PHRASE("Not flown yet.");
    ui->menu->note = WORDS_FILL(ui_tr(ui, note), words_number(best.stage).text);
    const ScoreTable table = scores_table(&ui->profile->scores, &league);
    for (int32_t i = 0; i < table.count; i++) {
        offer_score(ui, &table.rows[i], i + 1);
    }
    ui_back(ui);
}
