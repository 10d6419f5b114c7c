#include "ionwake/view/sheets_needed.h"

#include "art.h"
#include "ionwake/engine/script/reach.h"

static void need(const ModelLibrary *library, const char *name, bool *needed)
{
    const int32_t index = model_library_find(library, name);
    if (index != NOT_FOUND) {
        needed[index] = true;
    }
}

// A pack's own pictures are not the library's, whatever their names.
static void need_model(const Content *content, int32_t model, const ModelLibrary *library, bool *needed)
{
    if (model != NOT_FOUND && !content_declaration(content, KIND_MODEL, model)->overlay) {
        need(library, content_name(content, KIND_MODEL, model), needed);
    }
}

void sheets_needed_by_title(const Content *content, const ModelLibrary *library, bool *needed)
{
    need(library, PROP_NAMES[PROP_LOGO], needed);
    need(library, PROP_NAMES[PROP_RAIL], needed);
    for (int32_t i = 0; i < content_count(content, KIND_PICKUP); i++) {
        need_model(content, content->pickups[i].model, library, needed);
    }
}

void sheets_needed_by_menus(const Content *content, const ModelLibrary *library, bool *needed)
{
    need(library, PROP_NAMES[PROP_BACKDROP], needed);
    for (int32_t i = 0; i < content_count(content, KIND_SHIP); i++) {
        need_model(content, content->ships[i].model, library, needed);
    }
}

void sheets_needed_by_stage(const Content *content, int32_t stage, const ModelLibrary *library, bool *needed)
{
    static const ContentKind OF_ANY_GAME[] = {KIND_RULES, KIND_SHIP, KIND_WEAPON, KIND_PICKUP, KIND_UPGRADE};
    for (int32_t prop = 0; prop < PROP_COUNT; prop++) {
        need(library, PROP_NAMES[prop], needed);
    }
    Reach reach = {0};
    for (int32_t i = 0; i < COUNT_OF(OF_ANY_GAME); i++) {
        for (int32_t index = 0; index < content_count(content, OF_ANY_GAME[i]); index++) {
            reach_add(&reach, &content->program, (int32_t)OF_ANY_GAME[i], index);
        }
    }
    reach_add(&reach, &content->program, KIND_STAGE, stage);
    for (int32_t i = 0; i < content_count(content, KIND_MODEL); i++) {
        need_model(content, reach_has(&reach, KIND_MODEL, i) ? i : NOT_FOUND, library, needed);
    }
    reach_free(&reach);
}
