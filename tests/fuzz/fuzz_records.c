// Any bytes, as scores and as progress: whatever is taken from them can be saved and read again.
#include "fuzz.h"

#include "ionwake/storage/records.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const ByteWriter file = fuzz_sealed(bytes, size);
    Scores scores = {0};
    Journal journal = {0};
    Error error;
    (void)scores_decode(&scores, file.bytes, file.size, &error);
    (void)journal_decode(&journal, file.bytes, file.size, &error);
    const int32_t count = scores.count + journal.reached.count + journal.bests.count;
    const ByteWriter saved_scores = scores_encode(&scores);
    const ByteWriter saved_journal = journal_encode(&journal);
    if (!scores_decode(&scores, saved_scores.bytes, saved_scores.size, &error) ||
        !journal_decode(&journal, saved_journal.bytes, saved_journal.size, &error) ||
        scores.count + journal.reached.count + journal.bests.count != count) {
        abort();
    }
    free(saved_scores.bytes);
    free(saved_journal.bytes);
    free(file.bytes);
    free(scores.items);
    journal_free(&journal);
    return 0;
}
