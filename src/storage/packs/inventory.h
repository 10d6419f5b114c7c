// All that a pack's folder holds, apart from hidden files. A pack may read only what is listed here.
#pragma once

#include "ionwake/storage/packs.h"

typedef struct PackEntry {
    char path[PACK_MAX_PATH + 1]; // from the pack's folder, with / between folders
    FileFacts facts;
} PackEntry;

// Starts zeroed; free its items.
typedef ARRAY(PackEntry) Inventory;

// Adds what is in the folder and those below it. Links are listed, but never followed. Fails past a limit of packs.h.
bool inventory_take(Inventory *inventory, const char *folder, Error *error);
// Finds a plain file by the path that content gives for it, or returns null. Letter case is ignored, as on Windows, but
// where several files differ only in case the path has to match one exactly.
const PackEntry *inventory_find(const Inventory *inventory, const char *path, Error *error);
