// Records replays of today's rules from everything.wake, alone and under each pack in this folder.
// scripts/record-replays builds and runs it.
#include "ionwake/engine/text/words.h"
#include "ionwake/game/replay.h"
#include "support/stand_ins.h"

enum { MOST_TICKS = 120 * TICKS_PER_SECOND, PRACTICE_TICKS = 10 * TICKS_PER_SECOND, MOST_SEEDS = 500 };

typedef struct Recipe {
    const char *name;
    Start start;
    const char *pack; // null for none
    uint64_t events;  // the kinds that must come up
    bool continues;   // whether a player must continue
    bool practice;    // one player alone, who begins by making every practice request
} Recipe;

static const Recipe RECIPES[] = {
    {"easy", {.stage = 1, .campaign = true, .players = 1}, .events = EVERY_EVENT, .continues = true},
    {"hard",
     {.stage = 1, .campaign = true, .players = 2, .difficulty = {"hard"}, .ships = {{"j"}}},
     .events = EVERY_EVENT,
     .continues = true},
    {"pack",
     {.stage = 1, .campaign = true, .players = 2, .difficulty = {"hard"}, .ships = {{"own"}}},
     .pack = "pack.wake"},
    {"practice",
     {.stage = 1, .campaign = true, .checkpoint = {"quarry"}, {"wild"}, .players = 1, .weapon = {"stream"}, .power = 5},
     .pack = "pack.wake",
     .practice = true},
    {"form", {.stage = 1, .campaign = true, .players = 1, .boss = {"boss"}, .form = {"two"}}, .pack = "pack.wake"},
    {"wake",
     {.stage = 1, .campaign = true, .players = 2, .difficulty = {"hard"}, .ships = {{"own"}}},
     .pack = "wake.wake",
     .events = WAKE_EVENTS,
     .continues = true},
    {"caravan", {.mode = {"caravan"}, .players = 1}, .pack = "modes.wake", .events = BIT(EVENT_AWARDED)},
    {"boss-rush", {.mode = {"boss_rush"}, .players = 2}, .pack = "modes.wake", .events = BIT(EVENT_ATTACK_LAPSED)},
    {"daily", {.mode = {"daily"}, .date = 20280229, .players = 2}, .pack = "modes.wake", .events = BIT(EVENT_UPGRADED)},
    {"mission", {.mode = {"lesson"}, .players = 1}, .pack = "modes.wake", .events = BIT(EVENT_ARC_ENDED)},
};

static bool save(const char *path, ByteWriter bytes, Error *error)
{
    FILE *file = fopen(path, "wb");
    bool ok = file && fwrite(bytes.bytes, 1, bytes.size, file) == bytes.size;
    ok = file && fclose(file) == 0 && ok;
    free(bytes.bytes);
    return ok || error_set(error, "%s: cannot be written", path);
}

// Returns the set of the kinds of event that came up, or none if the game was not won.
static uint64_t play(const Recipe *recipe, Replay *replay, World *world, const Content *content)
{
    static EventList events;
    uint64_t kinds = 0;
    while (world->progress.phase != PHASE_WON && world->progress.tick < MOST_TICKS) {
        TickInput input = mashed_input(world, replay->start.seed);
        input.players[1] = recipe->practice ? (PlayerInput){0} : input.players[1];
        if (recipe->practice && world->progress.tick % 20 == 0 && world->progress.tick < PRACTICE_TICKS) {
            input.players[0].request =
                (uint8_t)(REQUEST_REFILL + world->progress.tick / 20 % (REQUEST_POWER_TOP - REQUEST_REFILL + 1));
        }
        if (recipe->pack && world->ships[0].state == SHIP_DOOMED && world->ships[0].tally.hits % 2) {
            input.players[0].buttons = BUTTON_BOMB; // in time to save it
        }
        world_step(world, content, input, &events);
        replay_record(replay, input, world);
        for (int32_t i = 0; i < events.count; i++) {
            kinds |= BIT(events.items[i].kind);
        }
    }
    replay_finish(replay, world, content);
    return world->progress.phase == PHASE_WON ? kinds : 0;
}

// Takes the first seed on which the players win, and meet all that the recipe asks for.
static bool record(const Recipe *recipe, World *world, const Content *content, Error *error)
{
    const Words path = words_format(SOURCE_DIR "/tests/replays/%s-%d.replay", recipe->name, RULES_VERSION);
    uint64_t ever = 0;
    for (uint64_t seed = 1; seed <= MOST_SEEDS; seed++) {
        Replay replay = {.start = recipe->start};
        replay.start.seed = seed;
        if (!world_start(world, content, &replay.start, error)) {
            return false;
        }
        const uint64_t kinds = play(recipe, &replay, world, content);
        const bool continued = world->ships[0].tally.continues + world->ships[1].tally.continues > 0;
        const bool good = kinds != 0 && !(recipe->events & ~kinds) && (continued || !recipe->continues);
        const bool saved = good && save(path.text, replay_encode(&replay, content), error);
        replay_free(&replay);
        ever |= kinds;
        if (good) {
            (void)printf("%s: seed %d, %d ticks\n", path.text, (int)seed, world->progress.tick);
            return saved;
        }
    }
    return error_set(error, "%s: no game was won with every kind of event; never seen: bits %#llx", path.text,
                     (unsigned long long)(recipe->events & ~ever));
}

// Null on failure.
static Content *pack_content(const Content *game, const char *name, Error *error)
{
    const ByteWriter text = whole_file(words_format(SOURCE_DIR "/tests/replays/%s", name).text);
    const Source sources[] = {game->sources[0], {name, (const char *)text.bytes, text.size, .overlay = true}};
    Content *content = content_compile(sources, COUNT_OF(sources), error);
    free(text.bytes);
    if (content) {
        give_goalpost_masks(content);
    }
    return content;
}

int main(void)
{
    Error error;
    World *world = world_create();
    Content *game = everything_content(&error);
    bool ok = game != NULL;
    for (const Recipe *recipe = RECIPES; ok && recipe < RECIPES + COUNT_OF(RECIPES); recipe++) {
        Content *pack = recipe->pack ? pack_content(game, recipe->pack, &error) : NULL;
        ok = (pack || !recipe->pack) && record(recipe, world, pack ? pack : game, &error);
        content_free(pack);
    }
    if (!ok) {
        (void)fprintf(stderr, "%s\n", error.text);
    }
    content_free(game);
    free(world);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
