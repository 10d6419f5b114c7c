// The replays and the unfinished campaigns in the user folder.
//
// A file's name says why it is there. Pruning removes only files that are named exactly as automatic ones, so renaming
// one, in the game or outside it, keeps it for good.
#pragma once

#include "ionwake/game/replay.h"
#include "ionwake/platform/files.h"
#include "ionwake/storage/stamp.h"

// Of automatic replays, this many stay of ranked campaigns, as many of ranked modes, and as many of all else but
// missions, which are short and tried again and again.
enum { LIBRARY_AUTOMATIC_KEPT = 40, LIBRARY_MISSIONS_KEPT = 5 };

typedef enum LibrarySection {
    SECTION_AUTOMATIC,
    SECTION_SCORED, // it made a campaign's table of scores, or heads a mode's
    SECTION_KEPT,
    SECTION_CAMPAIGNS, // each is a replay that ends where its player left
} LibrarySection;

typedef struct LibraryEntry {
    Words name;             // of the file
    LibrarySection section; // a replay that the player has named counts as kept
    Stamp stamp;            // empty if the name has none
} LibraryEntry;

// The newest first. Free its items.
typedef ARRAY(LibraryEntry) LibraryList;

LibraryEntry library_entry(LibrarySection section, Stamp stamp);
FilePath library_path(const char *user_folder, const LibraryEntry *entry);
// The replay of a run, in whichever section it is. Returns false if it is gone.
bool library_find(const char *user_folder, Stamp stamp, FilePath *path);
// Either the campaigns, or all the rest. A folder that is not there is empty.
bool library_list(const char *user_folder, bool campaigns, LibraryList *list, Error *error);

// Writes an encoded replay. A new automatic one prunes the oldest of its kind; a scored or kept one takes the place of
// the automatic one of the same run.
bool library_save(const char *user_folder, const LibraryEntry *entry, const ByteWriter *replay, Error *error);
// Makes the replay of a mode's beaten best an automatic one, to be pruned in its turn.
void library_dethrone(const char *user_folder, Stamp stamp);
bool library_move(const char *user_folder, LibraryEntry *entry, LibrarySection section, Error *error);

// A campaign's file, as one copy of the game knows it. Another copy may be playing the same campaign, so a file that
// has changed since is never replaced or removed.
typedef struct CampaignFile {
    LibraryEntry entry;
    uint64_t checksum; // of what this copy last read or wrote there
} CampaignFile;

// Fills in the checksum. Call it before loading the file.
bool campaign_note_checksum(const char *user_folder, CampaignFile *file, Error *error);
// If another copy has changed the file, this one goes on under a new name.
bool campaign_save(const char *user_folder, CampaignFile *file, const ByteWriter *replay, Error *error);
bool campaign_remove(const char *user_folder, const CampaignFile *file, Error *error);
