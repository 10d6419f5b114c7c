// What the screens remember of packs: the list of those that are installed, and one that was dropped on the window.
#pragma once

#include "ionwake/storage/pack_card.h"
#include "ionwake/view/showcase.h"

enum { PACKS_A_PAGE = 5 };

// Starts zeroed. Only one page's packs are opened, and only the selected one's picture is read.
typedef struct PackChoice {
    FolderList places;
    int32_t page;
    PackCard cards[PACKS_A_PAGE];
    Showcase showcase;
    int32_t shown; // the item that the showcase is of

    FilePath dropped; // where it was dropped from, or once it is installed, where it is now
    bool is_copying, is_installed;
    bool asks; // whether to replace a pack of the same name
} PackChoice;
