// An invitation: where a host may be found, and the secret without which it answers nobody. As text it is one word to
// paste, such as IONWAKE-04XK7-....
#pragma once

#include "ionwake/platform/network.h"

enum { SECRET_BYTES = 16, INVITATION_ADDRESSES = 4 };

typedef struct Invitation {
    uint8_t secret[SECRET_BYTES];
    bool relayed; // its one address is a relay's
    int32_t count;
    NetAddress addresses[INVITATION_ADDRESSES];
} Invitation;

Words invitation_words(const Invitation *invitation);
// Finds one anywhere in the text, whatever a chat program has done to its case, spaces, lines and punctuation. The
// error is one of a few fixed phrases, which can be translated.
bool invitation_read(Invitation *invitation, const char *text, Error *error);
// Puts the address first, as when a router has given one. The last gives way if there is no room.
void invitation_add(Invitation *invitation, NetAddress address);
