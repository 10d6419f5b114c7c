// What several commands need: content to work on, and new files.
#include "tool.h"

#include "ionwake/storage/assets.h"

#include <string.h>

static void print_fault(void *context, const Error *fault)
{
    (void)context;
    (void)fprintf(stderr, "%s\n", fault->text);
}

const Reporter TO_STDERR = {print_fault, NULL};

// With no text, `place` is a folder.
static Content *load(const char *place, const char *text, Error *error)
{
    FilePath assets;
    Content *own = assets_find(&assets, error) ? assets_load_content(assets.text, error) : NULL;
    if (!own || !place) {
        return own;
    }
    const Groundwork ground = {own, assets.text};
    Pack pack;
    (void)(text ? pack_from_text(&pack, place, text, ground, TO_STDERR, error)
                : pack_load(&pack, place, ground, TO_STDERR, error));
    content_free(own);
    model_library_free(&pack.models);
    return pack.content;
}

Content *tool_content(const char *folder, Error *error)
{
    return load(folder, NULL, error);
}

Content *tool_content_with(const char *name, const char *text, Error *error)
{
    return load(name, text, error);
}

bool tool_write_new(const char *path, const void *bytes, size_t size, Error *error)
{
    if (!file_is_there(path)) {
        return file_write(path, bytes, size, error);
    }
    FileData old = {0};
    const bool same = file_read(path, size, &old, error) && old.size == size && memcmp(old.bytes, bytes, size) == 0;
    file_data_free(&old);
    return same || error_set(error, "%s: is there already; choose another folder, or move it away", path);
}
