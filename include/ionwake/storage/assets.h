// The game's installed content and sprite sheets, and the pack that is laid over them, if there is one.
//
// All the sheets together take long to decode and much memory to keep, so a program can hold just those that it needs,
// and decode them a few at a time. In a browser a sheet's file may not even have arrived yet. Errors name the file.
#pragma once

#include "ionwake/platform/browser.h"
#include "ionwake/storage/packs.h"

typedef struct Assets {
    FilePath folder;
    Content *own;           // the game's
    Pack pack;              // zeroed while there is none
    const Content *content; // the one to play: the pack's, or else the game's own
    ModelLibrary models;    // the game's own; a pack keeps its own in pack.models
    Error filler_fault;     // empty, unless assets_filler has failed to decode a sheet
} Assets;

// The assets lie at a fixed place beside the program, so an installed game can be moved, and started from any folder.
bool assets_find(FilePath *folder, Error *error);

// Finds and loads everything. Close the assets whether or not this succeeds.
bool assets_open(Assets *assets, Error *error);
void assets_close(Assets *assets);

// The first step of assets_open: compiles the content and measures each sheet. That is enough to draw, given
// assets_filler, but the content cannot be played or given a pack until it has its masks.
bool assets_begin(Assets *assets, Error *error);
// A flag for each of the game's models, all false; the caller frees it. `wanted` below is such a set.
bool *assets_new_sheet_set(const Assets *assets);
// These two decode sheets, taking the size of each from *pixels, and stop once that is used up. The first makes the
// masks that are still missing, and keeps no sheet. The second passes over any that have not arrived; null wants all.
bool assets_make_masks(Assets *assets, int32_t *pixels, Error *error);
bool assets_decode(Assets *assets, const bool *wanted, int32_t *pixels, Error *error);
bool assets_have_arrived(const Assets *assets, const bool *wanted, Urgency urgency);
// Frees the pixels of all other sheets. The masks stay.
void assets_keep_only(Assets *assets, const bool *wanted);
// Lets a view have a sheet decoded as it comes to draw it. The assets must not move while the view has it.
Filler assets_filler(Assets *assets);

// Loads a pack over the game's own content, as pack_load does, but does not yet use it.
bool assets_load_pack(const Assets *assets, Pack *pack, const char *folder, Reporter reporter, Error *error);
// Takes over a pack, or a zeroed one for none, and returns the one that was in use, which the caller frees.
Pack assets_swap_pack(Assets *assets, const Pack *pack);

// For a program that draws nothing: compiles the folder's content/*.wake in the order of their names, and decodes only
// the sheets that collisions need. Null on failure.
Content *assets_load_content(const char *folder, Error *error);

// Writes outlines/ and masks/ into a folder: the size and the masks of each sheet, all of which must be decoded. Assets
// that have those can be played before their sheets have arrived.
bool assets_write_outlines(const Assets *assets, const char *folder, Error *error);
// Writes a masks.dat from the sheets, which must be decoded. Assets that have it get their masks without decoding any.
bool assets_write_mask_cache(const Assets *assets, const char *path, Error *error);
