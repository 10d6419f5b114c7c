#include "audio_core.h"

#include "stream.h"

#include <SDL_mixer.h>
#include <assert.h>

enum { SEARCH_INTERVAL = 2000, TRIAL_TIME = 1000 }; // ms
// A device may open and then fail at once. After more removals in a row than this, it counts as none until it has
// lasted for TRIAL_TIME.
enum { MOST_REMOVALS = 4 };
// A browser mixes between frames, on their thread, and so must be given more at a time. It has no threads for SDL's
// dummy driver, but its own output is always there. That is never closed, since a new one would be silent until the
// player's next gesture.
#ifdef __EMSCRIPTEN__
enum { BLOCKS_AT_ONCE = 4, STAYS_OPEN = 1 };
#define SILENT_DRIVER "emscripten"
#else
enum { BLOCKS_AT_ONCE = 1, STAYS_OPEN = 0 };
#define SILENT_DRIVER "dummy"
#endif

static struct {
    uint32_t references;
    SDL_mutex *mutex;
    Mixer mixer;
    bool has_driver;  // false only if even the dummy driver is missing
    bool has_device;  // the last attempt to open a real one succeeded
    bool removed;     // SDL has since reported a removal that may be this device's
    int32_t removals; // since a device last stayed for TRIAL_TIME
    bool told_silent; // what the pump last reported
    Uint64 opened_at; // ms; the time of that last attempt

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

int64_t audio_core_now(void)
{
    const int64_t now = audio_core_lock()->clock;
    audio_core_unlock();
    return now;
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
    assert(size == sizeof(PcmFrame) * BLOCK_FRAMES * BLOCKS_AT_ONCE); // the output was opened with no changes allowed
    for (ptrdiff_t i = 0; i < BLOCKS_AT_ONCE; i++) {
        audio_core_mix((PcmFrame *)bytes + i * BLOCK_FRAMES);
    }
}

// SDL_mixer calls this under its own lock, so the very next block is the one that lacks the music.
static void SDLCALL on_music_halted(void)
{
    audio_core_lock()->music.cut = true;
    audio_core_unlock();
}

// sdl2-compat, which is SDL2's interface on top of SDL3, numbers its releases from x.y.50 up.
static bool runs_on_sdl3(void)
{
    SDL_version version;
    SDL_GetVersion(&version);
    return version.patch >= 50;
}

static bool open_mixer(bool is_device)
{
    if (Mix_OpenAudioDevice(AUDIO_RATE, AUDIO_S16SYS, 2, BLOCKS_AT_ONCE * BLOCK_FRAMES, NULL, 0) != 0) {
        return false;
    }
    Mix_SetPostMix(on_block, NULL);
    Mix_HookMusicFinished(on_music_halted);
    core.has_device = is_device;
    stream_resume();
    return true;
}

static int SDLCALL close_driver(void *context)
{
    (void)context;
    Mix_CloseAudio();
    if (!runs_on_sdl3()) { // whose event pump reads the driver's state, so that only the main thread may end it
        SDL_AudioQuit();
    }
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
    SDL_FlushEvent(SDL_AUDIODEVICEREMOVED);
    core.removed = false;
    next();
}

static void open_silence(void)
{
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, SILENT_DRIVER, SDL_HINT_OVERRIDE);
    core.has_driver = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    SDL_ResetHint(SDL_HINT_AUDIODRIVER);
    if (core.has_driver) {
        open_mixer(false);
    }
}

// A driver may list nothing and still have a default device, but ALSA prints a page of errors at each failure. So only
// the first attempt is made blindly.
static void open_device(bool blindly)
{
    core.opened_at = SDL_GetTicks64();
    core.has_driver = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    core.has_device = core.has_driver && (blindly || SDL_GetNumAudioDevices(0) != 0) && open_mixer(true);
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

// Returns whether this is the first reference.
static bool add_reference(void)
{
    if (core.references++ > 0) {
        return false;
    }
    core.references += STAYS_OPEN;
    SDL_InitSubSystem(SDL_INIT_EVENTS); // or the queue would come and go with each audio driver
    core.mutex = SDL_CreateMutex();
    core.has_device = core.removed = core.told_silent = false;
    core.removals = 0;
    mixer_init(&core.mixer);
    return true;
}

void audio_core_retain(void)
{
    if (add_reference()) {
        open_device(true);
    }
}

void audio_core_retain_for_decoding(void)
{
    if (add_reference()) {
        open_silence();
    }
    audio_core_settle();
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

// SDL2 gives an output that is not open the number 0. sdl2-compat gives that number to the open one too.
void audio_core_handle_event(const SDL_Event *event)
{
    if (event->type == SDL_AUDIODEVICEREMOVED && !event->adevice.iscapture) {
        core.removed |= event->adevice.which != 0 || runs_on_sdl3();
    }
}

static bool keeps_failing(void)
{
    return core.removals > MOST_REMOVALS;
}

static void look_after_device(void)
{
    const Uint64 age = SDL_GetTicks64() - core.opened_at;
    if (core.has_device && core.removed) {
        core.removals += !keeps_failing();
        if (keeps_failing()) {
            core.has_device = false;
        } else {
            leave_driver(search_for_device);
        }
    } else if (core.has_device && age >= TRIAL_TIME) {
        core.removals = 0;
    } else if (!core.has_device && core.has_driver && age >= SEARCH_INTERVAL) {
        leave_driver(search_for_device);
    }
}

void audio_core_keep_going(void)
{
    if (core.after_leaving && SDL_AtomicGet(&core.has_left)) {
        finish_leaving();
    }
    stream_follow_route();
}

void audio_core_update(DxMessages *messages)
{
    if (core.references == 0) {
        return;
    }
    if (!core.after_leaving) {
        look_after_device();
    }
    audio_core_keep_going();
    const bool silent = !core.has_device || keeps_failing();
    messages->sound_lost = silent && !core.told_silent;
    messages->sound_found = !silent && core.told_silent;
    core.told_silent = silent;
}
