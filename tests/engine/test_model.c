#include "ionwake/engine/graphics/model.h"
#include "support/test.h"

TEST(a_sheet_is_cut_row_by_row_and_found_by_name)
{
    ModelLibrary library = {0};
    Error error;
    assert_true(model_library_add(&library, "strip", image_create(30, 7), (SheetLayout){.frames = 3}, &error));
    const Image grid = image_create(30, 16);
    grid.pixels[8 * 30 + 10] = 0xFF123456;
    assert_true(model_library_add(&library, "Grid", grid, (SheetLayout){.frames = 5, .columns = 3}, &error));
    assert_int_equal(model_library_find(&library, "gRID"), 1);
    assert_int_equal(model_library_find(&library, "other"), NOT_FOUND);

    const Model *strip = &library.models.items[0];
    assert_true(strip->cell_width == 10 && strip->cell_height == 7);
    assert_int_equal(strip->layout.pivot.x, 0x50000);
    assert_int_equal(strip->layout.pivot.y, 0x38000);
    Image cell = model_frame(&library.models.items[1], 4);
    assert_true(cell.width == 10 && cell.height == 8);
    assert_int_equal(cell.pixels[0], 0xFF123456);
    image_free(&cell);
    model_library_free(&library);
}

TEST(a_sheet_that_does_not_fit_or_a_taken_name_is_refused_with_the_cause)
{
    ModelLibrary library = {0};
    Error error;
    assert_false(model_library_add(&library, "a", image_create(31, 8), (SheetLayout){.frames = 3}, &error));
    assert_string_equal(error.text, "an image of 31x8 does not divide into 3 columns and 1 rows");
    assert_false(model_library_add(&library, "a", image_create(2049, 1), (SheetLayout){.frames = 1}, &error));
    assert_contains(error.text, "the limit is 2048 a side");
    assert_true(model_library_add(&library, "a", image_create(2048, 1), (SheetLayout){.frames = 1}, &error));
    assert_false(model_library_add(&library, "A", image_create(2, 2), (SheetLayout){.frames = 1}, &error));
    assert_contains(error.text, "already a model named \"A\"");
    assert_int_equal(library.models.count, 1);
    model_library_free(&library);
}

TEST(a_mask_is_solid_where_the_art_is_at_least_half_opaque)
{
    // Two frames of 5x2. The odd column at the end of each must not take pixels from the next.
    const uint8_t alpha[] = {255, 0,   127, 127, 255, 255, 255, 128, 128, 255, //
                             0,   255, 127, 127, 0,   255, 255, 128, 128, 255};
    const Image sheet = image_create(10, 2);
    for (int32_t i = 0; i < COUNT_OF(alpha); i++) {
        sheet.pixels[i] = (Pixel)alpha[i] << 24;
    }
    ModelLibrary library = {0};
    Error error;
    const SheetLayout layout = {.frames = 2, .has_pivot = true, .pivot = vec2_from_ints(5, 2)};
    assert_true(model_library_add(&library, "a", sheet, layout, &error));
    MaskSet masks = model_masks(&library.models.items[0]);
    assert_int_equal(masks.count, 2);
    assert_true(masks.frames[0].width == 3 && masks.frames[0].height == 1);
    assert_true(masks.frames[0].pivot_x == 2 && masks.frames[0].pivot_y == 1);
    assert_int_equal(mask_row(&masks.frames[0], 0, 0), 1);
    assert_int_equal(mask_row(&masks.frames[1], 0, 0), 7);
    mask_set_free(&masks);
    model_library_free(&library);
}

TEST(a_heading_takes_the_nearest_frame)
{
    const int32_t cases[][2] = {{0, 0}, {22, 0}, {23, 1}, {180, 4}, {337, 7}, {338, 0}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(heading_frame(angle_from_degrees(fixed_from_int(cases[i][0])), 8), cases[i][1]);
    }
    assert_int_equal(heading_frame(UINT32_MAX, 1), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sheet_is_cut_row_by_row_and_found_by_name),
        cmocka_unit_test(a_sheet_that_does_not_fit_or_a_taken_name_is_refused_with_the_cause),
        cmocka_unit_test(a_mask_is_solid_where_the_art_is_at_least_half_opaque),
        cmocka_unit_test(a_heading_takes_the_nearest_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
