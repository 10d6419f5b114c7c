// Scores, progress, and the shelf of replays.
#include "ionwake/storage/records.h"
#include "scratch.h"
#include "support/stand_ins.h"

static const League USUAL = {{""}, {"normal"}, {"kestrel"}, 0};

static Score score_of(int64_t points)
{
    return (Score){USUAL, stamp_now(), .points = points, .stage = 1, .name = {"AL"}};
}

static bool save_one(int64_t points)
{
    Scores scores = {0};
    const Score score = score_of(points);
    scores_add(&scores, &score);
    const bool ok = scores_save(&scores, scratch.text, &failure);
    free(scores.items);
    return ok;
}

static Stamp stamp_number(int32_t number)
{
    Stamp stamp;
    assert_true(stamp_parse(words_format("2027-01-01_%06d_abcdef", number).text, &stamp));
    return stamp;
}

TEST(a_table_keeps_its_ten_best_apart_from_the_others)
{
    Scores scores = {0};
    Score other = score_of(1);
    other.league.ship = name_from("merlin");
    assert_true(scores_add(&scores, &other));
    for (int32_t i = 0; i < 15; i++) {
        const Score score = score_of(100 + i * 7 % 15);
        scores_add(&scores, &score);
    }
    const Score poor = score_of(104);
    assert_false(scores_add(&scores, &poor));
    const ScoreTable table = scores_table(&scores, &USUAL);
    assert_int_equal(table.count, TABLE_ROWS);
    for (int32_t i = 0; i < table.count; i++) {
        assert_int_equal(table.rows[i].points, 114 - i);
    }
    assert_int_equal(scores_table(&scores, &other.league).count, 1);
    free(scores.items);
}

TEST(a_name_outlasts_a_copy_that_still_has_the_score_unnamed)
{
    Scores stale = {0};
    Scores named = {0};
    Score score = score_of(5);
    scores_add(&stale, &score);
    score.named = true;
    score.name = (PlayerName){"BO"};
    scores_add(&named, &score);
    assert_true(scores_save(&named, scratch.text, &failure) && scores_save(&stale, scratch.text, &failure));
    assert_int_equal(stale.count, 1);
    assert_string_equal(stale.items[0].name.text, "BO");
    free(stale.items);
    free(named.items);
}

TEST(a_score_file_with_any_byte_wrong_or_missing_is_refused)
{
    Scores scores = {0};
    const Score score = score_of(5);
    scores_add(&scores, &score);
    const ByteWriter file = scores_encode(&scores);
    for (size_t at = 0; at < file.size; at++) {
        assert_false(scores_decode(&scores, file.bytes, at, &failure));
        file.bytes[at] ^= 1;
        assert_false(scores_decode(&scores, file.bytes, file.size, &failure));
        file.bytes[at] ^= 1;
    }
    assert_true(scores_decode(&scores, file.bytes, file.size, &failure));
    assert_int_equal(scores.count, 1);
    free(file.bytes);
    free(scores.items);
}

TEST(a_damaged_score_file_is_kept_under_another_name)
{
    static const char DAMAGED[] = "IONWAKES\x01\x00 and the rest is lost";
    scratch_write("scores.dat", DAMAGED, sizeof DAMAGED);
    Scores scores = {0};
    assert_false(scores_load(&scores, scratch.text, &failure));
    assert_non_null(strstr(failure.text, "scores.dat: this score file is cut short or damaged"));
    assert_true(save_one(5) && scores_load(&scores, scratch.text, &failure));
    assert_int_equal(scores.count, 1);
    FolderList list;
    assert_true(folder_list(scratch.text, &list, &failure));
    assert_true(scratch_holds(list.names[list.count - 1], DAMAGED, sizeof DAMAGED));
    folder_list_free(&list);
    free(scores.items);
}

TEST(a_score_file_from_a_newer_version_is_left_alone)
{
    static const char NEWER[] = "IONWAKES\x63\x00 who knows";
    scratch_write("scores.dat", NEWER, sizeof NEWER);
    assert_false(save_one(5));
    assert_non_null(strstr(failure.text, "from a newer Ionwake (format 99)"));
    assert_true(scratch_holds("scores.dat", NEWER, sizeof NEWER));
}

TEST(progress_never_goes_back_and_merges_with_another_copys)
{
    PlayerProgress first = {0};
    PlayerProgress second = {0};
    const Reach gates = {.stage = 1, .checkpoint = {"gates"}};
    assert_true(progress_add_best(&first, &(Best){USUAL, 4, false}));
    assert_false(progress_add_best(&first, &(Best){USUAL, 3, false}));
    assert_true(progress_add_best(&second, &(Best){USUAL, 2, false}) && progress_add_reach(&second, &gates));
    assert_true(progress_save(&first, scratch.text, &failure) && progress_save(&second, scratch.text, &failure));
    assert_false(progress_has_reached(&first, &gates));
    assert_true(progress_load(&first, scratch.text, &failure) && progress_has_reached(&first, &gates));
    assert_int_equal(progress_best(&second, &USUAL).stage, 4);
    assert_int_equal(progress_best(&second, &(League){{""}, {"hard"}, {"kestrel"}, 0}).stage, 0);
    progress_free(&first);
    progress_free(&second);
}

TEST(pruning_removes_only_the_oldest_automatic_replays)
{
    static World world;
    Content *content = everything_content(&failure);
    Replay replay = {.start = {.stage = 1, .players = 1}};
    assert_true(world_start(&world, content, &replay.start, &failure));
    const ByteWriter bytes = replay_encode(&replay, content);
    LibraryEntry items[LIBRARY_AUTOMATIC_KEPT + 4];
    for (int32_t i = 0; i < COUNT_OF(items); i++) {
        items[i] = library_entry(i == 0 ? SECTION_SCORED : SECTION_AUTOMATIC, stamp_number(i));
        assert_true(library_save(scratch.text, &items[i], &bytes, &failure));
        if (i == 1) {
            assert_true(library_move(scratch.text, &items[1], SECTION_KEPT, &failure));
            scratch_write("replays/auto-2020-01-01_000000_abcdef (my best).replay", "mine", 4);
        }
    }
    for (int32_t i = 0; i < COUNT_OF(items); i++) {
        assert_int_equal(file_exists(library_path(scratch.text, &items[i]).text), i != 2 && i != 3);
    }
    assert_true(scratch_holds("replays/auto-2020-01-01_000000_abcdef (my best).replay", "mine", 4));
    const LibraryEntry from_the_past = library_entry(SECTION_AUTOMATIC, stamp_number(2)); // the clock went back
    assert_true(library_save(scratch.text, &from_the_past, &bytes, &failure));
    assert_true(file_exists(library_path(scratch.text, &from_the_past).text));
    free(bytes.bytes);
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_table_keeps_its_ten_best_apart_from_the_others),
        SCRATCH_TEST(a_name_outlasts_a_copy_that_still_has_the_score_unnamed),
        SCRATCH_TEST(a_score_file_with_any_byte_wrong_or_missing_is_refused),
        SCRATCH_TEST(a_damaged_score_file_is_kept_under_another_name),
        SCRATCH_TEST(a_score_file_from_a_newer_version_is_left_alone),
        SCRATCH_TEST(progress_never_goes_back_and_merges_with_another_copys),
        SCRATCH_TEST(pruning_removes_only_the_oldest_automatic_replays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
