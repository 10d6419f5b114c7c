#include "record_file.h"

#include "../user_lock.h"

#include <stdlib.h>

// Enough for RECORDS_MAX_COUNT of the longest records.
enum { MAX_FILE_BYTES = 48 << 20 };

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
    kind->read(&reader, version, records);
    if (reader.failed || reader.size > 0) {
        error_set(error, "this %s is damaged: its parts do not fit together", kind->format.noun);
        return ENVELOPE_DAMAGED;
    }
    return ENVELOPE_GOOD;
}

// A file that is not there has null bytes, and nothing wrong with it.
static EnvelopeState merge_file(const RecordFile *kind, void *records, const char *path, FileData file, Error *error)
{
    Error cause;
    const EnvelopeState state =
        file.bytes ? record_file_decode(kind, records, (ByteReader){file.bytes, file.size, false}, &cause)
                   : ENVELOPE_GOOD;
    if (state != ENVELOPE_GOOD) {
        error_set(error, "%s: %s%s", path, cause.text,
                  state == ENVELOPE_DAMAGED ? "; it will be kept under another name" : "");
    }
    return state;
}

bool record_file_load(const RecordFile *kind, void *records, const char *folder, Error *error)
{
    FileData file;
    const bool ok = user_file_read(folder, kind->name, MAX_FILE_BYTES, &file, error) &&
                    merge_file(kind, records, file_path_join(folder, kind->name).text, file, error) == ENVELOPE_GOOD;
    file_data_free(&file);
    return ok;
}

static bool write_file(const RecordFile *kind, const void *records, const char *path, Error *error)
{
    if (kind->count(records) > RECORDS_MAX_COUNT) {
        return error_set(error, "%s: is full; the limit is %d entries. Move it elsewhere to begin a new one", path,
                         RECORDS_MAX_COUNT);
    }
    const ByteWriter writer = record_file_encode(kind, records);
    const bool ok = file_write(path, writer.bytes, writer.size, error);
    free(writer.bytes);
    return ok;
}

// The damaged file is copied and not renamed, because it may be a link or read-only.
static bool write_over_damaged(const RecordFile *kind, const void *records, const char *folder, FileData damaged,
                               Error *error)
{
    const FilePath copy = file_path_join(folder, words_format("%s.damaged-%s", kind->name, stamp_now().text).text);
    if (!file_write(copy.text, damaged.bytes, damaged.size, error)) {
        return false;
    }
    const bool ok = write_file(kind, records, file_path_join(folder, kind->name).text, error);
    if (!ok) {
        Error unread;
        (void)file_remove(copy.text, &unread);
    }
    return ok;
}

static bool save_locked(const RecordFile *kind, void *records, const char *folder, Error *error)
{
    const FilePath path = file_path_join(folder, kind->name);
    FileData file = {0};
    if (file_is_there(path.text) && !file_read(path.text, MAX_FILE_BYTES, &file, error)) {
        return false;
    }
    const EnvelopeState state = merge_file(kind, records, path.text, file, error);
    const bool ok = (state == ENVELOPE_GOOD && write_file(kind, records, path.text, error)) ||
                    (state == ENVELOPE_DAMAGED && write_over_damaged(kind, records, folder, file, error));
    file_data_free(&file);
    return ok;
}

bool record_file_save(const RecordFile *kind, void *records, const char *folder, Error *error)
{
    FileLock *lock = user_lock(folder, error);
    const bool ok = lock && save_locked(kind, records, folder, error);
    file_unlock(lock);
    return ok;
}
