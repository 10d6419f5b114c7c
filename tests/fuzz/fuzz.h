// What the fuzz targets share. Each is a libFuzzer target; other builds give it a main that runs the files it is named.
#pragma once

#include "ionwake/engine/core/envelope.h"
#include "ionwake/game/world.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

// Plays a few seconds, as the game does, with the scene watching. Past the given inputs it mashes the controls.
// Aborts if a copy of the World, played without events, comes to differ.
void fuzz_play(const Content *content, const Start *start, const TickInput *inputs, int32_t count);
// With its last bytes made the right checksum, so that every change reaches the decoder. Free its bytes.
ByteWriter fuzz_sealed(const uint8_t *bytes, size_t size);
