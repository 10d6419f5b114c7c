#include "ionwake/storage/pack_card.h"

#include "ionwake/engine/text/ini.h"
#include "ionwake/platform/image_file.h"
#include "media.h"

#include <string.h>

enum { LONGEST_CARD = 64 << 10 };

static void tell(const Reporter *reporter, const Error *fault)
{
    if (reporter) {
        reporter->report(reporter->context, fault);
    }
}

// The one that is least deep, so that a pack inside one folder too many has its card too.
static const PackEntry *find_card(const Inventory *inventory, const char *name)
{
    const PackEntry *found = NULL;
    for (int32_t i = 0; i < inventory->entries.count; i++) {
        const PackEntry *entry = &inventory->entries.items[i];
        const char *slash = strrchr(entry->path, '/');
        if (text_compare_folded(slash ? slash + 1 : entry->path, name) == 0 &&
            (!found || strlen(entry->path) < strlen(found->path))) {
            found = entry;
        }
    }
    return found;
}

static bool take_line(PackCard *card, const IniLine *line, Error *error)
{
    static const char *const KEYS[] = {"title", "author", "version", "about", "picture"};
    Words *const values[] = {&card->title, &card->author, &card->version, &card->about, &card->picture};
    if (line->fault) {
        return error_set(error, "%s", line->fault);
    }
    for (int32_t i = 0; i < COUNT_OF(KEYS); i++) {
        if (text_compare_folded(line->key.text, KEYS[i]) == 0) {
            *values[i] = line->value;
            return true;
        }
    }
    return error_set(error, "expected title, author, version, about or picture, not \"%s\"", line->key.text);
}

static bool find_picture(const Inventory *inventory, const PackEntry *entry, PackCard *card, Error *error)
{
    const PackEntry *picture = inventory_find(inventory, card->picture.text, entry->path, error);
    card->picture = words_format("%s", picture ? picture->path : "");
    return picture != NULL;
}

static void read_lines(const Inventory *inventory, const PackEntry *entry, const FileData *file, PackCard *card,
                       const Reporter *reporter)
{
    const FilePath path = file_path_join(inventory->place.text, entry->path);
    IniReader reader;
    IniLine line;
    Error cause;
    Error fault;
    if (!ini_start(&reader, (const char *)file->bytes, file->size, &cause)) {
        error_set(&fault, "%s: %s", path.text, cause.text);
        tell(reporter, &fault);
        return;
    }
    int32_t picture_line = 0;
    while (ini_next(&reader, &line)) {
        picture_line = text_compare_folded(line.key.text, "picture") == 0 ? line.number : picture_line;
        if (!take_line(card, &line, &cause)) {
            error_set(&fault, "%s:%d: %s", path.text, line.number, cause.text);
            tell(reporter, &fault);
        }
    }
    if (card->picture.text[0] && !find_picture(inventory, entry, card, &cause)) {
        error_set(&fault, "%s:%d: %s", path.text, picture_line, cause.text);
        tell(reporter, &fault);
    }
}

PackCard pack_card_read(const Inventory *inventory, const Reporter *reporter)
{
    PackCard card = {0};
    const PackEntry *entry = find_card(inventory, "pack.ini");
    const PackEntry *misnamed = entry ? NULL : find_card(inventory, "pack.ini.txt");
    FileData file;
    Error fault;
    if (misnamed) {
        error_set(&fault, "%s: is not read, because of its ending; rename it to \"pack.ini\"",
                  file_path_join(inventory->place.text, misnamed->path).text);
        tell(reporter, &fault);
    } else if (entry && inventory_read(inventory, entry, LONGEST_CARD, &file, &fault)) {
        read_lines(inventory, entry, &file, &card, reporter);
        file_data_free(&file);
    } else if (entry) {
        tell(reporter, &fault);
    }
    card.title = utf8_is_blank(card.title.text) ? pack_title(inventory->place.text) : card.title;
    return card;
}

Image pack_card_picture(const Inventory *inventory, const PackCard *card, const Reporter *reporter)
{
    Image image = {0};
    if (!card->picture.text[0]) {
        return image;
    }
    const FilePath path = file_path_join(inventory->place.text, card->picture.text);
    FileData file = {0};
    int32_t width = 0;
    int32_t height = 0;
    Error fault;
    const PackEntry *entry = inventory_find(inventory, card->picture.text, "", &fault);
    if (!entry || !inventory_read(inventory, entry, PACK_MAX_FILE_BYTES, &file, &fault) ||
        !media_measure_image(&file, path.text, &width, &height, &fault) ||
        !image_file_decode(&file, path.text, &image, &fault)) {
        tell(reporter, &fault);
    }
    file_data_free(&file);
    return image;
}

static bool add_font(PackFonts *fonts, const Inventory *inventory, const PackEntry *entry, Error *error)
{
    const FilePath path = file_path_join(inventory->place.text, entry->path);
    if (fonts->count == PACK_MAX_FONTS) {
        return error_set(error, "%s: is not used; a pack may have %d fonts", path.text, PACK_MAX_FONTS);
    }
    FileData file;
    Typeface *typeface = inventory_read(inventory, entry, PACK_MAX_FILE_BYTES, &file, error)
                             ? typeface_from_data(file, path.text, error)
                             : NULL;
    fonts->items[fonts->count] = typeface;
    fonts->count += typeface != NULL;
    return typeface != NULL;
}

PackFonts pack_fonts_open(const Inventory *inventory, const Reporter *reporter)
{
    PackFonts fonts = {0};
    for (int32_t i = 0; i < inventory->entries.count; i++) {
        const PackEntry *entry = &inventory->entries.items[i];
        Error fault;
        if (name_has_ending(entry->path, ".ttf .otf .ttc") && !add_font(&fonts, inventory, entry, &fault)) {
            tell(reporter, &fault);
        }
    }
    return fonts;
}

void pack_fonts_close(PackFonts *fonts)
{
    while (fonts->count > 0) {
        typeface_close(fonts->items[--fonts->count]);
    }
}

Typeface *pack_fonts_find(const PackFonts *fonts, uint32_t code_point)
{
    for (int32_t i = 0; i < fonts->count; i++) {
        if (typeface_has(fonts->items[i], code_point)) {
            return fonts->items[i];
        }
    }
    return NULL;
}
