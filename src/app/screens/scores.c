// The tables of scores, and the entry of a name.
#include "ui.h"

#include <string.h>

enum { LETTER_COLUMNS = 10 };

static const char LETTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.- ";

void scores_open(App *app)
{
    app->screens.difficulty = app->launch.difficulty;
    app->screens.ship = app->launch.ships[0];
}

static Words describe(const App *app, const Score *score)
{
    Words words = score->won ? words_format("%s", app_tr(app, "Won"))
                             : WORDS_FILL(app_tr(app, "Stage {1}"), words_number(score->stage).text);
    if (score->slowdown > 0) {
        words = words_format("%s \xC2\xB7 %s", words.text,
                             WORDS_FILL(app_tr(app, "{1}% speed"), words_number(100 - score->slowdown).text).text);
    }
    if (score->with_partner) {
        words = words_format("%s \xC2\xB7 2P", words.text);
    }
    return score->continues > 0 ? words_format("%s \xC2\xB7 %s", words.text, app_tr(app, "continued")) : words;
}

// Watching would end a game that can still be continued, so it waits until there is none.
static void offer_score(Ui *ui, const Score *score, int32_t rank)
{
    App *app = ui->app;
    MenuItem *item = ui_item(ui, ITEM_ROW, words_format("%d.  %s", rank, score->name.text).text);
    item->detail = describe(app, score);
    item->value = words_number(score->points);
    item->lit = strcmp(score->run.text, app->keeper.replay.stamp.text) == 0;
    if (ui_is_selected(ui)) {
        ui->menu->hint = words_format("%.10s   %s", score->run.text,
                                      app->demonstrating ? app_tr(app, "Choose it to watch its replay.") : "");
    }
    if (app->demonstrating && ui_is_chosen(ui)) {
        const Shelved replay = shelved_as(SHELF_SCORED, score->run);
        Error error;
        ui_report(ui, games_watch(app, shelved_path(app->keeper.folder.text, &replay).text, &error), &error);
    }
}

void scores_screen(Ui *ui)
{
    App *app = ui->app;
    const Content *content = app->studio.content;
    Screens *screens = &app->screens;
    ui_heading(ui, "Scores");
    choose_difficulty(ui, &screens->difficulty);
    choose_ship(ui, &screens->ship);
    const League league = {app->studio.pack.name,
                           content_declaration(content, KIND_DIFFICULTY, screens->difficulty)->name,
                           content_declaration(content, KIND_SHIP, screens->ship)->name, 0};
    const Best best = progress_best(&app->keeper.progress, &league);
    const char *note = best.won         ? PHRASE("You have won this campaign.")
                       : best.stage > 0 ? PHRASE("You have come as far as stage {1}.")
                                        : PHRASE("Not flown yet.");
    ui->menu->note = WORDS_FILL(app_tr(app, note), words_number(best.stage).text);
    const ScoreTable table = scores_table(&app->keeper.scores, &league);
    for (int32_t i = 0; i < table.count; i++) {
        offer_score(ui, &table.rows[i], i + 1);
    }
    ui_back(ui);
}

void name_open(App *app)
{
    Screens *screens = &app->screens;
    screens->name = keeper_unnamed(&app->keeper)->name;
    screens->name_touched = false;
    screens->stack[screens->depth - 1].selected = COUNT_OF(LETTERS);
}

// Returns the letter that was chosen, if any. The last cell erases.
static Words offer_letters(Ui *ui)
{
    Words chosen = {""};
    ui->menu->columns = LETTER_COLUMNS;
    for (const char *letter = LETTERS; *letter; letter++) {
        ui_item(ui, ITEM_CELL, *letter == ' ' ? "_" : words_format("%c", *letter).text);
        chosen = ui_is_chosen(ui) ? words_format("%c", *letter) : chosen;
    }
    ui_item(ui, ITEM_CELL, "\xC2\xAB");
    ui->erase |= ui_is_chosen(ui);
    return chosen;
}

static void finish_naming(Ui *ui, Score score)
{
    App *app = ui->app;
    const Program *program = &app->studio.content->program;
    Error error;
    if (!keeper_name(&app->keeper, score.player, app->screens.name.text[0] ? app->screens.name.text : score.name.text,
                     &error)) {
        ui_report(ui, false, &error);
        return;
    }
    screens_pop(app);
    screens_push(app, SCREEN_SCORES);
    app->screens.difficulty = int_max(0, program_find(program, KIND_DIFFICULTY, score.league.difficulty.text));
    app->screens.ship = int_max(0, program_find(program, KIND_SHIP, score.league.ship.text));
    ui_screen(ui)->selected = MENU_MAX_ITEMS; // the last, which leads back
}

void name_screen(Ui *ui)
{
    App *app = ui->app;
    Screens *screens = &app->screens;
    const Score *score = keeper_unnamed(&app->keeper);
    if (!score) { // another copy of the game has pushed it off the table
        screens_pop(app);
        return;
    }
    ui_heading(ui, "Enter your name");
    ui->menu->note = words_format("%s   %s", app_tr(app, score->player ? PHRASE("Player 2") : PHRASE("Player 1")),
                                  words_number(score->points).text);
    const Words letter = offer_letters(ui);
    ui->text = letter.text[0] ? letter.text : ui->text;
    if (*ui->text && !screens->name_touched) { // typing replaces the old name
        screens->name = (PlayerName){""};
    }
    screens->name_touched |= *ui->text || ui->erase;
    ui_edit(ui, screens->name.text, sizeof screens->name.text, PLAYER_NAME_LENGTH);
    ui->menu->hint = words_format("%s", app_tr(app, "Type it, or choose its letters."));
    if (ui_button(ui, "Done")) {
        finish_naming(ui, *score);
    } else if (ui->back) {
        screens_pop(app);
    }
}
