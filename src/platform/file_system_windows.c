#include "file_system.h"

#ifdef _WIN32

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <wchar.h>
#include <windows.h>

// A virus scanner or an indexer opens each new file for a moment, and Windows will not rename or replace it meanwhile.
enum { SCANNER_PATIENCE_MILLISECONDS = 3000 };

#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

typedef struct WidePath {
    wchar_t text[sizeof(FilePath)];
} WidePath;

// A path that is too long or not UTF-8 comes out empty, and so names nothing.
static WidePath widen(const char *path)
{
    WidePath wide;
    if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide.text, COUNT_OF(wide.text)) == 0) {
        wide.text[0] = 0;
    }
    return wide;
}

static bool narrow(const wchar_t *wide, FilePath *path)
{
    errno = ENAMETOOLONG;
    return WideCharToMultiByte(CP_UTF8, 0, wide, -1, path->text, (int)sizeof path->text, NULL, NULL) > 0;
}

static bool is_denial(DWORD code)
{
    return code == ERROR_ACCESS_DENIED || code == ERROR_SHARING_VIOLATION || code == ERROR_LOCK_VIOLATION;
}

static bool fail_with_last_error(void)
{
    const DWORD code = GetLastError();
    const bool missing = code == ERROR_FILE_NOT_FOUND || code == ERROR_PATH_NOT_FOUND || code == ERROR_INVALID_NAME;
    errno = is_denial(code) ? EACCES : missing ? ENOENT : code == ERROR_DIRECTORY ? ENOTDIR : EIO;
    return false;
}

bool system_is_separator(char character)
{
    return character == '/' || character == '\\';
}

long system_process_id(void)
{
    return (long)GetCurrentProcessId();
}

PathKind system_path_kind(const char *path, uint64_t *size)
{
    const WidePath wide = widen(path);
    HANDLE handle = CreateFileW(wide.text, 0, SHARE_ALL, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (handle == INVALID_HANDLE_VALUE) {
        fail_with_last_error();
        return PATH_MISSING;
    }
    BY_HANDLE_FILE_INFORMATION facts;
    const bool on_disk = GetFileType(handle) == FILE_TYPE_DISK && GetFileInformationByHandle(handle, &facts);
    CloseHandle(handle);
    if (!on_disk) {
        return PATH_OTHER;
    }
    if (size) {
        *size = (uint64_t)facts.nFileSizeHigh << 32 | facts.nFileSizeLow;
    }
    return facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? PATH_FOLDER : PATH_FILE;
}

// Cloud folders make their files reparse points too, but not ones that stand for other names.
bool system_facts(const char *path, FileFacts *facts)
{
    const WidePath wide = widen(path);
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(wide.text, &found);
    if (search == INVALID_HANDLE_VALUE) {
        return fail_with_last_error();
    }
    FindClose(search);
    *facts = (FileFacts){
        (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) && IsReparseTagNameSurrogate(found.dwReserved0),
        found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY,
        (uint64_t)found.nFileSizeHigh << 32 | found.nFileSizeLow,
        ((int64_t)found.ftLastWriteTime.dwHighDateTime << 32 | found.ftLastWriteTime.dwLowDateTime) / 10,
    };
    return true;
}

bool system_whole_path(const char *path, FilePath *whole)
{
    const WidePath wide = widen(path);
    WidePath full;
    size_t length = GetFullPathNameW(wide.text, COUNT_OF(full.text), full.text, NULL);
    if (length == 0 || length >= COUNT_OF(full.text)) {
        return false;
    }
    while (length > 0 && full.text[length - 1] == L'\\') {
        full.text[--length] = 0;
    }
    // The user may have typed the name in other capitals than it has.
    wchar_t *separator = wcsrchr(full.text, L'\\');
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(full.text, &found);
    if (search != INVALID_HANDLE_VALUE) {
        FindClose(search);
        if (separator && wcslen(found.cFileName) == wcslen(separator + 1)) {
            wmemcpy(separator + 1, found.cFileName, wcslen(found.cFileName));
        }
    }
    return narrow(full.text, whole);
}

// Windows tells the name only of a file that is open, so a target that is missing is made, empty.
bool system_link_target(const char *link, FilePath *target)
{
    const WidePath wide = widen(link);
    HANDLE handle = CreateFileW(wide.text, 0, SHARE_ALL, NULL, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL);
    if (handle == INVALID_HANDLE_VALUE) {
        return fail_with_last_error();
    }
    WidePath final;
    const DWORD length = GetFinalPathNameByHandleW(handle, final.text, COUNT_OF(final.text), FILE_NAME_NORMALIZED);
    const bool found =
        length > 0 && length < COUNT_OF(final.text) ? narrow(final.text, target) : fail_with_last_error();
    CloseHandle(handle);
    return found;
}

bool system_is_read_only(const char *path)
{
    const WidePath wide = widen(path);
    const DWORD attributes = GetFileAttributesW(wide.text);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_READONLY);
}

FILE *system_open(const char *path, OpenMode mode)
{
    static const int FLAGS[] = {[OPEN_TO_READ] = _O_RDONLY,
                                [OPEN_TO_CREATE] = _O_WRONLY | _O_CREAT | _O_EXCL,
                                [OPEN_TO_LOCK] = _O_WRONLY | _O_CREAT};
    const WidePath wide = widen(path);
    const int descriptor = _wopen(wide.text, FLAGS[mode] | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
    return descriptor < 0 ? NULL : _fdopen(descriptor, mode == OPEN_TO_READ ? "rb" : "wb");
}

// A file takes its permissions from its folder here.
void system_copy_permissions(const char *model, FILE *file)
{
    (void)model;
    (void)file;
}

bool system_sync(FILE *file)
{
    return _commit(_fileno(file)) == 0;
}

// MOVEFILE_WRITE_THROUGH has done that.
void system_sync_folder(const char *path)
{
    (void)path;
}

bool system_try_lock(FILE *file)
{
    HANDLE handle = (HANDLE)_get_osfhandle(_fileno(file)); // NOLINT(performance-no-int-to-ptr)
    return LockFile(handle, 0, 0, 1, 0) || fail_with_last_error();
}

bool system_rename(const char *from, const char *to)
{
    const WidePath wide_from = widen(from), wide_to = widen(to);
    const ULONGLONG deadline = GetTickCount64() + SCANNER_PATIENCE_MILLISECONDS;
    while (!MoveFileExW(wide_from.text, wide_to.text, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
        if (!is_denial(GetLastError()) || GetTickCount64() > deadline) {
            return fail_with_last_error();
        }
        Sleep(10);
    }
    return true;
}

bool system_remove(const char *path)
{
    const WidePath wide = widen(path);
    return _wremove(wide.text) == 0;
}

bool system_make_folder(const char *path)
{
    const WidePath wide = widen(path);
    return _wmkdir(wide.text) == 0;
}

bool system_visit_folder(const char *path, NameVisitor *visit, void *context)
{
    const FilePath pattern = file_path_join(path, "*");
    const WidePath wide = widen(*path ? pattern.text : "");
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(wide.text, &found);
    if (search == INVALID_HANDLE_VALUE) {
        return fail_with_last_error();
    }
    do {
        FilePath name;
        if (narrow(found.cFileName, &name)) {
            visit(context, name.text);
        }
    } while (FindNextFileW(search, &found));
    FindClose(search);
    return true;
}

#endif
