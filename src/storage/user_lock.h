// Copies of the game that run at once take turns in the user folder.
#pragma once

#include "ionwake/platform/files.h"

// Makes the folder if it is missing. Null on failure.
FileLock *user_lock(const char *folder, Error *error);
// A file that is not there gives null bytes, and is no error.
bool user_file_read(const char *folder, const char *name, size_t limit, FileData *data, Error *error);
