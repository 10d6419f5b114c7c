// The threads behind parallel_for. Whoever is free takes the next part, the caller included, so a helper that is slow
// to wake holds nobody up.
#include "ionwake/platform/background.h"

#include "ionwake/engine/core/parallel.h"
#include "thread_start.h"

typedef struct {
    SDL_Thread *thread;
    int32_t hand;
} Helper;

static struct {
    Helper helpers[PARALLEL_HANDS - 1];
    int32_t count;
    SDL_mutex *mutex;   // guards all below
    SDL_cond *posted;   // there are parts to take, or the helpers are to end
    SDL_cond *finished; // the last part is done
    ParallelJob *job;   // null between calls
    void *context;
    int32_t parts, taken, done;
    bool ending;
} crew;

// The mutex is held before and after, but not during a part.
static void take_parts(int32_t hand)
{
    while (crew.taken < crew.parts) {
        const int32_t part = crew.taken++;
        SDL_UnlockMutex(crew.mutex);
        crew.job(crew.context, part, hand);
        SDL_LockMutex(crew.mutex);
        if (++crew.done == crew.parts) {
            SDL_CondSignal(crew.finished);
        }
    }
}

static int help(void *context)
{
    const Helper *helper = context;
    SDL_LockMutex(crew.mutex);
    for (take_parts(helper->hand); !crew.ending; take_parts(helper->hand)) {
        SDL_CondWait(crew.posted, crew.mutex);
    }
    SDL_UnlockMutex(crew.mutex);
    return 0;
}

static bool share(int32_t parts, ParallelJob *job, void *context)
{
    SDL_LockMutex(crew.mutex);
    const bool idle = !crew.job;
    if (idle) {
        crew.job = job;
        crew.context = context;
        crew.parts = parts;
        crew.taken = crew.done = 0;
        SDL_CondBroadcast(crew.posted);
        take_parts(0);
        while (crew.done < parts) {
            SDL_CondWait(crew.finished, crew.mutex);
        }
        crew.job = NULL;
    }
    SDL_UnlockMutex(crew.mutex);
    return idle;
}

void helper_threads_start(void)
{
    crew.mutex = SDL_CreateMutex();
    crew.posted = SDL_CreateCond();
    crew.finished = SDL_CreateCond();
    crew.ending = false;
    const int32_t wanted =
        crew.mutex && crew.posted && crew.finished ? SDL_min(SDL_GetCPUCount(), PARALLEL_HANDS) - 1 : 0;
    for (crew.count = 0; crew.count < wanted; crew.count++) {
        Helper *helper = &crew.helpers[crew.count];
        helper->hand = crew.count + 1;
        helper->thread = thread_start(help, "helper", helper);
        if (!helper->thread) {
            break;
        }
    }
    parallel_use(crew.count > 0 ? share : NULL);
}

void helper_threads_stop(void)
{
    parallel_use(NULL);
    SDL_LockMutex(crew.mutex);
    crew.ending = true;
    SDL_CondBroadcast(crew.posted);
    SDL_UnlockMutex(crew.mutex);
    for (int32_t i = 0; i < crew.count; i++) {
        SDL_WaitThread(crew.helpers[i].thread, NULL);
    }
    SDL_DestroyCond(crew.finished);
    SDL_DestroyCond(crew.posted);
    SDL_DestroyMutex(crew.mutex);
}
