// Reads a gamecontrollerdb.txt. SDL's own reader passes in silence over a line that is bad, that names no platform or
// that follows a byte-order mark.
#include "input_device.h"

#include "ionwake/platform/files.h"

#include <string.h>

enum { MAX_FILE_SIZE = 8 << 20 }; // the community's file has half a megabyte

static bool is_for_this_system(const char *line)
{
    const char *field = strstr(line, "platform:");
    const char *platform = SDL_GetPlatform();
    return !field || SDL_strncasecmp(field + strlen("platform:"), platform, strlen(platform)) == 0;
}

static bool add_line(const char *line)
{
    return !*line || *line == '#' || !is_for_this_system(line) || SDL_GameControllerAddMapping(line) >= 0;
}

static bool add_lines(char *text, const char *path, Error *error)
{
    bool ok = true;
    for (int32_t number = 1; *text; number++) {
        char *line = text + strspn(text, " \t");
        char *end = line + strcspn(line, "\r\n");
        text = end + (end[0] == '\r' && end[1] == '\n' ? 2 : end[0] != '\0');
        *end = '\0';
        if (!add_line(line) && ok) {
            ok = error_set(error, "%s:%d: is not a pad's mapping, which reads GUID,name,a:b0,b:b1,...", path, number);
        }
    }
    return ok;
}

DX_HRESULT dx_IDirectInput8_LoadPadMappings(DX_IDirectInput8 *input, const char *path, Error *error)
{
    if (!input || !path || !error) {
        return DX_E_POINTER;
    }
    FileData file;
    bool ok = file_read(path, MAX_FILE_SIZE, &file, error);
    if (ok) {
        char *text = (char *)file.bytes;
        ok = strlen(text) == file.size ? add_lines(text + (strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0), path, error)
                                       : error_set(error, "%s: is not UTF-8 text; save it as UTF-8", path);
    }
    file_data_free(&file);
    return ok ? DX_S_OK : DX_E_FAIL;
}
