// bench: chooses among the benchmarks.
#include "bench.h"

void bench_row(const char *work, double figure, const char *unit)
{
    printf("%-58s %10.2f  %s\n", work, figure, unit);
    (void)fflush(stdout);
}

int tool_bench(const Options *options, Error *error)
{
    if (options->pack && !options->replay) {
        error_set(error, "--pack needs --replay, whose pictures it supplies");
        return EXIT_USAGE;
    }
    if (option_given(options, OPTION_HEAVIEST) && !options->replay) {
        error_set(error, "--heaviest needs --replay");
        return EXIT_USAGE;
    }
    const bool standard = !options->replay && options->operand_count == 0;
    const bool ok = (!standard || (bench_bullets(error) && bench_compile(error) && bench_swarm(options, error) &&
                                   bench_verify(error))) &&
                    (options->operand_count == 0 || bench_patterns(options, error)) &&
                    (!options->replay || bench_replay(options, error));
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
