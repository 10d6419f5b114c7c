// A ribbon is a soft band as wide as what it ionises, with thin threads that twist along it, and sparks.
#include "wake.h"

#include <math.h>

enum {
    NODE_GAP = 5, // pixels
    MAX_NODES = 160,
    THREADS = 4,
    TWIST = 96,   // pixels of ribbon to one turn of a thread
    OPENING = 24, // pixels behind the ship in which the ribbon spreads to its width
};

typedef struct RibbonKnot {
    FramePoint at;
    float life;  // 1 as it is laid, and 0 as it goes
    float fresh; // 1 where it pays more, and 0 where it does not
} RibbonKnot;

// From the ship to the tail.
typedef struct Path {
    int32_t count;
    RibbonKnot nodes[MAX_NODES];
} Path;

typedef struct Ribbon {
    Hues hues;
    float width, heat;
    int32_t threads;
    float opacity;
} Ribbon;

static RibbonKnot node_between(RibbonKnot a, RibbonKnot b, float share)
{
    return (RibbonKnot){frame_between(a.at, b.at, share), a.life + (b.life - a.life) * share,
                        a.fresh + (b.fresh - a.fresh) * share};
}

static RibbonKnot node_of(const Frame *frame, const WakeDef *def, const RibbonPoint *point, int32_t strand)
{
    const Vec2 place = ribbon_place(point, strand);
    const int32_t tick = frame->world->progress.tick;
    return (RibbonKnot){
        {fixed_to_float(place.x), fixed_to_float(place.y)},
        unit_clamp(((float)(point->expires - tick) + frame->lag) / (float)int_max(def->ribbon_ticks, 1)),
        unit_clamp(((float)(def->fresh_ticks - (tick - point->laid)) + frame->lag) / 2 + 0.5f)};
}

// Nodes at even gaps along the ship's track, with its corners rounded.
static void trace(Path *path, const Frame *frame, const Ship *ship, int32_t strand)
{
    const WakeDef *def = ship_wake(ship, frame->content);
    const RibbonPoint *points = ship->wake.points;
    int32_t next = ship->wake.point_count - 1;
    RibbonKnot node = node_of(frame, def, &points[next--], strand);
    node.at.x -= fixed_to_float(ship->travel.x) * frame->lag;
    node.at.y -= fixed_to_float(ship->travel.y) * frame->lag;
    path->nodes[0] = node;
    path->count = 1;
    while (next >= 0 && path->count < MAX_NODES) {
        const RibbonKnot goal = node_of(frame, def, &points[next], strand);
        const float way = frame_distance(node.at, goal.at);
        if (way < NODE_GAP) {
            next--;
        } else {
            node = path->nodes[path->count++] = node_between(node, goal, NODE_GAP / way);
        }
    }
    for (int32_t pass = 0; pass < 4; pass++) {
        for (int32_t i = 1; i + 1 < path->count; i++) {
            const FramePoint middle = frame_between(path->nodes[i - 1].at, path->nodes[i + 1].at, 0.5f);
            path->nodes[i].at = frame_between(path->nodes[i].at, middle, 0.5f);
        }
    }
}

// `side` runs from -1 at one edge to 1 at the other.
static FramePoint across(const Path *path, int32_t i, float width, float side)
{
    const FramePoint a = path->nodes[int_max(i - 1, 0)].at;
    const FramePoint b = path->nodes[int_min(i + 1, path->count - 1)].at;
    const float opened = 0.25f + 0.75f * unit_clamp((float)(i * NODE_GAP) / OPENING);
    const float reach = side * opened * width / 2 / fmaxf(frame_distance(a, b), NODE_GAP);
    return (FramePoint){path->nodes[i].at.x + (b.y - a.y) * reach, path->nodes[i].at.y - (b.x - a.x) * reach};
}

// It stays plain to see for as long as it works, and fades only at the very end.
static float strength(const Path *path, int32_t i)
{
    const float to_tail = (float)(path->count - i) / 4;
    return unit_clamp(fminf(to_tail, path->nodes[i].life * 6)) * (0.75f + 0.25f * path->nodes[i].life);
}

static void paint_band(const Painter *painter, const Path *path, const Ribbon *ribbon)
{
    for (int32_t i = 0; i < path->count; i++) {
        paint_dab(painter, path->nodes[i].at,
                  (Stroke){ribbon->width * 1.7f,
                           colour_faded(ribbon->hues.deep, 0.13f * ribbon->opacity * strength(path, i)), BLEND_OVER});
    }
    for (int32_t i = 0; i < path->count; i++) {
        const float fresh = path->nodes[i].fresh;
        const float light = (0.045f + 0.2f * fresh + 0.04f * ribbon->heat) * ribbon->opacity * strength(path, i);
        paint_dab(painter, path->nodes[i].at,
                  (Stroke){ribbon->width * 1.3f, colour_faded(ribbon->hues.bright, light), BLEND_ADD});
        if (fresh > 0) {
            paint_dab(
                painter, path->nodes[i].at,
                (Stroke){ribbon->width * 0.75f, colour_faded(ribbon->hues.pale, 0.8f * light * fresh), BLEND_ADD});
        }
    }
}

// Each thread is a helix seen from the side, and is brighter on its near half.
static void paint_threads(const Painter *painter, const Path *path, const Ribbon *ribbon)
{
    const float flow = wake_time(painter->frame) * (TAU / 30);
    for (int32_t thread = 0; thread < ribbon->threads; thread++) {
        FramePoint last = {0};
        for (int32_t i = 0; i < path->count; i++) {
            const float turn = TAU * ((float)(i * NODE_GAP) / TWIST + (float)thread / (float)ribbon->threads) - flow;
            const FramePoint at = across(path, i, ribbon->width, sinf(turn));
            const float fresh = path->nodes[i].fresh;
            const float light = (0.75f + 0.25f * fresh) * (0.72f + 0.28f * cosf(turn)) * strength(path, i);
            const Colour colour = colour_mixed(ribbon->hues.bright, ribbon->hues.pale, 0.35f + 0.65f * fresh);
            if (i > 0) {
                paint_stroke(painter, last, at,
                             (Stroke){2.2f + 0.8f * fresh, colour_faded(colour, light * ribbon->opacity), BLEND_ADD});
            }
            last = at;
        }
    }
}

// Each point of the track sheds one, which drifts outwards.
static void paint_sparks(const Painter *painter, const Ship *ship, int32_t strand, const Ribbon *ribbon)
{
    const WakeDef *def = ship_wake(ship, painter->frame->content);
    for (const RibbonPoint *point = ship->wake.points; point < ship->wake.points + ship->wake.point_count; point++) {
        const RibbonKnot node = node_of(painter->frame, def, point, strand);
        Random random = {hash_add((uint64_t)point->laid, strand)};
        const float angle = random_float(&random, 0, TAU);
        const float reach = random_float(&random, 0.5f, 1) * ribbon->width * (1.15f - 0.8f * node.life);
        const float size = random_float(&random, 2, 4.5f);
        paint_dab(
            painter, (FramePoint){node.at.x + sinf(angle) * reach, node.at.y + cosf(angle) * reach},
            (Stroke){size, colour_faded(ribbon->hues.pale, unit_clamp(node.life * 2) * ribbon->opacity), BLEND_ADD});
    }
}

static void paint_ribbons_of(const Painter *painter, int32_t player)
{
    const Frame *frame = painter->frame;
    const Ship *ship = &frame->world->ships[player];
    for (int32_t strand = 0; strand < ribbon_strands(&frame->content->ships[ship->def]); strand++) {
        const Ribbon ribbon = {hues_of(player), fminf(fixed_to_float(ship_wake(ship, frame->content)->width), 96),
                               frame->scene->lightning.ships[player].heat, strand == 0 ? THREADS : THREADS / 2,
                               strand == 0 ? 1 : 0.7f};
        Path path;
        trace(&path, frame, ship, strand);
        paint_band(painter, &path, &ribbon);
        paint_threads(painter, &path, &ribbon);
        paint_sparks(painter, ship, strand, &ribbon);
    }
}

// A ring is told by its shape, whatever its hue. Beside marked bullets, which are yellow, it is white.
static void paint_rims(const Painter *painter)
{
    const Frame *frame = painter->frame;
    const Bullets *bullets = &frame->world->bullets;
    const Colour colour = frame->looks.marked_bullets ? COLOUR_WHITE : 0xFFFFDC70U;
    for (int32_t i = 0; i < pool_count(bullets->pool); i++) {
        if (bullets->ionised[i]) {
            const float radius = fixed_to_float(frame->content->bullets[bullets->def[i]].radius);
            const FramePoint at =
                field_place(painter, (Vec2){bullets->x[i], bullets->y[i]}, (Vec2){bullets->vx[i], bullets->vy[i]});
            paint_sprite(painter, rim_sprite(painter, radius * 1.9f + (frame->looks.marked_bullets ? 5.5f : 3.5f)),
                         at.x, at.y, colour);
        }
    }
}

void ribbons_paint(const Painter *field)
{
    const World *world = field->frame->world;
    if (!world->progress.has_wake) {
        return;
    }
    const Painter ribbons = painter_on(field, DEPTH_RIBBONS);
    const Painter rims = painter_on(field, DEPTH_RIMS);
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        if (world->ships[player].wake.point_count > 1 && ships_departure(field->frame) == 0) {
            paint_ribbons_of(&ribbons, player);
        }
    }
    paint_rims(&rims);
}
