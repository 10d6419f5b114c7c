#include "ionwake/online/online.h"

#include "wire.h"

enum {
    DATAGRAMS_A_CALL = 512, // so that a flood cannot hold up a frame for long
    GOODBYES = 4,
};

static bool find_single(NetAddress *address, const char *text, Error *error)
{
    return address_find(address, text, error) &&
           (address_is_single(*address) ||
            error_set(error, "%s is not the address and port of one computer", address_words(*address).text));
}

static UdpSocket *listen_at(const char *text, Error *error)
{
    NetAddress address = {.port = USUAL_PORT};
    if (text && !address_find(&address, text, error)) {
        return NULL;
    }
    NetAddress with_a_port = address;
    with_a_port.port = USUAL_PORT;
    if (!address_is_wildcard(address) && !address_is_single(with_a_port)) { // which the system would allow
        error_set(error, "%s is not an address of this computer", address_words(address).text);
        return NULL;
    }
    UdpSocket *udp = udp_open(address, error);
    return udp || text ? udp : udp_open((NetAddress){0}, error);
}

bool online_host(Online *online, const char *address, const char *relay, const Content *content, Name pack,
                 Error *error)
{
    *online = (Online){0};
    Invitation invitation = {.relayed = relay != NULL, .count = 1};
    if (!cipher_start(error) || (relay && !find_single(&invitation.addresses[0], relay, error))) {
        return false;
    }
    online->udp = relay && !address ? udp_open((NetAddress){0}, error) : listen_at(address, error);
    if (!online->udp) {
        return false;
    }
    if (!relay) {
        invitation.count = udp_list_addresses(online->udp, invitation.addresses, INVITATION_ADDRESSES);
    }
    online->match = match_create(HOST, &invitation, content, pack, clock_now());
    return true;
}

bool online_join(Online *online, const char *invitation, const char *via, const Content *content, Name pack,
                 Error *error)
{
    *online = (Online){0};
    Invitation read;
    if (!cipher_start(error) || !invitation_read(&read, invitation, error) ||
        (via && !find_single(&read.addresses[0], via, error))) {
        return false;
    }
    read.count = via ? 1 : read.count;
    online->udp = udp_open((NetAddress){0}, error);
    online->match = online->udp ? match_create(GUEST, &read, content, pack, clock_now()) : NULL;
    return online->udp != NULL;
}

static void send_what_is_due(Online *online, int64_t now)
{
    for (Datagram datagram; match_send(online->match, &datagram, now);) {
        udp_send(online->udp, &datagram);
        online->bytes_sent += (int64_t)datagram.size;
        online->datagrams_sent++;
    }
}

void online_exchange(Online *online)
{
    const int64_t now = clock_now();
    Datagram datagram;
    for (int32_t i = 0; i < DATAGRAMS_A_CALL && udp_receive(online->udp, &datagram); i++) {
        match_receive(online->match, &datagram, now);
    }
    send_what_is_due(online, now);
}

// The goodbyes that would have been spread over the next moments all go at once.
void online_close(Online *online)
{
    if (online->match) {
        match_leave(online->match);
        for (int32_t i = 1; i <= GOODBYES; i++) {
            send_what_is_due(online, clock_now() + i * 50 * MILLISECONDS);
        }
    }
    match_free(online->match);
    udp_close(online->udp);
    *online = (Online){0};
}
