// A file of each stored format, as a release wrote it. These never change: a new version of a format gets a new one.
// tests/replays/ has those of replay format 1.
#include "ionwake/storage/assets.h"
#include "ionwake/storage/gold_runs.h"
#include "ionwake/storage/languages.h"
#include "ionwake/storage/pack_card.h"
#include "ionwake/storage/pack_library.h"
#include "ionwake/storage/replays.h"
#include "ionwake/storage/window_place.h"
#include "support/record_bytes.h"
#include "support/test.h"
#include "support/whole_file.h"

#include <stdlib.h>
#include <string.h>

#define SAMPLE(name) SOURCE_DIR "/tests/samples/" name
#define FOLDER SAMPLE("folder-0.3") // a user folder

static const League USUAL = {{""}, {"normal"}, {"kestrel"}, .edition = 0};
static const League MOON = {{"moon"}, {"insane"}, {"osprey"}, .edition = 0};
static const League CAPITAL_MOON = {{"Moon"}, {"insane"}, {"osprey"}, .edition = 2};

static void refuse_fault(void *context, const Error *fault)
{
    (void)context;
    fail_msg("%s", fault->text);
}

TEST(settings_of_version_1)
{
    const ByteWriter file = whole_file(SAMPLE("settings-1.ini"));
    Settings settings = {0};
    assert_true(
        settings_read(&settings, "sample", (const char *)file.bytes, file.size, (Reporter){refuse_fault, NULL}));
    assert_string_equal(settings.language.text, "chinese_traditional");
    assert_int_equal(settings.numbers[SETTING_MUSIC], 30);
    assert_int_equal(settings.numbers[SETTING_ROTATION], ROTATION_270);
    assert_string_equal(settings.names[0].text, "Al #1");
    assert_int_equal(settings.bindings[binding_of(1, ACTION_BOMB)].controls[0], 0x52); // DIK_NUMPAD0
    assert_int_equal(settings.bindings[binding_of(1, ACTION_BOMB)].controls[1], PAD_TRIGGER_CONTROL + 1);
    assert_int_equal(settings.bindings[binding_of(0, ACTION_GRAPH)].count, 0);
    free(file.bytes);
}

TEST(settings_of_version_1_with_the_names_that_0_3_added)
{
    const ByteWriter file = whole_file(FOLDER "/settings.ini");
    Settings settings = settings_default();
    assert_true(
        settings_read(&settings, "sample", (const char *)file.bytes, file.size, (Reporter){refuse_fault, NULL}));
    const int32_t *numbers = settings.numbers;
    assert_true(numbers[SETTING_SHOT_OPACITY] == 40 && numbers[SETTING_AUTO_BOMB] && numbers[SETTING_AUTO_DISCHARGE]);
    assert_true(!numbers[SETTING_GHOST] && numbers[SETTING_CAMPAIGN_GHOST]);
    assert_true(numbers[SETTING_TOUCH_SENSITIVITY] == 180 && numbers[SETTING_TOUCH_BUTTONS] == THUMB_RIGHT);
    assert_string_equal(settings.language.text, "pirate");
    free(file.bytes);
}

TEST(the_windows_place)
{
    const DxWindowPlace place = window_place_load(FOLDER);
    assert_true(place.x == -1900 && place.y == 40 && place.width == 800 && place.height == 600 && place.maximised);
}

TEST(a_players_own_language)
{
    Languages languages;
    Error error;
    assert_true(languages_open(&languages, SOURCE_DIR "/assets", FOLDER, (Reporter){refuse_fault, NULL}, &error) &&
                languages_choose(&languages, "pirate", &error));
    assert_string_equal(languages_title(&languages, languages.spoken), "Pirat\xC3\xA9");
    assert_string_equal(phrasebook_find(&languages.phrases, "Stage {1}"), "{1}th sea");
    assert_string_equal(phrasebook_find(&languages.phrases, "Options"), "Options");
    languages_close(&languages);
}

TEST(a_zipped_pack_with_its_card_and_a_missions_proof)
{
    const Reporter reporter = {refuse_fault, NULL};
    FilePath place;
    Inventory inventory;
    Error error;
    assert_true(packs_find(FOLDER, (Name){"Moon"}, &place) && inventory_open(&inventory, place.text, &error));
    const PackCard card = pack_card_read(&inventory, &reporter);
    assert_string_equal(card.title.text, "\xE6\x9C\x88 Moon");
    assert_string_equal(card.author.text, "Al");
    assert_string_equal(card.version.text, "1.2");
    assert_string_equal(card.about.text, "A climb in the dark.");
    Image picture = pack_card_picture(&inventory, &card, &reporter);
    assert_true(picture.width == 16 && picture.height == 9 && picture.pixels[0] == 0xFF204080);
    image_free(&picture);
    inventory_close(&inventory);

    Assets assets = {.folder = file_path_join(SOURCE_DIR, "assets")};
    assets.own = assets_load_content(assets.folder.text, &error);
    assert_true(assets_load_pack(&assets, &assets.pack, place.text, reporter, &error));
    const Content *content = assets.pack.content;
    Pilot *pilot = pack_gold_pilot(&assets.pack, &content->modes[content_mode(content, "climb")], &error);
    assert_non_null(pilot);
    pilot_free(pilot);
    pack_free(&assets.pack);
    content_free(assets.own);
}

TEST(scores_of_version_1)
{
    const ByteWriter file = whole_file(SAMPLE("scores-1.dat"));
    Scores scores = {0};
    Error error;
    assert_true(scores_decode(&scores, file.bytes, file.size, &error));
    const ScoreTable usual = scores_table(&scores, &USUAL);
    const ScoreTable moon = scores_table(&scores, &MOON);
    const Score *won = usual.rows;
    const Score *lost = moon.rows;
    assert_true(won->points == 5000000000 && won->stage == 6 && won->won && won->named && !won->with_partner);
    assert_string_equal(won->name.text, "\xE7\x8E\x8B Al");
    assert_string_equal(won->run.text, "2027-01-01_120000_c0ffee");
    assert_true(lost->points == 4200 && lost->player == 1 && lost->continues == 2 && lost->slowdown == 30 &&
                lost->with_partner && !lost->won && !lost->named);
    free(scores.items);
    free(file.bytes);
}

TEST(progress_of_version_1)
{
    const ByteWriter file = whole_file(SAMPLE("progress-1.dat"));
    PlayerProgress progress = {0};
    Error error;
    assert_true(progress_decode(&progress, file.bytes, file.size, &error));
    assert_true(progress_has_reached(&progress, &(Reach){{""}, 1, {"morrigan"}, {"morrigan"}, {"open"}}));
    assert_true(progress_has_reached(&progress, &(Reach){{"moon"}, 2, .checkpoint = {"crater"}}));
    assert_true(progress_best(&progress, &USUAL).won);
    assert_int_equal(progress_best(&progress, &MOON).stage, 3);
    progress_free(&progress);
    free(file.bytes);
}

TEST(scores_of_version_2)
{
    const ByteWriter file = whole_file(SAMPLE("scores-2.dat"));
    Scores scores = {0};
    Error error;
    assert_true(scores_decode(&scores, file.bytes, file.size, &error));
    const Score retried = scores_table(&scores, &CAPITAL_MOON).rows[0];
    assert_true(retried.points == 77000 && retried.player == 1 && retried.continues == 1 && retried.retries == 4 &&
                retried.chosen_seed && retried.aids == 0x80000001 && retried.named && !retried.won);
    assert_string_equal(retried.run.text, "2027-02-02_120000_c0ffee");
    assert_string_equal(retried.campaign.text, "2027-02-01_090000_0decaf");
    assert_string_equal(retried.name.text, "Bo");
    assert_int_equal(scores_table(&scores, &MOON).rows[0].points, 4200); // it came from version 1
    free(scores.items);
    free(file.bytes);
}

TEST(progress_of_version_2)
{
    const ByteWriter file = whole_file(SAMPLE("progress-2.dat"));
    PlayerProgress progress = {0};
    Error error;
    assert_true(progress_decode(&progress, file.bytes, file.size, &error));
    assert_true(progress_has_reached(&progress, &(Reach){{"Moon"}, 4, {"rim"}, {"hare"}, {"leap"}}));
    assert_false(progress_has_reached(&progress, &(Reach){{"moon"}, 4, {"rim"}, {"hare"}, {"leap"}}));
    assert_int_equal(progress_best(&progress, &CAPITAL_MOON).stage, 4);
    const Split *split = progress_find_split(&progress, &(Split){CAPITAL_MOON, 5000000000, 4, {"rim"}, 0});
    assert_true(split && split->points == 4300000000);
    assert_int_equal(progress_best(&progress, &MOON).stage, 3); // it came from version 1
    progress_free(&progress);
    free(file.bytes);
}

static const League RUSH = {{""}, {"normal"}, {"kestrel"}, 1, .mode = {"boss_rush"}};

TEST(scores_of_version_2_with_modes)
{
    const ByteWriter file = whole_file(SAMPLE("scores-2-modes.dat"));
    Scores scores = {0};
    Error error;
    assert_true(scores_decode(&scores, file.bytes, file.size, &error));
    const ScoreTable rush = scores_table(&scores, &RUSH);
    assert_true(rush.count == 2 && rush.rows[0].points == 41953 && rush.rows[0].least && rush.rows[0].won &&
                rush.rows[1].points == 9000 && rush.rows[1].stage == 3);
    const League day = {{"Moon"}, {"hard"}, {"osprey"}, 1, {"daily"}, 20280229, true};
    assert_true(scores_table(&scores, &day).rows[0].points == 6000000000);
    free(scores.items);
    free(file.bytes);
}

TEST(progress_of_version_2_with_modes)
{
    const ByteWriter file = whole_file(SAMPLE("progress-2-modes.dat"));
    PlayerProgress progress = {0};
    Error error;
    assert_true(progress_decode(&progress, file.bytes, file.size, &error));
    const Best mission = progress_summary(&progress, (Name){""}, (Name){"first_arc"});
    const Best campaign = progress_summary(&progress, (Name){""}, (Name){""});
    assert_true(mission.won && mission.medal == MEDAL_SILVER && mission.longest_arc == 23);
    assert_true(!campaign.won && campaign.stage == 4 && campaign.longest_arc == 150);
    const int64_t merit = score_merit(&(Score){.points = 41953, .stage = 14, .won = true, .least = true});
    const Split *split = progress_find_split(&progress, &(Split){RUSH, merit, 2, .points = 0});
    assert_true(split && split->points == 5111);
    progress_free(&progress);
    free(file.bytes);
}

// Each line is a kind, a name, and its number of parameters. Packs rely on them.
static void expect_names(const char *path)
{
    Error error;
    Content *content = assets_load_content(SOURCE_DIR "/assets", &error);
    const Program *program = &content->program;
    FileData file;
    assert_true(file_read(path, 1 << 20, &file, &error));
    for (const char *word = strtok((char *)file.bytes, " "); word; word = strtok(NULL, " ")) {
        const char *name = strtok(NULL, " ");
        const long parameters = strtol(strtok(NULL, "\n"), NULL, 10);
        int32_t kind = 0;
        while (kind < KIND_COUNT && strcmp(program->dialect->kinds[kind].word, word) != 0) {
            kind++;
        }
        const int32_t index = program_find(program, kind < KIND_COUNT ? kind : SCOPE_CONSTANT, name);
        if (index == NOT_FOUND ||
            (kind < KIND_COUNT && program->declarations[kind].items[index].parameters != parameters)) {
            fail_msg("the %s \"%s\" is gone, or has changed", word, name);
        }
    }
    file_data_free(&file);
    content_free(content);
}

TEST(the_names_that_each_release_gave_to_packs)
{
    expect_names(SAMPLE("names-1.txt"));
    expect_names(SAMPLE("names-2.txt"));
}

// Returns the tick at which it ends. Free the replay.
static int32_t play_sample(const char *path, Replay *replay)
{
    static World world;
    Error error;
    Content *content = replay_load(path, replay, &error);
    assert_non_null(content);
    assert_true(world_start(&world, content, &replay->start, &error));
    while (replay_has_more(replay, &world)) {
        assert_true(replay_step(replay, &world, content, NULL, &error));
    }
    content_free(content);
    return world.progress.tick;
}

// It has every request of rules 2 in it.
TEST(a_replay_of_format_2)
{
    Replay replay;
    assert_int_equal(play_sample(SAMPLE("replay-2.replay"), &replay), 900);
    const ReplayLabel *label = &replay.label;
    assert_true(label->kind == REPLAY_PRACTICE && label->date == 1798804800 && label->slowdown == 50 &&
                label->score == 7102 && label->stage == 2);
    assert_string_equal(label->pack.text, "moon");
    replay_free(&replay);
}

TEST(a_replay_of_format_3)
{
    Replay replay;
    assert_int_equal(play_sample(SAMPLE("replay-3.replay"), &replay), 1200);
    const ReplayLabel *label = &replay.label;
    assert_true(label->kind == REPLAY_RANKED && label->chosen_seed && label->retries == 2 && label->stage == 2);
    assert_string_equal(label->campaign.text, "2027-01-01_120000_c0ffee");
    replay_free(&replay);
}

// The host leaves half-way, which its hashes hold the rules to.
TEST(a_guests_replay_of_an_online_game)
{
    Replay replay;
    assert_int_equal(play_sample(SAMPLE("replay-3-online.replay"), &replay), 180);
    const ReplayLabel *label = &replay.label;
    assert_true(label->kind == REPLAY_RANKED && label->online && label->seat == 1);
    assert_int_equal(label->aids, BIT(AID_AUTO_DISCHARGE));
    assert_int_equal(replay.inputs.items[90].players[0].request, REQUEST_LEAVE);
    replay_free(&replay);
}

TEST(a_replay_of_format_3_with_a_mission_or_a_date)
{
    Replay replay;
    play_sample(SOURCE_DIR "/tests/replays/mission-3.replay", &replay);
    assert_true(replay.label.mission && replay.label.won && replay.label.measure == MEASURE_TALLY &&
                replay.label.medal != MEDAL_NONE);
    assert_string_equal(replay.start.mode.text, "lesson");
    replay_free(&replay);
    play_sample(SOURCE_DIR "/tests/replays/daily-3.replay", &replay);
    assert_true(replay.start.date == 20280229 && !replay.label.mission && replay.label.stage >= 3);
    replay_free(&replay);
}

TEST(a_replay_of_format_3_with_a_score_or_a_time_for_its_figure)
{
    Replay replay;
    play_sample(SOURCE_DIR "/tests/replays/caravan-3.replay", &replay);
    assert_true(replay.label.measure == MEASURE_SCORE && replay.label.score > 0 && !replay.label.mission);
    assert_string_equal(replay.start.mode.text, "caravan");
    replay_free(&replay);
    play_sample(SOURCE_DIR "/tests/replays/boss-rush-3.replay", &replay);
    assert_true(replay.label.measure == MEASURE_TIME && replay.label.won && replay.label.stage == 3);
    assert_string_equal(replay.start.mode.text, "boss_rush");
    replay_free(&replay);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settings_of_version_1),
        cmocka_unit_test(settings_of_version_1_with_the_names_that_0_3_added),
        cmocka_unit_test(the_windows_place),
        cmocka_unit_test(a_players_own_language),
        cmocka_unit_test(a_zipped_pack_with_its_card_and_a_missions_proof),
        cmocka_unit_test(scores_of_version_1),
        cmocka_unit_test(progress_of_version_1),
        cmocka_unit_test(scores_of_version_2),
        cmocka_unit_test(progress_of_version_2),
        cmocka_unit_test(scores_of_version_2_with_modes),
        cmocka_unit_test(progress_of_version_2_with_modes),
        cmocka_unit_test(the_names_that_each_release_gave_to_packs),
        cmocka_unit_test(a_replay_of_format_2),
        cmocka_unit_test(a_replay_of_format_3),
        cmocka_unit_test(a_guests_replay_of_an_online_game),
        cmocka_unit_test(a_replay_of_format_3_with_a_mission_or_a_date),
        cmocka_unit_test(a_replay_of_format_3_with_a_score_or_a_time_for_its_figure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
