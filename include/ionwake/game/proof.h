// Proofs that a stage can be passed: a start, and input that clears it with no hit and no bomb.
//
// A proof is a replay with neither content nor hashes, so it is played against the content as it is today.
#pragma once

#include "ionwake/game/replay.h"

// Fills the input of a zeroed replay whose start is set, for one player. On failure, the error says where the ship
// could not get through, and the replay leads there.
bool proof_search(Replay *proof, const Content *content, Error *error);

ByteWriter proof_encode(const Replay *proof);
bool proof_decode(Replay *proof, const uint8_t *bytes, size_t size, Error *error);
