// Any datagrams go to a relay. It never sends more than it got, and passes nothing to an address that has not shown it
// a cookie. Each is four bytes and then its own: its sender, tenths of a second to wait, whether it is given the
// sender's latest cookie, and its size.
#include "fuzz.h"

#include "ionwake/online/relay.h"
#include "wire.h"

#include <stdlib.h>

typedef struct Sender {
    uint8_t cookie[COOKIE_BYTES];
    bool has_cookie, proved;
} Sender;

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Error error;
    Relay *relay = cipher_start(&error) ? relay_create() : NULL;
    Sender senders[UINT8_MAX + 1] = {0};
    ByteReader reader = {bytes, size, false};
    int64_t now = 0;
    for (const uint8_t *head; (head = read_bytes(&reader, 4)) && head[3] <= reader.size;) {
        Sender *sender = &senders[head[0]];
        const NetAddress from = address_from_ipv4((const uint8_t[]){10, 0, 0, head[0] / 16}, (uint16_t)(1 + head[0]));
        Datagram datagram = {from, .size = head[3]};
        memcpy(datagram.bytes, read_bytes(&reader, head[3]), head[3]);
        if (head[2] & 1 && sender->has_cookie) {
            memcpy(datagram.bytes + offsetof(RelayAsk, cookie), sender->cookie, COOKIE_BYTES);
            sender->proved = true;
        }
        now += head[1] * (100 * MILLISECONDS);
        if (!relay_pass(relay, &datagram, now)) {
            continue;
        }
        const bool replied = datagram.bytes[0] == DATAGRAM_RELAY_REPLY;
        if (replied ? datagram.size >= head[3] || !address_equals(datagram.address, from)
                    : datagram.size != head[3] || !sender->proved || !senders[datagram.address.port - 1].proved) {
            abort();
        }
        if (replied) {
            memcpy(sender->cookie, datagram.bytes + offsetof(RelayReply, cookie), COOKIE_BYTES);
            sender->has_cookie = true;
        }
    }
    free(relay);
    return 0;
}
