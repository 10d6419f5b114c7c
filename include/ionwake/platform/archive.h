// Zip files: listing one, reading a file of it into memory, and writing one. Nothing is ever unpacked on to a disk, and
// the names in a zip are only text to this module.
#pragma once

#include "ionwake/platform/files.h"

// What a zip begins with, unless it is empty.
#define ARCHIVE_MAGIC "PK\3\4"

typedef struct Archive Archive;

typedef struct ArchiveEntry {
    const char *name; // good until the archive is closed
    bool is_unicode;  // if not, the zip does not say what the name's bytes mean
    uint64_t size;    // unpacked
    uint32_t checksum;
    bool is_link, is_encrypted;
    bool is_unusual; // it is neither stored nor deflated, which are all that every build can read
} ArchiveEntry;

// Reads the list of entries. Refuses a file of more than `limit` bytes, or with a list of more than 16 MiB. Null on
// failure.
Archive *archive_open(const char *path, size_t limit, Error *error);
// Does nothing with null.
void archive_close(Archive *archive);

int32_t archive_count(const Archive *archive);
ArchiveEntry archive_entry(const Archive *archive, int32_t index);
// Takes the entry's `size` in memory, so look at that first. Fails if it unpacks to anything but what the list says.
// `name` only begins the error.
bool archive_read(const Archive *archive, int32_t index, const char *name, FileData *data, Error *error);

// A file to put in a zip.
typedef struct ArchiveItem {
    FilePath name; // in the zip, in UTF-8
    FilePath path; // on the disk
    bool is_compressed_already;
} ArchiveItem;

// Saves the zip as file_write does.
bool archive_write(const char *path, const ArchiveItem *items, int32_t count, Error *error);
