// Threads. Nothing here needs SDL to have been started.
//
// A worker does slow jobs, such as saving a file, so that no frame has to wait for them. Its jobs run one at a time, in
// the order in which they were posted. Call its functions from any thread but its own.
#pragma once

#include "ionwake/engine/core/base.h"

typedef struct Worker Worker;

// Never null. Where the system has no thread to give, each job runs inside worker_post instead.
Worker *worker_create(void);
// Returns at once. From now on `data` belongs to the job, which frees it if it has to be freed.
void worker_post(Worker *worker, void (*job)(void *data), void *data);
// Whether every job has finished. If so, the caller may read whatever the jobs wrote.
bool worker_is_idle(Worker *worker);
// Returns once the worker is idle. It may be called from an atexit handler.
void worker_wait(Worker *worker);
// Lets every job finish first. Does nothing with null.
void worker_destroy(Worker *worker);

// Lends parallel_for a thread for each further core, if the system has any to give. The platform's main() does so round
// program_main. Call both while no other thread may call parallel_for.
void helper_threads_start(void);
void helper_threads_stop(void);
