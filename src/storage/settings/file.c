// settings.ini: reading it, and changing values in it.
#include "../user_lock.h"
#include "ionwake/engine/text/ini.h"
#include "values.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_FAULTS = 20 }; // that are reported; more means that it is some other kind of file

static const char FILE_NAME[] = "settings.ini";

static const char *const OPENING[] = {
    "# Ionwake's settings. The game changes the values here, and keeps whatever else you write.",
    "# Delete a line to get its default back.",
    NULL,
};

static const char *const ABOUT_KEYS[] = {
    "",
    "# Up to six keys and buttons for each action, or none. Keys are named by their places on a US keyboard: a, 1, f1,",
    "# space, enter, left_ctrl, comma, keypad_0 and so on. A pad has pad_a, pad_b, pad_x, pad_y, pad_lb, pad_rb,",
    "# pad_lt, pad_rt, pad_ls, pad_rs, pad_back and pad_start; its stick and D-pad always fly.",
    NULL,
};

static bool check_version(const IniLine *line, Error *error)
{
    return strcmp(line->value.text, words_format("%d", SETTINGS_VERSION).text) == 0 ||
           error_set(error,
                     "this Ionwake knows version %d of the settings, not \"%s\"; the lines that it knows still apply",
                     SETTINGS_VERSION, line->value.text);
}

// Leaves *id as it is for a line that sets nothing.
static bool apply(Settings *settings, const IniLine *line, SettingId *id, Error *error)
{
    if (line->fault) {
        return error_set(error, "%s", line->fault);
    }
    if (text_compare_folded(line->key.text, "version") == 0) {
        return check_version(line, error);
    }
    SettingId found = SETTING_COUNT;
    const bool ok =
        setting_find(line->key.text, &found, error) && setting_apply(settings, found, line->value.text, error);
    *id = ok ? found : *id;
    return ok;
}

bool settings_read(Settings *settings, const char *name, const char *text, size_t size, Reporter reporter)
{
    IniReader reader;
    Error cause;
    Error fault;
    if (!ini_start(&reader, text, size, &cause)) {
        error_set(&fault, "%s: %s", name, cause.text);
        reporter.report(reporter.context, &fault);
        return false;
    }
    int32_t lines[SETTING_COUNT] = {0};
    int32_t faults = 0;
    for (IniLine line; ini_next(&reader, &line);) {
        const Settings before = *settings;
        SettingId id = SETTING_COUNT;
        bool ok = apply(settings, &line, &id, &cause);
        if (id != SETTING_COUNT) {
            ok = !lines[id] || strcmp(settings_value(&before, id).text, settings_value(settings, id).text) == 0 ||
                 error_set(&cause, "%s has another value on line %d; this one counts", setting_info(id)->name,
                           lines[id]);
            lines[id] = line.number;
        }
        if (!ok && faults++ < MOST_FAULTS) {
            error_set(&fault, "%s:%d: %s", name, line.number, cause.text);
            reporter.report(reporter.context, &fault);
        }
    }
    settings->unsaved = 0;
    return true;
}

// A file being written, with the line ending that it already has.
typedef struct Writing {
    ByteWriter *bytes;
    const char *ending;
} Writing;

static void write_line(const Writing *writing, const char *line)
{
    write_bytes(writing->bytes, line, strlen(line));
    write_bytes(writing->bytes, writing->ending, strlen(writing->ending));
}

static void write_lines(const Writing *writing, const char *const *lines)
{
    for (; *lines; lines++) {
        write_line(writing, *lines);
    }
}

static void write_setting(const Writing *writing, const Settings *settings, SettingId id)
{
    write_line(
        writing,
        words_format("%s = %s", setting_info(id)->name, ini_quoted(settings_value(settings, id).text).text).text);
}

// What the setting takes, in brackets, to end its comment.
static Words range_of(SettingId id)
{
    if (id == SETTING_LANGUAGE) {
        return (Words){" (system, english, or the name of another file in the game's languages folder)"};
    }
    const SettingInfo *info = setting_info(id);
    Words range = info->choices || !info->step ? (Words){""} : words_format(" %d to %d", info->low, info->high);
    for (const Choice *choice = info->choices; choice && choice->word; choice++) {
        range = words_format("%s%s %s", range.text, choice > info->choices ? "," : "", choice->word);
    }
    return range.text[0] ? words_format(" (%s)", range.text + 1) : range;
}

static void write_afresh(const Writing *writing, const Settings *settings)
{
    write_lines(writing, OPENING);
    write_line(writing, words_format("version = %d", SETTINGS_VERSION).text);
    for (int32_t id = 0; id < SETTING_COUNT; id++) {
        const SettingInfo *info = setting_info((SettingId)id);
        if (info->help) {
            write_line(writing, "");
            write_line(writing, words_format("# %s%s", info->help, range_of((SettingId)id).text).text);
        } else if (id == SETTING_FIRST_BINDING) {
            write_lines(writing, ABOUT_KEYS);
        }
        write_setting(writing, settings, (SettingId)id);
    }
}

bool settings_rewrite(const Settings *settings, const char *text, size_t size, ByteWriter *result, Error *error)
{
    IniReader reader;
    if (!ini_start(&reader, text, size, error)) {
        return false;
    }
    const Writing writing = {result, size > 0 && memchr(text, '\r', size) ? "\r\n" : "\n"};
    if (size == 0) {
        write_afresh(&writing, settings);
        return true;
    }
    uint64_t missing = settings->unsaved;
    size_t copied = 0;
    Settings scratch = {0};
    for (IniLine line; ini_next(&reader, &line);) {
        SettingId id = SETTING_COUNT;
        Error unread;
        if (apply(&scratch, &line, &id, &unread) && (settings->unsaved >> id & 1)) {
            const Words value = ini_quoted(settings_value(settings, id).text);
            write_bytes(result, text + copied, line.value_start - copied);
            write_bytes(result, value.text, strlen(value.text));
            copied = line.value_end;
            missing &= ~BIT(id);
        }
    }
    write_bytes(result, text + copied, size - copied);
    if (missing && text[size - 1] != '\n' && text[size - 1] != '\r') {
        write_line(&writing, "");
    }
    for (int32_t id = 0; id < SETTING_COUNT; id++) {
        if (missing >> id & 1) {
            write_setting(&writing, settings, (SettingId)id);
        }
    }
    return true;
}

bool settings_load(Settings *settings, const char *folder, Reporter reporter)
{
    *settings = settings_default();
    FileData file;
    Error error;
    if (!user_file_read(folder, FILE_NAME, SETTINGS_MAX_BYTES, &file, &error)) {
        reporter.report(reporter.context, &error);
        return false;
    }
    const bool ok = settings_read(settings, file_path_join(folder, FILE_NAME).text,
                                  file.bytes ? (const char *)file.bytes : "", file.size, reporter);
    settings->unsaved = file.bytes ? 0 : BIT(SETTING_LANGUAGE); // any will do: the first save writes them all
    file_data_free(&file);
    return ok;
}

// Over the file as it is now, which the player or another copy of the game may have changed.
static bool save_locked(const Settings *settings, const char *path, Error *error)
{
    FileData file = {0};
    if (file_is_there(path) && !file_read(path, SETTINGS_MAX_BYTES, &file, error)) {
        return false;
    }
    ByteWriter result = {0};
    Error cause;
    const bool ok = (settings_rewrite(settings, (const char *)file.bytes, file.size, &result, &cause) ||
                     error_set(error, "%s: %s", path, cause.text)) &&
                    (result.size <= SETTINGS_MAX_BYTES ||
                     error_set(error, "%s: would grow past its limit of %d bytes", path, SETTINGS_MAX_BYTES)) &&
                    file_write(path, result.bytes, result.size, error);
    free(result.bytes);
    file_data_free(&file);
    return ok;
}

bool settings_save(Settings *settings, const char *folder, Error *error)
{
    FileLock *lock = user_lock(folder, error);
    const bool ok = lock && save_locked(settings, file_path_join(folder, FILE_NAME).text, error);
    file_unlock(lock);
    settings->unsaved = ok ? 0 : settings->unsaved;
    return ok;
}
