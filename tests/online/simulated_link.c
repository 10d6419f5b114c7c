#include "simulated_link.h"

#include "ionwake/platform/cipher.h"
#include "ionwake/platform/clock.h"

#include <stdlib.h>

enum { HEADER_BYTES = 48 };

static NetAddress address_of(uint8_t number, uint16_t port)
{
    return address_from_ipv4((const uint8_t[]){192, 0, 2, number}, port);
}

static NetAddress relay_address(void)
{
    return address_of(3, 3000);
}

int64_t link_nanoseconds(const SimulatedLink *link)
{
    return link->now * (NANOSECONDS_PER_SECOND / SECOND);
}

static void take_seat(SimulatedLink *link, int32_t player, NetAddress address, Match *match)
{
    Side *side = &link->sides[player];
    match_free(side->match);
    run_free(side->run);
    *side = (Side){match, .address = address, .frame_time = NANOSECONDS_PER_SECOND / TICKS_PER_SECOND,
                   .next_frame = link_nanoseconds(link) + player * NANOSECONDS_PER_SECOND / 150};
}

SimulatedLink *link_create(const Content *content, Conditions conditions, bool relayed)
{
    Error error;
    if (!cipher_start(&error)) {
        abort();
    }
    SimulatedLink *link = memory_alloc(1, sizeof *link);
    link->conditions = conditions;
    link->relay = relayed ? relay_create() : NULL;
    const NetAddress host = address_of(1, 1000);
    const Invitation invitation = {.relayed = relayed, .count = 1, .addresses = {relayed ? relay_address() : host}};
    take_seat(link, HOST, host, match_create(HOST, &invitation, content, (Name){""}, 0));
    return link;
}

void link_free(SimulatedLink *link)
{
    take_seat(link, HOST, (NetAddress){0}, NULL);
    take_seat(link, GUEST, (NetAddress){0}, NULL);
    free(link->relay);
    free(link->under_way.items);
    free(link->record.items);
    free(link);
}

void link_add_guest(SimulatedLink *link, const Content *content, const char *pack)
{
    take_seat(
        link, GUEST, address_of(2, (uint16_t)(link->sides[GUEST].address.port + 1)),
        match_create(GUEST, &link->sides[HOST].match->invitation, content, name_from(pack), link_nanoseconds(link)));
}

static bool happens(SimulatedLink *link, int32_t percent)
{
    return random_between(&link->random, 0, 99) < percent;
}

static void post(SimulatedLink *link, NetAddress from, Datagram datagram)
{
    const Conditions *conditions = &link->conditions;
    if (link->recording) {
        ARRAY_PUSH(link->record, (Parcel){link->now, from, datagram});
    }
    if (link->relay && address_equals(datagram.address, relay_address())) { // all the delay is after it
        datagram.address = from;
        from = relay_address();
        if (!relay_pass(link->relay, &datagram, link_nanoseconds(link))) {
            return;
        }
    }
    for (int32_t copies = 1 + happens(link, conditions->repeats); copies > 0; copies--) {
        const int32_t delay =
            conditions->round_trip / 2 + random_between(&link->random, -conditions->jitter, conditions->jitter);
        if (!happens(link, conditions->loss) && !conditions->down) {
            ARRAY_PUSH(link->under_way, (Parcel){link->now + delay, from, datagram});
        }
    }
}

static void deliver(SimulatedLink *link, Side *side)
{
    for (int32_t i = link->under_way.count - 1; i >= 0; i--) {
        Parcel *parcel = &link->under_way.items[i];
        const bool here = parcel->due <= link->now && address_equals(parcel->datagram.address, side->address);
        if (here) {
            parcel->datagram.address = parcel->from;
            match_receive(side->match, &parcel->datagram, link_nanoseconds(link));
        }
        if (here || parcel->due + SECOND < link->now) {
            memmove(parcel, &link->under_way.items[--link->under_way.count], sizeof *parcel);
        }
    }
}

static void fly(SimulatedLink *link, int32_t player)
{
    Side *side = &link->sides[player];
    Rollback *rollback = &side->match->rollback;
    if (rollback_pass_time(rollback)) {
        if (link->choose) {
            link->choose(link, player, &side->move);
        }
        rollback_give(rollback, side->move);
    }
    for (RunTick tick; rollback_work(rollback, &tick);) {
        if (link->watch) {
            link->watch(link, player, &tick);
        }
    }
}

static void take_frame(SimulatedLink *link, int32_t player)
{
    Side *side = &link->sides[player];
    Error error;
    deliver(link, side);
    if (side->match->stage == MATCH_LAUNCHED) {
        side->run = match_begin_game(side->match, &error);
    }
    if (side->run && !side->frozen) {
        fly(link, player);
    }
    for (Datagram datagram; match_send(side->match, &datagram, link_nanoseconds(link));) {
        side->bytes_sent += (int64_t)datagram.size + HEADER_BYTES;
        post(link, side->address, datagram);
    }
}

void link_pass(SimulatedLink *link, int32_t milliseconds)
{
    for (const int32_t end = link->now + milliseconds; link->now < end; link->now++) {
        for (int32_t player = 0; player < MAX_PLAYERS; player++) {
            Side *side = &link->sides[player];
            if (side->match && side->next_frame <= link_nanoseconds(link)) {
                side->next_frame += side->frame_time;
                take_frame(link, player);
            }
        }
    }
}

bool link_launch(SimulatedLink *link, Start start, int32_t tick_limit)
{
    Match *host = link->sides[HOST].match;
    host->terms = (Terms){start, true};
    host->seats[HOST].tick_limit = tick_limit;
    host->seats[HOST].ready = link->sides[GUEST].match->seats[GUEST].ready = true;
    const int32_t end = link->now + 20 * SECOND;
    while (link->now < end && !(link->sides[HOST].run && link->sides[GUEST].run)) {
        link_pass(link, 10);
    }
    return link->now < end;
}

bool link_finish(SimulatedLink *link)
{
    for (;; link_pass(link, 10)) {
        bool over = true;
        for (const Side *side = link->sides; side < link->sides + MAX_PLAYERS; side++) {
            if (side->match->stage != MATCH_FLYING) {
                return false;
            }
            over &= rollback_is_over(&side->match->rollback) && match_is_delivered(side->match);
        }
        if (over) {
            return true;
        }
    }
}

void link_end_game(SimulatedLink *link, int32_t player)
{
    match_end_game(link->sides[player].match);
    run_free(link->sides[player].run);
    link->sides[player].run = NULL;
}

void link_fidget(SimulatedLink *link, int32_t player, PlayerMove *move)
{
    Random *random = &link->random;
    if (happens(link, 12)) {
        move->input.move_x = (int8_t)(random_between(random, -1, 1) * MOVE_FULL);
        move->input.move_y = (int8_t)(random_between(random, -1, 1) * MOVE_FULL);
        move->input.buttons = happens(link, 75) ? BUTTON_FIRE : 0;
        move->input.buttons |= happens(link, 20) ? BUTTON_CHARGE : 0;
        move->input.buttons |= happens(link, 2) ? BUTTON_BOMB : 0;
    }
    const bool out = link->sides[player].run->world->ships[player].state == SHIP_OUT;
    move->input.request = out && happens(link, 5) ? REQUEST_CONTINUE : REQUEST_NONE;
}
