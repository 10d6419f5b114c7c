#include "resources.h"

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

bool resources_load_some(Resources *resources, Error *error)
{
    if (!assets_are_loaded(&resources->assets)) {
        return assets_load_more(&resources->assets, PIXELS_A_SLICE, error);
    }
    return resources_are_loaded(resources) || open_audio(resources, error);
}

bool resources_load_all(Resources *resources, Error *error)
{
    return assets_load_more(&resources->assets, INT32_MAX, error) && resources_load_some(resources, error);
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
