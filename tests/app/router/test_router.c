// "Ask my router", against a mock router on loopback. Each Router here is given the mock's URL, so none ever searches.
#include "coop.h"
#include "ionwake/platform/clock.h"
#include "ionwake/storage/assets.h"
#include "support/test.h"

#include <SDL.h>
#include <arpa/inet.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#define SERVICE "urn:schemas-upnp-org:service:WANIPConnection:1"

enum { PORT = 40000, PORT_IS_TAKEN = 718, ONLY_FOR_EVER = 725 };

typedef struct MockRouter {
    const char *outer_ip;
    int32_t taken;   // an outer port that another computer has
    int32_t refusal; // its error for any other; or 0
    int listener;
    SDL_Thread *thread;
    Words url;
    SDL_atomic_t forwarded, inner, seconds, leases;
} MockRouter;

static MockRouter mock;

static int32_t number_after(const char *text, const char *label)
{
    const char *at = strstr(text, label);
    return at ? (int32_t)strtol(at + strlen(label), NULL, 10) : 0;
}

static Words act(const char *request)
{
    const int32_t outer = number_after(request, "<NewExternalPort>");
    if (strstr(request, "#GetExternalIPAddress")) {
        return words_format("<NewExternalIPAddress>%s</NewExternalIPAddress>", mock.outer_ip);
    }
    if (strstr(request, "#DeletePortMapping")) {
        (void)SDL_AtomicCAS(&mock.forwarded, outer, 0);
    } else if (outer == mock.taken || mock.refusal) {
        return words_format("<errorCode>%d</errorCode>", outer == mock.taken ? PORT_IS_TAKEN : mock.refusal);
    } else if (strstr(request, "<NewProtocol>UDP") && strstr(request, "<NewInternalClient>127.0.0.1")) {
        SDL_AtomicSet(&mock.forwarded, outer);
        SDL_AtomicSet(&mock.inner, number_after(request, "<NewInternalPort>"));
        SDL_AtomicSet(&mock.seconds, number_after(request, "<NewLeaseDuration>"));
        SDL_AtomicAdd(&mock.leases, 1);
    }
    return (Words){""};
}

static void answer(int client)
{
    char request[4096] = "";
    size_t size = 0;
    while (!strstr(request, request[0] == 'G' ? "\r\n\r\n" : "</s:Envelope>")) {
        const ssize_t got = recv(client, request + size, sizeof request - 1 - size, 0);
        if (got <= 0) {
            return;
        }
        size += (size_t)got;
    }
    const Words body =
        request[0] != 'G' ? act(request)
        : strstr(request, "/printer")
            ? (Words){""}
            : (Words){"<service><serviceType>" SERVICE "</serviceType><controlURL>/control</controlURL></service>"};
    char reply[512];
    const int length = snprintf(reply, sizeof reply, "HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n<root>%s</root>",
                                (int)(strlen(body.text) + strlen("<root></root>")), body.text);
    (void)send(client, reply, (size_t)length, MSG_NOSIGNAL);
}

static int SDLCALL serve(void *unused)
{
    (void)unused;
    for (int client; (client = accept(mock.listener, NULL, NULL)) >= 0; close(client)) {
        answer(client);
    }
    return 0;
}

static Router *open_mock(MockRouter wanted, const char *path)
{
    mock = wanted;
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    mock.listener = socket(AF_INET, SOCK_STREAM, 0);
    assert_true(mock.listener >= 0 && bind(mock.listener, (struct sockaddr *)&address, size) == 0 &&
                listen(mock.listener, 4) == 0 && getsockname(mock.listener, (struct sockaddr *)&address, &size) == 0);
    mock.url = words_format("http://127.0.0.1:%d/%s", ntohs(address.sin_port), path);
    mock.thread = SDL_CreateThread(serve, "mock router", NULL);
    return router_create(mock.url.text);
}

static void close_mock(void)
{
    (void)shutdown(mock.listener, SHUT_RDWR);
    SDL_WaitThread(mock.thread, NULL);
    (void)close(mock.listener);
}

// Does something again and again until the condition holds; fails after 60 s.
#define REPEAT_UNTIL(step, condition)                                                                                  \
    for (const Uint64 deadline = SDL_GetTicks64() + 60000; !(condition); SDL_Delay(1)) {                               \
        assert_true(SDL_GetTicks64() < deadline);                                                                      \
        (void)(step);                                                                                                  \
    }

static RouterAnswer ask(Router *router)
{
    router_want(router, PORT);
    REPEAT_UNTIL(0, router_poll(router, 0).state != ROUTER_ASKING);
    return router_poll(router, 0);
}

static void expect_failure(MockRouter wanted, const char *path, RouterState state)
{
    Router *router = open_mock(wanted, path);
    assert_int_equal(ask(router).state, state);
    router_free(router);
    assert_int_equal(SDL_AtomicGet(&mock.leases), 0);
    close_mock();
}

TEST(a_port_is_leased_renewed_and_given_back_at_the_end)
{
    Router *router = open_mock((MockRouter){"203.0.113.7", .taken = PORT}, "router");
    const RouterAnswer got = ask(router);
    assert_int_equal(got.state, ROUTER_FORWARDING);
    assert_string_equal(address_words(got.outside).text, "203.0.113.7:40001");
    assert_int_equal(SDL_AtomicGet(&mock.inner), PORT);
    assert_int_equal(SDL_AtomicGet(&mock.seconds), ROUTER_LEASE_SECONDS);
    REPEAT_UNTIL(router_poll(router, ROUTER_LEASE_SECONDS / 2 * (int64_t)NANOSECONDS_PER_SECOND),
                 SDL_AtomicGet(&mock.leases) == 2);
    assert_int_equal(SDL_AtomicGet(&mock.forwarded), PORT + 1);
    router_free(router);
    assert_int_equal(SDL_AtomicGet(&mock.forwarded), 0);
    close_mock();
}

TEST(quitting_while_it_asks_leaves_nothing_forwarded)
{
    Router *router = open_mock((MockRouter){.outer_ip = "203.0.113.7"}, "router");
    router_want(router, PORT);
    assert_int_equal(router_poll(router, 0).state, ROUTER_ASKING);
    router_free(router);
    assert_int_equal(SDL_AtomicGet(&mock.leases), 1);
    assert_int_equal(SDL_AtomicGet(&mock.forwarded), 0);
    close_mock();
}

TEST(what_cannot_help_is_told_apart_and_forwards_nothing)
{
    static const char *const NOT_PUBLIC[] = {"100.64.0.9",  "100.127.9.9", "10.1.2.3",  "172.31.0.1",
                                             "192.168.1.2", "0.0.0.0",     "300.1.1.1", "example.org"};
    for (int32_t i = 0; i < COUNT_OF(NOT_PUBLIC); i++) {
        expect_failure((MockRouter){.outer_ip = NOT_PUBLIC[i]}, "router", ROUTER_BEHIND_NAT);
    }
    expect_failure((MockRouter){"100.128.0.1", .refusal = ONLY_FOR_EVER}, "router", ROUTER_REFUSED);
    expect_failure((MockRouter){.outer_ip = "203.0.113.7"}, "printer", ROUTER_NOT_FOUND);
}

// A host only ever answers, so nothing is sent to the outer address.
TEST(the_outer_address_joins_the_invitation_until_the_host_leaves)
{
    Error error;
    Assets assets;
    assert_true(assets_open(&assets, &error));
    Coop coop = {.router = open_mock((MockRouter){.outer_ip = "203.0.113.7"}, "router")};
    assert_true(online_host(&coop.online, "127.0.0.1:0", NULL, assets.content, (Name){""}, &error));
    coop_ask_router(&coop);
    REPEAT_UNTIL(coop_exchange(&coop), coop.forwarding.state == ROUTER_FORWARDING);
    assert_true(
        address_equals(coop.online.match->invitation.addresses[0],
                       address_from_ipv4((const uint8_t[]){203, 0, 113, 7}, udp_address(coop.online.udp).port)));
    coop_close(&coop);
    REPEAT_UNTIL(coop_exchange(&coop), SDL_AtomicGet(&mock.forwarded) == 0);
    coop_finish(&coop);
    close_mock();
    assets_close(&assets);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_port_is_leased_renewed_and_given_back_at_the_end),
        cmocka_unit_test(quitting_while_it_asks_leaves_nothing_forwarded),
        cmocka_unit_test(what_cannot_help_is_told_apart_and_forwards_nothing),
        cmocka_unit_test(the_outer_address_joins_the_invitation_until_the_host_leaves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
