// Any bytes, as scores and as progress: whatever is taken from them can be saved and read again.
#include "fuzz.h"

#include "ionwake/storage/records.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const ByteWriter file = fuzz_sealed(bytes, size);
    Scores scores = {0};
    PlayerProgress progress = {0};
    Error error;
    (void)scores_decode(&scores, file.bytes, file.size, &error);
    (void)progress_decode(&progress, file.bytes, file.size, &error);
    const int32_t count = scores.count + progress.reached.count + progress.bests.count;
    const ByteWriter saved_scores = scores_encode(&scores);
    const ByteWriter saved_progress = progress_encode(&progress);
    if (!scores_decode(&scores, saved_scores.bytes, saved_scores.size, &error) ||
        !progress_decode(&progress, saved_progress.bytes, saved_progress.size, &error) ||
        scores.count + progress.reached.count + progress.bests.count != count) {
        abort();
    }
    free(saved_scores.bytes);
    free(saved_progress.bytes);
    free(file.bytes);
    free(scores.items);
    progress_free(&progress);
    return 0;
}
