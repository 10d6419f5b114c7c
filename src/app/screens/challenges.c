// Choosing a challenge: one of the modes, or the missions.
#include "ui.h"

#include "ionwake/game/date.h"

#include <time.h>

enum { CARDS_A_PAGE = 4, HOUR = 60 * 60 };

static MenuItem *add_card(Ui *ui, Emblem emblem, const char *title, const char *briefing)
{
    MenuItem *card = ui_item(ui, ITEM_CARD, ui_tr(ui, title));
    card->emblem = emblem;
    card->detail = words_format("%s", ui_tr(ui, briefing));
    card->value = words_format("%s", ui_tr(ui, "Not flown yet."));
    return card;
}

// The day is the same all over the world, so it ends at midnight only in UTC.
static Words time_left_today(const Ui *ui, int64_t now)
{
    const int32_t left = SECONDS_PER_DAY - (int32_t)(now % SECONDS_PER_DAY) + 59;
    return WORDS_FILL(ui_tr(ui, "{1} h {2} min left"), words_number(left / HOUR).text,
                      words_number(left % HOUR / 60).text);
}

static void offer_mode(Ui *ui, const ModeDef *mode)
{
    const int64_t now = time(NULL);
    const int32_t date = mode->dated ? date_of_time(now) : 0;
    const Score *best = ui_best_score(ui, &mode->name, date);
    MenuItem *card = add_card(ui, mode_emblem(mode), mode->title, mode->briefing);
    card->legend = mode->dated ? words_number(date % 100) : words_duration(mode->clock / TICKS_PER_SECOND);
    if (mode->dated) {
        card->aside = date_words(date);
        add_detail(&card->aside, time_left_today(ui, now).text);
    }
    if (best) {
        card->lit = true;
        card->value = WORDS_FILL(ui_tr(ui, mode->dated ? PHRASE("Today's best {1}") : PHRASE("Best {1}")),
                                 words_of_figure(mode->measure, best->points).text);
        add_detail(&card->value, ui_words_of_league(ui, best).text);
    }
    if (ui_is_chosen(ui)) {
        launch_choose_mode(&ui->session->launch, mode, date);
        screens_push(ui->screens, SCREEN_HANGAR);
    }
}

static void offer_missions(Ui *ui)
{
    RecordSheet sheet = {0};
    ui_count_medals(ui, &sheet);
    const int32_t won = sheet.mission_count - sheet.medal_counts[MEDAL_NONE];
    MenuItem *card = add_card(ui, EMBLEM_MEDALS, PHRASE("Missions"),
                              PHRASE("One lesson and three medals each, in under a minute. They teach the game."));
    card->aside = words_format("%d / %d", won, sheet.mission_count);
    if (won > 0) {
        card->lit = true;
        card->value = words_of_medals(&sheet, &ui->resources->languages.phrases);
    }
    if (ui_is_chosen(ui)) {
        ui->screens->mission = (Name){""};
        screens_push(ui->screens, SCREEN_MISSIONS);
    }
}

// The missions come first, since they are where a newcomer should begin.
void challenges_screen(Ui *ui)
{
    const int32_t modes = ui_mode_count(ui);
    const bool has_missions = modes < ui->content->mode_count;
    const int32_t cards = modes + has_missions;
    const int32_t pages = int_max(1, (cards + CARDS_A_PAGE - 1) / CARDS_A_PAGE);
    int32_t *page = &ui->screens->challenges_page;
    if (ui->opening) {
        const ModeDef *last = ui_mode_named(ui, &ui->session->launch.start.mode);
        const int32_t card = last && !last->mission ? has_missions + (int32_t)(last - ui->content->modes) : 0;
        *page = card / CARDS_A_PAGE;
        ui_select(ui, card % CARDS_A_PAGE);
    }
    *page = int_min(*page, pages - 1);
    ui_heading(ui, "Challenges");
    ui->menu->catalogue = ui->content;
    ui->menu->note = words_format("%s", cards == 0 ? ui_tr(ui, "This pack has no modes or missions.") : "");
    for (int32_t card = *page * CARDS_A_PAGE; card < int_min(cards, (*page + 1) * CARDS_A_PAGE); card++) {
        if (card < has_missions) {
            offer_missions(ui);
        } else {
            offer_mode(ui, &ui->content->modes[card - has_missions]);
        }
    }
    if (ui_choose_page(ui, page, pages)) {
        ui_screen(ui)->selected = int_min(CARDS_A_PAGE, cards - *page * CARDS_A_PAGE);
    }
    ui_back(ui);
}
