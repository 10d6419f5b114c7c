// Any bytes, as scores and as progress. Whatever is taken from them obeys the rules of a table, comes back the same
// from a save, and is unchanged by being merged or added again.
#include "fuzz.h"

#include "support/record_bytes.h"

#include <stdlib.h>
#include <string.h>

static void require(bool condition)
{
    if (!condition) {
        abort();
    }
}

// Frees `other`.
static void require_same(ByteWriter saved, ByteWriter other)
{
    require(saved.size == other.size && memcmp(saved.bytes, other.bytes, saved.size) == 0);
    free(other.bytes);
}

static void check_table(const ScoreTable *table)
{
    require(table->count > 0 && table->count <= TABLE_ROWS);
    for (int32_t i = 0; i < table->count; i++) {
        for (int32_t j = 0; j < i; j++) {
            const Score *above = &table->rows[j], *below = &table->rows[i];
            require(score_merit(above) >= score_merit(below) && !score_is_same(above, below));
            require(!above->campaign.text[0] || above->player != below->player ||
                    strcmp(above->campaign.text, below->campaign.text) != 0);
        }
    }
}

static void check_scores(ByteWriter file)
{
    Scores scores = {0}, reread = {0}, added = {0};
    Error error;
    (void)scores_decode(&scores, file.bytes, file.size, &error);
    const ByteWriter saved = scores_encode(&scores);
    require(scores_decode(&reread, saved.bytes, saved.size, &error));
    scores_merge(&reread, &scores);
    for (int32_t i = scores.count - 1; i >= 0; i--) {
        const ScoreTable table = scores_table(&scores, &scores.items[i].league);
        check_table(&table);
        scores_add(&added, &scores.items[i]);
    }
    require_same(saved, scores_encode(&reread));
    require_same(saved, scores_encode(&added));
    free(saved.bytes);
    free(scores.items);
    free(reread.items);
    free(added.items);
}

static void check_progress(ByteWriter file)
{
    PlayerProgress progress = {0}, reread = {0};
    Error error;
    (void)progress_decode(&progress, file.bytes, file.size, &error);
    const ByteWriter saved = progress_encode(&progress);
    require(progress_decode(&reread, saved.bytes, saved.size, &error));
    require(progress_decode(&reread, saved.bytes, saved.size, &error));
    for (int32_t i = 0; i < progress.splits.count; i++) {
        progress_add_splits(&reread, &progress.splits.items[i], 1);
    }
    for (int32_t i = 0; i < progress.reached.count; i++) {
        require(!progress_add_reach(&reread, &progress.reached.items[i]));
    }
    for (int32_t i = 0; i < progress.bests.count; i++) {
        require(!progress_add_best(&reread, &progress.bests.items[i]));
    }
    require_same(saved, progress_encode(&reread));
    free(saved.bytes);
    progress_free(&progress);
    progress_free(&reread);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const ByteWriter file = fuzz_sealed(bytes, size);
    check_scores(file);
    check_progress(file);
    free(file.bytes);
    return 0;
}
