// A game of arena.wake with a test's own additions. The ship starts at 240, 560.
#pragma once

#include "support/stand_ins.h"
#include "support/test.h"

// A stage with these properties, which runs the script and never ends.
#define STAGE(properties, script) "stage s { number 1 " properties "\ncheckpoint c {\n" script "\nloop { wait 1 } } }\n"

enum { SETTLING_TICKS = 45 }; // after which a new enemy can be hurt and tracked

static World world;
static Content *content;
static Ship *const ship = &world.ships[0];
static Event last_event[EVENT_KINDS];
static int32_t event_count[EVENT_KINDS];

static inline int arena_close(void **state)
{
    (void)state;
    content_free(content);
    content = NULL;
    return 0;
}

static inline void arena_open_source(Source source, Start start)
{
    arena_close(NULL);
    const ByteWriter common = whole_file(SOURCE_DIR "/tests/game/arena.wake");
    const Source sources[] = {{"arena.wake", (const char *)common.bytes, .size = common.size}, source};
    Error error;
    content = content_compile(sources, COUNT_OF(sources), &error);
    free(common.bytes);
    start.stage = 1;
    start.players = int_max(start.players, 1);
    if (content) {
        give_goalpost_masks(content);
    }
    if (!content || !world_start(&world, content, &start, &error)) {
        fail_msg("%s", error.text);
    }
    memset(event_count, 0, sizeof event_count);
}

static inline void arena_open_with(const char *text, Start start)
{
    arena_open_source((Source){"test", text, .size = strlen(text)}, start);
}

static inline void arena_open_pack(const char *text, Start start)
{
    arena_open_source((Source){"test", text, .size = strlen(text), .overlay = true}, start);
}

static inline void arena_open(const char *text)
{
    arena_open_with(text, (Start){0});
}

static inline void play_both(int32_t ticks, TickInput input)
{
    static EventList events;
    for (int32_t tick = 0; tick < ticks; tick++) {
        world_step(&world, content, input, &events);
        for (const Event *event = events.items; event < events.items + events.count; event++) {
            last_event[event->kind] = *event;
            event_count[event->kind]++;
        }
    }
}

static inline void play(int32_t ticks, PlayerInput input)
{
    play_both(ticks, (TickInput){{input}});
}

static inline void hold(int32_t ticks, uint8_t buttons)
{
    play(ticks, (PlayerInput){.buttons = buttons});
}

static inline void rest(int32_t ticks)
{
    hold(ticks, 0);
}

static inline void hold_until(EventKind kind, uint8_t buttons)
{
    const int32_t before = event_count[kind];
    for (int32_t tick = 0; event_count[kind] == before; tick++) {
        assert_true(tick < 20 * TICKS_PER_SECOND);
        hold(1, buttons);
    }
}

// One volley, and time for it to cross the field.
static inline void shoot_once(void)
{
    hold(1, BUTTON_FIRE);
    rest(35);
}

static inline Enemy *enemy_at(int32_t index)
{
    assert_true(index < pool_count(world.enemies.pool));
    return &world.enemies.items[index];
}
