// Shares one piece of work, such as the rows of a picture, among the processor's cores.
//
// The engine has no threads of its own. A program lends it some with helper_threads_start, in platform/background.h;
// until then the caller does all the work. So a job must give the same result however its parts are shared out.
#pragma once

#include "ionwake/engine/core/base.h"

enum { PARALLEL_HANDS = 8 }; // the most threads that share a job, the caller's included

// `hand` is below PARALLEL_HANDS, and differs between parts of one job that run at the same time, so it can choose
// scratch memory. The caller's is 0.
typedef void ParallelJob(void *context, int32_t part, int32_t hand);

// Runs the job for each part from 0 to parts - 1, and returns when all are done. Any thread may call it, and so may a
// job; while the threads are busy with another call, the caller works alone. Waking a thread costs some tens of
// microseconds, so pass little work as one part.
void parallel_for(int32_t parts, ParallelJob *job, void *context);

// Does as parallel_for does, or nothing at all and returns false.
typedef bool ParallelRunner(int32_t parts, ParallelJob *job, void *context);
// Call it only while no other thread may call parallel_for. Null takes the runner away.
void parallel_use(ParallelRunner *runner);
