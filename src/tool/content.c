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

// With no text, `place` is a folder or a zip. With no place, the pack has only the game's own content.
static bool load(Pack *pack, const char *place, const char *text, Error *error)
{
    FilePath assets;
    Content *own = assets_find(&assets, error) ? assets_load_content(assets.text, error) : NULL;
    *pack = (Pack){.content = own};
    if (!own || !place) {
        return own != NULL;
    }
    const Groundwork ground = {own, assets.text, NULL};
    const bool ok = text ? pack_from_text(pack, place, text, ground, TO_STDERR, error)
                         : pack_load(pack, place, ground, TO_STDERR, error);
    content_free(own);
    return ok;
}

bool tool_load_pack(Pack *pack, const char *place, Error *error)
{
    return load(pack, place, NULL, error);
}

static Content *load_content(const char *place, const char *text, Error *error)
{
    Pack pack;
    Content *content = load(&pack, place, text, error) ? pack.content : NULL;
    pack.content = NULL;
    pack_free(&pack);
    return content;
}

Content *tool_content(const char *folder, Error *error)
{
    return load_content(folder, NULL, error);
}

Content *tool_content_with(const char *name, const char *text, Error *error)
{
    return load_content(name, text, error);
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
