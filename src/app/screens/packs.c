// The choice of a pack, and the list of what is wrong with one.
#include "ui.h"

#include "ionwake/storage/pack_library.h"

#include <string.h>

enum { PACKS_A_PAGE = FILES_A_PAGE - 1 };

static void read_list(Ui *ui)
{
    Error error;
    folder_list_free(&ui->screens->packs);
    ui->screens->packs_page = 0;
    if (profile_has_folder(ui->profile)) { // the screen names it, so it had better be there
        (void)folder_create(file_path_join(ui->profile->folder.text, "packs").text, &error);
    }
    if (profile_has_folder(ui->profile) && !packs_list(ui->profile->folder.text, &ui->screens->packs, &error)) {
        notices_post(ui->profile->notices, "%s", error.text);
    }
}

// An empty folder is the game's own campaign.
static void offer_pack(Ui *ui, const char *folder)
{
    MenuItem *item = ui_item(ui, ITEM_ROW, *folder ? folder_name(folder).text : ui_tr(ui, "The campaign"));
    item->lit = strcmp(folder, ui->resources->assets.pack.folder.text) == 0;
    item->detail = words_format("%s", item->lit ? ui_tr(ui, "In use") : "");
    if (ui_is_chosen(ui)) {
        ui->request = (AppRequest){ASK_PACK, .path = file_path_join("", folder)};
    }
}

void packs_screen(Ui *ui)
{
    Screens *screens = ui->screens;
    if (ui->opening) {
        read_list(ui);
    }
    const int32_t pages = (screens->packs.count + PACKS_A_PAGE - 1) / PACKS_A_PAGE;
    const int32_t first = screens->packs_page * PACKS_A_PAGE;
    ui_heading(ui, "Packs");
    ui->menu->note = WORDS_FILL(ui_tr(ui, "Put packs in {1}"), file_path_join(ui->profile->folder.text, "packs").text);
    ui->menu->hint = words_format("%s", ui_tr(ui, "To make one, run: ionwake-tool new-pack FOLDER"));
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
    ui_heading(ui, "A fault in the pack");
    ui->menu->transcript = ui->pack_faults;
    if (ui->session->run->world->progress.phase != PHASE_FAULT) {
        ui->menu->hint = words_format("%s", ui_tr(ui, "Mend it and save. Until then, all stays as it was."));
        ui_back(ui);
        return;
    }
    ui->menu->hint = words_format("%s", ui_tr(ui, "Mend it and save, and the game starts again from here."));
    if (ui_button(ui, "Restart")) {
        ui->request.kind = ASK_RESTART;
    }
    if (ui_button(ui, "Title") || ui->back) {
        ui->request.kind = ASK_TITLE;
    }
}
