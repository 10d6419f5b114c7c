// Whether the tick's budget keeps content from freezing the game. It plays every pair of the loads in
// support/heavy_content.h with each seed, and times every tick.
//
//     bench_work [FIRST_SEED [LAST_SEED]]
//
// For each load it prints the slowest tick that went on, the slowest that ended in a fault, and the least and the most
// time that a unit of Work took in its heavy ticks. Those show whether the prices in rules/budget.h are true.
#include "support/heavy_content.h"

#include <time.h>

enum { RETRIES = 2, HEAVY_MILLISECONDS = 5, LONGEST_TICK_MILLISECONDS = 50, LONGEST_FAULT_MILLISECONDS = 1000 };

typedef struct LoadTimes {
    int32_t games, faults;
    double slowest, slowest_fault; // milliseconds
    double cheapest, dearest;      // nanoseconds for a unit of work
} LoadTimes;

static double timed_step(World *world, const Content *content)
{
    static EventList events;
    const clock_t began = clock();
    world_step(world, content, heavy_input(world), &events);
    return (double)(clock() - began) * 1000 / CLOCKS_PER_SEC;
}

// In milliseconds of the processor's time. A heavy tick is played again, and its best time counts, as other programs
// slow this one down.
static double measured_step(World *world, World *before, const Content *content)
{
    world_copy(before, world);
    double best = timed_step(world, content);
    for (int32_t i = 0; i < RETRIES && best > HEAVY_MILLISECONDS; i++) {
        world_copy(world, before);
        const double again = timed_step(world, content);
        best = again < best ? again : best;
    }
    return best;
}

static void note_tick(LoadTimes *times, const World *world, double milliseconds)
{
    const bool fault = world->progress.phase == PHASE_FAULT;
    double *slowest = fault ? &times->slowest_fault : &times->slowest;
    *slowest = milliseconds > *slowest ? milliseconds : *slowest;
    times->faults += fault;
    if (milliseconds > HEAVY_MILLISECONDS) {
        const double price = milliseconds * 1e6 / (double)world_tick_work(world);
        times->cheapest = times->cheapest == 0 || price < times->cheapest ? price : times->cheapest;
        times->dearest = price > times->dearest ? price : times->dearest;
    }
}

// Returns whether every tick was quick enough, and any fault named its place.
static bool play(int32_t first, int32_t second, uint64_t seed, LoadTimes *times)
{
    static World world, before;
    Error error;
    Content *content = heavy_start(&world, first, second, seed, &error);
    bool ok = content != NULL;
    times[first].games++;
    times[second].games += second != first;
    while (ok && world.progress.tick < HEAVY_TICKS && !world_is_over(&world)) {
        const double took = measured_step(&world, &before, content);
        note_tick(&times[first], &world, took);
        if (second != first) {
            note_tick(&times[second], &world, took);
        }
        if (world.progress.phase == PHASE_FAULT) {
            ok = (took < LONGEST_FAULT_MILLISECONDS && strstr(world.fault.text, "heavy.wake:")) ||
                 error_set(&error, "%.0f ms to come to \"%s\"", took, world.fault.text);
        } else {
            ok = took < LONGEST_TICK_MILLISECONDS ||
                 error_set(&error, "tick %d took %.0f ms", world.progress.tick, took);
        }
    }
    if (!ok) {
        printf("%s with %s, seed %d: %s\n", HEAVY_LOADS[first].name, HEAVY_LOADS[second].name, (int)seed, error.text);
    }
    content_free(content);
    return ok;
}

int main(int argc, char **argv)
{
    const uint64_t first_seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    const uint64_t last_seed = argc > 2 ? strtoull(argv[2], NULL, 10) : first_seed;
    LoadTimes times[COUNT_OF(HEAVY_LOADS)] = {0};
    bool ok = true;
    for (uint64_t seed = first_seed; seed <= last_seed; seed++) {
        for (int32_t first = 0; first < COUNT_OF(HEAVY_LOADS); first++) {
            for (int32_t second = first; second < COUNT_OF(HEAVY_LOADS); second++) {
                ok = play(first, second, seed, times) && ok;
            }
        }
    }
    printf("%-15s %6s %6s %12s %12s %14s\n", "load", "games", "faults", "slowest, ms", "a fault, ms", "ns a unit");
    for (int32_t i = 0; i < COUNT_OF(HEAVY_LOADS); i++) {
        printf("%-15s %6d %6d %12.1f %12.1f %6.2f to %4.2f\n", HEAVY_LOADS[i].name, times[i].games, times[i].faults,
               times[i].slowest, times[i].slowest_fault, times[i].cheapest, times[i].dearest);
    }
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
