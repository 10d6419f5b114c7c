// What stands in for network/ in a build without IONWAKE_ONLINE. Online play begins with one of the calls that fail
// here, so the rest are never reached.
#include "ionwake/platform/cipher.h"
#include "ionwake/platform/router.h"

#include "ionwake/engine/text/phrasebook.h"

#include <stdlib.h>

#if !IONWAKE_ONLINE

#ifdef _MSC_VER
#pragma warning(disable : 4100)
#else
#pragma GCC diagnostic ignored "-Wunused-parameter"
#endif

// clang-format off
#define REFUSE error_set(error, "%s", PHRASE("Online play needs the desktop game"))

bool cipher_start(Error *error) { return REFUSE; }
bool address_find(NetAddress *address, const char *text, Error *error) { return REFUSE; }
UdpSocket *udp_open(NetAddress address, Error *error) { REFUSE; return NULL; }
void udp_close(UdpSocket *udp) {}
void router_free(Router *router) {}

void cipher_random(void *bytes, size_t size) { abort(); }
CipherKey cipher_derive(const uint8_t *secret, size_t secret_size, const void *bytes, size_t size) { abort(); }
bool cipher_equal(const void *a, const void *b, size_t size) { abort(); }
CipherKeyPair cipher_new_pair(void) { abort(); }
bool cipher_exchange(const CipherKeyPair *own, const CipherKey *other, bool server, CipherKey *receiving,
                     CipherKey *sending) { abort(); }
void cipher_seal(uint8_t *sealed, const uint8_t *plain, size_t size, const uint8_t *nonce,
                 const CipherKey *key) { abort(); }
bool cipher_open(uint8_t *plain, const uint8_t *sealed, size_t size, const uint8_t *nonce,
                 const CipherKey *key) { abort(); }
Words address_words(NetAddress address) { abort(); }
NetAddress udp_address(const UdpSocket *udp) { abort(); }
int32_t udp_list_addresses(const UdpSocket *udp, NetAddress *addresses, int32_t capacity) { abort(); }
void udp_send(UdpSocket *udp, const Datagram *datagram) { abort(); }
bool udp_receive(UdpSocket *udp, Datagram *datagram) { abort(); }
void udp_wait(UdpSocket *udp, int64_t nanoseconds) { abort(); }
Router *router_create(const char *url) { abort(); }
void router_want(Router *router, uint16_t port) { abort(); }
RouterAnswer router_poll(Router *router, int64_t now) { abort(); }
// clang-format on

#endif
