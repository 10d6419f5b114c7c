// The vector kernels against the plain ones, and whole frames against hashes that every processor must give.
#include "../../src/engine/graphics/blit_kernels.h"
#include "ionwake/engine/core/hash.h"
#include "ionwake/engine/core/parallel.h"
#include "support/backwards.h"
#include "support/pixels.h"
#include "support/test.h"

enum { WIDTH = 40, HEIGHT = 14, PICTURE_KINDS = 12 };

// What this processor would use, and in every other round SSE2, which AVX2 would otherwise keep from being tested.
static const BlitKernels *kernels_for(int32_t round)
{
#if CPU_BUILDS_SSE2
    if (round % 2) {
        return &BLIT_SSE2;
    }
#endif
    (void)round;
    return blit_kernels();
}

// White, added, opaque and anything at all each have a loop of their own, and a faint one passes over faint cells.
static Pixel any_tint(uint32_t *seed)
{
    const Pixel bits = noise_next(seed);
    const Pixel tints[] = {COLOUR_WHITE, bits & 0xFFFFFF, bits | COLOUR_BLACK, pixel_from_colour(bits), bits & 0x70707};
    return tints[noise_between(seed, 0, COUNT_OF(tints) - 1)];
}

// The two targets start alike, and have a margin that must come through unchanged.
typedef struct Pair {
    Image plain, fast;
} Pair;

static Pair pair_create(uint32_t *seed)
{
    const Image plain = noise_image(seed, WIDTH + 2, HEIGHT + 2, 0);
    return (Pair){plain, image_cropped(&plain, image_rect(&plain))};
}

static void pair_compare_and_free(Pair *pair)
{
    assert_memory_equal(pair->plain.pixels, pair->fast.pixels, sizeof(Pixel) * (WIDTH + 2) * (HEIGHT + 2));
    image_free(&pair->plain);
    image_free(&pair->fast);
}

static Canvas inside(const Image *image, int32_t width, int32_t height)
{
    return (Canvas){image->pixels + image->width + 1, width, height, image->width};
}

TEST(a_processor_with_vectors_uses_them)
{
#if defined(__aarch64__) || defined(_M_ARM64)
    assert_string_equal(blit_kernels()->name, "NEON");
#elif defined(__x86_64__) || defined(_M_X64) || defined(__EMSCRIPTEN__)
    assert_string_equal(blit_kernels()->name, IF_AVX2("AVX2", "SSE2"));
#else
    skip();
#endif
}

// Specks of noise, bright and faint, with clear cells between them.
static Image speckled_image(uint32_t *seed, int32_t width, int32_t height)
{
    const Image image = noise_image(seed, width, height, 0);
    for (int32_t i = 1; i < width * height - 1; i++) {
        const int32_t luck = noise_between(seed, 0, 199);
        image.pixels[i] &= luck == 0 ? COLOUR_WHITE : luck < 3 ? 0x1F1F1F1FU : 0;
    }
    return image;
}

static Image as_stencil(Image image)
{
    for (int32_t i = 0; i < image.width * image.height; i++) {
        image.pixels[i] = (image.pixels[i] >> 24) * 0x01010101U;
    }
    return image;
}

// Opaque, small, or large with cells; a stencil or coloured; a lamp or not. All of it is visible.
static PictureId any_picture(uint32_t *seed, PictureStore *store, uint32_t kind)
{
    const Image image = kind % 3 == 0 ? speckled_image(seed, 64, 51)
                                      : noise_image(seed, WIDTH, HEIGHT, kind % 3 == 1 ? COLOUR_BLACK : 0);
    image.pixels[0] = image.pixels[image.width * image.height - 1] = COLOUR_WHITE;
    return (kind & 2 ? picture_add : picture_add_lamp)(store, kind & 1 ? as_stencil(image) : image, 0, 0);
}

TEST(vectors_place_and_fill_with_the_bits_of_plain_c)
{
    uint32_t seed = 1;
    PictureStore *store = picture_store_create();
    PictureId pictures[PICTURE_KINDS];
    for (uint32_t kind = 0; kind < PICTURE_KINDS; kind++) {
        pictures[kind] = any_picture(&seed, store, kind);
    }
    assert_non_null(picture_get(store, pictures[0])->cells);
    for (int32_t round = 0; round < 6000; round++) {
        const Picture *picture = picture_get(store, pictures[noise_between(&seed, 0, PICTURE_KINDS - 1)]);
        const int32_t width = noise_between(&seed, 1, WIDTH), left = noise_between(&seed, 0, picture->width - width);
        const int32_t height = noise_between(&seed, 1, HEIGHT), top = noise_between(&seed, 0, picture->height - height);
        const Pixel tint = any_tint(&seed);
        Pair pair = pair_create(&seed);
        if (round % 10 < 2) {
            BLIT_PLAIN.fill(inside(&pair.plain, width, height), tint);
            kernels_for(round)->fill(inside(&pair.fast, width, height), tint);
        } else {
            BLIT_PLAIN.place(inside(&pair.plain, width, height), picture, left, top, tint);
            kernels_for(round)->place(inside(&pair.fast, width, height), picture, left, top, tint);
        }
        pair_compare_and_free(&pair);
    }
    picture_store_destroy(store);
}

static Mapping any_mapping(uint32_t *seed, int32_t target_width, const Picture *picture)
{
    const int32_t steps[] = {9000, 65536, 90000, 256 << 16};
    const int32_t step = steps[noise_between(seed, 0, COUNT_OF(steps) - 1)];
    const bool upright = noise_next(seed) % 2;
    Mapping mapping = {.rect = {0}};
    mapping.rect.x = noise_between(seed, 0, target_width - 1);
    mapping.rect.y = noise_between(seed, 0, 3);
    mapping.rect.width = noise_between(seed, 1, target_width - mapping.rect.x);
    mapping.rect.height = noise_between(seed, 1, HEIGHT - mapping.rect.y);
    mapping.u = noise_between(seed, -3 * 65536, (picture->width + 4) * 65536);
    mapping.v = noise_between(seed, -3 * 65536, (picture->height + 4) * 65536);
    mapping.u_per_x = noise_between(seed, -step, step);
    mapping.v_per_y = noise_between(seed, -step, step);
    mapping.v_per_x = upright ? 0 : noise_between(seed, -step, step);
    mapping.u_per_y = upright ? 0 : noise_between(seed, -step, step);
    return mapping;
}

TEST(vectors_filter_with_the_bits_of_plain_c_on_and_off_the_picture)
{
    uint32_t seed = 2;
    PictureStore *store = picture_store_create();
    PictureId pictures[4];
    for (int32_t i = 0; i < COUNT_OF(pictures); i++) {
        const Image image = i < 2 ? speckled_image(&seed, 64, 51) : noise_image(&seed, 13, 9, 0);
        pictures[i] = picture_add(store, i % 2 ? as_stencil(image) : image, 0, 0);
    }
    assert_non_null(picture_get(store, pictures[0])->cells);
    for (int32_t round = 0; round < 12000; round++) {
        const Picture *picture = picture_get(store, pictures[round / 2 % COUNT_OF(pictures)]);
        const int32_t width = noise_between(&seed, 1, WIDTH);
        const Mapping mapping = any_mapping(&seed, width, picture);
        const Pixel tint = any_tint(&seed);
        Pair pair = pair_create(&seed);
        BLIT_PLAIN.filter(inside(&pair.plain, width, HEIGHT), &mapping, picture, tint);
        kernels_for(round)->filter(inside(&pair.fast, width, HEIGHT), &mapping, picture, tint);
        pair_compare_and_free(&pair);
    }
    picture_store_destroy(store);
}

// So many 64ths, which every processor works with exactly. Sines differ between libraries, so no angle is used.
static float any_fraction(uint32_t *seed, int32_t low, int32_t high)
{
    return (float)noise_between(seed, low, high) / 64;
}

// A ground, and over it every kind of command in every kind of tint.
static uint64_t hash_of_busy_frame(uint32_t seed, int32_t width, int32_t height, FrameTurn turn, ParallelRunner *runner)
{
    PictureStore *store = picture_store_create();
    const PictureId ground = picture_add(store, noise_image(&seed, 512, 512, COLOUR_BLACK), 0, 0);
    const PictureId lamp = picture_add_lamp(store, noise_image(&seed, 90, 90, 0), 0, 0);
    const PictureId small = picture_add(store, noise_image(&seed, 5, 21, 0), 0, 0);
    const PictureId speckled = picture_add(store, speckled_image(&seed, 200, 150), 0, 0);
    DrawList *list = draw_list_create(store);
    draw_list_begin(list, width, height, turn);
    draw_pane(list, (PixelRect){3, 0, list->width, list->height});
    draw_sprite(list, 0, &(Sprite){.picture = ground, .tint = 0xFFC0D0E0});
    for (int32_t i = 0; i < 600; i++) {
        Sprite sprite = {.picture = i % 7 == 0 ? lamp : i % 2 ? small : speckled};
        sprite.x = any_fraction(&seed, -6400, 64 * list->width);
        sprite.y = any_fraction(&seed, -6400, 64 * list->height);
        sprite.tint = any_tint(&seed);
        sprite.blend = i % 5 ? BLEND_OVER : BLEND_ADD;
        sprite.scale = sprite.picture == lamp || i % 3 == 0 ? 1 : any_fraction(&seed, 40, 200);
        const int32_t count = list->count;
        draw_sprite(list, 1, &sprite);
        if (list->count > count && sprite.picture != lamp && i % 3 == 1) {
            list->commands[count].uy = any_fraction(&seed, 1, 64);
            list->commands[count].vx = -list->commands[count].uy;
        }
        draw_rect(list, 1, (PixelRect){(int32_t)sprite.y, (int32_t)sprite.x, i % 50, 30}, sprite.tint, sprite.blend);
    }
    draw_list_end(list);
    parallel_use(runner);
    Image shot = blit_screenshot(list);
    parallel_use(NULL);
    const uint64_t hash = hash_bytes(shot.pixels, (size_t)width * (size_t)height * sizeof(Pixel));
    image_free(&shot);
    draw_list_destroy(list);
    picture_store_destroy(store);
    return hash;
}

// The hashes are those of the plain kernels on x86-64.
TEST(whole_frames_are_the_same_on_every_processor)
{
    assert_int_equal(hash_of_busy_frame(1, 640, 360, FRAME_UPRIGHT, NULL), 0x0E2E50A942436914U);
    assert_int_equal(hash_of_busy_frame(2, 333, 517, FRAME_UPRIGHT, NULL), 0xE45E65B99916CEF8U);
    assert_int_equal(hash_of_busy_frame(3, 640, 360, FRAME_TURN_90, NULL), 0x5B0F9C8FC30A16E6U);
}

TEST(only_a_heavy_frame_is_shared_among_threads_and_it_comes_out_the_same)
{
    const uint64_t alone = hash_of_busy_frame(4, 1280, 720, FRAME_UPRIGHT, NULL);
    (void)hash_of_busy_frame(4, 100, 100, FRAME_UPRIGHT, run_backwards);
    assert_int_equal(parts_shared, 0);
    assert_int_equal(hash_of_busy_frame(4, 1280, 720, FRAME_UPRIGHT, run_backwards), alone);
    assert_true(parts_shared > 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_processor_with_vectors_uses_them),
        cmocka_unit_test(vectors_place_and_fill_with_the_bits_of_plain_c),
        cmocka_unit_test(vectors_filter_with_the_bits_of_plain_c_on_and_off_the_picture),
        cmocka_unit_test(whole_frames_are_the_same_on_every_processor),
        cmocka_unit_test(only_a_heavy_frame_is_shared_among_threads_and_it_comes_out_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
