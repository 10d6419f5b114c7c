// A user folder that lasts for one test.
#pragma once

#include "ionwake/storage/replay_library.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Words scratch;
static Error failure;

static inline void remove_tree(const char *path)
{
    FolderList list = {0};
    if (folder_exists(path) && folder_list(path, &list, &failure)) {
        for (int32_t i = 0; i < list.count; i++) {
            remove_tree(file_path_join(path, list.names[i]).text);
        }
    }
    folder_list_free(&list);
    (void)remove(path); // Windows leaves the empty folder
}

static inline int scratch_set_up(void **state)
{
    (void)state;
    scratch = words_format("scratch-%s", stamp_now().text);
    return !folder_create(scratch.text, &failure);
}

static inline int scratch_tear_down(void **state)
{
    (void)state;
    remove_tree(scratch.text);
    return 0;
}

#define SCRATCH_TEST(test) cmocka_unit_test_setup_teardown(test, scratch_set_up, scratch_tear_down)

static inline FilePath scratch_path(const char *name)
{
    return file_path_join(scratch.text, name);
}

static inline void scratch_write(const char *name, const void *bytes, size_t size)
{
    assert_true(file_write(scratch_path(name).text, bytes, size, &failure));
}

static inline bool scratch_holds(const char *name, const void *bytes, size_t size)
{
    FileData file;
    Error unread;
    const bool same = file_read(scratch_path(name).text, 1 << 24, &file, &unread) && file.size == size &&
                      memcmp(file.bytes, bytes, size) == 0;
    file_data_free(&file);
    return same;
}
