#include "ionwake/storage/window_place.h"

#include "ionwake/engine/text/ini.h"
#include "ionwake/platform/files.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_FILE_SIZE = 4096, MAX_NUMBER = 1 << 20 };
enum { FIELD_X, FIELD_Y, FIELD_WIDTH, FIELD_HEIGHT, FIELD_MAXIMISED, FIELD_COUNT };

static const char FILE_NAME[] = "window.ini";
static const char *const KEYS[FIELD_COUNT] = {"x", "y", "width", "height", "maximised"};

DxWindowPlace window_place_read(const char *text, size_t size)
{
    IniReader reader;
    Error unread;
    if (!ini_start(&reader, text, size, &unread)) {
        return (DxWindowPlace){0};
    }
    int32_t values[FIELD_COUNT] = {0};
    uint64_t found = 0;
    for (IniLine line; ini_next(&reader, &line);) {
        char *end = NULL;
        const long number = strtol(line.value.text, &end, 10);
        const bool good = !line.fault && end != line.value.text && !*end && number > -MAX_NUMBER && number < MAX_NUMBER;
        for (int32_t field = 0; good && field < FIELD_COUNT; field++) {
            if (text_compare_folded(line.key.text, KEYS[field]) == 0) {
                values[field] = (int32_t)number;
                found |= BIT(field);
            }
        }
    }
    const DxWindowPlace place = {values[FIELD_X], values[FIELD_Y], values[FIELD_WIDTH], values[FIELD_HEIGHT],
                                 values[FIELD_MAXIMISED] != 0};
    return found == BIT(FIELD_COUNT) - 1 && place.width > 0 && place.height > 0 ? place : (DxWindowPlace){0};
}

DxWindowPlace window_place_load(const char *folder)
{
    DxWindowPlace place = {0};
    FileData file = {0};
    Error unread;
    if (*folder && file_read(file_path_join(folder, FILE_NAME).text, MAX_FILE_SIZE, &file, &unread)) {
        place = window_place_read((const char *)file.bytes, file.size);
    }
    file_data_free(&file);
    return place;
}

static Words text_of(DxWindowPlace place)
{
    return words_format("# Where Ionwake's window was. Delete this file to have it centred again.\n"
                        "x = %d\ny = %d\nwidth = %d\nheight = %d\nmaximised = %d\n",
                        place.x, place.y, place.width, place.height, place.maximised);
}

void window_place_save(const char *folder, DxWindowPlace place)
{
    const Words text = text_of(place);
    Error unread;
    if (*folder && place.width > 0 && strcmp(text.text, text_of(window_place_load(folder)).text) != 0) {
        (void)file_write(file_path_join(folder, FILE_NAME).text, text.text, strlen(text.text), &unread);
    }
}
