#include "ionwake/online/relay.h"

#include "ionwake/online/match.h"
#include "wire.h"

#define COOKIE_EPOCH (60 * NANOSECONDS_PER_SECOND) // a cookie is good in its own and the next

typedef struct RelayPlace {
    NetAddress address;
    int64_t expires;
    int64_t paid_until; // each byte moves it on, and it may be at most a second ahead
} RelayPlace;

typedef struct RelayRoom {
    uint8_t name[ROOM_BYTES];
    RelayPlace places[MAX_PLAYERS];
} RelayRoom;

struct Relay {
    uint8_t secret[CIPHER_KEY_BYTES];
    RelayRoom rooms[RELAY_MAX_GAMES];
};

Relay *relay_create(void)
{
    Relay *relay = memory_alloc(1, sizeof *relay);
    cipher_random(relay->secret, sizeof relay->secret);
    return relay;
}

static bool is_held(const RelayPlace *place, int64_t now)
{
    return now < place->expires;
}

static bool is_in_use(const RelayRoom *room, int64_t now)
{
    return is_held(&room->places[HOST], now) || is_held(&room->places[GUEST], now);
}

// The relay remembers nothing of a cookie, since it can always make it again.
static CipherKey cookie_for(const Relay *relay, NetAddress address, int64_t epoch)
{
    uint8_t bytes[sizeof address.ip + sizeof address.port + sizeof epoch];
    memcpy(bytes, address.ip, sizeof address.ip);
    memcpy(bytes + sizeof address.ip, &address.port, sizeof address.port);
    memcpy(bytes + sizeof address.ip + sizeof address.port, &epoch, sizeof epoch);
    return cipher_derive(relay->secret, sizeof relay->secret, bytes, sizeof bytes);
}

static bool are_neighbours(NetAddress a, NetAddress b)
{
    return memcmp(a.ip, b.ip, address_is_ipv4(a) ? sizeof a.ip : sizeof a.ip / 2) == 0;
}

static RelayRoom *find_room(Relay *relay, const uint8_t *name, int64_t now)
{
    for (RelayRoom *room = relay->rooms; room < relay->rooms + RELAY_MAX_GAMES; room++) {
        if (is_in_use(room, now) && cipher_equal(room->name, name, ROOM_BYTES)) {
            return room;
        }
    }
    return NULL;
}

static RelayRoom *open_room(Relay *relay, const uint8_t *name, NetAddress host, int64_t now)
{
    RelayRoom *vacant = NULL;
    int32_t neighbours = 0;
    for (RelayRoom *room = relay->rooms; room < relay->rooms + RELAY_MAX_GAMES; room++) {
        if (is_in_use(room, now)) {
            neighbours += are_neighbours(room->places[HOST].address, host);
        } else if (!vacant) {
            vacant = room;
        }
    }
    if (!vacant || neighbours >= RELAY_GAMES_AN_ADDRESS) {
        return NULL;
    }
    *vacant = (RelayRoom){0};
    memcpy(vacant->name, name, ROOM_BYTES);
    return vacant;
}

static RelayVerdict seat(Relay *relay, const RelayAsk *ask, NetAddress address, int64_t now)
{
    RelayRoom *room = find_room(relay, ask->room, now);
    room = room || ask->player == GUEST ? room : open_room(relay, ask->room, address, now);
    if (!room) {
        return ask->player == GUEST ? RELAY_NO_HOST : RELAY_FULL;
    }
    RelayPlace *place = &room->places[ask->player];
    if (is_held(place, now) && !address_equals(place->address, address)) {
        return RELAY_TAKEN;
    }
    if (ask->player == GUEST && !is_held(&room->places[HOST], now)) {
        return RELAY_NO_HOST;
    }
    place->address = address;
    place->expires = now + RELAY_SECONDS_WITHOUT_ASKING * NANOSECONDS_PER_SECOND;
    return RELAY_SEATED;
}

static bool answer(Relay *relay, Datagram *datagram, int64_t now)
{
    RelayAsk ask;
    memcpy(&ask, datagram->bytes, sizeof ask);
    if (ask.player >= MAX_PLAYERS || !address_is_single(datagram->address)) {
        return false;
    }
    const CipherKey cookie = cookie_for(relay, datagram->address, now / COOKIE_EPOCH);
    const CipherKey last_cookie = cookie_for(relay, datagram->address, now / COOKIE_EPOCH - 1);
    const bool proved = cipher_equal(ask.cookie, cookie.bytes, COOKIE_BYTES) ||
                        cipher_equal(ask.cookie, last_cookie.bytes, COOKIE_BYTES);
    RelayReply reply = {.kind = DATAGRAM_RELAY_REPLY,
                        (uint8_t)(proved ? seat(relay, &ask, datagram->address, now) : RELAY_ASK_AGAIN)};
    memcpy(reply.room, ask.room, ROOM_BYTES);
    memcpy(reply.cookie, cookie.bytes, COOKIE_BYTES);
    memcpy(datagram->bytes, &reply, sizeof reply);
    datagram->size = sizeof reply;
    return true;
}

static bool charge(RelayPlace *place, size_t size, int64_t now)
{
    const int64_t cost = int_max((int32_t)size, RELAY_LEAST_CHARGE) * NANOSECONDS_PER_SECOND / RELAY_BYTES_A_SECOND;
    const int64_t until = (place->paid_until > now ? place->paid_until : now) + cost;
    const bool affordable = until <= now + NANOSECONDS_PER_SECOND;
    place->paid_until = affordable ? until : place->paid_until;
    return affordable;
}

// An address that has gone from one game to another holds a place in each for a while. The latest counts.
static bool forward(Relay *relay, Datagram *datagram, int64_t now)
{
    RelayPlace *from = NULL;
    const RelayPlace *to = NULL;
    for (RelayRoom *room = relay->rooms; room < relay->rooms + RELAY_MAX_GAMES; room++) {
        for (int32_t player = 0; player < MAX_PLAYERS; player++) {
            RelayPlace *place = &room->places[player];
            if (address_equals(place->address, datagram->address) && (!from || place->expires > from->expires)) {
                from = place;
                to = &room->places[1 - player];
            }
        }
    }
    if (!from || !is_held(from, now) || !is_held(to, now) || !charge(from, datagram->size, now)) {
        return false;
    }
    datagram->address = to->address;
    return true;
}

bool relay_pass(Relay *relay, Datagram *datagram, int64_t now)
{
    const uint8_t kind = datagram->size > 0 ? datagram->bytes[0] : 0;
    if (kind == DATAGRAM_RELAY_ASK && datagram->size == sizeof(RelayAsk)) {
        return answer(relay, datagram, now);
    }
    return (kind == DATAGRAM_HELLO || kind == DATAGRAM_MESSAGE) && forward(relay, datagram, now);
}
