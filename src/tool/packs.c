// new-pack and zip: the first and the last step in making a pack.
#include "tool.h"

#include "ionwake/storage/pack_library.h"

#include <string.h>

static bool copy_file(const char *from, const char *to, Error *error)
{
    FileData file;
    const bool ok = file_read(from, PACK_MAX_FILE_BYTES, &file, error) && file_write(to, file.bytes, file.size, error);
    file_data_free(&file);
    return ok;
}

static bool check_empty(const char *folder, Error *error)
{
    FolderList list = {0};
    bool ok = folder_list(folder, &list, error);
    for (int32_t i = 0; ok && i < list.count; i++) {
        ok = list.names[i][0] == '.' || error_set(error, "%s: is not empty; name a new folder", folder);
    }
    folder_list_free(&list);
    return ok;
}

int tool_new_pack(const Options *options, Error *error)
{
    FilePath assets;
    FolderList list = {0};
    FilePath program;
    bool ok = assets_find(&assets, error) && folder_of_program(&program, error);
    const FilePath template = file_path_join(assets.text, "new-pack");
    ok = ok && folder_list(template.text, &list, error) && folder_create(options->file, error) &&
         check_empty(options->file, error);
    for (int32_t i = 0; ok && i < list.count; i++) {
        ok = copy_file(file_path_join(template.text, list.names[i]).text,
                       file_path_join(options->file, list.names[i]).text, error);
    }
    if (ok) {
        printf("Made %s. Play it with: ionwake --pack \"%s\" --stage 1\nThen edit its stage.wake while it runs.\n",
               options->file, options->file);
        printf("The manual is in %s. Begin with making-stages.md.\n",
               file_path_whole(file_path_join(program.text, MANUAL_FROM_PROGRAM).text).text);
        printf("The game's own stages, bullets and routines are in %s.\n",
               file_path_whole(file_path_join(assets.text, "content").text).text);
    }
    folder_list_free(&list);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}

// Beside the folder, however that was named.
static FilePath zip_path_for(const char *folder)
{
    const FilePath whole = file_path_whole(folder);
    const bool is_bare_name = strcmp(folder_name(folder).text, folder) == 0;
    FilePath path;
    (void)snprintf(path.text, sizeof path.text, "%.1019s.zip", is_bare_name ? folder : whole.text);
    return path;
}

int tool_zip(const Options *options, Error *error)
{
    const FilePath path = options->out ? file_path_join("", options->out) : zip_path_for(options->file);
    if (!name_has_ending(path.text, ".zip")) {
        error_set(error, "--out takes a name that ends in .zip, by which the game knows a pack");
        return EXIT_USAGE;
    }
    if (file_exists(options->file)) {
        error_set(error, "%s: is a file; name the pack's folder", options->file);
        return EXIT_FAILURE;
    }
    if (!tool_can_save(path.text, ARCHIVE_MAGIC, "zip", error) || tool_check(options, error) != EXIT_SUCCESS ||
        !pack_write_zip(options->file, path.text, error)) {
        return EXIT_FAILURE;
    }
    printf("Wrote %s. A player installs it by dropping it on the game's window.\n", path.text);
    return EXIT_SUCCESS;
}
