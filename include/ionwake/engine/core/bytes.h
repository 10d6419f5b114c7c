// Numbers and text to bytes and back, little-endian, for stored files.
//
// A reader never goes past its end: from then on it gives zeros and stays `failed`, so a caller checks once.
#pragma once

#include "ionwake/engine/core/base.h"

// Starts zeroed; free its `bytes`.
typedef struct ByteWriter {
    uint8_t *bytes;
    size_t size, capacity;
} ByteWriter;

typedef struct ByteReader {
    const uint8_t *bytes;
    size_t size; // of what is left
    bool failed;
} ByteReader;

// Stores the value's lowest `size` bytes, which may be up to 8, in a place that has room for them.
void put_number(uint8_t *bytes, uint64_t value, size_t size);

void write_bytes(ByteWriter *writer, const void *bytes, size_t size);
// As put_number has it.
void write_number(ByteWriter *writer, uint64_t value, size_t size);
// A block is a four-byte length and then the bytes. A text is a block without its closing 0.
void write_block(ByteWriter *writer, const void *bytes, size_t size);
void write_text(ByteWriter *writer, const char *text);

// Steps past `size` bytes and returns where they are, without copying them. Null on failure.
const uint8_t *read_bytes(ByteReader *reader, size_t size);
uint64_t read_number(ByteReader *reader, size_t size);
int8_t read_signed_byte(ByteReader *reader);
// A four-byte number, which fails the reader if it is over the limit.
int32_t read_count(ByteReader *reader, int32_t limit);
// Returns where the block's bytes are, and sets *size. On failure, which includes a size over the limit, it is empty.
const char *read_block(ByteReader *reader, int32_t limit, size_t *size);
// Fails the reader if the text does not fit, or has control codes, with which a file could take over a terminal.
void read_text(ByteReader *reader, char *text, size_t capacity);
