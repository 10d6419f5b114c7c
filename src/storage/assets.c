#include "ionwake/storage/assets.h"

#include "ionwake/platform/png.h"
#include "loading.h"

#include <stdlib.h>
#include <string.h>

typedef struct SourceFile {
    FilePath name;
    FileData data;
} SourceFile;

bool assets_find(FilePath *folder, Error *error)
{
    FilePath program;
    if (!folder_of_program(&program, error)) {
        return false;
    }
    *folder = file_path_join(program.text, ASSETS_FROM_PROGRAM);
    return folder_exists(folder->text) ||
           error_set(error, "%s: the game's assets are not here; build or install it again", folder->text);
}

bool load_model(const char *folder, const Content *content, int32_t index, ModelLibrary *library, Error *error)
{
    const ModelDef *def = &content->models[index];
    const FilePath path = file_path_join(folder, def->image);
    Image sheet;
    Error cause;
    return png_load(path.text, &sheet, error) &&
           (model_library_add(library, content_name(content, KIND_MODEL, index), sheet, def->layout, &cause) ||
            error_set(error, "%s: %s", path.text, cause.text));
}

// Without `all`, only the sheets that masks come from.
static bool load_models(const char *folder, Content *content, bool all, ModelLibrary *library, Error *error)
{
    for (int32_t i = 0; i < content_count(content, KIND_MODEL); i++) {
        ModelDef *def = &content->models[i];
        if ((all || def->needs_masks) && !load_model(folder, content, i, library, error)) {
            return false;
        }
        if (def->needs_masks) {
            def->masks = model_masks(&library->models.items[library->models.count - 1]);
        }
    }
    return true;
}

bool is_source_name(const char *name)
{
    const char *ending = strrchr(name, '.');
    return name[0] != '.' && ending && strcmp(name_from(ending).text, ".wake") == 0;
}

static Content *compile_files(const char *folder, const FolderList *list, Error *error)
{
    SourceFile *files = memory_alloc((size_t)list->count, sizeof *files);
    Source *sources = memory_alloc((size_t)list->count, sizeof *sources);
    int32_t count = 0;
    size_t total = 0;
    bool ok = true;
    // Reading stops just past the limit, which the compiler then reports.
    for (int32_t i = 0; ok && i < list->count && total <= SOURCE_MAX_BYTES; i++) {
        if (is_source_name(list->names[i])) {
            SourceFile *file = &files[count];
            const FilePath name = file_path_join("content", list->names[i]);
            file->name = file_path_join(folder, name.text);
            ok = file_read(file->name.text, SOURCE_MAX_BYTES, &file->data, error);
            sources[count++] = (Source){file->name.text, (const char *)file->data.bytes, file->data.size,
                                        strlen(file->name.text) - strlen(name.text), false};
            total += file->data.size;
        }
    }
    Content *content = ok ? content_compile(sources, count, error) : NULL;
    for (int32_t i = 0; i < count; i++) {
        file_data_free(&files[i].data);
    }
    free(files);
    free(sources);
    return content;
}

static Content *load(const char *folder, bool all_models, ModelLibrary *library, Error *error)
{
    FolderList list;
    if (!folder_list(file_path_join(folder, "content").text, &list, error)) {
        return NULL;
    }
    Content *content = compile_files(folder, &list, error);
    folder_list_free(&list);
    if (content && !load_models(folder, content, all_models, library, error)) {
        content_free(content);
        return NULL;
    }
    return content;
}

Content *assets_load_content(const char *folder, Error *error)
{
    ModelLibrary library = {0};
    Content *content = load(folder, false, &library, error);
    model_library_free(&library);
    return content;
}

Content *assets_load_with_models(const char *folder, ModelLibrary *library, Error *error)
{
    return load(folder, true, library, error);
}
