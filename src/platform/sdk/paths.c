// Windows' paths on a system whose separator is the forward slash, and whose names may tell capitals from small
// letters.
#ifndef __APPLE__
#define _GNU_SOURCE 1 // NOLINT(bugprone-reserved-identifier): for the program's name
#endif

#include "face.h"

#include "ionwake/engine/text/words.h"

#include <errno.h>
#include <unistd.h>

// The entry of the folder that is `name` in any letter case, joined to the folder. An exact match wins.
static FilePath entry_of(const char *folder, const char *name)
{
    FilePath path = file_path_join(folder, name);
    FolderList list = {0};
    Error unread;
    if (path.text[0] && !file_is_there(path.text) && folder_list(*folder ? folder : ".", &list, &unread)) {
        const Words wanted = words_capitals(name);
        for (int32_t i = 0; i < list.count; i++) {
            if (strcmp(words_capitals(list.names[i]).text, wanted.text) == 0) {
                path = file_path_join(folder, list.names[i]);
                break;
            }
        }
    }
    folder_list_free(&list);
    return path;
}

FilePath sdk_narrow_path(const char *folder, const char *name)
{
    FilePath parts = file_path_join("", name ? name : "");
    if (!parts.text[0]) {
        return parts;
    }
    FilePath path = file_path_join("", strchr("/\\", *parts.text) ? "/" : folder ? folder : "");
    for (char *part = parts.text, *next; *(part += strspn(part, "/\\")); part = next) {
        char *end = part + strcspn(part, "/\\");
        next = end + (*end != '\0');
        *end = '\0';
        path = entry_of(path.text, part);
        if (!path.text[0]) {
            break;
        }
    }
    return path;
}

FilePath sdk_path(const char *folder, const WCHAR *name)
{
    char *narrow = sdk_narrow(name);
    const FilePath path = sdk_narrow_path(folder, narrow);
    free(narrow);
    return path;
}

static FilePath working_folder(void)
{
    FilePath path;
    if (!getcwd(path.text, sizeof path.text)) {
        sdk_fail(ERROR_PATH_NOT_FOUND);
        path.text[0] = '\0';
    }
    return path;
}

// Returns the length of the text or, if it does not fit, the capacity that it needs.
static DWORD hand_over(void *to, DWORD capacity, const void *text, size_t length, size_t character_size)
{
    if (length >= capacity) {
        return length > 0 ? (DWORD)length + 1 : 0;
    }
    memcpy(to, text, (length + 1) * character_size);
    return (DWORD)length;
}

DWORD GetCurrentDirectoryA(DWORD capacity, LPSTR path)
{
    const FilePath folder = working_folder();
    return hand_over(path, capacity, folder.text, strlen(folder.text), 1);
}

DWORD GetCurrentDirectoryW(DWORD capacity, LPWSTR path)
{
    WCHAR *folder = sdk_widen(working_folder().text);
    const DWORD result = hand_over(path, capacity, folder, wcslen(folder), sizeof *folder);
    free(folder);
    return result;
}

BOOL SetCurrentDirectoryA(LPCSTR path)
{
    return chdir(sdk_narrow_path(NULL, path).text) == 0 || sdk_fail(ERROR_FILE_NOT_FOUND);
}

BOOL SetCurrentDirectoryW(LPCWSTR path)
{
    return SetCurrentDirectoryA(sdk_path(NULL, path).text);
}

// Empty if it is not known.
static FilePath program_path(HMODULE module)
{
#ifdef __APPLE__
    const char *name = getprogname();
#else
    const char *name = program_invocation_short_name;
#endif
    FilePath path;
    Error unread;
    if ((module && module != GetModuleHandleA(NULL)) || !folder_of_program(&path, &unread)) {
        sdk_fail(ERROR_MOD_NOT_FOUND);
        return (FilePath){""};
    }
    path = file_path_join(path.text, name);
    for (char *slash = path.text; (slash = strchr(slash, '/'));) {
        *slash = '\\';
    }
    return path;
}

// As hand_over, but a text that does not fit is cut short, and the result is then the capacity.
static DWORD hand_over_cut(void *to, DWORD capacity, void *text, size_t length, size_t character_size)
{
    if (length < capacity) {
        return hand_over(to, capacity, text, length, character_size);
    }
    sdk_fail(ERROR_INSUFFICIENT_BUFFER);
    if (capacity > 0) {
        memset((char *)text + (capacity - 1) * character_size, 0, character_size);
        memcpy(to, text, capacity * character_size);
    }
    return capacity;
}

DWORD GetModuleFileNameA(HMODULE module, LPSTR path, DWORD capacity)
{
    FilePath program = program_path(module);
    return hand_over_cut(path, capacity, program.text, strlen(program.text), 1);
}

DWORD GetModuleFileNameW(HMODULE module, LPWSTR path, DWORD capacity)
{
    WCHAR *program = sdk_widen(program_path(module).text);
    const DWORD result = hand_over_cut(path, capacity, program, wcslen(program), sizeof *program);
    free(program);
    return result;
}
