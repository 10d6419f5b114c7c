#include "outlines.h"

#include "ionwake/engine/core/envelope.h"
#include "ionwake/engine/text/words.h"
#include "ionwake/storage/assets.h"

#include <stdlib.h>

static const FileFormat FORMAT = {"IONWAKEO", 1, "outline"};
static const char *const FOLDERS[] = {[OUTLINE_FOR_GAME] = "outlines", [OUTLINE_FOR_PACKS] = "masks"};

static FilePath path_of(const char *assets_folder, OutlineKind kind, const char *model)
{
    return file_path_join(assets_folder, words_format("%s/%s.dat", FOLDERS[kind], model).text);
}

bool outlines_exist(const char *assets_folder)
{
    return folder_exists(file_path_join(assets_folder, FOLDERS[OUTLINE_FOR_GAME]).text);
}

bool outline_load(const char *assets_folder, OutlineKind kind, Content *content, int32_t model, SheetSize *size,
                  Error *error)
{
    ModelDef *def = &content->models[model];
    const FilePath path = path_of(assets_folder, kind, content_name(content, KIND_MODEL, model));
    FileData file;
    if (!file_read(path.text, PACK_MAX_FILE_BYTES, &file, error)) {
        return false;
    }
    ByteReader reader = {file.bytes, file.size, false};
    int32_t version = 0;
    reader.failed = envelope_open(&reader, &FORMAT, &version, error) != ENVELOPE_GOOD;
    size->width = read_count(&reader, INT32_MAX);
    size->height = read_count(&reader, INT32_MAX);
    if (def->needs_masks) {
        def->masks = mask_set_read(&reader, def->layout.frames);
    }
    file_data_free(&file);
    return !reader.failed || error_set(error, "%s: is damaged, or was made from another sheet", path.text);
}

static bool save_outline(const char *folder, OutlineKind kind, const Model *model, const MaskSet *masks, Error *error)
{
    ByteWriter writer = envelope_begin(&FORMAT);
    write_number(&writer, (uint64_t)model->sheet.width, 4);
    write_number(&writer, (uint64_t)model->sheet.height, 4);
    mask_set_write(&writer, masks);
    envelope_seal(&writer);
    const bool ok = folder_create(file_path_join(folder, FOLDERS[kind]).text, error) &&
                    file_write(path_of(folder, kind, model->name.text).text, writer.bytes, writer.size, error);
    free(writer.bytes);
    return ok;
}

bool assets_write_outlines(const Assets *assets, const char *folder, Error *error)
{
    bool ok = true;
    for (int32_t i = 0; ok && i < assets->models.models.count; i++) {
        const Model *model = &assets->models.models.items[i];
        MaskSet masks = model_masks(model);
        ok = save_outline(folder, OUTLINE_FOR_GAME, model, &assets->own->models[i].masks, error) &&
             save_outline(folder, OUTLINE_FOR_PACKS, model, &masks, error);
        mask_set_free(&masks);
    }
    return ok;
}
