#include "ionwake/online/match.h"
#include "ionwake/online/relay.h"
#include "support/test.h"
#include "wire.h"

#include <stdlib.h>

static Relay *new_relay(void)
{
    Error error;
    assert_true(cipher_start(&error));
    return relay_create();
}

static NetAddress computer(int32_t number, uint16_t port)
{
    return address_from_ipv4((const uint8_t[]){10, 0, (uint8_t)(number >> 8), (uint8_t)number}, port);
}

static RelayReply ask_once(Relay *relay, NetAddress from, const RelayAsk *ask, int64_t now)
{
    Datagram datagram = {from, .size = sizeof *ask};
    memcpy(datagram.bytes, ask, sizeof *ask);
    assert_true(relay_pass(relay, &datagram, now));
    assert_true(address_equals(datagram.address, from) && datagram.size < sizeof *ask);
    RelayReply reply;
    memcpy(&reply, datagram.bytes, sizeof reply);
    return reply;
}

static RelayAsk ask_for(int32_t room, int32_t player)
{
    return (RelayAsk){.kind = DATAGRAM_RELAY_ASK, (uint8_t)player, {(uint8_t)room, (uint8_t)(room >> 8)}};
}

static RelayVerdict sit(Relay *relay, NetAddress from, int32_t room, int32_t player, int64_t now)
{
    RelayAsk ask = ask_for(room, player);
    const RelayReply reply = ask_once(relay, from, &ask, now);
    assert_int_equal(reply.verdict, RELAY_ASK_AGAIN);
    memcpy(ask.cookie, reply.cookie, COOKIE_BYTES);
    return (RelayVerdict)ask_once(relay, from, &ask, now).verdict;
}

// The port that it was passed to, or 0.
static uint16_t pass(Relay *relay, NetAddress from, size_t size, int64_t now)
{
    Datagram datagram = {from, size, {DATAGRAM_MESSAGE}};
    const bool passed = relay_pass(relay, &datagram, now);
    assert_int_equal(datagram.size, size);
    return passed ? datagram.address.port : 0;
}

TEST(it_passes_only_between_two_that_have_proved_their_addresses)
{
    Relay *relay = new_relay();
    const NetAddress host = computer(1, 1);
    const NetAddress guest = computer(2, 2);
    const NetAddress victim = computer(3, 3);
    assert_int_equal(sit(relay, guest, 7, GUEST, 0), RELAY_NO_HOST);
    assert_int_equal(sit(relay, host, 7, HOST, 0), RELAY_SEATED);
    RelayAsk forged = ask_for(7, GUEST);
    memcpy(forged.cookie, ask_once(relay, guest, &forged, 0).cookie, COOKIE_BYTES);
    assert_int_equal(ask_once(relay, victim, &forged, 0).verdict, RELAY_ASK_AGAIN);
    assert_int_equal(pass(relay, host, 80, 0), 0);
    assert_int_equal(sit(relay, guest, 7, GUEST, 0), RELAY_SEATED);
    assert_int_equal(sit(relay, victim, 7, GUEST, 0), RELAY_TAKEN);
    assert_int_equal(sit(relay, victim, 7, HOST, 0), RELAY_TAKEN);
    assert_int_equal(pass(relay, host, 80, 0), 2);
    assert_int_equal(pass(relay, guest, 80, 0), 1);
    assert_int_equal(pass(relay, victim, 80, 0), 0);
    const int64_t later = 200 * NANOSECONDS_PER_SECOND;
    assert_int_equal(sit(relay, host, 7, HOST, later), RELAY_SEATED);
    assert_int_equal(pass(relay, host, 80, later), 0);
    assert_int_equal(ask_once(relay, guest, &forged, later).verdict, RELAY_ASK_AGAIN);
    free(relay);
}

TEST(a_short_or_strange_datagram_gets_no_reply)
{
    Relay *relay = new_relay();
    for (size_t size = 0; size < 100; size++) {
        for (int32_t kind = 0; kind <= UINT8_MAX; kind++) {
            Datagram datagram = {computer(1, 1), size, {(uint8_t)kind}};
            assert_int_equal(relay_pass(relay, &datagram, 0), kind == DATAGRAM_RELAY_ASK && size == sizeof(RelayAsk));
        }
    }
    for (int32_t i = 0; i < RELAY_MAX_GAMES; i++) { // and none has taken a place
        assert_int_equal(sit(relay, computer(i, 1), i, HOST, 0), RELAY_SEATED);
    }
    free(relay);
}

TEST(it_keeps_to_its_limit_of_games_and_those_that_it_has_go_on)
{
    Relay *relay = new_relay();
    for (int32_t i = 0; i < 10 * RELAY_MAX_GAMES; i++) {
        assert_int_equal(sit(relay, computer(i, 1), i, HOST, 0), i < RELAY_MAX_GAMES ? RELAY_SEATED : RELAY_FULL);
    }
    assert_int_equal(sit(relay, computer(5000, 2), 0, GUEST, 0), RELAY_SEATED);
    assert_int_equal(pass(relay, computer(0, 1), 80, 0), 2);
    const int64_t later = RELAY_SECONDS_WITHOUT_ASKING * NANOSECONDS_PER_SECOND;
    for (int32_t i = 0; i < 2 * RELAY_GAMES_AN_ADDRESS; i++) {
        const NetAddress in_one_network = {{0x20, 1, [15] = (uint8_t)i}, 1};
        const RelayVerdict expected = i < RELAY_GAMES_AN_ADDRESS ? RELAY_SEATED : RELAY_FULL;
        assert_int_equal(sit(relay, computer(1, (uint16_t)(1 + i)), i, HOST, later), expected);
        assert_int_equal(sit(relay, in_one_network, 100 + i, HOST, later), expected);
    }
    free(relay);
}

TEST(it_keeps_to_its_rate)
{
    Relay *relay = new_relay();
    assert_int_equal(sit(relay, computer(1, 1), 7, HOST, 0), RELAY_SEATED);
    assert_int_equal(sit(relay, computer(2, 2), 7, GUEST, 0), RELAY_SEATED);
    int32_t large = 0;
    int32_t small = 0;
    for (int64_t now = 0; now < 4 * NANOSECONDS_PER_SECOND; now += MILLISECONDS) {
        large += pass(relay, computer(1, 1), 1200, now) != 0;
        small += pass(relay, computer(2, 2), 1, now) != 0;
    }
    assert_near(large, 5 * 20, 1); // four seconds, and the one that was saved up
    assert_near(small, 5 * 120, 1);
    free(relay);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_passes_only_between_two_that_have_proved_their_addresses),
        cmocka_unit_test(a_short_or_strange_datagram_gets_no_reply),
        cmocka_unit_test(it_keeps_to_its_limit_of_games_and_those_that_it_has_go_on),
        cmocka_unit_test(it_keeps_to_its_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
