// The system's search for a name cannot be called off, and may take half a minute. So each has a thread that nobody
// waits for, and whichever of that and the caller is the last to be done with the lookup frees it.
#include "ionwake/platform/network.h"

#include "thread_start.h"

#include <stdlib.h>

struct AddressLookup {
    SDL_atomic_t users; // 2 until the thread has finished or the caller has ended it
    Words text;
    bool found;
    NetAddress address;
    Error error;
};

void address_lookup_end(AddressLookup *lookup)
{
    if (lookup && SDL_AtomicDecRef(&lookup->users)) {
        free(lookup);
    }
}

static int look_up(void *data)
{
    AddressLookup *lookup = data;
    lookup->found = address_find(&lookup->address, lookup->text.text, &lookup->error);
    address_lookup_end(lookup);
    return 0;
}

AddressLookup *address_lookup_begin(const char *text)
{
    AddressLookup *lookup = memory_alloc(1, sizeof *lookup);
    lookup->text = words_format("%s", text);
    SDL_AtomicSet(&lookup->users, 2);
    SDL_Thread *thread = thread_start(look_up, "lookup", lookup);
    if (thread) {
        SDL_DetachThread(thread);
    } else {
        lookup->found = address_find(&lookup->address, text, &lookup->error);
        SDL_AtomicSet(&lookup->users, 1);
    }
    return lookup;
}

bool address_lookup_is_done(AddressLookup *lookup)
{
    return SDL_AtomicGet(&lookup->users) == 1;
}

bool address_lookup_result(const AddressLookup *lookup, NetAddress *address, Error *error)
{
    *address = lookup->address;
    *error = lookup->error;
    return lookup->found;
}
