#include "ionwake/platform/typeface.h"

#include <SDL.h>
#include <SDL_ttf.h>

#include <stdlib.h>

enum { MAX_FILE_SIZE = 64 << 20, FIRST_SIZE = 16 };

struct Typeface {
    FileData file; // the font reads from this for as long as it is open
    TTF_Font *font;
    int32_t size;
};

Typeface *typeface_open(const char *path, Error *error)
{
    FileData file;
    return file_read(path, MAX_FILE_SIZE, &file, error) ? typeface_from_data(file, path, error) : NULL;
}

Typeface *typeface_from_data(FileData file, const char *name, Error *error)
{
    if (TTF_Init() != 0) {
        error_set(error, "%s: %s", name, SDL_GetError());
        file_data_free(&file);
        return NULL;
    }
    Typeface *typeface = memory_alloc(1, sizeof *typeface);
    *typeface = (Typeface){.file = file, .size = FIRST_SIZE};
    typeface->font = TTF_OpenFontRW(SDL_RWFromConstMem(file.bytes, (int)file.size), 1, FIRST_SIZE);
    if (!typeface->font) {
        error_set(error, "%s: is not a font that can be read", name);
        typeface_close(typeface);
        return NULL;
    }
    TTF_SetFontHinting(typeface->font, TTF_HINTING_LIGHT); // crisp tops and bottoms, and the designer's widths
    return typeface;
}

void typeface_close(Typeface *typeface)
{
    if (typeface) {
        TTF_CloseFont(typeface->font);
        TTF_Quit();
        file_data_free(&typeface->file);
        free(typeface);
    }
}

bool typeface_has(const Typeface *typeface, uint32_t code_point)
{
    return TTF_GlyphIsProvided32(typeface->font, code_point) != 0;
}

static Image white_image(const SDL_Surface *surface)
{
    Image image = image_create(surface->w, surface->h);
    for (int32_t y = 0; y < image.height; y++) {
        const Colour *row = (const Colour *)surface->pixels + y * (surface->pitch / 4);
        for (int32_t x = 0; x < image.width; x++) {
            image.pixels[y * image.width + x] = (row[x] >> 24) * 0x01010101U;
        }
    }
    return image;
}

static GlyphImage rasterise(void *context, uint32_t code_point, int32_t size)
{
    Typeface *typeface = context;
    if (size != typeface->size && TTF_SetFontSize(typeface->font, size) == 0) {
        typeface->size = size;
    }
    int left = 0, top = 0, advance = 0;
    TTF_GlyphMetrics32(typeface->font, code_point, &left, NULL, NULL, &top, &advance);
    // SDL_ttf draws a whole line's height, and moves a glyph that would stick out to the left or above.
    GlyphImage glyph = {
        .left = int_min(left, 0), .top = -int_max(top, TTF_FontAscent(typeface->font)), .advance = (float)advance};
    SDL_Surface *surface = TTF_RenderGlyph32_Blended(typeface->font, code_point, (SDL_Color){255, 255, 255, 255});
    if (surface) { // there is none for a glyph of no width
        glyph.image = white_image(surface);
        SDL_FreeSurface(surface);
    }
    return glyph;
}

Rasteriser typeface_rasteriser(Typeface *typeface)
{
    return (Rasteriser){rasterise, typeface};
}
