// Packs: folders of content, pictures and sounds that players make. docs/making-stages.md is their manual.
//
// A pack is compiled as an overlay on the game's own content. It is a stranger's work, so nothing outside its folder
// is read for it: its paths cannot climb, and links in it are refused.
#pragma once

#include "ionwake/game/content.h"
#include "ionwake/platform/files.h"
#include "ionwake/storage/pack_names.h"

enum {
    PACK_MAX_ENTRIES = 8192, // files and folders
    PACK_MAX_DEPTH = 6,      // of folders within folders
    PACK_MAX_PATH = 200,     // bytes in a file's path, counted from the pack's folder
    PACK_MAX_FILE_BYTES = 32 << 20,
    PACK_MAX_MEDIA_BYTES = 256 << 20, // of all pictures and sounds
    PACK_MAX_IMAGE_SIDE = 4096,
    PACK_MAX_PIXELS = 128 << 20, // of all pictures
};

typedef struct Pack {
    FilePath folder;
    Name name;           // by which scores and replays know it; pack_title gives the name to show
    Content *content;    // the game's own together with the pack's
    ModelLibrary models; // only those that the pack declares
} Pack;

// What a pack is built on: the game's own content, and the folder of assets that it was loaded from.
typedef struct Groundwork {
    const Content *content;
    const char *folder;
} Groundwork;

// Sends each fault to the reporter. If there are any it fails, with an error that counts them, and leaves nothing to
// free.
bool pack_load(Pack *pack, const char *folder, Groundwork ground, Reporter reporter, Error *error);
// The same for a pack of one text, which is in no folder and so has no pictures or sounds.
bool pack_from_text(Pack *pack, const char *name, const char *text, Groundwork ground, Reporter reporter, Error *error);
void pack_free(Pack *pack);

// A number that changes whenever a source, picture or sound in the folder is added, removed or saved.
uint64_t pack_fingerprint(const char *folder);
// The folders in the user folder's packs/, as whole paths.
bool packs_list(const char *user_folder, FolderList *list, Error *error);
// Finds the one of those that best matches the name in a replay or campaign. The user folder may be "", for none.
bool packs_find(const char *user_folder, Name stored, FilePath *folder);
