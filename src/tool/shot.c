// shot: one frame of a replay, as a picture.
#include "tool.h"

#include "ionwake/engine/graphics/blitter.h"
#include "ionwake/platform/png.h"
#include "ionwake/storage/replays.h"
#include "ionwake/storage/studio.h"

static bool play_to_tick(const Options *options, const Replay *replay, World *world, const Content *content,
                         Scene *scene, Error *error)
{
    if (options->ticks > replay->inputs.count) {
        return error_set(error, "%s: there is no tick %d; the replay ends at %d", options->file, options->ticks,
                         replay->inputs.count);
    }
    EventList *events = memory_alloc(1, sizeof *events);
    Error cause;
    bool ok = true;
    while (ok && world->progress.tick < options->ticks) {
        ok = replay_step(replay, world, content, events, &cause) ||
             error_set(error, "%s: %s", options->file, cause.text);
        scene_step(scene, world, content, events);
    }
    free(events);
    return ok;
}

static bool save_frame(const Options *options, const Frame *frame, Error *error)
{
    Studio studio;
    bool ok =
        studio_open(&studio, error) && (!options->pack || studio_open_pack(&studio, options->pack, TO_STDERR, error));
    if (ok) {
        Image image = blit_screenshot(view_draw(studio.view, frame, options->width, options->height));
        ok = png_save(options->out, &image, error);
        image_free(&image);
    }
    studio_close(&studio);
    return ok;
}

int tool_shot(const Options *options, Error *error)
{
    Replay replay = {0};
    World *world = world_create();
    Scene *scene = scene_create();
    Content *content = replay_load(options->file, &replay, world, error);
    const bool ok = content && play_to_tick(options, &replay, world, content, scene, error) &&
                    save_frame(options,
                               &(Frame){world, content, scene, .screen = screen_for(world, content),
                                        .screen_ticks = ENDING_TICKS * 3 / 4},
                               error);
    content_free(content);
    replay_free(&replay);
    free(scene);
    free(world);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
