// The cost of a frame, from the first draw_sprite to the last pixel, in one thread's processor time. The median of many
// frames.
//
//     bench_draw                      into memory
//     bench_draw software|gpu         into a window
#include "ionwake/engine/core/parallel.h"
#include "ionwake/engine/graphics/blitter.h"
#include "ionwake/platform/clock.h"
#include "ionwake/platform/display.h"
#include "ionwake/platform/entry.h"
#include "ionwake/platform/typeface.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FRAMES = 61, STRIPS = 21, SIDE_PANES = 10 };

typedef struct Load {
    const char *name;
    int32_t ships, bullets, particles;
    bool filtered; // bullets are turned and particles scaled
} Load;

static const Load LOADS[] = {
    {"terrain and panels", 0, 0, 0, false},        {"boss fight", 20, 400, 400, false},
    {"boss fight, filtered", 20, 400, 400, true},  {"10,000 bullets, 5,000 particles", 20, 10000, 5000, false},
    {"the same, filtered", 20, 10000, 5000, true},
};

typedef struct Scene {
    PictureStore *store;
    DrawList *list;
    Font *font;
    int32_t width, height;
    PixelRect field;
    PictureId strips[STRIPS], backdrop, boss, ship, bullet, particle;
} Scene;

static PictureId add_ball(PictureStore *store, int32_t size, Colour colour, float hardness)
{
    const Image image = image_create(size, size);
    const float radius = (float)size / 2;
    for (int32_t y = 0; y < size; y++) {
        for (int32_t x = 0; x < size; x++) {
            const float depth = 1 - hypotf((float)x + 0.5F - radius, (float)y + 0.5F - radius) / radius;
            image.pixels[y * size + x] = pixel_from_colour(colour_faded(colour, depth * hardness));
        }
    }
    return picture_add(store, image, radius, radius);
}

static Image pattern(int32_t width, int32_t height)
{
    const Image image = image_create(width, height);
    for (int32_t i = 0; i < width * height; i++) {
        image.pixels[i] = COLOUR_BLACK | ((uint32_t)i * 2654435761U & 0x1F3F3F);
    }
    return image;
}

// Sizes are those of a window 720 pixels high, scaled.
static Scene scene_create(int32_t width, int32_t height, Typeface *typeface)
{
    Scene scene = {.store = picture_store_create(), .width = width, .height = height};
    scene.list = draw_list_create(scene.store);
    scene.font = font_create(typeface_rasteriser(typeface), scene.store);
    scene.field = (PixelRect){(width - height * 3 / 4) / 2, 0, height * 3 / 4, height};
    for (int32_t i = 0; i < STRIPS; i++) {
        scene.strips[i] = picture_add(scene.store, pattern(height * 620 / 720, height / 20), 0, 0);
    }
    scene.backdrop = picture_add(scene.store, pattern(width, height), 0, 0);
    scene.boss = add_ball(scene.store, height * 260 / 720, 0xFFC04040, 40);
    scene.ship = add_ball(scene.store, height * 56 / 720, 0xFFC0C0D0, 10);
    scene.bullet = add_ball(scene.store, height * 16 / 720, 0xFFFF40A0, 2);
    scene.particle = add_ball(scene.store, height * 12 / 720, COLOUR_WHITE, 1);
    return scene;
}

static void scene_free(Scene *scene)
{
    font_destroy(scene->font);
    draw_list_destroy(scene->list);
    picture_store_destroy(scene->store);
}

static Sprite scattered(const Scene *scene, PictureId picture, int32_t index, int32_t frame)
{
    const uint32_t hash = (uint32_t)(index + 1) * picture * 2654435761U;
    return (Sprite){.picture = picture,
                    .x = (float)(scene->field.x + (int32_t)(hash >> 20) % scene->field.width),
                    .y = (float)(((int32_t)(hash >> 6 & 0x3FFF) + frame * 3) % scene->field.height)};
}

static void draw_field(const Scene *scene, const Load *load, int32_t frame)
{
    DrawList *list = scene->list;
    draw_pane(list, scene->field);
    for (int32_t i = 0; i < STRIPS; i++) {
        const int32_t y = (i - 1) * (scene->height / 20) + frame % (scene->height / 20);
        draw_sprite(list, 0, &(Sprite){.picture = scene->strips[i], .x = (float)scene->field.x - 9, .y = (float)y});
    }
    for (int32_t i = 0; i < load->ships; i++) { // each with a shadow and a flash
        Sprite ship = scattered(scene, i == 0 ? scene->boss : scene->ship, i, frame);
        ship.angle = load->filtered ? (float)i : 0;
        draw_sprite(list, 2, &ship);
        ship.tint = 0x60000000;
        draw_sprite(list, 1, &ship);
        ship.tint = 0x80FFFFFF;
        ship.blend = BLEND_ADD;
        draw_sprite(list, 2, &ship);
    }
    for (int32_t i = 0; i < load->particles; i++) {
        Sprite particle = scattered(scene, scene->particle, i, frame);
        particle.scale = load->filtered ? 0.6F + (float)(i % 9) * 0.101F : 1;
        particle.tint = 0xC0FF8020;
        particle.blend = BLEND_ADD;
        draw_sprite(list, 3, &particle);
    }
    for (int32_t i = 0; i < load->bullets; i++) {
        Sprite bullet = scattered(scene, scene->bullet, i, frame);
        bullet.angle = load->filtered ? (float)(i % 628) / 100 : 0;
        draw_sprite(list, 4, &bullet);
    }
}

// One panel changes every frame, as the score does.
static void draw_panels(const Scene *scene, int32_t frame)
{
    const int32_t height = scene->height / (SIDE_PANES / 2);
    for (int32_t i = 0; i < SIDE_PANES; i++) {
        const PixelRect pane = {i % 2 * (scene->field.x + scene->field.width), i / 2 * height, scene->field.x, height};
        draw_pane(scene->list, pane);
        draw_sprite(scene->list, 0, &(Sprite){.picture = scene->backdrop});
        draw_rect(scene->list, 1, pane, 0xC0081020, BLEND_OVER);
        for (int32_t line = 1; line < 4; line++) {
            char text[32];
            (void)snprintf(text, sizeof text, "SCORE %d", i == 0 ? frame * 1250 : i);
            draw_text(scene->list, 2, scene->font, (float)pane.x + 20, (float)pane.y + (float)(line * height) / 4,
                      &(TextStyle){.size = scene->height / 36, .colour = 0xFF40D0F0}, text);
        }
    }
}

static int compare_times(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) - (*(const int64_t *)a < *(const int64_t *)b);
}

static void measure(const Scene *scene, const Load *load, Display *display)
{
    Image image = image_create(scene->width, scene->height);
    Blitter *blitter = blitter_create();
    int64_t times[FRAMES];
    for (int32_t frame = 0; frame < FRAMES; frame++) {
        const int64_t start = clock_thread_time();
        draw_list_begin(scene->list, scene->width, scene->height, FRAME_UPRIGHT);
        draw_panels(scene, frame);
        draw_field(scene, load, frame);
        draw_list_end(scene->list);
        if (display) {
            dx_PumpMessages(NULL);
            display_present(display, scene->list);
        } else {
            blitter_paint(blitter, scene->list, (Canvas){image.pixels, image.width, image.height, image.width});
        }
        times[frame] = clock_thread_time() - start;
    }
    qsort(times, FRAMES, sizeof times[0], compare_times);
    const int64_t median = times[FRAMES / 2];
    printf("%4dx%-4d  %-32s %7.2f ms", scene->width, scene->height, load->name, (double)median / 1e6);
    if (display) {
        printf("  %d draw calls", display_info(display).draw_calls);
    }
    printf("\n");
    blitter_destroy(blitter);
    image_free(&image);
}

static bool measure_size(int32_t width, int32_t height, const char *renderer, Typeface *typeface, Error *error)
{
    DX_HWND window = NULL;
    Display *display = NULL;
    if (renderer) {
        dx_CreateWindow(&(DxWindowDesc){.title = "bench_draw", .width = width, .height = height}, &window, error);
        const RendererChoice choice = strcmp(renderer, "gpu") == 0 ? RENDERER_GPU : RENDERER_SOFTWARE;
        display = window ? display_create(window, choice, error) : NULL;
        if (!display) {
            dx_DestroyWindow(window);
            return false;
        }
        width = display_info(display).width;
        height = display_info(display).height;
    }
    Scene scene = scene_create(width, height, typeface);
    for (int32_t i = 0; i < COUNT_OF(LOADS); i++) {
        measure(&scene, &LOADS[i], display);
    }
    scene_free(&scene);
    display_destroy(display);
    dx_DestroyWindow(window);
    return true;
}

static void measure_scaling(int32_t from, int32_t to)
{
    Image image = pattern(from, from);
    const int64_t start = clock_thread_time();
    Image scaled = image_scaled(&image, image_rect(&image), to, to);
    printf("image_scaled, %d to %d a side: %.2f ms\n", from, to, (double)(clock_thread_time() - start) / 1e6);
    image_free(&scaled);
    image_free(&image);
}

int program_main(int argc, char **argv)
{
    Error error;
    parallel_use(NULL); // so that this thread's time is all of it
    const char *renderer = argc > 1 ? argv[1] : NULL;
    Typeface *typeface = typeface_open(SOURCE_DIR "/assets/fonts/Play-Bold.ttf", &error);
    const bool ok = typeface && measure_size(1280, 720, renderer, typeface, &error) &&
                    measure_size(1920, 1080, renderer, typeface, &error);
    typeface_close(typeface);
    if (!ok) {
        (void)fprintf(stderr, "%s\n", error.text);
        return 1;
    }
    measure_scaling(2048, 768);
    measure_scaling(1024, 1536);
    return 0;
}
