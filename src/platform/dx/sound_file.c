#include "sound_file.h"

#include "midi.h"

#include <SDL.h>
#include <string.h>

enum { FILE_LIMIT = 256 << 20, LOWEST_RATE = 1000, HIGHEST_RATE = 384000 };

bool sound_file_read(const char *path, FileData *file)
{
    Error error;
    return file_read(path, FILE_LIMIT, file, &error);
}

SoundFormat sound_file_format(const FileData *file)
{
    const uint8_t *bytes = file->bytes;
    if (file->size < 12) {
        return SOUND_UNKNOWN;
    }
    if (memcmp(bytes, "RIFF", 4) == 0 && memcmp(bytes + 8, "WAVE", 4) == 0) {
        return SOUND_WAV;
    }
    if (memcmp(bytes, "OggS", 4) == 0) {
        return SOUND_OGG;
    }
    if (memcmp(bytes, "ID3", 3) == 0 || (bytes[0] == 0xFF && (bytes[1] & 0xE6) == 0xE2)) { // a tag or a layer III frame
        return SOUND_MP3;
    }
    return midi_is_well_formed(bytes, file->size) ? SOUND_MIDI : SOUND_UNKNOWN;
}

// The rate stays as it is: the voice resamples anyway, and SDL's resampler is slow and puts a seam in loops.
static bool convert(const SDL_AudioSpec *spec, const Uint8 *bytes, Uint32 size, Sample *sample)
{
    SDL_AudioCVT work;
    if (spec->freq < LOWEST_RATE || spec->freq > HIGHEST_RATE ||
        SDL_BuildAudioCVT(&work, spec->format, spec->channels, spec->freq, AUDIO_S16SYS, 2, spec->freq) < 0) {
        return false;
    }
    size -= size % (Uint32)(SDL_AUDIO_BITSIZE(spec->format) / 8 * spec->channels);
    const uint64_t room = (uint64_t)size * (uint64_t)work.len_mult;
    work.buf = size > 0 && room <= INT32_MAX ? SDL_malloc((size_t)room) : NULL;
    if (!work.buf) {
        return false;
    }
    work.len = (int)size;
    memcpy(work.buf, bytes, size);
    if (SDL_ConvertAudio(&work) != 0) {
        SDL_free(work.buf);
        return false;
    }
    void *trimmed = SDL_realloc(work.buf, (size_t)work.len_cvt);
    *sample = (Sample){trimmed ? trimmed : work.buf, (uint32_t)((size_t)work.len_cvt / sizeof(PcmFrame)), spec->freq};
    return true;
}

bool sound_file_decode_wav(const FileData *file, Sample *sample)
{
    SDL_AudioSpec spec;
    Uint8 *bytes;
    Uint32 size;
    if (!SDL_LoadWAV_RW(SDL_RWFromConstMem(file->bytes, (int)file->size), 1, &spec, &bytes, &size)) {
        return false;
    }
    const bool converted = convert(&spec, bytes, size, sample);
    SDL_FreeWAV(bytes);
    return converted;
}
