#include "record_file.h"
#include "sorted.h"

#include <stdlib.h>
#include <string.h>

// Of a stored Best. A medal and an arc follow only if it says so.
typedef enum BestFlag { BEST_WON = 1, BEST_HAS_FEATS = 2 } BestFlag;

static int compare_reaches(const void *first, const void *second)
{
    const Reach *a = first;
    const Reach *b = second;
    ORDER_BY(strcmp(a->pack.text, b->pack.text));
    ORDER_BY(compare_numbers(a->stage, b->stage));
    ORDER_BY(strcmp(a->checkpoint.text, b->checkpoint.text));
    ORDER_BY(strcmp(a->boss.text, b->boss.text));
    return strcmp(a->form.text, b->form.text);
}

static int compare_leagues(const void *a, const void *b)
{
    return league_compare(&((const Best *)a)->league, &((const Best *)b)->league);
}

// The one that came further stands first.
static int compare_distances(const Best *a, const Best *b)
{
    ORDER_BY(compare_numbers(b->won, a->won));
    return compare_numbers(b->stage, a->stage);
}

// Takes whatever the other has done better. Returns whether there was anything.
static bool improve(Best *best, const Best *other)
{
    const bool further = compare_distances(other, best) < 0;
    const bool better = further || other->medal > best->medal || other->longest_arc > best->longest_arc;
    best->stage = further ? other->stage : best->stage;
    best->won = further ? other->won : best->won;
    best->medal = other->medal > best->medal ? other->medal : best->medal;
    best->longest_arc = int_max(best->longest_arc, other->longest_arc);
    return better;
}

static int compare_split_places(const void *first, const void *second)
{
    const Split *a = first;
    const Split *b = second;
    ORDER_BY(league_compare(&a->league, &b->league));
    ORDER_BY(compare_numbers(b->total, a->total));
    ORDER_BY(compare_numbers(a->stage, b->stage));
    return strcmp(a->checkpoint.text, b->checkpoint.text);
}

static int compare_splits(const void *a, const void *b)
{
    ORDER_BY(compare_split_places(a, b));
    return compare_numbers(((const Split *)b)->points, ((const Split *)a)->points);
}

// 0 if the later of two sorted splits is of no use beside the earlier: it is of a worse game, or of the same place.
static int compare_with_kept_split(const void *later, const void *earlier)
{
    const Split *a = later;
    const Split *b = earlier;
    return league_compare(&a->league, &b->league) == 0 && a->total < b->total ? 0 : compare_split_places(a, b);
}

// Sorts, keeps only the first of those that are `alike`, and returns how many that leaves.
static int32_t sort_uniquely(void *items, int32_t count, size_t size, Comparison *order, Comparison *alike)
{
    if (count == 0) {
        return 0;
    }
    sort_items(items, count, size, order);
    char *bytes = items;
    size_t kept = 1;
    for (size_t i = 1; i < (size_t)count; i++) {
        if (alike(bytes + i * size, bytes + (kept - 1) * size) != 0) {
            memmove(bytes + kept++ * size, bytes + i * size, size);
        }
    }
    return (int32_t)kept;
}

// Sorts, and makes one of all that share a league. Returns how many that leaves.
static int32_t fold_bests(Best *bests, int32_t count)
{
    if (count == 0) {
        return 0;
    }
    sort_items(bests, count, sizeof(Best), compare_leagues);
    int32_t last = 0;
    for (int32_t i = 1; i < count; i++) {
        if (compare_leagues(&bests[i], &bests[last]) == 0) {
            improve(&bests[last], &bests[i]);
        } else {
            bests[++last] = bests[i];
        }
    }
    return last + 1;
}

static int32_t fold_splits(Split *splits, int32_t count)
{
    return sort_uniquely(splits, count, sizeof(Split), compare_splits, compare_with_kept_split);
}

// Puts in order what has been pushed on the ends, and leaves one of each place and the best of each league.
static void restore_order(PlayerProgress *progress)
{
    progress->reached.count = sort_uniquely(progress->reached.items, progress->reached.count, sizeof(Reach),
                                            compare_reaches, compare_reaches);
    progress->bests.count = fold_bests(progress->bests.items, progress->bests.count);
    progress->splits.count = fold_splits(progress->splits.items, progress->splits.count);
}

static bool holds_reach(const PlayerProgress *progress, const Reach *reach)
{
    const int32_t at = SORTED_PLACE(progress->reached, reach, compare_reaches);
    return at < progress->reached.count && compare_reaches(&progress->reached.items[at], reach) == 0;
}

// Null if the progress has none in the league of `like`.
static Best *find_best(const PlayerProgress *progress, const Best *like)
{
    const int32_t at = SORTED_PLACE(progress->bests, like, compare_leagues);
    return at < progress->bests.count && compare_leagues(&progress->bests.items[at], like) == 0
               ? &progress->bests.items[at]
               : NULL;
}

// These also count what version 0.2 stored under the pack's old name.

bool progress_has_reached(const PlayerProgress *progress, const Reach *reach)
{
    Reach shared = *reach;
    shared.pack = pack_shared_name(reach->pack);
    return holds_reach(progress, reach) || holds_reach(progress, &shared);
}

Best progress_best(const PlayerProgress *progress, const League *league)
{
    Best best = {.league = *league};
    Best shared = best;
    shared.league.pack = pack_shared_name(league->pack);
    const Best *const found[] = {find_best(progress, &best), find_best(progress, &shared)};
    for (int32_t i = 0; i < 2; i++) {
        if (found[i]) {
            improve(&best, found[i]);
        }
    }
    return best;
}

// The index of the pack's first best. The others follow it.
static int32_t first_best_of(const PlayerProgress *progress, Name pack)
{
    return SORTED_PLACE(progress->bests, (&(Best){.league.pack = pack}), compare_leagues);
}

typedef bool BestTaker(Best *result, const Best *best);

// Hands over each best of a pack's mode, under the pack's name and under its old one.
static Best gather_bests(const PlayerProgress *progress, Name pack, Name mode, BestTaker *take)
{
    const Name names[] = {pack, pack_shared_name(pack)};
    Best result = {.league = {pack, .mode = mode}};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        for (int32_t at = first_best_of(progress, names[i]);
             at < progress->bests.count && strcmp(progress->bests.items[at].league.pack.text, names[i].text) == 0;
             at++) {
            if (strcmp(progress->bests.items[at].league.mode.text, mode.text) == 0) {
                take(&result, &progress->bests.items[at]);
            }
        }
    }
    return result;
}

Best progress_summary(const PlayerProgress *progress, Name pack, Name mode)
{
    return gather_bests(progress, pack, mode, improve);
}

static bool take_if_further(Best *furthest, const Best *best)
{
    const bool further = best->stage > furthest->stage || (best->stage == furthest->stage && best->won);
    *furthest = further ? *best : *furthest;
    return further;
}

Best progress_furthest(const PlayerProgress *progress, Name pack)
{
    return gather_bests(progress, pack, (Name){""}, take_if_further);
}

const Split *progress_find_split(const PlayerProgress *progress, const Split *wanted)
{
    const int32_t at = SORTED_PLACE(progress->splits, wanted, compare_split_places);
    return at < progress->splits.count && compare_split_places(&progress->splits.items[at], wanted) == 0
               ? &progress->splits.items[at]
               : NULL;
}

bool progress_add_reach(PlayerProgress *progress, const Reach *reach)
{
    if (progress_has_reached(progress, reach)) {
        return false;
    }
    const int32_t at = SORTED_PLACE(progress->reached, reach, compare_reaches);
    ARRAY_INSERT(progress->reached, at, *reach);
    return true;
}

bool progress_add_best(PlayerProgress *progress, const Best *best)
{
    Best known = progress_best(progress, &best->league);
    if (!improve(&known, best)) {
        return false;
    }
    Best *beaten = find_best(progress, best);
    if (beaten) {
        improve(beaten, best);
    } else {
        const int32_t at = SORTED_PLACE(progress->bests, best, compare_leagues);
        ARRAY_INSERT(progress->bests, at, *best);
    }
    return true;
}

// Only the league's own splits are sorted again.
void progress_add_splits(PlayerProgress *progress, const Split *splits, int32_t count)
{
    if (count <= 0) {
        return;
    }
    const int32_t total = progress->splits.count;
    const int32_t start =
        SORTED_PLACE(progress->splits, (&(Split){splits->league, .total = INT64_MAX}), compare_split_places);
    const int32_t end = SORTED_PLACE(progress->splits, (&(Split){splits->league, .total = -1}), compare_split_places);
    ARRAY(Split) league = {0};
    for (int32_t i = 0; i < count; i++) {
        ARRAY_PUSH(league, splits[i]);
        ARRAY_PUSH(progress->splits, splits[i]); // only to make room
    }
    for (int32_t i = start; i < end; i++) {
        ARRAY_PUSH(league, progress->splits.items[i]);
    }
    league.count = fold_splits(league.items, league.count);
    Split *place = progress->splits.items + start;
    memmove(place + league.count, progress->splits.items + end, (size_t)(total - end) * sizeof(Split));
    memcpy(place, league.items, (size_t)league.count * sizeof(Split));
    progress->splits.count = total - (end - start) + league.count;
    free(league.items);
}

PlayerProgress progress_copy(const PlayerProgress *progress)
{
    PlayerProgress copy;
    ARRAY_COPY(copy.reached, progress->reached);
    ARRAY_COPY(copy.bests, progress->bests);
    ARRAY_COPY(copy.splits, progress->splits);
    return copy;
}

void progress_free(PlayerProgress *progress)
{
    free(progress->reached.items);
    free(progress->bests.items);
    free(progress->splits.items);
    *progress = (PlayerProgress){0};
}

static int32_t count_progress(const void *records)
{
    const PlayerProgress *progress = records;
    return int_max(progress->reached.count, int_max(progress->bests.count, progress->splits.count));
}

static void write_best(ByteWriter *writer, const Best *best)
{
    const bool has_feats = best->medal != MEDAL_NONE || best->longest_arc > 0;
    write_league(writer, &best->league);
    write_number(writer, (uint64_t)best->stage, 1);
    write_number(writer, (best->won ? BEST_WON : 0U) | (has_feats ? BEST_HAS_FEATS : 0U), 1);
    if (has_feats) {
        write_number(writer, best->medal, 1);
        write_number(writer, (uint64_t)best->longest_arc, 4);
    }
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
        write_best(writer, &progress->bests.items[i]);
    }
    write_number(writer, (uint64_t)progress->splits.count, 4);
    for (int32_t i = 0; i < progress->splits.count; i++) {
        const Split *split = &progress->splits.items[i];
        write_league(writer, &split->league);
        write_number(writer, (uint64_t)split->total, 8);
        write_number(writer, (uint64_t)split->stage, 1);
        write_text(writer, split->checkpoint.text);
        write_number(writer, (uint64_t)split->points, 8);
    }
}

static Best read_best(ByteReader *reader, int32_t version)
{
    Best best = {.league = read_league(reader, version)};
    best.stage = (int32_t)read_number(reader, 1);
    const uint64_t flags = read_number(reader, 1);
    best.won = flags & BEST_WON;
    if (flags & BEST_HAS_FEATS) {
        best.medal = (Medal)int_min((int32_t)read_number(reader, 1), MEDAL_GOLD);
        best.longest_arc = read_count(reader, INT32_MAX);
    }
    return best;
}

static Split read_split(ByteReader *reader, int32_t version)
{
    Split split = {.league = read_league(reader, version)};
    split.total = (int64_t)(read_number(reader, 8) & INT64_MAX);
    split.stage = (int32_t)read_number(reader, 1);
    read_text(reader, split.checkpoint.text, sizeof(Name));
    split.points = (int64_t)(read_number(reader, 8) & INT64_MAX);
    return split;
}

static void read_progress(ByteReader *reader, int32_t version, void *records)
{
    PlayerProgress *progress = records;
    for (int32_t left = read_count(reader, RECORDS_MAX_COUNT); left > 0 && !reader->failed; left--) {
        Reach reach = {.pack = read_pack_name(reader, version)};
        reach.stage = (int32_t)read_number(reader, 1);
        read_text(reader, reach.checkpoint.text, sizeof(Name));
        read_text(reader, reach.boss.text, sizeof(Name));
        read_text(reader, reach.form.text, sizeof(Name));
        if (!reader->failed) {
            ARRAY_PUSH(progress->reached, reach);
        }
    }
    for (int32_t left = read_count(reader, RECORDS_MAX_COUNT); left > 0 && !reader->failed; left--) {
        const Best best = read_best(reader, version);
        if (!reader->failed) {
            ARRAY_PUSH(progress->bests, best);
        }
    }
    for (int32_t left = version < 2 ? 0 : read_count(reader, RECORDS_MAX_COUNT); left > 0 && !reader->failed; left--) {
        const Split split = read_split(reader, version);
        if (!reader->failed) {
            ARRAY_PUSH(progress->splits, split);
        }
    }
    restore_order(progress);
}

const RecordFile PROGRESS_FILE = {
    "progress.dat", {"IONWAKEJ", 2, "progress file"}, count_progress, write_progress, read_progress};

bool progress_load(PlayerProgress *progress, const char *folder, Error *error)
{
    return record_file_load(&PROGRESS_FILE, progress, folder, error);
}

bool progress_save(PlayerProgress *progress, const char *folder, Error *error)
{
    return record_file_save(&PROGRESS_FILE, progress, folder, error);
}
