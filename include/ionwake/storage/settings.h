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

typedef struct Binding {
    int32_t count;
    Control controls[MAX_BOUND];
} Binding;

typedef struct PlayerName {
    char text[4 * PLAYER_NAME_LENGTH + 1];
} PlayerName;

typedef enum Language { LANGUAGE_SYSTEM, LANGUAGE_ENGLISH, LANGUAGE_SIMPLIFIED, LANGUAGE_TRADITIONAL } Language;
typedef enum Rotation { ROTATION_NONE, ROTATION_90, ROTATION_270 } Rotation;

typedef enum SettingId {
    // Numbers: a percentage, or which of some choices.
    SETTING_LANGUAGE,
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
    SETTING_SPEED,
    SETTING_AUTO_FIRE,
    SETTING_DEAD_ZONE,
    // Text.
    SETTING_NAME,
    SETTING_SECOND_NAME,
    SETTING_DIFFICULTY,
    SETTING_SHIP,
    SETTING_FIRST_BINDING,
    SETTING_COUNT = SETTING_FIRST_BINDING + BINDING_COUNT,
} SettingId;

typedef struct Choice {
    const char *word, *label;
} Choice;

typedef struct SettingInfo {
    const char *name, *initial;
    const char *label, *help; // in English; a binding has neither
    const Choice *choices;    // ends with a null word; null for a percentage
    int32_t low, high, step;  // of a number
} SettingInfo;

typedef struct Settings {
    int32_t numbers[SETTING_NAME];
    PlayerName names[MAX_PLAYERS];
    Name difficulty, ship;
    Binding bindings[BINDING_COUNT];
    uint64_t unsaved; // a set of SettingIds
} Settings;

const SettingInfo *setting_info(SettingId id);
bool setting_find(const char *name, SettingId *id, Error *error);

Settings settings_default(void);
// Changes nothing on failure.
bool settings_set(Settings *settings, SettingId id, const char *value, Error *error);
void settings_set_number(Settings *settings, SettingId id, int32_t number);
// The control takes the place of the binding's others on the same kind of device.
void settings_bind(Settings *settings, int32_t binding, Control control);
// As settings_set takes it.
Words settings_value(const Settings *settings, SettingId id);
// Another binding that the control would also work, or NOT_FOUND. Each player has a pad, but they share the keyboard.
int32_t settings_clash(const Settings *settings, int32_t binding, Control control);

// Applies every good line, and reports each bad one as "name:line: cause". Returns false, having reported that, only
// if it is no text at all.
bool settings_read(Settings *settings, const char *name, const char *text, size_t size, Reporter reporter);
// Writes the text again with the unsaved settings in it. From no text, it writes every setting, with comments.
bool settings_rewrite(const Settings *settings, const char *text, size_t size, ByteWriter *result, Error *error);

// The same, from the user folder and over the defaults. With no file there, all are unsaved.
bool settings_load(Settings *settings, const char *folder, Reporter reporter);
bool settings_save(Settings *settings, const char *folder, Error *error);
