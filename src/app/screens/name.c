// The entry of a name, for a score or for the online lobby, typed or chosen letter by letter.
#include "ui.h"

#include "ionwake/view/messages.h"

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
    const uint32_t missing = languages_refused_character(&ui->resources->languages, text);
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

// Returns whether the player is done, with a name that can be shown. An empty one stands for the one that was
// `present`.
static bool ask_for_name(Ui *ui, PlayerName present, PlayerName *name)
{
    TypedName *entry = &ui->screens->name;
    if (ui->opening) {
        *entry = (TypedName){.name = present};
        ui_screen(ui)->selected = COUNT_OF(LETTERS); // Done
    }
    ui_heading(ui, "Enter your name");
    const Words letter = offer_letters(ui);
    ui->text = letter.text[0] ? letter.text : ui->text;
    take_typing(ui, entry);
    ui->menu->warns = entry->objection.text[0];
    ui->menu->hint =
        ui->menu->warns ? entry->objection : words_format("%s", ui_tr(ui, "Type it, or choose its letters."));
    if (!ui_button(ui, "Done")) {
        if (ui->back) {
            screens_pop(ui->screens);
        }
        return false;
    }
    *name = entry->name.text[0] ? entry->name : present;
    if (utf8_is_blank(name->text)) {
        entry->objection = words_format("%s", ui_tr(ui, "A name needs more than spaces."));
        return false;
    }
    return check_characters(ui, name->text);
}

// Closes the screen if the name was taken, and objects otherwise.
static bool close_if(Ui *ui, bool taken, const Error *error)
{
    if (taken) {
        screens_pop(ui->screens);
    } else {
        ui->screens->name.objection =
            words_format("%s", message_translated(&ui->resources->languages.phrases, error->text).text);
    }
    return taken;
}

void own_name_screen(Ui *ui)
{
    Settings *settings = &ui->profile->settings;
    PlayerName name;
    Error error;
    if (ask_for_name(ui, settings->names[0], &name)) {
        close_if(ui, settings_set(settings, SETTING_NAME, name.text, &error), &error);
    }
}

void name_screen(Ui *ui)
{
    Session *session = ui->session;
    const Score *score = recorder_unnamed_score(&session->recorder, session->run);
    if (!score) { // another copy of the game has pushed it off the table
        screens_pop(ui->screens);
        return;
    }
    const ModeDef *mode = world_mode(session->run->world, session->run->content);
    const char *whose = mode ? mode->title : score->player ? PHRASE("Player 2") : PHRASE("Player 1");
    ui->menu->note = words_format("%s   %s", ui_tr(ui, whose),
                                  words_of_figure(mode ? mode->measure : MEASURE_SCORE, score->points).text);
    const League league = score->league;
    PlayerName name;
    Error error;
    if (ask_for_name(ui, score->name, &name) &&
        close_if(ui, recorder_name_score(&session->recorder, session->run, score->player, name.text, &error), &error)) {
        ui_show_table(ui, &league);
        ui_screen(ui)->selected = MENU_MAX_ITEMS; // the last, which leads back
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
