// Any bytes go through our own readers of a JPEG's headers and of a compressed sound's blocks.
#include "fuzz.h"

#include "ionwake/platform/image_file.h"
#include "ionwake/platform/png.h"
#include "sound_length.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const SoundFormat FORMATS[] = {SOUND_OGG, SOUND_MP3, SOUND_FLAC};
    FileData file = {memcpy(memory_alloc(size, 1), bytes, size), size};
    int32_t width = 0;
    int32_t height = 0;
    Error error;
    if (image_file_measure(&file, "a", &width, &height, &error) && int_max(width, height) > PNG_MAX_SIDE) {
        abort();
    }
    for (int32_t i = 0; i < COUNT_OF(FORMATS); i++) {
        if (!sound_length_is_credible(&(SoundFile){.data = file, .format = FORMATS[i]}, 1e15)) {
            abort();
        }
    }
    file_data_free(&file);
    return 0;
}
