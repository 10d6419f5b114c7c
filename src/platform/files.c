#include "ionwake/platform/files.h"

#include "file_system.h"
#include "ionwake/engine/core/array.h"

#include <SDL.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

bool path_fail(Error *error, const char *path, int cause)
{
    return error_set(error, "%s: %s", path, strerror(cause));
}

bool path_fail_as_not_a_file(Error *error, const char *path, PathKind kind)
{
    return error_set(error, "%s: is %s", path, kind == PATH_FOLDER ? "a folder, not a file" : "not a plain file");
}

FILE *path_open_to_read(const char *path, size_t limit, uint64_t *size, Error *error)
{
    const PathKind kind = system_path_kind(path, size);
    if (kind != PATH_FILE) { // opening a pipe could wait for ever
        (void)(kind == PATH_MISSING ? path_fail(error, path, errno) : path_fail_as_not_a_file(error, path, kind));
        return NULL;
    }
    if (*size > limit) {
        error_set(error, "%s: is larger than the limit of %zu bytes", path, limit);
        return NULL;
    }
    FILE *file = system_open(path, OPEN_TO_READ);
    if (!file) {
        path_fail(error, path, errno);
    }
    return file;
}

static bool read_up_to(const char *path, size_t limit, size_t most, FileData *data, Error *error)
{
    *data = (FileData){0};
    uint64_t size = 0;
    FILE *file = path_open_to_read(path, limit, &size, error);
    if (!file) {
        return false;
    }
    size = size < most ? size : most;
    data->bytes = memory_alloc((size_t)size + 1, 1);
    data->size = fread(data->bytes, 1, (size_t)size, file);
    const bool ok = !ferror(file) || path_fail(error, path, errno);
    (void)fclose(file);
    if (!ok) {
        file_data_free(data);
    }
    return ok;
}

bool file_read(const char *path, size_t limit, FileData *data, Error *error)
{
    return read_up_to(path, limit, limit, data, error);
}

bool file_read_start(const char *path, size_t most, FileData *data, Error *error)
{
    return read_up_to(path, SIZE_MAX, most, data, error);
}

void file_data_free(FileData *data)
{
    free(data->bytes);
    *data = (FileData){0};
}

bool file_rename(const char *from, const char *to, Error *error)
{
    return system_rename(from, to) || path_fail(error, from, errno);
}

bool file_remove(const char *path, Error *error)
{
    return system_remove(path) || path_fail(error, path, errno);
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
    return system_facts(path, facts) || path_fail(error, path, errno);
}

static const char *last_part(const char *path)
{
    const char *part = path + strlen(path);
    while (part > path && !system_is_separator(part[-1])) {
        part--;
    }
    return part;
}

FilePath path_folder(const char *path)
{
    FilePath folder = file_path_join("", path);
    folder.text[last_part(folder.text) - folder.text] = '\0';
    return folder.text[0] ? folder : (FilePath){"./"};
}

FilePath file_path_whole(const char *path)
{
    FilePath whole = file_path_join("", path);
    (void)system_whole_path(path, &whole);
    return whole;
}

FilePath folder_name(const char *path)
{
    FilePath whole = file_path_whole(path);
    for (size_t end = strlen(whole.text); end > 0 && system_is_separator(whole.text[end - 1]); end--) {
        whole.text[end - 1] = '\0';
    }
    return file_path_join("", last_part(whole.text));
}

bool folder_exists(const char *path)
{
    return system_path_kind(path, NULL) == PATH_FOLDER;
}

bool folder_create(const char *path, Error *error)
{
    FilePath part = file_path_join("", path);
    if (!part.text[0]) {
        return path_fail(error, path, *path ? ENAMETOOLONG : ENOENT);
    }
    int cause = 0; // of the first failure since the last folder that is there; a drive or a server cannot be made
    for (size_t end = 1; path[end - 1]; end++) {
        if (!path[end] || system_is_separator(path[end])) {
            part.text[end] = '\0';
            const int refusal = system_make_folder(part.text) ? 0 : errno;
            if (refusal == 0) {
                system_sync_folder(path_folder(part.text).text);
            }
            cause = folder_exists(part.text) ? 0 : cause != 0 ? cause : refusal;
            part.text[end] = path[end];
        }
    }
    return cause == 0 || path_fail(error, path, cause == EEXIST ? ENOTDIR : cause);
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
        return path_fail(error, path, errno);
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
    return path->text[0] || path_fail(error, what, ENAMETOOLONG);
}

bool folder_of_program(FilePath *path, Error *error)
{
    return adopt_path(SDL_GetBasePath(), "the program's folder", path, error);
}

bool folder_of_user(FilePath *path, Error *error)
{
    return adopt_path(SDL_GetPrefPath("", "ionwake"), "the user's folder", path, error);
}
