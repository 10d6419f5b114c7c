#include "font_set.h"

#include "ionwake/platform/typeface.h"

#include <stdlib.h>
#include <string.h>

typedef struct FontFile {
    FilePath path;
    Typeface *typeface; // null until it is needed, and if it cannot be read
    bool tried;
} FontFile;

struct FontSet {
    ARRAY(FontFile) files;
    int32_t preferred;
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

// A font that cannot be read has no characters. The player learns why on choosing its language.
static bool font_has(FontFile *file, uint32_t code_point)
{
    Error unread;
    return (file->tried ? file->typeface != NULL : open_font(file, &unread)) &&
           typeface_has(file->typeface, code_point);
}

// Null if none has the character.
static Typeface *typeface_for(FontSet *set, uint32_t code_point)
{
    if (font_has(&set->files.items[set->preferred], code_point)) {
        return set->files.items[set->preferred].typeface;
    }
    for (int32_t i = 0; i < set->files.count; i++) {
        if (font_has(&set->files.items[i], code_point)) {
            return set->files.items[i].typeface;
        }
    }
    return NULL;
}

bool font_set_has(FontSet *set, uint32_t code_point)
{
    return typeface_for(set, code_point) != NULL;
}

// A character that no font has is drawn as the preferred font's box.
static GlyphImage rasterise(void *context, uint32_t code_point, int32_t size)
{
    FontSet *set = context;
    Typeface *typeface = typeface_for(set, code_point);
    const Rasteriser inner = typeface_rasteriser(typeface ? typeface : set->files.items[set->preferred].typeface);
    return inner.rasterise(inner.context, code_point, size);
}

Rasteriser font_set_rasteriser(FontSet *set)
{
    return (Rasteriser){rasterise, set};
}
