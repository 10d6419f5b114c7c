// A match's part in a game: it carries the rollback's moves across, keeps the two sides abreast, and compares their
// checksums.
#pragma once

#include "message.h"

// Starts zeroed with each game.
typedef struct FlightState {
    int32_t acknowledged; // how many of our moves the partner has
    int32_t told;         // how many there were at the last message
    int32_t lead;         // how many beats we seemed to be ahead at the partner's last message
    int32_t advantage;    // how many we truly are, smoothed, in 256ths
    int32_t awaited;      // the number of a partner's checksum that is yet to be compared, or 0
    uint32_t checksum;    // that one
    int32_t agreed;       // beats, after which the two Worlds were found to be the same
    bool diverged;
} FlightState;

// Returns false if no honest partner would say so. `ping` is in milliseconds.
bool flight_hear(FlightState *flight, Rollback *rollback, const PlayNews *news, int32_t ping);
// Compares the awaited checksum, if the rollback has come so far.
void flight_compare(FlightState *flight, const Rollback *rollback);
void flight_tell(FlightState *flight, const Rollback *rollback, PlayNews *news);
