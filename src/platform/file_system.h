// The file operations that differ between Windows and POSIX. Those that fail leave the cause in errno.
#pragma once

#include "ionwake/platform/files.h"

#include <stdio.h>

typedef enum PathKind { PATH_MISSING, PATH_FILE, PATH_FOLDER, PATH_OTHER } PathKind;

typedef enum OpenMode {
    OPEN_TO_READ,
    OPEN_TO_CREATE, // fails if anything has that name already
    OPEN_TO_LOCK,   // makes the file if it is missing, and never empties it
} OpenMode;

typedef void NameVisitor(void *context, const char *name);

bool system_is_separator(char character);
long system_process_id(void);

// Follows links. `size` may be null.
PathKind system_path_kind(const char *path, uint64_t *size);
bool system_facts(const char *path, FileFacts *facts);
// The path from the root, with its last part spelled as on the disk.
bool system_whole_path(const char *path, FilePath *whole);
// Where a link leads, even if nothing is there yet. That may be another link.
bool system_link_target(const char *link, FilePath *target);
// Whether the file is marked read-only, or this user may not write to it. The mark counts even for root.
bool system_is_read_only(const char *path);

// Programs that this one starts do not inherit the file.
FILE *system_open(const char *path, OpenMode mode);
// Gives the open file the owner and permissions of the one at `model`, as far as the system allows.
void system_copy_permissions(const char *model, FILE *file);
// Waits until what was written has reached the disk.
bool system_sync(FILE *file);
// The same for the names in a folder, where the system can do that.
void system_sync_folder(const char *path);

// Fails at once, with EACCES or EAGAIN, if another has the lock. Closing the file lets go.
bool system_try_lock(FILE *file);

bool system_rename(const char *from, const char *to);
bool system_remove(const char *path);
bool system_make_folder(const char *path);
bool system_visit_folder(const char *path, NameVisitor *visit, void *context);

// The rest is the same on every system, and is in files.c.

// All of the path before its last part, with the separator; "./" if there is nothing before it.
FilePath path_folder(const char *path);
// Refuses what file_read does. Null on failure.
FILE *path_open_to_read(const char *path, size_t limit, uint64_t *size, Error *error);
// Both set the error and return false. `cause` is a value of errno.
bool path_fail(Error *error, const char *path, int cause);
bool path_fail_as_not_a_file(Error *error, const char *path, PathKind kind);
