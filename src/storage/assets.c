#include "ionwake/storage/assets.h"

#include "ionwake/engine/core/parallel.h"
#include "ionwake/platform/png.h"
#include "loading.h"
#include "mask_cache.h"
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

static bool masks_from_sheet(const FileData *file, const char *path, ModelDef *def, Error *error)
{
    ModelLibrary library = {0};
    PackedImage sheet;
    Error cause;
    const bool ok = png_decode_packed(file->bytes, file->size, path, &sheet, error) &&
                    (model_library_declare(&library, "sheet", sheet.width, sheet.height, def->layout, &cause) ||
                     error_set(error, "%s: %s", path, cause.text));
    if (ok) {
        library.models.items[0].sheet = sheet;
        def->masks = model_masks(library.models.items);
    } else {
        packed_image_free(&sheet);
    }
    model_library_free(&library);
    return ok;
}

bool load_masks(const char *folder, Content *content, int32_t index, Error *error)
{
    ModelDef *def = &content->models[index];
    if (outlines_exist(folder)) {
        return outline_load(folder, OUTLINE_FOR_PACKS, content, index, &(SheetSize){0}, error);
    }
    const FilePath path = file_path_join(folder, def->image);
    FileData file;
    const bool ok = file_read(path.text, PACK_MAX_FILE_BYTES, &file, error) &&
                    (mask_cache_find(folder, mask_cache_print(&file, &def->layout), &def->masks) ||
                     masks_from_sheet(&file, path.text, def, error));
    file_data_free(&file);
    return ok;
}

// Something that is done for one model, and touches no other.
typedef bool ModelJob(void *context, int32_t index, Error *error);

typedef struct Batch {
    ModelJob *job;
    void *context;
    int32_t *models; // a part that succeeds sets its own to NOT_FOUND
} Batch;

static void do_part(void *context, int32_t part, int32_t hand)
{
    (void)hand;
    const Batch *batch = context;
    Error unread;
    if (batch->job(batch->context, batch->models[part], &unread)) {
        batch->models[part] = NOT_FOUND;
    }
}

// Does the job on all cores for the models that are due (null is all), in their order, until their sheets have used up
// *pixels. Those that fail are done again in turn, so that the error is always the first one's.
static bool do_for_models(const Assets *assets, ModelJob *job, void *context, const bool *due, int32_t *pixels,
                          Error *error)
{
    const int32_t total = content_count(assets->own, KIND_MODEL);
    Batch batch = {job, context, memory_alloc((size_t)total, sizeof(int32_t))};
    int32_t count = 0;
    for (int32_t i = 0; *pixels > 0 && i < total; i++) {
        if (!due || due[i]) {
            const Model *model = i < assets->models.models.count ? &assets->models.models.items[i] : NULL;
            *pixels -= model ? model->sheet.width * model->sheet.height : 0;
            batch.models[count++] = i;
        }
    }
    parallel_for(count, do_part, &batch);
    bool ok = true;
    for (int32_t i = 0; ok && i < count; i++) {
        ok = batch.models[i] == NOT_FOUND || job(context, batch.models[i], error);
    }
    free(batch.models);
    return ok;
}

bool *assets_new_sheet_set(const Assets *assets)
{
    return memory_alloc((size_t)content_count(assets->own, KIND_MODEL), sizeof(bool));
}

static bool make_masks_of(void *context, int32_t index, Error *error)
{
    const Assets *assets = context;
    return load_masks(assets->folder.text, assets->own, index, error);
}

bool assets_make_masks(Assets *assets, int32_t *pixels, Error *error)
{
    bool *due = assets_new_sheet_set(assets);
    for (int32_t i = 0; i < content_count(assets->own, KIND_MODEL); i++) {
        due[i] = assets->own->models[i].needs_masks && assets->own->models[i].masks.count == 0;
    }
    const bool ok = do_for_models(assets, make_masks_of, assets, due, pixels, error);
    free(due);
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
    Assets assets = {file_path_join("", folder), .own = compile_folder(folder, error)};
    if (assets.own && !assets_make_masks(&assets, &(int32_t){INT32_MAX}, error)) {
        content_free(assets.own);
        return NULL;
    }
    return assets.own;
}

static FilePath sheet_path(const Assets *assets, int32_t index)
{
    return file_path_join(assets->folder.text, assets->own->models[index].image);
}

typedef struct Measuring {
    Assets *assets;
    bool from_outlines;
    SheetSize *sizes;
} Measuring;

static bool measure_sheet(void *context, int32_t index, Error *error)
{
    const Measuring *measuring = context;
    Assets *assets = measuring->assets;
    SheetSize *size = &measuring->sizes[index];
    return measuring->from_outlines
               ? outline_load(assets->folder.text, OUTLINE_FOR_GAME, assets->own, index, size, error)
               : png_measure_file(sheet_path(assets, index).text, &size->width, &size->height, error);
}

// Adds each model to the library with its size but no pixels.
static bool declare_models(Assets *assets, Error *error)
{
    const int32_t count = content_count(assets->own, KIND_MODEL);
    SheetSize *sizes = memory_alloc((size_t)count, sizeof *sizes);
    Measuring measuring = {assets, outlines_exist(assets->folder.text), sizes};
    bool ok = do_for_models(assets, measure_sheet, &measuring, NULL, &(int32_t){INT32_MAX}, error);
    for (int32_t i = 0; ok && i < count; i++) {
        Error cause;
        ok = model_library_declare(&assets->models, content_name(assets->own, KIND_MODEL, i), sizes[i].width,
                                   sizes[i].height, assets->own->models[i].layout, &cause) ||
             error_set(error, "%s: %s", sheet_path(assets, i).text, cause.text);
    }
    free(sizes);
    return ok;
}

bool assets_begin(Assets *assets, Error *error)
{
    *assets = (Assets){0};
    if (assets_find(&assets->folder, error)) {
        assets->content = assets->own = compile_folder(assets->folder.text, error);
    }
    return assets->own && declare_models(assets, error);
}

static bool decode_sheet(void *context, int32_t index, Error *error)
{
    Assets *assets = context;
    const FilePath path = sheet_path(assets, index);
    PackedImage sheet;
    Error cause;
    return png_load_packed(path.text, &sheet, error) &&
           (model_fill(&assets->models.models.items[index], sheet, &cause) ||
            error_set(error, "%s: %s", path.text, cause.text));
}

static bool is_lacking(const Assets *assets, const bool *wanted, int32_t index)
{
    return (!wanted || wanted[index]) && !model_is_filled(&assets->models.models.items[index]);
}

static bool has_arrived(const Assets *assets, int32_t index, Urgency urgency)
{
    return browser_has_file(sheet_path(assets, index).text, urgency);
}

bool assets_have_arrived(const Assets *assets, const bool *wanted, Urgency urgency)
{
    bool all = true;
    for (int32_t i = 0; i < assets->models.models.count; i++) {
        all &= !is_lacking(assets, wanted, i) || has_arrived(assets, i, urgency);
    }
    return all;
}

bool assets_decode(Assets *assets, const bool *wanted, int32_t *pixels, Error *error)
{
    bool *due = assets_new_sheet_set(assets);
    for (int32_t i = 0; i < assets->models.models.count; i++) {
        due[i] = is_lacking(assets, wanted, i) && has_arrived(assets, i, WANTED_IN_TURN);
    }
    const bool ok = do_for_models(assets, decode_sheet, assets, due, pixels, error);
    free(due);
    return ok;
}

void assets_keep_only(Assets *assets, const bool *wanted)
{
    for (int32_t i = 0; i < assets->models.models.count; i++) {
        if (!wanted[i]) {
            model_empty(&assets->models.models.items[i]);
        }
    }
}

static void fill_at_once(void *context, int32_t index)
{
    Assets *assets = context;
    if (has_arrived(assets, index, WANTED_SOON)) {
        (void)decode_sheet(assets, index, &assets->filler_fault);
    }
}

Filler assets_filler(Assets *assets)
{
    return (Filler){fill_at_once, assets};
}

bool assets_open(Assets *assets, Error *error)
{
    return assets_begin(assets, error) && assets_make_masks(assets, &(int32_t){INT32_MAX}, error) &&
           assets_decode(assets, NULL, &(int32_t){INT32_MAX}, error);
}

void assets_close(Assets *assets)
{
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
