#include "user_lock.h"

FileLock *user_lock(const char *folder, Error *error)
{
    return folder_create(folder, error) ? file_lock(file_path_join(folder, ".lock").text, error) : NULL;
}

bool user_file_read(const char *folder, const char *name, size_t limit, FileData *data, Error *error)
{
    const FilePath path = file_path_join(folder, name);
    *data = (FileData){0};
    if (!file_is_there(path.text)) {
        return true;
    }
    // Windows cannot replace a file that another copy is reading. A folder that cannot be locked can still be read.
    FileLock *lock = user_lock(folder, error);
    const bool ok = file_read(path.text, limit, data, error);
    file_unlock(lock);
    return ok;
}
