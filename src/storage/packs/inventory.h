// All that a pack's folder holds, apart from hidden files. A pack may read only what is listed here.
#pragma once

#include "ionwake/storage/packs.h"

typedef struct Entry {
    char path[PACK_MAX_PATH + 1]; // from the pack's folder, with / between folders
    FileFacts facts;
} Entry;

// Starts zeroed; free its items.
typedef ARRAY(Entry) Inventory;

// Links are listed, but never followed. Fails past a limit.
bool inventory_take(Inventory *inventory, const char *folder, Error *error);
// Blind to letter case, as Windows is, unless that leaves a doubt. Fails if there is no such plain file.
const Entry *inventory_find(const Inventory *inventory, const char *path, Error *error);
