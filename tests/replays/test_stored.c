// Every compiler, optimisation level, processor and system must play these files to the hashes that they hold.
// They stand for players' replays, so a change that breaks them is wrong.
#include "ionwake/game/replay.h"
#include "support/stand_ins.h"
#include "support/test.h"

// Returns the set of the kinds of event that came up.
static uint64_t verify(const char *path, EventList *events)
{
    static World world;
    const ByteWriter file = whole_file(path);
    Replay replay;
    Error error = {""};
    Content *content = replay_decode(&replay, file.bytes, file.size, &error);
    free(file.bytes);
    uint64_t kinds = 0;
    bool ok = content && world_start(&world, content, &replay.start, &error);
    while (ok && replay_has_more(&replay, &world)) {
        ok = replay_step(&replay, &world, content, events, &error);
        for (int32_t i = 0; events && i < events->count; i++) {
            kinds |= BIT(events->items[i].kind);
        }
    }
    replay_free(&replay);
    content_free(content);
    assert_string_equal(error.text, "");
    assert_int_equal(world.progress.phase, PHASE_WON);
    return kinds;
}

#define STORED(name) SOURCE_DIR "/tests/replays/" name ".replay"

typedef struct Stored {
    const char *path;
    uint64_t events; // the kinds that come up in it, at the least
} Stored;

static const Stored REPLAYS[] = {
    {STORED("easy"), EVERY_EVENT},
    {STORED("hard"), EVERY_EVENT},
    {STORED("easy-2"), EVERY_EVENT},
    {STORED("hard-2"), EVERY_EVENT},
    {STORED("pack-2"), 0},
    {STORED("practice-2"), 0},
    {STORED("easy-3"), EVERY_EVENT},
    {STORED("hard-3"), EVERY_EVENT},
    {STORED("pack-3"), 0},
    {STORED("practice-3"), 0},
    {STORED("form-3"), 0},
    {STORED("wake-3"), WAKE_EVENTS},
    {STORED("caravan-3"), BIT(EVENT_AWARDED)},
    {STORED("boss-rush-3"), BIT(EVENT_ATTACK_LAPSED)},
    {STORED("daily-3"), BIT(EVENT_UPGRADED)},
    {STORED("mission-3"), BIT(EVENT_ARC_ENDED)},
};

TEST(the_stored_replays_match_their_hashes_and_meet_every_kind_of_event)
{
    static EventList events;
    for (int32_t i = 0; i < COUNT_OF(REPLAYS); i++) {
        assert_int_equal(REPLAYS[i].events & ~verify(REPLAYS[i].path, &events), 0);
    }
}

TEST(they_play_the_same_with_nobody_watching)
{
    for (int32_t i = 0; i < COUNT_OF(REPLAYS); i++) {
        verify(REPLAYS[i].path, NULL);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stored_replays_match_their_hashes_and_meet_every_kind_of_event),
        cmocka_unit_test(they_play_the_same_with_nobody_watching),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
