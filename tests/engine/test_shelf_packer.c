#include "ionwake/engine/graphics/shelf_packer.h"
#include "support/pixels.h"
#include "support/test.h"

static ShelfPacker packer;

TEST(places_stay_inside_and_never_overlap)
{
    uint32_t seed = 1;
    PixelRect places[60] = {{0}};
    int32_t taken = 0;
    shelf_packer_reset(&packer, 1024);
    for (int32_t round = 0; round < 5000; round++) {
        PixelRect *place = &places[noise_between(&seed, 0, COUNT_OF(places) - 1)];
        if (!pixel_rect_is_empty(*place)) {
            shelf_packer_release(&packer, *place);
        }
        *place = (PixelRect){0};
        const int32_t width = noise_between(&seed, 1, 200);
        const int32_t height = noise_between(&seed, 1, 100);
        if (shelf_packer_take(&packer, width, height, place)) {
            taken++;
            assert_true(place->width == width && place->height == height);
            assert_true(pixel_rect_contains((PixelRect){0, 0, 1024, 1024}, *place));
            for (const PixelRect *other = places; other < places + COUNT_OF(places); other++) {
                assert_true(other == place || pixel_rect_is_empty(pixel_rect_overlap(*other, *place)));
            }
        }
    }
    assert_in_range(taken, 4500, 5000);
}

TEST(freed_neighbours_join_into_one_gap)
{
    PixelRect places[4];
    shelf_packer_reset(&packer, 64);
    for (int32_t i = 0; i < 4; i++) {
        assert_true(shelf_packer_take(&packer, 16, 60, &places[i]));
    }
    shelf_packer_release(&packer, places[0]);
    shelf_packer_release(&packer, places[2]);
    assert_false(shelf_packer_take(&packer, 17, 60, &places[0]));
    shelf_packer_release(&packer, places[1]);
    assert_true(shelf_packer_take(&packer, 48, 64, &places[0]));
    assert_rect_equal(places[0], 0, 0, 48, 64);
}

TEST(what_is_larger_than_the_square_is_refused)
{
    PixelRect place;
    shelf_packer_reset(&packer, 64);
    assert_false(shelf_packer_take(&packer, 65, 1, &place));
    assert_false(shelf_packer_take(&packer, 1, 65, &place));
    assert_true(shelf_packer_take(&packer, 64, 64, &place));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(places_stay_inside_and_never_overlap),
        cmocka_unit_test(freed_neighbours_join_into_one_gap),
        cmocka_unit_test(what_is_larger_than_the_square_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
