// Loading and saving, as the file of scores and the file of progress both do it.
#pragma once

#include "ionwake/engine/core/envelope.h"
#include "ionwake/storage/records.h"

// One kind of file. Its functions' `records` are a Scores or a PlayerProgress.
typedef struct RecordFile {
    const char *name; // in the user folder
    FileFormat format;
    // The length of the longest list that writing them would store.
    int32_t (*count)(const void *records);
    void (*write)(ByteWriter *writer, const void *records);
    // Merges into the records all that it reads before the reader fails.
    void (*read)(ByteReader *reader, int32_t version, void *records);
} RecordFile;

extern const RecordFile SCORE_FILE, PROGRESS_FILE;

ByteWriter record_file_encode(const RecordFile *kind, const void *records);
EnvelopeState record_file_decode(const RecordFile *kind, void *records, ByteReader reader, Error *error);
bool record_file_load(const RecordFile *kind, void *records, const char *folder, Error *error);
bool record_file_save(const RecordFile *kind, void *records, const char *folder, Error *error);

// leagues.c
// Format 1 has packs' old names, which this turns into shared names (see pack_names.h).
Name read_pack_name(ByteReader *reader, int32_t version);
League read_league(ByteReader *reader, int32_t version);
void write_league(ByteWriter *writer, const League *league);
// Leagues that differ only in their dates stand together, the earliest first.
int league_compare(const League *a, const League *b);
