#include "../../src/engine/graphics/blit_kernels.h"
#include "support/pixels.h"
#include "support/test.h"

// White, added, opaque and anything at all: each has a loop of its own.
static Pixel any_tint(uint32_t *seed)
{
    const Pixel bits = noise_next(seed);
    const Pixel tints[] = {COLOUR_WHITE, bits & 0xFFFFFF, bits | COLOUR_BLACK, pixel_from_colour(bits)};
    return tints[noise_between(seed, 0, 3)];
}

// The two targets start alike, and have a margin that must come through unchanged.
typedef struct Pair {
    Image plain, fast;
} Pair;

static Pair pair_create(uint32_t *seed)
{
    const Image plain = noise_image(seed, 32, 5, 0);
    return (Pair){plain, image_cropped(&plain, image_rect(&plain))};
}

static void pair_compare_and_free(Pair *pair)
{
    assert_int_equal(image_distance(&pair->plain, &pair->fast), 0);
    image_free(&pair->plain);
    image_free(&pair->fast);
}

static Canvas inside(const Image *image, int32_t width)
{
    return (Canvas){image->pixels + image->width + 1, width, 3, image->width};
}

// Every other pair of rounds tries what this processor would use, and the rest SSE2.
#if BLIT_HAS_SSE2
#define FAST(kernel, round) ((round) / 2 % 2 ? (kernel) : kernel##_sse2)
#else
#define FAST(kernel, round) kernel
#endif

TEST(the_fast_blend_and_fill_give_the_bits_of_the_plain_ones)
{
    uint32_t seed = 1;
    for (int32_t round = 0; round < 2000; round++) {
        Pair pair = pair_create(&seed);
        Image source = noise_image(&seed, 32, 3, 0);
        const int32_t width = 1 + round % 29;
        const Pixel tint = any_tint(&seed);
        if (round % 2) {
            blit_blend_plain(inside(&pair.plain, width), source.pixels, 32, tint);
            FAST(blit_blend, round)(inside(&pair.fast, width), source.pixels, 32, tint);
        } else {
            blit_fill_plain(inside(&pair.plain, width), tint);
            FAST(blit_fill, round)(inside(&pair.fast, width), tint);
        }
        pair_compare_and_free(&pair);
        image_free(&source);
    }
}

TEST(the_fast_lamp_gives_the_bits_of_the_plain_one)
{
    uint32_t seed = 4;
    for (int32_t round = 0; round < 500; round++) {
        Pair pair = pair_create(&seed);
        Image lamp = noise_image(&seed, 32, 1, 0);
        const Pixel tint = any_tint(&seed);
        blit_light_plain(pair.plain.pixels + 1, lamp.pixels, 1 + round % 29, tint);
        blit_light(pair.fast.pixels + 1, lamp.pixels, 1 + round % 29, tint);
        pair_compare_and_free(&pair);
        image_free(&lamp);
    }
}

TEST(the_fast_walk_gives_the_bits_of_the_plain_one_on_and_off_the_picture)
{
    uint32_t seed = 2;
    PictureStore *store = picture_store_create();
    const Picture *picture = picture_get(store, picture_add(store, noise_image(&seed, 13, 9, 0), 0, 0));
    for (int32_t round = 0; round < 20000; round++) {
        Pair pair = pair_create(&seed);
        Walk walk;
        walk.u = noise_between(&seed, -3 * 65536, 17 * 65536);
        walk.v = noise_between(&seed, -3 * 65536, 13 * 65536);
        walk.step_u = noise_between(&seed, -90000, 90000);
        walk.step_v = round % 3 ? noise_between(&seed, -90000, 90000) : 0; // a level walk has a loop of its own
        const Pixel tint = any_tint(&seed);
        blit_walk_plain(pair.plain.pixels + 1, 1 + round % 29, picture, &walk, tint);
        FAST(blit_walk, round)(pair.fast.pixels + 1, 1 + round % 29, picture, &walk, tint);
        pair_compare_and_free(&pair);
    }
    picture_store_destroy(store);
}

TEST(a_long_row_with_clear_and_opaque_stretches_is_blended_as_in_plain_c)
{
    const Pixel tints[] = {0xFF4080C0U, 0x80402010U, 0x00C08040U};
    uint32_t seed = 3;
    for (int32_t round = 0; round < 48; round++) {
        const int32_t width = 120 + round;
        Image source = noise_image(&seed, width + 3, 1, 0);
        Image plain = noise_image(&seed, width + 3, 1, COLOUR_BLACK);
        Image fast = image_cropped(&plain, image_rect(&plain));
        for (int32_t x = 10; x < 40; x++) {
            source.pixels[x] = 0;
            source.pixels[x + 50] |= COLOUR_BLACK;
        }
        blit_blend_plain((Canvas){plain.pixels, width, 1, width}, source.pixels, 0, tints[round % 3]);
        blit_blend((Canvas){fast.pixels, width, 1, width}, source.pixels, 0, tints[round % 3]);
        assert_int_equal(image_distance(&plain, &fast), 0);
        image_free(&source);
        image_free(&plain);
        image_free(&fast);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_row_with_clear_and_opaque_stretches_is_blended_as_in_plain_c),
        cmocka_unit_test(the_fast_blend_and_fill_give_the_bits_of_the_plain_ones),
        cmocka_unit_test(the_fast_lamp_gives_the_bits_of_the_plain_one),
        cmocka_unit_test(the_fast_walk_gives_the_bits_of_the_plain_one_on_and_off_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
