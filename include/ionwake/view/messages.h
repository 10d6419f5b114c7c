// Errors and notices in the player's language.
//
// The program writes every message in English, as "PLACE: CAUSE", and that is what goes to stderr. Just before one is
// shown, its cause is matched against a list of those that players meet, and replaced by its translation. The place,
// and whatever stands in the cause's gaps, are paths, names and what the player typed, and stay as they are.
#pragma once

#include "ionwake/engine/text/phrasebook.h"

// A message whose cause is not in the list, or has no translation, comes back unchanged.
Error message_translated(const Phrasebook *book, const char *message);

// The causes that are known, each in English with its gaps. Null past the last.
const char *message_cause(int32_t index);
