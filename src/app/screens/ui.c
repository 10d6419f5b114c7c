#include "ui.h"

#include <assert.h>

void ui_heading(Ui *ui, const char *english)
{
    ui->menu->heading = words_format("%s", app_tr(ui->app, english));
}

bool ui_is_selected(const Ui *ui)
{
    return ui->menu->selected == ui->menu->count - 1;
}

void ui_hint(Ui *ui, const char *english)
{
    if (ui_is_selected(ui)) {
        ui->menu->hint = words_format("%s", app_tr(ui->app, english));
    }
}

MenuItem *ui_item(Ui *ui, ItemKind kind, const char *label)
{
    assert(ui->menu->count < MENU_MAX_ITEMS);
    MenuItem *item = &ui->menu->items[ui->menu->count++];
    *item = (MenuItem){kind, .label = words_format("%s", label)};
    return item;
}

bool ui_is_chosen(Ui *ui)
{
    const bool chosen = ui->accept && ui_is_selected(ui);
    if (chosen) {
        ui->accept = ui->back = false;
        audio_cue(ui->app->audio, "menu_accept");
    }
    return chosen;
}

bool ui_button(Ui *ui, const char *english)
{
    ui_item(ui, ITEM_BUTTON, app_tr(ui->app, english));
    return ui_is_chosen(ui);
}

bool ui_choice(Ui *ui, const char *english, const char *value, int32_t *index, int32_t count)
{
    ui_item(ui, ITEM_CHOICE, app_tr(ui->app, english))->value = words_format("%s", value);
    const int32_t step = !ui_is_selected(ui) ? 0 : ui->accept ? 1 : ui->step;
    if (step != 0) {
        *index = (*index + step + count) % count;
        ui->step = 0;
        audio_cue(ui->app->audio, "menu_move");
    }
    return step != 0;
}

void ui_link(Ui *ui, const char *english, Screen screen)
{
    if (ui_button(ui, english)) {
        screens_push(ui->app, screen);
    }
}

void ui_back(Ui *ui)
{
    if (ui_button(ui, "Back") || ui->back) {
        screens_pop(ui->app);
    }
}

void ui_report(Ui *ui, bool ok, const Error *error)
{
    if (!ok) {
        notices_post(&ui->app->notices, "%s", error->text);
    }
}

void ui_edit(Ui *ui, char *text, size_t capacity, int32_t most)
{
    if (ui->erase) {
        utf8_erase_last(text);
    }
    utf8_append(text, capacity, most, ui->text);
    ui->menu->typed = words_format("%s%s", text, ui->composition);
}
