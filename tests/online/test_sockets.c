// Real sockets. All that is sent goes to loopback, and no name is looked up.
#include "ionwake/online/online.h"
#include "ionwake/platform/clock.h"
#include "small_content.h"
#include "support/test.h"

static NetAddress found(const char *text)
{
    NetAddress address;
    Error error;
    assert_true(address_find(&address, text, &error));
    return address;
}

TEST(addresses_are_read_and_written)
{
    assert_memory_equal(found("192.0.2.7:4000").ip + 10, "\xFF\xFF\xC0\x00\x02\x07", 6);
    assert_string_equal(address_words(found("192.0.2.7:4000")).text, "192.0.2.7:4000");
    assert_string_equal(address_words(found("[2001:DB8:0::7]:65535")).text, "[2001:db8::7]:65535");
    const char *const bad[] = {"",      ":",        "127.0.0.1",       ":80",        "::1:80",
                               "[::1]", "[::x]:80", "127.0.0.1:65536", "1.2.3.4.5:6"};
    for (int32_t i = 0; i < COUNT_OF(bad); i++) {
        NetAddress address;
        Error error;
        assert_false(address_find(&address, bad[i], &error));
    }
}

TEST(a_port_that_is_in_use_is_named)
{
    Error error;
    UdpSocket *udp = udp_open(found("127.0.0.1:0"), &error);
    assert_null(udp_open(udp_address(udp), &error));
    assert_contains(error.text, "another program");
    udp_close(udp);
}

TEST(a_host_that_listens_everywhere_is_reached_by_ipv4)
{
    Content *content = small_content(SMALL_STAGE);
    Online host;
    Online guest;
    Error error;
    assert_true(online_host(&host, "[::]:0", NULL, content, (Name){""}, &error));
    const Invitation *invitation = &host.match->invitation;
    const uint16_t port = udp_address(host.udp).port;
    assert_true(invitation->count > 0 && invitation->addresses[0].port == port);
    assert_true(online_join(&guest, invitation_words(invitation).text, words_format("127.0.0.1:%d", port).text, content,
                            (Name){""}, &error));
    while (guest.match->stage == MATCH_CALLING || host.match->stage == MATCH_CALLING) {
        assert_int_not_equal(guest.match->stage, MATCH_ENDED);
        online_exchange(&guest);
        udp_wait(host.udp, NANOSECONDS_PER_SECOND / 100);
        online_exchange(&host);
    }
    online_close(&host);
    while (guest.match->stage == MATCH_LOBBY) {
        udp_wait(guest.udp, NANOSECONDS_PER_SECOND / 100);
        online_exchange(&guest);
    }
    assert_int_equal(guest.match->trouble.kind, TROUBLE_LEFT);
    online_close(&guest);
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(addresses_are_read_and_written),
        cmocka_unit_test(a_port_that_is_in_use_is_named),
        cmocka_unit_test(a_host_that_listens_everywhere_is_reached_by_ipv4),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
