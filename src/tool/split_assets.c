// split-assets: what the browser build must know of the sheets in order to start before it has them all. bake-masks:
// what any build must know in order to start before it has decoded them.
#include "tool.h"

#include "ionwake/view/sheets_needed.h"

#include <stdlib.h>

// Clears `needed` for the next.
static void print_group(const Assets *assets, const char *name, bool *needed)
{
    printf("{\"name\":\"%s\",\"sheets\":[", name);
    const char *comma = "";
    for (int32_t i = 0; i < assets->models.models.count; i++) {
        if (needed[i]) {
            printf("%s\"%s\"", comma, assets->own->models[i].image);
            comma = ",";
        }
        needed[i] = false;
    }
    puts("]}");
}

static void print_groups(const Assets *assets)
{
    const Content *content = assets->own;
    bool *needed = memory_alloc((size_t)assets->models.models.count, sizeof *needed);
    sheets_needed_by_title(content, &assets->models, needed);
    print_group(assets, "title", needed);
    sheets_needed_by_menus(content, &assets->models, needed);
    print_group(assets, "menus", needed);
    for (int32_t number = 1; number <= content_stage_count(content); number++) {
        const int32_t stage = content_stage(content, number);
        sheets_needed_by_checkpoint(content, content->stages[stage].first_checkpoint, &assets->models, needed);
        print_group(assets, words_format("opening of stage %d", number).text, needed);
        sheets_needed_by_stage(content, stage, &assets->models, needed);
        print_group(assets, words_format("stage %d", number).text, needed);
    }
    for (const ModeDef *mode = content->modes; mode < content->modes + content->mode_count && !mode->mission; mode++) {
        for (int32_t leg = 0; leg < mode->leg_count; leg++) {
            sheets_needed_by_stage(content, mode->legs[leg].stage, &assets->models, needed);
        }
        print_group(assets, mode->name.text, needed);
    }
    free(needed);
}

int tool_split_assets(const Options *options, Error *error)
{
    Assets assets;
    const bool ok = assets_open(&assets, error) && assets_write_outlines(&assets, options->out, error);
    if (ok) {
        print_groups(&assets);
    }
    assets_close(&assets);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}

int tool_bake_masks(const Options *options, Error *error)
{
    Assets assets;
    const bool ok = assets_open(&assets, error) && assets_write_mask_cache(&assets, options->out, error);
    assets_close(&assets);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
