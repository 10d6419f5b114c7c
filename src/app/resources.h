// All that showing and hearing a game takes: the assets, the language, the view that draws with them, and sound.
//
// The title does not wait for what it can do without. Sheets and sounds come in behind it, a little in each frame. A
// game that begins sooner has only what its stage needs loaded at once, and in a browser waits only for what its
// checkpoint needs.
#pragma once

#include "audio/audio.h"
#include "ionwake/run/run.h"
#include "ionwake/storage/assets.h"
#include "ionwake/storage/languages.h"
#include "ionwake/view/view.h"

// The view points into it, so it must stay where it is.
typedef struct Resources {
    Assets assets;
    Languages languages;
    View *view;
    Audio *audio; // null until the masks and the sounds are loaded
    FilePath user_folder;
    Notices *notices;
    const Content *ready_content; // whose checkpoint of this index has all that it needs; or null
    int32_t ready_checkpoint;
    bool stage_is_late; // some of its later sheets are still to be downloaded or decoded
} Resources;

// Loads enough to draw the title. Close them either way.
bool resources_open(Resources *resources, const char *user_folder, Notices *notices, Error *error);
void resources_close(Resources *resources);

static inline bool resources_are_loaded(const Resources *resources)
{
    return resources->audio != NULL;
}

// Does about 5 ms of what is left.
bool resources_load_some(Resources *resources, const Run *run, Error *error);
// Call before a game begins or a pack is loaded.
bool resources_prepare_to_play(Resources *resources, Error *error);
// Loads all that has arrived of what the run's stage needs, and asks for the rest: this urgently, if its checkpoint
// needs that.
bool resources_load_for(Resources *resources, const Run *run, Urgency urgency, Error *error);
// In place of resources_load_some, while a game is moving.
bool resources_load_ahead(Resources *resources, const Run *run, Error *error);

static inline bool resources_are_ready_for(const Resources *resources, const Run *run)
{
    return resources->ready_content == run->content && resources->ready_checkpoint == run->world->progress.checkpoint;
}

// Call it between frames. A failure is a notice.
void resources_speak(Resources *resources, const char *language);
// Takes the pack, or a zeroed one for none, and frees the one that was in use. Nothing may still be playing that one's
// content. Fails only if the game's own sounds cannot be loaded again.
bool resources_use_pack(Resources *resources, const Pack *pack, Error *error);
