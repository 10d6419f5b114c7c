#include "ionwake/platform/router.h"

#include "ionwake/platform/background.h"
#include "ionwake/platform/clock.h"

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <stdlib.h>

enum {
    SEARCH_MILLISECONDS = 2000,
    SEARCH_HOPS = 2,
    PORTS_TRIED = 4, // since another computer in the home may be hosting too
    PORT_IS_TAKEN = 718,
    RENEWALS_A_LEASE = 3, // so that one can fail
};

// What the worker uses. Nothing else touches it unless the worker is idle.
typedef struct Gateway {
    Words url;
    bool found;
    struct UPNPUrls urls;
    struct IGDdatas services;
    char own_ip[64];    // this computer's, as the router sees it
    uint16_t port;      // to forward to
    uint16_t forwarded; // the outer port that the router has been given; or 0
    RouterAnswer answer;
} Gateway;

struct Router {
    Worker *worker;
    Gateway gateway;
    uint16_t wanted;
    bool changed; // since the worker was last told
    int64_t renewal;
    RouterAnswer answer;
};

static int search(Gateway *gateway)
{
    int unread = 0;
    struct UPNPDev *devices =
        upnpDiscover(SEARCH_MILLISECONDS, NULL, NULL, UPNP_LOCAL_PORT_ANY, 0, SEARCH_HOPS, &unread);
#if MINIUPNPC_API_VERSION >= 18
    const int found =
        UPNP_GetValidIGD(devices, &gateway->urls, &gateway->services, gateway->own_ip, sizeof gateway->own_ip, NULL, 0);
#else
    const int found =
        UPNP_GetValidIGD(devices, &gateway->urls, &gateway->services, gateway->own_ip, sizeof gateway->own_ip);
#endif
    freeUPNPDevlist(devices);
    return found;
}

// A printer or a television may answer too, and has no service that forwards.
static bool find(Gateway *gateway)
{
    if (!gateway->found) {
        const int found = gateway->url.text[0]
                              ? UPNP_GetIGDFromUrl(gateway->url.text, &gateway->urls, &gateway->services,
                                                   gateway->own_ip, sizeof gateway->own_ip)
                              : search(gateway);
        gateway->found = found > 0 && gateway->services.first.servicetype[0];
    }
    return gateway->found;
}

static void withdraw(Gateway *gateway)
{
    if (gateway->forwarded) { // if this fails, the lease ends it
        (void)UPNP_DeletePortMapping(gateway->urls.controlURL, gateway->services.first.servicetype,
                                     words_format("%d", gateway->forwarded).text, "UDP", NULL);
    }
    FreeUPNPUrls(&gateway->urls);
    *gateway = (Gateway){gateway->url, .port = gateway->port};
}

// Not address_find, which would look up whatever is not a number.
static bool read_ipv4(const char *text, uint8_t *ip)
{
    for (int32_t i = 0; i < 4; i++) {
        char *end = NULL;
        const unsigned long part = strtoul(text, &end, 10);
        if (end == text || part > UINT8_MAX || *end != (i < 3 ? '.' : '\0')) {
            return false;
        }
        ip[i] = (uint8_t)part;
        text = end + 1;
    }
    return true;
}

static bool is_public(const uint8_t *ip)
{
    const bool of_a_home = ip[0] == 10 || (ip[0] == 172 && ip[1] >> 4 == 1) || (ip[0] == 192 && ip[1] == 168);
    const bool of_a_carrier = (ip[0] == 100 && ip[1] >> 6 == 1) || (ip[0] == 192 && ip[1] == 0 && ip[2] == 0);
    return !of_a_home && !of_a_carrier && ip[0] != 0 && ip[0] != 127 && !(ip[0] == 169 && ip[1] == 254) && ip[0] < 224;
}

static int lease(const Gateway *gateway, uint16_t outer)
{
    return UPNP_AddPortMapping(gateway->urls.controlURL, gateway->services.first.servicetype,
                               words_format("%d", outer).text, words_format("%d", gateway->port).text, gateway->own_ip,
                               "Ionwake", "UDP", NULL, words_format("%d", ROUTER_LEASE_SECONDS).text);
}

static RouterAnswer forward(Gateway *gateway)
{
    if (!find(gateway)) {
        return (RouterAnswer){.state = ROUTER_NOT_FOUND};
    }
    char outer_ip[64] = "";
    uint8_t ip[4];
    if (UPNP_GetExternalIPAddress(gateway->urls.controlURL, gateway->services.first.servicetype, outer_ip) != 0) {
        return (RouterAnswer){.state = ROUTER_REFUSED};
    }
    if (!read_ipv4(outer_ip, ip) || !is_public(ip)) { // some routers give no address in place of a private one
        return (RouterAnswer){.state = ROUTER_BEHIND_NAT};
    }
    int result = PORT_IS_TAKEN;
    for (int32_t i = 0; i < PORTS_TRIED && result == PORT_IS_TAKEN && gateway->port + i <= UINT16_MAX; i++) {
        const uint16_t outer = (uint16_t)(gateway->port + i);
        result = lease(gateway, outer);
        gateway->forwarded = result == UPNPCOMMAND_SUCCESS ? outer : 0;
    }
    return gateway->forwarded ? (RouterAnswer){ROUTER_FORWARDING, address_from_ipv4(ip, gateway->forwarded)}
                              : (RouterAnswer){.state = ROUTER_REFUSED};
}

static void change(void *data)
{
    Gateway *gateway = data;
    withdraw(gateway);
    if (gateway->port) {
        gateway->answer = forward(gateway);
    }
}

static void renew(void *data)
{
    const Gateway *gateway = data;
    (void)lease(gateway, gateway->forwarded);
}

Router *router_create(const char *url)
{
    Router *router = memory_alloc(1, sizeof *router);
    router->worker = worker_create();
    router->gateway.url = words_format("%s", url ? url : "");
    return router;
}

void router_free(Router *router)
{
    if (router) {
        worker_destroy(router->worker);
        withdraw(&router->gateway);
        free(router);
    }
}

void router_want(Router *router, uint16_t port)
{
    router->wanted = port;
    router->changed = true;
    router->answer = (RouterAnswer){.state = port ? ROUTER_ASKING : ROUTER_UNASKED};
}

RouterAnswer router_poll(Router *router, int64_t now)
{
    Gateway *gateway = &router->gateway;
    if (!worker_is_idle(router->worker)) {
        return router->answer;
    }
    router->answer = router->changed ? router->answer : gateway->answer;
    if (router->changed || (gateway->forwarded && now >= router->renewal)) {
        gateway->port = router->wanted;
        router->renewal = now + ROUTER_LEASE_SECONDS / RENEWALS_A_LEASE * (int64_t)NANOSECONDS_PER_SECOND;
        worker_post(router->worker, router->changed ? change : renew, gateway);
        router->changed = false;
    }
    return router->answer;
}
