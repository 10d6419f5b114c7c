// For tests that make their own plain models, compile their own content, and judge the pixels of the last frame.
#pragma once

#include "../../src/view/painter.h"
#include "ionwake/engine/graphics/blitter.h"
#include "support/pixels.h"
#include "support/shown_game.h"

static ModelLibrary library;
static Content *content;
static Looks looks;
static Image shown;

static int tear_down(void **state)
{
    (void)state;
    image_free(&shown);
    view_free(view);
    content_free(content);
    model_library_free(&library);
    return 0;
}
