// Any text either fails with a message or makes a game that can be played. Text that begins with a space is a pack.
#include "fuzz.h"

#include "ionwake/game/mode.h"
#include "support/stand_ins.h"

#include <stdlib.h>

enum { MOST_MODES = 4 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Error error = {0};
    static ByteWriter base;
    base = base.bytes ? base : whole_file(SOURCE_DIR "/tests/support/everything.wake");
    const bool is_pack = size > 0 && bytes[0] == ' ';
    const Source sources[] = {{"base.wake", (const char *)base.bytes, .size = base.size},
                              {"fuzz.wake", (const char *)bytes, size, .overlay = is_pack}};
    Content *content = content_compile(sources + !is_pack, 1 + is_pack, &error);
    if (!content) { // a draft is read a little differently, with more faults to get over
        content_free(content_draft(sources + !is_pack, 1 + is_pack));
    }
    if (content) {
        give_goalpost_masks(content);
        const Start start = {size, is_pack ? 1 : content->stages[0].number, .campaign = true, .players = 2, .power = 2};
        fuzz_play(content, &start, NULL, 0);
        for (int32_t i = 0; i < int_min(content->mode_count, MOST_MODES); i++) {
            Start of_mode = start;
            start_choose_mode(&of_mode, &content->modes[i], 20270102);
            fuzz_play(content, &of_mode, NULL, 0);
        }
        content_free(content);
    } else if (!error.text[0]) {
        abort();
    }
    return 0;
}
