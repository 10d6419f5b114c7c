// The title does not wait for what it can do without. Sheets and sounds come in behind it, a little in each frame, and
// then the demonstration fades in. Whatever needs them sooner has the rest loaded at once.
#include "app.h"

enum { PIXELS_A_FRAME = 400000 }; // about 5 ms of decoding

static bool load(App *app, int32_t pixels)
{
    Error error;
    const bool ok = studio_is_loaded(&app->studio) ? workshop_open_audio(app, &error)
                                                   : studio_load_more(&app->studio, pixels, &error);
    if (!ok) {
        app_fail(app, &error);
    }
    return ok;
}

void startup_work(App *app)
{
    if (!startup_is_over(app)) {
        (void)load(app, PIXELS_A_FRAME);
    }
}

bool startup_finish(App *app, Error *error)
{
    while (!startup_is_over(app)) {
        if (!load(app, INT32_MAX)) {
            *error = app->error;
            return false;
        }
    }
    return true;
}
