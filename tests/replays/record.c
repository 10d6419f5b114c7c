// Records replays of today's rules from everything.wake. scripts/record-replays builds and runs it.
#include "ionwake/engine/text/words.h"
#include "ionwake/game/replay.h"
#include "support/stand_ins.h"

enum { MOST_TICKS = 90 * TICKS_PER_SECOND, MOST_SEEDS = 500 };

static bool save(const char *path, ByteWriter bytes, Error *error)
{
    FILE *file = fopen(path, "wb");
    bool ok = file && fwrite(bytes.bytes, 1, bytes.size, file) == bytes.size;
    ok = file && fclose(file) == 0 && ok;
    free(bytes.bytes);
    return ok || error_set(error, "%s: cannot be written", path);
}

// Returns the set of the kinds of event that came up, or none if the game was not won.
static uint64_t play(Replay *replay, World *world, const Content *content)
{
    static EventList events;
    uint64_t kinds = 0;
    while (world->progress.phase != PHASE_WON && world->progress.tick < MOST_TICKS) {
        const TickInput input = mashed_input(world, replay->start.seed);
        world_step(world, content, input, &events);
        replay_record(replay, input, world);
        for (int32_t i = 0; i < events.count; i++) {
            kinds |= BIT(events.items[i].kind);
        }
    }
    replay_finish(replay, world, content);
    return world->progress.phase == PHASE_WON ? kinds : 0;
}

// Takes the first seed on which the players win, having met every kind of event and continued.
static bool record(const char *path, Start start, World *world, const Content *content, Error *error)
{
    uint64_t ever = 0;
    for (start.seed = 1; start.seed <= MOST_SEEDS; start.seed++) {
        Replay replay = {.start = start};
        if (!world_start(world, content, &start, error)) {
            return false;
        }
        const uint64_t kinds = play(&replay, world, content);
        const bool full = kinds == EVERY_EVENT && world->ships[0].tally.continues + world->ships[1].tally.continues > 0;
        const bool saved = full && save(path, replay_encode(&replay, content), error);
        replay_free(&replay);
        ever |= kinds;
        if (full) {
            (void)printf("%s: seed %d, %d ticks\n", path, (int)start.seed, world->progress.tick);
            return saved;
        }
    }
    return error_set(error, "%s: no game of everything.wake was won with every kind of event; never seen: bits %#llx",
                     path, (unsigned long long)(EVERY_EVENT & ~ever));
}

int main(void)
{
    const Start easy = {.stage = 1, .campaign = true, .players = 1};
    const Start hard = {.stage = 1, .campaign = true, .players = 2, .difficulty = {"hard"}, .ships = {{"j"}}};
    Error error;
    World *world = world_create();
    Content *content = everything_content(&error);
    const bool ok = content &&
                    record(words_format(SOURCE_DIR "/tests/replays/easy-%d.replay", RULES_VERSION).text, easy, world,
                           content, &error) &&
                    record(words_format(SOURCE_DIR "/tests/replays/hard-%d.replay", RULES_VERSION).text, hard, world,
                           content, &error);
    if (!ok) {
        (void)fprintf(stderr, "%s\n", error.text);
    }
    content_free(content);
    free(world);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
