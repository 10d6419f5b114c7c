#include "file_system.h"

#include <SDL.h>

#include <errno.h>
#include <stdlib.h>

enum { PATIENCE_MILLISECONDS = 5000 };

struct FileLock {
    FILE *file;
};

static bool wait_for_lock(FILE *file, const char *path, Error *error)
{
    const Uint64 deadline = SDL_GetTicks64() + PATIENCE_MILLISECONDS;
    while (!system_try_lock(file)) {
        if (errno != EACCES && errno != EAGAIN) {
            return path_fail(error, path, errno);
        }
        if (SDL_GetTicks64() > deadline) {
            return error_set(error, "%s: another copy of the game holds this lock, and does not let go", path);
        }
        SDL_Delay(1);
    }
    return true;
}

FileLock *file_lock(const char *path, Error *error)
{
    const PathKind kind = system_path_kind(path, NULL);
    if (kind == PATH_FOLDER || kind == PATH_OTHER) {
        path_fail_as_not_a_file(error, path, kind);
        return NULL;
    }
    FILE *file = system_open(path, OPEN_TO_LOCK);
    if (!file) {
        path_fail(error, path, errno);
        return NULL;
    }
    if (!wait_for_lock(file, path, error)) {
        (void)fclose(file);
        return NULL;
    }
    FileLock *lock = memory_alloc(1, sizeof *lock);
    lock->file = file;
    return lock;
}

void file_unlock(FileLock *lock)
{
    if (lock) {
        (void)fclose(lock->file);
        free(lock);
    }
}
