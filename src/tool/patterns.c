// import-bulletml and trace-bulletml.
#include "tool.h"

#include "bulletml/bulletml.h"
#include "ionwake/engine/text/words.h"
#include "ionwake/game/replay.h"

#include <inttypes.h>

// `pack` is as for bulletml_translate. The caller frees the source either way.
static bool translate_file(const char *path, const Content *pack, ByteWriter *source, Error *error)
{
    FileData file;
    *source = (ByteWriter){0};
    const bool ok = file_read(path, BULLETML_MAX_BYTES, &file, error) &&
                    bulletml_translate(path, (const char *)file.bytes, file.size, pack, source, error);
    file_data_free(&file);
    return ok;
}

Content *pattern_import(const char *path, Error *error)
{
    ByteWriter source;
    Content *content =
        translate_file(path, NULL, &source, error)
            ? tool_content_with(words_format("%s (as pattern.wake)", path).text, (const char *)source.bytes, error)
            : NULL;
    free(source.bytes);
    return content;
}

void pattern_start(World *world, const Content *content)
{
    Error unread; // the importer's stage is always there
    (void)world_start(world, content, &(Start){.stage = 1, .players = 1}, &unread);
    world->progress.even_odds = true;
    world->ships[0].safe_ticks = INT32_MAX;
}

bool pattern_step(World *world, const Content *content)
{
    world_step(world, content, (TickInput){0}, NULL);
    return world->progress.checkpoint == content->stages[world->progress.stage].first_checkpoint &&
           !world_is_over(world);
}

static bool is_listed(const FolderList *list, const char *name)
{
    for (int32_t i = 0; i < list->count; i++) {
        if (text_compare_folded(list->names[i], name) == 0) {
            return true;
        }
    }
    return false;
}

// Makes an empty file with the first free name of pattern.wake, pattern-2.wake and so on. With that in it, even a new
// folder loads as a pack.
static bool make_new_source(const char *folder, FilePath *path, Error *error)
{
    FolderList list = {0};
    const bool ok = folder_create(folder, error) && folder_list(folder, &list, error);
    Words name = {"pattern.wake"};
    for (int32_t number = 2; is_listed(&list, name.text); number++) {
        name = words_format("pattern-%d.wake", number);
    }
    folder_list_free(&list);
    *path = file_path_join(folder, name.text);
    return ok && file_write(path->text, "", 0, error);
}

// Fills that file. The pack must load before, so that the pattern can be fitted to it, and after.
static bool add_to_pack(const char *xml_path, const char *folder, const char *path, Error *error)
{
    ByteWriter source = {0};
    Content *before = tool_content(folder, error);
    const bool written = before && translate_file(xml_path, before, &source, error) &&
                         file_write(path, source.bytes, source.size - 1, error);
    Content *after = written ? tool_content(folder, error) : NULL;
    const bool ok = after != NULL;
    if (ok) {
        printf("Wrote %s. Play it with: ionwake --pack \"%s\" --stage %d\n", path, folder,
               bulletml_stage_number(before));
    }
    content_free(after);
    content_free(before);
    free(source.bytes);
    return ok;
}

int tool_import_bulletml(const Options *options, Error *error)
{
    Content *alone = pattern_import(options->file, error); // so that a bad pattern makes no folder
    FilePath path;
    const bool begun = alone && make_new_source(options->out, &path, error);
    content_free(alone);
    if (!begun) {
        return EXIT_FAILURE;
    }
    Error cause;
    if (add_to_pack(options->file, options->out, path.text, &cause)) {
        return EXIT_SUCCESS;
    }
    if (file_remove(path.text, error)) {
        error_set(error, "%s; nothing was imported", cause.text);
    }
    return EXIT_FAILURE;
}

typedef struct Sighting {
    uint32_t number;
    Vec2 position;
} Sighting;

static int compare_numbers(const void *a, const void *b)
{
    return (((const Sighting *)a)->number > ((const Sighting *)b)->number) -
           (((const Sighting *)a)->number < ((const Sighting *)b)->number);
}

static void print_bullets(int32_t tick, const Bullets *bullets, int32_t count, Sighting *sightings)
{
    for (int32_t i = 0; i < count; i++) {
        sightings[i] = (Sighting){bullets->number[i], {bullets->x[i], bullets->y[i]}};
    }
    qsort(sightings, (size_t)count, sizeof *sightings, compare_numbers);
    printf("tick %d %d\n", tick, count);
    for (const Sighting *each = sightings; each < sightings + count; each++) {
        printf("%" PRIu32 " %.6f %.6f\n", each->number, (double)each->position.x / FIXED_ONE,
               (double)each->position.y / FIXED_ONE);
    }
}

static bool trace(const Content *content, int32_t ticks, Error *error)
{
    World *world = world_create();
    Sighting *sightings = memory_alloc(MAX_BULLETS, sizeof *sightings);
    pattern_start(world, content);
    bool going = true;
    for (int32_t tick = 1; tick <= ticks; tick++) {
        going = going && pattern_step(world, content);
        if (world->progress.phase == PHASE_FAULT) {
            break;
        }
        print_bullets(tick, &world->bullets, going ? pool_count(world->bullets.pool) : 0, sightings);
    }
    const bool ok = world->progress.phase != PHASE_FAULT;
    *error = world->fault;
    free(sightings);
    free(world);
    return ok;
}

int tool_trace_bulletml(const Options *options, Error *error)
{
    int32_t ticks = 0;
    if (!text_to_number("TICKS", options->operands[1], 0, REPLAY_MAX_TICKS, &ticks, error)) {
        return EXIT_USAGE;
    }
    Content *content = pattern_import(options->file, error);
    const bool ok = content && trace(content, ticks, error);
    content_free(content);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
