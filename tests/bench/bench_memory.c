// Peak memory of the whole program, in a window at 1280x720 with no GPU, as the bot plays campaign after campaign.
//
//     scripts/with-display bench_memory USER_FOLDER
//
// It runs as fast as it can. The first campaign draws every tick, and the others every third.
#include "app.h"
#include "ionwake/platform/background.h"
#include "ionwake/platform/clock.h"

#include <stdlib.h>
#include <sys/resource.h>

enum { CAMPAIGNS = 10 };

static bool play(App *app, int32_t campaign, int64_t *now)
{
    while (!world_is_over(app->session.run->world) && !app->quitting) {
        *now += (campaign == 1 ? 1 : PACER_MAX_TICKS) * NANOSECONDS_PER_SECOND / TICKS_PER_SECOND;
        DxMessages messages;
        dx_PumpMessages(&messages);
        (void)app_frame(app, *now, &messages);
    }
    struct rusage usage;
    (void)getrusage(RUSAGE_SELF, &usage);
    printf("campaign %d, %d ticks: peak %.1f MiB\n", campaign, run_tick(app->session.run),
           (double)usage.ru_maxrss / 1024);
    (void)fflush(stdout);
    return !app->quitting && app_carry_out(app, &(AppRequest){.kind = ASK_RESTART}, &app->error);
}

int main(int argc, char **argv)
{
    char words[][24] = {"--pilot=bot", "--size=1280x720", "--renderer=software"};
    helper_threads_start();
    App *app = memory_alloc(1, sizeof *app);
    error_set(&app->error, "usage: bench_memory USER_FOLDER");
    bool ok =
        argc == 2 && options_parse(&app->options, 3, (char *[]){words[0], words[1], words[2]}, UINT64_MAX, &app->error);
    app->options.user_dir = ok ? argv[1] : NULL;
    ok = ok && app_open(app) == EXIT_SUCCESS;
    int64_t now = 0;
    app->pacer = pacer_start(now);
    for (int32_t campaign = 1; ok && campaign <= CAMPAIGNS; campaign++) {
        ok = play(app, campaign, &now);
    }
    if (!ok) {
        (void)fprintf(stderr, "%s\n", app->error.text);
    }
    app_close(app);
    free(app);
    helper_threads_stop();
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
