#include "resources.h"

#include "ionwake/view/sheets_needed.h"

#include <stdlib.h>

enum { PIXELS_A_SLICE = 400000 };

bool resources_open(Resources *resources, const char *user_folder, Notices *notices, Error *error)
{
    *resources = (Resources){.user_folder = file_path_join("", user_folder), .notices = notices};
    Assets *assets = &resources->assets;
    if (!assets_begin(assets, error) ||
        !languages_open(&resources->languages, assets->folder.text, user_folder, notices_reporter(notices), error)) {
        return false;
    }
    resources->view = view_create(&assets->models, languages_rasteriser(&resources->languages), error);
    if (resources->view) {
        view_set_filler(resources->view, assets_filler(assets));
    }
    return resources->view != NULL;
}

void resources_close(Resources *resources)
{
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

bool resources_prepare_to_play(Resources *resources, Error *error)
{
    resources->ready_content = NULL;
    return assets_make_masks(&resources->assets, &(int32_t){INT32_MAX}, error) &&
           open_audio_if_due(resources, WANTED_SOON, error);
}

static bool *new_sheet_set(const Assets *assets)
{
    return memory_alloc((size_t)assets->models.models.count, sizeof(bool));
}

// Asks for the sheets of the stage that have not arrived, and notes whether there are any.
static bool decode_for_stage(Resources *resources, const Content *content, int32_t stage, int32_t *pixels, Error *error)
{
    Assets *assets = &resources->assets;
    bool *needed = new_sheet_set(assets);
    sheets_needed_by_stage(content, stage, &assets->models, needed);
    const bool arrived = assets_have_arrived(assets, needed, WANTED_SOON);
    const bool ok = assets_decode(assets, needed, pixels, error);
    resources->stage_is_late = !arrived || *pixels <= 0;
    free(needed);
    return ok;
}

// A browser is often a phone's, which has neither the time nor the memory to decode sheets that may never be drawn.
bool resources_load_some(Resources *resources, const Run *run, Error *error)
{
    Assets *assets = &resources->assets;
    int32_t pixels = PIXELS_A_SLICE;
    return assets_make_masks(assets, &pixels, error) &&
           (IN_BROWSER ? decode_for_stage(resources, run->content, run->world->progress.stage, &pixels, error)
                       : assets_decode(assets, NULL, &pixels, error)) &&
           (pixels < PIXELS_A_SLICE || open_audio_if_due(resources, WANTED_SOON, error));
}

static bool checkpoint_has_arrived(const Assets *assets, const Content *content, int32_t checkpoint, Urgency urgency)
{
    bool *needed = new_sheet_set(assets);
    sheets_needed_by_checkpoint(content, checkpoint, &assets->models, needed);
    const bool arrived = assets_have_arrived(assets, needed, urgency);
    free(needed);
    return arrived;
}

bool resources_load_for(Resources *resources, const Run *run, Urgency urgency, Error *error)
{
    if (resources_are_ready_for(resources, run)) {
        return true;
    }
    const Progress *progress = &run->world->progress;
    const bool arrived = checkpoint_has_arrived(&resources->assets, run->content, progress->checkpoint, urgency);
    const bool ok = decode_for_stage(resources, run->content, progress->stage, &(int32_t){INT32_MAX}, error) &&
                    open_audio_if_due(resources, urgency, error);
    resources->ready_content = ok && arrived && resources->audio ? run->content : NULL;
    resources->ready_checkpoint = progress->checkpoint;
    return ok;
}

// A slice takes a good part of a frame, so in the thick of a game it is only for what that stage is still to need.
bool resources_load_ahead(Resources *resources, const Run *run, Error *error)
{
    const Progress *progress = &run->world->progress;
    const int32_t stage = progress->phase != PHASE_PLAYING ? world_next_stage(run->world, run->content)
                          : resources->stage_is_late       ? progress->stage
                                                           : NOT_FOUND;
    return stage == NOT_FOUND || resources->assets.undecoded == 0 ||
           decode_for_stage(resources, run->content, stage, &(int32_t){PIXELS_A_SLICE}, error);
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
    resources->ready_content = NULL;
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
