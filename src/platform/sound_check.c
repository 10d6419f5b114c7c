#include "ionwake/platform/sound_check.h"

#include "dx/audio_core.h"
#include "dx/sound_file.h"

static bool decodes_whole(const SoundFile *file)
{
    Sample sample = {0};
    const bool decoded = sound_file_decode(file, &sample);
    SDL_free(sample.frames);
    return decoded;
}

static bool refuse(const char *path, bool is_music, Error *error)
{
    return error_set(error, "%s: is damaged, or is not a WAV file, nor Ogg Vorbis, Opus, %s", path,
                     is_music ? "MP3, FLAC or MIDI" : "MP3 or FLAC");
}

static bool check_compressed(const SoundFile *file, const char *path, bool is_music, Error *error)
{
    const double seconds = sound_file_duration(file);
    if (!is_music && seconds > LONGEST_COMPRESSED_EFFECT) {
        return error_set(error, "%s: lasts %.1f s, and an effect that is not WAV may last at most %d s", path, seconds,
                         LONGEST_COMPRESSED_EFFECT);
    }
    return (is_music ? seconds > 0 : decodes_whole(file)) || refuse(path, is_music, error);
}

bool sound_check(const char *path, bool is_music, Error *error)
{
    SoundFile file;
    if (!sound_file_read(path, &file, error)) {
        return false;
    }
    bool playable = false;
    switch (file.format) {
    case SOUND_OGG:
    case SOUND_MP3:
    case SOUND_FLAC:
        audio_core_retain_for_decoding();
        playable = check_compressed(&file, path, is_music, error);
        audio_core_release();
        break;
    case SOUND_WAV:
        playable = decodes_whole(&file) || refuse(path, is_music, error);
        break;
    case SOUND_MIDI:
        playable = is_music || error_set(error, "%s: is MIDI, which can be music but not an effect", path);
        break;
    case SOUND_BAD_MIDI:
        error_set(error, "%s: is MIDI that is damaged, has no notes or has over 128 tracks", path);
        break;
    case SOUND_OTHER:
        refuse(path, is_music, error);
        break;
    }
    file_data_free(&file.data);
    return playable;
}
