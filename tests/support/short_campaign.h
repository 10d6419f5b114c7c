// A campaign of two short stages, with no art, and two ways to fly it.
//
// Stage 1 takes ten seconds, and is safe but on hard. In stage 2 a stream of bullets falls down the middle of the
// field, so a ship that stays there is lost, and one that keeps to the left wins.
#pragma once

#include "ionwake/run/run.h"
#include "support/test.h"
#include "support/whole_file.h"

#include <stdlib.h>

enum { LONGEST_CAMPAIGN = 120 * TICKS_PER_SECOND };

static const Start WHOLE_CAMPAIGN = {.seed = 1, .stage = 1, .campaign = true, .players = 1};

static inline Content *short_campaign(void)
{
    static const char STAGES[] =
        "upgrade keen { improves damage, amount 15 }\n"
        "upgrade quick { improves reload, amount 30 }\n"
        "upgrade stocked { improves bombs, amount 1 }\n"
        "enemy tap { sprite m  hull 1000000  circle 10;  loop { fire orb, angle 180, speed 600; wait 4 } }\n"
        "enemy hunter { sprite m  hull 1000000  circle 10;  loop { fire orb, speed 900; wait 2 } }\n"
        "stage first { number 1\n"
        "    checkpoint a { spawn drone, at 240, 300; wait 5s }\n"
        "    checkpoint b { if difficulty > 0 { spawn hunter, at 240, 100; wait 60s }\n wait 5s } }\n"
        "stage second { number 2\n"
        "    checkpoint c { wait 4s; spawn tap, at 240, 100; wait 26s } }\n";
    const ByteWriter common = whole_file(SOURCE_DIR "/tests/game/arena.wake");
    const Source sources[] = {{"arena.wake", (const char *)common.bytes, .size = common.size},
                              {"stages.wake", STAGES, .size = sizeof STAGES - 1}};
    Error error;
    Content *content = content_compile(sources, COUNT_OF(sources), &error);
    free(common.bytes);
    if (!content) {
        fail_msg("%s", error.text);
    }
    return content;
}

typedef enum Flight { TO_LOSE, TO_WIN } Flight;

// It taps fire, which also chooses an upgrade.
static inline TickInput flight_input(const World *world, Flight flight)
{
    assert_true(world->progress.tick < LONGEST_CAMPAIGN);
    const bool aside = flight == TO_WIN && world->progress.stage == 1;
    return (TickInput){{{.move_x = aside ? -MOVE_FULL : 0, .buttons = world->progress.tick / 4 % 2 ? BUTTON_FIRE : 0}}};
}

// Stores the run as it is, and opens that as a replay.
static inline Run *reopened(Run *run)
{
    Replay replay;
    Error error;
    replay_finish(&run->replay, run->world, run->content);
    const ByteWriter file = replay_encode(&run->replay, run->content);
    Content *content = replay_decode(&replay, file.bytes, file.size, &error);
    free(file.bytes);
    assert_non_null(content);
    return run_play(&replay, content, "reopened", &error);
}

static inline void assert_replay_leads_to_world(Run *run)
{
    Run *played = reopened(run);
    while (run_status(played) == RUN_GOING) {
        (void)run_step(played, (TickInput){0});
    }
    assert_int_equal(run_status(played), RUN_OVER);
    assert_int_equal(world_hash(played->world), world_hash(run->world));
    run_free(played);
}
