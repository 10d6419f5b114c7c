#include "ionwake/platform/archive.h"

#include "file_system.h"

#include <zip.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_LIST = 16 << 20,
    UNIX_KIND_SHIFT = 28, // in an entry's attributes
    UNIX_KIND_LINK = 0xA,
};

struct Archive {
    zip_t *zip;
    FILE *file;
    uint64_t size, at;
    int64_t allowance; // of bytes to read. libzip would take gigabytes to list millions of entries
    zip_error_t cause;
};

static zip_int64_t read_some(Archive *archive, void *data, zip_uint64_t length)
{
    archive->allowance -= (int64_t)length;
    const size_t got = archive->allowance < 0 ? 0 : fread(data, 1, (size_t)length, archive->file);
    if (archive->allowance < 0 || ferror(archive->file)) {
        zip_error_set(&archive->cause, ZIP_ER_READ, EIO);
        return -1;
    }
    archive->at += got;
    return (zip_int64_t)got;
}

// How libzip reads the file.
static zip_int64_t serve(void *context, void *data, zip_uint64_t length, zip_source_cmd_t command)
{
    Archive *archive = context;
    switch (command) {
    case ZIP_SOURCE_SUPPORTS:
        return ZIP_SOURCE_SUPPORTS_SEEKABLE;
    case ZIP_SOURCE_READ:
        return read_some(archive, data, length);
    case ZIP_SOURCE_SEEK: {
        const zip_int64_t offset =
            zip_source_seek_compute_offset(archive->at, archive->size, data, length, &archive->cause);
        if (offset < 0 || (uint64_t)offset == archive->at) {
            return offset < 0 ? -1 : 0;
        }
        archive->at = (uint64_t)offset;
        return fseek(archive->file, (long)offset, SEEK_SET);
    }
    case ZIP_SOURCE_TELL:
        return (zip_int64_t)archive->at;
    case ZIP_SOURCE_STAT:
        *(zip_stat_t *)data = (zip_stat_t){.valid = ZIP_STAT_SIZE, .size = archive->size};
        return sizeof(zip_stat_t);
    case ZIP_SOURCE_ERROR:
        return zip_error_to_data(&archive->cause, data, length);
    default: // opening, closing and freeing are archive_open's and archive_close's
        return 0;
    }
}

static bool read_list(Archive *archive, const char *path, Error *error)
{
    zip_error_t cause;
    zip_error_init(&cause);
    zip_source_t *source = zip_source_function_create(serve, archive, &cause);
    archive->allowance = LONGEST_LIST;
    archive->zip = source ? zip_open_from_source(source, ZIP_RDONLY, &cause) : NULL;
    if (!archive->zip) {
        zip_source_free(source);
        error_set(error, "%s: %s", path,
                  archive->allowance < 0 ? "the zip lists far too many files"
                  : zip_error_code_zip(&cause) == ZIP_ER_MULTIDISK
                      ? "is one part of a split zip; zip it again as one file"
                      : "is not a zip, or is damaged or cut short");
    }
    archive->allowance = INT64_MAX;
    zip_error_fini(&cause);
    return archive->zip != NULL;
}

Archive *archive_open(const char *path, size_t limit, Error *error)
{
    Archive *archive = memory_alloc(1, sizeof *archive);
    zip_error_init(&archive->cause);
    archive->file = path_open_to_read(path, limit, &archive->size, error);
    if (!archive->file || !read_list(archive, path, error)) {
        archive_close(archive);
        return NULL;
    }
    return archive;
}

void archive_close(Archive *archive)
{
    if (!archive) {
        return;
    }
    if (archive->zip) {
        zip_discard(archive->zip);
    }
    if (archive->file) {
        (void)fclose(archive->file);
    }
    zip_error_fini(&archive->cause);
    free(archive);
}

int32_t archive_count(const Archive *archive)
{
    return (int32_t)zip_get_num_entries(archive->zip, 0);
}

// Where an entry has a second name in Unicode, libzip gives that in place of the first.
ArchiveEntry archive_entry(const Archive *archive, int32_t index)
{
    zip_stat_t facts;
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    if (zip_stat_index(archive->zip, (zip_uint64_t)index, ZIP_FL_ENC_RAW, &facts) != 0) {
        return (ArchiveEntry){.name = ""};
    }
    (void)zip_file_get_external_attributes(archive->zip, (zip_uint64_t)index, 0, &system, &attributes);
    const char *as_specified = zip_get_name(archive->zip, (zip_uint64_t)index, ZIP_FL_ENC_STRICT);
    return (ArchiveEntry){
        .name = facts.name,
        .is_unicode = as_specified && strcmp(as_specified, facts.name) == 0,
        .size = facts.size,
        .checksum = facts.crc,
        .is_link =
            (system == ZIP_OPSYS_UNIX || system == ZIP_OPSYS_OS_X) && attributes >> UNIX_KIND_SHIFT == UNIX_KIND_LINK,
        .is_encrypted = facts.encryption_method != ZIP_EM_NONE,
        .is_unusual = facts.comp_method != ZIP_CM_STORE && facts.comp_method != ZIP_CM_DEFLATE,
    };
}

bool archive_read(const Archive *archive, int32_t index, const char *name, FileData *data, Error *error)
{
    const size_t size = (size_t)archive_entry(archive, index).size;
    *data = (FileData){memory_alloc(size + 1, 1), size};
    zip_file_t *file = zip_fopen_index(archive->zip, (zip_uint64_t)index, 0);
    uint8_t beyond = 0; // only on coming to the end does libzip compare the checksum
    const bool ok = file && zip_fread(file, data->bytes, size) == (zip_int64_t)size && zip_fread(file, &beyond, 1) == 0;
    if (file) {
        (void)zip_fclose(file);
    }
    if (!ok) {
        file_data_free(data);
    }
    return ok || error_set(error, "%s: is damaged in the zip", name);
}

static bool add_item(zip_t *zip, const ArchiveItem *item)
{
    enum { USUAL_EFFORT = 6 }; // libzip's own choice, 9, takes several times as long to save next to nothing
    zip_source_t *source = zip_source_file(zip, item->path.text, 0, -1);
    const zip_int64_t index = source ? zip_file_add(zip, item->name.text, source, ZIP_FL_ENC_UTF_8) : -1;
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    return zip_set_file_compression(zip, (zip_uint64_t)index,
                                    item->is_compressed_already ? ZIP_CM_STORE : ZIP_CM_DEFLATE, USUAL_EFFORT) == 0;
}

static bool save_buffer(zip_source_t *buffer, const char *path, Error *error)
{
    zip_stat_t facts;
    if (zip_source_stat(buffer, &facts) != 0 || zip_source_open(buffer) != 0) {
        return error_set(error, "%s: %s", path, zip_error_strerror(zip_source_error(buffer)));
    }
    uint8_t *bytes = memory_alloc((size_t)facts.size, 1);
    const zip_int64_t size = zip_source_read(buffer, bytes, facts.size);
    (void)zip_source_close(buffer);
    const bool ok = size >= 0 ? file_write(path, bytes, (size_t)size, error) : path_fail(error, path, EIO);
    free(bytes);
    return ok;
}

bool archive_write(const char *path, const ArchiveItem *items, int32_t count, Error *error)
{
    zip_source_t *buffer = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *zip = buffer ? zip_open_from_source(buffer, ZIP_TRUNCATE, NULL) : NULL;
    if (!zip) {
        zip_source_free(buffer);
        return path_fail(error, path, ENOMEM);
    }
    zip_source_keep(buffer); // or it would go with the zip
    int32_t added = 0;
    while (added < count && add_item(zip, &items[added])) {
        added++;
    }
    bool ok = added == count && zip_close(zip) == 0;
    if (!ok) {
        error_set(error, "%s: %s", added < count ? items[added].path.text : path, zip_strerror(zip));
        zip_discard(zip);
    }
    ok = ok && save_buffer(buffer, path, error);
    zip_source_free(buffer);
    return ok;
}
