// The title, while the rest is still loading.
#include "game_fixture.h"

static bool is_decoded(const char *model)
{
    const ModelLibrary *library = &app->resources.assets.models;
    return model_is_filled(&library->models.items[model_library_find(library, model)]);
}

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
    const Assets *assets = &app->resources.assets;
    for (int32_t i = 0; i < assets->models.models.count; i++) {
        assert_int_equal(assets->own->models[i].needs_masks, assets->own->models[i].masks.count > 0);
    }
    game_frames(TICKS_PER_SECOND);
    assert_true(is_decoded("explosion"));
    assert_false(audio_load_one(app->resources.audio));
}

TEST(a_game_does_not_wait_for_the_sheets_of_other_stages)
{
    game_open_unready("--stage 1");
    game_frames(TICKS_PER_SECOND);
    assert_true(run_tick(app->session.run) >= TICKS_PER_SECOND);
    assert_false(is_decoded("meridian_mantle"));
}

TEST(a_boss_is_decoded_during_the_checkpoint_before_it_and_dropped_afterwards)
{
    game_open("--stage 6 --checkpoint throat");
    game_frames(TICKS_PER_SECOND);
    assert_true(is_decoded("meridian_mantle"));
    assert_true(app_carry_out(app, &(AppRequest){.kind = ASK_TITLE}, &app->error));
    game_frames(1);
    assert_false(is_decoded("meridian_mantle"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_title_takes_input_at_once_and_the_rest_follows_by_itself),
        GAME_TEST(a_game_that_is_begun_at_once_has_all_that_it_needs),
        GAME_TEST(a_game_does_not_wait_for_the_sheets_of_other_stages),
        GAME_TEST(a_boss_is_decoded_during_the_checkpoint_before_it_and_dropped_afterwards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
