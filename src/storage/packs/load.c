// Compiles a pack's source over the game's.
#include "../loading.h"
#include "ionwake/engine/core/hash.h"
#include "ionwake/storage/pack_card.h"
#include "media.h"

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
} PackLoader;

static void report(void *context, const Error *fault)
{
    PackLoader *loader = context;
    loader->faults++;
    loader->reporter.report(loader->reporter.context, fault);
}

// Reading stops just past the limits, which the compiler then reports.
static void read_sources(PackLoader *loader)
{
    const Inventory *inventory = &loader->inventory;
    size_t total = 0;
    for (int32_t i = 0;
         i < inventory->entries.count && total <= SOURCE_MAX_BYTES && loader->sources.count <= SOURCE_MAX_FILES; i++) {
        const PackEntry *entry = &inventory->entries.items[i];
        FileData file;
        Error fault;
        if (!is_source_name(entry->path) || (entry->facts.is_folder && !entry->facts.is_link)) {
            continue;
        }
        if (inventory_read(inventory, entry, SOURCE_MAX_BYTES, &file, &fault)) {
            char *name = text_copy(file_path_join(inventory->place.text, entry->path).text);
            const size_t folder_length = *name ? strlen(name) - strlen(entry->path) : 0;
            ARRAY_PUSH(loader->sources, (Source){name, (const char *)file.bytes, file.size, folder_length, true});
            ARRAY_PUSH(loader->blocks, name);
            ARRAY_PUSH(loader->blocks, file.bytes);
            total += file.size;
        } else {
            report(loader, &fault);
        }
    }
}

// One that has its source beside it is a copy which the author keeps.
void pack_report_misnamed(const Inventory *inventory, Reporter reporter)
{
    for (int32_t i = 0, found = 0; i < inventory->entries.count && found < PROGRAM_MAX_FAULTS; i++) {
        const char *path = inventory->entries.items[i].path;
        FilePath meant = file_path_join("", path);
        Error fault;
        if (!name_has_ending(path, ".txt .rtf .doc .docx .odt")) {
            continue;
        }
        *strrchr(meant.text, '.') = '\0';
        if (is_source_name(meant.text) && !inventory_find(inventory, meant.text, "", &fault)) {
            error_set(&fault, "%s: is not read, because of its ending; %s \"%s\"",
                      file_path_join(inventory->place.text, path).text,
                      name_has_ending(path, ".txt") ? "rename it to" : "save it as plain text named", meant.text);
            reporter.report(reporter.context, &fault);
        }
        found += is_source_name(meant.text);
    }
}

// A misnamed file is the likeliest cause of any fault, so it comes first. Alone, it does not stop the pack.
static void compile(PackLoader *loader)
{
    Content *content = loader->pack->content = content_draft(loader->sources.items, loader->sources.count);
    media_load(loader->pack, &loader->inventory, loader->ground);
    if (content->program.faults.count > 0) {
        pack_report_misnamed(&loader->inventory, (Reporter){report, loader});
    }
    for (int32_t i = 0; i < content->program.faults.count; i++) {
        report(loader, &content->program.faults.items[i].error);
    }
}

static void explain_emptiness(PackLoader *loader)
{
    const Inventory *inventory = &loader->inventory;
    pack_report_misnamed(inventory, (Reporter){report, loader});
    Words advice = {""};
    for (int32_t i = 0; i < inventory->entries.count && !advice.text[0]; i++) {
        const char *path = inventory->entries.items[i].path;
        advice = name_has_ending(path, ".txt")   ? words_format("; if %s is source, rename it to end in .wake", path)
                 : name_has_ending(path, ".zip") ? words_format("; if %s is the pack, take it out", path)
                                                 : advice;
    }
    if (loader->faults == 0) {
        Error fault;
        error_set(&fault, "%s: there is no .wake file in this %s%s", inventory->place.text,
                  inventory->zip ? "zip" : "folder", advice.text);
        report(loader, &fault);
    }
}

static PackLoader begin(Pack *pack, const char *place, Groundwork ground, Reporter reporter)
{
    *pack =
        (Pack){file_path_join("", place), pack_name(place), .models = {.first_number = 2 * PROGRAM_MAX_DECLARATIONS}};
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
    inventory_close(&loader->inventory);
    if (loader->faults > 0) {
        const bool cut_short = pack->content && pack->content->program.abandoned;
        error_set(error, "%s: %d %s%s", pack->folder.text, loader->faults, loader->faults == 1 ? "fault" : "faults",
                  cut_short ? ", and the rest is unread" : "");
        pack_free(pack);
    }
    return loader->faults == 0;
}

bool pack_load(Pack *pack, const char *place, Groundwork ground, Reporter reporter, Error *error)
{
    PackLoader loader = begin(pack, place, ground, reporter);
    Error fault;
    if (!inventory_open(&loader.inventory, place, &fault)) {
        report(&loader, &fault);
        return finish(&loader, error);
    }
    pack->title = pack_card_read(&loader.inventory, NULL).title;
    read_sources(&loader);
    if (loader.sources.count > ground.content->source_count) {
        compile(&loader);
    } else {
        explain_emptiness(&loader);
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
    media_free(pack);
    *pack = (Pack){0};
}

static uint64_t add_facts(uint64_t hash, const FileFacts *facts)
{
    return hash_add(hash_add(hash, (int64_t)facts->size), facts->changed);
}

// Other files, such as an editor's swap and backup files, change without the pack having changed.
PackPrint pack_fingerprint(const char *place)
{
    static const char MATERIAL[] = ".wake .ini .png .jpg .jpeg .wav .ogg .opus .mp3 .flac .mid .midi .ttf .otf .ttc";
    Error unread;
    FileFacts zip;
    if (file_exists(place) && file_facts(file_path_whole(place).text, &zip, &unread)) {
        return (PackPrint){add_facts(0, &zip), 1};
    }
    Inventory inventory;
    PackPrint print = {.hash = inventory_open(&inventory, place, &unread)};
    for (; print.entries < inventory.entries.count; print.entries++) {
        const PackEntry *entry = &inventory.entries.items[print.entries];
        if (name_has_ending(entry->path, MATERIAL)) {
            print.hash = add_facts(print.hash ^ entry->key, &entry->facts);
        }
    }
    inventory_close(&inventory);
    return print;
}
