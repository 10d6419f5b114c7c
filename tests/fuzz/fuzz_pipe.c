// Any bytes are read as what a piped pilot says. Each line is taken or named as faulty, and asks for no practice help.
#include "fuzz.h"

#include "tool.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    PipeInput pipe = {fopen("fuzzed-pipe.txt", "w+b"), .players = 1 + (int32_t)(size % 2)};
    if (!pipe.stream || fwrite(bytes, 1, size, pipe.stream) != size || fseek(pipe.stream, 0, SEEK_SET) != 0) {
        abort();
    }
    TickInput input;
    Error error = {""};
    PipeStatus status = PIPE_READ;
    while ((status = pipe_input_read(&pipe, &input, &error)) == PIPE_READ) {
        if (input.players[0].request != REQUEST_NONE || input.players[1].request != REQUEST_NONE) {
            abort();
        }
    }
    if (status == PIPE_FAULTY && !strstr(error.text, "line ")) {
        abort();
    }
    (void)fclose(pipe.stream);
    return 0;
}
