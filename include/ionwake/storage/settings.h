// The player's settings: one table, which settings.ini, the options screens and the console all go by.
//
// The file stays the player's own. Saving changes only the values that were set, and leaves every other line, good or
// bad, as it is. docs/formats.md describes it.
#pragma once

#include "ionwake/engine/core/bytes.h"
#include "ionwake/engine/text/names.h"
#include "ionwake/engine/text/words.h"
#include "ionwake/game/actions.h"
#include "ionwake/storage/control_names.h"

enum {
    SETTINGS_VERSION = 1,
    SETTINGS_MAX_BYTES = 64 << 10,
    PLAYER_NAME_LENGTH = 12, // characters
};

// The keys and pad buttons that work one action.
typedef struct Binding {
    int32_t count;
    Control controls[MAX_BOUND];
} Binding;

typedef struct PlayerName {
    char text[4 * PLAYER_NAME_LENGTH + 1];
} PlayerName;

typedef enum Rotation { ROTATION_NONE, ROTATION_90, ROTATION_270 } Rotation;

typedef enum Thumb { THUMB_LEFT, THUMB_RIGHT } Thumb;

typedef enum SettingId {
    // Numbers: a percentage, or which of some choices.
    SETTING_MUSIC,
    SETTING_EFFECTS,
    SETTING_FULL_SCREEN,
    SETTING_VSYNC,
    SETTING_ROTATION,
    SETTING_TALL_PANELS,
    SETTING_SHAKE,
    SETTING_FLASHES,
    SETTING_DIMMING,
    SETTING_COLOUR_BLIND,
    SETTING_SHOT_OPACITY,
    SETTING_SPEED,
    SETTING_AUTO_FIRE,
    SETTING_AUTO_BOMB,
    SETTING_AUTO_DISCHARGE,
    SETTING_DEAD_ZONE,
    SETTING_GHOST,
    SETTING_CAMPAIGN_GHOST,
    SETTING_TOUCH_SENSITIVITY,
    SETTING_TOUCH_BUTTONS,
    // Text.
    SETTING_NAME,
    SETTING_SECOND_NAME,
    SETTING_DIFFICULTY,
    SETTING_SHIP,
    SETTING_LANGUAGE,
    SETTING_FIRST_BINDING,
    SETTING_COUNT = SETTING_FIRST_BINDING + BINDING_COUNT,
} SettingId;

typedef struct Choice {
    const char *word;  // in settings.ini and the console
    const char *label; // on screen, in English
} Choice;

typedef struct SettingInfo {
    const char *name;         // in settings.ini and the console
    const char *initial;      // the default, as it would be written there
    const char *label, *help; // in English; the help is also the file's comment. Either may be null
    const Choice *choices;    // ends with a null word; null unless the setting is a number that picks one of them
    int32_t low, high;        // a number's range
    int32_t step;             // how far one press moves a number in the options; 0 for text
} SettingInfo;

typedef struct Settings {
    int32_t numbers[SETTING_NAME]; // by SettingId: a percentage, or the index of a choice
    PlayerName names[MAX_PLAYERS];
    Name difficulty, ship; // the content may have none of that name
    Name language;         // for languages_choose, which alone knows whether there is such a language
    Binding bindings[BINDING_COUNT];
    uint64_t unsaved; // a bit for each SettingId that has changed since the file was read or written
} Settings;

const SettingInfo *setting_info(SettingId id);
// By its name in settings.ini. The error suggests a name that is spelt like it.
bool setting_find(const char *name, SettingId *id, Error *error);

Settings settings_default(void);
// Takes the value as a player would type it. A wrong one changes nothing, and the error says what the setting takes.
bool settings_set(Settings *settings, SettingId id, const char *value, Error *error);
// For a setting that is a number, which is clamped to its range.
void settings_set_number(Settings *settings, SettingId id, int32_t number);
// A key takes the place of all the binding's keys, and a pad button of all its buttons.
void settings_bind(Settings *settings, int32_t binding, Control control);
// The value as text, in the form that settings_set takes.
Words settings_value(const Settings *settings, SettingId id);
// Another binding that the control would also work, or NOT_FOUND. Each player has a pad, but they share the keyboard.
int32_t settings_clash(const Settings *settings, int32_t binding, Control control);

// Applies every good line of a file's text, and reports each bad one as "name:line: cause". Returns false, having
// reported why, only if the file is not text at all.
bool settings_read(Settings *settings, const char *name, const char *text, size_t size, Reporter reporter);
// Copies a file's text to `result`, with the unsaved settings changed or added. If the text is empty, it writes every
// setting, with comments.
bool settings_rewrite(const Settings *settings, const char *text, size_t size, ByteWriter *result, Error *error);

// Gives the defaults, changed by the folder's settings.ini if it has one. If not, the next save makes that file.
bool settings_load(Settings *settings, const char *folder, Reporter reporter);
// Writes the unsaved settings into the file as it is now, so that changes made to it meanwhile are kept.
bool settings_save(Settings *settings, const char *folder, Error *error);
