// UDP sockets over IPv4 and IPv6, and their addresses. No call waits, but for udp_wait and looking up a name.
//
// In a build without IONWAKE_ONLINE, such as the browser's, no address can be found and no socket opened.
#pragma once

#include "ionwake/engine/text/words.h"

#include <string.h>

enum { DATAGRAM_MAX_BYTES = 1200 }; // which crosses any network in one piece

// An IPv4 address is held as ::ffff:a.b.c.d. One of all zeros stands for every address of this computer.
typedef struct NetAddress {
    uint8_t ip[16];
    uint16_t port;
} NetAddress;

typedef struct Datagram {
    NetAddress address; // where it came from, or is to go
    size_t size;
    uint8_t bytes[DATAGRAM_MAX_BYTES];
} Datagram;

static inline bool address_equals(NetAddress a, NetAddress b)
{
    return a.port == b.port && memcmp(a.ip, b.ip, sizeof a.ip) == 0;
}

static inline NetAddress address_from_ipv4(const uint8_t *ip, uint16_t port)
{
    return (NetAddress){{[10] = 0xFF, 0xFF, ip[0], ip[1], ip[2], ip[3]}, port};
}

static inline bool address_is_ipv4(NetAddress address)
{
    return address_equals(address, address_from_ipv4(address.ip + 12, address.port));
}

// Whether it is :: or 0.0.0.0.
static inline bool address_is_wildcard(NetAddress address)
{
    return address_equals(address, (NetAddress){.port = address.port}) ||
           address_equals(address, (NetAddress){{[10] = 0xFF, 0xFF}, address.port});
}

// Whether it names one port of one computer, and so is neither a wildcard, a multicast nor the broadcast address.
static inline bool address_is_single(NetAddress address)
{
    return address.port != 0 && !address_is_wildcard(address) &&
           (address_is_ipv4(address) ? address.ip[12] < 224 : address.ip[0] != 0xFF);
}

// Reads 192.0.2.7:4000, [2001:db8::7]:4000 or NAME:4000. A name is looked up, which can take seconds.
bool address_find(NetAddress *address, const char *text, Error *error);
// As address_find reads it.
Words address_words(NetAddress address);

// address_find on another thread, so that no frame waits for it.
typedef struct AddressLookup AddressLookup;

AddressLookup *address_lookup_begin(const char *text);
bool address_lookup_is_done(AddressLookup *lookup);
// Only for one that is done.
bool address_lookup_result(const AddressLookup *lookup, NetAddress *address, Error *error);
// Frees it, done or not, and never waits. Does nothing with null.
void address_lookup_end(AddressLookup *lookup);

typedef struct UdpSocket UdpSocket;

// Port 0 is any that is free. At the address of all zeros it speaks both IPv6, if the system has that, and IPv4.
UdpSocket *udp_open(NetAddress address, Error *error);
// Does nothing with null.
void udp_close(UdpSocket *udp);
// The address that it was opened at, with the port that it was given.
NetAddress udp_address(const UdpSocket *udp);
// Where others may reach it, as the system lists its interfaces; nothing is sent. Returns how many it wrote. Loopback
// is among them only if the socket was opened there, or there is no other.
int32_t udp_list_addresses(const UdpSocket *udp, NetAddress *addresses, int32_t capacity);
// A datagram that cannot be sent is lost, as it might be on the way.
void udp_send(UdpSocket *udp, const Datagram *datagram);
// Returns false if none is waiting. One that is too long comes out empty.
bool udp_receive(UdpSocket *udp, Datagram *datagram);
// Returns when a datagram is waiting, a signal comes, or so many nanoseconds have passed.
void udp_wait(UdpSocket *udp, int64_t nanoseconds);
