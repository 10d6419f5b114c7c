// Pictures in memory, their colours, and rectangles of whole pixels.
#pragma once

#include "ionwake/engine/core/base.h"

// 0xAARRGGBB, with the colour already multiplied by the alpha.
typedef uint32_t Pixel;

// 0xAARRGGBB as an artist writes it: 0x80FF0000 is full red, half clear.
typedef uint32_t Colour;

#define COLOUR_WHITE 0xFFFFFFFFU
#define COLOUR_BLACK 0xFF000000U

typedef struct PixelRect {
    int32_t x, y, width, height;
} PixelRect;

typedef struct Image {
    int32_t width, height;
    Pixel *pixels; // row by row from the top, with no padding
} Image;

static inline Pixel pixel_from_colour(Colour colour)
{
    // Red and blue share a multiplication. (n + n / 256) / 256 divides by 255, and the 0x80 rounds.
    const uint32_t alpha = colour >> 24;
    const uint32_t red_blue = (colour & 0xFF00FF) * alpha + 0x800080;
    const uint32_t green = (colour & 0xFF00) * alpha + 0x8000;
    return alpha << 24 | ((red_blue + (red_blue >> 8 & 0xFF00FF)) >> 8 & 0xFF00FF) |
           ((green + (green >> 8 & 0xFF00)) >> 8 & 0xFF00);
}

Colour colour_from_pixel(Pixel pixel);
// Multiplies the alpha by opacity, 0 to 1. Never returns 0, which sprites and text read as white.
Colour colour_faded(Colour colour, float opacity);
// From a at 0 to b at 1.
Colour colour_mixed(Colour a, Colour b, float amount);

static inline bool pixel_rect_is_empty(PixelRect rect)
{
    return rect.width <= 0 || rect.height <= 0;
}

static inline bool pixel_rect_equal(PixelRect a, PixelRect b)
{
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

// What a and b share, which may be empty.
static inline PixelRect pixel_rect_overlap(PixelRect a, PixelRect b)
{
    const int32_t x = int_max(a.x, b.x);
    const int32_t y = int_max(a.y, b.y);
    return (PixelRect){x, y, int_min(a.x + a.width, b.x + b.width) - x, int_min(a.y + a.height, b.y + b.height) - y};
}

static inline bool pixel_rect_contains(PixelRect outer, PixelRect inner)
{
    return pixel_rect_equal(pixel_rect_overlap(outer, inner), inner);
}

// A clear image.
Image image_create(int32_t width, int32_t height);
void image_free(Image *image);

static inline PixelRect image_rect(const Image *image)
{
    return (PixelRect){0, 0, image->width, image->height};
}

// A copy of a part that lies inside the image.
Image image_cropped(const Image *image, PixelRect part);
// The smallest rectangle around every pixel that is not 0; empty for a clear image.
PixelRect image_visible_rect(const Image *image);

// A part of the image (all of it: image_rect) at another size, by a sharp filter that does not alias at any ratio.
// Pixels outside the part have no say, so frames of a sheet do not bleed, and an opaque part stays opaque.
// No channel of the result exceeds its alpha.
Image image_scaled(const Image *image, PixelRect part, int32_t width, int32_t height);
