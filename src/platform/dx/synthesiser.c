#include "synthesiser.h"

#include "ionwake/platform/dx/dmusic.h"

#include <stdlib.h>
#include <string.h>

enum { LOUDEST_DITHER = 4 };

static FilePath sound_font; // empty to leave the choice to the system

// SDL_mixer accepts any file as a sound font, even half of one.
static bool is_sound_font(const char *path)
{
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    if (!file) {
        return false;
    }
    const bool is_riff = SDL_ReadBE32(file) == 0x52494646; // "RIFF"
    const bool is_whole = (Sint64)SDL_ReadLE32(file) + 8 <= SDL_RWsize(file);
    const bool is_font = SDL_ReadBE32(file) == 0x7366626B; // "sfbk"
    SDL_RWclose(file);
    return is_riff && is_whole && is_font;
}

DX_HRESULT dx_SetSoundFont(const char *path)
{
    if (path &&
        (strlen(path) >= sizeof sound_font.text || strpbrk(path, SOUND_FONT_SEPARATORS) || !is_sound_font(path))) {
        return DX_DMUS_E_LOADER_FAILEDOPEN;
    }
    SDL_strlcpy(sound_font.text, path ? path : "", sizeof sound_font.text);
    return DX_S_OK;
}

const char *synthesiser_sound_fonts(void)
{
    const char *chosen = sound_font.text[0] ? sound_font.text : SDL_getenv("SDL_SOUNDFONTS");
    return chosen && *chosen ? chosen : Mix_GetSoundFonts();
}

// SDL_mixer has one setting for both its system's sound font and ours, so this returns the old value for restore_font.
static char *choose_font(void)
{
    const char *system_font = Mix_GetSoundFonts();
    char *saved = system_font ? text_copy(system_font) : NULL;
    const char *chosen = synthesiser_sound_fonts();
    if (chosen != system_font) {
        Mix_SetSoundFonts(chosen);
    }
    return saved;
}

static void restore_font(char *saved)
{
    Mix_SetSoundFonts(saved);
    free(saved);
}

Mix_Music *synthesiser_open_decoder(const SoundFile *file, float gain)
{
    FileData notes;
    MidiNote first_note;
    if (!midi_rewrite(file->data.bytes, file->data.size, gain, &notes, &first_note)) {
        return NULL;
    }
    char *saved = choose_font();
    Mix_Music *decoder = Mix_LoadMUS_RW(SDL_RWFromConstMem(notes.bytes, (int)notes.size), 1);
    restore_font(saved);
    file_data_free(&notes); // each synthesiser has read it all by now
    return decoder;
}

bool synthesiser_is_audible(const PcmFrame *frames, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (abs(frames[i].left) > LOUDEST_DITHER || abs(frames[i].right) > LOUDEST_DITHER) {
            return true;
        }
    }
    return false;
}

Synthesiser synthesiser_try(MidiNote note)
{
    const uint8_t control = (uint8_t)(0xB0 | note.channel), program = (uint8_t)(0xC0 | note.channel);
    const uint8_t note_on = (uint8_t)(0x90 | note.channel);
    // clang-format off
    const uint8_t bytes[] = {
        'M', 'T', 'h', 'd', 0, 0, 0, 6, 0, 0, 0, 1, 0, 96, // one track, 192 ticks a second
        'M', 'T', 'r', 'k', 0, 0, 0, 19,
        0, control, 0, note.bank,
        0, program, note.program,
        0, note_on, note.key, 127,
        96, note_on, note.key, 0, // a velocity of 0 ends it
        0, 0xFF, 0x2F, 0,
    };
    // clang-format on
    char *saved = choose_font();
    Mix_Chunk *chunk = Mix_LoadWAV_RW(SDL_RWFromConstMem(bytes, sizeof bytes), 1);
    restore_font(saved);
    if (!chunk) { // a system's own synthesiser hands over no samples
        return strcmp(SDL_GetPlatform(), "Windows") == 0 ? SYNTHESISER_WINDOWS : SYNTHESISER_SYSTEM;
    }
    const bool audible = synthesiser_is_audible((const PcmFrame *)chunk->abuf, chunk->alen / sizeof(PcmFrame));
    Mix_FreeChunk(chunk);
    return audible ? SYNTHESISER_MIXED : SYNTHESISER_NONE;
}
