// How an Inventory is filled. listing.c does it from a folder or a zip; code_pages.c reads the names in old zips.
#pragma once

#include "ionwake/storage/inventory.h"

bool list_folder(Inventory *inventory, Error *error);
bool list_zip(Inventory *inventory, Error *error);
// Whether a file or folder of this name is hidden, or is one that Windows or macOS makes unasked.
bool is_clutter(const char *name);
// What a PackEntry has as its `key`.
uint64_t path_key(const char *path);

// The code page of those of a zip's names that do not say. `path` is the zip's own.
int32_t guess_code_page(const Archive *zip, const char *path);
