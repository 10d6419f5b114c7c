// PNG is png.c's. SDL_image decodes JPEG, with libjpeg or with stb_image as it was built; this reads the headers first,
// so that every build accepts the same files.
#include "ionwake/platform/image_file.h"

#include "ionwake/platform/png.h"

#include <SDL.h>
#include <SDL_image.h>

#include <string.h>

enum {
    MARKER_BASELINE = 0xC0, // this and the next fifteen begin a frame, but for the three named below
    MARKER_PROGRESSIVE = 0xC2,
    MARKER_HUFFMAN = 0xC4,
    MARKER_RESERVED = 0xC8,
    MARKER_ARITHMETIC = 0xCC,
    MARKER_RESTART = 0xD0, // this and the next seven
    MARKER_END = 0xD9,
    MARKER_SCAN = 0xDA,
    MARKER_EXIF = 0xE1,
    MOST_SCANS = 100, // each is a pass over the whole picture; encoders make about ten
    TAG_ORIENTATION = 0x112,
};

typedef struct JpegFacts {
    int32_t width, height; // as stored
    int32_t orientation;   // as Exif numbers it: 1 is upright, and from 5 on rows become columns; 0 if there is none
    int32_t frames, scans;
    bool is_unusual; // arithmetic, lossless or of 12 bits
    bool is_whole;
} JpegFacts;

static uint32_t number_at(const uint8_t *bytes, int32_t size, bool big_endian)
{
    uint32_t number = 0;
    for (int32_t i = 0; i < size; i++) {
        number = number << 8 | bytes[big_endian ? i : size - 1 - i];
    }
    return number;
}

// Exif is a TIFF file: a byte order, the place of a table, and there a count and rows of a tag and a value.
static int32_t exif_orientation(const uint8_t *tiff, size_t size)
{
    enum { HEADER = 8, ROW = 12, VALUE_AT = 8 };
    const bool big = size >= HEADER && tiff[0] == 'M';
    const size_t table = size >= HEADER ? number_at(tiff + 4, 4, big) : size;
    const size_t rows = table < size && size - table >= 2 ? number_at(tiff + table, 2, big) : 0;
    for (size_t row = 0, at = table + 2; row < rows && size - at >= ROW; row++, at += ROW) {
        const uint32_t value = number_at(tiff + at + VALUE_AT, 2, big);
        if (number_at(tiff + at, 2, big) == TAG_ORIENTATION && value <= 8) {
            return (int32_t)value;
        }
    }
    return 0;
}

static void read_segment(JpegFacts *facts, int32_t marker, const uint8_t *data, size_t size)
{
    static const char EXIF[6] = "Exif";
    const bool begins_frame = (marker & 0xF0) == MARKER_BASELINE && marker != MARKER_HUFFMAN &&
                              marker != MARKER_RESERVED && marker != MARKER_ARITHMETIC;
    if (begins_frame && size >= 5) {
        facts->frames++;
        facts->is_unusual = marker > MARKER_PROGRESSIVE || data[0] != 8;
        facts->height = (int32_t)number_at(data + 1, 2, true);
        facts->width = (int32_t)number_at(data + 3, 2, true);
    } else if (marker == MARKER_EXIF && facts->orientation == 0 && size >= sizeof EXIF &&
               memcmp(data, EXIF, sizeof EXIF) == 0) {
        facts->orientation = exif_orientation(data + sizeof EXIF, size - sizeof EXIF);
    }
    facts->scans += marker == MARKER_SCAN;
}

// A marker is 0xFF and a code; most are followed by a length. Among a scan's data, 0xFF is followed by 0.
static JpegFacts read_jpeg(const FileData *file)
{
    JpegFacts facts = {0};
    for (size_t at = 2; at + 1 < file->size && !facts.is_whole; at++) {
        const uint8_t *here = file->bytes + at;
        if (here[0] != 0xFF || here[1] < MARKER_BASELINE || here[1] == 0xFF || (here[1] & 0xF8) == MARKER_RESTART) {
            continue;
        }
        facts.is_whole = here[1] == MARKER_END;
        const size_t length = file->size - at >= 4 ? number_at(here + 2, 2, true) : 0;
        if (facts.is_whole || length < 2 || length > file->size - at - 2) {
            break;
        }
        read_segment(&facts, here[1], here + 4, length - 2);
        at += 1 + length;
    }
    return facts;
}

static bool begins_with(const FileData *file, const char *magic)
{
    return file->size >= strlen(magic) && memcmp(file->bytes, magic, strlen(magic)) == 0;
}

static bool is_jpeg(const FileData *file)
{
    return begins_with(file, "\xFF\xD8\xFF");
}

static bool check_jpeg(const JpegFacts *facts, const char *name, Error *error)
{
    if (!facts->is_whole) {
        return error_set(error, "%s: is cut short", name);
    }
    if (facts->frames != 1 || facts->scans == 0 || int_min(facts->width, facts->height) == 0) {
        return error_set(error, "%s: is a damaged JPEG image", name);
    }
    if (facts->is_unusual || facts->scans > MOST_SCANS) {
        return error_set(error, "%s: is a rare kind of JPEG; save it as an ordinary or a progressive one", name);
    }
    return int_max(facts->width, facts->height) <= PNG_MAX_SIDE ||
           error_set(error, "%s: is %dx%d pixels; the limit is %d a side", name, facts->width, facts->height,
                     PNG_MAX_SIDE);
}

static bool is_on_its_side(const JpegFacts *facts)
{
    return facts->orientation >= 5;
}

bool image_file_measure(const FileData *file, const char *name, int32_t *width, int32_t *height, Error *error)
{
    if (!is_jpeg(file)) {
        return begins_with(file, "\x89PNG")
                   ? png_measure(file->bytes, file->size, name, width, height, error)
                   : error_set(error, "%s: is not a PNG or JPEG image; save it as one of those", name);
    }
    const JpegFacts facts = read_jpeg(file);
    *width = is_on_its_side(&facts) ? facts.height : facts.width;
    *height = is_on_its_side(&facts) ? facts.width : facts.height;
    return check_jpeg(&facts, name, error);
}

// libjpeg leaves a picture for printing as its four inks, each inverted. stb_image gives grey as a palette.
static Pixel pixel_at(const uint8_t *bytes, int32_t size)
{
    if (size == 4) {
        return COLOUR_BLACK | bytes[0] * bytes[3] / 255U << 16 | bytes[1] * bytes[3] / 255U << 8 |
               bytes[2] * bytes[3] / 255U;
    }
    return COLOUR_BLACK | (size == 1 ? bytes[0] * 0x010101U : (Pixel)(bytes[0] << 16 | bytes[1] << 8 | bytes[2]));
}

static Image upright(const SDL_Surface *surface, const JpegFacts *facts)
{
    const bool last_column_first = BIT(facts->orientation) & (BIT(2) | BIT(3) | BIT(7) | BIT(8));
    const bool last_row_first = BIT(facts->orientation) & (BIT(3) | BIT(4) | BIT(6) | BIT(7));
    const bool sideways = is_on_its_side(facts);
    const int32_t size = surface->format->BytesPerPixel;
    const Image image = image_create(sideways ? surface->h : surface->w, sideways ? surface->w : surface->h);
    for (int32_t y = 0; y < surface->h; y++) {
        const uint8_t *bytes = (const uint8_t *)surface->pixels + (ptrdiff_t)y * surface->pitch;
        const int32_t row = last_row_first ? surface->h - 1 - y : y;
        for (int32_t x = 0; x < surface->w; x++, bytes += size) {
            const int32_t column = last_column_first ? surface->w - 1 - x : x;
            image.pixels[sideways ? column * image.width + row : row * image.width + column] = pixel_at(bytes, size);
        }
    }
    return image;
}

bool image_file_decode(const FileData *file, const char *name, Image *image, Error *error)
{
    if (!is_jpeg(file)) {
        return png_decode(file->bytes, file->size, name, image, error);
    }
    *image = (Image){0};
    const JpegFacts facts = read_jpeg(file);
    if (!check_jpeg(&facts, name, error)) {
        return false;
    }
    SDL_RWops *reader = SDL_RWFromConstMem(file->bytes, (int)file->size);
    SDL_Surface *surface = IMG_LoadJPG_RW(reader);
    SDL_FreeRW(reader);
    if (!surface) {
        return error_set(error, "%s: is a damaged JPEG image (%s)", name, SDL_GetError());
    }
    *image = upright(surface, &facts);
    SDL_FreeSurface(surface);
    return true;
}
