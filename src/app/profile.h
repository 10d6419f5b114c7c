// The player's own files, as they stand in memory: settings, scores and progress. It also writes their replays.
//
// Writing is done on another thread, so that no frame waits for the disk. What cannot be saved is posted as a notice,
// stays in memory, and is tried again at the next save.
#pragma once

#include "ionwake/engine/text/phrasebook.h"
#include "ionwake/platform/background.h"
#include "ionwake/storage/records.h"
#include "ionwake/storage/replay_library.h"
#include "notices.h"

typedef struct SaveJob SaveJob;

typedef struct Profile {
    FilePath folder; // empty if there is none; then nothing is saved
    Notices *notices;
    const Phrasebook *phrases;
    Settings settings;
    Scores scores;
    PlayerProgress progress;
    bool scores_unsaved, progress_unsaved; // whoever changes them sets these
    CampaignFile campaign;                 // where the campaign in hand is saved; the worker's, while it has jobs
    Worker *worker;                        // which also reads ghosts
    ARRAY(SaveJob *) jobs;                 // that the worker has been given, and whose results have not been looked at
    uint64_t failing;                      // the kinds of save whose failure the player has been told of
} Profile;

// Reports what it cannot read as notices, and goes on with the defaults.
void profile_open(Profile *profile, const char *folder, Notices *notices, const Phrasebook *phrases);
// Waits for the saves that are under way.
void profile_close(Profile *profile);

static inline bool profile_has_folder(const Profile *profile)
{
    return profile->folder.text[0] != '\0';
}

// These only begin a save, the first two only of what has changed. The last two take the replay's bytes. `beaten` is
// empty, or the run whose place this one has taken at the head of a mode's table.
void profile_save_settings(Profile *profile);
void profile_save_records(Profile *profile);
void profile_save_replay(Profile *profile, const LibraryEntry *entry, ByteWriter replay, Stamp beaten);
void profile_save_campaign(Profile *profile, ByteWriter replay);

// Makes this the file of the campaign in hand, for the saves that are begun from now on.
void profile_choose_campaign(Profile *profile, const CampaignFile *file);
// Saves the scores and then removes that file. It stays if they cannot be saved, since it is all that holds its score.
void profile_remove_campaign(Profile *profile);

// Whether a campaign's file has yet to be written or removed.
bool profile_is_saving_campaign(const Profile *profile);

// Call once a frame: takes up the results of the saves, if all have ended.
void profile_poll(Profile *profile);
// Waits for them to end, and then does the same.
void profile_wait(Profile *profile);
// So that a failure that the player has been told of is told again, unless it is that of the settings.
void profile_forget_failures(Profile *profile);
