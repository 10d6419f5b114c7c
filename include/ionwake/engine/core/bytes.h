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

void write_bytes(ByteWriter *writer, const void *bytes, size_t size);
// The lowest `size` bytes, up to 8.
void write_number(ByteWriter *writer, uint64_t value, size_t size);
// A four-byte length, then the bytes.
void write_block(ByteWriter *writer, const void *bytes, size_t size);
void write_text(ByteWriter *writer, const char *text);

// Points into the reader's bytes; null on failure.
const uint8_t *read_bytes(ByteReader *reader, size_t size);
uint64_t read_number(ByteReader *reader, size_t size);
// A four-byte number, which fails the reader if it is over the limit.
int32_t read_count(ByteReader *reader, int32_t limit);
// Never null: on failure, an empty block.
const char *read_block(ByteReader *reader, int32_t limit, size_t *size);
// Fails the reader on a text that does not fit, or that has control codes: a stranger's must not reach a terminal.
void read_text(ByteReader *reader, char *text, size_t capacity);
