// A setting's value, from text and back.
#include "values.h"

#include <string.h>

static const char SEPARATORS[] = " ,";

static bool is_switch(const SettingInfo *info)
{
    return info->choices && strcmp(info->choices[0].word, "off") == 0;
}

static bool parse_choice(const SettingInfo *info, const char *value, int32_t *number, Error *error)
{
    static const char *const SWITCH_WORDS[] = {"no", "yes", "false", "true", "0", "1"};
    for (int32_t i = 0; i < COUNT_OF(SWITCH_WORDS) && is_switch(info); i++) {
        value = text_compare_folded(value, SWITCH_WORDS[i]) == 0 ? info->choices[i % 2].word : value;
    }
    Words choices = {""};
    for (int32_t i = 0; i <= info->high; i++) {
        if (text_compare_folded(value, info->choices[i].word) == 0) {
            *number = i;
            return true;
        }
        choices = words_list(choices.text, info->choices[i].word, i, info->high + 1);
    }
    return error_set(error, "%s takes %s, not \"%s\"", info->name, choices.text, value);
}

static bool parse_percent(const SettingInfo *info, const char *value, int32_t *number, Error *error)
{
    const size_t length = strlen(value);
    const bool has_sign = length > 1 && value[length - 1] == '%';
    return text_to_number(info->name, words_format("%.*s", (int)(length - has_sign), value).text, info->low, info->high,
                          number, error);
}

static bool parse_name(const SettingInfo *info, const char *value, PlayerName *name, Error *error)
{
    // The file puts a name in quotes where it has to, and has no way to put quotes in those.
    if (!*value || utf8_length(value) > PLAYER_NAME_LENGTH || !utf8_is_plain(value) || strchr(value, '"')) {
        return error_set(error, "%s takes 1 to %d characters, other than double quotes", info->name,
                         PLAYER_NAME_LENGTH);
    }
    memcpy(name->text, value, strlen(value) + 1);
    return true;
}

static bool parse_word(const SettingInfo *info, const char *value, Name *word, Error *error)
{
    const Name name = name_from(value);
    if (!*value || value[strspn(name.text, "abcdefghijklmnopqrstuvwxyz0123456789_")]) {
        return error_set(error, "%s takes a name such as %s, not \"%s\"", info->name, info->initial, value);
    }
    *word = name;
    return true;
}

// A language is named by its file, which a translator may have called pt-BR or Français.
static bool parse_language(const SettingInfo *info, const char *value, Name *language, Error *error)
{
    if (!*value || strlen(value) > NAME_MAX_LENGTH || !utf8_is_plain(value) || strchr(value, '"')) {
        return error_set(error, "%s takes %s or the name of a language, not \"%s\"", info->name, info->initial, value);
    }
    *language = name_from(value);
    return true;
}

static bool find_control(const Name *name, Control *control, Error *error)
{
    for (*control = 0; *control < CONTROL_COUNT; (*control)++) {
        if (control_name(*control) && strcmp(control_name(*control), name->text) == 0) {
            return true;
        }
    }
    Suggestion suggestion = {.word = name->text};
    for (int32_t other = 0; other < CONTROL_COUNT; other++) {
        suggestion_consider(&suggestion, control_name((Control)other) ? control_name((Control)other) : "");
    }
    return suggestion_fail(&suggestion, "key or button", error);
}

static bool parse_binding(const SettingInfo *info, const char *value, Binding *binding, Error *error)
{
    if (!value[strspn(value, SEPARATORS)]) {
        return error_set(error, "%s takes keys and buttons such as \"%s\", or none", info->name, info->initial);
    }
    Binding parsed = {0};
    for (value = text_compare_folded(value, "none") == 0 ? "" : value + strspn(value, SEPARATORS); *value;
         value += strspn(value, SEPARATORS)) {
        const size_t length = strcspn(value, SEPARATORS);
        const Name name = name_from_span(value, length);
        if (parsed.count == MAX_BOUND) {
            return error_set(error, "%s takes at most %d keys and buttons", info->name, MAX_BOUND);
        }
        if (!find_control(&name, &parsed.controls[parsed.count++], error)) {
            return false;
        }
        value += length;
    }
    *binding = parsed;
    return true;
}

bool setting_apply(Settings *settings, SettingId id, const char *value, Error *error)
{
    const SettingInfo *info = setting_info(id);
    if (id < SETTING_NAME) {
        return (info->choices ? parse_choice : parse_percent)(info, value, &settings->numbers[id], error);
    }
    if (id < SETTING_DIFFICULTY) {
        return parse_name(info, value, &settings->names[id - SETTING_NAME], error);
    }
    if (id == SETTING_LANGUAGE) {
        return parse_language(info, value, &settings->language, error);
    }
    if (id < SETTING_FIRST_BINDING) {
        return parse_word(info, value, id == SETTING_SHIP ? &settings->ship : &settings->difficulty, error);
    }
    return parse_binding(info, value, &settings->bindings[id - SETTING_FIRST_BINDING], error);
}

bool settings_set(Settings *settings, SettingId id, const char *value, Error *error)
{
    if ((id == SETTING_NAME || id == SETTING_SECOND_NAME) && utf8_is_blank(value)) {
        return error_set(error, "%s takes a name that is not blank", setting_info(id)->name);
    }
    const bool ok = setting_apply(settings, id, value, error);
    settings->unsaved |= (uint64_t)ok << id;
    return ok;
}

Settings settings_default(void)
{
    Settings settings = {0};
    Error unread;
    for (int32_t id = 0; id < SETTING_COUNT; id++) {
        (void)setting_apply(&settings, (SettingId)id, setting_info((SettingId)id)->initial, &unread);
    }
    return settings;
}

void settings_set_number(Settings *settings, SettingId id, int32_t number)
{
    number = int_clamp(number, setting_info(id)->low, setting_info(id)->high);
    settings->unsaved |= (uint64_t)(number != settings->numbers[id]) << id;
    settings->numbers[id] = number;
}

void settings_bind(Settings *settings, int32_t binding, Control control)
{
    const Binding *old = &settings->bindings[binding];
    const bool on_pad = control >= PAD_CONTROL;
    Binding bound = {!on_pad, {control}}; // keys stand before buttons
    for (int32_t i = 0; i < old->count && bound.count + on_pad < MAX_BOUND; i++) {
        if ((old->controls[i] >= PAD_CONTROL) != on_pad) {
            bound.controls[bound.count++] = old->controls[i];
        }
    }
    if (on_pad) {
        bound.controls[bound.count++] = control;
    }
    settings->bindings[binding] = bound;
    settings->unsaved |= BIT(SETTING_FIRST_BINDING + binding);
}

Words settings_value(const Settings *settings, SettingId id)
{
    const SettingInfo *info = setting_info(id);
    if (id < SETTING_NAME) {
        return info->choices ? words_format("%s", info->choices[settings->numbers[id]].word)
                             : words_format("%d", settings->numbers[id]);
    }
    if (id < SETTING_FIRST_BINDING) {
        return words_format("%s", id == SETTING_LANGUAGE     ? settings->language.text
                                  : id == SETTING_SHIP       ? settings->ship.text
                                  : id == SETTING_DIFFICULTY ? settings->difficulty.text
                                                             : settings->names[id - SETTING_NAME].text);
    }
    const Binding *binding = &settings->bindings[id - SETTING_FIRST_BINDING];
    Words words = {"none"};
    for (int32_t i = 0; i < binding->count; i++) {
        words = words_format("%s%s%s", i ? words.text : "", i ? " " : "", control_name(binding->controls[i]));
    }
    return words;
}

int32_t settings_clash(const Settings *settings, int32_t binding, Control control)
{
    for (int32_t other = 0; other < BINDING_COUNT; other++) {
        const bool other_pad = control >= PAD_CONTROL && int_max(binding, other) < MAX_PLAYERS * FLIGHT_ACTIONS &&
                               binding / FLIGHT_ACTIONS != other / FLIGHT_ACTIONS;
        for (int32_t i = 0; i < settings->bindings[other].count && other != binding && !other_pad; i++) {
            if (settings->bindings[other].controls[i] == control) {
                return other;
            }
        }
    }
    return NOT_FOUND;
}
