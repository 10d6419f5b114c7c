// The choice of a pack, and the list of what is wrong with one.
#include "ui.h"

#include <string.h>

enum { PACKS_A_PAGE = FILES_A_PAGE - 1 };

void packs_open(App *app)
{
    Error error;
    folder_list_free(&app->screens.packs);
    app->screens.packs_page = 0;
    if (app->keeper.folder.text[0]) { // the screen names it, so it had better be there
        (void)folder_create(file_path_join(app->keeper.folder.text, "packs").text, &error);
    }
    if (app->keeper.folder.text[0] && !packs_list(app->keeper.folder.text, &app->screens.packs, &error)) {
        notices_post(&app->notices, "%s", error.text);
    }
}

// An empty folder is the game's own campaign.
static void offer_pack(Ui *ui, const char *folder)
{
    App *app = ui->app;
    MenuItem *item = ui_item(ui, ITEM_ROW, *folder ? folder_name(folder).text : app_tr(app, "The campaign"));
    item->lit = strcmp(folder, app->studio.pack.folder.text) == 0;
    item->detail = words_format("%s", item->lit ? app_tr(app, "In use") : "");
    if (ui_is_chosen(ui) && workshop_choose(app, folder)) {
        screens_reset(app, SCREEN_TITLE);
    }
}

void packs_screen(Ui *ui)
{
    App *app = ui->app;
    Screens *screens = &app->screens;
    const int32_t pages = (screens->packs.count + PACKS_A_PAGE - 1) / PACKS_A_PAGE;
    const int32_t first = screens->packs_page * PACKS_A_PAGE;
    ui_heading(ui, "Packs");
    ui->menu->note = WORDS_FILL(app_tr(app, "Put packs in {1}"), file_path_join(app->keeper.folder.text, "packs").text);
    ui->menu->hint = words_format("%s", app_tr(app, "To make one, run: ionwake-tool new-pack FOLDER"));
    offer_pack(ui, "");
    for (int32_t i = first; i < int_min(first + PACKS_A_PAGE, screens->packs.count); i++) {
        offer_pack(ui, screens->packs.names[i]);
    }
    if (pages > 1 && ui_choice(ui, "Page", words_format("%d / %d", screens->packs_page + 1, pages).text,
                               &screens->packs_page, pages)) {
        ui_screen(ui)->selected = 1 + int_min(PACKS_A_PAGE, screens->packs.count - screens->packs_page * PACKS_A_PAGE);
    }
    ui_back(ui);
}

void faults_screen(Ui *ui)
{
    App *app = ui->app;
    ui_heading(ui, "A fault in the pack");
    ui->menu->transcript = &app->workshop.faults;
    if (app->run.world->progress.phase != PHASE_FAULT) {
        ui->menu->hint = words_format("%s", app_tr(app, "Mend it and save. Until then, all stays as it was."));
        ui_back(ui);
        return;
    }
    Error error;
    ui->menu->hint = words_format("%s", app_tr(app, "Mend it and save, and the game starts again from here."));
    if (ui_button(ui, "Restart")) {
        ui_report(ui, games_restart(app, &error), &error);
    }
    if (ui_button(ui, "Title") || ui->back) {
        games_leave(app);
    }
}
