// The title, while the rest is still loading.
#include "game_fixture.h"

TEST(the_title_takes_input_at_once_and_the_rest_follows_by_itself)
{
    game_open_unready("");
    game_press("Down");
    assert_int_equal(game_menu()->selected, 1);
    assert_false(resources_are_loaded(&app->resources));
    assert_int_equal(run_tick(app->session.run), 0);
    game_frames(2 * TICKS_PER_SECOND);
    assert_true(resources_are_loaded(&app->resources) && app->curtain == 0 && run_tick(app->session.run) > 0);
}

TEST(a_game_that_is_begun_at_once_has_all_that_it_needs)
{
    game_open_unready("");
    game_press("Return");
    assert_false(resources_are_loaded(&app->resources));
    game_choose("Launch");
    assert_int_equal(game_screen(), SCREEN_PLAY);
    assert_true(resources_are_loaded(&app->resources));
    for (int32_t i = 0; i < app->resources.assets.models.models.count; i++) {
        const ModelDef *def = &app->resources.assets.own->models[i];
        assert_true(model_is_filled(&app->resources.assets.models.models.items[i]) &&
                    def->needs_masks == (def->masks.count > 0));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_title_takes_input_at_once_and_the_rest_follows_by_itself),
        GAME_TEST(a_game_that_is_begun_at_once_has_all_that_it_needs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
