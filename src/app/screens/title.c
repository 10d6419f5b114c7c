// The title, the hangar, how to play and the credits.
#include "ui.h"

#include "ionwake/game/date.h"

#include <stdlib.h>
#include <time.h>

enum { IDLE_TICKS = 12 * TICKS_PER_SECOND };

// The game that was just left may still be being saved, and the title does not wait for that. Resume is its second
// item, so a selection below that has to move with it.
static void look_for_campaigns(Ui *ui)
{
    Screens *screens = ui->screens;
    screens->knows_campaigns &= !ui->opening;
    if (screens->knows_campaigns || profile_is_saving_campaign(ui->profile)) {
        return;
    }
    LibraryList list = {0};
    Error unread; // the list itself says what is wrong
    const bool has = profile_has_folder(ui->profile) &&
                     (!library_list(ui->profile->folder.text, true, &list, &unread) || list.count > 0);
    free(list.items);
    if (ui->menu->selected > 0) {
        ui_select(ui, ui->menu->selected + has - screens->has_campaigns);
    }
    screens->has_campaigns = has;
    screens->knows_campaigns = true;
}

// What the command line gave lasts for the first game, unless something else was chosen since.
static void choose_campaign(Ui *ui)
{
    Launch *launch = &ui->session->launch;
    if (ui->session->recorder.replay.name.text[0] || launch->start.mode.text[0] || launch->rival.path.text[0]) {
        launch_choose_campaign(launch);
    }
    screens_push(ui->screens, SCREEN_HANGAR);
}

void title_screen(Ui *ui)
{
    look_for_campaigns(ui);
    if (ui_button(ui, "Start")) {
        choose_campaign(ui);
    }
    ui_hint(ui, "Press Enter");
    if (ui->resources->assets.pack.content && ui_is_selected(ui)) {
        ui->menu->hint = WORDS_FILL(ui_tr(ui, "Pack: {1}"), ui->resources->assets.pack.title.text);
    }
    if (ui->screens->has_campaigns) {
        ui_link(ui, "Resume", SCREEN_CAMPAIGNS);
        ui_hint(ui, "Take up a campaign where you left it.");
    }
    ui_link(ui, "Challenges", SCREEN_CHALLENGES);
    ui_hint(ui, "Missions that teach, three-minute games, and something new each day.");
    ui_link(ui, "Online", SCREEN_ONLINE);
    ui_hint(ui, "Fly with a friend at another computer.");
    ui_link(ui, "Practice", SCREEN_PRACTICE);
    ui_hint(ui, "Any place that you have reached, with rewind and slow motion.");
    ui_link(ui, "Replays", SCREEN_REPLAYS);
    ui_hint(ui, "Watch any game again, take it over, or race its ghost.");
    ui_link(ui, "Records", SCREEN_RECORDS);
    ui_hint(ui, "Your scores, medals and clears.");
    ui_link(ui, "Packs", SCREEN_PACKS);
    ui_hint(ui, "Stages that players have made.");
    ui_link(ui, "Options", SCREEN_OPTIONS);
    ui_link(ui, "How to play", SCREEN_HOW_TO_PLAY);
    if (!IN_BROWSER && ui_button(ui, "Quit")) {
        ui->request.kind = ASK_QUIT;
    }
    if (IN_BROWSER && ui_button(ui, "Your data")) {
        browser_show_menu();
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

static void launch_from_hangar(Ui *ui, const ModeDef *mode)
{
    const Content *content = ui->content;
    Launch *launch = &ui->session->launch;
    Error unread;                                             // the content's names are all good
    if (mode && mode->dated && !launch->rival.path.text[0]) { // midnight may have passed in the hangar
        launch->start.date = date_of_time(time(NULL));
    }
    (void)settings_set(&ui->profile->settings, SETTING_DIFFICULTY,
                       content_name(content, KIND_DIFFICULTY, launch->difficulty), &unread);
    (void)settings_set(&ui->profile->settings, SETTING_SHIP, content_name(content, KIND_SHIP, launch->ships[0]),
                       &unread);
    ui->request.kind = ASK_LAUNCH;
}

// Which game it is, and the ghost or the best score that there is to beat.
static void head_hangar(Ui *ui, const ModeDef *mode)
{
    const Launch *launch = &ui->session->launch;
    ui->menu->heading = ui_title_of_game(ui, &launch->start);
    if (launch->rival.path.text[0]) {
        ui->menu->aside = words_format("%s", ui_tr(ui, "Against a ghost"));
        add_detail(&ui->menu->aside, ui_title_of(ui, KIND_DIFFICULTY, &launch->start.difficulty));
        add_detail(&ui->menu->aside, launch->mode == MODE_PRACTICE ? ui_tr(ui, "Practice") : "");
        return;
    }
    const League league = ui_league_of_launch(ui, mode, launch->start.date);
    const ScoreTable table = scores_table(&ui->profile->scores, &league);
    if (table.count > 0 && (table.rows[0].won || !table.rows[0].least)) {
        ui->menu->aside = WORDS_FILL(ui_tr(ui, "Best {1}"),
                                     words_of_figure(mode ? mode->measure : MEASURE_SCORE, table.rows[0].points).text);
    }
}

// It offers only what the mode or the ghost leaves open.
void hangar_screen(Ui *ui)
{
    const int32_t ships = content_count(ui->content, KIND_SHIP);
    Launch *launch = &ui->session->launch;
    const ModeDef *mode = ui_mode_named(ui, &launch->start.mode);
    const bool own_ships = !mode || mode->ship == NOT_FOUND;
    const bool has_rival = launch->rival.path.text[0];
    head_hangar(ui, mode);
    if (ui_launch_button(ui, own_ships ? ui_tr(ui, "Left and Right choose the ship.") : "", own_ships)) {
        launch_from_hangar(ui, mode);
    }
    if (own_ships && ui_is_selected(ui) && ui->step != 0) {
        launch->ships[0] = (launch->ships[0] + ui->step + ships) % ships;
        audio_cue(ui->resources->audio, "menu_move");
    }
    if (own_ships) {
        ui_choose_ship(ui, &launch->ships[0]);
    }
    if (!has_rival && (!mode || mode->difficulty == NOT_FOUND)) {
        ui_choose_difficulty(ui, &launch->difficulty);
    }
    ui_choose_partner(ui, mode);
    ui->menu->catalogue = ui->content;
    ui->menu->ship = own_ships ? launch->ships[launch->ships[1] != NOT_FOUND && ui_is_selected(ui)] : mode->ship;
    ui->menu->note = ui_ship_lock(ui, own_ships ? ui->menu->ship : NOT_FOUND);
    if (!has_rival) {
        ui_setting(ui, mode ? SETTING_GHOST : SETTING_CAMPAIGN_GHOST);
    }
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
