// The gauge, where the eyes are: two arms that grow round the ship from its tail, and meet over its nose when it is
// full. Beside them stands the number of jumps.
#include "wake.h"

#include <math.h>

enum { RADIUS = 35, ARM_PIECES = 15, FULL_SPARKS = 3 };

// `turn` is in radians from the tail.
static FramePoint round_ship(FramePoint at, float radius, float turn)
{
    return (FramePoint){at.x + sinf(turn) * radius, at.y + cosf(turn) * radius};
}

static void paint_arms(const Painter *painter, FramePoint at, float share, Stroke stroke)
{
    const float pieces = share * ARM_PIECES;
    for (int32_t side = -1; side <= 1; side += 2) {
        const float step = (float)side * TAU / 2 / ARM_PIECES;
        for (int32_t i = 0; (float)i < pieces; i++) {
            paint_stroke(painter, round_ship(at, RADIUS, step * (float)i),
                         round_ship(at, RADIUS, step * fminf((float)i + 1, pieces)), stroke);
        }
    }
}

// The ring is closed and gold, and sparks run round it.
static void paint_full(const Painter *painter, FramePoint at)
{
    const float time = wake_time(painter->frame);
    paint_arms(painter, at, 1,
               (Stroke){13, colour_faded(COLOUR_AMBER, 0.42f + 0.12f * sinf(time * (TAU / 60))), BLEND_ADD});
    for (int32_t i = 0; i < FULL_SPARKS; i++) {
        const FramePoint spark = round_ship(at, RADIUS, TAU * (time / 75 + (float)i / FULL_SPARKS));
        paint_glow(painter, spark.x, spark.y, 30, COLOUR_GOLD);
        paint_dab(painter, spark, (Stroke){7, COLOUR_WHITE, BLEND_ADD});
    }
}

// The ring flies apart in red pieces, and the number drops away.
static void paint_loss(const Painter *painter, const WakeLook *look, FramePoint at)
{
    const float left = (float)look->loss_left / GAUGE_LOSS_TICKS;
    const float radius = RADIUS + 34 * (1 - left * left * left);
    const FramePoint centre = {at.x, at.y + 40 * (1 - left) * (1 - left)};
    for (int32_t i = 0; i < 12; i++) {
        const float turn = TAU * (float)i / 12;
        const float tilt = (i % 2 ? 9.0f : -9.0f) * (1 - left);
        paint_stroke(painter, round_ship(centre, radius + tilt, turn), round_ship(centre, radius - tilt, turn + 0.2f),
                     (Stroke){4.5f, colour_faded(COLOUR_DANGER, left), BLEND_OVER});
    }
    paint_text(painter, fmaxf(60, fminf(at.x, FIELD_WIDTH - 60)), fmaxf(centre.y - 62, 20),
               (TextStyle){14, colour_faded(COLOUR_DANGER, unit_clamp(left * 3)), TEXT_CENTRE, 1, .outline = true},
               WORDS_FILL(tr(painter, "{1} LOST"), words_number(look->lost).text).text);
}

void gauge_paint(const Painter *field, int32_t player, FramePoint at)
{
    const Frame *frame = field->frame;
    const Ship *ship = &frame->world->ships[player];
    const WakeDef *def = ship_wake(ship, frame->content);
    const WakeLook *look = &frame->scene->lightning.ships[player];
    const Painter painter = painter_on(field, DEPTH_BOLTS);
    const Painter notices = painter_on(field, DEPTH_NOTICES);
    if (!def || frame->world->progress.phase != PHASE_PLAYING) {
        return;
    }
    if (look->loss_left > 0) {
        paint_loss(&notices, look, at);
    }
    const bool full = ship->wake.gauge >= def->gauge;
    const Colour colour =
        full ? COLOUR_GOLD : colour_mixed(hues_of(player).bright, COLOUR_WHITE, 0.25f + 0.6f * look->gain);
    if (look->gauge > 0.005f) {
        paint_arms(&painter, at, 1, (Stroke){5, colour_faded(0x70020818U, unit_clamp(look->gauge * 20)), BLEND_OVER});
        paint_arms(&painter, at, full ? 1 : look->gauge, (Stroke){full ? 4.5f : 3.8f, colour, BLEND_OVER});
    }
    if (full) {
        paint_full(&painter, at);
    }
    if (ship->wake.gauge > 0) {
        const bool right = player == 0 ? at.x < 84 : at.x < FIELD_WIDTH - 84;
        paint_text(&notices, at.x + (right ? RADIUS + 6 : -RADIUS - 6), at.y + 14,
                   (TextStyle){14, colour, right ? TEXT_LEFT : TEXT_RIGHT, .outline = true},
                   full ? tr(field, "FULL") : words_number(ship->wake.gauge).text);
    }
}
