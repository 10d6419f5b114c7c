#include "ghost_loader.h"

#include "ionwake/platform/clock.h"
#include "ionwake/storage/replays.h"

#include <stdlib.h>
#include <string.h>

// A frame's share. It traces some ten seconds of play, and is short enough for a machine with one core.
#define TRACING_TIME (NANOSECONDS_PER_SECOND / 250)

// It is the worker's until the worker is idle.
struct GhostJob {
    FilePath path;
    Ghost *ghost; // null until the file has been read
    bool failed, reported;
    Error error;
};

static void trace_some(void *data)
{
    GhostJob *job = data;
    Error cause;
    if (!job->ghost) {
        Replay replay;
        Content *content = replay_load(job->path.text, &replay, &job->error);
        if (!content) {
            job->failed = true;
            return;
        }
        job->ghost = ghost_create(&replay, content, &cause);
    }
    job->failed = !job->ghost || !ghost_trace(job->ghost, (Deadline){clock_now, clock_now() + TRACING_TIME}, &cause);
    if (job->failed) {
        error_set(&job->error, "%s: %s", job->path.text, cause.text);
    }
}

static void free_job(void *data)
{
    GhostJob *job = data;
    ghost_free(job->ghost);
    free(job);
}

void ghost_loader_clear(GhostLoader *loader, Worker *worker)
{
    if (loader->job) {
        worker_post(worker, free_job, loader->job);
        *loader = (GhostLoader){0};
    }
}

bool ghost_loader_follow(GhostLoader *loader, Worker *worker, const char *path, Error *error)
{
    if (strcmp(path, loader->path.text) != 0) {
        ghost_loader_clear(loader, worker);
    }
    if (path[0] && !loader->job) {
        loader->job = memory_alloc(1, sizeof *loader->job);
        loader->job->path = loader->path = file_path_join("", path);
        worker_post(worker, trace_some, loader->job);
        return true;
    }
    GhostJob *job = loader->job;
    if (!job || !worker_is_idle(worker) || job->reported) {
        return true;
    }
    loader->trail = job->ghost ? ghost_trail(job->ghost) : (GhostTrail){0};
    job->reported = job->failed || loader->trail.whole;
    if (!job->reported) {
        worker_post(worker, trace_some, job);
    }
    return !job->failed || error_set(error, "%s", job->error.text);
}
