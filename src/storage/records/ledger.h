// What the files of scores and of progress have in common.
#pragma once

#include "ionwake/engine/envelope.h"
#include "ionwake/storage/records.h"

typedef struct Ledger {
    const char *file;
    FileFormat format;
    void (*write)(ByteWriter *writer, const void *records);
    // Adds what it reads to the records, as far as the reader has not failed.
    void (*merge)(ByteReader *reader, void *records);
} Ledger;

ByteWriter ledger_encode(const Ledger *ledger, const void *records);
EnvelopeState ledger_decode(const Ledger *ledger, void *records, ByteReader reader, Error *error);
bool ledger_load(const Ledger *ledger, void *records, const char *folder, Error *error);
bool ledger_save(const Ledger *ledger, void *records, const char *folder, Error *error);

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
