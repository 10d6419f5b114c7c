#include "ionwake/storage/assets.h"

#include "ionwake/platform/png.h"
#include "loading.h"
#include "outlines.h"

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

bool load_masks(const char *folder, Content *content, int32_t index, Error *error)
{
    ModelDef *def = &content->models[index];
    if (outlines_exist(folder)) {
        return outline_load(folder, OUTLINE_FOR_PACKS, content, index, &(SheetSize){0}, error);
    }
    const FilePath path = file_path_join(folder, def->image);
    ModelLibrary library = {0};
    Image sheet;
    Error cause;
    const bool ok =
        png_load(path.text, &sheet, error) &&
        (model_library_add(&library, content_name(content, KIND_MODEL, index), sheet, def->layout, &cause) ||
         error_set(error, "%s: %s", path.text, cause.text));
    if (ok) {
        def->masks = model_masks(library.models.items);
    }
    model_library_free(&library);
    return ok;
}

static bool make_masks(const char *folder, Content *content, Error *error)
{
    bool ok = true;
    for (int32_t i = 0; ok && i < content_count(content, KIND_MODEL); i++) {
        ok = !content->models[i].needs_masks || load_masks(folder, content, i, error);
    }
    return ok;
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

static Content *compile_folder(const char *folder, Error *error)
{
    FolderList list;
    if (!folder_list(file_path_join(folder, "content").text, &list, error)) {
        return NULL;
    }
    Content *content = compile_files(folder, &list, error);
    folder_list_free(&list);
    return content;
}

Content *assets_load_content(const char *folder, Error *error)
{
    Content *content = compile_folder(folder, error);
    if (content && !make_masks(folder, content, error)) {
        content_free(content);
        return NULL;
    }
    return content;
}

static FilePath sheet_path(const Assets *assets, int32_t index)
{
    return file_path_join(assets->folder.text, assets->own->models[index].image);
}

static bool read_sheet(Assets *assets, int32_t index, Error *error)
{
    FileData *file = &assets->sheet_files[index];
    return file->bytes || file_read(sheet_path(assets, index).text, PACK_MAX_FILE_BYTES, file, error);
}

// Adds the model to the library with its size but no pixels.
static bool declare_model(Assets *assets, int32_t index, bool from_outline, Error *error)
{
    const ModelDef *def = &assets->own->models[index];
    const char *name = content_name(assets->own, KIND_MODEL, index);
    const FilePath path = sheet_path(assets, index);
    const FileData *file = &assets->sheet_files[index];
    SheetSize size = {0};
    Error cause;
    return (from_outline ? outline_load(assets->folder.text, OUTLINE_FOR_GAME, assets->own, index, &size, error)
                         : read_sheet(assets, index, error) &&
                               png_measure(file->bytes, file->size, path.text, &size.width, &size.height, error)) &&
           (model_library_declare(&assets->models, name, size.width, size.height, def->layout, &cause) ||
            error_set(error, "%s: %s", path.text, cause.text));
}

static bool lacks_masks(const ModelDef *def)
{
    return def->needs_masks && def->masks.count == 0;
}

// Gives the model its pixels, and the content the masks that come from them.
static bool decode_model(Assets *assets, int32_t index, int32_t *pixels, Error *error)
{
    ModelDef *def = &assets->own->models[index];
    Model *model = &assets->models.models.items[index];
    const FilePath path = sheet_path(assets, index);
    FileData *file = &assets->sheet_files[index];
    Image sheet;
    Error cause;
    const bool ok = read_sheet(assets, index, error) && png_decode(file->bytes, file->size, path.text, &sheet, error) &&
                    (model_fill(model, sheet, &cause) || error_set(error, "%s: %s", path.text, cause.text));
    if (!ok) {
        return false;
    }
    file_data_free(file);
    if (lacks_masks(def)) {
        def->masks = model_masks(model);
    }
    assets->undecoded--;
    *pixels -= model->sheet.width * model->sheet.height;
    return true;
}

bool assets_begin(Assets *assets, Error *error)
{
    *assets = (Assets){0};
    if (assets_find(&assets->folder, error)) {
        assets->content = assets->own = compile_folder(assets->folder.text, error);
    }
    if (!assets->own) {
        return false;
    }
    const int32_t count = assets->undecoded = content_count(assets->own, KIND_MODEL);
    assets->sheet_files = memory_alloc((size_t)count, sizeof(FileData));
    const bool from_outlines = outlines_exist(assets->folder.text);
    bool ok = true;
    for (int32_t i = 0; ok && i < count; i++) {
        ok = declare_model(assets, i, from_outlines, error);
    }
    return ok;
}

bool assets_make_masks(Assets *assets, int32_t *pixels, Error *error)
{
    bool ok = true;
    for (int32_t i = 0; ok && *pixels > 0 && assets->undecoded > 0 && i < assets->models.models.count; i++) {
        ok = !lacks_masks(&assets->own->models[i]) || decode_model(assets, i, pixels, error);
    }
    return ok;
}

static bool is_wanted(const Assets *assets, const bool *wanted, int32_t index)
{
    return (!wanted || wanted[index]) && !model_is_filled(&assets->models.models.items[index]);
}

static bool has_arrived(const Assets *assets, int32_t index, Urgency urgency)
{
    return assets->sheet_files[index].bytes || browser_has_file(sheet_path(assets, index).text, urgency);
}

bool assets_have_arrived(const Assets *assets, const bool *wanted, Urgency urgency)
{
    bool all = true;
    for (int32_t i = 0; i < assets->models.models.count; i++) {
        all &= !is_wanted(assets, wanted, i) || has_arrived(assets, i, urgency);
    }
    return all;
}

bool assets_decode(Assets *assets, const bool *wanted, int32_t *pixels, Error *error)
{
    bool ok = true;
    for (int32_t i = 0; ok && *pixels > 0 && assets->undecoded > 0 && i < assets->models.models.count; i++) {
        ok = !is_wanted(assets, wanted, i) || !has_arrived(assets, i, WANTED_IN_TURN) ||
             decode_model(assets, i, pixels, error);
    }
    return ok;
}

// If this fails, so will assets_decode when it comes to the sheet, and that says why.
static void fill_early(void *context, int32_t index)
{
    Assets *assets = context;
    Error unread;
    if (has_arrived(assets, index, WANTED_SOON)) {
        (void)decode_model(assets, index, &(int32_t){0}, &unread);
    }
}

Filler assets_filler(Assets *assets)
{
    return (Filler){fill_early, assets};
}

bool assets_open(Assets *assets, Error *error)
{
    return assets_begin(assets, error) && assets_decode(assets, NULL, &(int32_t){INT32_MAX}, error);
}

void assets_close(Assets *assets)
{
    for (int32_t i = 0; assets->own && i < content_count(assets->own, KIND_MODEL); i++) {
        file_data_free(&assets->sheet_files[i]);
    }
    free(assets->sheet_files);
    model_library_free(&assets->models);
    pack_free(&assets->pack);
    content_free(assets->own);
    *assets = (Assets){0};
}

bool assets_load_pack(const Assets *assets, Pack *pack, const char *folder, Reporter reporter, Error *error)
{
    return pack_load(pack, folder, (Groundwork){assets->own, assets->folder.text, &assets->pack}, reporter, error);
}

Pack assets_swap_pack(Assets *assets, const Pack *pack)
{
    const Pack old = assets->pack;
    assets->pack = *pack;
    assets->content = pack->content ? pack->content : assets->own;
    return old;
}
