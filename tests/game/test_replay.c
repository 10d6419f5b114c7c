// Snapshots, and replays whole and damaged.
#include "ionwake/game/proof.h"
#include "support/stand_ins.h"
#include "support/test.h"

enum { TICKS = 10 * TICKS_PER_SECOND + 7, CHECKSUM_SIZE = 8 };

static World world, other;

static Content *begin(Start start)
{
    Error error;
    Content *content = everything_content(&error);
    assert_true(content && world_start(&world, content, &start, &error));
    return content;
}

static Replay recording(Content **content)
{
    Replay replay = {.start = {.seed = 5, .stage = 1, .campaign = true, .players = 2}};
    *content = begin(replay.start);
    while (world.progress.tick < TICKS) {
        const TickInput input = mashed_input(&world, 5);
        world_step(&world, *content, input, NULL);
        replay_record(&replay, input, &world);
    }
    replay_finish(&replay, &world, *content);
    return replay;
}

static ByteWriter encoded(Replay *replay, Content *content)
{
    const ByteWriter file = replay_encode(replay, content);
    replay_free(replay);
    content_free(content);
    return file;
}

static ByteWriter sample_file(void)
{
    Content *content = NULL;
    Replay replay = recording(&content);
    return encoded(&replay, content);
}

// Plays a file in `other`. The error is empty if it verifies.
static Error verdict_on(const uint8_t *bytes, size_t size)
{
    Error error = {""};
    Replay replay;
    Content *content = replay_decode(&replay, bytes, size, &error);
    bool ok = content && world_start(&other, content, &replay.start, &error);
    while (ok && replay_has_more(&replay, &other)) {
        ok = replay_step(&replay, &other, content, NULL, &error);
    }
    replay_free(&replay);
    content_free(content);
    return error;
}

// The copy goes into a World that holds another game's leavings, so that a field which it forgets shows.
TEST(playing_on_from_a_snapshot_gives_the_same_hashes_as_not_stopping)
{
    for (uint64_t seed = 1; seed <= 4; seed++) {
        Content *content = begin((Start){.seed = seed, .stage = 1, .campaign = true, .players = 2});
        while (world.progress.tick < 30 * TICKS_PER_SECOND) {
            world_copy(&other, &world);
            for (int32_t tick = 0; tick < 53; tick++) {
                world_step(&world, content, mashed_input(&world, seed), NULL);
                world_step(&other, content, mashed_input(&other, seed), NULL);
                assert_int_equal(world_hash(&other), world_hash(&world));
            }
            for (int32_t tick = 0; tick < 40; tick++) {
                world_step(&other, content, mashed_input(&other, seed + 99), NULL);
            }
            assert_int_not_equal(world_hash(&other), world_hash(&world));
        }
        content_free(content);
    }
}

TEST(a_replay_plays_from_its_own_bytes_alone)
{
    const ByteWriter file = sample_file();
    const Error error = verdict_on(file.bytes, file.size);
    assert_string_equal(error.text, "");
    assert_int_equal(other.progress.tick, TICKS);
    assert_int_equal(world_hash(&other), world_hash(&world));
    free(file.bytes);
}

TEST(a_replay_shares_a_known_content_only_if_even_the_masks_are_the_same)
{
    Error error;
    Replay replay;
    const ByteWriter file = sample_file();
    Content *known = everything_content(&error);
    Content *same = replay_decode_beside(&replay, file.bytes, file.size, known, &error);
    assert_ptr_equal(same, known);
    replay_free(&replay);
    content_free(same);
    ModelDef *model = known->models;
    while (!model->needs_masks) {
        model++;
    }
    model->masks.frames[0].words[0] ^= 1;
    Content *different = replay_decode_beside(&replay, file.bytes, file.size, known, &error);
    assert_true(different && different != known);
    replay_free(&replay);
    content_free(different);
    content_free(known);
    free(file.bytes);
}

TEST(a_game_that_strays_names_its_second)
{
    Content *content = NULL;
    Replay replay = recording(&content);
    replay.hashes.items[2] ^= 1;
    const ByteWriter file = encoded(&replay, content);
    const Error error = verdict_on(file.bytes, file.size);
    assert_contains(error.text, "in second 3,");
    free(file.bytes);
}

TEST(any_cut_or_changed_byte_is_refused)
{
    const ByteWriter file = sample_file();
    for (size_t at = 0; at < file.size; at += at < 40 ? 1 : 37) {
        Error error = verdict_on(file.bytes, at);
        assert_contains(error.text, "replay");
        file.bytes[at] ^= 0x10;
        error = verdict_on(file.bytes, file.size);
        assert_contains(error.text, "replay");
        file.bytes[at] ^= 0x10;
    }
    free(file.bytes);
}

TEST(a_cut_file_with_a_good_checksum_is_refused_too)
{
    const ByteWriter file = sample_file();
    for (size_t size = 12; size < file.size - CHECKSUM_SIZE; size += 211) {
        ByteWriter forged = {0};
        write_bytes(&forged, file.bytes, size);
        write_number(&forged, hash_bytes(forged.bytes, size), CHECKSUM_SIZE);
        const Error error = verdict_on(forged.bytes, forged.size);
        assert_contains(error.text, "do not fit together");
        free(forged.bytes);
    }
    free(file.bytes);
}

TEST(a_replay_from_a_later_release_says_so)
{
    const ByteWriter file = sample_file();
    file.bytes[8] = REPLAY_FORMAT_VERSION + 1;
    const Error error = verdict_on(file.bytes, file.size);
    assert_contains(error.text, "newer Ionwake");
    free(file.bytes);
}

TEST(a_proof_keeps_the_start_and_the_first_players_input_and_a_cut_one_is_refused)
{
    Content *content = NULL;
    Replay replay = recording(&content);
    const ByteWriter file = proof_encode(&replay);
    Replay proof;
    Error error;
    assert_true(proof_decode(&proof, file.bytes, file.size, &error));
    assert_int_equal(proof.start.seed, 5);
    assert_int_equal(proof.inputs.count, TICKS);
    for (int32_t tick = 0; tick < TICKS; tick++) {
        assert_memory_equal(&proof.inputs.items[tick], &replay.inputs.items[tick], sizeof(PlayerInput));
    }
    replay_free(&proof);
    for (size_t size = 0; size < file.size; size++) {
        assert_false(proof_decode(&proof, file.bytes, size, &error));
    }
    free(file.bytes);
    replay.start.boss = name_from("boss");
    replay.start.form = name_from("two");
    const ByteWriter at_form = proof_encode(&replay);
    assert_true(proof_decode(&proof, at_form.bytes, at_form.size, &error));
    assert_string_equal(proof.start.form.text, "two");
    replay_free(&proof);
    free(at_form.bytes);
    replay_free(&replay);
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(playing_on_from_a_snapshot_gives_the_same_hashes_as_not_stopping),
        cmocka_unit_test(a_replay_plays_from_its_own_bytes_alone),
        cmocka_unit_test(a_replay_shares_a_known_content_only_if_even_the_masks_are_the_same),
        cmocka_unit_test(a_game_that_strays_names_its_second),
        cmocka_unit_test(any_cut_or_changed_byte_is_refused),
        cmocka_unit_test(a_cut_file_with_a_good_checksum_is_refused_too),
        cmocka_unit_test(a_replay_from_a_later_release_says_so),
        cmocka_unit_test(a_proof_keeps_the_start_and_the_first_players_input_and_a_cut_one_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
