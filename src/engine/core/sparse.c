#include "ionwake/engine/core/sparse.h"

#include <string.h>

enum {
    LONGEST_RUN = UINT8_MAX,
    FEWEST_ZEROS = 3, // that are worth two more counts
};

static const uint8_t ZEROS[8];

static size_t count_zeros(const uint8_t *bytes, size_t size)
{
    size_t count = 0;
    while (size - count >= sizeof ZEROS && memcmp(bytes + count, ZEROS, sizeof ZEROS) == 0) {
        count += sizeof ZEROS;
    }
    while (count < size && bytes[count] == 0) {
        count++;
    }
    return count;
}

static size_t count_others(const uint8_t *bytes, size_t size)
{
    for (const uint8_t *zero = memchr(bytes, 0, size); zero;) {
        const size_t count = (size_t)(zero - bytes);
        if (size - count >= FEWEST_ZEROS && memcmp(zero, ZEROS, FEWEST_ZEROS) == 0) {
            return count;
        }
        zero = memchr(zero + 1, 0, size - count - 1);
    }
    return size;
}

static size_t at_most_a_run(size_t size)
{
    return size < LONGEST_RUN ? size : LONGEST_RUN;
}

void sparse_write(ByteWriter *writer, const void *bytes, size_t size)
{
    for (const uint8_t *from = bytes; size > 0;) {
        const size_t zeros = count_zeros(from, at_most_a_run(size));
        const size_t others = count_others(from + zeros, at_most_a_run(size - zeros));
        write_bytes(writer, (uint8_t[]){(uint8_t)zeros, (uint8_t)others}, 2);
        write_bytes(writer, from + zeros, others);
        from += zeros + others;
        size -= zeros + others;
    }
}

void sparse_read(ByteReader *reader, void *bytes, size_t size)
{
    uint8_t *to = memset(bytes, 0, size);
    while (size > 0) {
        const uint8_t *counts = read_bytes(reader, 2);
        const uint8_t *others = counts ? read_bytes(reader, counts[1]) : NULL;
        if (!others || (size_t)counts[0] + counts[1] > size) {
            reader->failed = true;
            return;
        }
        memcpy(to + counts[0], others, counts[1]);
        to += counts[0] + counts[1];
        size -= (size_t)counts[0] + counts[1];
    }
}
