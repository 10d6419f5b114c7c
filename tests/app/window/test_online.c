// Online co-op in a real window, against a partner on loopback.
#include "partner_fixture.h"

#include "ionwake/platform/clipboard.h"

#include <stdlib.h>

#define ODD_NAME "%s%n {2}"

static Match *own_match(void)
{
    return app->session.coop.online.match;
}

static World *world(void)
{
    return app->session.run->world;
}

static bool says(const char *words)
{
    return app_is_sharing(app) && strstr(online_play_prompt(app).text, words);
}

static void launch_together(void)
{
    AWAIT_BOTH(own_match()->stage == MATCH_LOBBY);
    game_frames(1);
    game_choose("Ready");
    AWAIT_BOTH(app_is_sharing(app) && partner.run);
    assert_int_equal(game_screen(), SCREEN_PLAY);
}

// As the guest, whose ship is the second.
static void join_and_launch(void)
{
    game_open("");
    partner_host(ODD_NAME);
    assert_true(clipboard_write(
        words_format("come and fly: %s!", invitation_words(&partner.online.match->invitation).text).text));
    game_choose("Online");
    game_choose("Join");
    assert_false(coop_is_open(&app->session.coop));
    game_press("Return");
    launch_together();
}

// Only while the game still stands at its start, and between two checksums, can both Worlds be changed alike.
static void change_both(void (*change)(World *world))
{
    AWAIT_BOTH(own_match()->rollback.confirmed.beat / CHECK_BEATS ==
               partner.online.match->rollback.confirmed.beat / CHECK_BEATS);
    assert_int_equal(world()->progress.tick + partner.run->world->progress.tick, 0);
    change(world());
    change(partner.run->world);
}

static void wreck_for_good(World *changed)
{
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        Ship *ship = &changed->ships[player];
        ship->state = SHIP_WRECKED;
        ship->reserve = 0;
        ship->score = 1000 + player;
    }
}

static void clear_the_stage(World *changed)
{
    changed->progress.phase = PHASE_RESULTS;
    changed->progress.phase_ticks = RESULTS_TICKS;
}

static void await_menu(Screen screen)
{
    AWAIT_BOTH(game_screen() == screen);
    game_wait_on_screen(TICKS_PER_SECOND);
}

TEST(a_host_copies_the_invitation_and_chooses_the_game)
{
    game_open("");
    app->options.host = LOOPBACK;
    game_choose("Online");
    assert_false(coop_is_open(&app->session.coop));
    game_choose("Host");
    char *copied = clipboard_read();
    assert_string_equal(copied, invitation_words(&own_match()->invitation).text);
    free(copied);
    assert_false(coop_can_ask_router(&app->session.coop));
    partner_join(ODD_NAME);
    AWAIT_BOTH(game_menu()->lobby.seats[GUEST].ready);
    assert_string_equal(game_menu()->lobby.seats[GUEST].name.text, ODD_NAME);
    game_press("Right");
    game_choose("Change my name");
    game_type("Ada");
    game_press("Return");
    AWAIT_BOTH(strcmp(partner.online.match->seats[HOST].name, "Ada") == 0);
    game_choose("Difficulty");
    launch_together();
    const Start *start = &partner.run->replay.start;
    assert_string_equal(start->ships[HOST].text, "merlin");
    assert_string_equal(start->ships[GUEST].text, "osprey");
    assert_string_equal(start->difficulty.text, "hard");

    partner_return_to_lobby();
    await_menu(SCREEN_PARTED);
    game_choose("Lobby");
    game_choose("Game");
    partner.online.match->seats[GUEST].ready = true;
    launch_together();
    assert_string_equal(partner.run->replay.start.mode.text, app->resources.assets.content->modes[0].name.text);
}

TEST(a_wrong_invitation_is_explained_and_opens_nothing)
{
    game_open("");
    assert_true(clipboard_write("my password"));
    game_choose("Online");
    game_choose("Join");
    assert_string_equal(game_menu()->typed.text, "");
    game_type("IONWAKE-123");
    game_press("Return");
    assert_int_equal(game_screen(), SCREEN_JOIN);
    assert_true(game_menu()->lobby.warns);
    assert_false(coop_is_open(&app->session.coop));
}

TEST(a_guest_flies_by_the_first_keys_and_cannot_upset_the_game)
{
    join_and_launch();
    const Vec2 hosts = world()->ships[HOST].position;
    const Vec2 own = world()->ships[GUEST].position;
    game_send("keydown Up");
    AWAIT_BOTH(partner.run->world->ships[GUEST].position.y < own.y);
    game_send("keyup Up");
    assert_int_equal(partner.run->world->ships[HOST].position.y, hosts.y);
    game_press("F2");
    game_frame_with("", "", SOURCE_DIR "/tests/samples/replay-3.replay");
    game_focus(false);
    assert_int_equal(game_screen(), SCREEN_PLAY);
    game_focus(true);
    static const char *const LINES[] = {"restart", "rewind", "stage 2", "refill", "slow", "set game_speed 50"};
    for (int32_t i = 0; i < COUNT_OF(LINES); i++) {
        assert_true(app_carry_out(app, &(AppRequest){ASK_COMMAND, .line = words_format("%s", LINES[i])}, &app->error));
    }
    AWAIT_BOTH(world()->progress.tick > TICKS_PER_SECOND && partner.run->world->progress.tick > TICKS_PER_SECOND);
    assert_true(app_is_sharing(app));
    assert_int_equal(app->session.run->mode, MODE_RANKED);
    assert_int_equal(app->session.run->replay.label.slowdown, 0);
    assert_int_equal(app->session.run->replay.hashes.items[0], partner.run->replay.hashes.items[0]);

    game_press("Escape");
    AWAIT_BOTH(partner.online.match->rollback.confirmed.hold > 0 && own_match()->rollback.confirmed.hold > 0);
    assert_int_equal(world()->progress.tick, partner.run->world->progress.tick);
    partner.move.pausing = true;
    game_press("Escape");
    AWAIT_BOTH(says(ODD_NAME " has paused"));
    AWAIT(says("Waiting for " ODD_NAME));
}

TEST(each_names_their_own_score_and_either_continues)
{
    join_and_launch();
    change_both(wreck_for_good);
    await_menu(SCREEN_LOST);
    game_choose("Enter your name");
    game_type("Bo");
    game_press("Return");
    game_choose("Back");
    assert_int_equal(app->profile.scores.count, 1);
    assert_int_equal(app->profile.scores.items[0].points, 1000 + GUEST);
    assert_string_equal(app->profile.scores.items[0].name.text, "Bo");
    assert_string_equal(app->profile.settings.names[0].text, "Bo");
    game_choose("Continue");
    AWAIT_BOTH(game_screen() == SCREEN_PLAY && partner.run->world->ships[GUEST].state == SHIP_FLYING);
    assert_int_equal(world()->ships[HOST].state, SHIP_OUT);
}

TEST(one_left_among_the_upgrades_flies_on_alone)
{
    join_and_launch();
    change_both(clear_the_stage);
    AWAIT_BOTH(world()->ships[GUEST].choosing);
    partner_quit();
    await_menu(SCREEN_PARTED);
    game_choose("Fly on alone");
    assert_false(coop_is_open(&app->session.coop));
    game_idle(COUNTDOWN_TICKS + 2 * TICKS_PER_SECOND);
    game_press("space");
    game_idle(2);
    assert_int_equal(world()->ships[HOST].state, SHIP_OUT);
    assert_int_equal(world()->progress.phase, PHASE_PLAYING);
}

TEST(a_partners_continue_waits_for_no_name_and_loses_none)
{
    join_and_launch();
    change_both(wreck_for_good);
    await_menu(SCREEN_LOST);
    game_choose("Enter your name");
    game_type("Bo");
    const int32_t tick = world()->progress.tick;
    partner.move.input.request = REQUEST_CONTINUE;
    AWAIT_BOTH(world()->progress.tick > tick + MAX_GUESSED);
    assert_int_equal(game_screen(), SCREEN_NAME);
    partner_quit();
    await_menu(SCREEN_PARTED);
    assert_string_equal(app->profile.scores.items[0].name.text, "Bo");
    game_choose("Fly on alone");
    game_idle(COUNTDOWN_TICKS);
    await_menu(SCREEN_LOST);
    game_choose("Continue");
    game_frames(1);
    assert_int_equal(world()->ships[GUEST].state, SHIP_FLYING);
    assert_int_equal(world()->ships[HOST].state, SHIP_OUT);
}

TEST(closing_the_window_keeps_the_campaign_and_the_seat)
{
    join_and_launch();
    AWAIT_BOTH(world()->progress.tick > 0);
    const int32_t tick = world()->progress.tick;
    partner_quit(); // it uses the game's content
    game_quit();
    game_open("");
    game_choose("Resume");
    game_press("Return");
    game_press("Return");
    AWAIT(game_screen() == SCREEN_PLAY);
    assert_int_equal(world()->progress.tick, tick);
    const Fixed y = world()->ships[GUEST].position.y;
    game_idle(COUNTDOWN_TICKS);
    game_press("Up");
    assert_true(world()->ships[GUEST].position.y < y);
    assert_int_equal(world()->ships[HOST].state, SHIP_OUT);
    assert_int_equal(app->session.run->mode, MODE_RANKED);
}

TEST(a_difference_is_reported_and_its_replay_kept)
{
    join_and_launch();
    AWAIT_BOTH(world()->progress.tick > 0);
    partner.run->world->ships[HOST].score++;
    await_menu(SCREEN_PARTED);
    assert_string_equal(game_menu()->lobby.status.text, trouble_words(&(Trouble){.kind = TROUBLE_DIVERGED}).text);
    profile_wait(&app->profile);
    LibraryList list = {0};
    assert_true(library_list(game_user_folder(), false, &list, &app->error));
    assert_int_equal(list.count, 1);
    assert_int_equal(list.items[0].section, SECTION_KEPT);
    free(list.items);
}

TEST(an_edit_of_the_pack_waits_until_the_match_is_left)
{
    assert_true(folder_create(file_path_join(game_user_folder(), "moon").text, &(Error){""}));
    game_write("moon/moon.wake", "stage moon { number 1  checkpoint c { wait 60s } }");
    game_open(words_format("--host " LOOPBACK " --pack %s/moon", game_user_folder()).text);
    assert_int_equal(game_screen(), SCREEN_LOBBY);
    const Content *content = app->resources.assets.content;
    game_write("moon/moon.wake", "stage moon { number 1  checkpoint edited { wait 60s } }");
    game_frames(TICKS_PER_SECOND / 2);
    assert_ptr_equal(app->resources.assets.content, content);
    game_choose("Leave");
    AWAIT(app->resources.assets.content != content);
}

// The command line opens its match sooner than any menu can, and the content's digest includes its masks.
TEST(a_host_from_the_command_line_has_the_same_content_as_a_guest_from_the_menu)
{
    game_open("--host " LOOPBACK);
    partner_join("GUEST");
    AWAIT_BOTH(own_match()->stage == MATCH_LOBBY || partner.online.match->trouble.kind != TROUBLE_NONE);
    assert_int_equal(own_match()->stage, MATCH_LOBBY);
}

// Nothing answers at the relay's port, which is the test's own.
TEST(a_relays_name_is_looked_up_behind_its_screen)
{
    game_open("");
    app->options.host = LOOPBACK;
    NetAddress address;
    assert_true(address_find(&address, LOOPBACK, &app->error));
    UdpSocket *silent = udp_open(address, &app->error);
    game_choose("Online");
    game_choose("Host through a relay");
    const AppRequest request = {ASK_HOST, .line = words_format("localhost:%d", udp_address(silent).port)};
    assert_true(app_carry_out(app, &request, &app->error));
    assert_contains(game_menu()->lobby.status.text, "Looking for the relay");
    screens_pop(&app->screens);
    game_frames(1);
    assert_true(!app->session.coop.lookup && !coop_is_open(&app->session.coop));

    game_choose("Host through a relay");
    app->screens.relay = words_format("localhost");
    game_choose("Host");
    AWAIT(game_menu()->lobby.warns);
    assert_contains(game_menu()->lobby.status.text, "is no ADDRESS:PORT");
    app->screens.relay = request.line;
    game_choose("Host");
    AWAIT(game_screen() == SCREEN_LOBBY);
    const Invitation *invitation = &app->session.coop.online.match->invitation;
    assert_true(invitation->relayed);
    assert_string_equal(address_words(invitation->addresses[0]).text, address_words(udp_address(silent)).text);
    udp_close(silent);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ONLINE_TEST(a_relays_name_is_looked_up_behind_its_screen),
        ONLINE_TEST(a_host_copies_the_invitation_and_chooses_the_game),
        ONLINE_TEST(a_host_from_the_command_line_has_the_same_content_as_a_guest_from_the_menu),
        ONLINE_TEST(a_wrong_invitation_is_explained_and_opens_nothing),
        ONLINE_TEST(a_guest_flies_by_the_first_keys_and_cannot_upset_the_game),
        ONLINE_TEST(each_names_their_own_score_and_either_continues),
        ONLINE_TEST(a_partners_continue_waits_for_no_name_and_loses_none),
        ONLINE_TEST(one_left_among_the_upgrades_flies_on_alone),
        ONLINE_TEST(closing_the_window_keeps_the_campaign_and_the_seat),
        ONLINE_TEST(an_edit_of_the_pack_waits_until_the_match_is_left),
        ONLINE_TEST(a_difference_is_reported_and_its_replay_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
