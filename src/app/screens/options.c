// The options, other than keys. frame.c applies and saves whatever changes here.
#include "ui.h"

#include <math.h>
#include <string.h>

static int32_t slide(Ui *ui, const SettingInfo *info, int32_t number)
{
    MenuItem *item = ui_item(ui, ITEM_SLIDER, ui_tr(ui, info->label));
    const float range = (float)(info->high - info->low);
    item->value = words_format("%d%%", number);
    item->share = (float)(number - info->low) / range;
    if (!ui_is_selected(ui)) {
        return number;
    }
    const int32_t slid = ui->dragged ? info->low + (int32_t)roundf(ui->along * range / (float)info->step) * info->step
                                     : int_clamp(number + ui->step * info->step, info->low, info->high);
    if (slid != number) {
        audio_cue(ui->resources->audio, "menu_move");
    }
    return slid;
}

void ui_setting(Ui *ui, SettingId id)
{
    const SettingInfo *info = setting_info(id);
    int32_t number = ui->profile->settings.numbers[id];
    if (info->choices) {
        ui_choice(ui, info->label, ui_tr(ui, info->choices[number].label), &number, info->high + 1);
    } else {
        number = slide(ui, info, number);
    }
    ui_hint(ui, info->help);
    settings_set_number(&ui->profile->settings, id, number);
}

// The system's comes first. A language is shown by its own name, so that whoever speaks it can find it.
static void offer_language(Ui *ui)
{
    const Languages *languages = &ui->resources->languages;
    const SettingInfo *info = setting_info(SETTING_LANGUAGE);
    Settings *settings = &ui->profile->settings;
    Error unread;
    int32_t choice = strcmp(settings->language.text, SYSTEM_LANGUAGE) == 0
                         ? 0
                         : 1 + languages_find(languages, settings->language.text, &unread);
    if (ui_choice(ui, info->label, choice ? languages_title(languages, choice - 1) : ui_tr(ui, "As the system"),
                  &choice, 1 + languages_count(languages))) {
        (void)settings_set(settings, SETTING_LANGUAGE, choice ? languages_name(languages, choice - 1) : SYSTEM_LANGUAGE,
                           &unread);
    }
    ui_hint(ui, info->help);
}

void options_screen(Ui *ui)
{
    ui_heading(ui, "Options");
    offer_language(ui);
    ui_setting(ui, SETTING_MUSIC);
    ui_setting(ui, SETTING_EFFECTS);
    if (ui->screens->touched) {
        ui_setting(ui, SETTING_TOUCH_SENSITIVITY);
        ui_setting(ui, SETTING_TOUCH_BUTTONS);
    }
    ui_setting(ui, SETTING_AUTO_FIRE);
    ui_setting(ui, SETTING_AUTO_BOMB);
    ui_setting(ui, SETTING_AUTO_DISCHARGE);
    ui_setting(ui, SETTING_DEAD_ZONE);
    ui_link(ui, "Keys and buttons", SCREEN_KEYS);
    ui_link(ui, "Display", SCREEN_DISPLAY);
    ui_link(ui, "Comfort", SCREEN_COMFORT);
    ui_hint(ui, "Shake, flashes, contrast and the speed of the game.");
    ui_link(ui, "Credits", SCREEN_CREDITS);
    ui_back(ui);
}

void display_screen(Ui *ui)
{
    ui_heading(ui, "Display");
    ui_setting(ui, SETTING_FULL_SCREEN);
    if (!IN_BROWSER) {
        ui_setting(ui, SETTING_VSYNC);
    }
    ui_setting(ui, SETTING_ROTATION);
    ui_setting(ui, SETTING_TALL_PANELS);
    ui_setting(ui, SETTING_GHOST);
    ui_setting(ui, SETTING_CAMPAIGN_GHOST);
    ui_back(ui);
}

void comfort_screen(Ui *ui)
{
    ui_heading(ui, "Comfort");
    ui_setting(ui, SETTING_SHAKE);
    ui_setting(ui, SETTING_FLASHES);
    ui_setting(ui, SETTING_DIMMING);
    ui_setting(ui, SETTING_COLOUR_BLIND);
    ui_setting(ui, SETTING_SHOT_OPACITY);
    ui_setting(ui, SETTING_SPEED);
    ui_back(ui);
}
