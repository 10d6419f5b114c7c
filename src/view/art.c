#include "art.h"

#include "ionwake/engine/core/hash.h"
#include "ionwake/engine/graphics/blitter.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    STEPS_AN_OCTAVE = 5,
    LARGEST_STEPPED = 320, // pixels a side; what is larger is rare, and is stretched instead of kept
    LARGEST_STILL = 480,   // the same for a model of one frame
    LARGEST_SIDE = 8192,
    TURNS = 128,
    TURNED_A_WINDOW = 200, // a picture is kept turned if the window would hold this many
    IDLE_FRAMES = 300,
    WINDOWS_A_FRAME = 16,      // of new pictures
    WINDOWS_KEPT = 40,         // at most, even if all are in use
    WINDOWS_WANTED = 3,        // past this, the longest unused are dropped
    BUSY_FRAMES = 15,          // but for those used so lately
    GROWTH_A_WINDOW = 8,       // that is seen to each time that such a share of a window has been made
    SMALLEST_WINDOW = 1 << 19, // pixels, for those three
    PIXEL_TIME = 4,            // about the nanoseconds that it takes to make one, or to show one
};

const char *const PROP_NAMES[PROP_COUNT] = {
    [PROP_ALERT] = "alert",         [PROP_BACKDROP] = "backdrop",   [PROP_BEAM] = "beam",
    [PROP_BOMB] = "pickup_bomb",    [PROP_CLOUD] = "cloud",         [PROP_CRATER] = "crater",
    [PROP_CROSSHAIR] = "crosshair", [PROP_DEBRIS] = "debris",       [PROP_EXPLOSION] = "explosion",
    [PROP_FLAME] = "flame",         [PROP_FLARE] = "flare",         [PROP_FOAM] = "foam",
    [PROP_GLOW] = "glow",           [PROP_HIT_POINT] = "hit_point", [PROP_JET] = "jet",
    [PROP_LOGO] = "logo",           [PROP_MEDAL] = "medal",         [PROP_ORB] = "orb",
    [PROP_RAIL] = "rail",           [PROP_RING] = "ring",           [PROP_SMOKE] = "smoke",
    [PROP_SPARK] = "spark",         [PROP_SPLASH] = "splash",
};

static const Model *find(const ModelLibrary *library, const char *name)
{
    const int32_t index = library ? model_library_find(library, name) : NOT_FOUND;
    return index == NOT_FOUND ? NULL : &library->models.items[index];
}

bool art_init(Art *art, const ModelLibrary *library, PictureStore *pictures, Error *error)
{
    art->library = library;
    art->pictures = pictures;
    for (int32_t prop = 0; prop < PROP_COUNT; prop++) {
        art->props[prop] = find(library, PROP_NAMES[prop]);
        if (!art->props[prop]) {
            return error_set(error, "content: no model named \"%s\", which the game needs", PROP_NAMES[prop]);
        }
    }
    return true;
}

// If one frame should fill the table, its latest pictures take others' places; the next frame starts afresh.
static ArtEntry *entry_for(Art *art, uint64_t key)
{
    uint64_t at = hash_scramble(key) % ART_CACHE_SLOTS;
    while (art->cache[at].key != 0 && art->cache[at].key != key && art->cached < ART_CACHE_SLOTS) {
        at = (at + 1) % ART_CACHE_SLOTS;
    }
    if (art->cache[at].key != key) {
        art->cached += art->cache[at].key == 0;
        art->cache[at] = (ArtEntry){.key = key};
    }
    return &art->cache[at];
}

// By the memory that they take, so four of a stencil's count as one.
static int64_t pixels_in(const Picture *picture)
{
    return picture ? (int64_t)picture->visible.width * picture->visible.height * picture->depth / PICTURE_COLOURED : 0;
}

static void drop_idle(Art *art, uint32_t frames)
{
    ArtEntry *old = memcpy(memory_alloc(1, sizeof art->cache), art->cache, sizeof art->cache);
    memset(art->cache, 0, sizeof art->cache);
    art->cached = 0;
    art->made = 0;
    for (const ArtEntry *entry = old; entry < old + ART_CACHE_SLOTS; entry++) {
        const Picture *picture = picture_get(art->pictures, entry->picture);
        if (picture && art->frame - entry->used < frames) {
            *entry_for(art, entry->key) = *entry;
            art->made += pixels_in(picture);
        } else {
            picture_remove(art->pictures, entry->picture);
        }
    }
    art->kept = art->made;
    free(old);
}

void art_forget(Art *art)
{
    drop_idle(art, 0);
}

void art_tidy(Art *art)
{
    drop_idle(art, IDLE_FRAMES);
}

static void keep_to_budget(Art *art)
{
    enum { AGES = 256 }; // in steps of BUSY_FRAMES; the last is all that are older
    int64_t of_age[AGES] = {0};
    for (const ArtEntry *entry = art->cache; entry < art->cache + ART_CACHE_SLOTS; entry++) {
        const uint32_t age = (art->frame - entry->used) / BUSY_FRAMES;
        of_age[age < AGES ? age : AGES - 1] += pixels_in(picture_get(art->pictures, entry->picture));
    }
    uint32_t ages = 1;
    for (int64_t kept = of_age[0]; ages < AGES && kept + of_age[ages] <= WINDOWS_WANTED * art->window; ages++) {
        kept += of_age[ages];
    }
    drop_idle(art, ages < AGES ? ages * BUSY_FRAMES : UINT32_MAX);
}

bool art_is_crowded(const Art *art)
{
    return art->cached > ART_CACHE_SLOTS / 2 || art->made > WINDOWS_KEPT * art->window;
}

void art_begin_frame(Art *art, int32_t window_pixels, Deadline deadline)
{
    art->frames_put_off = art->put_off ? art->frames_put_off + 1 : 0;
    art->put_off = false;
    art->work = 0;
    art->deadline = art->frames_put_off < ART_MOST_PUT_OFF ? deadline : NO_DEADLINE;
    art->window = int_max(window_pixels, SMALLEST_WINDOW);
    art->allowance = WINDOWS_A_FRAME * art->window;
    art->frame++;
    const bool has_grown = art->made - art->kept > art->window / GROWTH_A_WINDOW;
    if (art->made > WINDOWS_WANTED * art->window && (has_grown || art->frame % (2 * BUSY_FRAMES) == 0)) {
        keep_to_budget(art);
    }
}

static bool would_be_late(const Art *art, int64_t pixels)
{
    return deadline_has_passed((Deadline){art->deadline.now, art->deadline.at - pixels * PIXEL_TIME});
}

// An ordinary frame makes a few pictures, and is shown however late it is. One that follows a frame put off does a
// little work however late it is, so that the work comes to an end.
bool art_has_time(Art *art, int64_t pixels)
{
    const bool sure = art->frames_put_off > 0 ? art->work < art->window / 16 : art->work + pixels < art->window / 2;
    if (!sure && would_be_late(art, pixels)) {
        art->put_off = true;
        return false;
    }
    art->work += pixels;
    return true;
}

bool art_end_frame(Art *art)
{
    art->put_off |= art->work >= art->window / 2 && would_be_late(art, art->window);
    return !art->put_off;
}

bool art_affords(Art *art, int32_t width, int32_t height)
{
    const int64_t pixels = (int64_t)width * height;
    if (pixels > art->allowance || !art_has_time(art, pixels)) {
        return false;
    }
    art->allowance -= pixels;
    art->made += pixels;
    return true;
}

PictureId *art_slot(Art *art, uint64_t key)
{
    ArtEntry *entry = entry_for(art, key);
    entry->used = art->frame;
    return &entry->picture;
}

const Model *art_installed(const Art *art, const Content *content, int32_t model)
{
    if (model == NOT_FOUND) {
        return NULL;
    }
    const Declaration *declaration = content_declaration(content, KIND_MODEL, model);
    return find(declaration->overlay ? art->pack : art->library, declaration->name.text);
}

static const Model *model_or(const Art *art, const Content *content, int32_t model, Prop stand_in)
{
    const Model *found = art_installed(art, content, model);
    return found ? found : art->props[stand_in];
}

const Model *art_model(const Art *art, const Content *content, int32_t model)
{
    return model == NOT_FOUND ? NULL : model_or(art, content, model, PROP_ALERT);
}

const Model *art_bullet(const Art *art, const Content *content, int32_t model)
{
    return model_or(art, content, model, PROP_ORB);
}

static int32_t scaled_side(int32_t side, float scale)
{
    return (int32_t)fmaxf(1, fminf(roundf((float)side * scale), LARGEST_SIDE));
}

// Its dark parts turn black and its colours yellow, while white stays white; a black outline lies all round.
static Image marked(Image plain, int32_t outline)
{
    const Image image = image_create(plain.width + 2 * outline, plain.height + 2 * outline);
    for (int32_t y = 0; y < plain.height; y++) {
        for (int32_t x = 0; x < plain.width; x++) {
            const Pixel black = plain.pixels[y * plain.width + x] & 0xFF000000U;
            for (int32_t dy = -outline; dy <= outline; dy++) {
                for (int32_t dx = -outline; dx <= outline; dx++) {
                    Pixel *to = &image.pixels[(y + outline + dy) * image.width + x + outline + dx];
                    *to = dx * dx + dy * dy <= outline * (outline + 1) && black > *to ? black : *to;
                }
            }
        }
    }
    for (int32_t i = 0; i < plain.width * plain.height; i++) {
        const int32_t red = plain.pixels[i] >> 16 & 255, green = plain.pixels[i] >> 8 & 255,
                      blue = plain.pixels[i] & 255;
        const uint32_t light =
            (uint32_t)int_clamp(2 * int_max(red, int_max(green, blue)) - 200, 0, (int32_t)(plain.pixels[i] >> 24));
        const uint32_t white = (uint32_t)int_min((int32_t)light, int_min(red, int_min(green, blue)));
        image.pixels[(i / plain.width + outline) * image.width + i % plain.width + outline] |=
            light << 16 | (light * 7 + white) / 8 << 8 | white;
    }
    image_free(&plain);
    return image;
}

static uint32_t least_channel(Pixel pixel)
{
    return (uint32_t)int_min(pixel >> 16 & 255, int_min(pixel >> 8 & 255, pixel & 255));
}

static uint32_t greatest_channel(Pixel pixel)
{
    return (uint32_t)int_max(pixel >> 16 & 255, int_max(pixel >> 8 & 255, pixel & 255));
}

// Each pixel is some white and some colour, and the dye takes the place of the second.
static Image dyed(Image image, Colour dye)
{
    Pixel *const end = image.pixels + image.width * image.height;
    uint64_t light = 0;
    uint64_t grey = 0;
    for (const Pixel *pixel = image.pixels; pixel < end; pixel++) {
        light += greatest_channel(*pixel);
        grey += least_channel(*pixel);
    }
    const bool has_colours = grey * 8 < light * 7;
    for (Pixel *pixel = image.pixels; pixel < end; pixel++) {
        const uint32_t white = has_colours ? least_channel(*pixel) : 0;
        const uint32_t colour = greatest_channel(*pixel) - white;
        *pixel &= 0xFF000000U;
        for (uint32_t shift = 0; shift < 24; shift += 8) {
            *pixel |= (white + colour * (dye >> shift & 255) / 255) << shift;
        }
    }
    return image;
}

bool art_has_sheet(Art *art, const Model *model)
{
    const int64_t pixels = (int64_t)model->cell_width * model->cell_height * model->layout.frames;
    if (!model_is_filled(model) && art_has_time(art, pixels)) {
        art->filler.fill(art->filler.context, model->number);
        art->work -= model_is_filled(model) ? 0 : pixels;
    }
    return model_is_filled(model);
}

static Sprite scaled_sprite(Art *art, const Model *model, int32_t frame, float scale, int32_t outline, Colour dye)
{
    if (!model) {
        return (Sprite){0};
    }
    frame %= model->layout.frames;
    const int32_t width = scaled_side(model->cell_width, scale);
    const int32_t height = scaled_side(model->cell_height, scale);
    const uint64_t recipe = (uint64_t)outline << 56 | (uint64_t)model->number << 40 | (uint64_t)frame << 32 |
                            (uint64_t)width << 16 | (uint64_t)height;
    PictureId *picture = art_slot(art, art_key(ART_MODEL, dye ? hash_add(recipe, dye) : recipe));
    if (!*picture && art_has_sheet(art, model) && art_affords(art, width * (1 + outline), height * (1 + outline))) {
        const Image image = model_frame_scaled(model, frame, width, height);
        *picture = picture_add(
            art->pictures,
            outline ? marked(image, outline)
            : dye   ? dyed(image, dye)
                    : image,
            (float)outline + fixed_to_float(model->layout.pivot.x) * (float)width / (float)model->cell_width,
            (float)outline + fixed_to_float(model->layout.pivot.y) * (float)height / (float)model->cell_height);
    }
    return (Sprite){.picture = *picture};
}

Sprite art_sprite(Art *art, const Model *model, int32_t frame, float scale)
{
    return scaled_sprite(art, model, frame, scale, 0, 0);
}

Sprite art_marked(Art *art, const Model *model, int32_t frame, float scale)
{
    return scaled_sprite(art, model, frame, scale, int_clamp((int32_t)roundf(scale * 3), 1, 6), 0);
}

Sprite art_dyed(Art *art, const Model *model, int32_t frame, float scale, Colour colour)
{
    return scaled_sprite(art, model, frame, scale, 0, colour);
}

static float nearest_step(float scale)
{
    return exp2f(roundf(log2f(fmaxf(scale, 0.01f)) * STEPS_AN_OCTAVE) / STEPS_AN_OCTAVE);
}

static float largest_step(const Model *model)
{
    const float side = model->layout.frames > 1 ? LARGEST_STEPPED : LARGEST_STILL;
    return nearest_step(side / (float)int_max(model->cell_width, model->cell_height));
}

Sprite art_stretched(Art *art, const Model *model, int32_t frame, float scale)
{
    const float step_below = nearest_step(scale * exp2f(-0.49f / STEPS_AN_OCTAVE)); // enlarging is the quicker to draw
    const float kept = fminf(step_below, fminf(largest_step(model), 1));
    Sprite sprite = art_sprite(art, model, frame, kept);
    sprite.scale = fmaxf(scale, 0.001f) / kept;
    return sprite;
}

Sprite art_stepped(Art *art, const Model *model, int32_t frame, float scale)
{
    const float step = nearest_step(scale);
    return step > largest_step(model) ? art_stretched(art, model, frame, scale) : art_sprite(art, model, frame, step);
}

Sprite art_turned(Art *art, Sprite upright, float angle)
{
    const Picture *picture = picture_get(art->pictures, upright.picture);
    const int32_t side = picture ? int_max(picture->visible.width, picture->visible.height) : 0;
    if (side == 0 || upright.scale != 0 || side * side > art->window / TURNED_A_WINDOW) {
        upright.angle = angle;
        return upright;
    }
    const uint32_t turn = (uint32_t)lrintf(angle * (TURNS / TAU)) % TURNS;
    if (turn == 0) {
        return upright;
    }
    PictureId *slot = art_slot(art, art_key(ART_TURNED, (uint64_t)upright.picture * TURNS + turn));
    if (!*slot && art_affords(art, side, side)) {
        *slot = picture_add_turned(art->pictures, upright.picture, (float)turn * (TAU / TURNS));
    }
    upright.picture = *slot;
    return upright;
}
