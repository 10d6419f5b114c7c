// The lock by which copies of the game that run at once, and their threads, take turns with the user folder's files.
#pragma once

#include "ionwake/platform/files.h"

// Waits for the lock, and first makes the folder if it is missing. Null on failure. Let go with file_unlock; a thread
// that asks again before that waits for itself, and fails.
FileLock *user_lock(const char *folder, Error *error);
// Reads a file of the user folder under the lock. One that is not there gives null bytes, and is no error.
bool user_file_read(const char *folder, const char *name, size_t limit, FileData *data, Error *error);
