#include "ionwake/platform/sound_check.h"

#include "dx/sound_file.h"

#include <SDL.h>

bool sound_check(const char *path, bool is_music, Error *error)
{
    FileData file;
    if (!sound_file_read(path, &file)) {
        return error_set(error, "%s: cannot be read", path);
    }
    const SoundFormat format = sound_file_format(&file);
    Sample sample = {0};
    const bool ok = format == SOUND_WAV ? sound_file_decode_wav(&file, &sample) : is_music && format != SOUND_UNKNOWN;
    SDL_free(sample.frames);
    file_data_free(&file);
    return ok || error_set(error, "%s: is damaged, or is not %s", path,
                           is_music ? "an Ogg, MP3, MIDI or WAV file" : "a WAV file");
}
