// Content that compiles in a moment, for tests in which the game itself does not matter.
#pragma once

#include "ionwake/game/content.h"
#include "support/whole_file.h"

#include <stdlib.h>
#include <string.h>

#define SMALL_STAGE "stage first { number 1\n checkpoint a { spawn gunner, at 240, 100; wait 600s } }\n"

// The tests' arena, and then the text as stages.wake.
static inline Content *small_content(const char *text)
{
    const ByteWriter arena = whole_file(SOURCE_DIR "/tests/game/arena.wake");
    const Source sources[] = {{"arena.wake", (const char *)arena.bytes, .size = arena.size},
                              {"stages.wake", text, .size = strlen(text)}};
    Error error;
    Content *content = content_compile(sources, COUNT_OF(sources), &error);
    free(arena.bytes);
    if (!content) {
        (void)fprintf(stderr, "%s\n", error.text);
        abort();
    }
    return content;
}
