#include "ionwake/platform/files.h"

#include "file_system.h"
#include "ionwake/engine/core/array.h"

#include <SDL.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { LOCK_PATIENCE_MS = 5000 };

static bool fail(Error *error, const char *path, int cause)
{
    return error_set(error, "%s: %s", path, strerror(cause));
}

static bool fail_as_not_a_file(Error *error, const char *path, PathKind kind)
{
    return error_set(error, "%s: is %s", path, kind == PATH_FOLDER ? "a folder, not a file" : "not a plain file");
}

bool file_read(const char *path, size_t limit, FileData *data, Error *error)
{
    *data = (FileData){0};
    uint64_t size = 0;
    const PathKind kind = system_path_kind(path, &size);
    if (kind != PATH_FILE) { // opening a pipe could wait for ever
        return kind == PATH_MISSING ? fail(error, path, errno) : fail_as_not_a_file(error, path, kind);
    }
    if (size > limit) {
        return error_set(error, "%s: is larger than the limit of %zu bytes", path, limit);
    }
    FILE *file = system_open(path, false);
    if (!file) {
        return fail(error, path, errno);
    }
    data->bytes = memory_alloc((size_t)size + 1, 1);
    data->size = fread(data->bytes, 1, (size_t)size, file);
    const bool ok = !ferror(file) || fail(error, path, errno);
    (void)fclose(file);
    if (!ok) {
        file_data_free(data);
    }
    return ok;
}

void file_data_free(FileData *data)
{
    free(data->bytes);
    *data = (FileData){0};
}

// Leaves the first failure's cause in errno.
static bool write_and_close(FILE *file, const void *bytes, size_t size)
{
    const bool written = (size == 0 || fwrite(bytes, 1, size, file) == size) && fflush(file) == 0 && system_sync(file);
    const int cause = errno;
    const bool closed = fclose(file) == 0;
    if (!written) {
        errno = cause;
    }
    return written && closed;
}

bool file_write(const char *path, const void *bytes, size_t size, Error *error)
{
    const PathKind kind = system_path_kind(path, NULL);
    if (kind == PATH_FOLDER || kind == PATH_OTHER) { // the rename would put a file in a device's place
        return fail_as_not_a_file(error, path, kind);
    }
    FilePath temporary; // one for each process, so that two games saving at once cannot mix their bytes
    const int length = snprintf(temporary.text, sizeof temporary.text, "%s.%ld.tmp", path, system_process_id());
    if (!*path || length >= (int)sizeof temporary.text) {
        return fail(error, path, *path ? ENAMETOOLONG : ENOENT);
    }
    FILE *file = system_open(temporary.text, true);
    if (!file) {
        return fail(error, path, errno);
    }
    if (!write_and_close(file, bytes, size) || !system_rename(temporary.text, path)) {
        fail(error, path, errno);
        system_remove(temporary.text);
        return false;
    }
    return true;
}

struct FileLock {
    FILE *file;
};

FileLock *file_lock(const char *path, Error *error)
{
    const PathKind kind = system_path_kind(path, NULL);
    if (kind == PATH_FOLDER || kind == PATH_OTHER) {
        fail_as_not_a_file(error, path, kind);
        return NULL;
    }
    const Uint64 deadline = SDL_GetTicks64() + LOCK_PATIENCE_MS;
    for (;; SDL_Delay(1)) {
        FILE *file = system_open(path, true);
        if (file && system_try_lock(file)) {
            FileLock *lock = memory_alloc(1, sizeof *lock);
            lock->file = file;
            return lock;
        }
        const int cause = errno;
        if (file) {
            (void)fclose(file);
        }
        if (!file || (cause != EACCES && cause != EAGAIN)) {
            fail(error, path, cause);
            return NULL;
        }
        if (SDL_GetTicks64() > deadline) {
            error_set(error, "%s: another copy of the game holds this lock, and does not let go", path);
            return NULL;
        }
    }
}

void file_unlock(FileLock *lock)
{
    if (lock) {
        (void)fclose(lock->file);
        free(lock);
    }
}

bool file_rename(const char *from, const char *to, Error *error)
{
    return system_rename(from, to) || fail(error, from, errno);
}

bool file_remove(const char *path, Error *error)
{
    return system_remove(path) || fail(error, path, errno);
}

bool file_exists(const char *path)
{
    return system_path_kind(path, NULL) == PATH_FILE;
}

bool file_is_there(const char *path)
{
    return system_path_kind(path, NULL) != PATH_MISSING || (errno != ENOENT && errno != ENOTDIR);
}

bool file_facts(const char *path, FileFacts *facts, Error *error)
{
    return system_facts(path, facts) || fail(error, path, errno);
}

FilePath folder_name(const char *path)
{
    FilePath whole = file_path_join("", path);
    (void)system_whole_path(path, &whole);
    size_t start = strlen(whole.text);
    while (start > 0 && system_is_separator(whole.text[start - 1])) {
        whole.text[--start] = '\0';
    }
    while (start > 0 && !system_is_separator(whole.text[start - 1])) {
        start--;
    }
    return file_path_join("", whole.text + start);
}

bool folder_exists(const char *path)
{
    return system_path_kind(path, NULL) == PATH_FOLDER;
}

bool folder_create(const char *path, Error *error)
{
    FilePath part = file_path_join("", path);
    if (!part.text[0]) {
        return fail(error, path, *path ? ENAMETOOLONG : ENOENT);
    }
    int cause = 0; // of the first failure since the last folder that is there; a drive or a server cannot be made
    for (size_t end = 1; path[end - 1]; end++) {
        if (!path[end] || system_is_separator(path[end])) {
            part.text[end] = '\0';
            const int refusal = system_make_folder(part.text) ? 0 : errno;
            cause = folder_exists(part.text) ? 0 : cause != 0 ? cause : refusal;
            part.text[end] = path[end];
        }
    }
    return cause == 0 || fail(error, path, cause == EEXIST ? ENOTDIR : cause);
}

static void add_name(void *context, const char *name)
{
    FolderList *list = context;
    if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0) {
        list->names = array_make_room(list->names, list->count, &list->capacity, sizeof *list->names);
        list->names[list->count++] = text_copy(name);
    }
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool folder_list(const char *path, FolderList *list, Error *error)
{
    *list = (FolderList){0};
    if (!system_visit_folder(path, add_name, list)) {
        return fail(error, path, errno);
    }
    if (list->count > 0) {
        qsort(list->names, (size_t)list->count, sizeof *list->names, compare_names);
    }
    return true;
}

void folder_list_free(FolderList *list)
{
    for (int32_t i = 0; i < list->count; i++) {
        free(list->names[i]);
    }
    free(list->names);
    *list = (FolderList){0};
}

FilePath file_path_join(const char *folder, const char *name)
{
    const char *separator = *folder && !system_is_separator(folder[strlen(folder) - 1]) ? "/" : "";
    FilePath path;
    if (snprintf(path.text, sizeof path.text, "%s%s%s", folder, separator, name) >= (int)sizeof path.text) {
        path.text[0] = '\0';
    }
    return path;
}

// Takes a string that SDL allocated.
static bool adopt_path(char *text, const char *what, FilePath *path, Error *error)
{
    if (!text) {
        return error_set(error, "%s: %s", what, SDL_GetError());
    }
    *path = file_path_join("", text);
    SDL_free(text);
    return path->text[0] || fail(error, what, ENAMETOOLONG);
}

bool folder_of_program(FilePath *path, Error *error)
{
    return adopt_path(SDL_GetBasePath(), "the program's folder", path, error);
}

bool folder_of_user(FilePath *path, Error *error)
{
    return adopt_path(SDL_GetPrefPath("", "ionwake"), "the user's folder", path, error);
}
