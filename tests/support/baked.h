#pragma once

#include "../../src/engine/graphics/blit_command.h"

// The frame, unturned and in one piece, as a new image that is clear where nothing is drawn.
static inline Image blit_baked(const DrawList *list)
{
    const Image image = image_create(list->width, list->height);
    const Canvas canvas = {image.pixels, image.width, image.height, image.width};
    for (int32_t i = 0; i < list->count; i++) {
        blit_command(canvas, image_rect(&image), &list->commands[list->order[i]], list->pictures);
    }
    return image;
}
