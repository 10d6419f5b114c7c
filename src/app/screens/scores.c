// The tables of scores.
#include "ui.h"

#include <string.h>

// The true clear is a win in a stage that has to be earned.
static bool is_true_clear(const Ui *ui, bool won, int32_t number)
{
    const int32_t stage = content_stage(ui->content, number);
    return won && stage != NOT_FOUND && ui->content->stages[stage].earned_on != NOT_FOUND;
}

static Words describe(const Ui *ui, const Score *score)
{
    Words words = score->won ? words_format("%s", is_true_clear(ui, true, score->stage) ? ui_tr(ui, "True clear")
                                                                                        : ui_tr(ui, "Won"))
                             : WORDS_FILL(ui_tr(ui, "Stage {1}"), words_number(score->stage).text);
    add_detail(&words, score->with_partner ? "2P" : "");
    add_detail(&words, score->continues > 0 ? ui_tr(ui, "continued") : "");
    ui_add_marks(ui, &words, score->slowdown, score->retries, score->chosen_seed, score->aids);
    return words;
}

// Watching would end a game that can still be continued, so it waits until there is none.
static void offer_score(Ui *ui, const Score *score, int32_t rank)
{
    MenuItem *item = ui_item(ui, ITEM_ROW, words_format("%d.  %s", rank, score->name.text).text);
    item->detail = describe(ui, score);
    item->value = words_number(score->points);
    item->crowned = is_true_clear(ui, score->won, score->stage);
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

static League league_of(const Ui *ui, TableChoice choice)
{
    return (League){ui->resources->assets.pack.name,
                    content_declaration(ui->content, KIND_DIFFICULTY, choice.difficulty)->name,
                    content_declaration(ui->content, KIND_SHIP, choice.ship)->name, .edition = choice.edition};
}

// Today's, and any in which some table has a score.
static uint64_t find_editions(const Ui *ui)
{
    uint64_t editions = BIT(ui->content->rules.edition);
    TableChoice each = {0};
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

void scores_screen(Ui *ui)
{
    TableChoice *choice = &ui->screens->scores;
    if (ui->opening && session_is_demonstrating(ui->session)) { // after a game, the name's screen has chosen the table
        *choice = (TableChoice){ui->session->launch.difficulty, ui->session->launch.ships[0],
                                .edition = ui->content->rules.edition};
    }
    choice->editions = ui->opening ? find_editions(ui) : choice->editions;
    ui_heading(ui, choice->edition < ui->content->rules.edition ? PHRASE("Earlier scores") : PHRASE("Scores"));
    ui_choose_difficulty(ui, &choice->difficulty);
    ui_choose_ship(ui, &choice->ship);
    choose_edition(ui, choice);
    const League league = league_of(ui, *choice);
    const Best best = progress_best(&ui->profile->progress, &league);
    const char *note = is_true_clear(ui, best.won, best.stage) ? PHRASE("You have made the true clear.")
                       : best.won                              ? PHRASE("You have won this campaign.")
                       : best.stage > 0                        ? PHRASE("You have come as far as stage {1}.")
                                                               : PHRASE("Not flown yet.");
    ui->menu->note = WORDS_FILL(ui_tr(ui, note), words_number(best.stage).text);
    const ScoreTable table = scores_table(&ui->profile->scores, &league);
    for (int32_t i = 0; i < table.count; i++) {
        offer_score(ui, &table.rows[i], i + 1);
    }
    ui_back(ui);
}
