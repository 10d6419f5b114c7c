// The view keeps pictures between frames. Whatever it drew before, a frame must look as it would in a new view.
#include "../../src/view/figures.h"
#include "ionwake/engine/graphics/blitter.h"
#include "ionwake/engine/text/words.h"
#include "support/stand_ins.h"
#include "support/test.h"

static ModelLibrary library;

static int fill_library(void **state)
{
    (void)state;
    for (int32_t prop = 0; prop < PROP_COUNT; prop++) {
        Error error;
        assert_true(
            model_library_add(&library, PROP_NAMES[prop], image_create(8, 64), (SheetLayout){.frames = 1}, &error));
    }
    return 0;
}

static int free_library(void **state)
{
    (void)state;
    model_library_free(&library);
    return 0;
}

static GlyphImage blank_glyph(void *context, uint32_t code_point, int32_t size)
{
    (void)context;
    (void)code_point;
    return (GlyphImage){.advance = (float)size};
}

// All in which two stages differ.
typedef struct Variant {
    const char *properties;
    int32_t length;
    int32_t mask_pivot;
} Variant;

// Draws until it gets a frame, and counts those that were put off.
static Image picture_in_time(View *view, Variant variant, int32_t height, Deadline deadline, int32_t *put_off)
{
    const ByteWriter common = whole_file(SOURCE_DIR "/tests/support/everything.wake");
    const Words text = words_format("enemy e { sprite own  mask  hull 9 }  model own { image \"own.png\" }\n"
                                    "stage s { number 1  %s  island 99, 400 radius 90\n"
                                    "checkpoint a { spawn e, at 240, 300; wait 9s }  checkpoint b { distance %d } }",
                                    variant.properties, variant.length);
    const Source sources[] = {{"game.wake", (const char *)common.bytes, .size = common.size},
                              {"pack.wake", text.text, .size = strlen(text.text), .overlay = true}};
    Error error = {""};
    Content *content = content_compile(sources, COUNT_OF(sources), &error);
    assert_string_equal(error.text, "");
    give_goalpost_masks(content);
    content->models[program_find(&content->program, KIND_MODEL, "own")].masks.frames->pivot_x = variant.mask_pivot;

    static World world;
    static Scene scene;
    static EventList events;
    assert_true(world_start(&world, content, &(Start){.stage = 1, .players = 1}, &error));
    scene_reset(&scene);
    world_step(&world, content, (TickInput){0}, &events);
    const Frame frame = {
        &world, content, &scene, .looks = {.hit_shapes = true}, .screen = SCREEN_PLAY, .deadline = deadline};
    const DrawList *list = NULL;
    for (*put_off = -1; !list; ++*put_off) {
        list = view_draw(view, &frame, height * 16 / 9, height);
    }
    const Image image = blit_screenshot(list);
    content_free(content);
    free(common.bytes);
    return image;
}

static uint64_t hash_of(Image image)
{
    const uint64_t hash = hash_bytes(image.pixels, sizeof(Pixel) * (size_t)(image.width * image.height));
    image_free(&image);
    return hash;
}

static uint64_t hash_in_time(View *view, Variant variant, Deadline deadline, int32_t *put_off)
{
    return hash_of(picture_in_time(view, variant, 360, deadline, put_off));
}

static uint64_t hash_of_frame(View *view, Variant variant)
{
    int32_t put_off = 0;
    const uint64_t hash = hash_in_time(view, variant, NO_DEADLINE, &put_off);
    assert_int_equal(put_off, 0);
    return hash;
}

static int64_t stopped_clock(void)
{
    return 0;
}

TEST(a_frame_with_much_to_make_and_no_time_is_put_off_and_then_is_the_same_as_one_with_time)
{
    const Variant stage = {"scenery foundry  becomes canyon, beyond 300", 2000, 30};
    Error error;
    View *hurried = view_create(&library, (Rasteriser){blank_glyph, NULL}, &error);
    View *patient = view_create(&library, (Rasteriser){blank_glyph, NULL}, &error);
    int32_t put_off = 0;
    const uint64_t expected = hash_in_time(patient, stage, (Deadline){stopped_clock, INT64_MAX}, &put_off);
    assert_int_equal(put_off, 0);
    assert_int_equal(hash_in_time(hurried, stage, (Deadline){stopped_clock, -1}, &put_off), expected);
    assert_between(put_off, 2, ART_MOST_PUT_OFF);
    assert_int_equal(hash_in_time(hurried, stage, (Deadline){stopped_clock, -1}, &put_off), expected);
    assert_int_equal(put_off, 0); // it has nothing left to make, so it is shown however late
    view_free(hurried);
    view_free(patient);
}

TEST(at_a_change_of_size_the_last_picture_is_stretched_and_then_the_new_one_is_whole)
{
    const Variant stage = {"scenery canyon", 2000, 30};
    const Deadline late = {stopped_clock, -1};
    Error error;
    View *resized = view_create(&library, (Rasteriser){blank_glyph, NULL}, &error);
    View *fresh = view_create(&library, (Rasteriser){blank_glyph, NULL}, &error);
    int32_t put_off = 0;
    Image small = picture_in_time(resized, stage, 90, NO_DEADLINE, &put_off);
    for (int32_t times = 3; times <= 5; times += 2) { // so that pixels' centres meet
        Image large = picture_in_time(resized, stage, 90 * times, late, &put_off);
        for (int32_t i = 0; i < small.width * small.height; i += 7) {
            const int32_t x = i % small.width * times + times / 2, y = i / small.width * times + times / 2;
            assert_near(large.pixels[y * large.width + x] >> 8 & 255, small.pixels[i] >> 8 & 255, 3);
        }
        image_free(&large);
    }
    assert_int_equal(hash_of(picture_in_time(resized, stage, 450, late, &put_off)),
                     hash_of(picture_in_time(fresh, stage, 450, NO_DEADLINE, &put_off)));
    image_free(&small);
    view_free(resized);
    view_free(fresh);
}

TEST(frames_are_put_off_only_so_many_times_in_a_row)
{
    static Art art;
    for (int32_t frame = 0; frame <= 2 * ART_MOST_PUT_OFF + 1; frame++) {
        art_begin_frame(&art, 1280 * 720, (Deadline){stopped_clock, -1});
        const bool whole = art_has_time(&art, 1280 * 720) && art_has_time(&art, 640 * 480);
        assert_int_equal(whole, frame % (ART_MOST_PUT_OFF + 1) == ART_MOST_PUT_OFF);
        assert_int_equal(art_end_frame(&art), whole);
    }
}

TEST(a_stage_that_differs_in_one_thing_gets_none_of_the_last_ones_pictures)
{
    const Variant first = {"", 2000, 30};
    const Variant others[] = {{"scenery foundry", 2000, 30},
                              {"seed 1", 2000, 30},
                              {"town 99, 400 radius 60", 2000, 30},
                              {"", 9000, 30},
                              {"", 2000, 5}};
    for (int32_t i = 0; i < COUNT_OF(others); i++) {
        Error error;
        View *used = view_create(&library, (Rasteriser){blank_glyph, NULL}, &error);
        View *fresh = view_create(&library, (Rasteriser){blank_glyph, NULL}, &error);
        const uint64_t expected = hash_of_frame(fresh, others[i]);
        assert_int_not_equal(hash_of_frame(used, first), expected);
        assert_int_equal(hash_of_frame(used, others[i]), expected);
        view_free(used);
        view_free(fresh);
    }
}

TEST(pictures_of_one_size_but_with_lines_of_unlike_thickness_are_kept_apart)
{
    static Art art;
    Error error;
    PictureStore *pictures = picture_store_create();
    assert_true(art_init(&art, &library, pictures, &error));
    art_begin_frame(&art, 0, NO_DEADLINE);
    const Painter fine = {.art = &art, .unit = 1};
    const Painter bold = {.art = &art, .unit = 4};
    const PictureId circle = figure_sprite(&fine, FIGURE_CIRCLE, 40, 40, 0).picture;
    assert_int_equal(figure_sprite(&fine, FIGURE_CIRCLE, 40, 40, 0).picture, circle);
    assert_int_not_equal(figure_sprite(&bold, FIGURE_CIRCLE, 10, 10, 0).picture, circle);
    const Model *orb = art.props[PROP_ORB];
    assert_int_not_equal(art_marked(&art, orb, 0, 0.499F).picture, art_marked(&art, orb, 0, 0.501F).picture);
    picture_store_destroy(pictures);
}

TEST(a_small_sprite_is_kept_turned_and_a_large_or_stretched_one_is_not)
{
    static Art art;
    Error error;
    PictureStore *pictures = picture_store_create();
    assert_true(art_init(&art, &library, pictures, &error));
    art_begin_frame(&art, 1280 * 720, NO_DEADLINE);
    const Painter painter = {.art = &art, .unit = 1};
    Sprite little = figure_sprite(&painter, FIGURE_CIRCLE, 20, 20, 0);
    const Sprite turned = art_turned(&art, little, 1);
    assert_true(turned.angle == 0 && turned.picture != 0 && turned.picture != little.picture);
    assert_int_equal(art_turned(&art, little, 1.001F - TAU).picture, turned.picture);
    assert_int_not_equal(art_turned(&art, little, 1.05F).picture, turned.picture);
    assert_int_equal(art_turned(&art, little, TAU).picture, little.picture);
    assert_true(art_turned(&art, figure_sprite(&painter, FIGURE_CIRCLE, 200, 200, 0), 1).angle == 1);
    little.scale = 2;
    assert_true(art_turned(&art, little, 1).angle == 1);
    picture_store_destroy(pictures);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_frame_with_much_to_make_and_no_time_is_put_off_and_then_is_the_same_as_one_with_time),
        cmocka_unit_test(at_a_change_of_size_the_last_picture_is_stretched_and_then_the_new_one_is_whole),
        cmocka_unit_test(frames_are_put_off_only_so_many_times_in_a_row),
        cmocka_unit_test(a_stage_that_differs_in_one_thing_gets_none_of_the_last_ones_pictures),
        cmocka_unit_test(pictures_of_one_size_but_with_lines_of_unlike_thickness_are_kept_apart),
        cmocka_unit_test(a_small_sprite_is_kept_turned_and_a_large_or_stretched_one_is_not),
    };
    return cmocka_run_group_tests(tests, fill_library, free_library);
}
