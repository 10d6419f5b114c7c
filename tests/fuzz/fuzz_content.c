// Any text either fails with a message or makes a game that can be played.
#include "fuzz.h"

#include "support/stand_ins.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Error error = {0};
    Content *content = content_compile(&(Source){"fuzz.wake", (const char *)bytes, size}, 1, &error);
    if (content) {
        give_goalpost_masks(content);
        const Start start = {size, content->stages[0].number, .campaign = true, .players = 2, .power = 2};
        fuzz_play(content, &start, NULL, 0);
        content_free(content);
    } else if (!error.text[0]) {
        abort();
    }
    return 0;
}
