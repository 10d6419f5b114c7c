// import-bulletml and trace-bulletml.
#include "tool.h"

#include "bulletml/bulletml.h"
#include "ionwake/engine/text/words.h"
#include "ionwake/game/replay.h"

#include <inttypes.h>

Content *pattern_import(const char *path, ByteWriter *source, Error *error)
{
    FileData file;
    *source = (ByteWriter){0};
    const bool ok = file_read(path, BULLETML_MAX_BYTES, &file, error) &&
                    bulletml_translate(path, (const char *)file.bytes, file.size, source, error);
    file_data_free(&file);
    return ok ? tool_content_with(words_format("%s (as pattern.wake)", path).text, (const char *)source->bytes, error)
              : NULL;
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

int tool_import_bulletml(const Options *options, Error *error)
{
    ByteWriter source;
    Content *content = pattern_import(options->file, &source, error);
    const FilePath path = file_path_join(options->out, "pattern.wake");
    const bool ok = content && folder_create(options->out, error) &&
                    tool_write_new(path.text, source.bytes, source.size - 1, error);
    if (ok) {
        printf("Wrote %s. Play it with: ionwake --pack \"%s\" --stage 1\n", path.text, options->out);
    }
    content_free(content);
    free(source.bytes);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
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
    char *end = NULL;
    const long ticks = strtol(options->operands[1], &end, 10);
    if (end == options->operands[1] || *end || ticks < 0 || ticks > REPLAY_MAX_TICKS) {
        error_set(error, "TICKS is a whole number from 0 to %d, not \"%s\"", REPLAY_MAX_TICKS, options->operands[1]);
        return EXIT_USAGE;
    }
    ByteWriter source;
    Content *content = pattern_import(options->file, &source, error);
    const bool ok = content && trace(content, (int32_t)ticks, error);
    content_free(content);
    free(source.bytes);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
