// The few file operations that differ between Windows and POSIX. Those that fail leave the cause in errno.
#pragma once

#include "ionwake/platform/files.h"

#include <stdio.h>

typedef enum PathKind { PATH_MISSING, PATH_FILE, PATH_FOLDER, PATH_OTHER } PathKind;

typedef void NameVisitor(void *context, const char *name);

bool system_is_separator(char character);
long system_process_id(void);

// Follows links. `size` may be null.
PathKind system_path_kind(const char *path, uint64_t *size);
bool system_facts(const char *path, FileFacts *facts);
bool system_whole_path(const char *path, FilePath *whole);
FILE *system_open(const char *path, bool for_writing);
// Waits until what was written has reached the disk.
bool system_sync(FILE *file);
// Does not wait. Closing the file lets go.
bool system_try_lock(FILE *file);
bool system_rename(const char *from, const char *to);
bool system_remove(const char *path);
bool system_make_folder(const char *path);
bool system_visit_folder(const char *path, NameVisitor *visit, void *context);
