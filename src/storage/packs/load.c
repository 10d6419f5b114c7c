#include "../loading.h"
#include "inventory.h"
#include "ionwake/platform/png.h"
#include "ionwake/platform/sound_check.h"

#include <stdlib.h>
#include <string.h>

typedef struct PackLoader {
    Pack *pack;
    Groundwork ground;
    Reporter reporter;
    Inventory inventory;
    ARRAY(Source) sources;
    ARRAY(void *) blocks; // the memory that the pack's own sources point into
    int32_t faults;
    int64_t media_bytes, pixels;
} PackLoader;

static void report(PackLoader *loader, const Error *fault)
{
    loader->faults++;
    loader->reporter.report(loader->reporter.context, fault);
}

// Reading stops just past the limits, which the compiler then reports.
static void read_sources(PackLoader *loader)
{
    size_t total = 0;
    for (int32_t i = 0;
         i < loader->inventory.count && total <= SOURCE_MAX_BYTES && loader->sources.count <= SOURCE_MAX_FILES; i++) {
        const PackEntry *entry = &loader->inventory.items[i];
        const FilePath path = file_path_join(loader->pack->folder.text, entry->path);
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
            ARRAY_PUSH(loader->sources,
                       (Source){name, (const char *)file.bytes, file.size, length - strlen(entry->path), true});
            ARRAY_PUSH(loader->blocks, name);
            ARRAY_PUSH(loader->blocks, file.bytes);
            total += file.size;
        } else {
            report(loader, &fault);
        }
    }
}

// A medium is a picture, a sound or a piece of music. This also counts its size towards the pack's limit.
static bool find_medium(PackLoader *loader, const char *name, FilePath *path, Error *error)
{
    const PackEntry *entry = inventory_find(&loader->inventory, name, error);
    if (!entry) {
        return false;
    }
    *path = file_path_join(loader->pack->folder.text, entry->path);
    loader->media_bytes += (int64_t)entry->facts.size;
    if (entry->facts.size > PACK_MAX_FILE_BYTES || loader->media_bytes > PACK_MAX_MEDIA_BYTES) {
        loader->media_bytes -= (int64_t)entry->facts.size;
        return error_set(error, "%s is too large; the limit is %d MiB for a file, and %d for all pictures and sounds",
                         name, PACK_MAX_FILE_BYTES >> 20, PACK_MAX_MEDIA_BYTES >> 20);
    }
    return true;
}

static bool load_own_model(PackLoader *loader, int32_t index, Error *error)
{
    Pack *pack = loader->pack;
    const ModelDef *def = &pack->content->models[index];
    FilePath path;
    FileData file = {0};
    int32_t width = 0;
    int32_t height = 0;
    bool ok = find_medium(loader, def->image, &path, error) &&
              file_read(path.text, PACK_MAX_FILE_BYTES, &file, error) &&
              png_measure(file.bytes, file.size, def->image, &width, &height, error);
    if (ok && (int_max(width, height) > PACK_MAX_IMAGE_SIDE || loader->pixels + width * height > PACK_MAX_PIXELS)) {
        ok = error_set(error, "%s is %dx%d pixels; the limit is %d a side, and %d million for all pictures", def->image,
                       width, height, PACK_MAX_IMAGE_SIDE, PACK_MAX_PIXELS / 1000000);
    }
    Image sheet;
    ok = ok && png_decode(file.bytes, file.size, def->image, &sheet, error) &&
         model_library_add(&pack->models, content_name(pack->content, KIND_MODEL, index), sheet, def->layout, error);
    loader->pixels += ok ? width * height : 0;
    file_data_free(&file);
    return ok;
}

// Gives a model its collision masks: from the pack's picture, from the game's content if that has made them, or else
// from the game's picture.
static bool give_masks(PackLoader *loader, int32_t index, Error *error)
{
    Content *content = loader->pack->content;
    ModelDef *def = &content->models[index];
    if (content_declaration(content, KIND_MODEL, index)->overlay) {
        const ModelLibrary *library = &loader->pack->models;
        def->masks = model_masks(&library->models.items[library->models.count - 1]);
        return true;
    }
    if (loader->ground.content->models[index].needs_masks) {
        def->masks = mask_set_copy(&loader->ground.content->models[index].masks);
        return true;
    }
    return load_masks(loader->ground.folder, content, index, error);
}

// Also corrects the letter case of *file to that on the disk, so that it can be opened later on any system.
static bool check_sound(PackLoader *loader, const char **file, bool is_music, Error *error)
{
    FilePath path;
    if (!find_medium(loader, *file, &path, error) || !sound_check(path.text, is_music, error)) {
        return false;
    }
    const char *spelling = inventory_find(&loader->inventory, *file, error)->path;
    Program *program = &loader->pack->content->program;
    const int32_t index = program_add_string(program, spelling, strlen(spelling));
    *file = program->strings.items[index];
    return true;
}

static bool load_medium(PackLoader *loader, ContentKind kind, int32_t index, Error *error)
{
    Content *content = loader->pack->content;
    const Declaration *declaration = content_declaration(content, kind, index);
    const char **file = kind == KIND_MODEL   ? &content->models[index].image
                        : kind == KIND_SOUND ? &content->sounds[index].file
                                             : &content->music[index].file;
    if (!**file || declaration->faulty) {
        return true; // the compiler has reported this already
    }
    if (kind != KIND_MODEL) {
        return !declaration->overlay || check_sound(loader, file, kind == KIND_MUSIC, error);
    }
    return (!declaration->overlay || load_own_model(loader, index, error)) &&
           (!content->models[index].needs_masks || give_masks(loader, index, error));
}

static void compile(PackLoader *loader)
{
    Content *content = loader->pack->content = content_draft(loader->sources.items, loader->sources.count);
    Program *program = &content->program;
    for (int32_t kind = KIND_MODEL; kind <= KIND_MUSIC; kind++) {
        for (int32_t i = 0; i < content_count(content, (ContentKind)kind) && !program->abandoned; i++) {
            const SourcePlace place = content_declaration(content, (ContentKind)kind, i)->place;
            Error cause;
            Error fault;
            if (!load_medium(loader, (ContentKind)kind, i, &cause)) {
                program_error(program, place, &fault, "%s", cause.text);
                program_add_fault(program, place, &fault);
            }
        }
    }
    for (int32_t i = 0; i < program->faults.count; i++) {
        report(loader, &program->faults.items[i].error);
    }
}

static PackLoader begin(Pack *pack, const char *folder, Groundwork ground, Reporter reporter)
{
    *pack =
        (Pack){file_path_join("", folder), pack_name(folder), .models = {.first_number = 2 * PROGRAM_MAX_DECLARATIONS}};
    PackLoader loader = {pack, ground, .reporter = reporter};
    for (int32_t i = 0; i < ground.content->source_count; i++) {
        ARRAY_PUSH(loader.sources, ground.content->sources[i]);
    }
    return loader;
}

static bool finish(PackLoader *loader, Error *error)
{
    Pack *pack = loader->pack;
    for (int32_t i = 0; i < loader->blocks.count; i++) {
        free(loader->blocks.items[i]);
    }
    free(loader->blocks.items);
    free(loader->sources.items);
    free(loader->inventory.items);
    if (loader->faults > 0) {
        const bool cut_short = pack->content && pack->content->program.abandoned;
        error_set(error, "%s: %d %s%s", pack->folder.text, loader->faults, loader->faults == 1 ? "fault" : "faults",
                  cut_short ? ", and the rest is unread" : "");
        pack_free(pack);
    }
    return loader->faults == 0;
}

bool pack_load(Pack *pack, const char *folder, Groundwork ground, Reporter reporter, Error *error)
{
    PackLoader loader = begin(pack, folder, ground, reporter);
    Error fault;
    if (!inventory_take(&loader.inventory, folder, &fault)) {
        report(&loader, &fault);
        return finish(&loader, error);
    }
    read_sources(&loader);
    if (loader.sources.count > ground.content->source_count) {
        compile(&loader);
    } else if (loader.faults == 0) {
        error_set(&fault, "%s: there is no .wake file in this folder", folder);
        report(&loader, &fault);
    }
    return finish(&loader, error);
}

bool pack_from_text(Pack *pack, const char *name, const char *text, Groundwork ground, Reporter reporter, Error *error)
{
    PackLoader loader = begin(pack, name, ground, reporter);
    ARRAY_PUSH(loader.sources, (Source){name, text, strlen(text), .overlay = true});
    compile(&loader);
    return finish(&loader, error);
}

void pack_free(Pack *pack)
{
    content_free(pack->content);
    model_library_free(&pack->models);
    *pack = (Pack){0};
}
