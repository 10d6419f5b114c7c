#include "ionwake/engine/image.h"

#include <stdlib.h>

Image image_create(int32_t width, int32_t height)
{
    return (Image){width, height, memory_alloc((size_t)width * (size_t)height, sizeof(Pixel))};
}

void image_free(Image *image)
{
    free(image->pixels);
    *image = (Image){0};
}
