// Files and folders, the same on every system. Paths are UTF-8, and an error reads "path: cause". Any thread may call
// any of these functions.
#pragma once

#include "ionwake/engine/core/base.h"

// Paths

// A path that is passed by value, and so needs no freeing. One that would not fit is empty, and names nothing.
typedef struct FilePath {
    char text[1024];
} FilePath;

// Puts one separator between the two. An empty folder gives the name alone.
FilePath file_path_join(const char *folder, const char *name);
// The path from the root, with no ".." in it. If nothing is there, it may stay as it is.
FilePath file_path_whole(const char *path);
// The folder's own name, without those above it, even if the path is "." or ends with a separator.
FilePath folder_name(const char *path);
// Where the running program really is, whatever link it was started through.
bool folder_of_program(FilePath *path, Error *error);
// The system's place for this player's settings and scores; it is made if it is missing.
bool folder_of_user(FilePath *path, Error *error);

// Whole files

typedef struct FileData {
    uint8_t *bytes; // followed by a 0 that size does not count, so text can be read as a string
    size_t size;
} FileData;

// Refuses a file of more than `limit` bytes, and anything that is not a plain file.
bool file_read(const char *path, size_t limit, FileData *data, Error *error);
// Reads no more than the first `most` bytes.
bool file_read_start(const char *path, size_t most, FileData *data, Error *error);
void file_data_free(FileData *data);

// Saves a file so that a crash, a power cut or a full disk leaves either the old one or the new one, whole. A link
// stays, and its target is saved; a file keeps its permissions. A read-only file, a device or a pipe is left alone,
// with an error.
bool file_write(const char *path, const void *bytes, size_t size, Error *error);
// Ask this before writing to a path that the user typed. It is true if nothing is there, or an empty file, or one that
// begins with the `size` bytes of `magic`. Otherwise the error says that it is not a `noun`, such as "replay".
bool file_may_replace(const char *path, const void *magic, size_t size, const char *noun, Error *error);
// Replaces any file at `to`.
bool file_rename(const char *from, const char *to, Error *error);
bool file_remove(const char *path, Error *error);

// Looking around

// Whether there is a plain file at the path, or a link to one.
bool file_exists(const char *path);
// Whether anything may be at the path. It is also true when the system will not say, as in a folder that is forbidden.
bool file_is_there(const char *path);
bool folder_exists(const char *path);

typedef struct FileFacts {
    bool is_link, is_folder;
    uint64_t size;
    int64_t changed; // when it was last written, in microseconds since a date that the system chooses
} FileFacts;

// For a link, these are the facts of the link itself and not of its target.
bool file_facts(const char *path, FileFacts *facts, Error *error);

typedef struct FolderList {
    char **names; // without "." and "..", in strcmp order
    int32_t count, capacity;
} FolderList;

// Makes the folder and those above it. One that is there already is no error.
bool folder_create(const char *path, Error *error);
bool folder_list(const char *path, FolderList *list, Error *error);
void folder_list_free(FolderList *list);

// Locks

// A lock has one holder at a time, among all processes and threads, and the system lets go of it if its process dies.
// Its path names an empty file that serves no other purpose, and is made if it is missing.
typedef struct FileLock FileLock;

// Waits for its turn. Null on failure, which includes having waited five seconds.
FileLock *file_lock(const char *path, Error *error);
// Does nothing with null.
void file_unlock(FileLock *lock);
