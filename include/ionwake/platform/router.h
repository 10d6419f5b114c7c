// Asks the home's router, by UPnP, to forward a UDP port to this computer.
//
// A router can take seconds to answer, so all talk with it is on a thread of its own. The forwarding is leased: it is
// renewed while it is wanted, and after a crash it lapses by itself.
#pragma once

#include "ionwake/platform/network.h"

enum { ROUTER_LEASE_SECONDS = 600 };

typedef enum RouterState {
    ROUTER_UNASKED,
    ROUTER_ASKING,
    ROUTER_FORWARDING,
    ROUTER_NOT_FOUND,
    ROUTER_REFUSED,    // as one does that would only forward for ever
    ROUTER_BEHIND_NAT, // it has no public address itself, so forwarding would not help
} RouterState;

typedef struct RouterAnswer {
    RouterState state;
    NetAddress outside; // while it forwards
} RouterAnswer;

typedef struct Router Router;

// `url` is that of the router's description. With null, the local network is searched for one when it is first needed.
// Nothing is sent yet.
Router *router_create(const char *url);
// Removes any forwarding, and waits for that. Does nothing with null.
void router_free(Router *router);

// Which port is to be forwarded from now on; 0 for none. Asking again tries again.
void router_want(Router *router, uint16_t port);
// Call once a frame: it starts whatever is due, and never waits. `now` is in nanoseconds.
RouterAnswer router_poll(Router *router, int64_t now);
