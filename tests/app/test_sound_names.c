// A sound that the content lacks is passed over in silence, so only reading the source can find a misspelt name.
#include "ionwake/storage/assets.h"
#include "support/test.h"

#include <string.h>

static Content *content;

static int load_content(void **state)
{
    (void)state;
    Error error;
    content = assets_load_content(SOURCE_DIR "/assets", &error);
    return !content;
}

static int free_content(void **state)
{
    (void)state;
    content_free(content);
    return 0;
}

static int32_t check_line(const char *path, const char *line)
{
    int32_t count = 0;
    for (const char *quote = strchr(line, '"'); quote; count++) {
        const size_t length = strcspn(quote + 1, "\"");
        const Name name = name_from_span(quote + 1, length);
        if (program_find(&content->program, KIND_SOUND, name.text) == NOT_FOUND &&
            program_find(&content->program, KIND_MUSIC, name.text) == NOT_FOUND) {
            fail_msg("%s: the content has no sound or music named \"%s\"", path, name.text);
        }
        quote = quote[length + 1] ? strchr(quote + length + 2, '"') : NULL;
    }
    return count;
}

// Checks the strings in each line of code that holds `mark`, and returns how many there were.
static int32_t check_file(const char *path, const char *mark)
{
    FileData source;
    Error error;
    assert_true(file_read(path, 1 << 20, &source, &error));
    int32_t count = 0;
    for (char *line = strtok((char *)source.bytes, "\n"); line; line = strtok(NULL, "\n")) {
        line[strcspn(line, "#/")] = '\0';
        count += strstr(line, mark) ? check_line(path, line) : 0;
    }
    file_data_free(&source);
    return count;
}

TEST(every_sound_that_the_view_names_is_in_the_content)
{
    assert_true(check_file(SOURCE_DIR "/src/view/scene/sounds.c", "") >= 20);
}

static int32_t check_folder(const char *folder)
{
    FolderList list;
    Error error;
    assert_true(folder_list(folder, &list, &error));
    int32_t count = 0;
    for (int32_t i = 0; i < list.count; i++) {
        const FilePath path = file_path_join(folder, list.names[i]);
        count += file_exists(path.text) ? check_file(path.text, "audio_cue(") + check_file(path.text, "audio_music(")
                                        : check_folder(path.text);
    }
    folder_list_free(&list);
    return count;
}

TEST(every_sound_that_the_program_names_is_in_the_content)
{
    assert_true(check_folder(SOURCE_DIR "/src/app") >= 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sound_that_the_view_names_is_in_the_content),
        cmocka_unit_test(every_sound_that_the_program_names_is_in_the_content),
    };
    return cmocka_run_group_tests(tests, load_content, free_content);
}
