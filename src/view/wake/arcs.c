// A discharge. Each bolt is a line broken again and again at displaced midpoints: a white core in a coloured sheath,
// with a thin twin and forks. The ground darkens, and is lit again round the bolts.
//
// Bolts writhe but never blink. With flashes turned off they hold still, and the ground's light does not change.
#include "wake.h"

#include <math.h>
#include <string.h>

enum {
    WRITHE_TICKS = 4, // for which a bolt keeps one shape
    KINK_GAP = 10,    // pixels: a longer piece is broken in two
    MAX_KINKS = 16,
    STRIKE_TICKS = 16,
    LAMP_SQUARE = 80, // pixels a side
    HALO_SQUARE = 32,
    MAX_SQUARES = FIELD_WIDTH / HALO_SQUARE * (FIELD_HEIGHT / HALO_SQUARE),
    MEDAL_REST = 30, // ticks for which a medal stays where it was won
};

static const float DEEPEST_GLOOM = 0.52f;

typedef struct Zigzag {
    int32_t pieces;
    FramePoint points[MAX_KINKS + 1];
} Zigzag;

static Zigzag zigzag(FramePoint from, FramePoint to, float roughness, Random *random)
{
    Zigzag line = {.pieces = 1};
    while (line.pieces < MAX_KINKS && frame_distance(from, to) > (float)(KINK_GAP * line.pieces)) {
        line.pieces *= 2;
    }
    line.points[0] = from;
    line.points[line.pieces] = to;
    for (int32_t half = line.pieces / 2; half > 0; half /= 2) {
        for (int32_t i = half; i < line.pieces; i += 2 * half) {
            const FramePoint a = line.points[i - half];
            const FramePoint b = line.points[i + half];
            const float aside = random_float(random, -roughness, roughness);
            const FramePoint middle = frame_between(a, b, random_float(random, 0.38f, 0.62f));
            line.points[i] = (FramePoint){middle.x + (b.y - a.y) * aside, middle.y - (b.x - a.x) * aside};
        }
    }
    return line;
}

static void paint_zigzag(const Painter *painter, const Zigzag *line, Stroke stroke, float last_width)
{
    const float taper = (last_width - stroke.width) / (float)line->pieces;
    for (int32_t i = 0; i < line->pieces; i++) {
        paint_stroke(painter, line->points[i], line->points[i + 1], stroke);
        stroke.width += taper;
    }
}

// It is made of dabs, which are several times quicker to draw than strokes as wide.
static void paint_sheath(const Painter *painter, const Zigzag *line, float width, Colour colour)
{
    const float gap = frame_distance(line->points[0], line->points[line->pieces]) / (float)line->pieces;
    const Stroke sheath = {width, colour_faded(colour, unit_clamp(1.1f * gap / width)), BLEND_ADD};
    for (int32_t i = 0; i < line->pieces; i++) {
        paint_dab(painter, frame_between(line->points[i], line->points[i + 1], 0.5f), sheath);
    }
}

// A little off a place where bolts meet, and the same for all of them. Bullets fly in straight lines; lightning
// doesn't.
static FramePoint joint(FramePoint place)
{
    Random random = {hash_add((uint64_t)(int64_t)place.x, (int64_t)place.y)};
    place.x += random_float(&random, -3.5f, 3.5f);
    place.y += random_float(&random, -3.5f, 3.5f);
    return place;
}

static void paint_fork(const Painter *painter, FramePoint from, float angle, float length, Colour colour,
                       Random *random)
{
    const FramePoint to = {from.x + sinf(angle) * length, from.y - cosf(angle) * length};
    const Zigzag line = zigzag(from, to, 0.34f, random);
    paint_zigzag(painter, &line, (Stroke){2.8f, colour, BLEND_ADD}, 1);
}

// Where a bolt lands on an enemy, it splashes over the hull.
static void paint_strike(const Painter *painter, const Bolt *bolt, Random *random)
{
    const Hues hues = hues_of(bolt->player);
    const float left = unit_clamp(1 - ((float)bolt->age - painter->frame->lag) / STRIKE_TICKS);
    const float glare = painter->frame->looks.no_flashes ? 0.3f * left : left;
    if (glare > 0) {
        paint_glow(painter, bolt->to.x, bolt->to.y, 110, colour_faded(hues.bright, glare));
    }
    paint_dab(painter, bolt->to, (Stroke){16 + 22 * glare, colour_faded(hues.pale, bolt->heat), BLEND_ADD});
    for (int32_t i = 0; i < 6; i++) {
        const float angle = TAU * ((float)i + random_float(random, 0, 0.8f)) / 6;
        const float length = random_float(random, 14, 26) * (1 + left);
        paint_fork(painter, bolt->to, angle, length, colour_faded(hues.pale, bolt->heat), random);
    }
}

static void paint_bolt(const Painter *painter, const Bolt *bolt, int32_t place)
{
    const Hues hues = hues_of(bolt->player);
    const bool calm = painter->frame->looks.no_flashes;
    const bool writhes = !calm && bolt->heat > 0.5f;
    Random random = {hash_add((uint64_t)place, writhes ? (bolt->age + place) / WRITHE_TICKS : 0)};
    const float heat = bolt->heat * (calm ? 0.75f : 1);
    const float width = (2.5f + 0.55f * sqrtf((float)int_min(bolt->load, 50))) * (0.45f + 0.55f * heat);
    const FramePoint from = joint(bolt->from);
    const FramePoint to = joint(bolt->to);
    const Zigzag line = zigzag(from, to, 0.26f, &random);
    const Colour core =
        colour_faded(colour_mixed(hues.bright, COLOUR_WHITE, unit_clamp(heat * 1.4f)), unit_clamp(heat * 2));
    paint_sheath(painter, &line, width * 2 + 8, colour_faded(hues.bright, heat));
    paint_zigzag(painter, &line, (Stroke){width, core, BLEND_ADD}, width);
    if (bolt->load >= 12 && place % 2 == 0) {
        const Zigzag twin = zigzag(from, to, 0.5f, &random);
        paint_zigzag(painter, &twin, (Stroke){1.8f, colour_faded(hues.pale, 0.7f * heat), BLEND_ADD}, 1.8f);
    }
    if (bolt->load == 0 || random_between(&random, 0, 3) == 0) {
        const float angle = atan2f(to.x - from.x, from.y - to.y) + random_float(&random, -1.2f, 1.2f);
        paint_fork(painter, to, angle, random_float(&random, 10, 30), colour_faded(hues.pale, 0.85f * heat), &random);
    }
    if (bolt->kind == BOLT_TO_ENEMY) {
        paint_strike(painter, bolt, &random);
    } else if (bolt->kind == BOLT_TO_BULLET && bolt->age < 6 && !calm) {
        paint_dab(painter, to, (Stroke){24 - 3 * (float)bolt->age, hues.pale, BLEND_ADD});
    }
}

// The bolts in one square of the field share one light, however many they are.
typedef struct Square {
    float weight;  // their length in pixels, less as they cool
    FramePoint at; // their middle
} Square;

// Returns how many squares of this side there are.
static int32_t gather(const Lightning *lightning, int32_t player, int32_t side, Square squares[MAX_SQUARES])
{
    const int32_t columns = FIELD_WIDTH / side;
    const int32_t rows = FIELD_HEIGHT / side;
    memset(squares, 0, sizeof(Square) * MAX_SQUARES);
    for (const Bolt *bolt = lightning->bolts; bolt < lightning->bolts + MAX_BOLTS; bolt++) {
        if (bolt->heat < 0.05f || bolt->age < 0 || bolt->player != player) {
            continue;
        }
        const float length = frame_distance(bolt->from, bolt->to) + 1;
        const int32_t parts = int_min((int32_t)length / 8 + 1, MAX_KINKS);
        for (int32_t i = 0; i < parts; i++) {
            const FramePoint at = frame_between(bolt->from, bolt->to, ((float)i + 0.5f) / (float)parts);
            const float weight = bolt->heat * bolt->heat * length / (float)parts;
            Square *square = &squares[int_clamp((int32_t)at.y / side, 0, rows - 1) * columns +
                                      int_clamp((int32_t)at.x / side, 0, columns - 1)];
            square->weight += weight;
            square->at = frame_between(square->at, at, weight / square->weight);
        }
    }
    return columns * rows;
}

// A halo close round the bolts, and lamps that light the ground further off.
static void paint_light_of(const Painter *painter, int32_t player)
{
    const Lightning *lightning = &painter->frame->scene->lightning;
    const Hues hues = hues_of(player);
    Square squares[MAX_SQUARES];
    for (int32_t i = gather(lightning, player, LAMP_SQUARE, squares) - 1; i >= 0; i--) {
        const float light = (squares[i].weight - 10) / (squares[i].weight + 25);
        if (light > 0) {
            paint_lamp(painter, squares[i].at, LAMP_SQUARE * 2,
                       colour_faded(colour_mixed(hues.bright, hues.pale, 0.5f), light));
        }
    }
    for (int32_t i = gather(lightning, player, HALO_SQUARE, squares) - 1; i >= 0; i--) {
        const float light = 1.1f * (squares[i].weight - 2) / (squares[i].weight + 30);
        if (light > 0) {
            paint_dab(painter, squares[i].at,
                      (Stroke){HALO_SQUARE * 2, colour_faded(hues.deep, unit_clamp(light)), BLEND_ADD});
        }
    }
}

// It pops out, spins for a moment, and then is pulled to the ship.
static void paint_arc_medal(const Painter *painter, const ArcMedal *medal, int32_t place)
{
    const Ship *ship = &painter->frame->world->ships[medal->player];
    const float age = (float)(MEDAL_TICKS - medal->left) - painter->frame->lag;
    const float way = unit_clamp((age - MEDAL_REST) / (MEDAL_TICKS - MEDAL_REST));
    const float size = 0.72f * unit_clamp((age - 6) / 8) * (1 - 0.4f * way * way);
    const FramePoint start = {medal->from.x, medal->from.y + age * 0.35f};
    const FramePoint at = frame_between(start, field_place(painter, ship->position, ship->travel), way * way);
    if (size > 0.2f && painter->frame->looks.marked_bullets) { // those are yellow discs too, so it is only a glint
        paint_model(painter, painter->art->props[PROP_FLARE], 0, at.x, at.y, 0.7f, hues_of(medal->player).pale);
    } else if (size > 0.2f) {
        const Sprite sprite = art_stepped(painter->art, painter->art->props[PROP_MEDAL], place + medal->left / 3,
                                          painter_art_scale(painter, size));
        paint_sprite(painter, sprite, at.x, at.y, COLOUR_WHITE);
    }
}

// It counts up as the arc runs, and is larger for a longer one.
static void paint_figure_of(const Painter *painter, const WakeLook *look)
{
    const float since = (float)(ARC_FIGURE_TICKS - look->figure.left);
    const float opacity = unit_clamp((float)look->figure.left / 14);
    const int32_t size = look->figure.length >= 100  ? 32
                         : look->figure.length >= 40 ? 26
                         : look->figure.length >= 12 ? 19
                                                     : 14;
    const float x = look->figure.at.x;
    const float y = look->figure.at.y - since * 0.15f;
    const Colour colour = colour_mixed(COLOUR_WHITE, COLOUR_GOLD, unit_clamp(0.5f + since / 12));
    paint_dab(painter, (FramePoint){x, y + 6},
              (Stroke){(float)size * 5, colour_faded(0xA0020818U, opacity), BLEND_OVER});
    paint_text(painter, x, y,
               (TextStyle){size, colour_faded(colour, opacity), TEXT_CENTRE, 1, .outline = true,
                           .scale = 1 + 0.14f * unit_clamp(1 - since / 8)},
               WORDS_FILL(tr(painter, "ARC {1}"), words_number(look->figure.length).text).text);
    paint_text(painter, x, y + (float)size * 0.55f + 8,
               (TextStyle){size / 3 + 7, colour_faded(0xFFFFF4D0U, opacity), TEXT_CENTRE, .outline = true},
               words_format("+%s", words_number(look->figure.score).text).text);
}

void arcs_paint(const Painter *field)
{
    const Frame *frame = field->frame;
    const Lightning *lightning = &frame->scene->lightning;
    if (!frame->world->progress.has_wake) {
        return;
    }
    const Painter ground = painter_on(field, DEPTH_ARC_LIGHT);
    const Painter bolts = painter_on(field, DEPTH_BOLTS);
    if (lightning->gloom > 0 && !frame->looks.no_flashes) {
        draw_rect(field->list, DEPTH_DIMMING, (PixelRect){0, 0, field->list->width, field->list->height},
                  colour_faded(0xFF00020CU, lightning->gloom * DEEPEST_GLOOM), BLEND_OVER);
    }
    for (int32_t i = 0; i < MAX_BOLTS; i++) {
        if (lightning->bolts[i].heat > 0 && lightning->bolts[i].age >= 0) {
            paint_bolt(&bolts, &lightning->bolts[i], i);
        }
    }
    for (int32_t i = 0; i < MAX_MEDALS; i++) {
        if (lightning->medals[i].left > 0) {
            paint_arc_medal(&bolts, &lightning->medals[i], i);
        }
    }
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        if (!frame->looks.no_flashes && frame->world->ships[player].state != SHIP_ABSENT) {
            paint_light_of(&ground, player);
        }
        if (lightning->ships[player].figure.left > 0 && !frame->demonstration) {
            paint_figure_of(&bolts, &lightning->ships[player]);
        }
    }
}
