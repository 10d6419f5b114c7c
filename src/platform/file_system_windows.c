#include "file_system.h"

#ifdef _WIN32

#include <direct.h>
#include <errno.h>
#include <io.h>
#include <sys/locking.h>
#include <windows.h>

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

static bool fail_with_last_error(void)
{
    const DWORD code = GetLastError();
    const bool denied = code == ERROR_ACCESS_DENIED || code == ERROR_SHARING_VIOLATION;
    const bool missing = code == ERROR_FILE_NOT_FOUND || code == ERROR_PATH_NOT_FOUND || code == ERROR_INVALID_NAME;
    errno = denied ? EACCES : missing ? ENOENT : code == ERROR_DIRECTORY ? ENOTDIR : EIO;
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
    const DWORD shared = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    HANDLE handle = CreateFileW(wide.text, 0, shared, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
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
        (int64_t)found.ftLastWriteTime.dwHighDateTime << 32 | found.ftLastWriteTime.dwLowDateTime,
    };
    return true;
}

bool system_whole_path(const char *path, FilePath *whole)
{
    const WidePath wide = widen(path);
    WidePath full;
    const DWORD length = GetFullPathNameW(wide.text, COUNT_OF(full.text), full.text, NULL);
    return length > 0 && length < COUNT_OF(full.text) &&
           WideCharToMultiByte(CP_UTF8, 0, full.text, -1, whole->text, (int)sizeof whole->text, NULL, NULL) > 0;
}

FILE *system_open(const char *path, bool for_writing)
{
    const WidePath wide = widen(path);
    return _wfopen(wide.text, for_writing ? L"wb" : L"rb");
}

bool system_sync(FILE *file)
{
    return _commit(_fileno(file)) == 0;
}

bool system_try_lock(FILE *file)
{
    return _locking(_fileno(file), _LK_NBLCK, 1) == 0;
}

bool system_rename(const char *from, const char *to)
{
    const WidePath wide_from = widen(from), wide_to = widen(to);
    return MoveFileExW(wide_from.text, wide_to.text, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) ||
           fail_with_last_error();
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
        char name[MAX_PATH * 3];
        if (WideCharToMultiByte(CP_UTF8, 0, found.cFileName, -1, name, (int)sizeof name, NULL, NULL) > 0) {
            visit(context, name);
        }
    } while (FindNextFileW(search, &found));
    FindClose(search);
    return true;
}

#endif
