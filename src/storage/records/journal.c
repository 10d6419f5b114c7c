#include "ledger.h"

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

static void tidy(Journal *journal)
{
    journal->reached.count =
        sort_uniquely(journal->reached.items, journal->reached.count, sizeof(Reach), compare_reaches, compare_reaches);
    journal->bests.count =
        sort_uniquely(journal->bests.items, journal->bests.count, sizeof(Best), compare_bests, compare_leagues);
}

bool journal_has_reached(const Journal *journal, const Reach *reach)
{
    return journal->reached.count > 0 &&
           bsearch(reach, journal->reached.items, (size_t)journal->reached.count, sizeof *reach, compare_reaches);
}

Best journal_best(const Journal *journal, const League *league)
{
    const Best none = {.league = *league};
    const size_t count = (size_t)journal->bests.count;
    const Best *best = count ? bsearch(&none, journal->bests.items, count, sizeof none, compare_leagues) : NULL;
    return best ? *best : none;
}

bool journal_add_reach(Journal *journal, const Reach *reach)
{
    const bool news = !journal_has_reached(journal, reach);
    if (news) {
        ARRAY_PUSH(journal->reached, *reach);
        tidy(journal);
    }
    return news;
}

bool journal_add_best(Journal *journal, const Best *best)
{
    const Best before = journal_best(journal, &best->league);
    const bool news = compare_bests(best, &before) < 0;
    if (news) {
        ARRAY_PUSH(journal->bests, *best);
        tidy(journal);
    }
    return news;
}

void journal_free(Journal *journal)
{
    free(journal->reached.items);
    free(journal->bests.items);
    *journal = (Journal){0};
}

static void write_journal(ByteWriter *writer, const void *records)
{
    const Journal *journal = records;
    write_number(writer, (uint64_t)journal->reached.count, 4);
    for (int32_t i = 0; i < journal->reached.count; i++) {
        const Reach *reach = &journal->reached.items[i];
        write_text(writer, reach->pack.text);
        write_number(writer, (uint64_t)reach->stage, 1);
        write_text(writer, reach->checkpoint.text);
        write_text(writer, reach->boss.text);
        write_text(writer, reach->form.text);
    }
    write_number(writer, (uint64_t)journal->bests.count, 4);
    for (int32_t i = 0; i < journal->bests.count; i++) {
        write_league(writer, &journal->bests.items[i].league);
        write_number(writer, (uint64_t)journal->bests.items[i].stage, 1);
        write_number(writer, journal->bests.items[i].won, 1);
    }
}

static void merge_journal(ByteReader *reader, void *records)
{
    Journal *journal = records;
    for (int32_t left = read_count(reader, RECORDS_MAX_COUNT); left > 0 && !reader->failed; left--) {
        Reach reach = {0};
        read_text(reader, reach.pack.text, sizeof(Name));
        reach.stage = (int32_t)read_number(reader, 1);
        read_text(reader, reach.checkpoint.text, sizeof(Name));
        read_text(reader, reach.boss.text, sizeof(Name));
        read_text(reader, reach.form.text, sizeof(Name));
        if (!reader->failed) {
            ARRAY_PUSH(journal->reached, reach);
        }
    }
    for (int32_t left = read_count(reader, RECORDS_MAX_COUNT); left > 0 && !reader->failed; left--) {
        Best best = {0};
        read_league(reader, &best.league);
        best.stage = (int32_t)read_number(reader, 1);
        best.won = read_number(reader, 1) != 0;
        if (!reader->failed) {
            ARRAY_PUSH(journal->bests, best);
        }
    }
    tidy(journal);
}

static const Ledger LEDGER = {"progress.dat", {"IONWAKEJ", 1, "progress file"}, write_journal, merge_journal};

ByteWriter journal_encode(const Journal *journal)
{
    return ledger_encode(&LEDGER, journal);
}

bool journal_decode(Journal *journal, const uint8_t *bytes, size_t size, Error *error)
{
    return ledger_decode(&LEDGER, journal, (ByteReader){bytes, size, false}, error) == ENVELOPE_GOOD;
}

bool journal_load(Journal *journal, const char *folder, Error *error)
{
    return ledger_load(&LEDGER, journal, folder, error);
}

bool journal_save(Journal *journal, const char *folder, Error *error)
{
    return ledger_save(&LEDGER, journal, folder, error);
}
