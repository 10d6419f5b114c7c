#include "file_system.h"

#include <SDL.h>

#include <errno.h>
#include <stdlib.h>

enum { PATIENCE_MILLISECONDS = 5000 };

struct FileLock {
    FILE *file;
    FilePath to_remove; // on unlocking; may be empty
};

// On failure, *held says whether that is because another has the lock.
static FileLock *take(const char *path, bool *held, Error *error)
{
    *held = false;
    const PathKind kind = system_path_kind(path, NULL);
    if (kind == PATH_FOLDER || kind == PATH_OTHER) {
        path_fail_as_not_a_file(error, path, kind);
        return NULL;
    }
    FILE *file = system_open(path, OPEN_TO_LOCK);
    if (file && system_try_lock(file, path)) {
        FileLock *lock = memory_alloc(1, sizeof *lock);
        lock->file = file;
        return lock;
    }
    *held = file && (errno == EACCES || errno == EAGAIN);
    if (*held) {
        error_set(error, "%s: another copy of the game holds this lock, and does not let go", path);
    } else {
        path_fail(error, path, errno);
    }
    if (file) {
        (void)fclose(file);
    }
    return NULL;
}

FileLock *file_lock(const char *path, Error *error)
{
    const Uint64 deadline = SDL_GetTicks64() + PATIENCE_MILLISECONDS;
    for (;; SDL_Delay(1)) {
        bool held;
        FileLock *lock = take(path, &held, error);
        if (!held || SDL_GetTicks64() > deadline) {
            return lock;
        }
    }
}

FileLock *file_lock_try(const char *path, Error *error)
{
    bool held;
    FileLock *lock = take(path, &held, error);
    uint64_t size = 0;
    if (lock && system_path_kind(path, &size) == PATH_FILE && size == 0) { // one with anything in it is not ours
        lock->to_remove = file_path_join("", path);
    }
    return lock;
}

void file_unlock(FileLock *lock)
{
    if (lock && lock->to_remove.text[0]) {
        system_remove_lock(lock->file, lock->to_remove.text);
    } else if (lock) {
        (void)fclose(lock->file);
    }
    free(lock);
}
