// All that showing and hearing a game takes: the assets, the language, the view that draws with them, and sound.
//
// Nothing waits for what it can do without. The sheets of one stage are kept at a time. They and the sounds are loaded
// a little after each frame, and any that is wanted before its turn is loaded there and then. Only in a browser may a
// game have to wait, for the files that its checkpoint needs.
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

// The stage whose sheets are kept.
typedef struct StageAtHand {
    const Content *content; // null if there is none yet
    int32_t stage;
    bool *sheets;  // a flag for each of the game's models
    bool complete; // all of those are decoded
} StageAtHand;

// The view points into it, so it must stay where it is.
typedef struct Resources {
    Assets assets;
    Languages languages;
    View *view;
    Audio *audio; // null until the masks are made and the sounds have arrived
    FilePath folder, user_folder;
    Notices *notices;
    Opening opening;
    StageAtHand at_hand;
    const Content *ready_content; // whose checkpoint of this index has all that it needs; or null
    int32_t ready_checkpoint;
} Resources;

// Opens the languages, and has another thread begin on the content; `with_masks` if a game is to begin at once. Close
// the resources either way.
bool resources_open(Resources *resources, const char *user_folder, bool with_masks, Notices *notices, Error *error);
// Waits for that thread, and makes the view. That is enough to draw the title.
bool resources_finish_opening(Resources *resources, Error *error);
void resources_close(Resources *resources);

static inline bool resources_are_loaded(const Resources *resources)
{
    return resources->audio != NULL;
}

// Call after each frame. It does a few milliseconds of what is left to load for the run's stage, or between stages for
// the next, and frees the sheets of any other.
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
