// Berkeley sockets and Winsock differ in a few names, which the first part of this file hides.
#ifndef _WIN32
#define _DEFAULT_SOURCE  // NOLINT(bugprone-reserved-identifier)
#define _DARWIN_C_SOURCE // NOLINT(bugprone-reserved-identifier)
#endif

#include "ionwake/platform/network.h"

#include <stdlib.h>

#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>

#include <iphlpapi.h>
#else
#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <poll.h>
#include <unistd.h>
#endif

enum { MAX_INTERFACE_ADDRESSES = 64 };

typedef union SystemAddress {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
} SystemAddress;

typedef struct AddressList {
    int32_t count;
    NetAddress items[MAX_INTERFACE_ADDRESSES];
} AddressList;

static NetAddress from_system(const struct sockaddr *address)
{
    SystemAddress copy;
    if (address->sa_family == AF_INET) {
        memcpy(&copy, address, sizeof copy.v4);
        return address_from_ipv4((const uint8_t *)&copy.v4.sin_addr, ntohs(copy.v4.sin_port));
    }
    memcpy(&copy, address, sizeof copy.v6);
    NetAddress result = {.port = ntohs(copy.v6.sin6_port)};
    memcpy(result.ip, &copy.v6.sin6_addr, sizeof result.ip);
    return result;
}

static void list_add(AddressList *list, const struct sockaddr *address)
{
    if (address && (address->sa_family == AF_INET || address->sa_family == AF_INET6) &&
        list->count < MAX_INTERFACE_ADDRESSES) {
        list->items[list->count++] = from_system(address);
    }
}

#ifdef _WIN32

typedef SOCKET SystemSocket;
typedef int TransferSize;

#define NO_SOCKET INVALID_SOCKET
#define SOCKET_FAULT(name) WSA##name
#define close_socket closesocket
#define poll WSAPoll

// Windows counts the calls, and cleans up as the program ends.
static void start_sockets(void)
{
    WSADATA data;
    (void)WSAStartup(MAKEWORD(2, 2), &data);
}

static int last_fault(void)
{
    return WSAGetLastError();
}

static bool never_block(SystemSocket handle)
{
    u_long on = 1;
    return ioctlsocket(handle, (long)FIONBIO, &on) == 0;
}

static void list_interfaces(AddressList *list)
{
    ULONG size = 256 << 10;
    IP_ADAPTER_ADDRESSES *adapters = memory_alloc(size, 1);
    const ULONG flags = GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
    const bool listed = GetAdaptersAddresses(AF_UNSPEC, flags, NULL, adapters, &size) == NO_ERROR;
    for (const IP_ADAPTER_ADDRESSES *adapter = listed ? adapters : NULL; adapter; adapter = adapter->Next) {
        for (const IP_ADAPTER_UNICAST_ADDRESS *one = adapter->FirstUnicastAddress;
             one && adapter->OperStatus == IfOperStatusUp; one = one->Next) {
            list_add(list, one->Address.lpSockaddr);
        }
    }
    free(adapters);
}

#else

typedef int SystemSocket;
typedef size_t TransferSize;

#define NO_SOCKET (-1)
#define SOCKET_FAULT(name) name
#define close_socket close

static void start_sockets(void)
{
}

static int last_fault(void)
{
    return errno;
}

static bool never_block(SystemSocket handle)
{
    return fcntl(handle, F_SETFL, O_NONBLOCK) == 0 && fcntl(handle, F_SETFD, FD_CLOEXEC) == 0;
}

static void list_interfaces(AddressList *list)
{
    struct ifaddrs *interfaces = NULL;
    if (getifaddrs(&interfaces) == 0) {
        for (const struct ifaddrs *one = interfaces; one; one = one->ifa_next) {
            list_add(list, one->ifa_flags & IFF_RUNNING ? one->ifa_addr : NULL);
        }
        freeifaddrs(interfaces);
    }
}

#endif

struct UdpSocket {
    SystemSocket handle;
    bool ipv4; // it speaks nothing else
    NetAddress address;
};

static socklen_t to_system(NetAddress address, bool ipv4, SystemAddress *system)
{
    memset(system, 0, sizeof *system);
    if (ipv4) {
        system->v4.sin_family = AF_INET;
        system->v4.sin_port = htons(address.port);
        memcpy(&system->v4.sin_addr, address.ip + 12, 4);
        return sizeof system->v4;
    }
    system->v6.sin6_family = AF_INET6;
    system->v6.sin6_port = htons(address.port);
    memcpy(&system->v6.sin6_addr, address.ip, sizeof address.ip);
    return sizeof system->v6;
}

bool address_find(NetAddress *address, const char *text, Error *error)
{
    const char *colon = strrchr(text, ':');
    const bool bracketed = text[0] == '[' && colon && colon[-1] == ']';
    if (!colon || colon == text || (!bracketed && strchr(text, ':') != colon)) {
        return error_set(error, "\"%s\" is no ADDRESS:PORT, such as 192.0.2.7:47820 or [2001:db8::7]:47820", text);
    }
    int32_t port = 0;
    if (!text_to_number("the port", colon + 1, 0, UINT16_MAX, &port, error)) {
        return false;
    }
    const Words name = words_format("%.*s", (int)(colon - text) - 2 * bracketed, text + bracketed);
    const bool numeric = bracketed || strspn(name.text, "0123456789.") == strlen(name.text);
    const struct addrinfo hints = {.ai_flags = numeric ? AI_NUMERICHOST : 0, .ai_socktype = SOCK_DGRAM};
    struct addrinfo *found = NULL;
    start_sockets();
    if (getaddrinfo(name.text, NULL, &hints, &found) != 0 || !found) {
        return error_set(error, "the address \"%s\" cannot be found; check its spelling", name.text);
    }
    // A name's IPv4 address is the one that a partner is surest to reach too.
    const struct addrinfo *chosen = found;
    while (chosen && chosen->ai_family != AF_INET) {
        chosen = chosen->ai_next;
    }
    *address = from_system((chosen ? chosen : found)->ai_addr);
    address->port = (uint16_t)port;
    freeaddrinfo(found);
    return true;
}

Words address_words(NetAddress address)
{
    char ip[INET6_ADDRSTRLEN] = "";
    const bool ipv4 = address_is_ipv4(address);
    (void)inet_ntop(ipv4 ? AF_INET : AF_INET6, address.ip + (ipv4 ? 12 : 0), ip, sizeof ip);
    return words_format("%s%s%s:%d", ipv4 ? "" : "[", ip, ipv4 ? "" : "]", address.port);
}

static const char *advice(int fault)
{
    return fault == SOCKET_FAULT(EADDRINUSE)      ? "another program is using that port; try another"
           : fault == SOCKET_FAULT(EADDRNOTAVAIL) ? "this computer has no such address; [::] stands for all that it has"
           : fault == SOCKET_FAULT(EACCES)        ? "that is not allowed; try a port above 1023, or check the firewall"
           : fault == SOCKET_FAULT(EAFNOSUPPORT)  ? "this computer has no IPv6; try an IPv4 address"
                                                  : "the system has no socket to give";
}

UdpSocket *udp_open(NetAddress address, Error *error)
{
    start_sockets();
    bool ipv4 = address_is_ipv4(address);
    SystemSocket handle = socket(ipv4 ? AF_INET : AF_INET6, SOCK_DGRAM, 0);
    if (handle == NO_SOCKET && address_is_wildcard(address)) {
        ipv4 = true;
        handle = socket(AF_INET, SOCK_DGRAM, 0);
    }
    const int off = 0;
    SystemAddress system;
    socklen_t size = to_system(address, ipv4, &system);
    if (handle == NO_SOCKET || !never_block(handle) ||
        (!ipv4 && setsockopt(handle, IPPROTO_IPV6, IPV6_V6ONLY, (const char *)&off, sizeof off) != 0) ||
        bind(handle, &system.any, size) != 0 || getsockname(handle, &system.any, &size) != 0) {
        error_set(error, "cannot listen at %s: %s", address_words(address).text, advice(last_fault()));
        if (handle != NO_SOCKET) {
            close_socket(handle);
        }
        return NULL;
    }
    UdpSocket *udp = memory_alloc(1, sizeof *udp);
    *udp = (UdpSocket){handle, ipv4, from_system(&system.any)};
    return udp;
}

void udp_close(UdpSocket *udp)
{
    if (udp) {
        close_socket(udp->handle);
        free(udp);
    }
}

NetAddress udp_address(const UdpSocket *udp)
{
    return udp->address;
}

// Loopback, or one that means something only with the name of its interface.
static bool is_of_no_use_to_others(NetAddress address)
{
    const uint8_t *ip = address.ip;
    return address_is_ipv4(address) ? ip[12] == 127 || (ip[12] == 169 && ip[13] == 254) : ip[0] == 0 || ip[0] >= 0xFE;
}

// The two families take turns, so that many addresses of one do not crowd out the other.
int32_t udp_list_addresses(const UdpSocket *udp, NetAddress *addresses, int32_t capacity)
{
    addresses[0] = udp->address;
    if (!address_is_wildcard(udp->address)) {
        return 1;
    }
    AddressList all = {0};
    list_interfaces(&all);
    int32_t count = 0;
    int32_t next[2] = {0, udp->ipv4 ? all.count : 0};
    for (int32_t family = 0; count < capacity && (next[0] < all.count || next[1] < all.count); family = 1 - family) {
        for (bool found = false; !found && next[family] < all.count; next[family]++) {
            const NetAddress address = all.items[next[family]];
            found = address_is_ipv4(address) == (family == 0) && !is_of_no_use_to_others(address);
            if (found) {
                addresses[count] = address;
                addresses[count++].port = udp->address.port;
            }
        }
    }
    if (count == 0) {
        addresses[count++] = address_from_ipv4((const uint8_t[]){127, 0, 0, 1}, udp->address.port);
    }
    return count;
}

void udp_send(UdpSocket *udp, const Datagram *datagram)
{
    SystemAddress system;
    const socklen_t size = to_system(datagram->address, udp->ipv4, &system);
    if (!udp->ipv4 || address_is_ipv4(datagram->address)) {
        (void)sendto(udp->handle, (const char *)datagram->bytes, (TransferSize)datagram->size, 0, &system.any, size);
    }
}

// Windows also fails a call to tell of a datagram that was too long, or of an earlier one that found no port.
bool udp_receive(UdpSocket *udp, Datagram *datagram)
{
    char bytes[DATAGRAM_MAX_BYTES + 1];
    SystemAddress system = {0};
    socklen_t size = sizeof system;
    const int64_t got = recvfrom(udp->handle, bytes, sizeof bytes, 0, &system.any, &size);
    if (got < 0 && last_fault() != SOCKET_FAULT(EMSGSIZE) && last_fault() != SOCKET_FAULT(ECONNRESET)) {
        return false;
    }
    datagram->address = from_system(&system.any);
    datagram->size = got > 0 && got <= DATAGRAM_MAX_BYTES ? (size_t)got : 0;
    memcpy(datagram->bytes, bytes, datagram->size);
    return true;
}

void udp_wait(UdpSocket *udp, int64_t nanoseconds)
{
    struct pollfd waited = {.fd = udp->handle, .events = POLLIN};
    (void)poll(&waited, 1, nanoseconds > 0 ? (int)((nanoseconds + 999999) / 1000000) : 0);
}
