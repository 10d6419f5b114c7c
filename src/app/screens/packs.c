// The choice of a pack, the offer of one that was dropped on the window, and the list of what is wrong with one.
#include "ui.h"

#include "ionwake/storage/pack_library.h"

#include <string.h>

// Its fonts are borrowed only if its words need them, since the view must then draw everything afresh.
static PackCard read_card(Ui *ui, const char *place, int32_t row)
{
    const Languages *languages = &ui->resources->languages;
    Inventory inventory;
    Error unread; // choosing it will say
    (void)inventory_open(&inventory, place, &unread);
    const PackCard card = pack_card_read(&inventory, NULL);
    inventory_close(&inventory);
    const char *const texts[] = {card.title.text, card.author.text, card.version.text, card.about.text};
    for (int32_t i = 0; i < COUNT_OF(texts); i++) {
        if (languages_missing_character(languages, texts[i])) {
            languages_borrow_fonts(languages, FONTS_OF_PACK_IN_USE + 1 + row, place);
            view_forget(ui->resources->view);
            break;
        }
    }
    return card;
}

static Words byline_of(const Ui *ui, const PackCard *card)
{
    Words line = {""};
    add_detail(&line, card->author.text[0] ? WORDS_FILL(ui_tr(ui, "by {1}"), card->author.text).text : "");
    add_detail(&line, card->version.text[0] ? WORDS_FILL(ui_tr(ui, "version {1}"), card->version.text).text : "");
    return line;
}

// With no card, it is the game's own campaign.
static void show(Ui *ui, const char *place, const PackCard *card)
{
    Showcase *showcase = &ui->screens->packs.showcase;
    image_free(&showcase->picture);
    *showcase = (Showcase){.number = showcase->number + 1, .is_campaign = !card};
    if (!card) {
        showcase->title = words_format("%s", ui_tr(ui, "The campaign"));
        showcase->about = words_format("%s", ui_tr(ui, "To add a pack, drop its zip on this window."));
        return;
    }
    showcase->title = card->title;
    showcase->byline = byline_of(ui, card);
    showcase->about = card->about;
    Inventory inventory = {0};
    Error unread;
    if (card->picture.text[0] && inventory_open(&inventory, place, &unread)) {
        showcase->picture = pack_card_picture(&inventory, card, NULL);
    }
    inventory_close(&inventory);
}

static int32_t packs_on_page(const PackChoice *choice)
{
    return int_min(PACKS_A_PAGE, choice->places.count - choice->page * PACKS_A_PAGE);
}

static const char *place_in_row(const PackChoice *choice, int32_t row)
{
    return choice->places.names[choice->page * PACKS_A_PAGE + row];
}

static void read_page(Ui *ui)
{
    PackChoice *choice = &ui->screens->packs;
    for (int32_t row = 0; row < packs_on_page(choice); row++) {
        choice->cards[row] = read_card(ui, place_in_row(choice, row), row);
    }
    choice->shown = NOT_FOUND;
}

// It opens at the pack in use.
static void read_list(Ui *ui)
{
    PackChoice *choice = &ui->screens->packs;
    Error error;
    folder_list_free(&choice->places);
    choice->page = 0;
    if (profile_has_folder(ui->profile)) { // the screen names it, so it had better be there
        (void)folder_create(file_path_join(ui->profile->folder.text, "packs").text, &error);
        ui_report(ui, packs_list(ui->profile->folder.text, &choice->places, &error), &error);
    }
    for (int32_t i = 0; i < choice->places.count; i++) {
        if (strcmp(choice->places.names[i], ui->resources->assets.pack.folder.text) == 0) {
            choice->page = i / PACKS_A_PAGE;
            ui_screen(ui)->selected = 1 + i % PACKS_A_PAGE;
        }
    }
    read_page(ui);
}

// With no card and an empty place, it is the game's own campaign.
static void offer_pack(Ui *ui, const char *place, const PackCard *card)
{
    PackChoice *choice = &ui->screens->packs;
    MenuItem *item = ui_item(ui, ITEM_ROW, card ? card->title.text : ui_tr(ui, "The campaign"));
    item->lit = strcmp(place, ui->resources->assets.pack.folder.text) == 0;
    item->detail = card ? byline_of(ui, card) : words_format("%s", ui_tr(ui, "The game's own stages"));
    item->value = words_format("%s", item->lit ? ui_tr(ui, "In use") : "");
    if (card) { // so that two of one title can be told apart
        add_detail(&item->detail, folder_name(place).text);
    }
    const bool is_first_of_page =
        choice->shown == NOT_FOUND && ui->menu->selected > packs_on_page(choice) && (card || choice->places.count == 0);
    if (is_first_of_page || (ui_is_selected(ui) && choice->shown != ui->menu->selected)) {
        choice->shown = ui->menu->count - 1;
        show(ui, place, card);
    }
    if (ui_is_chosen(ui)) {
        ui->request = (AppRequest){ASK_PACK, .path = file_path_join("", place)};
    }
}

// Left and Right turn the page from any row.
static void offer_pages(Ui *ui)
{
    PackChoice *choice = &ui->screens->packs;
    const int32_t pages = (choice->places.count + PACKS_A_PAGE - 1) / PACKS_A_PAGE;
    const int32_t before = choice->page;
    const bool is_on_a_pack = ui->menu->selected < ui->menu->count;
    if (!ui_choose_page(ui, &choice->page, pages) && is_on_a_pack && pages > 1) {
        choice->page = (choice->page + ui->step + pages) % pages;
    }
    if (choice->page != before) {
        read_page(ui);
        const int32_t last = packs_on_page(choice);
        ui_screen(ui)->selected = is_on_a_pack ? int_min(ui->menu->selected, last) : last + 1;
    }
}

void packs_screen(Ui *ui)
{
    PackChoice *choice = &ui->screens->packs;
    if (ui->opening || choice->dropped.text[0]) { // a drop may have changed the list
        choice->dropped = (FilePath){""};
        read_list(ui);
    }
    ui_heading(ui, "Packs");
    if (!IN_BROWSER) {
        ui->menu->note =
            WORDS_FILL(ui_tr(ui, "Put packs in {1}"), file_path_join(ui->profile->folder.text, "packs").text);
        ui->menu->hint = words_format("%s", ui_tr(ui, "To make one, run: ionwake-tool new-pack FOLDER"));
    }
    ui->menu->showcase = &choice->showcase;
    offer_pack(ui, "", NULL);
    for (int32_t row = 0; row < packs_on_page(choice); row++) {
        offer_pack(ui, place_in_row(choice, row), &choice->cards[row]);
    }
    offer_pages(ui);
    if (IN_BROWSER && ui_button(ui, "Open a file")) {
        browser_pick_file();
    }
    ui_back(ui);
}

// The answer that changes nothing comes first, since a player may have been pressing Fire.
static void ask_to_replace(Ui *ui)
{
    ui_heading(ui, "Replace the pack?");
    ui->menu->note = words_format("%s", ui_tr(ui, "You have a pack of this name already."));
    if (ui_button(ui, "Keep mine") || ui->back) {
        screens_pop(ui->screens);
    }
    if (ui_button(ui, "Replace it")) {
        ui->request.kind = ASK_REPLACE_PACK;
    }
    ui_hint(ui, "Your scores stay, and the old pack is moved to replaced-packs.");
}

void install_screen(Ui *ui)
{
    PackChoice *choice = &ui->screens->packs;
    if (ui->opening) {
        const PackCard card = read_card(ui, choice->dropped.text, PACKS_A_PAGE);
        show(ui, choice->dropped.text, &card);
    }
    ui->menu->showcase = &choice->showcase;
    if (choice->is_copying) {
        ui_heading(ui, "Packs");
        (void)ui_button(ui, "Loading…"); // where the offer to play will be
        ui->request.kind = ASK_FOLLOW_COPY;
        return;
    }
    if (choice->asks) {
        ask_to_replace(ui);
        return;
    }
    ui_heading(ui, choice->is_installed ? PHRASE("Pack installed") : PHRASE("Pack not installed"));
    if (ui_button(ui, "Play it")) {
        ui->request = (AppRequest){ASK_PLAY_PACK, .path = choice->dropped};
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
