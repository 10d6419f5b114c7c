// Any bytes either fail with a message, or give source that compiles and can be played, or breaks a stated limit.
#include "fuzz.h"

#include "bulletml/bulletml.h"
#include "support/stand_ins.h"

#include <stdlib.h>
#include <string.h>

// What imported source takes from the game's own content.
static const char NEEDS[] = "model needle { image \"a\" }  model bomber { image \"a\" }  music boss { file \"a\" }\n"
                            "bullet orb { sprite needle  radius 3  strength 9 }\n";

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static ByteWriter arena;
    arena = arena.bytes ? arena : whole_file(SOURCE_DIR "/tests/game/arena.wake");
    ByteWriter source;
    Error error = {""};
    if (bulletml_translate("fuzz.xml", (const char *)bytes, size, NULL, &source, &error)) {
        const Source sources[] = {
            {"arena", (const char *)arena.bytes, .size = arena.size},
            {"needs", NEEDS, sizeof NEEDS - 1, .overlay = true},
            {"pattern", (const char *)source.bytes, source.size - 1, .overlay = true},
        };
        Content *content = content_compile(sources, COUNT_OF(sources), &error);
        if (content) {
            fuzz_play(content, &(Start){size, .stage = 1, .players = 1}, NULL, 0);
        } else if (!strstr(error.text, "the limit is")) {
            (void)fprintf(stderr, "%s\n%s", error.text, source.bytes);
            abort();
        }
        content_free(content);
    } else if (!error.text[0]) {
        abort();
    }
    free(source.bytes);
    return 0;
}
