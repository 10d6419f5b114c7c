#include "audio_core.h"

#include "stream.h"

#include <SDL_mixer.h>
#include <assert.h>

enum { SEARCH_INTERVAL = 2000 }; // ms

static struct {
    uint32_t references;
    SDL_mutex *mutex;
    Mixer mixer;
    bool has_driver;  // false only if even the dummy driver is missing
    bool has_device;  // a real one, as far as we know
    bool told_silent; // what the pump last reported
    Uint64 search_at; // ms

    // Leaving one driver for another.
    void (*after_leaving)(void); // null at other times
    SDL_Thread *leaver;
    SDL_atomic_t has_left;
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

static bool open_mixer(void)
{
    if (Mix_OpenAudioDevice(AUDIO_RATE, AUDIO_S16SYS, 2, BLOCK_FRAMES, NULL, 0) != 0) {
        return false;
    }
    Mix_SetPostMix(on_block, NULL);
    Mix_HookMusicFinished(on_music_halted);
    stream_resume();
    return true;
}

static int SDLCALL close_driver(void *context)
{
    (void)context;
    Mix_CloseAudio();
    SDL_AudioQuit();
    SDL_AtomicSet(&core.has_left, 1);
    return 0;
}

// An output takes some 30 ms to drain, and SDL's ALSA driver up to 100 ms to end. The game would drop frames, so
// another thread does the waiting.
static void leave_driver(void (*after_leaving)(void))
{
    stream_suspend();
    core.after_leaving = after_leaving;
    SDL_AtomicSet(&core.has_left, 0);
    core.leaver = SDL_CreateThread(close_driver, "close audio", NULL);
    if (!core.leaver) {
        close_driver(NULL);
    }
}

static void finish_leaving(void)
{
    void (*next)(void) = core.after_leaving;
    core.after_leaving = NULL;
    SDL_WaitThread(core.leaver, NULL);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    next();
}

static void open_silence(void)
{
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
    core.has_driver = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    SDL_ResetHint(SDL_HINT_AUDIODRIVER);
    if (core.has_driver) {
        open_mixer();
    }
}

// A driver may list nothing and still have a default device, but ALSA prints a page of errors at each failure. So only
// the first attempt is made blindly.
static void open_device(bool blindly)
{
    core.search_at = SDL_GetTicks64() + SEARCH_INTERVAL;
    core.has_driver = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    core.has_device = core.has_driver && (blindly || SDL_GetNumAudioDevices(0) != 0) && open_mixer();
    if (!core.has_driver) {
        open_silence();
    } else if (!core.has_device) {
        leave_driver(open_silence);
    }
}

static void search_for_device(void)
{
    open_device(false);
}

void audio_core_settle(void)
{
    while (core.after_leaving) {
        finish_leaving();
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
    open_device(true);
}

void audio_core_release(void)
{
    assert(core.references > 0);
    if (--core.references > 0) {
        return;
    }
    audio_core_settle();
    if (core.has_driver) {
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
    if (core.after_leaving) {
        if (SDL_AtomicGet(&core.has_left)) {
            finish_leaving();
        }
    } else if (core.has_driver && !core.has_device && SDL_GetTicks64() >= core.search_at) {
        leave_driver(search_for_device);
    }
    messages->sound_lost = !core.has_device && !core.told_silent;
    messages->sound_found = core.has_device && core.told_silent;
    core.told_silent = !core.has_device;
}
