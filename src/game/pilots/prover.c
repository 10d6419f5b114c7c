// The bot with hindsight. When its ship is hit it goes back and flies somewhere else for a while, further back the
// more often it fails at one place.
#include "bot.h"
#include "gold_search.h"

#include <stdlib.h>
#include <string.h>

enum {
    SAVE_EVERY = 30, // ticks
    SAVES = 32,
    MOST_SAVED_BYTES = 4 << 20, // with two full Worlds and one save past this, a search still stays under 32 MiB
    PATIENCE = 400,             // tries at one place
    NEW_PLACE = 2 * SAVE_EVERY, // ticks past the furthest hit
    LONGEST_STAGE = 10 * 60 * TICKS_PER_SECOND,
    LONGEST_MODE = 60 * 60 * TICKS_PER_SECOND,
    ENDLESS_PROVED = 5 * 60 * TICKS_PER_SECOND,
};

#define MOST_CHECKING_WORK INT64_C(3000000000) // of a proof from a pack, which a player waits for: a few seconds

typedef struct Save {
    int32_t tick;
    void *pack; // of the World
    size_t size;
    Bot bot;
} Save;

struct WaySearch {
    const Content *content;
    World *world;
    Bot bot;
    Save saves[SAVES]; // the earliest first
    int32_t save_count;
    size_t saved_bytes, most_saved_bytes;
    int32_t furthest, tries; // the latest tick of a hit, and how often it has gone back from about there
    Random random;
    int32_t first_tick, last_tick;
    int32_t hits; // that the ships had taken before the search
    TickInput *way;
};

static void drop_save(WaySearch *search, int32_t index)
{
    Save *save = &search->saves[index];
    search->saved_bytes -= save->size;
    free(save->pack);
    memmove(save, save + 1, (size_t)(--search->save_count - index) * sizeof *save);
}

// On a crowded field it makes do with fewer saves, and so goes further back.
static void save(WaySearch *search)
{
    const int32_t tick = search->world->progress.tick;
    if (search->save_count > 0) {
        Save *last = &search->saves[search->save_count - 1];
        if (last->tick == tick) { // it has just come back here, with a new whim
            last->bot = search->bot;
            return;
        }
        if (search->saved_bytes + last->size > search->most_saved_bytes) {
            return;
        }
    }
    if (search->save_count == SAVES) {
        drop_save(search, 0);
    }
    Save *added = &search->saves[search->save_count++];
    *added = (Save){tick, .bot = search->bot};
    added->pack = world_pack(search->world, &added->size);
    search->saved_bytes += added->size;
}

static void go_back(WaySearch *search)
{
    const int32_t tick = search->world->progress.tick;
    search->tries = tick > search->furthest + NEW_PLACE ? 1 : search->tries + 1;
    search->furthest = int_max(search->furthest, tick);
    const int32_t back = random_between(&search->random, 1, 2 + search->tries / 6);
    while (search->save_count > 1 && search->saves[search->save_count - 1].tick >= tick - back * SAVE_EVERY) {
        drop_save(search, search->save_count - 1);
    }
    const Save *earlier = &search->saves[search->save_count - 1];
    world_unpack(search->world, earlier->pack);
    search->bot = earlier->bot;
    search->bot.whim.goal.x = fixed_from_int(random_between(&search->random, 0, FIELD_WIDTH));
    search->bot.whim.goal.y = fixed_from_int(random_between(&search->random, FIELD_HEIGHT / 2, FIELD_HEIGHT));
    search->bot.whim_until =
        search->world->progress.tick + random_between(&search->random, SAVE_EVERY, (back + 2) * SAVE_EVERY);
}

static bool give_up(const World *world, const Content *content, const char *why, Error *error)
{
    const Declaration *checkpoint = content_declaration(content, KIND_CHECKPOINT, world->progress.checkpoint);
    program_error(&content->program, checkpoint->place, error, "%s at tick %d, with the ship at %d, %d", why,
                  world->progress.tick, fixed_floor(world->ships[0].position.x),
                  fixed_floor(world->ships[0].position.y));
    return false;
}

static int32_t hits_in(const World *world)
{
    return world->ships[0].tally.hits + world->ships[1].tally.hits;
}

WaySearch *way_search_begin(const World *world, const Content *content, int32_t ticks, TickInput *way)
{
    WaySearch *search = memory_alloc(1, sizeof *search);
    const int32_t tick = world->progress.tick;
    *search = (WaySearch){content,
                          world_create(),
                          {.scratch = world_create()},
                          .most_saved_bytes = MOST_SAVED_BYTES,
                          .furthest = tick,
                          .random = world->progress.random,
                          .first_tick = tick,
                          .last_tick = tick + ticks,
                          .hits = hits_in(world),
                          .way = way};
    world_copy(search->world, world);
    save(search);
    return search;
}

SearchState way_search_work(WaySearch *search, Deadline deadline)
{
    World *world = search->world;
    while (!world_is_over(world) && world->progress.tick < search->last_tick) {
        TickInput *input = &search->way[world->progress.tick - search->first_tick];
        if (world->progress.phase == PHASE_CHOOSING) {
            *input = tactics_choose_upgrade(world);
        } else if (!bot_decide(&search->bot, world, search->content, deadline, input)) {
            return SEARCH_GOING;
        }
        world_step(world, search->content, *input, NULL);
        if (hits_in(world) > search->hits) {
            if (search->tries == PATIENCE) {
                return SEARCH_FAILED;
            }
            go_back(search);
        }
        if ((world->progress.tick - search->first_tick) % SAVE_EVERY == 0) {
            save(search);
        }
        if (deadline_has_passed(deadline)) {
            return SEARCH_GOING;
        }
    }
    return SEARCH_FOUND;
}

void way_search_free(WaySearch *search)
{
    if (!search) {
        return;
    }
    for (int32_t i = 0; i < search->save_count; i++) {
        free(search->saves[i].pack);
    }
    free(search->bot.scratch);
    free(search->world);
    free(search);
}

static bool judge(const World *world, const Content *content, SearchState state, Error *error)
{
    const ModeDef *mode = world_mode(world, content);
    if (state == SEARCH_FOUND && !world_is_over(world) && mode && mode->endless) {
        return true;
    }
    if (state == SEARCH_FOUND && world->progress.phase == PHASE_LOST) {
        return give_up(world, content, "the game is lost without a hit", error);
    }
    if (state != SEARCH_FOUND || !world_is_over(world)) {
        return give_up(world, content,
                       state == SEARCH_FOUND   ? "the stage has still not ended"
                       : state == SEARCH_GOING ? "the search ran out of time"
                                               : "no way through was found",
                       error);
    }
    *error = world->fault;
    return world->progress.phase == PHASE_WON;
}

bool proof_search(Replay *proof, const Content *content, Deadline deadline, Error *error)
{
    World *world = world_create();
    bool found = world_start(world, content, &proof->start, error);
    const ModeDef *mode = found ? world_mode(world, content) : NULL;
    if (mode && mode->mission) {
        found = gold_search(proof, world, content, deadline, error);
    } else if (found) {
        const int32_t ticks = !mode ? LONGEST_STAGE : mode->endless ? ENDLESS_PROVED : LONGEST_MODE;
        proof->inputs.items = memory_alloc((size_t)ticks, sizeof(TickInput));
        proof->inputs.capacity = ticks;
        WaySearch *search = way_search_begin(world, content, ticks, proof->inputs.items);
        search->most_saved_bytes = SIZE_MAX; // no game is running beside it
        const SearchState state = way_search_work(search, deadline);
        proof->inputs.count = search->world->progress.tick;
        found = judge(search->world, content, state, error);
        way_search_free(search);
    }
    free(world);
    return found;
}

bool proof_wins_gold(const Replay *proof, const ModeDef *mission, const Content *content, World *world, Error *error)
{
    Start start = {.players = 1};
    start_choose_mode(&start, mission, 0);
    if (strcmp(proof->start.mode.text, mission->name.text) != 0) {
        return error_set(error, "this is no proof of the mission \"%s\"", mission->name.text);
    }
    if (!world_start(world, content, &start, error)) {
        return false;
    }
    bool fair = true;
    for (Work work = 0; replay_has_more(proof, world) && !world_is_over(world); work += world_tick_work(world)) {
        if (work > MOST_CHECKING_WORK ||
            (world->progress.tick > LONGEST_MISSION && !world_is_cleared(world, content))) {
            return error_set(error, "this run takes too long to check");
        }
        const TickInput input = proof->inputs.items[world->progress.tick];
        fair &= input.players[0].request == REQUEST_NONE;
        world_step(world, content, input, NULL);
    }
    return (fair && world_medal(world, content) == MEDAL_GOLD) ||
           error_set(error, "this run no longer wins gold; make another with ionwake-tool prove --mission %s",
                     mission->name.text);
}
