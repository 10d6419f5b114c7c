// Both ways of showing a frame, in a real window, against the blitter's picture.
#define SDL_MAIN_HANDLED

#include "../../../src/platform/dx/window_internal.h"
#include "../../../src/platform/gpu_painter.h"
#include "../../../src/platform/gpu_probe.h"
#include "ionwake/engine/graphics/blitter.h"
#include "ionwake/platform/clock.h"
#include "ionwake/platform/display.h"
#include "support/pixels.h"
#include "support/test.h"

#include <string.h>

enum { WIDTH = 400, HEIGHT = 300 };

// Levels of 255 in any channel of any pixel. The pictures are pure noise, on which filters differ most.
enum { PLAIN_TOLERANCE = 3, FILTERED_TOLERANCE = 8 };

static Error error;
static DX_HWND window;
static PictureStore *store;
static DrawList *list;
static Display *display;
static SDL_Renderer *renderer;
static GpuPainter *painter;
static PictureId pictures[24], backdrop;

static int set_up(void **state)
{
    (void)state;
    store = picture_store_create();
    list = draw_list_create(store);
    uint32_t seed = 1;
    backdrop = picture_add(store, noise_image(&seed, 1000, 700, COLOUR_BLACK), 0, 0);
    for (int32_t i = 0; i < COUNT_OF(pictures); i++) {
        pictures[i] = picture_add(store, noise_image(&seed, 1 + i * 3, 5 + i * 7 % 40, i % 5 ? 0 : COLOUR_BLACK), 4, 6);
    }
    const DxWindowDesc desc = {.title = "test", .width = WIDTH, .height = HEIGHT};
    return dx_CreateWindow(&desc, &window, &error) == DX_S_OK ? 0 : -1;
}

static int tear_down(void **state)
{
    (void)state;
    if (painter) {
        gpu_painter_destroy(painter);
        SDL_DestroyRenderer(renderer);
    }
    display_destroy(display);
    painter = NULL;
    display = NULL;
    dx_DestroyWindow(window);
    draw_list_destroy(list);
    picture_store_destroy(store);
    return 0;
}

static void add_random_command(uint32_t *seed, PixelRect pane, bool filtered)
{
    Sprite sprite = {.picture = pictures[noise_between(seed, 0, COUNT_OF(pictures) - 1)]};
    sprite.x = (float)pane.x + noise_real(seed, -20, (float)pane.width);
    sprite.y = (float)pane.y + noise_real(seed, -20, (float)pane.height);
    sprite.tint = noise_next(seed) % 2 ? noise_next(seed) : 0;
    sprite.blend = noise_next(seed) % 4 ? BLEND_OVER : BLEND_ADD;
    if (filtered) {
        sprite.scale = noise_real(seed, 0.5F, 2);
        sprite.angle = noise_next(seed) % 3 ? noise_real(seed, -4, 4) : 0;
        sprite.scale_x = noise_next(seed) % 3 ? 1 : -1;
    }
    const PixelRect rect = {(int32_t)sprite.x, (int32_t)sprite.y, 17, 9};
    if (noise_next(seed) % 8 == 0) {
        sprite.clip = rect;
    }
    if (noise_next(seed) % 8 == 0) {
        draw_rect(list, 2, rect, sprite.tint, sprite.blend);
    } else {
        draw_sprite(list, 1 + (int32_t)(noise_next(seed) % 3), &sprite);
    }
}

// Twelve panes with gaps between them. The backdrop has a texture of its own.
static void make_frame(PixelRect size, FrameTurn turn, uint32_t seed, bool filtered)
{
    draw_list_begin(list, size.width, size.height, turn);
    const int32_t width = list->width / 4, height = list->height / 3;
    for (int32_t i = 0; i < 12; i++) {
        const PixelRect pane = {i % 4 * width, i / 4 * height, width - i % 2, height};
        draw_pane(list, pane);
        draw_sprite(list, 0, &(Sprite){.picture = backdrop});
        for (int32_t n = 0; n < 20; n++) {
            add_random_command(&seed, pane, filtered);
        }
    }
    draw_list_end(list);
}

static void make_usual_frame(FrameTurn turn, uint32_t seed, bool filtered)
{
    make_frame((PixelRect){0, 0, WIDTH, HEIGHT}, turn, seed, filtered);
}

// Frees the image.
static void assert_shows_the_list(Image *shown, int32_t tolerance)
{
    for (int32_t i = 0; i < shown->width * shown->height; i++) {
        shown->pixels[i] |= COLOUR_BLACK;
    }
    Image expected = blit_screenshot(list);
    const int32_t distance = image_distance(shown, &expected);
    image_free(&expected);
    image_free(shown);
    assert_in_range(distance, 0, tolerance);
}

static void assert_renderer_shows_the_list(SDL_Renderer *from, int32_t tolerance)
{
    Image shown = image_create(WIDTH, HEIGHT);
    assert_int_equal(SDL_RenderReadPixels(from, NULL, SDL_PIXELFORMAT_ARGB8888, shown.pixels, WIDTH * 4), 0);
    assert_shows_the_list(&shown, tolerance);
}

static GpuWork paint_on_the_gpu_and_compare(int32_t tolerance)
{
    if (!painter) {
        renderer = SDL_CreateRenderer(dx_window_handle(window), -1, SDL_RENDERER_ACCELERATED);
        painter = renderer ? gpu_painter_create(renderer) : NULL;
        assert_non_null(painter);
    }
    const GpuWork work = gpu_painter_paint(painter, list);
    assert_renderer_shows_the_list(renderer, tolerance);
    return work;
}

TEST(the_gpu_lights_with_a_lamp_as_the_blitter_does)
{
    uint32_t seed = 5;
    const PictureId lamp = picture_add_lamp(store, noise_image(&seed, 150, 120, 0), 0, 0);
    draw_list_begin(list, WIDTH, HEIGHT, FRAME_UPRIGHT);
    draw_pane(list, (PixelRect){0, 0, WIDTH, HEIGHT});
    draw_sprite(list, 0, &(Sprite){.picture = backdrop});
    draw_sprite(list, 1, &(Sprite){.picture = lamp, .x = -20, .y = 30});
    draw_sprite(list, 1, &(Sprite){.picture = lamp, .x = 200, .y = 100, .tint = 0xC0FFB868U});
    draw_sprite(list, 2, &(Sprite){.picture = pictures[20], .x = 220, .y = 120});
    draw_list_end(list);
    paint_on_the_gpu_and_compare(PLAIN_TOLERANCE);
}

TEST(the_gpu_draws_what_the_blitter_draws_at_every_turn_in_two_calls)
{
    for (uint32_t round = 0; round < 8; round++) {
        const bool filtered = round >= 4;
        make_usual_frame((FrameTurn)(round % 4), round + 1, filtered);
        assert_in_range(paint_on_the_gpu_and_compare(filtered ? FILTERED_TOLERANCE : PLAIN_TOLERANCE).draw_calls, 1, 2);
    }
}

TEST(the_gpu_follows_pictures_that_are_replaced_removed_or_lost)
{
    uint32_t seed = 5;
    for (int32_t round = 0; round < 6; round++) {
        make_usual_frame(FRAME_UPRIGHT, 7, false);
        paint_on_the_gpu_and_compare(PLAIN_TOLERANCE);

        picture_remove(store, pictures[round + 10]);
        pictures[round + 10] = picture_add(store, noise_image(&seed, 25, 20, 0), 0, 0);
        if (round == 3) {
            gpu_painter_forget(painter);
        }
    }
}

// `count` new pictures, each a little lower in the window and `taller` than the last.
static void make_frame_of_bars(int32_t count, int32_t width, int32_t height, int32_t taller)
{
    draw_list_begin(list, WIDTH, HEIGHT, FRAME_UPRIGHT);
    draw_pane(list, (PixelRect){0, 0, WIDTH, HEIGHT});
    for (int32_t i = 0; i < count; i++) {
        const Image image =
            solid_image(width, height + i * taller, pixel_from_colour(0xFF0000FF + (Colour)i * 0x020100));
        draw_sprite(list, 0, &(Sprite){.picture = picture_add(store, image, 0, 0), .y = (float)i * 3});
    }
    draw_list_end(list);
}

TEST(a_frame_with_more_pictures_than_the_atlas_holds_is_right_and_is_not_uploaded_for_ever)
{
    make_frame_of_bars(80, 2040, 130, 0); // 1.3 times the area of the atlas
    paint_on_the_gpu_and_compare(PLAIN_TOLERANCE);
    assert_int_equal(paint_on_the_gpu_and_compare(PLAIN_TOLERANCE).uploaded_pixels, 0);

    // Once those have been idle for a while, they give up the atlas.
    make_frame_of_bars(100, 20, 200, 0);
    assert_true(paint_on_the_gpu_and_compare(PLAIN_TOLERANCE).draw_calls > 1);
    make_frame_of_bars(0, 0, 0, 0);
    for (int32_t frame = 0; frame < 120; frame++) {
        gpu_painter_paint(painter, list);
    }
    make_frame_of_bars(100, 20, 200, 0);
    assert_int_equal(paint_on_the_gpu_and_compare(PLAIN_TOLERANCE).draw_calls, 1);
}

TEST(pictures_of_many_heights_are_uploaded_once)
{
    make_frame_of_bars(50, 20, 10, 20);
    assert_true(paint_on_the_gpu_and_compare(PLAIN_TOLERANCE).uploaded_pixels > 0);
    assert_int_equal(paint_on_the_gpu_and_compare(PLAIN_TOLERANCE).uploaded_pixels, 0);
}

TEST(twenty_thousand_sprites_take_a_handful_of_calls)
{
    uint32_t seed = 3;
    draw_list_begin(list, WIDTH, HEIGHT, FRAME_UPRIGHT);
    draw_pane(list, (PixelRect){0, 0, WIDTH, HEIGHT});
    for (int32_t i = 0; i < 20000; i++) {
        Sprite sprite = {.picture = pictures[i % 2], .blend = i % 3 ? BLEND_OVER : BLEND_ADD};
        sprite.x = (float)noise_between(&seed, 9, WIDTH - 9);
        sprite.y = (float)noise_between(&seed, 9, HEIGHT - 9);
        draw_sprite(list, i % 7, &sprite);
    }
    draw_list_end(list);
    assert_in_range(paint_on_the_gpu_and_compare(PLAIN_TOLERANCE).draw_calls, 1, 5);
}

TEST(a_gpu_display_plays_on_after_the_device_is_reset)
{
    display = display_create(window, RENDERER_GPU, &error);
    assert_non_null(display);
    make_usual_frame(FRAME_UPRIGHT, 1, false);
    display_present(display, list);
    const DisplayInfo before = display_info(display);
    assert_true(before.width == WIDTH && before.height == HEIGHT && before.refresh_rate > 0 && before.draw_calls > 0);
    assert_string_not_equal(before.renderer, "software");
    SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    display_present(display, list);
    assert_int_equal(display_info(display).draw_calls, before.draw_calls);
}

static void present_in_software_and_compare(void)
{
    display_present(display, list);
    const SDL_Surface *surface = SDL_GetWindowSurface(dx_window_handle(window));
    Image shown = image_create(surface->w, surface->h);
    SDL_ConvertPixels(surface->w, surface->h, surface->format->format, surface->pixels, surface->pitch,
                      SDL_PIXELFORMAT_ARGB8888, shown.pixels, shown.width * 4);
    assert_shows_the_list(&shown, surface->format->BitsPerPixel >= 24 ? 0 : 8);
}

TEST(software_shows_nothing_twice_until_the_window_is_uncovered)
{
    display = display_create(window, RENDERER_SOFTWARE, &error);
    assert_non_null(display);
    assert_string_equal(display_info(display).renderer, "software");
    make_usual_frame(FRAME_UPRIGHT, 1, true);
    present_in_software_and_compare();
    make_usual_frame(FRAME_UPRIGHT, 2, true);
    present_in_software_and_compare();
    assert_int_equal(display_info(display).draw_calls, 12);
    present_in_software_and_compare();
    assert_int_equal(display_info(display).draw_calls, 0);
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_EXPOSED}});
    present_in_software_and_compare();
    assert_int_equal(display_info(display).draw_calls, 1);
}

TEST(software_follows_the_windows_size_and_skips_a_frame_of_the_old_one)
{
    display = display_create(window, RENDERER_SOFTWARE, &error);
    make_usual_frame(FRAME_UPRIGHT, 1, false);
    present_in_software_and_compare();
    SDL_SetWindowSize(dx_window_handle(window), 333, 222);
    for (int32_t tries = 0; tries < 200 && display_info(display).width != 333; tries++) {
        clock_sleep_until(clock_now() + NANOSECONDS_PER_SECOND / 100);
        dx_PumpMessages(NULL);
    }
    display_present(display, list);
    make_frame((PixelRect){0, 0, 333, 222}, FRAME_TURN_90, 1, false);
    present_in_software_and_compare();
}

TEST(auto_never_settles_for_an_emulated_gpu)
{
    display = display_create(window, RENDERER_AUTO, &error);
    assert_non_null(display);
    assert_true(strcmp(display_info(display).renderer, "software") == 0 || !gpu_is_emulated());
}

TEST(software_can_take_over_a_window_that_the_gpu_gave_up)
{
    display_destroy(display_create(window, RENDERER_GPU, &error));
    display = display_create(window, RENDERER_SOFTWARE, &error);
    assert_non_null(display);
    make_usual_frame(FRAME_UPRIGHT, 1, false);
    present_in_software_and_compare();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_gpu_lights_with_a_lamp_as_the_blitter_does, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_gpu_draws_what_the_blitter_draws_at_every_turn_in_two_calls, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(the_gpu_follows_pictures_that_are_replaced_removed_or_lost, set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            a_frame_with_more_pictures_than_the_atlas_holds_is_right_and_is_not_uploaded_for_ever, set_up, tear_down),
        cmocka_unit_test_setup_teardown(pictures_of_many_heights_are_uploaded_once, set_up, tear_down),
        cmocka_unit_test_setup_teardown(twenty_thousand_sprites_take_a_handful_of_calls, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_gpu_display_plays_on_after_the_device_is_reset, set_up, tear_down),
        cmocka_unit_test_setup_teardown(software_shows_nothing_twice_until_the_window_is_uncovered, set_up, tear_down),
        cmocka_unit_test_setup_teardown(software_follows_the_windows_size_and_skips_a_frame_of_the_old_one, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(auto_never_settles_for_an_emulated_gpu, set_up, tear_down),
        cmocka_unit_test_setup_teardown(software_can_take_over_a_window_that_the_gpu_gave_up, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
