// The sky: its light, its haze and its backdrops. All of it follows from the World alone, so a seek changes nothing.
#include "field.h"

#include <math.h>

enum {
    CLOUD_SPACING = 520,
    CLOUD_SHADOW = 46,
    SKY_COVER = 12,  // times over that one sky's backdrops may cover the field; past that they are spread out
    SPREADINGS = 24, // tries at that, each a quarter wider
    LARGEST_KEPT = 2 * FIELD_WIDTH * FIELD_HEIGHT, // a larger picture is stretched as it is drawn
    MOST_KEPT = 4 * LARGEST_KEPT,                  // and so is one whose frames together are larger than this
};

static const float CLOUD_PARALLAX = 1.45f;
static const float UNITS_OWN_LIGHT = 0.4f; // the share of their colour that units keep in the darkest night
static const SkyDef CLEAR_SKY = {.light = COLOUR_WHITE};

static const SkyDef *sky_or_clear(const Frame *frame, int32_t sky)
{
    return sky == NOT_FOUND ? &CLEAR_SKY : &frame->content->skies[sky];
}

// From 0, the old sky, to 1.
static float change_of(const Frame *frame)
{
    const SkyChange *change = &frame->world->progress.sky;
    const float share = change->elapsed >= change->ticks ? 1 : (float)change->elapsed / (float)change->ticks;
    return share * share * (3 - 2 * share);
}

Colour sky_light(const Frame *frame)
{
    const SkyChange *change = &frame->world->progress.sky;
    return COLOUR_BLACK | colour_mixed(sky_or_clear(frame, change->from)->light, sky_or_clear(frame, change->to)->light,
                                       change_of(frame));
}

Colour sky_light_on_units(const Frame *frame)
{
    return colour_mixed(sky_light(frame), COLOUR_WHITE, UNITS_OWN_LIGHT);
}

Colour sky_lit(const Frame *frame, Colour colour)
{
    const Colour light = sky_light_on_units(frame);
    Colour lit = 0;
    for (uint32_t shift = 0; shift < 32; shift += 8) {
        lit |= (colour >> shift & 255) * (light >> shift & 255) / 255 << shift;
    }
    return lit;
}

// Mixed as pixels, so that a clear one lends no colour.
static Colour veil_between(Colour from, Colour to, float change)
{
    return change < 1 ? colour_from_pixel(colour_mixed(pixel_from_colour(from), pixel_from_colour(to), change)) : to;
}

Colour sky_haze(const Frame *frame)
{
    const SkyChange *change = &frame->world->progress.sky;
    return veil_between(sky_or_clear(frame, change->from)->haze, sky_or_clear(frame, change->to)->haze,
                        change_of(frame));
}

static bool has_plane(const Frame *frame, const SkyDef *sky, Plane plane)
{
    for (int32_t i = sky->first_backdrop; i < sky->first_backdrop + sky->backdrop_count; i++) {
        if (frame->content->backdrops[i].appearance.plane == plane) {
            return true;
        }
    }
    return false;
}

bool sky_veils(const Frame *frame, Plane plane)
{
    const SkyChange *change = &frame->world->progress.sky;
    return has_plane(frame, sky_or_clear(frame, change->to), plane) ||
           (change_of(frame) < 1 && has_plane(frame, sky_or_clear(frame, change->from), plane));
}

// A scenery's own clouds. Each stretch of the map has one, placed by the hash of its number.
static void paint_clouds(const Painter *field, float opacity)
{
    const Painter painter = painter_on(field, DEPTH_CLOUDS);
    const double bottom = field_distance(painter.frame) * CLOUD_PARALLAX;
    const int64_t first = (int64_t)(bottom / CLOUD_SPACING) - 1;
    for (int64_t number = first; number <= first + 3; number++) {
        const double passes_over =
            ((double)number * CLOUD_SPACING - FIELD_HEIGHT / 2.0) / CLOUD_PARALLAX + FIELD_HEIGHT / 2.0;
        const Colour own =
            field_scenery(painter.frame, (float)(field_distance(painter.frame) + FIELD_HEIGHT - passes_over))->clouds;
        const Colour colour = colour_faded(own, opacity);
        if (own == 0) {
            continue;
        }
        Random random = {hash_scramble((uint64_t)number)};
        const float x = random_float(&random, 0, FIELD_WIDTH);
        const float shift = random_float(&random, 0, CLOUD_SPACING / 2.0f);
        const float y = (float)(bottom + FIELD_HEIGHT - (double)number * CLOUD_SPACING) - shift;
        const Sprite cloud = art_sprite(painter.art, painter.art->props[PROP_CLOUD], random_between(&random, 0, 255),
                                        painter_art_scale(&painter, 1.8f));
        paint_sprite(&painter, cloud, x + CLOUD_SHADOW, y + CLOUD_SHADOW,
                     colour_faded(0xB0000408U, (float)(colour >> 24) / 255));
        paint_sprite(&painter, cloud, x, y, colour);
    }
}

// A backdrop as it is drawn. Lengths are field pixels.
typedef struct Lattice {
    const BackdropDef *def;
    const Model *model;
    double width, height;    // of a picture
    double reach_x, reach_y; // of a picture from its place on the grid, at most
    double step_x, step_y;
    float art_scale;
    bool kept_whole; // its pictures are made at their size, and so are quick to draw
    int32_t frames_shown;
} Lattice;

static Lattice lattice_of(const Painter *painter, const BackdropDef *def)
{
    const Model *model = art_model(painter->art, painter->frame->content, def->appearance.model);
    const double size = fixed_to_float(def->scale) / MODEL_PIXELS_PER_FIELD_PIXEL;
    Lattice lattice = {def,
                       model,
                       model->cell_width * size,
                       model->cell_height * size,
                       .step_x = fixed_to_float(def->spacing.x),
                       .step_y = fixed_to_float(def->spacing.y),
                       .art_scale = painter_art_scale(painter, fixed_to_float(def->scale))};
    const double pivot_x = fixed_to_float(model->layout.pivot.x) * size;
    const double pivot_y = fixed_to_float(model->layout.pivot.y) * size;
    lattice.reach_x = fmin(fmax(fabs(pivot_x), fabs(lattice.width - pivot_x)), lattice.width);
    lattice.reach_y = fmin(fmax(fabs(pivot_y), fabs(lattice.height - pivot_y)), lattice.height);
    if (def->appearance.spin != 0) {
        lattice.reach_x = lattice.reach_y = hypot(lattice.reach_x, lattice.reach_y);
    }
    const double area = lattice.width * lattice.height;
    lattice.kept_whole = def->appearance.spin == 0 && area <= LARGEST_KEPT && area * model->layout.frames <= MOST_KEPT;
    lattice.frames_shown = model->layout.frames;
    return lattice;
}

static double columns_of(const Lattice *lattice)
{
    const BackdropDef *def = lattice->def;
    return def->appearance.drift.x != 0
               ? HUGE_VAL
               : 1 + floor(fmax(0, ((double)def->right - def->left) / FIXED_ONE) / lattice->step_x);
}

// How many times over it covers the field, at the cost of plain pictures. It does not depend on the window, so that
// every player sees the same sky.
static double cover_of(const Lattice *lattice)
{
    const double across = fmin(1, lattice->width / FIELD_WIDTH), down = fmin(1, lattice->height / FIELD_HEIGHT);
    const double columns = fmin(fmax(across, lattice->width / lattice->step_x), columns_of(lattice) * across);
    const double cover = columns * fmax(down, lattice->height / lattice->step_y);
    const double near = lattice->reach_x * lattice->reach_y / (lattice->step_x * lattice->step_y); // but perhaps thin
    return fmax(cover * (lattice->kept_whole ? 1 : FILTERED_COST), near / 64);
}

static void paint_cell(const Painter *painter, const Lattice *lattice, uint64_t seed, FramePoint at, Colour tint)
{
    const Appearance *appearance = &lattice->def->appearance;
    const int32_t ticks = painter->frame->world->progress.stage_ticks;
    const float jitter = fixed_to_float(lattice->def->jitter);
    Random random = {hash_scramble(seed)};
    at.x += random_float(&random, -jitter, jitter) * (float)lattice->step_x;
    at.y += random_float(&random, -jitter, jitter) * (float)lattice->step_y;
    const int32_t own_frame = random_between(&random, 0, MODEL_MAX_FRAMES - 1);
    const float own_angle = random_float(&random, 0, TAU);
    // On a regular grid, the pictures turn and animate in step, so that tiles join up.
    const int32_t frame =
        appearance->frame_ticks == 0 ? own_frame : ticks / appearance->frame_ticks + (jitter > 0 ? own_frame : 0);
    if (frame % lattice->model->layout.frames >= lattice->frames_shown) {
        return;
    }
    const float kept = lattice->kept_whole ? lattice->art_scale : fminf(lattice->art_scale, 1);
    Sprite sprite = art_sprite(painter->art, lattice->model, frame, kept);
    sprite.scale = lattice->art_scale / kept;
    sprite.blend = appearance->glows ? BLEND_ADD : BLEND_OVER;
    if (appearance->spin != 0) {
        const double degrees = ((double)ticks - painter->frame->lag) * fixed_to_float(appearance->spin);
        sprite.angle = (float)fmod(degrees, 360) * (TAU / 360) + (jitter > 0 ? own_angle : 0);
    }
    paint_sprite(painter, sprite, at.x, at.y, tint);
}

static void paint_lattice(const Painter *field, const Lattice *lattice, Colour tint)
{
    const BackdropDef *def = lattice->def;
    const Frame *frame = field->frame;
    const Painter still = def->parallax == FIXED_ONE ? field_ground_painter(field) : *field;
    const Painter painter = painter_on(&still, depth_of_plane(def->appearance.plane));
    const double ticks = (double)frame->world->progress.stage_ticks - frame->lag;
    const double parallax = fixed_to_float(def->parallax);
    // Of column 0 and row 0. What is nearer than the ground also swings further as the camera leans.
    const double left = fixed_to_float(def->left) + fixed_to_float(def->appearance.drift.x) * ticks -
                        frame->scene->camera.pan * (fmin(parallax, 2) - 1);
    const double middle =
        FIELD_HEIGHT / 2.0 + field_distance(frame) * parallax + fixed_to_float(def->appearance.drift.y) * ticks;
    const double jitter = fixed_to_float(def->jitter);
    const double reach_x = lattice->reach_x + jitter * lattice->step_x + CAMERA_MAX_PAN + CAMERA_MAX_SHAKE;
    const double reach_y = lattice->reach_y + jitter * lattice->step_y + CAMERA_MAX_SHAKE;
    double first = ceil((-reach_x - left) / lattice->step_x);
    double last = floor((FIELD_WIDTH + reach_x - left) / lattice->step_x);
    if (def->appearance.drift.x == 0) {
        first = fmax(first, 0);
        last = fmin(last, columns_of(lattice) - 1);
    }
    const uint64_t seed = hash_add(hash_add((uint64_t)def->parallax, def->scale), def->spacing.y);
    const int64_t top = (int64_t)floor((middle + reach_y) / lattice->step_y);
    for (int64_t row = top; middle - (double)row * lattice->step_y < FIELD_HEIGHT + reach_y; row--) {
        for (int64_t column = (int64_t)first; column <= (int64_t)last; column++) {
            const FramePoint at = {(float)(left + (double)column * lattice->step_x),
                                   (float)(middle - (double)row * lattice->step_y)};
            paint_cell(&painter, lattice, hash_add(hash_add(seed, row), column), at, tint);
        }
    }
}

static bool vec2_same(Vec2 a, Vec2 b)
{
    return a.x == b.x && a.y == b.y;
}

// The backdrop of another sky that differs from this one in its tint at most, or null.
static const BackdropDef *twin_in(const Frame *frame, const SkyDef *sky, const BackdropDef *def)
{
    for (int32_t i = sky->first_backdrop; i < sky->first_backdrop + sky->backdrop_count; i++) {
        const BackdropDef *other = &frame->content->backdrops[i];
        const Appearance *a = &def->appearance, *b = &other->appearance;
        if (a->model == b->model && a->plane == b->plane && a->glows == b->glows && vec2_same(a->drift, b->drift) &&
            a->spin == b->spin && a->frame_ticks == b->frame_ticks && def->parallax == other->parallax &&
            def->scale == other->scale && vec2_same(def->spacing, other->spacing) && def->jitter == other->jitter &&
            def->left == other->left && def->right == other->right) {
            return other;
        }
    }
    return NULL;
}

// Spreads the lattices out until they fit the limit. Returns how many do.
static int32_t fit_lattices(Lattice *lattices, int32_t count)
{
    for (int32_t tries = 0;; tries++) {
        int32_t fitting = 0;
        double cover = 0;
        for (int32_t i = 0; i < count; i++) {
            cover += cover_of(&lattices[i]);
            fitting += cover <= SKY_COVER;
        }
        if (fitting == count || tries == SPREADINGS) {
            return fitting;
        }
        for (int32_t i = 0; i < count; i++) {
            lattices[i].step_x *= 1.25;
            lattices[i].step_y *= 1.25;
        }
    }
}

// Large pictures are slow to make, so those of a new sky come in one at a time, while it is still too faint to notice.
static int32_t pictures_admitted(const SkyChange *change)
{
    return 2 * change->elapsed >= change->ticks ? INT32_MAX : change->elapsed - change->ticks / 16;
}

// A backdrop that both skies have does not fade: the stronger sky draws it, in a tint between the two.
static void paint_backdrops(const Painter *painter, const SkyDef *sky, const SkyDef *other, float share, bool coming)
{
    Lattice lattices[MAX_BACKDROPS];
    for (int32_t i = 0; i < sky->backdrop_count; i++) {
        lattices[i] = lattice_of(painter, &painter->frame->content->backdrops[sky->first_backdrop + i]);
    }
    const int32_t count = fit_lattices(lattices, sky->backdrop_count);
    const bool stronger = coming ? share >= 0.5f : share > 0.5f;
    int32_t admitted = coming ? pictures_admitted(&painter->frame->world->progress.sky) : INT32_MAX;
    for (Lattice *lattice = lattices; lattice < lattices + count; lattice++) {
        const BackdropDef *twin = twin_in(painter->frame, other, lattice->def);
        const Colour tint = veil_between(twin ? twin->appearance.tint : 0, lattice->def->appearance.tint, share);
        if (!twin) {
            lattice->frames_shown = admitted;
            admitted -= lattice->model->layout.frames;
        }
        if (tint >> 24 > 0 && lattice->def->scale > 0 && (stronger || !twin)) {
            paint_lattice(painter, lattice, tint);
        }
    }
}

void sky_paint(const Painter *painter)
{
    const Frame *frame = painter->frame;
    const SkyChange *skies = &frame->world->progress.sky;
    const SkyDef *from = sky_or_clear(frame, skies->from), *to = sky_or_clear(frame, skies->to);
    const float change = change_of(frame);
    const float own_weather = skies->to == NOT_FOUND ? 1 : skies->from == NOT_FOUND ? 1 - change : 0;
    const float clear = own_weather * (1 - background_cover(painter));
    if (clear > 0) {
        paint_clouds(painter, clear);
    }
    draw_rect(painter->list, DEPTH_HAZE, (PixelRect){0, 0, painter->list->width, painter->list->height},
              sky_haze(frame), BLEND_OVER);
    if (change < 1) {
        paint_backdrops(painter, from, to, 1 - change, false);
    }
    paint_backdrops(painter, to, from, change, true);
}
