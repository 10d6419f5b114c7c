#ifndef _WIN32
#define _DARWIN_C_SOURCE  // NOLINT(bugprone-reserved-identifier)
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier)
#endif

#include "file_system.h"

#ifndef _WIN32

#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

bool system_is_separator(char character)
{
    return character == '/';
}

long system_process_id(void)
{
    return getpid();
}

PathKind system_path_kind(const char *path, uint64_t *size)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return PATH_MISSING;
    }
    if (size) {
        *size = (uint64_t)status.st_size;
    }
    return S_ISREG(status.st_mode) ? PATH_FILE : S_ISDIR(status.st_mode) ? PATH_FOLDER : PATH_OTHER;
}

bool system_facts(const char *path, FileFacts *facts)
{
    struct stat status;
    if (lstat(path, &status) != 0) {
        return false;
    }
#ifdef __APPLE__
    const struct timespec changed = status.st_mtimespec;
#else
    const struct timespec changed = status.st_mtim;
#endif
    *facts = (FileFacts){S_ISLNK(status.st_mode), S_ISDIR(status.st_mode), (uint64_t)status.st_size,
                         (int64_t)changed.tv_sec * 1000000 + changed.tv_nsec / 1000};
    return true;
}

bool system_whole_path(const char *path, FilePath *whole)
{
    char *text = realpath(path, NULL);
    if (!text) {
        return false;
    }
    *whole = file_path_join("", text);
    free(text);
    return true;
}

FILE *system_open(const char *path, bool for_writing)
{
    return fopen(path, for_writing ? "wb" : "rb");
}

bool system_sync(FILE *file)
{
    return fsync(fileno(file)) == 0;
}

bool system_try_lock(FILE *file)
{
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    return fcntl(fileno(file), F_SETLK, &lock) == 0;
}

bool system_rename(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

bool system_remove(const char *path)
{
    return unlink(path) == 0;
}

bool system_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0;
}

bool system_visit_folder(const char *path, NameVisitor *visit, void *context)
{
    DIR *folder = opendir(path);
    if (!folder) {
        return false;
    }
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        visit(context, entry->d_name);
    }
    closedir(folder);
    return true;
}

#endif
