#include "record_file.h"

#include "../user_lock.h"

#include <stdlib.h>
#include <string.h>

ByteWriter record_file_encode(const RecordFile *kind, const void *records)
{
    ByteWriter writer = envelope_begin(&kind->format);
    kind->write(&writer, records);
    envelope_seal(&writer);
    return writer;
}

EnvelopeState record_file_decode(const RecordFile *kind, void *records, ByteReader reader, Error *error)
{
    int32_t version = 0;
    const EnvelopeState state = envelope_open(&reader, &kind->format, &version, error);
    if (state != ENVELOPE_GOOD) {
        return state;
    }
    kind->merge(&reader, records);
    if (reader.failed || reader.size > 0) {
        error_set(error, "this %s is damaged: its parts do not fit together", kind->format.noun);
        return ENVELOPE_DAMAGED;
    }
    return ENVELOPE_GOOD;
}

// Takes the file, and frees it.
static EnvelopeState merge_file(const RecordFile *kind, void *records, const char *path, FileData *file, Error *error)
{
    Error cause;
    const EnvelopeState state =
        file->bytes ? record_file_decode(kind, records, (ByteReader){file->bytes, file->size, false}, &cause)
                    : ENVELOPE_GOOD;
    if (state != ENVELOPE_GOOD) {
        error_set(error, "%s: %s%s", path, cause.text,
                  state == ENVELOPE_DAMAGED ? "; it will be kept under another name" : "");
    }
    file_data_free(file);
    return state;
}

bool record_file_load(const RecordFile *kind, void *records, const char *folder, Error *error)
{
    FileData file;
    return user_file_read(folder, kind->file, RECORDS_MAX_BYTES, &file, error) &&
           merge_file(kind, records, file_path_join(folder, kind->file).text, &file, error) == ENVELOPE_GOOD;
}

static bool save_locked(const RecordFile *kind, void *records, const char *folder, Error *error)
{
    const FilePath path = file_path_join(folder, kind->file);
    FileData file = {0};
    if (file_is_there(path.text) && !file_read(path.text, RECORDS_MAX_BYTES, &file, error)) {
        return false;
    }
    const EnvelopeState state = merge_file(kind, records, path.text, &file, error);
    const FilePath aside = file_path_join(folder, words_format("%s.damaged-%s", kind->file, stamp_now().text).text);
    if (state == ENVELOPE_NEWER || (state == ENVELOPE_DAMAGED && !file_rename(path.text, aside.text, error))) {
        return false;
    }
    const ByteWriter writer = record_file_encode(kind, records);
    const bool ok = file_write(path.text, writer.bytes, writer.size, error);
    free(writer.bytes);
    return ok;
}

bool record_file_save(const RecordFile *kind, void *records, const char *folder, Error *error)
{
    FileLock *lock = user_lock(folder, error);
    const bool ok = lock && save_locked(kind, records, folder, error);
    file_unlock(lock);
    return ok;
}

void write_league(ByteWriter *writer, const League *league)
{
    write_text(writer, league->pack.text);
    write_text(writer, league->difficulty.text);
    write_text(writer, league->ship.text);
}

void read_league(ByteReader *reader, League *league)
{
    read_text(reader, league->pack.text, sizeof(Name));
    read_text(reader, league->difficulty.text, sizeof(Name));
    read_text(reader, league->ship.text, sizeof(Name));
}

int league_compare(const League *a, const League *b)
{
    return IN_ORDER_OF(strcmp(a->pack.text, b->pack.text), strcmp(a->difficulty.text, b->difficulty.text),
                       strcmp(a->ship.text, b->ship.text));
}

int first_difference(const int *orders, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (orders[i] != 0) {
            return orders[i];
        }
    }
    return 0;
}
