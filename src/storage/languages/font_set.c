#include "font_set.h"

#include "ionwake/platform/browser.h"
#include "ionwake/storage/pack_card.h"

#include <stdlib.h>
#include <string.h>

enum { NO_BREAK_SPACE = 0xA0, NARROW_NO_BREAK_SPACE = 0x202F }; // which many fonts lack

typedef struct FontFile {
    FilePath path;
    Typeface *typeface; // null until it is needed, and if it cannot be read
    bool tried;
    bool awaited; // it was needed before it had been downloaded
} FontFile;

typedef struct Loan {
    FilePath unread; // the pack, until its fonts are opened
    PackFonts fonts;
} Loan;

struct FontSet {
    ARRAY(FontFile) files;
    int32_t preferred;
    Loan loans[BORROWED_FONT_SLOTS];
};

FontSet *font_set_create(const char *path, Error *error)
{
    FontSet *set = memory_alloc(1, sizeof *set);
    const FilePath first = file_path_join("", path);
    if (!font_set_prefer(set, font_set_add(set, &first), error)) {
        font_set_free(set);
        return NULL;
    }
    return set;
}

void font_set_free(FontSet *set)
{
    if (set) {
        for (int32_t i = 0; i < set->files.count; i++) {
            typeface_close(set->files.items[i].typeface);
        }
        for (int32_t slot = 0; slot < BORROWED_FONT_SLOTS; slot++) {
            pack_fonts_close(&set->loans[slot].fonts);
        }
        free(set->files.items);
        free(set);
    }
}

int32_t font_set_add(FontSet *set, const FilePath *path)
{
    for (int32_t i = 0; i < set->files.count; i++) {
        if (strcmp(set->files.items[i].path.text, path->text) == 0) {
            return i;
        }
    }
    ARRAY_PUSH(set->files, (FontFile){.path = *path});
    return set->files.count - 1;
}

static bool has_arrived(FontFile *file)
{
    const bool arrived = browser_has_file(file->path.text, WANTED_SOON);
    file->awaited |= !arrived;
    return arrived;
}

bool font_set_has_arrived(FontSet *set, int32_t index)
{
    return has_arrived(&set->files.items[index]);
}

bool font_set_take_arrivals(FontSet *set)
{
    bool any = false;
    for (FontFile *file = set->files.items; file < set->files.items + set->files.count; file++) {
        if (file->awaited && has_arrived(file)) {
            file->awaited = false;
            any = true;
        }
    }
    return any;
}

static bool open_font(FontFile *file, Error *error)
{
    if (!file->typeface) {
        file->typeface = typeface_open(file->path.text, error);
        file->tried = true;
    }
    return file->typeface != NULL;
}

bool font_set_prefer(FontSet *set, int32_t index, Error *error)
{
    const bool ok = open_font(&set->files.items[index], error);
    set->preferred = ok ? index : set->preferred;
    return ok;
}

bool font_set_awaits_any(const FontSet *set)
{
    bool any = false;
    for (int32_t i = 0; i < set->files.count; i++) {
        any |= set->files.items[i].awaited;
    }
    return any;
}

// A font that cannot be read has no characters. The player learns why on choosing its language. A browser is asked for
// one font at a time, since that one may well have the character.
static bool font_has(FontSet *set, int32_t index, uint32_t code_point)
{
    FontFile *file = &set->files.items[index];
    Error unread;
    return (file->tried ? file->typeface != NULL
                        : !font_set_awaits_any(set) && has_arrived(file) && open_font(file, &unread)) &&
           typeface_has(file->typeface, code_point);
}

void font_set_borrow(FontSet *set, int32_t slot, const char *place)
{
    pack_fonts_close(&set->loans[slot].fonts);
    set->loans[slot].unread = file_path_join("", place);
}

static Typeface *borrowed_typeface_for(FontSet *set, uint32_t code_point)
{
    Typeface *found = NULL;
    for (Loan *loan = set->loans; !found && loan < set->loans + BORROWED_FONT_SLOTS; loan++) {
        if (loan->unread.text[0]) {
            Inventory inventory;
            Error unread;
            if (inventory_open(&inventory, loan->unread.text, &unread)) {
                loan->fonts = pack_fonts_open(&inventory, NULL);
            }
            inventory_close(&inventory);
            loan->unread.text[0] = '\0';
        }
        found = pack_fonts_find(&loan->fonts, code_point);
    }
    return found;
}

// Null if none has the character.
static Typeface *typeface_for(FontSet *set, uint32_t code_point, bool may_borrow)
{
    if (font_has(set, set->preferred, code_point)) {
        return set->files.items[set->preferred].typeface;
    }
    for (int32_t i = 0; i < set->files.count; i++) {
        if (font_has(set, i, code_point)) {
            return set->files.items[i].typeface;
        }
        Typeface *borrowed = i == 0 && may_borrow ? borrowed_typeface_for(set, code_point) : NULL;
        if (borrowed) {
            return borrowed;
        }
    }
    return NULL;
}

bool font_set_has(FontSet *set, uint32_t code_point)
{
    return typeface_for(set, code_point, false) != NULL;
}

// A character that no font has is drawn as the preferred font's box.
static GlyphImage rasterise(void *context, uint32_t code_point, int32_t size)
{
    FontSet *set = context;
    code_point = code_point == NO_BREAK_SPACE || code_point == NARROW_NO_BREAK_SPACE ? ' ' : code_point;
    Typeface *typeface = typeface_for(set, code_point, true);
    const Rasteriser inner = typeface_rasteriser(typeface ? typeface : set->files.items[set->preferred].typeface);
    return inner.rasterise(inner.context, code_point, size);
}

Rasteriser font_set_rasteriser(FontSet *set)
{
    return (Rasteriser){rasterise, set};
}
