// shot: one frame of a replay, as a picture.
#include "tool.h"

#include "ionwake/engine/graphics/blitter.h"
#include "ionwake/platform/png.h"

static const char PNG_MAGIC[] = "\x89PNG\r\n\x1A\n";

static bool play_to_tick(const Options *options, Run *run, Scene *scene, Error *error)
{
    if (options->ticks > run->replay.inputs.count) {
        return error_set(error, "%s: there is no tick %d; the replay ends at %d", options->file, options->ticks,
                         run->replay.inputs.count);
    }
    while (run_status(run) == RUN_GOING && run_tick(run) < options->ticks) {
        const RunTick tick = run_step(run, (TickInput){0});
        scene_step(scene, tick.shown, run->content, tick.events);
    }
    return run->world->progress.phase == PHASE_FAULT || tool_check_run(run, options->file, error);
}

static bool save_frame(const Options *options, const Frame *frame, Error *error)
{
    Drawing drawing;
    bool ok = drawing_open(&drawing, options->pack, error);
    if (ok) {
        Image image = blit_screenshot(view_draw(drawing.view, frame, options->width, options->height));
        ok = png_save(options->out, &image, error);
        image_free(&image);
    }
    drawing_close(&drawing);
    return ok;
}

int tool_shot(const Options *options, Error *error)
{
    if (!tool_can_save(options->out, PNG_MAGIC, "PNG picture", error)) {
        return EXIT_FAILURE;
    }
    Scene *scene = scene_create();
    Run *run = tool_play_replay(options->file, error);
    const bool ok = run && play_to_tick(options, run, scene, error) &&
                    save_frame(options,
                               &(Frame){run->world, run->content, scene, .screen = screen_for(run->world, run->content),
                                        .screen_ticks = ENDING_TICKS * 3 / 4},
                               error);
    run_free(run);
    free(scene);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
