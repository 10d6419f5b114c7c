#include "relay_client.h"

#define ASKING_INTERVAL (200 * MILLISECONDS)
#define RENEWING_INTERVAL (1000 * MILLISECONDS)

// The room's name tells nothing of the secret.
void relay_client_open(RelayClient *client, const Invitation *invitation, int32_t player, int64_t now)
{
    *client = (RelayClient){invitation->addresses[0], {.kind = DATAGRAM_RELAY_ASK, (uint8_t)player}, .next_ask = now};
    const CipherKey room = cipher_derive(invitation->secret, SECRET_BYTES, "room", 4);
    memcpy(client->ask.room, room.bytes, ROOM_BYTES);
}

// A relay with several addresses may reply from another than the one that was asked, so only the room is looked at.
// The first cookie is sent back at once. No later reply hastens an ask, so nobody can make this side flood the relay.
bool relay_client_receive(RelayClient *client, const Datagram *datagram)
{
    RelayReply reply;
    if (datagram->size != sizeof reply) {
        return false;
    }
    memcpy(&reply, datagram->bytes, sizeof reply);
    if (reply.kind != DATAGRAM_RELAY_REPLY || reply.verdict > RELAY_TAKEN ||
        !cipher_equal(reply.room, client->ask.room, ROOM_BYTES)) {
        return false;
    }
    const bool is_first_seat = reply.verdict == RELAY_SEATED && !client->was_seated;
    client->next_ask = client->was_answered ? client->next_ask : 0;
    memcpy(client->ask.cookie, reply.cookie, COOKIE_BYTES);
    client->verdict = (RelayVerdict)reply.verdict;
    client->was_answered = true;
    client->was_seated |= is_first_seat;
    return is_first_seat;
}

bool relay_client_send(RelayClient *client, Datagram *datagram, int64_t now)
{
    if (now < client->next_ask) {
        return false;
    }
    client->next_ask = now + (client->verdict == RELAY_SEATED ? RENEWING_INTERVAL : ASKING_INTERVAL);
    datagram->address = client->relay;
    datagram->size = sizeof client->ask;
    memcpy(datagram->bytes, &client->ask, sizeof client->ask);
    return true;
}
