#include "ionwake/storage/replay_library.h"

#include "ionwake/storage/replays.h"

#include <stdlib.h>
#include <string.h>

static const char ENDING[] = ".replay";
static const char *const PREFIXES[] = {
    [SHELF_AUTOMATIC] = "auto-", [SHELF_SCORED] = "score-", [SHELF_KEPT] = "kept-", [SHELF_CAMPAIGNS] = "campaign-"};

static FilePath folder_of(const char *user_folder, Shelf shelf)
{
    return file_path_join(user_folder, shelf == SHELF_CAMPAIGNS ? "campaigns" : "replays");
}

Shelved shelved_as(Shelf shelf, Stamp stamp)
{
    return (Shelved){words_format("%s%s%s", PREFIXES[shelf], stamp.text, ENDING), shelf, stamp};
}

FilePath shelved_path(const char *user_folder, const Shelved *item)
{
    return file_path_join(folder_of(user_folder, item->shelf).text, item->name.text);
}

static Shelved classify(const char *name, bool campaigns)
{
    const char *dash = strchr(name, '-');
    Stamp stamp = {""};
    if (dash && stamp_parse(dash + 1, &stamp) && !campaigns) {
        for (int32_t shelf = SHELF_AUTOMATIC; shelf < SHELF_KEPT; shelf++) {
            const Shelved item = shelved_as((Shelf)shelf, stamp);
            if (strcmp(item.name.text, name) == 0) {
                return item;
            }
        }
    }
    return (Shelved){words_format("%s", name), campaigns ? SHELF_CAMPAIGNS : SHELF_KEPT, stamp};
}

// What the player named stands first, or it would be buried.
static int compare_ages(const void *first, const void *second)
{
    const Shelved *a = first;
    const Shelved *b = second;
    const int by_age = a->stamp.text[0] && b->stamp.text[0] ? strcmp(b->stamp.text, a->stamp.text)
                                                            : strcmp(a->stamp.text, b->stamp.text);
    return by_age != 0 ? by_age : strcmp(a->name.text, b->name.text);
}

bool shelf_list(const char *user_folder, bool campaigns, ShelfList *list, Error *error)
{
    const FilePath folder = folder_of(user_folder, campaigns ? SHELF_CAMPAIGNS : SHELF_KEPT);
    FolderList names = {0};
    *list = (ShelfList){0};
    if (folder_exists(folder.text) && !folder_list(folder.text, &names, error)) {
        return false;
    }
    for (int32_t i = 0; i < names.count; i++) {
        const char *ending = strrchr(names.names[i], '.');
        if (names.names[i][0] != '.' && ending && text_compare_folded(ending, ENDING) == 0) {
            ARRAY_PUSH(*list, classify(names.names[i], campaigns));
        }
    }
    folder_list_free(&names);
    if (list->count > 0) {
        qsort(list->items, (size_t)list->count, sizeof(Shelved), compare_ages);
    }
    return true;
}

// `newest` stays, even if the clock has gone back. A file that will not go is tried again the next time.
static void prune(const char *user_folder, const Shelved *newest)
{
    ShelfList list;
    Error unread;
    (void)shelf_list(user_folder, false, &list, &unread);
    for (int32_t i = 0, kept = 1; i < list.count; i++) {
        const Shelved *item = &list.items[i];
        if (item->shelf == SHELF_AUTOMATIC && strcmp(item->name.text, newest->name.text) != 0 &&
            ++kept > SHELF_AUTOMATIC_KEPT) {
            (void)file_remove(shelved_path(user_folder, item).text, &unread);
        }
    }
    free(list.items);
}

bool shelf_save(const char *user_folder, const Shelved *item, Replay *replay, const World *world,
                const Content *content, Error *error)
{
    const bool ok = folder_create(folder_of(user_folder, item->shelf).text, error) &&
                    replay_save(shelved_path(user_folder, item).text, replay, world, content, error);
    if (ok && item->shelf == SHELF_AUTOMATIC) {
        prune(user_folder, item);
    }
    return ok;
}

bool shelf_move(const char *user_folder, Shelved *item, Shelf shelf, Error *error)
{
    const Shelved moved = shelved_as(shelf, item->stamp);
    const bool ok = file_rename(shelved_path(user_folder, item).text, shelved_path(user_folder, &moved).text, error);
    *item = ok ? moved : *item;
    return ok;
}
