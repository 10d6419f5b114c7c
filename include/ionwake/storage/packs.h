// Packs: content, pictures and sounds that players make, in a folder or a zip. docs/making-stages.md is their manual.
//
// A pack is compiled as an overlay on the game's own content. It is a stranger's work, so nothing outside it is read
// for it: its paths cannot climb, and links in it are refused.
#pragma once

#include "ionwake/game/content.h"
#include "ionwake/platform/sound_check.h"
#include "ionwake/storage/inventory.h"
#include "ionwake/storage/pack_names.h"

enum {
    PACK_MAX_MEDIA_BYTES = 256 << 20, // of the files of all pictures and sounds
    PACK_MAX_SOUND_BYTES = 512 << 20, // of memory, for all sounds and music
    PACK_MAX_IMAGE_SIDE = 4096,
    PACK_MAX_PIXELS = 128 << 20, // of all pictures, and again of all that masks are made from
};

// A picture, a sound or a piece of music, once it has been checked. All the declarations that name one file share it,
// and so does the pack's next version if the file has not changed.
typedef struct Medium {
    int32_t packs; // that share it; the last frees it
    ContentKind kind;
    char path[PACK_MAX_PATH + 1];
    FileFacts facts;
    PackedImage sheet; // of a picture
    SoundFacts sound;  // of the others
} Medium;

typedef struct Pack {
    FilePath folder;     // or zip
    Name name;           // by which scores and replays know it
    Words title;         // to show
    Content *content;    // the game's own together with the pack's
    ModelLibrary models; // only those that the pack declares
    ARRAY(Medium *) media;
    uint64_t sounds_print; // a hash of the sounds and music that it declares, and of their files; 0 for none
} Pack;

// What a pack is built on: the game's own content, and the folder of assets that it was loaded from.
typedef struct Groundwork {
    const Content *content;
    const char *folder;
    const Pack *before; // may be null. If it is an earlier version of the pack, what has not changed is not read again
} Groundwork;

// Sends each fault to the reporter. If there are any it fails, with an error that counts them, and leaves nothing to
// free.
bool pack_load(Pack *pack, const char *place, Groundwork ground, Reporter reporter, Error *error);
// The same for a pack of one text, which is in no folder and so has no pictures or sounds.
bool pack_from_text(Pack *pack, const char *name, const char *text, Groundwork ground, Reporter reporter, Error *error);
void pack_free(Pack *pack);

// Reports each file that was meant to be source but is not read, such as stage.wake.txt.
void pack_report_misnamed(const Inventory *inventory, Reporter reporter);

typedef struct PackPrint {
    uint64_t hash;   // changes whenever a source, picture, sound or font is added, removed or saved
    int32_t entries; // that had to be looked at
} PackPrint;

PackPrint pack_fingerprint(const char *place);
