// One of each thing that the protocol sends, as version 1 of it does. A release that cannot read these must raise the
// protocol's version, and even then has to understand the invitation and the hello, so as to say why it refuses.
#include "channel.h"
#include "message.h"
#include "relay_client.h"
#include "support/test.h"
#include "support/whole_file.h"

#include "ionwake/online/relay.h"

#include <stdlib.h>

static Datagram sample(const char *name)
{
    const ByteWriter file = whole_file(words_format("%s/tests/samples/protocol-1/%s", SOURCE_DIR, name).text);
    Datagram datagram = {address_from_ipv4((const uint8_t[]){192, 0, 2, 9}, 9), .size = file.size};
    assert_in_range(file.size, 1, DATAGRAM_MAX_BYTES - 1);
    for (size_t i = 0; i < file.size; i++) {
        datagram.bytes[i] = file.bytes[i];
    }
    free(file.bytes);
    return datagram;
}

static Invitation invitation_in(const char *name)
{
    const Datagram text = sample(name);
    Invitation invitation;
    Error error;
    assert_true(cipher_start(&error));
    assert_true(invitation_read(&invitation, (const char *)text.bytes, &error));
    return invitation;
}

TEST(invitations)
{
    const Invitation direct = invitation_in("invitation.txt");
    const Invitation relayed = invitation_in("invitation-relayed.txt");
    assert_true(!direct.relayed && direct.count == 2 && relayed.relayed && relayed.count == 1);
    assert_string_equal(address_words(direct.addresses[0]).text, "192.0.2.7:47820");
    assert_string_equal(address_words(direct.addresses[1]).text, "[2001:db8::7]:4000");
    for (int32_t i = 0; i < SECRET_BYTES; i++) {
        assert_true(direct.secret[i] == i + 1 && relayed.secret[i] == i + 1);
    }
}

TEST(a_guests_hello_is_answered_only_by_the_host_of_its_invitation)
{
    Invitation invitation = invitation_in("invitation.txt");
    const Datagram hello = sample("hello.bin");
    for (uint8_t wrong = 0; wrong < 2; wrong++) {
        Channel host;
        Plaintext unused;
        Datagram answer;
        invitation.secret[0] ^= wrong;
        channel_open(&host, true, invitation.secret);
        assert_int_equal(channel_receive(&host, &hello, &unused), ARRIVAL_NOTHING);
        assert_int_equal(channel_answer(&host, &answer), !wrong);
    }
}

// It is sealed with a key of a 7 and then zeros.
TEST(a_message_with_every_part)
{
    Error error;
    assert_true(cipher_start(&error));
    Channel channel = {.keyed = true, .receiving = {{7}}};
    const Datagram datagram = sample("message.bin");
    Plaintext text;
    Message message = {0};
    assert_int_equal(channel_receive(&channel, &datagram, &text), ARRIVAL_MESSAGE);
    assert_true(channel.received == 300 && message_decode(&message, text.bytes, text.size));
    assert_true(message.accepts && message.flying && message.game == 3 && message.clock == 1234 &&
                message.echo == 4321);
    const Identity *identity = &message.identity;
    assert_true(identity->rules == 3 && identity->digest == 0x0123456789ABCDEF && identity->files[1] == 0x2222);
    assert_string_equal(identity->pack.text, "Moon");
    assert_true(message.seat.ready && message.seat.tick_limit == 3600 && message.terms.start.date == 20280229);
    assert_string_equal(message.seat.ship.text, "osprey");
    const PlayNews *play = &message.play;
    assert_true(play->first == 600 && play->count == 2 && play->lead == -1 && play->checksum == 0xCAFEF00D);
    assert_true(play->moves[0].input.move_x == -64 && play->moves[0].input.buttons == (BUTTON_FIRE | BUTTON_FOCUS));
    assert_true(play->moves[1].pausing && play->moves[1].input.request == REQUEST_CONTINUE);
    const ByteWriter again = message_encode(&message);
    assert_int_equal(again.size, text.size);
    assert_memory_equal(again.bytes, text.bytes, text.size);
    free(again.bytes);
}

TEST(a_guests_first_ask_at_a_relay_and_the_reply)
{
    const Invitation invitation = invitation_in("invitation-relayed.txt");
    const Datagram reply = sample("relay-reply.bin");
    Datagram ask = sample("relay-ask.bin");
    Datagram sent;
    RelayClient client;
    relay_client_open(&client, &invitation, GUEST, 0);
    assert_true(relay_client_send(&client, &sent, 0) && sent.size == ask.size);
    assert_memory_equal(sent.bytes, ask.bytes, ask.size);
    Relay *relay = relay_create();
    assert_true(relay_pass(relay, &ask, 0) && ask.size == reply.size);
    assert_memory_equal(ask.bytes, reply.bytes, offsetof(RelayReply, cookie));
    free(relay);

    for (int32_t replies = 1; replies <= 2; replies++) { // only the first cookie is sent back at once
        assert_false(relay_client_receive(&client, &reply));
        assert_int_equal(relay_client_send(&client, &sent, 1), replies == 1);
    }
    assert_memory_equal(sent.bytes + offsetof(RelayAsk, cookie), reply.bytes + offsetof(RelayReply, cookie),
                        COOKIE_BYTES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(invitations),
        cmocka_unit_test(a_guests_hello_is_answered_only_by_the_host_of_its_invitation),
        cmocka_unit_test(a_message_with_every_part),
        cmocka_unit_test(a_guests_first_ask_at_a_relay_and_the_reply),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
