// What several commands need: content to work on, and places to read and write.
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

bool tool_can_save(const char *path, const char *magic, const char *noun, Error *error)
{
    FileFacts facts;
    return file_may_replace(path, magic, strlen(magic), noun, error) &&
           (file_facts(path, &facts, error) || (file_write(path, "", 0, error) && file_remove(path, error)));
}

bool tool_user_folder(const Options *options, FilePath *folder, Error *error)
{
    *folder = file_path_join("", options->user_dir ? options->user_dir : "");
    return options->user_dir || folder_of_user(folder, error);
}
