#include "inventory.h"

#include "ionwake/engine/core/hash.h"
#include "ionwake/engine/text/words.h"

#include <stdlib.h>
#include <string.h>

static bool take_folder(Inventory *inventory, const char *root, const char *inner, int32_t depth, Error *error);

static bool take_entry(Inventory *inventory, const char *root, const char *path, int32_t depth, Error *error)
{
    PackEntry entry = {0};
    if (!*path || strlen(path) > PACK_MAX_PATH || !utf8_is_plain(path)) {
        return error_set(error, "%s: a file's path in it is not plain UTF-8 of at most %d bytes", root, PACK_MAX_PATH);
    }
    if (inventory->count == PACK_MAX_ENTRIES) {
        return error_set(error, "%s: too many files for a pack; the limit is %d", root, PACK_MAX_ENTRIES);
    }
    memcpy(entry.path, path, strlen(path));
    Error unread; // an editor has just taken it away
    if (!file_facts(file_path_join(root, path).text, &entry.facts, &unread)) {
        return true;
    }
    ARRAY_PUSH(*inventory, entry);
    return !entry.facts.is_folder || entry.facts.is_link || take_folder(inventory, root, path, depth + 1, error);
}

static bool take_folder(Inventory *inventory, const char *root, const char *inner, int32_t depth, Error *error)
{
    const FilePath folder = file_path_join(root, inner);
    if (depth > PACK_MAX_DEPTH) {
        return error_set(error, "%s: folders in a pack go at most %d deep", folder.text, PACK_MAX_DEPTH);
    }
    FolderList list;
    bool ok = folder_list(*inner ? folder.text : root, &list, error);
    for (int32_t i = 0; ok && i < list.count; i++) {
        ok = list.names[i][0] == '.' ||
             take_entry(inventory, root, file_path_join(inner, list.names[i]).text, depth, error);
    }
    folder_list_free(&list);
    return ok;
}

bool inventory_take(Inventory *inventory, const char *folder, Error *error)
{
    return take_folder(inventory, folder, "", 0, error);
}

static void explain_absence(const Inventory *inventory, const char *path, Error *error)
{
    Suggestion suggestion = {.word = path};
    for (const PackEntry *entry = inventory->items; entry && entry < inventory->items + inventory->count; entry++) {
        const char *slash = strrchr(entry->path, '/');
        if (slash && text_compare_folded(slash + 1, path) == 0) {
            error_set(error, "no file in the pack named \"%s\", but there is \"%s\"; is the pack one folder too deep?",
                      path, entry->path);
            return;
        }
        suggestion_consider(&suggestion, entry->path);
    }
    suggestion_fail(&suggestion, "file in the pack", error);
}

const PackEntry *inventory_find(const Inventory *inventory, const char *path, Error *error)
{
    path += strncmp(path, "./", 2) == 0 ? 2 : 0;
    const PackEntry *found = NULL;
    int32_t alike = 0;
    for (int32_t i = 0; i < inventory->count; i++) {
        if (text_compare_folded(inventory->items[i].path, path) == 0 && !(found && strcmp(found->path, path) == 0)) {
            found = &inventory->items[i];
            alike++;
        }
    }
    if (!found || (alike > 1 && strcmp(found->path, path) != 0)) {
        explain_absence(inventory, path, error);
        return NULL;
    }
    if (found->facts.is_link || found->facts.is_folder) {
        error_set(error, "%s is a %s; a pack may use only plain files of its own", path,
                  found->facts.is_link ? "link" : "folder");
        return NULL;
    }
    return found;
}

// Other files, such as an editor's swap and backup files, change without the pack having changed.
static bool is_pack_material(const PackEntry *entry)
{
    static const char *const ENDINGS[] = {".wake", ".png", ".wav", ".ogg", ".mp3", ".mid", ".midi"};
    const char *ending = strrchr(entry->path, '.');
    for (int32_t i = 0; ending && i < COUNT_OF(ENDINGS); i++) {
        if (text_compare_folded(ending, ENDINGS[i]) == 0) {
            return true;
        }
    }
    return false;
}

uint64_t pack_fingerprint(const char *folder)
{
    Inventory inventory = {0};
    Error unread;
    uint64_t hash = inventory_take(&inventory, folder, &unread);
    for (int32_t i = 0; i < inventory.count; i++) {
        const PackEntry *entry = &inventory.items[i];
        if (is_pack_material(entry)) {
            hash = hash_add(hash_add(hash ^ hash_bytes(entry->path, strlen(entry->path)), (int64_t)entry->facts.size),
                            entry->facts.changed);
        }
    }
    free(inventory.items);
    return hash;
}

bool packs_list(const char *user_folder, FolderList *list, Error *error)
{
    const FilePath packs = file_path_join(user_folder, "packs");
    *list = (FolderList){0};
    if (!folder_exists(packs.text)) {
        return true;
    }
    const bool ok = folder_list(packs.text, list, error);
    int32_t kept = 0;
    for (int32_t i = 0; i < list->count; i++) {
        const FilePath path = file_path_join(packs.text, list->names[i]);
        const bool is_pack = list->names[i][0] != '.' && folder_exists(path.text);
        free(list->names[i]);
        if (is_pack) {
            list->names[kept++] = text_copy(path.text);
        }
    }
    list->count = kept;
    return ok;
}

bool packs_find(const char *user_folder, Name stored, FilePath *folder)
{
    FolderList list = {0};
    Error unread;
    (void)(*user_folder && packs_list(user_folder, &list, &unread));
    PackMatch best = PACK_MATCH_NONE;
    for (int32_t i = 0; i < list.count; i++) {
        const PackMatch match = pack_match(stored, list.names[i]);
        if (match > best) {
            best = match;
            *folder = file_path_join("", list.names[i]);
        }
    }
    folder_list_free(&list);
    return best != PACK_MATCH_NONE;
}
