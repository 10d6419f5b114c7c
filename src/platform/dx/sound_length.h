// Whether a compressed sound can be believed about its length.
//
// SDL_mixer decodes a file to its real end, whatever its header says, and a few kilobytes of silence can stand for
// hours. So before a sound is decoded whole, all that looks like a block of it is counted, each at its longest.
#pragma once

#include "sound_file.h"

// False if an Ogg, MP3 or FLAC file may last more than five minutes beyond four times the seconds that it claims. That
// margin is what the count needs to pass every honest file.
bool sound_length_is_credible(const SoundFile *file, double claimed);
