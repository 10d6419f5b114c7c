#include "coop.h"

#include "ionwake/platform/clock.h"

static void follow_router(Coop *coop)
{
    const RouterState before = coop->forwarding.state;
    coop->forwarding = router_poll(coop->router, clock_now());
    if (coop->forwarding.state == ROUTER_FORWARDING && before != ROUTER_FORWARDING) {
        invitation_add(&coop->online.match->invitation, coop->forwarding.outside);
    }
}

void coop_exchange(Coop *coop)
{
    if (coop->router) {
        follow_router(coop);
    }
    if (!coop_is_open(coop)) {
        return;
    }
    online_exchange(&coop->online);
    const Match *match = coop->online.match;
    const char *name = match->seats[1 - match->player].name;
    if (!utf8_is_blank(name)) {
        coop->partner = (PlayerName){""};
        utf8_append(coop->partner.text, sizeof coop->partner.text, PLAYER_NAME_LENGTH, name);
    }
}

void coop_end_lookup(Coop *coop)
{
    address_lookup_end(coop->lookup);
    coop->lookup = NULL;
}

void coop_close(Coop *coop)
{
    coop_end_lookup(coop);
    if (coop_rollback(coop)) {
        match_end_game(coop->online.match);
    }
    online_close(&coop->online);
    if (coop->router) {
        router_want(coop->router, 0);
    }
    *coop = (Coop){.router = coop->router, .partner = coop->partner, .trouble = coop->trouble};
}

void coop_finish(Coop *coop)
{
    coop_close(coop);
    router_free(coop->router);
    coop->router = NULL;
}

bool coop_can_ask_router(const Coop *coop)
{
    const Match *match = coop->online.match;
    const NetAddress own = udp_address(coop->online.udp);
    const bool reachable = address_is_wildcard(own) || (address_is_ipv4(own) && own.ip[12] != 127);
    return match->player == HOST && !match->invitation.relayed && reachable;
}

void coop_ask_router(Coop *coop)
{
    coop->router = coop->router ? coop->router : router_create(NULL);
    coop->forwarding.state = ROUTER_ASKING;
    router_want(coop->router, udp_address(coop->online.udp).port);
}

Words coop_words_of_trouble(const Coop *coop, const Phrasebook *phrases)
{
    const Trouble *trouble = &coop->online.match->trouble;
    return trouble->kind == TROUBLE_NONE ? (Words){""}
                                         : WORDS_FILL(phrasebook_find(phrases, trouble_phrase(trouble->kind)),
                                                      trouble->pieces[0].text, trouble->pieces[1].text);
}
