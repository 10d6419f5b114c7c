// Models: sprite sheets with their frames and pivot, found by name, and the pixel masks that come from them.
//
// A sheet is a grid of equal cells, filled row by row. Art has two image pixels to a field pixel.
#pragma once

#include "ionwake/engine/core/array.h"
#include "ionwake/engine/geometry/fixed.h"
#include "ionwake/engine/geometry/mask.h"
#include "ionwake/engine/graphics/packed_image.h"
#include "ionwake/engine/text/names.h"

enum { MODEL_PIXELS_PER_FIELD_PIXEL = 2, MODEL_MAX_FRAMES = 256 };

// How a sheet is cut.
typedef struct SheetLayout {
    int32_t frames;
    int32_t columns; // 0: all in one row
    bool has_pivot;  // if not, it is the cell's centre
    Vec2 pivot;      // image pixels within a cell
    bool headings;   // the frames show the sprite turned clockwise in equal steps, starting nose up
} SheetLayout;

typedef struct Model {
    Name name;
    SheetLayout layout; // with columns and pivot filled in
    PackedImage sheet;  // has only its width and height unless the model is filled
    int32_t cell_width, cell_height;
    int32_t number; // its place in its library, plus the library's first number
} Model;

// Starts zeroed.
typedef struct ModelLibrary {
    ARRAY(Model) models;
    NameTable by_name;
    int32_t first_number; // for telling its models from another library's
} ModelLibrary;

// A callback for loading on demand: it is called when the model at `index` in a library is needed but has no pixels
// yet.
typedef struct Filler {
    void (*fill)(void *context, int32_t index);
    void *context;
} Filler;

// Adds a model with no pixels yet. Fails if the layout does not fit a sheet of this size, or the name is taken.
bool model_library_declare(ModelLibrary *library, const char *name, int32_t width, int32_t height, SheetLayout layout,
                           Error *error);
// Gives a declared model its pixels. Fails if the sheet is not of the declared size; takes the sheet either way.
bool model_fill(Model *model, PackedImage sheet, Error *error);
// Frees its pixels, if it has any. It stays declared, and can be filled again.
void model_empty(Model *model);
// Declares a model and fills it at once.
bool model_library_add(ModelLibrary *library, const char *name, Image sheet, SheetLayout layout, Error *error);
// The model's place in library->models, or NOT_FOUND.
int32_t model_library_find(const ModelLibrary *library, const char *name);
void model_library_free(ModelLibrary *library);

static inline bool model_is_filled(const Model *model)
{
    return model->sheet.pixels != NULL;
}

// A new image of one frame's cell.
Image model_frame(const Model *model, int32_t frame);
// The same at another size.
Image model_frame_scaled(const Model *model, int32_t frame, int32_t width, int32_t height);
// A collision mask for each frame. A field pixel is solid where the art over it is at least half opaque.
MaskSet model_masks(const Model *model);
// For a sheet whose layout has `headings`: the frame that points most nearly this way.
int32_t heading_frame(Angle heading, int32_t frames);
