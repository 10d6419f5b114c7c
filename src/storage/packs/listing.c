#include "listing.h"

#include "ionwake/engine/core/hash.h"
#include "ionwake/engine/text/words.h"
#include "ionwake/platform/unicode.h"

#include <stdlib.h>
#include <string.h>

bool is_clutter(const char *name)
{
    static const char *const NAMES[] = {"__MACOSX", "Icon\r", "Thumbs.db", "desktop.ini"};
    for (int32_t i = 0; i < COUNT_OF(NAMES); i++) {
        if (text_compare_folded(name, NAMES[i]) == 0) {
            return true;
        }
    }
    return name[0] == '.';
}

uint64_t path_key(const char *path)
{
    const FilePath folded = unicode_folded(path);
    return hash_bytes(folded.text, strlen(folded.text));
}

// Safe to print: if it is not plain UTF-8, each byte beyond ASCII's letters is given by its number.
static Words printable(const char *name)
{
    if (utf8_is_plain(name)) {
        return words_format("%s", name);
    }
    Words shown = {""};
    for (const uint8_t *byte = (const uint8_t *)name; *byte && strlen(shown.text) < WORDS_SIZE - 1; byte++) {
        shown = *byte >= ' ' && *byte <= '~' ? words_format("%s%c", shown.text, *byte)
                                             : words_format("%s\\x%02X", shown.text, *byte);
    }
    return shown;
}

static bool refuse(const Inventory *inventory, const char *name, const char *cause, Error *error)
{
    return error_set(error, "%s: \"%s\" %s", inventory->place.text, printable(name).text, cause);
}

static bool add_entry(Inventory *inventory, const char *path, PackEntry entry, Error *error)
{
    if (!utf8_is_plain(path)) {
        return refuse(inventory, path, "has a name that is not plain UTF-8; rename it", error);
    }
    const FilePath composed = unicode_composed(path);
    int32_t depth = entry.facts.is_folder && !entry.facts.is_link;
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        depth++;
    }
    if (!composed.text[0] || strlen(composed.text) > PACK_MAX_PATH) {
        return refuse(inventory, path, words_format("has a path of over %d bytes", PACK_MAX_PATH).text, error);
    }
    if (depth > PACK_MAX_DEPTH) {
        return refuse(inventory, path, words_format("is over %d folders deep", PACK_MAX_DEPTH).text, error);
    }
    if (inventory->entries.count == PACK_MAX_ENTRIES) {
        return error_set(error, "%s: too many files for a pack; the limit is %d", inventory->place.text,
                         PACK_MAX_ENTRIES);
    }
    memcpy(entry.path, composed.text, strlen(composed.text));
    entry.key = path_key(path);
    entry.on_disk = inventory->zip ? NULL : text_copy(path);
    ARRAY_PUSH(inventory->entries, entry);
    return true;
}

// A slash comes before all else, so that a folder's files follow it.
static int compare_entries(const void *a, const void *b)
{
    const uint8_t *first = (const uint8_t *)((const PackEntry *)a)->path;
    const uint8_t *second = (const uint8_t *)((const PackEntry *)b)->path;
    while (*first && *first == *second) {
        first++;
        second++;
    }
    return (*first == '/' ? 1 : *first) - (*second == '/' ? 1 : *second);
}

static void sort_entries(Inventory *inventory)
{
    if (inventory->entries.count > 0) {
        qsort(inventory->entries.items, (size_t)inventory->entries.count, sizeof(PackEntry), compare_entries);
    }
}

static bool add_folder(Inventory *inventory, const char *inner, Error *error)
{
    const char *root = inventory->place.text;
    FolderList list;
    bool ok = folder_list(*inner ? file_path_join(root, inner).text : root, &list, error);
    for (int32_t i = 0; ok && i < list.count; i++) {
        const FilePath path = file_path_join(inner, list.names[i]);
        PackEntry entry = {0};
        Error unread; // an editor has just taken it away
        if (!is_clutter(list.names[i]) && file_facts(file_path_join(root, path.text).text, &entry.facts, &unread)) {
            ok = add_entry(inventory, path.text, entry, error) &&
                 (!entry.facts.is_folder || entry.facts.is_link || add_folder(inventory, path.text, error));
        }
    }
    folder_list_free(&list);
    return ok;
}

bool list_folder(Inventory *inventory, Error *error)
{
    const bool ok = add_folder(inventory, "", error);
    sort_entries(inventory);
    return ok;
}

// Fills an empty path with the one that a name in a zip stands for, with single forward slashes. It stays empty for a
// folder and for clutter. Fails if the name leads out of the zip.
static bool read_path(const char *name, FilePath *path)
{
    const size_t length = strlen(name);
    if (length == 0 || strchr("/\\", name[length - 1])) {
        return true;
    }
    bool is_wanted = true;
    for (const char *rest = name + strspn(name, "/\\"); *rest; rest += strspn(rest, "/\\")) {
        FilePath part = {""};
        memcpy(part.text, rest, strcspn(rest, "/\\"));
        rest += strlen(part.text);
        if (strcmp(part.text, "..") == 0) {
            return false;
        }
        if (strcmp(part.text, ".") != 0) {
            is_wanted &= !is_clutter(part.text);
            *path = file_path_join(path->text, part.text);
        }
    }
    *path = is_wanted ? *path : (FilePath){""};
    return !strchr("/\\", name[0]) && !(length > 2 && name[1] == ':' && strchr("/\\", name[2]));
}

// Backslashes are looked for only after decoding, since the second byte of a Japanese or Chinese character may be one.
static bool path_in_zip(const Inventory *inventory, int32_t index, int32_t page, FilePath *path, Error *error)
{
    const ArchiveEntry entry = archive_entry(inventory->zip, index);
    FilePath name = file_path_join("", entry.name);
    *path = (FilePath){""};
    if (entry.is_unicode ? entry.name[0] && !name.text[0] : !unicode_from_code_page(page, entry.name, &name)) {
        return refuse(inventory, entry.name, "has a name that is too long, or in an unknown code page", error);
    }
    const char *cause = !read_path(name.text, path) ? "leads out of the zip"
                        : !path->text[0]            ? NULL
                        : entry.is_link             ? "is a link; a pack may use only plain files of its own"
                        : entry.is_encrypted        ? "needs a password; zip the pack again without one"
                        : entry.is_unusual ? "is compressed in an unusual way; zip the pack again, with Deflate"
                                           : NULL;
    return !cause || refuse(inventory, name.text, cause, error);
}

// Finds the top folder, and refuses a zip that holds too much, or any file that cannot be listed.
static bool survey_zip(Inventory *inventory, int32_t page, Error *error)
{
    uint64_t allowance = PACK_MAX_ZIP_BYTES;
    for (int32_t i = 0, files = 0; i < archive_count(inventory->zip); i++) {
        FilePath path;
        if (!path_in_zip(inventory, i, page, &path, error)) {
            return false;
        }
        if (!path.text[0]) {
            continue;
        }
        const uint64_t size = archive_entry(inventory->zip, i).size;
        if (size > allowance) {
            return error_set(error, "%s: is too large once unpacked; the limit is %d MiB", inventory->place.text,
                             PACK_MAX_ZIP_BYTES >> 20);
        }
        allowance -= size;
        path.text[strchr(path.text, '/') ? strcspn(path.text, "/") : 0] = '\0';
        inventory->top = files++ == 0 || strcmp(path.text, inventory->top.text) == 0 ? path : (FilePath){""};
    }
    return utf8_is_plain(inventory->top.text) ||
           refuse(inventory, inventory->top.text, "has a name that is not plain UTF-8; rename it", error);
}

bool list_zip(Inventory *inventory, Error *error)
{
    const int32_t page = guess_code_page(inventory->zip, inventory->place.text);
    bool ok = survey_zip(inventory, page, error);
    const size_t skipped = inventory->top.text[0] ? strlen(inventory->top.text) + 1 : 0;
    for (int32_t i = 0; ok && i < archive_count(inventory->zip); i++) {
        const ArchiveEntry entry = archive_entry(inventory->zip, i);
        const PackEntry listed = {.facts = {.size = entry.size, .changed = entry.checksum}, .in_zip = i};
        FilePath path;
        ok = path_in_zip(inventory, i, page, &path, error) &&
             (!path.text[0] || add_entry(inventory, path.text + skipped, listed, error));
    }
    sort_entries(inventory);
    for (int32_t i = 1; ok && i < inventory->entries.count; i++) {
        const PackEntry *entry = &inventory->entries.items[i];
        ok = compare_entries(entry - 1, entry) != 0 || refuse(inventory, entry->path, "is in the zip twice", error);
    }
    return ok;
}
