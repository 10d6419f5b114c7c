#include "listing.h"

#include "ionwake/engine/text/names.h"
#include "ionwake/engine/text/words.h"
#include "ionwake/platform/unicode.h"

#include <stdlib.h>
#include <string.h>

bool name_has_ending(const char *name, const char *endings)
{
    const char *dot = strrchr(name, '.');
    const Name ending = name_from(dot ? dot : "");
    const size_t length = strlen(ending.text);
    for (const char *rest = endings; dot && *rest; rest += strspn(rest, " ")) {
        if (strcspn(rest, " ") == length && strncmp(rest, ending.text, length) == 0) {
            return true;
        }
        rest += strcspn(rest, " ");
    }
    return false;
}

bool inventory_open(Inventory *inventory, const char *place, Error *error)
{
    *inventory = (Inventory){.place = file_path_join("", place)};
    if (!file_exists(place)) {
        return list_folder(inventory, error);
    }
    inventory->zip = archive_open(place, PACK_MAX_ZIP_BYTES, error);
    if (!inventory->zip && name_has_ending(place, ".wake .ini")) {
        return error_set(error, "%s: is only one file of a pack; name the folder that holds it", place);
    }
    return inventory->zip && list_zip(inventory, error);
}

void inventory_close(Inventory *inventory)
{
    for (int32_t i = 0; i < inventory->entries.count; i++) {
        free(inventory->entries.items[i].on_disk);
    }
    free(inventory->entries.items);
    archive_close(inventory->zip);
    *inventory = (Inventory){0};
}

static const PackEntry *find_entry(const Inventory *inventory, const char *path)
{
    const FilePath composed = unicode_composed(path);
    const uint64_t key = path_key(path);
    const PackEntry *found = NULL;
    int32_t alike = 0;
    for (int32_t i = 0; i < inventory->entries.count; i++) {
        const PackEntry *entry = &inventory->entries.items[i];
        if (entry->key == key) {
            if (strcmp(entry->path, composed.text) == 0) {
                return entry;
            }
            found = entry;
            alike++;
        }
    }
    return alike == 1 ? found : NULL;
}

static const PackEntry *find_from_any_folder(const Inventory *inventory, const char *path, const char *named_in)
{
    const PackEntry *found = find_entry(inventory, path);
    FilePath folder = file_path_join("", named_in);
    for (char *slash = strrchr(folder.text, '/'); !found && slash; slash = strrchr(folder.text, '/')) {
        *slash = '\0';
        found = find_entry(inventory, file_path_join(folder.text, path).text);
    }
    // What looked like a zip's top folder was the only thing in the pack's own.
    const char *slash = strchr(path, '/');
    if (!found && slash && inventory->top.text[0] &&
        path_key(path) == path_key(file_path_join(inventory->top.text, slash + 1).text)) {
        found = find_entry(inventory, slash + 1);
    }
    return found;
}

// The name alone, up to its first dot: Windows hides endings, which leads to names like moth.png.png.
static uint64_t stem_key(const char *path)
{
    FilePath stem = file_path_join("", strrchr(path, '/') ? strrchr(path, '/') + 1 : path);
    stem.text[strcspn(stem.text, ".")] = '\0';
    return path_key(stem.text);
}

static void explain_absence(const Inventory *inventory, const char *path, Error *error)
{
    Suggestion suggestion = {.word = path};
    const uint64_t stem = stem_key(path);
    const char *namesake = NULL;
    for (int32_t i = 0; i < inventory->entries.count; i++) {
        const PackEntry *entry = &inventory->entries.items[i];
        if (!entry->facts.is_folder && !name_has_ending(entry->path, ".wake")) {
            namesake = !namesake && stem_key(entry->path) == stem ? entry->path : namesake;
            suggestion_consider(&suggestion, entry->path);
        }
    }
    suggestion.best = namesake ? namesake : suggestion.best;
    suggestion_fail(&suggestion, "file in the pack", error);
}

const PackEntry *inventory_find(const Inventory *inventory, const char *path, const char *named_in, Error *error)
{
    FilePath wanted = file_path_join("", path);
    for (char *slash = strchr(wanted.text, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    path = wanted.text + (strncmp(wanted.text, "./", 2) == 0 ? 2 : 0);
    const PackEntry *found = find_from_any_folder(inventory, path, named_in);
    if (!found) {
        explain_absence(inventory, path, error);
    } else if (found->facts.is_link || found->facts.is_folder) {
        error_set(error, "%s is a %s; a pack may use only plain files of its own", path,
                  found->facts.is_link ? "link" : "folder");
        return NULL;
    }
    return found;
}

bool inventory_read(const Inventory *inventory, const PackEntry *entry, size_t limit, FileData *data, Error *error)
{
    *data = (FileData){0};
    const FilePath path = file_path_join(inventory->place.text, inventory->zip ? entry->path : entry->on_disk);
    if (entry->facts.is_link) {
        return error_set(error, "%s: is a link; a pack may use only plain files of its own", path.text);
    }
    if (entry->facts.size > limit) {
        return error_set(error, "%s: is larger than the limit of %zu bytes", path.text, limit);
    }
    return inventory->zip ? archive_read(inventory->zip, entry->in_zip, path.text, data, error)
                          : file_read(path.text, limit, data, error);
}
