// Packs as a new author writes them, over today's content.
#include "campaign.h"

#include "ionwake/game/world.h"
#include "support/whole_file.h"

#include <stdlib.h>
#include <string.h>

static World world;

static Content *draft(const char *text, size_t size)
{
    Source *sources = memory_alloc((size_t)campaign->source_count + 1, sizeof *sources);
    memcpy(sources, campaign->sources, (size_t)campaign->source_count * sizeof *sources);
    sources[campaign->source_count] = (Source){"p", text, size, .overlay = true};
    Content *content = content_draft(sources, campaign->source_count + 1);
    free(sources);
    return content;
}

static void play(const Content *content, const char *ship, int32_t ticks)
{
    Error error = {""};
    if (!program_is_sound(&content->program, &error) ||
        !world_start(&world, content, &(Start){.stage = 1, .players = 1, .ships = {name_from(ship)}}, &error)) {
        fail_msg("%s", error.text);
    }
    for (int32_t tick = 0; tick < ticks; tick++) {
        world_step(&world, content, (TickInput){{{.buttons = BUTTON_FIRE}}}, NULL);
    }
    assert_string_equal(world.progress.phase == PHASE_FAULT ? world.fault.text : "", "");
}

// With text of the same length.
static void overwrite(const ByteWriter *file, const char *old_text, const char *new_text)
{
    assert_int_equal(strlen(old_text), strlen(new_text));
    for (size_t i = 0; i + strlen(old_text) <= file->size; i++) {
        if (memcmp(file->bytes + i, old_text, strlen(old_text)) == 0) {
            memcpy(file->bytes + i, new_text, strlen(old_text));
        }
    }
}

TEST(a_first_draft_plays_once_it_has_taken_the_advice_of_its_two_faults)
{
    const ByteWriter file = whole_file(SOURCE_DIR "/tests/campaign/first-draft.wake");
    Content *content = draft((const char *)file.bytes, file.size);
    assert_int_equal(content->program.faults.count, 2);
    assert_contains(content->program.faults.items[0].error.text, "\"clock 30s\"");
    assert_contains(content->program.faults.items[1].error.text, "\"pods MODEL, from 30, 0\"");
    content_free(content);
    overwrite(&file, " time 30s", "clock 30s");
    overwrite(&file, "option drone at -30, 0", "pods drone, from 30, 0");
    content = draft((const char *)file.bytes, file.size);
    play(content, "lantern", 200);
    assert_true(pool_count(world.enemies.pool) > 0 && pool_count(world.shots.pool) > 0);
    assert_true(content->rules.free_bullets);
    content_free(content);
    free(file.bytes);
}

TEST(the_games_pickups_leave_a_ship_its_own_weapons_and_a_packs_swap_them)
{
    const char text[] =
        "ship mine { sprite kestrel  hull 9  bombs 1  speed 99  focus_speed 99  radius 2  body 6\n"
        "carries pea  carries dart }\n"
        "weapon pea { role gun  reload 4 }  weapon dart { role missiles  reload 4 }\n"
        "pickup swap { sprite medal  offers laser }\n"
        "stage s { number 1  checkpoint c {\n"
        "drop power, at 240, 560; drop missiles, at 240, 560; wait 1s; drop swap, at 240, 560; wait 9s } }";
    Content *content = draft(text, strlen(text));
    const Ship *ship = &world.ships[0];
    play(content, "mine", 50);
    assert_true(ship->power == 2 && ship->missiles == 1);
    assert_string_equal(content_name(content, KIND_WEAPON, ship->weapons[ROLE_GUN]), "pea");
    assert_string_equal(content_name(content, KIND_WEAPON, ship->weapons[ROLE_MISSILES]), "dart");
    assert_string_equal(content_name(content, KIND_WEAPON, ship->weapons[ROLE_BOMB]), "nova");
    play(content, "mine", 110);
    assert_string_equal(content_name(content, KIND_WEAPON, ship->weapons[ROLE_GUN]), "laser");
    content_free(content);
}

TEST(a_game_that_names_no_ship_is_flown_in_the_one_marked_default)
{
    char text[] = "ship mine { default  sprite kestrel  hull 9  bombs 1  speed 99  focus_speed 99  radius 2  body 6 }\n"
                  "stage s { number 1  checkpoint c { wait 9s } }";
    Content *content = draft(text, strlen(text));
    play(content, "", 1);
    assert_string_equal(content_name(content, KIND_SHIP, world.ships[0].def), "mine");
    play(content, "merlin", 1);
    assert_string_equal(content_name(content, KIND_SHIP, world.ships[0].def), "merlin");
    content_free(content);

    memset(strstr(text, "default"), ' ', strlen("default"));
    content = draft(text, strlen(text));
    play(content, "", 1);
    assert_string_equal(content_name(content, KIND_SHIP, world.ships[0].def), "kestrel");
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_first_draft_plays_once_it_has_taken_the_advice_of_its_two_faults),
        cmocka_unit_test(the_games_pickups_leave_a_ship_its_own_weapons_and_a_packs_swap_them),
        cmocka_unit_test(a_game_that_names_no_ship_is_flown_in_the_one_marked_default),
    };
    return cmocka_run_group_tests(tests, campaign_open, campaign_close);
}
