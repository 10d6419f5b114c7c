// Any text is read as an invitation. One that is accepted names only single computers, and is written and read alike.
#include "fuzz.h"

#include "ionwake/online/invitation.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    char *text = memcpy(memory_alloc(size + 1, 1), bytes, size);
    Invitation first;
    Invitation second;
    Error error;
    if (invitation_read(&first, text, &error)) {
        const Words words = invitation_words(&first);
        if (!invitation_read(&second, words.text, &error) || strcmp(words.text, invitation_words(&second).text) != 0 ||
            !address_is_single(first.addresses[first.count - 1])) {
            abort();
        }
    }
    free(text);
    return 0;
}
