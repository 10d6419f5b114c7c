// Enemies that shatter. Their picture is cut along a jagged grid, and each piece's fall, smoke and crash follow from
// the wreck's age alone.
#include "field.h"

#include <math.h>
#include <stdlib.h>

enum {
    PUFF_TICKS = 6, // between two puffs of a piece's smoke
    PUFF_LIFE = 36,
    WRECKS_COVER = 2, // times over that they may cover the field; the oldest are left out
    MOST_TRAILS = 48,
    SMALLEST_BURNING = 34, // field pixels a side; the fire on a smaller piece could be taken for a bullet
};

static const float WANDER = 0.34f; // how far a cut strays from its line, as a share of a piece's side

typedef struct Breakage {
    const Wreck *wreck;
    const EnemyDef *def;
    Sprite whole;
    int32_t columns, rows;
    PixelRect visible; // of the whole picture
    FramePoint corner; // of that, from its pivot; window pixels
} Breakage;

// From -1 to 1, in straight strokes with sharp turns.
static float zigzag(float along, int64_t seed)
{
    float sum = 0;
    for (int32_t octave = 0; octave < 2; octave++) {
        const float at = along * (octave ? 7.3f : 1.9f);
        const int64_t stroke = (int64_t)floorf(at);
        const float from = (float)(hash_scramble(hash_add((uint64_t)seed, stroke)) % 201) / 100 - 1;
        const float to = (float)(hash_scramble(hash_add((uint64_t)seed, stroke + 1)) % 201) / 100 - 1;
        sum += (from + (to - from) * (at - floorf(at))) * (octave ? 0.25f : 0.75f);
    }
    return sum;
}

// Where a cut lies, in sides of a piece. The outermost lie beyond the picture.
static float cut_at(int32_t cut, int32_t cuts, float along, int64_t seed)
{
    return cut == 0 ? -9 : cut == cuts ? (float)cuts + 9 : (float)cut + WANDER * zigzag(along, 2 * (int64_t)cut + seed);
}

static Pixel charred(Pixel pixel, float inside, float rim)
{
    const float cover = unit_clamp(inside + 0.5f);
    const uint32_t burnt = (uint32_t)(255 * (0.3f + 0.7f * unit_clamp(inside / rim)));
    const Pixel dark = colour_mixed(pixel & COLOUR_BLACK, pixel, (float)burnt / 255);
    return cover >= 1 ? dark : colour_mixed(0, dark, cover);
}

static PixelRect piece_box(const Breakage *breakage, int32_t piece)
{
    const float width = (float)breakage->visible.width / (float)breakage->columns;
    const float height = (float)breakage->visible.height / (float)breakage->rows;
    const int32_t column = piece % breakage->columns, row = piece / breakage->columns;
    const PixelRect box = {(int32_t)(((float)column - WANDER) * width), (int32_t)(((float)row - WANDER) * height),
                           (int32_t)((1 + 2 * WANDER) * width) + 2, (int32_t)((1 + 2 * WANDER) * height) + 2};
    return pixel_rect_overlap(box, (PixelRect){0, 0, breakage->visible.width, breakage->visible.height});
}

// Where a piece begins and ends, along one row or column of its box.
typedef struct Cuts {
    float first, last;
} Cuts;

// fminf is a call on x86-64.
static float lesser(float a, float b)
{
    return a < b ? a : b;
}

static float depth_between(Cuts cuts, int32_t at)
{
    return lesser((float)at - cuts.first, cuts.last - (float)at);
}

static Image cut_out(const Breakage *breakage, const Picture *whole, int32_t piece, float rim)
{
    const PixelRect box = piece_box(breakage, piece);
    const float width = (float)breakage->visible.width / (float)breakage->columns;
    const float height = (float)breakage->visible.height / (float)breakage->rows;
    const int32_t column = piece % breakage->columns, row = piece / breakage->columns;
    const Image image = image_create(box.width, box.height);
    Cuts *down = memory_alloc((size_t)box.width, sizeof *down);
    for (int32_t x = 0; x < box.width; x++) {
        const float along = (float)(box.x + x) / width;
        down[x] = (Cuts){cut_at(row, breakage->rows, along, 1) * height - (float)box.y,
                         cut_at(row + 1, breakage->rows, along, 1) * height - (float)box.y};
    }
    for (int32_t y = 0; y < box.height; y++) {
        const float along = (float)(box.y + y) / height;
        const Cuts across = {cut_at(column, breakage->columns, along, 0) * width - (float)box.x,
                             cut_at(column + 1, breakage->columns, along, 0) * width - (float)box.x};
        for (int32_t x = int_max((int32_t)across.first, 0); x < box.width && (float)x < across.last + 1; x++) {
            const float inside = lesser(depth_between(across, x), depth_between(down[x], y));
            const Pixel pixel = picture_pixel(whole, box.x + x, box.y + y);
            if (pixel != 0 && inside > -1) {
                image.pixels[y * box.width + x] = inside > rim ? pixel : charred(pixel, inside, rim);
            }
        }
    }
    free(down);
    return image;
}

// Its pivot is the middle of what it shows. Null if it shows nothing.
static const Picture *piece_picture(const Painter *painter, const Breakage *breakage, int32_t piece)
{
    Art *art = painter->art;
    const PixelRect box = piece_box(breakage, piece);
    const uint64_t recipe =
        hash_add(hash_add(hash_add(DECOR_SHARD, breakage->whole.picture), breakage->def->shards), piece);
    PictureId *slot = art_slot(art, art_key(ART_DECOR, recipe));
    if (!*slot && !pixel_rect_is_empty(box) && art_affords(art, box.width, box.height)) {
        const Image image =
            cut_out(breakage, picture_get(art->pictures, breakage->whole.picture), piece, 3 * painter->unit);
        const PixelRect shown = image_visible_rect(&image);
        *slot = picture_add(art->pictures, image, (float)shown.x + (float)shown.width / 2,
                            (float)shown.y + (float)shown.height / 2);
    }
    const Picture *picture = picture_get(art->pictures, *slot);
    return picture && !pixel_rect_is_empty(picture->visible) ? picture : NULL;
}

// One piece's fall. Lengths are field pixels.
typedef struct Fall {
    FramePoint start, way;
    float ticks;
    float spin, roll; // radians in all: as seen from above, and about its own length
    float side;
    uint32_t bits;
} Fall;

static Fall fall_of(const Painter *painter, const Breakage *breakage, int32_t piece, const Picture *picture)
{
    const Wreck *wreck = breakage->wreck;
    const PixelRect box = piece_box(breakage, piece);
    const float x = (breakage->corner.x + (float)box.x + picture->pivot_x) / painter->unit;
    const float y = (breakage->corner.y + (float)box.y + picture->pivot_y) / painter->unit;
    const float turn = breakage->whole.angle;
    const FramePoint offset = {x * cosf(turn) - y * sinf(turn), x * sinf(turn) + y * cosf(turn)};
    Random random = {hash_scramble(hash_add(wreck->seed, piece))};
    const float side = sqrtf((float)(picture->visible.width * picture->visible.height)) / painter->unit;
    const float lightness = breakage->def->structure ? 0.15f : fminf(1.6f, 70 / side);
    const float bearing = atan2f(offset.y, offset.x) + random_float(&random, -0.6f, 0.6f);
    const float far = random_float(&random, 35, 85) * sqrtf(lightness);
    Fall fall = {{wreck->x + offset.x, wreck->y + offset.y}, {cosf(bearing) * far, sinf(bearing) * far}, .side = side};
    fall.ticks = WRECK_FALL_TICKS * random_float(&random, 0.65f, 1) * (breakage->def->layer == LAYER_GROUND ? 0.6f : 1);
    fall.spin = random_float(&random, -3.5f, 3.5f) * lightness;
    fall.roll = random_float(&random, 0, 5) * lightness;
    fall.bits = random_next(&random);
    return fall;
}

static FramePoint place_at(const Fall *fall, float age)
{
    const float left = unit_clamp(1 - age / fall->ticks);
    const float gone = 1 - left * left;
    return (FramePoint){fall->start.x + fall->way.x * gone, fall->start.y + fall->way.y * gone};
}

static void paint_prop(const Painter *painter, Prop prop, int32_t frame, FramePoint at, float size, Colour tint)
{
    paint_sprite(painter, art_stepped(painter->art, painter->art->props[prop], frame, painter_art_scale(painter, size)),
                 at.x, at.y, tint);
}

// The frame of an animation that is this far through.
static int32_t frame_of(const Painter *painter, Prop prop, float share)
{
    return (int32_t)(unit_clamp(share) * ((float)painter->art->props[prop]->layout.frames - 0.01f));
}

static void paint_trail(const Painter *painter, const Fall *fall, float age)
{
    const float size = fminf(0.45f + fall->side / 110, 1.2f);
    for (int32_t puff = int_max(0, (int32_t)(age - PUFF_LIFE) / PUFF_TICKS);
         (float)(puff * PUFF_TICKS) < fminf(age, fall->ticks); puff++) {
        const float born = (float)(puff * PUFF_TICKS), spent = unit_clamp((age - born) / PUFF_LIFE);
        FramePoint at = place_at(fall, born);
        at.y += 54 * spent; // on the slipstream
        paint_prop(painter, PROP_SMOKE, puff + (int32_t)(fall->bits % 8), at, size * (0.6f + spent),
                   colour_faded(0xC0686060U, 1 - spent));
    }
}

static void paint_crash(const Painter *field, const Fall *fall, FramePoint at, float spent)
{
    const Frame *frame = field->frame;
    const double row = field_distance(frame) + FIELD_HEIGHT - at.y;
    const Terrain *terrain = &frame->content->stages[frame->world->progress.stage].terrain;
    const Scenery *scenery = field_scenery(frame, at.y);
    const bool wet = ground_inland(terrain, (int32_t)at.x, (int32_t)fmin(row, TERRAIN_MAX_COORDINATE)) < 0;
    const float size = fminf(0.5f + fall->side / 60, 2.4f);
    const Painter painter = painter_on(field, DEPTH_SHARDS);
    if (wet && scenery->splashes) {
        paint_prop(&painter, PROP_SPLASH, frame_of(field, PROP_SPLASH, spent), at, size,
                   colour_faded(sky_light_on_units(frame), unit_clamp(3 - 3 * spent)));
    } else if (!wet || !scenery->bottomless) {
        paint_prop(&painter, PROP_EXPLOSION, frame_of(field, PROP_EXPLOSION, 0.35f + 0.65f * spent), at, size * 0.45f,
                   COLOUR_WHITE);
    }
}

static void paint_shard(const Painter *painter, const Breakage *breakage, const Fall *fall, Sprite sprite, float age)
{
    const float share = age / fall->ticks;
    const FramePoint at = place_at(fall, age);
    const float thrown = breakage->def->layer == LAYER_GROUND ? 1.2f * share * (1 - share) : 0;
    sprite.scale = 1 + thrown - (breakage->def->layer == LAYER_AIR ? 0.62f : 0.25f) * share * share;
    sprite.scale_x = 0.78f + 0.22f * cosf(fall->roll * share * 2);
    sprite.angle = breakage->whole.angle + fall->spin * share;
    const Colour shade = colour_mixed(0xFFFFF0E0U, 0xFF787480U, share);
    paint_sprite(painter, sprite, at.x, at.y,
                 colour_faded(shade, unit_clamp((1 - share) * (breakage->def->structure ? 2 : 10))));
    if (fall->bits % 2 == 0 && fall->side > SMALLEST_BURNING) {
        const Painter above = painter_on(painter, DEPTH_SMOKE);
        const float flicker = 0.4f + 0.14f * sinf(age / 5 + (float)(fall->bits % 97));
        const float size = fminf(0.2f + fall->side / 260, 0.6f) * sprite.scale;
        paint_prop(&above, PROP_EXPLOSION, frame_of(painter, PROP_EXPLOSION, flicker), at, size,
                   colour_faded(COLOUR_WHITE, unit_clamp(3 - 3 * share)));
    }
}

static Breakage breakage_of(const Painter *painter, const Wreck *wreck)
{
    const Content *content = painter->frame->content;
    const EnemyDef *def = &content->enemies[wreck->pose.def];
    const Craft craft = craft_posed(painter, &wreck->pose, (FramePoint){0});
    Breakage breakage = {wreck, def, .whole = craft_sprite(painter, &craft, 1)};
    const Picture *picture = picture_get(painter->art->pictures, breakage.whole.picture);
    if (picture && !pixel_rect_is_empty(picture->visible)) {
        const PixelRect visible = breakage.visible = picture->visible;
        breakage.corner = (FramePoint){(float)visible.x - picture->pivot_x, (float)visible.y - picture->pivot_y};
        const float columns = sqrtf((float)def->shards * (float)visible.width / (float)visible.height);
        breakage.columns = int_clamp((int32_t)roundf(columns), 1, def->shards);
        breakage.rows = (def->shards + breakage.columns / 2) / breakage.columns;
    }
    return breakage;
}

// Returns how much of the field it covered, and counts its trails off.
static float paint_wreck(const Painter *field, const Wreck *wreck, int32_t *trails)
{
    const Breakage breakage = breakage_of(field, wreck);
    const float lag = field->frame->lag, age = fmaxf(0, (float)wreck->age - lag);
    const Painter moved = painter_at(field, 0, -wreck->travel * lag);
    const Painter painter = painter_on(&moved, breakage.def->structure ? DEPTH_STRUCTURE_PARTS : DEPTH_SHARDS);
    const Painter smoke = painter_on(&moved, DEPTH_SMOKE);
    for (int32_t piece = 0; piece < breakage.columns * breakage.rows; piece++) {
        const Picture *picture = piece_picture(field, &breakage, piece);
        if (!picture) {
            continue;
        }
        const Sprite sprite = {.picture = picture->id};
        const Fall fall = fall_of(field, &breakage, piece, picture);
        if (age < fall.ticks) {
            paint_shard(&painter, &breakage, &fall, sprite, age);
        } else if (age < fall.ticks + WRECK_CRASH_TICKS) {
            paint_crash(&moved, &fall, place_at(&fall, age), (age - fall.ticks) / WRECK_CRASH_TICKS);
        }
        if ((*trails)-- > 0) {
            paint_trail(&smoke, &fall, age);
        }
    }
    const float area = (float)breakage.visible.width * (float)breakage.visible.height / (field->unit * field->unit);
    return area / (FIELD_WIDTH * FIELD_HEIGHT);
}

void wrecks_paint(const Painter *painter)
{
    const Decor *decor = &painter->frame->scene->decor;
    int32_t trails = MOST_TRAILS;
    float cover = 0;
    for (int32_t back = 1; back <= int_min(decor->wrecks_made, MAX_WRECKS) && cover < WRECKS_COVER; back++) {
        const Wreck *wreck = &decor->wrecks[(decor->wrecks_made - back) % MAX_WRECKS];
        if (wreck->age < WRECK_FALL_TICKS + WRECK_CRASH_TICKS) {
            cover += paint_wreck(painter, wreck, &trails);
        }
    }
}
