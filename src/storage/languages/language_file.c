#include "language_file.h"

#include "ionwake/engine/text/ini.h"
#include "ionwake/platform/locale.h"

#include <string.h>

enum { LANGUAGE_MAX_BYTES = 1 << 20 };

static const char ENDING[] = ".ini";

bool is_language_file(const char *file_name)
{
    const char *ending = strrchr(file_name, '.');
    return file_name[0] != '.' && ending && text_compare_folded(ending, ENDING) == 0;
}

// The name has to be one that settings.ini can hold.
static bool take_name(LanguageFile *language, const char *file_name, Error *error)
{
    const size_t length = strlen(file_name) - strlen(ENDING);
    language->name = name_from_span(file_name, length);
    language->title = words_format("%.*s", (int)length, file_name);
    if (length > NAME_MAX_LENGTH || !utf8_is_plain(file_name) || strchr(file_name, '"')) {
        return error_set(error, "%s: a language's file needs a name of at most %d bytes, with no quotes",
                         language->path.text, NAME_MAX_LENGTH);
    }
    return strcmp(language->name.text, SYSTEM_LANGUAGE) != 0 ||
           error_set(error, "%s: \"%s\" stands for the system's language; give the file another name",
                     language->path.text, SYSTEM_LANGUAGE);
}

static bool take_line(LanguageFile *language, const IniLine *line, Error *error)
{
    const char *key = line->key.text;
    const char *value = line->value.text;
    if (line->fault) {
        return error_set(error, "%s", line->fault);
    }
    if (key[0] != '@') {
        return true; // a translation
    }
    Words *fact = text_compare_folded(key, "@name") == 0      ? &language->title
                  : text_compare_folded(key, "@locales") == 0 ? &language->locales
                  : text_compare_folded(key, "@font") == 0    ? &language->font
                                                              : NULL;
    if (!fact) {
        return error_set(error, "a language has @name, @locales and @font, but no %s", key);
    }
    if (fact == &language->font && (value[0] == '.' || strpbrk(value, "/\\:"))) {
        return error_set(error, "@font takes a file's name with no folder, not \"%s\"; put the font beside this file",
                         value);
    }
    *fact = *value ? line->value : *fact;
    return true;
}

static bool has_facts_left(const IniReader *reader)
{
    return reader->at < reader->size && memchr(reader->text + reader->at, '@', reader->size - reader->at);
}

static bool take_lines(LanguageFile *language, const FileData *file, bool check, Error *error)
{
    IniReader reader;
    Error cause;
    if (!ini_start(&reader, (const char *)file->bytes, file->size, &cause)) {
        return error_set(error, "%s: %s", language->path.text, cause.text);
    }
    for (IniLine line; (check || has_facts_left(&reader)) && ini_next(&reader, &line);) {
        if (!take_line(language, &line, &cause)) {
            return error_set(error, "%s:%d: %s", language->path.text, line.number, cause.text);
        }
    }
    return true;
}

bool language_file_open(LanguageFile *language, const char *folder, const char *file_name, bool check, Error *error)
{
    *language = (LanguageFile){.path = file_path_join(folder, file_name)};
    FileData file = {0};
    const bool ok = take_name(language, file_name, error) &&
                    file_read(language->path.text, LANGUAGE_MAX_BYTES, &file, error) &&
                    take_lines(language, &file, check, error);
    file_data_free(&file);
    return ok;
}

bool language_file_load(const LanguageFile *language, Phrasebook *book, Error *error)
{
    const Name spoken = name_from_span(language->locales.text, strcspn(language->locales.text, " ,_-."));
    book->dots_capital_i = strcmp(spoken.text, "tr") == 0 || strcmp(spoken.text, "az") == 0; // Turkish, Azerbaijani
    FileData file;
    const bool ok = file_read(language->path.text, LANGUAGE_MAX_BYTES, &file, error) &&
                    phrasebook_read(book, language->path.text, (const char *)file.bytes, file.size, error);
    file_data_free(&file);
    return ok;
}

// Whether both begin with the same language, and the locale has each further part of the pattern, in any place.
static bool matches(const char *pattern, const char *locale)
{
    const Words parts = words_format("_%s_", locale);
    for (const char *part = pattern; *part; part += strspn(part, "_")) {
        const size_t length = strcspn(part, "_");
        const char *found = strstr(parts.text, words_format("_%.*s_", (int)length, part).text);
        if (!found || (part == pattern && found != parts.text)) {
            return false;
        }
        part += length;
    }
    return true;
}

// The longest match is the most exact. A script has four letters and a country two, so the script counts for more.
int32_t language_file_fit(const LanguageFile *language, const char *locale)
{
    int32_t fit = 0;
    for (const char *rest = language->locales.text; *rest; rest += strspn(rest, " ,")) {
        const size_t length = strcspn(rest, " ,");
        const Name pattern = locale_from_span(rest, length);
        fit = matches(pattern.text, locale) ? int_max(fit, (int32_t)strlen(pattern.text)) : fit;
        rest += length;
    }
    return fit;
}
