#include "fuzz.h"

#include "ionwake/view/scene.h"
#include "support/stand_ins.h"

#include <stdlib.h>
#include <time.h>

enum { TICKS = 150, COPY_EVERY = 50 };

void fuzz_play(const Content *content, const Start *start, const TickInput *inputs, int32_t count)
{
    // Kept between runs: allocating them would take most of the time, and what the last run left in them must not
    // matter.
    static World world, copy;
    static Scene scene;
    static EventList events;
    Error error;
    if (!world_start(&world, content, start, &error)) {
        return;
    }
    scene_reset(&scene);
    // Content may be heavy without being wrong, so the fuzzer's timeout is left to catch a single tick that stalls.
    const clock_t deadline = clock() + CLOCKS_PER_SEC / 4;
    for (int32_t tick = 0; tick < TICKS && !world_is_over(&world) && clock() < deadline; tick++) {
        if (tick % COPY_EVERY == 0) {
            world_copy(&copy, &world);
        }
        const TickInput input = tick < count ? inputs[tick] : mashed_input(&world, start->seed);
        world_step(&world, content, input, &events);
        scene_step(&scene, &world, content, &events);
        for (int32_t i = 0; i < printout_line_count(&events.printout); i++) {
            if (!utf8_is_plain(printout_line(&events.printout, &content->program, i).text)) {
                abort();
            }
        }
        world_step(&copy, content, input, NULL);
        if (tick % COPY_EVERY == COPY_EVERY - 1 && world_hash(&copy) != world_hash(&world)) {
            abort();
        }
    }
}

ByteWriter fuzz_sealed(const uint8_t *bytes, size_t size)
{
    ByteWriter file = {0};
    write_bytes(&file, bytes, size > sizeof(uint64_t) ? size - sizeof(uint64_t) : 0);
    envelope_seal(&file);
    file.bytes = memory_resize(file.bytes, file.size, 1); // no slack, so that the sanitizer sees a read past the end
    return file;
}
