#include "channel.h"

#include <assert.h>

enum { PROTOCOL_VERSION = 1, MESSAGE_HEAD = 5, HELLO_HEAD = 1 + CIPHER_NONCE_BYTES };

// It is all bytes, and is sealed as it is. Every version of the protocol keeps this layout, so as to refuse the others.
typedef struct Hello {
    uint8_t version, taken;
    uint8_t number[4];
    CipherKey own;
    CipherKey other; // zeros until it is known
} Hello;

enum { HELLO_BYTES = HELLO_HEAD + sizeof(Hello) + CIPHER_TAG_BYTES };

static uint32_t get_number(const uint8_t *bytes)
{
    return (uint32_t)read_number(&(ByteReader){bytes, 4, false}, 4);
}

static bool keys_equal(const CipherKey *a, const CipherKey *b)
{
    return cipher_equal(a, b, sizeof *a);
}

void channel_open(Channel *channel, bool host, const uint8_t *secret)
{
    const CipherKey hosts = cipher_derive(secret, SECRET_BYTES, "host", 4);
    const CipherKey guests = cipher_derive(secret, SECRET_BYTES, "guest", 5);
    *channel = (Channel){
        .host = host,
        .hello_sending = host ? hosts : guests,
        .hello_receiving = host ? guests : hosts,
        .pair = cipher_new_pair(),
    };
}

static void seal_hello(Channel *channel, const CipherKey *other, NetAddress address, Datagram *datagram)
{
    Hello hello = {PROTOCOL_VERSION, channel->host && channel->keyed, .own = channel->pair.public_key, *other};
    put_number(hello.number, ++channel->hellos_sent, 4);
    datagram->address = address;
    datagram->size = HELLO_BYTES;
    datagram->bytes[0] = DATAGRAM_HELLO;
    cipher_random(datagram->bytes + 1, CIPHER_NONCE_BYTES);
    cipher_seal(datagram->bytes + HELLO_HEAD, (const uint8_t *)&hello, sizeof hello, datagram->bytes + 1,
                &channel->hello_sending);
}

void channel_call(Channel *channel, NetAddress address, Datagram *datagram)
{
    seal_hello(channel, &channel->partner, channel->keyed ? channel->address : address, datagram);
}

bool channel_answer(Channel *channel, Datagram *datagram)
{
    for (Caller *caller = channel->callers; caller < channel->callers + CALLERS_KEPT; caller++) {
        const bool admitted = channel->keyed && keys_equal(&caller->key, &channel->partner);
        if (caller->unanswered && !admitted) {
            caller->unanswered = false;
            seal_hello(channel, &caller->key, caller->address, datagram);
            return true;
        }
        caller->unanswered = false;
    }
    return false;
}

// Returns null if the hello is not the newest from its sender.
static Caller *note_caller(Channel *channel, const Hello *hello, NetAddress address)
{
    Caller *caller = channel->callers;
    while (caller < channel->callers + CALLERS_KEPT && !keys_equal(&caller->key, &hello->own)) {
        caller++;
    }
    if (caller == channel->callers + CALLERS_KEPT) {
        caller = &channel->callers[channel->next_caller];
        channel->next_caller = (channel->next_caller + 1) % CALLERS_KEPT;
    } else if (get_number(hello->number) <= caller->number) {
        return NULL;
    }
    *caller = (Caller){hello->own, get_number(hello->number), address, false};
    return caller;
}

static bool take_keys(Channel *channel, const CipherKey *partner, NetAddress address)
{
    channel->keyed = cipher_exchange(&channel->pair, partner, channel->host, &channel->receiving, &channel->sending);
    channel->partner = *partner;
    channel->address = address;
    channel->received = 0;
    return channel->keyed;
}

static Arrival receive_hello(Channel *channel, const Datagram *datagram)
{
    Hello hello;
    if (datagram->size != HELLO_BYTES ||
        !cipher_open((uint8_t *)&hello, datagram->bytes + HELLO_HEAD, HELLO_BYTES - HELLO_HEAD, datagram->bytes + 1,
                     &channel->hello_receiving)) {
        return ARRIVAL_NOTHING;
    }
    const bool names_us = keys_equal(&hello.other, &channel->pair.public_key);
    const bool awaited = channel->host || (names_us && channel->received == 0);
    Caller *caller = awaited ? note_caller(channel, &hello, datagram->address) : NULL;
    if (!caller) {
        return ARRIVAL_NOTHING;
    }
    if (!channel->host) {
        return hello.version != PROTOCOL_VERSION                   ? ARRIVAL_PROTOCOL
               : hello.taken                                       ? ARRIVAL_TAKEN
               : take_keys(channel, &hello.own, datagram->address) ? ARRIVAL_KEYED
                                                                   : ARRIVAL_NOTHING;
    }
    if (!channel->keyed && names_us && hello.version == PROTOCOL_VERSION &&
        take_keys(channel, &hello.own, datagram->address)) {
        channel->pair = cipher_new_pair();
        return ARRIVAL_KEYED;
    }
    caller->unanswered = true;
    return ARRIVAL_NOTHING;
}

Arrival channel_receive(Channel *channel, const Datagram *datagram, Plaintext *message)
{
    if (datagram->size < MESSAGE_HEAD + CIPHER_TAG_BYTES) {
        return ARRIVAL_NOTHING;
    }
    if (datagram->bytes[0] == DATAGRAM_HELLO) {
        return receive_hello(channel, datagram);
    }
    const uint32_t number = get_number(datagram->bytes + 1);
    uint8_t nonce[CIPHER_NONCE_BYTES] = {0};
    put_number(nonce, number, 4);
    if (datagram->bytes[0] != DATAGRAM_MESSAGE || !channel->keyed || number <= channel->received ||
        !cipher_open(message->bytes, datagram->bytes + MESSAGE_HEAD, datagram->size - MESSAGE_HEAD, nonce,
                     &channel->receiving)) {
        return ARRIVAL_NOTHING;
    }
    message->size = datagram->size - MESSAGE_HEAD - CIPHER_TAG_BYTES;
    channel->received = number;
    channel->address = datagram->address;
    return ARRIVAL_MESSAGE;
}

// The number is the nonce. It never starts again, and at sixty a second lasts for two years.
void channel_seal(Channel *channel, const uint8_t *message, size_t size, Datagram *datagram)
{
    assert(channel->keyed && size <= MESSAGE_MAX_BYTES);
    uint8_t nonce[CIPHER_NONCE_BYTES] = {0};
    put_number(nonce, ++channel->sent, 4);
    datagram->address = channel->address;
    datagram->size = MESSAGE_HEAD + size + CIPHER_TAG_BYTES;
    datagram->bytes[0] = DATAGRAM_MESSAGE;
    put_number(datagram->bytes + 1, channel->sent, 4);
    cipher_seal(datagram->bytes + MESSAGE_HEAD, message, size, nonce, &channel->sending);
}

void channel_dismiss(Channel *channel)
{
    channel->keyed = false;
}
