#ifndef _WIN32
#define _DARWIN_C_SOURCE // NOLINT(bugprone-reserved-identifier)
#define _GNU_SOURCE      // NOLINT(bugprone-reserved-identifier)
#endif

#include "file_system.h"

#ifndef _WIN32

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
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

bool system_link_target(const char *link, FilePath *target)
{
    FilePath written = {""};
    const ssize_t length = readlink(link, written.text, sizeof written.text);
    if (length == (ssize_t)sizeof written.text) {
        errno = ENAMETOOLONG;
        return false;
    }
    *target = written.text[0] == '/' ? written : file_path_join(path_folder(link).text, written.text);
    return length >= 0;
}

bool system_is_read_only(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && (!(status.st_mode & S_IWUSR) || access(path, W_OK) != 0);
}

FILE *system_open(const char *path, OpenMode mode)
{
    static const int FLAGS[] = {
        [OPEN_TO_READ] = O_RDONLY, [OPEN_TO_CREATE] = O_WRONLY | O_CREAT | O_EXCL, [OPEN_TO_LOCK] = O_WRONLY | O_CREAT};
    const int descriptor = open(path, FLAGS[mode] | O_CLOEXEC, 0666);
    return descriptor < 0 ? NULL : fdopen(descriptor, mode == OPEN_TO_READ ? "rb" : "wb");
}

void system_copy_permissions(const char *model, FILE *file)
{
    struct stat status;
    if (stat(model, &status) == 0) {
        // Only root may give a file away, but anyone may keep it in a group of theirs.
        const bool same_group = fchown(fileno(file), status.st_uid, status.st_gid) == 0 ||
                                fchown(fileno(file), (uid_t)-1, status.st_gid) == 0;
        fchmod(fileno(file), status.st_mode & (same_group ? 0777 : 0707));
    }
}

static bool sync_descriptor(int descriptor)
{
#ifdef __APPLE__
    // Here fsync stops at the drive's own cache. Some file systems, such as those on a network, offer nothing better.
    if (fcntl(descriptor, F_FULLFSYNC) == 0) {
        return true;
    }
#endif
    return fsync(descriptor) == 0;
}

bool system_sync(FILE *file)
{
    return sync_descriptor(fileno(file));
}

void system_sync_folder(const char *path)
{
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        sync_descriptor(descriptor);
        close(descriptor);
    }
}

// These locks belong to the open file, so they keep out this process's other threads too, which F_SETLK would not. They
// still exclude an older copy of the game that uses F_SETLK, which flock does not on Linux.
bool system_try_lock(FILE *file)
{
#ifdef __linux__
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    return fcntl(fileno(file), F_OFD_SETLK, &lock) == 0;
#else
    return flock(fileno(file), LOCK_EX | LOCK_NB) == 0;
#endif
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
