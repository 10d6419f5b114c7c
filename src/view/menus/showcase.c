// A pack's picture, with its title, author and a few words beside it.
#include "menus.h"

#include "ionwake/engine/core/hash.h"

#include <math.h>
#include <string.h>

enum { LEFT = 16, WIDTH = FIELD_WIDTH - 2 * LEFT, HEIGHT = 152, INSET = 7, PICTURE_WIDTH = 220 };

static const float PICTURE_HEIGHT = HEIGHT - 2 * INSET;

// A scene fills the frame, and loses what sticks out. A sprite, known by its clear corner, is shown whole.
static Image fitted(const Image *picture, PixelRect frame)
{
    const float across = (float)frame.width / (float)picture->width;
    const float down = (float)frame.height / (float)picture->height;
    if (picture->pixels[0] < COLOUR_BLACK) {
        const float scale = fminf(across, down) * 0.9f;
        return image_scaled(picture, image_rect(picture), int_max(1, (int32_t)((float)picture->width * scale)),
                            int_max(1, (int32_t)((float)picture->height * scale)));
    }
    const float scale = fmaxf(across, down);
    const int32_t width = int_clamp((int32_t)((float)frame.width / scale), 1, picture->width);
    const int32_t height = int_clamp((int32_t)((float)frame.height / scale), 1, picture->height);
    return image_scaled(picture,
                        (PixelRect){(picture->width - width) / 2, (picture->height - height) / 2, width, height},
                        frame.width, frame.height);
}

static void paint_picture(const Painter *middle, const Showcase *showcase)
{
    const PixelRect frame = painter_rect(middle, 0, 0, PICTURE_WIDTH, PICTURE_HEIGHT);
    PictureId *slot = art_slot(middle->art, art_key(ART_FIGURE, hash_add(showcase->number, frame.width)));
    if (!*slot && art_affords(middle->art, frame.width, frame.height)) {
        const Image image = fitted(&showcase->picture, frame);
        *slot = picture_add(middle->art->pictures, image, (float)image.width / 2, (float)image.height / 2);
    }
    paint_sprite(middle, (Sprite){.picture = *slot}, 0, 0, COLOUR_WHITE);
}

// Under the picture, or in place of one: a light in a colour that comes from the title.
static void paint_frame(const Painter *middle, const Showcase *showcase)
{
    static const Colour LIGHTS[] = {COLOUR_ACCENT, COLOUR_ENEMY, COLOUR_AMBER, COLOUR_GREEN, 0xFF9C78FFU};
    const char *title = showcase->title.text;
    const Colour light = LIGHTS[showcase->is_campaign ? 0 : hash_bytes(title, strlen(title)) % COUNT_OF(LIGHTS)];
    paint_rect(middle, -PICTURE_WIDTH / 2.0f, -PICTURE_HEIGHT / 2, PICTURE_WIDTH, PICTURE_HEIGHT,
               colour_mixed(0xFF081020U, light, 0.1f));
    paint_glow(middle, 0, 0, PICTURE_HEIGHT * 1.2f, colour_faded(light, 0.5f));
    if (showcase->picture.pixels) {
        paint_picture(middle, showcase);
    } else if (showcase->is_campaign) {
        const Model *logo = middle->art->props[PROP_LOGO];
        paint_sprite(middle, art_sprite(middle->art, logo, 0, middle->unit * PICTURE_WIDTH / (float)logo->cell_width),
                     0, 0, COLOUR_WHITE);
    } else {
        paint_figure(middle, FIGURE_CIRCLE, -44, -44, 88, 88, colour_faded(light, 0.3f));
        paint_text(middle, 0, 0, (TextStyle){.size = 56, COLOUR_TEXT, TEXT_CENTRE},
                   capitals(middle, words_character(utf8_next(&title)).text).text);
    }
}

// Returns the y of the line after its last.
static float paint_lines(const Painter *painter, float y, float room, TextStyle style, int32_t most, const char *text)
{
    const Wrapped wrapped = text_wrap(painter, style, room, text);
    for (int32_t i = 0; i < int_min(wrapped.count, most); i++) {
        const bool is_cut = i == most - 1 && wrapped.count > most;
        paint_text_within(painter, 0, y, room, style,
                          words_format("%s%s", wrapped.lines[i].text, is_cut ? "..." : "").text);
        y += (float)style.size * 1.25f;
    }
    return y;
}

void showcase_paint(const Painter *painter)
{
    const Showcase *showcase = painter->frame->menu->showcase;
    const float top = painter->frame->screen == SCREEN_PACKS ? 94 : 190;
    paint_plate(painter, LEFT, top, WIDTH, HEIGHT, COLOUR_PANEL, COLOUR_EDGE);
    const Painter middle = painter_at(painter, LEFT + INSET + PICTURE_WIDTH / 2.0f, top + HEIGHT / 2.0f);
    paint_frame(&middle, showcase);

    const Painter words = painter_at(painter, LEFT + PICTURE_WIDTH + 3 * INSET, top);
    const float room = WIDTH - PICTURE_WIDTH - 5 * INSET;
    float y = paint_lines(&words, 24, room, (TextStyle){.size = 19, COLOUR_WHITE}, 2, showcase->title.text);
    y = paint_lines(&words, y - 2, room, (TextStyle){.size = 13, COLOUR_GOLD}, 2, showcase->byline.text);
    paint_lines(&words, y + 6, room, (TextStyle){.size = 12, 0xFFB8CCE0U}, (int32_t)((HEIGHT - y - 4) / 15),
                showcase->about.text);
}
