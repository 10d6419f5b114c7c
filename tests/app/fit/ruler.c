#include "ruler.h"

#include "ionwake/engine/core/hash.h"
#include "ionwake/engine/graphics/blitter.h"
#include "ionwake/platform/png.h"
#include "support/test.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_BOXES = 2048, FIRST_FULL_WIDTH = 0x3000, KEPT_SIZES = 64, KEPT_LETTERS = 0x500 };

static const float SMALLEST_SHARE = 0.75f; // of the size that text was meant to have
static const float SLACK = 1;              // pixels, for rounding

static const struct {
    const char *name;
    int32_t width, height;
    bool is_phone; // which has two pixels to a point
} WINDOWS[] = {
    {"wide", 1280, 720, false}, {"4x3", 1024, 768, false},     {"upright", 720, 1280, false},
    {"phone", 780, 1688, true}, {"sideways", 1688, 780, true},
};

typedef struct Box {
    Placed placed;
    Words text;
} Box;

struct Ruler {
    const Languages *languages;
    View *views[COUNT_OF(WINDOWS)];           // for measuring; each keeps its glyphs
    View *camera;                             // for pictures
    float advances[KEPT_SIZES][KEPT_LETTERS]; // of the letters that every language takes from one font; 0 until known
    Words language;
    const char *scene;
    int32_t window;
    Box boxes[MOST_BOXES];
    int32_t box_count;
    ARRAY(uint64_t) told; // a hash of each fault
    Error report;
};

// Only its width matters, and most of the test's time would otherwise go on drawing glyphs.
static GlyphImage rasterise(void *context, uint32_t code, int32_t size)
{
    Ruler *ruler = context;
    const bool is_kept = code < KEPT_LETTERS && size < KEPT_SIZES;
    float advance = is_kept ? ruler->advances[size][code] : 0;
    if (code >= FIRST_FULL_WIDTH) { // no glyph of those scripts is wider than this, and nearly all are as wide
        advance = (float)size;
    } else if (advance == 0) {
        const Rasteriser real = languages_rasteriser(ruler->languages);
        GlyphImage glyph = real.rasterise(real.context, code, size);
        image_free(&glyph.image);
        advance = glyph.advance;
    }
    if (is_kept) {
        ruler->advances[size][code] = advance;
    }
    return (GlyphImage){image_create(1, 1), .advance = advance};
}

static void fill_nothing(void *context, int32_t model)
{
    (void)context;
    (void)model;
}

Ruler *ruler_create(Assets *assets, const Languages *languages)
{
    Ruler *ruler = memory_alloc(1, sizeof *ruler);
    Error error;
    ruler->languages = languages;
    for (int32_t i = 0; i < COUNT_OF(WINDOWS); i++) {
        ruler->views[i] = view_create(&assets->models, (Rasteriser){rasterise, ruler}, &error);
        assert_non_null(ruler->views[i]);
        view_set_filler(ruler->views[i], (Filler){.fill = fill_nothing});
    }
    ruler->camera = view_create(&assets->models, languages_rasteriser(languages), &error);
    view_set_filler(ruler->camera, assets_filler(assets));
    return ruler;
}

void ruler_free(Ruler *ruler)
{
    for (int32_t i = 0; i < COUNT_OF(WINDOWS); i++) {
        view_free(ruler->views[i]);
    }
    view_free(ruler->camera);
    free(ruler->told.items);
    free(ruler);
}

void ruler_begin(Ruler *ruler, const char *language)
{
    ruler->language = words_format("%s", language);
    ruler->told.count = 0;
    ruler->report = (Error){""};
    for (int32_t i = 0; i < COUNT_OF(WINDOWS); i++) {
        view_forget(ruler->views[i]);
    }
    view_forget(ruler->camera);
}

// Digits are left out of the hash, so that "Stage 1" and "Stage 2" are one fault.
static void tell(Ruler *ruler, const char *text, const char *fault, float excess)
{
    uint64_t hash = 0;
    for (const char *at = text; *at; at++) {
        hash = *at >= '0' && *at <= '9' ? hash : hash_add(hash, *at);
    }
    for (int32_t i = 0; i < ruler->told.count; i++) {
        if (ruler->told.items[i] == hash) {
            return;
        }
    }
    ARRAY_PUSH(ruler->told, hash);
    Error line;
    error_set(&line, "%s, %s, %s: \"%s\" %s; it is %.0f%% too long", ruler->language.text, ruler->scene,
              WINDOWS[ruler->window].name, text, fault, (double)ceilf(100 * excess));
    print_message("%s\n", line.text);
    const Error before = ruler->report;
    error_set(&ruler->report, "%s%s\n", before.text, line.text);
}

static void note_shrunk(void *ruler, const char *text, float share)
{
    if (share == 0) {
        tell(ruler, text, "loses its end", 1);
    } else if (share < SMALLEST_SHARE) {
        tell(ruler, text, words_format("is shrunk to %.0f%%", (double)floorf(100 * share)).text,
             SMALLEST_SHARE / share - 1);
    }
}

// What is scrolled out of sight is left out. A phone's screens are drawn again for each pane, which cuts nothing off.
static void note_placed(void *context, const Placed *placed)
{
    Ruler *ruler = context;
    Box box = {*placed, words_format("%s", placed->text)};
    if (WINDOWS[ruler->window].is_phone) {
        box.placed.top = fmaxf(placed->top, (float)placed->clip.y);
        box.placed.bottom = fminf(placed->bottom, (float)(placed->clip.y + placed->clip.height));
        box.placed.clip = (PixelRect){0, 0, WINDOWS[ruler->window].width, WINDOWS[ruler->window].height};
        const float middle = (placed->left + placed->right) / 2;
        const bool is_in_pane =
            middle >= (float)placed->clip.x && middle < (float)(placed->clip.x + placed->clip.width);
        if (box.placed.top >= box.placed.bottom || !is_in_pane) {
            return;
        }
    }
    assert_true(ruler->box_count < MOST_BOXES);
    ruler->boxes[ruler->box_count++] = box;
}

// In pixels; 0 or less if it is inside.
static float overhang(const Placed *inner, const Placed *outer)
{
    return fmaxf(fmaxf(outer->left - inner->left, inner->right - outer->right),
                 fmaxf(outer->top - inner->top, inner->bottom - outer->bottom));
}

static void check_against(Ruler *ruler, const Box *box, const Box *other)
{
    const Placed *a = &box->placed, *b = &other->placed;
    const float across = fminf(a->right, b->right) - fmaxf(a->left, b->left);
    if (across <= SLACK || fminf(a->bottom, b->bottom) - fmaxf(a->top, b->top) <= SLACK ||
        a->on_screen != b->on_screen) {
        return;
    }
    const float width = a->right - a->left;
    if (b->kind == PLACED_TEXT && width >= b->right - b->left) {
        tell(ruler, box->text.text, words_format("overlaps \"%s\"", other->text.text).text, across / width);
    } else if (b->kind == PLACED_GAUGE) {
        tell(ruler, box->text.text, "runs into a gauge", across / width);
    } else if (b->kind == PLACED_PLATE && overhang(a, b) > SLACK) {
        tell(ruler, box->text.text, "crosses the edge of a panel, button or key",
             fminf(overhang(a, b), across) / width);
    }
}

static void check_boxes(Ruler *ruler)
{
    const Box *end = ruler->boxes + ruler->box_count;
    for (const Box *box = ruler->boxes; box < end; box++) {
        if (box->placed.kind != PLACED_TEXT) {
            continue;
        }
        const PixelRect clip = box->placed.clip;
        const Placed seen = {
            .left = (float)clip.x, (float)clip.y, (float)(clip.x + clip.width), (float)(clip.y + clip.height)};
        if (overhang(&box->placed, &seen) > SLACK) {
            tell(ruler, box->text.text, "is cut off",
                 overhang(&box->placed, &seen) / (box->placed.right - box->placed.left));
        }
        for (const Box *other = ruler->boxes; other < end; other++) {
            if (other != box && other->placed.top < box->placed.bottom && other->placed.bottom > box->placed.top) {
                check_against(ruler, box, other);
            }
        }
    }
}

static bool is_wanted(int32_t window, Windows windows, const Frame *frame)
{
    return (windows & BIT(window)) && WINDOWS[window].is_phone == frame->touch.shown;
}

void ruler_measure(Ruler *ruler, Frame frame, Windows windows, const char *scene)
{
    const TextWatch watch = {note_placed, note_shrunk, ruler};
    frame.watch = &watch;
    ruler->scene = scene;
    for (int32_t i = 0; i < COUNT_OF(WINDOWS); i++) {
        if (is_wanted(i, windows, &frame)) {
            ruler->window = i;
            ruler->box_count = 0;
            (void)view_draw(ruler->views[i], &frame, WINDOWS[i].width, WINDOWS[i].height);
            assert_true(ruler->box_count > 0);
            check_boxes(ruler);
        }
    }
}

void ruler_save_pictures(Ruler *ruler, Frame frame, Windows windows, const char *scene, const char *folder)
{
    for (int32_t i = 0; i < COUNT_OF(WINDOWS); i++) {
        if (is_wanted(i, windows, &frame)) {
            Image image = blit_screenshot(view_draw(ruler->camera, &frame, WINDOWS[i].width, WINDOWS[i].height));
            const Words name = words_format("%s-%s-%s.png", ruler->language.text, scene, WINDOWS[i].name);
            Error error;
            if (!folder_create(folder, &error) || !png_save(file_path_join(folder, name.text).text, &image, &error)) {
                fail_msg("%s", error.text);
            }
            image_free(&image);
        }
    }
}

int32_t ruler_faults(const Ruler *ruler)
{
    return ruler->told.count;
}

const char *ruler_report(const Ruler *ruler)
{
    return ruler->report.text;
}
