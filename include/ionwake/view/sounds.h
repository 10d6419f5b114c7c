// What should be heard in a tick. Sounds and music go by their names in the content; positions are field pixels.
#pragma once

#include "ionwake/engine/core/base.h"

enum { MAX_CUES = 24, MAX_HUMS = 6 };

typedef struct SoundPlace {
    float x, y;
    float vx, vy; // pixels a second
} SoundPlace;

// A sound that plays once.
typedef struct Cue {
    const char *sound;
    bool placed; // if not, it is the cockpit's own, and is heard whole wherever the ship is
    SoundPlace spot;
} Cue;

// A sound that loops for as long as a hum with its key is in the list.
typedef struct Hum {
    uint64_t key; // never 0
    const char *sound;
    SoundPlace spot;
    bool directed;
    float direction; // radians, clockwise from up
} Hum;

typedef struct Sounds {
    SoundPlace listener;
    const char *music;  // null for none
    int32_t duck_ticks; // for which the music should give way to something great that has just happened
    int32_t cue_count, hum_count;
    Cue cues[MAX_CUES];
    Hum hums[MAX_HUMS];
} Sounds;

// Each sound plays once in a tick, however often it is cued.
void sounds_cue(Sounds *sounds, Cue cue);
