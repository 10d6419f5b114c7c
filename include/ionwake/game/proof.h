// Searches for a way through a game with no hit and no bomb: for a whole stage, as a proof that it can be passed, or
// for a few seconds, as practice's hint. A mission's proof is a way to its gold instead.
//
// A proof is a replay with neither content nor hashes, so it is played against the content as it is today.
#pragma once

#include "ionwake/engine/core/deadline.h"
#include "ionwake/game/replay.h"

typedef enum SearchState { SEARCH_GOING, SEARCH_FOUND, SEARCH_FAILED } SearchState;

typedef struct WaySearch WaySearch;

// Begins a search for input that takes every ship so many ticks on from the World, or to the end of the game. It fills
// `way`, which must last as long as the search and have room for those ticks.
WaySearch *way_search_begin(const World *world, const Content *content, int32_t ticks, TickInput *way);
// Searches on until the deadline. The way that it finds is the same wherever the deadlines fall.
SearchState way_search_work(WaySearch *search, Deadline deadline);
void way_search_free(WaySearch *search);

// Fills the input of a zeroed replay whose start is set, for one player. On failure, the error says where the ship
// could not get through, and the replay leads there; for a mission it leads to the best clear that was found. Of an
// endless mode, it proves the first five minutes.
bool proof_search(Replay *proof, const Content *content, Deadline deadline, Error *error);

// Plays a proof against the content, in the World. Fails unless the proof is of this mission and wins its gold.
bool proof_wins_gold(const Replay *proof, const ModeDef *mission, const Content *content, World *world, Error *error);

// What a proof's file begins with.
#define PROOF_MAGIC "IONWAKEP"

ByteWriter proof_encode(const Replay *proof);
bool proof_decode(Replay *proof, const uint8_t *bytes, size_t size, Error *error);
