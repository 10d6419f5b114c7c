// Any bytes either fail with a message or make a replay that can be played.
#include "fuzz.h"

#include "ionwake/game/replay.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const ByteWriter file = fuzz_sealed(bytes, size);

    Replay replay;
    Error error = {0};
    ReplaySummary whole;
    ReplaySummary glance;
    const bool glanced =
        replay_glance(&glance, file.bytes, file.size < REPLAY_HEAD_BYTES ? file.size : REPLAY_HEAD_BYTES);
    if (replay_summarise(&whole, file.bytes, file.size, &error) &&
        (!glanced || glance.ticks != whole.ticks || glance.label.score != whole.label.score)) {
        abort();
    }
    Content *content = replay_decode(&replay, file.bytes, file.size, &error);
    free(file.bytes);
    if (content) {
        fuzz_play(content, &replay.start, replay.inputs.items, replay.inputs.count);
        replay_free(&replay);
        content_free(content);
    } else if (!error.text[0]) {
        abort();
    }
    return 0;
}
