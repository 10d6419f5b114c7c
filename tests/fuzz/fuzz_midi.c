// Any bytes are read as a MIDI file. Whatever is accepted comes out in a form that is accepted in its turn,
// and can be read in order of time.
#include "fuzz.h"

#include "midi.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    FileData plain, again;
    MidiNote note;
    if (midi_rewrite(bytes, size, 1, &plain, &note)) {
        if (!midi_rewrite(plain.bytes, plain.size, 1, &again, &note)) {
            abort();
        }
        const int64_t length = midi_length(&plain).frames;
        if (midi_next_boundary(&plain, length / 2, BOUNDARY_MEASURE) > length) {
            abort();
        }
        file_data_free(&again);
        file_data_free(&plain);
    }
    return 0;
}
