// Playing before every sheet is there: which sheets a stage needs, and the outlines that stand in for the rest.
#include "ionwake/game/proof.h"
#include "ionwake/storage/assets.h"
#include "ionwake/view/sheets_needed.h"
#include "no_faults.h"
#include "scratch.h"
#include "support/stand_ins.h"

#include <stdlib.h>
#include <string.h>

static Assets assets;
static bool needed[PROGRAM_MAX_DECLARATIONS];

static int set_up(void **state)
{
    (void)state;
    Error error;
    return !assets_open(&assets, &error);
}

static int tear_down(void **state)
{
    (void)state;
    assets_close(&assets);
    return 0;
}

static void find_needs(const Content *content, int32_t stage_number)
{
    memset(needed, 0, sizeof needed);
    sheets_needed_by_stage(content, content_stage(content, stage_number), &assets.models, needed);
}

static bool is_needed(const char *model)
{
    const int32_t index = model_library_find(&assets.models, model);
    assert_int_not_equal(index, NOT_FOUND);
    return needed[index];
}

static void expect_needed(int32_t model)
{
    if (model != NOT_FOUND && !needed[model]) {
        fail_msg("%s is on the field, but was not foreseen", content_name(assets.own, KIND_MODEL, model));
    }
}

TEST(every_enemy_that_a_stage_brings_was_foreseen)
{
    static World world;
    const Content *content = assets.own;
    for (int32_t stage = 1; stage <= content_stage_count(content); stage++) {
        const ByteWriter file = whole_file(words_format(SOURCE_DIR "/tests/campaign/proofs/%d-hard.proof", stage).text);
        Replay proof;
        Error error;
        assert_true(proof_decode(&proof, file.bytes, file.size, &error));
        assert_true(world_start(&world, content, &proof.start, &error));
        find_needs(content, stage);
        while (replay_has_more(&proof, &world)) {
            world_step(&world, content, proof.inputs.items[world.progress.tick], NULL);
            for (int32_t i = 0; i < pool_count(world.enemies.pool); i++) {
                const EnemyDef *def = &content->enemies[world.enemies.items[i].def];
                expect_needed(def->model);
                expect_needed(def->turret_model);
                expect_needed(def->schematic_model);
            }
        }
        assert_false(is_needed("morrigan_schematic") && is_needed("meridian_schematic"));
        replay_free(&proof);
        free(file.bytes);
    }
}

TEST(the_opening_of_a_stage_does_without_its_boss)
{
    find_needs(assets.own, 1);
    assert_true(is_needed("morrigan"));
    memset(needed, 0, sizeof needed);
    const StageDef *stage = &assets.own->stages[content_stage(assets.own, 1)];
    sheets_needed_by_checkpoint(assets.own, stage->first_checkpoint, &assets.models, needed);
    assert_true(is_needed("kestrel") && !is_needed("morrigan"));
}

static const char BORROWER[] =
    "stage one { number 1  checkpoint only { call_up() } }\n"
    "routine call_up() { spawn carrier_of_mine, at 9, 9 }\n"
    "enemy carrier_of_mine { sprite cumulus  mask  hull 1  on death { fire seed_of_mine, speed 99 } }\n"
    "bullet seed_of_mine { sprite dragon  radius 2  strength 1 }\n"
    "enemy unused { sprite lotus  hull 1  circle 2 }\n";

static Pack borrower_over(const char *folder)
{
    Pack pack;
    Error error = {""};
    (void)pack_from_text(&pack, "mine", BORROWER, (Groundwork){assets.own, folder, NULL}, NO_FAULTS, &error);
    assert_string_equal(error.text, "");
    return pack;
}

TEST(a_pack_needs_what_it_borrows_through_routines_handlers_and_bullets)
{
    Pack pack = borrower_over(assets.folder.text);
    find_needs(pack.content, 1);
    assert_true(is_needed("cumulus") && is_needed("dragon") && is_needed("explosion"));
    assert_false(is_needed("lotus") || is_needed("morrigan"));
    pack_free(&pack);
}

// A replay holds its content's masks.
TEST(outlines_give_the_same_replay_as_the_sheets_do)
{
    Error error;
    assert_true(assets_write_outlines(&assets, scratch.text, &error));
    Pack packs[] = {borrower_over(assets.folder.text), borrower_over(scratch.text)};
    const Replay replay = {.start = {.stage = 1, .players = 1}};
    const ByteWriter files[] = {replay_encode(&replay, packs[0].content), replay_encode(&replay, packs[1].content)};
    assert_int_equal(files[0].size, files[1].size);
    assert_memory_equal(files[0].bytes, files[1].bytes, files[0].size);
    for (int32_t i = 0; i < COUNT_OF(packs); i++) {
        free(files[i].bytes);
        pack_free(&packs[i]);
    }
}

static void assert_same_masks(const MaskSet *a, const MaskSet *b)
{
    ByteWriter writers[2] = {0};
    mask_set_write(&writers[0], a);
    mask_set_write(&writers[1], b);
    assert_int_equal(writers[0].size, writers[1].size);
    assert_memory_equal(writers[0].bytes, writers[1].bytes, writers[0].size);
    free(writers[0].bytes);
    free(writers[1].bytes);
}

static FileData contents_of(const char *folder, const char *name)
{
    FileData data;
    Error error;
    assert_true(file_read(file_path_join(folder, name).text, PACK_MAX_FILE_BYTES, &data, &error));
    return data;
}

TEST(the_cache_of_masks_is_up_to_date_and_gives_those_of_the_sheets)
{
    Error error;
    assert_true(assets_write_mask_cache(&assets, file_path_join(scratch.text, "masks.dat").text, &error));
    FileData fresh = contents_of(scratch.text, "masks.dat"), kept = contents_of(assets.folder.text, "masks.dat");
    if (fresh.size != kept.size || memcmp(fresh.bytes, kept.bytes, kept.size) != 0) {
        fail_msg("run: ionwake-tool bake-masks --out assets/masks.dat");
    }
    file_data_free(&fresh);
    file_data_free(&kept);
    for (int32_t i = 0; i < assets.models.models.count; i++) {
        if (assets.own->models[i].needs_masks) {
            MaskSet made = model_masks(&assets.models.models.items[i]);
            assert_same_masks(&assets.own->models[i].masks, &made);
            mask_set_free(&made);
        }
    }
}

static void copy_to_scratch(const char *name, const char *as)
{
    Error error;
    FileData data = contents_of(assets.folder.text, name);
    assert_true(file_write(file_path_join(scratch.text, as).text, data.bytes, data.size, &error));
    file_data_free(&data);
}

TEST(a_sheet_that_has_been_redrawn_gets_masks_of_its_own)
{
    Error error;
    int32_t boss = 0;
    while (!assets.own->models[boss].needs_masks || assets.own->models[boss].layout.frames > 1) {
        boss++;
    }
    assert_true(folder_create(file_path_join(scratch.text, "sprites").text, &error));
    copy_to_scratch("masks.dat", "masks.dat");
    copy_to_scratch("sprites/logo.png", assets.own->models[boss].image);
    Assets redrawn = {file_path_join("", scratch.text),
                      .own = content_compile(assets.own->sources, assets.own->source_count, &error)};
    for (int32_t i = 0; i < assets.models.models.count; i++) {
        redrawn.own->models[i].needs_masks = i == boss;
    }
    assert_true(assets_make_masks(&redrawn, &(int32_t){INT32_MAX}, &error));
    const Model *logo = &assets.models.models.items[model_library_find(&assets.models, "logo")];
    assert_int_equal(redrawn.own->models[boss].masks.frames[0].height, logo->sheet.height / 2);
    assets_close(&redrawn);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_enemy_that_a_stage_brings_was_foreseen),
        cmocka_unit_test(the_opening_of_a_stage_does_without_its_boss),
        cmocka_unit_test(a_pack_needs_what_it_borrows_through_routines_handlers_and_bullets),
        SCRATCH_TEST(outlines_give_the_same_replay_as_the_sheets_do),
        SCRATCH_TEST(the_cache_of_masks_is_up_to_date_and_gives_those_of_the_sheets),
        SCRATCH_TEST(a_sheet_that_has_been_redrawn_gets_masks_of_its_own),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
