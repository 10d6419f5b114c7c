// The game's sound, heard through SDL's disk driver.
//
// The driver writes into a small pipe, so the audio thread can never get more than 0.1 s ahead of what the test has
// heard. Sound thus keeps step with the ticks on a machine of any speed.
#pragma once

#include "audio/audio.h"
#include "audio_block.h"
#include "ionwake/platform/files.h"
#include "ionwake/run/run.h"
#include "ionwake/view/scene.h"
#include "support/recording.h"

#define SOUND_TEST(test) cmocka_unit_test_setup_teardown(test, sound_set_up, sound_tear_down)

enum { TONE_PEAK = 8000, LATENCY_TICKS = 7 };

typedef struct Game {
    Content *content;
    Run *run;
    Scene *scene;
    Audio *audio;
    Notices notices;
} Game;

extern Game game;

// Makes a new working folder, with assets/ linking to each shipped sound and an empty user/music/.
int sound_set_up(void **state);
int sound_tear_down(void **state);
// Call once the files are in place.
void sound_open(void);

// A WAV file of one frequency, whatever its name. It takes the place of any link that is there.
void write_tone(const char *path, double hertz, double peak, double seconds);

// On insane, at full power.
void fight_start(const char *checkpoint);
// One tick, silently, of a player who sways from side to side and fires, and never runs out of ships.
const Sounds *fight_step(void);

// Adds these ticks' output to the recording, with the track playing; null is none.
void hear(const char *track, int32_t ticks);
// All that was heard since the last call. It is good until more is heard.
Recording take_recording(void);

// One tick of the run and its scene, unheard.
void step_game(TickInput input);
