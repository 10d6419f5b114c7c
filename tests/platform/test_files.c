#ifndef _WIN32
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier)
#endif

#include "ionwake/platform/background.h"
#include "ionwake/platform/clock.h"
#include "ionwake/platform/files.h"
#include "support/test.h"

#include <SDL_stdinc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <sys/stat.h>
#include <time.h>

#ifdef _WIN32
#include <io.h>
#include <sys/utime.h>
#define chmod _chmod
#else
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>
#include <utime.h>
#endif

static Error error;

// A folder with no files in it.
static FilePath scratch(const char *name)
{
    const FilePath folder = file_path_join(SCRATCH_DIR "/files", name);
    FolderList list;
    assert_true(folder_create(folder.text, &error));
    assert_true(folder_list(folder.text, &list, &error));
    for (int32_t i = 0; i < list.count; i++) {
        const FilePath path = file_path_join(folder.text, list.names[i]);
        assert_true(file_remove(path.text, &error));
    }
    folder_list_free(&list);
    return folder;
}

static FilePath write_text(const FilePath *folder, const char *name, const char *text)
{
    const FilePath path = file_path_join(folder->text, name);
    assert_true(file_write(path.text, text, strlen(text), &error));
    return path;
}

static void assert_holds(const FilePath *path, const char *text)
{
    FileData data;
    assert_true(file_read(path->text, strlen(text), &data, &error));
    assert_int_equal(data.size, strlen(text));
    assert_string_equal((const char *)data.bytes, text);
    file_data_free(&data);
}

static void assert_error(const char *path, const char *cause)
{
    char expected[2048];
    (void)snprintf(expected, sizeof expected, "%s: %s", path, cause);
    assert_string_equal(error.text, expected);
}

static void assert_file_count(const FilePath *folder, int32_t count)
{
    FolderList list;
    assert_true(folder_list(folder->text, &list, &error));
    assert_int_equal(list.count, count);
    folder_list_free(&list);
}

TEST(a_write_replaces_the_file_and_leaves_nothing_beside_it)
{
    const FilePath folder = scratch("J\xC3\xBCrgen \xE6\x97\xA5/deep");
    FilePath path = write_text(&folder, "\xC3\xA9.ini", "a long first text\r\n");
    assert_holds(&path, "a long first text\r\n");
    path = write_text(&folder, "\xC3\xA9.ini", "");
    assert_holds(&path, "");
    assert_file_count(&folder, 1);
    assert_true(file_exists(path.text) && !folder_exists(path.text));
    assert_true(folder_exists(folder.text) && !file_exists(folder.text));
}

TEST(a_failure_names_the_path_and_the_cause)
{
    const FilePath folder = scratch("failures");
    const FilePath file = write_text(&folder, "five", "12345");
    const FilePath missing = file_path_join(folder.text, "no/such");
    const FilePath under_file = file_path_join(file.text, "a/b");
    FileData data;
    FolderList list;
    assert_false(file_read(file.text, 4, &data, &error));
    assert_error(file.text, "is larger than the limit of 4 bytes");
    assert_false(file_read(folder.text, 4, &data, &error));
    assert_error(folder.text, "is a folder, not a file");
    assert_false(file_read(missing.text, 4, &data, &error));
    assert_error(missing.text, "No such file or directory");
    assert_false(file_write(missing.text, "x", 1, &error));
    assert_error(missing.text, "No such file or directory");
    assert_false(folder_list(missing.text, &list, &error));
    assert_error(missing.text, "No such file or directory");
    assert_false(folder_create(under_file.text, &error));
    assert_error(under_file.text, "Not a directory");
}

TEST(a_folder_is_listed_in_byte_order)
{
    const FilePath folder = scratch("list");
    const char *names[] = {".hidden", "10", "9", "Z", "a", "\xC3\xA4"};
    for (int32_t i = 0; i < 6; i++) {
        write_text(&folder, names[(i * 5 + 2) % 6], "");
    }
    FolderList list;
    assert_true(folder_list(folder.text, &list, &error));
    assert_int_equal(list.count, 6);
    for (int32_t i = 0; i < 6; i++) {
        assert_string_equal(list.names[i], names[i]);
    }
    folder_list_free(&list);
}

TEST(a_rename_replaces_what_was_there)
{
    const FilePath folder = scratch("rename");
    const FilePath from = write_text(&folder, "from", "new");
    const FilePath to = write_text(&folder, "to", "old");
    assert_true(file_rename(from.text, to.text, &error));
    assert_holds(&to, "new");
    assert_false(file_exists(from.text));
}

TEST(a_joined_path_has_one_separator_and_is_never_cut_short)
{
    const char *cases[][3] = {{"a", "b", "a/b"}, {"a/", "b", "a/b"}, {"", "b", "b"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const FilePath path = file_path_join(cases[i][0], cases[i][1]);
        assert_string_equal(path.text, cases[i][2]);
    }
    char name[sizeof(FilePath) - 1] = {0};
    memset(name, 'x', sizeof name - 1);
    const FilePath too_long = file_path_join("a", name);
    assert_string_equal(too_long.text, "");
    assert_false(file_write(too_long.text, "x", 1, &error));
    assert_false(folder_create(too_long.text, &error));
}

TEST(the_programs_folder_holds_the_program)
{
    FilePath folder;
    assert_true(folder_of_program(&folder, &error));
    const FilePath plain = file_path_join(folder.text, "test_platform_files");
    const FilePath windows = file_path_join(folder.text, "test_platform_files.exe");
    assert_true(file_exists(plain.text) || file_exists(windows.text));
}

TEST(a_write_that_runs_out_of_room_leaves_the_old_file_whole)
{
#ifdef _WIN32
    skip();
#else
    const FilePath folder = scratch("full");
    const FilePath path = write_text(&folder, "scores", "old");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    (void)signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){.rlim_cur = 4, .rlim_max = usual.rlim_max});
    const bool written = file_write(path.text, "more than four bytes", 20, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(written);
    assert_error(path.text, "File too large");
    assert_holds(&path, "old");
    assert_file_count(&folder, 1);
#endif
}

TEST(a_pipe_is_neither_read_nor_replaced)
{
#ifdef _WIN32
    skip();
#else
    const FilePath folder = scratch("pipe");
    const FilePath path = file_path_join(folder.text, "pipe");
    assert_int_equal(mkfifo(path.text, 0600), 0);
    FileData data;
    assert_false(file_read(path.text, 100, &data, &error));
    assert_false(file_write(path.text, "x", 1, &error));
    assert_error(path.text, "is not a plain file");
    assert_true(file_remove(path.text, &error));
#endif
}

TEST(a_read_only_file_is_left_alone)
{
    const FilePath folder = scratch("read-only");
    const FilePath path = write_text(&folder, "settings", "old");
    assert_int_equal(chmod(path.text, 0444), 0);
    const bool written = file_write(path.text, "new", 3, &error);
    assert_int_equal(chmod(path.text, 0644), 0);
    assert_false(written);
    assert_error(path.text, "is read-only, and is left as it is");
    assert_holds(&path, "old");
    assert_file_count(&folder, 1);
}

TEST(only_a_file_of_the_same_kind_may_be_replaced)
{
    const FilePath folder = scratch("kinds");
    assert_true(file_may_replace(file_path_join(folder.text, "missing").text, "GIF", 3, "picture", &error));
    const char *const same[] = {"", "GIF", "GIF89a"};
    const char *const other[] = {"GI", "gif", "stage 1 {}"};
    for (int32_t i = 0; i < 3; i++) {
        FilePath path = write_text(&folder, "out", same[i]);
        assert_true(file_may_replace(path.text, "GIF", 3, "picture", &error));
        path = write_text(&folder, "out", other[i]);
        assert_false(file_may_replace(path.text, "GIF", 3, "picture", &error));
        assert_error(path.text, "is not a picture, and is left alone; choose another name");
    }
    assert_false(file_may_replace(folder.text, "GIF", 3, "picture", &error));
}

static FilePath write_old(const FilePath *folder, const char *name, int32_t minutes_ago)
{
    const FilePath path = write_text(folder, name, "half");
    const time_t then = time(NULL) - 60 * minutes_ago;
    assert_int_equal(utime(path.text, &(struct utimbuf){then, then}), 0);
    return path;
}

TEST(a_write_removes_old_temporary_files_of_ours_and_no_others)
{
    const FilePath folder = scratch("leftovers");
    write_old(&folder, ".ionwake-00000000000000aa.tmp", 5); // another copy may be writing it
    write_old(&folder, ".ionwake-notes.tmp", 60);
    write_old(&folder, "letter.123.tmp", 60);
    const FilePath abandoned = write_old(&folder, ".ionwake-00000000000000bb.tmp", 15);
    assert_file_count(&folder, 4);
    write_text(&folder, "scores", "new");
    assert_false(file_exists(abandoned.text));
    assert_file_count(&folder, 4);
}

static void close_after_a_moment(void *file)
{
    clock_sleep_until(clock_now() + NANOSECONDS_PER_SECOND / 5);
    (void)fclose(file);
}

// As a virus scanner does. Only Windows minds.
TEST(a_write_outwaits_a_reader_that_holds_the_file)
{
    const FilePath folder = scratch("scanner");
    const FilePath path = write_text(&folder, "scores", "old");
    Worker *scanner = worker_create();
    worker_post(scanner, close_after_a_moment, fopen(path.text, "rb"));
    write_text(&folder, "scores", "new");
    worker_destroy(scanner);
    assert_holds(&path, "new");
}

#ifndef _WIN32
static FilePath make_link(const FilePath *folder, const char *name, const char *target)
{
    const FilePath path = file_path_join(folder->text, name);
    assert_int_equal(symlink(target, path.text), 0);
    return path;
}

static bool is_link(const FilePath *path)
{
    FileFacts facts;
    return file_facts(path->text, &facts, &error) && facts.is_link;
}

TEST(a_write_goes_through_a_chain_of_links_and_keeps_the_permissions)
{
    const FilePath here = scratch("links");
    const FilePath there = scratch("dotfiles");
    const FilePath target = file_path_join(there.text, "real");
    const FilePath last = make_link(&there, "last", "real");
    const FilePath middle = make_link(&here, "middle", "../dotfiles/last");
    const FilePath first = make_link(&here, "first", middle.text);
    write_text(&here, "first", "it was missing");
    assert_holds(&target, "it was missing");

    assert_int_equal(chmod(target.text, 0640), 0);
    write_text(&here, "first", "again");
    assert_holds(&target, "again");
    struct stat status;
    assert_int_equal(stat(target.text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);

    assert_int_equal(chmod(target.text, 0440), 0);
    assert_false(file_write(first.text, "x", 1, &error));
    assert_error(first.text, "is read-only, and is left as it is");
    assert_true(is_link(&first) && is_link(&middle) && is_link(&last));
    assert_file_count(&here, 2);
    assert_file_count(&there, 2);
}

TEST(a_link_to_itself_or_to_a_pipe_or_into_no_folder_is_an_error_and_stays)
{
    const FilePath folder = scratch("bad-links");
    assert_int_equal(mkfifo(file_path_join(folder.text, "pipe").text, 0600), 0);
    const FilePath links[] = {make_link(&folder, "loop", "loop"), make_link(&folder, "to-pipe", "pipe"),
                              make_link(&folder, "astray", "no/such")};
    for (int32_t i = 0; i < COUNT_OF(links); i++) {
        assert_false(file_write(links[i].text, "x", 1, &error));
        assert_contains(error.text, links[i].text);
        assert_true(is_link(&links[i]));
    }
    assert_file_count(&folder, 4);
}
#endif

TEST(the_users_folder_is_made_where_the_desktop_says)
{
#ifdef __linux__
    SDL_setenv("XDG_DATA_HOME", SCRATCH_DIR "/files/home", 1); // SDL3 keeps its own copy of the environment
    FilePath folder;
    assert_true(folder_of_user(&folder, &error));
    assert_string_equal(folder.text, SCRATCH_DIR "/files/home/ionwake/");
    assert_true(folder_exists(folder.text));
#else
    skip();
#endif
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_write_replaces_the_file_and_leaves_nothing_beside_it),
        cmocka_unit_test(a_failure_names_the_path_and_the_cause),
        cmocka_unit_test(a_folder_is_listed_in_byte_order),
        cmocka_unit_test(a_rename_replaces_what_was_there),
        cmocka_unit_test(a_joined_path_has_one_separator_and_is_never_cut_short),
        cmocka_unit_test(the_programs_folder_holds_the_program),
        cmocka_unit_test(a_write_that_runs_out_of_room_leaves_the_old_file_whole),
        cmocka_unit_test(a_pipe_is_neither_read_nor_replaced),
        cmocka_unit_test(a_read_only_file_is_left_alone),
        cmocka_unit_test(only_a_file_of_the_same_kind_may_be_replaced),
        cmocka_unit_test(a_write_removes_old_temporary_files_of_ours_and_no_others),
        cmocka_unit_test(a_write_outwaits_a_reader_that_holds_the_file),
#ifndef _WIN32
        cmocka_unit_test(a_write_goes_through_a_chain_of_links_and_keeps_the_permissions),
        cmocka_unit_test(a_link_to_itself_or_to_a_pipe_or_into_no_folder_is_an_error_and_stays),
#endif
        cmocka_unit_test(the_users_folder_is_made_where_the_desktop_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
