#include "ionwake/platform/sound_check.h"

#include "dx/audio_core.h"
#include "dx/sound_file.h"

#include <stdlib.h>
#include <string.h>

typedef struct SoundTest {
    SoundFile file;
    const char *name;
    bool is_music, is_thorough;
    SoundFacts *facts;
} SoundTest;

static bool decodes_whole(const SoundTest *test)
{
    enum { FAINTEST = 8 }; // of 32,767; dither stays below it
    Sample sample = {0};
    const bool decoded = sound_file_decode(&test->file, &sample);
    uint32_t quiet = 0;
    while (quiet < sample.length && abs(sample.frames[quiet].left) + abs(sample.frames[quiet].right) < FAINTEST) {
        quiet++;
    }
    *test->facts = (SoundFacts){sample.length * (int64_t)sizeof(PcmFrame), .is_silent = quiet == sample.length};
    SDL_free(sample.frames);
    return decoded;
}

static bool refuse(const SoundTest *test, Error *error)
{
    return error_set(error, "%s: is damaged, or is not a WAV file, nor Ogg Vorbis, Opus, %s", test->name,
                     test->is_music ? "MP3, FLAC or MIDI" : "MP3 or FLAC");
}

static bool check_compressed(const SoundTest *test, Error *error)
{
    const double seconds = sound_file_duration(&test->file);
    if (seconds <= 0 || test->is_music) {
        return seconds > 0 || refuse(test, error);
    }
    if (seconds > LONGEST_COMPRESSED_EFFECT) {
        return error_set(error, "%s: lasts %.1f s, and an effect that is not WAV may last at most %d s", test->name,
                         seconds, LONGEST_COMPRESSED_EFFECT);
    }
    test->facts->memory = (int64_t)(seconds * AUDIO_RATE) * (int64_t)sizeof(PcmFrame);
    test->facts->is_hearsay = true;
    return !test->is_thorough || decodes_whole(test) || refuse(test, error);
}

static bool check_format(const SoundTest *test, Error *error)
{
    switch (test->file.format) {
    case SOUND_OGG:
    case SOUND_MP3:
    case SOUND_FLAC: {
        audio_core_retain_for_decoding();
        const bool playable = check_compressed(test, error);
        audio_core_release();
        return playable;
    }
    case SOUND_WAV:
        return decodes_whole(test) || refuse(test, error);
    case SOUND_MIDI:
        return test->is_music || error_set(error, "%s: is MIDI, which can be music but not an effect", test->name);
    case SOUND_BAD_MIDI:
        return error_set(error, "%s: is MIDI that is damaged, has no notes or has over 128 tracks", test->name);
    default:
        return refuse(test, error);
    }
}

static bool check(const FileData *file, SoundTest test, Error *error)
{
    const FileData copy = {memcpy(memory_alloc(file->size + 1, 1), file->bytes, file->size), file->size};
    sound_file_adopt(copy, test.name, &test.file);
    *test.facts = (SoundFacts){(int64_t)file->size, .is_midi = test.file.format == SOUND_MIDI};
    const bool playable = check_format(&test, error);
    file_data_free(&test.file.data);
    return playable;
}

bool sound_measure(const FileData *file, const char *name, bool is_music, SoundFacts *facts, Error *error)
{
    return check(file, (SoundTest){.name = name, .is_music = is_music, .facts = facts}, error);
}

bool sound_check(const FileData *file, const char *name, bool is_music, SoundFacts *facts, Error *error)
{
    return check(file, (SoundTest){.name = name, .is_music = is_music, .is_thorough = true, .facts = facts}, error);
}
