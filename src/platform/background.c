#include "ionwake/platform/background.h"

#include "thread_start.h"

#include <stdlib.h>

typedef struct Job {
    void (*run)(void *data);
    void *data;
    struct Job *next;
} Job;

struct Worker {
    SDL_Thread *thread;
    SDL_mutex *mutex;  // guards all below
    SDL_cond *changed; // a job has been posted or has finished, or the worker is closing
    Job *first, *last; // a job stays in the queue while it runs
    bool closing;
};

static int run_jobs(void *context)
{
    Worker *worker = context;
    SDL_LockMutex(worker->mutex);
    while (worker->first || !worker->closing) {
        Job *job = worker->first;
        if (!job) {
            SDL_CondWait(worker->changed, worker->mutex);
            continue;
        }
        SDL_UnlockMutex(worker->mutex);
        job->run(job->data);
        SDL_LockMutex(worker->mutex);
        worker->first = job->next;
        free(job);
        SDL_CondBroadcast(worker->changed);
    }
    SDL_UnlockMutex(worker->mutex);
    return 0;
}

Worker *worker_create(void)
{
    Worker *worker = memory_alloc(1, sizeof *worker);
    worker->mutex = SDL_CreateMutex();
    worker->changed = SDL_CreateCond();
    if (worker->mutex && worker->changed) {
        worker->thread = thread_start(run_jobs, "worker", worker);
    }
    return worker;
}

void worker_post(Worker *worker, void (*job)(void *data), void *data)
{
    if (!worker->thread) {
        job(data);
        return;
    }
    Job *added = memory_alloc(1, sizeof *added);
    *added = (Job){job, data, NULL};
    SDL_LockMutex(worker->mutex);
    *(worker->first ? &worker->last->next : &worker->first) = added;
    worker->last = added;
    SDL_CondBroadcast(worker->changed);
    SDL_UnlockMutex(worker->mutex);
}

bool worker_is_idle(Worker *worker)
{
    SDL_LockMutex(worker->mutex);
    const bool idle = !worker->first;
    SDL_UnlockMutex(worker->mutex);
    return idle;
}

void worker_wait(Worker *worker)
{
    SDL_LockMutex(worker->mutex);
    while (worker->first) {
        SDL_CondWait(worker->changed, worker->mutex);
    }
    SDL_UnlockMutex(worker->mutex);
}

void worker_destroy(Worker *worker)
{
    if (!worker) {
        return;
    }
    SDL_LockMutex(worker->mutex);
    worker->closing = true;
    SDL_CondBroadcast(worker->changed);
    SDL_UnlockMutex(worker->mutex);
    SDL_WaitThread(worker->thread, NULL);
    SDL_DestroyCond(worker->changed);
    SDL_DestroyMutex(worker->mutex);
    free(worker);
}
