// The title, the hangar, how to play and the credits.
#include "ui.h"

#include <stdlib.h>

enum { IDLE_TICKS = 12 * TICKS_PER_SECOND };

static void look_for_campaigns(Ui *ui)
{
    profile_wait(ui->profile);
    LibraryList list = {0};
    Error unread; // the list itself says what is wrong
    ui->screens->has_campaigns = profile_has_folder(ui->profile) &&
                                 (!library_list(ui->profile->folder.text, true, &list, &unread) || list.count > 0);
    free(list.items);
}

void title_screen(Ui *ui)
{
    if (ui->opening) {
        look_for_campaigns(ui);
    }
    ui_link(ui, "Start", SCREEN_HANGAR);
    ui_hint(ui, "Press Enter");
    if (ui->resources->assets.pack.content && ui_is_selected(ui)) {
        ui->menu->hint = WORDS_FILL(ui_tr(ui, "Pack: {1}"), pack_title(ui->resources->assets.pack.folder.text).text);
    }
    if (ui->screens->has_campaigns) {
        ui_link(ui, "Resume", SCREEN_CAMPAIGNS);
        ui_hint(ui, "Take up a campaign where you left it.");
    }
    ui_link(ui, "Practice", SCREEN_PRACTICE);
    ui_hint(ui, "Any place that you have reached, with rewind and slow motion.");
    ui_link(ui, "Replays", SCREEN_REPLAYS);
    ui_hint(ui, "Watch any game again, and take over where you like.");
    ui_link(ui, "Scores", SCREEN_SCORES);
    ui_link(ui, "Packs", SCREEN_PACKS);
    ui_hint(ui, "Stages that players have made.");
    ui_link(ui, "Options", SCREEN_OPTIONS);
    ui_link(ui, "How to play", SCREEN_HOW_TO_PLAY);
    ui_link(ui, "Credits", SCREEN_CREDITS);
    if (ui_button(ui, "Quit")) {
        ui->request.kind = ASK_QUIT;
    }
    if (ui->back) {
        ui_screen(ui)->selected = ui->menu->count - 1;
    }
    if (ui->screens->idle_ticks > IDLE_TICKS) { // it steps aside for the demonstration
        ui->menu->count = 0;
        ui->menu->hint = words_format("%s", ui_tr(ui, "Press Enter"));
        ui_screen(ui)->selected = 0;
    }
}

// What the command line gave lasts for the first game.
static void launch_from_hangar(Ui *ui)
{
    const Content *content = ui->content;
    Launch *launch = &ui->session->launch;
    Error unread; // the content's names are all good
    if (ui->session->recorder.replay.name.text[0]) {
        launch_choose_campaign(launch);
    }
    (void)settings_set(&ui->profile->settings, SETTING_DIFFICULTY,
                       content_name(content, KIND_DIFFICULTY, launch->difficulty), &unread);
    (void)settings_set(&ui->profile->settings, SETTING_SHIP, content_name(content, KIND_SHIP, launch->ships[0]),
                       &unread);
    ui->request.kind = ASK_LAUNCH;
}

void hangar_screen(Ui *ui)
{
    const Content *content = ui->content;
    const int32_t ships = content_count(content, KIND_SHIP);
    Launch *launch = &ui->session->launch;
    if (ui_launch_button(ui, ui_tr(ui, "Left and Right choose the ship."))) {
        launch_from_hangar(ui);
    }
    if (ui_is_selected(ui) && ui->step != 0) {
        launch->ships[0] = (launch->ships[0] + ui->step + ships) % ships;
        audio_cue(ui->resources->audio, "menu_move");
    }
    ui_choose_ship(ui, &launch->ships[0]);
    ui_choose_difficulty(ui, &launch->difficulty);
    int32_t second = launch->ships[1] - NOT_FOUND;
    ui_choice(ui, "Player 2", ui_tr(ui, second ? content->ships[launch->ships[1]].title : PHRASE("Nobody")), &second,
              ships + 1);
    ui_hint(ui, "A second player can also join at any time.");
    launch->ships[1] = second + NOT_FOUND;
    ui->menu->catalogue = content;
    ui->menu->ship = launch->ships[second && ui_is_selected(ui)];
    ui->menu->note = ui_ship_lock(ui, ui->menu->ship);
    ui_back(ui);
}

void guide_screen(Ui *ui)
{
    int32_t page = (int32_t)ui->screens->guide_page;
    ui_heading(ui, "How to play");
    ui_choice(ui, "Page", words_format("%d / %d", page + 1, GUIDE_PAGES).text, &page, GUIDE_PAGES);
    ui->menu->catalogue = ui->resources->assets.own;
    ui->menu->page = ui->screens->guide_page = (GuidePage)page;
    ui_back(ui);
}

void credits_screen(Ui *ui)
{
    ui_heading(ui, "Credits");
    ui_back(ui);
}
