// Scores, progress, and the shelf of replays.
#include "ionwake/engine/core/random.h"
#include "scratch.h"
#include "support/record_bytes.h"
#include "support/stand_ins.h"

static const League USUAL = {{""}, {"normal"}, {"kestrel"}, .edition = 0};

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

static Score campaign_score(int32_t campaign, int32_t run, int64_t points)
{
    return (Score){USUAL, stamp_number(run), .points = points, .campaign = stamp_number(campaign)};
}

TEST(a_campaign_has_one_row_for_each_player_which_is_its_best_and_keeps_its_name)
{
    Scores scores = {0};
    Score first = campaign_score(1, 1, 500);
    first.named = true;
    first.name = (PlayerName){"BO"};
    Score worse = campaign_score(1, 2, 400);
    Score better = campaign_score(1, 3, 900);
    Score partner = campaign_score(1, 3, 100);
    worse.retries = 1;
    better.retries = 2;
    partner.player = 1;
    assert_true(scores_add(&scores, &first));
    assert_false(scores_add(&scores, &worse));
    assert_true(scores.count == 1 && scores.items[0].points == 500 && scores.items[0].retries == 0);
    assert_true(scores_add(&scores, &better) && scores_add(&scores, &partner));
    const ScoreTable table = scores_table(&scores, &USUAL);
    assert_int_equal(table.count, 2);
    assert_true(table.rows[0].points == 900 && table.rows[0].retries == 2 && table.rows[0].named);
    assert_string_equal(table.rows[0].name.text, "BO");
    assert_string_equal(table.rows[0].run.text, better.run.text);
    assert_false(table.rows[1].named);
    free(scores.items);
}

TEST(each_edition_has_tables_of_its_own)
{
    Scores scores = {0};
    Score score = score_of(5);
    assert_int_equal(scores_editions(&scores, &USUAL), 0);
    scores_add(&scores, &score);
    score.league.edition = 3;
    scores_add(&scores, &score);
    assert_int_equal(scores_table(&scores, &USUAL).count, 1);
    score.league.edition = 5;
    score.league.ship = name_from("merlin");
    scores_add(&scores, &score);
    assert_int_equal(scores_editions(&scores, &USUAL), BIT(0) | BIT(3));
    free(scores.items);
}

// Three copies of the game play parts of the same campaigns, and merge at random moments.
TEST(however_copies_merge_a_table_holds_the_best_of_its_ten_best_campaigns)
{
    enum { CAMPAIGNS = 25, GAMES = 80 };
    for (Random seed = {0}; seed.state < 200; seed.state++) {
        Random random = seed;
        Scores copies[3] = {0};
        int64_t bests[CAMPAIGNS] = {0};
        for (int32_t game = 1; game <= GAMES; game++) {
            const int32_t campaign = random_between(&random, 0, CAMPAIGNS - 1);
            const Score score = campaign_score(campaign, game, random_between(&random, 0, 50) * GAMES + game);
            bests[campaign] = score.points > bests[campaign] ? score.points : bests[campaign];
            Scores *copy = &copies[random_between(&random, 0, 2)];
            scores_add(copy, &score);
            if (random_between(&random, 0, 9) == 0) {
                scores_merge(copy, &copies[random_between(&random, 0, 2)]);
            }
        }
        scores_merge(&copies[0], &copies[1]);
        scores_merge(&copies[0], &copies[2]);
        assert_int_equal(copies[0].count, TABLE_ROWS);
        for (int32_t row = 0; row < TABLE_ROWS; row++) {
            int32_t top = 0;
            for (int32_t i = 0; i < CAMPAIGNS; i++) {
                top = bests[i] > bests[top] ? i : top;
            }
            assert_int_equal(copies[0].items[row].points, bests[top]);
            bests[top] = 0;
        }
        for (int32_t i = 0; i < COUNT_OF(copies); i++) {
            free(copies[i].items);
        }
    }
}

static Name numbered_pack(int32_t number)
{
    return name_from(words_format("pack%06d", number).text);
}

// A score, a place and a best campaign in each of the packs.
static void play_packs(Scores *scores, PlayerProgress *progress, int32_t first, int32_t count)
{
    Score score = score_of(5);
    for (int32_t i = first; i < first + count; i++) {
        score.league.pack = numbered_pack(i);
        assert_true(scores_add(scores, &score) && progress_add_best(progress, &(Best){score.league, 2, .won = false}) &&
                    progress_add_reach(progress, &(Reach){score.league.pack, .stage = 2}));
    }
}

TEST(a_full_file_refuses_another_copys_records_and_both_keep_all_that_they_have)
{
    Scores scores[2] = {0};
    PlayerProgress progress[2] = {0};
    play_packs(&scores[0], &progress[0], 1, RECORDS_MAX_COUNT);
    play_packs(&scores[1], &progress[1], 0, 1);
    assert_true(scores_save(&scores[0], scratch.text, &failure) && progress_save(&progress[0], scratch.text, &failure));
    assert_false(scores_save(&scores[1], scratch.text, &failure));
    assert_contains(failure.text, "scores.dat: is full; the limit is 131072 entries");
    assert_false(progress_save(&progress[1], scratch.text, &failure));
    assert_contains(failure.text, "progress.dat: is full; the limit is 131072 entries");
    const ByteWriter files[] = {scores_encode(&scores[0]), progress_encode(&progress[0])};
    for (int32_t i = 0; i < 2; i++) {
        assert_true(scratch_holds(i == 0 ? "scores.dat" : "progress.dat", files[i].bytes, files[i].size));
        assert_int_equal(scores[i].count, RECORDS_MAX_COUNT + i);
        assert_int_equal(progress[i].reached.count, RECORDS_MAX_COUNT + i);
        assert_int_equal(progress[i].bests.count, RECORDS_MAX_COUNT + i);
        free(files[i].bytes);
        free(scores[i].items);
        progress_free(&progress[i]);
    }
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
    assert_true(progress_add_best(&first, &(Best){USUAL, 4, .won = false}));
    assert_false(progress_add_best(&first, &(Best){USUAL, 3, .won = false}));
    assert_true(progress_add_best(&second, &(Best){USUAL, 2, .won = false}) && progress_add_reach(&second, &gates));
    assert_true(progress_save(&first, scratch.text, &failure) && progress_save(&second, scratch.text, &failure));
    assert_false(progress_has_reached(&first, &gates));
    assert_true(progress_load(&first, scratch.text, &failure) && progress_has_reached(&first, &gates));
    assert_int_equal(progress_best(&second, &USUAL).stage, 4);
    assert_true(progress_add_best(&second, &(Best){USUAL, 4, .won = true}));
    assert_true(progress_save(&second, scratch.text, &failure) && progress_load(&first, scratch.text, &failure));
    assert_true(progress_best(&first, &USUAL).won && first.bests.count == 1 && first.reached.count == 1);
    assert_int_equal(progress_best(&second, &(League){{""}, {"hard"}, {"kestrel"}, .edition = 0}).stage, 0);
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

TEST(a_league_keeps_the_splits_of_its_best_game_whichever_copy_saves_last)
{
    League other = USUAL;
    other.edition = 1;
    const Split good[] = {{USUAL, 900, 1, {"b"}, 40}, {USUAL, 900, 2, {"a"}, 300}, {other, 5, 1, {"b"}, 1}};
    const Split poor[] = {{USUAL, 800, 1, {"b"}, 70}, {USUAL, 800, 3, {"c"}, 700}};
    PlayerProgress first = {0};
    PlayerProgress second = {0};
    progress_add_splits(&first, good + 2, 1);
    progress_add_splits(&first, poor, COUNT_OF(poor));
    progress_add_splits(&first, good, 2);
    progress_add_splits(&first, poor, COUNT_OF(poor));
    assert_int_equal(first.splits.count, COUNT_OF(good));
    progress_add_splits(&second, poor, COUNT_OF(poor));
    assert_true(progress_save(&first, scratch.text, &failure) && progress_save(&second, scratch.text, &failure));
    assert_int_equal(second.splits.count, COUNT_OF(good));
    for (int32_t i = 0; i < COUNT_OF(good); i++) {
        const Split *found = progress_find_split(&second, &good[i]);
        assert_true(found && found->points == good[i].points);
    }
    assert_null(progress_find_split(&second, &poor[1]));
    progress_free(&first);
    progress_free(&second);
}

TEST(the_best_of_a_game_is_found_among_all_its_tables_and_no_others)
{
    static const char *const NAMES[] = {"", "a", "b"};
    Random random = {7};
    Scores scores = {0};
    for (int32_t i = 0; i < 400; i++) {
        Score score = score_of(1 + (int64_t)i * 7919 % 401); // no two are alike
        Name *const names[] = {&score.league.pack, &score.league.ship, &score.league.mode};
        for (int32_t name = 0; name < COUNT_OF(names); name++) {
            *names[name] = name_from(NAMES[random_between(&random, 0, 2)]);
        }
        score.league.edition = random_between(&random, 0, 1);
        score.league.pair = score.league.mode.text[0] && random_between(&random, 0, 1);
        score.league.date = score.league.mode.text[0] == 'b' ? 20270101 + random_between(&random, 0, 3) : 0;
        scores_add(&scores, &score);
    }
    for (int32_t i = 0; i < scores.count; i++) {
        League like = scores.items[i].league;
        like.date = i % 2 ? like.date : 0;
        int64_t most = 0;
        for (const Score *other = scores.items; other < scores.items + scores.count; other++) {
            if (strcmp(other->league.pack.text, like.pack.text) == 0 &&
                strcmp(other->league.mode.text, like.mode.text) == 0 && other->league.edition == like.edition &&
                (like.date == 0 || other->league.date == like.date) && other->points > most) {
                most = other->points;
            }
        }
        assert_int_equal(scores_best(&scores, &like)->points, most);
    }
    assert_null(scores_best(&scores, &(League){.pack = {"a"}, .mode = {"c"}}));
    free(scores.items);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_table_keeps_its_ten_best_apart_from_the_others),
        SCRATCH_TEST(a_name_outlasts_a_copy_that_still_has_the_score_unnamed),
        SCRATCH_TEST(a_campaign_has_one_row_for_each_player_which_is_its_best_and_keeps_its_name),
        cmocka_unit_test(the_best_of_a_game_is_found_among_all_its_tables_and_no_others),
        SCRATCH_TEST(each_edition_has_tables_of_its_own),
        SCRATCH_TEST(however_copies_merge_a_table_holds_the_best_of_its_ten_best_campaigns),
        SCRATCH_TEST(a_full_file_refuses_another_copys_records_and_both_keep_all_that_they_have),
        SCRATCH_TEST(a_score_file_with_any_byte_wrong_or_missing_is_refused),
        SCRATCH_TEST(a_damaged_score_file_is_kept_under_another_name),
        SCRATCH_TEST(a_score_file_from_a_newer_version_is_left_alone),
        SCRATCH_TEST(progress_never_goes_back_and_merges_with_another_copys),
        SCRATCH_TEST(pruning_removes_only_the_oldest_automatic_replays),
        SCRATCH_TEST(a_league_keeps_the_splits_of_its_best_game_whichever_copy_saves_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
