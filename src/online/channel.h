// A sealed channel between two who hold one invitation.
//
// The guest calls with a hello that holds a new public key, and the host answers with its own. The guest's next hello
// names that key, and is admitted. The host then changes its key, so no recorded hello is ever admitted again. From
// there on each message is sealed with a key for its direction, and numbered: one that is not the newest is dropped.
#pragma once

#include "ionwake/engine/core/bytes.h"
#include "ionwake/online/invitation.h"
#include "wire.h"

enum { CALLERS_KEPT = 16, MESSAGE_MAX_BYTES = DATAGRAM_MAX_BYTES - 5 - CIPHER_TAG_BYTES };

// Someone with the invitation whose hello has come. It is remembered so that the same hello is not answered twice.
typedef struct Caller {
    CipherKey key;
    uint32_t number; // of its newest hello
    NetAddress address;
    bool unanswered;
} Caller;

typedef struct Channel {
    bool host;
    CipherKey hello_sending, hello_receiving;
    CipherKeyPair pair;
    uint32_t hellos_sent;
    Caller callers[CALLERS_KEPT]; // a ring
    int32_t next_caller;

    bool keyed; // the rest is set
    CipherKey partner, sending, receiving;
    uint32_t sent, received; // the numbers of the newest messages
    NetAddress address;      // from which the partner was last heard
} Channel;

typedef enum Arrival {
    ARRIVAL_NOTHING,
    ARRIVAL_KEYED,    // a host has admitted a guest, or a guest has its answer
    ARRIVAL_TAKEN,    // the host answers that it has a guest
    ARRIVAL_PROTOCOL, // the host answers in another version of the protocol
    ARRIVAL_MESSAGE,
} Arrival;

typedef struct Plaintext {
    size_t size;
    uint8_t bytes[DATAGRAM_MAX_BYTES];
} Plaintext;

void channel_open(Channel *channel, bool host, const uint8_t *secret);
// A datagram that is not authentic and new changes nothing.
Arrival channel_receive(Channel *channel, const Datagram *datagram, Plaintext *message);
// A guest's hello: to this address until it is keyed, and then to the one that answered.
void channel_call(Channel *channel, NetAddress address, Datagram *datagram);
// A host's hello, if any is owed.
bool channel_answer(Channel *channel, Datagram *datagram);
// It must be keyed.
void channel_seal(Channel *channel, const uint8_t *message, size_t size, Datagram *datagram);
// Makes a host free for another guest.
void channel_dismiss(Channel *channel);
