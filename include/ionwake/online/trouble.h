// What can go wrong between two players, and what to tell them.
#pragma once

#include "ionwake/engine/text/words.h"

typedef enum TroubleKind {
    TROUBLE_NONE,
    // In getting together.
    TROUBLE_NO_ANSWER,
    TROUBLE_TAKEN, // another guest came first
    TROUBLE_RELAY_SILENT,
    TROUBLE_RELAY_FULL,
    TROUBLE_NOT_AT_RELAY,
    TROUBLE_PROTOCOL,
    TROUBLE_VERSION,
    TROUBLE_PACK,
    TROUBLE_FILE,
    TROUBLE_CONTENT,
    // Later.
    TROUBLE_LEFT,
    TROUBLE_SILENCE,
    TROUBLE_DIVERGED, // the two Worlds differ
    TROUBLE_NONSENSE, // the partner's program broke the protocol
    TROUBLE_KINDS,
} TroubleKind;

typedef struct Trouble {
    TroubleKind kind;
    Words pieces[2]; // for {1} and {2} of its phrase; they may come from the partner, and are only ever text
} Trouble;

// What happened and what to try, in English that can be translated.
const char *trouble_phrase(TroubleKind kind);
// That phrase, with its pieces in it.
Words trouble_words(const Trouble *trouble);
