#include "ionwake/storage/languages.h"

#include "font_set.h"
#include "ionwake/platform/browser.h"
#include "ionwake/platform/locale.h"
#include "language_file.h"

#include <stdlib.h>
#include <string.h>

enum { ENGLISH = 0 }; // its index, once the files are sorted

// The language that the game is written in, and the font of any language that names none.
static const char ENGLISH_NAME[] = "english";
static const char OWN_FONT[] = "Play-Bold.ttf";

static int32_t index_of(const Languages *languages, const char *name)
{
    for (int32_t i = 0; i < languages->files.count; i++) {
        if (text_compare_folded(name, languages_name(languages, i)) == 0) {
            return i;
        }
    }
    return NOT_FOUND;
}

// A font is looked for beside the language's file, and then among the game's own.
static bool find_font(Languages *languages, LanguageFile *language, const char *folder, const FilePath *own_fonts,
                      Error *error)
{
    const char *name = language->font.text;
    if (!*name) {
        return true;
    }
    const FilePath beside = file_path_join(folder, name);
    const FilePath path = file_exists(beside.text) ? beside : file_path_join(own_fonts->text, name);
    if (!file_exists(path.text)) {
        return error_set(error, "%s: its font, %s, is neither beside it nor in %s", language->path.text, name,
                         own_fonts->text);
    }
    language->font_index = font_set_add(languages->fonts, &path);
    return true;
}

static void add_language(Languages *languages, const LanguageFile *language)
{
    const int32_t index = index_of(languages, language->name.text);
    if (index == NOT_FOUND) {
        ARRAY_PUSH(languages->files, *language);
    } else {
        languages->files.items[index] = *language;
    }
}

// The installed languages have been tested, so only the heads of those are read, which keeps the start quick.
static void add_folder(Languages *languages, const char *parent, bool installed, const FilePath *own_fonts,
                       Reporter reporter)
{
    const FilePath folder = file_path_join(parent, "languages");
    FolderList list = {0};
    Error fault;
    if (folder_exists(folder.text) && !folder_list(folder.text, &list, &fault)) {
        reporter.report(reporter.context, &fault);
    }
    for (int32_t i = 0; i < list.count; i++) {
        if (!is_language_file(list.names[i])) {
            continue;
        }
        LanguageFile language;
        if (language_file_open(&language, folder.text, list.names[i], !installed, &fault) &&
            find_font(languages, &language, folder.text, own_fonts, &fault)) {
            add_language(languages, &language);
        } else {
            reporter.report(reporter.context, &fault);
        }
    }
    folder_list_free(&list);
}

static int compare_languages(const void *a, const void *b)
{
    const char *first = ((const LanguageFile *)a)->name.text;
    const char *second = ((const LanguageFile *)b)->name.text;
    const int english = (strcmp(second, ENGLISH_NAME) == 0) - (strcmp(first, ENGLISH_NAME) == 0);
    return english ? english : strcmp(first, second);
}

bool languages_open(Languages *languages, const char *assets_folder, const char *user_folder, Reporter reporter,
                    Error *error)
{
    const FilePath own_fonts = file_path_join(assets_folder, "fonts");
    *languages = (Languages){.fonts = font_set_create(file_path_join(own_fonts.text, OWN_FONT).text, error)};
    if (!languages->fonts) {
        return false;
    }
    add_folder(languages, assets_folder, true, &own_fonts, reporter);
    if (*user_folder) {
        add_folder(languages, user_folder, false, &own_fonts, reporter);
    }
    if (index_of(languages, ENGLISH_NAME) == NOT_FOUND) {
        return error_set(error, "%s: languages/%s.ini is missing; build or install the game again", assets_folder,
                         ENGLISH_NAME);
    }
    qsort(languages->files.items, (size_t)languages->files.count, sizeof(LanguageFile), compare_languages);
    return true;
}

void languages_close(Languages *languages)
{
    phrasebook_free(&languages->phrases);
    free(languages->files.items);
    font_set_free(languages->fonts);
    *languages = (Languages){0};
}

int32_t languages_count(const Languages *languages)
{
    return languages->files.count;
}

const char *languages_name(const Languages *languages, int32_t index)
{
    return languages->files.items[index].name.text;
}

const char *languages_title(const Languages *languages, int32_t index)
{
    return languages->files.items[index].title.text;
}

// The best fit for the first of the system's locales that any language fits.
static int32_t system_language(const Languages *languages)
{
    const LocaleList locales = locales_preferred();
    int32_t best = ENGLISH;
    int32_t best_fit = 0;
    for (int32_t rank = 0; rank < locales.count && best_fit == 0; rank++) {
        for (int32_t i = 0; i < languages->files.count; i++) {
            const int32_t fit = language_file_fit(&languages->files.items[i], locales.items[rank].text);
            best = fit > best_fit ? i : best;
            best_fit = int_max(fit, best_fit);
        }
    }
    return best;
}

int32_t languages_find(const Languages *languages, const char *name, Error *error)
{
    const int32_t index =
        text_compare_folded(name, SYSTEM_LANGUAGE) == 0 ? system_language(languages) : index_of(languages, name);
    if (index == NOT_FOUND) {
        Words choices = {SYSTEM_LANGUAGE};
        for (int32_t i = 0; i < languages->files.count; i++) {
            choices = words_list(choices.text, languages_name(languages, i), i + 1, languages->files.count + 1);
        }
        error_set(error, "language takes %s, not \"%s\"", choices.text, name);
    }
    return index;
}

// In a browser, this asks for both its file and its font.
static bool has_arrived(const Languages *languages, int32_t index)
{
    const LanguageFile *language = &languages->files.items[index];
    const bool has_font = font_set_has_arrived(languages->fonts, language->font_index);
    return browser_has_file(language->path.text, WANTED_SOON) && has_font;
}

// On failure it speaks as it did.
static bool speak(Languages *languages, int32_t index, Error *error)
{
    browser_speak(languages_name(languages, index));
    const int32_t wanted = index;
    index = has_arrived(languages, wanted) ? wanted : ENGLISH;
    const LanguageFile *language = &languages->files.items[index];
    Phrasebook book = {0};
    if (!language_file_load(language, &book, error) ||
        !font_set_prefer(languages->fonts, language->font_index, error)) {
        phrasebook_free(&book);
        return false;
    }
    phrasebook_free(&languages->phrases);
    languages->phrases = book;
    languages->spoken = index;
    languages->wanted = wanted;
    return true;
}

bool languages_choose(Languages *languages, const char *name, Error *error)
{
    const int32_t index = languages_find(languages, name, error);
    if (index != NOT_FOUND && speak(languages, index, error)) {
        return true;
    }
    Error unread;
    (void)(speak(languages, system_language(languages), &unread) || speak(languages, ENGLISH, &unread));
    return false;
}

bool languages_have_new_fonts(const Languages *languages)
{
    const bool has_fonts = font_set_take_arrivals(languages->fonts);
    return has_fonts || (languages->wanted != languages->spoken && has_arrived(languages, languages->wanted));
}

void languages_borrow_fonts(const Languages *languages, int32_t slot, const char *place)
{
    font_set_borrow(languages->fonts, slot, place);
}

Rasteriser languages_rasteriser(const Languages *languages)
{
    return font_set_rasteriser(languages->fonts);
}

uint32_t languages_missing_character(const Languages *languages, const char *text)
{
    while (*text) {
        const uint32_t code = utf8_next(&text);
        if (!font_set_has(languages->fonts, code)) {
            return code;
        }
    }
    return 0;
}

uint32_t languages_refused_character(const Languages *languages, const char *text)
{
    const uint32_t code = languages_missing_character(languages, text);
    return font_set_awaits_any(languages->fonts) ? 0 : code;
}

// The character goes by its number too, since on screen it is a box.
bool languages_can_show(const Languages *languages, const char *text, Error *error)
{
    const uint32_t code = languages_refused_character(languages, text);
    return code == 0 ||
           error_set(error, "no font of the game has \"%s\" (U+%04X)", words_character(code).text, (unsigned)code);
}
