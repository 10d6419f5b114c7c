// Every colour type and depth that PNG has, plain and interlaced, with and without transparency. The files are written
// here from the specification, so that the expected pixels owe nothing to a decoder.
#include "ionwake/platform/png.h"
#include "support/test.h"

enum { GREY = 0, RGB = 2, INDEXED = 3, GREY_ALPHA = 4, RGBA = 6 };
enum { WIDTH = 11, HEIGHT = 9 }; // odd, so that rows end within a byte and need padding in memory

typedef enum Transparency { OPAQUE_ONLY, ONE_CLEAR_COLOUR, ALPHA_IN_PALETTE } Transparency;

typedef struct PngKind {
    int32_t type, depth;
    Transparency transparency;
    bool interlaced;
} PngKind;

typedef struct PngBytes {
    uint8_t bytes[4096];
    size_t size;
} PngBytes;

static void put(PngBytes *out, uint32_t value, int32_t bytes)
{
    for (int32_t i = bytes - 1; i >= 0; i--) {
        out->bytes[out->size++] = (uint8_t)(value >> 8 * i);
    }
}

static void put_chunk(PngBytes *out, const char *name, const PngBytes *data)
{
    put(out, (uint32_t)data->size, 4);
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < 4 + data->size; i++) {
        const uint8_t byte = i < 4 ? (uint8_t)name[i] : data->bytes[i - 4];
        put(out, byte, 1);
        crc ^= byte;
        for (int32_t bit = 0; bit < 8; bit++) {
            crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320 : 0);
        }
    }
    put(out, ~crc, 4);
}

static int32_t channels_of(PngKind kind)
{
    return kind.type == RGBA ? 4 : kind.type == RGB ? 3 : kind.type == GREY_ALPHA ? 2 : 1;
}

// The picture is made of a few colours in turn. Colour 1 is the clear one, where there is such. The two bytes of a
// 16-bit sample differ, but by too little to matter whether a decoder rounds to 8 bits or cuts.
static uint32_t sample(PngKind kind, int32_t colour, int32_t channel)
{
    const uint32_t value = (uint32_t)(colour * 37 + channel * 70) & 255;
    return kind.depth == 16 ? value << 8 | (value ^ 3) : value & ((1u << kind.depth) - 1);
}

static int32_t colour_at(int32_t x, int32_t y)
{
    return (x + 2 * y) % 7;
}

// Every second entry repeats the one before it, so that a clear entry has an opaque twin.
static Colour palette_entry(PngKind kind, uint32_t index)
{
    const uint32_t alpha = kind.transparency == ALPHA_IN_PALETTE                                  ? index * 51 & 255
                           : kind.transparency == ONE_CLEAR_COLOUR && index == sample(kind, 1, 0) ? 0
                                                                                                  : 255;
    return alpha << 24 | ((index / 2 + 1) * 0x1F3B57 & 0xFFFFFF);
}

static Colour expected_colour(PngKind kind, int32_t colour)
{
    if (kind.type == INDEXED) {
        return palette_entry(kind, sample(kind, colour, 0));
    }
    uint32_t levels[4] = {0};
    bool is_key = kind.transparency == ONE_CLEAR_COLOUR;
    const int32_t channels = channels_of(kind);
    for (int32_t i = 0; i < channels; i++) {
        const uint32_t value = sample(kind, colour, i);
        levels[i] = kind.depth == 16 ? value >> 8 : value * 255 / ((1u << kind.depth) - 1);
        is_key &= value == sample(kind, 1, i);
    }
    const uint32_t alpha = is_key ? 0 : channels % 2 == 0 ? levels[channels - 1] : 255;
    return alpha << 24 | (channels < 3 ? levels[0] * 0x010101 : levels[0] << 16 | levels[1] << 8 | levels[2]);
}

static void put_row(PngBytes *out, PngKind kind, int32_t y, int32_t first_x, int32_t step)
{
    put(out, 0, 1); // no filter
    size_t bit = 8 * out->size;
    for (int32_t x = first_x; x < WIDTH; x += step) {
        for (int32_t channel = 0; channel < channels_of(kind); channel++) {
            for (int32_t i = kind.depth - 1; i >= 0; i--, bit++) {
                out->bytes[bit / 8] |= (uint8_t)((sample(kind, colour_at(x, y), channel) >> i & 1) << (7 - bit % 8));
            }
        }
    }
    out->size = (bit + 7) / 8;
}

// A zlib stream of one block that is not compressed.
static PngBytes pixel_data(PngKind kind)
{
    static const struct {
        int32_t x, y, across, down;
    } passes[] = {{0, 0, 1, 1}, {0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8},
                  {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
    PngBytes rows = {0};
    for (int32_t pass = kind.interlaced; pass < (kind.interlaced ? 8 : 1); pass++) {
        for (int32_t y = passes[pass].y; y < HEIGHT; y += passes[pass].down) {
            put_row(&rows, kind, y, passes[pass].x, passes[pass].across);
        }
    }
    const uint8_t low = (uint8_t)rows.size, high = (uint8_t)(rows.size >> 8);
    PngBytes out = {{0x78, 0x01, 0x01, low, high, (uint8_t)~low, (uint8_t)~high}, 7};
    uint32_t sum = 1, sum_of_sums = 0;
    for (size_t i = 0; i < rows.size; i++) {
        put(&out, rows.bytes[i], 1);
        sum = (sum + rows.bytes[i]) % 65521;
        sum_of_sums = (sum_of_sums + sum) % 65521;
    }
    put(&out, sum_of_sums << 16 | sum, 4);
    return out;
}

static PngBytes png_of(PngKind kind)
{
    PngBytes file = {{0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'}, 8};
    const PngBytes header = {
        {0, 0, 0, WIDTH, 0, 0, 0, HEIGHT, (uint8_t)kind.depth, (uint8_t)kind.type, 0, 0, kind.interlaced}, 13};
    put_chunk(&file, "IHDR", &header);
    PngBytes palette = {0}, clear = {0};
    for (uint32_t i = 0; kind.type == INDEXED && i < 1u << kind.depth; i++) {
        put(&palette, palette_entry(kind, i), 3);
        put(&clear, palette_entry(kind, i) >> 24, 1);
    }
    for (int32_t i = 0; kind.type != INDEXED && i < channels_of(kind); i++) {
        put(&clear, sample(kind, 1, i), 2);
    }
    if (kind.type == INDEXED) {
        put_chunk(&file, "PLTE", &palette);
    }
    if (kind.transparency != OPAQUE_ONLY) {
        put_chunk(&file, "tRNS", &clear);
    }
    const PngBytes data = pixel_data(kind);
    put_chunk(&file, "IDAT", &data);
    put_chunk(&file, "IEND", &(PngBytes){0});
    return file;
}

static bool decodes_one_way(PngKind kind, bool by_packed)
{
    const PngBytes file = png_of(kind);
    Image image = {0};
    PackedImage packed;
    Error error;
    if (!(by_packed ? png_decode_packed(file.bytes, file.size, "made.png", &packed, &error)
                    : png_decode(file.bytes, file.size, "made.png", &image, &error))) {
        fail_msg("%s", error.text);
    } else if (by_packed) {
        image = packed_image_cut(&packed, (PixelRect){0, 0, packed.width, packed.height});
        packed_image_free(&packed);
    }
    bool right = image.width == WIDTH && image.height == HEIGHT;
    for (int32_t i = 0; right && i < WIDTH * HEIGHT; i++) {
        const Pixel expected = pixel_from_colour(expected_colour(kind, colour_at(i % WIDTH, i / WIDTH)));
        right = image.pixels[i] == expected;
        if (!right) {
            print_error("type %d, depth %d, transparency %d, interlaced %d: pixel %d is %08X, not %08X\n", kind.type,
                        kind.depth, (int)kind.transparency, kind.interlaced, i, image.pixels[i], expected);
        }
    }
    image_free(&image);
    return right;
}

static bool decodes_rightly(PngKind kind)
{
    return decodes_one_way(kind, false) && decodes_one_way(kind, true);
}

TEST(every_kind_of_png_decodes_to_the_colours_that_it_holds)
{
    static const struct {
        int32_t type, least_depth, most_depth;
        Transparency last;
    } types[] = {{GREY, 1, 16, ONE_CLEAR_COLOUR},
                 {RGB, 8, 16, ONE_CLEAR_COLOUR},
                 {INDEXED, 1, 8, ALPHA_IN_PALETTE},
                 {GREY_ALPHA, 8, 16, OPAQUE_ONLY},
                 {RGBA, 8, 16, OPAQUE_ONLY}};
    int32_t right = 0;
    for (int32_t i = 0; i < COUNT_OF(types); i++) {
        for (int32_t depth = types[i].least_depth; depth <= types[i].most_depth; depth *= 2) {
            for (int32_t transparency = 0; transparency <= (int32_t)types[i].last; transparency++) {
                right += decodes_rightly((PngKind){types[i].type, depth, (Transparency)transparency, false});
                right += decodes_rightly((PngKind){types[i].type, depth, (Transparency)transparency, true});
            }
        }
    }
    assert_int_equal(right, 2 * (5 * 2 + 2 * 2 + 4 * 3 + 2 + 2));
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_kind_of_png_decodes_to_the_colours_that_it_holds)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
