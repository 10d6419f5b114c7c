// A player's place at a relay. The relay's replies are not sealed, so they only ever explain a failure to connect.
#pragma once

#include "ionwake/online/invitation.h"
#include "wire.h"

typedef struct RelayClient {
    NetAddress relay;
    RelayAsk ask;
    int64_t next_ask;
    RelayVerdict verdict; // the latest
    bool was_answered, was_seated;
} RelayClient;

void relay_client_open(RelayClient *client, const Invitation *invitation, int32_t player, int64_t now);
// Returns whether this has given it its first seat.
bool relay_client_receive(RelayClient *client, const Datagram *datagram);
// It asks for as long as it wants its place.
bool relay_client_send(RelayClient *client, Datagram *datagram, int64_t now);
