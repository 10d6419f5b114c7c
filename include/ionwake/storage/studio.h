// The installed content, and a view that draws with the installed art and font: all that showing a game takes.
#pragma once

#include "ionwake/platform/files.h"
#include "ionwake/platform/typeface.h"
#include "ionwake/view/view.h"

typedef struct Studio {
    FilePath folder; // of the assets
    Content *content;
    ModelLibrary models;
    Typeface *typeface;
    View *view;
} Studio;

// The view points into the studio, so it must stay where it is. Close it either way.
bool studio_open(Studio *studio, Error *error);
void studio_close(Studio *studio);
