#include "ionwake/storage/pack_library.h"

#include "ionwake/storage/stamp.h"
#include "listing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool pack_is_at(const char *path)
{
    return folder_exists(path) || name_has_ending(path, ".zip");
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
        const bool is_pack = !is_clutter(list->names[i]) && pack_is_at(path.text);
        free(list->names[i]);
        if (is_pack) {
            list->names[kept++] = text_copy(path.text);
        }
    }
    list->count = kept;
    return ok;
}

// Of an installed pack's path.
static const char *last_part(const char *place)
{
    return strrchr(place, '/') + 1;
}

// Only opening a zip tells its name, so the places that are named like the pack are tried first.
static PackMatch find_best(const char *user_folder, Name stored, FilePath *place)
{
    FolderList list = {0};
    Error unread;
    (void)(*user_folder && packs_list(user_folder, &list, &unread));
    PackMatch best = PACK_MATCH_NONE;
    for (int32_t pass = 0; pass < 2; pass++) {
        for (int32_t i = 0; i < list.count && best != PACK_MATCH_EXACT; i++) {
            const bool is_likely = strncmp(last_part(list.names[i]), stored.text, strcspn(stored.text, "/")) == 0;
            const PackMatch match = is_likely == (pass == 0) ? pack_match(stored, list.names[i]) : PACK_MATCH_NONE;
            if (match > best) {
                best = match;
                *place = file_path_join("", list.names[i]);
            }
        }
    }
    folder_list_free(&list);
    return best;
}

bool packs_find(const char *user_folder, Name stored, FilePath *place)
{
    return find_best(user_folder, stored, place) != PACK_MATCH_NONE;
}

// It keeps the name that it has on the disk. No name from inside a zip is ever part of a path.
static FilePath installed_path(const char *user_folder, const char *place)
{
    const FilePath own = folder_name(place);
    const Words name = words_format("%s%s", own.text, name_has_ending(own.text, ".zip") ? "" : ".zip");
    return file_path_join(file_path_join(user_folder, "packs").text, name.text + strspn(name.text, "."));
}

bool packs_find_namesake(const char *user_folder, const char *place, FilePath *namesake)
{
    if (find_best(user_folder, pack_name(place), namesake) == PACK_MATCH_EXACT) {
        return true;
    }
    *namesake = installed_path(user_folder, place);
    return file_is_there(namesake->text);
}

static bool copy_as_zip(const char *place, const char *path, Error *error)
{
    if (folder_exists(place)) {
        return pack_write_zip(place, path, error);
    }
    FileData file;
    const bool ok =
        file_read(place, PACK_MAX_ZIP_BYTES, &file, error) && file_write(path, file.bytes, file.size, error);
    file_data_free(&file);
    return ok;
}

static bool put_aside(const char *namesake, const FilePath *aside, Error *error)
{
    return folder_create(aside->text, error) &&
           file_rename(namesake, file_path_join(aside->text, last_part(namesake)).text, error);
}

static bool put_namesakes_aside(const char *user_folder, const char *place, Error *error)
{
    const FilePath aside = file_path_join(file_path_join(user_folder, "replaced-packs").text, stamp_now().text);
    const FilePath in_the_way = installed_path(user_folder, place);
    const Name name = pack_name(place);
    FolderList list;
    bool ok = packs_list(user_folder, &list, error);
    for (int32_t i = 0; ok && i < list.count; i++) {
        ok = pack_match(name, list.names[i]) != PACK_MATCH_EXACT || put_aside(list.names[i], &aside, error);
    }
    folder_list_free(&list);
    return ok && (!file_is_there(in_the_way.text) || put_aside(in_the_way.text, &aside, error));
}

// The copy is made first, under a hidden name, so that a full disk leaves the old pack where it is.
bool packs_install(const char *user_folder, const char *place, FilePath *installed, Error *error)
{
    const FilePath packs = file_path_join(user_folder, "packs");
    const FilePath copy = file_path_join(packs.text, words_format(".%s.zip", stamp_now().text).text);
    *installed = installed_path(user_folder, place);
    if (!folder_create(packs.text, error) || !copy_as_zip(place, copy.text, error)) {
        return false;
    }
    if (put_namesakes_aside(user_folder, place, error) && file_rename(copy.text, installed->text, error)) {
        return true;
    }
    Error unread;
    (void)file_remove(copy.text, &unread);
    return false;
}

static bool is_worth_sharing(const PackEntry *entry)
{
    return !entry->facts.is_folder && !entry->facts.is_link && entry->path[strlen(entry->path) - 1] != '~' &&
           !name_has_ending(entry->path, ".zip .bak");
}

bool pack_write_zip(const char *folder, const char *path, Error *error)
{
    enum { OVERHEAD = 2 << 20 }; // room for the zip's own records, so that it too is within the limit
    const FilePath top = folder_name(folder);
    ARRAY(ArchiveItem) items = {0};
    Inventory inventory;
    uint64_t size = OVERHEAD;
    bool ok = inventory_open(&inventory, folder, error);
    for (int32_t i = 0; ok && i < inventory.entries.count; i++) {
        const PackEntry *entry = &inventory.entries.items[i];
        if (is_worth_sharing(entry)) {
            size += entry->facts.size;
            ARRAY_PUSH(items, (ArchiveItem){file_path_join(is_clutter(top.text) ? "" : top.text, entry->path),
                                            file_path_join(folder, entry->on_disk),
                                            name_has_ending(entry->path, ".png .jpg .jpeg .ogg .opus .mp3 .flac")});
        }
    }
    if (ok && size > PACK_MAX_ZIP_BYTES) {
        ok = error_set(error, "%s: holds too much for a pack's zip; the limit is %d MiB", folder,
                       PACK_MAX_ZIP_BYTES >> 20);
    }
    ok = ok && archive_write(path, items.items, items.count, error);
    inventory_close(&inventory);
    free(items.items);
    return ok;
}
