#include "ionwake/engine/graphics/model.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static bool cut_sheet(Model *model, Error *error)
{
    SheetLayout *layout = &model->layout;
    assert(layout->frames > 0 && layout->frames <= MODEL_MAX_FRAMES);
    layout->columns = layout->columns ? layout->columns : layout->frames;
    const int32_t rows = (layout->frames + layout->columns - 1) / layout->columns;
    if (model->sheet.width % layout->columns != 0 || model->sheet.height % rows != 0) {
        return error_set(error, "an image of %dx%d does not divide into %d columns and %d rows", model->sheet.width,
                         model->sheet.height, layout->columns, rows);
    }
    model->cell_width = model->sheet.width / layout->columns;
    model->cell_height = model->sheet.height / rows;
    const int32_t limit = MASK_MAX_SIDE * MODEL_PIXELS_PER_FIELD_PIXEL;
    if (model->cell_width > limit || model->cell_height > limit) {
        return error_set(error, "a frame of %dx%d is too large; the limit is %d a side", model->cell_width,
                         model->cell_height, limit);
    }
    if (!layout->has_pivot) {
        layout->pivot = vec2_scale(vec2_from_ints(model->cell_width, model->cell_height), FIXED_ONE / 2);
    }
    return true;
}

bool model_library_declare(ModelLibrary *library, const char *name, int32_t width, int32_t height, SheetLayout layout,
                           Error *error)
{
    Model model = {name_from(name),
                   layout,
                   {.width = width, .height = height},
                   .number = library->first_number + library->models.count};
    const bool ok = cut_sheet(&model, error) && (name_table_add(&library->by_name, 0, name, library->models.count) ||
                                                 error_set(error, "there is already a model named \"%s\"", name));
    if (ok) {
        ARRAY_PUSH(library->models, model);
    }
    return ok;
}

bool model_fill(Model *model, PackedImage sheet, Error *error)
{
    assert(!model_is_filled(model));
    if (sheet.width != model->sheet.width || sheet.height != model->sheet.height) {
        packed_image_free(&sheet);
        return error_set(error, "its size has changed");
    }
    model->sheet = sheet;
    return true;
}

void model_empty(Model *model)
{
    const PackedImage size = {.width = model->sheet.width, .height = model->sheet.height};
    packed_image_free(&model->sheet);
    model->sheet = size;
}

bool model_library_add(ModelLibrary *library, const char *name, Image sheet, SheetLayout layout, Error *error)
{
    if (!model_library_declare(library, name, sheet.width, sheet.height, layout, error)) {
        image_free(&sheet);
        return false;
    }
    return model_fill(&library->models.items[library->models.count - 1], packed_image_from(sheet), error);
}

int32_t model_library_find(const ModelLibrary *library, const char *name)
{
    return name_table_find(&library->by_name, 0, name);
}

void model_library_free(ModelLibrary *library)
{
    for (int32_t i = 0; i < library->models.count; i++) {
        packed_image_free(&library->models.items[i].sheet);
    }
    free(library->models.items);
    name_table_free(&library->by_name);
    *library = (ModelLibrary){0};
}

static PixelRect cell_of(const Model *model, int32_t frame)
{
    assert(frame >= 0 && frame < model->layout.frames);
    const int32_t column = frame % model->layout.columns;
    const int32_t row = frame / model->layout.columns;
    return (PixelRect){column * model->cell_width, row * model->cell_height, model->cell_width, model->cell_height};
}

Image model_frame(const Model *model, int32_t frame)
{
    return packed_image_cut(&model->sheet, cell_of(model, frame));
}

Image model_frame_scaled(const Model *model, int32_t frame, int32_t width, int32_t height)
{
    return packed_image_scaled(&model->sheet, cell_of(model, frame), width, height);
}

static Mask frame_mask(const Model *model, int32_t frame)
{
    enum { STEP = MODEL_PIXELS_PER_FIELD_PIXEL };
    const PixelRect cell = cell_of(model, frame);
    Mask mask = mask_create((cell.width + STEP - 1) / STEP, (cell.height + STEP - 1) / STEP);
    mask.pivot_x = fixed_floor(model->layout.pivot.x / STEP);
    mask.pivot_y = fixed_floor(model->layout.pivot.y / STEP);
    Pixel rows[STEP][MASK_MAX_SIDE * STEP];
    for (int32_t y = 0; y < mask.height; y++) {
        for (int32_t v = 0; v < STEP; v++) {
            const int32_t count = y * STEP + v < cell.height ? cell.width : 0;
            packed_image_read(&model->sheet, cell.x, cell.y + int_min(y * STEP + v, cell.height - 1), count, rows[v]);
            memset(rows[v] + count, 0, (size_t)(mask.width * STEP - count) * sizeof(Pixel));
        }
        uint64_t *words = mask.words + (ptrdiff_t)y * mask_words_a_row(mask.width);
        for (int32_t x = 0; x < mask.width; x++) {
            uint32_t alpha = 0;
            for (int32_t i = 0; i < STEP * STEP; i++) {
                alpha += rows[i / STEP][x * STEP + i % STEP] >> 24;
            }
            words[x / 64] |= (uint64_t)(alpha * 2 >= 255 * STEP * STEP) << (x % 64);
        }
    }
    return mask;
}

MaskSet model_masks(const Model *model)
{
    const MaskSet set = {memory_alloc((size_t)model->layout.frames, sizeof(Mask)), model->layout.frames};
    for (int32_t frame = 0; frame < set.count; frame++) {
        set.frames[frame] = frame_mask(model, frame);
    }
    return set;
}

int32_t heading_frame(Angle heading, int32_t frames)
{
    return (int32_t)(((uint64_t)heading * (uint64_t)frames + ANGLE_HALF) >> 32) % frames;
}
