#include "sound_file.h"

#include "sound_length.h"

#include <string.h>

enum { LOWEST_RATE = 1000, HIGHEST_RATE = 384000 };
enum { ID3_HEADER_SIZE = 10, RIFF_HEADER_SIZE = 20 }; // the second up to the first chunk's data

static bool has_text(const FileData *data, size_t at, const char *text)
{
    return at + strlen(text) <= data->size && memcmp(data->bytes + at, text, strlen(text)) == 0;
}

// The start of a layer III frame.
static bool has_mp3_frame(const FileData *data, size_t at)
{
    return at + 2 <= data->size && data->bytes[at] == 0xFF && (data->bytes[at + 1] & 0xE6) == 0xE2;
}

// Editors of tags put an ID3 tag, or zeros where one was, before a file of any format.
static size_t skip_tags(const FileData *data)
{
    size_t at = 0;
    while (at < data->size) {
        const uint8_t *tag = data->bytes + at;
        if (*tag == 0) {
            at++;
        } else if (has_text(data, at, "ID3") && at + ID3_HEADER_SIZE <= data->size) {
            at += ID3_HEADER_SIZE +
                  (size_t)((tag[6] & 0x7F) << 21 | (tag[7] & 0x7F) << 14 | (tag[8] & 0x7F) << 7 | (tag[9] & 0x7F));
        } else {
            break;
        }
    }
    return at;
}

static bool is_named_mp3(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && SDL_strcasecmp(dot, ".mp3") == 0;
}

// Moves *at to where the format's own data begins.
static SoundFormat find_format(const FileData *data, bool named_mp3, size_t *at)
{
    const bool is_wave = has_text(data, *at, "RIFF") && has_text(data, *at + 8, "WAVE");
    const bool wraps_mp3 =
        is_wave && has_text(data, *at + 12, "fmt ") && has_text(data, *at + RIFF_HEADER_SIZE, "\x55");
    if (is_wave && !wraps_mp3) {
        return SOUND_WAV;
    }
    if (has_text(data, *at, "RIFF") && has_text(data, *at + 8, "RMIDdata")) {
        *at += RIFF_HEADER_SIZE;
    }
    if (has_text(data, *at, "MThd")) {
        return SOUND_MIDI;
    }
    if (has_text(data, *at, "OggS")) {
        return SOUND_OGG;
    }
    if (has_text(data, *at, "fLaC")) {
        return SOUND_FLAC;
    }
    // MP3 has no header, and may begin with anything. But any file may hold two bytes that look like a frame's.
    const bool surely_mp3 = named_mp3 || wraps_mp3 || has_text(data, 0, "ID3");
    while (surely_mp3 && *at < data->size && !has_mp3_frame(data, *at)) {
        ++*at;
    }
    return has_mp3_frame(data, *at) ? SOUND_MP3 : SOUND_OTHER;
}

void sound_file_adopt(FileData data, const char *name, SoundFile *file)
{
    *file = (SoundFile){.data = data};
    size_t start = skip_tags(&file->data);
    file->format = find_format(&file->data, is_named_mp3(name), &start);
    if (file->format != SOUND_OTHER && start > 0) {
        file->data.size -= start;
        memmove(file->data.bytes, file->data.bytes + start, file->data.size + 1);
    }
    if (file->format == SOUND_MIDI) {
        FileData original = file->data;
        if (!midi_rewrite(original.bytes, original.size, 1, &file->data, &file->first_note)) {
            file->format = SOUND_BAD_MIDI;
        }
        file_data_free(&original);
    }
}

bool sound_file_read(const char *path, SoundFile *file, Error *error)
{
    FileData data;
    if (!file_read(path, LARGEST_SOUND_FILE, &data, error)) {
        return false;
    }
    sound_file_adopt(data, path, file);
    return true;
}

static SDL_RWops *reader_of(const SoundFile *file)
{
    return SDL_RWFromConstMem(file->data.bytes, (int)file->data.size);
}

Mix_Music *sound_file_open_decoder(const SoundFile *file)
{
    const bool is_decoded_elsewhere =
        file->format == SOUND_WAV || file->format == SOUND_MIDI || file->format == SOUND_BAD_MIDI;
    Mix_Music *decoder = is_decoded_elsewhere ? NULL : Mix_LoadMUS_RW(reader_of(file), 1);
    if (decoder && !(Mix_MusicDuration(decoder) > 0)) {
        Mix_FreeMusic(decoder);
        return NULL;
    }
    return decoder;
}

double sound_file_duration(const SoundFile *file)
{
    Mix_Music *decoder = sound_file_open_decoder(file);
    const double seconds = decoder ? Mix_MusicDuration(decoder) : 0;
    Mix_FreeMusic(decoder);
    return seconds;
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
    *sample =
        (Sample){trimmed ? trimmed : work.buf, (uint32_t)((size_t)work.len_cvt / sizeof(PcmFrame)), .rate = spec->freq};
    return true;
}

static bool decode_wav(const SoundFile *file, Sample *sample)
{
    SDL_AudioSpec spec;
    Uint8 *bytes;
    Uint32 size;
    if (!SDL_LoadWAV_RW(reader_of(file), 1, &spec, &bytes, &size)) {
        return false;
    }
    const bool converted = convert(&spec, bytes, size, sample);
    SDL_FreeWAV(bytes);
    return converted;
}

// SDL_mixer decodes into the format of its output, which is a Sample's.
bool sound_file_decode_music(const SoundFile *file, Sample *sample)
{
    Mix_Chunk *chunk =
        sound_length_is_credible(file, sound_file_duration(file)) ? Mix_LoadWAV_RW(reader_of(file), 1) : NULL;
    const bool decoded = chunk && chunk->alen >= sizeof(PcmFrame);
    if (decoded) {
        *sample = (Sample){(PcmFrame *)chunk->abuf, chunk->alen / (uint32_t)sizeof(PcmFrame), .rate = AUDIO_RATE};
        chunk->allocated = 0; // the frames are ours now
    }
    Mix_FreeChunk(chunk);
    return decoded;
}

bool sound_file_decode(const SoundFile *file, Sample *sample)
{
    if (file->format == SOUND_WAV) {
        return decode_wav(file, sample);
    }
    const double seconds = sound_file_duration(file);
    return seconds > 0 && seconds <= LONGEST_COMPRESSED_EFFECT && sound_file_decode_music(file, sample);
}
