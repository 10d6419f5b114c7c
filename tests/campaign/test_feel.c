// The rules of feel that can be read off the content. docs/balance.md lists them.
#include "campaign.h"

static int32_t percent(int64_t part, int64_t whole)
{
    return (int32_t)((part * 100 + whole / 2) / whole);
}

static int32_t narrower_side(const Model *model)
{
    Image cell = model_frame(model, 0);
    int32_t left = cell.width;
    int32_t top = cell.height;
    int32_t right = 0;
    int32_t bottom = 0;
    for (int32_t i = 0; i < cell.width * cell.height; i++) {
        if (cell.pixels[i] >> 31) {
            left = int_min(left, i % cell.width);
            top = int_min(top, i / cell.width);
            right = int_max(right, i % cell.width + 1);
            bottom = int_max(bottom, i / cell.width + 1);
        }
    }
    image_free(&cell);
    return int_min(right - left, bottom - top);
}

TEST(ships_cross_the_field_briskly_slow_down_in_focus_and_are_small_targets)
{
    for (const ShipDef *ship = campaign->ships; ship < campaign->ships + SHIPS; ship++) {
        assert_between(percent(ship->speed * TICKS_PER_SECOND, fixed_from_int(FIELD_WIDTH)), 60, 80);
        assert_between(percent(ship->focus_speed, ship->speed), 50, 67);
        assert_between(2 * ship->radius, fixed_from_int(FIELD_WIDTH) / 100, fixed_from_int(FIELD_WIDTH) / 50);
    }
}

TEST(guns_fire_often_and_their_shots_are_fast_and_stronger_up_close)
{
    for (const ShipDef *ship = campaign->ships; ship < campaign->ships + SHIPS; ship++) {
        assert_between(campaign->weapons[ship->weapons[ROLE_GUN]].reload, 3, 6);
    }
    for (int32_t i = 0; i < content_count(campaign, KIND_SHOT); i++) {
        const ShotDef *shot = &campaign->shots[i];
        if (shot->close_range > 0) {
            assert_between(percent(shot->close_damage, FIXED_ONE), 150, 200);
            assert_true(shot->speed * (TICKS_PER_SECOND / 2) >= fixed_from_int(560));
        }
    }
}

TEST(each_ship_has_a_gun_a_charge_shot_a_bomb_and_a_wake_of_its_own)
{
    for (const ShipDef *ship = campaign->ships; ship < campaign->ships + SHIPS; ship++) {
        for (const ShipDef *earlier = campaign->ships; earlier < ship; earlier++) {
            assert_int_not_equal(ship->weapons[ROLE_GUN], earlier->weapons[ROLE_GUN]);
            assert_int_not_equal(ship->weapons[ROLE_CHARGE], earlier->weapons[ROLE_CHARGE]);
            assert_int_not_equal(ship->weapons[ROLE_BOMB], earlier->weapons[ROLE_BOMB]);
            assert_int_not_equal(ship->wake, earlier->wake);
        }
    }
}

TEST(no_pickup_takes_a_ships_gun_away)
{
    for (int32_t i = 0; i < content_count(campaign, KIND_PICKUP); i++) {
        const PickupDef *pickup = &campaign->pickups[i];
        for (int32_t offer = 0; offer < pickup->offer_count; offer++) {
            assert_int_not_equal(campaign->weapons[pickup->offers[offer]].role, ROLE_GUN);
        }
    }
}

TEST(half_of_the_upgrades_change_what_a_ship_does)
{
    const uint64_t abilities = BIT(BOOST_JUMP) | BIT(BOOST_EARTHING) | BIT(BOOST_SIPHON) | BIT(BOOST_PIERCING);
    const int32_t count = content_count(campaign, KIND_UPGRADE);
    int32_t changes = 0;
    for (const UpgradeDef *upgrade = campaign->upgrades; upgrade < campaign->upgrades + count; upgrade++) {
        changes += upgrade->weapon != NOT_FOUND || (abilities & BIT(upgrade->boost));
    }
    assert_between(percent(changes, count), 50, 100);
}

// Of the picture's narrower side, counting what is at least half opaque.
TEST(a_bullets_hit_shape_is_about_half_of_its_picture)
{
    Assets assets;
    Error error;
    assert_true(assets_open(&assets, &error));
    for (int32_t i = 0; i < content_count(campaign, KIND_BULLET); i++) {
        const BulletDef *bullet = &campaign->bullets[i];
        const int32_t share = percent(2 * MODEL_PIXELS_PER_FIELD_PIXEL * bullet->radius,
                                      fixed_from_int(narrower_side(&assets.models.models.items[bullet->model])));
        if (share < 45 || share > 60) {
            fail_msg("%s: %d%%", content_name(campaign, KIND_BULLET, i), share);
        }
    }
    assets_close(&assets);
}

TEST(death_is_forgiving)
{
    assert_between(campaign->rules.safe_ticks, 150, 240);
    assert_between(campaign->rules.grace_ticks, 8, 12);
    assert_between(percent(campaign->rules.power_kept, FIXED_ONE), 65, 75);
}

static const StageDef *numbered(int32_t number)
{
    return &campaign->stages[content_stage(campaign, number)];
}

TEST(no_stage_loosens_the_rules_of_fairness)
{
    for (int32_t number = 1; number <= STAGES; number++) {
        const StageDef *stage = numbered(number);
        assert_true(percent(stage->sanctuary, fixed_from_int(FIELD_WIDTH)) >= 15);
        assert_true(percent(stage->ceasefire, fixed_from_int(FIELD_HEIGHT)) <= 80);
    }
}

TEST(each_stage_has_a_par_a_change_of_sky_and_music_of_its_own_and_at_most_two_bosses_share_a_theme)
{
    for (int32_t number = 1; number <= STAGES; number++) {
        const StageDef *stage = numbered(number);
        const CheckpointDef *first = &campaign->checkpoints[stage->first_checkpoint];
        const CheckpointDef *last = first + stage->checkpoint_count - 1;
        assert_true(stage->par > 0);
        assert_true(first->sky != NOT_FOUND && last->sky != NOT_FOUND && first->sky != last->sky);
        assert_true(first->music != NOT_FOUND && last->music != NOT_FOUND);
        int32_t sharing = 0;
        for (int32_t each = 1; each <= STAGES; each++) {
            const StageDef *other = numbered(each);
            sharing +=
                campaign->checkpoints[other->first_checkpoint + other->checkpoint_count - 1].music == last->music;
        }
        assert_between(sharing, 1, 2);
        for (int32_t earlier = 1; earlier < number; earlier++) {
            assert_int_not_equal(campaign->checkpoints[numbered(earlier)->first_checkpoint].music, first->music);
        }
    }
}

TEST(every_form_is_a_named_attack_with_a_clock)
{
    for (int32_t form = 0; form < content_count(campaign, KIND_FORM); form++) {
        if (is_form_of_campaign(form) && (campaign->forms[form].clock == 0 || campaign->forms[form].title[0] == '\0')) {
            fail_msg("the form %s lacks a title or a clock", content_name(campaign, KIND_FORM, form));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ships_cross_the_field_briskly_slow_down_in_focus_and_are_small_targets),
        cmocka_unit_test(guns_fire_often_and_their_shots_are_fast_and_stronger_up_close),
        cmocka_unit_test(each_ship_has_a_gun_a_charge_shot_a_bomb_and_a_wake_of_its_own),
        cmocka_unit_test(no_pickup_takes_a_ships_gun_away),
        cmocka_unit_test(half_of_the_upgrades_change_what_a_ship_does),
        cmocka_unit_test(a_bullets_hit_shape_is_about_half_of_its_picture),
        cmocka_unit_test(death_is_forgiving),
        cmocka_unit_test(no_stage_loosens_the_rules_of_fairness),
        cmocka_unit_test(
            each_stage_has_a_par_a_change_of_sky_and_music_of_its_own_and_at_most_two_bosses_share_a_theme),
        cmocka_unit_test(every_form_is_a_named_attack_with_a_clock),
    };
    return cmocka_run_group_tests(tests, campaign_open, campaign_close);
}
