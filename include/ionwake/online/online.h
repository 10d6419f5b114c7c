// Online play: a match on a real socket, by the real clock. No socket is open but between these calls and online_close.
#pragma once

#include "ionwake/online/match.h"

enum { USUAL_PORT = 47820 };

typedef struct Online {
    Match *match;
    UdpSocket *udp;
    int64_t datagrams_sent, bytes_sent; // without the headers of UDP and IP
} Online;

// Both take ADDRESS:PORT as address_find does, or null. A host with no `address` listens everywhere, on USUAL_PORT if
// that is free. With a `relay`, its invitation names only that.
bool online_host(Online *online, const char *address, const char *relay, const Content *content, Name pack,
                 Error *error);
// `via` is called in place of the invitation's addresses.
bool online_join(Online *online, const char *invitation, const char *via, const Content *content, Name pack,
                 Error *error);
// Takes what has come and sends what is due, and never waits. Call it at least once a frame, on every screen; in a
// game, both before the frame's beats and after them.
void online_exchange(Online *online);
// Says goodbye without waiting, and zeroes it. It does nothing to one that is zeroed, as a failure leaves it.
void online_close(Online *online);
