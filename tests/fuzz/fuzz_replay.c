// Any bytes either fail with a message or make a replay that can be played.
#include "fuzz.h"

#include "ionwake/game/replay.h"

#include <stdlib.h>

enum { CHECKSUM_SIZE = 8 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    // With a checksum that is always right, every change reaches the decoder.
    const size_t body = size > CHECKSUM_SIZE ? size - CHECKSUM_SIZE : 0;
    ByteWriter file = {0};
    write_bytes(&file, bytes, body);
    write_number(&file, hash_bytes(bytes, body), CHECKSUM_SIZE);
    file.bytes = memory_resize(file.bytes, file.size, 1); // no slack, so that the sanitizer sees a read past the end

    Replay replay;
    Error error = {0};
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
