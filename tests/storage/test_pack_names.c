// Packs whose folders have like names keep their records apart, and still find those that version 0.2 stored.
#include "ionwake/engine/core/envelope.h"
#include "ionwake/storage/pack_library.h"
#include "ionwake/storage/records.h"
#include "scratch.h"

#define FIVE "\xE6\x9C\x88\xE7\x90\x83\xE5\x9F\xBA\xE5\x9C\xB0\xE6\x88\x98" // Chinese characters, of 3 bytes each
#define FORTY_SIX "abcdefghijklmnopqrstuvwxyz-abcdefghijklmnopqrs"

static const struct {
    const char *folder, *old_name;
} PACKS[] = {
    {"moon", "moon"},
    {"Moon", "moon"},
    {"mo\ton", "moon"},
    {"Mars", "mars"},
    {FIVE FIVE FIVE, FIVE FIVE FIVE},
    {FIVE FIVE FIVE "\xE4\xB8\x80", FIVE FIVE FIVE},
    {FIVE FIVE FIVE "\xE4\xBA\x8C", FIVE FIVE FIVE},
    {FORTY_SIX "t", FORTY_SIX "t"},
    {FORTY_SIX "T one", FORTY_SIX "t"},
    {FORTY_SIX "t two", FORTY_SIX "t"},
    {FORTY_SIX "u two", FORTY_SIX "u"},
};

static bool had_one_name(int32_t a, int32_t b)
{
    return strcmp(PACKS[a].old_name, PACKS[b].old_name) == 0;
}

static League league_of(int32_t pack)
{
    return (League){pack_name(PACKS[pack].folder), {"normal"}, {"kestrel"}, .edition = 0};
}

static void write_old_league(ByteWriter *writer, int32_t pack)
{
    write_text(writer, PACKS[pack].old_name);
    write_text(writer, "normal");
    write_text(writer, "kestrel");
}

static void seal_and_store(const char *name, ByteWriter *writer)
{
    envelope_seal(writer);
    scratch_write(name, writer->bytes, writer->size);
    free(writer->bytes);
}

// In format 1: two scores of one run, the start of stage 3, and a campaign that came as far.
static void store_old_records(int32_t pack)
{
    ByteWriter scores = envelope_begin(&(FileFormat){"IONWAKES", 1, ""});
    write_number(&scores, 2, 4);
    for (uint64_t continues = 0; continues < 2; continues++) {
        write_old_league(&scores, pack);
        write_text(&scores, "2027-01-01_120000_c0ffee");
        write_number(&scores, 0, 1);
        write_number(&scores, continues, 4);
        write_number(&scores, 900 - continues, 8);
        write_number(&scores, 3, 3); // stage, flags and slowdown
        write_text(&scores, "AL");
    }
    seal_and_store("scores.dat", &scores);

    ByteWriter progress = envelope_begin(&(FileFormat){"IONWAKEJ", 1, ""});
    write_number(&progress, 1, 4);
    write_text(&progress, PACKS[pack].old_name);
    write_number(&progress, 3, 1);
    for (int32_t i = 0; i < 3; i++) {
        write_text(&progress, ""); // checkpoint, boss and form
    }
    write_number(&progress, 1, 4);
    write_old_league(&progress, pack);
    write_number(&progress, 3, 2); // stage and won
    seal_and_store("progress.dat", &progress);
}

// Enough to push every older score out of the pack's table.
static void play_a_lot(int32_t pack)
{
    Scores scores = {0};
    PlayerProgress progress = {0};
    for (int32_t i = 0; i < TABLE_ROWS; i++) {
        assert_true(scores_add(&scores, &(Score){league_of(pack), stamp_now(), .points = 5000 + i}));
    }
    assert_true(progress_add_best(&progress, &(Best){league_of(pack), 5, .won = false}));
    assert_true(progress_add_reach(&progress, &(Reach){league_of(pack).pack, .stage = 5}));
    assert_true(scores_save(&scores, scratch.text, &failure) && progress_save(&progress, scratch.text, &failure));
    free(scores.items);
    progress_free(&progress);
}

TEST(new_records_are_one_packs_and_old_ones_belong_to_all_that_had_the_name)
{
    for (int32_t played = 0; played < COUNT_OF(PACKS); played++) {
        store_old_records(played);
        play_a_lot(played);
        Scores scores = {0};
        PlayerProgress progress = {0};
        assert_true(scores_load(&scores, scratch.text, &failure) && progress_load(&progress, scratch.text, &failure));
        for (int32_t i = 0; i < COUNT_OF(PACKS); i++) {
            const League league = league_of(i);
            const ScoreTable table = scores_table(&scores, &league);
            const bool alike = had_one_name(i, played);
            assert_int_equal(table.count, i == played ? TABLE_ROWS : alike ? 2 : 0);
            assert_int_equal(table.rows[0].points, i == played ? 5009 : alike ? 900 : 0);
            assert_int_equal(progress_best(&progress, &league).stage, i == played ? 5 : alike ? 3 : 0);
            assert_int_equal(progress_has_reached(&progress, &(Reach){league.pack, .stage = 3}), alike);
            assert_int_equal(progress_has_reached(&progress, &(Reach){league.pack, .stage = 5}), i == played);
        }
        free(scores.items);
        progress_free(&progress);
    }
}

TEST(a_replay_matches_its_own_pack_and_an_old_one_all_that_had_its_name)
{
    for (int32_t stored = 0; stored < COUNT_OF(PACKS); stored++) {
        for (int32_t i = 0; i < COUNT_OF(PACKS); i++) {
            assert_int_equal(pack_match(pack_name(PACKS[stored].folder), PACKS[i].folder) == PACK_MATCH_EXACT,
                             i == stored);
            assert_int_equal(pack_match(name_from(PACKS[stored].old_name), PACKS[i].folder) != PACK_MATCH_NONE,
                             had_one_name(i, stored));
        }
    }
}

TEST(the_pack_with_the_very_name_is_found_before_one_that_used_to_have_it)
{
    FilePath found;
    assert_true(folder_create(scratch_path("packs/" FORTY_SIX "T one").text, &failure));
    assert_true(packs_find(scratch.text, (Name){FORTY_SIX "t"}, &found));
    assert_contains(found.text, "T one");
    assert_true(folder_create(scratch_path("packs/" FORTY_SIX "t").text, &failure));
    assert_true(packs_find(scratch.text, (Name){FORTY_SIX "t"}, &found));
    assert_null(strstr(found.text, "T one"));
    assert_false(packs_find(scratch.text, (Name){"moon"}, &found));
}

TEST(a_name_is_the_same_however_the_path_is_written_and_is_shown_without_its_hashes)
{
    assert_true(folder_create(scratch_path("Moon").text, &failure));
    const char *const paths[] = {"Moon", "Moon/", "Moon/.", "Moon/../Moon"};
    for (int32_t i = 0; i < COUNT_OF(paths); i++) {
        const Name name = pack_name(scratch_path(paths[i]).text);
        const Words shown = pack_name_words(name);
        assert_string_equal(name.text, "Moon");
        assert_string_equal(shown.text, "Moon");
    }
    const Words cut = pack_name_words(pack_name(FIVE FIVE FIVE FIVE));
    const Words whole = pack_title("packs/" FIVE FIVE FIVE FIVE);
    assert_string_equal(cut.text, FIVE FIVE "...");
    assert_string_equal(whole.text, FIVE FIVE FIVE FIVE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(new_records_are_one_packs_and_old_ones_belong_to_all_that_had_the_name),
        SCRATCH_TEST(a_replay_matches_its_own_pack_and_an_old_one_all_that_had_its_name),
        SCRATCH_TEST(the_pack_with_the_very_name_is_found_before_one_that_used_to_have_it),
        SCRATCH_TEST(a_name_is_the_same_however_the_path_is_written_and_is_shown_without_its_hashes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
