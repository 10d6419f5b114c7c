// All that must be the same for two copies of the game to stay in step, in a form that can say what is not.
#pragma once

#include "ionwake/game/content.h"
#include "ionwake/online/trouble.h"

enum { IDENTITY_FILES = 400 }; // as many as fit in a datagram

typedef struct Identity {
    char version[32];
    int32_t rules;
    Name pack;
    uint64_t digest; // of the content's sources and masks, as a replay would carry them; blind to line endings
    int32_t file_count;
    uint16_t files[IDENTITY_FILES]; // short digests of the last sources, only for naming one that differs
} Identity;

Identity identity_of(const Content *content, Name pack);
// TROUBLE_NONE if they can play together.
Trouble identity_compare(const Identity *own, const Identity *partners, const Content *content);
