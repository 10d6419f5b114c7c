// The entry of a name for a score, typed or chosen letter by letter.
#include "ui.h"

#include <string.h>

enum { LETTER_COLUMNS = 10 };

static const char LETTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.- ";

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

// Returns whether every character of the text can be drawn, and objects to the first that cannot.
static bool check_characters(Ui *ui, const char *text)
{
    const uint32_t missing = languages_missing_character(&ui->resources->languages, text);
    if (missing) {
        ui->screens->name.objection = WORDS_FILL(ui_tr(ui, "The game's fonts do not have the character {1}."),
                                                 words_format("U+%04X", (unsigned)missing).text);
    }
    return !missing;
}

static void take_typing(Ui *ui, TypedName *entry)
{
    if (*ui->text || ui->erase) {
        entry->objection = (Words){""};
    }
    ui->text = check_characters(ui, ui->text) ? ui->text : "";
    if (*ui->text && !entry->edited) {
        entry->name = (PlayerName){""};
    }
    entry->edited |= *ui->text || ui->erase;
    ui_edit(ui, entry->name.text, sizeof entry->name.text, PLAYER_NAME_LENGTH);
}

// An empty name leaves the score under the one that it has.
static void finish(Ui *ui, Score score)
{
    Screens *screens = ui->screens;
    const char *name = screens->name.name.text[0] ? screens->name.name.text : score.name.text;
    if (utf8_is_blank(name)) {
        screens->name.objection = words_format("%s", ui_tr(ui, "A name needs more than spaces."));
        return;
    }
    Error error;
    if (!check_characters(ui, name)) {
        return;
    }
    if (!recorder_name_score(&ui->session->recorder, ui->session->run, score.player, name, &error)) {
        screens->name.objection = words_format("%s", error.text);
        return;
    }
    screens_pop(screens);
    ui_show_table(ui, &score.league);
    ui_screen(ui)->selected = MENU_MAX_ITEMS; // the last, which leads back
}

void name_screen(Ui *ui)
{
    TypedName *entry = &ui->screens->name;
    const Score *score = recorder_unnamed_score(&ui->session->recorder, ui->session->run);
    if (!score) { // another copy of the game has pushed it off the table
        screens_pop(ui->screens);
        return;
    }
    if (ui->opening) {
        *entry = (TypedName){.name = score->name};
        ui_screen(ui)->selected = COUNT_OF(LETTERS); // Done
    }
    ui_heading(ui, "Enter your name");
    const ModeDef *mode = world_mode(ui->session->run->world, ui->session->run->content);
    const char *whose = mode ? mode->title : score->player ? PHRASE("Player 2") : PHRASE("Player 1");
    ui->menu->note = words_format("%s   %s", ui_tr(ui, whose),
                                  words_of_figure(mode ? mode->measure : MEASURE_SCORE, score->points).text);
    const Words letter = offer_letters(ui);
    ui->text = letter.text[0] ? letter.text : ui->text;
    take_typing(ui, entry);
    ui->menu->warns = entry->objection.text[0];
    ui->menu->hint =
        ui->menu->warns ? entry->objection : words_format("%s", ui_tr(ui, "Type it, or choose its letters."));
    if (ui_button(ui, "Done")) {
        finish(ui, *score);
    } else if (ui->back) {
        screens_pop(ui->screens);
    }
}

void screens_keep_typed_name(ScreenContext context)
{
    Session *session = context.session;
    const TypedName *entry = &context.screens->name;
    const Score *score = recorder_unnamed_score(&session->recorder, session->run);
    if (score && screens_top(context.screens) == SCREEN_NAME && entry->edited) {
        Error unread; // then the score keeps the name that it has
        (void)recorder_name_score(&session->recorder, session->run, score->player, entry->name.text, &unread);
    }
}
