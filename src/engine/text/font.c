#include "ionwake/engine/text/font.h"

#include "ionwake/engine/text/words.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    TABLE_BITS = 13,
    TABLE_SIZE = 1 << TABLE_BITS,
    MAX_GLYPHS = TABLE_SIZE * 3 / 4, // then the cache starts again
};

static const Colour OUTLINE_COLOUR = 0xE0000000;

typedef struct Glyph {
    uint32_t key;      // size and code point; 0: the entry is free
    PictureId body;    // pivots on the pen
    PictureId outline; // made when it is first needed
    float advance;
} Glyph;

struct Font {
    Rasteriser rasteriser;
    PictureStore *pictures;
    int32_t count;
    Glyph glyphs[TABLE_SIZE]; // a hash table with open addressing
};

static void forget_glyphs(Font *font)
{
    for (int32_t i = 0; i < TABLE_SIZE; i++) {
        picture_remove(font->pictures, font->glyphs[i].body);
        picture_remove(font->pictures, font->glyphs[i].outline);
    }
    memset(font->glyphs, 0, sizeof font->glyphs);
    font->count = 0;
}

Font *font_create(Rasteriser rasteriser, PictureStore *pictures)
{
    Font *font = memory_alloc(1, sizeof *font);
    font->rasteriser = rasteriser;
    font->pictures = pictures;
    return font;
}

void font_destroy(Font *font)
{
    if (font) {
        forget_glyphs(font);
        free(font);
    }
}

static Glyph *entry_for(Font *font, uint32_t key)
{
    uint32_t index = key * 0x9E3779B1U >> (32 - TABLE_BITS);
    while (font->glyphs[index].key != 0 && font->glyphs[index].key != key) {
        index = (index + 1) % TABLE_SIZE;
    }
    return &font->glyphs[index];
}

static Glyph *find_glyph(Font *font, uint32_t code_point, int32_t size)
{
    if (font->count == MAX_GLYPHS) {
        forget_glyphs(font);
    }
    const uint32_t key = (uint32_t)size << 21 | code_point;
    Glyph *glyph = entry_for(font, key);
    if (!picture_get(font->pictures, glyph->body)) { // new, or the store was cleared
        const GlyphImage drawn = font->rasteriser.rasterise(font->rasteriser.context, code_point, size);
        font->count += glyph->key == 0;
        *glyph = (Glyph){.key = key, .advance = drawn.advance};
        glyph->body = picture_add(font->pictures, drawn.image, (float)-drawn.left, (float)-drawn.top);
    }
    return glyph;
}

// Each pixel becomes the strongest of those within `radius` of it, with a soft rim.
static Image thickened(const Picture *body, int32_t radius)
{
    Image plain = picture_with_border(body);
    Image image = image_create(body->visible.width + 2 * radius, body->visible.height + 2 * radius);
    for (int32_t dy = -radius; dy <= radius; dy++) {
        for (int32_t dx = -radius; dx <= radius; dx++) {
            const float inside = (float)radius + 1 - sqrtf((float)(dx * dx + dy * dy));
            const uint32_t strength = (uint32_t)int_clamp((int32_t)(inside * 256), 0, 256);
            for (int32_t y = 0; y < body->visible.height; y++) {
                const Pixel *from = plain.pixels + (y + 1) * plain.width + 1;
                Pixel *to = image.pixels + (y + radius + dy) * image.width + radius + dx;
                for (int32_t x = 0; x < body->visible.width; x++) {
                    const Pixel white = ((from[x] >> 24) * strength >> 8) * 0x01010101U;
                    to[x] = white > to[x] ? white : to[x];
                }
            }
        }
    }
    image_free(&plain);
    return image;
}

static PictureId outline_of(Font *font, Glyph *glyph, int32_t size)
{
    const Picture *body = picture_get(font->pictures, glyph->body);
    if (body && !picture_get(font->pictures, glyph->outline)) {
        const int32_t radius = int_clamp((size + 8) / 14, 1, 6);
        const float pivot_x = body->pivot_x - (float)(body->visible.x - radius);
        const float pivot_y = body->pivot_y - (float)(body->visible.y - radius);
        glyph->outline = picture_add(font->pictures, thickened(body, radius), pivot_x, pivot_y);
    }
    return glyph->outline;
}

static int32_t size_of(const TextStyle *style)
{
    return int_clamp(style->size, 1, FONT_MAX_SIZE);
}

static float scale_of(const TextStyle *style)
{
    return style->scale != 0 ? style->scale : 1;
}

static float capital_height(Font *font, int32_t size)
{
    const Picture *capital = picture_get(font->pictures, find_glyph(font, 'H', size)->body);
    return capital ? (float)capital->visible.height : 0;
}

float font_text_width(Font *font, const TextStyle *style, const char *text)
{
    float width = 0;
    while (*text) {
        width += find_glyph(font, utf8_next(&text), size_of(style))->advance;
        width += *text ? style->spacing : 0;
    }
    return width * scale_of(style);
}

// Each glyph is the sprite, moved along.
static void draw_glyphs(DrawList *list, int32_t layer, Font *font, const TextStyle *style, const char *text,
                        Sprite sprite, bool outlines)
{
    while (*text) {
        Glyph *glyph = find_glyph(font, utf8_next(&text), size_of(style));
        sprite.picture = outlines ? outline_of(font, glyph, size_of(style)) : glyph->body;
        draw_sprite(list, layer, &sprite);
        sprite.x += (glyph->advance + style->spacing) * sprite.scale;
    }
}

float draw_text(DrawList *list, int32_t layer, Font *font, float x, float y, const TextStyle *style, const char *text)
{
    const float width = font_text_width(font, style, text);
    Sprite sprite = {.scale = scale_of(style), .tint = style->colour != 0 ? style->colour : COLOUR_WHITE};
    sprite.x = x - (style->align == TEXT_RIGHT ? width : style->align == TEXT_CENTRE ? width / 2 : 0);
    sprite.y = y + capital_height(font, size_of(style)) / 2 * sprite.scale;
    if (sprite.scale == 1) {
        sprite.x = floorf(sprite.x + 0.5F); // or the letters of moving text would snap one by one
    }
    if (style->outline) { // all of them first, so that none covers its neighbour's body
        Sprite dark = sprite;
        dark.tint = colour_faded(OUTLINE_COLOUR, (float)(sprite.tint >> 24) / 255);
        draw_glyphs(list, layer, font, style, text, dark, true);
    }
    sprite.blend = style->blend;
    draw_glyphs(list, layer, font, style, text, sprite, false);
    return width;
}
