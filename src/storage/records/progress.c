#include "record_file.h"

#include <stdlib.h>
#include <string.h>

typedef int Comparison(const void *a, const void *b);

static int compare_reaches(const void *first, const void *second)
{
    const Reach *a = first;
    const Reach *b = second;
    return IN_ORDER_OF(strcmp(a->pack.text, b->pack.text), compare_numbers(a->stage, b->stage),
                       strcmp(a->checkpoint.text, b->checkpoint.text), strcmp(a->boss.text, b->boss.text),
                       strcmp(a->form.text, b->form.text));
}

static int compare_leagues(const void *a, const void *b)
{
    return league_compare(&((const Best *)a)->league, &((const Best *)b)->league);
}

// The better of a league's stands first.
static int compare_bests(const void *first, const void *second)
{
    const Best *a = first;
    const Best *b = second;
    return IN_ORDER_OF(compare_leagues(a, b), compare_numbers(b->won, a->won), compare_numbers(b->stage, a->stage));
}

// Sorts, keeps only the first of those that are `alike`, and returns how many that leaves.
static int32_t sort_uniquely(void *items, int32_t count, size_t size, Comparison *order, Comparison *alike)
{
    if (count == 0) {
        return 0;
    }
    qsort(items, (size_t)count, size, order);
    char *bytes = items;
    size_t kept = 1;
    for (size_t i = 1; i < (size_t)count && kept < RECORDS_MAX_COUNT; i++) {
        if (alike(bytes + i * size, bytes + (kept - 1) * size) != 0) {
            memmove(bytes + kept++ * size, bytes + i * size, size);
        }
    }
    return (int32_t)kept;
}

static void tidy(PlayerProgress *progress)
{
    progress->reached.count = sort_uniquely(progress->reached.items, progress->reached.count, sizeof(Reach),
                                            compare_reaches, compare_reaches);
    progress->bests.count =
        sort_uniquely(progress->bests.items, progress->bests.count, sizeof(Best), compare_bests, compare_leagues);
}

bool progress_has_reached(const PlayerProgress *progress, const Reach *reach)
{
    return progress->reached.count > 0 &&
           bsearch(reach, progress->reached.items, (size_t)progress->reached.count, sizeof *reach, compare_reaches);
}

Best progress_best(const PlayerProgress *progress, const League *league)
{
    const Best none = {.league = *league};
    const size_t count = (size_t)progress->bests.count;
    const Best *best = count ? bsearch(&none, progress->bests.items, count, sizeof none, compare_leagues) : NULL;
    return best ? *best : none;
}

bool progress_add_reach(PlayerProgress *progress, const Reach *reach)
{
    const bool news = !progress_has_reached(progress, reach);
    if (news) {
        ARRAY_PUSH(progress->reached, *reach);
        tidy(progress);
    }
    return news;
}

bool progress_add_best(PlayerProgress *progress, const Best *best)
{
    const Best before = progress_best(progress, &best->league);
    const bool news = compare_bests(best, &before) < 0;
    if (news) {
        ARRAY_PUSH(progress->bests, *best);
        tidy(progress);
    }
    return news;
}

void progress_free(PlayerProgress *progress)
{
    free(progress->reached.items);
    free(progress->bests.items);
    *progress = (PlayerProgress){0};
}

static void write_progress(ByteWriter *writer, const void *records)
{
    const PlayerProgress *progress = records;
    write_number(writer, (uint64_t)progress->reached.count, 4);
    for (int32_t i = 0; i < progress->reached.count; i++) {
        const Reach *reach = &progress->reached.items[i];
        write_text(writer, reach->pack.text);
        write_number(writer, (uint64_t)reach->stage, 1);
        write_text(writer, reach->checkpoint.text);
        write_text(writer, reach->boss.text);
        write_text(writer, reach->form.text);
    }
    write_number(writer, (uint64_t)progress->bests.count, 4);
    for (int32_t i = 0; i < progress->bests.count; i++) {
        write_league(writer, &progress->bests.items[i].league);
        write_number(writer, (uint64_t)progress->bests.items[i].stage, 1);
        write_number(writer, progress->bests.items[i].won, 1);
    }
}

static void merge_progress(ByteReader *reader, void *records)
{
    PlayerProgress *progress = records;
    for (int32_t left = read_count(reader, RECORDS_MAX_COUNT); left > 0 && !reader->failed; left--) {
        Reach reach = {0};
        read_text(reader, reach.pack.text, sizeof(Name));
        reach.stage = (int32_t)read_number(reader, 1);
        read_text(reader, reach.checkpoint.text, sizeof(Name));
        read_text(reader, reach.boss.text, sizeof(Name));
        read_text(reader, reach.form.text, sizeof(Name));
        if (!reader->failed) {
            ARRAY_PUSH(progress->reached, reach);
        }
    }
    for (int32_t left = read_count(reader, RECORDS_MAX_COUNT); left > 0 && !reader->failed; left--) {
        Best best = {0};
        read_league(reader, &best.league);
        best.stage = (int32_t)read_number(reader, 1);
        best.won = read_number(reader, 1) != 0;
        if (!reader->failed) {
            ARRAY_PUSH(progress->bests, best);
        }
    }
    tidy(progress);
}

static const RecordFile RECORD_FILE = {
    "progress.dat", {"IONWAKEJ", 1, "progress file"}, write_progress, merge_progress};

ByteWriter progress_encode(const PlayerProgress *progress)
{
    return record_file_encode(&RECORD_FILE, progress);
}

bool progress_decode(PlayerProgress *progress, const uint8_t *bytes, size_t size, Error *error)
{
    return record_file_decode(&RECORD_FILE, progress, (ByteReader){bytes, size, false}, error) == ENVELOPE_GOOD;
}

bool progress_load(PlayerProgress *progress, const char *folder, Error *error)
{
    return record_file_load(&RECORD_FILE, progress, folder, error);
}

bool progress_save(PlayerProgress *progress, const char *folder, Error *error)
{
    return record_file_save(&RECORD_FILE, progress, folder, error);
}
