// Saves that are killed, run out of room, are not allowed, or race each other. Each runs in a process of its own.
#include "../scratch.h"
#include "ionwake/storage/records.h"
#include "ionwake/storage/replays.h"
#include "support/stand_ins.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { KINDS = 4, NOBODY = 65534 };

static const League USUAL = {{""}, {"normal"}, {"kestrel"}, .edition = 0};

static Score score_of(int64_t points)
{
    return (Score){USUAL, stamp_now(), .points = points, .stage = 1, .name = {"AL"}};
}

static World world;
static Content *content;
static const LibraryEntry REPLAY = {{"mine.replay"}, SECTION_KEPT, {""}};
static const char *const FILES[KINDS] = {"settings.ini", "scores.dat", "progress.dat", "replays/mine.replay"};

// Writes one kind of file, with `version` in it.
static bool save(const char *folder, int32_t kind, int32_t version)
{
    Settings settings = settings_default();
    Score score = score_of(version);
    Scores scores = {0};
    PlayerProgress progress = {0};
    Replay replay = {.start = {(uint64_t)version, .stage = 1, .players = 1}};
    settings_set_number(&settings, SETTING_MUSIC, version);
    scores_add(&scores, &score);
    progress_add_best(&progress, &(Best){USUAL, version, .won = false});
    const ByteWriter bytes = replay_encode(&replay, content);
    const bool ok = kind == 0   ? settings_save(&settings, folder, &failure)
                    : kind == 1 ? scores_save(&scores, folder, &failure)
                    : kind == 2 ? progress_save(&progress, folder, &failure)
                                : library_save(folder, &REPLAY, &bytes, &failure);
    free(bytes.bytes);
    free(scores.items);
    progress_free(&progress);
    return ok;
}

static void refuse_fault(void *context, const Error *fault)
{
    (void)context;
    fail_msg("%s", fault->text);
}

// Fails the test unless the file is whole.
static int32_t saved_version(int32_t kind)
{
    Settings settings;
    Scores scores = {0};
    PlayerProgress progress = {0};
    ReplaySummary replay = {0};
    assert_true(settings_load(&settings, scratch.text, (Reporter){refuse_fault, NULL}) &&
                scores_load(&scores, scratch.text, &failure) && progress_load(&progress, scratch.text, &failure) &&
                replay_load_summary(scratch_path(FILES[3]).text, &replay, &failure));
    const int32_t versions[KINDS] = {settings.numbers[SETTING_MUSIC],
                                     scores.count ? (int32_t)scores.items[0].points : 0,
                                     progress_best(&progress, &USUAL).stage, (int32_t)replay.start.seed};
    free(scores.items);
    progress_free(&progress);
    return versions[kind];
}

static void save_all_first(void)
{
    if (!content) {
        content = everything_content(&failure);
        assert_true(world_start(&world, content, &(Start){.stage = 1, .players = 1}, &failure));
    }
    for (int32_t kind = 0; kind < KINDS; kind++) {
        assert_true(save(scratch.text, kind, 1));
    }
}

static int status_of(pid_t child)
{
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    return status;
}

// The child exits with 0 if the save failed and said which file.
static void fail_to_save(const char *folder, int32_t kind)
{
    _exit(save(folder, kind, 2) || !strstr(failure.text, folder));
}

// Past the limit on a file's size, a write either kills the process or fails as on a full disk.
static void save_with_too_little_room(bool fatal)
{
    save_all_first();
    for (int32_t kind = 0; kind < KINDS; kind++) {
        struct stat whole;
        assert_int_equal(stat(scratch_path(FILES[kind]).text, &whole), 0);
        for (rlim_t room = 0; room < (rlim_t)whole.st_size; room += 1 + (rlim_t)whole.st_size / 12) {
            const pid_t child = fork();
            if (child == 0) {
                (void)signal(SIGXFSZ, fatal ? SIG_DFL : SIG_IGN);
                setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
                setrlimit(RLIMIT_FSIZE, &(struct rlimit){room, room});
                fail_to_save(scratch.text, kind);
            }
            const int status = status_of(child);
            assert_true(fatal ? WIFSIGNALED(status) && WTERMSIG(status) == SIGXFSZ : status == 0);
            assert_int_equal(saved_version(kind), 1);
        }
    }
}

TEST(death_at_any_byte_of_a_save_leaves_the_old_file)
{
    save_with_too_little_room(true);
}

TEST(a_full_disk_leaves_the_old_file_and_says_which)
{
    save_with_too_little_room(false);
}

TEST(a_kill_at_any_moment_leaves_whole_files_and_no_lock)
{
    save_all_first();
    for (int32_t round = 0; round < 60; round++) {
        const pid_t child = fork();
        for (int32_t i = 0; child == 0 && i < INT32_MAX; i++) { // until it is killed
            save(scratch.text, i % KINDS, 2 + i / KINDS % 90);
        }
        usleep((useconds_t)(round * 317));
        assert_int_equal(kill(child, SIGKILL), 0);
        status_of(child);
        for (int32_t kind = 0; kind < KINDS; kind++) {
            assert_in_range(saved_version(kind), 1, 91);
        }
    }
    assert_true(save(scratch.text, 1, 99));
}

TEST(a_read_only_folder_keeps_its_files_and_can_still_be_read)
{
    save_all_first();
    for (int32_t kind = 0; kind < KINDS; kind++) {
        assert_int_equal(chmod(scratch.text, 0555) | chmod(scratch_path("replays").text, 0555) |
                             chmod(scratch_path("scores.dat").text, 0444),
                         0);
        const pid_t child = fork();
        if (child == 0) {
            Scores scores = {0};
            if (chdir(scratch.text) != 0 || (getuid() == 0 && setuid(NOBODY) != 0) ||
                !scores_load(&scores, ".", &failure) || scores.count != 1) {
                _exit(2);
            }
            fail_to_save(".", kind);
        }
        const int status = status_of(child);
        assert_int_equal(chmod(scratch.text, 0755) | chmod(scratch_path("replays").text, 0755), 0);
        assert_int_equal(status, 0);
        assert_int_equal(saved_version(kind), 1);
    }
}

TEST(a_damaged_score_file_that_is_read_only_stays_and_is_not_copied_at_each_try)
{
    scratch_write("scores.dat", "damaged", 7);
    assert_int_equal(chmod(scratch_path("scores.dat").text, 0444), 0);
    assert_false(save(scratch.text, 1, 1));
    assert_contains(failure.text, "scores.dat: is read-only");
    assert_true(scratch_holds("scores.dat", "damaged", 7));
    FolderList list;
    assert_true(folder_list(scratch.text, &list, &failure));
    assert_int_equal(list.count, 2); // with the lock
    folder_list_free(&list);
}

TEST(copies_that_save_at_once_lose_no_score)
{
    enum { COPIES = 4, EACH = 25 };
    pid_t children[COPIES];
    for (int32_t copy = 0; copy < COPIES; copy++) {
        children[copy] = fork();
        for (int32_t i = 0; children[copy] == 0; i++) {
            Scores scores = {0}; // afresh, so that a later save cannot make good a loss
            Score score = score_of(1);
            score.league.pack = name_from(words_format("%d_%d", copy, i).text);
            if (i == EACH || !scores_add(&scores, &score) || !scores_save(&scores, scratch.text, &failure)) {
                _exit(i != EACH);
            }
            free(scores.items);
        }
    }
    for (int32_t copy = 0; copy < COPIES; copy++) {
        assert_int_equal(status_of(children[copy]), 0);
    }
    Scores scores = {0};
    assert_true(scores_load(&scores, scratch.text, &failure));
    assert_int_equal(scores.count, COPIES * EACH);
    free(scores.items);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(death_at_any_byte_of_a_save_leaves_the_old_file),
        SCRATCH_TEST(a_full_disk_leaves_the_old_file_and_says_which),
        SCRATCH_TEST(a_kill_at_any_moment_leaves_whole_files_and_no_lock),
        SCRATCH_TEST(a_read_only_folder_keeps_its_files_and_can_still_be_read),
        SCRATCH_TEST(a_damaged_score_file_that_is_read_only_stays_and_is_not_copied_at_each_try),
        SCRATCH_TEST(copies_that_save_at_once_lose_no_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
