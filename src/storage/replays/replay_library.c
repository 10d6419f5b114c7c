#include "ionwake/storage/replay_library.h"

#include "../user_lock.h"
#include "ionwake/storage/replays.h"

#include <stdlib.h>
#include <string.h>

static const char ENDING[] = ".replay";
static const char *const PREFIXES[] = {[SECTION_AUTOMATIC] = "auto-",
                                       [SECTION_SCORED] = "score-",
                                       [SECTION_KEPT] = "kept-",
                                       [SECTION_CAMPAIGNS] = "campaign-"};

static FilePath folder_of(const char *user_folder, LibrarySection section)
{
    return file_path_join(user_folder, section == SECTION_CAMPAIGNS ? "campaigns" : "replays");
}

LibraryEntry library_entry(LibrarySection section, Stamp stamp)
{
    return (LibraryEntry){words_format("%s%s%s", PREFIXES[section], stamp.text, ENDING), section, stamp};
}

FilePath library_path(const char *user_folder, const LibraryEntry *entry)
{
    return file_path_join(folder_of(user_folder, entry->section).text, entry->name.text);
}

bool library_find(const char *user_folder, Stamp stamp, FilePath *path)
{
    for (int32_t section = SECTION_AUTOMATIC; section < SECTION_CAMPAIGNS; section++) {
        const LibraryEntry entry = library_entry((LibrarySection)section, stamp);
        *path = library_path(user_folder, &entry);
        if (file_exists(path->text)) {
            return true;
        }
    }
    return false;
}

static bool is_named_as(const char *name, LibrarySection section, const Stamp *stamp)
{
    const size_t length = strlen(PREFIXES[section]);
    return stamp->text[0] && strncmp(name, PREFIXES[section], length) == 0 &&
           strcmp(name + length + strlen(stamp->text), ENDING) == 0;
}

// A file of a folder that is being listed. These are sorted in place of entries, which are ten times their size.
typedef struct Listed {
    const char *name;
    Stamp stamp;
} Listed;

static LibraryEntry classify(const Listed *file, bool campaigns)
{
    LibraryEntry entry = {.stamp = file->stamp};
    entry.section = campaigns                                                  ? SECTION_CAMPAIGNS
                    : is_named_as(file->name, SECTION_AUTOMATIC, &file->stamp) ? SECTION_AUTOMATIC
                    : is_named_as(file->name, SECTION_SCORED, &file->stamp)    ? SECTION_SCORED
                                                                               : SECTION_KEPT;
    const size_t length = strlen(file->name);
    memcpy(entry.name.text, file->name, length < WORDS_SIZE ? length : WORDS_SIZE - 1);
    return entry;
}

// What the player named stands first, or it would be buried.
static int compare_ages(const void *first, const void *second)
{
    const Listed *a = first;
    const Listed *b = second;
    const int by_age = a->stamp.text[0] && b->stamp.text[0] ? strcmp(b->stamp.text, a->stamp.text)
                                                            : strcmp(a->stamp.text, b->stamp.text);
    return by_age != 0 ? by_age : strcmp(a->name, b->name);
}

bool library_list(const char *user_folder, bool campaigns, LibraryList *list, Error *error)
{
    const FilePath folder = folder_of(user_folder, campaigns ? SECTION_CAMPAIGNS : SECTION_KEPT);
    FolderList names = {0};
    *list = (LibraryList){0};
    if (folder_exists(folder.text) && !folder_list(folder.text, &names, error)) {
        return false;
    }
    Listed *files = memory_alloc((size_t)names.count + 1, sizeof *files);
    for (int32_t i = 0; i < names.count; i++) {
        const char *ending = strrchr(names.names[i], '.');
        const char *dash = strchr(names.names[i], '-');
        if (names.names[i][0] != '.' && ending && text_compare_folded(ending, ENDING) == 0) {
            files[list->count].name = names.names[i];
            (void)stamp_parse(dash ? dash + 1 : "", &files[list->count++].stamp);
        }
    }
    qsort(files, (size_t)list->count, sizeof *files, compare_ages);
    list->capacity = list->count + 1;
    list->items = memory_resize(NULL, (size_t)list->capacity, sizeof *list->items);
    for (int32_t i = 0; i < list->count; i++) {
        list->items[i] = classify(&files[i], campaigns);
    }
    free(files);
    folder_list_free(&names);
    return true;
}

// Automatic replays only push out others of their own pile.
typedef enum Pile { PILE_CAMPAIGNS, PILE_MODES, PILE_MISSIONS, PILE_UNRANKED } Pile;

// A file that cannot be read, or that is too old to say what it was, gets the benefit of the doubt.
static Pile pile_of(const char *path)
{
    ReplaySummary summary;
    if (!replay_load_glance(path, &summary) || summary.label.kind == REPLAY_UNKNOWN) {
        return PILE_CAMPAIGNS;
    }
    return summary.label.mission                 ? PILE_MISSIONS
           : summary.label.kind != REPLAY_RANKED ? PILE_UNRANKED
           : summary.start.mode.text[0]          ? PILE_MODES
                                                 : PILE_CAMPAIGNS;
}

// `newest` stays, even if the clock has gone back. A file that will not go is tried again the next time.
static void prune(const char *user_folder, const LibraryEntry *newest)
{
    LibraryList list;
    Error unread;
    (void)library_list(user_folder, false, &list, &unread);
    const Pile pile = pile_of(library_path(user_folder, newest).text);
    const int32_t limit = pile == PILE_MISSIONS ? LIBRARY_MISSIONS_KEPT : LIBRARY_AUTOMATIC_KEPT;
    for (int32_t i = 0, kept = 1; i < list.count && list.count > limit; i++) {
        const LibraryEntry *entry = &list.items[i];
        const FilePath path = library_path(user_folder, entry);
        if (entry->section == SECTION_AUTOMATIC && strcmp(entry->name.text, newest->name.text) != 0 &&
            pile_of(path.text) == pile && ++kept > limit) {
            (void)file_remove(path.text, &unread);
        }
    }
    free(list.items);
}

bool library_save(const char *user_folder, const LibraryEntry *entry, const ByteWriter *replay, Error *error)
{
    const FilePath path = library_path(user_folder, entry);
    const bool is_new = !file_is_there(path.text);
    if (!folder_create(folder_of(user_folder, entry->section).text, error) ||
        !file_write(path.text, replay->bytes, replay->size, error)) {
        return false;
    }
    if (is_new && entry->section == SECTION_AUTOMATIC) {
        prune(user_folder, entry);
    } else if (entry->section == SECTION_SCORED || entry->section == SECTION_KEPT) {
        const LibraryEntry automatic = library_entry(SECTION_AUTOMATIC, entry->stamp);
        Error unread; // there may be none
        (void)file_remove(library_path(user_folder, &automatic).text, &unread);
    }
    return true;
}

void library_dethrone(const char *user_folder, Stamp stamp)
{
    LibraryEntry entry = library_entry(SECTION_SCORED, stamp);
    Error unread; // the player may have kept or removed it
    if (library_move(user_folder, &entry, SECTION_AUTOMATIC, &unread)) {
        prune(user_folder, &entry);
    }
}

bool library_move(const char *user_folder, LibraryEntry *entry, LibrarySection section, Error *error)
{
    const LibraryEntry moved = library_entry(section, entry->stamp);
    const bool ok = file_rename(library_path(user_folder, entry).text, library_path(user_folder, &moved).text, error);
    *entry = ok ? moved : *entry;
    return ok;
}

bool campaign_note_checksum(const char *user_folder, CampaignFile *file, Error *error)
{
    FileData data;
    const bool ok = file_read(library_path(user_folder, &file->entry).text, REPLAY_MAX_BYTES, &data, error);
    file->checksum = ok ? hash_bytes(data.bytes, data.size) : 0;
    file_data_free(&data);
    return ok;
}

static bool is_as_it_was_left(const char *user_folder, const CampaignFile *file)
{
    CampaignFile now = *file;
    Error unread;
    return campaign_note_checksum(user_folder, &now, &unread) && now.checksum == file->checksum;
}

// A folder that cannot be locked may still take the file, which matters more.
bool campaign_save(const char *user_folder, CampaignFile *file, const ByteWriter *replay, Error *error)
{
    FileLock *lock = user_lock(user_folder, error);
    if (file_is_there(library_path(user_folder, &file->entry).text) && !is_as_it_was_left(user_folder, file)) {
        file->entry = library_entry(SECTION_CAMPAIGNS, stamp_now());
    }
    const bool ok = library_save(user_folder, &file->entry, replay, error);
    file->checksum = ok ? hash_bytes(replay->bytes, replay->size) : file->checksum;
    file_unlock(lock);
    return ok;
}

bool campaign_remove(const char *user_folder, const CampaignFile *file, Error *error)
{
    FileLock *lock = user_lock(user_folder, error);
    const bool ok =
        !is_as_it_was_left(user_folder, file) || file_remove(library_path(user_folder, &file->entry).text, error);
    file_unlock(lock);
    return ok;
}
