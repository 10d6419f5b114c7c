// Joining, the lobby and parting; and what datagrams that are not the partner's own can do.
#include "conversation.h"
#include "simulated_link.h"
#include "small_content.h"
#include "support/test.h"

static const Conditions CLEAN = {.round_trip = 40};
static const Conditions LOSSY = {.round_trip = 100, .jitter = 40, .loss = 30, .repeats = 20};
static const Start FIRST = {.stage = 1};

static Content *content;

static int open_content(void **state)
{
    (void)state;
    content = small_content(SMALL_STAGE);
    return 0;
}

static int close_content(void **state)
{
    (void)state;
    content_free(content);
    return 0;
}

static Match *host_of(const SimulatedLink *link)
{
    return link->sides[HOST].match;
}

static Match *guest_of(const SimulatedLink *link)
{
    return link->sides[GUEST].match;
}

static SimulatedLink *in_lobby(Conditions conditions, bool relayed)
{
    SimulatedLink *link = link_create(content, conditions, relayed);
    link->recording = true;
    link_add_guest(link, content, "");
    link_pass(link, 4 * SECOND);
    assert_int_equal(host_of(link)->stage, MATCH_LOBBY);
    assert_int_equal(guest_of(link)->stage, MATCH_LOBBY);
    return link;
}

static void assert_ended(const Match *match, TroubleKind kind)
{
    assert_int_equal(match->stage, MATCH_ENDED);
    assert_int_equal(match->trouble.kind, kind);
}

TEST(each_sees_the_others_choices_and_nothing_starts_until_both_are_ready)
{
    SimulatedLink *link = in_lobby(LOSSY, false);
    guest_of(link)->seats[GUEST] = (Seat){"Ada %s", {"k"}, .ready = true, .autopilot = true};
    host_of(link)->terms.start.difficulty = name_from("hard");
    link_pass(link, 2 * SECOND);
    assert_string_equal(host_of(link)->seats[GUEST].name, "Ada %s");
    assert_string_equal(guest_of(link)->terms.start.difficulty.text, "hard");
    assert_true(host_of(link)->seats[GUEST].ready && !link->sides[HOST].run);
    host_of(link)->seats[HOST].ready = true;
    link_pass(link, 2 * SECOND);
    for (const Side *side = link->sides; side < link->sides + MAX_PLAYERS; side++) {
        assert_int_equal(side->run->mode, MODE_AUTOPILOT);
        assert_int_equal(side->run->world->progress.difficulty, 1);
        assert_true(side->match->partner_flying && !side->run->replay.label.chosen_seed);
    }
    assert_int_not_equal(link->sides[HOST].run->replay.start.seed, 0);
    assert_int_equal(link->sides[HOST].run->replay.start.seed, link->sides[GUEST].run->replay.start.seed);
    link_free(link);
}

TEST(one_who_goes_back_to_the_lobby_waits_there_for_the_other)
{
    for (int32_t first = 0; first < MAX_PLAYERS; first++) {
        SimulatedLink *link = in_lobby(LOSSY, false);
        assert_true(link_launch(link, FIRST, 0));
        link_pass(link, 2 * SECOND);
        link_end_game(link, first);
        link->sides[first].match->seats[first].ready = true;
        link_pass(link, 40 * SECOND);
        const Match *other = link->sides[1 - first].match;
        assert_true(other->stage == MATCH_FLYING && !other->partner_flying && !link->sides[first].run);
        link_end_game(link, 1 - first);
        assert_true(link_launch(link, FIRST, 30) && link_finish(link));
        link_free(link);
    }
}

TEST(a_start_that_the_content_lacks_leaves_both_in_the_lobby)
{
    SimulatedLink *link = in_lobby(CLEAN, false);
    assert_false(link_launch(link, (Start){.stage = 200, .power = 99}, 0));
    assert_true(link_launch(link, FIRST, 0));
    link_free(link);
}

TEST(a_host_cannot_launch_a_guest_who_was_never_ready)
{
    SimulatedLink *link = in_lobby(CLEAN, false);
    host_of(link)->seats[HOST].ready = host_of(link)->seats[GUEST].ready = true;
    lobby_watch(host_of(link));
    link_pass(link, SECOND);
    assert_true(link->sides[HOST].run && !host_of(link)->partner_flying);
    assert_int_equal(guest_of(link)->stage, MATCH_LOBBY);
    link_free(link);
}

// Each is told, and the host goes on to take a guest who has the same.
static void assert_refused(const char *text, const char *pack, int32_t rules, const char *part)
{
    Content *other = small_content(text);
    SimulatedLink *link = link_create(content, CLEAN, false);
    link_add_guest(link, other, pack);
    guest_of(link)->conversation->identity.rules = rules;
    link_pass(link, 2 * SECOND);
    assert_int_equal(guest_of(link)->stage, MATCH_ENDED);
    assert_contains(trouble_words(&guest_of(link)->trouble).text, part);
    assert_contains(trouble_words(&host_of(link)->trouble).text, part);
    link_add_guest(link, content, "");
    assert_true(link_launch(link, FIRST, 0));
    assert_int_equal(host_of(link)->trouble.kind, TROUBLE_NONE);
    link_free(link);
    content_free(other);
}

TEST(different_rules_or_content_are_refused_by_name)
{
    assert_refused(SMALL_STAGE, "", 99, "rules 99");
    assert_refused(SMALL_STAGE "bullet b { sprite m  radius 1  strength 1 }", "moon", RULES_VERSION, "\"moon\"");
    assert_refused(SMALL_STAGE "bullet b { sprite m  radius 1  strength 1 }", "", RULES_VERSION, "stages.wake");
}

TEST(content_that_was_only_saved_differently_is_the_same)
{
    Content *other = small_content(
        "\xEF\xBB\xBFstage first { number 1\r\n checkpoint a { spawn gunner, at 240, 100; wait 600s } }\r\n");
    SimulatedLink *link = link_create(content, CLEAN, false);
    link_add_guest(link, other, "");
    assert_true(link_launch(link, FIRST, 60) && link_finish(link));
    link_free(link);
    content_free(other);
}

TEST(a_guest_gives_up_with_advice)
{
    SimulatedLink *link = link_create(content, (Conditions){.down = true}, false);
    link_add_guest(link, content, "");
    link_pass(link, 16 * SECOND);
    assert_contains(trouble_words(&guest_of(link)->trouble).text, "forward UDP port 1000");
    assert_int_equal(host_of(link)->stage, MATCH_CALLING);
    link_free(link);

    link = link_create(content, (Conditions){.down = true}, true);
    link_pass(link, 16 * SECOND);
    assert_contains(trouble_words(&host_of(link)->trouble).text, "relay at 192.0.2.3:3000");
    link->conditions.down = false;
    link_add_guest(link, content, "");
    link_pass(link, 16 * SECOND);
    assert_ended(guest_of(link), TROUBLE_NOT_AT_RELAY);
    link_free(link);
}

TEST(a_second_guest_is_told_that_the_seat_is_taken)
{
    SimulatedLink *link = in_lobby(CLEAN, false);
    link_add_guest(link, content, ""); // the first just falls silent
    link_pass(link, 3 * SECOND);
    assert_ended(guest_of(link), TROUBLE_TAKEN);
    assert_int_equal(host_of(link)->stage, MATCH_LOBBY);
    link_free(link);
}

TEST(leaving_is_told_and_frees_the_seat)
{
    for (int32_t relayed = 0; relayed < 2; relayed++) {
        SimulatedLink *link = in_lobby(CLEAN, relayed);
        match_leave(guest_of(link));
        link_pass(link, SECOND);
        assert_true(host_of(link)->stage == MATCH_CALLING && host_of(link)->trouble.kind == TROUBLE_LEFT);
        link_add_guest(link, content, "");
        assert_true(link_launch(link, FIRST, 0));
        match_leave(host_of(link));
        link_pass(link, SECOND);
        assert_ended(guest_of(link), TROUBLE_LEFT);
        link_free(link);
    }
}

// All that a match holds, but for the time.
static uint64_t state_of(const Match *match)
{
    Conversation conversation;
    memcpy(&conversation, match->conversation, sizeof conversation);
    conversation.now = 0;
    return hash_bytes(match, sizeof *match) ^ hash_bytes(&conversation, sizeof conversation);
}

static void assert_ignored(SimulatedLink *link, Match *match, Datagram datagram)
{
    const uint64_t before = state_of(match);
    datagram.address = address_from_ipv4((const uint8_t[]){192, 0, 2, 66}, 666);
    match_receive(match, &datagram, link_nanoseconds(link));
    assert_int_equal(state_of(match), before);
}

static void replay_all(SimulatedLink *link, Match *match, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        assert_ignored(link, match, link->record.items[i].datagram);
    }
}

TEST(replayed_reflected_cut_and_forged_datagrams_change_nothing)
{
    SimulatedLink *link = in_lobby(CLEAN, false);
    assert_true(link_launch(link, FIRST, 120));
    const int32_t delivered = link->record.count;
    link_pass(link, SECOND);
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        Match *match = link->sides[player].match;
        replay_all(link, match, delivered);
        Datagram fresh = link->record.items[link->record.count - 1].datagram; // which has yet to arrive
        for (int32_t i = link->record.count - 1; !address_equals(fresh.address, link->sides[player].address); i--) {
            fresh = link->record.items[i].datagram;
        }
        for (size_t i = 0; i < fresh.size; i++) {
            Datagram spoilt = fresh;
            spoilt.bytes[i] ^= (uint8_t)(1 << i % 8);
            assert_ignored(link, match, spoilt);
            spoilt = fresh;
            spoilt.size = i;
            assert_ignored(link, match, spoilt);
        }
        const uint64_t before = state_of(match);
        fresh.address = link->sides[1 - player].address;
        match_receive(match, &fresh, link_nanoseconds(link));
        assert_int_not_equal(state_of(match), before);
    }
    assert_true(link_finish(link));
    link_free(link);
}

TEST(an_old_handshake_cannot_take_the_free_seat)
{
    SimulatedLink *link = in_lobby(CLEAN, false);
    match_leave(guest_of(link));
    link_pass(link, SECOND);
    Match *host = host_of(link);
    replay_all(link, host, link->record.count);
    memset(host->conversation->channel.callers, 0, sizeof host->conversation->channel.callers); // as after many guests
    for (int32_t i = 0; i < link->record.count; i++) {
        match_receive(host, &link->record.items[i].datagram, link_nanoseconds(link));
        assert_false(host->conversation->channel.keyed);
    }
    link_free(link);
}

TEST(a_caller_with_the_wrong_secret_gets_no_answer)
{
    SimulatedLink *link = link_create(content, CLEAN, false);
    host_of(link)->invitation.secret[0] ^= 1;
    link_add_guest(link, content, "");
    const uint64_t before = state_of(host_of(link));
    link_pass(link, 3 * SECOND);
    assert_true(link->sides[GUEST].bytes_sent > 0);
    assert_int_equal(link->sides[HOST].bytes_sent, 0);
    assert_int_equal(state_of(host_of(link)), before);
    link_free(link);
}

static TroubleKind trouble_after(PlayNews news)
{
    SimulatedLink *link = in_lobby(CLEAN, false);
    assert_true(link_launch(link, FIRST, 0));
    link_pass(link, SECOND);
    const ByteWriter bytes = message_encode(&(Message){.has_play = true, .flying = true, .game = 1, .play = news});
    Datagram datagram;
    channel_seal(&guest_of(link)->conversation->channel, bytes.bytes, bytes.size, &datagram);
    match_receive(host_of(link), &datagram, link_nanoseconds(link));
    const TroubleKind kind = host_of(link)->trouble.kind;
    free(bytes.bytes);
    link_free(link);
    return kind;
}

TEST(a_partner_who_breaks_the_protocol_is_dropped)
{
    assert_int_equal(trouble_after((PlayNews){.first = 60, .received = 62}), TROUBLE_NONE);
    assert_int_equal(trouble_after((PlayNews){.first = 60, .received = 5000}), TROUBLE_NONSENSE);
    assert_int_equal(trouble_after((PlayNews){.first = 60, .count = 64, .received = 62}), TROUBLE_NONSENSE);
    assert_int_equal(trouble_after((PlayNews){.first = -1, .received = 62}), TROUBLE_NONSENSE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_sees_the_others_choices_and_nothing_starts_until_both_are_ready),
        cmocka_unit_test(one_who_goes_back_to_the_lobby_waits_there_for_the_other),
        cmocka_unit_test(a_start_that_the_content_lacks_leaves_both_in_the_lobby),
        cmocka_unit_test(a_host_cannot_launch_a_guest_who_was_never_ready),
        cmocka_unit_test(different_rules_or_content_are_refused_by_name),
        cmocka_unit_test(content_that_was_only_saved_differently_is_the_same),
        cmocka_unit_test(a_guest_gives_up_with_advice),
        cmocka_unit_test(a_second_guest_is_told_that_the_seat_is_taken),
        cmocka_unit_test(leaving_is_told_and_frees_the_seat),
        cmocka_unit_test(replayed_reflected_cut_and_forged_datagrams_change_nothing),
        cmocka_unit_test(an_old_handshake_cannot_take_the_free_seat),
        cmocka_unit_test(a_caller_with_the_wrong_secret_gets_no_answer),
        cmocka_unit_test(a_partner_who_breaks_the_protocol_is_dropped),
    };
    return cmocka_run_group_tests(tests, open_content, close_content);
}
