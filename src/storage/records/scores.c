#include "record_file.h"

#include <stdlib.h>
#include <string.h>

typedef enum Flag { FLAG_WON = 1, FLAG_WITH_PARTNER = 2, FLAG_NAMED = 4 } Flag;

// Of equal scores the earlier stands first, and of the same score twice the named one.
static int compare_scores(const void *first, const void *second)
{
    const Score *a = first;
    const Score *b = second;
    return IN_ORDER_OF(league_compare(&a->league, &b->league), compare_numbers(b->points, a->points),
                       strcmp(a->run.text, b->run.text), compare_numbers(a->player, b->player),
                       compare_numbers(a->continues, b->continues), compare_numbers(b->named, a->named));
}

bool score_is_same(const Score *a, const Score *b)
{
    return strcmp(a->run.text, b->run.text) == 0 && a->player == b->player && a->continues == b->continues;
}

static void tidy(Scores *scores)
{
    if (scores->count == 0) {
        return;
    }
    qsort(scores->items, (size_t)scores->count, sizeof(Score), compare_scores);
    int32_t kept = 1;
    for (int32_t i = 1, rows = 1; i < scores->count && kept < RECORDS_MAX_COUNT; i++) {
        const Score *score = &scores->items[i];
        const Score *above = &scores->items[kept - 1];
        rows = league_compare(&score->league, &above->league) == 0 ? rows : 0;
        if (rows == 0 || (rows < TABLE_ROWS && !score_is_same(score, above))) {
            scores->items[kept++] = *score;
            rows++;
        }
    }
    scores->count = kept;
}

ScoreTable scores_table(const Scores *scores, const League *league)
{
    ScoreTable table = {0};
    for (int32_t i = scores->count - 1; i >= 0; i--) {
        if (league_compare(&scores->items[i].league, league) == 0) {
            table = (ScoreTable){&scores->items[i], table.count + 1};
        }
    }
    return table;
}

bool scores_add(Scores *scores, const Score *score)
{
    ARRAY_PUSH(*scores, *score);
    tidy(scores);
    const ScoreTable table = scores_table(scores, &score->league);
    for (int32_t i = 0; i < table.count; i++) {
        if (score_is_same(&table.rows[i], score)) {
            return true;
        }
    }
    return false;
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
                         (score->named ? FLAG_NAMED : 0U),
                     1);
        write_number(writer, (uint64_t)score->slowdown, 1);
        write_text(writer, score->name.text);
    }
}

static Score read_score(ByteReader *reader)
{
    Score score = {0};
    Stamp run;
    read_league(reader, &score.league);
    read_text(reader, run.text, sizeof run.text);
    reader->failed |= !stamp_parse(run.text, &score.run);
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
    return score;
}

static void merge_scores(ByteReader *reader, void *records)
{
    Scores *scores = records;
    for (int32_t left = read_count(reader, RECORDS_MAX_COUNT); left > 0 && !reader->failed; left--) {
        const Score score = read_score(reader);
        if (!reader->failed) {
            ARRAY_PUSH(*scores, score);
        }
    }
    tidy(scores);
}

static const RecordFile RECORD_FILE = {"scores.dat", {"IONWAKES", 1, "score file"}, write_scores, merge_scores};

ByteWriter scores_encode(const Scores *scores)
{
    return record_file_encode(&RECORD_FILE, scores);
}

bool scores_decode(Scores *scores, const uint8_t *bytes, size_t size, Error *error)
{
    return record_file_decode(&RECORD_FILE, scores, (ByteReader){bytes, size, false}, error) == ENVELOPE_GOOD;
}

bool scores_load(Scores *scores, const char *folder, Error *error)
{
    return record_file_load(&RECORD_FILE, scores, folder, error);
}

bool scores_save(Scores *scores, const char *folder, Error *error)
{
    return record_file_save(&RECORD_FILE, scores, folder, error);
}
