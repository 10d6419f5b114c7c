// The list of missions, a chapter to a page, and the briefing before one.
#include "ui.h"

#include <string.h>

enum { MISSIONS_A_PAGE = 9 };

// Missions that follow each other among the content's modes.
typedef struct MissionPage {
    int32_t number, count; // of the page, from 0; and of pages
    int32_t first, end;
} MissionPage;

static Medal medal_won(const Ui *ui, const ModeDef *mission)
{
    return progress_summary(&ui->profile->progress, ui->resources->assets.pack.name, mission->name).medal;
}

void ui_count_medals(const Ui *ui, RecordSheet *sheet)
{
    for (int32_t i = ui_mode_count(ui); i < ui->content->mode_count; i++) {
        const Medal medal = medal_won(ui, &ui->content->modes[i]);
        if (sheet->mission_count < SHEET_MEDALS) {
            sheet->medals[sheet->mission_count] = medal;
        }
        sheet->medal_counts[medal]++;
        sheet->mission_count++;
    }
}

// A medal is kept however it was won, and the figure is the best with as many players as there are now.
static Attainment best_of(const Ui *ui, const ModeDef *mission)
{
    const League league = league_of_mode(ui->resources->assets.pack.name, ui->content, mission, 0, 0, 0,
                                         ui->session->launch.ships[1] != NOT_FOUND);
    const ScoreTable table = scores_table(&ui->profile->scores, &league);
    return (Attainment){table.count > 0, table.count > 0 ? table.rows[0].points : 0, medal_won(ui, mission)};
}

// The page that has this mission, or else the one with this number.
static MissionPage find_page(const Ui *ui, int32_t mission, int32_t number)
{
    const ModeDef *modes = ui->content->modes;
    MissionPage found = {0};
    for (int32_t first = ui_mode_count(ui), end = first; first < ui->content->mode_count; first = end) {
        while (end < int_min(ui->content->mode_count, first + MISSIONS_A_PAGE) &&
               strcmp(modes[end].chapter, modes[first].chapter) == 0) {
            end++;
        }
        if (found.count == number || (mission >= first && mission < end)) {
            found = (MissionPage){found.count, found.count, first, end};
        }
        found.count++;
    }
    return found;
}

// The first with no medal, or once all have one, the first without gold.
static const ModeDef *next_unfinished(const Ui *ui)
{
    const ModeDef *first = &ui->content->modes[ui_mode_count(ui)];
    const ModeDef *short_of_gold = NULL;
    for (const ModeDef *mission = first; mission < ui->content->modes + ui->content->mode_count; mission++) {
        const Medal medal = medal_won(ui, mission);
        if (medal == MEDAL_NONE) {
            return mission;
        }
        short_of_gold = short_of_gold || medal == MEDAL_GOLD ? short_of_gold : mission;
    }
    return short_of_gold ? short_of_gold : first;
}

// Null if an edit of the pack has taken it away.
static const ModeDef *chosen_mission(const Ui *ui)
{
    const ModeDef *mode = ui_mode_named(ui, &ui->screens->mission);
    return mode && mode->mission ? mode : NULL;
}

static Words number_of(const Ui *ui, const ModeDef *mission)
{
    return words_number(mission - ui->content->modes - ui_mode_count(ui) + 1);
}

static void describe(Ui *ui, const ModeDef *mission)
{
    ui->screens->mission = mission->name;
    ui->menu->catalogue = ui->content;
    ui->menu->mission = mission;
    ui->menu->best = best_of(ui, mission);
}

static void offer_mission(Ui *ui, const ModeDef *mission)
{
    const Attainment best = best_of(ui, mission);
    MenuItem *item = ui_item(ui, ITEM_MISSION, ui_tr(ui, mission->title));
    item->legend = number_of(ui, mission);
    item->medal = best.medal;
    item->value = best.any ? words_of_figure(mission->measure, best.figure) : (Words){""};
    if (ui_is_selected(ui)) {
        describe(ui, mission);
    }
    if (ui_is_chosen(ui)) {
        screens_push(ui->screens, SCREEN_BRIEFING);
    }
}

// Left and Right turn the page wherever the selection is.
static void offer_chapter(Ui *ui, MissionPage page)
{
    const char *chapter = ui->content->modes[page.first].chapter;
    const Words title = words_format("%d / %d   %s", page.number + 1, page.count, ui_tr(ui, chapter));
    int32_t number = page.number;
    if (!ui_choice(ui, "Chapter", title.text, &number, page.count) && ui->step != 0) {
        number = (number + ui->step + page.count) % int_max(page.count, 1);
        ui_screen(ui)->selected = 1;
        audio_cue(ui->resources->audio, "menu_move");
    }
    ui->menu->items[0].wide = true;
    if (number != page.number) {
        ui->screens->mission = ui->content->modes[find_page(ui, NOT_FOUND, number).first].name;
        ui->menu->selected = NOT_FOUND; // so that no mission of the old page is chosen again
    }
}

void missions_screen(Ui *ui)
{
    if (ui_mode_count(ui) == ui->content->mode_count) {
        screens_pop(ui->screens);
        return;
    }
    const ModeDef *mission = chosen_mission(ui) ? chosen_mission(ui) : next_unfinished(ui);
    const int32_t index = (int32_t)(mission - ui->content->modes);
    const MissionPage page = find_page(ui, index, NOT_FOUND);
    if (ui->opening) {
        ui_select(ui, 1 + index - page.first);
    }
    ui_heading(ui, "Missions");
    describe(ui, mission);
    offer_chapter(ui, page);
    for (int32_t i = page.first; i < page.end; i++) {
        offer_mission(ui, &ui->content->modes[i]);
    }
    ui_back(ui);
}

void ui_offer_gold(Ui *ui)
{
    if (ui_button(ui, "Show me")) {
        ui->request.kind = ASK_SHOW_GOLD;
    }
    ui_hint(ui, "Watch the autopilot win gold.");
}

void briefing_screen(Ui *ui)
{
    const ModeDef *mission = chosen_mission(ui);
    if (!mission) {
        screens_pop(ui->screens);
        return;
    }
    Launch *launch = &ui->session->launch;
    describe(ui, mission);
    ui_heading(ui, mission->title);
    ui->menu->note = WORDS_FILL(ui_tr(ui, "Mission {1}"), number_of(ui, mission).text);
    add_detail(&ui->menu->note, ui_tr(ui, mission->chapter));
    if (ui_button(ui, "Launch")) {
        launch_choose_mode(launch, mission, 0);
        ui->request.kind = ASK_LAUNCH;
    }
    if (ui_is_selected(ui)) {
        ui->menu->hint = WORDS_FILL(ui_tr(ui, "In play, {1} retries at once."), key_cap(ui->caps, 0, ACTION_REWIND));
    }
    ui_offer_gold(ui);
    ui_choose_partner(ui, mission);
    ui_setting(ui, SETTING_GHOST);
    ui_back(ui);
}
