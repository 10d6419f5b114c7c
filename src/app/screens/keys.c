// Keys and buttons: a page for each player, and one for what they share.
#include "ui.h"

enum { SHARED_PAGE = MAX_PLAYERS, AWAIT_TICKS = 5 * TICKS_PER_SECOND }; // so that a pad or a mouse can give up too

static const char *const PAGE_NAMES[] = {PHRASE("Player 1"), PHRASE("Player 2"), PHRASE("Shared")};

static int32_t page_of(int32_t binding)
{
    return int_min(binding / FLIGHT_ACTIONS, SHARED_PAGE);
}

static void explain(Ui *ui, int32_t binding)
{
    const Settings *settings = &ui->profile->settings;
    ui_hint(ui, "Choose it, and press the key or button that you want.");
    for (int32_t i = 0; i < settings->bindings[binding].count; i++) {
        const int32_t other = settings_clash(settings, binding, settings->bindings[binding].controls[i]);
        if (other != NOT_FOUND) {
            ui->menu->warns = true;
            ui->menu->hint =
                WORDS_FILL(ui_tr(ui, "{1} is also used for {2} ({3})."), ui->caps->bindings[binding].items[i].text,
                           ui_tr(ui, action_label(binding_action(other))), ui_tr(ui, PAGE_NAMES[page_of(other)]));
        }
    }
}

// Esc always pauses and goes back, so it can be nothing else.
static void await(Ui *ui, int32_t binding)
{
    const Control control = ui->intents->fresh;
    const bool escaped = control > 0 && control < PAD_CONTROL && (ui->intents->menu.pressed & BIT(ACTION_BACK));
    if (control && !escaped) {
        settings_bind(&ui->profile->settings, binding, control);
        audio_cue(ui->resources->audio, "menu_accept");
    }
    if (control || (ui->intents->menu.pressed & (BIT(ACTION_CLICK) | BIT(ACTION_BACK))) ||
        ui_screen(ui)->ticks > ui->screens->awaited_until) {
        ui->screens->awaited_until = 0;
    }
    ui->accept = ui->back = false;
    ui_hint(ui, "Esc keeps it as it is.");
}

static void offer(Ui *ui, int32_t binding)
{
    MenuItem *item = ui_item(ui, ITEM_KEYS, ui_tr(ui, action_label(binding_action(binding))));
    const bool awaited = ui_is_selected(ui) && ui->screens->awaited_until;
    item->caps = awaited ? NULL : &ui->caps->bindings[binding];
    item->value = words_format("%s", awaited ? ui_tr(ui, "Press a key or a button") : ui_tr(ui, "None"));
    if (awaited) {
        await(ui, binding);
    } else if (ui_is_chosen(ui)) {
        ui->screens->awaited_until = ui_screen(ui)->ticks + AWAIT_TICKS;
    } else if (ui_is_selected(ui)) {
        explain(ui, binding);
    }
}

void keys_screen(Ui *ui)
{
    int32_t *page = &ui->screens->keys_page;
    ui_heading(ui, "Keys and buttons");
    ui_choice(ui, "For", ui_tr(ui, PAGE_NAMES[*page]), page, COUNT_OF(PAGE_NAMES));
    for (int32_t binding = 0; binding < BINDING_COUNT; binding++) {
        if (page_of(binding) == *page) {
            offer(ui, binding);
        }
    }
    const bool reset = ui_button(ui, "Reset this page");
    for (int32_t binding = 0; reset && binding < BINDING_COUNT; binding++) {
        const SettingId id = (SettingId)(SETTING_FIRST_BINDING + binding);
        Error unread;
        if (page_of(binding) == *page) {
            (void)settings_set(&ui->profile->settings, id, setting_info(id)->initial, &unread);
        }
    }
    ui_back(ui);
}
