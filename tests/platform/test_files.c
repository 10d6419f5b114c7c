#ifndef _WIN32
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier)
#endif

#include "ionwake/platform/files.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef _WIN32
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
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

TEST(the_users_folder_is_made_where_the_desktop_says)
{
#ifdef __linux__
    setenv("XDG_DATA_HOME", SCRATCH_DIR "/files/home", 1);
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
        cmocka_unit_test(the_users_folder_is_made_where_the_desktop_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
