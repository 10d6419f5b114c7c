#include "profile.h"

#include <stdlib.h>

typedef enum SaveKind { SAVE_SCORES, SAVE_PROGRESS, SAVE_REPLAY, SAVE_CAMPAIGN } SaveKind;

// A job shares nothing with the game but its campaign's file.
struct SaveJob {
    SaveKind kind;
    FilePath folder;
    Scores scores; // copies, which gain what other copies of the game have saved
    PlayerProgress progress;
    ByteWriter replay;
    LibraryEntry entry;
    Stamp beaten;
    CampaignFile *campaign;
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

static void post_failure(const Profile *profile, const char *english, const Error *error)
{
    notices_post(profile->notices, "%s %s", phrasebook_find(profile->phrases, english), error->text);
}

void profile_save_settings(Profile *profile)
{
    Error error;
    if (profile_has_folder(profile) && !settings_keep(&profile->settings, profile->folder.text, &error)) {
        post_failure(profile, PHRASE("The settings are not saved."), &error);
    }
}

// On the worker's thread.
static void write_file(void *data)
{
    SaveJob *job = data;
    switch (job->kind) {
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
    if (profile_has_folder(profile)) {
        ARRAY_PUSH(profile->jobs, job); // NOLINT(bugprone-sizeof-expression): the items are pointers
        worker_post(profile->worker, write_file, job);
    } else {
        free_job(job);
    }
}

void profile_save_records(Profile *profile)
{
    if (profile->scores_unsaved) {
        SaveJob job = {.kind = SAVE_SCORES};
        scores_merge(&job.scores, &profile->scores);
        post(profile, &job);
    }
    if (profile->progress_unsaved) {
        SaveJob job = {.kind = SAVE_PROGRESS};
        progress_merge(&job.progress, &profile->progress);
        post(profile, &job);
    }
    profile->scores_unsaved = profile->progress_unsaved = false;
}

void profile_save_replay(Profile *profile, const LibraryEntry *entry, ByteWriter replay, Stamp beaten)
{
    post(profile, &(SaveJob){SAVE_REPLAY, .replay = replay, .entry = *entry, .beaten = beaten});
}

void profile_save_campaign(Profile *profile, CampaignFile *file, ByteWriter replay)
{
    post(profile, &(SaveJob){SAVE_CAMPAIGN, .replay = replay, .campaign = file});
}

// A disk that stays full is told of once, and not at every checkpoint.
static void take_result(Profile *profile, const SaveJob *job)
{
    static const char *const FAILURES[] = {
        [SAVE_SCORES] = PHRASE("The scores are not saved."),
        [SAVE_PROGRESS] = PHRASE("Your progress is not saved."),
        [SAVE_REPLAY] = PHRASE("The replay is not saved."),
        [SAVE_CAMPAIGN] = PHRASE("Your progress is not saved."),
    };
    if (!job->ok && !(profile->failing & BIT(job->kind))) {
        post_failure(profile, FAILURES[job->kind], &job->error);
    }
    profile->failing = job->ok ? profile->failing & ~BIT(job->kind) : profile->failing | BIT(job->kind);
    if (job->kind == SAVE_SCORES) {
        scores_merge(&profile->scores, &job->scores);
        profile->scores_unsaved |= !job->ok;
    } else if (job->kind == SAVE_PROGRESS) {
        progress_merge(&profile->progress, &job->progress);
        profile->progress_unsaved |= !job->ok;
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
        take_result(profile, profile->jobs.items[i]);
        free_job(profile->jobs.items[i]);
    }
    profile->jobs.count = 0;
}
