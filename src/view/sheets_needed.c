#include "ionwake/view/sheets_needed.h"

#include "art.h"
#include "ionwake/engine/script/reachable.h"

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

// With NOT_FOUND, it is all of the stage's checkpoints.
static void need_in_stage(const Content *content, int32_t stage, int32_t checkpoint, const ModelLibrary *library,
                          bool *needed)
{
    static const ContentKind OF_ANY_GAME[] = {KIND_RULES, KIND_SHIP, KIND_WEAPON, KIND_PICKUP, KIND_UPGRADE};
    for (int32_t prop = 0; prop < PROP_COUNT; prop++) {
        if (prop != PROP_BACKDROP) { // the largest of all, and read again only if the window's size changes
            need(library, PROP_NAMES[prop], needed);
        }
    }
    Reachable set = {0};
    for (int32_t i = 0; i < content_count(content, KIND_CHECKPOINT); i++) {
        const bool is_of_stage = content_declaration(content, KIND_CHECKPOINT, i)->parent == stage;
        if (checkpoint == NOT_FOUND ? !is_of_stage : i != checkpoint) { // a borrowed map leads to another stage's
            reachable_shut(&set, &content->program, KIND_CHECKPOINT, i);
        }
    }
    for (int32_t i = 0; i < COUNT_OF(OF_ANY_GAME); i++) {
        for (int32_t index = 0; index < content_count(content, OF_ANY_GAME[i]); index++) {
            reachable_add(&set, &content->program, (int32_t)OF_ANY_GAME[i], index);
        }
    }
    reachable_add(&set, &content->program, KIND_STAGE, stage);
    for (int32_t i = 0; i < content_count(content, KIND_MODEL); i++) {
        need_model(content, reachable_has(&set, KIND_MODEL, i) ? i : NOT_FOUND, library, needed);
    }
    reachable_free(&set);
}

void sheets_needed_by_stage(const Content *content, int32_t stage, const ModelLibrary *library, bool *needed)
{
    need_in_stage(content, stage, NOT_FOUND, library, needed);
}

void sheets_needed_by_checkpoint(const Content *content, int32_t checkpoint, const ModelLibrary *library, bool *needed)
{
    need_in_stage(content, content_declaration(content, KIND_CHECKPOINT, checkpoint)->parent, checkpoint, library,
                  needed);
}
