// The longest that a frame spends on saving, resuming, indexing, a ghost and the hint, and the memory that each takes.
//
//     bench_stalls USER_FOLDER TICKS [PACK]
//
// The bot flies a campaign for so many ticks, or an idle ship flies a pack's, with 16,384 scores in the tables. Times
// are the main thread's processor time.
#include "session.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { SCORES = 16384 };

static double milliseconds(void)
{
    struct timespec now;
    (void)clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double resident_mib(void)
{
    char line[128] = "";
    FILE *file = fopen("/proc/self/statm", "r");
    if (file) {
        (void)!fgets(line, sizeof line, file);
        (void)fclose(file);
    }
    char *second = NULL;
    (void)strtol(line, &second, 10);
    return (double)strtol(second, NULL, 10) * (double)sysconf(_SC_PAGESIZE) / (1 << 20);
}

static double greater(double a, double b)
{
    return a > b ? a : b;
}

static void fill_tables(Profile *profile)
{
    for (int32_t i = 0; i < SCORES; i++) {
        const League league = {
            name_from(words_format("pack%05d", i / TABLE_ROWS).text), {"normal"}, {"kestrel"}, .edition = 0};
        (void)scores_add(&profile->scores, &(Score){league, stamp_now(), .points = 1 + i, .name = {"PILOT"}});
    }
    profile->scores_unsaved = true;
    profile_save_records(profile);
    profile_wait(profile);
}

static void fly(Session *session, PilotKind kind, int32_t ticks)
{
    Run *run = session->run;
    Profile *profile = session->recorder.profile;
    Pilot *pilot = pilot_create(kind);
    double worst[2] = {0};
    while (run_status(run) == RUN_GOING && run_tick(run) < ticks) {
        const RunTick tick = run_step(run, pilot_input(pilot, run->world, run->content));
        const double began = milliseconds();
        recorder_follow(&session->recorder, run, tick.final);
        profile_wait(profile);
        const bool scored = session->recorder.finished[0];
        worst[scored] = greater(worst[scored], milliseconds() - began);
    }
    printf("%d ticks: a checkpoint's save %.1f ms, a score's %.1f ms\n", run_tick(run), worst[0], worst[1]);
    pilot_free(pilot);
    session_save(session);
    profile_wait(profile);
}

static bool is_busy(const Run *run)
{
    return run->scout || run_status(run) == RUN_SEEKING || run_status(run) == RUN_THINKING;
}

static void work(Session *session, Run *run, const char *what)
{
    const double memory = resident_mib();
    double peak = memory;
    double worst = 0;
    int32_t frames = 0;
    for (; is_busy(run); frames++) {
        const double began = milliseconds();
        (void)session_work(session);
        worst = greater(worst, milliseconds() - began);
        peak = greater(peak, resident_mib());
        run->hint.patience -= run->hint.state == HINT_SEARCHING;
    }
    printf("%s: %d frames, the worst %.1f ms; %.1f MiB more\n", what, frames, worst, peak - memory);
}

// The wait for the worker stands in for the rest of a frame, and is no processor time of this thread's.
static bool race(Session *session, const Assets *assets, Error *error)
{
    const double memory = resident_mib();
    double worst = 0;
    int32_t frames = 0;
    session->launch.rival = (Rival){.path = session->watched};
    if (!session_launch(session, assets, error)) {
        return false;
    }
    for (; !session->ghost.trail.whole && frames < REPLAY_MAX_TICKS; frames++) {
        const double began = milliseconds();
        (void)session_work(session);
        (void)session_race(session);
        worst = greater(worst, milliseconds() - began);
        profile_wait(session->recorder.profile);
    }
    printf("tracing a ghost: %d frames, the worst %.2f ms; %.1f MiB more\n", frames, worst, resident_mib() - memory);
    return true;
}

static bool measure(Session *session, const Assets *assets, int32_t ticks, Error *error)
{
    session->launch = (Launch){.ships = {0, NOT_FOUND}, .fixed_seed = true, .seed = 1};
    session->launch.difficulty = assets->content->default_difficulty;
    launch_choose_campaign(&session->launch);
    if (!session_launch(session, assets, error)) {
        return false;
    }
    fly(session, assets->pack.content ? PILOT_IDLE : PILOT_BOT, ticks);
    const LibraryEntry campaign = session->recorder.profile->campaign.entry;
    session_make_practice(session);
    run_ask_for_hint(session->run);
    work(session, session->run, "the hint");
    if (!session_begin_resuming(session, &campaign, error)) {
        return false;
    }
    work(session, session->resuming, "resuming");
    if (!session_finish_resuming(session, assets->content, error) ||
        !session_watch(session, library_path(session->recorder.profile->folder.text, &campaign).text, error)) {
        return false;
    }
    work(session, session->run, "indexing");
    return race(session, assets, error);
}

int main(int argc, char **argv)
{
    static Assets assets;
    static Notices notices;
    static Profile profile;
    static Session session;
    static const Phrasebook ENGLISH = {0};
    Error error = {"usage: bench_stalls USER_FOLDER TICKS [PACK]"};
    Pack pack = {0};
    bool ok = (argc == 3 || argc == 4) && assets_open(&assets, &error) &&
              (argc == 3 || assets_load_pack(&assets, &pack, argv[3], notices_reporter(&notices), &error));
    if (ok) {
        (void)assets_swap_pack(&assets, &pack);
        profile_open(&profile, argv[1], &notices, &ENGLISH);
        session_open(&session, &profile, NULL);
        fill_tables(&profile);
        ok = measure(&session, &assets, (int32_t)strtol(argv[2], NULL, 10), &error);
    }
    if (!ok) {
        (void)fprintf(stderr, "%s\n", error.text);
    }
    session_close(&session);
    profile_close(&profile);
    assets_close(&assets);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
