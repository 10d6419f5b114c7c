// The Wake in three steps, under a picture of them in slow motion. The picture is a function of time alone.
//
// A gun fires a fan of strings. The ship flies round it on a circle, just ahead of each string, and then discharges.
// Lightning climbs the strings that its ribbon still touches, and runs down the others from the gun.
#include "../wake/wake.h"
#include "hud.h"

enum {
    HEIGHT = 384,
    PICTURE_TOP = 30,
    PICTURE_FOOT = 270,
    GUN_X = PANEL_WIDTH / 2,
    GUN_Y = 60,
    ORBIT = 158, // the ship's distance from the gun
    STRINGS = 5,
    BULLET_GAP = 17,
    MUZZLE = 16,
    // Ticks.
    FLIGHT = 250,
    RIBBON = 110,
    HEAD_START = 34, // that the ship has on each string
    DISCHARGE = 270,
    GUN_STRUCK = DISCHARGE + 20,
    BOLT_LASTS = 70,
    MEDAL_FLIES = 40,
    LOOP = 460,
};

static const float SWEEP = 1.1f;        // radians to either side of straight down, of the ship's flight
static const float SPREAD = 0.36f;      // radians between strings
static const float BULLET_SPEED = 0.5f; // units a tick
static const float BOLT_SPEED = 8;

static FramePoint from_gun(float angle, float distance)
{
    return (FramePoint){GUN_X + sinf(angle) * distance, GUN_Y + cosf(angle) * distance};
}

static FramePoint ship_at(float time)
{
    return from_gun(SWEEP * (2 * unit_clamp(time / FLIGHT) - 1), ORBIT);
}

static bool is_in_picture(FramePoint point)
{
    return point.x > 10 && point.x < PANEL_WIDTH - 10 && point.y < PICTURE_FOOT - 8;
}

static void paint_bolt(const Painter *painter, FramePoint from, FramePoint to, float age)
{
    const float heat = age < 0 ? 0 : unit_clamp(2 - 2 * age / BOLT_LASTS);
    if (heat == 0) {
        return;
    }
    const int64_t shape = painter->frame->looks.no_flashes ? 0 : (int64_t)age / 5;
    Random random = {hash_add((uint64_t)(from.x * 999 + from.y), shape)};
    FramePoint last = from;
    for (int32_t i = 1; i <= 3; i++) {
        FramePoint next = frame_between(from, to, (float)i / 3);
        next.x += i < 3 ? random_float(&random, -5, 5) : 0;
        next.y += i < 3 ? random_float(&random, -3, 3) : 0;
        paint_stroke(painter, last, next, (Stroke){13, colour_faded(hues_of(0).deep, 0.8f * heat), BLEND_ADD});
        paint_stroke(painter, last, next, (Stroke){3.6f, colour_faded(hues_of(0).pale, heat), BLEND_ADD});
        last = next;
    }
}

static void paint_ribbon(const Painter *painter, float time, float now)
{
    const float flown = fminf(time, FLIGHT);
    const float fading = unit_clamp((DISCHARGE + BOLT_LASTS - now) / 30);
    for (int32_t back = 0; back < RIBBON && (float)back < flown; back += 2) {
        const FramePoint at = ship_at(flown - (float)back);
        const float life = unit_clamp(3 - 3 * (float)back / RIBBON) * fading;
        paint_dab(painter, at, (Stroke){34, colour_faded(hues_of(0).deep, 0.16f * life), BLEND_ADD});
        paint_dab(painter, at, (Stroke){13, colour_faded(hues_of(0).bright, 0.3f * life), BLEND_ADD});
        if (back % 10 == 0) {
            paint_bolt(painter, at, ship_at(flown - (float)back - 10), now - DISCHARGE);
        }
    }
}

static void paint_struck(const Painter *painter, FramePoint at, FramePoint inner, float age)
{
    const float flown = unit_clamp((age - BOLT_LASTS + 10) / MEDAL_FLIES);
    const FramePoint medal = frame_between(at, ship_at(FLIGHT), flown * flown);
    paint_bolt(painter, at, inner, age);
    if (flown < 1) {
        paint_named_model(painter, "medal", 0, medal.x, medal.y, 0.5f);
    }
}

// Returns how many of its bullets have been ionised. `time` stops at the discharge, and `now` does not.
static int32_t paint_string(const Painter *painter, int32_t string, float time, float now)
{
    const float angle = SPREAD * ((float)string - (STRINGS - 1) / 2.0f);
    const float passed = (angle / SWEEP + 1) / 2 * FLIGHT;
    const float head = ORBIT + (time - passed - HEAD_START) * BULLET_SPEED;
    int32_t count = 0;
    for (int32_t i = 0; head - (float)(i * BULLET_GAP) > MUZZLE; i++) {
        const float distance = head - (float)(i * BULLET_GAP);
        const FramePoint at = from_gun(angle, distance);
        const bool ionised = distance > ORBIT - 10 && (float)(i * BULLET_GAP) / BULLET_SPEED < RIBBON;
        const float struck = passed > FLIGHT - RIBBON ? DISCHARGE + fabsf(distance - ORBIT) / BOLT_SPEED
                                                      : GUN_STRUCK + distance / BOLT_SPEED;
        count += ionised;
        if (is_in_picture(at) && now >= struck) {
            paint_struck(painter, at, from_gun(angle, distance - BULLET_GAP), now - struck);
        } else if (is_in_picture(at)) {
            paint_model(painter, painter->art->props[PROP_ORB], 0, at.x, at.y, 0.75f, COLOUR_WHITE);
            if (ionised) {
                paint_sprite(painter, rim_sprite(painter, 8), at.x, at.y, COLOUR_GOLD);
            }
        }
    }
    return count;
}

static void paint_gun(const Painter *painter, float now)
{
    const Model *explosion = painter->art->props[PROP_EXPLOSION];
    const int32_t frame = (int32_t)(now - GUN_STRUCK) / 3;
    if (now < GUN_STRUCK + 12) {
        paint_named_model(painter, "bomber", 0, GUN_X, GUN_Y, 0.6f);
    }
    if (now >= GUN_STRUCK && frame < explosion->layout.frames) {
        paint_model(painter, explosion, frame, GUN_X, GUN_Y + 6, 0.7f, COLOUR_WHITE);
    }
}

static void paint_picture(const Painter *painter, float now)
{
    const float time = fminf(now, DISCHARGE);
    const FramePoint ship = ship_at(time);
    paint_rect(painter, 2, PICTURE_TOP, PANEL_WIDTH - 4, PICTURE_FOOT - PICTURE_TOP, 0xFF0A1628U);
    paint_ribbon(painter, time, now);
    int32_t ionised = 0;
    for (int32_t string = 0; string < STRINGS; string++) {
        ionised += paint_string(painter, string, time, now);
    }
    paint_gun(painter, now);
    paint_ship_portrait(painter, &painter->frame->content->ships[0], ship.x, ship.y, 0.62f);
    const int32_t percent = now < DISCHARGE ? int_min(100, ionised * 7) : 0;
    if (percent > 0) {
        paint_sprite(painter, figure_sprite(painter, FIGURE_ARC, 54, 54, percent), ship.x - 27, ship.y - 27,
                     percent == 100 ? COLOUR_GOLD : COLOUR_ACCENT);
    }
    paint_rect(painter, 2, PICTURE_TOP, PANEL_WIDTH - 4, PICTURE_FOOT - PICTURE_TOP,
               colour_faded(0xFF0A1628U, unit_clamp(fmaxf(1 - now / 12, 1 - (LOOP - now) / 12))));
}

void panel_lesson(const Painter *painter)
{
    static const struct {
        float begins;
        const char *name, *text;
    } STEPS[] = {
        {0, PHRASE("TRAIL"), PHRASE("Fly across in front of the fire.")},
        {110, PHRASE("IONISE"), PHRASE("Bullets that cross fill the gauge.")},
        {FLIGHT, PHRASE("DISCHARGE"), PHRASE("Tap {1}. Long arcs pay most.")},
    };
    const float now = (float)(painter->frame->screen_ticks % LOOP);
    paint_panel(painter, HEIGHT, tr(painter, "THE WAKE"), "", COLOUR_ACCENT);
    paint_picture(painter, now);
    for (int32_t i = 0; i < COUNT_OF(STEPS); i++) {
        const bool shown = now >= STEPS[i].begins && (i + 1 == COUNT_OF(STEPS) || now < STEPS[i + 1].begins);
        const float y = PICTURE_FOOT + 24 + 32 * (float)i;
        paint_text_within(painter, PANEL_INSET, y, 98,
                          (TextStyle){15, shown ? COLOUR_GOLD : COLOUR_LABEL, .spacing = 1},
                          tr(painter, STEPS[i].name));
        paint_block(painter, 122, y, PANEL_WIDTH - 134, 32, (TextStyle){.size = 16, shown ? COLOUR_WHITE : 0xFFA0B8D0U},
                    WORDS_FILL(tr(painter, STEPS[i].text), key_cap(painter->frame->keys, 0, ACTION_CHARGE)).text);
    }
}
