// Writes zips field by field, as the format's specification has them, so that a test can make what any program would.
#pragma once

#include "ionwake/engine/core/bytes.h"

#include <stdlib.h>
#include <string.h>

enum { ZIPPED_ENCRYPTED = 1, ZIPPED_SIZES_FOLLOW = 8, ZIPPED_UTF8 = 0x800 };

typedef struct Zipped {
    const char *name;
    const char *text;         // null is none
    const char *unicode_name; // for Info-ZIP's extra field; may be null
    uint32_t flags, method;
    uint32_t unix_mode;    // 0: it was made on Windows
    uint32_t claimed_size; // 0: the true one
} Zipped;

static inline uint32_t checksum_of(const char *text)
{
    uint32_t sum = UINT32_MAX;
    for (; *text; text++) {
        sum ^= (uint8_t)*text;
        for (int32_t bit = 0; bit < 8; bit++) {
            sum = sum >> 1 ^ (sum & 1 ? 0xEDB88320U : 0);
        }
    }
    return ~sum;
}

static inline void write_sizes(ByteWriter *zip, const Zipped *file, bool are_known)
{
    const char *text = file->text ? file->text : "";
    write_number(zip, are_known ? checksum_of(text) : 0, 4);
    write_number(zip, are_known ? strlen(text) : 0, 4);
    write_number(zip, !are_known ? 0 : file->claimed_size ? file->claimed_size : strlen(text), 4);
}

// One stands before the file's data, and a longer one in the list at the end, where `offset` is that of the first.
static inline void write_header(ByteWriter *zip, const Zipped *file, bool in_list, size_t offset)
{
    write_bytes(zip, in_list ? "PK\1\2" : "PK\3\4", 4);
    if (in_list) {
        write_number(zip, file->unix_mode ? 0x314 : 0x14, 2);
    }
    write_number(zip, 20, 2);
    write_number(zip, file->flags, 2);
    write_number(zip, file->method, 2);
    write_number(zip, 0x5A210000, 4); // the time and the date
    write_sizes(zip, file, in_list || !(file->flags & ZIPPED_SIZES_FOLLOW));
    write_number(zip, strlen(file->name), 2);
    write_number(zip, file->unicode_name ? 9 + strlen(file->unicode_name) : 0, 2);
    if (in_list) {
        write_number(zip, 0, 6);
        write_number(zip, (uint64_t)file->unix_mode << 16, 4);
        write_number(zip, offset, 4);
    }
    write_bytes(zip, file->name, strlen(file->name));
    if (file->unicode_name) {
        write_bytes(zip, "up", 2);
        write_number(zip, 5 + strlen(file->unicode_name), 2);
        write_number(zip, 1, 1);
        write_number(zip, checksum_of(file->name), 4);
        write_bytes(zip, file->unicode_name, strlen(file->unicode_name));
    }
}

// Free its bytes.
static inline ByteWriter zip_of(const Zipped *files, int32_t count)
{
    ByteWriter zip = {0};
    ByteWriter list = {0};
    for (const Zipped *file = files; file < files + count; file++) {
        write_header(&list, file, true, zip.size);
        write_header(&zip, file, false, 0);
        write_bytes(&zip, file->text ? file->text : "", file->text ? strlen(file->text) : 0);
        if (file->flags & ZIPPED_SIZES_FOLLOW) {
            write_bytes(&zip, "PK\7\10", 4);
            write_sizes(&zip, file, true);
        }
    }
    const size_t list_at = zip.size;
    write_bytes(&zip, list.bytes, list.size);
    write_bytes(&zip, "PK\5\6\0\0\0\0", 8);
    write_number(&zip, (uint64_t)count << 16 | (uint64_t)count, 4);
    write_number(&zip, list.size, 4);
    write_number(&zip, list_at, 4);
    write_number(&zip, 0, 2);
    free(list.bytes);
    return zip;
}
