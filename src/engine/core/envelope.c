#include "ionwake/engine/core/envelope.h"

#include "ionwake/engine/core/hash.h"

#include <string.h>

enum { MAGIC_SIZE = 8, VERSION_SIZE = 2, CHECKSUM_SIZE = 8 };

ByteWriter envelope_begin(const FileFormat *format)
{
    ByteWriter writer = {0};
    write_bytes(&writer, format->magic, MAGIC_SIZE);
    write_number(&writer, (uint64_t)format->version, VERSION_SIZE);
    return writer;
}

void envelope_seal(ByteWriter *writer)
{
    write_number(writer, hash_bytes(writer->bytes, writer->size), CHECKSUM_SIZE);
}

EnvelopeState envelope_read_header(ByteReader *reader, const FileFormat *format, int32_t *version, Error *error)
{
    const uint8_t *magic = read_bytes(reader, MAGIC_SIZE);
    if (!magic || memcmp(magic, format->magic, MAGIC_SIZE) != 0) {
        error_set(error, "this is not an Ionwake %s", format->noun);
        return ENVELOPE_DAMAGED;
    }
    *version = (int32_t)read_number(reader, VERSION_SIZE);
    if (*version > format->version) {
        error_set(error, "this %s is from a newer Ionwake (format %d); update to use it", format->noun, *version);
        return ENVELOPE_NEWER;
    }
    return ENVELOPE_GOOD;
}

EnvelopeState envelope_open(ByteReader *reader, const FileFormat *format, int32_t *version, Error *error)
{
    const ByteReader whole = *reader;
    const EnvelopeState state = envelope_read_header(reader, format, version, error);
    if (state != ENVELOPE_GOOD) {
        return state;
    }
    if (reader->failed || reader->size < CHECKSUM_SIZE) {
        error_set(error, "this %s is cut short", format->noun);
        return ENVELOPE_DAMAGED;
    }
    reader->size -= CHECKSUM_SIZE;
    ByteReader tail = {reader->bytes + reader->size, CHECKSUM_SIZE, false};
    if (read_number(&tail, CHECKSUM_SIZE) != hash_bytes(whole.bytes, whole.size - CHECKSUM_SIZE)) {
        error_set(error, "this %s is cut short or damaged: its checksum does not match", format->noun);
        return ENVELOPE_DAMAGED;
    }
    return ENVELOPE_GOOD;
}
