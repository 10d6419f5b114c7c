// The prover wins gold whatever a mission measures, with what the mission allows.
#include "ionwake/game/proof.h"

#include "arena.h"
#include "support/backwards.h"

#define MISSION(properties, script)                                                                                    \
    "stage one { number 1  checkpoint c { } }\n"                                                                       \
    "wake w { ribbon 40, width 24  gain 4, 2  gauge 60  jump 64  score 10 }\n"                                         \
    "ship j { sprite m  hull 100  bombs 0  speed 300  focus_speed 180  radius 3  body 8  wake w\n"                     \
    "    carries gun  carries seekers  carries lance  carries nova }\n"                                                \
    "enemy post { sprite m  hull 30  circle 10 }\n"                                                                    \
    "pickup coin { sprite m  speed 60 }\n"                                                                             \
    "enemy tap { sprite m;  loop { fire orb, angle 180, speed 150; wait 12 } }\n"                                      \
    "mission g { ship j  clock 7s  " properties " }\nstage g { checkpoint c {\n" script "\n} }\n"
#define FOR_EVER "\nloop { wait 1 }"
#define STREAM "spawn tap, at 130, 200" FOR_EVER
#define TARGETS "repeat 3 as i { spawn drone, at 60 + 170 * i, 200 }\nwait until not enemies"

static bool search(Replay *proof, const char *text, Error *error)
{
    *proof = (Replay){.start = {.mode = {"g"}, .players = 1}};
    arena_open_with(text, proof->start);
    return proof_search(proof, content, NO_DEADLINE, error);
}

TEST(it_finds_gold_for_each_kind_of_figure_where_a_parked_ship_wins_nothing)
{
    const char *const missions[] = {
        MISSION("most longest_arc  bronze 3 silver 6 gold 12  without shots", STREAM),
        MISSION("most ionised  bronze 3 silver 6 gold 14", STREAM),
        MISSION("most struck  bronze 3 silver 6 gold 14", STREAM),
        MISSION("most arcs  bronze 1 silver 2 gold 3", STREAM),
        MISSION("most kills  bronze 1 silver 2 gold 3", TARGETS),
        MISSION("most score  bronze 100 silver 200 gold 400", TARGETS),
        MISSION("least time  bronze 6s silver 4s gold 2.5s", TARGETS),
        MISSION("least hits  bronze 2 silver 1 gold 0  without shots", "spawn gunner, at 240, 60" FOR_EVER),
        MISSION("most pickups  bronze 2 silver 3 gold 4",
                "repeat 4 as i { drop coin, at 40 + 400 * (i mod 2), 150 }" FOR_EVER),
        MISSION("most tally  counts \"Height\"  bronze 9 silver 200 gold 500",
                "loop { tally 560 - player_y - tallied; wait 1 }"),
    };
    for (int32_t i = 0; i < COUNT_OF(missions); i++) {
        Replay proof;
        Error error;
        if (!search(&proof, missions[i], &error) || !proof_wins_gold(&proof, content->modes, content, &world, &error)) {
            fail_msg("%d: %s", i, error.text);
        }
        assert_true(world.progress.phase == PHASE_WON && world.progress.tick == proof.inputs.count);
        memset(proof.inputs.items, 0, (size_t)proof.inputs.count * sizeof(TickInput));
        assert_false(proof_wins_gold(&proof, content->modes, content, &world, &error));
        assert_int_equal(world_medal(&world, content), MEDAL_NONE);
        replay_free(&proof);
    }
}

// The gun needs over two seconds for this file, and the lance goes through all of it.
TEST(it_makes_a_charge_shot_where_only_that_will_do)
{
    Replay proof;
    Error error;
    assert_true(search(&proof,
                       MISSION("least time  bronze 6s silver 4s gold 1s",
                               "repeat 20 as i { spawn post, at 240, 20 + 20 * i }\nwait until not enemies"),
                       &error));
    assert_true(proof_wins_gold(&proof, content->modes, content, &world, &error));
    replay_free(&proof);
}

TEST(the_way_is_the_same_however_the_work_is_shared_out)
{
    const char *mission = MISSION("most longest_arc  bronze 3 silver 6 gold 12  without shots", STREAM);
    Replay alone, shared;
    Error error;
    assert_true(search(&alone, mission, &error));
    parallel_use(run_backwards);
    const bool found = search(&shared, mission, &error);
    parallel_use(NULL);
    assert_true(found && parts_shared > 0);
    assert_int_equal(shared.inputs.count, alone.inputs.count);
    assert_memory_equal(shared.inputs.items, alone.inputs.items, (size_t)alone.inputs.count * sizeof(TickInput));
    replay_free(&alone);
    replay_free(&shared);
}

TEST(where_there_is_no_gold_it_says_how_near_it_came)
{
    Replay proof;
    Error error;
    assert_false(search(&proof, MISSION("most score  bronze 1 silver 2 gold 9", "award 5; wait 20"), &error));
    assert_contains(error.text, "gold is 9, and the best figure found is 5");
    replay_free(&proof);
    assert_false(search(&proof, MISSION("bronze 1 silver 2 gold 9", "wait 20; fail \"No\""), &error));
    assert_contains(error.text, "nor any way to clear it");
    replay_free(&proof);
    assert_false(search(&proof, MISSION("bronze 1 silver 2 gold 9", "wait 20; wait 1 / kills"), &error));
    assert_contains(error.text, "zero");
    replay_free(&proof);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_gold_for_each_kind_of_figure_where_a_parked_ship_wins_nothing),
        cmocka_unit_test(it_makes_a_charge_shot_where_only_that_will_do),
        cmocka_unit_test(the_way_is_the_same_however_the_work_is_shared_out),
        cmocka_unit_test(where_there_is_no_gold_it_says_how_near_it_came),
    };
    return cmocka_run_group_tests(tests, NULL, arena_close);
}
