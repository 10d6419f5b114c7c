#include "ionwake/platform/png.h"

#include "ionwake/platform/files.h"

#include <SDL.h>
#include <SDL_image.h>

#include <stdlib.h>
#include <string.h>

enum {
    MAX_FILE_SIZE = 128 << 20,
    // Places in a file's header chunk, which comes first.
    HEADER_NAME_AT = 12,
    DEPTH_AT = 24, // the bits of a sample
    COLOUR_TYPE_AT = 25,
    HEADER_CHECKSUM_AT = 29,
    HEADER_END = 33,
};

// The signature, then the length and name of the header chunk, whose first fields are the width and the height.
static const uint8_t OPENING[] = {0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n', 0, 0, 0, 13, 'I', 'H', 'D', 'R'};

static unsigned long read_big_endian(const uint8_t *bytes)
{
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

// The contents of the first whole chunk of this name, or null if there is none with at least `least` bytes.
static const uint8_t *find_chunk(const uint8_t *bytes, size_t size, const char *name, size_t least)
{
    enum { SIGNATURE = 8, FRAME = 12 }; // a chunk's length, name and checksum
    for (size_t at = SIGNATURE; size - at >= FRAME; at += FRAME + read_big_endian(bytes + at)) {
        if (read_big_endian(bytes + at) > size - at - FRAME) {
            return NULL;
        }
        if (memcmp(bytes + at + 4, name, 4) == 0) {
            return read_big_endian(bytes + at) >= least ? bytes + at + 8 : NULL;
        }
    }
    return NULL;
}

static bool read_size(const uint8_t *bytes, size_t size, const char *name, int32_t *width, int32_t *height,
                      Error *error)
{
    if (size < sizeof OPENING + 8 || memcmp(bytes, OPENING, sizeof OPENING) != 0) {
        return error_set(error, "%s: is not a PNG image", name);
    }
    const unsigned long across = read_big_endian(bytes + sizeof OPENING);
    const unsigned long down = read_big_endian(bytes + sizeof OPENING + 4);
    if (across > PNG_MAX_SIDE || down > PNG_MAX_SIDE) {
        return error_set(error, "%s: is %lux%lu pixels; the limit is %d a side", name, across, down, PNG_MAX_SIDE);
    }
    *width = (int32_t)across;
    *height = (int32_t)down;
    return true;
}

bool png_measure(const void *file, size_t size, const char *name, int32_t *width, int32_t *height, Error *error)
{
    if (!read_size(file, size, name, width, height, error)) {
        return false;
    }
    if (size > MAX_FILE_SIZE) {
        return error_set(error, "%s: is larger than the limit of %d bytes", name, MAX_FILE_SIZE);
    }
    // SDL_image takes no notice of a short read, and can loop for ever on a file that is cut off.
    return find_chunk(file, size, "IEND", 0) || error_set(error, "%s: is cut short", name);
}

bool png_measure_file(const char *path, int32_t *width, int32_t *height, Error *error)
{
    FileData header;
    const bool ok = file_read_start(path, HEADER_END, &header, error) &&
                    read_size(header.bytes, header.size, path, width, height, error) &&
                    (header.size == HEADER_END || error_set(error, "%s: is cut short", path));
    file_data_free(&header);
    return ok;
}

// In whatever format SDL_image chooses; null on failure.
static SDL_Surface *load_surface(const uint8_t *bytes, size_t size)
{
    static SDL_SpinLock starting; // SDL_image would start itself, but two threads must not both be the first
    SDL_AtomicLock(&starting);
    IMG_Init(IMG_INIT_PNG);
    SDL_AtomicUnlock(&starting);
    return IMG_LoadTyped_RW(SDL_RWFromConstMem(bytes, (int)size), 1, "PNG");
}

// SDL2_image 2.6 with libpng gives a grey picture that has a transparent colour as a byte of grey and a byte of alpha,
// but labels those as 16-bit colour.
static SDL_Surface *from_grey_and_alpha(const SDL_Surface *decoded)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, decoded->w, decoded->h, 32, SDL_PIXELFORMAT_ARGB8888);
    Colour *colour = surface ? surface->pixels : NULL;
    for (int y = 0; surface && y < decoded->h; y++) {
        const uint8_t *pair = (const uint8_t *)decoded->pixels + (ptrdiff_t)y * decoded->pitch;
        for (int x = 0; x < decoded->w; x++, pair += 2) {
            *colour++ = (Colour)pair[1] << 24 | pair[0] * 0x010101u;
        }
    }
    return surface;
}

// Of 16-bit RGB it keeps the pixels' high bytes, but the transparent colour's low ones.
static void mend_colour_key(SDL_Surface *decoded, const uint8_t *bytes, size_t size)
{
    const uint8_t *key = bytes[DEPTH_AT] == 16 && SDL_HasColorKey(decoded) ? find_chunk(bytes, size, "tRNS", 6) : NULL;
    if (key) {
        SDL_SetColorKey(decoded, SDL_TRUE, SDL_MapRGB(decoded->format, key[0], key[2], key[4]));
    }
}

// As ARGB; null on failure.
static SDL_Surface *decode_surface(const uint8_t *bytes, size_t size)
{
    SDL_Surface *decoded = load_surface(bytes, size);
    if (!decoded) {
        return NULL;
    }
    mend_colour_key(decoded, bytes, size);
    SDL_Surface *surface = decoded->format->BytesPerPixel == 2
                               ? from_grey_and_alpha(decoded)
                               : SDL_ConvertSurfaceFormat(decoded, SDL_PIXELFORMAT_ARGB8888, 0);
    SDL_FreeSurface(decoded);
    return surface;
}

bool png_decode(const void *bytes, size_t size, const char *name, Image *image, Error *error)
{
    *image = (Image){0};
    int32_t width = 0;
    int32_t height = 0;
    if (!png_measure(bytes, size, name, &width, &height, error)) {
        return false;
    }
    SDL_Surface *surface = decode_surface(bytes, size);
    if (!surface) {
        return error_set(error, "%s: is a damaged PNG image (%s)", name, SDL_GetError());
    }
    *image = image_create(surface->w, surface->h);
    const Colour *colours = surface->pixels; // rows of 32-bit pixels have no padding
    for (int32_t i = 0, count = image->width * image->height; i < count; i++) {
        image->pixels[i] = pixel_from_colour(colours[i]);
    }
    SDL_FreeSurface(surface);
    return true;
}

bool png_load(const char *path, Image *image, Error *error)
{
    *image = (Image){0};
    FileData file;
    const bool ok =
        file_read(path, MAX_FILE_SIZE, &file, error) && png_decode(file.bytes, file.size, path, image, error);
    file_data_free(&file);
    return ok;
}

static size_t chunk_size(const uint8_t *contents)
{
    return contents ? read_big_endian(contents - 8) : 0;
}

// SDL_image spreads a palette with alpha over four bytes a pixel. So it is given the same data as a grey picture, whose
// shades are then the indices. Null if the file is of another kind, or damaged.
static SDL_Surface *load_indices(const uint8_t *bytes, size_t size)
{
    enum { GREY = 0, WITH_PALETTE = 3 };
    const uint8_t *data = find_chunk(bytes, size, "IDAT", 0);
    if (!data || bytes[DEPTH_AT] != 8 || bytes[COLOUR_TYPE_AT] != WITH_PALETTE) {
        return NULL;
    }
    const size_t rest = (size_t)(bytes + size - (data - 8));
    uint8_t *grey = memcpy(memory_alloc(HEADER_END + rest, 1), bytes, HEADER_END);
    memcpy(grey + HEADER_END, data - 8, rest);
    grey[COLOUR_TYPE_AT] = GREY;
    const uint32_t checksum = SDL_SwapBE32(SDL_crc32(0, grey + HEADER_NAME_AT, HEADER_CHECKSUM_AT - HEADER_NAME_AT));
    memcpy(grey + HEADER_CHECKSUM_AT, &checksum, sizeof checksum);
    SDL_Surface *surface = load_surface(grey, HEADER_END + rest);
    free(grey);
    return surface;
}

static bool decode_with_palette(const uint8_t *bytes, size_t size, PackedImage *packed)
{
    const uint8_t *colours = find_chunk(bytes, size, "PLTE", 3);
    const uint8_t *alphas = find_chunk(bytes, size, "tRNS", 0);
    SDL_Surface *surface = colours ? load_indices(bytes, size) : NULL;
    const bool ok = surface && surface->format->BitsPerPixel == 8;
    if (ok) {
        Pixel palette[PALETTE_SIZE] = {0};
        for (size_t i = 0; i < PALETTE_SIZE && i < chunk_size(colours) / 3; i++) {
            const Colour alpha = i < chunk_size(alphas) ? alphas[i] : 255;
            const uint8_t *rgb = colours + 3 * i;
            palette[i] = pixel_from_colour(alpha << 24 | (Colour)(rgb[0] << 16 | rgb[1] << 8 | rgb[2]));
        }
        *packed = packed_image_from_indices(surface->w, surface->h, surface->pixels, surface->pitch, palette);
    }
    SDL_FreeSurface(surface);
    return ok;
}

bool png_decode_packed(const void *bytes, size_t size, const char *name, PackedImage *packed, Error *error)
{
    *packed = (PackedImage){0};
    Image image = {0};
    const bool ok = png_measure(bytes, size, name, &(int32_t){0}, &(int32_t){0}, error) &&
                    (decode_with_palette(bytes, size, packed) || png_decode(bytes, size, name, &image, error));
    if (image.pixels) {
        *packed = packed_image_from(image);
    }
    return ok;
}

bool png_load_packed(const char *path, PackedImage *packed, Error *error)
{
    *packed = (PackedImage){0};
    FileData file;
    const bool ok =
        file_read(path, MAX_FILE_SIZE, &file, error) && png_decode_packed(file.bytes, file.size, path, packed, error);
    file_data_free(&file);
    return ok;
}

// Returns the size of the PNG, or 0.
static size_t encode(const Image *image, uint8_t *bytes, size_t capacity)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, image->width, image->height, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_RWops *stream = surface ? SDL_RWFromMem(bytes, (int)capacity) : NULL;
    size_t size = 0;
    if (stream) {
        Colour *colours = surface->pixels;
        for (int32_t i = 0; i < image->width * image->height; i++) {
            colours[i] = colour_from_pixel(image->pixels[i]);
        }
        size = IMG_SavePNG_RW(surface, stream, 0) == 0 ? (size_t)SDL_RWtell(stream) : 0;
        SDL_RWclose(stream);
    }
    SDL_FreeSurface(surface);
    return size;
}

bool png_save(const char *path, const Image *image, Error *error)
{
    if (int_min(image->width, image->height) < 1 || int_max(image->width, image->height) > PNG_MAX_SIDE) {
        return error_set(error, "%s: cannot save an image of %dx%d pixels", path, image->width, image->height);
    }
    // Room for pixels that do not compress at all, a filter byte a row, and the chunks around them.
    const size_t capacity = (size_t)image->width * (size_t)image->height * 5 + (size_t)image->height + 4096;
    uint8_t *bytes = memory_alloc(capacity, 1);
    const size_t size = encode(image, bytes, capacity);
    const bool ok = size > 0 ? file_write(path, bytes, size, error) : error_set(error, "%s: %s", path, SDL_GetError());
    free(bytes);
    return ok;
}
