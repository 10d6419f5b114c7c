#include "record_file.h"
#include "sorted.h"

#include <stdlib.h>
#include <string.h>

typedef enum ScoreFlag {
    FLAG_WON = 1,
    FLAG_WITH_PARTNER = 2,
    FLAG_NAMED = 4,
    FLAG_CHOSEN_SEED = 8,
    FLAG_LEAST = 16,
} ScoreFlag;

int64_t score_merit(const Score *score)
{
    const int64_t span = INT64_C(1) << 52; // more than any figure
    const int64_t reach = (score->won ? UINT8_MAX + 1 : 0) + int_clamp(score->stage, 0, UINT8_MAX);
    return score->least ? reach * span + (score->points < span ? span - 1 - score->points : 0) : score->points;
}

// The order within a table. Of equal points, the score that was made first stands first.
static int compare_ranks(const Score *a, const Score *b)
{
    ORDER_BY(compare_numbers(score_merit(b), score_merit(a)));
    ORDER_BY(strcmp(a->run.text, b->run.text));
    ORDER_BY(compare_numbers(a->player, b->player));
    ORDER_BY(compare_numbers(a->retries, b->retries));
    ORDER_BY(compare_numbers(a->continues, b->continues));
    return compare_numbers(b->won, a->won);
}

bool score_is_same(const Score *a, const Score *b)
{
    return compare_ranks(a, b) == 0;
}

static int compare_scores(const void *first, const void *second)
{
    const Score *a = first;
    const Score *b = second;
    ORDER_BY(league_compare(&a->league, &b->league));
    return compare_ranks(a, b);
}

static bool share_a_row(const Score *a, const Score *b)
{
    return score_is_same(a, b) ||
           (a->campaign.text[0] && a->player == b->player && strcmp(a->campaign.text, b->campaign.text) == 0);
}

// The better of two scores that share a row. If only the other has been named, it takes that name.
static Score better_of(const Score *row, const Score *newcomer)
{
    const bool beaten = compare_ranks(newcomer, row) < 0;
    const Score *worse = beaten ? row : newcomer;
    Score better = beaten ? *newcomer : *row;
    if (worse->named && !better.named) {
        better.name = worse->name;
        better.named = true;
    }
    return better;
}

// All the rules of a table are here. It never loses a row but to put another in.
static void table_enter(ScoreTable *table, const Score *score)
{
    int32_t at = 0;
    while (at < table->count && !share_a_row(&table->rows[at], score)) {
        at++;
    }
    const Score entry = at < table->count ? better_of(&table->rows[at], score) : *score;
    if (at == TABLE_ROWS && compare_ranks(&entry, &table->rows[--at]) > 0) {
        return;
    }
    table->count = int_max(table->count, at + 1);
    for (; at > 0 && compare_ranks(&entry, &table->rows[at - 1]) < 0; at--) {
        table->rows[at] = table->rows[at - 1];
    }
    table->rows[at] = entry;
}

// Enters the league's scores that begin at an index, and returns the index after them.
static int32_t table_enter_from(ScoreTable *table, const Scores *scores, int32_t at, const League *league)
{
    for (; at < scores->count && league_compare(&scores->items[at].league, league) == 0; at++) {
        table_enter(table, &scores->items[at]);
    }
    return at;
}

static int compare_score_with_league(const void *score, const void *league)
{
    return league_compare(&((const Score *)score)->league, league);
}

static int32_t league_start(const Scores *scores, const League *league)
{
    return SORTED_PLACE(*scores, league, compare_score_with_league);
}

// A pack's table also shows the scores that version 0.2 stored under its old name.
ScoreTable scores_table(const Scores *scores, const League *league)
{
    League shared = *league;
    shared.pack = pack_shared_name(league->pack);
    ScoreTable table = {0};
    table_enter_from(&table, scores, league_start(scores, league), league);
    table_enter_from(&table, scores, league_start(scores, &shared), &shared);
    return table;
}

uint64_t scores_editions(const Scores *scores, const League *league)
{
    uint64_t editions = 0;
    League each = *league;
    for (each.edition = 0; each.edition < EDITION_COUNT; each.edition++) {
        editions |= scores_table(scores, &each).count > 0 ? BIT(each.edition) : 0;
    }
    return editions;
}

int32_t scores_dates(const Scores *scores, const League *league, int32_t *dates, int32_t capacity)
{
    League each = *league;
    each.date = INT32_MAX;
    int32_t count = 0;
    for (int32_t at = league_start(scores, &each) - 1; at >= 0 && count < capacity;
         at = league_start(scores, &each) - 1) {
        each.date = scores->items[at].league.date;
        if (league_compare(&scores->items[at].league, &each) != 0) {
            break;
        }
        dates[count++] = each.date;
    }
    return count;
}

// The index after the last score that differs from this league in no more than its date and its number of players.
static int32_t mode_end(const Scores *scores, League league)
{
    league.pair = true;
    league.date = INT32_MAX;
    return league_start(scores, &league);
}

const Score *scores_best(const Scores *scores, const League *like)
{
    const Score *best = NULL;
    int32_t at = league_start(scores, &(League){.pack = like->pack});
    while (at < scores->count && strcmp(scores->items[at].league.pack.text, like->pack.text) == 0) {
        const League *first = &scores->items[at].league;
        const int32_t end = mode_end(scores, *first);
        const bool wanted = first->edition == like->edition && strcmp(first->mode.text, like->mode.text) == 0;
        for (at = wanted ? at : end; at < end; at++) {
            const Score *score = &scores->items[at];
            if ((like->date == 0 || score->league.date == like->date) &&
                (!best || score_merit(score) > score_merit(best))) {
                best = score;
            }
        }
    }
    return best;
}

bool scores_add(Scores *scores, const Score *score)
{
    const Score added = *score; // it may be one of the items, which are about to move
    ScoreTable table = {0};
    const int32_t start = league_start(scores, &added.league);
    const int32_t end = table_enter_from(&table, scores, start, &added.league);
    table_enter(&table, &added);
    if (table.count > end - start) {
        ARRAY_INSERT(*scores, end, added);
    }
    memcpy(&scores->items[start], table.rows, (size_t)table.count * sizeof(Score));

    table = scores_table(scores, &added.league);
    for (int32_t i = 0; i < table.count; i++) {
        if (score_is_same(&table.rows[i], &added)) {
            return true;
        }
    }
    return false;
}

// `more` must be sorted, as Scores always are. One pass goes through both, a league at a time.
void scores_merge(Scores *scores, const Scores *more)
{
    Scores merged = {.capacity = scores->count + more->count};
    merged.items = memory_resize(NULL, (size_t)merged.capacity, sizeof(Score));
    ScoreTable table;
    for (int32_t i = 0, j = 0; i < scores->count || j < more->count;) {
        const bool ours_first =
            j == more->count || (i < scores->count && compare_scores(&scores->items[i], &more->items[j]) < 0);
        const League *league = ours_first ? &scores->items[i].league : &more->items[j].league;
        table.count = 0;
        i = table_enter_from(&table, scores, i, league);
        j = table_enter_from(&table, more, j, league);
        for (int32_t row = 0; row < table.count; row++) {
            ARRAY_PUSH(merged, table.rows[row]);
        }
    }
    free(scores->items);
    *scores = merged;
}

Scores scores_copy(const Scores *scores)
{
    Scores copy;
    ARRAY_COPY(copy, *scores);
    return copy;
}

static int32_t count_scores(const void *records)
{
    return ((const Scores *)records)->count;
}

static void write_scores(ByteWriter *writer, const void *records)
{
    const Scores *scores = records;
    write_number(writer, (uint64_t)scores->count, 4);
    for (int32_t i = 0; i < scores->count; i++) {
        const Score *score = &scores->items[i];
        write_league(writer, &score->league);
        write_text(writer, score->run.text);
        write_number(writer, (uint64_t)score->player, 1);
        write_number(writer, (uint64_t)score->continues, 4);
        write_number(writer, (uint64_t)score->points, 8);
        write_number(writer, (uint64_t)score->stage, 1);
        write_number(writer,
                     (score->won ? FLAG_WON : 0U) | (score->with_partner ? FLAG_WITH_PARTNER : 0U) |
                         (score->named ? FLAG_NAMED : 0U) | (score->chosen_seed ? FLAG_CHOSEN_SEED : 0U) |
                         (score->least ? FLAG_LEAST : 0U),
                     1);
        write_number(writer, (uint64_t)score->slowdown, 1);
        write_text(writer, score->name.text);
        write_text(writer, score->campaign.text);
        write_number(writer, (uint64_t)score->retries, 4);
        write_number(writer, score->aids, 4);
    }
}

// It may be empty.
static Stamp read_stamp(ByteReader *reader)
{
    Stamp written;
    Stamp stamp = {""};
    read_text(reader, written.text, sizeof written.text);
    reader->failed |= written.text[0] && !stamp_parse(written.text, &stamp);
    return stamp;
}

static Score read_score(ByteReader *reader, int32_t version)
{
    Score score = {.league = read_league(reader, version)};
    score.run = read_stamp(reader);
    reader->failed |= !score.run.text[0];
    score.player = (int32_t)read_number(reader, 1);
    score.continues = read_count(reader, INT32_MAX);
    score.points = (int64_t)(read_number(reader, 8) & INT64_MAX);
    score.stage = (int32_t)read_number(reader, 1);
    const uint64_t flags = read_number(reader, 1);
    score.won = flags & FLAG_WON;
    score.with_partner = flags & FLAG_WITH_PARTNER;
    score.named = flags & FLAG_NAMED;
    score.slowdown = (int32_t)read_number(reader, 1);
    read_text(reader, score.name.text, sizeof score.name.text);
    if (version >= 2) {
        score.chosen_seed = flags & FLAG_CHOSEN_SEED;
        score.least = flags & FLAG_LEAST;
        score.campaign = read_stamp(reader);
        score.retries = read_count(reader, INT32_MAX);
        score.aids = (uint32_t)read_number(reader, 4);
    }
    return score;
}

static void read_scores(ByteReader *reader, int32_t version, void *records)
{
    Scores found = {0};
    for (int32_t left = read_count(reader, RECORDS_MAX_COUNT); left > 0 && !reader->failed; left--) {
        const Score score = read_score(reader, version);
        if (!reader->failed) {
            ARRAY_PUSH(found, score);
        }
    }
    sort_items(found.items, found.count, sizeof(Score), compare_scores);
    if (found.count > 0) {
        scores_merge(records, &found);
    }
    free(found.items);
}

const RecordFile SCORE_FILE = {"scores.dat", {"IONWAKES", 2, "score file"}, count_scores, write_scores, read_scores};

bool scores_load(Scores *scores, const char *folder, Error *error)
{
    return record_file_load(&SCORE_FILE, scores, folder, error);
}

bool scores_save(Scores *scores, const char *folder, Error *error)
{
    return record_file_save(&SCORE_FILE, scores, folder, error);
}
