// The rules of modes and missions, and the words that their content uses.
#include "ionwake/engine/text/words.h"
#include "ionwake/game/pilot.h"
#include "ionwake/game/replay.h"

#include "arena.h"

#define CAMPAIGN "stage one { number 1  scenery belt  peak 9, 900 radius 30  checkpoint c { wait 1 } }\n"
#define WAKE                                                                                                           \
    "wake w { ribbon 40, width 24  gain 4, 2  gauge 50  jump 64  score 10 }\n"                                         \
    "ship j { sprite m  hull 100  bombs 2  speed 300  focus_speed 180  radius 3  body 8  wake w\n"                     \
    "    carries gun  carries seekers  carries lance  carries nova }\n"
#define FOR_EVER "\nloop { wait 1 }"
// The mode or mission "g", and a stage for it that runs the script.
#define GAME(kind, properties, script)                                                                                 \
    CAMPAIGN WAKE kind " g { " properties " }\nstage g { checkpoint c {\n" script "\n} }\n"
#define MEDALS " bronze 1 silver 2 gold 3 "

static const ModeCourse *const course = &world.progress.course;

static void open_game(const char *text)
{
    arena_open_with(text, (Start){.mode = {"g"}, .date = 20270102});
}

static void play_to(Phase phase, uint8_t buttons)
{
    for (int32_t tick = 0; world.progress.phase != phase; tick++) {
        assert_true(tick < 60 * TICKS_PER_SECOND && !world_is_over(&world));
        hold(1, buttons);
    }
}

// Null on a fault. The pack may be null.
static Content *compiled(const char *game, const char *pack, Error *error)
{
    const ByteWriter common = whole_file(SOURCE_DIR "/tests/game/arena.wake");
    const Source sources[] = {{"arena.wake", (const char *)common.bytes, .size = common.size},
                              {"game", game, .size = strlen(game)},
                              {"pack", pack, pack ? strlen(pack) : 0, .overlay = true}};
    arena_close(NULL);
    content = content_compile(sources, pack ? 3 : 2, error);
    free(common.bytes);
    return content;
}

TEST(a_clock_gives_exactly_its_ticks_between_the_opening_and_the_rest)
{
    open_game(GAME("mode", "clock 100  opening 20  rest 30", FOR_EVER));
    rest(20);
    assert_int_equal(world_clock(&world, content), 100);
    play_to(PHASE_RESULTS, 0);
    assert_int_equal(world.progress.tick, 120);
    play_to(PHASE_WON, 0);
    assert_int_equal(world.progress.tick, 150);
    assert_int_equal(course->time, 100);
}

TEST(nothing_is_killed_or_scored_after_the_clock)
{
    open_game(GAME("mode", "clock 1s  rest 5s", "spawn drone, at 240, 100; award 7" FOR_EVER));
    play_to(PHASE_RESULTS, 0);
    play_to(PHASE_WON, BUTTON_FIRE);
    assert_true(ship->score == 7 && ship->tally.kills == 0 && world_figure(&world, content) == 7);
}

TEST(a_new_press_cuts_long_results_short_and_a_held_button_does_not)
{
    open_game(GAME("mode", "rest 14s", "wait 1"));
    hold(RESULTS_TICKS + 60, BUTTON_FIRE);
    rest(1);
    assert_int_equal(world.progress.phase, PHASE_RESULTS);
    hold(1, BUTTON_FIRE);
    assert_int_equal(world.progress.phase, PHASE_WON);
}

TEST(legs_come_in_order_each_with_its_split_and_its_power)
{
    open_game(CAMPAIGN "mode g { least time  rest 10  plays a  plays b  plays c }\n"
                       "stage a { power 2, 0  checkpoint x { wait 30 } }\n"
                       "stage b { power 5, 1  checkpoint y { wait 45 } }\n"
                       "stage c { earned hard  checkpoint z { wait 7 } }\n");
    assert_int_equal(ship->power, 2);
    play_to(PHASE_WON, 0);
    assert_true(course->cleared == 2 && course->splits[0] == 30 && course->splits[1] == 75 && ship->power == 5);

    Error error;
    assert_true(world_start(&world, content, &(Start){.mode = {"g"}, .players = 1, .difficulty = {"hard"}}, &error));
    play_to(PHASE_WON, 0);
    assert_int_equal(world_figure(&world, content), 82);

    const Start later = {.mode = {"g"}, .players = 1, .checkpoint = {"y"}};
    assert_true(world_start(&world, content, &later, &error));
    assert_true(course->leg == 1 && !start_can_be_ranked(&later));
}

TEST(sitting_out_a_form_costs_its_clock_and_the_penalty)
{
    open_game(GAME("mode", "least time  penalty 30s",
                   "spawn big, at 99, 99; wait until not bosses") "enemy big { sprite m  boss  form f { hull 99  clock "
                                                                  "2s }\n fight }");
    play_to(PHASE_WON, 0);
    assert_in_range(world_figure(&world, content), 32 * TICKS_PER_SECOND, 32 * TICKS_PER_SECOND + 3);
}

TEST(a_race_is_lost_when_its_clock_runs_out)
{
    open_game(GAME("mission", "least time  clock 1s  bronze 9s silver 8s gold 7s", FOR_EVER));
    play_to(PHASE_LOST, 0);
    assert_int_equal(world_medal(&world, content), MEDAL_NONE);
}

TEST(a_medal_needs_its_figure_and_a_clear)
{
    open_game(GAME("mission", "most tally  counts \"Rings\"" MEDALS, "tally 2; wait 5; win; tally 9"));
    rest(2);
    assert_true(world_figure(&world, content) == 2 && world_medal(&world, content) == MEDAL_NONE);
    play_to(PHASE_WON, 0);
    assert_int_equal(world_medal(&world, content), MEDAL_SILVER);

    open_game(GAME("mission", "most tally  counts \"Rings\"" MEDALS, "tally 3; fail \"Too slow\""));
    play_to(PHASE_LOST, 0);
    assert_int_equal(world_medal(&world, content), MEDAL_NONE);
    assert_string_equal(world_failure(&world, content), "Too slow");

    const ModeDef fewest = {.mission = true, .least = true, .medals = {0, 5, 2, 0}};
    assert_true(mode_medal(&fewest, 6) == MEDAL_NONE && mode_medal(&fewest, 5) == MEDAL_BRONZE &&
                mode_medal(&fewest, 1) == MEDAL_SILVER && mode_medal(&fewest, 0) == MEDAL_GOLD);
}

TEST(what_the_last_enemy_adds_as_it_dies_still_counts)
{
    open_game(GAME(
        "mission", "most tally  counts \"T\"" MEDALS,
        "spawn last, at 240, 300; wait until not enemies") "enemy last { sprite m  hull 1  on death { tally 3 } }");
    play_to(PHASE_WON, BUTTON_FIRE);
    assert_int_equal(world_medal(&world, content), MEDAL_GOLD);
}

#define DEADLY "spawn gunner, at 240, 300"

TEST(a_wreck_clears_no_mission_and_nobody_continues_or_joins)
{
    open_game(GAME("mission", "most score" MEDALS, DEADLY "; award 3; wait until hits >= 4; wait 20"));
    play_to(PHASE_LOST, 0);
    play_both(200, (TickInput){{{.request = REQUEST_CONTINUE}, {.request = REQUEST_JOIN}}});
    assert_true(world.progress.phase == PHASE_LOST && world.ships[1].state == SHIP_ABSENT);
}

TEST(ships_that_respawn_never_run_out)
{
    open_game(GAME("mode", "respawns  clock 30s", DEADLY FOR_EVER));
    play_to(PHASE_WON, 0);
    assert_true(ship->tally.deaths > 2);
}

TEST(each_restriction_takes_away_its_own_weapon_and_no_other)
{
    const char *const words[] = {"shots", "bombs", "lightning", "focus"};
    for (int32_t i = 0; i < COUNT_OF(words); i++) {
        char text[1024];
        (void)snprintf(text, sizeof text, GAME("mission", "ship j  gauge 9  without %s" MEDALS, FOR_EVER), words[i]);
        open_game(text);
        hold(30, BUTTON_FIRE | BUTTON_BOMB | BUTTON_CHARGE);
        play(1, (PlayerInput){MOVE_FULL, 0, BUTTON_FOCUS | BUTTON_FIRE, REQUEST_NONE});
        assert_int_equal(pool_count(world.shots.pool) == 0, i == WITHOUT_SHOTS);
        assert_int_equal(ship->tally.bombs == 0, i == WITHOUT_BOMBS);
        assert_int_equal(ship->wake.gauge == 9, i == WITHOUT_LIGHTNING);
        assert_int_equal(ship->travel.x == fixed_from_int(5), i == WITHOUT_FOCUS);
    }
}

TEST(a_mission_fixes_both_ships_and_refuses_another_ship_or_difficulty)
{
    arena_open_with(GAME("mission", "ship j  difficulty hard  bombs 5  carries tracker" MEDALS, FOR_EVER),
                    (Start){.mode = {"g"}, .players = 2, .seed = 7});
    const uint64_t hash = world_hash(&world);
    assert_true(world.ships[1].def == 1 && world.ships[1].bombs == 5 && world.progress.difficulty == 1);
    assert_string_equal(content_name(content, KIND_WEAPON, ship->weapons[ROLE_GUN]), "tracker");
    Error error;
    Start start = {.mode = {"g"}, .players = 2, .seed = 8, .ships = {{"k"}}};
    assert_false(world_start(&world, content, &start, &error));
    assert_contains(error.text, "is always j");
    start_choose_mode(&start, content->modes, 0);
    assert_true(world_start(&world, content, &start, &error));
    assert_int_equal(world_hash(&world), hash);
}

// The waves take as long as the flying makes them, and the enemies draw random numbers for as long as they live.
static const char DAILY[] = CAMPAIGN
    "mode g { dated  endless  rest 1  respawns  plays a  plays b  plays c  plays d, beyond 3 }\n"
    "enemy jitter { sprite m  hull 9;  repeat 60 { turn random(0, 9); wait 1 }\n vanish }\n"
    "routine waves { meanwhile { loop { var unused = random(0, 1); wait 1 } }\n"
    "    repeat 2 { tally (tallied * 6 + deal(0, 5) + floor(random(0, 99) + lot(leg) * 9)) mod 99991 - tallied\n"
    "        spawn jitter, at 240, 400; wait until not enemies } }\n"
    "stage a { scenery canyon  checkpoint x { waves } }\n"
    "stage b { scenery belt  checkpoint x { waves } }\n"
    "stage c { scenery core  checkpoint x { waves } }\n"
    "stage d { scenery station  checkpoint x { waves } }\n";

// A hash of the legs that came, and of all that their scripts drew.
static uint64_t fly_day(int32_t date, uint64_t seed, uint8_t buttons)
{
    Error error;
    assert_true(world_start(&world, content, &(Start){seed, .players = 1, .mode = {"g"}, .date = date}, &error));
    uint64_t hash = 0;
    uint64_t met = 0;
    for (int32_t leg = 0, last = NOT_FOUND; leg < MAX_LEGS + 2; leg++) {
        assert_true(course->entry != last && (course->entry != 3 || leg >= 3));
        assert_true(leg >= 4 || !(met & BIT(course->entry)));
        met |= BIT(last = course->entry);
        play_to(PHASE_RESULTS, buttons);
        hash = hash_add(hash_add(hash, last), course->tally);
        play_to(PHASE_PLAYING, buttons);
    }
    return hash;
}

TEST(a_date_gives_the_same_choices_however_it_is_flown_and_another_date_others)
{
    open_game(DAILY);
    const uint64_t parked = fly_day(20270102, 1, 0);
    const int32_t ticks = world.progress.tick;
    assert_int_equal(fly_day(20270102, 2, BUTTON_FIRE), parked);
    assert_true(world.progress.tick < ticks / 2);
    assert_int_not_equal(fly_day(20270103, 1, 0), parked);
    Error error;
    assert_false(world_start(&world, content, &(Start){.players = 1, .mode = {"g"}, .date = 20270230}, &error));
    assert_contains(error.text, "2027-02-30");
}

TEST(an_autopilot_goes_on_through_an_endless_game_after_its_upgrades_run_out)
{
    open_game(GAME("mode", "endless  upgrades  rest 1",
                   "wait 1") "upgrade a { improves hull, amount 1 }  upgrade b { improves hull, amount 1 }");
    Pilot *pilot = pilot_create(PILOT_SWAY);
    while (world.progress.tick < 10 * TICKS_PER_SECOND) {
        play_both(1, pilot_input(pilot, &world, content));
    }
    pilot_free(pilot);
    assert_true(ship->upgrades == 3 && course->cleared > MAX_LEGS);
}

TEST(an_endless_game_leaves_out_a_leg_that_is_earned_on_a_harder_difficulty)
{
    open_game(GAME("mode", "endless  rest 1  plays g  plays h",
                   "wait 1") "stage h { earned hard  checkpoint d { tally 1; wait 1 } }");
    Error error;
    for (uint64_t seed = 0; seed < 16; seed++) {
        const bool hard = seed % 2;
        const Start start = {
            .mode = {"g"}, .players = 1, .seed = seed, .difficulty = name_from(hard ? "hard" : "normal")};
        assert_true(world_start(&world, content, &start, &error));
        rest(30);
        assert_true(!world_is_over(&world) && course->cleared > 4);
        assert_int_equal(course->tally > 0, hard);
    }
}

TEST(a_leg_with_nothing_in_it_does_not_clear_the_game)
{
    open_game(GAME("mode", "rest 2  plays h  plays g  plays h  plays g", "wait 1") "stage h { checkpoint d { } }");
    for (int32_t tick = 0; tick < 30; tick++) {
        assert_int_equal(world_is_cleared(&world, content), course->cleared == 4);
        rest(1);
    }
    assert_int_equal(world.progress.phase, PHASE_WON);
}

TEST(a_deck_deals_each_card_once_a_round_and_none_twice_running)
{
    for (int32_t cards = 2; cards < 8; cards++) {
        char text[1024];
        (void)snprintf(text, sizeof text, GAME("mode", "", "loop { tally deal(3, %d) - tallied; wait 1 }"), cards);
        open_game(text);
        int64_t last = NOT_FOUND;
        for (int32_t round = 0; round < 40; round++) {
            uint64_t seen = 0;
            for (int32_t i = 0; i < cards; i++) {
                rest(1);
                assert_int_not_equal(world_measure(&world, MEASURE_TALLY), last);
                last = world_measure(&world, MEASURE_TALLY);
                seen |= BIT(last);
            }
            assert_int_equal(seen, BIT(cards) - 1);
        }
    }
    open_game(GAME("mode", "", "wait deal(16, 2)"));
    rest(1);
    assert_contains(world.fault.text, "a deck from 0 to 15");
}

TEST(a_score_past_the_languages_numbers_is_kept_whole)
{
    open_game(GAME("mode", "", "repeat 50 { award 100000000 }\n tally points; tally points"));
    play_to(PHASE_WON, 0);
    assert_true(world_figure(&world, content) == INT64_C(5000000000) &&
                world_measure(&world, MEASURE_TALLY) == VALUE_LIMIT);
}

TEST(a_modes_stage_may_borrow_a_map_and_is_no_part_of_the_campaign)
{
    open_game(CAMPAIGN "mode g { }  stage g { map one  checkpoint c { wait 1 } }");
    const StageDef *stage = &content->stages[world.progress.stage];
    assert_true(stage->number == 0 && stage->solids.feature_count == 1 && content_stage_count(content) == 1);
    assert_string_equal(stage->scenery, "belt");
}

TEST(a_mistake_in_a_mode_is_named)
{
    const char *const cases[][2] = {
        {CAMPAIGN "stage lost { checkpoint c { } }", "needs \"number\""},
        {CAMPAIGN "mode g { }", "needs \"plays\""},
        {CAMPAIGN "mode campaign { plays one }", "needs another name"},
        {GAME("mode", "most kills  least time", ""), "not both"},
        {GAME("mode", "most tally", ""), "needs \"counts\""},
        {GAME("mode", "dated  seed 3", ""), "cannot have a \"seed\""},
        {GAME("mode", "plays g  plays one, beyond 2", ""), "unless it is \"endless\""},
        {GAME("mode", "endless  plays g, beyond 2", ""), "first stage"},
        {GAME("mission", "bronze 1  silver 2", ""), "needs \"gold\""},
        {GAME("mission", "least hits" MEDALS, ""), "less for silver"},
        {GAME("mission", MEDALS, "") "mode g { }", "same name"},
        {CAMPAIGN "stage two { number 2  map two  checkpoint c { } }", "a map of its own"},
        {CAMPAIGN "stage two { number 2  map one  seed 3  checkpoint c { } }", "cannot change it"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_null(compiled(cases[i][0], NULL, &error));
        assert_contains(error.text, cases[i][1]);
    }
}

static void expect_on_offer(const char *pack, const char *names)
{
    Error error = {""};
    compiled(GAME("mode", "", ""), pack, &error);
    assert_string_equal(error.text, "");
    Words offered = {""};
    for (const ModeDef *mode = content->modes; mode < content->modes + content->mode_count; mode++) {
        offered = words_format("%s%s:%d ", offered.text, mode->name.text, mode->legs[0].stage);
    }
    assert_string_equal(offered.text, names);
    assert_int_equal(content_stage_count(content), 1);
}

TEST(a_pack_adds_to_the_games_modes_unless_it_has_a_campaign_of_its_own)
{
    expect_on_offer("const n = 1", "g:1 ");
    expect_on_offer("mode h { plays g }  stage g { checkpoint c { } }", "g:1 h:2 ");
    expect_on_offer("mission g {" MEDALS "}  stage g { checkpoint c { } }", "g:2 ");
    expect_on_offer("mode g { plays one }", "g:0 ");
    expect_on_offer("stage own { number 1  checkpoint c { } }", "");
    expect_on_offer("stage own { number 1  checkpoint c { } }  mode h { plays own }", "h:2 ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clock_gives_exactly_its_ticks_between_the_opening_and_the_rest),
        cmocka_unit_test(nothing_is_killed_or_scored_after_the_clock),
        cmocka_unit_test(a_new_press_cuts_long_results_short_and_a_held_button_does_not),
        cmocka_unit_test(legs_come_in_order_each_with_its_split_and_its_power),
        cmocka_unit_test(sitting_out_a_form_costs_its_clock_and_the_penalty),
        cmocka_unit_test(a_race_is_lost_when_its_clock_runs_out),
        cmocka_unit_test(a_medal_needs_its_figure_and_a_clear),
        cmocka_unit_test(what_the_last_enemy_adds_as_it_dies_still_counts),
        cmocka_unit_test(a_wreck_clears_no_mission_and_nobody_continues_or_joins),
        cmocka_unit_test(ships_that_respawn_never_run_out),
        cmocka_unit_test(each_restriction_takes_away_its_own_weapon_and_no_other),
        cmocka_unit_test(a_mission_fixes_both_ships_and_refuses_another_ship_or_difficulty),
        cmocka_unit_test(a_date_gives_the_same_choices_however_it_is_flown_and_another_date_others),
        cmocka_unit_test(an_autopilot_goes_on_through_an_endless_game_after_its_upgrades_run_out),
        cmocka_unit_test(an_endless_game_leaves_out_a_leg_that_is_earned_on_a_harder_difficulty),
        cmocka_unit_test(a_leg_with_nothing_in_it_does_not_clear_the_game),
        cmocka_unit_test(a_deck_deals_each_card_once_a_round_and_none_twice_running),
        cmocka_unit_test(a_score_past_the_languages_numbers_is_kept_whole),
        cmocka_unit_test(a_modes_stage_may_borrow_a_map_and_is_no_part_of_the_campaign),
        cmocka_unit_test(a_mistake_in_a_mode_is_named),
        cmocka_unit_test(a_pack_adds_to_the_games_modes_unless_it_has_a_campaign_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, arena_close);
}
