// A view of the game's own art and fonts, and a World and a scene to show in it. Pass both functions to the test group.
#pragma once

#include "ionwake/storage/assets.h"
#include "ionwake/storage/languages.h"
#include "no_faults.h"
#include "support/shown_game.h"

static Assets assets;
static Languages languages;

static int real_art_set_up(void **state)
{
    (void)state;
    Error error;
    if (assets_open(&assets, &error) && languages_open(&languages, assets.folder.text, "", NO_FAULTS, &error)) {
        view = view_create(&assets.models, languages_rasteriser(&languages), &error);
    }
    return view == NULL;
}

static int real_art_tear_down(void **state)
{
    (void)state;
    view_free(view);
    languages_close(&languages);
    assets_close(&assets);
    return 0;
}
