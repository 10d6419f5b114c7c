#include "profile.h"

#include <stdlib.h>

typedef enum SaveKind {
    SAVE_SETTINGS,
    SAVE_SCORES,
    SAVE_PROGRESS,
    SAVE_REPLAY,
    SAVE_CAMPAIGN,
    CHOOSE_CAMPAIGN,
    REMOVE_CAMPAIGN,
} SaveKind;

// A job shares nothing with the game but the profile's `campaign`.
struct SaveJob {
    SaveKind kind;
    FilePath folder;
    Settings settings;
    Scores scores; // copies, which gain what other copies of the game have saved
    PlayerProgress progress;
    ByteWriter replay;
    LibraryEntry entry;
    Stamp beaten;
    CampaignFile *campaign, chosen;
    const SaveJob *needed; // an earlier job, without whose success this one does nothing; or null
    bool ok;
    Error error;
};

void profile_open(Profile *profile, const char *folder, Notices *notices, const Phrasebook *phrases)
{
    *profile = (Profile){file_path_join("", folder), notices, phrases, settings_default(), .worker = worker_create()};
    if (!profile_has_folder(profile)) {
        return;
    }
    Error error;
    (void)settings_load(&profile->settings, folder, notices_reporter(notices));
    notices_report(notices, scores_load(&profile->scores, folder, &error), &error);
    notices_report(notices, progress_load(&profile->progress, folder, &error), &error);
}

void profile_close(Profile *profile)
{
    if (profile->worker) {
        profile_wait(profile);
        worker_destroy(profile->worker);
    }
    free(profile->jobs.items);
    free(profile->scores.items);
    progress_free(&profile->progress);
}

// On the worker's thread.
static void write_file(void *data)
{
    SaveJob *job = data;
    switch (job->kind) {
    case SAVE_SETTINGS:
        job->ok = settings_save(&job->settings, job->folder.text, &job->error);
        break;
    case SAVE_SCORES:
        job->ok = scores_save(&job->scores, job->folder.text, &job->error);
        break;
    case SAVE_PROGRESS:
        job->ok = progress_save(&job->progress, job->folder.text, &job->error);
        break;
    case SAVE_REPLAY:
        job->ok = library_save(job->folder.text, &job->entry, &job->replay, &job->error);
        if (job->ok && job->beaten.text[0]) {
            library_dethrone(job->folder.text, job->beaten);
        }
        break;
    case SAVE_CAMPAIGN:
        job->ok = campaign_save(job->folder.text, job->campaign, &job->replay, &job->error);
        break;
    case CHOOSE_CAMPAIGN:
        *job->campaign = job->chosen;
        job->ok = true;
        break;
    case REMOVE_CAMPAIGN:
        job->ok = (job->needed && !job->needed->ok) || campaign_remove(job->folder.text, job->campaign, &job->error);
        break;
    }
}

static void free_job(SaveJob *job)
{
    free(job->scores.items);
    progress_free(&job->progress);
    free(job->replay.bytes);
    free(job);
}

static void post(Profile *profile, const SaveJob *wanted)
{
    SaveJob *job = memory_alloc(1, sizeof *job);
    *job = *wanted;
    job->folder = profile->folder;
    job->campaign = &profile->campaign;
    if (profile_has_folder(profile)) {
        ARRAY_PUSH(profile->jobs, job); // NOLINT(bugprone-sizeof-expression): the items are pointers
        worker_post(profile->worker, write_file, job);
    } else {
        free_job(job);
    }
}

void profile_save_settings(Profile *profile)
{
    if (profile->settings.unsaved) {
        post(profile, &(SaveJob){SAVE_SETTINGS, .settings = profile->settings});
        profile->settings.unsaved = 0;
    }
}

void profile_save_records(Profile *profile)
{
    if (profile->scores_unsaved) {
        post(profile, &(SaveJob){SAVE_SCORES, .scores = scores_copy(&profile->scores)});
    }
    if (profile->progress_unsaved) {
        post(profile, &(SaveJob){SAVE_PROGRESS, .progress = progress_copy(&profile->progress)});
    }
    profile->scores_unsaved = profile->progress_unsaved = false;
}

void profile_save_replay(Profile *profile, const LibraryEntry *entry, ByteWriter replay, Stamp beaten)
{
    post(profile, &(SaveJob){SAVE_REPLAY, .replay = replay, .entry = *entry, .beaten = beaten});
}

void profile_save_campaign(Profile *profile, ByteWriter replay)
{
    post(profile, &(SaveJob){SAVE_CAMPAIGN, .replay = replay});
}

void profile_choose_campaign(Profile *profile, const CampaignFile *file)
{
    post(profile, &(SaveJob){CHOOSE_CAMPAIGN, .chosen = *file});
}

// Of those whose results have not been looked at; null if there is none.
static const SaveJob *last_job(const Profile *profile, SaveKind kind)
{
    for (int32_t i = profile->jobs.count - 1; i >= 0; i--) {
        if (profile->jobs.items[i]->kind == kind) {
            return profile->jobs.items[i];
        }
    }
    return NULL;
}

void profile_remove_campaign(Profile *profile)
{
    profile_save_records(profile);
    post(profile, &(SaveJob){REMOVE_CAMPAIGN, .needed = last_job(profile, SAVE_SCORES)});
}

bool profile_is_saving_campaign(const Profile *profile)
{
    return last_job(profile, SAVE_CAMPAIGN) || last_job(profile, REMOVE_CAMPAIGN);
}

// A disk that stays full is told of once, and not at every checkpoint.
static void tell_of_failure(Profile *profile, const SaveJob *job)
{
    static const char *const FAILURES[] = {
        [SAVE_SETTINGS] = PHRASE("The settings are not saved."), [SAVE_SCORES] = PHRASE("The scores are not saved."),
        [SAVE_PROGRESS] = PHRASE("Your progress is not saved."), [SAVE_REPLAY] = PHRASE("The replay is not saved."),
        [SAVE_CAMPAIGN] = PHRASE("Your progress is not saved."),
    };
    if (job->kind > SAVE_CAMPAIGN) {
        notices_report(profile->notices, job->ok, &job->error);
    } else if (!job->ok && !(profile->failing & BIT(job->kind))) {
        notices_post(profile->notices, "%s %s", phrasebook_find(profile->phrases, FAILURES[job->kind]),
                     job->error.text);
    }
    profile->failing = job->ok ? profile->failing & ~BIT(job->kind) : profile->failing | BIT(job->kind);
}

void profile_forget_failures(Profile *profile)
{
    profile->failing &= BIT(SAVE_SETTINGS);
}

// The last copy to be saved holds all that is in memory and all that was on the disk, so it simply takes the place of
// the records. If those have changed since, they stay, and gain the rest from their own save.
static void take_copies(Profile *profile, SaveJob *job)
{
    if (job->kind == SAVE_SCORES && !profile->scores_unsaved) {
        free(profile->scores.items);
        profile->scores = job->scores;
        job->scores = (Scores){0};
    } else if (job->kind == SAVE_PROGRESS && !profile->progress_unsaved) {
        progress_free(&profile->progress);
        profile->progress = job->progress;
        job->progress = (PlayerProgress){0};
    }
}

void profile_poll(Profile *profile)
{
    if (profile->jobs.count > 0 && worker_is_idle(profile->worker)) {
        profile_wait(profile);
    }
}

void profile_wait(Profile *profile)
{
    worker_wait(profile->worker);
    for (int32_t i = 0; i < profile->jobs.count; i++) {
        take_copies(profile, profile->jobs.items[i]);
    }
    for (int32_t i = 0; i < profile->jobs.count; i++) {
        SaveJob *job = profile->jobs.items[i];
        tell_of_failure(profile, job);
        profile->settings.unsaved |= job->settings.unsaved; // those that a failed save has left so
        profile->scores_unsaved |= job->kind == SAVE_SCORES && !job->ok;
        profile->progress_unsaved |= job->kind == SAVE_PROGRESS && !job->ok;
        free_job(job);
    }
    profile->jobs.count = 0;
}
