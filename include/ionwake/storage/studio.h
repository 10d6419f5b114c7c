// The installed content, and a view that draws with the installed art and font: all that showing a game takes.
#pragma once

#include "ionwake/platform/files.h"
#include "ionwake/platform/typeface.h"
#include "ionwake/storage/settings.h"
#include "ionwake/view/view.h"

enum { TYPEFACE_COUNT = 3 };

typedef struct Studio {
    FilePath folder; // of the assets
    Name pack;       // empty for the game's own stages
    Content *content;
    ModelLibrary models;
    Typeface *typefaces[TYPEFACE_COUNT]; // Latin, then Simplified and Traditional Chinese
    Language language;
    Phrasebook phrases;
    View *view;
} Studio;

// The view points into the studio, so it must stay where it is. Close it either way.
bool studio_open(Studio *studio, Error *error);
void studio_close(Studio *studio);
// It starts in English, and stays as it was on failure. Call it only between frames.
bool studio_speak(Studio *studio, Language language, Error *error);
// For a tag such as "zh_tw".
Language language_of_locale(const char *tag);
