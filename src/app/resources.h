// All that showing and hearing a game takes: the assets, the language, the view that draws with them, and sound.
//
// Nothing waits for what it can do without. Only the sheets for the part of the game at hand are kept. They and the
// sounds are loaded a little after each frame, and any that is wanted before its turn is loaded there and then. Only in
// a browser may a game have to wait, for the files that its checkpoint needs.
#pragma once

#include "audio/audio.h"
#include "ionwake/platform/background.h"
#include "ionwake/run/run.h"
#include "ionwake/storage/assets.h"
#include "ionwake/storage/languages.h"
#include "ionwake/view/view.h"

// The thread that loads the content while the program starts. The assets are its own until it has been waited for.
typedef struct Opening {
    Worker *worker; // null once it has
    bool with_masks;
    bool failed;
    Error error;
} Opening;

// The sheets that are kept: those of the checkpoint that is being flown, and of the one after it.
typedef struct SheetsAtHand {
    const Content *content; // null if there is none yet
    int32_t checkpoint, next;
    bool *flags;   // one for each of the game's models
    bool complete; // all of those are decoded
} SheetsAtHand;

// The view points into it, so it must stay where it is.
typedef struct Resources {
    Assets assets;
    Languages languages;
    View *view;
    Audio *audio; // null until the masks are made and the sounds have arrived
    FilePath folder, user_folder;
    Notices *notices;
    Opening opening;
    SheetsAtHand at_hand;
    int64_t trim_due;             // when the heap is next to be trimmed
    const Content *ready_content; // whose checkpoint of this index has all that it needs; or null
    int32_t ready_checkpoint;
} Resources;

// Opens the languages, and has another thread begin on the content; `with_masks` if a game or a match is to begin at
// once. Close the resources either way.
bool resources_open(Resources *resources, const char *user_folder, bool with_masks, Notices *notices, Error *error);
// Waits for that thread, and makes the view. That is enough to draw the title.
bool resources_finish_opening(Resources *resources, Error *error);
void resources_close(Resources *resources);

static inline bool resources_are_loaded(const Resources *resources)
{
    return resources->audio != NULL;
}

// Call after each frame. It does a few milliseconds of what is left to load for the run's checkpoint and the next, and
// frees the sheets that neither needs.
bool resources_load_some(Resources *resources, const Run *run, Error *error);
// Call before a game begins or a pack is loaded.
bool resources_prepare_to_play(Resources *resources, Error *error);
// Asks this urgently for the files that the run's checkpoint needs, and notes whether they are all there.
bool resources_ask_for(Resources *resources, const Run *run, Urgency urgency, Error *error);

static inline bool resources_are_ready_for(const Resources *resources, const Run *run)
{
    return resources->ready_content == run->content && resources->ready_checkpoint == run->world->progress.checkpoint;
}

// Call it between frames. A failure is a notice.
void resources_speak(Resources *resources, const char *language);
// Takes the pack, or a zeroed one for none, and frees the one that was in use. Nothing may still be playing that one's
// content. Fails only if the game's own sounds cannot be loaded again.
bool resources_use_pack(Resources *resources, const Pack *pack, Error *error);
