#include "audio_core.h"

#include "stream.h"

#include <SDL_mixer.h>
#include <assert.h>

enum { SEARCH_INTERVAL = 2000 }; // ms

static struct {
    uint32_t references;
    SDL_mutex *mutex;
    Mixer mixer;
    bool is_open;       // false only if even the dummy driver is missing
    bool has_device;    // a real one, as far as we know
    bool told_silent;   // what the pump last reported
    Uint64 search_at;   // ms
    SDL_Thread *closer; // not null during a change of device
    SDL_atomic_t closed;
} core;

Mixer *audio_core_lock(void)
{
    SDL_LockMutex(core.mutex);
    return &core.mixer;
}

void audio_core_unlock(void)
{
    SDL_UnlockMutex(core.mutex);
}

void audio_core_mix(PcmFrame block[BLOCK_FRAMES])
{
    mixer_render(audio_core_lock(), block);
    audio_core_unlock();
}

static void SDLCALL on_block(void *context, Uint8 *bytes, int size)
{
    (void)context;
    (void)size;
    assert(size == BLOCK_FRAMES * sizeof(PcmFrame)); // the output was opened with no changes allowed
    audio_core_mix((PcmFrame *)bytes);
}

// SDL_mixer calls this under its own lock, so the very next block is the one that lacks the music.
static void SDLCALL on_music_halted(void)
{
    audio_core_lock()->music.cut = true;
    audio_core_unlock();
}

// A driver may list nothing and still have a default device, but ALSA prints a page of errors at each failure. So only
// the first attempt is made blindly.
static bool open_driver(bool blindly)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return false;
    }
    if ((!blindly && SDL_GetNumAudioDevices(0) == 0) ||
        Mix_OpenAudioDevice(AUDIO_RATE, AUDIO_S16SYS, 2, BLOCK_FRAMES, NULL, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    Mix_SetPostMix(on_block, NULL);
    Mix_HookMusicFinished(on_music_halted);
    return true;
}

static void open_output(bool blindly)
{
    core.is_open = core.has_device = open_driver(blindly);
    if (!core.has_device) {
        SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
        core.is_open = open_driver(true);
        SDL_ResetHint(SDL_HINT_AUDIODRIVER);
    }
    core.search_at = SDL_GetTicks64() + SEARCH_INTERVAL;
}

static int SDLCALL close_output(void *context)
{
    (void)context;
    Mix_CloseAudio();
    SDL_AtomicSet(&core.closed, 1);
    return 0;
}

// Closing waits some 30 ms for the output to drain. That would drop two frames, so another thread does the waiting.
static void begin_search(void)
{
    core.search_at = SDL_GetTicks64() + SEARCH_INTERVAL;
    stream_suspend();
    SDL_AtomicSet(&core.closed, 0);
    core.closer = SDL_CreateThread(close_output, "close audio", NULL);
    if (!core.closer) {
        stream_resume();
    }
}

void audio_core_settle(void)
{
    if (core.closer) {
        SDL_WaitThread(core.closer, NULL);
        core.closer = NULL;
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        open_output(false);
        stream_resume();
    }
}

void audio_core_retain(void)
{
    if (core.references++ > 0) {
        return;
    }
    SDL_InitSubSystem(SDL_INIT_EVENTS); // or the queue would come and go with each audio driver
    core.mutex = SDL_CreateMutex();
    core.told_silent = false;
    mixer_init(&core.mixer);
    open_output(true);
}

void audio_core_release(void)
{
    assert(core.references > 0);
    if (--core.references > 0) {
        return;
    }
    audio_core_settle();
    if (core.is_open) {
        Mix_CloseAudio();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    Mix_Quit();
    SDL_DestroyMutex(core.mutex);
    SDL_FlushEvent(SDL_AUDIODEVICEREMOVED);
    SDL_QuitSubSystem(SDL_INIT_EVENTS);
}

bool audio_core_has_device(void)
{
    return core.has_device;
}

// SDL sends this event only for a device that is open, and goes on asking for blocks, as the dummy driver would.
void audio_core_handle_event(const SDL_Event *event)
{
    if (event->type == SDL_AUDIODEVICEREMOVED && !event->adevice.iscapture) {
        core.has_device = false;
    }
}

void audio_core_update(DxMessages *messages)
{
    if (core.references == 0) {
        return;
    }
    if (core.closer && SDL_AtomicGet(&core.closed)) {
        audio_core_settle();
    } else if (!core.closer && core.is_open && !core.has_device && SDL_GetTicks64() >= core.search_at) {
        begin_search();
    }
    messages->sound_lost = !core.has_device && !core.told_silent;
    messages->sound_found = core.has_device && core.told_silent;
    core.told_silent = !core.has_device;
}
