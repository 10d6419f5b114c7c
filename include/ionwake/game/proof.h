// Proofs that a stage can be passed: a start, and input that clears it with no hit and no bomb.
//
// A proof is a replay with neither content nor hashes, so it is played against the content as it is today.
#pragma once

#include "ionwake/game/replay.h"

// When a search must give up, by a clock of the caller's; with none, it never must.
typedef struct Deadline {
    int64_t (*now)(void);
    int64_t at;
} Deadline;

// Fills the input of a zeroed replay whose start is set, for one player. On failure, the error says where the ship
// could not get through, and the replay leads there.
bool proof_search(Replay *proof, const Content *content, Deadline deadline, Error *error);

// Searches for input that takes every ship from the World's tick to tick `until` with no hit and no bomb. On success,
// way[0] is the input for the World's tick.
bool proof_find_way(const World *world, const Content *content, int32_t until, Deadline deadline, TickInput *way);

ByteWriter proof_encode(const Replay *proof);
bool proof_decode(Replay *proof, const uint8_t *bytes, size_t size, Error *error);
