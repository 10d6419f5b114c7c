// Pictures in memory.
#pragma once

#include "ionwake/engine/base.h"

// 0xAARRGGBB, with the colour already multiplied by the alpha.
typedef uint32_t Pixel;

typedef struct Image {
    int32_t width, height;
    Pixel *pixels; // row by row from the top, with no padding
} Image;

// A clear image.
Image image_create(int32_t width, int32_t height);
void image_free(Image *image);
