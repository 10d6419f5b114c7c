// All that showing and hearing a game takes: the assets, the language, the view that draws with them, and sound.
//
// The title does not wait for what it can do without. Sheets and sounds come in behind it, a little in each frame, and
// whatever needs them sooner has the rest loaded at once.
#pragma once

#include "audio/audio.h"
#include "ionwake/storage/assets.h"
#include "ionwake/storage/languages.h"
#include "ionwake/view/view.h"

// The view points into it, so it must stay where it is.
typedef struct Resources {
    Assets assets;
    Languages languages;
    View *view;
    Audio *audio; // null until all is loaded
    FilePath user_folder;
    Notices *notices;
} Resources;

// Loads enough to draw the title. Close them either way.
bool resources_open(Resources *resources, const char *user_folder, Notices *notices, Error *error);
void resources_close(Resources *resources);

static inline bool resources_are_loaded(const Resources *resources)
{
    return resources->audio != NULL;
}

// Does about 5 ms of what is left.
bool resources_load_some(Resources *resources, Error *error);
bool resources_load_all(Resources *resources, Error *error);

// Call it between frames. A failure is a notice.
void resources_speak(Resources *resources, const char *language);
// Takes the pack, or a zeroed one for none, and frees the one that was in use. Nothing may still be playing that one's
// content. Fails only if the game's own sounds cannot be loaded again.
bool resources_use_pack(Resources *resources, const Pack *pack, Error *error);
