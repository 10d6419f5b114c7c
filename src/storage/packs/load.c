#include "../loading.h"
#include "inventory.h"
#include "ionwake/platform/png.h"
#include "ionwake/platform/sound_check.h"

#include <stdlib.h>
#include <string.h>

typedef struct Loading {
    Pack *pack;
    Groundwork ground;
    Reporter reporter;
    Inventory inventory;
    ARRAY(Source) sources;
    ARRAY(void *) blocks; // that those point into
    int32_t faults;
    int64_t media_bytes, pixels;
} Loading;

static void report(Loading *loading, const Error *fault)
{
    loading->faults++;
    loading->reporter.report(loading->reporter.context, fault);
}

// Reading stops just past the limits, which the compiler then reports.
static void read_sources(Loading *loading)
{
    size_t total = 0;
    for (int32_t i = 0;
         i < loading->inventory.count && total <= SOURCE_MAX_BYTES && loading->sources.count <= SOURCE_MAX_FILES; i++) {
        const Entry *entry = &loading->inventory.items[i];
        const FilePath path = file_path_join(loading->pack->folder.text, entry->path);
        FileData file = {0};
        Error fault;
        if (!is_source_name(entry->path) || (entry->facts.is_folder && !entry->facts.is_link)) {
            continue;
        }
        if (entry->facts.is_link
                ? error_set(&fault, "%s: is a link; a pack may use only plain files of its own", path.text)
                : file_read(path.text, SOURCE_MAX_BYTES, &file, &fault)) {
            const size_t length = strlen(path.text);
            char *name = text_copy(path.text);
            ARRAY_PUSH(loading->sources,
                       (Source){name, (const char *)file.bytes, file.size, length - strlen(entry->path), true});
            ARRAY_PUSH(loading->blocks, name);
            ARRAY_PUSH(loading->blocks, file.bytes);
            total += file.size;
        } else {
            report(loading, &fault);
        }
    }
}

static bool find_medium(Loading *loading, const char *name, FilePath *path, Error *error)
{
    const Entry *entry = inventory_find(&loading->inventory, name, error);
    if (!entry) {
        return false;
    }
    *path = file_path_join(loading->pack->folder.text, entry->path);
    loading->media_bytes += (int64_t)entry->facts.size;
    if (entry->facts.size > PACK_MAX_FILE_BYTES || loading->media_bytes > PACK_MAX_MEDIA_BYTES) {
        loading->media_bytes -= (int64_t)entry->facts.size;
        return error_set(error, "%s is too large; the limit is %d MiB for a file, and %d for all pictures and sounds",
                         name, PACK_MAX_FILE_BYTES >> 20, PACK_MAX_MEDIA_BYTES >> 20);
    }
    return true;
}

static bool load_own_model(Loading *loading, int32_t index, Error *error)
{
    Pack *pack = loading->pack;
    const ModelDef *def = &pack->content->models[index];
    FilePath path;
    FileData file = {0};
    int32_t width = 0;
    int32_t height = 0;
    bool ok = find_medium(loading, def->image, &path, error) &&
              file_read(path.text, PACK_MAX_FILE_BYTES, &file, error) &&
              png_measure(file.bytes, file.size, def->image, &width, &height, error);
    if (ok && (int_max(width, height) > PACK_MAX_IMAGE_SIDE || loading->pixels + width * height > PACK_MAX_PIXELS)) {
        ok = error_set(error, "%s is %dx%d pixels; the limit is %d a side, and %d million for all pictures", def->image,
                       width, height, PACK_MAX_IMAGE_SIDE, PACK_MAX_PIXELS / 1000000);
    }
    Image sheet;
    ok = ok && png_decode(file.bytes, file.size, def->image, &sheet, error) &&
         model_library_add(&pack->models, content_name(pack->content, KIND_MODEL, index), sheet, def->layout, error);
    loading->pixels += ok ? width * height : 0;
    file_data_free(&file);
    return ok;
}

static bool give_masks(Loading *loading, int32_t index, Error *error)
{
    Content *content = loading->pack->content;
    ModelDef *def = &content->models[index];
    if (content_declaration(content, KIND_MODEL, index)->overlay) {
        const ModelLibrary *library = &loading->pack->models;
        def->masks = model_masks(&library->models.items[library->models.count - 1]);
        return true;
    }
    if (loading->ground.content->models[index].needs_masks) {
        def->masks = mask_set_copy(&loading->ground.content->models[index].masks);
        return true;
    }
    return load_masks(loading->ground.folder, content, index, error);
}

// The content then names the file as the folder spells it.
static bool check_sound(Loading *loading, const char **file, bool is_music, Error *error)
{
    FilePath path;
    if (!find_medium(loading, *file, &path, error) || !sound_check(path.text, is_music, error)) {
        return false;
    }
    const char *spelling = inventory_find(&loading->inventory, *file, error)->path;
    Program *program = &loading->pack->content->program;
    const int32_t index = program_add_string(program, spelling, strlen(spelling));
    *file = program->strings.items[index];
    return true;
}

static bool load_medium(Loading *loading, ContentKind kind, int32_t index, Error *error)
{
    Content *content = loading->pack->content;
    const Declaration *declaration = content_declaration(content, kind, index);
    const char **file = kind == KIND_MODEL   ? &content->models[index].image
                        : kind == KIND_SOUND ? &content->sounds[index].file
                                             : &content->music[index].file;
    if (!**file || declaration->faulty) {
        return true; // that has been reported
    }
    if (kind != KIND_MODEL) {
        return !declaration->overlay || check_sound(loading, file, kind == KIND_MUSIC, error);
    }
    return (!declaration->overlay || load_own_model(loading, index, error)) &&
           (!content->models[index].needs_masks || give_masks(loading, index, error));
}

static void compile(Loading *loading)
{
    Content *content = loading->pack->content = content_draft(loading->sources.items, loading->sources.count);
    Program *program = &content->program;
    for (int32_t kind = KIND_MODEL; kind <= KIND_MUSIC; kind++) {
        for (int32_t i = 0; i < content_count(content, (ContentKind)kind) && !program->abandoned; i++) {
            const SourcePlace place = content_declaration(content, (ContentKind)kind, i)->place;
            Error cause;
            Error fault;
            if (!load_medium(loading, (ContentKind)kind, i, &cause)) {
                program_error(program, place, &fault, "%s", cause.text);
                program_add_fault(program, place, &fault);
            }
        }
    }
    for (int32_t i = 0; i < program->faults.count; i++) {
        report(loading, &program->faults.items[i].error);
    }
}

static Loading begin(Pack *pack, const char *folder, Groundwork ground, Reporter reporter)
{
    *pack =
        (Pack){file_path_join("", folder), pack_name(folder), .models = {.first_number = 2 * PROGRAM_MAX_DECLARATIONS}};
    Loading loading = {pack, ground, .reporter = reporter};
    for (int32_t i = 0; i < ground.content->source_count; i++) {
        ARRAY_PUSH(loading.sources, ground.content->sources[i]);
    }
    return loading;
}

static bool finish(Loading *loading, Error *error)
{
    Pack *pack = loading->pack;
    for (int32_t i = 0; i < loading->blocks.count; i++) {
        free(loading->blocks.items[i]);
    }
    free(loading->blocks.items);
    free(loading->sources.items);
    free(loading->inventory.items);
    if (loading->faults > 0) {
        const bool cut_short = pack->content && pack->content->program.abandoned;
        error_set(error, "%s: %d %s%s", pack->folder.text, loading->faults, loading->faults == 1 ? "fault" : "faults",
                  cut_short ? ", and the rest is unread" : "");
        pack_free(pack);
    }
    return loading->faults == 0;
}

bool pack_load(Pack *pack, const char *folder, Groundwork ground, Reporter reporter, Error *error)
{
    Loading loading = begin(pack, folder, ground, reporter);
    Error fault;
    if (!inventory_take(&loading.inventory, folder, &fault)) {
        report(&loading, &fault);
        return finish(&loading, error);
    }
    read_sources(&loading);
    if (loading.sources.count > ground.content->source_count) {
        compile(&loading);
    } else if (loading.faults == 0) {
        error_set(&fault, "%s: there is no .wake file in this folder", folder);
        report(&loading, &fault);
    }
    return finish(&loading, error);
}

bool pack_from_text(Pack *pack, const char *name, const char *text, Groundwork ground, Reporter reporter, Error *error)
{
    Loading loading = begin(pack, name, ground, reporter);
    ARRAY_PUSH(loading.sources, (Source){name, text, strlen(text), .overlay = true});
    compile(&loading);
    return finish(&loading, error);
}

void pack_free(Pack *pack)
{
    content_free(pack->content);
    model_library_free(&pack->models);
    *pack = (Pack){0};
}
