#include "mask_cache.h"

#include "ionwake/engine/core/envelope.h"
#include "ionwake/engine/core/hash.h"
#include "ionwake/engine/core/sparse.h"
#include "ionwake/storage/assets.h"

#include <stdlib.h>

// After the envelope's opening, each entry is a print, and a block with the count of frames and the frames.
static const FileFormat FORMAT = {"IONWAKEM", 1, "cache of masks"};

uint64_t mask_cache_print(const FileData *sheet, const SheetLayout *layout)
{
    const int64_t cut[] = {layout->frames, layout->columns, layout->has_pivot, layout->pivot.x, layout->pivot.y};
    uint64_t print = hash_bytes(sheet->bytes, sheet->size);
    for (int32_t i = 0; i < COUNT_OF(cut); i++) {
        print = hash_add(print, cut[i]);
    }
    return print;
}

// A frame is stored as the bits that differ from the row above, which are few. They go a column of bytes at a time,
// since an outline then stays in one for many rows.
static void write_frame(ByteWriter *writer, const Mask *mask)
{
    const int32_t size = (mask->width + 7) / 8 * mask->height;
    uint8_t *changes = memory_alloc((size_t)size, 1);
    for (int32_t i = 0; i < size; i++) {
        const int32_t x = i / mask->height * 8, y = i % mask->height;
        changes[i] = (uint8_t)(mask_row(mask, x, y) ^ mask_row(mask, x, y - 1));
    }
    const int32_t numbers[] = {mask->width, mask->height, mask->pivot_x, mask->pivot_y};
    for (int32_t i = 0; i < COUNT_OF(numbers); i++) {
        write_number(writer, (uint32_t)numbers[i], 4);
    }
    sparse_write(writer, changes, (size_t)size);
    free(changes);
}

static Mask read_frame(ByteReader *reader)
{
    const int32_t width = int_max(1, read_count(reader, MASK_MAX_SIDE));
    const int32_t height = int_max(1, read_count(reader, MASK_MAX_SIDE));
    Mask mask = mask_create(width, height);
    mask.pivot_x = (int32_t)read_number(reader, 4);
    mask.pivot_y = (int32_t)read_number(reader, 4);
    const int32_t columns = (width + 7) / 8;
    uint8_t *changes = memory_alloc((size_t)columns, (size_t)height);
    sparse_read(reader, changes, (size_t)columns * (size_t)height);
    for (int32_t column = 0; column < columns; column++) {
        uint64_t bits = 0;
        for (int32_t y = 0; y < height; y++) {
            bits ^= changes[column * height + y];
            mask.words[y * mask_words_a_row(width) + column / 8] |= bits << column % 8 * 8;
        }
    }
    free(changes);
    return mask;
}

static bool read_masks(ByteReader *reader, MaskSet *masks)
{
    const int32_t count = read_count(reader, MODEL_MAX_FRAMES);
    *masks = (MaskSet){memory_alloc((size_t)count, sizeof(Mask)), count};
    for (int32_t frame = 0; frame < count; frame++) {
        masks->frames[frame] = read_frame(reader);
    }
    if (reader->failed) {
        mask_set_free(masks);
    }
    return !reader->failed;
}

bool mask_cache_find(const char *assets_folder, uint64_t print, MaskSet *masks)
{
    FileData file;
    Error unread;
    if (!file_read(file_path_join(assets_folder, "masks.dat").text, PACK_MAX_FILE_BYTES, &file, &unread)) {
        return false;
    }
    ByteReader reader = {file.bytes, file.size, false};
    reader.failed = envelope_open(&reader, &FORMAT, &(int32_t){0}, &unread) != ENVELOPE_GOOD;
    bool found = false;
    while (!found && !reader.failed) {
        const bool is_it = read_number(&reader, 8) == print;
        ByteReader entry = {0};
        entry.bytes = (const uint8_t *)read_block(&reader, PACK_MAX_FILE_BYTES, &entry.size);
        found = is_it && read_masks(&entry, masks);
    }
    file_data_free(&file);
    return found;
}

static void write_entry(ByteWriter *writer, uint64_t print, const Model *model)
{
    MaskSet masks = model_masks(model);
    ByteWriter entry = {0};
    write_number(&entry, (uint64_t)masks.count, 4);
    for (int32_t frame = 0; frame < masks.count; frame++) {
        write_frame(&entry, &masks.frames[frame]);
    }
    write_number(writer, print, 8);
    write_block(writer, entry.bytes, entry.size);
    free(entry.bytes);
    mask_set_free(&masks);
}

bool assets_write_mask_cache(const Assets *assets, const char *path, Error *error)
{
    ByteWriter writer = envelope_begin(&FORMAT);
    bool ok = file_may_replace(path, FORMAT.magic, 8, FORMAT.noun, error);
    for (int32_t i = 0; ok && i < assets->models.models.count; i++) {
        const ModelDef *def = &assets->own->models[i];
        FileData sheet = {0};
        ok = !def->needs_masks ||
             file_read(file_path_join(assets->folder.text, def->image).text, PACK_MAX_FILE_BYTES, &sheet, error);
        if (sheet.bytes) {
            write_entry(&writer, mask_cache_print(&sheet, &def->layout), &assets->models.models.items[i]);
        }
        file_data_free(&sheet);
    }
    envelope_seal(&writer);
    ok = ok && file_write(path, writer.bytes, writer.size, error);
    free(writer.bytes);
    return ok;
}
