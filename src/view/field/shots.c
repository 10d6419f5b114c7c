// The players' shots. Those that are a `stream` are joined, volley to volley, into unbroken lines.
#include "field.h"

#include <math.h>
#include <stdlib.h>

enum {
    LONGEST_GAP = 8,    // ticks between two volleys of one stream
    LONGEST_LINK = 200, // field pixels between two shots of one
    MOST_BEADS = 192,   // shots that are joined up; any more are drawn singly
    STRAY_TICKS = 36,
    MOST_STROKES = 600,
    STROKE = 15,      // field pixels from the middle of one stroke of a line to the next
    STROKE_ROWS = 16, // of its picture
    MUZZLE = 20,      // field pixels ahead of the ship
};

static float opacity_of(const Painter *painter)
{
    return unit_clamp(1 - painter->frame->looks.faint_shots);
}

// What has come away from a stream fades, since a shot that has missed may circle its target for seconds.
static float opacity_of_stray(const Painter *painter, const Shot *newest)
{
    return opacity_of(painter) * unit_clamp((float)(STRAY_TICKS - newest->age) / (STRAY_TICKS - LONGEST_GAP));
}

static Sprite shot_sprite(const Painter *painter, const ShotDef *def)
{
    return art_dyed(painter->art, art_model(painter->art, painter->frame->content, def->model), 0,
                    painter_art_scale(painter, fixed_to_float(def->size)), def->colour);
}

static void paint_shot(const Painter *painter, const Shot *shot, float opacity)
{
    const ShotDef *def = &painter->frame->content->shots[shot->def];
    const FramePoint at = field_place(painter, shot->position, shot->travel);
    const float angle = radians(shot->direction);
    const Sprite sprite = art_turned(painter->art, shot_sprite(painter, def), angle);
    if (def->smokes) {
        paint_glow(painter, at.x - sinf(angle) * 9, at.y + cosf(angle) * 9, 22, colour_faded(0xFF60C0FFU, opacity));
        paint_sprite(painter, sprite, at.x, at.y, colour_faded(COLOUR_WHITE, opacity));
    } else {
        paint_light(painter, sprite, at.x, at.y, colour_faded(def->pierces ? 0xC8FFFFFFU : 0x90D8ECFFU, opacity));
    }
}

// The brightest row of the shot's picture, faded out up and down so that strokes which overlap by half add up evenly.
static PictureId stroke_picture(const Painter *painter, const ShotDef *def)
{
    const PictureId source = shot_sprite(painter, def).picture;
    PictureId *slot = art_slot(painter->art, art_key(ART_DECOR, hash_add(DECOR_STROKE, source)));
    const Picture *shot = picture_get(painter->art->pictures, source);
    if (*slot || !shot || pixel_rect_is_empty(shot->visible)) {
        return *slot;
    }
    const int32_t width = shot->visible.width;
    int32_t brightest = 0;
    uint32_t most = 0;
    for (int32_t y = 0; y < shot->visible.height; y++) {
        uint32_t sum = 0;
        for (int32_t x = 0; x < width; x++) {
            sum += picture_pixel(shot, x, y) >> 24;
        }
        brightest = sum > most ? y : brightest;
        most = sum > most ? sum : most;
    }
    const Image image = image_create(width, STROKE_ROWS - 1);
    for (int32_t i = 0; i < width * image.height; i++) {
        const int32_t from_middle = abs(i / width + 1 - STROKE_ROWS / 2);
        image.pixels[i] =
            colour_mixed(picture_pixel(shot, i % width, brightest), 0, 2 * (float)from_middle / STROKE_ROWS);
    }
    *slot = picture_add(painter->art->pictures, image, (float)width / 2, (float)image.height / 2);
    return *slot;
}

// A shot of a stream.
typedef struct Bead {
    const Shot *shot;
    FramePoint at;
    int32_t ahead; // the bead that was shot before it, or NOT_FOUND
    bool followed, drawn;
} Bead;

static bool are_kin(const Shot *a, const Shot *b)
{
    return a->def == b->def && a->player == b->player;
}

// By kind, then by volley with the newest first, then from left to right.
static int compare_beads(const void *first, const void *second)
{
    const Shot *a = ((const Bead *)first)->shot, *b = ((const Bead *)second)->shot;
    const int64_t keys[] = {a->player - b->player, a->def - b->def, a->age - b->age,
                            (int64_t)a->position.x - b->position.x, a - b};
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        if (keys[i] != 0) {
            return keys[i] < 0 ? -1 : 1;
        }
    }
    return 0;
}

static int32_t volley_end(const Bead *beads, int32_t count, int32_t first)
{
    int32_t end = first;
    while (end < count && are_kin(beads[end].shot, beads[first].shot) &&
           beads[end].shot->age == beads[first].shot->age) {
        end++;
    }
    return end;
}

static float distance_between(FramePoint a, FramePoint b)
{
    return hypotf(a.x - b.x, a.y - b.y);
}

static FramePoint flown_on(const Bead *bead, float ticks)
{
    return (FramePoint){bead->at.x + fixed_to_float(bead->shot->travel.x) * ticks,
                        bead->at.y + fixed_to_float(bead->shot->travel.y) * ticks};
}

// Two whole volleys are joined in order. If either has lost a shot, each bead takes the one that it is flying at.
static void join_volleys(Bead *beads, int32_t first, int32_t middle, int32_t end)
{
    const float gap = (float)(beads[middle].shot->age - beads[first].shot->age);
    for (int32_t i = first; i < middle; i++) {
        const FramePoint bound = flown_on(&beads[i], gap);
        int32_t ahead = int_min(middle + i - first, end - 1);
        for (int32_t other = middle; middle - first != end - middle && other < end; other++) {
            ahead = distance_between(bound, beads[other].at) < distance_between(bound, beads[ahead].at) ? other : ahead;
        }
        if (distance_between(beads[i].at, beads[ahead].at) < LONGEST_LINK) {
            beads[i].ahead = ahead;
            beads[ahead].followed = true;
        }
    }
}

static void join_beads(Bead *beads, int32_t count)
{
    qsort(beads, (size_t)count, sizeof *beads, compare_beads);
    for (int32_t first = 0, middle; first < count; first = middle) {
        middle = volley_end(beads, count, first);
        if (middle < count && are_kin(beads[first].shot, beads[middle].shot) &&
            beads[middle].shot->age - beads[first].shot->age <= LONGEST_GAP) {
            join_volleys(beads, first, middle, volley_end(beads, count, middle));
        }
    }
}

// Lays strokes at even steps along a line that is given point by point.
typedef struct Pen {
    const Painter *painter;
    Sprite stroke;
    float opacity;
    FramePoint at;
    float due, drawn; // field pixels to the next stroke, and so far
    int32_t strokes;  // that are left for this frame
} Pen;

static void pen_draw_to(Pen *pen, FramePoint to)
{
    const float length = distance_between(pen->at, to);
    const float ticks = (float)(pen->painter->frame->world->progress.tick % 3600) - pen->painter->frame->lag;
    for (; pen->due < length && pen->strokes > 0; pen->strokes--) {
        const float share = pen->due / length, pulse = sinf((pen->drawn + pen->due) / 22 - ticks * (TAU / 12));
        pen->stroke.angle = atan2f(to.x - pen->at.x, pen->at.y - to.y);
        pen->stroke.scale_x = (0.85f + 0.12f * pulse) * fminf(1, 0.5f + (pen->drawn + pen->due) / 70);
        paint_light(pen->painter, pen->stroke, pen->at.x + (to.x - pen->at.x) * share,
                    pen->at.y + (to.y - pen->at.y) * share,
                    colour_faded(COLOUR_WHITE, pen->opacity * (0.56f + 0.1f * pulse)));
        pen->due += STROKE;
    }
    pen->due -= length;
    pen->drawn += length;
    pen->at = to;
}

// A quadratic curve through the middles of the links, which rounds off every corner.
static void pen_draw_through(Pen *pen, const FramePoint *points, int32_t count)
{
    const int32_t steps = 6;
    pen->at = points[0];
    pen->due = STROKE / 2.0f;
    pen->drawn = 0;
    for (int32_t i = 1; i < count - 1; i++) {
        const FramePoint from = pen->at, corner = points[i], next = points[i + 1];
        const FramePoint to = i == count - 2 ? next : (FramePoint){(corner.x + next.x) / 2, (corner.y + next.y) / 2};
        for (int32_t step = 1; step <= steps; step++) {
            const float t = (float)step / (float)steps, s = 1 - t;
            pen_draw_to(pen, (FramePoint){s * s * from.x + 2 * s * t * corner.x + t * t * to.x,
                                          s * s * from.y + 2 * s * t * corner.y + t * t * to.y});
        }
    }
}

// The line begins at the ship while that is still firing.
static FramePoint source_of(const Painter *painter, const Bead *newest, int32_t gap)
{
    const Ship *ship = &painter->frame->world->ships[newest->shot->player];
    FramePoint muzzle = field_place(painter, ship->position, ship->travel);
    muzzle.y -= MUZZLE;
    const bool firing =
        ship_is_present(ship) && newest->shot->age <= gap && distance_between(muzzle, newest->at) < LONGEST_LINK;
    return firing ? muzzle : flown_on(newest, -1);
}

static void paint_line(Pen *pen, Bead *beads, Bead *bead)
{
    const ShotDef *def = &pen->painter->frame->content->shots[bead->shot->def];
    const int32_t gap = beads[bead->ahead].shot->age - bead->shot->age;
    FramePoint points[MOST_BEADS + 2] = {source_of(pen->painter, bead, gap)};
    int32_t count = 1;
    pen->opacity = opacity_of_stray(pen->painter, bead->shot);
    for (; bead->ahead != NOT_FOUND && !bead->drawn; bead = &beads[bead->ahead]) {
        points[count++] = bead->at;
        bead->drawn = true;
    }
    points[count++] = bead->at;
    if (!bead->drawn) { // the shot before it has struck, somewhere in the next stretch
        points[count++] = flown_on(bead, (float)gap * 0.6f);
        bead->drawn = true;
    }
    pen->stroke = (Sprite){stroke_picture(pen->painter, def), .scale_y = 2 * STROKE * pen->painter->unit / STROKE_ROWS};
    pen_draw_through(pen, points, count);
}

void shots_paint(const Painter *field)
{
    const Painter painter = painter_on(field, DEPTH_SHOTS);
    const Shots *shots = &painter.frame->world->shots;
    Bead beads[MOST_BEADS];
    int32_t count = 0;
    for (const Shot *shot = shots->items; shot < shots->items + pool_count(shots->pool); shot++) {
        if (painter.frame->content->shots[shot->def].stream && count < MOST_BEADS) {
            beads[count++] = (Bead){shot, field_place(&painter, shot->position, shot->travel), .ahead = NOT_FOUND};
        } else {
            paint_shot(&painter, shot, opacity_of(&painter));
        }
    }
    join_beads(beads, count);
    Pen pen = {&painter, .strokes = MOST_STROKES};
    for (Bead *bead = beads; bead < beads + count; bead++) {
        if (!bead->followed && bead->ahead == NOT_FOUND) {
            paint_shot(&painter, bead->shot, opacity_of_stray(&painter, bead->shot));
        } else if (!bead->followed) {
            paint_line(&pen, beads, bead);
        }
    }
}
