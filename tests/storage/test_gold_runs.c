// A pack's mission can carry its way to gold.
#include "ionwake/storage/gold_runs.h"

#include "ionwake/game/proof.h"
#include "no_faults.h"
#include "scratch.h"

static const char PACK[] = "mission climb { most tally  counts \"Height\"  clock 2s  bronze 9  silver 99  gold 300 }\n"
                           "stage climb { checkpoint c { loop { tally 560 - player_y - tallied; wait 1 } } }\n";

static void store(const Replay *proof, size_t cut)
{
    const ByteWriter file = proof_encode(proof);
    scratch_write("Missions/Climb.PROOF", file.bytes, file.size - cut);
    free(file.bytes);
}

static void expect_refusal(const Assets *assets, const ModeDef *mission, const char *cause)
{
    assert_null(assets_gold_pilot(assets, mission, &failure));
    assert_contains(failure.text, cause);
}

TEST(a_packs_run_is_flown_only_while_it_wins_that_missions_gold)
{
    static World world;
    Assets assets = {.folder = file_path_join(SOURCE_DIR, "assets")};
    assets.own = assets_load_content(assets.folder.text, &failure);
    scratch_write("pack.wake", PACK, sizeof PACK - 1);
    assert_true(folder_create(scratch_path("Missions").text, &failure));
    assert_true(assets_load_pack(&assets, &assets.pack, scratch.text, NO_FAULTS, &failure));
    const Content *content = assets.content = assets.pack.content;
    const ModeDef *mission = &content->modes[content_mode(content, "climb")];
    expect_refusal(&assets, mission, "missions/climb.proof");

    Replay proof = {.start = {.players = 1, .mode = mission->name}};
    assert_true(proof_search(&proof, content, NO_DEADLINE, &failure));
    store(&proof, 0);
    Pilot *pilot = assets_gold_pilot(&assets, mission, &failure);
    assert_true(pilot && world_start(&world, content, &proof.start, &failure));
    while (!world_is_over(&world)) {
        world_step(&world, content, pilot_input(pilot, &world, content), NULL);
    }
    assert_int_equal(world_medal(&world, content), MEDAL_GOLD);
    pilot_free(pilot);

    store(&proof, 3);
    expect_refusal(&assets, mission, "cut short");
    proof.inputs.items[0].players[0].request = REQUEST_SHIELD_ON;
    store(&proof, 0);
    expect_refusal(&assets, mission, "no longer wins gold");
    proof.start.mode = name_from("caravan");
    store(&proof, 0);
    expect_refusal(&assets, mission, "no proof of the mission");
    replay_free(&proof);
    pack_free(&assets.pack);
    content_free(assets.own);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_packs_run_is_flown_only_while_it_wins_that_missions_gold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
