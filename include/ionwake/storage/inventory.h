// The files of a pack, be it a folder or a zip. A pack may read only what is listed here.
//
// A folder and its zip give the same list: in the same order, with names in one spelling of Unicode, and without what
// is hidden or what systems leave behind, such as __MACOSX.
#pragma once

#include "ionwake/engine/core/array.h"
#include "ionwake/platform/archive.h"

enum {
    PACK_MAX_ENTRIES = 8192, // files and folders
    PACK_MAX_DEPTH = 6,      // of folders within folders
    PACK_MAX_PATH = 200,     // bytes in a file's path, counted from the pack's folder
    PACK_MAX_FILE_BYTES = 32 << 20,
    PACK_MAX_ZIP_BYTES = 300 << 20, // of a zip, and of all that it holds
};

typedef struct PackEntry {
    char path[PACK_MAX_PATH + 1]; // from the pack's folder, with / between folders
    uint64_t key;                 // a hash of the path, whatever its letter case
    FileFacts facts;              // in a zip, the checksum stands for the time of the last change
    char *on_disk;                // in a folder: the path as the disk spells it
    int32_t in_zip;               // in a zip: its index there
} PackEntry;

typedef struct Inventory {
    FilePath place; // of the folder or the zip
    Archive *zip;   // null for a folder
    FilePath top;   // the one folder that holds all of a zip, and is left out of the paths; empty if there is none
    ARRAY(PackEntry) entries;
} Inventory;

// Links in a folder are listed, but never followed. Fails past a limit above, and on a zip with a link, a password or a
// path that leaves it. Close it either way.
bool inventory_open(Inventory *inventory, const char *place, Error *error);
void inventory_close(Inventory *inventory);

// Finds a plain file by the path that the file `named_in` gives for it, or returns null. The path may start from the
// pack's folder, or else from that file's, or from any between them. Letter case is ignored, as on Windows, but where
// several files differ only in case the path has to match one exactly.
const PackEntry *inventory_find(const Inventory *inventory, const char *path, const char *named_in, Error *error);
// Refuses a file of more than `limit` bytes, and a link.
bool inventory_read(const Inventory *inventory, const PackEntry *entry, size_t limit, FileData *data, Error *error);

// Whether a name ends in one of the endings, in any letter case. They are parted by spaces, as in ".jpg .jpeg".
bool name_has_ending(const char *name, const char *endings);
