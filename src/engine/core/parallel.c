#include "ionwake/engine/core/parallel.h"

static ParallelRunner *lent_runner;

void parallel_for(int32_t parts, ParallelJob *job, void *context)
{
    if (parts > 1 && lent_runner && lent_runner(parts, job, context)) {
        return;
    }
    for (int32_t part = 0; part < parts; part++) {
        job(context, part, 0);
    }
}

void parallel_use(ParallelRunner *runner)
{
    lent_runner = runner;
}
