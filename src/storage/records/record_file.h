// What the files of scores and of progress have in common.
#pragma once

#include "ionwake/engine/core/envelope.h"
#include "ionwake/storage/records.h"

typedef struct RecordFile {
    const char *file;
    FileFormat format;
    void (*write)(ByteWriter *writer, const void *records);
    // Adds what it reads to the records, as far as the reader has not failed.
    void (*merge)(ByteReader *reader, void *records);
} RecordFile;

ByteWriter record_file_encode(const RecordFile *kind, const void *records);
EnvelopeState record_file_decode(const RecordFile *kind, void *records, ByteReader reader, Error *error);
bool record_file_load(const RecordFile *kind, void *records, const char *folder, Error *error);
bool record_file_save(const RecordFile *kind, void *records, const char *folder, Error *error);

void write_league(ByteWriter *writer, const League *league);
void read_league(ByteReader *reader, League *league);
int league_compare(const League *a, const League *b);

static inline int compare_numbers(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

// The first that is not 0, of some comparisons.
#define IN_ORDER_OF(...) first_difference((const int[]){__VA_ARGS__}, sizeof((const int[]){__VA_ARGS__}) / sizeof(int))
int first_difference(const int *orders, size_t count);
