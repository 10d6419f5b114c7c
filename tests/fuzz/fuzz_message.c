// Any bytes are read as what is inside a seal. A message that is accepted is written again as one that reads the same.
#include "fuzz.h"

#include "message.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Message message;
    if (!message_decode(&message, bytes, size)) {
        return 0;
    }
    const ByteWriter first = message_encode(&message);
    const bool read = message_decode(&message, first.bytes, first.size);
    const ByteWriter second = message_encode(&message);
    if (!read || first.size != second.size || memcmp(first.bytes, second.bytes, first.size) != 0) {
        abort();
    }
    free(first.bytes);
    free(second.bytes);
    return 0;
}
