// Loading takes two rounds. The first reads and measures every file, so that a pack past a limit is refused before
// anything large is decoded. The second decodes.
#include "media.h"

#include "../loading.h"
#include "ionwake/engine/core/hash.h"
#include "ionwake/platform/image_file.h"

#include <stdlib.h>
#include <string.h>

// What is known of one of the pack's media while it loads.
typedef struct MediumDraft {
    FileData file; // empty unless it has yet to be decoded
    char *fault;   // null if there is none
} MediumDraft;

// A declaration of the pack's that has found its medium.
typedef struct MediumUse {
    ContentKind kind;
    int32_t index, medium;
} MediumUse;

typedef struct MediaLoader {
    Pack *pack;
    const Inventory *inventory;
    Groundwork ground;
    MediumDraft *drafts; // one for each of the pack's media
    ARRAY(MediumUse) uses;
    int64_t file_bytes, sound_bytes, pixels, mask_pixels;
    bool is_too_large; // all together
} MediaLoader;

static const char **file_of(Content *content, ContentKind kind, int32_t index)
{
    return kind == KIND_MODEL   ? &content->models[index].image
           : kind == KIND_SOUND ? &content->sounds[index].file
                                : &content->music[index].file;
}

static void add_fault(Content *content, ContentKind kind, int32_t index, const Error *cause)
{
    const SourcePlace place = content_declaration(content, kind, index)->place;
    Error fault;
    program_error(&content->program, place, &fault, "%s", cause->text);
    program_add_fault(&content->program, place, &fault);
}

// Adds to one of the pack's totals, and fails if that passes its limit. `what` begins with the limit's unit.
static bool charge(MediaLoader *loader, int64_t *total, int64_t amount, int32_t limit, const char *name,
                   const char *what, Error *error)
{
    *total += amount;
    loader->is_too_large |= *total > limit;
    const bool in_bytes = strncmp(what, "MiB", 3) == 0;
    return *total <= limit || error_set(error, "with %s the pack is too large; the limit is %d %s", name,
                                        in_bytes ? limit >> 20 : limit / 1000000, what);
}

static int32_t index_of_medium(const Pack *pack, ContentKind kind, const PackEntry *entry)
{
    for (int32_t i = 0; pack && i < pack->media.count; i++) {
        const Medium *medium = pack->media.items[i];
        if (medium->facts.size == entry->facts.size && medium->facts.changed == entry->facts.changed &&
            medium->kind == kind && strcmp(medium->path, entry->path) == 0) {
            return i;
        }
    }
    return NOT_FOUND;
}

bool media_measure_image(const FileData *file, const char *name, int32_t *width, int32_t *height, Error *error)
{
    return image_file_measure(file, name, width, height, error) &&
           (int_max(*width, *height) <= PACK_MAX_IMAGE_SIDE ||
            error_set(error, "%s is %dx%d pixels; the limit is %d a side", name, *width, *height, PACK_MAX_IMAGE_SIDE));
}

static bool measure(Medium *medium, const FileData *file, Error *error)
{
    if (medium->kind != KIND_MODEL) {
        return sound_measure(file, medium->path, medium->kind == KIND_MUSIC, &medium->sound, error);
    }
    return media_measure_image(file, medium->path, &medium->sheet.width, &medium->sheet.height, error);
}

// Shares the earlier version's if it can, and else reads and measures the file.
static void add_medium(MediaLoader *loader, ContentKind kind, const PackEntry *entry)
{
    const Pack *before = loader->ground.before;
    const int32_t kept = index_of_medium(before, kind, entry);
    Medium *medium = kept == NOT_FOUND ? memory_alloc(1, sizeof *medium) : before->media.items[kept];
    MediumDraft draft = {0};
    if (kept == NOT_FOUND) {
        Error cause;
        *medium = (Medium){.kind = kind, .facts = entry->facts};
        memcpy(medium->path, entry->path, sizeof medium->path);
        if (!inventory_read(loader->inventory, entry, PACK_MAX_FILE_BYTES, &draft.file, &cause) ||
            !measure(medium, &draft.file, &cause)) {
            draft.fault = text_copy(cause.text);
        }
        if (draft.fault || (kind != KIND_MODEL && !medium->sound.is_hearsay)) {
            file_data_free(&draft.file);
        }
    }
    medium->packs++;
    loader->drafts[loader->pack->media.count] = draft;
    ARRAY_PUSH(loader->pack->media, medium); // NOLINT(bugprone-sizeof-expression): it is an array of pointers
}

static bool is_faultless(const MediumDraft *draft, Error *error)
{
    return !draft->fault || error_set(error, "%s", draft->fault);
}

static bool charge_sound(MediaLoader *loader, const Medium *medium, Error *error)
{
    return charge(loader, &loader->sound_bytes, medium->sound.memory, PACK_MAX_SOUND_BYTES, medium->path,
                  "MiB for all sounds and music once they are loaded", error);
}

// A picture takes memory once, but each mask is made anew and each sound is loaded anew.
static bool charge_use(MediaLoader *loader, MediumUse use, bool is_first, Error *error)
{
    const Medium *medium = loader->pack->media.items[use.medium];
    if (use.kind != KIND_MODEL) {
        return charge_sound(loader, medium, error);
    }
    const int64_t pixels = (int64_t)medium->sheet.width * medium->sheet.height;
    return charge(loader, &loader->pixels, is_first ? pixels : 0, PACK_MAX_PIXELS, medium->path,
                  "million pixels for all pictures", error) &&
           charge(loader, &loader->mask_pixels, loader->pack->content->models[use.index].needs_masks ? pixels : 0,
                  PACK_MAX_PIXELS, medium->path, "million pixels for all models that have a mask", error);
}

// Also puts the file's path in the pack in place of what the content calls it, so that it can be found again later.
static bool find_medium(MediaLoader *loader, ContentKind kind, int32_t index, Error *error)
{
    Pack *pack = loader->pack;
    Program *program = &pack->content->program;
    const char **file = file_of(pack->content, kind, index);
    const Source *source = &pack->content->sources[content_declaration(pack->content, kind, index)->place.file];
    const PackEntry *entry = inventory_find(loader->inventory, *file, source->name + source->folder_length, error);
    if (!entry) {
        return false;
    }
    if (entry->facts.size > PACK_MAX_FILE_BYTES) {
        return error_set(error, "%s is too large; the limit is %d MiB for a file", *file, PACK_MAX_FILE_BYTES >> 20);
    }
    MediumUse use = {kind, index, index_of_medium(pack, kind, entry)};
    const bool is_first = use.medium == NOT_FOUND;
    if (is_first) {
        if (!charge(loader, &loader->file_bytes, (int64_t)entry->facts.size, PACK_MAX_MEDIA_BYTES, entry->path,
                    "MiB for the files of all pictures and sounds", error)) {
            return false;
        }
        use.medium = pack->media.count;
        add_medium(loader, kind, entry);
    }
    if (!is_faultless(&loader->drafts[use.medium], error) || !charge_use(loader, use, is_first, error)) {
        return false;
    }
    const int32_t spelling = program_add_string(program, entry->path, strlen(entry->path));
    *file = program->strings.items[spelling];
    ARRAY_PUSH(loader->uses, use);
    return true;
}

static bool decode(Medium *medium, MediumDraft *draft, Error *error)
{
    if (draft->file.bytes) {
        Image image = {0};
        const bool ok = medium->kind == KIND_MODEL
                            ? image_file_decode(&draft->file, medium->path, &image, error)
                            : sound_check(&draft->file, medium->path, false, &medium->sound, error);
        medium->sheet = image.pixels ? packed_image_from(image) : medium->sheet;
        draft->fault = ok ? NULL : text_copy(error->text);
        file_data_free(&draft->file);
    }
    return is_faultless(draft, error);
}

static bool add_model(Pack *pack, int32_t index, const PackedImage *sheet, Error *error)
{
    ModelDef *def = &pack->content->models[index];
    if (!model_library_declare(&pack->models, content_name(pack->content, KIND_MODEL, index), sheet->width,
                               sheet->height, def->layout, error)) {
        return false;
    }
    Model *model = &pack->models.models.items[pack->models.models.count - 1];
    model->sheet = *sheet; // the medium keeps it: see media_free
    if (def->needs_masks) {
        def->masks = model_masks(model);
    }
    return true;
}

static uint64_t hash_text(uint64_t hash, const char *text)
{
    return hash_add(hash, (int64_t)hash_bytes(text, strlen(text)));
}

static void print_sound(Pack *pack, MediumUse use)
{
    const Content *content = pack->content;
    const Medium *medium = pack->media.items[use.medium];
    const int64_t facts[] = {use.kind, use.index, (int64_t)medium->facts.size, medium->facts.changed,
                             use.kind == KIND_SOUND ? content->sounds[use.index].priority
                                                    : content->music[use.index].once};
    uint64_t print = hash_text(hash_text(pack->sounds_print, pack->folder.text), medium->path);
    for (int32_t i = 0; i < COUNT_OF(facts); i++) {
        print = hash_add(print, facts[i]);
    }
    pack->sounds_print = hash_text(print, content_name(content, use.kind, use.index));
}

static bool load_use(MediaLoader *loader, MediumUse use, Error *error)
{
    Medium *medium = loader->pack->media.items[use.medium];
    if (!decode(medium, &loader->drafts[use.medium], error)) {
        return false;
    }
    if (use.kind == KIND_MODEL) {
        return add_model(loader->pack, use.index, &medium->sheet, error);
    }
    print_sound(loader->pack, use);
    return charge_sound(loader, medium, error);
}

// For one of the game's models: from the game's content if that has made them, or else from its picture.
static bool give_masks(const MediaLoader *loader, int32_t index, Error *error)
{
    const ModelDef *own = &loader->ground.content->models[index];
    if (!own->needs_masks) {
        return load_masks(loader->ground.folder, loader->pack->content, index, error);
    }
    loader->pack->content->models[index].masks = mask_set_copy(&own->masks);
    return true;
}

static bool may_go_on(const MediaLoader *loader)
{
    return !loader->is_too_large && !loader->pack->content->program.abandoned;
}

static void measure_all(MediaLoader *loader, ContentKind kind)
{
    Content *content = loader->pack->content;
    for (int32_t i = 0; i < content_count(content, kind) && may_go_on(loader); i++) {
        const Declaration *declaration = content_declaration(content, kind, i);
        Error cause;
        if (!**file_of(content, kind, i) || declaration->faulty) {
            continue; // the compiler has reported this already
        }
        if (declaration->overlay
                ? !find_medium(loader, kind, i, &cause)
                : kind == KIND_MODEL && content->models[i].needs_masks && !give_masks(loader, i, &cause)) {
            add_fault(content, kind, i, &cause);
        }
    }
}

void media_load(Pack *pack, const Inventory *inventory, Groundwork ground)
{
    ground.before = ground.before && strcmp(ground.before->folder.text, pack->folder.text) == 0 ? ground.before : NULL;
    const int32_t most = content_count(pack->content, KIND_MODEL) + content_count(pack->content, KIND_SOUND) +
                         content_count(pack->content, KIND_MUSIC);
    MediaLoader loader = {pack, inventory, ground, .drafts = memory_alloc((size_t)most, sizeof(MediumDraft))};
    for (int32_t kind = KIND_MODEL; kind <= KIND_MUSIC; kind++) {
        measure_all(&loader, (ContentKind)kind);
    }
    loader.sound_bytes = 0; // to be counted again, from what they really decode to
    for (int32_t i = 0; i < loader.uses.count && may_go_on(&loader); i++) {
        const MediumUse use = loader.uses.items[i];
        Error cause;
        if (!load_use(&loader, use, &cause)) {
            add_fault(pack->content, use.kind, use.index, &cause);
        }
    }
    for (int32_t i = 0; i < pack->media.count; i++) {
        file_data_free(&loader.drafts[i].file);
        free(loader.drafts[i].fault);
    }
    free(loader.drafts);
    free(loader.uses.items);
}

void media_free(Pack *pack)
{
    for (int32_t i = 0; i < pack->models.models.count; i++) {
        pack->models.models.items[i].sheet = (PackedImage){0};
    }
    model_library_free(&pack->models);
    for (int32_t i = 0; i < pack->media.count; i++) {
        Medium *medium = pack->media.items[i];
        if (--medium->packs == 0) {
            packed_image_free(&medium->sheet);
            free(medium);
        }
    }
    free(pack->media.items);
}
