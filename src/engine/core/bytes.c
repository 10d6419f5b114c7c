#include "ionwake/engine/core/bytes.h"

#include <string.h>

void write_bytes(ByteWriter *writer, const void *bytes, size_t size)
{
    if (size == 0) {
        return;
    }
    if (writer->size + size > writer->capacity) {
        writer->capacity = (writer->size + size) * 2;
        writer->bytes = memory_resize(writer->bytes, writer->capacity, 1);
    }
    memcpy(writer->bytes + writer->size, bytes, size);
    writer->size += size;
}

void put_number(uint8_t *bytes, uint64_t value, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        bytes[i] = (uint8_t)(value >> (8 * i));
    }
}

void write_number(ByteWriter *writer, uint64_t value, size_t size)
{
    uint8_t bytes[8];
    put_number(bytes, value, sizeof bytes);
    write_bytes(writer, bytes, size);
}

void write_block(ByteWriter *writer, const void *bytes, size_t size)
{
    write_number(writer, size, 4);
    write_bytes(writer, bytes, size);
}

const uint8_t *read_bytes(ByteReader *reader, size_t size)
{
    if (reader->failed || size > reader->size) {
        reader->failed = true;
        return NULL;
    }
    const uint8_t *bytes = reader->bytes;
    reader->bytes += size;
    reader->size -= size;
    return bytes;
}

uint64_t read_number(ByteReader *reader, size_t size)
{
    const uint8_t *bytes = read_bytes(reader, size);
    uint64_t value = 0;
    for (size_t i = 0; bytes && i < size; i++) {
        value |= (uint64_t)bytes[i] << (8 * i);
    }
    return value;
}

int8_t read_signed_byte(ByteReader *reader)
{
    return (int8_t)((int32_t)(read_number(reader, 1) ^ 0x80) - 0x80);
}

int32_t read_count(ByteReader *reader, int32_t limit)
{
    const uint64_t count = read_number(reader, 4);
    reader->failed |= count > (uint64_t)limit;
    return reader->failed ? 0 : (int32_t)count;
}

const char *read_block(ByteReader *reader, int32_t limit, size_t *size)
{
    const size_t length = (size_t)read_count(reader, limit);
    const uint8_t *bytes = read_bytes(reader, length);
    *size = bytes ? length : 0;
    return bytes ? (const char *)bytes : "";
}

void write_text(ByteWriter *writer, const char *text)
{
    write_block(writer, text, strlen(text));
}

void read_text(ByteReader *reader, char *text, size_t capacity)
{
    size_t size = 0;
    const char *bytes = read_block(reader, (int32_t)capacity - 1, &size);
    for (size_t i = 0; i < size; i++) {
        reader->failed |= (uint8_t)bytes[i] < ' ';
    }
    memcpy(text, bytes, size);
    text[size] = '\0';
}
