#include "resources.h"

#include "ionwake/platform/clock.h"
#include "ionwake/platform/heap.h"
#include "ionwake/view/sheets_needed.h"

#include <stdlib.h>

// What is loaded after one frame: sheets until they come to this, and sounds until so long has passed.
enum { PIXELS_A_SLICE = 400000 };
#define SOUNDS_TIME (NANOSECONDS_PER_SECOND / 1000)

// Those that any first frame has in it.
static bool decode_panels(Assets *assets, Error *error)
{
    bool *needed = assets_new_sheet_set(assets);
    sheets_needed_by_title(assets->own, &assets->models, needed);
    sheets_needed_by_menus(assets->own, &assets->models, needed);
    const bool ok = assets_decode(assets, needed, &(int32_t){INT32_MAX}, error);
    free(needed);
    return ok;
}

static void load_content(void *context)
{
    Assets *assets = &((Resources *)context)->assets;
    Opening *opening = &((Resources *)context)->opening;
    opening->failed = !assets_begin(assets, &opening->error) || !decode_panels(assets, &opening->error) ||
                      (opening->with_masks && !assets_make_masks(assets, &(int32_t){INT32_MAX}, &opening->error));
}

bool resources_open(Resources *resources, const char *user_folder, bool with_masks, Notices *notices, Error *error)
{
    *resources = (Resources){
        .user_folder = file_path_join("", user_folder), .notices = notices, .opening.with_masks = with_masks};
    if (!assets_find(&resources->folder, error)) {
        return false;
    }
    resources->opening.worker = worker_create();
    worker_post(resources->opening.worker, load_content, resources);
    return languages_open(&resources->languages, resources->folder.text, user_folder, notices_reporter(notices), error);
}

bool resources_finish_opening(Resources *resources, Error *error)
{
    worker_destroy(resources->opening.worker);
    resources->opening.worker = NULL;
    if (resources->opening.failed) {
        *error = resources->opening.error;
        return false;
    }
    resources->view = view_create(&resources->assets.models, languages_rasteriser(&resources->languages), error);
    if (resources->view) {
        view_set_filler(resources->view, assets_filler(&resources->assets));
    }
    return resources->view != NULL;
}

void resources_close(Resources *resources)
{
    worker_destroy(resources->opening.worker);
    free(resources->at_hand.flags);
    audio_close(resources->audio);
    view_free(resources->view);
    languages_close(&resources->languages);
    assets_close(&resources->assets);
}

// A pack's sound that will not load costs only the pack's sounds.
static bool open_audio(Resources *resources, Error *error)
{
    const Assets *assets = &resources->assets;
    const AudioFolders folders = {assets->folder.text, assets->pack.folder.text, resources->user_folder.text};
    audio_close(resources->audio);
    resources->audio = NULL;
    if (assets->pack.sounds_print) {
        resources->audio = audio_open(assets->content, &folders, resources->notices, error);
        notices_report(resources->notices, resources->audio != NULL, error);
    }
    if (!resources->audio) {
        resources->audio = audio_open(assets->own, &folders, resources->notices, error);
    }
    return resources->audio != NULL;
}

static bool sounds_have_arrived(const Assets *assets, Urgency urgency)
{
    bool all = true;
    for (int32_t i = 0; i < content_count(assets->own, KIND_SOUND); i++) {
        all &= browser_has_file(file_path_join(assets->folder.text, assets->own->sounds[i].file).text, urgency);
    }
    return all;
}

static bool open_audio_if_due(Resources *resources, Urgency urgency, Error *error)
{
    return resources->audio || !sounds_have_arrived(&resources->assets, urgency) || open_audio(resources, error);
}

// Call when a content may have been freed, since another may come to have its address.
static void forget_contents(Resources *resources)
{
    resources->ready_content = resources->at_hand.content = NULL;
}

bool resources_prepare_to_play(Resources *resources, Error *error)
{
    forget_contents(resources);
    return assets_make_masks(&resources->assets, &(int32_t){INT32_MAX}, error) &&
           open_audio_if_due(resources, WANTED_SOON, error);
}

// It may be the one that it is at, if no other follows. The next stage is known only once this one is won.
static int32_t next_checkpoint(const World *world, const Content *content)
{
    const Progress *progress = &world->progress;
    const bool between = progress->phase == PHASE_RESULTS || progress->phase == PHASE_CHOOSING;
    const int32_t next_stage = between ? world_next_stage(world, content) : NOT_FOUND;
    const StageDef *stage = &content->stages[progress->stage];
    return next_stage != NOT_FOUND
               ? content->stages[next_stage].first_checkpoint
               : int_min(progress->checkpoint + 1, stage->first_checkpoint + stage->checkpoint_count - 1);
}

// A browser is to download all of the stage, however little of it is decoded.
static void ask_for_stage(const Assets *assets, const Content *content, int32_t checkpoint)
{
    bool *needed = assets_new_sheet_set(assets);
    sheets_needed_by_stage(content, content_declaration(content, KIND_CHECKPOINT, checkpoint)->parent, &assets->models,
                           needed);
    (void)assets_have_arrived(assets, needed, WANTED_SOON);
    free(needed);
}

static void follow_run(SheetsAtHand *at_hand, Assets *assets, const Run *run)
{
    const int32_t checkpoint = run->world->progress.checkpoint;
    const int32_t next = next_checkpoint(run->world, run->content);
    if (at_hand->content != run->content || at_hand->checkpoint != checkpoint || at_hand->next != next) {
        free(at_hand->flags);
        *at_hand = (SheetsAtHand){run->content, checkpoint, next, assets_new_sheet_set(assets), false};
        sheets_needed_by_checkpoint(run->content, checkpoint, &assets->models, at_hand->flags);
        sheets_needed_by_checkpoint(run->content, next, &assets->models, at_hand->flags);
        assets_keep_only(assets, at_hand->flags);
        ask_for_stage(assets, run->content, next);
    }
}

static bool decode_some(SheetsAtHand *at_hand, Assets *assets, Error *error)
{
    int32_t pixels = PIXELS_A_SLICE;
    const bool arrived = assets_have_arrived(assets, at_hand->flags, WANTED_SOON);
    const bool ok = assets_decode(assets, at_hand->flags, &pixels, error);
    at_hand->complete = arrived && pixels > 0;
    return ok;
}

bool resources_load_some(Resources *resources, const Run *run, Error *error)
{
    Assets *assets = &resources->assets;
    if (assets->filler_fault.text[0]) {
        *error = assets->filler_fault;
        return false;
    }
    if (!resources->audio) {
        int32_t pixels = PIXELS_A_SLICE;
        const bool ok = assets_make_masks(assets, &pixels, error);
        if (!ok || pixels < PIXELS_A_SLICE) {
            return ok;
        }
    }
    follow_run(&resources->at_hand, assets, run);
    if (clock_now() >= resources->trim_due) {
        resources->trim_due = clock_now() + NANOSECONDS_PER_SECOND;
        heap_give_back_gaps();
    }
    const int64_t deadline = clock_now() + SOUNDS_TIME;
    while (audio_load_one(resources->audio) && clock_now() < deadline) {
    }
    return (resources->at_hand.complete || decode_some(&resources->at_hand, assets, error)) &&
           open_audio_if_due(resources, WANTED_SOON, error);
}

static bool checkpoint_has_arrived(const Assets *assets, const Content *content, int32_t checkpoint, Urgency urgency)
{
    bool *needed = assets_new_sheet_set(assets);
    sheets_needed_by_checkpoint(content, checkpoint, &assets->models, needed);
    const bool arrived = assets_have_arrived(assets, needed, urgency);
    free(needed);
    return arrived;
}

bool resources_ask_for(Resources *resources, const Run *run, Urgency urgency, Error *error)
{
    if (resources_are_ready_for(resources, run)) {
        return true;
    }
    const int32_t checkpoint = run->world->progress.checkpoint;
    const bool arrived = checkpoint_has_arrived(&resources->assets, run->content, checkpoint, urgency);
    const bool ok = open_audio_if_due(resources, urgency, error);
    resources->ready_content = ok && arrived && resources->audio ? run->content : NULL;
    resources->ready_checkpoint = checkpoint;
    return ok;
}

void resources_speak(Resources *resources, const char *language)
{
    Error error;
    notices_report(resources->notices, languages_choose(&resources->languages, language, &error), &error);
    view_forget(resources->view);
}

bool resources_use_pack(Resources *resources, const Pack *pack, Error *error)
{
    Pack old = assets_swap_pack(&resources->assets, pack);
    forget_contents(resources);
    view_use_pack(resources->view, &resources->assets.pack.models);
    languages_borrow_fonts(&resources->languages, FONTS_OF_PACK_IN_USE, pack->folder.text);
    bool ok = true;
    if (resources_are_loaded(resources) && old.sounds_print == pack->sounds_print) {
        audio_follow_content(resources->audio, old.content, pack->content);
    } else if (resources_are_loaded(resources)) {
        ok = open_audio(resources, error);
    }
    pack_free(&old);
    return ok;
}
