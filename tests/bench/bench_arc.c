// What a discharge through 2,000 bullets costs: its slowest tick, with events, as the best of several tries.
// The gauges are the game's own size and one large enough to strike every bullet.
#include "support/stand_ins.h"

#include <time.h>

enum { TRIES = 20, LEAD_IN = 40, MOST_TICKS = 200 };

static const char GAME[] =
    "wake w { ribbon 40, width 24 gain 1, 1 gauge 2000 jump 64 score 100 strike 1, 0 }\n"
    "ship a { sprite m hull 100 bombs 0 speed 120 focus_speed 90 radius 1 body 1 wake w\n"
    "    carries gun carries seekers carries lance carries nova }\n"
    "bullet mote { sprite m radius 3 strength 0 }\n"
    "enemy sower { repeat 2000 { fire mote, from random(-230, 230), random(-290, 240), speed 0 }; vanish }\n"
    "enemy rod { sprite m hull 100000 circle 16 }\n"
    "stage s { number 1 sanctuary 0 checkpoint c {\n"
    "    spawn sower, at 240, 300; repeat 30 { spawn rod, at random(30, 450), random(30, 300) }; wait 9s } }\n";

static void measure(const World *ready, World *world, const Content *content, int32_t gauge)
{
    static EventList events;
    double times[MOST_TICKS];
    int32_t ticks = 0;
    for (int32_t try = 0; try < TRIES; try++) {
        world_copy(world, ready);
        world->ships[0].wake.gauge = gauge;
        for (ticks = 0; ticks < MOST_TICKS && (ticks < 2 || world->ships[0].wake.arc.running); ticks++) {
            const clock_t began = clock();
            world_step(world, content, (TickInput){{{.buttons = ticks == 0 ? BUTTON_CHARGE : 0}}}, &events);
            const double took = (double)(clock() - began) * 1000 / CLOCKS_PER_SEC;
            times[ticks] = try == 0 || took < times[ticks] ? took : times[ticks];
        }
    }
    double slowest = 0;
    for (int32_t i = 0; i < ticks; i++) {
        slowest = times[i] > slowest ? times[i] : slowest;
    }
    printf("gauge %d, %d bullets: an arc of %d in %d ticks, the slowest %.2f ms\n", gauge,
           pool_count(ready->bullets.pool), world->ships[0].wake.arc.length, ticks, slowest);
}

int main(void)
{
    const ByteWriter arena = whole_file(SOURCE_DIR "/tests/game/arena.wake");
    const Source sources[] = {{"arena.wake", (const char *)arena.bytes, .size = arena.size},
                              {"game", GAME, .size = sizeof GAME - 1}};
    Error error;
    Content *content = content_compile(sources, COUNT_OF(sources), &error);
    World *ready = world_create();
    World *world = world_create();
    const bool ok =
        content && world_start(ready, content, &(Start){.stage = 1, .players = 1, .ships = {{"a"}}}, &error);
    if (ok) {
        while (ready->progress.tick < LEAD_IN) {
            world_step(ready, content, (TickInput){{{.move_x = MOVE_FULL}}}, NULL);
        }
        measure(ready, world, content, 150);
        measure(ready, world, content, 2000);
    } else {
        (void)fprintf(stderr, "%s\n", error.text);
    }
    free(world);
    free(ready);
    content_free(content);
    free(arena.bytes);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
