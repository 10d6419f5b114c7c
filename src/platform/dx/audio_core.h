// The one sound output, which every audio object holds a reference on, and the lock around its mixer.
//
// When SDL reports that an output was removed, the core opens the default one again, and tells nobody unless that
// fails. With no device, SDL's dummy driver stands in, so that sounds still load, play and end. That driver hears of no
// new devices, so every two seconds the core closes it and looks for a real one.
#pragma once

#include "ionwake/platform/dx/window.h"
#include "mixer.h"

#include <SDL.h>

void audio_core_retain(void);
// For a caller that needs SDL_mixer's decoders and plays nothing: if it is the first, no device is opened.
void audio_core_retain_for_decoding(void);
void audio_core_release(void);
bool audio_core_has_device(void);

// Never call a Mix_ function between these two: the audio thread takes SDL_mixer's lock first and then this one.
Mixer *audio_core_lock(void);
void audio_core_unlock(void);
// The mixer's clock.
int64_t audio_core_now(void);

// Finishes any change of device that is under way, so that SDL_mixer may be called.
void audio_core_settle(void);
// Takes such a change a step further if that needs no waiting. For the calls with which a program may wait for the end
// of a sound without pumping messages, since the clock stands still between two devices.
void audio_core_keep_going(void);

// The audio thread's work: adds the effects to a block in which SDL_mixer has put the music.
void audio_core_mix(PcmFrame block[BLOCK_FRAMES]);

// dx_PumpMessages calls the first for each event, and then the second, which sets sound_lost and sound_found.
void audio_core_handle_event(const SDL_Event *event);
void audio_core_update(DxMessages *messages);
