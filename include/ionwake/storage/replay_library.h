// The replays in the user folder. A file's name says why it is there, so pruning needs nothing else to be readable:
// it removes only files named exactly as automatic ones, and renaming one, in the game or outside it, keeps it for
// good.
#pragma once

#include "ionwake/game/replay.h"
#include "ionwake/platform/files.h"
#include "ionwake/storage/stamp.h"

enum { SHELF_AUTOMATIC_KEPT = 40 };

typedef enum Shelf {
    SHELF_AUTOMATIC,
    SHELF_SCORED,
    SHELF_KEPT,
    SHELF_CAMPAIGNS, // each ends at the start of a stage, where it can be taken up again
} Shelf;

typedef struct Shelved {
    Words name;
    Shelf shelf; // a file of any other name counts as kept
    Stamp stamp; // and has none
} Shelved;

// The newest first. Free its items.
typedef ARRAY(Shelved) ShelfList;

Shelved shelved_as(Shelf shelf, Stamp stamp);
FilePath shelved_path(const char *user_folder, const Shelved *item);

// Saving an automatic replay also prunes the oldest.
bool shelf_save(const char *user_folder, const Shelved *item, Replay *replay, const World *world,
                const Content *content, Error *error);
bool shelf_move(const char *user_folder, Shelved *item, Shelf shelf, Error *error);
// Either the campaigns, or all the rest. A folder that is not there is empty.
bool shelf_list(const char *user_folder, bool campaigns, ShelfList *list, Error *error);
