#include "ui.h"

#include "ionwake/game/date.h"

#include <assert.h>

const char *ui_tr(const Ui *ui, const char *english)
{
    return phrasebook_find(&ui->resources->languages.phrases, ui->screens->by_touch ? touch_wording(english) : english);
}

void ui_heading(Ui *ui, const char *english)
{
    ui->menu->heading = words_format("%s", ui_tr(ui, english));
}

bool ui_is_selected(const Ui *ui)
{
    return ui->menu->selected == ui->menu->count - 1;
}

void ui_select(Ui *ui, int32_t item)
{
    ui_screen(ui)->selected = ui->menu->selected = item;
}

void ui_hint(Ui *ui, const char *english)
{
    if (ui_is_selected(ui)) {
        ui->menu->hint = words_format("%s", ui_tr(ui, english));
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
        audio_cue(ui->resources->audio, "menu_accept");
    }
    return chosen;
}

bool ui_button(Ui *ui, const char *english)
{
    ui_item(ui, ITEM_BUTTON, ui_tr(ui, english));
    return ui_is_chosen(ui);
}

bool ui_choice(Ui *ui, const char *english, const char *value, int32_t *index, int32_t count)
{
    ui_item(ui, ITEM_CHOICE, ui_tr(ui, english))->value = words_format("%s", value);
    const int32_t step = !ui_is_selected(ui) ? 0 : ui->accept ? 1 : ui->step;
    if (step != 0) {
        *index = (*index + step + count) % count;
        ui->step = 0;
        audio_cue(ui->resources->audio, "menu_move");
    }
    return step != 0;
}

void ui_choose_difficulty(Ui *ui, int32_t *difficulty)
{
    const Content *content = ui->content;
    ui_choice(ui, "Difficulty", ui_tr(ui, content->difficulties[*difficulty].title), difficulty,
              content_count(content, KIND_DIFFICULTY));
}

void ui_choose_ship(Ui *ui, int32_t *ship)
{
    const Content *content = ui->content;
    ui_choice(ui, "Ship", ui_tr(ui, content->ships[*ship].title), ship, content_count(content, KIND_SHIP));
}

void ui_choose_partner(Ui *ui, const ModeDef *mode)
{
    int32_t *ship = &ui->session->launch.ships[1];
    const bool fixed = mode && mode->ship != NOT_FOUND;
    int32_t choice = fixed ? *ship != NOT_FOUND : *ship + 1;
    const char *title = choice ? ui->content->ships[fixed ? mode->ship : *ship].title : PHRASE("Nobody");
    if (ui_choice(ui, "Player 2", ui_tr(ui, title), &choice, 1 + (fixed ? 1 : content_count(ui->content, KIND_SHIP)))) {
        *ship = choice - 1;
    }
    ui_hint(ui, mode ? PHRASE("Two players share one result, in tables of their own.")
                     : PHRASE("A second player can also join at any time."));
}

bool ui_choose_page(Ui *ui, int32_t *page, int32_t pages)
{
    return pages > 1 && ui_choice(ui, "Page", words_format("%d / %d", *page + 1, pages).text, page, pages);
}

const char *ui_title_of(const Ui *ui, ContentKind kind, const Name *name)
{
    const Content *content = ui->content;
    const int32_t index = program_find(&content->program, (int32_t)kind, name->text);
    return index == NOT_FOUND
               ? name->text
               : ui_tr(ui, kind == KIND_SHIP ? content->ships[index].title : content->difficulties[index].title);
}

int32_t ui_mode_count(const Ui *ui)
{
    int32_t count = 0;
    while (count < ui->content->mode_count && !ui->content->modes[count].mission) {
        count++;
    }
    return count;
}

const ModeDef *ui_mode_named(const Ui *ui, const Name *name)
{
    const int32_t index = content_mode(ui->content, name->text);
    return index == NOT_FOUND ? NULL : &ui->content->modes[index];
}

Words ui_title_of_game(const Ui *ui, const Start *start)
{
    if (!start->mode.text[0]) {
        return WORDS_FILL(ui_tr(ui, start->campaign ? PHRASE("Campaign") : PHRASE("Stage {1}")),
                          words_number(start->stage).text);
    }
    const ModeDef *mode = ui_mode_named(ui, &start->mode);
    const char *title = mode ? ui_tr(ui, mode->title) : start->mode.text;
    return start->date ? words_format("%s %s", title, date_words(start->date).text) : words_format("%s", title);
}

Words ui_ship_lock(const Ui *ui, int32_t ship)
{
    const bool open = ship == NOT_FOUND || session_may_fly(ui->session, &ui->resources->assets, ship);
    return open ? (Words){""}
                : WORDS_FILL(ui_tr(ui, "Reach stage {1} in a campaign to earn the {2}."),
                             words_number(ui->content->ships[ship].unlocks_at).text,
                             ui_tr(ui, ui->content->ships[ship].title));
}

bool ui_launch_button(Ui *ui, const char *hint, bool own_ships)
{
    const bool chosen = ui_button(ui, "Launch");
    Words objection = ui_ship_lock(ui, ui->session->launch.ships[0]);
    objection = objection.text[0] ? objection : ui_ship_lock(ui, ui->session->launch.ships[1]);
    objection = own_ships ? objection : (Words){""};
    if (ui_is_selected(ui)) {
        ui->menu->warns = objection.text[0];
        ui->menu->hint = ui->menu->warns ? objection : words_format("%s", hint);
    }
    return chosen && !objection.text[0];
}

void ui_link(Ui *ui, const char *english, Screen screen)
{
    if (ui_button(ui, english)) {
        screens_push(ui->screens, screen);
    }
}

void ui_back(Ui *ui)
{
    if (ui_button(ui, "Back") || ui->back) {
        screens_pop(ui->screens);
    }
    ui->menu->items[ui->menu->count - 1].pinned = true;
}

void ui_report(Ui *ui, bool ok, const Error *error)
{
    notices_answer_unless(ui->profile->notices, ok, error);
}

void ui_edit(Ui *ui, char *text, size_t capacity, int32_t most)
{
    utf8_append(text, capacity, most, ui->text);
    if (ui->erase) {
        utf8_erase_last(text);
    }
    ui->menu->typed = words_format("%s%s", text, ui->composition);
}

void ui_add_marks(const Ui *ui, Words *line, int32_t slowdown, int32_t retries, bool chosen_seed, uint32_t aids)
{
    const Words speed = WORDS_FILL(ui_tr(ui, "{1}% speed"), words_number(int_max(0, 100 - slowdown)).text);
    add_detail(line, slowdown > 0 ? speed.text : "");
    add_detail(line, retries > 0 ? ui_tr(ui, "retried") : "");
    add_detail(line, chosen_seed ? ui_tr(ui, "chosen seed") : "");
    add_detail(line, aids & BIT(AID_AUTO_BOMB) ? ui_tr(ui, "auto-bomb") : "");
    add_detail(line, aids & BIT(AID_AUTO_DISCHARGE) ? ui_tr(ui, "auto-discharge") : "");
}
