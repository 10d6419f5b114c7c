// Each figure is a function from a pixel's centre to how far inside the shape it lies, which gives smooth edges free.
#include "figures.h"

#include "ionwake/engine/core/hash.h"

#include <math.h>

static const float DIAGONAL = 0.70710678f;

typedef struct Outline {
    Figure figure;
    float width, height, unit; // window pixels
    float share;               // of an arc
} Outline;

// Unlike fminf, it compiles to one instruction.
static float lesser(float a, float b)
{
    return a < b ? a : b;
}

static float inside_box(const Outline *outline, float x, float y)
{
    return lesser(lesser(x, outline->width - x), lesser(y, outline->height - y));
}

static float inside_plate(const Outline *outline, float x, float y)
{
    const float cut = lesser(14 * outline->unit, outline->height / 3);
    const float top_right = (outline->width - x + y - cut) * DIAGONAL;
    const float bottom_left = (x + outline->height - y - cut) * DIAGONAL;
    return lesser(inside_box(outline, x, y), lesser(top_right, bottom_left));
}

// Five points, one of them up. Each half of a point is folded on to the first, where one line bounds it.
static float inside_star(float radius, float across, float down)
{
    const float turn = fabsf(remainderf(atan2f(across, -down), TAU / 5));
    const float distance = sqrtf(across * across + down * down);
    return 0.36f * (radius - distance * cosf(turn)) - 0.93f * distance * sinf(turn);
}

static float inside(const Outline *outline, float x, float y)
{
    const float across = x - outline->width / 2;
    const float down = y - outline->height / 2;
    const float from_rim = outline->width / 2 - sqrtf(across * across + down * down);
    const float hair = (outline->unit > 1 ? outline->unit : 1) / 2;
    const float stroke = outline->width / 14;
    switch (outline->figure) {
    case FIGURE_PLATE:
        return inside_plate(outline, x, y);
    case FIGURE_PLATE_EDGE:
        return hair - fabsf(inside_plate(outline, x, y) - hair);
    case FIGURE_CELL:
        return lesser(inside_box(outline, x, y),
                      outline->width / 2 - outline->height * 0.15f - fabsf(across + down * 0.3f));
    case FIGURE_DIAMOND:
        return (outline->width / 2 - fabsf(across) - fabsf(down)) * DIAGONAL;
    case FIGURE_LEFT:
    case FIGURE_RIGHT:
        return lesser(inside_box(outline, x, y), ((outline->figure == FIGURE_LEFT ? x : outline->width - x) *
                                                      outline->height / outline->width / 2 -
                                                  fabsf(down)) *
                                                     DIAGONAL);
    case FIGURE_CIRCLE:
        return hair - fabsf(from_rim - hair);
    case FIGURE_NOUGHT:
        return stroke - fabsf(from_rim - stroke);
    case FIGURE_CROSS:
        return lesser(stroke - fabsf(fabsf(across) - fabsf(down)) * DIAGONAL,
                      outline->width * 0.58f - (fabsf(across) + fabsf(down)) * DIAGONAL);
    case FIGURE_COIN:
        return from_rim;
    case FIGURE_STAR:
        return inside_star(outline->width / 2, across, down);
    case FIGURE_ARC:
        break;
    }
    const bool reached = 0.5f - atan2f(across, down) / TAU <= outline->share;
    return reached ? 3 * hair - fabsf(from_rim - 3 * hair) : -1;
}

// A cell is glossy: its lower part is a shade darker. A coin's face slopes away from the light, and its rim towards it.
static Colour shade_at(const Outline *outline, int32_t x, int32_t y)
{
    if (outline->figure != FIGURE_COIN) {
        return outline->figure == FIGURE_CELL && (float)y * 5 >= outline->height * 2 ? 0xFFC8C8C8U : COLOUR_WHITE;
    }
    const float along = (float)(x + y) / (outline->width + outline->height);
    const float face = unit_clamp(inside(outline, (float)x + 0.5f, (float)y + 0.5f) - outline->width / 14);
    return colour_mixed(COLOUR_WHITE, 0xFF585858U,
                        along * (1 - face) + unit_clamp(1.5f * along - 0.45f) * 0.7f * face + 0.08f * face);
}

// Plates are large, and nearly all one colour. In them, `inside` changes by at most 1 from one pixel to the next, so it
// tells how many pixels are sure to be the same.
static Image rasterise(const Outline *outline)
{
    const bool is_plate = outline->figure == FIGURE_PLATE || outline->figure == FIGURE_PLATE_EDGE;
    const Image image = image_create((int32_t)outline->width, (int32_t)outline->height);
    for (int32_t y = 0; y < image.height; y++) {
        for (int32_t x = 0; x < image.width;) {
            const float depth = inside(outline, (float)x + 0.5f, (float)y + 0.5f);
            const float cover = unit_clamp(depth + 0.5f);
            const Pixel pixel = cover > 0 ? pixel_from_colour(colour_faded(shade_at(outline, x, y), cover)) : 0;
            const int32_t end = int_min(x + (is_plate ? int_max(1, (int32_t)fabsf(depth)) : 1), image.width);
            while (x < end) {
                image.pixels[y * image.width + x++] = pixel;
            }
        }
    }
    return image;
}

Sprite figure_sprite(const Painter *painter, Figure figure, float width, float height, int32_t detail)
{
    const PixelRect size = painter_rect(painter, 0, 0, width, height);
    const uint64_t shape =
        (uint64_t)figure << 48 | (uint64_t)detail << 32 | (uint64_t)size.width << 16 | (uint64_t)size.height;
    PictureId *picture =
        art_slot(painter->art, art_key(ART_FIGURE, hash_add(hash_scramble(shape), (int64_t)(painter->unit * 65536))));
    if (!*picture && art_affords(painter->art, size.width, size.height)) {
        const Outline outline = {figure, (float)size.width, (float)size.height, painter->unit, (float)detail / 100};
        *picture = picture_add(painter->art->pictures, rasterise(&outline), 0, 0);
    }
    return (Sprite){.picture = *picture};
}

void paint_figure(const Painter *painter, Figure figure, float x, float y, float width, float height, Colour colour)
{
    paint_sprite(painter, figure_sprite(painter, figure, width, height, 0), x, y, colour);
}
