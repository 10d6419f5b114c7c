// The installed content, and a view that draws with the installed art and font: all that showing a game takes.
#pragma once

#include "ionwake/platform/files.h"
#include "ionwake/platform/typeface.h"
#include "ionwake/storage/packs.h"
#include "ionwake/storage/settings.h"
#include "ionwake/view/view.h"

enum { TYPEFACE_COUNT = 3 };

typedef struct Studio {
    FilePath folder;        // of the assets
    Content *own;           // the game's
    Pack pack;              // zeroed while there is none
    const Content *content; // the pack's, or else the game's own
    ModelLibrary models;
    int32_t filled;                      // how many of the first of those are known to be
    Typeface *typefaces[TYPEFACE_COUNT]; // Latin, then Simplified and Traditional Chinese
    Language language;
    Phrasebook phrases;
    View *view;
} Studio;

// The view points into the studio, so it must stay where it is. Close it either way.
bool studio_open(Studio *studio, Error *error);
void studio_close(Studio *studio);

// The same in steps. It can draw after the first, but must be loaded before its content is played or given a pack.
bool studio_begin(Studio *studio, Error *error);
// Decodes sheets until it has done so many pixels.
bool studio_load_more(Studio *studio, int32_t pixels, Error *error);

static inline bool studio_is_loaded(const Studio *studio)
{
    return studio->filled == studio->models.models.count;
}
// As pack_load, over the studio's content.
bool studio_load_pack(const Studio *studio, Pack *pack, const char *folder, Reporter reporter, Error *error);
// Takes the pack, which may be zeroed for none, and gives back the one that it had.
Pack studio_swap_pack(Studio *studio, const Pack *pack);
// Both of those, while it has no pack.
bool studio_open_pack(Studio *studio, const char *folder, Reporter reporter, Error *error);

// It starts in English, and stays as it was on failure. Call it only between frames.
bool studio_speak(Studio *studio, Language language, Error *error);
// For a tag such as "zh_tw".
Language language_of_locale(const char *tag);
