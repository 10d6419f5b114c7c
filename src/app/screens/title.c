// The title, the hangar, how to play and the credits.
#include "ui.h"

#include <stdlib.h>

enum { IDLE_TICKS = 12 * TICKS_PER_SECOND };

void title_open(App *app)
{
    ShelfList list = {0};
    Error unread; // the list itself says what is wrong
    app->screens.has_campaigns =
        app->keeper.folder.text[0] && (!shelf_list(app->keeper.folder.text, true, &list, &unread) || list.count > 0);
    free(list.items);
}

void title_screen(Ui *ui)
{
    App *app = ui->app;
    ui_link(ui, "Start", SCREEN_HANGAR);
    ui_hint(ui, "Press Enter");
    if (app->studio.pack.content && ui_is_selected(ui)) {
        ui->menu->hint = WORDS_FILL(app_tr(app, "Pack: {1}"), app->studio.pack.name.text);
    }
    if (app->screens.has_campaigns) {
        ui_link(ui, "Resume", SCREEN_CAMPAIGNS);
        ui_hint(ui, "Take up a campaign at the start of the stage where you left it.");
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
        app->quitting = true;
    }
    if (ui->back) {
        ui_screen(ui)->selected = ui->menu->count - 1;
    }
    if (app->screens.held_ticks > IDLE_TICKS) { // it steps aside for the demonstration
        ui->menu->count = 0;
        ui->menu->hint = words_format("%s", app_tr(app, "Press Enter"));
        ui_screen(ui)->selected = 0;
    }
}

void choose_difficulty(Ui *ui, int32_t *difficulty)
{
    const Content *content = ui->app->studio.content;
    ui_choice(ui, "Difficulty", app_tr(ui->app, content->difficulties[*difficulty].title), difficulty,
              content_count(content, KIND_DIFFICULTY));
}

void choose_ship(Ui *ui, int32_t *ship)
{
    const Content *content = ui->app->studio.content;
    ui_choice(ui, "Ship", app_tr(ui->app, content->ships[*ship].title), ship, content_count(content, KIND_SHIP));
}

// What the command line gave lasts for the first game.
static void launch_from_hangar(Ui *ui)
{
    App *app = ui->app;
    const Content *content = app->studio.content;
    Launch *launch = &app->launch;
    Error error;
    if (app->keeper.replay.name.text[0]) {
        launch_campaign(launch);
    }
    (void)settings_set(&app->keeper.settings, SETTING_DIFFICULTY,
                       content_name(content, KIND_DIFFICULTY, launch->difficulty), &error);
    (void)settings_set(&app->keeper.settings, SETTING_SHIP, content_name(content, KIND_SHIP, launch->ships[0]), &error);
    ui_report(ui, games_launch(app, &error), &error);
}

void hangar_screen(Ui *ui)
{
    App *app = ui->app;
    const Content *content = app->studio.content;
    const int32_t ships = content_count(content, KIND_SHIP);
    Launch *launch = &app->launch;
    if (ui_button(ui, "Launch")) {
        launch_from_hangar(ui);
    }
    ui_hint(ui, "Left and Right choose the ship.");
    if (ui_is_selected(ui) && ui->step != 0) {
        launch->ships[0] = (launch->ships[0] + ui->step + ships) % ships;
        audio_cue(app->audio, "menu_move");
    }
    choose_ship(ui, &launch->ships[0]);
    choose_difficulty(ui, &launch->difficulty);
    int32_t second = launch->ships[1] - NOT_FOUND;
    ui_choice(ui, "Player 2", app_tr(app, second ? content->ships[launch->ships[1]].title : PHRASE("Nobody")), &second,
              ships + 1);
    ui_hint(ui, "A second player can also join at any time.");
    launch->ships[1] = second + NOT_FOUND;
    ui->menu->catalogue = content;
    ui->menu->ship = launch->ships[second && ui_is_selected(ui)];
    ui_back(ui);
}

void guide_screen(Ui *ui)
{
    int32_t page = (int32_t)ui->app->screens.guide_page;
    ui_heading(ui, "How to play");
    ui_choice(ui, "Page", words_format("%d / %d", page + 1, GUIDE_PAGES).text, &page, GUIDE_PAGES);
    ui->menu->page = ui->app->screens.guide_page = (GuidePage)page;
    ui_back(ui);
}

void credits_screen(Ui *ui)
{
    ui_heading(ui, "Credits");
    ui_back(ui);
}
