// Drawing text. A font asks a rasteriser for each glyph once at each size, and keeps it as a picture.
#pragma once

#include "ionwake/engine/graphics/draw_list.h"

enum { FONT_MAX_SIZE = 1024 };

typedef struct GlyphImage {
    Image image;       // white, to be tinted; empty for a space
    int32_t left, top; // the image's corner, in pixels from the glyph's start on the baseline; above that is negative
    float advance;     // pixels from this glyph's start to the next one's
} GlyphImage;

// Draws one character at a size in pixels to the em; platform/typeface.h makes one from a font file. The caller of
// `rasterise` frees the image.
typedef struct Rasteriser {
    GlyphImage (*rasterise)(void *context, uint32_t code_point, int32_t size);
    void *context;
} Rasteriser;

typedef enum TextAlign { TEXT_LEFT, TEXT_CENTRE, TEXT_RIGHT } TextAlign;

typedef struct TextStyle {
    int32_t size;  // pixels to the em, kept within 1 and FONT_MAX_SIZE
    Colour colour; // 0 means white
    TextAlign align;
    float spacing; // extra pixels between letters
    bool outline;  // a dark edge, for text over the field
    float scale;   // stretches the glyphs about the anchor; 0 means 1. Animate this, not the size
    Blend blend;
} TextStyle;

typedef struct Font Font;

// The rasteriser and the store must outlive the font. Clearing the store is safe: glyphs come back as they are needed.
Font *font_create(Rasteriser rasteriser, PictureStore *pictures);
void font_destroy(Font *font);

// Draws one line of UTF-8, in which a bad byte shows as U+FFFD, and returns its width. x is its left end, centre or
// right end, as the style aligns it, and y is half way up its capitals.
float draw_text(DrawList *list, int32_t layer, Font *font, float x, float y, const TextStyle *style, const char *text);
float font_text_width(Font *font, const TextStyle *style, const char *text);
