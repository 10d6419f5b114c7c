// Files and folders. Paths are UTF-8 on every system, and an error reads "path: cause".
#pragma once

#include "ionwake/engine/core/base.h"

// A value, so that it needs no freeing. One that would be too long is empty instead, and so names nothing.
typedef struct FilePath {
    char text[1024];
} FilePath;

typedef struct FileData {
    uint8_t *bytes; // followed by a 0 that size does not count, so text can be read as a string
    size_t size;
} FileData;

typedef struct FolderList {
    char **names; // without "." and "..", in strcmp order
    int32_t count, capacity;
} FolderList;

// Refuses a file of more than `limit` bytes, and anything that is not a plain file.
bool file_read(const char *path, size_t limit, FileData *data, Error *error);
void file_data_free(FileData *data);
// Writes a temporary file, flushes it to the disk and renames it, so whatever fails, the old file stays whole.
bool file_write(const char *path, const void *bytes, size_t size, Error *error);

// Makes other processes that ask for the same lock wait. The system lets go of it if this one dies. Null on failure,
// which includes waiting for more than a few seconds.
typedef struct FileLock FileLock;
FileLock *file_lock(const char *path, Error *error);
void file_unlock(FileLock *lock);

// Replaces any file at `to`.
bool file_rename(const char *from, const char *to, Error *error);
bool file_remove(const char *path, Error *error);
bool file_exists(const char *path);

// Whether anything at all has this name. Only if it surely has not is the answer no.
bool file_is_there(const char *path);
// What tells that a file has changed. A link is one itself, and is not followed.
typedef struct FileFacts {
    bool is_link, is_folder;
    uint64_t size;
    int64_t changed; // in the system's own units
} FileFacts;

bool file_facts(const char *path, FileFacts *facts, Error *error);
// The last part of its whole path, so also for ".".
FilePath folder_name(const char *path);
bool folder_exists(const char *path);
// Makes the folder and those above it. One that is there already is no error.
bool folder_create(const char *path, Error *error);
bool folder_list(const char *path, FolderList *list, Error *error);
void folder_list_free(FolderList *list);

// Puts one separator between the two. An empty folder gives the name alone.
FilePath file_path_join(const char *folder, const char *name);
// Where the running program really is, whatever link it was started through.
bool folder_of_program(FilePath *path, Error *error);
// The system's place for this player's settings and scores; it is made if it is missing.
bool folder_of_user(FilePath *path, Error *error);
