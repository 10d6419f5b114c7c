// The endings: the ships fly home, while the epilogue appears a line at a time. The usual one is seen from orbit. The
// true one is down over the sea, at sunrise.
#include "menus.h"

#include <math.h>

enum {
    FIRST_LINE_TICK = 90,
    LINE_TICKS = 200,
    FADE_TICKS = 70,
    WAKE_GLOWS = 36,
    HORIZON_Y = 590,
    PLANET_RADIUS = 1100,
    SEA_Y = 400,
    GLITTERS = 420,
};

static float appearance(const Painter *painter, int32_t tick)
{
    return unit_clamp((float)(painter->frame->screen_ticks - tick) / FADE_TICKS);
}

// The planet's limb, in slices, with the sun behind it.
static void paint_orbit(const Painter *painter, float progress)
{
    const Model *backdrop = painter->art->props[PROP_BACKDROP];
    const float cover = painter->unit * FIELD_HEIGHT / (float)backdrop->cell_height;
    paint_sprite(painter, art_sprite(painter->art, backdrop, 0, cover), FIELD_WIDTH / 2.0f, FIELD_HEIGHT / 2.0f,
                 COLOUR_WHITE);
    for (int32_t x = -40; x <= FIELD_WIDTH + 40; x += 40) {
        const float across = (float)x - FIELD_WIDTH / 2.0f;
        const float y = HORIZON_Y + across * across / (2 * PLANET_RADIUS);
        paint_glow(painter, (float)x, y, 260, colour_faded(0xFF2060E0U, 0.3f + 0.3f * progress));
        paint_glow(painter, (float)x, y, 130,
                   colour_faded(0xFFFF7830U, (0.25f + 0.6f * progress) * (1 - fabsf(across) / 300)));
    }
    paint_glow(painter, FIELD_WIDTH / 2.0f, HORIZON_Y + 20 - 26 * progress, 260, 0xFFFFD8A0U);
    paint_glow(painter, FIELD_WIDTH / 2.0f, HORIZON_Y + 20 - 26 * progress, 130, COLOUR_WHITE);
    for (int32_t depth = 0; depth < FIELD_HEIGHT - HORIZON_Y; depth++) {
        const float half = sqrtf(2 * PLANET_RADIUS * ((float)depth + 0.5f));
        paint_rect(painter, FIELD_WIDTH / 2.0f - half, (float)(HORIZON_Y + depth), 2 * half, 1,
                   colour_mixed(0xFF040A18U, 0xFF4890D8U, expf((float)-depth / 7) * (0.4f + 0.6f * progress)));
    }
}

// From the first colour at 0 to the fourth at 1.
static Colour gradient(const Colour stops[4], float along)
{
    const int32_t at = int_clamp((int32_t)(along * 3), 0, 2);
    return colour_mixed(stops[at], stops[at + 1], unit_clamp(along * 3 - (float)at));
}

// Bands of cloud, lit from below.
static void paint_clouds(const Painter *painter, float progress)
{
    const Model *cloud = painter->art->props[PROP_CLOUD];
    Random random = {7};
    for (int32_t i = 0; i < 14; i++) {
        const float height = random_float(&random, 0, 1);
        const float x = random_float(&random, -40, FIELD_WIDTH) + progress * (20 + 50 * height);
        Sprite sprite = art_sprite(painter->art, cloud, i, painter->unit * 200 / (float)cloud->cell_width);
        sprite.scale_x = 1 + 0.8f * height;
        sprite.scale_y = 0.07f + 0.22f * height;
        paint_sprite(painter, sprite, x, SEA_Y - 16 - 130 * height * height,
                     colour_mixed(0xD0FFE0A8U, 0xA0F09088U, height));
    }
}

// The sun's road on the water. Each glitter comes and goes smoothly, in its own time.
static void paint_glitter(const Painter *painter, float progress)
{
    const float time = (float)painter->frame->screen_ticks;
    Random random = {11};
    for (int32_t i = 0; i < GLITTERS; i++) {
        const float near = fmodf(random_float(&random, 0, 1) + time / 2400, 1);
        const float side = random_float(&random, -1, 1);
        const float shine = sinf(time / 22 + random_float(&random, 0, TAU));
        const float width = random_float(&random, 0.5f, 1.5f) * (7 + 36 * near);
        const float x = FIELD_WIDTH / 2.0f + side * side * side * (110 + 260 * near);
        const float light = unit_clamp(shine) * (1 - 0.8f * fabsf(side)) * (0.6f + 0.4f * progress);
        paint_rect(painter, x - width / 2, SEA_Y + 1 + (FIELD_HEIGHT - SEA_Y) * near * near, width, 1 + 1.5f * near,
                   colour_faded(colour_mixed(0xFFFFF4D0U, 0xFFFFB860U, near), light));
    }
}

static void paint_sunrise(const Painter *painter, float progress)
{
    static const Colour SKY[] = {0xFF10204CU, 0xFF38407CU, 0xFFA85C78U, 0xFFFFB060U};
    static const Colour SEA[] = {0xFFD08868U, 0xFF50547CU, 0xFF203C64U, 0xFF0C2444U};
    const float sun = SEA_Y + 10 - 52 * progress;
    for (int32_t y = 0; y < SEA_Y; y += 2) {
        paint_rect(painter, 0, (float)y, FIELD_WIDTH + 1, 3,
                   gradient(SKY, (float)y / SEA_Y * (0.85f + 0.15f * progress)));
    }
    paint_glow(painter, FIELD_WIDTH / 2.0f, sun, 620, colour_faded(0xFFFF8030U, 0.6f + 0.4f * progress));
    paint_glow(painter, FIELD_WIDTH / 2.0f, sun, 260, 0xFFFFD080U);
    for (int32_t row = -32; row < 32; row++) {
        const float half = sqrtf(32 * 32 - ((float)row + 0.5f) * ((float)row + 0.5f));
        paint_rect(painter, FIELD_WIDTH / 2.0f - half, sun + (float)row, 2 * half, 1.5f, 0xFFFFFAE0U);
    }
    paint_clouds(painter, progress);
    for (int32_t y = SEA_Y; y < FIELD_HEIGHT; y += 2) {
        paint_rect(painter, 0, (float)y, FIELD_WIDTH + 1, 3,
                   gradient(SEA, sqrtf((float)(y - SEA_Y) / (FIELD_HEIGHT - SEA_Y))));
    }
    paint_glow(painter, FIELD_WIDTH / 2.0f, SEA_Y + 20, 300, 0x90FF9840U);
    paint_glitter(painter, progress);
}

Words words_of_more(const World *world, const Content *content, const Phrasebook *phrases)
{
    const int32_t next = content_stage(content, content->stages[world->progress.stage].number + 1);
    if (world->progress.phase != PHASE_WON || !world->progress.campaign || next == NOT_FOUND ||
        content->stages[next].earned_on == NOT_FOUND) {
        return (Words){""};
    }
    static const Phrasebook ENGLISH = {0};
    const Phrasebook *book = phrases ? phrases : &ENGLISH;
    return WORDS_FILL(
        phrasebook_find(book, PHRASE("Come this far on {1} or above, with no continue, and there is more.")),
        phrasebook_find(book, content->difficulties[content->stages[next].earned_on].title));
}

static void paint_voyager(const Painter *painter, const Ship *ship, float x, float y)
{
    for (int32_t i = 0; i < WAKE_GLOWS; i++) {
        const float age = (float)i / WAKE_GLOWS;
        paint_glow(painter, x, y + 44 + 7 * (float)i, 30 + 20 * age, colour_faded(0xFF2890FFU, 0.6f * (1 - age)));
    }
    paint_ship_portrait(painter, &painter->frame->content->ships[ship->def], x, y, 1.4f);
}

void ending_paint(const Painter *painter)
{
    const Frame *frame = painter->frame;
    const Epilogue *epilogue = world_epilogue(frame->world, frame->content);
    const float progress = unit_clamp((float)frame->screen_ticks / ENDING_TICKS);
    const int32_t players = 1 + has_two_players(frame);
    const bool home = is_in_earned_stage(frame->world, frame->content);
    (home ? paint_sunrise : paint_orbit)(painter, progress);
    for (int32_t player = 0; player < players; player++) {
        paint_voyager(painter, &frame->world->ships[player],
                      FIELD_WIDTH / 2.0f + 110 * ((float)player - (float)(players - 1) / 2),
                      (home ? 600 : 500) - 130 * sqrtf(progress) + 24 * (float)player);
    }
    for (int32_t line = 0; line < epilogue->count; line++) {
        paint_sentence(painter, 70 + 38 * (float)line, 35, 15,
                       colour_faded(COLOUR_TEXT, appearance(painter, FIRST_LINE_TICK + LINE_TICKS * line)),
                       tr(painter, epilogue->lines[line]));
    }
    paint_line(painter, 100 + 38 * (float)epilogue->count, 30, 10,
               colour_faded(COLOUR_GOLD, appearance(painter, FIRST_LINE_TICK + LINE_TICKS * epilogue->count)),
               home ? tr(painter, "TRUE CLEAR") : tr(painter, "THE END"));
    paint_sentence(
        painter, 144 + 38 * (float)epilogue->count, 36, 14,
        colour_faded(COLOUR_AMBER, appearance(painter, FIRST_LINE_TICK + LINE_TICKS * epilogue->count + FADE_TICKS)),
        words_of_more(frame->world, frame->content, frame->phrases).text);
    paint_rect(painter, 0, 0, FIELD_WIDTH + 1, FIELD_HEIGHT + 1, colour_faded(0xFF000000U, 1 - appearance(painter, 0)));
}
