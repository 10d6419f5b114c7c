// Saving a file: its bytes go to a temporary file in the same folder, which is flushed and then renamed over it.
#include "file_system.h"
#include "ionwake/engine/core/hash.h"
#include "ionwake/platform/clock.h"

#include <SDL.h>

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// A temporary file's name is these two, round 16 hex digits.
#define TEMPORARY_PREFIX ".ionwake-"
#define TEMPORARY_SUFFIX ".tmp"

enum {
    MAX_LINKS = 40,                           // in a chain; Linux follows as many
    LEFTOVER_MICROSECONDS = 10 * 60 * 1000000 // no save takes this long, so an older temporary file is abandoned
};

static bool follow_links(const char *path, FilePath *target)
{
    *target = file_path_join("", path);
    for (int32_t links = 0; links <= MAX_LINKS; links++) {
        const FilePath link = *target;
        FileFacts facts;
        if (!link.text[0]) {
            errno = *path ? ENAMETOOLONG : ENOENT;
            return false;
        }
        if (!system_facts(link.text, &facts) || !facts.is_link) {
            return true;
        }
        if (!system_link_target(link.text, target)) {
            return false;
        }
    }
    errno = ELOOP;
    return false;
}

// No other thread or process that is saving at the same time comes up with the same name.
static FilePath temporary_path(const char *folder)
{
    const uint64_t unique = hash_add(hash_add(hash_add(0, system_process_id()), (int64_t)SDL_ThreadID()), clock_now());
    char name[32];
    (void)snprintf(name, sizeof name, TEMPORARY_PREFIX "%016" PRIx64 TEMPORARY_SUFFIX, unique);
    return file_path_join(folder, name);
}

static bool is_temporary(const char *name)
{
    const size_t digits_at = sizeof TEMPORARY_PREFIX - 1;
    return strncmp(name, TEMPORARY_PREFIX, digits_at) == 0 && strspn(name + digits_at, "0123456789abcdef") == 16 &&
           strcmp(name + digits_at + 16, TEMPORARY_SUFFIX) == 0;
}

typedef struct Sweep {
    const char *folder;
    int64_t now;
} Sweep;

static void remove_if_leftover(void *context, const char *name)
{
    const Sweep *sweep = context;
    if (is_temporary(name)) {
        const FilePath path = file_path_join(sweep->folder, name);
        FileFacts facts;
        if (system_facts(path.text, &facts) && sweep->now - facts.changed > LEFTOVER_MICROSECONDS) {
            system_remove(path.text);
        }
    }
}

// Removes the temporary files of saves that were killed. The file just saved tells the time by the disk's own clock.
static void remove_leftovers(const char *folder, const char *just_saved)
{
    FileFacts saved;
    if (system_facts(just_saved, &saved)) {
        system_visit_folder(folder, remove_if_leftover, &(Sweep){folder, saved.changed});
    }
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

static bool check_writable(const char *path, Error *error)
{
    const PathKind kind = system_path_kind(path, NULL);
    if (kind == PATH_MISSING) {
        return errno == ENOENT || path_fail(error, path, errno);
    }
    if (kind != PATH_FILE) {
        return path_fail_as_not_a_file(error, path, kind);
    }
    return !system_is_read_only(path) || error_set(error, "%s: is read-only, and is left as it is", path);
}

bool file_write(const char *path, const void *bytes, size_t size, Error *error)
{
    FilePath target;
    if (!check_writable(path, error)) {
        return false;
    }
    if (!follow_links(path, &target)) {
        return path_fail(error, path, errno);
    }
    const FilePath folder = path_folder(target.text);
    const FilePath temporary = temporary_path(folder.text);
    FILE *file = system_open(temporary.text, OPEN_TO_CREATE);
    if (!file) {
        return path_fail(error, path, temporary.text[0] ? errno : ENAMETOOLONG);
    }
    system_copy_permissions(target.text, file);
    if (!write_and_close(file, bytes, size) || !system_rename(temporary.text, target.text)) {
        path_fail(error, path, errno);
        system_remove(temporary.text);
        return false;
    }
    system_sync_folder(folder.text);
    remove_leftovers(folder.text, target.text);
    return true;
}

bool file_may_replace(const char *path, const void *magic, size_t size, const char *noun, Error *error)
{
    if (!check_writable(path, error)) {
        return false;
    }
    FILE *file = system_open(path, OPEN_TO_READ);
    if (!file) {
        return errno == ENOENT || path_fail(error, path, errno);
    }
    uint8_t *start = memory_alloc(size, 1);
    const size_t found = fread(start, 1, size, file);
    const bool same_kind = !ferror(file) && (found == 0 || (found == size && memcmp(start, magic, size) == 0));
    free(start);
    (void)fclose(file);
    return same_kind || error_set(error, "%s: is not a %s, and is left alone; choose another name", path, noun);
}
